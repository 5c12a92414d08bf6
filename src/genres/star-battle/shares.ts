// Counting for regions that stick out of a band.

import { plural } from "../../genre/faults.js";
import { conclude, emptied, type Technique, type Told } from "../../rules/stars/argument.js";
import type { Band } from "../../rules/stars/bands.js";
import { regionsWhere, type View } from "../../rules/stars/counting.js";
import { ANY, packerOf, possible } from "../../rules/stars/room.js";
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

/** How many stars fit in a region on one side of a band's edge, as far as `most`. */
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

/** What is new if a region has `need` stars on one side of a band's edge. */
function demand(view: View, region: number, band: Band, inside: boolean, need: number): readonly Lit[] {
  const { knowledge, parts, counts, grounds } = view;
  const spare = parts.quota - need - (inside ? counts.starsOutside(region, band) : counts.starsIn(region, band));
  if (spare < 0) return [FALSE];
  const found = grounds[region].crowding(knowledge, parts.stars, need, 0, ANY, (cell) => band.has(cell) === inside);
  return spare > 0 ? found : [...found, ...emptied(knowledge, parts, placesOf(view, region, band, !inside))];
}

/** Draws the conclusions from that, where the other regions have these `shares`. Returns whether there were any. */
function press(
  view: View,
  band: Band,
  technique: Technique,
  shares: readonly Share[],
  region: number,
  inside: boolean,
  need: number,
): boolean {
  const { knowledge, parts } = view;
  const { board, quota, regions } = parts;
  return conclude(knowledge, parts, demand(view, region, band, inside, need), technique, () => {
    const involved = flatten(regionsWhere(parts, (other) => regions[other].some(band.has)));
    const tell = (): Told => {
      const total = quota * (band.end - band.first);
      const sharers = regionsWhere(parts, (other) => other !== region && shares[other][inside ? "most" : "least"] > 0);
      const who = sharers.length > 0 ? regionsName(board, sharers) : "the other regions";
      const name = linesName(band.axis, band.lines);
      const others = inside
        ? `can put ${need === total ? "none" : `only ${total - need}`} of the ${total}`
        : `must put ${need === quota ? "all" : `${total - quota + need} of the`} ${total}`;
      return {
        fails: `${regionsName(board, [regions[region]])} could not put ${plural(need, "star")} ${inside ? "in" : "outside"} ${name}, where ${who} ${others}`,
        why: (isStar) =>
          `in ${name}, ${who} ${others} stars, so ${regionsName(board, [regions[region]])} has at least ${need} ${inside ? "there" : "elsewhere"}, ${isStar ? "which fits only with such a star" : "for which such a star would leave no room"}`,
      };
    };
    return { tell, shown: [...new Set([...band.cells, ...regions[region]])], stars: involved, gaps: involved };
  });
}

/**
 * Both counts, for regions that stick out of the band: each has room for only so many stars on either side. What the
 * others must or can put into the band then says how many a region has outside it, or inside.
 */
export function countShares(view: View, band: Band, technique: Technique): boolean {
  const { quota, regions } = view.parts;
  const shares: Share[] = [];
  let unclaimed = quota * (band.end - band.first);
  let surplus = 0 - unclaimed;
  for (let region = 0; region < regions.length; region++) {
    const share = shareOf(view, region, band);
    shares.push(share);
    unclaimed -= share.least;
    surplus += share.most;
  }
  for (let region = 0; region < regions.length; region++) {
    if (!view.counts.straddles(region, band)) continue;
    const { least, most } = shares[region];
    const lowest = most - surplus;
    const highest = least + unclaimed;
    if (highest < most && press(view, band, technique, shares, region, false, quota - highest)) return true;
    if (lowest > least && press(view, band, technique, shares, region, true, lowest)) return true;
  }
  return false;
}
