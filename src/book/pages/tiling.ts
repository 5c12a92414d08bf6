// Boards in rows and columns: how many share a page, how large they are, and where they stand.
import { range } from "../../util/arrays.js";
import { UnmetError } from "../../util/errors.js";
import { fitBy, place, type Board, type Fitted } from "./board.js";
import { heightOfRows, naturalWidth, writeRows, type CaptionRow } from "./caption.js";
import type { Pages } from "./pages.js";
import { MM, type Extent } from "./press.js";

export interface Tile {
  /** What warnings call it, and what `Pages.pageOf` finds it by. */
  name: string;
  board: Board;
  above: CaptionRow[];
  below: CaptionRow[];
  /** It shares a page only with cells of this size or more. */
  leastCell: number;
  toSolve: boolean;
}

export interface Tiling {
  /** The numbers of boards that a page may hold, the largest first. The last is taken if no other is comfortable. */
  counts: readonly number[];
  largestCell: number;
  /** Set if the room that they leave on their last page is wanted for something else. */
  isPacked?: boolean;
}

export interface Arrangement {
  columns: number;
  rows: number;
  /** Between columns, and between one row's captions and the next one's. */
  across: number;
  down: number;
  tiles: (Tile & { fitted: Fitted; head: number; foot: number })[];
}

/** Boards any closer than this, in cells, read as one. */
export const CLEAR_CELLS = 2.25;
/** Side by side, no caption comes between them. */
const CLEAR_ACROSS = 3;
const LEAST_ACROSS = 8 * MM;
const LEAST_DOWN = 6 * MM;
/** With smaller cells than this, captions have crowded the board out. */
const HOPELESS_CELL = 0.5 * MM;

/** Between a board and its captions. Dots and frames stand out from a board, the more so in large print. */
function airOf({ styles }: Pages): number {
  return 0.55 * styles.label.size;
}

/** The first tiles in a grid on the rest of the page. */
function arrangeIn(pages: Pages, tiles: readonly Tile[], columns: number, rows: number, largest: number): Arrangement {
  const [width, height] = [pages.width, pages.height - pages.y];
  const slot = (room: number, count: number, gap: number): number => (room - (count - 1) * gap) / count;
  const withGaps = (across: number): Omit<Arrangement["tiles"][0], "fitted">[] =>
    tiles.map((tile) => {
      const heightOf = (words: CaptionRow[]): number =>
        heightOfRows(pages, words, slot(width, columns, across)) + airOf(pages);
      return { ...tile, head: heightOf(tile.above), foot: heightOf(tile.below) };
    });
  // The gaps follow from the largest cells that any of the boards could have among others like it.
  const alone = withGaps(LEAST_ACROSS).map(({ board, head, foot }) => {
    const cellOf = (form: Extent): number =>
      Math.min(
        largest,
        width / (columns * form.width + (columns - 1) * CLEAR_ACROSS),
        (height - head - foot) / (rows * form.height + (rows - 1) * CLEAR_CELLS),
        (slot(height, rows, LEAST_DOWN) - head - foot) / form.height,
      );
    return fitBy(board, cellOf).cell;
  });
  const cell = Math.max(...alone);
  const across = Math.max(LEAST_ACROSS, CLEAR_ACROSS * cell);
  const captioned = withGaps(across);
  const head = Math.max(...captioned.map((tile) => tile.head));
  const down = Math.max(LEAST_DOWN, CLEAR_CELLS * cell - head - Math.min(...captioned.map(({ foot }) => foot)));
  const room = slot(height, rows, down);
  const fitted = captioned.map((tile) => {
    const tall = room - head - tile.foot;
    const cellOf = (form: Extent): number =>
      Math.min(largest, across / CLEAR_CELLS, slot(width, columns, across) / form.width, tall / form.height);
    return { ...tile, head, fitted: fitBy(tile.board, cellOf) };
  });
  return { columns, rows, across, down, tiles: fitted };
}

/** How the tile that fares worst compares with what it needs. */
function comfortOf({ tiles }: Arrangement): number {
  return Math.min(...tiles.map(({ fitted, leastCell }) => fitted.cell / leastCell));
}

/** The best grid for `count` boards on the rest of the page, filled with the first of the tiles. */
function arrange(pages: Pages, tiles: readonly Tile[], count: number, largestCell: number): Arrangement {
  const shown = tiles.slice(0, count);
  const grids = range(count)
    .map((index) => [index + 1, Math.ceil(count / (index + 1))])
    .filter(([columns, rows]) => (columns - 1) * rows < count && pages.width / columns > 2 * LEAST_ACROSS)
    .map(([columns, rows]) => arrangeIn(pages, shown, columns, rows, largestCell));
  // Of grids that are as good, one without holes is best, and then one whose slots have the boards' shape.
  const holes = ({ columns, rows }: Arrangement): number => columns * rows - count;
  const skew = ({ columns, rows, tiles: [{ fitted }] }: Arrangement): number =>
    Math.abs(Math.log((columns * fitted.width * pages.height) / (rows * fitted.height * pages.width)));
  const merit = (grid: Arrangement): number =>
    comfortOf(grid) <= 0 ? -Infinity : comfortOf(grid) * (1 - 0.08 * holes(grid) - 0.01 * skew(grid));
  return grids.reduce((best, other) => (merit(other) > merit(best) ? other : best));
}

function writeArrangement(pages: Pages, { columns, rows, across, down, tiles }: Arrangement): void {
  const slot = (pages.width - (columns - 1) * across) / columns;
  const widths = tiles.map(({ fitted, above, below }) =>
    Math.max(fitted.width, naturalWidth(pages, [...above, ...below])),
  );
  const width = Math.min(slot, Math.max(...widths));
  // What the boards leave of the width goes to the gaps and the edges alike.
  const gap = Math.max(across, (pages.width - columns * width) / (columns + 0.5));
  const left = (pages.width - columns * width - (columns - 1) * gap) / 2;
  const height = (pages.height - pages.y - (rows - 1) * down) / rows;
  let end = pages.y;
  tiles.forEach(({ name, fitted, above, below, head, toSolve }, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    // The boards of a row share their top, a little above the middle of the room that the tallest leaves.
    const tallest = Math.max(
      ...tiles.slice(row * columns, (row + 1) * columns).map((tile) => tile.fitted.height + tile.foot),
    );
    const top = pages.y + row * (height + down) + head + 0.4 * Math.max(0, height - head - tallest);
    const middle = left + column * (width + gap) + width / 2;
    const [upper, lower] = [above, below].map((words) => {
      const measure = Math.min(width, Math.max(fitted.width, naturalWidth(pages, words)));
      return { x: middle - measure / 2, width: measure };
    });
    writeRows(pages, above, top - airOf(pages) - heightOfRows(pages, above, upper.width), upper);
    place(pages, fitted, middle - fitted.width / 2, top, name, toSolve);
    end = Math.max(end, writeRows(pages, below, top + fitted.height + airOf(pages), lower));
    pages.mark(name);
  });
  pages.y = end;
}

/** Whether the rest of the page is comfortable for a tile. */
export function hasRoomFor(pages: Pages, tile: Tile, { largestCell }: Tiling): boolean {
  return comfortOf(arrange(pages, [tile], 1, largestCell)) >= 1;
}

/** All the tiles, as many to a page as stay comfortable. `open` finds each page, and may put a heading on it. */
export function writeTiles(pages: Pages, tiles: readonly Tile[], tiling: Tiling, open: (first: boolean) => void): void {
  const { largestCell, isPacked } = tiling;
  // A few boards are not made small to leave room for others that never come.
  const counts = tiling.counts.filter((_, index, all) => isPacked || !(all[index + 1] >= tiles.length));
  for (let done = 0; done < tiles.length;) {
    open(done === 0);
    const next = tiles.slice(done, done + counts[0]);
    let chosen: Arrangement | undefined;
    for (const count of counts) {
      chosen = arrange(pages, next, count, largestCell);
      if (comfortOf(chosen) >= 1) break;
    }
    const lost = chosen!.tiles.find(({ fitted }) => fitted.cell < HOPELESS_CELL);
    if (lost)
      throw new UnmetError(`There is no room for ${lost.name} on its page. Try a larger page, or fewer to one.`);
    writeArrangement(pages, chosen!);
    done += chosen!.tiles.length;
  }
}
