import { boardOf, type Board } from "../../board/board.js";
import { plural } from "../../genre/faults.js";
import type { Puzzle } from "../../genre/genre.js";
import type { Encoding } from "../../genre/model.js";
import { cellWords } from "../../rules/cell-clues.js";
import { decodeGrid, encodeGrid } from "../../rules/shading/model.js";
import type { Sky, StarParts, StarWords } from "../../rules/stars/argument.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import { listed } from "../../util/text.js";
import { regionsOf, type StarBattleClues, type StarBattleSolution } from "./puzzle.js";

const LINE_KINDS = ["row", "column"] as const;

/** A line of `board.lines`. */
function lineName({ width }: Board, line: number): string {
  return `${LINE_KINDS[Math.floor(line / width)]} ${(line % width) + 1}`;
}

/** Some rows (axis 0) or columns, each counted from 0. */
export function linesName(axis: number, lines: readonly number[]): string {
  const [first, last] = [lines[0], lines[lines.length - 1]];
  const numbers = lines.map((line) => String(line + 1));
  const isRun = lines.length > 2 && last - first === lines.length - 1;
  return `${LINE_KINDS[axis]}${lines.length > 1 ? "s" : ""} ${isRun ? `${first + 1} to ${last + 1}` : listed(numbers, "and")}`;
}

/** Regions go by their first cells. */
export function regionsName(board: Board, regions: readonly (readonly number[])[]): string {
  const firsts = regions.map(([cell]) => cellWords(board).name(cell));
  return `the region${regions.length > 1 ? "s" : ""} at ${listed(firsts, "and")}`;
}

function wordsOn(board: Board): StarWords {
  return {
    lines: linesName,
    regions: (regions) => regionsName(board, regions),
    confined: (own, other) => ({
      fails: `${other} would have too many stars, as the missing ones of ${own} fit nowhere else`,
      why: `the stars that ${own} must still get fit only in ${other}, and are all that is missing there`,
    }),
    drained: (lines, regions) => ({
      fails: `${lines} would have too few stars, as only ${regions} can still put any there`,
      why: `only ${regions} can still put stars in ${lines}, and none can be spared for elsewhere`,
    }),
    crowded(unit, need) {
      const stars = need === 1 ? "its star" : `${plural(need, "star")} that do not touch`;
      return {
        fails: `${unit} would have no room for ${stars}`,
        why: (isStar) =>
          isStar
            ? `every way to fit ${stars} into ${unit} has one there`
            : `a star there would leave ${unit} no room for ${stars}`,
      };
    },
  };
}

type EmptySky = Sky & Encoding<StarBattleSolution>;

export interface Battle extends StarParts, Encoding<StarBattleSolution> {
  /** The same for every puzzle of one size and quota, as `model.once` needs. */
  sky: Sky;
}

/** Each of these lists of cells holds its quota. */
export function holdQuota(
  model: Model,
  { board, quota, stars }: Sky,
  units: readonly (readonly number[])[],
  name: (unit: number) => string,
): void {
  const enough: Rule = {
    id: "enough-stars",
    tier: 0,
    cost: 0.2,
    fails: (unit) => `${name(unit)} would have too many stars`,
    why: (unit) => `${name(unit)} has all its stars`,
    at: (unit) => units[unit].map((cell) => board.point(cell)),
  };
  const last: Rule = {
    ...enough,
    id: "last-places",
    cost: 1,
    fails: (unit) => `${name(unit)} would have too few stars`,
    why: (unit) => `${name(unit)} needs a star in every place that it has left`,
  };
  units.forEach((cells, unit) => {
    const lits = cells.map((cell) => stars[cell]);
    model.under(enough, unit).atMost(quota, lits).under(last, unit).atLeast(quota, lits);
  });
}

export function emptySky(model: Model, board: Board, quota: number): EmptySky {
  const { name } = cellWords(board);
  const stars = model.variables(board.cells.length, { spot: (cell) => ({ kind: "star", at: board.point(cell) }) });
  const sky: EmptySky = {
    board,
    quota,
    stars,
    words: wordsOn(board),
    encode: (solution) => encodeGrid(stars, solution.stars),
    decode: (holds) => ({ stars: decodeGrid(board, stars, holds) }),
  };
  const apart: Rule = {
    id: "no-touch",
    tier: 0,
    cost: 0.1,
    fails: (cell) => `the star at ${name(cell)} would touch another`,
    why: (_, { since }) => since("stars never touch, not even at a corner", "and"),
  };
  for (const cell of board.cells) {
    const around = board.around[cell].map((other) => stars[other]);
    model.under(apart, cell).when(stars[cell]).atMost(0, around);
  }
  holdQuota(model, sky, board.lines, (line) => lineName(board, line));
  return sky;
}

export function rules(model: Model, { size, clues }: Puzzle<StarBattleClues>): Battle {
  const board = boardOf(size);
  const sky = model.once(emptySky, board, clues.stars);
  const regions = regionsOf(clues.regions);
  holdQuota(model, sky, regions, (region) => regionsName(board, [regions[region]]));
  const { quota, stars, words, encode, decode } = sky;
  return { board, quota, stars, words, encode, decode, sky, regions };
}
