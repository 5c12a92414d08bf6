// Progress lives in the browser. Where storage is full or forbidden, play goes on without it.
import { sizeName, type Size } from "../board/types.js";
import type { Puzzle } from "../genre/genre.js";
import type { Words } from "../language/words.js";
import { attempt } from "../util/errors.js";

/** `clock` has the time spent on a puzzle that has no progress yet, and so is still new. */
type Shelf = "progress" | "clock" | "solved" | "result" | "settings";

export function storageKey(shelf: Shelf, fingerprint: string): string {
  return `puzzlemill:${shelf}:${fingerprint}`;
}

export function load(shelf: Shelf, fingerprint: string): unknown {
  return attempt(() => JSON.parse(localStorage.getItem(storageKey(shelf, fingerprint)) ?? "null")) ?? null;
}

/** Whether it was kept. Null removes what was there. */
export function store(shelf: Shelf, fingerprint: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(storageKey(shelf, fingerprint));
    else localStorage.setItem(storageKey(shelf, fingerprint), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The fingerprints that have something on a shelf. */
export function shelved(shelf: Shelf): Set<string> {
  const prefix = storageKey(shelf, "");
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return new Set(keys.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])));
}

/** How far a reader is with a puzzle, as the pages that list puzzles show it. */
export type State = "new" | "started" | "solved";
export type Progress = (fingerprint: string) => State;

export function badgeOf(state: State, words: Words): string | undefined {
  if (state === "new") return undefined;
  return (state === "solved" ? "✓ " : "") + words.capitalised(words.say(`state.${state}`));
}

export function readProgress(): Progress {
  const [solved, started] = [shelved("solved"), shelved("progress")];
  return (fingerprint) => (solved.has(fingerprint) ? "solved" : started.has(fingerprint) ? "started" : "new");
}

export function sizeLabel(size: Size): string {
  return sizeName(size).replaceAll("x", "×");
}

/** Tells puzzles apart by what is on the board, so that progress follows a puzzle and never lands on another. */
export function fingerprint({ genre, size, clues }: Puzzle): string {
  const text = JSON.stringify([genre, sizeLabel(size), clues], (_, value) =>
    value?.constructor === Object ? Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)) : value,
  );
  // Two 32-bit multiplicative hashes. Browsers offer SHA-256 only to pages served over HTTPS.
  return [0x9e3779b1, 0x85ebca77]
    .map((multiplier) => {
      let hash = multiplier;
      for (let index = 0; index < text.length; index++) {
        hash = Math.imul(hash ^ text.charCodeAt(index), multiplier);
        hash ^= hash >>> 15;
      }
      return (hash >>> 0).toString(16).padStart(8, "0");
    })
    .join("");
}
