import type { Rect } from "../../board/types.js";
import type { Crafting, CraftJob, Design } from "../../genre/crafting.js";
import type { Draft } from "../../genre/generator.js";
import { scaled } from "../../rules/cell-clues.js";
import { holdsCell } from "../../rules/regions/rectangles.js";
import { ClueLayout } from "../../search/layout.js";
import { emptySquares } from "../../search/looks.js";
import type { Places } from "../../search/motifs.js";
import { movedPlace, type Orbits } from "../../search/places.js";
import { siteIn } from "../../search/repair.js";
import { dampedScores } from "../../search/scores.js";
import { chooseGroup, orbitsUnder, type GroupWeights } from "../../search/symmetries.js";
import { countOf, gridOf } from "../../util/arrays.js";
import { BitDeducer } from "./bit-deducer.js";
import type { Shape } from "./candidates.js";
import { tilingFlaws } from "./generator.js";
import { Pairing } from "./pairing.js";
import type { BoxingMatchClues, BoxingMatchSolution } from "./puzzle.js";

/** The shapes to 100 cells. The quality floor allows 40. */
const SHAPES = [28, 38] as const;

const ANY_GROUP: GroupWeights = { half: 45, quarter: 20, mirrors: 10, mirror: 12, diagonals: 10, all: 3 };
/** Large boards and the harder levels need many nudges, and those seldom work out where four shapes have to move at once. */
const PAIRED: GroupWeights = { half: 65, mirror: 35 };

/** An even number of places, with the orbits of their symmetry. Null if this try came to none. */
function placesFor(job: CraftJob): { places: Places; orbits: Orbits } | null {
  const { board, requirements, random } = job;
  const [least, most] = requirements.clues ?? [4, Infinity];
  const wanted = scaled(random.between(...SHAPES) + (board.cells.length < 64 ? 8 : 0), board, 100);
  const group = chooseGroup(job, job.level < 2 && board.cells.length < 200 ? ANY_GROUP : PAIRED);
  const layout = ClueLayout.for(job, {
    count: 2 * Math.min(Math.max(wanted >> 1, (least + 1) >> 1), Math.floor(most / 2)),
    groups: { [group]: 1 },
    // prettier-ignore
    motifs: {
      pair: 4, slant: 5, gap: 3, bar: 3, diagonal: 5, longDiagonal: 2, corner: 4, ell: 1, vee: 4, hook: 2, steps: 1,
      wave: 2, block: 1, arc: 2, cup: 2, diamond: 3, cross: 1,
    },
    repeating: 20,
    dislike: (places) => 2 * emptySquares(board, places, 3),
  });
  if (!layout || layout.count % 2 === 1) return null;
  const orbits = orbitsUnder(board, group);
  const isKept = orbits.every((orbit, cell) => layout.has(cell) === layout.has(orbit[0]));
  return { places: layout.places, orbits: isKept ? orbits : orbitsUnder(board, "none") };
}

interface Kept extends Draft<BoxingMatchClues, BoxingMatchSolution> {
  pairing: Pairing;
  shapes: Shape[];
  /** The cells that the bit deducer leaves open. */
  open: number[];
  flaws: number;
}

/** The steps that a move may take to close the gap that it makes. */
const STEPS = 25;
/** By level, how many cells medium steps should leave open, in percent of up to 100. */
const STUCK = [0, 0, 40, 45];

/** How many shapes may leave the design's figures, as a setter nudges those that no solution suits. */
function straysFor({ board, requirements, crafted, floors, level, random }: CraftJob): number {
  if (requirements.pattern) return 0;
  if (!crafted) return Infinity;
  if (level > 1 || !floors) return scaled(16, board, 100);
  // The larger the board, the surer it is to have such a spot.
  return random.pick([0, 0, 4]) + Math.max(scaled(16, board, 100) - 16, 0);
}

/**
 * The bit deducer is so much quicker than a model that a draft is best made solvable before it is ever judged. From
 * hard up it need only be unique, and should leave at least `stuck` cells open.
 */
function sizedUp(deducer: BitDeducer, level: number, stuck: number): { open: number[]; logic: number } {
  const open = deducer.undecided(level > 0);
  const lacking = (left: number): number => (Math.max(stuck - left, 0) + 7) >> 3;
  const isSolvable = open.length === 0 || (level > 1 && deducer.isPlainlyUnique());
  return { open, logic: isSolvable ? lacking(open.length) : lacking(0) + 1 + (open.length >> 1) };
}

function design(job: CraftJob): Design<Kept> | null {
  const { board, crafted, floors, level, random } = job;
  const drawn = placesFor(job);
  if (!drawn) return null;
  const { places, orbits } = drawn;
  const strays = straysFor(job);
  const isFree = strays >= scaled(8, board, 100);
  const twoSquares = crafted ? random.pick([10, 35, 35, 70]) : 35;
  const stuck = crafted && floors ? Math.floor((STUCK[level] * Math.min(board.cells.length, 100)) / 100) : 0;

  /** Gives new shapes to each rectangle that the `old` ones do not suit. */
  const kept = (pairing: Pairing, rectangles: Rect[], old: readonly Shape[]): Kept => {
    const shapes = board.cells.map((): Shape => null);
    for (const rect of rectangles) {
      const pair = board.cellsIn(rect).filter((cell) => pairing.places[cell]);
      for (const cell of pair) shapes[cell] = rect.width === rect.height ? (old[cell] ?? "circle") : "circle";
      if (rect.width !== rect.height || pair.some((cell) => shapes[cell] === "square")) continue;
      for (const cell of random.chance(twoSquares) ? pair : [random.pick(pair)]) shapes[cell] = "square";
    }
    const { open, logic } = sizedUp(new BitDeducer(board, shapes), level, stuck);
    const flaws = logic + (floors ? 3 * tilingFlaws(board, rectangles) : 0);
    const clues = { cells: gridOf(board, (cell) => shapes[cell]) };
    return { pairing, shapes, open, flaws, clues, solution: { rectangles } };
  };

  /** Moves one of a rectangle's shapes with its images, and tiles anew wherever that leaves other than two together. */
  const nudged = ({ pairing, shapes, solution }: Kept, rect: Rect): Kept | null => {
    const cells = board.cellsIn(rect);
    const from = random.pick(cells.filter((cell) => pairing.places[cell]));
    const moved = movedPlace(pairing.places, orbits, from, random.pick(isFree ? cells : board.around[from]));
    if (!moved || countOf(board.cells, (cell) => moved[cell] > places[cell]) > strays) return null;
    const other = new Pairing(board, moved);
    const laid = solution.rectangles.filter((each) => countOf(board.cellsIn(each), (cell) => moved[cell] === 1) === 2);
    const rectangles = other.completed(laid, null, 2 * STEPS, random);
    return rectangles && kept(other, rectangles, shapes);
  };

  const pairing = new Pairing(board, places);
  const first = pairing.completed([], null, 6 * board.cells.length, random);
  if (!first) return null;

  return {
    first: kept(pairing, first, []),

    move(draft) {
      const { pairing, shapes, open, solution } = draft;
      const site = open.length > 0 && random.chance(85) ? siteIn(open, job) : random.pick(board.cells);
      const [rect] = solution.rectangles.filter((each) => holdsCell(board, each, site));
      if (strays > 0 && random.chance(isFree ? 70 : 25)) {
        const next = nudged(draft, rect);
        if (next) return next;
      }
      if (rect.width === rect.height && random.chance(40)) {
        const cleared = shapes.map((shape, cell) => (holdsCell(board, rect, cell) ? null : shape));
        return kept(pairing, solution.rectangles, cleared);
      }
      const rest = solution.rectangles.filter((each) => each !== rect);
      const rectangles = pairing.completed(rest, rect, STEPS, random);
      return rectangles && kept(pairing, rectangles, shapes);
    },

    flaws: ({ flaws }) => flaws,
  };
}

export const crafting: Crafting<BoxingMatchClues, BoxingMatchSolution> = {
  design,
  scores: ({ board }) => dampedScores([2.8, 4.4, 9.3, 13], board, 100),
  tuning: ({ board, requirements, level }) => ({
    flaw: 3,
    moveWork: 10,
    patience: Math.max(scaled(300, board, 100), 300),
    // Few shapes mean large rectangles, of which there are far more to try.
    weight:
      1.5 *
      Math.max(board.cells.length / (3 * (requirements.pattern?.length ?? requirements.clues?.[1] ?? Infinity)), 1),
    stamina: 4,
    explainsPlaces: level === 2,
  }),
};
