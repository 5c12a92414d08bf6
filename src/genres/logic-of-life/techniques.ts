import { boardOf, OFF, type Board } from "../../board/board.js";
import { cellEditing, gridAccess } from "../../genre/editing.js";
import type { Puzzle } from "../../genre/genre.js";
import type { GenreModel } from "../../genre/model.js";
import { cellWords } from "../../rules/cell-clues.js";
import { casesLeft, splitCases, type CaseSplit } from "../../rules/life/case-split.js";
import { livesOn } from "../../rules/life/model.js";
import { byWays } from "../../rules/techniques.js";
import { FALSE } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import { countOf, range, recent, times } from "../../util/arrays.js";
import type { LogicOfLifeClues, LogicOfLifeSolution } from "./puzzle.js";
import { FATES, rules, type LifeMark, type LogicOfLifeParts } from "./rules.js";

function techniques(model: Model, { size }: Puzzle<LogicOfLifeClues>, parts: LogicOfLifeParts): void {
  const board = boardOf(size);
  const marked = board.cells.filter((cell) => parts.marks[cell] !== null);
  basicPatterns(model, board, parts, marked);
  splitCases(model, 1, false, () => spacing(model, board, parts, marked));
  splitCases(model, 2, false, () => pairs(model, board, parts, marked));
}

function basicPatterns(model: Model, board: Board, parts: LogicOfLifeParts, marked: number[]): void {
  const { name, at } = cellWords(board);
  const { shaded, marks, crowded, failure, step } = parts;
  const onEdge: Rule = {
    id: "edge-mark",
    tier: 0,
    cost: 1,
    fails: (cell) =>
      `the ${marks[cell]} at ${name(cell)} would have to be born, which takes more room than an edge has`,
    why: (cell) =>
      `unshaded, the ${marks[cell]} at ${name(cell)} would need 3 shaded cells around it, which on an edge would touch or shut it in`,
    at,
  };
  const crowd: Rule = {
    id: "four-corners",
    tier: 0,
    cost: 2,
    fails: (cell) => `${failure(cell)}, as four shaded cells fit around it only at its corners`,
    why: (cell) =>
      `to be dead after the step, the ${marks[cell]} at ${name(cell)} needs 4 shaded cells around it, and those fit only at its corners`,
    at,
  };
  for (const cell of marked) {
    const printed = model.clue(cell);
    const around = board.around[cell].map((other) => shaded[other]);
    // Three shaded cells around an edge cell either touch or wall it in.
    if (around.length < 8 && marks[cell] !== "X") model.under(onEdge, cell).when(printed).clause(shaded[cell]);
    if (marks[cell] === "O") model.under(step, cell).when(printed).atLeast(2, around).atMost(3, around);
    // The only other four that keep apart are those at its sides, which wall it in.
    model.under(crowd, cell).when(printed).when(crowded[cell]);
    if (around.length < 8) model.clause(FALSE);
    else for (const corner of [0, 2, 5, 7]) model.clause(around[corner]);
  }
}

const windows = recent<string, number[]>(12);

/** The shadings, as bits in reading order, of three rows around a row of marks that meet them and keep apart. */
function casesAround(marks: LifeMark[]): number[] {
  return windows(marks.join(""), () => {
    const window = boardOf({ width: marks.length + 2, height: 3 });
    const keepsApart = (bits: number): boolean => window.edges.every(([a, b]) => !((bits >> a) & (bits >> b) & 1));
    const meetsMarks = (bits: number): boolean => {
      const alive = window.cells.map((cell) => (bits >> cell) & 1);
      return marks.every((mark, index) => {
        const cell = window.at(1, index + 1);
        const walledIn = countOf(window.adjacent[cell], (other) => alive[other] === 1) === 4;
        return !walledIn && livesOn(window, alive, cell) === FATES[mark][alive[cell] ? "ifAlive" : "ifDead"];
      });
    };
    return range(1 << window.cells.length).filter((bits) => keepsApart(bits) && meetsMarks(bits));
  });
}

/** The cells on and around a run of marks side by side. One that runs down is read with rows and columns swapped. */
function windowAround(board: Board, run: number[]): number[] {
  const width = run.length + 2;
  const down = board.row(run[0]) !== board.row(run[run.length - 1]);
  return times(3 * width, (slot) => {
    const [across, along] = [Math.floor(slot / width) - 1, (slot % width) - 1];
    return down ? board.offset(run[0], along, across) : board.offset(run[0], across, along);
  });
}

function casesFor(board: Board, parts: LogicOfLifeParts, run: number[]): Pick<CaseSplit, "lits" | "cases"> {
  return {
    lits: windowAround(board, run).map((cell) => (cell === OFF ? FALSE : parts.shaded[cell])),
    cases: casesAround(run.flatMap((cell) => parts.marks[cell] ?? [])),
  };
}

function splitAround(model: Model, board: Board, parts: LogicOfLifeParts, run: number[], rule: Rule): CaseSplit {
  const anchor = run.length === 1 ? run[0] : board.edgeBetween(run[0], run[1]);
  const { lits, cases } = casesFor(board, parts, run);
  return { rule, anchor, guards: run.map((cell) => model.clue(cell)), lits, cases };
}

function waysAround(
  board: Board,
  parts: LogicOfLifeParts,
  runAt: (anchor: number) => number[],
): Pick<Rule, "why" | "ways"> {
  const mark = (cell: number): string => `the ${parts.marks[cell]} at ${cellWords(board).name(cell)}`;
  return byWays(
    (anchor) => `to meet ${runAt(anchor).map(mark).join(" and ")} with shaded cells that do not touch`,
    (anchor, { from }) => casesLeft(casesFor(board, parts, runAt(anchor)), from),
  );
}

/** One mark, with the fact that the shaded cells around it keep apart. */
function spacing(model: Model, board: Board, parts: LogicOfLifeParts, marked: number[]): CaseSplit[] {
  const rule: Rule = {
    id: "spacing",
    tier: 1,
    cost: 3,
    fails: (cell) => `${parts.failure(cell)}, however shaded cells are spaced around it`,
    ...waysAround(board, parts, (cell) => [cell]),
    at: cellWords(board).at,
  };
  return marked.map((cell) => splitAround(model, board, parts, [cell], rule));
}

/** Two marks side by side, which share most of their surroundings. */
function pairs(model: Model, board: Board, parts: LogicOfLifeParts, marked: number[]): CaseSplit[] {
  const { name, at } = cellWords(board);
  const rule: Rule = {
    id: "mark-pair",
    tier: 2,
    cost: 7,
    fails: (edge) =>
      `no shading would suit both ${board.edges[edge].map((cell) => `the ${parts.marks[cell]} at ${name(cell)}`).join(" and ")}`,
    ...waysAround(board, parts, (edge) => [...board.edges[edge]]),
    at: (edge) => board.edges[edge].flatMap(at),
  };
  return marked.flatMap((cell) =>
    board.adjacent[cell]
      .filter((other) => other > cell && parts.marks[other] !== null)
      .map((other) => splitAround(model, board, parts, [cell, other], rule)),
  );
}

export const model: GenreModel<LogicOfLifeClues, LogicOfLifeSolution, LogicOfLifeParts> = {
  rules,
  techniques,
  lookahead: { medium: { rounds: 2, tier: 0 }, hard: { rounds: 5, tier: 0 } },
  editing: cellEditing(gridAccess<LogicOfLifeClues>(), null, () => ["O", "X", "?"] as const),
};
