import { expect } from "vitest";
import type { Loop, Size } from "../../src/grid/types.js";

/** The loop visits at least half of the points, and comes within one cell of every side. */
export function expectLoopFills(loop: Loop, { width, height }: Size): void {
  const [rows, cols] = [loop.map(([row]) => row), loop.map(([, col]) => col)];
  expect(loop.length).toBeGreaterThanOrEqual((width * height) / 2);
  const gaps = [Math.min(...rows), Math.min(...cols), height - 1 - Math.max(...rows), width - 1 - Math.max(...cols)];
  expect(Math.max(...gaps)).toBeLessThanOrEqual(1);
}
