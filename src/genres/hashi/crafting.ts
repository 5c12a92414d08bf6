import { outside } from "../../genre/capabilities.js";
import type { CraftJob, Crafting, Design } from "../../genre/crafting.js";
import { scaled } from "../../rules/cell-clues.js";
import { adjacentPairs, countPlaces } from "../../search/looks.js";
import { scaledScores } from "../../search/scores.js";
import { chooseGroup, lesserGroups, orbitsUnder } from "../../search/symmetries.js";
import { countOf, flatten, times } from "../../util/arrays.js";
import { openAt } from "./bounds.js";
import { HABITS, spanNear } from "./generator.js";
import { Archipelago, fillBoard } from "./islands.js";
import { Builder, shortOfFloor, type Kept } from "./network.js";
import type { HashiClues, HashiSolution } from "./puzzle.js";
import { Spans } from "./spans.js";

/** Setters leave little open water, so the fullest of so many layouts is taken. */
const GROWTHS = 12;

function islandsFor(job: CraftJob): Archipelago | null {
  const { board, requirements, crafted, floors, random } = job;
  const [least, most] = requirements.clues ?? [0, Infinity];
  const count = Math.min(Math.max(scaled(36, board, 100), least), most);
  // Steps of 2 make a lattice, steps of 3 make slanting rows across it, and few islands need longer ones.
  const isSparse = 4 * count < board.cells.length;
  const lengths = isSparse
    ? times(Math.ceil(board.cells.length / count / 2), () => 1)
    : [40, crafted ? random.between(8, 50) : 24, 2, 1];
  if (requirements.pattern) {
    const given = new Archipelago(board, lengths, random);
    for (const cell of requirements.pattern) given.places[cell] = 1;
    return given;
  }
  const group = chooseGroup(job, { half: 60, quarter: 25, mirrors: 3, diagonals: 10, mirror: 2 });
  const orbits = orbitsUnder(board, group);
  const islands = times(crafted ? GROWTHS : 1, () =>
    new Archipelago(board, lengths, random).grow(orbits, count),
  ).reduce((best, other) => (countPlaces(other.places) > countPlaces(best.places) ? other : best));
  const { places } = islands;
  for (const lesser of lesserGroups(group, requirements.symmetry))
    if (countPlaces(places) < least) islands.grow(orbitsUnder(board, lesser), count);
  const isFit = outside(countPlaces(places), [least, most]) === 0 && adjacentPairs(board, places) === 0;
  return isFit && (!floors || fillBoard(board, places)) ? islands : null;
}

/** How far the numbers are from a theme: no large ones, a centrepiece, few 1s, or none of these. */
function themeFor({ crafted, level, random }: CraftJob): (numbers: number[]) => number {
  if (!crafted || !random.chance(55)) return () => 0;
  const largest = random.between(4, 5);
  const themes = [
    (numbers: number[]) => countOf(numbers, (number) => number > largest),
    (numbers: number[]) => Math.max((level < 2 ? 8 : 7) - Math.max(...numbers), 0),
    (numbers: number[]) => Math.max(countOf(numbers, (number) => number === 1) - (numbers.length >> 4), 0),
  ];
  return random.pick(themes);
}

function design(job: CraftJob): Design<Kept> | null {
  const { board, level, ease, floors, random } = job;
  const islands = islandsFor(job);
  if (!islands) return null;
  const spans = new Spans(board, (cell) => islands.places[cell] === 1);
  const { doubles, cycles } = HABITS[level];
  const builder = new Builder(spans, { doubles: doubles + 3 * ease + random.between(-8, 8), cycles }, random);
  const theme = themeFor(job);
  const kept = (counts: number[] | null): Kept | null => counts && builder.toDraft(counts);
  const first =
    spans.ends.length > 0
      ? kept(builder.first((from, to) => islands.hasWay(from, to), job.crafted || job.symmetry !== "none"))
      : null;
  return (
    first && {
      first,
      move: ({ counts }, { open }) => kept(builder.changed(counts, spanNear(open, spans, job))),
      flaws: ({ clues, solution }) =>
        floors
          ? shortOfFloor(spans.islands.length, solution) +
            theme(flatten(clues.cells).filter((number) => number !== null))
          : 0,
    }
  );
}

export const crafting: Crafting<HashiClues, HashiSolution> = {
  design,
  scores: ({ board }) => scaledScores([4.1, 5.5, 7.6, 11.5], board, 169),
  shortcuts: { unreached: (draft: Kept, _, { tier }) => openAt(tier, draft) },
  tuning: () => ({ undecided: 0.5, weight: 0.5 }),
};
