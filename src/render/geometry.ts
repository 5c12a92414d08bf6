import type { Margins } from "../board/figures.js";
import type { Place, Size } from "../board/types.js";
import type { XY } from "./shapes.js";

/** The paper around everything. */
export const MARGIN = 0.25;
/** The height of a line of words above a layer or below the board. */
export const LABEL_HEIGHT = 0.75;
const LAYER_GAP = 0.5;

/** Where a board's places lie in its drawing. The layers of a solid stand side by side, in rows, each under a label. */
export class BoardGeometry {
  readonly width: number;
  readonly height: number;
  readonly layers: number;
  private readonly perRow: number;
  /** The top left corner of the first layer, and how far the next ones lie from it. */
  private readonly origin: XY;
  private readonly pitch: XY;

  constructor(
    readonly size: Size,
    layersPerRow?: number,
    readonly margins: Margins = { top: 0, bottom: 0, left: 0, right: 0 },
    /** Of the margins above and to the left. */
    private readonly scale = 1,
  ) {
    const { bottom, right } = margins;
    const [top, left] = [scale * margins.top, scale * margins.left];
    const label = size.depth === undefined ? 0 : LABEL_HEIGHT;
    this.layers = size.depth ?? 1;
    this.perRow = Math.min(this.layers, layersPerRow ?? (this.layers <= 3 ? 3 : Math.ceil(Math.sqrt(this.layers))));
    this.origin = [MARGIN + left, MARGIN + label + top];
    this.pitch = [left + size.width + right + LAYER_GAP, label + top + size.height + bottom + MARGIN];
    this.width = this.perRow * this.pitch[0] - LAYER_GAP + 2 * MARGIN;
    this.height = Math.ceil(this.layers / this.perRow) * this.pitch[1] + MARGIN;
  }

  /** The centre of a cell, or the middle of an edge. A place between two layers is shown in the upper one. */
  xy([row, col, depth = 0]: Place): XY {
    const layer = Math.floor(depth);
    const left = this.origin[0] + (layer % this.perRow) * this.pitch[0];
    const top = this.origin[1] + Math.floor(layer / this.perRow) * this.pitch[1];
    const [x, y] = [left + col + 0.5, top + row + 0.5];
    if (this.scale === 1) return [x, y];
    return [x < left ? left + this.scale * (col + 0.5) : x, y < top ? top + this.scale * (row + 0.5) : y];
  }

  /** The exact, unrounded place under a point; null if that is off every layer, as an outside clue is. */
  placeAt([x, y]: XY): Place | null {
    const within = (value: number, length: number): boolean =>
      Math.abs(value - (length - 1) / 2) <= length / 2 + MARGIN;
    for (let layer = 0; layer < this.layers; layer++) {
      const [left, top] = this.xy([0, 0, layer]);
      if (!within(x - left, this.size.width) || !within(y - top, this.size.height)) continue;
      return this.size.depth === undefined ? [y - top, x - left] : [y - top, x - left, layer];
    }
    return null;
  }

  /** The side of a cell whose middle is `at`. */
  side(at: Place): XY[] {
    return this.unitLine(at, Number.isInteger(at[1]));
  }

  /** The step between two cell centres whose middle is `at`. */
  step(at: Place): XY[] {
    return this.unitLine(at, Number.isInteger(at[0]));
  }

  private unitLine(at: Place, horizontal: boolean): XY[] {
    const [x, y] = this.xy(at);
    return [-0.5, 0.5].map((offset) => (horizontal ? [x + offset, y] : [x, y + offset]));
  }
}
