import type { FastifyInstance } from "fastify";
import type { Family } from "../../genres/families.js";
import { genreOf } from "../../genres/index.js";
import { html, json, Markup } from "../../player/dom.js";
import { screenSvg } from "../../player/screen.js";
import { LOGO_MEDIA } from "../../render/brand.js";
import { drawUnplayed } from "../../render/drawing.js";
import { ASSET_FOLDER, assetText, ownScripts } from "../../site/files.js";
import { documentOf, type Site } from "../../site/layout.js";
import { themeFiles } from "../../site/theme-files.js";
import { sendFile, sendPage } from "../files.js";
import { menuOf, type MenuEntry } from "./menu.js";

const MEDIA: Record<string, string> = { ...LOGO_MEDIA, css: "text/css; charset=utf-8" };

function card({ genre, name }: MenuEntry, { words }: Site): Markup {
  const { example } = genreOf(genre);
  const picture = example ? screenSvg(drawUnplayed(example, words)) : "";
  return html`<li>
    <a class="card" href="?genre=${genre}" data-genre="${genre}">
      <div class="preview">${new Markup(picture)}</div>
      <b>${name}</b>
    </a>
  </li>`;
}

/** Its addresses are relative, and hold at both / and /play. */
export function endlessPage(site: Site, menu: readonly MenuEntry[], hasDaily: boolean): string {
  const { words } = site;
  const nav = html`<nav aria-label="${words.say("endless.menu")}">
    ${hasDaily ? html`<a href="index.html">${words.say("site.today")}</a>` : undefined}
    <a href="play">${words.say("endless.all")}</a>
  </nav>`;
  const section = (family: Family): Markup =>
    html`<section>
      <h2>${words.say(`family.${family}`)}</h2>
      <ul class="cards puzzles">
        ${menu.filter((entry) => entry.family === family).map((entry) => card(entry, site))}
      </ul>
    </section>`;
  const main = html`<main id="main" tabindex="-1">
      <div class="intro" id="intro" hidden>
        <h1>${words.say("endless.title")}</h1>
        <p class="quiet">${words.say("endless.summary", { genres: words.say("site.genres", { n: menu.length }) })}</p>
      </div>
      <noscript>${words.say("site.noscript")}</noscript>
      <div class="filters picker" id="picker">
        ${(["genre", "size", "level"] as const).map((name) => html`<label>${words.say(`filter.${name}`)}<select id="${name}"></select></label>`)}
        <button type="button" class="action main" id="next">${words.say("site.play")}</button>
      </div>
      <div id="genres" hidden>${[...new Set(menu.map(({ family }) => family))].map(section)}</div>
      <div id="game" hidden>
        <div id="notice" hidden>
          <p id="news" aria-live="polite"></p>
          <button type="button" class="action" id="retry">${words.say("endless.retry")}</button>
        </div>
        <div id="puzzle" hidden>
          <div class="heading" id="heading"></div>
          <div class="play">
            <div>
              <div id="board" data-solved="${site.theme?.solved}"></div>
              <p id="done" hidden>
                <button type="button" class="action main" id="another">${words.say("endless.another")}</button>
              </p>
            </div>
            <aside>
              <section>
                <h2>${words.say("rules.title")}</h2>
                <div id="rules"></div>
              </section>
              <p><button type="button" class="action" id="share">${words.say("endless.copy")}</button></p>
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
  const footer = html`${words.say("site.progress")} <a href="api/openapi.json">${words.say("endless.api")}</a>`;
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
  for (const name of ownScripts(site.words)) {
    const script = await assetText(name, site.words);
    app.get(`/assets/${name}`, (_, reply) => sendPage(reply, script, "text/javascript"));
  }
  const page = endlessPage(site, menuOf(maxCells, site.words), hasDaily);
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
