import { bookletOutline, makeBook, readOutline } from "../../src/book/make-book.js";
import { MM, parseTrim } from "../../src/book/pages/press.js";
import { printBook } from "../../src/book/pages/print-book.js";
import { genreOf } from "../../src/genres/index.js";
import { ENGLISH } from "../../src/language/words.js";
import { Inline } from "../../src/node/runner.js";
import { marginsOf, paintOf } from "./pdf.js";

/** One for each genre, in the order of the chapters. */
function examplesOf(lists, rest) {
  const genres = [...new Set(lists.flat().map(({ genre }) => genre))];
  const chaptersOf = (genre) => [...lists.keys()].filter((index) => lists[index].some((each) => each.genre === genre));
  return genres.map((genre) => ({ genre, chapters: chaptersOf(genre), steps: [], ...rest?.(genre) }));
}

/** A book to print as it stands: nothing is proved, repeats stay in, and its rules have no examples. */
export function manuscript(lists, { trim = "6x9", perPage = undefined, ...rest } = {}) {
  return {
    ...{ kind: "paperback", title: "Test", copyright: [], dedication: [], introduction: [], faces: {}, words: ENGLISH },
    ...{ backMatter: [], cover: {}, paperColour: "white", chapterPages: true, examples: examplesOf(lists) },
    ...{ largePrint: false, answers: "back", bookmarks: true, trim: parseTrim(trim), ...rest },
    chapters: lists.map((puzzles) => ({ title: "Part", introduction: [], perPage, puzzles })),
  };
}

/** The same for a booklet. */
export async function printBooklet(puzzles, { perPage = 4, ...rest } = {}) {
  const { front, chapters } = await bookletOutline([], { title: "Test", trim: "a4", perPage, ...rest });
  return printBook({
    ...front,
    examples: examplesOf([puzzles], (genre) => ({ puzzle: genreOf(genre).example })),
    chapters: [{ title: "Puzzles", puzzles, perPage, cell: chapters[0].cellSize * MM }],
  });
}

/** A whole book, in this thread. */
export async function bookOf(request, { folder = undefined, ...options } = {}) {
  return makeBook(
    await readOutline({ title: "Evening", seed: "hush-hush", ...request }, folder),
    new Inline(),
    options,
  );
}

/** The least of each margin in inches, with the gutter on the left of odd pages. */
export function leastMargins(pdf, range?) {
  const pages = marginsOf(pdf, range).flatMap((white, index) =>
    white
      ? { ...white, inside: index % 2 ? white.right : white.left, outside: index % 2 ? white.left : white.right }
      : [],
  );
  const least = (...sides) => Math.min(...pages.flatMap((page) => sides.map((side) => page[side]))) / 72;
  return { inside: least("inside"), outside: least("outside", "top", "bottom") };
}

/** The smallest type and the thinnest line in points, and the least ink of any grey. */
export function finest(pdf) {
  const pages = paintOf(pdf);
  const all = (key) => [...new Set(pages.flatMap((page) => page[key]))];
  return {
    type: Math.min(...all("type")),
    line: Math.min(...all("lines")),
    ink: 1 - Math.max(...all("greys").filter((grey) => grey !== 1)),
  };
}

/** On a page that holds `count` copies of one board and no other path: the least gap between two, in cells. */
export function gapOf({ paths }, count, { width, depth }) {
  const each = paths.length / count;
  if (!Number.isInteger(each)) throw new Error(`${paths.length} paths are not ${count} equal boards.`);
  const boxes = Array.from({ length: count }, (_, index) => {
    const points = paths.slice(index * each, (index + 1) * each).flat();
    return [0, 1].map((axis) => [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis]))));
  });
  // A solid's layers may stand in any arrangement, but its longest strokes are its cells' sides.
  const side = (points) =>
    points.length > 8 ? Math.hypot(points[1][0] - points[0][0], points[1][1] - points[0][1]) : 0;
  const cell = depth ? Math.max(...paths.map(side)) : (boxes[0][0][1] - boxes[0][0][0]) / width;
  const apart = (a, b) => Math.max(...[0, 1].map((axis) => Math.max(a[axis][0] - b[axis][1], b[axis][0] - a[axis][1])));
  return Math.min(...boxes.flatMap((a, index) => boxes.slice(index + 1).map((b) => apart(a, b)))) / cell;
}
