// Tilings by rectangles as setters draw them: symmetric, with a few favourite shapes, and borders that run straight on.

import type { Rect } from "../../board/types.js";
import type { CraftJob } from "../../genre/crafting.js";
import { localSearch } from "../../search/local-search.js";
import { chooseGroup, rectsUnder, type Group, type GroupWeights } from "../../search/symmetries.js";
import { times } from "../../util/arrays.js";
import {
  holdsCell,
  inReadingOrder,
  isSameRect,
  overlap,
  patchAround,
  retiled,
  type Order,
  type ShapeWeights,
} from "./rectangles.js";

/** How a genre likes a board tiled. */
export interface TilingTaste {
  groups: GroupWeights;
  /** Whole numbers up to a few hundred. */
  shapes: ShapeWeights;
  /** How many times as likely a rectangle is for each neighbour with which it shares a whole side. 1 is no liking. */
  aligned: number;
  /** How many times as likely the design's two favourite shapes are. 1 is no liking. */
  favoured: number;
  /** A whole number that must reach 0, such as how far the number of rectangles is from its target. */
  flaws(rects: readonly Rect[]): number;
}

/** For each 100 cells, so many changes in a row may fail to mend a flaw before a tiling is given up. */
const PATIENCE = 60;

/** Rectangles that cover the board under a symmetry. A tiling never changes: `redrawn` gives another. */
export class Tiling {
  private constructor(
    private readonly job: CraftJob,
    private readonly taste: TilingTaste,
    readonly group: Group,
    private readonly order: Order,
    /** In reading order. Those that `redrawn` leaves alone stay the same objects. */
    readonly rects: readonly Rect[],
  ) {}

  /** A tiling without flaws, or null if none was found. A plain job gets no likings, and only its own symmetry. */
  static for(job: CraftJob, taste: TilingTaste): Tiling | null {
    const { board, random } = job;
    const group = chooseGroup(job, taste.groups);
    const order = orderFor(job, taste, group);
    const whole = { row: 0, col: 0, height: board.height, width: board.width };
    const rects = inReadingOrder(retiled(board, [whole], taste.shapes, random, order));
    return localSearch(new Tiling(job, taste, group, order, rects), {
      patience: Math.ceil((PATIENCE * Math.max(board.cells.length, 100)) / 100),
      mutate: (tiling) => tiling.redrawn(random.pick(tiling.rects)),
      cost: (tiling) => tiling.flaws(),
      isGoal: (tiling) => tiling.flaws() === 0,
    });
  }

  flaws(): number {
    return this.taste.flaws(this.rects);
  }

  rectAt(cell: number): Rect {
    return this.rects.filter((rect) => holdsCell(this.job.board, rect, cell))[0];
  }

  /** The tiling's own rectangles that the symmetry takes one of them to, itself included. */
  orbitOf(rect: Rect): Rect[] {
    const images = this.order.copies(rect);
    return this.rects.filter((other) => images.some((image) => isSameRect(image, other)));
  }

  /** Tiles one of the rectangles anew with some of its neighbours, and their images alike. It may bring flaws. */
  redrawn(centre: Rect): Tiling | null {
    const { job, taste, group, order, rects } = this;
    const patch = [...new Set(patchAround(rects, centre, job.random).flatMap((rect) => this.orbitOf(rect)))];
    const fresh = retiled(job.board, patch, taste.shapes, job.random, order).map(
      (rect) => patch.find((old) => isSameRect(old, rect)) ?? rect,
    );
    if (fresh.every((rect) => patch.includes(rect))) return null;
    const all = inReadingOrder([...rects.filter((rect) => !patch.includes(rect)), ...fresh]);
    return new Tiling(job, taste, group, order, all);
  }
}

function orderFor(
  { board, crafted, random }: CraftJob,
  { shapes, aligned, favoured }: TilingTaste,
  group: Group,
): Order {
  const copies = (rect: Rect): Rect[] => rectsUnder(board, group, rect);
  const favourites = times(2, () => {
    const shorter = random.weighted(shapes.map((row) => row.reduce((sum, weight) => sum + weight, 0)));
    return [shorter + 1, random.weighted(shapes[shorter]) + 1];
  });
  const isFavourite = ({ height, width }: Rect): boolean =>
    favourites.some(([shorter, longer]) => shorter === Math.min(height, width) && longer === Math.max(height, width));
  const likings = new Map<number, number>();
  /** What a rectangle is worth whatever lies around it. */
  const likingFor = (rect: Rect): number => {
    const key = board.at(rect.row, rect.col) * board.cells.length + board.at(rect.height - 1, rect.width - 1);
    let liking = likings.get(key);
    if (liking === undefined) {
      const clashes = copies(rect).some((image) => image !== rect && overlap(image, rect));
      likings.set(key, (liking = clashes ? 0 : crafted && isFavourite(rect) ? favoured : 1));
    }
    return liking;
  };
  return {
    copies,
    favour(rect, laid) {
      if (!crafted) return likingFor(rect);
      let stacked = false;
      let abreast = false;
      for (const other of laid) {
        stacked ||= isOnTop(rect, other) || isOnTop(other, rect);
        abreast ||= isLeftOf(rect, other) || isLeftOf(other, rect);
      }
      return likingFor(rect) * (stacked ? aligned : 1) * (abreast ? aligned : 1);
    },
  };
}

/** These two hold only where the rectangles share a whole side. */
function isOnTop(a: Rect, b: Rect): boolean {
  return a.col === b.col && a.width === b.width && a.row + a.height === b.row;
}

function isLeftOf(a: Rect, b: Rect): boolean {
  return a.row === b.row && a.height === b.height && a.col + a.width === b.col;
}
