// Going through the ways that are left to shade one room.

import type { Board } from "../../board/board.js";
import { plural } from "../../genre/faults.js";
import { byWays, localTechnique } from "../../rules/techniques.js";
import { being, FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import { NO_REASONS, type Knowledge, type Rule } from "../../solver/model/vocabulary.js";
import { range } from "../../util/arrays.js";
import { MOST_PATTERNS, patternsOf, type Patterns } from "./patterns.js";
import type { Room } from "./puzzle.js";
import { roomName } from "./rules.js";

export interface Comparison {
  rule: Rule;
  /** Whether it is for a room with this count and this many patterns on an empty board. */
  applies(count: number, patterns: number): boolean;
  /** It waits until no more patterns than these are left. */
  most: number;
  /** Leaves unshaded cells to the plain rules, which explain them better once the pattern is known. */
  shadesOnly?: boolean;
}

/** A counted room whose patterns are listed. */
interface Listed {
  room: number;
  count: number;
  printed: Lit;
  patterns: Patterns;
  /** One for each of the patterns' constraints. */
  lits: Lit[];
}

const left = new Int32Array(MOST_PATTERNS / 32);

/** Leaves in `left` the patterns that fit what is known, and counts them as far as `most + 1`. */
function patternsLeft({ patterns, lits }: Listed, knowledge: Knowledge, most: number): number {
  const { allowed } = patterns;
  let count = 0;
  for (let word = 0; 32 * word < patterns.count && count <= most; word++) {
    let bits = (-1 >>> Math.max(0, 32 * (word + 1) - patterns.count)) | 0;
    for (let index = 0, at = word * lits.length; index < lits.length; index++, at++)
      if (knowledge.holds(lits[index])) bits &= allowed[at];
    left[word] = bits;
    for (; bits && count <= most; bits &= bits - 1) count++;
  }
  return count;
}

function factsAmong(lits: readonly Lit[], knowledge: Knowledge): Lit[] {
  return lits.filter((lit) => lit !== TRUE && knowledge.holds(lit));
}

/** If no more than `most` patterns are left, rules out whatever none of them allows. */
function compareCases(listed: Listed, knowledge: Knowledge, { rule, most, shadesOnly }: Comparison): void {
  const { room, printed, patterns, lits } = listed;
  if (!knowledge.holds(printed)) return;
  const cases = patternsLeft(listed, knowledge, most);
  if (cases > most) return;
  const reasons = knowledge.explaining ? factsAmong([printed, ...lits], knowledge) : NO_REASONS;
  if (cases === 0) return knowledge.imply(FALSE, rule, room, reasons);
  const { allowed, constraints } = patterns;
  for (let index = 0; index < lits.length; index++) {
    let ways = 0;
    for (let word = 0, at = index; at < allowed.length; word++, at += lits.length) ways |= allowed[at] & left[word];
    if (ways !== 0 || knowledge.holds(not(lits[index])) || (shadesOnly && constraints[index].shaded)) continue;
    knowledge.imply(not(lits[index]), rule, room, reasons);
  }
}

/** Adds each comparison for the rooms that it applies to. The anchors of the rules are rooms, and it gives them their words. */
export function compareRoomCases(
  model: Model,
  board: Board,
  shaded: readonly Lit[],
  rooms: readonly Room[],
  comparisons: readonly Comparison[],
): void {
  const listed: Listed[] = [];
  rooms.forEach((shape, room) => {
    const { cells, count } = shape;
    const patterns = count && patternsOf(board, shape, count);
    if (!patterns) return;
    const lits = patterns.constraints.map(({ offset, shaded: value }) =>
      being(shaded[cells[0] + offset[0] * board.width + offset[1]], value),
    );
    listed.push({ room, count, printed: model.clue(room), patterns, lits });
  });
  const waysIn: NonNullable<Rule["ways"]> = (room, { lit: found, from }) => {
    const { patterns, lits } = listed.find((each) => each.room === room) as Listed;
    const facts = range(lits.length).filter((index) => lits[index] === TRUE || from.includes(lits[index]));
    const allows = (index: number, way: number): boolean =>
      ((patterns.allowed[(way >> 5) * lits.length + index] >> (way & 31)) & 1) === 1;
    const ways = range(patterns.count).filter((way) => facts.every((fact) => allows(fact, way)));
    // A way that does not allow a value has the other one.
    const drawn = [found & ~1, ...rooms[room].cells.map((cell) => shaded[cell])];
    const isOpen = (lit: Lit): boolean => drawn.includes(lit & ~1) && !from.includes(not(lit));
    return ways.map((way) => lits.filter((lit, index) => isOpen(lit) && !allows(index, way)).map(not));
  };
  const task = (room: number): string =>
    `to shade ${plural(rooms[room].count ?? 0, "cell")} of ${roomName(board, rooms[room])} without touching or cutting cells off`;
  const words = byWays(task, waysIn);
  for (const comparison of comparisons) {
    Object.assign(comparison.rule, words);
    model.technique(
      localTechnique(
        comparison.rule.tier,
        listed.filter(({ count, patterns }) => comparison.applies(count, patterns.count)),
        ({ printed, lits }) => [printed, ...lits],
        (site, knowledge) => compareCases(site, knowledge, comparison),
      ),
    );
  }
}
