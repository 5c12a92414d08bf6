// Counting for regions that stick out of a band.

import { plural } from "../../genre/faults.js";
import { conclude, emptied, type Technique } from "../../rules/stars/argument.js";
import type { Band } from "../../rules/stars/bands.js";
import { regionsWhere, type View } from "../../rules/stars/counting.js";
import { crowdingOf, packerOf, possible } from "../../rules/stars/room.js";
import { FALSE, type Lit } from "../../solver/literal.js";
import { flatten } from "../../util/arrays.js";
import { linesName, regionsName } from "./rules.js";

/** How many of a region's stars a band can get. */
interface Share {
  least: number;
  most: number;
}

/** A region's places on one side of a band's edge. */
function placesOf({ knowledge, parts }: View, region: number, band: Band, inside: boolean): number[] {
  return possible(knowledge, parts, parts.regions[region]).filter((cell) => band.has(cell) === inside);
}

/** How many stars fit there, as far as `most`. */
function roomOf(view: View, region: number, band: Band, inside: boolean, most: number): number {
  const room = view.counts.roomForTwo(region, band, inside);
  if (room < 2 || most <= 2) return Math.max(Math.min(room, most), 0);
  return packerOf(view.parts.board).roomIn(placesOf(view, region, band, inside), most);
}

function shareOf(view: View, region: number, band: Band): Share {
  const { counts } = view;
  const { quota } = view.parts;
  const starsIn = counts.starsIn(region, band);
  if (!counts.isOpenIn(region, band)) return { least: starsIn, most: starsIn };
  const left = quota - counts.starsOutside(region, band);
  if (!counts.isOpenOutside(region, band)) return { least: left, most: left };
  return {
    least: quota - roomOf(view, region, band, false, quota - starsIn),
    most: roomOf(view, region, band, true, left),
  };
}

/**
 * Both counts, for regions that stick out of the band: each has room for only so many stars on either side. What the
 * others must or can put into the band then says how many a region has outside it, or inside.
 */
export function countShares(view: View, band: Band, technique: Technique): boolean {
  const { knowledge, parts, counts } = view;
  const { board, quota, regions } = parts;
  const total = quota * (band.end - band.first);
  const shares: Share[] = [];
  let unclaimed = total;
  let surplus = -total;
  for (let region = 0; region < regions.length; region++) {
    const share = shareOf(view, region, band);
    shares.push(share);
    unclaimed -= share.least;
    surplus += share.most;
  }
  // No region's share is in doubt by more than its quota.
  if (unclaimed >= quota && surplus >= quota) return false;

  /** The region has `need` stars among `here`, and `elsewhere` are known already among `there`. */
  const demand = (need: number, here: number[], there: number[], elsewhere: number): Lit[] =>
    need + elsewhere > quota
      ? [FALSE]
      : [
          ...crowdingOf(knowledge, parts, here, need),
          ...(need + elsewhere === quota ? emptied(knowledge, parts, there) : []),
        ];

  return shares.some(({ least, most }, region) => {
    const lowest = most - surplus;
    const highest = least + unclaimed;
    if ((lowest <= least && highest >= most) || !counts.straddles(region, band)) return false;
    const [inside, outside] = [true, false].map((side) => placesOf(view, region, band, side));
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
