// The small picture of a kind of clue that stands beside its rule.
import { marginsOf, type Layer, type Sample } from "../board/figures.js";
import type { Genre, Puzzle } from "../genre/genre.js";
import { figureShapes } from "./figures.js";
import { BoardGeometry } from "./geometry.js";
import { sidesOf } from "./grid.js";
import { strokes, THIN, type Drawing, type Shape } from "./shapes.js";

/** For one of the sentences that `rulesFor` gives these puzzles. It is at most about four cells wide and two high. */
export function sampleDrawing(
  genre: Genre,
  puzzles: readonly Puzzle[],
  rule: string,
  leastText = 0,
): Drawing | undefined {
  let sample: Sample | undefined;
  for (const puzzle of puzzles) sample ??= genre.sample?.(puzzle, rule);
  if (!sample) return undefined;
  const { size, figures } = sample;
  const geometry = new BoardGeometry(size, 1, marginsOf(size, figures));
  const isDark = (): boolean =>
    figures.some(({ kind, tone }) => tone === "black" && (kind === "fill" || kind === "shape"));
  const setting = { geometry, leastText, isDark, isGiven: () => false };
  const pass = (...layers: Layer[]): Shape[] =>
    layers.flatMap((name) => figures.flatMap((figure) => (figure.layer === name ? figureShapes(figure, setting) : [])));
  const { inner, outer } = sidesOf(size, { grid: "solid", figures: [] });
  const sides = [...inner, ...outer].map((at) => geometry.side(at));
  const grid = strokes(sides, { colour: "grid", width: THIN, cap: "square" });
  return {
    width: geometry.width,
    height: geometry.height,
    shapes: [...pass("ground", "under"), ...grid, ...pass("over", "top")],
  };
}
