import { join } from "node:path";
import { setImmediate as pause } from "node:timers/promises";
import { DEFAULT_TIMEOUT } from "../analyse/options.js";
import { missingWarning } from "../language/table.js";
import { writing } from "../node/files.js";
import { withLock } from "../node/lock.js";
import { checkFolder, OutputFolder } from "../node/output-folder.js";
import type { Runner } from "../node/runner.js";
import { todayIn } from "../site/dates.js";
import { ALMANAC_FILE, type Feed } from "../site/feed.js";
import { assetFiles } from "../site/files.js";
import { checkGenresKnown, SITE_FOLDER } from "../site/site-folder.js";
import { assetsToWrite, keptTheme } from "../site/theme-files.js";
import { dayPath } from "./almanac.js";
import { checkNotAhead, checkPublished, checkSecretsStayOut, checkSeed, sealsInUse, sweep } from "./guard.js";
import { owingOf, readLedger, writeLedger } from "./ledger.js";
import { dueDays, makeDays, type Made } from "./new-days.js";
import { pickDays } from "./picked-days.js";
import { earlier, publishDay, publishedSlots, readDays, type Slot } from "./published.js";
import type { Schedule } from "./schedule.js";
import { appendSealedId, checkSealedFile, readSealedIds, writeSealedIds, type SealedId } from "./sealed-ids.js";
import { overviewFiles, writeSite } from "./site-files.js";

interface UpdateOptions {
  /** It stays open. */
  runner: Runner;
  signal?: AbortSignal;
  /** YYYY-MM-DD; by default the date in the schedule's time zone. */
  today?: string;
  /** Seconds for one puzzle. */
  timeout?: number;
  /** Replace files that are edited or not ours. A record is never replaced. */
  force?: boolean;
  /** Go on with another seed than the folder's. */
  newSeed?: boolean;
  /** Take a `today` that has not come, though the folder holds published days. */
  allowFuture?: boolean;
  /** With this, a build waits for another of the same folder, and says so. Otherwise it fails. */
  onWait?(): void;
  onProgress?(made: number, due: number): void;
}

export interface Update {
  today: string;
  /** Puzzles that were made now, and that were there before. */
  made: number;
  kept: number;
  /** Days that could not be made, with advice. The site is whole without them, and the next build tries again. */
  faults: string[];
  /** Those days, and the ones that wait behind them. */
  missing: Slot[];
  warnings: string[];
}

/**
 * Brings the site in a folder up to a date. A file is replaced whole, so the folder can be served meanwhile, and every
 * finished day outlives an abort. No message holds a seed or a real id.
 */
export async function updateSite(schedule: Schedule, path: string, options: UpdateOptions): Promise<Update> {
  const { runner, signal, today = todayIn(schedule.timeZone), timeout = DEFAULT_TIMEOUT.make, force } = options;
  const work = { runner, timeout, signal };
  // The lock would make the folder.
  if (!checkFolder(path)) checkSeed(path, schedule.secret);
  writing(path, () => checkSecretsStayOut(path, schedule));
  const update = async (): Promise<Update> => {
    // Its list is read under the lock, since the last holder may have just added to it.
    const folder = new OutputFolder(path, { inputs: schedule.inputs, force, ...SITE_FOLDER });
    const slots = await publishedSlots(path);
    const ledger = await readLedger(path);
    // A page holds its solution too.
    checkPublished(path, schedule, [...slots, ...(await publishedSlots(path, ".html"))], today);
    if (!options.allowFuture) checkNotAhead(path, schedule, ledger, slots, today);
    const due = dueDays(schedule, slots, today, owingOf(ledger, slots, today));
    const pages = [...slots, ...due].map(({ name, date }) => `${dayPath(name, date)}.html`);
    if (!force) await checkSealedFile(path);
    if (!force) checkGenresKnown(path);
    const theme = schedule.theme ?? (await keptTheme(path));
    const looks = assetsToWrite(
      folder,
      await assetFiles({ ...schedule, theme }, "daily.js", "daily.css"),
      theme,
      force,
    );
    for (const [name, content] of looks.assets) folder.check(name, content);
    for (const name of [...overviewFiles(schedule, slots), ...pages]) {
      folder.check(name);
      await pause();
    }
    const days = await readDays(path, slots, work);
    const sealed = await sealedIdsUpTo(path, today);
    const seals = days.length > 0 ? sealsInUse(ledger, days, sealed) : undefined;
    const warnings = checkSeed(path, schedule.secret, seals, options.newSeed);
    const picked = await pickDays(schedule, due, days, today, work);
    warnings.push(...[missingWarning(schedule.words) ?? []].flat(), ...looks.warnings, ...picked.warnings);

    await sweep(path);
    await writeLedger(path, schedule, today, due, ledger);
    await writeSealedIds(path, sealed);
    const faults: string[] = [];
    options.onProgress?.(0, due.length);
    const publish = async (made: Made): Promise<void> => {
      if (!made.day) return void faults.push(made.fault);
      // The sealed id goes first, so that no day is ever published without it.
      if (made.seal !== undefined) {
        sealed.push([made.day.record.id, made.seal]);
        await appendSealedId(path, sealed[sealed.length - 1]);
      }
      await publishDay(path, made.day);
      days.push(made.day);
      options.onProgress?.(days.length - slots.length, due.length);
    };
    for (const made of picked.made) await publish(made);
    for await (const made of makeDays(schedule, due, days, work)) await publish(made);
    await writeSealedIds(path, sealed);
    const isSettled = new Set([...days, ...picked.lapsed].map(({ name, date }) => dayPath(name, date)));
    const missing = due
      .filter(({ name, date }) => !isSettled.has(dayPath(name, date)))
      .map(({ name, date }) => ({ name, date }));
    for (const [name, content] of looks.assets) await pause(folder.put(name, content));
    warnings.push(...(await writeSite(folder, { ...schedule, theme }, days, today, work)));
    folder.publish();
    await writeLedger(path, schedule, today, missing, ledger);
    return { today, made: days.length - slots.length, kept: slots.length, faults, missing, warnings };
  };
  return withLock(join(path, ALMANAC_FILE), update, options.onWait && { signal, onWait: options.onWait });
}

/** A public id is a hash of its puzzle, so those of days that were taken back go too. */
async function sealedIdsUpTo(folder: string, today: string): Promise<SealedId[]> {
  const entries = earlier(folder, "feed.json", ({ puzzles }: Feed) => [...puzzles]);
  const later = new Set(entries.filter(({ date }) => date && date > today).map(({ id }) => id));
  for (const { id, date } of entries) if (date && date <= today) later.delete(id);
  return (await readSealedIds(folder)).filter(([id]) => !later.has(id));
}
