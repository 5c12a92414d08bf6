import type { Range } from "../../genre/capabilities.js";
import { sometimesNoWhatIfs, type Crafting, type CraftJob, type Design } from "../../genre/crafting.js";
import type { Draft } from "../../genre/generator.js";
import { scaled } from "../../rules/cell-clues.js";
import { livesOn } from "../../rules/life/model.js";
import { shadeGreedily } from "../../rules/shading/model.js";
import { ClueLayout, type Taste } from "../../search/layout.js";
import { countPlaces, distinctWindows, isOnRim, onRim } from "../../search/looks.js";
import { scaledScores } from "../../search/scores.js";
import { countOf, flatten, gridOf, range } from "../../util/arrays.js";
import { belowFloor, mostMarks, QUESTIONS } from "./generator.js";
import type { LogicOfLifeClues, LogicOfLifeSolution } from "./puzzle.js";
import type { LifeMark } from "./rules.js";

/** A crafted puzzle mostly has one figure whose marks are all alike. */
interface Theme {
  cells: number[];
  mark: LifeMark;
}

const FEWEST_ALIKE = 4;

function themeFor({ board, crafted, floors, ease, random }: CraftJob, layout: ClueLayout): Theme {
  const none: Theme = { cells: [], mark: "X" };
  // An order that has been hard to meet comes before a theme.
  if (!crafted || (!floors && ease !== 0) || random.chance(10)) return none;
  const { width, height } = board;
  const depth = (cell: number): number =>
    Math.min(board.row(cell), board.col(cell), height - 1 - board.row(cell), width - 1 - board.col(cell));
  const onDiagonal = (cell: number): boolean =>
    Math.min(board.row(cell), height - 1 - board.row(cell)) === Math.min(board.col(cell), width - 1 - board.col(cell));
  const marked = board.cells.filter((cell) => layout.has(cell));
  const rings = range(Math.min(width, height) >> 1).map((ring) => marked.filter((cell) => depth(cell) === ring));
  const themes = [...rings, marked.filter(onDiagonal)].flatMap((cells): Theme[] => {
    if (cells.length < FEWEST_ALIKE) return [];
    const edge = cells.filter((cell) => isOnRim(board, cell));
    // On the edge only an X can be unshaded, and a ring of those would leave no way in.
    if (edge.some((cell) => board.adjacent[cell].some((other) => edge.includes(other)))) return [];
    const marks: LifeMark[] = edge.length > 0 ? ["?", "?", "O"] : ["?", "O", "X"];
    return marks.map((mark) => ({ cells, mark }));
  });
  return themes.length > 0 ? random.pick(themes) : none;
}

interface Kept extends Draft<LogicOfLifeClues, LogicOfLifeSolution> {
  layout: ClueLayout;
  /** Whether a mark shows `?` if its cell changes, rather than the new state. */
  asks: readonly boolean[];
}

/** By level, the marks to 100 cells. */
const MARKS: Range[] = [
  [42, 52],
  [36, 48],
  [32, 44],
  [28, 38],
];

function tasteFor({ board, level, ease, floors, random }: CraftJob): Taste {
  const count = scaled(random.between(...MARKS[level]) + (floors ? 1 : 5) * ease, board, 100);
  const tidiness = random.between(2, 5);
  return {
    count: floors ? Math.min(count, mostMarks(board)) : count,
    groups: { half: 10, quarter: 32, mirrors: 20, mirror: 1, diagonals: 12, all: 25 },
    // prettier-ignore
    motifs: {
      pair: 4, slant: 1, bar: 5, longBar: 4, diagonal: 3, longDiagonal: 2, corner: 4, ell: 2, bracket: 2, vee: 2,
      zigzag: 2, steps: 2, wave: 1, tee: 1, block: 3, arc: 2, cup: 1, diamond: 3, cross: 1, plus: 1, ring: 1,
    },
    repeating: 45,
    dislike(places) {
      if (floors && countPlaces(places) > mostMarks(board)) return Infinity;
      // No mark counts such a cell, so only its neighbours' shading could settle it.
      const unseen = countOf(board.cells, (cell) => !places[cell] && !board.around[cell].some((near) => places[near]));
      // Solving starts from the edge.
      const starts = Math.max(Math.floor((2 * (board.width + board.height)) / 3) - onRim(board, places), 0);
      return 8 * unseen + starts + (tidiness * 25 * distinctWindows(board, places)) / board.cells.length;
    },
  };
}

function design(job: CraftJob): Design<Kept> | null {
  const { board, floors, random } = job;
  const layout = ClueLayout.for(job, tasteFor(job));
  if (!layout) return null;
  const theme = themeFor(job, layout);
  const strays = (cells: readonly (LifeMark | null)[]): number[] =>
    theme.cells.filter((cell) => cells[cell] !== theme.mark);
  // Solving starts from marks on the edge that are shaded.
  const starts = board.cells.filter((cell) => layout.has(cell) && isOnRim(board, cell) && random.chance(70));
  const kept = (layout: ClueLayout, shaded: readonly (0 | 1)[], asks: readonly boolean[]): Kept => {
    const mark = (cell: number): LifeMark => {
      const lives = livesOn(board, shaded, cell);
      return asks[cell] && lives !== (shaded[cell] === 1) ? "?" : lives ? "O" : "X";
    };
    return {
      clues: { cells: gridOf(board, (cell) => (layout.has(cell) ? mark(cell) : null)) },
      solution: { shaded: gridOf(board, (cell) => shaded[cell]) },
      layout,
      asks,
    };
  };

  return {
    first: kept(
      layout,
      shadeGreedily(board, [...random.shuffle(starts), ...random.shuffle([...board.cells])]),
      board.cells.map((cell) => (theme.cells.includes(cell) ? theme.mark === "?" : random.chance(QUESTIONS))),
    ),
    whatIfs: sometimesNoWhatIfs(job, 50),

    move({ clues, layout, solution, asks }, { open, way }) {
      const before = flatten(solution.shaded);
      const other = layout.changed(open, way);
      if (other) return kept(other, before, asks);
      // The deducer is stuck at the rim of what is open, so that is where a change can help.
      const isOpen = new Set(open);
      const front = open.filter((cell) => countOf(board.around[cell], (near) => isOpen.has(near)) < 6);
      const wrong = random.chance(70) ? strays(flatten(clues.cells)) : [];
      let site = random.pick([wrong, front, open].find((cells) => cells.length > 0) ?? board.cells);
      // Changing an open cell often gives just the other solution. What settles it lies around it.
      for (let steps = random.below(3); steps > 0; steps--) site = random.pick(board.around[site]);
      const patch = [site, ...random.shuffle([...board.around[site]])];
      if (random.chance(25)) {
        const cell = patch.find((near) => layout.has(near) && livesOn(board, before, near) !== (before[near] === 1));
        if (cell !== undefined)
          return kept(
            layout,
            before,
            asks.map((asked, at) => asked !== (at === cell)),
          );
      }
      // One cell changes, and whatever that leaves room for is mostly shaded.
      const cleared = before[site] ? [site] : board.adjacent[site];
      const staying = board.cells.filter((cell) => before[cell] && !cleared.includes(cell));
      const freed = cleared.filter((cell) => before[cell]).flatMap((cell) => board.around[cell]);
      const filling = random.shuffle(freed).filter(() => random.chance(80));
      const shaded = shadeGreedily(board, [...(before[site] ? [] : [site]), ...staying, ...filling]);
      return kept(layout, shaded, asks);
    },

    flaws({ clues }) {
      const cells = flatten(clues.cells);
      return strays(cells).length + (floors ? belowFloor(cells, board) : 0);
    },
  };
}

export const crafting: Crafting<LogicOfLifeClues, LogicOfLifeSolution> = {
  design,
  scores: ({ board }) => scaledScores([4.05, 6.6, 10.5, 17.5], board, 100),
  tuning: ({ level }) => ({ undecided: 3, flaw: 30, moveWork: 3, weight: [0.7, 0.6, 0.5, 0.17][level] }),
};
