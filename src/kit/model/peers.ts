// Small groups of digits that must differ, on a board that has no houses for sudoku's techniques.
import type { Point } from "../../board/types.js";
import { localTechnique } from "../../rules/techniques.js";
import { isPositive, not, type Lit } from "../../solver/literal.js";
import { NO_REASONS, type Knowledge, type Rule, type Tier } from "../../solver/model/vocabulary.js";
import { flatten } from "../../util/arrays.js";
import { listed } from "../../util/text.js";
import type { Variable } from "../board.js";
import { placesOf, whoOf, type Statement } from "../compile/statements.js";
import { say } from "../words/index.js";
import { valuesAmong } from "./constraints.js";
import type { Stated, Step, Writer } from "./writer.js";

const FORBIDDEN: Step<number> = {
  id: "forbidden-neighbour",
  tier: 1,
  cost: 3,
  fails: (statement, value) => say("fails.missing", { who: whoOf(statement), label: statement.grid.label(value) }),
  why: (statement, value, { lit }) =>
    say(isPositive(lit) ? "why.hidden" : "why.sees-all", { who: whoOf(statement), label: statement.grid.label(value) }),
  at: placesOf,
};

/** By the number of their cells. */
const SUBSETS: Record<number, Pick<Rule, "id" | "tier" | "cost">> = {
  2: { id: "naked-pair", tier: 1, cost: 4 },
  3: { id: "naked-triple", tier: 2, cost: 6 },
  4: { id: "naked-quad", tier: 2, cost: 8 },
};
const UNTOLD: Rule = { id: "untold", tier: 0, fails: () => "" };

/** `groups` are those of `peerGroupsAmong`. */
export function statePeers(writer: Writer, groups: readonly Stated[]): void {
  const peers = new Map<Variable, Set<Variable>>();
  for (const { on } of groups.map(({ statement }) => statement.constraint))
    for (const cell of on) {
      const own = peers.get(cell) ?? new Set();
      for (const other of on) if (other !== cell) own.add(other);
      peers.set(cell, own);
    }
  const peersOf = (cell: Variable): Set<Variable> => peers.get(cell) as Set<Variable>;

  // A cell cannot hold a digit if it sees every place that a group has left for it.
  for (const stated of groups) {
    const { on } = stated.statement.constraint;
    const values = valuesAmong(on);
    if (values.length !== on.length) continue;
    const outside = [...new Set(flatten(on.map((cell) => [...peersOf(cell)])))].filter((cell) => !on.includes(cell));
    const views = outside
      .map((cell) => ({ cell, unseen: on.filter((own) => !peersOf(cell).has(own)) }))
      .filter(({ unseen }) => unseen.length < on.length - 1);
    for (const value of values) {
      const model = writer.under(FORBIDDEN, stated, value);
      for (const { cell, unseen } of views)
        model.anyOf([not(writer.litOf(cell, value)), ...unseen.map((own) => writer.litOf(own, value))]);
    }
  }

  const watchesOf = ({ statement }: Stated): Lit[] =>
    flatten(statement.constraint.on.map((cell) => writer.litsOf(cell))).map(not);
  for (const [tier, sizes] of [[2], [3, 4]].entries()) {
    const look = ({ statement }: Stated, knowledge: Knowledge): void =>
      strikeSubsets(writer, statement, sizes, peersOf, knowledge);
    // It passes over written digits, so within a what-if knowing more could make it take a round longer.
    writer.model.technique({ ...localTechnique((tier + 1) as Tier, groups, watchesOf, look), inWhatIfs: false });
  }
}

/** Some cells of a group that have as many candidates between them use those up, for every cell that sees them all. */
function strikeSubsets(
  writer: Writer,
  { grid, constraint: { on } }: Statement,
  sizes: readonly number[],
  peersOf: (cell: Variable) => Set<Variable>,
  knowledge: Knowledge,
): void {
  const most = sizes[sizes.length - 1];
  const isLeft = (cell: Variable, value: number): boolean => !knowledge.holds(not(writer.litOf(cell, value)));
  const open: [Variable, number[]][] = [];
  for (const cell of on) {
    const left = cell.values.filter((value) => isLeft(cell, value));
    if (left.length > 1 && left.length <= most) open.push([cell, left]);
  }
  const strike = (cells: Variable[], values: number[]): void => {
    const found: Lit[] = [];
    for (const other of peersOf(cells[0]))
      if (cells.every((cell) => peersOf(cell).has(other)))
        for (const value of values) if (isLeft(other, value)) found.push(not(writer.litOf(other, value)));
    let [rule, reasons] = [UNTOLD, NO_REASONS];
    if (found.length > 0 && knowledge.explaining) {
      const labels = values.toSorted((a, b) => a - b).map((value) => grid.label(value));
      const parts = { cells: listed(cells.map(String), "and"), labels: listed(labels, "and") };
      rule = {
        ...SUBSETS[cells.length],
        fails: () => say("fails.subset", parts),
        why: () => say("why.subset", parts),
        at: () => cells.map(({ at }): Point => [...at]),
      };
      reasons = cells.flatMap((cell) =>
        cell.values.flatMap((value) => (values.includes(value) ? [] : not(writer.litOf(cell, value)))),
      );
    }
    for (const lit of found) knowledge.imply(lit, rule, 0, reasons);
  };
  const extend = (from: number, cells: Variable[], values: number[]): void => {
    if (values.length > most) return;
    if (values.length === cells.length && cells.length > 0)
      return void (sizes.includes(cells.length) && strike(cells, values));
    for (let at = from; at < open.length; at++)
      extend(at + 1, [...cells, open[at][0]], [...values, ...open[at][1].filter((value) => !values.includes(value))]);
  };
  if (open.length >= sizes[0]) extend(0, [], []);
}
