import type { Board } from "../../board/board.js";
import { outside, type Range } from "../../genre/capabilities.js";
import type { ByLevel, Crafting, CraftJob, Design } from "../../genre/crafting.js";
import type { Draft } from "../../genre/generator.js";
import { scaled } from "../../rules/cell-clues.js";
import { maximalShading } from "../../rules/shading/model.js";
import { dampedScores, scaledScores } from "../../search/scores.js";
import { gridOf, range } from "../../util/arrays.js";
import { localShading, numberUnshaded } from "./generator.js";
import type { HitoriClues, HitoriSolution } from "./puzzle.js";

/** By level, the sandwiches to 64 cells. Setters leave a few even in their hard puzzles. */
const SANDWICHES: Range[] = [
  [7, 14],
  [5, 12],
  [2, 7],
  [1, 5],
];

/** Every cell has a number, so a design is in the figures that equal numbers make, and sometimes in a line that counts up. */
interface Theme {
  /** Equal numbers side by side, with one cell between them, and three in a row. */
  pairs: Range;
  sandwiches: Range;
  triples: Range;
  /** The cells that read 1, 2, 3 and so on; often none. */
  counting: readonly number[];
}

const ANY: Range = [0, Infinity];

function themeFor({ board, crafted, floors, level, random }: CraftJob): Theme {
  if (!crafted) return { pairs: ANY, sandwiches: ANY, triples: ANY, counting: [] };
  const about = (count: number): Range =>
    floors ? [scaled(count - 2, board, 80), scaled(count + 2, board, 64) + 1] : ANY;
  const side = Math.min(board.width, board.height);
  const diagonal = range(side).map((step) => board.at(step, step));
  const lines = [[], board.lines[0], board.lines[board.height], side <= 10 ? diagonal : []];
  return {
    pairs: about(random.between(4, 13)),
    sandwiches: about(random.between(...SANDWICHES[level])),
    triples: [level < 2 && side > 5 ? random.below(2) : 0, Infinity],
    counting: lines[random.weighted([50, 20, 10, 20])],
  };
}

function repeatsAmong(numbers: readonly number[], cells: readonly number[]): number {
  return cells.length - new Set(cells.map((cell) => numbers[cell])).size;
}

function themeFlaws(board: Board, theme: Theme, numbers: readonly number[]): number {
  let [pairs, sandwiches, triples] = [0, 0, 0];
  for (const line of board.lines) {
    for (let at = 1; at < line.length; at++) {
      const isPair = numbers[line[at]] === numbers[line[at - 1]];
      const isSandwich = at > 1 && numbers[line[at]] === numbers[line[at - 2]];
      pairs += Number(isPair);
      sandwiches += Number(isSandwich);
      triples += Number(isPair && isSandwich);
    }
  }
  return (
    outside(pairs, theme.pairs) +
    outside(sandwiches, theme.sandwiches) +
    outside(triples, theme.triples) +
    repeatsAmong(numbers, theme.counting)
  );
}

interface Kept extends Draft<HitoriClues, HitoriSolution> {
  /** In reading order, and before they are renamed for a line that counts up. */
  numbers: number[];
}

const AIMS: ByLevel = [2.5, 3.6, 6, 9.5];

/** So many numberings are tried for one that has no repeat on the line that is to count up. */
const NUMBERINGS = 40;

function design(job: CraftJob): Design<Kept> | null {
  const { board, random } = job;
  const shaded = (job.level === 0 ? localShading : maximalShading)(board, random);
  if (!shaded) return null;
  const theme = themeFor(job);
  const fixed = theme.counting.filter((cell) => !shaded[cell]);
  let first = numberUnshaded(board, shaded, random);
  for (let tries = 1; repeatsAmong(first, fixed) > 0; tries++) {
    if (tries === NUMBERINGS) return null;
    first = numberUnshaded(board, shaded, random);
  }

  const solution: HitoriSolution = { shaded: gridOf(board, (cell) => (shaded[cell] ? 1 : 0)) };
  const kept = (numbers: number[]): Kept => {
    const order = theme.counting.length > 0 && [
      ...new Set([...theme.counting.map((cell) => numbers[cell]), ...numbers]),
    ];
    const cells = gridOf(board, (cell) => (order ? order.indexOf(numbers[cell]) + 1 : numbers[cell]));
    return { clues: { cells }, solution, numbers };
  };
  const dark = board.cells.filter((cell) => shaded[cell]);
  /** A shaded cell has to repeat one of these, or it could as well be unshaded. */
  const sourcesOf = (cell: number): number[] =>
    [...board.lines[board.row(cell)], ...board.lines[board.height + board.col(cell)]].filter((other) => !shaded[other]);
  for (const cell of dark) first[cell] = first[random.pick(sourcesOf(cell))];

  return {
    first: kept(first),

    move({ numbers }, { open }) {
      const stuck = open.filter((cell) => shaded[cell]);
      const cell = random.pick(stuck.length > 0 && random.chance(85) ? stuck : dark);
      const sources = sourcesOf(cell).filter((other) => numbers[other] !== numbers[cell]);
      // Copying a cell that is known to be unshaded settles this one at once, which the harder levels seldom want.
      const known = random.chance(job.level < 2 ? 60 : 20) ? sources.filter((other) => !open.includes(other)) : [];
      if (sources.length === 0) return null;
      const source = random.pick(known.length > 0 ? known : sources);
      return kept(numbers.map((number, other) => (other === cell ? numbers[source] : number)));
    },

    flaws: ({ numbers }) => themeFlaws(board, theme, numbers),
  };
}

export const crafting: Crafting<HitoriClues, HitoriSolution> = {
  design,
  scores({ board }) {
    // Without what-ifs the effort is in the sheer number of steps, which nothing damps.
    const [[easy, medium], [, , hard, expert]] = [scaledScores(AIMS, board, 64), dampedScores(AIMS, board, 64)];
    return [easy, medium, hard, expert];
  },
  tuning: ({ level }) => ({ weight: level < 3 ? 1 : 0.3, stamina: 3 }),
};
