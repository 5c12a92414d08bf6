// What solvers of sudoku and its kin find across houses: locked candidates, subsets, fish and wings.

import { not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import { NO_REASONS, type Knowledge, type Propagator, type Rule, type Tier } from "../../solver/model/vocabulary.js";
import { flatten, times } from "../../util/arrays.js";
import { listed } from "../../util/text.js";
import { cellWords } from "../cell-clues.js";
import { DIGIT_COUNTS, digitsIn } from "../sums/sum.js";
import { crossingsOf, type Houses } from "./houses.js";
import { SubsetSearch, transposed, unpackSubset, type Matching } from "./subsets.js";

/**
 * Looks over the whole board once, and returns whether it found anything. If so, harder scans wait their turn. `masks`
 * has, by cell, the digits that are not known to be false, as bits.
 */
export type Scan = (knowledge: Knowledge, masks: Int32Array) => boolean;

export function houseTechniques(
  model: Model,
  _: unknown,
  { digits, houses }: { digits: Lit[][]; houses: Houses },
): void {
  model.once(addScans, houses, digits);
}

function addScans(model: Model, houses: Houses, digits: Lit[][]): void {
  const watches = flatten(digits).map(not);
  const cellOf = flatten(digits.map((lits, cell) => lits.map(() => cell)));
  const bitOf = flatten(digits.map((lits) => lits.map((_, digit) => 1 << digit)));
  const all = digits.map((lits) => (1 << lits.length) - 1);
  const add = (tier: Tier, make: () => Scan[]): void => {
    let scans: Scan[] | undefined;
    const start = (knowledge: Knowledge): Propagator => {
      const masks = knowledge.arena.ints(all.length);
      masks.set(all);
      let possible = watches.length;
      return {
        watches,
        notice(watch) {
          masks[cellOf[watch]] ^= bitOf[watch];
          possible--;
        },
        forget(watch) {
          masks[cellOf[watch]] ^= bitOf[watch];
          possible++;
        },
        settle() {
          // In a full grid there is nothing to find.
          if (possible > digits.length) (scans ??= make()).some((scan) => scan(knowledge, masks));
        },
      };
    };
    model.technique({ tier, inWhatIfs: false, start });
  };
  const scansAt = houseScans(houses, digits);
  for (const tier of [1, 2] as const) add(tier, () => scansAt(tier));
}

/** Makes the scans of a tier, easiest first. `digits` lists each cell's literals. */
export function houseScans(houses: Houses, digits: Lit[][]): (tier: 1 | 2) => Scan[] {
  let searches: Searches | undefined;
  return (tier) => {
    searches ??= inHouses(houses, digits);
    if (tier === 1) return [lockedCandidates(houses, digits), subsets(houses, searches, 2, "pair", 1, 5)];
    const lines = inLines(houses, digits);
    return [
      subsets(houses, searches, 3, "triple", 2, 8),
      fish(houses, lines, 2, "x-wing", 9),
      xyWing(houses, digits),
      fish(houses, lines, 3, "swordfish", 13),
    ];
  };
}

function counted(indices: number[]): string {
  return listed(
    indices.map((index) => `${index + 1}`),
    "and",
  );
}

function union(masks: Int32Array, cells: number[]): number {
  let mask = 0;
  for (let index = 0; index < cells.length; index++) mask |= masks[cells[index]];
  return mask;
}

/** A digit whose places in one house all lie in a second house is nowhere else in the second. */
function lockedCandidates(houses: Houses, digits: Lit[][]): Scan {
  const { board, side, cells, name } = houses;
  const crossings = crossingsOf(houses);
  const rule: Rule = {
    id: "locked-candidates",
    tier: 1,
    cost: 4,
    fails(anchor) {
      const { home, other } = crossings[Math.floor(anchor / side)];
      return `${name(home)} would have no place for its ${(anchor % side) + 1}, as all its places lie in ${name(other)}`;
    },
    why(anchor) {
      const { home, other } = crossings[Math.floor(anchor / side)];
      return `every place for the ${(anchor % side) + 1} of ${name(home)} lies in ${name(other)}, so the rest of ${name(other)} cannot have one`;
    },
    at: (anchor) => cells[crossings[Math.floor(anchor / side)].home].map((cell) => board.point(cell)),
  };
  return (knowledge, masks) => {
    let found = false;
    for (let index = 0; index < crossings.length; index++) {
      const { onlyHome, onlyOther } = crossings[index];
      const locked = union(masks, onlyOther) & ~union(masks, onlyHome);
      if (locked === 0) continue;
      found = true;
      for (const digit of digitsIn(locked)) {
        const reasons = knowledge.explaining ? onlyHome.map((cell) => not(digits[cell][digit])) : NO_REASONS;
        for (const cell of onlyOther) knowledge.imply(not(digits[cell][digit]), rule, side * index + digit, reasons);
      }
    }
    return found;
  };
}

/** A search of some tables by rows, and one by columns. Subsets of all sizes share them. */
type Searches = readonly [straight: SubsetSearch, turned: SubsetSearch];

function searchesOf(tables: Matching[], digits: Lit[][]): Searches {
  return [new SubsetSearch(tables, digits), new SubsetSearch(tables.map(transposed), digits)];
}

/** Each house's cells against its digits. */
function inHouses({ cells }: Houses, digits: Lit[][]): Searches {
  return searchesOf(
    cells.map((house) => house.map((cell) => digits[cell])),
    digits,
  );
}

/** Each digit's rows against its columns. Null unless all of those are houses. */
function inLines({ board, side, list }: Houses, digits: Lit[][]): Searches | null {
  if (list.filter(({ kind }) => kind === "row" || kind === "column").length < 2 * side) return null;
  const tables = times(side, (digit) => times(side, (row) => board.lines[row].map((cell) => digits[cell][digit])));
  return searchesOf(tables, digits);
}

/**
 * It runs where singles and smaller subsets find nothing. A subset by columns leaves the other open rows a subset too,
 * so in a table of at most twice its size the search by rows has found it.
 */
function bothWays([straight, turned]: Searches, size: number, along: Rule, across: Rule): Scan {
  return (knowledge, masks) =>
    straight.run(knowledge, masks, size, along) ||
    (straight.side > 2 * size && turned.run(knowledge, masks, size, across));
}

function subsets(houses: Houses, searches: Searches, size: number, word: string, tier: Tier, cost: number): Scan {
  const { name, at } = cellWords(houses.board);
  const cellsOf = (table: number, indices: number[]): number[] => indices.map((index) => houses.cells[table][index]);
  const naked: Rule = {
    id: `naked-${word}`,
    tier,
    cost,
    fails(anchor) {
      const { table, rows, cols } = unpackSubset(anchor);
      return `${cellsOf(table, rows).map(name).join(", ")}, which can hold only ${counted(cols)}, would run out of digits`;
    },
    why(anchor) {
      const { table, rows, cols } = unpackSubset(anchor);
      return `${listed(cellsOf(table, rows).map(name), "and")} can hold only ${counted(cols)}, so they use these up for ${houses.name(table)}`;
    },
    at: (anchor) => cellsOf(unpackSubset(anchor).table, unpackSubset(anchor).rows).flatMap(at),
  };
  const hidden: Rule = {
    id: `hidden-${word}`,
    tier,
    cost: cost + 1,
    fails(anchor) {
      const { table, rows, cols } = unpackSubset(anchor);
      const places = cellsOf(table, cols).map(name).join(", ");
      return `the digits ${counted(rows)}, which in ${houses.name(table)} fit only ${places}, would run out of places`;
    },
    why(anchor) {
      const { table, rows, cols } = unpackSubset(anchor);
      return `in ${houses.name(table)}, ${counted(rows)} fit only in ${listed(cellsOf(table, cols).map(name), "and")}, which leaves those cells no room for another digit`;
    },
    at: (anchor) => cellsOf(unpackSubset(anchor).table, unpackSubset(anchor).cols).flatMap(at),
  };
  return bothWays(searches, size, naked, hidden);
}

function fish({ board }: Houses, searches: Searches | null, size: number, id: string, cost: number): Scan {
  if (!searches) return () => false;
  const rule = (base: "rows" | "columns"): Rule => ({
    id,
    name: id.replace("x-", "X-"),
    tier: 2,
    cost,
    fails(anchor) {
      const { table, rows, cols } = unpackSubset(anchor);
      const cover = `${base === "rows" ? "columns" : "rows"} ${counted(cols)}`;
      return `${base} ${counted(rows)}, whose ${table + 1}s can lie only in ${cover}, could not each have one`;
    },
    why(anchor) {
      const { table, rows, cols } = unpackSubset(anchor);
      const cover = base === "rows" ? "columns" : "rows";
      return `the ${table + 1}s of ${base} ${counted(rows)} can lie only in ${cover} ${counted(cols)}, so those ${cover} have no ${table + 1} anywhere else`;
    },
    at(anchor) {
      const { rows, cols } = unpackSubset(anchor);
      return rows.flatMap((row) =>
        cols.map((col) => board.point(base === "rows" ? board.at(row, col) : board.at(col, row))),
      );
    },
  });
  return bothWays(searches, size, rule("rows"), rule("columns"));
}

/** A cell with x or y sees one with x or z and one with y or z: one of those two is z. The anchor holds all three. */
function xyWing(houses: Houses, digits: Lit[][]): Scan {
  const { board, peers } = houses;
  const { name, at } = cellWords(board);
  const cellsOf = (anchor: number): number[] => [anchor >> 16, (anchor >> 8) & 255, anchor & 255];
  const rule: Rule = {
    id: "xy-wing",
    name: "XY-wing",
    tier: 2,
    cost: 11,
    fails(anchor) {
      const [pivot, one, other] = cellsOf(anchor).map(name);
      return `${one} and ${other} would take the two digits that ${pivot} has left`;
    },
    why(anchor, { since }) {
      const [pivot, one, other] = cellsOf(anchor).map(name);
      return since(
        `whichever digit ${pivot} takes, ${one} or ${other} has to take the digit that those two share, so no cell that sees both can have it`,
      );
    },
    at: (anchor) => cellsOf(anchor).flatMap(at),
  };
  return (knowledge, masks) => {
    let found = false;
    for (let pivot = 0; pivot < masks.length; pivot++) {
      if (DIGIT_COUNTS[masks[pivot]] !== 2) continue;
      const wings: number[] = [];
      for (let at = 0, own = peers[pivot]; at < own.length; at++)
        if (DIGIT_COUNTS[masks[own[at]]] === 2 && DIGIT_COUNTS[masks[own[at]] & masks[pivot]] === 1)
          wings.push(own[at]);
      if (wings.length < 2) continue;
      for (const one of wings) {
        for (const other of wings) {
          if (other <= one || (masks[one] ^ masks[other]) !== masks[pivot]) continue;
          const [digit] = digitsIn(masks[one] & masks[other]);
          for (const cell of peers[one]) {
            if (!((masks[cell] >> digit) & 1) || !houses.sees(other, cell)) continue;
            found = true;
            const reasons = [pivot, one, other].flatMap((each) =>
              digits[each].map(not).filter((lit) => knowledge.holds(lit)),
            );
            knowledge.imply(not(digits[cell][digit]), rule, (pivot << 16) | (one << 8) | other, reasons);
          }
        }
      }
    }
    return found;
  };
}
