// Where the checker, the judge, the solvers, the deducer or a technique disagrees with brute force on one puzzle.
import { toolkitFor, type Toolkit } from "../analyse/toolkit.js";
import { SOLVERS } from "../analyse/types.js";
import { spotKey, type Mark } from "../board/marks.js";
import { firstFault } from "../genre/faults.js";
import type { Genre, Puzzle } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import { markKindOf, solutionOf, writtenSlots } from "../kit/compile/answer.js";
import type { Values } from "../kit/compile/check.js";
import type { Grid } from "../kit/compile/grid.js";
import { allHold, type Rules } from "../kit/compile/rules.js";
import { not, TRUE, type Lit } from "../solver/literal.js";
import { Random } from "../util/random.js";

/** A puzzle with all its solutions, and a few answers that only its clues forbid. */
export interface Case {
  puzzle: Puzzle;
  solutions: Values[];
  others: Values[];
}
/** Clues are added until there are so few solutions, since the solvers have to list them all. */
export const MOST_SOLUTIONS = 24;
export const JUDGED = 6;

/** Why the parts disagree on a case, or null. */
export async function faultIn(
  genre: Genre,
  rules: Rules,
  grid: Grid,
  { puzzle, solutions, others }: Case,
  round: number,
  timeout: number,
  random: Random,
): Promise<string | null> {
  const toolkits = await Promise.all(SOLVERS.map((solver) => toolkitFor(genre.id, { solver, timeout })));
  return (
    checkerFault(genre, puzzle, grid, solutions, others, random) ??
    techniqueFault(rules, puzzle, solutions) ??
    // logic-solver is slow to start, so it gets every third.
    firstFault(toolkits.slice(0, round % 3 === 0 ? 2 : 1), (toolkit, which) =>
      solverFault(toolkit, SOLVERS[which], puzzle, grid, solutions),
    ) ??
    deducerFault(toolkits[0], puzzle, grid, solutions.slice(0, JUDGED), random)
  );
}

function answerOf(puzzle: Puzzle, grid: Grid, values: Values): unknown {
  return solutionOf(grid, values, genreOf(puzzle.genre).pathStart?.(puzzle));
}

/** A mark for every spot, true or false. */
function allMarks(genre: Genre, puzzle: Puzzle, grid: Grid, values: Values): Mark[] {
  const marks = genre.toMarks(puzzle, answerOf(puzzle, grid, values));
  const marked = new Set(marks.map(spotKey));
  const spots = grid.answers.flatMap((answer) =>
    answer.kind === "digit" ? [] : writtenSlots(grid, answer).map(({ at }) => ({ kind: markKindOf(answer), at })),
  );
  return [...marks, ...spots.filter((spot) => !marked.has(spotKey(spot))).map((spot) => ({ ...spot, value: false }))];
}

function checkerFault(
  genre: Genre,
  puzzle: Puzzle,
  grid: Grid,
  solutions: Values[],
  others: Values[],
  random: Random,
): string | null {
  const invalid = genre.validate(puzzle);
  if (invalid !== null) return `its own clues are refused: ${invalid}`;
  for (const values of solutions.slice(0, JUDGED)) {
    const marks = allMarks(genre, puzzle, grid, values);
    const fault = genre.check(puzzle, answerOf(puzzle, grid, values));
    if (fault !== null) return `the checker refuses a solution that brute force finds: ${fault}`;
    const alarm =
      genre.judge(puzzle, marks, []) ??
      genre.judge(
        puzzle,
        marks.filter(() => random.chance(50)),
        [],
      );
    if (alarm) return `the judge objects to right marks: ${alarm.text}`;
  }
  for (const values of others) {
    const shown = JSON.stringify(answerOf(puzzle, grid, values));
    if (genre.check(puzzle, answerOf(puzzle, grid, values)) === null)
      return `the checker passes ${shown}, which brute force refuses`;
    if (!genre.judge(puzzle, allMarks(genre, puzzle, grid, values), []))
      return `the judge passes the wrong board ${shown}`;
  }
  return null;
}

function solverFault(toolkit: Toolkit, name: string, puzzle: Puzzle, grid: Grid, solutions: Values[]): string | null {
  const { sat, encoding } = toolkit.sat(puzzle);
  const wanted = new Set(solutions.map((values) => JSON.stringify(answerOf(puzzle, grid, values))));
  for (let found = 0; found < 10 * MOST_SOLUTIONS; found++) {
    if (!sat.solve())
      return wanted.size === 0 ? null : `the ${name} solver misses ${[...wanted][0]}, which brute force finds`;
    const solution = encoding.decode((lit) => sat.holds(lit));
    if (!wanted.delete(JSON.stringify(solution)))
      return `the ${name} solver finds ${JSON.stringify(solution)}, which brute force refuses`;
    sat.require(encoding.encode(solution).map(not));
  }
  return null;
}

/** Gives the deducer a solution bit by bit. Nothing that it concludes may contradict the rest. */
function deducerFault(
  toolkit: Toolkit,
  puzzle: Puzzle,
  grid: Grid,
  solutions: Values[],
  random: Random,
): string | null {
  for (const values of solutions) {
    const { deducer, goal } = toolkit.deducer(puzzle, answerOf(puzzle, grid, values));
    deducer.trail.explaining = true;
    const keeps = (lit: Lit): boolean => {
      deducer.assume(lit);
      return deducer.propagate(2);
    };
    if (![TRUE, ...random.shuffle([...goal.answer])].every(keeps))
      return `the deducer rules out ${JSON.stringify(answerOf(puzzle, grid, values))}`;
    deducer.release();
  }
  return null;
}

/** What an author's technique says must hold in every solution. */
function techniqueFault(rules: Rules, puzzle: Puzzle, solutions: Values[]): string | null {
  const { grid, clues } = rules.read(puzzle);
  const statements = [
    ...rules.techniques(grid),
    ...rules.jointly({ grid, clues }),
    ...clues.flatMap(({ techniques }) => techniques),
  ];
  return firstFault(solutions, (values) => {
    const broken = statements.find((statement) => !allHold([statement], values));
    return broken
      ? `the technique "${broken.source.id}" rules out the solution ${JSON.stringify(answerOf(puzzle, grid, values))}`
      : null;
  });
}
