// A board's variables in a model, and the rules that the shape of its answer brings.
import type { Spot } from "../../board/marks.js";
import type { Point } from "../../board/types.js";
import { insideOutside } from "../../rules/loop/inside-outside.js";
import { singleLoop, type LoopWords } from "../../rules/loop/model.js";
import { Cost } from "../../solver/budget.js";
import { FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import { markKindOf } from "../compile/answer.js";
import { chainOf } from "../compile/chain.js";
import { slotsOf, type Grid, type Slot } from "../compile/grid.js";
import { say, type Parts } from "../words/index.js";
import { stateChain, type Narrowing } from "./chain.js";
import { statePath } from "./path.js";
import type { Literals } from "./writer.js";

type Table = Lit[][];

/** Bytes for a value in the lists of literals, even if it has no variable. */
const ENTRY = 64;

export function stateVariables(model: Model, grid: Grid, may?: Narrowing, hasShapes = true): Literals {
  const table: Table = grid.slots.map(() => [TRUE]);
  for (const answer of grid.answers) {
    if (answer.kind === "digit") stateDigits(model, grid, table, may);
    else if (answer.kind === "loop" || answer.kind === "path") stateLines(model, grid, table, hasShapes);
    else {
      const slots = grid.layer(answer.kind).filter(({ values }) => values.length > 1);
      const spot = (index: number): Spot => ({ kind: markKindOf(answer), at: [...slots[index].at] });
      assign(table, slots, model.variables(slots.length, { spot }));
    }
  }
  return table;
}

function assign(table: Table, slots: readonly Slot[], lits: readonly Lit[]): void {
  slots.forEach(({ id, values }, index) => values.length > 1 && (table[id] = [not(lits[index]), lits[index]]));
}

/** A digit with two values is one variable, so that ruling one out writes the other. */
function stateDigits(model: Model, grid: Grid, table: Table, may?: Narrowing): void {
  const all = grid.layer("digit").filter(({ index }) => !grid.squares[index].isWall);
  const digitAt = ({ at }: Slot, digit: number): Spot => ({ kind: "digit", at: [...at], digit });
  const pairs = all.filter(({ values }) => values.length === 2);
  const [otherwise, spot] = [0, 1].map((which) => (index: number) => digitAt(pairs[index], pairs[index].values[which]));
  assign(table, pairs, model.variables(pairs.length, { spot, otherwise }));

  const others = all.filter(({ values }) => values.length !== 2);
  const choices = others.reduce((sum, { values }) => sum + values.length, 0);
  model.checkMemory((may ? ENTRY : Cost.Variable) * choices);
  const [owners, digits]: [Slot[], number[]] = [[], []];
  for (const slot of others)
    for (const value of slot.values) if (may?.(slot, value) ?? true) digits[owners.push(slot) - 1] = value;
  const choice = (index: number): Spot => digitAt(owners[index], digits[index]);
  const lits = model.variables(owners.length, { spot: choice, moves: "true" });
  const at = (id: number): Point[] => [[...grid.slots[id].at]];
  const cell = (id: number): Parts => ({ cell: grid.slots[id].name });
  const one: Rule = { id: "no-repeat", tier: 0, cost: 0, fails: (id) => say("fails.two-digits", cell(id)), at };
  const last: Rule = {
    id: "naked-single",
    tier: 0,
    cost: 2,
    fails: (id) => say("fails.no-digit", cell(id)),
    why: () => say("why.naked"),
    at,
  };
  let next = 0;
  const { chain } = chainOf(grid);
  for (const slot of others) {
    const { id, values } = slot;
    table[id] = values.map((value) => (owners[next] === slot && digits[next] === value ? lits[next++] : FALSE));
    model.under(one, id).atMost(1, table[id]);
    if (!chain) model.under(last, id).anyOf(table[id]);
  }
  if (chain) stateChain(model, chain, table);
}

/** A path needs no variables for its turns unless a rule speaks of them, which `hasShapes` tells. */
function stateLines(model: Model, grid: Grid, table: Table, hasShapes: boolean): void {
  const { board, shift, mark } = grid.track as NonNullable<Grid["track"]>;
  const slots = grid.layer("line");
  const words: LoopWords = {
    pointPlace: (point) => [board.row(point) - shift, board.col(point) - shift],
    pointName(point) {
      const [row, col] = board.point(point);
      const cell = grid.squares[grid.graph.at(Math.max(row - 2 * shift, 0), Math.max(col - 2 * shift, 0))].name;
      return shift === 0
        ? cell
        : say(`corner.${row === 0 ? "top" : "bottom"}.${col === 0 ? "left" : "right"}`, { cell });
    },
    spot: (edge) => ({ kind: mark, at: [...slots[edge].at] }),
  };
  const isPath = grid.layers.has("end");
  const lines = isPath ? model.variables(slots.length, { spot: words.spot }) : singleLoop(model, board, words).lines;
  assign(table, slots, lines);
  const at = (cell: number): Point[] => [grid.graph.point(cell)];
  if (mark === "fence") {
    const inside = insideOutside(model, board, lines, 1, { name: (cell) => grid.squares[cell].name, at });
    return assign(table, grid.layer("inside"), inside);
  }

  const fails = (cell: number): string => say("fails.shape", { cell: grid.squares[cell].name });
  const obvious: Rule = { id: "line-shape", tier: 0, cost: 0, fails, at };
  const shape: Rule = {
    ...obvious,
    cost: 0.5,
    name: "",
    why: (cell, { since }) => since(say("why.shape", { cell: grid.squares[cell].name })),
  };
  slots.forEach(
    ({ values }, edge) => values.length === 1 && model.under(obvious, board.edges[edge][0]).clause(not(lines[edge])),
  );
  const [visited, turn, straight, end] = (["visited", "turn", "straight", "end"] as const).map((role) => {
    if (!grid.layers.has(role)) return grid.squares.map(() => FALSE);
    const layer = grid.layer(role);
    const says = (cell: number, value: boolean): string =>
      say(`fact.${role}.${value ? 1 : 0}`, { cell: layer[cell].name });
    assign(table, layer, model.variables(layer.length, { says, at }));
    return layer.map(({ id, values }) => table[id][1 - values[0]] ?? FALSE);
  });
  for (const { index: cell, lines: own } of grid.cells) {
    const sides = slotsOf(own).map(({ id }) => table[id][1] ?? FALSE);
    const [up, down, left, right] = sides;
    const [isOn, turns, goesStraight, ends] = [visited[cell], turn[cell], straight[cell], end[cell]];
    model.under(obvious, cell);
    for (const lit of [...sides, turns, goesStraight, ends]) model.implies(lit, isOn);
    if (isPath && !hasShapes) continue;
    model.atMost(1, [turns, goesStraight, ends]).clause(not(isOn), turns, goesStraight, ends);
    if (!isPath) model.under(shape, cell).atMost(2, sides);
    model.under(shape, cell).clause(not(turns), up, down).clause(not(turns), left, right);
    for (const [one, opposite, ...across] of [
      [up, down, left, right],
      [down, up, left, right],
      [left, right, up, down],
      [right, left, up, down],
    ]) {
      model.clause(not(one), not(opposite), goesStraight).clause(not(goesStraight), not(one), opposite);
      model.clause(not(turns), not(one), not(opposite));
      for (const side of across)
        model
          .clause(not(one), not(side), turns)
          .clause(not(goesStraight), one, side)
          .clause(not(goesStraight), not(one), not(side));
    }
    if (!isPath) model.under(shape, cell).when(isOn).atLeast(2, sides);
  }
  if (isPath) statePath(model, grid, lines, visited, end);
}
