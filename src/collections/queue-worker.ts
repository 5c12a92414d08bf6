import type { Job } from "bullmq";
import { once } from "node:events";
import { DEFAULT_TIMEOUT, solverOptions } from "../analyse/options.js";
import { messageOf } from "../analyse/outcome.js";
import { parseId } from "../generate/recipe.js";
import { plural } from "../genre/faults.js";
import { modulesBehind } from "../genre/plugins.js";
import { RedisServer } from "../node/queue/connection.js";
import { QUEUE } from "../node/queue/fitness.js";
import type { Runner } from "../node/runner.js";
import { loadOptional } from "../optional.js";
import { wholeNumber } from "../util/arguments.js";
import { InputError, UnmetError } from "../util/errors.js";
import { PROTOCOL, type Reply, type Work } from "./queue-runner.js";
import { collectionTasks, type MakeSettings } from "./tasks.js";

const { Worker } = await loadOptional("bullmq");

/** A killed worker's jobs go to the others within about twice this many milliseconds. */
const LOCK_DURATION = 5000;
/** Tells waiting runs that a slow job is still being worked on. */
const HEARTBEAT = 500;

/** Works on the queue's jobs until the signal comes, and returns how many puzzles that made. */
export async function serve(
  address: string,
  pool: Runner,
  signal: AbortSignal,
  notify: (message: string) => void,
): Promise<number> {
  const server = new RedisServer(address);
  const connection = await server.connect();
  let lastNotice = "";
  const notifyOnce = (message: string): void => {
    if (message !== lastNotice) notify((lastNotice = message));
  };
  connection.on("reconnecting", () => notifyOnce(`Lost ${server.name}; trying again.`));
  connection.on("ready", () => notifyOnce(`${server.name} is back.`));

  let made = 0;
  const work = async (job: Job<Work>): Promise<Reply> => {
    let settings: MakeSettings;
    try {
      settings = settingsOf(job.data);
    } catch (error) {
      notifyOnce(`Refused a job: ${messageOf(error)}`);
      return { refused: messageOf(error) };
    }
    const heartbeat = setInterval(() => job.updateProgress(0).catch(() => {}), HEARTBEAT);
    const { outcomes, time } = await pool
      .run(collectionTasks.make(settings), job.data.indices)
      .finally(() => clearInterval(heartbeat));
    made += outcomes.filter((outcome) => !outcome.failure && outcome.value).length;
    return {
      outcomes: outcomes.map((outcome) => (outcome.failure ? outcome : { value: outcome.value?.text ?? null })),
      time,
    };
  };

  const worker = new Worker<Work, Reply>(QUEUE, work, {
    connection,
    autorun: false,
    // One job more than threads, so that none idles while the next is fetched.
    concurrency: pool.slots + 1,
    lockDuration: LOCK_DURATION,
    lockRenewTime: LOCK_DURATION / 4,
    stalledInterval: LOCK_DURATION / 2,
    maxStalledCount: 3,
    runRetryDelay: 1000,
    drainDelay: 2,
  });
  worker.on("error", (error) => {
    // Only the server's own refusals are news: outages are reported above, and a lost job is queued again.
    if (/^(OOM|NOPERM|NOAUTH|WRONGPASS|READONLY|MISCONF)/.test(error.message))
      notifyOnce(`${server.name}: ${server.describe(error)}.`);
  });
  await server.started(worker);
  const failure = new Promise<never>((_, reject) => {
    server.onUnfit = reject;
    worker.run().catch((error) => reject(new UnmetError(`${server.name} failed: ${server.describe(error)}.`)));
  });
  notify(`Working for ${server.name} in ${plural(pool.slots, "thread")}. Ctrl-C stops.`);
  try {
    await Promise.race([failure, signal.aborted || once(signal, "abort")]);
    if (connection.status === "ready") await worker.close();
  } finally {
    server.disconnect();
  }
  return made;
}

function settingsOf(work: Work): MakeSettings {
  if (work.protocol !== PROTOCOL)
    throw new InputError(`The job has protocol ${work.protocol}, and this worker ${PROTOCOL}.`);
  const series = parseId(`${work.series}.0`);
  if (work.module !== modulesBehind(series)) {
    throw new InputError(
      `This worker has another version of ${series.genre} than the run. Start both with the same files for --plugin.`,
    );
  }
  if (!Array.isArray(work.indices) || work.indices.length === 0) throw new InputError("The job has no indices.");
  for (const index of work.indices) wholeNumber("index", index, 0, Number.MAX_SAFE_INTEGER);
  return { series, format: "jsonl", ...solverOptions(work, DEFAULT_TIMEOUT.make) };
}
