import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 40"><circle cx="20" cy="20" r="18" fill="#00c800"/>' +
  '<text x="44" y="28" font-size="22" font-weight="bold" font-family="sans-serif">Eule</text></svg>';
export const TEXT = '<b id="live">"Gut" & </script>';

/** Writes a theme's files into `folder`/brand, and gives the theme as a file in `folder` would have it. */
export function brandIn(folder, more = {}) {
  const files = {
    "logo.svg": LOGO,
    "own.css": ":root, puzzlemill-puzzle { --card: rgb(255, 250, 240); } .intro h1 { font-style: italic; }",
    "head.html": '<meta name="owner" content="{{root}}">',
    // As Notepad saves it.
    "foot.html": Buffer.from('<p id="imprint">\xa9 Eulenverlag M\xfcnchen</p>\r\n', "latin1"),
  };
  mkdirSync(join(folder, "brand"), { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, "brand", name), content);
  return {
    logo: "brand/logo.svg",
    accent: "#ff8800",
    css: "brand/own.css",
    head: "brand/head.html",
    footer: "brand/foot.html",
    links: [
      { title: TEXT, url: "imprint.html?a=1&b=2" },
      { title: "Shop", url: "https://example.org/shop" },
      { title: "Mail", url: "mailto:owl@example.org" },
    ],
    solved: TEXT,
    ...more,
  };
}
