import { boardOf, OFF, type Board } from "../../board/board.js";
import type { Puzzle } from "../../genre/genre.js";
import { cellWords } from "../../rules/cell-clues.js";
import { shadingVariables, type ShadingParts } from "../../rules/shading/model.js";
import { FALSE, isPositive, not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import { flatten, remembered } from "../../util/arrays.js";
import { InputError } from "../../util/errors.js";
import { keepSeaWhole, type Island } from "./contacts.js";
import type { NurikabeClues } from "./puzzle.js";

/** Every 2x2 block, with its top left cell first, and for each cell the blocks that it is in. */
export const blocksOf = remembered((board: Board) => {
  const all = board.cells
    .filter((cell) => board.offset(cell, 1, 1) !== OFF)
    .map((cell) => [cell, cell + 1, cell + board.width, cell + board.width + 1]);
  const at = board.cells.map((): number[][] => []);
  for (const block of all) for (const cell of block) at[cell].push(block);
  return { all, at };
});

/** The most cells that all islands together may have within reach. Each takes about a kilobyte of the model. */
const MOST_IN_REACH = 200_000;

/** Among smaller islands, a proof is done sooner than their contacts are stated. */
const LARGE = 13;

export interface NurikabeParts extends ShadingParts {
  board: Board;
  /** By cell, and 0 where there is none. For a "?" it is the most that the island may have. */
  numbers: number[];
  /** The cells with a "?". */
  untold: Set<number>;
  /** The cells with a number. An island goes by this cell. */
  homes: number[];
}

function sea(model: Model, board: Board, { shaded }: ShadingParts): void {
  const { name, at } = cellWords(board);
  const blocks = blocksOf(board).all;
  const noPool: Rule = {
    id: "no-pool",
    tier: 0,
    cost: 1.2,
    fails: (block) => `the 2x2 block from ${name(blocks[block][0])} to ${name(blocks[block][3])} would be all shaded`,
    why: (block) =>
      `the other three cells of the 2x2 block at ${name(blocks[block][0])} are shaded, and the sea has no such pools`,
    at: (block) => blocks[block].flatMap(at),
  };
  blocks.forEach((cells, block) => model.under(noPool, block).anyOf(cells.map((cell) => not(shaded[cell]))));
  const rule: Rule = {
    id: "stay-connected",
    tier: 1,
    cost: 2,
    costPerFact: 0.15,
    fails: () => "a wall of unshaded cells would cut the sea in two",
    why: (_, { lit }) =>
      isPositive(lit)
        ? "the sea is all one, and two parts of it have no other way to meet"
        : "unshaded cells cut it off from the sea, which is all one",
  };
  model.graph({ kind: "connected", rule, anchor: 0, members: shaded, adjacent: board.adjacent });
}

/** How many steps each cell that an island could have lies from its number, nearest first. */
function distancesFrom(home: number, { board, numbers }: NurikabeParts): Map<number, number> {
  const isForeign = (cell: number): boolean => cell !== home && numbers[cell] > 0;
  const distances = new Map([[home, 0]]);
  for (const [cell, distance] of distances) {
    if (distance === numbers[home] - 1) break;
    for (const next of board.adjacent[cell])
      if (!distances.has(next) && !isForeign(next) && !board.adjacent[next].some(isForeign))
        distances.set(next, distance + 1);
  }
  return distances;
}

/** Each island has a variable for every cell in its reach. It is connected, has its size, and is surrounded by sea. */
function islands(model: Model, parts: NurikabeParts): void {
  const { board, numbers, untold, homes, shaded } = parts;
  const { name } = cellWords(board);
  const rule: Rule = { id: "island", tier: 0, fails: (cell) => `the island at ${name(cell)} would be wrong` };
  const owners = board.cells.map((): Lit[] => []);
  let inReach = 0;
  const ranges = homes.map((home) => {
    const distances = distancesFrom(home, parts);
    if ((inReach += distances.size) <= MOST_IN_REACH) return [home, distances] as const;
    throw new InputError(
      `its numbers are too large: their islands have over ${MOST_IN_REACH} cells within reach in all`,
    );
  });
  const hasLarge = homes.some((home) => numbers[home] >= LARGE);
  const all: Island[] = [];
  for (const [home, distances] of ranges) {
    const cells = [...distances.keys()];
    const nodes = new Map(cells.map((cell, node) => [cell, node]));
    const members = model.variables(cells.length);
    const owns = (cell: number): Lit => members[nodes.get(cell) ?? -1] ?? FALSE;
    model.under(rule, home).clause(members[0]);
    if (!untold.has(home)) model.exactly(numbers[home], members);
    for (const cell of cells) {
      owners[cell].push(owns(cell));
      model.implies(owns(cell), not(shaded[cell]));
      for (const next of board.adjacent[cell]) model.clause(not(owns(cell)), shaded[next], owns(next));
      if (cell === home) continue;
      // The cell before it on the way from the number is itself at least one step short of the limit.
      const before = board.adjacent[cell].filter((next) => (distances.get(next) ?? Infinity) < numbers[home] - 1);
      model.anyOf([not(owns(cell)), ...before.map(owns)]);
    }
    if (hasLarge) all.push(new Map(cells.map((cell) => [cell, owns(cell)])));
    const adjacent = cells.map((cell) => board.adjacent[cell].flatMap((next) => nodes.get(next) ?? []));
    if (numbers[home] > 2) model.graph({ kind: "connected", rule, anchor: home, members, adjacent });
  }
  for (const cell of board.cells) model.under(rule, cell).exactly(1, [shaded[cell], ...owners[cell]]);
  if (!hasLarge) return;
  // These follow from the rules. Without them a search tries a large island's countless shapes one by one.
  keepSeaWhole(model, board, all);
  if (untold.size === 0)
    model.exactly(
      numbers.reduce((rest, number) => rest - number, numbers.length),
      shaded,
    );
}

export function rules(model: Model, { size, clues }: Puzzle<NurikabeClues>): NurikabeParts {
  const board = boardOf(size);
  const { name, at } = cellWords(board);
  const shading = shadingVariables(model, board);
  model.once(sea, board, shading);
  const cells = flatten(clues.cells);
  const numbers = cells.map((number) => (number === "?" ? cells.length : (number ?? 0)));
  const homes = board.cells.filter((cell) => numbers[cell] > 0);
  const parts = { ...shading, board, numbers, homes, untold: new Set(homes.filter((home) => cells[home] === "?")) };
  const given: Rule = {
    id: "number",
    tier: 0,
    cost: 0,
    fails: (cell) => `the number at ${name(cell)} would be shaded`,
    at,
  };
  for (const home of parts.homes) model.under(given, home).clause(not(parts.shaded[home]));
  // A person does not note which cells each island cannot have, so the deducer gets the islands' rules as techniques.
  if (model.reader === "sat") islands(model, parts);
  return parts;
}
