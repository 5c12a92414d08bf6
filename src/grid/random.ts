import seedrandom from "seedrandom";

/** The only source of chance in generation. Every draw is integer arithmetic, so it is the same everywhere. */
export class Random {
  private readonly source: seedrandom.PRNG;

  constructor(seed: string) {
    // Without a terminator, seedrandom gives "1" and "11" the same stream.
    this.source = seedrandom(`${seed}\0`);
  }

  /** A whole number from 0 to `bound - 1`, for a bound of at most 2^21. */
  below(bound: number): number {
    return Math.floor(((this.source.int32() >>> 0) * bound) / 0x1_0000_0000);
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  /** True `percent` times in a hundred. */
  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** An index, drawn in proportion to whole-number weights that are not all 0. */
  weighted(weights: readonly number[]): number {
    let rest = this.below(weights.reduce((sum, weight) => sum + weight, 0));
    return weights.findIndex((weight) => (rest -= weight) < 0);
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}
