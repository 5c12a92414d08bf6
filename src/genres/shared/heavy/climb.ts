/** A draft with the cells that keep it from being solved. */
export interface Foothold<T> {
  draft: T;
  open: number[];
}

/**
 * A repair for genres in which most changes do harm. It keeps each change that leaves no more open than before, until
 * nothing is. Null if `patience` changes in a row bring no gain.
 */
export function climb<T>(
  first: Foothold<T>,
  patience: number,
  change: (from: Foothold<T>) => T | null,
  stalls: (draft: T) => number[],
): T | null {
  let best = first;
  for (let idle = 0; best.open.length > 0; idle++) {
    if (idle === patience) return null;
    const draft = change(best);
    if (!draft) continue;
    const open = stalls(draft);
    if (open.length < best.open.length) idle = -1;
    if (open.length <= best.open.length) best = { draft, open };
  }
  return best.draft;
}
