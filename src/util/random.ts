import seedrandom from "seedrandom";

/** The only source of chance in generation. Every draw is integer arithmetic, so it is the same everywhere. */
export class Random {
  /** The state of seedrandom's ARC4. Its `int32` is drawn here in integers, since local searches draw millions. */
  private readonly bytes: Uint8Array;
  private i: number;
  private j: number;

  constructor(seed: string) {
    // Without a terminator, seedrandom gives "1" and "11" the same stream.
    const { S, i, j } = seedrandom(`${seed}\0`, { state: true }).state();
    this.bytes = new Uint8Array(S);
    this.i = i;
    this.j = j;
  }

  /** A whole number from 0 to `bound - 1`, for a bound of at most 2^21. */
  below(bound: number): number {
    const { bytes } = this;
    let { i, j } = this;
    let drawn = 0;
    for (let count = 0; count < 4; count++) {
      const first = bytes[(i = (i + 1) & 255)];
      const second = bytes[(j = (j + first) & 255)];
      bytes[i] = second;
      bytes[j] = first;
      drawn = (drawn << 8) | bytes[(first + second) & 255];
    }
    this.i = i;
    this.j = j;
    return Math.floor(((drawn >>> 0) * bound) / 0x1_0000_0000);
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
    let rest = 0;
    for (let index = 0; index < weights.length; index++) rest += weights[index];
    rest = this.below(rest);
    for (let index = 0; index < weights.length; index++) if ((rest -= weights[index]) < 0) return index;
    return -1;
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
