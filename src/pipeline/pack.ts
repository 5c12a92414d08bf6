import type { Puzzle } from "../genres/shared/genre.js";
import { LAYOUTS, type Format } from "./layout.js";
import { puzzleKey, type PuzzleKey } from "./puzzle-key.js";

/** A record made ready in a worker, so that the main thread only has to look up the key and write the text. */
export interface Packed {
  key: PuzzleKey;
  text: string;
}

export function pack(record: Puzzle, format: Format): Packed {
  return { key: puzzleKey(record), text: LAYOUTS[format].entry(record) };
}
