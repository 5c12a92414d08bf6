// How a person uses the order of a path's waypoints.
import { FALSE, isPositive, not, TRUE, type Lit } from "../../solver/literal.js";
import { NO_REASONS, type Knowledge, type Propagator, type Rule } from "../../solver/model/vocabulary.js";
import { listed } from "../../util/text.js";
import type { Grid } from "../compile/grid.js";
import { say, type Parts } from "../words/index.js";
import { NONE, Pieces } from "./path.js";

export interface Course {
  grid: Grid;
  /** By edge. */
  lines: readonly Lit[];
  /** The waypoints' cells and switches, in order. */
  stops: readonly number[];
  switches: readonly Lit[];
  /** Whether the path must visit every cell. */
  isFull: boolean;
}

type OrderRules = Record<"order" | "earlyEnd" | "fork" | "nextNumber", Rule>;

/** The anchor of `order` holds two ranks, that of `nextNumber` one, and that of `fork` a cell and its clashes. */
export function orderRules({ graph, squares }: Grid): OrderRules {
  const { length } = graph.cells;
  const jump = (anchor: number): Parts => {
    const n = Math.floor(anchor / length) + 1;
    return { n, m: (anchor % length) + 1, next: n + 1 };
  };
  const fork = (anchor: number): Parts => {
    const clashes = (["loop", "order", "early", "branch"] as const).filter((_, bit) => anchor & (1 << bit));
    return { cell: squares[anchor >> 4].name, clash: listed(clashes.map((clash) => say(`clash.${clash}`))) };
  };
  const leg = (rank: number): Parts => ({ n: rank + 1, m: rank + 2 });
  return {
    order: {
      id: "order",
      tier: 0,
      cost: 1,
      costPerFact: 0.04,
      fails: (anchor) => say("fails.order", jump(anchor)),
      why: (anchor) => say("why.order", jump(anchor)),
    },
    earlyEnd: { id: "no-early-end", tier: 0, cost: 1, fails: () => say("fails.early"), why: () => say("why.early") },
    fork: {
      id: "fork",
      tier: 1,
      cost: 3,
      fails: (anchor) => say("fails.fork", fork(anchor)),
      why: (anchor, { lit }) => say(isPositive(lit) ? "why.fork" : "why.fork.none", fork(anchor)),
      at: (anchor) => [graph.point(anchor >> 4)],
    },
    nextNumber: {
      id: "next-number",
      tier: 1,
      cost: 3,
      costPerFact: 0.05,
      fails: (rank) => say("fails.leg", leg(rank)),
      why: (rank) => say("why.leg", leg(rank)),
    },
  };
}

const enum Clash {
  None = 0,
  Loop = 1,
  Order = 2,
  EarlyEnd = 4,
  Branch = 8,
}

export class OrderReasoner implements Propagator {
  private readonly pieces: Pieces;
  /** The waypoints that are switched on, and for each cell its rank among them. */
  private stops: number[] = [];
  private readonly rank: Int32Array;
  /** For each cell, the ranks that its piece meets first in one direction and in the other. */
  private readonly behind: Int32Array;
  private readonly ahead: Int32Array;
  /** For a flood: its cells, and the edge by which each was reached. */
  private readonly queue: Int32Array;
  private readonly cameBy: Int32Array;

  constructor(
    private readonly course: Course,
    private readonly rules: OrderRules,
    readonly watches: readonly Lit[],
    private readonly tier: 0 | 1,
    private readonly knowledge: Knowledge,
  ) {
    const { graph } = course.grid;
    this.pieces = new Pieces(graph, course.lines, knowledge);
    const ints = (): Int32Array => knowledge.arena.ints(graph.cells.length);
    [this.rank, this.behind, this.ahead, this.queue, this.cameBy] = [ints(), ints(), ints(), ints(), ints()];
  }

  settle(): void {
    const { knowledge, course, pieces, rank } = this;
    pieces.update();
    if (pieces.onLoop !== NONE) return;
    this.stops = course.stops.filter((_, stop) => knowledge.holds(course.switches[stop]));
    rank.fill(NONE);
    this.stops.forEach((cell, stop) => (rank[cell] = stop));
    for (let first = 0; first < pieces.count; first += pieces.size[pieces.cells[first]]) this.follow(first);
    if (this.tier === 0) return this.keepApart();
    if (course.isFull) for (const { index } of course.grid.cells) this.fork(index);
    for (let leg = 0; leg < this.stops.length - 1; leg++) this.nextNumber(leg);
  }

  /** Goes along the piece that starts at this place in the list of pieces. */
  private follow(first: number): void {
    const { pieces, rank, behind, ahead, knowledge } = this;
    const { cells } = pieces;
    const [end, last] = [cells[first], first + pieces.size[cells[first]] - 1];
    for (let at = first, met = NONE; at <= last; at++) {
      const own = rank[cells[at]];
      if (own !== NONE && met !== NONE && Math.abs(own - met) > 1) this.refuse(FALSE, met, own, cells[at - 1]);
      behind[cells[at]] = met = own === NONE ? met : own;
    }
    for (let at = last, met = NONE; at >= first; at--)
      ahead[cells[at]] = met = rank[cells[at]] === NONE ? met : rank[cells[at]];
    if (this.endsEarly(end, cells[last], pieces.size[end]))
      knowledge.imply(FALSE, this.rules.earlyEnd, 0, pieces.linesFrom(end));
  }

  /** A piece that passes a cell goes from one rank to another, and leaves some out. */
  private refuse(lit: Lit, one: number, other: number, cell: number, otherCell?: number): void {
    const { knowledge, pieces, rank, stops } = this;
    const isStop = (each: number): boolean => rank[each] !== NONE;
    // Two waypoints side by side have only the line between them.
    const isShort = otherCell === undefined && isStop(cell);
    const lines = (): Lit[] =>
      isShort
        ? [this.course.lines[this.course.grid.graph.edgeBetween(stops[one], stops[other])]]
        : [cell, otherCell ?? cell].flatMap((each) => pieces.linesFrom(each, isStop));
    const anchor = Math.min(one, other) * rank.length + Math.max(one, other);
    knowledge.imply(lit, this.rules.order, anchor, this.reasons(lines));
  }

  private reasons(lines: () => Lit[]): Lit[] {
    const { knowledge, course } = this;
    if (!knowledge.explaining) return NO_REASONS;
    return [...new Set([...lines(), ...course.switches.filter((lit) => lit !== TRUE && knowledge.holds(lit))])];
  }

  private endsEarly(one: number, other: number, size: number): boolean {
    const { stops, isFull, grid } = this.course;
    const [first, last] = [stops[0], stops[stops.length - 1]];
    return isFull && size < grid.cells.length && (one === first ? other === last : one === last && other === first);
  }

  /** The rank that the end of a piece comes from. */
  private rankAt(end: number): number {
    return Math.max(this.behind[end], this.ahead[end]);
  }

  /** What would be wrong with joining the ends of two pieces, through so many more cells. */
  private clashOf(one: number, other: number, between: number): Clash {
    const { mate, size } = this.pieces;
    if (mate[one] === other) return Clash.Loop;
    const [from, to] = [this.rankAt(one), this.rankAt(other)];
    if (from === NONE || to === NONE) return Clash.None;
    if (Math.abs(from - to) > 1) return Clash.Order;
    return this.endsEarly(mate[one], mate[other], size[one] + size[other] + between) ? Clash.EarlyEnd : Clash.None;
  }

  private isOpen(edge: number): boolean {
    return !this.knowledge.holds(not(this.course.lines[edge]));
  }

  private keepApart(): void {
    const { knowledge, pieces } = this;
    const { lines, grid } = this.course;
    for (let edge = 0; edge < lines.length; edge++) {
      const [one, other] = grid.graph.edges[edge];
      if (pieces.mate[one] === NONE || pieces.mate[other] === NONE || !this.isOpen(edge)) continue;
      const clash = this.clashOf(one, other, 0);
      if (clash === Clash.Order) this.refuse(not(lines[edge]), this.rankAt(one), this.rankAt(other), one, other);
      if (clash !== Clash.EarlyEnd) continue;
      const from = [...pieces.linesFrom(one), ...pieces.linesFrom(other)];
      knowledge.imply(not(lines[edge]), this.rules.earlyEnd, 0, from);
    }
  }

  /** What would be wrong with passing through a cell between two of its neighbours. It may be joined to the first. */
  private clashThrough(cell: number, one: number, other: number): Clash {
    const { mate } = this.pieces;
    const isJoined = mate[cell] !== cell;
    if (mate[other] === NONE || (!isJoined && mate[one] === NONE)) return Clash.Branch;
    if (isJoined) return this.clashOf(cell, other, 0);
    const clash = this.clashOf(one, other, 1);
    return clash === Clash.Order && this.rank[cell] !== NONE ? Clash.None : clash;
  }

  /**
   * A cell joins two of its neighbours, and some two may not be joined. A line at the cell, or a neighbour that has both
   * its lines, matters only within a what-if: to leave those to easier steps would take a round longer for knowing more.
   */
  private fork(cell: number): void {
    const { knowledge, pieces, rank, stops } = this;
    const { lines, grid } = this.course;
    if (pieces.mate[cell] === NONE || cell === stops[0] || cell === stops[stops.length - 1]) return;
    const [edges, cells] = [grid.graph.edgesAt[cell], grid.graph.adjacent[cell]];
    const drawn = pieces.mate[cell] === cell ? NONE : edges.findIndex((edge) => knowledge.holds(lines[edge]));
    // As bits, the ways that some pair has, and those that all have.
    let [some, all] = [0, 15];
    const clashes: [way: number, other: number, clash: Clash][] = [];
    for (let way = 0; way < edges.length; way++) {
      if (drawn === NONE ? !this.isOpen(edges[way]) : way !== drawn) continue;
      for (let other = 0; other < (drawn === NONE ? way : edges.length); other++) {
        if (other === way || !this.isOpen(edges[other])) continue;
        const clash = this.clashThrough(cell, cells[way], cells[other]);
        if (clash !== Clash.None) clashes.push([way, other, clash]);
        else [some, all] = [some | (1 << way) | (1 << other), all & ((1 << way) | (1 << other))];
      }
    }
    if (clashes.length === 0) return;
    const linesBehind = (start: number, clash: Clash): Lit[] =>
      pieces.linesFrom(start, (on) =>
        clash === Clash.Branch ? on !== start || pieces.mate[on] !== NONE : clash === Clash.Order && rank[on] !== NONE,
      );
    const from = this.reasons(() => [
      ...edges.flatMap((edge, way) => (way === drawn ? lines[edge] : this.isOpen(edge) ? [] : not(lines[edge]))),
      ...clashes.flatMap(([way, other, clash]) =>
        [way === drawn ? cell : cells[way], cells[other]].flatMap((start) => linesBehind(start, clash)),
      ),
    ]);
    const anchor = clashes.reduce((bits, [, , clash]) => bits | clash, cell << 4);
    if (some === 0) return knowledge.imply(FALSE, this.rules.fork, anchor, from);
    edges.forEach((edge, way) => {
      if (all & (1 << way)) knowledge.imply(lines[edge], this.rules.fork, anchor, from);
      else if (!(some & (1 << way))) knowledge.imply(not(lines[edge]), this.rules.fork, anchor, from);
    });
  }

  /** From one waypoint there must be a way to the next, past the pieces that belong to others. */
  private nextNumber(leg: number): void {
    const { knowledge, stops } = this;
    const { lines } = this.course;
    const start = stops[leg];
    const goal = stops[leg + 1];
    const conclude = (lit: Lit, without: number): void => {
      const smaller = (): Lit[] =>
        [start, goal].map((cell) => this.fence(leg, cell, without)).reduce((a, b) => (b.length < a.length ? b : a));
      knowledge.imply(lit, this.rules.nextNumber, leg, this.reasons(smaller));
    };
    if (this.flood(leg, start, goal, NONE) > 0) return conclude(FALSE, NONE);
    // An edge that a way has is needed unless another way does without, and then so are none that this one lacks.
    for (let doubtful = this.wayTo(start, goal); doubtful.length > 0;) {
      const edge = doubtful.pop() as number;
      if (this.flood(leg, start, goal, edge) > 0) conclude(lines[edge], edge);
      else if (doubtful.length > 0) doubtful = this.wayTo(start, goal).filter((other) => doubtful.includes(other));
    }
  }

  /** The edges that are not drawn yet on the way that the last flood found. */
  private wayTo(start: number, goal: number): number[] {
    const { lines, grid } = this.course;
    const way: number[] = [];
    for (let cell = goal; cell !== start;) {
      const edge = this.cameBy[cell];
      if (!this.knowledge.holds(lines[edge])) way.push(edge);
      cell = grid.graph.edges[edge][0] + grid.graph.edges[edge][1] - cell;
    }
    return way;
  }

  private isForLeg(leg: number, cell: number): boolean {
    const behind = this.behind[cell];
    const ahead = this.ahead[cell];
    return (
      (behind === NONE || behind === leg || behind === leg + 1) &&
      (ahead === NONE || ahead === leg || ahead === leg + 1)
    );
  }

  /** Returns 0 as soon as it reaches the goal, and otherwise how many cells are in `queue`. */
  private flood(leg: number, start: number, goal: number, without: number): number {
    const { queue, cameBy } = this;
    const { adjacent, edgesAt } = this.course.grid.graph;
    cameBy.fill(NONE);
    queue[0] = start;
    let count = 1;
    for (let at = 0; at < count; at++) {
      const cell = queue[at];
      for (let way = 0; way < adjacent[cell].length; way++) {
        const next = adjacent[cell][way];
        const edge = edgesAt[cell][way];
        if (next === start || cameBy[next] !== NONE || edge === without) continue;
        if (!this.isOpen(edge) || !this.isForLeg(leg, next)) continue;
        cameBy[(queue[count++] = next)] = edge;
        if (next === goal) return 0;
      }
    }
    return count;
  }

  /** The crosses and the other pieces around all that one end of a leg can reach. */
  private fence(leg: number, start: number, without: number): Lit[] {
    const { lines, grid } = this.course;
    const inside = new Set(this.queue.subarray(0, this.flood(leg, start, NONE, without)));
    return [...inside].flatMap((cell) =>
      grid.graph.adjacent[cell].flatMap((next, way) => {
        const edge = grid.graph.edgesAt[cell][way];
        if (inside.has(next) || edge === without) return [];
        if (this.isForLeg(leg, next)) return not(lines[edge]);
        return this.pieces.linesFrom(next, (on) => this.rank[on] !== NONE);
      }),
    );
  }
}
