// The HTML of a schedule's site.
import type { Link } from "../formats/links.js";
import type { PuzzleRecord } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import { html, json, type Markup } from "../player/dom.js";
import { fingerprint, sizeLabel } from "../player/storage.js";
import { dateName, dayName, weekdayOf, WEEKDAYS } from "../site/dates.js";
import { documentOf, type Content } from "../site/layout.js";
import { playerOf, rulesAndLinks, sizeAndLevel } from "../site/pages.js";
import { calendarPath, dayPath, type Almanac, type SeriesDays } from "./almanac.js";
import type { Schedule } from "./schedule.js";
import { calendarView, frontView, neighbourLinks, type Reader } from "./views.js";

export type Site = Pick<Schedule, "title" | "url" | "theme">;

export interface DayPage {
  series: { name: string; title: string };
  date: string;
  record: PuzzleRecord;
  previous?: string;
  next?: string;
}

interface Sharing {
  path: string;
  title: string;
  description: string;
  picture?: string;
}

export const ATOM_FILE = "feed.xml";

/** Its genre, size and level. */
export function factsOf({ genre, size, difficulty }: PuzzleRecord): string {
  return `${genreOf(genre).name}, ${sizeLabel(size)}, ${difficulty.level}`;
}

function head({ title: site, url }: Site, root: string, { path, title, description, picture }: Sharing): Markup {
  const properties = {
    type: "website",
    site_name: site,
    title,
    description,
    ...(url && { url: url + path }),
    ...(picture && {
      image: (url ?? root) + picture,
      "image:width": 1200,
      "image:height": 630,
      "image:alt": "The unsolved puzzle",
    }),
  };
  return html`<link rel="stylesheet" href="${root}assets/daily.css" />
    <link rel="alternate" type="application/atom+xml" title="${site}" href="${root}${ATOM_FILE}" />
    ${url && html`<link rel="canonical" href="${url}${path}" />`}
    <meta name="description" content="${description}" />
    ${Object.entries(properties).map(([name, value]) => html`<meta property="og:${name}" content="${value}" />`)}
    ${picture && html`<meta name="twitter:card" content="summary_large_image" />`}`;
}

/** A page whose whole content the browser draws again from the almanac. */
function overview(
  almanac: Almanac,
  root: string,
  view: (reader: Reader) => Markup,
  series = "",
): Omit<Content, "title"> {
  const main = html`<main id="view" data-root="${root}" data-series="${series}">
      ${view({ today: almanac.today, progress: () => "new", root })}
    </main>
    <script type="application/json" id="almanac">
      ${json(almanac)}
    </script>`;
  const footer = html`A new day begins at midnight, ${almanac.timeZone.replaceAll("_", " ")} time. Your progress stays
    in this browser. <a href="${root}${ATOM_FILE}">Atom feed</a> · <a href="${root}feed.json">JSON feed</a>`;
  return { root, scripts: ["daily.js"], main, footer };
}

/** `picture` is the path of a preview. */
export function frontPage(site: Site, almanac: Almanac, picture?: string): string {
  const description = "New logic puzzles day by day, each with exactly one solution.";
  return documentOf(site, {
    ...overview(almanac, "", (reader) => frontView(almanac, reader)),
    title: site.title,
    head: head(site, "", { path: "", title: site.title, description, picture }),
    nav: html`<nav><a href="${ATOM_FILE}">Subscribe</a></nav>`,
  });
}

export function calendarPage(site: Site, almanac: Almanac, series: SeriesDays, picture?: string): string {
  const [root, title] = ["../", `${series.title}: calendar`];
  return documentOf(site, {
    ...overview({ ...almanac, series: [series] }, root, (reader) => calendarView(series, reader), series.name),
    title: `${title} · ${site.title}`,
    head: head(site, root, { path: calendarPath(series.name), title, description: "Every day so far.", picture }),
    nav: html`<nav><a href="${root}index.html">Today</a></nav>`,
  });
}

export function dayPage(site: Site, page: DayPage, links: readonly Link[], hasPicture: boolean): string {
  const { series, date, record, previous, next } = page;
  const [root, path, title] = ["../../", dayPath(series.name, date), `${series.title}, ${dayName(date)}`];
  const nav = html`<nav id="neighbours" aria-label="Days of this series">${neighbourLinks(previous, next)}</nav>`;
  const main = html`<main
    id="day"
    data-root="${root}"
    data-series="${series.name}"
    data-date="${date}"
    data-site="${site.title}"
    data-title="${series.title}"
    data-level="${record.difficulty.level}"
    data-fingerprint="${fingerprint(record)}"
  >
    <div class="heading">
      <h1>${series.title}</h1>
      <time datetime="${date}"><span>${WEEKDAYS[weekdayOf(date)]}</span> ${dateName(date)}</time>
      ${sizeAndLevel(record)}
    </div>
    <div class="play">
      ${playerOf(record, site)}
      <aside>
        <section id="result" class="panel elsewhere" hidden></section>
        <section id="week" class="panel elsewhere">
          <a href="${root}${calendarPath(series.name)}">Calendar</a>
        </section>
        ${rulesAndLinks(record, links)}
        <p class="id">${record.id} · <a href="${date}.json">JSON</a></p>
      </aside>
    </div>
  </main>`;
  const picture = hasPicture ? `${path}.png` : undefined;
  const sharing = { path: `${path}.html`, title, description: `${factsOf(record)}. Can you solve it?`, picture };
  return documentOf(site, {
    title: `${title} · ${site.title}`,
    root,
    scripts: ["puzzlemill.js", "daily.js"],
    head: head(site, root, sharing),
    nav,
    main,
  });
}
