/**
 * The memory that one puzzle may take. It is reckoned from counts, since typed arrays lie outside any limit on the heap
 * and a browser cannot measure them. Like a time limit, it can only end work, and never changes a result.
 */
import { MemoryError, TimeoutError } from "../util/errors.js";

/** A time limit. It can only end work with a `TimeoutError`, so no result ever depends on the clock. */
export class Deadline {
  /** Shared memory. Another thread sets it to 1 to end the work in this one, as if its time had run out. */
  static stop?: Int32Array;

  /** Set while work shares its thread: time is also up after so many seconds without a `pause`, which lets others in. */
  static sharing?: { seconds: number; pause(): Promise<void> };

  private readonly end: number;
  private at: number;

  constructor(private readonly seconds = Infinity) {
    this.end = Date.now() + 1000 * seconds;
    this.at = this.endOfTurn();
  }

  async pause(): Promise<void> {
    await Deadline.sharing?.pause();
    this.at = this.endOfTurn();
  }

  private endOfTurn(): number {
    return Math.min(this.end, Date.now() + 1000 * (Deadline.sharing?.seconds ?? Infinity));
  }

  check(): void {
    if (this.at === Infinity) return;
    if (Date.now() > this.at || Deadline.stop?.[0]) throw new TimeoutError(`not finished within ${this.seconds} s`);
  }
}

export const MEGABYTE = 2 ** 20;

/** In megabytes, for work that names no limit of its own. The command sets it, in each of its threads. */
export const memoryLimit = { usual: 512 };

/** Bytes, with what a solver builds on each. They are fitted to the peaks of test/support/large-boards.ts. */
export const enum Cost {
  Variable = 220,
  /** An integer of `Model.data`. */
  Word = 13,
  /** A node of a connected area. */
  Node = 250,
  /** A literal of a propagator's reason. */
  Premise = 12,
}

export function outOfMemory(megabytes: number): MemoryError {
  return new MemoryError(
    `It needs more than the ${megabytes} MB of memory that one puzzle may take. ` +
      "Raise the limit with --max-memory, or maxMemory in the library.",
  );
}
