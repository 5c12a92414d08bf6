import {
  cellsAt,
  headOf,
  isCentre,
  marginsOf,
  placesOf,
  throughFog,
  type Figure,
  type Layer,
  type Picture,
} from "../board/figures.js";
import { placeKey, spotKey, type Mark, type Spot } from "../board/marks.js";
import type { Place } from "../board/types.js";
import type { Puzzle } from "../genre/genre.js";
import { placesMarked } from "../genre/marks.js";
import { genreOf } from "../genres/index.js";
import { hasLongDigits, domainOf } from "../genres/marks.js";
import { ENGLISH, type Words } from "../language/words.js";
import { times } from "../util/arrays.js";
import { figureShapes, LABEL_SIZES } from "./figures.js";
import { LABEL_HEIGHT, BoardGeometry, MARGIN } from "./geometry.js";
import { glyphShapes } from "./glyphs.js";
import { gridShapes } from "./grid.js";
import { markShapes, SLOTS, type Slots } from "./marks.js";
import { seating } from "./notes.js";
import { atMostSize, square, strokes, THICK, type Colour, type Drawing, type Shape, type XY } from "./shapes.js";
import { penOf } from "./tones.js";
import { asTrial, questionMark, trialShading } from "./trial.js";

export interface View {
  /** A player's marks, or a solution's. */
  marks?: readonly Mark[];
  /** Digits that a player thinks possible. Those of any kind but `digit` are corner marks. */
  pencil?: readonly Spot[];
  /** Marks that a hint supposes, on top of the others. */
  trial?: readonly Mark[];
  /** Whether every mark must show, as on a board in play, even if the digits beside it say the same. */
  inPlay?: boolean;
  /** Cells under fog, from `Genre.fogged`. Paper cannot lift fog, so by default there is none. */
  fogged?: readonly Place[];
  /** How many of a solid's layers stand side by side. */
  layersPerRow?: number;
  /** For print: the font size, in cells, that labels grow to if they can. */
  leastText?: number;
  /** Labels and cages are left out instead, if they are smaller than that. */
  labelsOptional?: boolean;
  /** For the caption and the names of layers. */
  words?: Words;
}

/** Numbers of two digits need air between them, and those of one match them. So do digits in small squares. */
const LONG_DIGIT_SIZE = 0.52;

function label([x, y]: XY, text: string, size = 0.45): Shape {
  return { type: "text", x, y, text, size, anchor: "start", fill: "ink" };
}

/** The line under the board, with its samples. It is laid out in units of its font size. */
function captionShapes({ width, height }: BoardGeometry, picture: Picture, words: Words): Shape[] {
  const { caption: english = "", samples = [] } = picture;
  const caption = words.part(english, "count") ?? words.part(english, "value") ?? english;
  // A caption of a word or two has no key beside it, and stays legible under a small board.
  const size = Math.min(0.45, width / (caption.length < 14 ? 12 : 28));
  const at = (along: number, above = 0): XY => [MARGIN + along * size, height + 0.35 - above * size];
  const keys = samples.flatMap(({ tone, name }, index) => {
    const start = Math.max(11, 0.55 * caption.length) + 7.8 * index;
    const line = [at(start, 0.35), at(start + 1.9, 0.35)];
    return [...strokes([line], penOf(tone, THICK)), label(at(start + 2.3), words.term(name), size)];
  });
  return [label(at(0), caption, size), ...keys];
}

/** Tells the figures that only trial marks put there, such as a supposed bulb's light. A clue that they tint is real. */
function supposedAmong(puzzle: Puzzle, { marks = [], trial = [], inPlay }: View): (figure: Figure) => boolean {
  if (trial.length === 0) return () => false;
  const keyOf = (figure: Figure): string => [figure.kind, figure.name, ...placesOf(figure)].join(" ");
  const real = new Set(genreOf(puzzle.genre).draw(puzzle, marks, inPlay).figures.map(keyOf));
  return (figure) => !real.has(keyOf(figure));
}

/** Where a puzzle's places lie in its drawings. The clues alone set the margins, so that no move shifts the board. */
export function geometryOf(puzzle: Puzzle, layersPerRow?: number): BoardGeometry {
  const { figures, pitch } = genreOf(puzzle.genre).draw(puzzle, []);
  return new BoardGeometry(puzzle.size, layersPerRow, marginsOf(puzzle.size, figures), pitch);
}

/** A board in any state: bare, half solved or solved. */
export function drawBoard(puzzle: Puzzle, view: View = {}): Drawing {
  const { pencil = [], fogged = [], layersPerRow, inPlay, leastText = 0, words = ENGLISH } = view;
  const genre = genreOf(puzzle.genre);
  const picture = genre.draw(puzzle, [...(view.marks ?? []), ...(view.trial ?? [])], inPlay);
  const isUsual = ({ value }: Mark): boolean => !picture.shows?.includes(value);
  const [marks, trial] = [view.marks ?? [], view.trial ?? []].map((some) => some.filter(isUsual));
  const geometry = geometryOf(puzzle, layersPerRow);
  const hidden = new Set(fogged.map(placeKey));
  const isFogged = (at: Place): boolean => hidden.has(placeKey(at));
  const shown = view.labelsOptional ? withoutSmallLabels(picture.figures, leastText) : picture.figures;
  const figures = hidden.size === 0 ? shown : shown.flatMap((figure) => throughFog(figure, isFogged));
  const under = (test: (figure: Figure) => boolean): Set<string> =>
    new Set(figures.filter(test).flatMap(placesOf).map(placeKey));

  const givens = (genre.givens?.(puzzle) ?? []).filter((mark) => isUsual(mark) && !isFogged(mark.at));
  const givenKeys = new Set(givens.map(spotKey));
  // The figures show what is given, but shading must join up with the solver's.
  const own = marks.filter((mark) => !givenKeys.has(spotKey(mark)));
  const shaded = placesMarked([...givens, ...own], "shaded");
  const dark = under(({ kind, tone }) => tone === "black" && (kind === "fill" || kind === "shape"));
  if (!picture.paleShading) for (const at of shaded) dark.add(placeKey(at));
  const given = new Set(placesMarked(givens, "digit").map(placeKey));
  const setting = {
    geometry,
    leastText,
    isGridless: picture.grid === "none",
    isDark: (at: Place) => dark.has(placeKey(at)),
    isGiven: (at: Place) => given.has(placeKey(at)),
  };
  const isSupposed = supposedAmong(puzzle, view);
  const pass = (name: Layer): Shape[] =>
    figures
      .filter(({ layer }) => layer === name)
      .flatMap((figure) => figureShapes(figure, setting).map((shape) => (isSupposed(figure) ? asTrial(shape) : shape)));
  const fill = (cells: readonly Place[], colour: Colour, side = 1): Shape[] =>
    cells.map((at) => square(geometry.xy(at), side, { fill: colour }));
  const isMix = picture.figures.some(({ clue }) => clue);
  const shade = picture.paleShading ? (isMix ? "deepShade" : "paleShade") : "shade";

  const caged = under((figure) =>
    figure.kind === "outline"
      ? figure.style === "cage" || Boolean(figure.label)
      : figure.kind === "text" && Boolean(figure.corner),
  );
  const longDigits = hasLongDigits(puzzle);
  const isBoxed =
    picture.grid === "none" && figures.some((figure) => figure.kind === "shape" && figure.form === "square");
  const usual = longDigits ? SLOTS.sixteen : isBoxed ? SLOTS.boxed : SLOTS.nine;
  const marked = figures.flatMap((figure) =>
    figure.clue && "at" in figure && !isCentre(figure.at) ? [figure.at] : [],
  );
  const hemmed = new Set(marked.flatMap(cellsAt).map(placeKey));
  // Only the usual slots have room for sixteen.
  const slotsAt = (at: Place): Slots =>
    longDigits ? usual : caged.has(placeKey(at)) ? SLOTS.caged : hemmed.has(placeKey(at)) ? SLOTS.hemmed : usual;

  const clued = under(({ layer }) => layer === "top");
  const supposed = (...kinds: string[]): Mark[] => trial.filter(({ kind, value }) => value && kinds.includes(kind));
  // A supposed digit hides its cell's notes, and a supposed second bridge the single line of the first.
  const covered = new Set(supposed("digit", "bridge").map((mark) => spotKey({ ...mark, digit: 0 })));
  const isBare = (spot: Spot): boolean => !covered.has(spotKey({ ...spot, digit: 0 }));
  const notes = pencil.filter(({ at }) => isBare({ kind: "digit", at }));
  const labelled = new Set(figures.flatMap(labelledBy).map(placeKey));
  const struck = [...own, ...trial].filter(({ kind, value }) => kind === "digit" && !value);
  const seatOf = seating(notes, struck, domainOf(puzzle), (at) => ({
    reach: slotsAt(at).reach,
    isLabelled: labelled.has(placeKey(at)),
  }));
  // A supposed symbol goes hollow if it is solid, and gets a question mark if not.
  const unfilled = (genre.symbols ?? []).filter(({ glyph }) => glyphShapes(glyph, [0, 0])[0].type !== "path");

  const crossed = under(({ kind, layer, clue }) => layer === "under" && (kind === "line" || clue !== undefined));
  const withHalo = (shape: Shape): Shape => {
    const at = shape.type === "text" && crossed.size > 0 && geometry.placeAt([shape.x, shape.y - shape.size / 3]);
    const isCrossed =
      at && crossed.has(placeKey(at.map(Math.round) as Place)) && !isFogged(at.map(Math.round) as Place);
    return isCrossed && shape.type === "text" && shape.fill !== "paper" ? { ...shape, halo: true } : shape;
  };

  const underLabels = figures.some((figure) => figure.kind === "outline" && figure.style === "region" && figure.label);
  const around = { genre, domain: domainOf(puzzle), clued, given, slotsAt, seatOf, inPlay, underLabels };
  // A supposed dot keeps clear of a written digit, as it does of a clue.
  const occupied = new Set([...clued, ...placesMarked(marks, "digit").map(placeKey)]);
  const grid = gridShapes(geometry, picture);
  const shapes = [
    ...pass("ground"),
    ...fill(picture.paleShading ? [] : placesMarked(marks, "shaded", false), "unshaded"),
    ...fill(shaded, shade),
    ...supposed("shaded").flatMap((mark) => trialShading(geometry, mark)),
    ...pass("under"),
    ...fill(fogged, "fog"),
    ...fill(shaded.filter(isFogged), shade, 0.75),
    ...grid.lines,
    ...pass("over"),
    ...markShapes(geometry, own.filter(isBare), notes, { ...around, band: picture.band }),
    ...markShapes(geometry, trial, [], { ...around, clued: occupied }).map(asTrial),
    ...supposed("digit", ...unfilled.map(({ kind }) => kind)).map((mark) => questionMark(geometry, mark)),
    ...grid.frame,
    ...pass("top"),
    ...times(puzzle.size.depth ?? 0, (layer) =>
      label(
        geometry.xy([-0.75 - geometry.margins.top, -0.5, layer]),
        words.say(puzzle.size.width < 2 ? "board.narrow-layer" : "board.layer", { n: layer + 1 }),
      ),
    ),
  ].map((shape) => withHalo(longDigits || isBoxed ? atMostSize(shape, LONG_DIGIT_SIZE) : shape));
  if (picture.caption === undefined) return { width: geometry.width, height: geometry.height, shapes };
  shapes.push(...captionShapes(geometry, picture, words));
  return { width: geometry.width, height: geometry.height + LABEL_HEIGHT, shapes };
}

/** The cell, if any, in whose top left corner a figure has a label. */
function labelledBy(figure: Figure): Place[] {
  if (figure.kind === "outline") return figure.label ? [headOf(figure.cells)] : [];
  return figure.kind === "text" && figure.corner ? [figure.at] : [];
}

function withoutSmallLabels(figures: Figure[], leastText: number): Figure[] {
  return figures.flatMap((figure) => {
    if (figure.kind === "text" && figure.corner && LABEL_SIZES.corner < leastText) return [];
    if (figure.kind !== "outline" || LABEL_SIZES.outline >= leastText) return figure;
    return figure.style === "cage" ? [] : { ...figure, label: undefined };
  });
}

/** A preview: about square, and with its fog, or it would give the puzzle away. */
export function drawUnplayed(puzzle: Puzzle, words?: Words): Drawing {
  return drawBoard(puzzle, {
    words,
    fogged: genreOf(puzzle.genre).fogged?.(puzzle, []),
    layersPerRow: Math.ceil(Math.sqrt(puzzle.size.depth ?? 1)),
  });
}

/** The puzzle as it is printed, or with its solution filled in. */
export function drawPuzzle(puzzle: Puzzle, solution?: unknown, view: Omit<View, "marks"> = {}): Drawing {
  return drawBoard(puzzle, {
    ...view,
    marks: solution === undefined ? [] : genreOf(puzzle.genre).toMarks(puzzle, solution),
  });
}
