import type { Rect } from "../../board/types.js";
import type { Range } from "../../genre/capabilities.js";
import {
  sometimesNoWhatIfs,
  withoutNewFlaws,
  type Crafting,
  type CraftJob,
  type Design,
  type Tuning,
} from "../../genre/crafting.js";
import type { Draft } from "../../genre/generator.js";
import { areaOf } from "../../rules/regions/rectangles.js";
import { Tiling } from "../../rules/regions/tiling.js";
import { dampedScores } from "../../search/scores.js";
import { flatten, gridOf } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import { tasteFor, themeFlaws, themeFor, type Theme } from "./designs.js";
import { moved, scatteringFor, type Plan } from "./moves.js";
import type { HeyawakeClues, HeyawakeSolution } from "./puzzle.js";

interface Kept extends Plan, Draft<HeyawakeClues, HeyawakeSolution> {
  /** Where the flaws are. */
  sites: number[];
  flaws: number;
}

/** For a move that adds no flaw. */
const TRIES = 4;

/** Counts each room in which a cell could otherwise change unnoticed, and then as many others as the theme asks for. */
function recounted(plan: Plan, cellsOf: readonly number[][], [least, most]: Range, random: Random): Set<Rect> {
  const { tiling, scattering, shades } = plan;
  const needed = tiling.rects.filter((_, room) => cellsOf[room].some((cell) => scattering.canFlip(shades, cell)));
  const counted = new Set([...plan.counted, ...needed]);
  if (counted.size >= least && counted.size <= most) return counted;
  for (const rect of random.shuffle(tiling.rects.filter((rect) => !needed.includes(rect)))) {
    if (counted.size < least) counted.add(rect);
    else if (counted.size > most) counted.delete(rect);
  }
  return counted;
}

function kept(plan: Plan, theme: Theme, { board, random }: CraftJob): Kept {
  const { tiling, scattering, shades } = plan;
  const cellsOf = tiling.rects.map((rect) => board.cellsIn(rect));
  const counted = recounted(plan, cellsOf, theme.counted, random);
  const loose: number[] = [];
  const rooms = tiling.rects.map((rect, room) => {
    const { row, col, height, width } = rect;
    const shaded = cellsOf[room].filter((cell) => shades[cell] === 1);
    for (const cell of shaded) if (scattering.canShift(shades, cell, cellsOf[room])) loose.push(cell);
    return { row, col, height, width, count: counted.has(rect) ? shaded.length : null };
  });
  // Shading that could move within its room is gone once the draft is solved, but nothing else would mend a theme.
  const offTheme = themeFlaws(theme, rooms);
  const flaws = loose.length + 2 * offTheme;
  const isSuspect = (cells: number[], room: number): boolean =>
    (rooms[room].count ?? Infinity) < 2 || (theme.crowded > 0 && cells.length >= theme.crowded);
  const suspect = offTheme > 0 ? flatten(cellsOf.filter(isSuspect)) : [];
  const shaded = gridOf(board, (cell) => (shades[cell] ? 1 : 0));
  return {
    tiling,
    scattering,
    shades,
    counted,
    sites: [...loose, ...suspect],
    flaws,
    clues: { rooms },
    solution: { shaded },
  };
}

function design(job: CraftJob): Design<Kept> | null {
  const { board, random } = job;
  const tiling = Tiling.for(job, tasteFor(job));
  if (!tiling) return null;
  const theme = themeFor(job, tiling.rects.length);
  const scattering = scatteringFor(board, tiling);
  const shades = scattering.reshaded(
    new Uint8Array(board.cells.length),
    board.cells.map((cell) => [cell, random.chance(60)]),
  );
  if (!shades) return null;
  const largest = [...tiling.rects].sort((a, b) => areaOf(b) - areaOf(a));
  const counted = new Set(largest.slice(0, theme.counted[1]));

  return {
    first: kept({ tiling, scattering, shades, counted }, theme, job),
    whatIfs: sometimesNoWhatIfs(job, 15),

    move: (draft, need) =>
      withoutNewFlaws(draft, TRIES, () => {
        const plan = moved(draft, need, draft.sites, job);
        return plan && kept(plan, theme, job);
      }),

    flaws: ({ flaws }) => flaws,
  };
}

/** By score alone, the search for a hard puzzle would drift to medium ones with a great many short what-ifs. */
const HARD: Partial<Tuning> = { undecided: 0.7, hardStep: 10, explainsPlaces: true, latestHardStep: 75 };

export const crafting: Crafting<HeyawakeClues, HeyawakeSolution> = {
  design,
  scores: ({ board }) => dampedScores([4, 5.8, 10.5, 16], board, 100),
  tuning: ({ level }) => ({ flaw: 5, undecided: 0.5, moveWork: 3, weight: 1.5, stamina: 6, ...(level >= 2 && HARD) }),
};
