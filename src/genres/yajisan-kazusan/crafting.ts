import { partnerOf } from "../../board/board.js";
import type { Symmetry } from "../../board/types.js";
import type { Range } from "../../genre/capabilities.js";
import {
  sometimesNoWhatIfs,
  withoutNewFlaws,
  type Crafting,
  type CraftJob,
  type Design,
  type Need,
} from "../../genre/crafting.js";
import type { Draft } from "../../genre/generator.js";
import { scaled } from "../../rules/cell-clues.js";
import { Scattering, type Preference } from "../../rules/shading/scattering.js";
import { ClueLayout, type Taste } from "../../search/layout.js";
import { emptySquares } from "../../search/looks.js";
import { siteIn } from "../../search/repair.js";
import { dampedScores } from "../../search/scores.js";
import { countOf } from "../../util/arrays.js";
import { draftOf, point, raysOn, waysAt, type Arrangement } from "./arrangement.js";
import { countFor, fewestLies, seenBy } from "./generator.js";
import type { YajisanKazusanClues, YajisanKazusanSolution } from "./puzzle.js";

/** By level, the arrows to 100 cells. */
const ARROWS: Range[] = [
  [26, 36],
  [24, 34],
  [22, 32],
  [20, 30],
];

interface Theme {
  /** The arrows' directions have this symmetry as well as their places. */
  turning: Symmetry;
  /** In percent of the arrows. */
  mostZeros: number;
  highest: number;
}

function tasteFor({ board, level, ease, floors, random }: CraftJob): Taste {
  const share = random.between(...ARROWS[level]) + (board.cells.length < 64 ? 6 : 0) + (floors ? 1 : 4) * ease;
  return {
    count: scaled(share, board, 100),
    groups: { half: 40, quarter: 25, mirrors: 10, mirror: 8, diagonals: 10, all: 5 },
    // prettier-ignore
    motifs: {
      pair: 4, slant: 3, gap: 2, bar: 5, longBar: 3, diagonal: 4, longDiagonal: 2, corner: 4, ell: 2, bracket: 2,
      vee: 2, zigzag: 1, steps: 2, block: 4, arc: 1, cup: 1, diamond: 2,
    },
    repeating: 20,
    dislike: (places) => emptySquares(board, places, 3) + 3 * emptySquares(board, places, 4),
  };
}

function themeFor({ board, crafted, level, random }: CraftJob, layout: ClueLayout): Theme {
  if (!crafted) return { turning: "none", mostZeros: 100, highest: Infinity };
  const turning = (["rotate", "mirror"] as const).find((symmetry) =>
    board.cells.every((cell) => layout.has(cell) === layout.has(partnerOf(board, cell, symmetry))),
  );
  const low = board.cells.length <= 144 && random.chance(20);
  return {
    turning: turning && random.chance(50) ? turning : "none",
    mostZeros: level > 0 && board.cells.length >= 49 && random.chance(30) ? 0 : random.between(12, 30),
    highest: low ? random.between(2, 3) : Infinity,
  };
}

interface Kept extends Arrangement, Draft<YajisanKazusanClues, YajisanKazusanSolution> {
  /** Where the flaws are. */
  sites: number[];
  flaws: number;
}

/** For a move that adds no flaw. */
const TRIES = 5;

function design(job: CraftJob): Design<Kept> | null {
  const { board, random } = job;
  const layout = ClueLayout.for(job, tasteFor(job));
  if (!layout) return null;
  const theme = themeFor(job, layout);
  const rays = raysOn(board);
  const scattering = new Scattering(board);

  const kept = (arrangement: Arrangement): Kept => {
    const { layout, shades, ways, claims } = arrangement;
    const { clues, solution } = draftOf(board, arrangement);
    // A cell is held by a true arrow that counts it, or by being a false one. Any other could change unnoticed.
    const held = new Uint8Array(board.cells.length);
    let lies = 0;
    for (const cell of board.cells) {
      if (!layout.has(cell)) continue;
      const ray = rays[cell][ways[cell]];
      if (!shades[cell]) for (const seen of ray) held[seen] = 1;
      else if (claims[cell] !== seenBy(ray, shades)) [held[cell], lies] = [1, lies + 1];
    }
    const sites = board.cells.filter((cell) => !held[cell] && scattering.canFlip(shades, cell));
    const spareZeros =
      countOf(clues.arrows, ({ count }) => count === 0) - Math.floor((theme.mostZeros * layout.count) / 100);
    const flaws =
      sites.length +
      2 * (Math.max(spareZeros, 0) + countOf(clues.arrows, ({ count }) => count > theme.highest)) +
      (job.floors ? Math.max(fewestLies(board) - lies, 0) : 0);
    for (const { at, count } of clues.arrows)
      if (count > theme.highest || (count === 0 && spareZeros > 0)) sites.push(board.at(...at));
    return { layout, shades, ways, claims, clues, solution, sites, flaws };
  };

  /** Turns the site's own arrow, or points another at it. */
  const turned = (from: Arrangement, site: number): Arrangement | null => {
    const own = from.layout.has(site) && random.chance(40);
    const seeing = rays[site].flat().filter((cell) => from.layout.has(cell));
    if (!own && seeing.length === 0) return null;
    const cell = own ? site : random.pick(seeing);
    const others = waysAt(board, cell).filter((way) => from.shades[cell] || way !== from.ways[cell]);
    const way = others.find((each) => rays[cell][each].includes(site)) ?? random.pick(others);
    const next = { ...from, ways: from.ways.slice(), claims: from.claims.slice() };
    point(next, cell, way, theme.turning, job);
    return next;
  };

  /** Flips the site, and lets the cells around it make way or fill the gap. */
  const flipped = (from: Arrangement, site: number): Arrangement | null => {
    const near = random.shuffle([...new Set(board.around[site].flatMap((cell) => board.adjacent[cell]))]);
    const fills = random.chance(70);
    const shades = scattering.reshaded(from.shades, [
      [site, !from.shades[site]],
      ...near.filter((cell) => from.shades[cell]).map((cell): Preference => [cell, true]),
      ...near.map((cell): Preference => [cell, fills && !scattering.canFlip(from.shades, cell)]),
    ]);
    if (!shades || shades[site] === from.shades[site]) return null;
    const claims = from.claims.slice();
    for (const cell of near)
      if (shades[cell] > from.shades[cell]) claims[cell] = countFor(cell, rays[cell][from.ways[cell]], shades, job);
    return { ...from, shades, claims };
  };

  const moved = (draft: Kept, { open }: Need): Arrangement | null => {
    const atFlaw = draft.sites.length > 0 && random.chance(open.length > 0 ? 30 : 70);
    const site = open.length > 0 && !atFlaw ? siteIn(open, job) : random.pick(atFlaw ? draft.sites : board.cells);
    return random.chance(55) ? turned(draft, site) : flipped(draft, site);
  };

  const blank = (): Uint8Array => new Uint8Array(board.cells.length);
  const wishes = random.shuffle([...board.cells]).map((cell): Preference => [cell, true]);
  const first = { layout, shades: scattering.reshaded(blank(), wishes) ?? blank(), ways: blank(), claims: blank() };
  for (const cell of board.cells) point(first, cell, random.pick(waysAt(board, cell)), theme.turning, job);

  return {
    first: kept(first),
    whatIfs: sometimesNoWhatIfs(job, 70),

    move(draft, need) {
      const other = draft.layout.changed(need.open.length > 0 ? need.open : draft.sites, need.way);
      if (other) return kept({ ...draft, layout: other });
      return withoutNewFlaws(draft, TRIES, () => {
        const arrangement = moved(draft, need);
        return arrangement && kept(arrangement);
      });
    },

    flaws: ({ flaws }) => flaws,
  };
}

export const crafting: Crafting<YajisanKazusanClues, YajisanKazusanSolution> = {
  design,
  scores: ({ board }) => dampedScores([4.1, 6, 10.5, 16], board, 100),
  tuning: () => ({ flaw: 5, undecided: 0.7, moveWork: 2, weight: 1.5, stamina: 4 }),
};
