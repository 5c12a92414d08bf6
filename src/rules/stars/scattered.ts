import { FALSE, not } from "../../solver/literal.js";
import type { Knowledge } from "../../solver/model/vocabulary.js";
import { flatten, range } from "../../util/arrays.js";
import { conclude, emptied, type Sky, type Technique } from "./argument.js";

/** The rows, the columns or the regions. */
export interface Family {
  units: readonly (readonly number[])[];
  /** By cell. */
  unitOf: readonly number[];
  name(units: readonly number[]): string;
}

const LARGEST_GROUP = 3;

/**
 * Counting for lines that need not be neighbours: a few units of one family miss as many stars as all the units of
 * another in which they can still place any. Those then have no more stars elsewhere.
 */
export function countScattered(
  knowledge: Knowledge,
  sky: Sky,
  own: Family,
  other: Family,
  technique: Technique,
): boolean {
  const { quota, stars } = sky;
  const all = range(own.units.length);
  const misses = all.slice().fill(quota);
  const otherMisses = misses.slice();
  const reaches = all.slice().fill(0);
  for (let cell = 0; cell < stars.length; cell++) {
    if (knowledge.holds(stars[cell])) {
      misses[own.unitOf[cell]]--;
      otherMisses[other.unitOf[cell]]--;
    } else if (!knowledge.holds(not(stars[cell]))) reaches[own.unitOf[cell]] |= 1 << other.unitOf[cell];
  }
  /** Whether a unit outside the group is still open in any of those that it reaches. */
  const isContested = (group: number, reach: number): boolean => {
    for (let unit = 0; unit < reaches.length; unit++) if (!((group >> unit) & 1) && reaches[unit] & reach) return true;
    return false;
  };

  const exclude = (group: number, reach: number, isShort: boolean): boolean => {
    const [givers, takers] = [group, reach].map((mask) => all.filter((unit) => (mask >> unit) & 1));
    const taken = flatten(takers.map((unit) => other.units[unit]));
    const rest = taken.filter((cell) => !((group >> own.unitOf[cell]) & 1));
    return conclude(knowledge, sky, isShort ? [FALSE] : emptied(knowledge, sky, rest), technique, () => {
      const given = flatten(givers.map((unit) => own.units[unit]));
      return {
        tell: () => sky.words.confined(own.name(givers), other.name(takers), givers.length),
        shown: given,
        stars: taken,
        gaps: given.filter((cell) => !taken.includes(cell)),
      };
    });
  };
  const extend = (from: number, left: number, group: number, need: number, reach: number): boolean => {
    let room = 0;
    for (let rest = reach; rest !== 0; rest &= rest - 1) room += otherMisses[31 - Math.clz32(rest & -rest)];
    if (room > need + left * quota) return false;
    if (left === 0) return (room < need || isContested(group, reach)) && exclude(group, reach, room < need);
    for (let unit = from; unit < all.length; unit++) {
      if (misses[unit] <= 0) continue;
      if (extend(unit + 1, left - 1, group | (1 << unit), need + misses[unit], reach | reaches[unit])) return true;
    }
    return false;
  };
  return range(LARGEST_GROUP).some((size) => extend(0, size + 1, 0, 0, 0));
}
