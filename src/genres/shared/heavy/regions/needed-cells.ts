import { not, type Lit } from "../../../../solver/literal.js";
import { Groups } from "../../../../solver/propagators/groups.js";
import type { Division, Knowledge, Propagator, Rule } from "../../../../solver/vocabulary.js";
import { USUAL_SIZES } from "./rules.js";
import { ShapeSearch } from "./shapes.js";

const NO_REASONS: Lit[] = [];

/** Finds cells that an unfinished region cannot do without. It runs only when the plain rules have nothing to add. */
abstract class NeededCells implements Propagator {
  /** Each number, each border's negation, each number's negation and each border. */
  readonly watches: readonly Lit[];
  protected readonly stride: number;
  private readonly groups: Groups;
  /** Each cell's number as a choice, or -1. */
  protected readonly choiceAt: Int32Array;

  constructor(
    protected readonly division: Division,
    protected readonly rule: Rule,
    protected readonly knowledge: Knowledge,
  ) {
    const { numbers, borders, sizes, graph } = division;
    this.watches = numbers.concat(borders.map(not), numbers.map(not), borders);
    this.stride = sizes.length + 1;
    this.groups = new Groups(graph);
    this.choiceAt = new Int32Array(graph.adjacent.length).fill(-1);
  }

  notice(index: number): void {
    const { numbers, borders } = this.division;
    if (index < numbers.length) this.choiceAt[(index / this.stride) | 0] = index % this.stride;
    else if (index < numbers.length + borders.length) this.groups.join(index - numbers.length);
  }

  forget(index: number): void {
    const { numbers, borders } = this.division;
    if (index < numbers.length) this.choiceAt[(index / this.stride) | 0] = -1;
    else if (index < numbers.length + borders.length) this.groups.part(index - numbers.length);
  }

  settle(): void {
    const { choiceAt, groups } = this;
    const { sizes, leastOther } = this.division;
    for (let cell = 0; cell < choiceAt.length; cell++) {
      const choice = choiceAt[cell];
      if (choice < 0 || groups.rootOf(cell) !== cell) continue;
      const size = choice < sizes.length ? sizes[choice] : leastOther;
      if (groups.size[cell] < size) this.examine(cell, choice, size);
    }
  }

  protected abstract examine(cell: number, choice: number, size: number): void;
}

/** A region needs a cell if too few others are within its reach. */
export class Bottlenecks extends NeededCells {
  private readonly reached = new Float64Array(this.choiceAt.length);
  private floods = 0;
  /** The cells of the last flood, each after the one that it was reached from, whose index is in `from`. */
  private readonly queue = new Int32Array(this.choiceAt.length);
  private readonly from = new Int32Array(this.choiceAt.length);
  private readonly behind = new Int32Array(this.choiceAt.length);
  private readonly suspects = new Int32Array(this.choiceAt.length);

  protected examine(cell: number, choice: number, size: number): void {
    const { knowledge, queue, from, behind, suspects, stride } = this;
    const { numbers } = this.division;
    // Most cells are cleared at once: the flood found enough without them and all that it reached through them.
    const count = this.flood(cell, choice, 2 * size, -1, null);
    behind.fill(1, 0, count);
    let suspected = 0;
    for (let at = count - 1; at > 0; at--) {
      behind[from[at]] += behind[at];
      if (count - behind[at] < size && this.choiceAt[queue[at]] !== choice) suspects[suspected++] = queue[at];
    }
    while (suspected > 0) {
      const suspect = suspects[--suspected];
      if (this.flood(cell, choice, size, suspect, null) >= size) continue;
      const reasons = knowledge.explaining ? [numbers[cell * stride + choice]] : NO_REASONS;
      if (knowledge.explaining) this.flood(cell, choice, size, suspect, reasons);
      knowledge.imply(numbers[suspect * stride + choice], this.rule, cell * stride + choice, reasons);
    }
  }

  /** Counts the cells that a number can spread to without passing `avoid`, until there are `enough`. */
  private flood(start: number, choice: number, enough: number, avoid: number, obstacles: Lit[] | null): number {
    const { knowledge, reached, queue, from, stride } = this;
    const { graph, borders, numbers } = this.division;
    const flood = (reached[start] = ++this.floods);
    if (avoid >= 0) reached[avoid] = flood;
    queue[0] = start;
    let count = 1;
    for (let at = 0; at < count && count < enough; at++) {
      const adjacent = graph.adjacent[queue[at]];
      for (let way = 0; way < adjacent.length; way++) {
        const beside = adjacent[way];
        if (reached[beside] === flood) continue;
        const lost = not(numbers[beside * stride + choice]);
        const obstacle = knowledge.holds(lost) ? lost : borders[graph.edgesAt[queue[at]][way]];
        if (knowledge.holds(obstacle)) obstacles?.push(obstacle);
        else {
          reached[beside] = flood;
          from[count] = at;
          queue[count++] = beside;
        }
      }
    }
    return count;
  }
}

/** A region of a usual size needs a cell if every shape that it can take covers the cell. */
export class EveryShape extends NeededCells {
  private readonly search = new ShapeSearch(this.division, this.knowledge);
  /** The cells that all shapes so far have in common; -1 for one that has dropped out. */
  private readonly common = new Int32Array(USUAL_SIZES);

  protected examine(cell: number, choice: number, size: number): void {
    const { knowledge, search, common, stride } = this;
    const { numbers } = this.division;
    const slot = cell * stride + choice;
    if (size > USUAL_SIZES || !search.finds(slot)) return;
    common.set(search.cells);
    for (let at = 0; at < size; at++) {
      const suspect = common[at];
      if (suspect < 0 || this.choiceAt[suspect] === choice) continue;
      if (search.finds(slot, suspect)) {
        for (let later = at + 1; later < size; later++)
          if (search.cells.lastIndexOf(common[later], size - 1) < 0) common[later] = -1;
      } else {
        const reasons = knowledge.explaining ? [numbers[slot], ...search.whyNot(slot, suspect)] : NO_REASONS;
        knowledge.imply(numbers[suspect * stride + choice], this.rule, slot, reasons);
      }
    }
  }
}
