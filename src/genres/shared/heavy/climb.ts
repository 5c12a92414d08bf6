import type { Draft, Job } from "./workshop.js";

/**
 * A repair for genres in which most changes do harm. It tries changes until one leaves the deducer less to do, and
 * keeps those that make no difference on the way. Null if `tries` changes in a row bring no gain. A draft's
 * `burden` counts like so many undecided variables.
 */
export function climb<Clues, Solution>(
  draft: Draft<Clues, Solution>,
  open: number[],
  job: Job<Clues, Solution>,
  tries: number,
  change: (draft: Draft<Clues, Solution>, open: number[]) => Draft<Clues, Solution> | null,
  burden: (draft: Draft<Clues, Solution>) => number = () => 0,
): Draft<Clues, Solution> | null {
  for (; tries > 0; tries--) {
    const changed = change(draft, open);
    if (!changed) continue;
    const left = job.stalls(changed, job.level);
    const gain = open.length + burden(draft) - left.length - burden(changed);
    if (gain > 0 || left.length === 0) return changed;
    if (gain === 0) [draft, open] = [changed, left];
  }
  return null;
}
