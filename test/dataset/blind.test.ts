import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { Grader } from "../../src/dataset/grade.js";
import { GENRES } from "../../src/genres/index.js";
import { firstFew } from "../support/effort.js";
import { samplesOf } from "../support/puzzles.js";
import { blindAnswers } from "./blind.js";

test.for(
  firstFew(
    6,
    GENRES.map(({ id }) => id),
  ),
)("no %s answer that takes no solving earns more than next to nothing", async (genre) => {
  const random = seedrandom(genre);
  const puzzles = firstFew(2, samplesOf(genre));
  const means = new Map();
  for (const puzzle of puzzles) {
    const grader = new Grader(puzzle);
    for (const [name, reply] of blindAnswers(puzzle, random))
      means.set(name, (means.get(name) ?? 0) + (await grader.grade(reply)).progress / puzzles.length);
  }
  expect(means.size).toBeGreaterThan(3);
  expect([...means].filter(([, mean]) => mean > 0.03)).toEqual([]);
});
