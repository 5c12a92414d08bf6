/** What the commands that make puzzles share. */
import { DEFAULT_TIMEOUT, MAX_TIMEOUT } from "../analyse/options.js";
import { cellCount } from "../board/types.js";
import type { Series } from "../generate/request.js";
import { PLUGINS } from "../genre/plugins.js";
import { HereFirst } from "../node/here-first.js";
import type { Runner } from "../node/runner.js";
import { wholeNumber } from "../util/arguments.js";
import { InputError } from "../util/errors.js";
import { flag, poolOf, solverOption, text, timeoutOption, WORKERS } from "./options.js";
import { note } from "./output.js";

const DEFAULT_WAIT = 600;
const SMALL_BOARD = 256;

export const MAKING = {
  workers: WORKERS,
  solver: solverOption("builtin"),
  timeout: timeoutOption(DEFAULT_TIMEOUT.make),
  redis: text("Queue the work on this Redis server, for puzzlemill worker"),
  wait: text("With --redis: give up after this many seconds in which no worker works", String(DEFAULT_WAIT)),
  trust: flag("With --redis: take the workers' puzzles without proving and rating them again"),
};

type MakingArguments = Partial<Record<Exclude<keyof typeof MAKING, "trust">, string>> & { trust?: boolean };

/** `wanted` is what the command makes, if that is all of one series. */
export async function runnerOf(args: MakingArguments, wanted?: { series: Series; count: number }): Promise<Runner> {
  const pool = poolOf(args);
  if (args.redis !== undefined) {
    const wait = wholeNumber("time to wait", args.wait ?? DEFAULT_WAIT, 1, MAX_TIMEOUT);
    const { QueueRunner } = await import("../collections/queue-runner.js");
    return QueueRunner.connect(args.redis, pool, { wait, notify: note, trust: args.trust });
  }
  if (args.wait !== undefined || args.trust) throw new InputError("--wait and --trust are for a queue: add --redis.");
  const isSerial = wanted && (wanted.count === 1 || pool.slots === 1);
  // Only a thread can stop logic-solver or a plugin.
  const watchesClock = (args.solver ?? "builtin") === "builtin" && PLUGINS.length === 0;
  return isSerial && watchesClock && cellCount(wanted.series.size) <= SMALL_BOARD ? new HereFirst(pool) : pool;
}
