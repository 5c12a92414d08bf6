// The text grid: a line with the height and the width, and then a row a line.
import { itemsOf, Rows, type Line } from "../../codecs/tables/rows.js";
import type { Genre, Puzzle } from "../../genre/genre.js";
import { genreOf, GENRES } from "../../genres/index.js";
import { FormatFault } from "../../util/errors.js";
import { checkedSize } from "../limits.js";
import { isSolid } from "../schema.js";
import { fitting, type Trial } from "./fitting.js";
import { genreNamedBy, isRemark } from "./headings.js";
import type { Lines, TextLine } from "./lines.js";

export function isGridHead(text: string): boolean {
  return /^(0|[1-9]\d{0,8})(\s+(0|[1-9]\d{0,8})){1,2}$/.test(text);
}

/** One that goes on with the counts of a fleet. It may as well be any row of numbers. */
export function isLongHead(text: string): boolean {
  return /^[1-9]\d{0,2}\s+[1-9]\d{0,2}(\s+\d{1,4}){2,200}$/.test(text);
}

/** Whether two lines under a long head are its numbers for the columns and the rows, and not more rows of a square. */
export function followLongHead(head: string, [columns, rows]: readonly (Line | undefined)[]): boolean {
  const [height, width, ...counts] = itemsOf(head).map(Number);
  const lengthOf = (line?: Line): number => itemsOf(line?.text.replace(/^\w+:/, "") ?? "").length;
  return lengthOf(columns) === width && lengthOf(rows) === height && (height !== width || width !== counts.length + 2);
}

function isNumbers({ text }: Line): boolean {
  return /^\d{1,3}(\s+\d{1,3})*$/.test(text);
}

/** The rows under a first line. A row of the wrong length is one of them, unless it `beginsAnother` puzzle. */
export function takeGridRows(head: Line, lines: Lines, beginsAnother: (text: string) => boolean): Promise<TextLine[]> {
  const [height, width] = itemsOf(head.text).map(Number);
  let [areNumbers, areFull] = [true, true];
  return lines.takeWhile((line, taken) => {
    const { text, afterGap } = line;
    if (genreNamedBy(text) !== undefined) return false;
    // A nonogram has a line of numbers for each column and then each row, and many look like a first line.
    const isRuns =
      (areNumbers &&= isNumbers(line)) &&
      taken < width + height &&
      (!areFull || taken < height) &&
      (!afterGap || (taken === width && !areFull));
    areFull &&= itemsOf(text).length === width;
    if (isRuns) return true;
    if (taken === height + 2 && isLongHead(head.text) && isLongHead(text)) return false;
    if (itemsOf(text).length === width) return !(afterGap && isGridHead(text));
    return !afterGap && !text.startsWith("#") && !isGridHead(text) && !beginsAnother(text) && !isRemark(text);
  });
}

/** Whether some lines begin with a text grid's first. One that counts a fleet needs its genre. */
export function isGrid([head]: readonly Line[], given: Genre | undefined): boolean {
  return isGridHead(head.text) || (given?.formats?.textGrid?.counts !== undefined && isLongHead(head.text));
}

export function readGrid([head, ...body]: readonly Line[], given: Genre | undefined): Puzzle {
  if (!isGridHead(head.text) && !isLongHead(head.text))
    throw new FormatFault("a text grid begins with its height and width");
  const [height, width, ...counts] = itemsOf(head.text).map(Number);
  const [third] = counts;
  checkedSize({ width, height });
  const genres = GENRES.filter(({ formats }) => formats?.textGrid);
  const read = (trial: Trial): Puzzle | null => {
    const { genre, named } = trial;
    const code = genre.formats!.textGrid!;
    const numbers = isSolid(genre) || code.setting ? 3 : 2;
    if (!code.counts && counts.length + 2 !== numbers) {
      if (named) throw new FormatFault(`its first line must have ${numbers} numbers`);
      return null;
    }
    const size = isSolid(genre) ? checkedSize({ width, height, depth: third }) : { width, height };
    const rows = new Rows(body);
    trial.reach = () => rows.passed;
    const clues = code.read(rows, size, third, counts);
    rows.finish();
    return { genre: genre.id, size, clues };
  };
  return fitting("text grid", genres, given, read, ({ genre, clues, size }) =>
    genreOf(genre).formats!.textGrid!.isUnlikely?.(clues, size),
  );
}

/** The lines of a puzzle whose genre has a text grid. */
export function writeGrid({ genre, size, clues }: Puzzle): string[] {
  const code = genreOf(genre).formats!.textGrid!;
  const head = [size.height, size.width, size.depth ?? code.setting?.(clues) ?? code.counts?.(clues) ?? []].flat();
  return [head, ...code.write(clues, size)].map((items) => items.join(" "));
}
