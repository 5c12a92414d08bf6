// An answer in its three forms: a solution's JSON, the values of the variables, and a player's marks.
import { OFF, type Board as Graph } from "../../board/board.js";
import { areasOf } from "../../board/flood.js";
import { loopFromEdges } from "../../board/loop.js";
import type { Mark, MarkKind, Spot } from "../../board/marks.js";
import { pathFromEdges } from "../../board/path.js";
import type { Point } from "../../board/types.js";
import { firstFault, gridFault, isOnBoard, type Fault } from "../../genre/faults.js";
import { cellAt } from "../../genre/marks.js";
import { edgeStates, type Violation } from "../../genre/violations.js";
import { loopFault } from "../../rules/loop/check.js";
import { DrawnLoop } from "../../rules/loop/judge.js";
import { countOf, gridOf } from "../../util/arrays.js";
import type { Answer } from "../answers.js";
import { say } from "../words/index.js";
import { chainFault, chainOf, chainViolation } from "./chain.js";
import type { Values } from "./check.js";
import { slotsOf, type Grid, type Role, type Slot } from "./grid.js";
import type { Left } from "./judge.js";
import type { Setup } from "./rules.js";
import type { Statement } from "./statements.js";
import { startOf } from "./waypoints.js";

export type Solution = Record<string, unknown>;

export function keyOf(answer: Answer): string {
  if (answer.kind === "symbol") return answer.symbol.plural ?? `${answer.symbol.noun}s`;
  return answer.kind === "digit" ? "numbers" : answer.kind;
}

export function markKindOf(answer: Answer): MarkKind {
  if (answer.kind === "symbol") return answer.symbol.kind;
  if (answer.kind === "loop" && answer.along === "sides") return "fence";
  return answer.kind === "loop" || answer.kind === "path" ? "line" : answer.kind;
}

/** The variables that a solver writes down for one part of the answer. */
export function writtenSlots(grid: Grid, answer: Answer): readonly Slot[] {
  return grid.layer(answer.kind === "loop" || answer.kind === "path" ? "line" : answer.kind);
}

/** What follows for a cell from its four lines: up, down, left and right. */
const SHAPES: Partial<Record<Role, (lines: readonly number[]) => boolean>> = {
  visited: (lines) => lines.includes(1),
  straight: ([up, down, left, right]) => up + down === 2 || left + right === 2,
  turn: ([up, down, left, right]) => up + down === 1 && left + right === 1,
  end: (lines) => countOf(lines, Boolean) === 1,
};

/** Fills in the variables that follow from the lines. */
export function derive(grid: Grid, values: number[]): number[] {
  if (!grid.track) return values;
  let inside = 0;
  for (const square of grid.squares) {
    const lines = slotsOf(square.lines).map(({ id }) => values[id]);
    inside = (square.col === 0 ? 0 : inside) ^ lines[2];
    for (const [role, layer] of grid.layers) {
      if (role === "inside") values[layer[square.index].id] = square.isWall ? 0 : inside;
      else if (SHAPES[role]) values[layer[square.index].id] = Number(SHAPES[role](lines));
    }
  }
  return values;
}

function pathFault(board: Graph, path: Point[]): Fault {
  const cells = path.map((point) => (isOnBoard(point, board) ? board.at(...point) : OFF));
  const isJoined = cells.every(
    (cell, index) => cell !== OFF && (index === 0 || board.edgeBetween(cells[index - 1], cell) !== OFF),
  );
  if (path.length < 2 || !isJoined) return say("refused.path");
  return new Set(cells).size < cells.length ? say("refused.visit") : null;
}

/** The values that a solution gives, or why it is no answer at all. */
export function valuesOf(grid: Grid, solution: Solution): Values | string {
  const values = grid.slots.map(() => 0);
  for (const answer of grid.answers) {
    const [key, slots] = [keyOf(answer), writtenSlots(grid, answer)];
    if (grid.track && (answer.kind === "loop" || answer.kind === "path")) {
      const [{ board }, points] = [grid.track, solution[key] as Point[]];
      const fault = answer.kind === "loop" ? loopFault(board.size, points) : pathFault(board, points);
      if (fault) return fault;
      const cells = points.map((point) => board.at(...point));
      for (let step = answer.kind === "loop" ? 0 : 1; step < cells.length; step++)
        values[slots[board.edgeBetween(cells.at(step - 1) as number, cells[step])].id] = 1;
    } else {
      const rows = solution[key] as (number | null)[][];
      const fault = rows ? gridFault(`solution.${key}`, rows, grid.size) : `solution.${key} is missing`;
      if (fault) return fault;
      for (const { index, row, col, isWall } of grid.squares)
        values[slots[index].id] = rows[row][col] ?? (isWall ? 0 : NaN);
    }
    const wrong = slots.find((slot) => !slot.values.includes(values[slot.id]));
    if (wrong?.role === "line") return say("refused.line", { place: wrong.name });
    if (wrong)
      return say(values[wrong.id] ? "refused.held" : "refused.blank", { cell: wrong.name, value: values[wrong.id] });
  }
  derive(grid, values);
  const missed = grid.layers.get("visited")?.find((slot) => !slot.values.includes(values[slot.id]));
  const { chain } = chainOf(grid);
  return missed ? say("refused.missed", { cell: missed.name }) : ((chain && chainFault(chain, values)) ?? values);
}

/** Null if the lines are no loop or path. A path that ends on its `start` is turned round. */
export function solutionOf(grid: Grid, values: Values, start?: Point): Solution | null {
  const parts = grid.answers.map((answer) => {
    const slots = writtenSlots(grid, answer);
    const valueAt = (index: number): number => values[slots[index].id];
    if (grid.track && (answer.kind === "loop" || answer.kind === "path")) {
      const isOn = (edge: number): boolean => valueAt(edge) === 1;
      return answer.kind === "loop"
        ? loopFromEdges(grid.track.board, isOn)
        : pathFromEdges(grid.track.board, isOn, start);
    }
    return gridOf(grid.size, (cell) => (answer.kind === "digit" && grid.squares[cell].isWall ? null : valueAt(cell)));
  });
  return parts.includes(null)
    ? null
    : Object.fromEntries(grid.answers.map((answer, index) => [keyOf(answer), parts[index]]));
}

export function marksOf(grid: Grid, values: Values): Mark[] {
  return grid.answers.flatMap((answer) =>
    writtenSlots(grid, answer).flatMap(({ id, at, index }): Mark[] => {
      if (answer.kind === "digit")
        return grid.squares[index].isWall ? [] : [{ kind: "digit", at: [...at], digit: values[id], value: true }];
      return values[id] === 1 ? [{ kind: markKindOf(answer), at: [...at], value: true }] : [];
    }),
  );
}

export function slotMarked(grid: Grid, { kind, at }: Mark): Slot | undefined {
  const answer = grid.answers.find((each) => markKindOf(each) === kind);
  if (kind === "line" || kind === "fence") return answer && grid.lineAt(at as Point);
  return answer && writtenSlots(grid, answer)[cellAt(grid.graph, at)];
}

export function givensOf({ clues }: Setup): [Slot, number][] {
  return clues.flatMap(({ site, given }): [Slot, number][] =>
    given === undefined ? [] : [[slotsOf([site.cell])[0], given]],
  );
}

/** Whether a clue that goes without saying forbids a mark. */
export function isRefused({ grid, clues }: Setup, spot: Spot): boolean {
  const slot = slotMarked(grid, { ...spot, value: true });
  const forbids = ({ constraint }: Statement): boolean =>
    constraint.kind === "is" && constraint.on[0] === slot && !constraint.test(spot.digit ?? 1);
  return clues.some((placed) => placed.kind.obvious && placed.statements.some(forbids));
}

/** The solution that marks and givens spell. What is unmarked is empty, so it is null until every digit is written. */
export function spelt(setup: Setup, marks: readonly Mark[]): Solution | null {
  const { grid } = setup;
  const values = grid.slots.map(({ role, index }) => (role === "digit" && !grid.squares[index].isWall ? NaN : 0));
  for (const mark of marks) {
    const slot = mark.value && slotMarked(grid, mark);
    if (slot) values[slot.id] = mark.digit ?? 1;
  }
  for (const [{ id }, value] of givensOf(setup)) values[id] = value;
  return values.includes(NaN) ? null : solutionOf(grid, values, startOf(setup));
}

/** What the marks leave of each variable, or how they break the shape of the answer. */
export function leftBy(setup: Setup, marks: readonly Mark[]): Left | NonNullable<Violation> {
  const { grid } = setup;
  const left = grid.slots.map(({ values }) => values);
  for (const [{ id }, value] of givensOf(setup)) left[id] = [value];
  // Entries come first, so that a clash is told by them.
  for (const mark of marks.toSorted((a, b) => Number(b.value) - Number(a.value))) {
    const slot = slotMarked(grid, mark);
    if (!slot) continue;
    const [value, before] = [mark.digit ?? 1, left[slot.id]];
    const wall = grid.squaresAt(slot.at).find((square) => square?.isWall);
    if (wall && grid.track?.mark !== "fence" && mark.value)
      return { text: say("broken.wall", { cell: wall.name }), highlight: [[...wall.at]] };
    if (wall && slot.role === "digit") continue;
    left[slot.id] = before.filter((held) => (held === value) === mark.value);
    if (left[slot.id].length > 0) continue;
    const parts = { cell: slot.name, label: grid.label(value), first: grid.label(before[0]), last: grid.label(value) };
    const isSecond = slot.role === "digit" && slot.values.includes(value);
    return {
      text: say(!mark.value ? "broken.empty" : isSecond ? "broken.twice" : "broken.mark", parts),
      highlight: [[...slot.at]],
    };
  }
  const { chain } = chainOf(grid);
  return (grid.track && traced(grid, grid.track, marks, left)) ?? (chain && chainViolation(chain, left)) ?? left;
}

/** Judges a loop or a path by itself, and narrows what follows from its lines. */
function traced(
  grid: Grid,
  { board, mark }: NonNullable<Grid["track"]>,
  marks: readonly Mark[],
  left: (readonly number[])[],
): Violation {
  const isPath = grid.layers.has("end");
  const drawn = isPath ? null : new DrawnLoop(mark, grid.size, marks);
  const violation = drawn ? drawn.violation() : pathViolation(grid, edgeStates(board, marks, mark));
  if (violation) return violation;
  if (drawn?.isClosed) {
    const values = grid.slots.map(({ id, role }) => (role === "line" && left[id].length === 1 ? left[id][0] : 0));
    derive(grid, values);
    for (const { id, role } of grid.slots)
      if (role === "line" || role === "inside" || SHAPES[role]) left[id] = [values[id]];
  } else if (mark === "line") {
    for (const square of grid.cells) {
      const ways = slotsOf(square.lines)
        .reduce((all: number[][], { id }) => all.flatMap((way) => left[id].map((value) => [...way, value])), [[]])
        .filter((way) => [0, 2, ...(isPath ? [1] : [])].includes(countOf(way, Boolean)));
      for (const [role, layer] of grid.layers) {
        const shape = SHAPES[role];
        if (shape && ways.length > 0)
          left[layer[square.index].id] = [...new Set(ways.map((way) => Number(shape(way))))];
      }
      if (!square.visited.values.some((value) => left[square.visited.id].includes(value)))
        return { text: say("broken.missed", { cell: square.name }), highlight: [[...square.at]] };
    }
  }
  return null;
}

function pathViolation({ graph, squares }: Grid, states: readonly (boolean | undefined)[]): Violation {
  const linesAt = (cell: number): number => countOf(graph.edgesAt[cell], (edge) => states[edge] === true);
  const areasBy = (joins: (state: boolean | undefined) => boolean): number[][] =>
    areasOf(
      graph,
      () => true,
      (cell, other) => joins(states[graph.edgeBetween(cell, other)]),
    );
  const at = (phrase: "broken.branch" | "broken.ring" | "broken.pieces", cells: number[]): Violation => {
    const [first, last] = [cells[0], cells[cells.length - 1]].map((cell) => squares[cell].name);
    return { text: say(phrase, { cell: first, first, last }), highlight: cells.map((cell) => graph.point(cell)) };
  };
  const pieces = areasBy((state) => state === true).filter(({ length }) => length > 1);
  const reach = areasBy((state) => state !== false).find((area) => area.includes(pieces[0]?.[0]));
  return (
    firstFault(graph.cells, (cell) => (linesAt(cell) > 2 ? at("broken.branch", [cell]) : null)) ??
    firstFault(pieces, (piece) => (piece.every((cell) => linesAt(cell) === 2) ? at("broken.ring", piece) : null)) ??
    firstFault(pieces, ([cell]) => (reach?.includes(cell) ? null : at("broken.pieces", [pieces[0][0], cell])))
  );
}
