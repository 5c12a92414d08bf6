// Titles and headings.
import { UnmetError } from "../../util/errors.js";
import { quoted } from "../../util/text.js";
import type { Pages } from "./pages.js";
import type { TextStyle } from "./typesetter.js";

/** A title, centred unless its style says otherwise, and as much smaller as it must be to fit. Returns where it ends. */
export function writeTitle(pages: Pages, text: string, style: TextStyle, top: number, height: number): number {
  const { type, width, styles } = pages;
  const at = (size: number): TextStyle => ({ align: "center", ...style, size, leading: 1.25 * size });
  for (let size = style.size; size > styles.leastType; size--) {
    if (pages.heightOf(text, at(size)) <= height && type.keepsWords(text, at(size), width)) {
      return pages.write(text, at(size), top);
    }
  }
  const least = at(styles.leastType);
  if (pages.heightOf(text, least) <= Math.max(height, least.leading)) return pages.write(text, least, top);
  throw new UnmetError(`${quoted(text)} is too long for its place on the page. Shorten it, or take a larger trim.`);
}

/** A short line in the middle of the page, to set off a title. Returns where the space after it ends. */
export function writeDash(pages: Pages, top: number): number {
  const air = Math.min(pages.styles.body.leading, 0.025 * pages.height);
  pages.rule(top + air, { x: 0.42 * pages.width, width: 0.16 * pages.width }, 1.25);
  return top + 2 * air;
}

/** Starts a part of a book on a new page, under its title. The contents find it by `name`. */
export function openPart(pages: Pages, title: string, name: string, { drop = 0.06 } = {}): void {
  pages.section = title;
  // No part begins on the back of a title page or a dedication.
  if (pages.list.at(-1)?.kind === "bare") pages.addRight("opening");
  else pages.add("opening");
  pages.mark(name);
  pages.bookmark(title);
  pages.y = writeDash(pages, writeTitle(pages, title, pages.styles.title, drop * pages.height, 0.2 * pages.height));
}
