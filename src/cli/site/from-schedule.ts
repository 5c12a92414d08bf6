import { checkTimeout, DEFAULT_TIMEOUT } from "../../analyse/options.js";
import { readSchedule } from "../../daily/schedule.js";
import { updateSite } from "../../daily/update.js";
import { readThemeFile } from "../../node/theme.js";
import { checkDate, todayIn } from "../../site/dates.js";
import { UnmetError } from "../../util/errors.js";
import type { SiteArguments } from "../commands/site.js";
import { poolOf } from "../options.js";
import { counted, note } from "../output.js";
import { interruptSignal, withProgress } from "../progress.js";

export async function siteFromSchedule(path: string, args: SiteArguments): Promise<void> {
  const { out, force, "new-seed": newSeed, "allow-future": allowFuture } = args;
  const asked = args.today === undefined ? undefined : checkDate("--today", args.today);
  const timeout = checkTimeout(args.timeout ?? DEFAULT_TIMEOUT.make);
  const runner = poolOf(args);
  const written = await readSchedule(path, undefined, args);
  const schedule = args.theme === undefined ? written : { ...written, theme: await readThemeFile(args.theme) };

  const signal = interruptSignal();
  const options = { runner, signal, today: asked, timeout, force, newSeed, allowFuture };
  const { today, made, kept, faults, warnings } = await withProgress(runner, args.quiet, ({ update }) =>
    updateSite(schedule, out, { ...options, onProgress: update }),
  ).catch((error) => {
    if (signal.aborted) note("The finished days are kept. Run the same command to go on.");
    throw error;
  });
  for (const warning of warnings) note(`Warning: ${warning}`);
  faults.forEach(note);
  if (faults.length > 0) throw new UnmetError(`The site in ${out} lacks some days. All others are published.`);
  if (args.quiet) return;
  note(`Wrote the site for ${today} to ${out}: made ${counted(made, "puzzle")}, and kept ${kept}.`);
  if (made + kept === 0) {
    const [start] = schedule.series.map(({ start }) => start).sort();
    note(`No puzzle is due yet: the schedule starts on ${start}. To see a later day, use --today and an empty folder.`);
  }
  if (!schedule.url) note('It has no sitemap, and shared links may show no picture: the schedule has no "url".');
  if (today > todayIn(schedule.timeZone)) note("That day has not come yet, so do not publish this folder before it.");
}
