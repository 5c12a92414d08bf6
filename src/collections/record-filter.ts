import { puzzleKey, solutionKey, type PuzzleKey } from "../analyse/puzzle-key.js";
import { barrenAdvice, mostBarren } from "../generate/barren.js";
import type { Recipe, Series } from "../generate/request.js";
import type { PuzzleRecord } from "../genre/genre.js";
import { UnmetError } from "../util/errors.js";
import { KeySet } from "./key-set.js";

/** Barren or duplicate. Sizes small enough to repeat are also quick to make. */
export const MAX_SKIPS_IN_A_ROW = 200;

/** What a record goes by. The key of its solution is worked out only for a run that excludes some. */
export interface Keys {
  key: PuzzleKey;
  solutionKey?: PuzzleKey;
}

export function keysOf(record: PuzzleRecord, withSolution = false): Keys {
  return { key: puzzleKey(record), ...(withSolution && { solutionKey: solutionKey(record, record.solution) }) };
}

/** The keys of the puzzles, and perhaps of the solutions, that a run is to skip. */
export class Exclusions extends KeySet {
  private solutions = 0;

  get hasSolutions(): boolean {
    return this.solutions > 0;
  }

  addSolution(key: PuzzleKey): void {
    this.solutions += Number(this.add(key));
  }

  rulesOut({ key, solutionKey }: Keys): boolean {
    return this.has(key) || (solutionKey !== undefined && this.has(solutionKey));
  }
}

/** Decides which indices of a series are kept, and when it has no more to give. */
export class RecordFilter {
  /** Indices since the last one that was kept. */
  passed = 0;
  private skipsInARow = 0;
  private barrenInARow = 0;
  private anyMade: boolean;

  /** `seen` holds the puzzles that the run has met, and grows. */
  constructor(
    private readonly series: Series,
    private readonly seen: KeySet,
    private readonly excluded?: Exclusions,
  ) {
    this.anyMade = seen.size > 0;
  }

  /**
   * `keys` is null for a barren index. An excluded puzzle is no skip, unless it comes a second time: so a run gets
   * past any number of them, and still ends on a board whose puzzles are all excluded.
   */
  sift(keys: Keys | null): "kept" | "barren" | "duplicates" | "excluded" {
    const isNew = keys !== null && this.seen.add(keys.key);
    const verdict = !keys ? "barren" : !isNew ? "duplicates" : this.excluded?.rulesOut(keys) ? "excluded" : "kept";
    // A board may have endless puzzles, and only excluded solutions.
    const isSkip = !isNew || (verdict === "excluded" && !this.excluded?.has(keys.key));
    this.anyMade ||= isNew;
    this.barrenInARow = keys ? 0 : this.barrenInARow + 1;
    this.skipsInARow = isSkip ? this.skipsInARow + 1 : 0;
    this.passed = verdict === "kept" ? 0 : this.passed + 1;
    return verdict;
  }

  /** Advice if it is time to give up, with `made` of `wanted` puzzles; otherwise null. */
  exhaustion(made: number, wanted: number): string | null {
    const { series, barrenInARow, skipsInARow } = this;
    if (barrenInARow >= mostBarren(series, this.anyMade)) return barrenAdvice(series, barrenInARow);
    if (series.requirements?.picture && skipsInARow > 0)
      return `A picture gives one puzzle, so there are ${made} of ${wanted}.`;
    if (skipsInARow < MAX_SKIPS_IN_A_ROW) return null;
    return (
      `Ran out of distinct puzzles after ${made} of ${wanted}: ${skipsInARow} indices in a row gave ` +
      `a duplicate${this.excluded?.hasSolutions ? ", an excluded solution" : ""} or nothing. Try a larger size or a smaller count.`
    );
  }
}

/** The record that begins a series' collection. */
export async function firstRecord(
  series: Series,
  make: (recipe: Recipe) => Promise<PuzzleRecord | null>,
  excluded?: Exclusions,
): Promise<PuzzleRecord> {
  const filter = new RecordFilter(series, new KeySet(), excluded);
  for (let index = 0; ; index++) {
    const record = await make({ ...series, index });
    if (record && !excluded) return record;
    if (filter.sift(record && keysOf(record, excluded?.hasSolutions)) === "kept" && record) return record;
    const advice = filter.exhaustion(0, 1);
    if (advice) throw new UnmetError(advice);
  }
}
