import "./plugins.js";
import { nextHint } from "../analyse/hint.js";
import { genreOf } from "../genres/index.js";
import type { HintRequest } from "./hints.js";
import type { Arrivals } from "./parts.js";

/** Answers each request with its hint, or with null after an error. */
async function answer({ data: { puzzle, marks, shown, timeout } }: MessageEvent<HintRequest>): Promise<void> {
  try {
    self.postMessage(await nextHint(puzzle, marks, { timeout, shown, takesNotes: true }));
  } catch (error) {
    console.error(error);
    self.postMessage(null);
  }
}

// A page runs this script only for its genres.
if ("document" in globalThis) (globalThis as Arrivals).puzzlemillGenreOf = genreOf;
else self.onmessage = answer;
