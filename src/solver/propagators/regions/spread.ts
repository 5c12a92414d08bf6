import type { Lit } from "../../literal.js";
import { ints } from "../../memory.js";
import { WALL, type Facts } from "./facts.js";

/** How far a number can spread, given what is known. */
export class Spread {
  /** The cells of the last flood, each after the one that it was reached from, whose index is in `from`. */
  readonly queue: Int32Array;
  readonly from: Int32Array;
  private readonly reached: Float64Array;
  private floods = 0;

  constructor(private readonly facts: Facts) {
    const cells = facts.choiceAt.length;
    this.queue = ints(cells);
    this.from = ints(cells);
    this.reached = new Float64Array(cells);
  }

  /** Counts cells until there are `enough`, without passing `avoid`. Adds what stood in the way to `obstacles`. */
  flood(start: number, choice: number, enough: number, avoid: number, obstacles: Lit[] | null): number {
    const { facts, reached, queue, from } = this;
    const { first, beside, edge, edgeState } = facts;
    const flood = (reached[start] = ++this.floods);
    if (avoid >= 0) reached[avoid] = flood;
    queue[0] = start;
    let count = 1;
    for (let at = 0; at < count && count < enough; at++) {
      for (let way = first[queue[at]], end = first[queue[at] + 1]; way < end; way++) {
        const next = beside[way];
        if (reached[next] === flood) continue;
        if (facts.lacks(next, choice)) obstacles?.push(facts.whyLacks(next, choice));
        else if (edgeState[edge[way]] === WALL) obstacles?.push(facts.division.borders[edge[way]]);
        else {
          reached[next] = flood;
          from[count] = at;
          queue[count++] = next;
        }
      }
    }
    return count;
  }
}
