import { setTimeout as sleep } from "node:timers/promises";
import { FAILURE_KINDS, type Outcome } from "../analyse/outcome.js";
import type { SolverName } from "../analyse/types.js";
import { seriesId } from "../generate/recipe.js";
import { modulesBehind } from "../genre/plugins.js";
import { mapInOrder } from "../node/ordered.js";
import { RedisServer } from "../node/queue/connection.js";
import { Exchange, type ExchangeOptions } from "../node/queue/exchange.js";
import type { BatchResult, Runner, Task } from "../node/runner.js";
import { isObject, oneLine, shortened } from "../util/text.js";
import { collectionTasks, fits, pack, readRecord, type MakeSettings, type Packed } from "./tasks.js";

/** Raised when `Work` or `Reply` changes its meaning. */
export const PROTOCOL = 1;

/** What runs and workers send each other through the queue. Neither side trusts the other's data. */
export interface Work {
  protocol: number;
  /** The ids without their index. It spells the generator revision too. */
  series: string;
  /** For a genre from outside: the hash of its module. A worker must have loaded the same by itself. */
  module?: string;
  indices: number[];
  solver: SolverName;
  timeout: number;
}

/** Each outcome is a record as one line of JSON, or null for a barren index. They may stop short of the last index. */
export type Reply = { outcomes: Outcome<string | null>[]; time: number } | { refused: string };

/** How often a job may fail, or come back unsound, before its first puzzle counts as failed. */
const ATTEMPTS = 5;
/** Milliseconds before a job is queued again, in which a better worker can come free. */
const RETRY_DELAY = 200;

/** Has puzzles made by the workers of a Redis queue. The `local` runner proves them, and does all other tasks. */
export class QueueRunner implements Runner {
  readonly batchTime = 100;

  private constructor(
    private readonly exchange: Exchange,
    private readonly local: Runner,
    private readonly trust?: boolean,
  ) {}

  static async connect(
    address: string,
    local: Runner,
    options: ExchangeOptions & { trust?: boolean },
  ): Promise<QueueRunner> {
    const server = new RedisServer(address);
    return new QueueRunner(await new Exchange(server, await server.connect(), options).started(), local, options.trust);
  }

  /** Always more than the workers are seen to hold, so that it grows when they join. */
  get slots(): number {
    return 2 * this.exchange.active + 4;
  }

  get broken(): boolean {
    return this.exchange.failure !== undefined;
  }

  run<Item, Result>(task: Task<Item, Result>, items: Item[]): Promise<BatchResult<Result>> {
    if (task.name !== "make") return this.local.run(task, items);
    return this.make(task.settings as MakeSettings, items as number[]) as Promise<BatchResult<Result>>;
  }

  async close(): Promise<void> {
    await Promise.all([this.exchange.close(), this.local.close()]);
  }

  private async make(settings: MakeSettings, indices: number[]): Promise<BatchResult<Packed | null>> {
    const { solver = "builtin", timeout } = settings;
    const series = seriesId(settings.series);
    const module = modulesBehind(settings.series);
    for (let failures = 0; ; await sleep(RETRY_DELAY)) {
      const reply = await this.exchange.send({
        protocol: PROTOCOL,
        series,
        module,
        indices,
        solver,
        timeout,
      } satisfies Work);
      if (isObject(reply) && typeof reply.refused === "string") {
        this.exchange.sawRefusal(printable(reply.refused));
        continue;
      }
      const result = checkReply(reply, indices, settings);
      if (result && (this.trust || (await this.areProved(result, settings)))) {
        this.exchange.sawWork();
        return result;
      }
      const fault = reply === undefined ? "failed on its worker" : "came back with an invalid result";
      this.exchange.tell(`A job ${fault}; it is queued again.`);
      if (++failures === ATTEMPTS) {
        return {
          outcomes: [{ failure: { kind: "crash", message: `Tried ${ATTEMPTS} times; the last job ${fault}.` } }],
          time: 0,
        };
      }
      // Only a job of one puzzle can put the blame on that puzzle.
      indices = indices.slice(0, 1);
    }
  }

  private async areProved({ outcomes }: BatchResult<Packed | null>, settings: MakeSettings): Promise<boolean> {
    const texts = outcomes.flatMap((outcome) => (outcome.failure ? [] : (outcome.value?.text ?? [])));
    for await (const [, outcome] of mapInOrder(this.local, collectionTasks.identify(settings), texts)) {
      if (outcome.failure || outcome.value === "damaged") return false;
    }
    return true;
  }
}

/** Null unless every record is the one asked for, fits the schema and has a solution that keeps the rules. */
function checkReply(reply: unknown, indices: number[], settings: MakeSettings): BatchResult<Packed | null> | null {
  if (!isObject(reply) || !Array.isArray(reply.outcomes) || typeof reply.time !== "number") return null;
  if (reply.outcomes.length === 0 || reply.outcomes.length > indices.length) return null;
  const series = seriesId(settings.series);
  const outcomes: Outcome<Packed | null>[] = [];
  for (const outcome of reply.outcomes) {
    const { value, failure } = isObject(outcome) ? outcome : ({} as Record<string, unknown>);
    const kind = FAILURE_KINDS.find((each) => isObject(failure) && failure.kind === each);
    const record = typeof value === "string" ? readRecord(value) : null;
    if (kind)
      outcomes.push({ failure: { kind, message: printable(String((failure as { message: unknown }).message)) } });
    else if (value === null) outcomes.push({ value });
    else if (record?.id === `${series}.${indices[outcomes.length]}` && fits(record, settings.series)) {
      outcomes.push({ value: pack(record, settings) });
    } else return null;
  }
  return { outcomes, time: reply.time };
}

function printable(text: string): string {
  return oneLine(shortened(text, 500));
}
