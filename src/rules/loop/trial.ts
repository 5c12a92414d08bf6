import { stepsBetween, type Board } from "../../board/board.js";
import { being, not } from "../../solver/literal.js";
import { range, recent } from "../../util/arrays.js";
import { LoopSifter, type AnyClues } from "./sifter.js";

/** For each edge of the board, 1 if the loop uses it. */
export type Route = readonly number[];

const MOST_DEAD_ENDS = 25;

/** Tries clues out, each by its key. It uses the plain rules alone, and so depends only on what follows from them. */
export class LoopTrial {
  private readonly sifter: LoopSifter;
  private readonly orders = recent<number, number[]>(256);

  /** `wishes` are keys that hold for the loops that are looked for, but that a solver does not know of. */
  constructor(
    private readonly board: Board,
    anyClues: AnyClues,
    private readonly wishes: readonly number[] = [],
  ) {
    this.sifter = new LoopSifter(board, anyClues, 0);
  }

  /** Starts afresh from some clues, and from all of a route that fits them but its `open` edges, which ascend. */
  load(clues: readonly number[], known?: { route: Route; open: readonly number[] }): void {
    const { sifter } = this;
    const { lines } = sifter;
    sifter.undo();
    if (known) {
      const { route, open } = known;
      for (let edge = 0, next = 0; edge < lines.length; edge++) {
        if (next < open.length && open[next] === edge) next++;
        else sifter.imply(being(lines[edge], route[edge] === 1));
      }
    }
    this.assumeAll(clues);
  }

  openEdges(): number[] {
    return this.sifter.openEdges();
  }

  /** How many edges some more clues would decide; -1 if they break a rule. */
  gain(clues: readonly number[]): number {
    const { sifter } = this;
    const { size } = sifter;
    let gain = -1;
    if (this.assumeAll(clues)) {
      gain = 0;
      for (let at = size; at < sifter.size; at++) if (sifter.isLine(sifter.lits[at])) gain++;
    }
    sifter.undo(size);
    return gain;
  }

  /**
   * Takes on more clues if a short search finds a loop for them, and returns that. The loop keeps to the old one where
   * it can, and is looked for outwards from a cell. The clues may rule out at most so many cells.
   */
  take(clues: readonly number[], old: Route, centre: number, mostMissed: number): Route | null {
    const { size } = this.sifter;
    const fits = this.assumeAll(clues.concat(this.wishes)) && this.sifter.missedPoints() <= mostMissed;
    const route = fits ? this.search(old, centre) : null;
    this.sifter.undo(size);
    if (route) this.assumeAll(clues);
    return route;
  }

  private assumeAll(keys: readonly number[]): boolean {
    const { sifter } = this;
    for (const key of keys) sifter.imply(sifter.switchOf(key));
    return sifter.propagate();
  }

  /** All edges, the nearest to a cell first. */
  private edgesOutwards(centre: number): number[] {
    const { board } = this;
    return this.orders(centre, () => {
      const steps = board.edges.map(([cell]) => stepsBetween(board, centre, cell));
      return range(steps.length).sort((one, other) => steps[one] - steps[other]);
    });
  }

  /** It leaves what it has supposed for the caller to undo. */
  private search(old: Route, centre: number): Route | null {
    const { sifter } = this;
    const { lines } = sifter;
    const order = this.edgesOutwards(centre);
    let deadEnds = 0;
    const from = (at: number): boolean => {
      while (at < order.length && !sifter.isOpen(lines[order[at]])) at++;
      if (at === order.length) return true;
      const liked = being(lines[order[at]], old[order[at]] === 1);
      const { size } = sifter;
      sifter.imply(liked);
      if (sifter.propagate() && from(at + 1)) return true;
      if (++deadEnds > MOST_DEAD_ENDS) return false;
      sifter.undo(size);
      sifter.imply(not(liked));
      return sifter.propagate() && from(at + 1);
    };
    return from(0) ? lines.map((line) => Number(sifter.isTrue(line))) : null;
  }
}
