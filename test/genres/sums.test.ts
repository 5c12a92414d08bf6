import { describe, expect, test } from "vitest";
import { boardOf } from "../../src/board/board.js";
import { upTo } from "../../src/genre/domain.js";
import { digitCells } from "../../src/rules/digits/model.js";
import * as distinct from "../../src/rules/sums/combinations.js";
import { stateGroups } from "../../src/rules/sums/group-model.js";
import { inSomeFilling, lastCell, withinBounds } from "../../src/rules/sums/sieves.js";
import { sifting } from "../../src/rules/sums/sifting.js";
import { distinctSum, isSingle, totalOf } from "../../src/rules/sums/sum.js";
import { Deadline } from "../../src/solver/budget.js";
import { Model } from "../../src/solver/model/model.js";
import { Engine } from "../../src/solver/sat/engine/engine.js";
import { range } from "../../src/util/arrays.js";
import { Random } from "../../src/util/random.js";
import { IS_SLOW } from "../support/effort.js";

describe("sieves", () => {
  const listing = inSomeFilling(() => true, 9);
  const { inSomeCombination, withPartner, inFittingCombination, requiredDigit, nakedPair, inSomePermutation } =
    distinct;
  const sieves = {
    lastCell,
    withinBounds,
    inSomeCombination,
    withPartner,
    inFittingCombination,
    requiredDigit,
    nakedPair,
    inSomePermutation,
    listing,
  };

  test.each(Object.entries(sieves))(
    "%s keeps every digit of every filling, and keeps no more when it knows more",
    (name, sieve) => {
      const random = new Random(name);
      let narrowed = 0;
      for (let round = 0; round < 150; round++) {
        const digits = random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]).slice(0, random.between(2, 4));
        const sum = distinctSum(
          [...digits.keys()],
          digits.reduce((a, b) => a + b),
          9,
        );
        const others = () => (random.chance(30) ? 0 : 2 * (random.below(512) & random.below(512)));
        const left = digits.map((digit) => (1 << digit) | (name === "nakedPair" ? 1 << random.pick(digits) : others()));
        const sifted = (masks) => {
          const own = Int32Array.from(masks);
          expect(sieve(own, sum)).toBe(true);
          return [...own];
        };
        const used = digits.map(() => 0);
        const fill = (chosen) => {
          if (chosen.length < digits.length) {
            for (let digit = 1; digit <= 9; digit++)
              if ((left[chosen.length] >> digit) & 1 && !chosen.includes(digit)) fill([...chosen, digit]);
          } else if (chosen.reduce((a, b) => a + b) === sum.total)
            chosen.forEach((digit, at) => (used[at] |= 1 << digit));
        };
        fill([]);
        const staying = sifted(left);
        const isExact = sieve === inSomePermutation || sieve === listing;
        expect(staying.map((mask, at) => (isExact ? mask : mask & used[at]))).toEqual(used);
        narrowed += Number(`${staying}` !== `${left}`);

        // Some arguments are for a number of open cells, and leave the rest to the plain rules.
        const plainly = (masks) => {
          const own = Int32Array.from(masks);
          for (let turn = 0; turn < 4; turn++) inSomeCombination(own, sum);
          return own;
        };
        const less = plainly(
          sifted(left.map((mask, at) => (random.chance(50) ? mask : mask & (others() | (1 << digits[at]))))),
        );
        expect([...less].map((mask, at) => mask & ~staying[at])).toEqual(digits.map(() => 0));
      }
      expect(narrowed).toBeGreaterThan(5);
    },
  );
});

test.each([1, 2, 3])("the clauses for a sum of %i cells allow just the different digits that make it", (count) => {
  const board = boardOf({ width: count, height: 1 });
  for (const largest of [4, count < 3 || IS_SLOW ? 9 : 6]) {
    const fillings = range(largest ** count).map((way) =>
      board.cells.map((cell) => (Math.floor(way / largest ** cell) % largest) + 1),
    );
    for (let total = 1; total <= count * largest + 1; total++) {
      const model = new Model({ reader: "sat" });
      const { digits } = digitCells(model, board, board.cells, upTo(largest), 1);
      stateGroups(model, board, digits, [{ cells: board.cells, sum: total, name: () => "the cage" }]);
      const sat = new Engine(model, new Deadline());
      expect(fillings.filter((own) => sat.solve(own.map((digit, cell) => digits[cell][digit - 1])))).toEqual(
        fillings.filter((own) => new Set(own).size === count && totalOf(board.cells, own) === total),
      );
    }
  }
});

test("a scan that waits for placed digits has nothing to find before then", () => {
  const random = new Random("placed digits");
  const sieves = [lastCell, withinBounds, distinct.inSomeCombination, distinct.withPartner];
  const findsMore = new Set();
  for (let round = 0; round < 2000; round++) {
    const numbers = random.shuffle(range(9).map((below) => below + 1)).slice(0, random.between(2, 5));
    const cells = range(numbers.length);
    const sum = distinctSum(cells, totalOf(cells, numbers), 9);
    const first = numbers.map((digit) => (1 << digit) | (random.chance(30) ? 0 : 2 * random.below(512)));
    for (const sieve of sieves) {
      const left = Int32Array.from(first);
      sieve(left, sum);
      const cell = random.pick(cells);
      left[cell] &= (1 << numbers[cell]) | (2 * random.below(512));
      if (cells.some((at) => isSingle(left[at]) && !isSingle(first[at]))) continue;
      const before = left.join();
      sieve(left, sum);
      if (left.join() !== before) findsMore.add(sieve);
    }
  }
  expect(sieves.map((sieve) => sifting([], sieve, null).fromPlaced)).toEqual(sieves.map((own) => !findsMore.has(own)));
});
