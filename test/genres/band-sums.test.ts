import { expect, test } from "vitest";
import { boardOf } from "../../src/board/board.js";
import { housesOf } from "../../src/rules/digits/houses.js";
import { hasWrongBand, leftInBands } from "../../src/rules/sums/bands.js";
import { times } from "../../src/util/arrays.js";
import { Random } from "../../src/util/random.js";

const board = boardOf({ width: 6, height: 6 });
const digits = [..."123456456123231564564231312645645312"].map(Number);
const totalOf = ({ cells, signs }) => cells.reduce((all, cell, at) => all + signs[at] * digits[cell], 0);

test("what bands leave of true sums is true, whatever their weights and overlaps", () => {
  const random = new Random("bands");
  const left = times(40, () => {
    const sums = times(20, () => {
      const start = random.pick(board.cells);
      const cells = [start, ...random.shuffle([...board.around[start]]).slice(0, random.below(4))];
      const signs = cells.map(() => random.pick([1, 1, 1, 1, 1, 1, -1, 2]));
      return { cells, signs, total: totalOf({ cells, signs }) };
    });
    return leftInBands(housesOf(board), sums);
  }).flat();
  expect(left.length).toBeGreaterThan(20);
  expect(left.map(totalOf)).toEqual(left.map(({ total }) => total + 0));
});

test("cages that cover just a band must come to its total", () => {
  // Upright pairs, which cover rows 1 and 2 but cut rows 2 and 3.
  const cages = board.cells
    .filter((cell) => board.row(cell) % 2 === 0)
    .map((cell) => ({ cells: [cell, cell + 6], sum: digits[cell] + digits[cell + 6] }));
  const isWrong = (changes) =>
    hasWrongBand(
      housesOf(board),
      cages.map((cage, at) => (at in changes ? { ...cage, sum: changes[at] && cage.sum + changes[at] } : cage)),
    );
  expect(isWrong({})).toBe(false);
  expect(isWrong({ 0: 1, 6: -1 })).toBe(true);
  expect(isWrong({ 0: null })).toBe(false);
  expect(isWrong({ 0: null, 17: 1 })).toBe(true);
});
