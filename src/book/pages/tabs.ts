// The letters that point from a step's words to its picture. In both they are white on a black square, so that no
// language mistakes one for a word, and no genre for a clue.
import { DIGIT_HEIGHT, label, square, THIN, type Shape, type XY } from "../../render/shapes.js";

/** In a text they are Unicode's negative squared capitals, which the fonts lack and the printer draws. */
const FIRST_TAB = 0x1f170;
/** In cells: the font size that a letter has, and the most that it grows to in order to stay legible. */
const TAB_SIZES = { usual: 0.34, largest: 0.5 };
/** A tab's side, in the font size of its letter. */
const TAB_SIDE = 1.04;
// prettier-ignore
const CORNERS: XY[] = [[1, -1], [-1, -1], [-1, 1], [1, 1]];

export function tabOf(index: number): string {
  return String.fromCodePoint(FIRST_TAB + index);
}

/** Undefined if it is no tab. */
export function letterOf(character: string): string | undefined {
  const index = (character.codePointAt(0) ?? 0) - FIRST_TAB;
  return index >= 0 && index < 26 ? String.fromCharCode(65 + index) : undefined;
}

/** A board's shapes, with a tab in a free corner of each of some cells. What is written there makes way. */
export function withTabs(shapes: readonly Shape[], centres: readonly XY[], leastText: number): Shape[] {
  const size = Math.min(TAB_SIZES.largest, Math.max(TAB_SIZES.usual, leastText));
  const reach = 0.46 - (TAB_SIDE * size) / 2;
  return centres.reduce(
    (drawn, [x, y], index): Shape[] => {
      const offsetOf = (text: Shape & { type: "text" }): XY => [
        text.x - x,
        text.y - (DIGIT_HEIGHT * text.size) / 2 - y,
      ];
      const texts = drawn
        .filter((shape) => shape.type === "text")
        .filter((text) => offsetOf(text).every((by) => Math.abs(by) < 0.5));
      // A sum of three figures reaches across the top.
      const isSpanned = texts.some(({ anchor, text }) => anchor === "start" && text.length > 2);
      const isTaken = ([right, down]: XY): boolean =>
        (isSpanned && down < 0) ||
        texts.map(offsetOf).some(([across, along]) => right * across > 0.12 && down * along > 0.12);
      const [right, down] = CORNERS.find((corner) => !isTaken(corner)) ?? CORNERS[0];
      // A digit under a sum has nowhere to go.
      const aside = CORNERS.some(isTaken) ? 0 : 0.6 * (size - 0.18);
      const centre: XY = [x + right * reach, y + down * reach];
      return [
        ...drawn.map((shape) =>
          shape.type === "text" && texts.includes(shape) && Math.hypot(...offsetOf(shape)) < 0.17
            ? { ...shape, x: shape.x - right * aside, y: shape.y - (down * aside) / 2 }
            : shape,
        ),
        square(centre, TAB_SIDE * size + THIN, { fill: "ink", stroke: { colour: "paper", width: THIN } }),
        { ...label(centre, letterOf(tabOf(index))!, size, "paper", 1, true), fixed: true },
      ];
    },
    [...shapes],
  );
}
