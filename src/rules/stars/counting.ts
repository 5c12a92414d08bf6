// A band of lines holds a known number of stars, and each of them belongs to a region.

import { FALSE } from "../../solver/literal.js";
import type { Knowledge } from "../../solver/model/vocabulary.js";
import { flatten } from "../../util/arrays.js";
import { conclude, emptied, type StarParts, type Technique } from "./argument.js";
import type { Balance, Band, BandCount } from "./bands.js";
import type { Ground } from "./room.js";

/** What the arguments about bands look at. The counts must be up to date. */
export interface View {
  knowledge: Knowledge;
  parts: StarParts;
  counts: BandCount;
  /** By region. */
  grounds: readonly Ground[];
}

export function regionsWhere({ regions }: StarParts, test: (region: number) => boolean): StarParts["regions"] {
  return regions.filter((_, region) => test(region));
}

/** Undercounting: the regions that lie wholly in a band fill it, so the others have no more stars there. */
function undercount({ knowledge, parts, counts }: View, band: Band, technique: Technique, fails: boolean): boolean {
  const { words } = parts;
  const others = flatten(regionsWhere(parts, (region) => counts.straddles(region, band)));
  const found = fails ? [FALSE] : emptied(knowledge, parts, others.filter(band.has));
  return conclude(knowledge, parts, found, technique, () => {
    const inside = regionsWhere(
      parts,
      (region) => counts.isOpenIn(region, band) && !counts.isOpenOutside(region, band),
    );
    return {
      tell: () => words.confined(words.regions(inside), words.lines(band.axis, band.lines), inside.length),
      shown: flatten(inside),
      stars: band.cells,
      gaps: flatten(regionsWhere(parts, (region) => !counts.isOpenOutside(region, band))).filter(
        (cell) => !band.has(cell),
      ),
    };
  });
}

/** Overcounting: a band needs all that its regions have left, so they have no more stars outside it. */
function overcount({ knowledge, parts, counts }: View, band: Band, technique: Technique, fails: boolean): boolean {
  const { words } = parts;
  const outside = flatten(regionsWhere(parts, (region) => counts.straddles(region, band))).filter(
    (cell) => !band.has(cell),
  );
  return conclude(knowledge, parts, fails ? [FALSE] : emptied(knowledge, parts, outside), technique, () => {
    const givers = regionsWhere(parts, (region) => counts.isOpenIn(region, band));
    const given = flatten(givers);
    return {
      tell: () => words.drained(words.lines(band.axis, band.lines), words.regions(givers), givers.length),
      shown: band.cells,
      stars: given.filter((cell) => !band.has(cell)),
      gaps: band.cells.filter((cell) => !given.includes(cell)),
    };
  });
}

export function countBand(view: View, band: Band, isHard = false): boolean {
  const state = view.counts.weigh(band);
  return state !== null && argue(view, band, state, isHard);
}

function argue(view: View, band: Band, state: Balance, isHard: boolean): boolean {
  const width = band.end - band.first;
  // The more lines are counted at once, the harder it is to see.
  const technique = (inLine: string, inBand: string, cost: number): Technique =>
    width === 1
      ? { id: inLine, tier: 0, cost }
      : isHard
        ? { id: "wide-count", tier: 2, cost: cost + 3 + width / 2 }
        : { id: inBand, tier: 1, cost: cost + 1 + width / 2 };
  return state === "full" || state === "overfull"
    ? undercount(view, band, technique("region-in-line", "undercounting", 1.5), state === "overfull")
    : overcount(view, band, technique("line-in-region", "overcounting", 2), state === "starved");
}
