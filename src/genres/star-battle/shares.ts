// Counting for regions that stick out of a band.

import { plural } from "../../genre/faults.js";
import { conclude, emptied, type Technique } from "../../rules/stars/argument.js";
import type { Band } from "../../rules/stars/bands.js";
import { regionsWhere, type View } from "../../rules/stars/counting.js";
import { crowdingOf, packerOf, possible } from "../../rules/stars/room.js";
import { FALSE, type Lit } from "../../solver/literal.js";
import { flatten, range } from "../../util/arrays.js";
import { linesName, regionsName } from "./rules.js";

/** A region's places on either side of a band's edge, and how many of its stars the band can get. */
interface Share {
  inside: number[];
  outside: number[];
  least: number;
  most: number;
}

function shareOf({ knowledge, parts, counts }: View, region: number, band: Band): Share {
  const { board, quota, regions } = parts;
  const [starsIn, left] = [counts.starsIn(region, band), quota - counts.starsOutside(region, band)];
  if (!counts.straddles(region, band)) {
    const exactly = counts.isOpenIn(region, band) ? left : starsIn;
    return { inside: [], outside: [], least: exactly, most: exactly };
  }
  const [inside, outside]: number[][] = [[], []];
  for (const cell of possible(knowledge, parts, regions[region])) (band.has(cell) ? inside : outside).push(cell);
  const packer = packerOf(board);
  return { inside, outside, least: quota - packer.roomIn(outside, quota - starsIn), most: packer.roomIn(inside, left) };
}

/**
 * Both counts, for regions that stick out of the band: each has room for only so many stars on either side. What the
 * others must or can put into the band then says how many a region has outside it, or inside.
 */
export function countShares(view: View, band: Band, technique: Technique): boolean {
  const { knowledge, parts, counts } = view;
  const { board, quota, regions } = parts;
  const total = quota * (band.end - band.first);
  const shares = regions.map((_, region) => shareOf(view, region, band));
  const unclaimed = shares.reduce((rest, { least }) => rest - least, total);
  const surplus = shares.reduce((sum, { most }) => sum + most, -total);

  /** The region has `need` stars among `here`, and `elsewhere` are known already among `there`. */
  const demand = (need: number, here: number[], there: number[], elsewhere: number): Lit[] =>
    need + elsewhere > quota
      ? [FALSE]
      : [
          ...crowdingOf(knowledge, parts, here, need),
          ...(need + elsewhere === quota ? emptied(knowledge, parts, there) : []),
        ];

  return range(regions.length).some((region) => {
    const { inside, outside, least, most } = shares[region];
    const [lowest, highest] = [most - surplus, least + unclaimed];
    if (inside.length === 0 || (lowest <= least && highest >= most)) return false;
    const tell = (
      found: Lit[],
      need: number,
      where: string,
      others: string,
      keep: (share: Share) => boolean,
    ): boolean =>
      conclude(knowledge, parts, found, technique, () => {
        const sharers = regionsWhere(parts, (other) => other !== region && keep(shares[other]));
        const who = sharers.length > 0 ? regionsName(board, sharers) : "the other regions";
        const name = linesName(band.axis, band.lines);
        const involved = flatten(regionsWhere(parts, (other) => regions[other].some(band.has)));
        return {
          fails: `${regionsName(board, [regions[region]])} could not put ${plural(need, "star")} ${where} ${name}, where ${who} ${others}`,
          why: (isStar) =>
            `in ${name}, ${who} ${others} stars, so ${regionsName(board, [regions[region]])} has at least ${need} ${where === "in" ? "there" : "elsewhere"}, ${isStar ? "which fits only with such a star" : "for which such a star would leave no room"}`,
          shown: [...new Set([...band.cells, ...regions[region]])],
          stars: involved,
          gaps: involved,
        };
      });
    if (highest < most) {
      const found = demand(quota - highest, outside, inside, counts.starsIn(region, band));
      if (
        tell(
          found,
          quota - highest,
          "outside",
          `must put ${highest === 0 ? "all" : `${total - highest} of the`} ${total}`,
          (share) => share.least > 0,
        )
      )
        return true;
    }
    if (lowest <= least) return false;
    const found = demand(lowest, inside, outside, counts.starsOutside(region, band));
    return tell(
      found,
      lowest,
      "in",
      `can put ${lowest === total ? "none" : `only ${total - lowest}`} of the ${total}`,
      (share) => share.most > 0,
    );
  });
}
