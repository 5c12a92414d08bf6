// What lies on top of the drawing: the cursor, and what a hint points at.
import type { Part } from "../analyse/types.js";
import type { Place } from "../board/types.js";
import type { BoardGeometry } from "../render/geometry.js";
import { units } from "../render/markup.js";
import { clamp } from "./places.js";

/** A rounded box on a cell, a smaller one on a side, and a ring on a corner. */
function box(geometry: BoardGeometry, at: Place, style: string): string {
  const [x, y] = geometry.xy(at);
  const halves = Number(!Number.isInteger(at[0])) + Number(!Number.isInteger(at[1]));
  const [side, radius] = [
    [0.92, 0.08],
    [0.5, 0.14],
    [0.44, 0.22],
  ][halves];
  const [left, top, length] = [x - side / 2, y - side / 2, side].map(units);
  return `<rect class="${style}" x="${left}" y="${top}" width="${length}" height="${length}" rx="${units(radius)}"/>`;
}

/** Each place once. One between two layers is shown in both. */
export function boxes(geometry: BoardGeometry, places: readonly Place[], style: string): string {
  const shown = places.flatMap(([row, col, layer = 0]) =>
    [Math.floor, Math.ceil].map((round) => box(geometry, [row, col, round(layer)], style)),
  );
  return [...new Set(shown)].join("");
}

/** Dots for inside and stripes for outside, so that they differ by more than colour. */
const PATTERNS =
  '<defs><pattern id="inside" class="inside" width="16" height="16" patternUnits="userSpaceOnUse">' +
  '<rect width="16" height="16"/><circle cx="8" cy="8" r="2.6"/></pattern>' +
  '<pattern id="outside" class="outside" width="16" height="16" patternUnits="userSpaceOnUse">' +
  '<rect width="16" height="16"/><path d="M0 7h16v3H0z"/></pattern></defs>';

/** The areas inside and outside a loop. Where it runs through cells, they lie around the corners of cells. */
export function sidesMarkup(geometry: BoardGeometry, sides: Part["sides"]): string {
  if (!sides) return "";
  const area = (at: Place, side: string): string => {
    const [x, y] = geometry.xy(at);
    const span = (middle: number, length: number): number[] =>
      [middle - 0.5, middle + 0.5].map((end) => units(clamp(0, end, length)));
    const [[left, right], [top, bottom]] = [span(x, geometry.width), span(y, geometry.height)];
    return `<rect class="side ${side}" fill="url(#${side})" x="${left}" y="${top}" width="${right - left}" height="${bottom - top}"/>`;
  };
  return (
    (["inside", "outside"] as const).flatMap((side) => sides[side].map((at) => area(at, side))).join("") + PATTERNS
  );
}

/** In a solid, the cubes above and below the cursor are marked too. */
export function cursorMarkup(geometry: BoardGeometry, [row, col, layer = 0]: Place): string {
  const others = [layer - 1, layer + 1].filter((other) => other >= 0 && other < geometry.layers);
  return (
    boxes(
      geometry,
      others.map((other) => [row, col, other]),
      "cursor echo",
    ) + box(geometry, [row, col, layer], "cursor")
  );
}
