// What a folder's records cannot tell: which seed is in use, and which past days without a record are still to be made.
// A day that is slipped in behind readers breaks their streaks, so a past day is made only if it was promised.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { codeOf } from "../node/files.js";
import { byDate, datesBetween, weekdayOf } from "../site/dates.js";
import { ALMANAC_FILE } from "../site/feed.js";
import { attempt, InputError } from "../util/errors.js";
import { dayPath, type Almanac } from "./almanac.js";
import { earlier, keepFile, type Slot } from "./published.js";
import type { Schedule, ScheduledSeries } from "./schedule.js";

const LEDGER_FILE = "daily-ledger.json";

/** It is public, so it tells nothing of a later day. */
export interface Ledger {
  /**
   * A text sealed under the seed; null while the folder has had none. A guess costs as much to test against it as against
   * a sealed id.
   */
  seal?: string | null;
  /** The day of the last build that began. */
  today: string;
  /** The series that had begun by then, as they were scheduled. */
  series: { name: string; ownStart?: string; weekdays: boolean[] }[];
  /** The paths of the days that were due by then, and may still lack a record. */
  owed: string[];
}

/** Whether a scheduled day that has no record is to be made. */
export type Owing = (series: ScheduledSeries, date: string) => boolean;

/** Every day that the last whole build listed is owed too, in case its record has been deleted. */
export async function readLedger(folder: string): Promise<Ledger | undefined> {
  const [almanac] = earlier(folder, ALMANAC_FILE, (file: Almanac) => (file.series[0].days ? [file] : []));
  const ledger = (await storedLedger(join(folder, LEDGER_FILE))) ?? (almanac && impliedLedger(almanac));
  const listed = almanac?.series.flatMap(({ name, days }) => days.map(([date]) => dayPath(name, date))) ?? [];
  return ledger && { ...ledger, owed: [...ledger.owed, ...listed] };
}

async function storedLedger(file: string): Promise<Ledger | undefined> {
  const text = await readFile(file, "utf8").catch((error) => {
    if (codeOf(error) !== "ENOENT") throw error;
  });
  if (text === undefined) return undefined;
  const ledger = attempt((): Ledger | undefined => {
    const { seal, today, series, owed } = JSON.parse(text);
    const isSound = series.every(({ weekdays }: Ledger["series"][0]) => Array.isArray(weekdays)) && Array.isArray(owed);
    return isSound && (typeof seal === "string" || seal === null) && typeof today === "string"
      ? { seal, today, series, owed }
      : undefined;
  });
  if (ledger) return ledger;
  throw new InputError(`${file} is damaged, or not from puzzlemill. Restore it from a copy, or move it away.`);
}

/** A folder without a ledger was built by a version that made every past day, so each gap in it is a day that failed. */
function impliedLedger({ today, series }: Almanac): Ledger {
  const [first] = series.map(({ days }) => days[0][0]).sort();
  const dates = datesBetween(first, today);
  const owed = series.flatMap(({ name, weekdays }) =>
    dates.filter((date) => weekdays[weekdayOf(date)]).map((date) => dayPath(name, date)),
  );
  return { today, series, owed };
}

/** It is written before the days are made, so that an interrupted build leaves them owed, and again after. */
export async function writeLedger(
  folder: string,
  { secret, series }: Schedule,
  today: string,
  owed: readonly Slot[],
  last: Ledger | undefined,
): Promise<void> {
  const ledger: Ledger = {
    seal: secret?.seal(LEDGER_FILE) ?? last?.seal ?? null,
    today,
    series: series
      .filter(({ start }) => start <= today)
      .map(({ name, ownStart, weekdays }) => ({ name, ownStart, weekdays })),
    owed: owed.map(({ name, date }) => dayPath(name, date)),
  };
  const [file, text] = [join(folder, LEDGER_FILE), `${JSON.stringify(ledger)}\n`];
  if (text !== (await readFile(file, "utf8").catch(() => ""))) await keepFile(file, text);
}

export function owingOf(ledger: Ledger | undefined, published: readonly Slot[], today: string): Owing {
  if (!ledger || published.length === 0) return () => true;
  const owed = new Set(ledger.owed);
  const known = new Map(ledger.series.map((series) => [series.name, series]));
  const newestFirst = published.toSorted(byDate).reverse();
  const firstDays = new Map(newestFirst.map(({ name, date }) => [name, date]));
  return ({ name, start, ownStart }, date) => {
    const before = known.get(name);
    const isMissed = date > ledger.today && (before ? before.weekdays[weekdayOf(date)] : start > ledger.today);
    // Streaks are counted back from the newest day, so days before a series' first cannot shorten one.
    const isArchive = ownStart !== undefined && ownStart !== before?.ownStart && date < (firstDays.get(name) ?? today);
    return date === today || owed.has(dayPath(name, date)) || isMissed || isArchive;
  };
}
