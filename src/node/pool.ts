import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import type { Piscina } from "piscina";
import own from "../../package.json" with { type: "json" };
import { messageOf, type Failure, type Outcome } from "../analyse/outcome.js";
import { PLUGINS, type Plugin } from "../genre/plugins.js";
import { memoryLimit } from "../solver/budget.js";
import { wholeNumber } from "../util/arguments.js";
import { UnmetError } from "../util/errors.js";
import type { BatchResult, Runner, Task } from "./runner.js";

const MAX_WORKERS = 256;
/** How often an item may end its worker before it counts as failed. */
const ATTEMPTS = 3;
/** Milliseconds past its time limit in which an item may still stop by itself, which saves its worker. */
const GRACE = 1000;
const WATCH_INTERVAL = 100;

/** A worker was lost while it worked on the item at `position`. */
interface Loss {
  position: number;
  failure: Failure;
}

/** What a thread is sent: a task without its function, and the other arguments of `runBatch`. */
export interface Batch extends Omit<Task<unknown, unknown>, "work"> {
  items: unknown[];
  slice: number;
  begun: Int32Array;
  /** The `memoryLimit` of the thread that sent it. */
  usualMemory: number;
  /** Those of that thread. Every batch names them, since a pool may be older than a plugin. */
  plugins: readonly Plugin[];
}

export interface PoolOptions {
  /** Set by the command, and never by the library: its threads then tune V8, which affects the whole process. */
  ownsProcess?: boolean;
  /** Megabytes of each thread's heap for new objects. V8 lets it grow to 48. */
  youngHeap?: number;
  /** Its threads let the event loop go first when every core is busy. */
  givesWay?: boolean;
  /** Its threads' messages go to strangers, so they name a plugin without its folder. */
  hidesPaths?: boolean;
  /** Its threads' `Date` is so far ahead, which shows up a plugin that depends on it. */
  daysAhead?: number;
}

/** Runs tasks in piscina's threads, which start as they are needed. It ends a thread that overruns its time limit. */
export class Pool implements Runner {
  readonly batchTime = 50;
  private piscina?: Promise<Piscina>;
  private closed = false;
  /** What last ended a thread that had no batch. */
  private lastError?: unknown;
  private busy = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(
    readonly slots = availableParallelism(),
    private readonly filename = findWorkerFile(),
    private readonly options: PoolOptions = {},
  ) {}

  async run<Item, Result>(task: Task<Item, Result>, items: Item[], signal?: AbortSignal): Promise<BatchResult<Result>> {
    // Batches wait here, not in piscina's queue, so that one never sits behind a worker that is being ended.
    if (this.busy < this.slots) this.busy++;
    else await this.turn(signal);
    try {
      return await this.runSurviving(task, items, signal);
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.busy--;
    }
  }

  /** One try at one item, for a caller that keeps to the slots itself. The signal ends the thread. */
  async runOnce<Item, T>(task: Task<Item, T>, item: Item, signal?: AbortSignal): Promise<Outcome<T>> {
    const result = await this.attempt(task, [item], signal);
    return "outcomes" in result ? result.outcomes[0] : { failure: result.failure };
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    await (await this.piscina)?.destroy();
  }

  private turn(signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.waiting.splice(this.waiting.indexOf(enter), 1);
        reject(signal?.reason);
      };
      const enter = (): void => {
        signal?.removeEventListener("abort", leave);
        resolve();
      };
      signal?.addEventListener("abort", leave, { once: true });
      this.waiting.push(enter);
    });
  }

  private async runSurviving<Item, T>(
    task: Task<Item, T>,
    items: Item[],
    signal?: AbortSignal,
  ): Promise<BatchResult<T>> {
    const start = performance.now();
    const first = await this.attempt(task, items, signal);
    signal?.throwIfAborted();
    if ("outcomes" in first) return first;
    // The results before the culprit went down with the worker.
    const outcomes: Outcome<T>[] = [];
    while (outcomes.length < first.position) {
      outcomes.push(...(await this.runSurviving(task, items.slice(outcomes.length, first.position), signal)).outcomes);
    }
    let last: BatchResult<T> | Loss = first;
    for (let tries = 1; tries < ATTEMPTS && "failure" in last && last.failure.kind === "crash"; tries++) {
      last = await this.attempt(task, [items[first.position]], signal);
    }
    if ("failure" in last && last.failure.kind === "crash") {
      last.failure.message = `Its worker died ${ATTEMPTS} times (${last.failure.message}).`;
    }
    outcomes.push("outcomes" in last ? last.outcomes[0] : { failure: last.failure });
    return { outcomes, time: performance.now() - start };
  }

  private async attempt<Item, T>(
    { home, name, settings }: Task<Item, T>,
    items: Item[],
    signal?: AbortSignal,
  ): Promise<BatchResult<T> | Loss> {
    if (this.closed) throw new Error("The pool is closed.");
    const piscina = await (this.piscina ??= this.start());
    const { timeout } = settings;
    const begun = new Int32Array(new SharedArrayBuffer(4));
    const overrun = new AbortController();
    let watched = 0;
    let ticks = 0;
    let isStranded = false;
    // Counting ticks, not the clock, keeps a suspended process from blaming the item that was under way.
    const watchdog = setInterval(() => {
      const now = Atomics.load(begun, 0);
      ticks = now === watched ? ticks + 1 : 0;
      watched = now;
      // piscina keeps a batch waiting for ever if its thread fails to start.
      isStranded = piscina.threads.length === 0;
      if (isStranded) overrun.abort();
      if (watched > 0 && (signal?.aborted || ticks * WATCH_INTERVAL > timeout * 1000 + GRACE)) overrun.abort();
    }, WATCH_INTERVAL);
    try {
      if (this.closed) throw new Error("The pool is closed.");
      const batch: Batch = {
        home,
        name,
        settings,
        items,
        slice: 3 * this.batchTime,
        begun,
        usualMemory: memoryLimit.usual,
        plugins: PLUGINS,
      };
      // Naming the file here, not to the pool, makes a failure to load it fail the batch instead of stalling it.
      return await piscina.run(batch, { filename: this.filename, signal: overrun.signal });
    } catch (error) {
      if (this.closed) throw error;
      if (overrun.signal.aborted && !isStranded) {
        return {
          position: watched - 1,
          failure: { kind: "timeout", message: `not finished within ${timeout} s` },
        };
      }
      const message = messageOf(isStranded ? this.lastError : error);
      return { position: Math.max(Atomics.load(begun, 0) - 1, 0), failure: { kind: "crash", message } };
    } finally {
      clearInterval(watchdog);
    }
  }

  private async start(): Promise<Piscina> {
    if (this.filename === undefined) throw new UnmetError("puzzlemill cannot find dist/worker.js: install it again.");
    // piscina has a file of its own for threads to start from, so it must not be taken into a bundle either.
    const { Piscina } = createRequire(this.filename)("piscina") as typeof import("piscina");
    const piscina = new Piscina({
      minThreads: 0,
      maxThreads: this.slots,
      idleTimeout: Infinity,
      recordTiming: false,
      workerData: this.options,
      resourceLimits: { maxYoungGenerationSizeMb: this.options.youngHeap },
      // Flags of the main script, such as --input-type or --eval, would stop a thread from starting.
      execArgv: [],
    });
    // An idle worker that dies costs nothing: the next batch starts another.
    piscina.on("error", (error) => (this.lastError = error));
    return piscina;
  }
}

/**
 * The entry of the pool's threads. A bundler leaves that file out, and takes this code elsewhere: then it is found only
 * if the same version is installed within reach of the bundle.
 */
export function findWorkerFile(): string | undefined {
  try {
    // A CommonJS bundle has no `import.meta`.
    const require = createRequire(import.meta.url ?? __filename);
    const manifest = require.resolve(`${own.name}/package.json`);
    const file = join(dirname(manifest), "dist", "worker.js");
    return require(manifest).version === own.version && existsSync(file) ? file : undefined;
  } catch {
    return undefined;
  }
}

/**
 * V8's optimiser takes a third of a short run, and less inlining and peeling halve that at no cost to the code that it
 * makes. An inlined `map` also gives another kind of array than the plain one, and all code that meets both is compiled
 * again. Call it when the work begins: V8 then refuses all bytecode that was cached under other flags, Node's and ours.
 */
export function tuneV8(): void {
  const flags = "--max-inlined-bytecode-size-cumulative=200 --no-turbo-inline-array-builtins --no-turbo-loop-peeling";
  process.getBuiltinModule("node:v8").setFlagsFromString(flags);
}

/** The number of threads that a user asked for, or else one for each core. */
export function workerCount(workers: unknown): number {
  return workers === undefined ? availableParallelism() : wholeNumber("number of workers", workers, 1, MAX_WORKERS);
}
