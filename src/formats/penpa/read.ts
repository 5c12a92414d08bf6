// Reads those of our own links that carry their puzzle.
import type { Puzzle } from "../../genre/genre.js";
import { attempt, FormatFault } from "../../util/errors.js";
import { isObject } from "../../util/text.js";
import { inflated } from "../packing.js";
import { SEAL, unsealed } from "../seal.js";

/** Deflate shrinks a text to no less than a thousandth, so this bounds what is unpacked. */
const LONGEST_DATA = 30_000;

/** All of a link's lines that bears on its puzzle: the size, the rules, the cells, and the drawing with its colours. */
export function shownIn(lines: readonly string[], drawing: object): unknown[] {
  const head = lines[0].split(",");
  return [head.slice(0, 3), head[18], lines[1], lines[5], lines[14], { ...drawing, [SEAL]: 0 }];
}

/** `query` is the address from its "#" or "?" on. */
export function readPenpa(query: string): Puzzle {
  const [, data = ""] = /[?#&]p=([^&]*)/.exec(query) ?? [];
  if (data.length > LONGEST_DATA)
    throw new FormatFault(`the Penpa+ link is longer than the limit of ${LONGEST_DATA} characters`);
  // Forms and chat programs make a space of a plus sign.
  const lines = (attempt(() => inflated(data.replaceAll(" ", "+"))) ?? "").replaceAll("zZ", "z").split("\n");
  const drawing: unknown = attempt(() => JSON.parse(lines[3]));
  if (isObject(drawing) && SEAL in drawing) return unsealed("Penpa+", drawing[SEAL], shownIn(lines, drawing));
  throw new FormatFault(
    "this is a Penpa+ link, which holds a drawing and no genre. Only a whole link that export wrote for a variant sudoku can be read",
  );
}
