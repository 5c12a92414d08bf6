// Two shaded cells with one cell between them force the loop to cross there. Where it cannot, as along the board's
// edge, they must lie further apart, and an arrow has less room than it seems.
import { OFF, type Board } from "../../board/board.js";
import { cellWords } from "../../rules/cell-clues.js";
import { compassOf, leaving, wayOf } from "../../rules/loop/compass.js";
import { localTechnique } from "../../rules/techniques.js";
import { FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import type { CodedTechnique, Knowledge, Rule } from "../../solver/model/vocabulary.js";
import type { YajilinParts } from "./rules.js";

/** The cells that an arrow points at, nearest first. */
interface Lane {
  cell: number;
  count: number;
  shaded: Lit[];
  /** The line from each cell to the next. */
  along: Lit[];
  /** The two lines by which the loop would cross the lane at each cell; both `TRUE` at a clue, where it need not. */
  left: Lit[];
  right: Lit[];
}

function lanesOf(board: Board, { lines, shaded, sights }: YajilinParts): Lane[] {
  const compass = compassOf(board);
  const line = leaving(board, lines);
  return sights
    .filter(({ count }) => count > 0)
    .map(({ cell, count, direction, ray }) => {
      const way = wayOf(direction);
      const lane: Lane = { cell, count, shaded: ray, along: [], left: [], right: [] };
      for (let next = compass.next(cell, way); next !== OFF; next = compass.next(next, way)) {
        lane.along.push(line(next, way));
        lane.left.push(shaded[next] === FALSE ? TRUE : line(next, (way + 3) & 3));
        lane.right.push(shaded[next] === FALSE ? TRUE : line(next, (way + 1) & 3));
      }
      return lane;
    });
}

/** The facts that take room away, and `TRUE`, so that a lane is also looked at on an empty board. */
function obstaclesOf({ count, shaded, left, right }: Lane): Lit[] {
  const obstacles = shaded.map(not);
  if (count > 1) for (const side of [left, right]) for (const line of side) obstacles.push(not(line));
  obstacles.push(TRUE);
  return obstacles;
}

/** The first place from one end that each of the lane's shaded cells could take. Fewer if they do not all fit. */
function earliest({ count, shaded, left, right }: Lane, step: 1 | -1, knowledge: Knowledge): number[] {
  const places: number[] = [];
  let at = step > 0 ? 0 : shaded.length - 1;
  for (; at >= 0 && at < shaded.length && places.length < count; at += step) {
    if (knowledge.holds(not(shaded[at]))) continue;
    places.push(at);
    at += step;
    if (at >= 0 && at < shaded.length && (knowledge.holds(not(left[at])) || knowledge.holds(not(right[at]))))
      at += step;
  }
  return places;
}

/** Each shaded cell of an arrow lies between its first possible place and its last, and no other cell is shaded. */
export function lanes(board: Board, parts: YajilinParts): CodedTechnique {
  const { name, at } = cellWords(board);
  const room: Rule = {
    id: "room-to-pass",
    tier: 1,
    cost: 3.5,
    fails: (cell) => `the arrow at ${name(cell)} could not fit its shaded cells with room for the loop between them`,
    why: (cell) =>
      `the loop must cross between two shaded cells that are one cell apart; packed with that in mind, from one end and from the other, the arrow at ${name(cell)} leaves no choice here`,
    at,
  };
  const pair: Rule = {
    ...room,
    id: "one-of-two",
    cost: 2.5,
    fails: (cell) => `the loop would take both of two cells, one of which the arrow at ${name(cell)} needs shaded`,
    why: (cell) => `the arrow at ${name(cell)} needs one of these two cells shaded, so the loop cannot take both`,
  };
  return localTechnique(1, lanesOf(board, parts), obstaclesOf, (lane, knowledge) => {
    const { cell, count, shaded, along } = lane;
    const reasons = knowledge.explaining ? obstaclesOf(lane).filter((lit) => lit !== TRUE && knowledge.holds(lit)) : [];
    const first = earliest(lane, 1, knowledge);
    if (first.length < count) return knowledge.imply(FALSE, room, cell, reasons);
    const last = earliest(lane, -1, knowledge).reverse();
    for (let nth = 0; nth < count; nth++) {
      if (first[nth] === last[nth]) knowledge.imply(shaded[first[nth]], room, cell, reasons);
      // This includes a cell with just one place left, or knowing more would delay the conclusion by a round.
      for (let place = Math.max(last[nth] - 1, 0); place <= first[nth]; place++) {
        knowledge.imply(not(along[place]), pair, cell, reasons);
      }
      if (nth === 0) continue;
      for (let place = last[nth - 1] + 1; place < first[nth]; place++) {
        knowledge.imply(not(shaded[place]), room, cell, reasons);
      }
    }
  });
}
