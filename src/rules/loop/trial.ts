import { stepsBetween, type Board } from "../../board/board.js";
import type { CraftJob } from "../../genre/crafting.js";
import type { Deducer } from "../../solver/deducer/deducer.js";
import { being, not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import { range, recent, remembered } from "../../util/arrays.js";

/** For each edge of the board, 1 if the loop uses it. */
export type Route = readonly number[];

const MOST_DEAD_ENDS = 25;

/** All edges, the nearest to a cell first. */
const edgesOutwards = remembered((board: Board) => {
  const orders = recent<number, number[]>(256);
  return (centre: number): number[] =>
    orders(centre, () => {
      const steps = board.edges.map(([cell]) => stepsBetween(board, centre, cell));
      return range(steps.length).sort((one, other) => steps[one] - steps[other]);
    });
});

/**
 * Tries clues out, on a model that has a switch for every clue there could be. That is many times as quick as judging a
 * draft. It uses the plain rules alone, and so depends only on what follows from them.
 */
export class LoopTrial {
  private readonly deducer: Deducer;
  /** By variable. */
  private readonly isLine: Uint8Array;

  /** `wishes` are switches that hold for the loops that are looked for, but that a solver does not know of. */
  constructor(
    private readonly job: CraftJob,
    model: Model,
    private readonly lines: readonly Lit[],
    private readonly wishes: readonly Lit[] = [],
  ) {
    this.deducer = job.deducer(model);
    this.isLine = new Uint8Array(model.variableCount);
    for (const line of lines) this.isLine[line >> 1]++;
  }

  /** Starts afresh from some clues, and from all of a route that fits them but its `open` edges, which ascend. */
  load(clues: readonly Lit[], known?: { route: Route; open: readonly number[] }): void {
    const { deducer, lines } = this;
    deducer.reset();
    for (const lit of clues) deducer.assume(lit);
    if (known) {
      const { route, open } = known;
      for (let edge = 0, next = 0; edge < lines.length; edge++) {
        if (next < open.length && open[next] === edge) next++;
        else deducer.assume(being(lines[edge], route[edge] === 1));
      }
    }
    deducer.propagate(0);
  }

  openEdges(): number[] {
    const { lines } = this;
    const { trail } = this.deducer;
    const open: number[] = [];
    for (let edge = 0; edge < lines.length; edge++) if (trail.isOpen(lines[edge])) open.push(edge);
    return open;
  }

  /** How many edges some more clues would decide; -1 if they break a rule. */
  gain(clues: readonly Lit[]): number {
    const { deducer, isLine } = this;
    const { trail } = deducer;
    const { size } = trail;
    let gain = -1;
    if (this.assumeAll(clues)) {
      gain = 0;
      for (let at = size; at < trail.size; at++) gain += isLine[trail.lits[at] >> 1];
    }
    deducer.undo(size);
    return gain;
  }

  /**
   * Takes on more clues if a short search finds a loop for them, and returns that. The loop keeps to the old one where
   * it can, and is looked for outwards from a cell. The clues may rule out at most so many cells.
   */
  take(clues: readonly Lit[], old: Route, centre: number, mostMissed: number): Route | null {
    const { size } = this.deducer.trail;
    const fits = this.assumeAll([...clues, ...this.wishes]) && this.missed() <= mostMissed;
    const route = fits ? this.search(old, centre) : null;
    this.deducer.undo(size);
    if (route) this.assumeAll(clues);
    return route;
  }

  private assumeAll(lits: readonly Lit[]): boolean {
    for (const lit of lits) this.deducer.assume(lit);
    return this.deducer.propagate(0);
  }

  private missed(): number {
    const { trail } = this.deducer;
    let missed = 0;
    for (const edges of this.job.board.edgesAt) {
      let way = 0;
      while (way < edges.length && trail.isTrue(not(this.lines[edges[way]]))) way++;
      if (way === edges.length) missed++;
    }
    return missed;
  }

  /** It leaves what it has supposed for the caller to undo. */
  private search(old: Route, centre: number): Route | null {
    const { deducer, lines } = this;
    const { trail } = deducer;
    const order = edgesOutwards(this.job.board)(centre);
    let deadEnds = 0;
    const from = (at: number): boolean => {
      while (at < order.length && !trail.isOpen(lines[order[at]])) at++;
      if (at === order.length) return true;
      const liked = being(lines[order[at]], old[order[at]] === 1);
      const { size } = trail;
      deducer.assume(liked);
      if (deducer.propagate(0) && from(at + 1)) return true;
      if (++deadEnds > MOST_DEAD_ENDS) return false;
      deducer.undo(size);
      deducer.assume(not(liked));
      return deducer.propagate(0) && from(at + 1);
    };
    return from(0) ? lines.map((line) => Number(trail.isTrue(line))) : null;
  }
}
