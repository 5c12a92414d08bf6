import { not, TRUE, type Lit } from "../../../../solver/literal.js";
import type { Division, Knowledge, Propagator, Rule } from "../../../../solver/vocabulary.js";
import { USUAL_SIZES } from "./rules.js";
import { ShapeSearch } from "./shapes.js";

const NO_REASONS: Lit[] = [];
/** A set of cells is hashed to this many words of 32 bits. */
const WORDS = 2;

/**
 * Takes a usual number from each cell that no region of that size can be drawn through, as when the nearest given is
 * too far away, and there is no space for a region apart from it.
 *
 * Each slot keeps the cells of the last region found through it, and is searched again only if one of them changes.
 * Like a watched literal, that region is still good after backtracking.
 */
export class NoFit implements Propagator {
  /** Each number, each number's negation, each border, each border's negation, and `TRUE` for a fresh start. */
  readonly watches: readonly Lit[];
  private readonly search: ShapeSearch;
  private readonly stride: number;
  /** By slot. */
  private readonly witness: Int32Array;
  /** The cells that have changed since the last search: for each choice, and then for all. */
  private readonly changed: Int32Array;

  constructor(
    private readonly division: Division,
    private readonly rule: Rule,
    private readonly knowledge: Knowledge,
  ) {
    const { numbers, borders, sizes } = division;
    this.watches = numbers.concat(numbers.map(not), borders, borders.map(not), TRUE);
    this.search = new ShapeSearch(division, knowledge);
    this.stride = sizes.length + 1;
    this.witness = new Int32Array(WORDS * numbers.length).fill(-1);
    this.changed = new Int32Array(WORDS * (this.stride + 1));
  }

  notice(index: number): void {
    const { changed, stride } = this;
    const { graph, numbers } = this.division;
    const slots = numbers.length;
    if (index < slots) {
      for (const beside of graph.adjacent[(index / stride) | 0]) include(changed, index % stride, beside);
    } else if (index < 2 * slots) include(changed, index % stride, ((index - slots) / stride) | 0);
    else if (index < 2 * (slots + graph.edges.length)) {
      const ends = graph.edges[(index - 2 * slots) % graph.edges.length];
      include(changed, stride, ends[0]);
      include(changed, stride, ends[1]);
    } else changed.fill(-1);
  }

  settle(): void {
    const { knowledge, changed, witness, stride } = this;
    const { numbers } = this.division;
    if (!knowledge.idle) return;
    for (let choice = 1; choice < USUAL_SIZES; choice++) {
      const low = changed[WORDS * choice] | changed[WORDS * stride];
      const high = changed[WORDS * choice + 1] | changed[WORDS * stride + 1];
      for (let slot = choice; slot < numbers.length; slot += stride) {
        // A cell that has the number keeps it, since the puzzle has a solution.
        if (knowledge.holds(not(numbers[slot])) || knowledge.holds(numbers[slot])) continue;
        if ((witness[WORDS * slot] & low) | (witness[WORDS * slot + 1] & high)) this.renew(slot, choice);
      }
    }
    changed.fill(0);
  }

  private renew(slot: number, choice: number): void {
    const { knowledge, search, witness } = this;
    if (search.finds(slot)) {
      witness[WORDS * slot] = witness[WORDS * slot + 1] = 0;
      for (let at = 0; at <= choice; at++) include(witness, slot, search.cells[at]);
    } else {
      const reasons = knowledge.explaining ? search.whyNot(slot) : NO_REASONS;
      knowledge.imply(not(this.division.numbers[slot]), this.rule, slot, reasons);
    }
  }
}

function include(sets: Int32Array, set: number, cell: number): void {
  sets[WORDS * set + ((cell >> 5) & 1)] |= 1 << cell;
}
