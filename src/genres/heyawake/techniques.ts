import { boardOf } from "../../grid/board.js";
import { being, FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model.js";
import type { Knowledge, Rule } from "../../solver/vocabulary.js";
import type { Puzzle } from "../shared/genre.js";
import { localTechnique } from "../shared/heavy/local.js";
import type { ShadingParts } from "../shared/heavy/shading.js";
import type { HeyawakeClues } from "./genre.js";
import { MOST_PATTERNS, patternsOf, type Patterns } from "./patterns.js";
import { placesIn, roomName } from "./rules.js";

/** A counted room whose patterns are listed. */
interface Listed {
  room: number;
  printed: Lit;
  patterns: Patterns;
  /** One for each of the patterns' constraints. */
  lits: Lit[];
}

/** How many patterns a solver compares at medium, and at hard. */
const FEW = 4;
const MANY = 32;

const left = new Int32Array(MOST_PATTERNS / 32);

/** Leaves in `left` the patterns that fit what is known, and counts them as far as `most + 1`. */
function patternsLeft({ patterns, lits }: Listed, knowledge: Knowledge, most: number): number {
  const words = (patterns.count + 31) >> 5;
  for (let word = 0; word < words; word++) left[word] = -1 >>> Math.max(0, 32 * (word + 1) - patterns.count);
  for (let index = 0; index < lits.length; index++) {
    if (!knowledge.holds(lits[index])) continue;
    const { allowedBy } = patterns.constraints[index];
    for (let word = 0; word < words; word++) left[word] &= allowedBy[word];
  }
  let count = 0;
  for (let word = 0; word < words; word++) for (let bits = left[word]; bits && count <= most; bits &= bits - 1) count++;
  return count;
}

/** If no more than `most` patterns are left, rules out whatever none of them allows. */
function compareCases(listed: Listed, knowledge: Knowledge, most: number, ruleFor: (cases: number) => Rule): void {
  const { room, printed, patterns, lits } = listed;
  if (!knowledge.holds(printed)) return;
  const cases = patternsLeft(listed, knowledge, most);
  if (cases > most) return;
  const reasons = knowledge.explaining ? [printed, ...lits].filter((lit) => lit !== TRUE && knowledge.holds(lit)) : [];
  if (cases === 0) return knowledge.imply(FALSE, ruleFor(cases), room, reasons);
  for (let index = 0; index < lits.length; index++) {
    const { allowedBy } = patterns.constraints[index];
    let allowed = 0;
    for (let word = 0; word < allowedBy.length; word++) allowed |= allowedBy[word] & left[word];
    if (!allowed) knowledge.imply(not(lits[index]), ruleFor(cases), room, reasons);
  }
}

/** Going through the ways to shade one room. The fewer there are, the easier it is. */
export function techniques(
  model: Model,
  { size, clues: { rooms } }: Puzzle<HeyawakeClues>,
  { shaded }: ShadingParts,
): void {
  const board = boardOf(size);
  const fullRoom: Rule = {
    id: "full-room",
    tier: 0,
    cost: 1.2,
    fails(index) {
      const { count } = rooms[index];
      const cells = count === 1 ? "shaded cell" : `${count} shaded cells`;
      return `${roomName(rooms[index])} could not hold its ${cells} without shaded cells touching or cutting off unshaded ones`;
    },
    at: (index) => placesIn(board, rooms[index]),
  };
  const lastPattern: Rule = { ...fullRoom, id: "last-pattern", tier: 1, cost: 2 };
  const fewPatterns: Rule = { ...fullRoom, id: "few-patterns", tier: 1, cost: 3.5 };
  const manyPatterns: Rule = { ...fullRoom, id: "many-patterns", tier: 2, cost: 7 };

  const full: Listed[] = [];
  const others: Listed[] = [];
  rooms.forEach(({ count, ...rect }, room) => {
    const patterns = count && patternsOf(board, rect, count);
    if (!patterns) return;
    const lits = patterns.constraints.map(({ offset, shaded: value }) =>
      being(shaded[board.at(rect.row + offset[0], rect.col + offset[1])], value),
    );
    (count > 1 && patterns.count <= 2 ? full : others).push({ room, printed: model.clue(room), patterns, lits });
  });
  const add = (sites: Listed[], { tier }: Rule, most: number, ruleFor: (cases: number) => Rule): void =>
    model.technique(
      localTechnique(
        tier,
        sites,
        ({ printed, lits }) => [printed, ...lits],
        (site, knowledge) => compareCases(site, knowledge, most, ruleFor),
      ),
    );
  add(full, fullRoom, 2, () => fullRoom);
  add(others, fewPatterns, FEW, (cases) => (cases > 1 ? fewPatterns : lastPattern));
  add(
    others.filter(({ patterns }) => patterns.count > FEW),
    manyPatterns,
    MANY,
    () => manyPatterns,
  );
}
