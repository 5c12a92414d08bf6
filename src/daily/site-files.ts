// Everything on a schedule's site but the assets and the records, which it follows from. The pauses let a server's requests in.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate as pause } from "node:timers/promises";
import { titleOf } from "../formats/caption.js";
import type { Words } from "../language/words.js";
import type { OutputFolder } from "../node/output-folder.js";
import { screenSvg } from "../player/screen.js";
import { fingerprint, sizeLabel } from "../player/storage.js";
import { drawUnplayed } from "../render/drawing.js";
import { byDate } from "../site/dates.js";
import { ALMANAC_FILE, type Feed } from "../site/feed.js";
import { calendarPath, dayPath, newestOf, type Almanac, type Listed, type SeriesDays } from "./almanac.js";
import { writeDayPages, writePictures } from "./day-files.js";
import { atomFeed, jsonFeed, sitemap } from "./feeds.js";
import { ATOM_FILE, calendarPage, frontPage, type DayPage } from "./pages.js";
import { earlier, type Day, type Slot, type Work } from "./published.js";
import { titleOfName, type Schedule } from "./schedule.js";
import { SERIES_NAME } from "./schema.js";

export const SITEMAP_FILE = "sitemap.xml";

/** The files beside the assets and the days' own. A series that has left the schedule keeps its calendar. */
export function overviewFiles({ url, series }: Schedule, published: readonly Slot[]): string[] {
  const calendars = new Set([...series, ...published].map(({ name }) => calendarPath(name)));
  return ["index.html", "feed.json", ATOM_FILE, ALMANAC_FILE, ...(url ? [SITEMAP_FILE] : []), ...calendars];
}

/** `days` are oldest first. */
async function listDays(days: readonly Day[], words: Words): Promise<Pick<SeriesDays, "days" | "newest">> {
  const listed: Listed[] = [];
  for (const { date, record } of days) {
    if (listed.push([date, record.difficulty.level, fingerprint(record)]) % 50 === 1) await pause();
  }
  const { record } = days[days.length - 1];
  const picture = screenSvg(drawUnplayed(record, words));
  return { days: listed, newest: { genre: titleOf(record, words), size: sizeLabel(record.size), picture } };
}

/** The series that have a day, in the schedule's order and then by name, and their pages, oldest first. */
async function survey(
  folder: string,
  schedule: Schedule,
  all: readonly Day[],
): Promise<{ series: SeriesDays[]; pages: DayPage[] }> {
  // A series keeps its title when it leaves the schedule.
  const titles = new Map(
    earlier(folder, ALMANAC_FILE, ({ series }: Almanac) => series.map(({ name, title }) => [name, title] as const)),
  );
  const [series, pages]: [SeriesDays[], DayPage[]] = [[], []];
  for (const name of new Set([...schedule.series.map(({ name }) => name), ...all.map(({ name }) => name).sort()])) {
    const days = all.filter((day) => day.name === name).sort(byDate);
    if (days.length === 0) continue;
    const scheduled = schedule.series.find((each) => each.name === name);
    const title = scheduled?.title ?? titles.get(name) ?? titleOfName(name);
    series.push({ name, title, weekdays: scheduled?.weekdays ?? [], ...(await listDays(days, schedule.words)) });
    for (const [place, { date, record }] of days.entries()) {
      pages.push({
        series: { name, title },
        date,
        record,
        previous: days[place - 1]?.date,
        next: days[place + 1]?.date,
      });
    }
  }
  return { series, pages: pages.sort(byDate) };
}

/** What leads to a page is written after it. Gives the warnings. */
export async function writeSite(
  folder: OutputFolder,
  schedule: Schedule,
  days: readonly Day[],
  today: string,
  work: Work,
): Promise<string[]> {
  const { title, url, timeZone } = schedule;
  const { series, pages } = await survey(folder.path, schedule, days);
  const almanac: Almanac = { title, timeZone, today, series };
  const put = (path: string, text: string): Promise<void> => {
    folder.put(path, text);
    return pause();
  };
  const { pictures, fault } = await writePictures(folder, schedule, pages, work);
  await writeDayPages(folder, schedule, pages, pictures, work.signal);

  const pictureOf = (each: SeriesDays): string | undefined =>
    [`${dayPath(each.name, newestOf(each)[0])}.png`].find((path) => pictures.has(path));
  for (const each of series) await put(calendarPath(each.name), calendarPage(schedule, almanac, each, pictureOf(each)));
  // A site that was made from a collection before keeps its pages, and so its feed keeps them too.
  const undated = earlier(folder.path, "feed.json", ({ puzzles }: Feed) => puzzles.filter(({ date }) => !date));
  await put("feed.json", jsonFeed(schedule, almanac, undated, pages));
  await put(ATOM_FILE, atomFeed(schedule, almanac, pages));
  if (url) await put(SITEMAP_FILE, sitemap(url, almanac, pages));
  // A series whose days were all taken back would go on showing them in its calendar.
  for (const { name } of earlier(folder.path, ALMANAC_FILE, (last: Almanac) => last.series)) {
    const isGone = SERIES_NAME.test(name) && !series.some((each) => each.name === name);
    if (isGone) await rm(join(folder.path, calendarPath(name)), { force: true });
  }
  await put(ALMANAC_FILE, `${JSON.stringify(almanac)}\n`);
  await put("index.html", frontPage(schedule, almanac, series.map(pictureOf).find(Boolean)));
  return fault === undefined ? [] : [`Some days have no preview picture. ${fault}`];
}
