// How a tone is painted: its colours, a line's trim, and a cell's hatching.

import { BAND, trimOf, type Figure } from "../board/figures.js";
import { HUE_LOOKS, isHue, TRIMS, type Neutral, type Tone } from "../board/tones.js";
import { times } from "../util/arrays.js";
import { MEDIUM, strokes, THIN, type Colour, type Shape, type Stroke, type XY } from "./shapes.js";

const NEUTRALS: Record<Neutral, Colour> = {
  black: "ink",
  white: "paper",
  pale: "blocked",
  slate: "paleShade",
  faint: "grid",
  glow: "light",
  answer: "answer",
  note: "note",
};

/** For text and thin lines. */
export function strong(tone: Tone): Colour {
  return isHue(tone) ? tone : NEUTRALS[tone];
}

/** For what digits stand on. */
export function pale(tone: Tone): Colour {
  return isHue(tone) ? `${tone}Pale` : NEUTRALS[tone];
}

/** A dash of no length is a dot, which only a round cap shows. */
function dashed(dash: Stroke["dash"], solidCap?: Stroke["cap"]): Pick<Stroke, "dash" | "cap"> {
  return dash ? { dash, cap: dash[0] === 0 ? "round" : undefined } : { cap: solidCap };
}

export function penOf(tone: Tone, width: number, solidCap?: Stroke["cap"]): Stroke {
  return { colour: strong(tone), width, ...dashed(isHue(tone) ? HUE_LOOKS[tone].dash : undefined, solidCap) };
}

/** A thin line, or a pale band with its trim. A `rim` takes the trim's place. */
export function tonedLine(line: XY[], figure: Figure<"line">): Shape[] {
  const { width, rim } = figure;
  const tone = figure.tone ?? "black";
  const { share, dash } = TRIMS[trimOf(figure)];
  const stroke = (pen: Stroke): Shape[] => strokes([line], pen);
  const isThin = width < BAND;
  const own =
    isThin && figure.trim === undefined ? penOf(tone, width) : { colour: strong(tone), width, ...dashed(dash) };
  const main = stroke(
    isThin ? own : { colour: share > 0 && isHue(tone) ? `${tone}Band` : pale(tone), width, cap: "round" },
  );
  if (share < 0) return [...main, ...stroke({ colour: "paper", width: -share * width })];
  if (isThin) return main;
  if (rim) return [...stroke(penOf(rim, width + 6 / 64, "round")), ...main];
  if (share === 0) return main;
  const trim = stroke({ colour: isHue(tone) ? `${tone}Trim` : "grid", width: share * width, ...dashed(dash, "round") });
  return share > 1 ? [...trim, ...main] : [...main, ...trim];
}

/** Lines across a square, `count` to a cell's side, in one of the ways - | / and \. They join up from cell to cell. */
export function hatchLines([x, y]: XY, way: string, count: number, half = 0.5): XY[][] {
  const isLevel = way === "-" || way === "|";
  return times((isLevel ? 2 : 4) * half * count, (index) => {
    const offset = (index + 0.5) / count - (isLevel ? half : 2 * half);
    const [low, high] = isLevel ? [-half, half] : [Math.max(-half, offset - half), Math.min(half, offset + half)];
    return [low, high].map((along): XY => {
      if (isLevel) return way === "-" ? [x + along, y + offset] : [x + offset, y + along];
      return [x + along, way === "/" ? y + offset - along : y - offset + along];
    });
  });
}

/** What tells a hue's cells apart without colour. A screen leaves it unseen, unless more contrast is asked for. */
export function hatching(centres: readonly XY[], tone: Tone): Shape[] {
  const [ways = "", dash] = (isHue(tone) && HUE_LOOKS[tone].hatch) || [];
  const lines = [...ways].flatMap((way) =>
    centres.flatMap(([x, y]) =>
      // Dots and dashes keep off the cell's sides.
      hatchLines([x, y], way, 4).map((line) =>
        dash ? line.with(0, way === "-" ? [line[0][0] + 0.125, line[0][1]] : [line[0][0], line[0][1] + 0.125]) : line,
      ),
    ),
  );
  return strokes(lines, { colour: "pattern", width: dash ? MEDIUM : THIN, ...dashed(dash) });
}
