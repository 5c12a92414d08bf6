/**
 * Winds a line through every cell by "backbite" (Mansfield, 1982): an end joins a cell beside it, and the step that this
 * makes a loop of is cut. A solver would take far longer to find one, and it would look less random.
 */
import { range } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import type { Answer } from "../answers.js";
import { derive } from "../compile/answer.js";
import { chainOf } from "../compile/chain.js";
import type { Values } from "../compile/check.js";
import type { Grid } from "../compile/grid.js";
import { courseOf } from "../compile/waypoints.js";

/** Moves for each cell, after which nothing shows of the rows that it started from. */
const MIXING = 40;

function isWinding(answer: Answer): boolean {
  return answer.kind === "digit" ? answer.chain !== undefined : answer.kind === "path" && answer.everyCell;
}

function goesStraight(before: number | undefined, cell: number, after: number | undefined): number {
  return Number(before !== undefined && after !== undefined && before + after === 2 * cell);
}

/** A move that costs a straight stretch is made only `turns` times in a hundred. */
function bite(course: number[], near: readonly (readonly number[])[], turns: number, random: Random): void {
  if (random.chance(50)) course.reverse();
  const at = course.indexOf(random.pick(near[course[0]]));
  if (at < 2) return;
  const [end, cut, met, next] = [course[0], course[at - 1], course[at], course[at + 1]];
  const gained = goesStraight(course[1], end, met) + goesStraight(end, met, next);
  const lost = goesStraight(course[at - 2], cut, met) + goesStraight(cut, met, next);
  for (let loss = lost - gained; loss > 0; loss--) if (!random.chance(turns)) return;
  for (let low = 0, high = at - 1; low < high; low++, high--) [course[low], course[high]] = [course[high], course[low]];
}

/**
 * A new answer or, from an `old` one, one that differs by a few moves. Null unless the answer is just a chain, or a path
 * through every cell, on a board without walls.
 */
export function wound(grid: Grid, turns: number, random: Random, old?: Values): Values | null {
  const { answers, graph, width, squares } = grid;
  const { chain } = chainOf(grid);
  if (!isWinding(answers[0]) || answers.length > 1 || grid.walls.length > 0) return null;
  const snake = (step: number): number => (graph.row(step) % 2 ? step + width - 1 - 2 * graph.col(step) : step);
  const inOrder = (values: Values): number[] =>
    chain ? graph.cells.toSorted((one, other) => values[one] - values[other]) : courseOf(grid, values);
  const course = old ? inOrder(old) : range(squares.length).map(snake);
  for (let moves = old ? random.between(2, 8) : MIXING * course.length; moves > 0; moves--)
    bite(course, chain?.near ?? graph.adjacent, turns, random);
  const values = grid.slots.map(() => 0);
  course.forEach((cell, step) => {
    if (chain) values[cell] = step + 1;
    else if (step > 0) values[grid.layer("line")[graph.edgeBetween(course[step - 1], cell)].id] = 1;
  });
  return derive(grid, values);
}
