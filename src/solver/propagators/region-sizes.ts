import { FALSE, not, TRUE, type Lit } from "../literal.js";
import type { Knowledge, Propagator, RegionSizes, Rule } from "../vocabulary.js";
import { Agenda } from "./agenda.js";
import { Groups } from "./groups.js";

const NO_REASONS: Lit[] = [];
const UNKNOWN = -1;
const NO_EXIT = -1;
const SEVERAL_EXITS = -2;

/**
 * Region sizes, by looking again at each group of joined cells that has changed. Nothing is allocated but reasons.
 * Cells left on the agenda by a step that was taken back cost a look, and do no harm.
 */
export class RegionSizesPropagator implements Propagator {
  /** Each number, each number's negation, each border, each border's negation, and `TRUE` for a fresh start. */
  readonly watches: readonly Lit[];
  private readonly groups: Groups;
  private readonly agenda: Agenda;
  /** Each cell's number, as an index into `sizes`, or `other`, or `UNKNOWN`. */
  private readonly choiceAt: Int32Array;
  private readonly choiceOfSize: Int32Array;
  private readonly other: number;
  private readonly stride: number;
  /** By root, the last `settle` that looked at the group. */
  private readonly seen: Float64Array;
  private settles = 0;

  constructor(
    private readonly regions: RegionSizes,
    private readonly knowledge: Knowledge,
  ) {
    const { graph, numbers, borders, sizes } = regions;
    const cells = graph.adjacent.length;
    this.watches = numbers.concat(numbers.map(not), borders, borders.map(not), TRUE);
    this.groups = new Groups(graph);
    this.agenda = new Agenda(cells);
    this.other = sizes.length;
    this.stride = sizes.length + 1;
    this.choiceAt = new Int32Array(cells).fill(UNKNOWN);
    this.choiceOfSize = new Int32Array(cells + 1).fill(this.other);
    sizes.forEach((size, choice) => size <= cells && (this.choiceOfSize[size] = choice));
    this.seen = new Float64Array(cells);
  }

  notice(index: number): void {
    const { agenda, choiceAt, groups, stride } = this;
    const slots = choiceAt.length * stride;
    if (index < slots) {
      const cell = (index / stride) | 0;
      choiceAt[cell] = index - cell * stride;
      agenda.add(cell);
    } else if (index < 2 * slots) {
      // A lost number matters only if it forces a group to grow.
      const cell = ((index - slots) / stride) | 0;
      if (choiceAt[cell] !== UNKNOWN) return;
      if (index - slots - cell * stride === this.choiceOfSize[groups.size[groups.rootOf(cell)]]) agenda.add(cell);
    } else this.noticeEdge(index - 2 * slots);
  }

  forget(index: number): void {
    const slots = this.choiceAt.length * this.stride;
    const edges = this.regions.borders.length;
    if (index < slots) this.choiceAt[(index / this.stride) | 0] = UNKNOWN;
    else if (index >= 2 * slots + edges && index < 2 * (slots + edges)) this.groups.part(index - 2 * slots - edges);
  }

  settle(): void {
    const { agenda, groups, seen } = this;
    this.settles++;
    for (let cell = agenda.take(); cell >= 0; cell = agenda.take()) {
      const root = groups.rootOf(cell);
      if (seen[root] === this.settles) continue;
      seen[root] = this.settles;
      this.examine(root);
    }
  }

  private noticeEdge(index: number): void {
    const { agenda } = this;
    const { edges } = this.regions.graph;
    if (index < edges.length) {
      agenda.add(edges[index][0]);
      agenda.add(edges[index][1]);
    } else if (index < 2 * edges.length) {
      this.groups.join(index - edges.length);
      agenda.add(edges[index - edges.length][0]);
    } else for (let cell = 0; cell < this.choiceAt.length; cell++) agenda.add(cell);
  }

  private examine(root: number): void {
    const { knowledge, choiceAt, stride } = this;
    const { numbers, sizes, overflow, rule } = this.regions;
    const { next } = this.groups;
    const size = this.groups.size[root];
    const own = this.choiceOfSize[size];
    /** The slot of a number that one of the cells has, and of the group's size in a cell that cannot have it. */
    let known = -1;
    let lost = -1;
    let cell = root;
    do {
      const choice = choiceAt[cell];
      if (choice !== UNKNOWN) known = cell * stride + choice;
      if (choice !== UNKNOWN && choice !== this.other && sizes[choice] >= size) continue;
      if (knowledge.holds(not(numbers[cell * stride + own]))) lost = cell * stride + own;
      for (let small = 0; small < sizes.length && sizes[small] < size; small++)
        this.byJoins(not(numbers[cell * stride + small]), overflow, cell * stride + small, root, TRUE);
    } while ((cell = next[cell]) !== root);

    const choice = known < 0 ? UNKNOWN : known % stride;
    if (known >= 0) {
      do {
        if (choiceAt[cell] !== choice) this.byJoins(numbers[cell * stride + choice], rule, known, root, numbers[known]);
      } while ((cell = next[cell]) !== root);
    }
    const exit = this.survey(root, choice === own && own !== this.other ? known : -1);
    if (exit === SEVERAL_EXITS) return;
    if (known >= 0 && choice !== own) this.leave(root, exit, known, true);
    else if (lost >= 0) this.leave(root, exit, lost, false);
    else if (exit === NO_EXIT) this.close(root, own);
  }

  /** Goes round a group's edges, and walls it in if the number in slot `full` is its size. Returns its only exit. */
  private survey(root: number, full: number): number {
    const { knowledge, groups, choiceAt } = this;
    const { graph, borders, numbers, rule, complete } = this.regions;
    let exit = NO_EXIT;
    let cell = root;
    do {
      const adjacent = graph.adjacent[cell];
      const edges = graph.edgesAt[cell];
      for (let way = 0; way < adjacent.length; way++) {
        const beside = adjacent[way];
        const border = borders[edges[way]];
        if (groups.rootOf(beside) === root) {
          if (cell < beside) this.byJoins(not(border), rule, cell * this.stride, root, TRUE);
        } else if (!knowledge.holds(border)) {
          exit = exit === NO_EXIT || exit === beside ? beside : SEVERAL_EXITS;
          if (full >= 0) this.byJoins(border, complete, full, root, numbers[full]);
          this.weigh(beside, choiceAt[cell]);
          this.weigh(cell, choiceAt[beside]);
        }
      }
    } while ((cell = groups.next[cell]) !== root);
    return exit;
  }

  /** Denies a cell a number if that would join it to too many cells that have it. */
  private weigh(cell: number, choice: number): void {
    if (choice === UNKNOWN || choice === this.other) return;
    const { knowledge, groups, choiceAt, stride } = this;
    const { graph, numbers, sizes, complete, overflow } = this.regions;
    const denial = not(numbers[cell * stride + choice]);
    if (knowledge.holds(denial)) return;
    const adjacent = graph.adjacent[cell];
    const own = groups.rootOf(cell);
    let total = groups.size[own];
    let full = -1;
    for (let way = 0; way < adjacent.length; way++) {
      if (!this.adds(adjacent, way, choice, own)) continue;
      const size = groups.size[groups.rootOf(adjacent[way])];
      total += size;
      if (size === sizes[choice]) full = adjacent[way];
    }
    if (total <= sizes[choice]) return;
    let reasons = NO_REASONS;
    if (knowledge.explaining) {
      reasons = full < 0 ? this.joinsOf(own, []) : [];
      for (let way = 0; way < adjacent.length; way++) {
        const beside = adjacent[way];
        if (full < 0 ? this.adds(adjacent, way, choice, own) : beside === full)
          this.joinsOf(groups.rootOf(beside), reasons).push(numbers[beside * stride + choiceAt[beside]]);
      }
    }
    knowledge.imply(denial, full < 0 ? overflow : complete, (full < 0 ? cell : full) * stride + choice, reasons);
  }

  /** Whether a neighbour has this number, and is in neither the group `own` nor that of an earlier such neighbour. */
  private adds(adjacent: readonly number[], way: number, choice: number, own: number): boolean {
    const { groups, choiceAt } = this;
    if (choiceAt[adjacent[way]] !== choice) return false;
    const root = groups.rootOf(adjacent[way]);
    for (let earlier = 0; earlier < way; earlier++)
      if (choiceAt[adjacent[earlier]] === choice && groups.rootOf(adjacent[earlier]) === root) return false;
    return root !== own;
  }

  /** Leads a group that cannot stop, because it has or has lost the number in `slot`, through its only exit. */
  private leave(root: number, exit: number, slot: number, has: boolean): void {
    const { knowledge, groups, stride } = this;
    const { graph, borders, numbers, sizes, leastOther, onlyExit } = this.regions;
    const choice = slot % stride;
    let reasons = NO_REASONS;
    if (knowledge.explaining) {
      reasons = this.wallsOf(root, exit, [has ? numbers[slot] : not(numbers[slot])]);
      // A number too large for the walled cells has to leave them, whether they are joined or not.
      const tooLarge = has && (choice === this.other ? leastOther : sizes[choice]) > groups.size[root];
      if (!tooLarge) this.joinsOf(root, reasons);
    }
    const anchor = has ? slot : slot - choice + this.other;
    if (exit === NO_EXIT) return knowledge.imply(FALSE, onlyExit, anchor, reasons);
    if (has) knowledge.imply(numbers[exit * stride + choice], onlyExit, anchor, reasons);
    if (knowledge.explaining) reasons = this.joinsOf(root, reasons.slice());
    const adjacent = graph.adjacent[exit];
    for (let way = 0; way < adjacent.length; way++) {
      if (groups.rootOf(adjacent[way]) === root)
        knowledge.imply(not(borders[graph.edgesAt[exit][way]]), onlyExit, anchor, reasons);
    }
  }

  /** Numbers a group that is walled in. */
  private close(root: number, own: number): void {
    const { knowledge, groups, stride } = this;
    const { graph, numbers, enclosed, twins } = this.regions;
    let reasons: Lit[] | undefined;
    let cell = root;
    do {
      if (this.choiceAt[cell] !== own) {
        reasons ??= this.outlineOf(root);
        knowledge.imply(numbers[cell * stride + own], enclosed, root * stride + own, reasons);
      }
      if (own !== this.other) continue;
      for (const beside of graph.adjacent[cell]) {
        const rival = groups.rootOf(beside);
        if (rival === root || groups.size[rival] !== groups.size[root] || !this.isWalledIn(rival)) continue;
        knowledge.imply(FALSE, twins, cell * stride + own, this.outlineOf(root).concat(this.outlineOf(rival)));
      }
    } while ((cell = groups.next[cell]) !== root);
  }

  private isWalledIn(root: number): boolean {
    return this.wallsOf(root, NO_EXIT, []).every((border) => this.knowledge.holds(border));
  }

  /** Implies a literal from a group's joins and one more fact. */
  private byJoins(lit: Lit, rule: Rule, anchor: number, root: number, fact: Lit): void {
    const { knowledge } = this;
    if (knowledge.holds(lit)) return;
    const reasons = knowledge.explaining ? this.joinsOf(root, fact === TRUE ? [] : [fact]) : NO_REASONS;
    knowledge.imply(lit, rule, anchor, reasons);
  }

  private outlineOf(root: number): Lit[] {
    return this.knowledge.explaining ? this.joinsOf(root, this.wallsOf(root, NO_EXIT, [])) : NO_REASONS;
  }

  private joinsOf(root: number, into: Lit[]): Lit[] {
    const { next, via } = this.groups;
    for (let cell = next[root]; cell !== root; cell = next[cell]) into.push(not(this.regions.borders[via[cell]]));
    return into;
  }

  /** The borders on every edge that leaves a group, but those to `exit`. */
  private wallsOf(root: number, exit: number, into: Lit[]): Lit[] {
    const { groups } = this;
    const { graph, borders } = this.regions;
    let cell = root;
    do {
      const adjacent = graph.adjacent[cell];
      for (let way = 0; way < adjacent.length; way++) {
        if (adjacent[way] !== exit && groups.rootOf(adjacent[way]) !== root)
          into.push(borders[graph.edgesAt[cell][way]]);
      }
    } while ((cell = groups.next[cell]) !== root);
    return into;
  }
}
