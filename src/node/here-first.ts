import { tuneV8 } from "./pool.js";
import { Inline, type BatchResult, type Runner, type Task } from "./runner.js";

/**
 * Works in this thread, since another takes longer to start than a hundred small puzzles to make. But this thread hears
 * no signal while it works, so once an item is not done within `patience` seconds, it and all later ones go to `other`.
 * It is for a command that owns its process, and for tasks that keep their own time limit.
 */
export class HereFirst implements Runner {
  private here: Runner | null = new Inline();

  constructor(
    private readonly other: Runner,
    private readonly patience = 2,
  ) {
    tuneV8();
  }

  get slots(): number {
    return (this.here ?? this.other).slots;
  }

  get batchTime(): number {
    return (this.here ?? this.other).batchTime;
  }

  async run<Item, Result>(task: Task<Item, Result>, items: Item[], signal?: AbortSignal): Promise<BatchResult<Result>> {
    if (this.here && task.settings.timeout > this.patience) {
      const hurried = { ...task, settings: { ...task.settings, timeout: this.patience } };
      const { outcomes, time } = await this.here.run(hurried, items);
      const slow = outcomes.findIndex(({ failure }) => failure?.kind === "timeout");
      if (slow < 0) return { outcomes, time };
      this.here = null;
      if (slow > 0) return { outcomes: outcomes.slice(0, slow), time };
    }
    return this.other.run(task, items, signal);
  }

  close(): Promise<void> {
    return this.other.close();
  }
}
