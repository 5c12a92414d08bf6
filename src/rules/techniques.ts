import type { Lit } from "../solver/literal.js";
import type { CodedTechnique, Knowledge, Rule, Tier, Use } from "../solver/model/vocabulary.js";

/** Nobody goes through more ways than these. */
const MOST_WAYS = 6;

/**
 * The words and pictures of a rule that goes through cases. `left` lists them, each with a value for every open place,
 * and `task` completes "there are 2 ways left". Where they are too many, it argues by `otherwise`, or from its failure.
 */
export function byWays(
  task: (anchor: number) => string,
  left: NonNullable<Rule["ways"]>,
  otherwise?: (anchor: number, use: Use) => string | undefined,
): Required<Pick<Rule, "why" | "ways">> {
  const distinct: typeof left = (anchor, use) => [...new Map(left(anchor, use).map((way) => [`${way}`, way])).values()];
  return {
    why(anchor, use) {
      const count = distinct(anchor, use).length;
      if (count > MOST_WAYS) return otherwise?.(anchor, use);
      return count === 1
        ? `there is only one way left ${task(anchor)}`
        : `there are only ${count} ways left ${task(anchor)}, and they agree on this`;
    },
    ways(anchor, use) {
      const ways = distinct(anchor, use);
      return ways.length === 1 || ways.length > MOST_WAYS ? [] : ways;
    },
  };
}

/**
 * A technique that looks at one place at a time, and again whenever a literal that the place watches becomes known.
 * With `hasReach`, what-ifs are retried only near a place that has changed, which pays if it is the only such technique.
 */
export function localTechnique<Site>(
  tier: Tier,
  sites: readonly Site[],
  watchesOf: (site: Site) => readonly Lit[],
  look: (site: Site, knowledge: Knowledge) => void,
  hasReach = false,
): CodedTechnique {
  const watches: Lit[] = [];
  const owners: number[] = [];
  return {
    tier,
    inWhatIfs: true,
    start(knowledge) {
      if (watches.length === 0) {
        sites.forEach((site, index) => {
          for (const lit of watchesOf(site)) {
            watches.push(lit);
            owners.push(index);
          }
        });
      }
      const queued = knowledge.arena.ints(sites.length);
      const queue = knowledge.arena.ints(sites.length);
      let length = 0;
      return {
        watches,
        reach: hasReach ? (watch, touch) => watchesOf(sites[owners[watch]]).forEach((lit) => touch(lit)) : undefined,
        notice(watch) {
          if (!queued[owners[watch]]) queue[length++] = owners[watch];
          queued[owners[watch]] = 1;
        },
        settle() {
          for (let at = 0; at < length; at++) {
            queued[queue[at]] = 0;
            look(sites[queue[at]], knowledge);
          }
          length = 0;
        },
      };
    },
  };
}
