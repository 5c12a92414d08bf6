// The room in a line for marks that keep apart. A gap has room for one in every other cell, from its first. So a gap of
// odd length is full in only one way, and nothing else need be tried.
import { FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import type { Knowledge } from "../../solver/model/vocabulary.js";
import { times } from "../../util/arrays.js";
import type { Spaced } from "../constraints/data.js";
import { byClaim, type Stated, type Step, type Writer } from "./writer.js";

/** A technique's level sets the tier and the cost. */
const ROOM: Step = { tier: 0, cost: 1, why: byClaim };

/** For each cell of the line last read, 1 if it may have a mark, and 1 if the line cannot be full without one there. */
const open: number[] = [];
const taken: number[] = [];

/** How many marks the cells that are `open` have room for. It sets `taken`, to one cell beyond the line. */
function roomIn(length: number): number {
  let room = 0;
  for (let first = 0, end = 0; first <= length; first = ++end) {
    while (end < length && open[end]) end++;
    room += (end - first + 1) >> 1;
    for (let at = first; at <= end; at++) taken[at] = (end - first) & (end - at) & 1;
  }
  return room;
}

/** The room that is lost if a cell stays blank or, `isBeside`, if a mark stands beside it. */
function lostAt(at: number, isBeside: boolean): number {
  return isBeside ? Math.max(open[at], (at > 0 ? taken[at - 1] : 0) + taken[at + 1]) : taken[at];
}

/** The room that is left by those of a line's blanks that are known. */
function read(blanks: readonly Lit[], knowledge: Knowledge): number {
  for (let at = 0; at < blanks.length; at++) open[at] = knowledge.holds(blanks[at]) ? 0 : 1;
  return roomIn(blanks.length);
}

/** Known blanks that are enough to leave less room than is `needed`. It leaves the line as it was read. */
function reasonsFor(blanks: readonly Lit[], knowledge: Knowledge, needed: () => number): Lit[] {
  const reasons = blanks.filter((blank, at) => {
    if (open[at] || blank === TRUE) return false;
    open[at] = 1;
    if (roomIn(blanks.length) >= needed()) open[at] = 0;
    return !open[at];
  });
  read(blanks, knowledge);
  return reasons;
}

/** For a technique. With lines beside, it finds only which of their cells would take too much of the room. */
export function stateSpaced(writer: Writer, stated: Stated, { line, value, least, beside }: Spaced): void {
  const blanks = times(line.length, (at) => not(writer.litOf(line[at], value)));
  const isBeside = beside.length > 0;
  writer.watch({
    stated,
    lits: blanks,
    uses: [writer.use(ROOM, stated, undefined)],
    look(knowledge, conclude, isInForce) {
      const spare = read(blanks, knowledge) - least;
      if (spare < 0) return conclude(FALSE, () => reasonsFor(blanks, knowledge, () => least));
      for (let at = 0; at < blanks.length && spare < 2 && isInForce; at++) {
        if (lostAt(at, isBeside) <= spare) continue;
        for (let side = 0; side < Math.max(beside.length, 1); side++) {
          const lit = not(isBeside ? writer.litOf(beside[side][at], value) : blanks[at]);
          if (!knowledge.holds(lit))
            conclude(lit, () => reasonsFor(blanks, knowledge, () => least + lostAt(at, isBeside)));
        }
      }
    },
  });
}
