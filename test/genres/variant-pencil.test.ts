import { expect, test } from "vitest";
import { generate } from "../../src/api/browser.js";
import { rules } from "../../src/genres/variants/definition.js";
import { ByPencil, suitsPencil } from "../../src/genres/variants/make/by-pencil.js";
import { ByDeducer } from "../../src/genres/variants/make/reasoner.js";
import { SOME_FOG } from "../../src/rules/fog/fog.js";
import { Deadline } from "../../src/solver/budget.js";
import { Deducer } from "../../src/solver/deducer/deducer.js";
import { range } from "../../src/util/arrays.js";
import { Random } from "../../src/util/random.js";
import { firstFew, rounds } from "../support/effort.js";
import { variantOf } from "./variant-mixes.js";

const MIXES = [
  ["jigsaw,diagonal", 7],
  ["jigsaw", 9],
  ["anti-knight,anti-king", 9],
  ["windoku,disjoint-groups", 9],
  ["extra-region,anti-king", 9],
  ["diagonal", 6],
];

test.each(firstFew(1, MIXES))("the pencil reaches just what the deducer does in %s at %i", async (mix, side) => {
  const { genre, size, clues, solution } = await generate({
    genre: "variant-sudoku",
    rules: mix,
    size: side,
    difficulty: "easy",
    seed: "pencil",
  });
  const puzzle = { genre, size, clues: { ...clues, cells: solution.numbers } };
  const [keys, random] = [range(side * side), new Random(mix)];
  const job = { size, deducer: (model) => new Deducer(model, new Deadline()) };
  expect(suitsPencil(rules.read(puzzle))).toBe(true);
  const both = [new ByPencil(rules.read(puzzle)), new ByDeducer(job, puzzle, solution, new Set(keys))];
  const levels = [0, 1, 2].map((tier) => ({ tier, whatIf: null }));
  const gains = [0, 0];
  for (let round = 0; round < rounds(6, 40); round++) {
    const groups = random.shuffle(keys.map((key) => [key]));
    const [gone, expected] = both.map((each) => each.stripped(groups, levels[round % 3]));
    expect(gone).toEqual(expected);
    // With one given too few, each level stalls at a point of its own.
    const needed = groups.filter((_, index) => !gone[index]).flat();
    for (const missing of needed.slice(0, 4)) {
      const [known, reached] = both.map((each) => {
        each.reset();
        each.assume(needed.filter((key) => key !== missing));
        return levels.map((powers) => (each.solves(powers), each.countKnown()));
      });
      expect(known).toEqual(reached);
      for (const tier of [0, 1]) gains[tier] += reached[tier + 1] - reached[tier];
    }
  }
  expect(Math.min(...gains)).toBeGreaterThan(0);
});

test("it is not used where a clue says more than a house, or fog hides one", () => {
  const diagonal = "diagonal 11 22 33 44";
  const puzzles = [
    variantOf(4, diagonal),
    variantOf(4, diagonal, { fog: SOME_FOG }),
    variantOf(4, "extra-region 11 22 33"),
    variantOf(4, "all-xv"),
  ];
  expect(puzzles.map((puzzle) => suitsPencil(rules.read(puzzle)))).toEqual([true, false, false, false]);
});
