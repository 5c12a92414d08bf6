// Two shaded cells with one cell between them force the loop to cross there. Where it cannot, as along the board's
// edge, they must lie further apart, and an arrow has less room than it seems.
import { OFF, type Board } from "../../grid/board.js";
import { FALSE, not, type Lit } from "../../solver/literal.js";
import type { CodedTechnique, Knowledge, Rule } from "../../solver/vocabulary.js";
import { cellWords } from "../shared/heavy/cell-clues.js";
import { compassOf, leaving, wayOf } from "../shared/heavy/compass.js";
import type { YajilinParts } from "./rules.js";

/** The cells that an arrow points at, nearest first. */
interface Lane {
  cell: number;
  count: number;
  shaded: Lit[];
  /** The two lines by which the loop would cross the lane at each cell; none at a clue cell. */
  crossings: Lit[][];
}

/** The first place from one end that each of the lane's shaded cells could take. Fewer if they do not all fit. */
function earliest({ count, shaded, crossings }: Lane, step: 1 | -1, knowledge: Knowledge): number[] {
  const places: number[] = [];
  for (let at = step > 0 ? 0 : shaded.length - 1; at >= 0 && at < shaded.length && places.length < count; at += step) {
    if (knowledge.holds(not(shaded[at]))) continue;
    places.push(at);
    at += step;
    const crossing = crossings[at];
    if (crossing?.length && (knowledge.holds(not(crossing[0])) || knowledge.holds(not(crossing[1])))) at += step;
  }
  return places;
}

/** Each shaded cell lies between its first possible place and its last, and no other cell is shaded. */
function narrow(lane: Lane, rule: Rule, knowledge: Knowledge): void {
  const { cell, count, shaded, crossings } = lane;
  const first = earliest(lane, 1, knowledge);
  const reasons = knowledge.explaining
    ? [...shaded, ...crossings.flat()].filter((lit) => lit !== FALSE && knowledge.holds(not(lit))).map(not)
    : [];
  if (first.length < count) return knowledge.imply(FALSE, rule, cell, reasons);
  const last = earliest(lane, -1, knowledge).reverse();
  for (let nth = 0; nth < count; nth++) {
    if (first[nth] === last[nth]) knowledge.imply(shaded[first[nth]], rule, cell, reasons);
    if (nth > 0)
      for (let at = last[nth - 1] + 1; at < first[nth]; at++) knowledge.imply(not(shaded[at]), rule, cell, reasons);
  }
}

export function lanes(board: Board, parts: YajilinParts): CodedTechnique {
  return {
    tier: 1,
    inWhatIfs: true,
    start(knowledge) {
      const compass = compassOf(board);
      const line = leaving(board, parts.lines);
      const watches: Lit[] = [];
      const owners: Lane[] = [];
      for (const { cell, count, direction, ray } of parts.sights) {
        if (count < 2) continue;
        const way = wayOf(direction);
        const lane: Lane = { cell, count, shaded: ray, crossings: [] };
        for (let next = compass.next(cell, way); next !== OFF; next = compass.next(next, way)) {
          lane.crossings.push(
            parts.shaded[next] === FALSE ? [] : [line(next, (way + 1) & 3), line(next, (way + 3) & 3)],
          );
        }
        // An arrow that points off the board has nothing else to watch, so each lane is also due at the start.
        for (const lits of [[FALSE], ray, ...lane.crossings]) for (const lit of lits) watches.push(not(lit));
        while (owners.length < watches.length) owners.push(lane);
      }
      const { name, at } = cellWords(board);
      const rule: Rule = {
        id: "room-to-pass",
        tier: 1,
        cost: 3.5,
        fails: (cell) =>
          `the arrow at ${name(cell)} could not fit its shaded cells with room for the loop between them`,
        at,
      };
      const due = new Set<Lane>();
      return {
        watches,
        notice: (watch) => void due.add(owners[watch]),
        settle() {
          for (const lane of due) narrow(lane, rule, knowledge);
          due.clear();
        },
      };
    },
  };
}
