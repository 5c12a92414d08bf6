import type { XY } from "../render/shapes.js";
import { clamp } from "./places.js";

/** Zooming ends where a cell has this many pixels, or at twice the size if that is more. */
const LARGEST_CELL = 72;
/** Fingers whose distance has changed by less than this share are panning. */
const WOBBLE = 0.15;

/** Two fingers, as their middle and the distance between them. */
export interface Grip {
  middle: XY;
  span: number;
}

/** A rectangle, by its top left and bottom right corners. */
export type Box = [low: XY, high: XY];

export function along(value: (axis: 0 | 1) => number): XY {
  return [value(0), value(1)];
}

/** Enlarges the picture inside its frame, so that the buttons around it stay where they are. */
export class Zoom {
  scale = 1;
  /** How far the picture's top left corner lies from its place at rest, as a share of its size there. */
  private shift: XY = [0, 0];
  /** How the fingers came down, and the point of the picture between them. */
  private held?: { grip: Grip; scale: number; point: XY };

  constructor(private readonly frame: HTMLElement) {}

  /**
   * Keeps what was between the fingers between them. It reckons from their first grip, so that nothing is lost at a
   * limit on the way. What the picture cannot follow scrolls the page.
   */
  follow(first: Grip, { middle, span }: Grip, columns: number): void {
    const { width, height } = this.rest();
    if (this.held?.grip !== first) {
      const start = this.shareAt(first.middle);
      const point = along((axis) => (start[axis] - this.shift[axis]) / this.scale);
      this.held = { grip: first, scale: this.scale, point };
    }
    const { held } = this;
    const spread = span / first.span;
    const scale = clamp(1, held.scale * spread, Math.max(2, (LARGEST_CELL * columns) / width));
    const now = this.shareAt(middle);
    const wanted = along((axis) => now[axis] - held.point[axis] * scale);
    this.settle(scale, wanted);
    if (Math.abs(spread - 1) < WOBBLE) scrollBy({ top: (this.shift[1] - wanted[1]) * height, behavior: "instant" });
  }

  /** Brings a box of the picture, in shares, into a box of the screen, with the least change. It may leave gaps. */
  fit([low, high]: Box, room: Box): void {
    const [from, to] = room.map((corner) => this.shareAt(corner));
    const scale = Math.min(this.scale, ...along((axis) => (to[axis] - from[axis]) / (high[axis] - low[axis])));
    const centred = (axis: 0 | 1): number => 0.5 - ((0.5 - this.shift[axis]) * scale) / this.scale;
    this.set(
      scale,
      along((axis) => clamp(from[axis] - low[axis] * scale, centred(axis), to[axis] - high[axis] * scale)),
    );
  }

  /** Makes the picture fill its frame. */
  settle(wanted = this.scale, shift = this.shift): void {
    const scale = Math.max(1, wanted);
    this.set(
      scale,
      along((axis) => clamp(1 - scale, shift[axis], 0)),
    );
  }

  /** Where on the screen a point of the picture is, given in shares. */
  pixelAt(point: XY): XY {
    const { x, y, width, height } = this.rest();
    return along((axis) => [x, y][axis] + (this.shift[axis] + point[axis] * this.scale) * [width, height][axis]);
  }

  private shareAt([left, top]: XY): XY {
    const { x, y, width, height } = this.rest();
    return [(left - x) / width, (top - y) / height];
  }

  /** The picture's place when it is not zoomed. Around it the frame has a rim of paper. */
  private rest(): DOMRect {
    const { x, y, width, height } = this.frame.getBoundingClientRect();
    const { paddingLeft, paddingRight } = getComputedStyle(this.frame);
    const [rim, right] = [paddingLeft, paddingRight].map(parseFloat);
    return new DOMRect(x + rim, y + rim, width - rim - right, height - 2 * rim);
  }

  private set(scale: number, shift: XY): void {
    this.scale = scale;
    this.shift = shift;
    const isMoved = [scale - 1, ...shift].some((change) => Math.abs(change) > 1e-4);
    const by = shift.map((share) => `${100 * share}%`).join();
    this.frame.style.setProperty("--zoom", isMoved ? `translate(${by}) scale(${scale})` : "none");
    this.frame.classList.toggle("zoomed", isMoved);
  }
}
