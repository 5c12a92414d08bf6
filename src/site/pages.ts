// The content of a collection's pages, and the parts that a schedule's site shares with them.
import { hasFog, titleOf } from "../formats/caption.js";
import { linksOf, type Link } from "../formats/links.js";
import type { Difficulty, Puzzle } from "../genre/genre.js";
import type { Words } from "../language/words.js";
import { html, json, Markup } from "../player/dom.js";
import { rulesMarkup } from "../player/screen.js";
import { sizeLabel } from "../player/storage.js";
import type { Catalogue } from "./feed.js";
import { documentOf, type Site } from "./layout.js";
import { neighbourLinks } from "./steps.js";

export type SitePuzzle = Puzzle & { id?: string; solution: unknown; difficulty: Difficulty };

export interface Page {
  puzzle: SitePuzzle;
  /** Its file name, without the extension. */
  name: string;
  /** Its place among the puzzles of its genre, from 1, and the names of its neighbours there. */
  number: number;
  previous?: string;
  next?: string;
}

export function indexPage(site: Site, catalogue: Catalogue): string {
  const genres = new Set(catalogue.listings.map(([, genre]) => genre)).size;
  const { words } = site;
  const counts = {
    puzzles: words.say("site.puzzles", { n: catalogue.listings.length }),
    genres: words.say("site.genres", { n: genres }),
  };
  const { dailyFrom } = catalogue;
  const [heading, summary] =
    genres === 0 && dailyFrom !== undefined
      ? [words.say("index.none"), words.say("index.first", { day: words.date(dailyFrom, "day") })]
      : [words.say("index.title"), words.say("index.summary", counts)];
  const main = html`<main>
      <div class="intro">
        <h1>${heading}</h1>
        <p class="quiet">${summary}<span id="solved"></span></p>
      </div>
      <div id="browse"><noscript>${words.say("site.noscript")}</noscript></div>
    </main>
    <script type="application/json" id="catalogue">
      ${json(catalogue)}
    </script>`;
  const footer = html`${words.say("site.progress")} <a href="feed.json">${words.say("site.json-feed")}</a>`;
  return documentOf(site, { title: site.title, root: "", scripts: ["catalogue.js"], main, footer });
}

function linkItem({ site, url, loss }: Link, words: Words): Markup {
  const note = loss && words.sentence(loss);
  return html`<li>
    <a href="${url}" rel="noopener noreferrer">${site}</a>${note && html`<small class="quiet">${note}</small>`}
  </li>`;
}

export function sizeAndLevel({ size, difficulty: { level } }: SitePuzzle, words: Words): Markup {
  return html`<span class="quiet">${sizeLabel(size)}</span> <span class="level ${level}">${words.level(level)}</span>`;
}

export function playerOf(puzzle: SitePuzzle, { theme, words }: Site): Markup {
  const { id, genre, size, clues, solution } = puzzle;
  return html`<puzzlemill-puzzle no-rules solved-message="${theme?.solved}">
    <script type="application/json">
      ${json({ id, genre, size, clues, solution: hasFog(puzzle) ? solution : undefined })}
    </script>
    <noscript>${words.say("puzzle.noscript")}</noscript>
  </puzzlemill-puzzle>`;
}

export function rulesAndLinks(puzzle: SitePuzzle, words: Words): Markup {
  return html`<section>
      <h2>${words.say("rules.title")}</h2>
      ${new Markup(rulesMarkup(puzzle, hasFog(puzzle), words))}
    </section>
    <section class="elsewhere">
      <h2>${words.say("puzzle.elsewhere")}</h2>
      <ul>
        ${linksOf(puzzle, {}, words).map((link) => linkItem(link, words))}
      </ul>
    </section>`;
}

export function puzzlePage(site: Site, { puzzle, name, number, previous, next }: Page): string {
  const { id, genre } = puzzle;
  const { words } = site;
  const heading = `${titleOf(puzzle, words)} ${number}`;
  const nav = html`<nav id="neighbours" aria-label="${words.say("puzzle.neighbours")}">
    ${neighbourLinks([previous, next], words)}
  </nav>`;
  const main = html`<main data-name="${name}">
    <div class="heading">
      <h1>${heading}</h1>
      ${sizeAndLevel(puzzle, words)}
    </div>
    <div class="play">
      ${playerOf(puzzle, site)}
      <aside>
        ${rulesAndLinks(puzzle, words)}
        <p class="elsewhere">
          <a href="../index.html?genre=${genre}">${words.say("puzzle.more")}</a> ·
          <a href="${name}.json">${words.say("puzzle.json")}</a>
        </p>
        <p class="id">${id}</p>
      </aside>
    </div>
  </main>`;
  return documentOf(site, {
    title: `${heading} · ${site.title}`,
    root: "../",
    scripts: ["puzzlemill.js", "neighbours.js"],
    nav,
    main,
  });
}
