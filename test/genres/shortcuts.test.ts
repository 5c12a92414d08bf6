// What generators find without a model, against the deducer.
import { expect, test } from "vitest";
import { loaded, toolkitFor } from "../../src/analyse/toolkit.js";
import { boardOf } from "../../src/board/board.js";
import { study, undecidedAt, withStudy } from "../../src/generate/drafts.js";
import { stripToLevel } from "../../src/search/strip-to-level.js";
import { powersAt } from "../../src/solver/deducer/lookahead.js";
import { range } from "../../src/util/arrays.js";
import { Random } from "../../src/util/random.js";
import { rounds } from "../support/effort.js";

async function partsOf(genre: string) {
  const toolkit = await toolkitFor(genre);
  const random = new Random(`shortcuts of ${genre}`);
  const jobFor = (size, level) => ({
    size,
    board: boardOf(size),
    level,
    symmetry: random.pick(["none", "rotate", "mirror"]),
    options: genre === "binairo" ? { variant: "classic" } : {},
    random,
    oracle: toolkit.oracle,
    undecided: (draft, level) => withStudy(toolkit, size, draft, (studied) => undecidedAt(toolkit, studied, level)),
  });
  return { toolkit, generator: await loaded(toolkit.genre.generator), random, jobFor };
}

const between = (least, most) => (random) => ({
  width: random.between(least, most),
  height: random.between(least, most),
});
const square = (sides) => (random) => {
  const side = random.pick(sides);
  return { width: side, height: side };
};

test.each([
  ["shikaku", [0], between(5, rounds(10, 30)), 8],
  ["hashi", [0, 1], between(7, rounds(10, 20)), 25],
  ["killer-sudoku", [0, 1], square([4, 6, 9, 9]), 4],
])("%s leaves open what the deducer does", async (genre, levels, sizeOf, repairs) => {
  const { generator, random, jobFor } = await partsOf(genre);
  const counts = new Set();
  for (let left = rounds(6, 60); left > 0; left--) {
    const job = jobFor(sizeOf(random), random.below(3));
    let draft = null;
    for (let tries = 0; !draft && tries < 200; tries++) draft = generator.draft(job);
    const open = (draft) =>
      levels
        .map((level) => {
          const expected = job.undecided(draft, level);
          expect(generator.shortcuts.undecided(draft, level, job)).toEqual(expected);
          counts.add(expected.length);
          return expected;
        })
        .at(-1);
    // Repairs lead to drafts that the levels get far with.
    for (let step = 0, stuck = open(draft); step < repairs && stuck.length > 0; step++) {
      const next = generator.repair(draft, stuck, job) ?? draft;
      const after = open(next);
      if (after.length <= stuck.length) [draft, stuck] = [next, after];
    }
  }
  expect(counts).toContain(0);
  expect(counts.size).toBeGreaterThan(5);
});

const evenSides = (random) => ({ width: 2 * random.between(4, rounds(5, 10)), height: 2 * random.between(4, 6) });

test.each([
  ["sudoku", 4, (round, level) => square(round < 8 ? [9] : level > 1 ? [4, 6, 9, 9] : [4, 6, 9, 9, 12, 16])],
  ["binairo", 2, () => evenSides],
])(
  "%s loses the givens that the deducer can do without, and then leaves open what that does",
  async (genre, levels, sizesAt) => {
    const { toolkit, generator, random, jobFor } = await partsOf(genre);
    const { shortcuts, strip } = generator;
    const counts = new Set();
    for (const round of range(rounds(8, 160))) {
      const level = round % levels;
      const job = jobFor(sizesAt(round, level)(random), level);
      const draft = generator.draft(job);
      const groups = strip.groups(draft, job);
      const { deducer, goal } = study(toolkit, job.size, draft, true);
      const gone = stripToLevel(deducer, goal, powersAt(toolkit.genreModel.lookahead, level), groups);
      deducer.release();
      expect(shortcuts.stripped(draft, groups, job)).toEqual(gone);
      const keys = new Set(groups.filter((_, group) => gone[group] || random.chance(10)).flat());
      const fewer = { ...draft, clues: strip.without(draft.clues, keys, job) };
      for (const level of [0, 1]) {
        const open = job.undecided(fewer, level);
        expect(shortcuts.undecided(fewer, level, job)).toEqual(open);
        counts.add(open.length);
      }
    }
    expect(counts.size).toBeGreaterThan(5);
  },
);
