// The content of a collection's pages, and the parts that a schedule's site shares with them.
import { hasFog } from "../formats/caption.js";
import { linksOf, type Link } from "../formats/links.js";
import { plural } from "../genre/faults.js";
import type { Difficulty, Puzzle } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import { html, json, Markup } from "../player/dom.js";
import { rulesMarkup } from "../player/screen.js";
import { sizeLabel } from "../player/storage.js";
import { dayName } from "./dates.js";
import type { Catalogue } from "./feed.js";
import { documentOf, type Site } from "./layout.js";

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
  const count = plural(catalogue.listings.length, "puzzle").replace(/\B(?=(\d{3})+ )/g, ",");
  const { dailyFrom } = catalogue;
  const [heading, summary] =
    genres === 0 && dailyFrom !== undefined
      ? ["No puzzle yet", `The first one comes on ${dayName(dailyFrom)}.`]
      : ["Choose a puzzle", `${count} in ${plural(genres, "genre")}, each with exactly one solution.`];
  const main = html`<main>
      <div class="intro">
        <h1>${heading}</h1>
        <p class="quiet">${summary}<span id="solved"></span></p>
      </div>
      <div id="browse"><noscript>These puzzles need JavaScript.</noscript></div>
    </main>
    <script type="application/json" id="catalogue">
      ${json(catalogue)}
    </script>`;
  const footer = html`Your progress stays in this browser. <a href="feed.json">JSON feed</a>`;
  return documentOf(site, { title: site.title, root: "", scripts: ["catalogue.js"], main, footer });
}

function linkItem({ site, url, loss }: Link): Markup {
  return html`<li>
    <a href="${url}" rel="noopener noreferrer">${site}</a>${loss && html`<small class="quiet">${loss}</small>`}
  </li>`;
}

export function sizeAndLevel({ size, difficulty: { level } }: SitePuzzle): Markup {
  return html`<span class="quiet">${sizeLabel(size)}</span> <span class="level ${level}">${level}</span>`;
}

export function playerOf(puzzle: SitePuzzle, { theme }: Site): Markup {
  const { id, genre, size, clues, solution } = puzzle;
  return html`<puzzlemill-puzzle no-rules solved-message="${theme?.solved}">
    <script type="application/json">
      ${json({ id, genre, size, clues, solution: hasFog(puzzle) ? solution : undefined })}
    </script>
    <noscript>This puzzle needs JavaScript.</noscript>
  </puzzlemill-puzzle>`;
}

export function rulesAndLinks(puzzle: SitePuzzle, links: readonly Link[]): Markup {
  return html`<section>
      <h2>Rules</h2>
      ${new Markup(rulesMarkup(puzzle, hasFog(puzzle)))}
    </section>
    <section class="elsewhere">
      <h2>Also play it on</h2>
      <ul>
        ${links.map(linkItem)}
      </ul>
    </section>`;
}

export function puzzlePage(site: Site, { puzzle, name, number, previous, next }: Page): string {
  const { id, genre } = puzzle;
  const heading = `${genreOf(genre).name} ${number}`;
  const nav = html`<nav aria-label="Puzzles of this genre">
    ${previous && html`<a href="${previous}.html" rel="prev">Previous</a>`}
    ${next && html`<a href="${next}.html" rel="next">Next</a>`}
  </nav>`;
  const main = html`<main>
    <div class="heading">
      <h1>${heading}</h1>
      ${sizeAndLevel(puzzle)}
    </div>
    <div class="play">
      ${playerOf(puzzle, site)}
      <aside>
        ${rulesAndLinks(puzzle, linksOf(puzzle))}
        <p class="elsewhere">
          <a href="../index.html?genre=${genre}">More of this genre</a> · <a href="${name}.json">JSON</a>
        </p>
        <p class="id">${id}</p>
      </aside>
    </div>
  </main>`;
  return documentOf(site, { title: `${heading} · ${site.title}`, root: "../", scripts: ["puzzlemill.js"], nav, main });
}
