// The links of an argument, and how much of one a solver takes in at once.
import type { Place } from "../../board/types.js";
import type { Lit } from "../../solver/literal.js";
import type { Reason } from "../../solver/propagation/trail.js";
import { costOf } from "../score.js";
import type { Arguer } from "./arguer.js";
import type { Facts } from "./facts.js";

/** What something rests on. */
export interface Grounds {
  /** The nearest facts that have words. */
  given: Lit[];
  /** Those of them that go without saying. */
  glimpsed: Lit[];
  /** Those facts, near or behind ones that go without saying, which are still to be argued. */
  needs: Lit[];
  /** Those that are not argued, since the reader has them. */
  taken: Lit[];
  highlight: Place[];
}

/** Facts that follow from one use of a rule, or from a run of uses that can be told as one. */
export interface Deduction extends Grounds {
  lits: Lit[];
  reason: Reason;
  isRun?: boolean;
}

/** A fact that a what-if shows, or a search if it has no `refutation`. */
export interface Supposition extends Grounds {
  lits: Lit[];
  technique: string;
  level: number;
  refutation?: { links: Deduction[]; failure: Reason & Grounds };
}

export type Link = Deduction | Supposition;

export function isDeduction(link: Link): link is Deduction {
  return "reason" in link;
}

/** No step is plainer than one of this effort, and `HARDER` is what each tier adds. */
export const [PLAIN, HARDER] = [1, 100];

export function effortOf(link: Link): number {
  return isDeduction(link) ? HARDER * link.reason.rule.tier + costOf(link.reason.rule) : 10 * HARDER + link.level;
}

/** The cases that a deduction goes through, if they are few enough to draw. */
export function waysOf({ reason: { rule, anchor, from }, lits: [lit] }: Deduction): Lit[][] {
  return rule.ways?.(anchor, { lit, from }) ?? [];
}

/** How many parts it takes to tell some links. */
export function sizeOf(links: readonly Link[]): number {
  const size = (link: Link): number =>
    isDeduction(link) ? 1 + waysOf(link).length : link.refutation ? 3 + sizeOf(link.refutation.links) : 1;
  return links.reduce((sum, link) => sum + size(link), 0);
}

/** A solver takes in this many named techniques at once, a what-if counting double. */
const MOST_AT_ONCE = 3;
/** And so many parts, whatever their kind. */
export const MOST_PARTS = 8;

function weightOf(link: Link): number {
  return isDeduction(link) ? Number(link.reason.rule.tier > 0) : 2;
}

/** An argument or, if it is too much at once, its beginning, up to something that can be written down. */
export function firstHelping(links: Link[], arguer: Arguer, facts: Facts): Link[] {
  const fits = (some: Link[]): boolean =>
    some.reduce((sum, link) => sum + weightOf(link), 0) <= MOST_AT_ONCE && sizeOf(some) <= MOST_PARTS;
  if (fits(links)) return links;
  const ends = links
    .slice(0, -1)
    .filter((link) => !("isRun" in link && link.isRun) && facts.drawnOf(link.lits).length > 0);
  const starts = ends.map(({ lits }) => arguer.argue(lits));
  // The longest that fits leaves the fewest helpings.
  const [longest] = starts.filter(fits).sort((a, b) => sizeOf(b) - sizeOf(a));
  return longest ?? starts[0] ?? links;
}
