import { countOf, flatten } from "../../grid/arrays.js";
import { DIRECTIONS } from "../../grid/types.js";
import { FALSE } from "../../solver/literal.js";
import { Model } from "../../solver/model.js";
import { scaled } from "../shared/heavy/cell-clues.js";
import type { Job, Maker } from "../shared/heavy/workshop.js";
import type { YajilinClues, YajilinSolution } from "./genre.js";
import { Layout, type YajilinDraft } from "./layout.js";
import { rules } from "./rules.js";

type YajilinJob = Job<YajilinClues, YajilinSolution>;

/** By level, the arrows that a draft starts with and the most it may get, for every 100 cells. */
const FIRST_ARROWS = [12, 11, 10, 9];
const MOST_ARROWS = [18, 16, 15, 15];

/** How many more answer variables a change must settle if it costs an arrow. */
const ARROW_PRICE = 8;

function good({ clues: { arrows }, solution }: YajilinDraft, { board, level }: YajilinJob): boolean {
  return (
    arrows.length > 0 &&
    arrows.length <= Math.max(scaled(MOST_ARROWS[level], board, 100), Math.min(scaled(20, board, 100), 8)) &&
    5 * countOf(arrows, ({ count }) => count === 0) <= 2 * arrows.length &&
    countOf(flatten(solution.shaded), (value) => value === 1) >= scaled(10, board, 100)
  );
}

/** Moves the loop near a cell. */
function reroute(layout: Layout, cell: number, { board, random }: YajilinJob): boolean {
  const { faces } = layout;
  const row = Math.min(Math.max(board.row(cell) - random.below(2), 0), faces.height - 1);
  const col = Math.min(Math.max(board.col(cell) - random.below(2), 0), faces.width - 1);
  if (layout.anneal(layout.widened([faces.at(row, col)]), 10, 1, random) === 0) return false;
  layout.mend(board.cells, random);
  return true;
}

/** Turns an arrow in a cell's row or column towards it. */
function pointAt(layout: Layout, cell: number, { board, random }: YajilinJob): boolean {
  const way = random.below(4);
  const towards = DIRECTIONS[way ^ 1];
  const arrows = board.ray(cell, DIRECTIONS[way]).filter((other) => (layout.aims[other] ?? towards) !== towards);
  if (arrows.length > 0) layout.aims[random.pick(arrows)] = towards;
  return arrows.length > 0;
}

/** Near a cell, makes an arrow of a shaded cell, or shades or turns an arrow. */
function relabel(layout: Layout, cell: number, { board, random }: YajilinJob): boolean {
  const other = random.pick([cell, ...board.around[cell]]);
  const before = layout.aims[other];
  if (layout.exits[other] !== 0) return false;
  if (before !== null && random.chance(60)) layout.shade(other, random);
  else layout.aim(other, random);
  return layout.aims[other] !== before;
}

const CHANGES = [reroute, pointAt, relabel];

/** A good draft that differs a little near one of these cells and has at most so many loose ones, or null. */
function changed(draft: YajilinDraft, cells: readonly number[], loose: number, job: YajilinJob): YajilinDraft | null {
  const { board, random } = job;
  const layout = new Layout(board, draft);
  for (let tries = 0; tries < 20; tries++) {
    if (!random.pick(CHANGES)(layout, random.pick(cells), job)) continue;
    const result = layout.looseCells().length <= loose ? layout.toDraft() : null;
    return result && good(result, job) ? result : null;
  }
  return null;
}

/** Most second solutions differ by one loose cell, and finding those is far cheaper than running the deducer. */
function tightened(draft: YajilinDraft, job: YajilinJob): YajilinDraft | null {
  let loose = new Layout(job.board, draft).looseCells();
  for (let tries = 2 * job.board.cells.length; tries > 0 && loose.length > 0; tries--) {
    const next = changed(draft, loose, loose.length, job);
    if (next) [draft, loose] = [next, new Layout(job.board, next).looseCells()];
  }
  return loose.length === 0 ? draft : null;
}

/** The puzzle without one arrow, if that still has one solution. It differs from the old one, which had a gap there. */
function without({ clues }: YajilinDraft, arrow: unknown, { size, oracle }: YajilinJob): YajilinDraft | null {
  const fewer = { arrows: clues.arrows.filter((other) => other !== arrow) };
  const model = new Model({ reader: "sat" });
  const { shaded, lines, decode } = rules(model, { genre: "yajilin", size, clues: fewer });
  const truths = oracle(model).sole([...shaded, ...lines].filter((lit) => lit !== FALSE));
  const known = new Set(truths);
  return truths && { clues: fewer, solution: decode((lit) => known.has(lit)) };
}

/** Takes arrows away until none can go. One that had to stay may be free to go later, as the solution moves. */
function minimised(draft: YajilinDraft, job: YajilinJob): YajilinDraft | null {
  const queue = job.random.shuffle([...draft.clues.arrows]);
  for (let needed = 0; needed < queue.length;) {
    const [arrow] = queue.splice(0, 1);
    const fewer = without(draft, arrow, job);
    if (fewer) [draft, needed] = [fewer, 0];
    else {
      queue.push(arrow);
      needed++;
    }
  }
  return good(draft, job) ? draft : null;
}

/** The cells that undecided answer variables belong to. */
function cellsOf(open: readonly number[], { board }: YajilinJob): number[] {
  const { length } = board.cells;
  return open.map((index) => (index < length ? index : board.edges[index - length][index & 1]));
}

export const maker: Maker<YajilinClues, YajilinSolution> = {
  draft(job) {
    const { board, random } = job;
    const layout = new Layout(board);
    const faces = layout.faces.cells;
    layout.grow([90, 30, 0], random);
    layout.anneal(faces, 30 * faces.length, 1, random);
    layout.anneal(faces, 20 * faces.length, 2, random);
    layout.mend(board.cells, random);
    const missing = scaled(FIRST_ARROWS[job.level], board, 100) - countOf(layout.aims, (aim) => aim !== null);
    const shaded = random.shuffle(board.cells.filter((cell) => layout.isShaded(cell)));
    for (const cell of shaded.slice(0, Math.max(missing, 0))) layout.aim(cell, random);
    for (const cell of board.cells) if (layout.aims[cell] !== null) layout.aim(cell, random);
    const draft = layout.toDraft();
    return draft && good(draft, job) ? tightened(draft, job) : null;
  },

  /** Tries small changes where the deducer stalls, until one leaves less open. Those that leave as much are kept too. */
  repair(draft, open, job) {
    for (let tries = 0; tries < 40; tries++) {
      const next = changed(draft, cellsOf(open, job), 0, job);
      if (!next) continue;
      const left = job.stalls(next, job.level);
      const gain = open.length - left.length - ARROW_PRICE * (next.clues.arrows.length - draft.clues.arrows.length);
      if (gain > 0 || left.length === 0) return next;
      if (gain === 0) [draft, open] = [next, left];
    }
    return draft;
  },

  vary: (draft, job) => changed(draft, job.board.cells, 0, job),

  finish: (draft, job) => (job.minimal ? minimised(draft, job) : draft),

  budget: ({ board }) => ({ repairs: 20 + scaled(30, board, 100), variations: 100 }),

  good,
};
