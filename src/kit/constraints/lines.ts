// Constraints on whole lines. Each is a sequence, which the deducer has a quicker way to read.
import type { Variable } from "../board.js";
import { made, need, needValue, variablesOf } from "./arguments.js";
import type { Constraint } from "./data.js";

type Line = readonly Variable[];

/** The first variable of each line, then the second of each, and so on. */
function abreast(caller: string, lines: readonly Line[]): Variable[] {
  const isEven = lines.every((line) => Array.isArray(line) && line.length === lines[0].length);
  need(caller, "lists of one length", lines, isEven);
  const all: Variable[] = [];
  for (let at = 0; at < lines[0].length; at++) for (const line of lines) all.push(line[at]);
  return all;
}

/** Two lines differ at some place or, with `value`, the first has that value somewhere and the other has not. */
export function unlike(one: Line, other: Line, { value, says }: { value?: number; says?: string } = {}): Constraint {
  if (value !== undefined) needValue("unlike", value);
  // Within a place, a state is what the first line has there.
  const next = (state: unknown, held: number, index: number): unknown => {
    if (state === "unlike") return state;
    if (index % 2 === 0) return held;
    return state !== held && (value === undefined || state === value) ? "unlike" : "alike";
  };
  const automaton = { start: "alike", next, accepts: (state: unknown) => state === "unlike", key: `unlike ${value}` };
  return made("unlike", abreast("unlike", [one, other]), says, {
    kind: "sequence",
    automaton,
    unlike: { one, other, value },
  });
}

/**
 * At least so many cells of a line have this value. No two of them are neighbours, and none touches such a cell in the
 * lines `beside` it, not even at a corner.
 */
export function spaced(
  line: Line,
  value: number,
  least: number,
  { beside = [], says }: { beside?: readonly Line[]; says?: string } = {},
): Constraint {
  needValue("spaced", value);
  need("spaced", "a whole number", least, Number.isInteger(least));
  need("spaced", "a list of lines beside", beside, Array.isArray(beside));
  const lines = [variablesOf("spaced", line), ...beside];
  // A state is how many it has, and the places, this one and the last, that hold one in the line and beside it.
  const [HERE, LAST] = [1, 2];
  const next = ([seen, own, near]: number[], held: number, index: number): number[] | null => {
    const isOwn = index % lines.length === 0;
    if (isOwn) [own, near] = [own & HERE && LAST, near & HERE && LAST];
    if (held !== value) return [seen, own, near];
    if (own || (isOwn && near)) return null;
    return isOwn ? [Math.min(seen + 1, least), HERE, 0] : [seen, 0, HERE];
  };
  const automaton = { start: [0, 0, 0], next, accepts: ([seen]: number[]) => seen >= least };
  return made("spaced", abreast("spaced", lines), says, {
    kind: "sequence",
    automaton,
    spaced: { line, value, least, beside },
  });
}
