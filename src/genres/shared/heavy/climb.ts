import type { Draft, Job } from "./workshop.js";

/**
 * A repair for genres in which most changes do harm. It tries changes until one leaves the deducer less to do, and
 * keeps those that make no difference on the way. Null if `tries` changes in a row bring no gain.
 */
export function climb<Clues, Solution>(
  draft: Draft<Clues, Solution>,
  open: number[],
  job: Job<Clues, Solution>,
  tries: number,
  change: (draft: Draft<Clues, Solution>, open: number[]) => Draft<Clues, Solution> | null,
): Draft<Clues, Solution> | null {
  for (; tries > 0; tries--) {
    const changed = change(draft, open);
    if (!changed) continue;
    const left = job.stalls(changed, job.level);
    if (left.length < open.length) return changed;
    if (left.length === open.length) [draft, open] = [changed, left];
  }
  return null;
}
