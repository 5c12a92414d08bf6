// The HTML of a schedule's site.
import { titleOf } from "../formats/caption.js";
import type { PuzzleRecord } from "../genre/genre.js";
import type { Words } from "../language/words.js";
import { html, json, type Markup } from "../player/dom.js";
import { fingerprint, sizeLabel } from "../player/storage.js";
import { documentOf, type Content } from "../site/layout.js";
import { playerOf, rulesAndLinks, sizeAndLevel } from "../site/pages.js";
import { calendarPath, dayPath, type Almanac, type SeriesDays } from "./almanac.js";
import type { Schedule } from "./schedule.js";
import { calendarView, dayLinks, frontView, type Reader } from "./views.js";

export type Site = Pick<Schedule, "title" | "url" | "theme" | "words">;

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
export function factsOf(record: PuzzleRecord, words: Words): string {
  const { size, difficulty } = record;
  return `${titleOf(record, words)}, ${sizeLabel(size)}, ${words.level(difficulty.level)}`;
}

/** Open Graph wants a region too, as in "de_DE". */
function localeOf(words: Words): string {
  const { language, region } = new Intl.Locale(words.language).maximize();
  return region ? `${language}_${region}` : language;
}

function head({ title: site, url, words }: Site, root: string, { path, title, description, picture }: Sharing): Markup {
  const properties = {
    type: "website",
    site_name: site,
    title,
    description,
    ...(words.language !== "en" && { locale: localeOf(words) }),
    ...(url && { url: url + path }),
    ...(picture && {
      image: (url ?? root) + picture,
      "image:width": 1200,
      "image:height": 630,
      "image:alt": words.say("day.picture"),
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
  words: Words,
  almanac: Almanac,
  root: string,
  view: (reader: Reader) => Markup,
  series = "",
): Omit<Content, "title"> {
  const main = html`<main id="view" data-root="${root}" data-series="${series}">
      ${view({ today: almanac.today, progress: () => "new", root, words })}
    </main>
    <script type="application/json" id="almanac">
      ${json(almanac)}
    </script>`;
  const footer = html`${words.say("daily.midnight", { zone: words.zone(almanac.timeZone) })}
    ${words.say("site.progress")} <a href="${root}${ATOM_FILE}">${words.say("daily.atom-feed")}</a> ·
    <a href="${root}feed.json">${words.say("site.json-feed")}</a>`;
  return { root, scripts: ["daily.js"], main, footer };
}

/** `picture` is the path of a preview. */
export function frontPage(site: Site, almanac: Almanac, picture?: string): string {
  const { words } = site;
  const description = words.say("daily.description");
  return documentOf(site, {
    ...overview(words, almanac, "", (reader) => frontView(almanac, reader)),
    title: site.title,
    head: head(site, "", { path: "", title: site.title, description, picture }),
    nav: html`<nav><a href="${ATOM_FILE}">${words.say("daily.subscribe")}</a></nav>`,
  });
}

export function calendarPage(site: Site, almanac: Almanac, series: SeriesDays, picture?: string): string {
  const { words } = site;
  const [root, title] = ["../", words.say("calendar.page", { series: series.title })];
  return documentOf(site, {
    ...overview(words, { ...almanac, series: [series] }, root, (reader) => calendarView(series, reader), series.name),
    title: `${title} · ${site.title}`,
    head: head(site, root, {
      path: calendarPath(series.name),
      title,
      description: words.say("calendar.description"),
      picture,
    }),
    nav: html`<nav><a href="${root}index.html">${words.say("site.today")}</a></nav>`,
  });
}

export function dayPage(site: Site, page: DayPage, hasPicture: boolean): string {
  const { series, date, record, previous, next } = page;
  const { words } = site;
  const [root, path, title] = ["../../", dayPath(series.name, date), `${series.title}, ${words.date(date, "day")}`];
  // With the comma that the language puts after it, since a phone hides the two together.
  const [long, name] = [words.date(date, "day"), words.date(date, "weekday")];
  const weekday = long.startsWith(`${name},`) ? `${name},` : name;
  const nav = html`<nav id="neighbours" aria-label="${words.say("day.neighbours")}">
    ${dayLinks(previous, next, words)}
  </nav>`;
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
      <time datetime="${date}"><span>${weekday}</span> ${words.date(date)}</time>
      ${sizeAndLevel(record, words)}
    </div>
    <div class="play">
      ${playerOf(record, site)}
      <aside>
        <section id="result" class="panel elsewhere" hidden></section>
        <section id="week" class="panel elsewhere">
          <a href="${root}${calendarPath(series.name)}">${words.say("calendar.title")}</a>
        </section>
        ${rulesAndLinks(record, words)}
        <p class="id">${record.id} · <a href="${date}.json">${words.say("puzzle.json")}</a></p>
      </aside>
    </div>
  </main>`;
  const picture = hasPicture ? `${path}.png` : undefined;
  const sharing = {
    path: `${path}.html`,
    title,
    description: words.say("day.description", { facts: factsOf(record, words) }),
    picture,
  };
  return documentOf(site, {
    title: `${title} · ${site.title}`,
    root,
    scripts: ["puzzlemill.js", "daily.js"],
    head: head(site, root, sharing),
    nav,
    main,
  });
}
