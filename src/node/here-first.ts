import { Deadline } from "../solver/budget.js";
import { tuneV8 } from "./pool.js";
import { Inline, type BatchResult, type Runner, type Task } from "./runner.js";

/** In seconds. */
const PATIENCE = 2;
/** An item that moves starts afresh, with all its time. A shorter limit than this would be overrun by too large a part. */
const SHORTEST_LIMIT = 10 * PATIENCE;

/**
 * Works in this thread, since another takes longer to start than a hundred small puzzles to make. But this thread hears
 * no signal while it works, so once an item goes too long without a `Deadline.pause`, it and all later ones go to `other`.
 * It is for a command that owns its process, and for tasks that keep their own time limit.
 */
export class HereFirst implements Runner {
  private here: Runner | null = new Inline();

  constructor(private readonly other: Runner) {
    tuneV8();
  }

  get slots(): number {
    return (this.here ?? this.other).slots;
  }

  get batchTime(): number {
    return (this.here ?? this.other).batchTime;
  }

  async run<Item, Result>(task: Task<Item, Result>, items: Item[], signal?: AbortSignal): Promise<BatchResult<Result>> {
    const { timeout } = task.settings;
    if (this.here && timeout >= SHORTEST_LIMIT) {
      Deadline.sharing = { seconds: PATIENCE, pause: () => new Promise(setImmediate) };
      const { outcomes, time } = await this.here.run(task, items).finally(() => (Deadline.sharing = undefined));
      const slow = outcomes.findIndex(({ failure }) => failure?.kind === "timeout");
      // An item that has had all its time gets no more.
      if (slow < 0 || time >= 1000 * timeout) return { outcomes, time };
      this.here = null;
      if (slow > 0) return { outcomes: outcomes.slice(0, slow), time };
    }
    return this.other.run(task, items, signal);
  }

  close(): Promise<void> {
    return this.other.close();
  }
}
