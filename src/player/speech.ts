// The board in words, for a screen reader.
import { detailOf, nameOfFigure, whereWords } from "../board/figure-words.js";
import { cellsAt, isCentre, isOnBoard, type Figure } from "../board/figures.js";
import type { Mark } from "../board/marks.js";
import type { Place, Size } from "../board/types.js";
import { placementOf, symbolOf } from "../genre/marks.js";
import { describeMark } from "../genres/marks.js";
import type { Phrase } from "../language/words.js";
import type { Game } from "./game.js";
import type { Hand } from "./hand.js";
import { words } from "./language.js";
import type { NoteMode } from "./notes.js";
import { beyond, isSame } from "./places.js";
import { toolText } from "./tools.js";

const MARKS: Record<string, Phrase | undefined> = {
  shaded: "speech.shaded",
  line: "speech.line",
  fence: "speech.line",
  border: "speech.border",
};

/** A figure at one place needs no address where the cursor is on it. Plain regions would be named in every cell. */
function figureWords(size: Size, figure: Figure, isHere = true): string[] {
  const [name, detail] = [nameOfFigure(figure), detailOf(figure)];
  if (name === null || (figure.kind === "outline" && figure.style === "region" && !detail)) return [];
  const where = isHere && ("at" in figure || figure.kind === "fill") ? "" : whereWords(size, figure);
  const value = (english: string): string => words.part(english, "value") ?? words.term(english);
  const place = /^L?\d*r\d/.test(where)
    ? words.say("speech.on", { cells: value(where) })
    : where && (words.part(where, "where") ?? where);
  return [[words.term(name), detail && value(detail), place].filter(Boolean).join(" ")];
}

/** The clues on a cell's corners, those outside its row and column, and any that speak of it from afar. */
function cluesNear(game: Game, cell: Place): Figure[] {
  const isCell = (at: Place): boolean => isSame(at, cell);
  return game.clues.flatMap((figure) => {
    if (!("at" in figure) || isCell(figure.at)) return [];
    const { at, about } = figure;
    const isNear = about
      ? about.some(isCell)
      : isOnBoard(at, game.puzzle.size)
        ? cellsAt(at).length === 4 && cellsAt(at).some(isCell)
        : isCentre(at) && (at[0] === cell[0] || at[1] === cell[1]);
    return isNear && game.figuresAt(at).includes(figure) ? [figure] : [];
  });
}

function markWords({ genre, puzzle, domain }: Game, mark: Mark): string {
  const { kind, digit = 0, value } = mark;
  if (kind === "bridge") return words.part(describeMark(puzzle, mark), "fact") ?? describeMark(puzzle, mark);
  if (kind === "shaded" && genre.shading) return words.term(genre.shading[value ? "noun" : "blank"]);
  const placement = placementOf(genre, kind);
  const name = MARKS[kind]
    ? words.say(MARKS[kind])
    : placement
      ? words.say("speech.grid", { grid: words.term(placement.name.toLowerCase()) })
      : kind === "digit"
        ? domain.label(digit)
        : words.term(symbolOf(genre, kind)?.noun ?? kind);
  return value ? name : words.say("speech.not", { mark: name });
}

/** The number that a tap would write, where one is offered. */
export function offerWords({ counting }: Pick<Hand, "counting">): string[] {
  const offer = counting?.offer;
  return offer ? [words.say(offer.heading > 0 ? "speech.next.up" : "speech.next.down", { n: offer.number })] : [];
}

/** Where the cursor is, and what is there and on its four sides. */
export function cursorWords({ game, cursor, counting, selected, newMode }: Hand): string {
  const [row, col, ...layer] = cursor;
  const cell = [Math.ceil(row), Math.ceil(col), ...layer] as Place;
  const marks = game.marks;
  const isHere = ({ at }: { at: Place }): boolean => isSame(at, cell);
  const noted = (mode: NoteMode, phrase: Phrase, label = game.domain.label): string[] => {
    const digits = game.notes.at(cell, mode).map(label).join(" ");
    return digits ? [words.say(phrase, { digits })] : [];
  };
  const floor = marks.filter(({ at: [row, col, layer = 0] }) => isHere({ at: [row, col, layer - 0.5] }));
  const at = (rows: number, cols: number, side?: Phrase): string[] => {
    const place = beyond(cursor, [rows, cols]);
    const here = [
      ...game.figuresAt(place).flatMap((figure) => figureWords(game.puzzle.size, figure)),
      ...marks
        .filter((mark) => [mark.at, mark.to].some((end) => isSame(end, place)))
        .map((mark) => markWords(game, mark)),
    ];
    return here.map((mark) => (side ? words.say(side, { mark }) : mark));
  };
  const onCorner = !Number.isInteger(row);
  return [
    ...(newMode ? [words.say("speech.mode", { mode: toolText(game.genre, newMode, game.domain).label })] : []),
    onCorner ? words.say("speech.corner", { cell: words.cell(cell) }) : words.cell(cell),
    ...(onCorner ? at(0.5, 0.5) : at(0, 0)),
    ...(game.clashes.some((at) => isHere({ at })) ? [words.say("speech.clash")] : []),
    ...noted("pencil", "speech.pencil"),
    ...noted("cornerNote", "speech.corners"),
    ...noted("colourNote", "speech.colours", String),
    ...(selected.length > 1 ? [words.say("speech.selected", { n: selected.length })] : []),
    ...(game.fogged.some((at) => isHere({ at })) ? [words.say("speech.fog")] : []),
    ...floor.map((mark) => words.say("speech.floor", { mark: markWords(game, mark) })),
    ...at(-0.5, 0, "speech.above"),
    ...at(0.5, 0, "speech.below"),
    ...at(0, -0.5, "speech.left"),
    ...at(0, 0.5, "speech.right"),
    ...cluesNear(game, cell).flatMap((figure) => figureWords(game.puzzle.size, figure, false)),
    ...offerWords({ counting }),
  ].join(", ");
}
