// One line with two ends in a model, and the pieces that the deducer has drawn of it.
import type { Board } from "../../board/board.js";
import type { Point } from "../../board/types.js";
import { FALSE, isPositive, not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import { NO_REASONS, type Knowledge, type Rule } from "../../solver/model/vocabulary.js";
import type { Grid } from "../compile/grid.js";
import { say, type Parts, type Phrase } from "../words/index.js";

export const NONE = -1;

/** The lines that are known, as pieces. No cell has more than two, or a clause would have failed. */
export class Pieces {
  /** For the end of a piece, its other end and how many cells it has. A cell without lines is a piece too. */
  readonly mate: Int32Array;
  readonly size: Int32Array;
  /** Each piece's cells in turn, one piece after another. Those on a closed loop are missing. */
  readonly cells: Int32Array;
  count = 0;
  /** The two cells that each is joined to. */
  private readonly joined: Int32Array;
  private readonly isListed: Int32Array;

  constructor(
    private readonly board: Board,
    private readonly lines: readonly Lit[],
    private readonly knowledge: Knowledge,
  ) {
    const { length } = board.cells;
    [this.mate, this.size, this.cells, this.isListed] = [0, 1, 2, 3].map(() => knowledge.arena.ints(length));
    this.joined = knowledge.arena.ints(2 * length);
  }

  update(): void {
    const { board, lines, knowledge, joined, mate, cells, isListed } = this;
    joined.fill(NONE);
    mate.fill(NONE);
    isListed.fill(0);
    for (let edge = 0; edge < lines.length; edge++) {
      if (!knowledge.holds(lines[edge])) continue;
      const [one, other] = board.edges[edge];
      joined[2 * one + Number(joined[2 * one] !== NONE)] = other;
      joined[2 * other + Number(joined[2 * other] !== NONE)] = one;
    }
    let count = 0;
    for (let end = 0; end < mate.length; end++) {
      if (isListed[end] || joined[2 * end + 1] !== NONE) continue;
      const first = count;
      for (let cell = end, before = NONE; cell !== NONE;) {
        isListed[(cells[count++] = cell)] = 1;
        const next = joined[2 * cell + Number(joined[2 * cell] === before)];
        before = cell;
        cell = next;
      }
      mate[(mate[end] = cells[count - 1])] = end;
      this.size[end] = this.size[mate[end]] = count - first;
    }
    this.count = count;
  }

  /** A cell on a closed loop, or `NONE`. */
  get onLoop(): number {
    return this.count === this.cells.length ? NONE : this.isListed.indexOf(0);
  }

  /** The lines that can be followed from a cell, as far as the cells that `stop` them. */
  linesFrom(start: number, stops: (cell: number) => boolean = () => false): Lit[] {
    if (!this.knowledge.explaining) return NO_REASONS;
    const [cells, lits] = [new Set([start]), new Set<Lit>()];
    for (const cell of cells)
      for (const next of stops(cell) ? [] : this.joined.subarray(2 * cell, 2 * cell + 2)) {
        if (next === NONE) continue;
        cells.add(next);
        lits.add(this.lines[this.board.edgeBetween(cell, next)]);
      }
    return [...lits];
  }
}

const NO_LOOP: Rule = {
  id: "no-early-loop",
  tier: 0,
  cost: 1,
  costPerFact: 0.04,
  fails: () => say("fails.ring"),
  why: () => say("why.ring"),
};

/** Lines that meet in twos at most, are connected and have two ends, are one path. The lists are by edge and by cell. */
export function statePath(
  model: Model,
  { graph, squares }: Grid,
  lines: readonly Lit[],
  visited: readonly Lit[],
  ends: readonly Lit[],
): void {
  const cell = (index: number): Parts => ({ cell: squares[index].name });
  const at = (index: number): Point[] => [graph.point(index)];
  const stuck = (index: number): string => say("fails.dead-end", cell(index));
  /** A cell's rules can also find whether it is visited or an end. Those findings are told by what would fail. */
  const ofLines =
    (phrase: Phrase): NonNullable<Rule["why"]> =>
    (index, { lit }) =>
      lines.includes(lit & ~1) ? say(phrase, cell(index)) : undefined;
  const corner: Rule = {
    id: "corner",
    tier: 0,
    cost: 1,
    fails: stuck,
    why: ofLines("why.corner"),
    at,
  };
  const deadEnd: Rule = {
    id: "dead-end",
    tier: 0,
    cost: 0.5,
    fails: stuck,
    why: (index, use) => ofLines(isPositive(use.lit) ? "why.go-on" : "why.dead-end")(index, use),
    each: (lit) => say(isPositive(lit) ? "why.go-on.each" : "why.dead-end.each"),
    at,
  };
  const oneWay: Rule = { ...deadEnd, why: ofLines("why.end.way"), each: undefined };
  const noBranch: Rule = {
    id: "no-branch",
    tier: 0,
    cost: 0.2,
    fails: (index) => say("fails.branch", cell(index)),
    why: (index) => say("why.branch", cell(index)),
    each: () => say("why.branch.each"),
    at,
  };
  const endsHere: Rule = { ...noBranch, why: ofLines("why.end"), each: undefined };
  for (const index of graph.cells) {
    const sides = graph.edgesAt[index].map((edge) => lines[edge]);
    model.under(noBranch, index).atMost(2, sides);
    model.under(endsHere, index).when(ends[index]).atMost(1, sides);
    model.under(oneWay, index).when(ends[index]).anyOf(sides);
    model.under(corner, index).when(visited[index]).when(not(ends[index])).atLeast(2, sides);
    model.under(deadEnd, index).when(not(ends[index]));
    for (const side of sides) model.anyOf(sides.map((other) => (other === side ? not(side) : other)));
  }
  const twoEnds: Rule = { id: "two-ends", tier: 0, cost: 1, fails: () => say("fails.ends") };
  model
    .under(twoEnds)
    .atLeast(2, ends)
    .under({ ...twoEnds, cost: 0 })
    .atMost(2, ends);

  const { length } = graph.cells;
  model.graph({
    kind: "connected",
    rule: {
      id: "cut-off",
      tier: 1,
      cost: 3,
      fails: () => say("fails.pieces"),
      why: (_, { lit }) => say(isPositive(lit) ? "why.pieces.way" : "why.pieces"),
    },
    anchor: 0,
    members: [...visited, ...lines],
    adjacent: [...graph.edgesAt.map((edges) => edges.map((edge) => length + edge)), ...graph.edges],
  });
  if (model.reader !== "deducer") return;
  model.technique({
    tier: 0,
    inWhatIfs: true,
    start(knowledge) {
      const pieces = new Pieces(graph, lines, knowledge);
      const settle = (): void => {
        pieces.update();
        if (pieces.onLoop !== NONE) return knowledge.imply(FALSE, NO_LOOP, 0, pieces.linesFrom(pieces.onLoop));
        for (let end = 0; end < length; end++) {
          const edge = pieces.mate[end] > end && pieces.size[end] > 2 ? graph.edgeBetween(end, pieces.mate[end]) : NONE;
          if (edge !== NONE && !knowledge.holds(not(lines[edge])))
            knowledge.imply(not(lines[edge]), NO_LOOP, 0, pieces.linesFrom(end));
        }
      };
      return { watches: lines, settle };
    },
  });
}
