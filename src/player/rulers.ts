// Row and column numbers. They keep their size at any zoom, and wait at the edge when their own is out of view.
import type { Place } from "../board/types.js";
import type { BoardGeometry } from "../render/geometry.js";
import type { XY } from "../render/shapes.js";
import { times } from "../util/arrays.js";
import { element } from "./dom.js";
import { clamp } from "./places.js";
import type { Box } from "./zoom.js";

/** The pixels that a number takes each way. See `.ruler` in board.css. */
export const RULER = 14;

/**
 * Elements for the frame, from whose corner all pixels count. `pixelAt` finds a point of the drawing, and `view` is the
 * part of the frame that can be seen.
 */
export function rulers(geometry: BoardGeometry, pixelAt: (point: XY) => XY, [low, high]: Box): HTMLElement[] {
  const { size, layers, margins } = geometry;
  const pixel = (at: Place): XY => pixelAt(geometry.xy(at));
  const cell = pixel([0, 1])[0] - pixel([0, 0])[0];
  // Where they would touch, some must do for all.
  const step = [1, 2, 5].find((each) => each * cell >= RULER - 2) ?? 10;
  const half = RULER / 2;
  const ruler = (layer: number, axis: 0 | 1): HTMLElement[] => {
    const across = 1 - axis;
    const first = pixel([-0.5 - margins.top, -0.5 - margins.left, layer])[across];
    const last = pixel([size.height - 0.5 + margins.bottom, size.width - 0.5, layer])[across];
    if (last < low[across] || first > high[across]) return [];
    // A layer has its name above it.
    const own = layers > 1 && axis === 0 ? last + half : first - half - 1;
    const level = clamp(low[across] + half, own, high[across] - half);
    return times(axis === 0 ? size.width : size.height, (index) => {
      const place = pixel(axis === 0 ? [0, index, layer] : [index, 0, layer])[axis];
      if ((index + 1) % step !== 0 || place < low[axis] + RULER || place > high[axis] - half) return [];
      const [left, top] = axis === 0 ? [place, level] : [level, place];
      const node = element("span", { class: `ruler ${axis === 0 ? "column" : "row"}` }, String(index + 1));
      node.classList.toggle("afloat", Math.abs(level - own) > 2);
      Object.assign(node.style, { left: `${left}px`, top: `${top}px` });
      return [node];
    }).flat();
  };
  return times(layers, (layer) => [...ruler(layer, 0), ...ruler(layer, 1)]).flat();
}
