import { createHash } from "node:crypto";
import { escapeMarkup as text } from "../render/markup.js";
import { startOfDay } from "../site/dates.js";
import { XML_SIGNATURE, type Feed, type FeedEntry } from "../site/feed.js";
import { feedEntry, feedHead } from "../site/files.js";
import { calendarPath, dayPath, type Almanac } from "./almanac.js";
import { ATOM_FILE, factsOf, type DayPage, type Site } from "./pages.js";

const ATOM_DAYS = 60;
/** The most that the sitemap protocol allows in a file. */
const MOST_ADDRESSES = 50_000;

const XML = `<?xml version="1.0" encoding="utf-8"?>\n${XML_SIGNATURE}`;

/** `pages` are oldest first, here and below. */
export function jsonFeed(
  site: Site,
  { timeZone }: Almanac,
  undated: readonly FeedEntry[],
  pages: readonly DayPage[],
): string {
  const dated = pages.map(({ series: { name }, date, record }) => ({
    ...feedEntry(record, dayPath(name, date)),
    series: name,
    date,
  }));
  const feed: Feed = { ...feedHead(site), timeZone, puzzles: [...undated, ...dated] };
  return `${JSON.stringify(feed)}\n`;
}

/** A name-based UUID (version 8). Unlike an address, it outlives a move, so that readers show no day twice. */
function urn(...words: string[]): string {
  const hex = createHash("sha256").update(words.join("\n")).digest("hex");
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "urn:uuid:$1-$2-8$3-8$4-$5");
}

export function atomFeed(
  { title, url = "", words }: Site,
  { timeZone, today }: Almanac,
  pages: readonly DayPage[],
): string {
  const dates = [...new Set(pages.map(({ date }) => date))].slice(-ATOM_DAYS);
  const moment = (date: string): string => new Date(startOfDay(date, timeZone)).toJSON().replace(".000", "");
  const moments = new Map(dates.map((date) => [date, moment(date)]));
  const entries = pages
    .filter(({ date }) => moments.has(date))
    .reverse()
    .map(({ series, date, record }) =>
      [
        "<entry>",
        `<id>${urn(series.name, date, record.id)}</id>`,
        `<title>${text(`${series.title}, ${words.date(date, "day")}`)}</title>`,
        `<link href="${text(url + dayPath(series.name, date))}.html"/>`,
        `<published>${moments.get(date)}</published><updated>${moments.get(date)}</updated>`,
        `<category term="${series.name}" label="${text(series.title)}"/>`,
        `<summary>${text(factsOf(record, words))}</summary>`,
        "</entry>",
      ].join(""),
    );
  return [
    XML,
    `<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${words.language}">`,
    `<id>${text(url) || urn(title)}</id>`,
    `<title>${text(title)}</title>`,
    `<author><name>${text(title)}</name></author>`,
    `<updated>${moment(dates.at(-1) ?? today)}</updated>`,
    `<link href="${text(url) || "index.html"}"/>`,
    `<link rel="self" href="${text(url)}${ATOM_FILE}"/>`,
    ...entries,
    "</feed>\n",
  ].join("\n");
}

export function sitemap(url: string, { series, today }: Almanac, pages: readonly DayPage[]): string {
  const addresses = [
    ...["", ...series.map(({ name }) => calendarPath(name))].map((path) => [path, today]),
    ...pages.map(({ series: { name }, date }) => [`${dayPath(name, date)}.html`, date]).reverse(),
  ];
  return [
    XML,
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...addresses
      .slice(0, MOST_ADDRESSES)
      .map(([path, date]) => `<url><loc>${text(url + path)}</loc><lastmod>${date}</lastmod></url>`),
    "</urlset>\n",
  ].join("\n");
}
