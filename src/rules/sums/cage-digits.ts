// What a cage's digits mean for its houses, and a house's digits for its cages.

import type { Lit } from "../../solver/literal.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import type { Houses } from "../digits/houses.js";
import type { Candidates, Scan } from "./candidates.js";
import { fits, placedIn, requiredIn } from "./combinations.js";
import type { NamedSum } from "./group-model.js";
import { fewestReasons } from "./sifting.js";
import { digitsIn, isSingle, lowest } from "./sum.js";

const LEFT = new Int32Array(81);

interface Claim extends Pick<Rule, "id" | "tier" | "cost">, Pick<Scan, "fromPlaced"> {
  /** The digits that the cage must hold. */
  required(left: Int32Array, cage: NamedSum): number;
  /** Whether a cell with these digits left counts as a place for one. */
  mayHold(left: number, digit: number): boolean;
  /** Follows "would have no place for the 5". */
  why: string;
}

/** A digit that a cage must hold is in no cell that sees all its places there. */
function claims(houses: Houses, cages: readonly NamedSum[], claim: Claim): Scan {
  const { id, tier, cost, fromPlaced, required, mayHold, why } = claim;
  const { board, peers } = houses;
  const rule: Rule = {
    id,
    tier,
    cost,
    fails: (anchor) => `${cages[anchor >> 4].group.name()} would have no place for the ${anchor & 15} ${why}`,
    why: (anchor, { since }) =>
      since(
        `${cages[anchor >> 4].group.name()} holds the ${anchor & 15} ${why}, and every place for it there sees this`,
      ),
    at: (anchor) => cages[anchor >> 4].cells.map((cell) => board.point(cell)),
  };
  const seesPlaces = (cell: number, cells: readonly number[], left: Int32Array, digit: number): boolean => {
    for (let at = 0; at < cells.length; at++)
      if (cell === cells[at] || (mayHold(left[at], digit) && !houses.sees(cell, cells[at]))) return false;
    return true;
  };
  const reasonsFor = (candidates: Candidates, cage: NamedSum, cell: number, digit: number): Lit[] =>
    fewestReasons(
      candidates,
      cage.cells,
      (left) => (required(left, cage) & digit) !== 0 && seesPlaces(cell, cage.cells, left, digit),
    );
  return {
    groups: cages,
    fromPlaced,
    examine(index, candidates) {
      const cage = cages[index];
      const { cells } = cage;
      if (!candidates.gather(cells, LEFT)) return;
      for (let rest = required(LEFT, cage) & ~placedIn(LEFT, cage); rest > 0; rest &= rest - 1) {
        const digit = rest & -rest;
        let place = 0;
        while (place < cells.length && !mayHold(LEFT[place], digit)) place++;
        for (const cell of peers[cells[place % cells.length]]) {
          if (!(candidates.left[cell] & digit) || !seesPlaces(cell, cells, LEFT, digit)) continue;
          candidates.strike(cell, digit, rule, (index << 4) + lowest(digit), reasonsFor(candidates, cage, cell, digit));
        }
      }
    },
  };
}

/** It needs no pencil marks: only the sum and the digits placed so far count. */
export function claimedDigits(houses: Houses, cages: readonly NamedSum[]): Scan {
  return claims(houses, cages, {
    id: "claimed-digit",
    tier: 0,
    cost: 2.5,
    fromPlaced: true,
    why: "that its sum needs",
    required(left, cage) {
      const placed = placedIn(left, cage);
      let required = -1;
      for (const combination of cage.combinations) if ((placed & ~combination) === 0) required &= combination;
      return required;
    },
    mayHold: (left) => !isSingle(left),
  });
}

export function pointingCage(houses: Houses, cages: readonly NamedSum[]): Scan {
  return claims(houses, cages, {
    id: "pointing-cage",
    tier: 1,
    cost: 5,
    fromPlaced: false,
    why: "that all its remaining combinations have",
    required: requiredIn,
    mayHold: (left, digit) => (left & digit) !== 0,
  });
}

/** If a house has places for a digit in only one cage, that cage has a combination with it, and holds it there. */
export function confinedDigit({ board, cells: houses, of, name }: Houses, cages: readonly NamedSum[]): Scan {
  const groups = cages.flatMap((cage) =>
    [...new Set(cage.cells.flatMap((cell) => of[cell]))].flatMap((house) => {
      const rest = houses[house].filter((cell) => !cage.cells.includes(cell));
      return rest.length < board.width - 1
        ? { cage, house, rest, guards: cage.guards, cells: [...cage.cells, ...rest] }
        : [];
    }),
  );
  const rule: Rule = {
    id: "confined-digit",
    tier: 2,
    cost: 7.5,
    fails(anchor) {
      const { cage, house } = groups[anchor >> 4];
      return `${cage.group.name()} could not hold the ${anchor & 15} of ${name(house)}, which has no other place`;
    },
    why(anchor) {
      const { cage, house } = groups[anchor >> 4];
      return `the ${anchor & 15} of ${name(house)} can only lie in ${cage.group.name()}, which must therefore be a combination with it, and hold it in ${name(house)}`;
    },
    at: (anchor) => groups[anchor >> 4].cells.map((cell) => board.point(cell)),
  };
  const possibleWith = (digit: number, left: Int32Array, cage: NamedSum): number => {
    const placed = placedIn(left, cage);
    return cage.combinations.reduce((all, own) => (own & digit && fits(own, placed, left, cage) ? all | own : all), 0);
  };
  return {
    groups,
    examine(index, candidates) {
      const { cage, house, rest } = groups[index];
      if (!candidates.gather(cage.cells, LEFT)) return;
      const elsewhere = rest.reduce((all, cell) => all | candidates.left[cell], 0);
      for (const number of digitsIn(candidates.all(0) & ~elsewhere & ~placedIn(LEFT, cage))) {
        const digit = 1 << number;
        const possible = possibleWith(digit, LEFT, cage);
        cage.cells.forEach((cell, at) => {
          const unfit = LEFT[at] & ~possible;
          const gone = unfit | (of[cell].includes(house) ? 0 : LEFT[at] & digit);
          if (gone === 0) return;
          const reasons = [
            ...rest.flatMap((other) => candidates.without(other, digit)),
            ...fewestReasons(candidates, cage.cells, (left) => (possibleWith(digit, left, cage) & unfit) === 0),
          ];
          candidates.strike(cell, gone, rule, (index << 4) + number, reasons);
        });
      }
    },
  };
}
