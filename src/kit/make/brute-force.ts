// Every answer of a small board, found by the plain test of each constraint and by nothing else.
import { boardOf, type Board } from "../../board/board.js";
import { loopFromEdges } from "../../board/loop.js";
import { facesBeside } from "../../rules/loop/state.js";
import { range, times } from "../../util/arrays.js";
import { derive } from "../compile/answer.js";
import { chainOf, type Chain } from "../compile/chain.js";
import type { Values } from "../compile/check.js";
import type { Grid, Slot } from "../compile/grid.js";
import { allHold } from "../compile/rules.js";
import type { Statement } from "../compile/statements.js";
import type { Constraint } from "../constraints/data.js";
import { answerSlots } from "../model/model.js";

const MOST_TRIES = 300_000;
const MOST_FACES = 12;
const MOST_PATH_CELLS = 12;

/** Each loop, as the outline of some faces. */
function loopsOn(points: Board): Set<number>[] | null {
  const faces = boardOf({ width: points.width - 1, height: points.height - 1 }).cells.length;
  if (faces > MOST_FACES) return null;
  const beside = facesBeside(points);
  return range(1 << faces).flatMap((inside) => {
    const isIn = (face: number): boolean => face >= 0 && ((inside >> face) & 1) === 1;
    const edges = new Set([...beside.keys()].filter((edge) => isIn(beside[edge][0]) !== isIn(beside[edge][1])));
    return loopFromEdges(points, (edge) => edges.has(edge)) ? [edges] : [];
  });
}

function pathsOn(board: Board): Set<number>[] | null {
  const from = (cells: number[]): number[][] => [
    ...(cells[cells.length - 1] > cells[0] ? [cells] : []),
    ...board.adjacent[cells[cells.length - 1]].flatMap((next) => (cells.includes(next) ? [] : from([...cells, next]))),
  ];
  if (board.cells.length > MOST_PATH_CELLS) return null;
  return board.cells
    .flatMap((cell) => from([cell]))
    .map((cells) => new Set(cells.slice(1).map((cell, step) => board.edgeBetween(cells[step], cell))));
}

/** Null where it may depend on any variable. */
function scopeOf(constraint: Constraint): readonly unknown[] | null {
  const inner =
    constraint.kind === "either" ? constraint.options.flat() : constraint.kind === "when" ? constraint.then : [];
  const scopes = inner.map(scopeOf);
  return constraint.kind === "group" || scopes.includes(null) ? null : [...constraint.on, ...scopes.flat()];
}

/** Numbers are a chain if no two differ by less than their cells lie apart. This asks that of the last of some. */
function mayFollow({ diagonal }: Chain, slots: readonly Slot[], values: Values): boolean {
  const last = slots[slots.length - 1];
  return slots.every(({ id, role, at }) => {
    if (id === last.id || role !== "digit" || last.role !== "digit") return true;
    const [rows, cols] = [0, 1].map((axis) => Math.abs(at[axis] - last.at[axis]));
    return (diagonal ? Math.max(rows, cols) : rows + cols) <= Math.abs(values[id] - values[last.id]);
  });
}

/** The values that keep some statements. Null if there are too many to try. */
export function everyAnswer(grid: Grid, statements: readonly Statement[]): Values[] | null {
  const lines = !grid.track ? [new Set<number>()] : (grid.layers.has("end") ? pathsOn : loopsOn)(grid.track.board);
  const slots = answerSlots(grid).filter(({ role }) => role !== "line");
  // Each statement is tested as soon as its last variable has a value.
  const due = times(slots.length + 1, (): Statement[] => []);
  for (const statement of statements) {
    const places = scopeOf(statement.constraint)?.map((variable) => slots.indexOf(variable as Slot) + 1);
    due[places ? Math.max(0, ...places) : slots.length].push(statement);
  }
  const found: Values[] = [];
  const { chain } = chainOf(grid);
  let tries = 0;
  const fill = (values: number[], done: number): void => {
    if (++tries > MOST_TRIES || !allHold(due[done], values)) return;
    if (done === slots.length) return void found.push([...values]);
    for (const value of slots[done].values) {
      values[slots[done].id] = value;
      if (chain && !mayFollow(chain, slots.slice(0, done + 1), values)) continue;
      fill(values, done + 1);
    }
  };
  for (const edges of lines ?? []) {
    const values = grid.slots.map(({ role, index, values }) =>
      role === "line" ? Number(edges.has(index)) : values[0],
    );
    derive(grid, values);
    if (grid.slots.every((slot) => slot.values.includes(values[slot.id]))) fill(values, 0);
  }
  return lines && tries <= MOST_TRIES ? found : null;
}
