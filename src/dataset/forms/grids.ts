/** The forms that are a grid of the whole board. */
import { boardOf, type Board } from "../../board/board.js";
import { cellsMade } from "../../board/figures.js";
import { loopFromEdges } from "../../board/loop.js";
import { cellName, type Mark, type MarkKind } from "../../board/marks.js";
import { STEPS, type Place } from "../../board/types.js";
import type { Domain } from "../../genre/domain.js";
import { firstFault, plural, type Fault } from "../../genre/faults.js";
import type { CellSymbol } from "../../genre/genre.js";
import { cellAt, edgesAt, placesMarked } from "../../genre/marks.js";
import { times } from "../../util/arrays.js";
import { capitalised, listed, withArticle } from "../../util/text.js";
import { EMPTY, layered, SOLID, type BoardText } from "../board-text.js";
import { counts, findGrids, NUMBER, type Grid } from "./find-grids.js";
import { finalOf, ringOf, WHOLE, type Form, type Reading } from "./form.js";

const BLANKS = [EMPTY, "_", "·", "□", "░"];
const CROSSES = ["X", "x", "×"];
const LAYER_HEADING = /\blayer \d+(?: \([\w ]{1,20}\))?:?/gi;
const UNITS = String.raw`(?:col(?:umn)?|box|block|region|sub-?grid)(?:e?s)?\b`;
/** Heads the lines of a check, which hold the same numbers as rows do: "Boxes:", or "Now I check the columns:". */
const CHECK_HEADING = new RegExp(
  String.raw`^\W{0,8}(?:(?:now|and|the|all|by|\d ?[x×] ?\d) ){0,3}${UNITS}(?: check\w*| verif\w*)?(?: \(.{0,40}\))?\W{0,4}$|` +
    String.raw`^(?!.*\b(?:answer|solution|grid|board|get|gives|fix\w*|should|instead|corrected)\b).{0,30}\b(?:check|verif|confirm).{0,20}\b${UNITS}.{0,30}:$`,
  "i",
);

const SHADING = { title: "Shading", noun: "a shaded cell", symbols: [SOLID, "■", "█", "▓"] };

function shapeOf({ width, height, size }: Board): string {
  const grid = `${plural(height, "line")} of ${plural(width, "cell")}, with spaces between the cells`;
  return size.depth === undefined
    ? `Write the whole board as ${grid}`
    : `Write each layer in turn, under a line such as "Layer 1", as ${grid}`;
}

function writeGrid(board: Board, symbols: readonly string[]): string {
  return layered(board, symbols, (rows) => rows.map((cells) => cells.join(" ")));
}

interface GridKind {
  /** The signs that it is written with, beside numbers, blanks and clues. */
  signs: readonly string[];
  hasMargins: boolean;
  /** Whether cells in reading order, perhaps too few, can be of this kind. */
  fits(cells: string[]): boolean;
  /** Whether they answer the puzzle, and are no echo of it or a stage of the working. */
  answers(cells: string[]): boolean;
  read(cells: string[]): Reading;
}

function gridFinder({ board, symbols }: BoardText, kind: GridKind): Form["find"] {
  const known = new Set([...kind.signs, ...BLANKS, ...symbols]);
  const [width, height] = [board.width, board.height * board.depth];
  const isCell = (token: string): boolean => known.has(token) || NUMBER.test(token);
  const cellsOf = ({ rows }: Grid): string[] =>
    rows.slice(0, height).flatMap((cells) => times(width, (col) => cells[col] ?? EMPTY));
  const isWhole = (grid: Grid): boolean =>
    grid.rows.length >= height &&
    2 * grid.rows.filter(({ length }) => length === width).length >= height &&
    !grid.rows.every(counts) &&
    kind.answers(cellsOf(grid));
  return (text, others) => {
    // Two parts may be written with the same signs, so a grid under one's title is never read as the other.
    const isUnder = (title: string, { intro }: Grid): boolean =>
      intro.toLowerCase().replace(/\W+$/, "").endsWith(title.toLowerCase());
    const flat = board.size.depth === undefined ? text : text.replace(LAYER_HEADING, "");
    const grids = findGrids(flat, { width, height, depth: board.depth, isCell, hasMargins: kind.hasMargins }).filter(
      (grid) =>
        !CHECK_HEADING.test(grid.intro) && !others.some((title) => isUnder(title, grid)) && kind.fits(cellsOf(grid)),
    );
    const grid = finalOf(grids, isWhole, ({ rows }) => Math.min(rows.length, height));
    if (!grid) return undefined;
    const { rows } = grid;
    const reading = kind.read(cellsOf(grid));
    const fault =
      firstFault(rows, ({ length }, row) =>
        length === width ? null : `row ${row + 1} has ${plural(length, "cell")}, but needs ${width}`,
      ) ??
      (rows.length === height
        ? reading.fault
        : `the grid has ${plural(rows.length, "row")} of ${plural(width, "cell")}, but needs ${height}`);
    return { ...reading, fault };
  };
}

export function digitsForm(boardText: BoardText, domain: Domain): Form {
  const { label, labels = [], all } = domain;
  const { board, picture } = boardText;
  const [blocks, gaps] = [cellsMade(picture, "block"), cellsMade(picture, "gap")];
  const holes = new Set([...blocks, ...gaps].map((at) => cellAt(board, at)));
  const givens = new Map(boardText.givens.map(({ at, digit }) => [cellAt(board, at), digit]));
  const open = board.cells.filter((cell) => !holes.has(cell) && givens.get(cell) === undefined);
  const givenWords = open.length + holes.size < board.cells.length ? ", the given ones too" : "";
  const holeName = picture.figures.some(({ makes, name }) => makes && name === "wall")
    ? "wall"
    : blocks.length > 0
      ? "block"
      : "gap";
  const holeWords = holes.size === 0 ? "" : ` Write "${SOLID}" for each ${holeName}.`;
  const spellings = labels.flatMap((text) => [text.toLowerCase(), text.toUpperCase()]);
  const what = labels.length > 0 ? `value (${listed(labels)})` : "number";
  // Where 0 is no value, it stands for a blank.
  const valueOf = (cell: string): number | null =>
    domain.labelled(cell) ?? (NUMBER.test(cell) && (Number(cell) > 0 || domain.least === 0) ? Number(cell) : null);
  const answers = (cells: string[]): boolean =>
    open.filter((cell) => valueOf(cells[cell]) !== null).length >= WHOLE * open.length;
  const read = (cells: string[]): Reading => {
    const digits = board.cells.map((cell) => valueOf(cells[cell] ?? EMPTY));
    const written = open.flatMap((cell) => (digits[cell] === null ? [] : { cell, digit: digits[cell] }));
    const faultAt = (digit: number | null, cell: number): Fault => {
      const name = cellName(board.place(cell));
      if (holes.has(cell)) return digit === null ? null : `${name} takes no number, but holds ${label(digit)}`;
      if (digit === null) return `${name} has no number`;
      const given = givens.get(cell) ?? digit;
      return given === digit ? null : `${name} is given as ${label(given)}, but holds ${label(digit)}`;
    };
    return {
      marks: written.map(({ cell, digit }) => ({ kind: "digit", at: board.place(cell), digit, value: true })),
      claims: new Map(written.map(({ cell, digit }) => [String(cell), digit])),
      fault: firstFault(digits, faultAt),
    };
  };
  return {
    title: "Numbers",
    ask: `${shapeOf(board)}. Give every ${blocks.length > 0 ? "white " : ""}cell its ${what}${givenWords}.${holeWords}`,
    example: (width) => [
      `a ${board.size.depth === undefined ? "board" : "layer"} of 2 rows and ${width} columns is laid out like this, whatever its numbers`,
      [1, 2]
        .map((first) => times(width, (col) => label(all[((first + col - 1) % width) % all.length])).join(" "))
        .join("\n"),
    ],
    write(marks) {
      const cells = board.cells.map(() => SOLID);
      for (const { kind, at, digit = 0 } of marks) if (kind === "digit") cells[cellAt(board, at)] = label(digit);
      return writeGrid(board, cells);
    },
    find: gridFinder(boardText, {
      signs: [...spellings, ...(holes.size > 0 ? [SOLID, "X", "x", "■", "█"] : [])],
      hasMargins: false,
      fits: () => true,
      answers,
      read,
    }),
    // Two values tend to alternate, so a chequerboard would be right more often than a coin.
    looks: new Map(
      open.map((cell) => [String(cell), all.length === 2 ? [String((board.row(cell) + board.col(cell)) % 2)] : []]),
    ),
  };
}

interface Choice {
  title: string;
  noun: string;
  /** The one to write, then others that are read as it. */
  symbols: string[];
  /** The kind of mark, if a chosen cell is one. */
  kind?: MarkKind;
  chosenIn(marks: readonly Mark[]): Set<number>;
  spell(chosen: Set<number>): Pick<Reading, "marks" | "fault">;
}

/** A grid in which each cell is chosen or not. Clues may be left standing, and 1 and 0 will do as well. */
function choiceForm(boardText: BoardText, { title, noun, symbols: yes, kind, chosenIn, spell }: Choice): Form {
  const { board, symbols } = boardText;
  const givens = new Map(
    boardText.givens.flatMap((mark) => (mark.kind === kind ? [[cellAt(board, mark.at), mark.value]] : [])),
  );
  const walls = new Set(cellsMade(boardText.picture, "block").map((at) => cellAt(board, at)));
  // A wall may be written without its number.
  const isClue = (cell: string, index: number): boolean =>
    cell === symbols[index] || (cell === SOLID && symbols[index] !== EMPTY);
  const isEcho = (cells: string[]): boolean => cells.every((cell, index) => cell === symbols[index]);
  const isBinary = (cells: string[]): boolean => !isEcho(cells) && cells.every((cell) => cell === "0" || cell === "1");
  const fits = (cells: string[]): boolean =>
    isBinary(cells) ||
    cells.every((cell, index) => isClue(cell, index) || [yes, BLANKS, CROSSES].some((signs) => signs.includes(cell)));
  // Clues that stand with no mark among them show the puzzle, or what is left of it.
  const answers = (cells: string[]): boolean =>
    !isEcho(cells) &&
    (isBinary(cells) ||
      cells.every((cell) => BLANKS.includes(cell)) ||
      cells.some((cell, index) => cell !== symbols[index] && !BLANKS.includes(cell)));
  const read = (cells: string[]): Reading => {
    const binary = isBinary(cells);
    // A cross rules a cell out, unless there is no other mark.
    const signs = cells.some((cell, index) => yes.includes(cell) && cell !== symbols[index])
      ? yes
      : [...yes, ...CROSSES];
    const chosen = new Set<number>();
    for (const [index, cell] of cells.entries()) {
      if (cell === symbols[index] && !binary && (givens.has(index) || walls.has(index))) {
        if (givens.get(index) ?? (kind === undefined && cell === SOLID)) chosen.add(index);
      } else if (binary ? cell === "1" : (cell === symbols[index] ? yes : signs).includes(cell)) chosen.add(index);
    }
    const claims = new Map([...chosen].flatMap((cell) => (givens.has(cell) ? [] : [[String(cell), 1]])));
    const { marks, fault } = spell(chosen);
    const lost = firstFault([...givens], ([cell, value]) =>
      chosen.has(cell) === value
        ? null
        : `${cellName(board.place(cell))} is given ${value ? "as" : "as other than"} ${noun}`,
    );
    return { marks, fault: lost ?? fault, claims };
  };
  // Anyone can see that walls and clues may be out of bounds, and that the rim differs from the middle.
  const looksAt = (cell: number): string[] => [symbols[cell].replace(/^\d.*/, "number"), String(ringOf(board, cell))];
  return {
    title,
    ask: `${shapeOf(board)}. Write "${yes[0]}" for ${noun}, ${[...givens.values()].includes(true) ? "the given ones too, " : ""}and "${EMPTY}" for every other cell.`,
    example: (width) => [
      `a board of 2 rows and ${width} columns with ${noun} at r1c2 and no other would be`,
      [1, -1].map((marked) => times(width, (col) => (col === marked ? yes[0] : EMPTY)).join(" ")).join("\n"),
    ],
    write(marks) {
      const chosen = chosenIn(marks);
      return writeGrid(
        board,
        board.cells.map((cell) => (chosen.has(cell) ? yes[0] : EMPTY)),
      );
    },
    find: gridFinder(boardText, { signs: [...yes, ...CROSSES, SOLID], hasMargins: true, fits, answers, read }),
    looks: new Map(board.cells.flatMap((cell) => (givens.has(cell) ? [] : [[String(cell), looksAt(cell)]]))),
  };
}

function wordsOf({ noun, plural = `${noun}s`, letter, glyph }: CellSymbol): typeof SHADING {
  return {
    title: capitalised(plural),
    noun: withArticle(noun),
    symbols: [letter, letter.toLowerCase(), glyph],
  };
}

/** The cells with a symbol or, without one, the shaded ones. */
export function cellsForm(boardText: BoardText, symbol?: CellSymbol): Form {
  const { board } = boardText;
  const kind = symbol?.kind ?? "shaded";
  return choiceForm(boardText, {
    ...(symbol ? wordsOf(symbol) : SHADING),
    kind,
    chosenIn: (marks) => new Set(placesMarked(marks, kind).map((at) => cellAt(board, at))),
    spell: (chosen) => ({
      marks: [...chosen].map((cell) => ({ kind, at: board.point(cell), value: true })),
      fault: null,
    }),
  });
}

/** A loop along the cells' sides is given by the cells inside it, which needs no second kind of coordinates. */
export function fenceForm(boardText: BoardText): Form {
  const { board } = boardText;
  const corners = boardOf({ width: board.width + 1, height: board.height + 1 });
  return choiceForm(boardText, {
    ...SHADING,
    title: "Inside",
    noun: "a cell inside the loop",
    chosenIn(marks) {
      const fences = new Set(placesMarked(marks, "fence").map(String));
      const inside = new Set<number>();
      for (const cell of board.cells) {
        const [row, col] = board.point(cell);
        if (inside.has(board.offset(cell, 0, -1)) !== fences.has(String([row, col - 0.5]))) inside.add(cell);
      }
      return inside;
    },
    spell(inside) {
      const sides = [...inside].flatMap((cell) =>
        Object.values(STEPS)
          .filter((step) => !inside.has(board.offset(cell, ...step)))
          .map(([down, across]): Place => [board.row(cell) + down / 2, board.col(cell) + across / 2]),
      );
      const edges = edgesAt(
        corners,
        sides.map(([row, col]) => [row + 0.5, col + 0.5]),
      );
      const isLoop = loopFromEdges(corners, (edge) => edges.has(edge)) !== null;
      return {
        marks: sides.map((at) => ({ kind: "fence", at, value: true })),
        fault: isLoop ? null : "the outline of the inside cells is not one closed loop that never touches itself",
      };
    },
  });
}
