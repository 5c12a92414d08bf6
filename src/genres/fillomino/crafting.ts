import type { CraftJob, Crafting, Design } from "../../genre/crafting.js";
import type { Draft } from "../../genre/generator.js";
import { ClueLayout } from "../../search/layout.js";
import { countOf, range, remembered } from "../../util/arrays.js";
import { flattenings, type Flattenings } from "./any-board.js";
import { drafting as flat, EASY_HIDDEN, type Drafting } from "./generator.js";
import { suits, type Adjacent, type Ground, type Regions } from "./hole.js";
import { partition } from "./partition.js";
import { GAP, type RegionNumber } from "./puzzle.js";
import { listRegions, Redrawing, regionsByCell } from "./redrawing.js";
import { solidOf } from "./solid.js";
import { tasteFor } from "./taste.js";
import { themeFor } from "./themes.js";

/** Whether a region is still in one piece, and touches no other of its size, once it has `gained` in place of `lost`. */
function survives(adjacent: Adjacent, regionAt: Regions, lost: number, gained: number): boolean {
  const region = regionAt[lost];
  let holds = region.length === 1;
  for (const beside of adjacent[gained]) {
    if (regionAt[beside] === region) holds ||= beside !== lost;
    else if (regionAt[beside].length === region.length) return false;
  }
  if (!holds) return false;
  const reached = [gained];
  for (const cell of reached)
    for (const beside of adjacent[cell])
      if (regionAt[beside] === region && beside !== lost && !reached.includes(beside)) reached.push(beside);
  return reached.length === region.length;
}

/**
 * A cheap sign of a second solution is two regions that could trade a cell each, neither of which holds a given. For
 * each such trade, this has the cell that the smaller region would lose.
 */
function tradedCells({ adjacent, isGiven }: Ground, regionAt: Regions): number[] {
  const trades = (cell: number): boolean => {
    for (const beside of adjacent[cell]) {
      if (regionAt[beside].length <= regionAt[cell].length) continue;
      for (const other of regionAt[beside])
        if (!isGiven[other] && survives(adjacent, regionAt, cell, other) && survives(adjacent, regionAt, other, cell))
          return true;
    }
    return false;
  };
  const traded: number[] = [];
  for (let cell = 0; cell < adjacent.length; cell++) if (!isGiven[cell] && trades(cell)) traded.push(cell);
  return traded;
}

interface Kept<Clues, Solution> extends Draft<Clues, Solution> {
  layout: ClueLayout;
  regionAt: Regions;
  /** A cell for each trade, each region that does not suit the design, and each given that is outside the theme. */
  flawed: number[];
}

/** From hard up, the most that medium's means may leave open, in percent of the blank cells. */
const MOST_STUCK = 72;

const beyond = (count: number, most: number): number => Math.max(count - Math.floor(most), 0);

/** The largest region that may go without a given. */
function largestHidden({ requirements, crafted, floors, level, ease, random }: CraftJob): number {
  // Only a region without a given is ever found by being walled in.
  if (level === 0 && crafted && !requirements.techniques.includes("enclosed")) return 0;
  if (!floors && ease !== 0) return Infinity;
  return level === 0 ? EASY_HIDDEN : random.between(level, 2 * level);
}

function design<Clues, Solution>(
  { given, solved }: Flattenings<Clues, Solution>,
  drafting: Drafting,
  job: CraftJob,
): Design<Kept<Clues, Solution>> | null {
  type Own = Kept<Clues, Solution>;
  const { board, size, floors, level, random } = job;
  const blank = drafting.blank(job);
  const { graph, places } = solidOf(board, blank);
  const cells = range(places.length);
  const layout = ClueLayout.for(job, tasteFor(job, blank));
  if (!layout) return null;
  const theme = themeFor(job, layout);
  const style = { ...drafting.style(job), ...(theme && { weights: theme.weights }) };
  const hidden = largestHidden(job);
  const first = partition(graph, style, random);
  if (!first) return null;

  const groundOf = remembered((layout: ClueLayout): Ground => ({
    adjacent: graph.adjacent,
    isGiven: places.map((place) => layout.has(place)),
    style,
    hidden,
  }));
  const kept = (layout: ClueLayout, regionAt: Regions): Own => {
    const ground = groundOf(layout);
    const numbers = blank.map((): RegionNumber => GAP);
    for (const cell of cells) numbers[places[cell]] = regionAt[cell].length;
    const clues = numbers.map((number, place) => (layout.has(place) ? number : blank[place]));
    const flawed = tradedCells(ground, regionAt);
    for (const region of listRegions(regionAt))
      if (
        !suits(
          ground,
          region.length,
          region.some((cell) => ground.isGiven[cell]),
        )
      )
        flawed.push(region[0]);
    for (const place of theme?.strays(clues) ?? []) flawed.push(places.indexOf(place));
    return { clues: given.write(size, clues), solution: solved.write(size, numbers), layout, regionAt, flawed };
  };
  // What-ifs are slow on an open board, so a draft must get some way without them before it is worth judging.
  const stuckIn = remembered((draft: Own) => (level < 2 || draft.flawed.length > 0 ? [] : job.undecided(draft, 1)));
  const lateness = (draft: Own): number =>
    draft.flawed.length > 0 && level >= 2
      ? cells.length
      : beyond(stuckIn(draft).length, (MOST_STUCK * (cells.length - draft.layout.count)) / 100);

  return {
    first: kept(layout, regionsByCell(first)),

    move(draft, { open, way }) {
      const { layout, regionAt, flawed } = draft;
      const undecided = open.length === 0 && lateness(draft) > 0 ? stuckIn(draft) : open;
      const other = layout.changed(
        undecided.map((cell) => places[cell]),
        way,
      );
      if (other) return kept(other, regionAt);
      const redrawing = new Redrawing(groundOf(layout), regionAt, random);
      let next: Regions | null;
      if (flawed.length > 0 && (undecided.length === 0 || random.chance(70))) next = redrawing.near(flawed, 2);
      else if (undecided.length > 0) next = redrawing.atStall(undecided);
      else next = redrawing.near(cells, way === "harder" ? 2 : undefined);
      return next && kept(layout, next);
    },

    flaws(draft) {
      const { clues, layout, regionAt, flawed } = draft;
      const flaws = flawed.length + lateness(draft);
      if (!floors) return flaws;
      const regions = listRegions(regionAt).map((region) => region.map((cell) => places[cell]));
      return (
        flaws +
        beyond(layout.count, cells.length / 2) +
        beyond(
          countOf(given.read(clues), (clue) => clue === 1),
          layout.count / 5,
        ) +
        beyond(
          countOf(regions, (region) => region.length === 1),
          cells.length / 5,
        ) +
        Number(!drafting.varied(regions, job))
      );
    },
  };
}

/** Fillomino's crafting, on a flat or a solid board. */
export function regionCrafting<Clues, Solution>(
  flattenings: Flattenings<Clues, Solution>,
  drafting: Drafting,
): Crafting<Clues, Solution> {
  return {
    design: (job) => design(flattenings, drafting, job),
    scores: drafting.scores,
    tuning: ({ level }) => ({ undecided: 5, flaw: 50, moveWork: level < 2 ? 8 : 20, weight: 0.6 }),
  };
}

export const crafting = regionCrafting(flattenings, flat);
