import { execFileSync } from "node:child_process";
import { canStart, mayUse } from "../support/programs.js";

export const HAS_POPPLER = mayUse("Poppler", canStart("pdftotext", "-v"), "Install poppler-utils.");

/** Each page's text as Poppler reads it, on one line. */
export function pagesOf(pdf: Buffer) {
  const text = execFileSync("pdftotext", ["-raw", "-enc", "UTF-8", "-", "-"], { input: pdf, encoding: "utf8" });
  return text
    .split("\f")
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, " ").trim());
}

function poppler(program: string, args: string, pdf: Uint8Array) {
  return execFileSync(program, args.split(" "), { input: pdf, maxBuffer: 1 << 30 });
}

export const infoOf = (pdf: Uint8Array) => poppler("pdfinfo", "-", pdf).toString();

/** Each font's name, and whether it is embedded. */
export function fontsOf(pdf: Uint8Array) {
  const lines = poppler("pdffonts", "-", pdf).toString().trim().split("\n").slice(2);
  return lines.map((line) => ({ name: line.split(" ")[0].slice(7), embedded: line.split(/ +/).at(-5) === "yes" }));
}

/** The white between each page's ink and its edges, in points, or null for a blank page. */
export function marginsOf(pdf: Uint8Array, range = "-f 1") {
  const pictures = poppler("pdftoppm", `-gray -r 72 ${range} -`, pdf);
  const margins = [];
  for (let at = 0; at < pictures.length;) {
    const [header, wide, high] = /^P5\n(\d+) (\d+)\n255\n/.exec(pictures.toString("latin1", at, at + 30));
    const [width, height] = [Number(wide), Number(high)];
    const white = { left: width, right: width, top: height, bottom: height };
    at += header.length;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (pictures[at++] === 255) continue;
        white.left = Math.min(white.left, x);
        white.right = Math.min(white.right, width - 1 - x);
        white.top = Math.min(white.top, y);
        white.bottom = height - 1 - y;
      }
    }
    margins.push(white.left === width ? null : white);
  }
  return margins;
}

/** Each page's words, with their boxes in points. */
export function wordsOf(pdf: Uint8Array) {
  const pages = poppler("pdftotext", "-bbox - -", pdf).toString().split("<page ").slice(1);
  return pages.map((page) =>
    [...page.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g)].map(([, ...parts]) => {
      const [left, top, right, bottom] = parts.map(Number);
      return { text: parts[4], left, top, right, bottom };
    }),
  );
}

/** The titles of the bookmarks, with their pages. */
export function bookmarksOf(pdf: Uint8Array) {
  const xml = poppler("pdftohtml", "-xml -stdout -i -l 1 - book", pdf).toString();
  return [...xml.matchAll(/<item page="(\d+)">(.*?)</g)].map(([, page, title]) => [title, Number(page)]);
}

/** What each page paints, from Poppler's PostScript: its paths' points, and all sizes of type, line widths and greys. */
export function paintOf(pdf: Uint8Array) {
  const pages = poppler("pdftops", "- -", pdf).toString("latin1").split("\n%%Page: ").slice(1);
  return pages.map((text) => {
    const page = { paths: [], type: [], lines: [], greys: [] };
    let [points, width] = [[], 1];
    for (const line of text.slice(text.indexOf("%%EndPageSetup")).split("\n")) {
      const words = line.split(" ");
      const [operator, [x, y, across, down]] = [words.pop(), words.map(Number)];
      if (operator === "m" || operator === "l") points.push([x, y]);
      else if (operator === "c") points.push(words.slice(4).map(Number));
      else if (operator === "re") points.push([x, y], [x + across, y + down]);
      else if (operator === "w") width = x;
      else if (operator === "Tf") page.type.push(y);
      else if (operator === "sc" || operator === "SC") page.greys.push(Number(words.join(" ").slice(1, -1)));
      else if (operator === "S" || operator === "f") {
        if (operator === "S") page.lines.push(width);
        page.paths.push(points);
        points = [];
      }
    }
    return page;
  });
}

/** The colours of a part of the first page, which is given in inches, as "#rrggbb". */
export function pixelsOf(pdf: Uint8Array, { x, y, width, height }, dpi = 100) {
  const [left, top, across, down] = [x, y, width, height].map((inches) => Math.round(inches * dpi));
  const picture = poppler("pdftoppm", `-l 1 -r ${dpi} -x ${left} -y ${top} -W ${across} -H ${down} -`, pdf);
  const header = /^P6\n\d+ \d+\n255\n/.exec(picture.toString("latin1", 0, 30))[0];
  return picture
    .toString("hex", header.length)
    .match(/.{6}/g)
    .map((hex) => `#${hex}`);
}
