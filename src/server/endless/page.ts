import type { FastifyInstance } from "fastify";
import { plural } from "../../genre/faults.js";
import { PLUGINS } from "../../genre/plugins.js";
import { genreOf } from "../../genres/index.js";
import { html, json, Markup } from "../../player/dom.js";
import { screenSvg } from "../../player/screen.js";
import { LOGO_MEDIA } from "../../render/brand.js";
import { drawUnplayed } from "../../render/drawing.js";
import { ASSET_FOLDER, assetText, KNOW_GENRES } from "../../site/files.js";
import { documentOf, type Site } from "../../site/layout.js";
import { themeFiles } from "../../site/theme-files.js";
import { sendFile, sendPage } from "../files.js";
import { menuOf, type MenuEntry } from "./menu.js";

const MEDIA: Record<string, string> = { ...LOGO_MEDIA, css: "text/css; charset=utf-8" };

function card({ genre, name }: MenuEntry): Markup {
  const { example } = genreOf(genre);
  const picture = example ? screenSvg(drawUnplayed(example)) : "";
  return html`<li>
    <a class="card" href="?genre=${genre}" data-genre="${genre}">
      <div class="preview">${new Markup(picture)}</div>
      <b>${name}</b>
    </a>
  </li>`;
}

/** Its addresses are relative, and hold at both / and /play. */
export function endlessPage(site: Site, menu: readonly MenuEntry[], hasDaily: boolean): string {
  const nav = html`<nav aria-label="Site">
    ${hasDaily ? html`<a href="index.html">Today</a>` : undefined}
    <a href="play">All genres</a>
  </nav>`;
  const main = html`<main>
      <div class="intro" id="intro" hidden>
        <h1>Play without end</h1>
        <p class="quiet">
          ${plural(menu.length, "genre")}. Every puzzle is made for you, and has exactly one solution.
        </p>
      </div>
      <noscript>These puzzles need JavaScript.</noscript>
      <div class="filters picker">
        ${["Genre", "Size", "Level"].map((name) => html`<label>${name}<select id="${name.toLowerCase()}"></select></label>`)}
        <button type="button" class="action main" id="next">Play</button>
      </div>
      <ul class="cards puzzles" id="genres" hidden>
        ${menu.map(card)}
      </ul>
      <div id="game" hidden>
        <div id="notice" hidden>
          <p id="news" aria-live="polite"></p>
          <button type="button" class="action" id="retry">Try again</button>
        </div>
        <div id="puzzle" hidden>
          <div class="heading" id="heading"></div>
          <div class="play">
            <div>
              <div id="board" data-solved="${site.theme?.solved}"></div>
              <p id="done" hidden><button type="button" class="action main" id="another">Play another</button></p>
            </div>
            <aside>
              <section>
                <h2>Rules</h2>
                <div id="rules"></div>
              </section>
              <p><button type="button" class="action" id="share">Copy link</button></p>
              <p class="id">
                <a id="link"><span id="id"></span></a>
              </p>
            </aside>
          </div>
        </div>
      </div>
    </main>
    <script type="application/json" id="menu">
      ${json(menu)}
    </script>`;
  const head = html`<link rel="stylesheet" href="assets/endless.css" />`;
  const footer = html`Your progress stays in this browser. <a href="api/openapi.json">API</a>`;
  return documentOf(site, {
    title: site.title,
    root: "",
    scripts: ["puzzlemill.js", "endless.js"],
    head,
    nav,
    main,
    footer,
  });
}

/** Endless play, and the assets. A daily site, if there is one, has the front page. */
export async function addEndlessRoutes(
  app: FastifyInstance,
  maxCells: number,
  site: Site,
  hasDaily: boolean,
): Promise<void> {
  for (const name of PLUGINS.length > 0 ? KNOW_GENRES : []) {
    const script = await assetText(name);
    app.get(`/assets/${name}`, (_, reply) => sendPage(reply, script, "text/javascript"));
  }
  const page = endlessPage(site, menuOf(maxCells), hasDaily);
  for (const path of hasDaily ? ["/play"] : ["/play", "/", "/index.html"]) {
    app.get(path, (_, reply) => sendPage(reply, page));
  }
  app.get("/play/", (_, reply) => reply.redirect("../play"));
  for (const [path, content] of themeFiles(site.theme)) {
    const type = MEDIA[path.replace(/.*\./, "")];
    if (type) app.get(`/${path}`, (_, reply) => reply.type(type).header("cache-control", "no-cache").send(content));
  }
  app.get<{ Params: { name: string } }>("/assets/:name", ({ params }, reply) =>
    sendFile(reply, ASSET_FOLDER, params.name),
  );
}
