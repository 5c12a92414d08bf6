// Some cells must hold so many stars, and have little room for them.
import { not, TRUE, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Knowledge } from "../../solver/model/vocabulary.js";
import { localTechnique } from "../techniques.js";
import { conclude, type Argument, type Sky, type Technique } from "./argument.js";
import { ANY, groundOf, type Ground } from "./room.js";

const EXCLUSION: Technique = { id: "exclusion", tier: 1, cost: 3 };

/** A line, a region, or two lines together. */
export interface Unit {
  ground: Ground;
  need: number;
  name(): string;
}

function noRoom({ words }: Sky, { ground: { cells }, need, name }: Unit): Argument {
  return { tell: () => words.crowded(name(), need), shown: cells, gaps: cells };
}

/** Draws the conclusions for a unit that has at most `most` places left, and returns whether there were any. */
export function crowd(knowledge: Knowledge, sky: Sky, unit: Unit, technique: Technique, most = ANY): boolean {
  // With no place to spare, the plain rules say all.
  const found = unit.ground.crowding(knowledge, sky.stars, unit.need, unit.need + 1, most);
  return found.length > 0 && conclude(knowledge, sky, found, technique, () => noRoom(sky, unit));
}

/** The same as a technique of its own, which also runs inside what-ifs. */
export function watchUnits(model: Model, sky: Sky, units: readonly Unit[], most = ANY): void {
  const { board, stars } = sky;
  const watches = ({ ground }: Unit): Lit[] => [TRUE, ...ground.cells.map((cell) => not(stars[cell]))];
  const exclude = (unit: Unit, knowledge: Knowledge, lit: Lit): void => {
    const cell = stars.indexOf(lit);
    // Before the star was forced, some of these may have followed at once, and knowing more must not slow a what-if.
    const around = cell < 0 ? [] : board.around[cell].map((near) => not(stars[near]));
    conclude(knowledge, sky, [lit, ...around], EXCLUSION, () => noRoom(sky, unit));
  };
  const look = (unit: Unit, knowledge: Knowledge): void => {
    const found = unit.ground.crowding(knowledge, stars, unit.need, 0, most);
    for (let at = 0; at < found.length; at++) exclude(unit, knowledge, found[at]);
  };
  model.technique(localTechnique(1, units, watches, look));
}

/** `watchUnits` for the rows and columns, which it returns. */
export function watchLines(model: Model, sky: Sky): Unit[] {
  const { board, quota, words } = sky;
  const lines = board.lines.map((cells, line) => ({
    ground: groundOf(board, cells),
    need: quota,
    name: () => words.lines(Math.floor(line / board.width), [line % board.width]),
  }));
  // A star takes the room of two from a line, and one with more places than these has that to spare.
  watchUnits(model, sky, lines, 2 * quota + 2);
  return lines;
}
