// A square of colours as people type it: a letter for each, with or without spaces, and perhaps without its size.
import { itemsOf, type Line } from "../../codecs/tables/rows.js";
import type { Genre } from "../../genre/genre.js";
import { GENRES } from "../../genres/index.js";
import { readGrid } from "./grid.js";
import type { Found, Lines, TextLine } from "./lines.js";

const LEAST_SIDE = 4;

/** A word such as "Queens" is no row. Digits are labels only if the genre is known. */
function labelsOf(text: string, isNamed: boolean): string[] {
  const isRow =
    /^([A-Z\d]+|[a-z\d]+|[A-Za-z\d]{1,2}(\s+[A-Za-z\d]{1,2})+)$/.test(text) && (isNamed || !/\d/.test(text));
  return !isRow || text.length > 500 ? [] : /\s/.test(text) ? itemsOf(text) : [...text];
}

/** Undefined, with no more lines passed, if no such square begins at this one. */
export async function squareOfLetters(
  first: TextLine,
  lines: Lines,
  given: Genre | undefined,
): Promise<Found | undefined> {
  const hasHead = /^(\d+)\s+\1$/.test(first.text);
  const opening = hasHead ? ((await lines.peek())?.text ?? "") : first.text;
  const side = labelsOf(opening, given !== undefined).length;
  // With its size and with spaces, it is a text grid like any other.
  if (side < LEAST_SIDE || (hasHead && /\s/.test(opening))) return undefined;
  const genre = (given ? [given] : GENRES).find(({ formats }) => formats?.textGrid?.letters);
  if (!genre) return undefined;
  const own = hasHead ? [] : [first];
  const taken = await lines.takeWhile(
    ({ text, afterGap }, count) =>
      own.length + count < side && !afterGap && labelsOf(text, given !== undefined).length > 1,
  );
  const rows = [...own, ...taken].map(({ text, number }): Line => ({ text: labelsOf(text, true).join(" "), number }));
  const isSquare = rows.length === side && rows.every(({ text }) => itemsOf(text).length === side);
  if (!isSquare && !(given && rows.length > 1)) return void lines.putBack(taken);
  const head = hasHead ? first : { text: `${side} ${side}`, number: first.number };
  return { line: first.number, read: () => readGrid([head, ...rows], genre) };
}
