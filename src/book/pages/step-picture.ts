// One step of a solving path, in black and white: hatching for what it rests on, and heavy black for what it finds.
import { isCentre } from "../../board/figures.js";
import { distinctPlaces, placeKey, type Mark } from "../../board/marks.js";
import type { Place } from "../../board/types.js";
import { upTo } from "../../genre/domain.js";
import type { Puzzle } from "../../genre/genre.js";
import { ENGLISH } from "../../language/words.js";
import { drawBoard, geometryOf } from "../../render/drawing.js";
import type { BoardGeometry } from "../../render/geometry.js";
import { markShapes, SLOTS } from "../../render/marks.js";
import { disc, MEDIUM, strokes, THIN, type Colour, type Shape, type Stroke, type XY } from "../../render/shapes.js";
import { hatchLines } from "../../render/tones.js";
import { boardFrom, isCornerSum, type Board } from "./board.js";
import { withTabs } from "./tabs.js";

/** A step in words and marks, with the marks that were on the board before it. */
export interface ShownStep {
  text: string;
  before: Mark[];
  marks: Mark[];
  highlight: Place[];
  /** The cells that the text's tabs stand for, in their order. */
  letters?: Place[];
  /** Set if the text leaves it to the picture to point at what is found, although it has letters. */
  isMarked?: boolean;
  /** Set if steps were passed over before it. */
  isLater?: boolean;
  /** Set if the text names rows or columns, or boxes. */
  namesLines?: boolean;
  namesBoxes?: boolean;
}

const HATCHES = 4;
// prettier-ignore
const CORNER = [[0.2, 0.37], [0.37, 0.37], [0.37, 0.2]];

/** A side or a corner gets a patch half as wide as a cell. */
function hatching(geometry: BoardGeometry, places: readonly Place[], reach = 0.5): Shape[] {
  const lines = places.flatMap((at) => hatchLines(geometry.xy(at), "/", HATCHES, isCentre(at) ? reach : 0.25));
  return strokes(lines, { colour: "hatch", width: THIN });
}

/** Four corners, since rings and squares are clues in some genres; or three, where the fourth would cover a sum. */
function corners(geometry: BoardGeometry, cells: readonly Place[], colour: Colour, texts: readonly Shape[]): Shape[] {
  const lines = cells.flatMap((at) => {
    const [x, y] = geometry.xy(at);
    const hasSum = texts.some((text) => isCornerSum(text) && Math.hypot(text.x - x, text.y - y) < 0.55);
    return [-1, 1].flatMap((right) =>
      (hasSum && right < 0 ? [1] : [-1, 1]).map((down) =>
        CORNER.map(([across, along]): XY => [x + right * across, y + down * along]),
      ),
    );
  });
  return strokes(lines, { colour, width: MEDIUM, cap: "square" });
}

/** Whether a shape fills the cell with this centre, or nearly. */
function covers(shape: Shape, [x, y]: XY): boolean {
  if (!shape.fill) return false;
  if (shape.type === "circle") return shape.radius > 0.4 && Math.hypot(shape.x - x, shape.y - y) < 0.01;
  return (
    shape.type === "rect" &&
    shape.width > 0.8 &&
    Math.hypot(shape.x + shape.width / 2 - x, shape.y + shape.height / 2 - y) < 0.01
  );
}

function isSolversLine(shape: Shape): shape is Shape & { type: "path"; stroke: Stroke } {
  return shape.type === "path" && ["answer", "note"].includes(shape.stroke?.colour ?? "");
}

/** A step's lines in heavy black, and its crosses larger than the earlier ones. */
function newLines(geometry: BoardGeometry, marks: readonly Mark[]): Shape[] {
  const enlarged = ([[left, top], [right, bottom]]: readonly XY[]): XY[] =>
    [-0.4, 1.4].map((share) => [left + share * (right - left), top + share * (bottom - top)]);
  return markShapes(geometry, marks, [], {
    genre: {},
    domain: upTo(9),
    clued: new Set(),
    given: new Set(),
    slotsAt: () => SLOTS.nine,
  })
    .filter(isSolversLine)
    .map(({ lines, stroke }) => ({
      type: "path",
      lines: stroke.colour === "note" ? lines.map(enlarged) : lines,
      stroke: { ...stroke, colour: "ink", width: 1.4 * stroke.width },
    }));
}

/** The shapes of a board, with a step made to stand out from those before it. */
function pointedOut(shapes: readonly Shape[], geometry: BoardGeometry, step: Omit<ShownStep, "text">): Shape[] {
  const inCell = (mark: Mark): boolean => isCentre(mark.at) && !mark.to;
  // Where there are letters, they do the pointing.
  const found =
    step.letters?.length && !step.isMarked ? [] : distinctPlaces(step.marks.filter(inCell).map(({ at }) => at));
  const hatched = distinctPlaces(step.highlight).filter((at) => !found.some((cell) => placeKey(cell) === placeKey(at)));
  const ground = shapes.findIndex((shape) => shape.type !== "rect" || shape.stroke !== undefined);
  const lastLine = Math.max(ground, shapes.findLastIndex(isSolversLine));
  const middle = shapes.flatMap((shape, index): Shape[] => {
    if (index < ground) return [];
    const fresh =
      index === lastLine
        ? newLines(
            geometry,
            step.marks.filter((mark) => !inCell(mark)),
          )
        : [];
    if (shape.type === "text") return fresh;
    if (isSolversLine(shape)) return [{ ...shape, stroke: { ...shape.stroke, colour: "grid" } }, ...fresh];
    // Blocks and large discs are painted late, and need their hatching again.
    const hidden = hatched.filter((at) => covers(shape, geometry.xy(at)));
    return [shape, ...hatching(geometry, hidden, shape.type === "circle" ? 0.3125 : 0.5), ...fresh];
  });
  const isDark = (at: Place): boolean =>
    shapes.some((shape) => shape.fill === "shade" && covers(shape, geometry.xy(at)));
  const texts = shapes.filter((shape) => shape.type === "text");
  // White figures would be lost in pale hatching.
  const backings = hatched
    .map((at) => geometry.xy(at))
    .filter(([x, y]) => texts.some((text) => text.fill === "paper" && Math.hypot(text.x - x, text.y - y) < 0.4))
    .map((centre) => disc(centre, 0.34, { fill: shapes.findLast((shape) => covers(shape, centre))?.fill ?? "ink" }));
  return [
    ...shapes.slice(0, ground).filter(({ fill }) => fill !== "unshaded"),
    ...hatching(geometry, hatched),
    ...middle,
    ...backings,
    ...corners(geometry, found.filter(isDark), "paper", texts),
    ...corners(
      geometry,
      found.filter((at) => !isDark(at)),
      "ink",
      texts,
    ),
    ...texts,
  ];
}

/** Without a step's own marks and highlight, it is a plain board. */
export function stepBoard(puzzle: Puzzle, step: Omit<ShownStep, "text">, words = ENGLISH): Board {
  return boardFrom(
    puzzle,
    (view) => {
      const geometry = geometryOf(puzzle, view.layersPerRow);
      // Crossed-out candidates may be too small to print, and the step's words name them anyway.
      const shown = step.marks.filter(
        ({ kind, value }) => kind !== "digit" || value || view.leastText <= SLOTS.caged.size,
      );
      const drawing = drawBoard(puzzle, { ...view, marks: [...step.before, ...shown] });
      const plain = step.marks.length + step.highlight.length === 0;
      // A hue's hatching would pass for the step's.
      const unhatched = drawing.shapes.filter((shape) => shape.type !== "path" || shape.stroke?.colour !== "pattern");
      const centres = (step.letters ?? []).map((at) => geometry.xy(at));
      const shapes = withTabs(plain ? drawing.shapes : pointedOut(unhatched, geometry, step), centres, view.leastText);
      return { ...drawing, shapes };
    },
    words,
  );
}

/** Whether a mark is drawn as a dot. Some genres have a sign of their own for a cell that stays empty. */
export function isDot(puzzle: Puzzle, mark: Mark): boolean {
  const dotsOf = (marks: Mark[]): number =>
    drawBoard(puzzle, { marks }).shapes.filter(({ type, fill }) => type === "circle" && fill === "note").length;
  return !mark.value && isCentre(mark.at) && dotsOf([mark]) > dotsOf([]);
}
