// A cage that lies in one house, taken together with a second cage or a single cell there.
import type { Rule } from "../../solver/model/vocabulary.js";
import { cellWords } from "../cell-clues.js";
import type { Houses } from "../digits/houses.js";
import type { Scan } from "./candidates.js";
import { fits, placedIn } from "./combinations.js";
import type { NamedSum } from "./group-model.js";
import { fewestReasons } from "./sifting.js";
import type { DistinctSum } from "./sum.js";

/** A single cell is a cage whose combinations are all the digits. */
type Unit = DistinctSum & Partial<NamedSum>;

const LEFT = new Int32Array(9);
const SECOND = new Int32Array(9);

/**
 * Over all ways for two units to share no digit: the digits that the first can have, and those that one of the two
 * always has. `left` holds the cells of both.
 */
function together(left: Int32Array, one: Unit, other: Unit): { possible: number; taken: number } {
  for (let at = 0; at < other.cells.length; at++) SECOND[at] = left[one.cells.length + at];
  const [placed, otherPlaced] = [placedIn(left, one), placedIn(SECOND, other)];
  let possible = 0;
  let taken = -1;
  for (const own of one.combinations) {
    if (!fits(own, placed, left, one)) continue;
    for (const second of other.combinations) {
      if (own & second || !fits(second, otherPlaced, SECOND, other)) continue;
      possible |= own;
      taken &= own | second;
    }
  }
  return { possible, taken };
}

export function clashes({ board, cells: houses, of, name: houseName }: Houses, cages: readonly NamedSum[]): Scan[] {
  const { name, at } = cellWords(board);
  const anyDigit = houses[0].map((_, index) => 2 << index);
  const homes = cages.map(({ cells }) =>
    of[cells[0]].filter((house) => cells.every((cell) => of[cell].includes(house))),
  );
  const pairs = cages.flatMap((cage, index) =>
    (cage.combinations.length > 1 ? homes[index] : []).flatMap((house) => {
      const others: Unit[] = [
        ...houses[house]
          .filter((cell) => !cage.cells.includes(cell))
          .map((cell) => ({ cells: [cell], total: 0, combinations: anyDigit })),
        ...cages.filter(
          (other, own) => homes[own].includes(house) && !other.cells.some((cell) => cage.cells.includes(cell)),
        ),
      ];
      return others.map((other) => ({
        cage,
        other,
        house,
        cells: cage.cells.concat(other.cells),
        guards: cage.guards?.concat(other.guards ?? []),
      }));
    }),
  );
  const ruleOf = (
    id: string,
    cost: number,
    failure: string,
    reason: (cage: string, other: string, house: string) => string,
  ): Rule => ({
    id,
    tier: 2,
    cost,
    fails(index) {
      const { cage, other, house } = pairs[index];
      return `${cage.group.name()} and ${other.group?.name() ?? name(other.cells[0])} ${failure} ${houseName(house)}`;
    },
    why(index, { since }) {
      const { cage, other, house } = pairs[index];
      return since(reason(cage.group.name(), other.group?.name() ?? name(other.cells[0]), houseName(house)));
    },
    at: (index) => pairs[index].cells.flatMap(at),
  });
  const scan = (rule: Rule, inCage: boolean): Scan => ({
    groups: pairs,
    examine(index, candidates) {
      const { cage, other, house, cells } = pairs[index];
      const ruledOut = (left: Int32Array): number => {
        const { possible, taken } = together(left, cage, other);
        return inCage ? ~possible : taken;
      };
      if (!candidates.gather(cells, LEFT)) return;
      const out = ruledOut(LEFT);
      for (const cell of inCage ? cage.cells : houses[house]) {
        const gone = candidates.left[cell] & out;
        if (gone === 0 || (!inCage && cells.includes(cell))) continue;
        const reasons = fewestReasons(candidates, cells, (left) => (gone & ~ruledOut(left)) === 0);
        candidates.strike(cell, gone, rule, index, reasons);
      }
    },
  });
  return [
    scan(
      ruleOf(
        "conflicting-combinations",
        8.5,
        "would both need one digit of",
        (cage, other, house) =>
          `each combination of ${cage} with such a digit would leave ${other}, also in ${house}, no way to be filled`,
      ),
      true,
    ),
    scan(
      ruleOf(
        "killer-pair",
        9,
        "could not both be filled from what is left of",
        (cage, other, house) => `however ${cage} and ${other} are filled, one of them takes such a digit from ${house}`,
      ),
      false,
    ),
  ];
}
