import type { Powers, WhatIf } from "./deducer.js";

/** How far a genre's what-ifs go at medium and at hard. Hard's must include medium's. */
export interface LookaheadLimits {
  medium: (WhatIf & { tier: 0 | 1 }) | null;
  hard: WhatIf | null;
  /** What a round costs, in a genre where it is more work than usual. */
  roundCost?: number;
}

export const EXPERT = 3;

/** The powers of a level, from 0 (easy) to 3 (expert). */
export function powersAt(lookahead: LookaheadLimits, level: number): Powers {
  if (level === 0) return { tier: 0, whatIf: null };
  if (level === 1) return { tier: 1, whatIf: lookahead.medium };
  return { tier: 2, whatIf: level === 2 ? lookahead.hard : { rounds: Infinity, tier: 2 } };
}
