// What tints a board of digits: the solver's colours, the cursor's houses, equal digits, clashes and the selection.
import { distinctPlaces, placeKey } from "../board/marks.js";
import type { Place } from "../board/types.js";
import type { BoardGeometry } from "../render/geometry.js";
import { units } from "../render/markup.js";
import { groupedBy } from "../util/arrays.js";
import type { Hand } from "./hand.js";
import { settings } from "./settings.js";

/** Each colour's ground, and the lines of a pattern that tells it apart whatever the eye. Digits must show on both. */
export const COLOURS = [
  ["#ffc4bd", "M-4 4l8-8M0 16 16 0M12 20l8-8"],
  ["#b5dcff", "M0 8h16"],
  ["#fff09a", "M8 0v16"],
  ["#b4ecbb", "M-4 12l8 8M0 0l16 16M12-4l8 8"],
  ["#e2c9ff", "M7 7h2v2H7z"],
  ["#ffd49e", "M0 8h16M8 0v16"],
  ["#a6eeea", "M0 11l4-6 4 6 4-6 4 6"],
  ["#ffcdeb", "M12 8a4 4 0 1 0 0 .1"],
  ["#d9d9d9", "M5 5l6 6M11 5l-6 6"],
];

/** Defines the fill `url(#PREFIXn)` for colour n, counted from 1. */
export function patternOf(prefix: string, colour: number): string {
  const [ground, lines] = COLOURS[colour - 1] ?? [];
  return (
    `<pattern id="${prefix}${colour}" width="16" height="16" patternUnits="userSpaceOnUse">` +
    `<path d="M0 0h16v16H0z" fill="${ground}"/><path class="hatching" d="${lines}"/></pattern>`
  );
}

/** The cells to tint for a cursor, by style. A house that is the whole board says nothing. */
export function highlightsOf({ game, cursor, selected, selects }: Hand): Record<"house" | "equal", Place[]> {
  if (!settings.highlight || !selects || selected.length > 1) return { house: [], equal: [] };
  const number = game.numberAt(cursor);
  const houses = game.housesAt(cursor).filter(({ cells }) => cells.length < game.cells.length);
  return {
    house: distinctPlaces(houses.flatMap(({ cells }) => cells)),
    equal: number === undefined ? [] : game.cells.filter((at) => game.numberAt(at) === number),
  };
}

/** While a message points at cells, the cursor's highlights would only be in the way. */
export function tintsMarkup(geometry: BoardGeometry, hand: Hand, isPointing: boolean): string {
  if (!hand.tools.includes("digit")) return "";
  const { game, selected } = hand;
  /** A part of a cell, given in shares of its side. */
  const tint = (at: Place, style: string, [left, top, width, height] = [0, 0, 1, 1], more = ""): string => {
    const [x, y] = geometry.xy(at);
    return `<rect class="${style}" x="${units(x - 0.5 + left)}" y="${units(y - 0.5 + top)}" width="${units(width)}" height="${units(height)}"${more}/>`;
  };
  const colours = game.notes.of("colourNote").sort(({ digit: one = 0 }, { digit: other = 0 }) => one - other);
  const { house, equal } = isPointing ? { house: [], equal: [] } : highlightsOf(hand);
  const coloured = groupedBy(colours, ({ at }) => placeKey(at));
  // Tints on top of each other make mud. So a cell has only the last of these, and beside a colour only behind its digit.
  const states = new Map(
    Object.entries({ house, equal, clash: game.clashes }).flatMap(([style, cells]) =>
      cells.map((at) => [placeKey(at), { at, style }]),
    ),
  );
  const tints = [
    ...[...coloured.values()].flatMap((own) =>
      own.map(({ at, digit }, index, { length }) =>
        tint(at, "colour", [index / length, 0, 1 / length, 1], ` fill="url(#colour${digit})"`),
      ),
    ),
    ...[...states].map(([key, { at, style }]) =>
      !coloured.has(key) ? tint(at, style) : style === "house" ? "" : tint(at, style, [0.24, 0.2, 0.52, 0.6]),
    ),
    ...game.clashes.map((at) => tint(at, "underline", [0.28, 0.79, 0.44, 0.07])),
    ...(selected.length > 1 ? selected.map((at) => tint(at, "selected", [0.04, 0.04, 0.92, 0.92])) : []),
    ...new Set(colours.map(({ digit = 0 }) => patternOf("colour", digit))),
  ];
  // A browser blends one group far faster than each of its parts.
  return `<g class="tints">${tints.join("")}</g>`;
}
