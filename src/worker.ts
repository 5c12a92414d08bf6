// The entry of every pool's threads.
import { getPriority, setPriority } from "node:os";
import { basename } from "node:path";
import { workerData } from "node:worker_threads";
import { outcomeOf } from "./analyse/outcome.js";
import { tuneV8, type Batch, type PoolOptions } from "./node/pool.js";
import { runBatch, type BatchResult, type Task } from "./node/runner.js";
import { memoryLimit } from "./solver/budget.js";
import { attempt } from "./util/errors.js";

/** Every `defineTasks`, by its home. Each is loaded on first use. */
const HOMES: Record<string, () => Promise<Record<string, (settings: never) => Task<unknown, unknown>>>> = {
  collections: async () => (await import("./collections/tasks.js")).collectionTasks,
  dataset: async () => (await import("./dataset/tasks.js")).datasetTasks,
  book: async () => (await import("./book/tasks.js")).bookTasks,
  daily: async () => (await import("./daily/tasks.js")).dailyTasks,
  server: async () => (await import("./server/tasks.js")).serverTasks,
  commands: async () => (await import("./cli/tasks.js")).commandTasks,
  export: async () => (await import("./cli/export/tasks.js")).exportTasks,
  authoring: async () => (await import("./cli/authoring/tasks.js")).authoringTasks,
};

export default async function work(batch: Batch): Promise<BatchResult<unknown>> {
  const { home, name, settings, items, slice, begun, usualMemory, plugins } = batch;
  memoryLimit.usual = usualMemory;
  if (plugins.length > 0) {
    const { loadSame } = await import("./node/plugins/load.js");
    const loading = await outcomeOf(() =>
      loadSame(hidesPaths ? plugins.map((each) => ({ ...each, name: basename(each.name) })) : plugins),
    );
    if (loading.failure) return { outcomes: [loading], time: 0 };
  }
  return runBatch((await HOMES[home]())[name](settings as never), items, slice, begun);
}

const { ownsProcess, givesWay, hidesPaths, daysAhead }: PoolOptions = workerData ?? {};

if (daysAhead) {
  const { now } = Date;
  const later = (Date.now = () => now() + Math.round(daysAhead * 86_400_000));
  globalThis.Date = new Proxy(Date, {
    construct: (Real, args, target) => Reflect.construct(Real, args.length > 0 ? args : [later()], target),
    apply: (Real) => String(new Real(later())),
  });
}

// Only on Linux is a priority the thread's, not the process's.
if (givesWay && process.platform === "linux") attempt(() => setPriority(getPriority() + 5));

if (ownsProcess) tuneV8();
