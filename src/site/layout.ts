// What every page has around its content: the head, the header and the footer, in the owner's theme.
import type { Words } from "../language/words.js";
import type { Theme } from "../node/theme.js";
import { html, Markup } from "../player/dom.js";
import { standingOut } from "../render/brand.js";
import { SIGNATURE, WORDS_SCRIPT } from "./feed.js";
import { ICON_FILE, logoFile, THEME_FILES } from "./theme-files.js";

export interface Site {
  title: string;
  words: Words;
  theme?: Theme;
}

export interface Content {
  title: string;
  /** The way from the page to the site's folder. */
  root: string;
  scripts: readonly string[];
  head?: Markup;
  nav?: Markup;
  main: Markup;
  footer?: Markup;
}

/** Of the grounds in theme.css, the darker light one and the lighter dark one. */
const [LIGHT, DARK] = ["#f6f4ef", "#1f232b"];

/** As in site.css, which an owner may have kept from a time without themes. */
const LOGO_HEIGHT = 40;

/** Buttons have the accent itself, unless it would vanish in the dark. Text has the nearest colour that can be read. */
function accentStyle(accent: string): Markup {
  const fill = `light-dark(${accent}, ${standingOut(accent, DARK, 2)})`;
  const text = `light-dark(${standingOut(accent, LIGHT)}, ${standingOut(accent, DARK)})`;
  return new Markup(`<style>:root { --puzzlemill-accent: ${fill}; --puzzlemill-link: ${text}; }</style>`);
}

function ownersHtml(text: string | undefined, root: string): Markup {
  return new Markup(text?.replaceAll("{{root}}", root) ?? "");
}

function ownersLinks({ links = [] }: Partial<Theme>, root: string): Markup | undefined {
  const address = (url: string): string => (URL.canParse(url) || /^[/\\#]/.test(url) ? url : root + url);
  const items = links.map(({ title, url }) => html`<li><a href="${address(url)}">${title}</a></li>`);
  return links.length === 0
    ? undefined
    : html`<ul class="links">
        ${items}
      </ul>`;
}

export function documentOf(site: Site, { title, root, scripts, head, nav, main, footer }: Content): string {
  const theme: Partial<Theme> = site.theme ?? {};
  const { logo, accent, css } = theme;
  const { words } = site;
  const loaded = words.isPlain ? scripts : [WORDS_SCRIPT, ...scripts];
  const icon = root + (logo ? logoFile(logo) : ICON_FILE);
  const [width, height] = logo ? [Math.ceil((LOGO_HEIGHT * logo.width) / logo.height), LOGO_HEIGHT] : [28, 28];
  const links = ownersLinks(theme, root);
  const foot = html`${links}${footer && html`<p>${footer}</p>`}${ownersHtml(theme.footer, root)}`;
  return html`<!doctype html>
    <html lang="${words.language}" dir="${words.direction}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        ${new Markup(SIGNATURE)}
        <title>${title}</title>
        <link rel="icon" href="${icon}" />
        <link rel="stylesheet" href="${root}assets/site.css" />
        ${head} ${accent && accentStyle(accent)}
        ${css && html`<link rel="stylesheet" href="${root}${THEME_FILES.css}" />`}
        ${loaded.map((script) => html`<script src="${root}assets/${script}" defer></script>`)}
        ${ownersHtml(theme.head, root)}
      </head>
      <body>
        <header>
          <a class="brand" href="${root}index.html"
            ><img class="${logo ? "logo" : "icon"}" src="${icon}" alt="" width="${width}" height="${height}" /><span
              >${site.title}</span
            ></a
          >
          ${links}${nav}
        </header>
        ${main} ${foot.source && html`<footer>${foot}</footer>`}
      </body>
    </html> `.source;
}
