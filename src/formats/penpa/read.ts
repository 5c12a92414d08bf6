// Reads those of our own links that carry their puzzle.
import type { Puzzle } from "../../genre/genre.js";
import { attempt, FormatFault } from "../../util/errors.js";
import { isObject } from "../../util/text.js";
import { base64In, inflated } from "../packing.js";
import { SEAL, unsealed } from "../seal.js";
import { withClaims } from "../sudokupad/claims.js";

/** All of a link's lines but its title, its author and its words of praise: any other may bear on the puzzle. */
export function shownIn(lines: readonly string[], drawing: object): unknown[] {
  return [
    lines[0].split(",").toSpliced(15, 2),
    lines.toSpliced(18, 1).toSpliced(3, 1).slice(1),
    { ...drawing, [SEAL]: 0 },
  ];
}

/** `query` is the address from its "#" or "?" on. */
export function readPenpa(query: string): Puzzle {
  const [text, answer] = ["p", "a"].map((key) => {
    const [, data] = new RegExp(`[?#&]${key}=([^&]*)`).exec(query) ?? [];
    const packed = base64In("Penpa+", data ?? "");
    return packed && (attempt(() => inflated(packed)) ?? "damaged");
  });
  const lines = text.replaceAll("zZ", "z").split("\n");
  const drawing: unknown = attempt(() => JSON.parse(lines[3]));
  if (!isObject(drawing) || !(SEAL in drawing))
    throw new FormatFault(
      "this is a Penpa+ link, which holds a drawing and no genre. Only a whole link that export wrote for a variant sudoku can be read",
    );
  const puzzle = unsealed("Penpa+", drawing[SEAL], shownIn(lines, drawing));
  return withClaims([puzzle], answer ? [digitsIn(answer, lines[5])] : []);
}

/** An answer's fifth list has "id,digit" for each cell without a given. `steps` lead from each cell's id to the next. */
function digitsIn(answer: string, steps: string): unknown[] {
  const digits = attempt(() => {
    const byId = new Map<string, string>(JSON.parse(answer)[4].map((entry: string) => entry.split(",")));
    let id = 0;
    return (JSON.parse(steps) as number[]).map((step) => byId.get(String((id += step))) ?? null);
  });
  if (digits === undefined) throw new FormatFault("the Penpa+ link's answer, after &a=, is cut off or damaged");
  return digits;
}
