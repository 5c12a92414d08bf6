import { not, type Lit } from "../../../../solver/literal.js";
import type { Division, Knowledge } from "../../../../solver/vocabulary.js";
import { USUAL_SIZES } from "./rules.js";

const FREE = 0;
const TAKEN = 1;
const SPURNED = 2;

/**
 * Looks for one way to draw a region through a cell, given what is known. It lists connected sets as Redelmeier does:
 * each cell on the rim is taken or spurned for good. A search fails only where few cells are free, so for the usual
 * sizes even a failure is quick.
 */
export class ShapeSearch {
  /** After a success, the region's cells. */
  readonly cells = new Int32Array(USUAL_SIZES);
  private count = 0;
  private readonly state: Uint8Array;
  private readonly stride: number;
  private choice = 0;
  private size = 0;
  /** If wanted, the facts that stood in the way. */
  private obstacles: Lit[] | null = null;

  constructor(
    private readonly division: Division,
    private readonly knowledge: Knowledge,
  ) {
    this.state = new Uint8Array(division.graph.adjacent.length);
    this.stride = division.sizes.length + 1;
  }

  /** Whether the number in a slot has a region, which must not include the cell `avoid`. */
  finds(slot: number, avoid = -1): boolean {
    this.choice = slot % this.stride;
    this.size = this.choice + 1;
    this.count = 0;
    if (avoid >= 0) this.state[avoid] = SPURNED;
    const found = this.take((slot / this.stride) | 0) && this.grow(0, 0);
    this.release(0);
    if (avoid >= 0) this.state[avoid] = FREE;
    return found;
  }

  /** The facts that make `finds` fail. */
  whyNot(slot: number, avoid = -1): Lit[] {
    const obstacles: Lit[] = (this.obstacles = []);
    this.finds(slot, avoid);
    this.obstacles = null;
    return obstacles;
  }

  /** Completes the region with neighbours from the `way`th of its `at`th cell on. */
  private grow(at: number, way: number): boolean {
    const { cells, state, count } = this;
    if (count === this.size) return true;
    for (; at < count; at++, way = 0) {
      const adjacent = this.division.graph.adjacent[cells[at]];
      for (; way < adjacent.length; way++) {
        const beside = adjacent[way];
        if (state[beside] !== FREE || this.stops(not(this.numberAt(beside)))) continue;
        if (this.take(beside) && this.grow(at, way + 1)) return true;
        this.release(count);
        state[beside] = SPURNED;
        const found = this.grow(at, way + 1);
        state[beside] = FREE;
        return found;
      }
    }
    return false;
  }

  /** Adds a cell and all that must come with it. Returns whether they fit. */
  private take(first: number): boolean {
    const { cells, state } = this;
    const { graph, borders } = this.division;
    let at = this.count;
    for (state[(cells[this.count++] = first)] = TAKEN; at < this.count; at++) {
      const adjacent = graph.adjacent[cells[at]];
      const edges = graph.edgesAt[cells[at]];
      for (let way = 0; way < adjacent.length; way++) {
        const beside = adjacent[way];
        const border = borders[edges[way]];
        if (state[beside] === TAKEN) {
          if (this.stops(border)) return false;
        } else if (this.stops(this.numberAt(beside)) || this.stops(not(border))) {
          if (state[beside] === SPURNED || this.count === this.size) return false;
          state[(cells[this.count++] = beside)] = TAKEN;
        }
      }
    }
    return true;
  }

  private release(count: number): void {
    while (this.count > count) this.state[this.cells[--this.count]] = FREE;
  }

  private numberAt(cell: number): Lit {
    return this.division.numbers[cell * this.stride + this.choice];
  }

  /** Whether a fact holds, and so narrows the search. */
  private stops(fact: Lit): boolean {
    if (!this.knowledge.holds(fact)) return false;
    this.obstacles?.push(fact);
    return true;
  }
}
