// What a request is expected to cost. The figures are rough, and only ever decide which request goes first.
import { cellCount } from "../board/types.js";
import { seriesId } from "../generate/recipe.js";
import type { Series } from "../generate/request.js";

/** Requests of one `kind` take about as long as each other. `cost` is in milliseconds. */
export interface Estimate {
  kind: string;
  cost: number;
}

const LEVEL_FACTORS: Record<string, number> = { easy: 1, medium: 1, hard: 3 };
const [HARDEST_FACTOR, STEERED_FACTOR] = [10, 20];
const USUAL_SIDE = 10;

export function estimateSeries(series: Series): Estimate {
  const factor = (LEVEL_FACTORS[series.target] ?? HARDEST_FACTOR) * (series.requirements ? STEERED_FACTOR : 1);
  return { kind: seriesId({ ...series, seed: "" }), cost: factor * costOf(cellCount(series.size)) };
}

/** For a body that only a thread will parse: by the first board whose size it names, in a row's text too. */
export function estimateBody(kind: string, text: string): Estimate {
  const [width, height] = [/"width\\?": ?(\d{1,4})/, /"height\\?": ?(\d{1,4})/].map((side) =>
    Number(side.exec(text)?.[1] ?? USUAL_SIDE),
  );
  return { kind, cost: costOf(width * height) };
}

function costOf(cells: number): number {
  return (1 + cells ** 2) / 500;
}
