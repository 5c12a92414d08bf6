import { existsSync } from "node:fs";
import { join } from "node:path";
import { LONGEST_TITLE } from "../../collections/schema.js";
import { SEALED_FILE } from "../../daily/sealed-ids.js";
import { ID } from "../../formats/id.js";
import { liesIn } from "../../node/files.js";
import { readThemeFile } from "../../node/theme.js";
import { addressesOf, publishedIn, type Address } from "../../site/addresses.js";
import { checkDate, daysBetween, localDate } from "../../site/dates.js";
import { PUZZLE_FOLDER, type Feed } from "../../site/feed.js";
import { assetFiles, siteFiles } from "../../site/files.js";
import type { SitePuzzle } from "../../site/pages.js";
import { checkGenresKnown, feedIn, SITE_FOLDER } from "../../site/site-folder.js";
import { assetsToWrite, keptTheme } from "../../site/theme-files.js";
import { InputError } from "../../util/errors.js";
import type { SiteArguments } from "../commands/site.js";
import { exportEach, folderOf, requireAll } from "../export/run.js";
import { exportTasks } from "../export/tasks.js";
import { languageOf } from "../language.js";
import { timeoutOf } from "../options.js";
import { counted, note } from "../output.js";

/** The index page lists every puzzle, in about 100 bytes each. */
const MOST_PUZZLES = 100_000;

type Arguments = SiteArguments & { input: string[] };

export async function siteFromInputs(args: Arguments): Promise<void> {
  const { out, force } = args;
  const { words, file } = await languageOf(args);
  const title = args.title?.trim() || words.say("site.title");
  if (title.length > LONGEST_TITLE)
    throw new InputError(`The title has ${title.length} characters; the limit is ${LONGEST_TITLE}.`);
  const dailyFrom = args.daily === undefined ? undefined : checkDate("--daily", args.daily);
  const now = localDate();
  const today = args.today === undefined ? now : checkDate("--today", args.today);
  const hideIds = args["hide-ids"] !== false;
  const folder = folderOf(out, { inputs: args.input.concat(file ?? []), force, ...SITE_FOLDER });
  const theme = await (args.theme === undefined ? keptTheme(out) : readThemeFile(args.theme));
  const feed = feedIn(out);
  // An earlier build from inputs may have been forced into a schedule's folder already.
  if (!force && existsSync(join(out, SEALED_FILE)) && (!feed || feed.timeZone !== undefined)) {
    throw new InputError(
      `${out} holds the site of a --schedule. Nothing was written. ` +
        "Choose another folder, or replace its front page and feed.json with --force.",
    );
  }
  if (feed && !args["allow-future"]) checkNothingEarly(out, feed, { dailyFrom, today, now });

  if (!force) checkGenresKnown(out);
  const puzzles = await provenPuzzles(args);
  const published = publishedIn(folder);
  const all = addressesOf(puzzles, published, hideIds);
  const days = dailyFrom === undefined ? Infinity : Math.max(0, daysBetween(dailyFrom, today) + 1);
  const [due, later] = [all.slice(0, days), all.slice(days)];
  const dailyUntil = days > 0 && days <= all.length ? today : undefined;
  const exposed = hideIds ? published.filter(({ name }) => ID.test(name)).length : 0;
  const site = { title, words, theme };
  const options = { dailyFrom, dailyUntil, keepsRealIds: exposed > 0 || undefined } as const;
  const { assets, warnings } = assetsToWrite(
    folder,
    await assetFiles(site, "catalogue.js", "neighbours.js"),
    theme,
    force,
  );
  for (const [path, content] of assets) folder.add(path, content);
  for (const [path, content] of siteFiles(due, site, options)) folder.add(path, content);
  if (hideIds || later.length > 0) checkInputsStayOut(args, feed !== undefined);
  folder.publish();

  for (const warning of warnings) note(`Warning: ${warning}`);
  if (exposed > 0 && !feed?.keepsRealIds) {
    note(
      `Warning: ${join(out, PUZZLE_FOLDER)} has ${counted(exposed, "page")} under real ids, which spell their seed. ` +
        "Published pages keep their addresses, so make further puzzles from a new seed. Those get public ids.",
    );
  }
  if (args.quiet) return;
  const repeats = puzzles.length - all.length;
  const without = repeats > 0 ? `, without ${counted(repeats, "repeat")}` : "";
  note(`Wrote a site of ${counted(due.length, "puzzle")} to ${out}${without}.`);
  if (later.length > 0) note(waiting(later, new Set(published.map(({ name }) => name))));
  if (today > now) note(`${today} has not come yet, so do not publish this folder before it.`);
}

/** Refuses what would bring out the later puzzles of a folder with a puzzle of the day. */
function checkNothingEarly(
  out: string,
  { dailyFrom: begun, dailyUntil, puzzles }: Feed,
  { dailyFrom, today, now }: { dailyFrom?: string; today: string; now: string },
): void {
  if (begun === undefined) return;
  const refusal = (cause: string, advice: string): InputError =>
    new InputError(
      `${cause}. Nothing was written. ${advice}, or add --allow-future to publish puzzles and solutions early.`,
    );
  if (begun <= now && today > now && today > (dailyUntil ?? now)) {
    throw refusal(`${today} has not come, and ${out} holds published days`, "Try that day in an empty folder");
  }
  const holdsBack = dailyUntil !== undefined || puzzles.length === 0;
  // A start that is brought forward to today, or to a later day, passes over no day.
  if (holdsBack && (dailyFrom === undefined || (dailyFrom < begun && dailyFrom < now))) {
    const change = dailyFrom === undefined ? "Without --daily" : `With --daily ${dailyFrom}`;
    throw refusal(`${change}, puzzles that ${out} holds back for later days would come out`, `Give --daily ${begun}`);
  }
}

/** Later days are proved too, so that a fault shows long before its day. */
async function provenPuzzles(args: Arguments): Promise<SitePuzzle[]> {
  const puzzles: SitePuzzle[] = [];
  const settings = { trust: args.trust ?? false, timeout: timeoutOf(args) };
  const counts = await exportEach({ ...args, isPublic: true }, exportTasks.playable(settings), (puzzle) => {
    if (puzzles.push(puzzle) <= MOST_PUZZLES) return;
    throw new InputError(`The input has more than the ${counted(MOST_PUZZLES, "puzzle")} that a site can hold.`);
  });
  requireAll(counts, " No site was written.");
  if (puzzles.length === 0) throw new InputError("The input holds no puzzles. No site was written.");
  return puzzles;
}

/** A site that is out already is not stopped, since its input is out too. Its own records may be its input. */
function checkInputsStayOut({ input, out, force }: Arguments, isOut: boolean): void {
  const inside = input.find((file) => liesIn(file, out) && !(isOut && liesIn(file, join(out, PUZZLE_FOLDER))));
  if (inside === undefined) return;
  const danger = `${inside} lies in ${out}, and would be published with all its puzzles and real ids.`;
  if (isOut || force) note(`Warning: ${danger}`);
  else throw new InputError(`${danger} Nothing was written. Move it out, or allow that with --force.`);
}

function waiting(later: readonly Address[], published: ReadonlySet<string>): string {
  const online = later.filter(({ name }) => published.has(name)).length;
  const kept =
    online > 0 ? ` An earlier build published ${online} of them: those pages stay, unlisted until then.` : "";
  return `Held back ${counted(later.length, "puzzle")} for later days, so build it again each day.${kept}`;
}
