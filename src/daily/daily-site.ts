import { accessSync, constants, existsSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { messageOf } from "../analyse/outcome.js";
import { plural } from "../genre/faults.js";
import { isStream, writeError } from "../node/files.js";
import { Pool } from "../node/pool.js";
import { todayIn, weekdayOf } from "../site/dates.js";
import { InputError } from "../util/errors.js";
import type { Schedule } from "./schedule.js";
import { updateSite, type Update } from "./update.js";

/** Milliseconds between looks at the clock. One timer until midnight would be late after a sleep or a change of time. */
const TICK = 1000;
/** Milliseconds before a day that failed is tried again. */
const RETRY = 600_000;

export interface DailyOptions {
  schedule: Schedule;
  /** The folder that keeps the published days. By default it is beside the schedule. */
  out?: string;
  force?: boolean;
  newSeed?: boolean;
  /** The clock, in milliseconds. */
  now?(): number;
}

function folderBeside(schedule: string): string {
  const advice = "Name a folder for the published days with --out.";
  if (isStream(schedule))
    throw new InputError(`This schedule is not a file, so nothing can be kept beside it. ${advice}`);
  const folder = join(dirname(schedule), `${parse(schedule).name}-site`);
  try {
    accessSync(existsSync(folder) ? join(folder, "./") : dirname(folder), constants.W_OK);
  } catch (error) {
    throw new InputError(`${messageOf(writeError(error, folder))} ${advice}`);
  }
  return folder;
}

/** A schedule's folder, kept up to date. Its threads are its own, so no flood of requests can hold back a day. */
export class DailySite {
  readonly folder: string;
  private readonly now: () => number;
  private readonly stop = new AbortController();
  private timer?: NodeJS.Timeout;
  private building?: Promise<void>;
  private builtFor = "";
  private last?: Update;
  private retryAt = Infinity;

  constructor(
    private readonly options: DailyOptions,
    private readonly workers: number,
    private readonly log: (message: string) => void,
  ) {
    this.folder = options.out ?? folderBeside(options.schedule.inputs[0]);
    this.now = options.now ?? Date.now;
  }

  /** A clock that is set back takes no day away again. */
  get today(): string {
    const today = todayIn(this.options.schedule.timeZone, this.now());
    return today > this.builtFor ? today : this.builtFor;
  }

  /** Whether a day that has no files may yet get them. */
  isExpected(name: string, date: string): boolean {
    const { last } = this;
    if (last && date <= last.today) return last.missing.some((day) => day.name === name && day.date === date);
    const series = this.options.schedule.series.find((each) => each.name === name);
    return series !== undefined && date >= series.start && series.weekdays[weekdayOf(date)];
  }

  /** The first build, whose errors are the caller's. */
  async start(): Promise<void> {
    if (this.options.out === undefined) this.log(`The published days are kept in ${this.folder}.`);
    const first = this.build();
    this.track(first.catch(() => {}));
    await first;
    this.timer = setInterval(() => this.update(), TICK).unref();
  }

  /** Begins a build if one is due. Gives the one that is under way, if any. */
  update(): Promise<void> | undefined {
    const isDue = this.today > this.builtFor || this.now() >= this.retryAt;
    if (isDue && this.timer && !this.building && !this.stop.signal.aborted) {
      const report = (error: unknown): void => {
        if (!this.stop.signal.aborted) this.log(`The daily site could not be brought up to date. ${messageOf(error)}`);
      };
      this.track(this.build().catch(report));
    }
    return this.building;
  }

  /** Every finished day is kept. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    this.stop.abort();
    await this.building;
  }

  private track(build: Promise<void>): void {
    this.building = build.finally(() => (this.building = undefined));
  }

  private async build(): Promise<void> {
    const { today, options } = this;
    const runner = new Pool(this.workers, undefined, { ownsProcess: true });
    let isWhole = false;
    try {
      this.last = await updateSite(options.schedule, this.folder, {
        runner,
        today,
        force: options.force,
        newSeed: options.newSeed,
        // `today` is from the clock.
        allowFuture: true,
        signal: this.stop.signal,
        onWait: () => this.log(`Waiting for another process, which is building ${this.folder}.`),
        onProgress: (made, due) => made === 0 && due > 0 && this.log(`Making ${plural(due, "puzzle")} up to ${today}.`),
      });
      const { faults, warnings } = this.last;
      [...faults, ...warnings].forEach((message) => this.log(message));
      isWhole = faults.length === 0;
    } finally {
      this.builtFor = today;
      this.retryAt = isWhole ? Infinity : this.now() + RETRY;
      await runner.close();
    }
  }
}
