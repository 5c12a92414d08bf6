// A level must not depend on the order of steps. So knowing more never finds less, nor later in a what-if that has a limit.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { not } from "../../src/solver/literal.js";
import { Random } from "../../src/util/random.js";
import { sampleFileOf } from "../pins/list.js";

const WITH_WHAT_IFS = ["battleships", "binairo", "futoshiki", "lits", "nonogram", "number-path", "suguru", "tents"];
const OTHERS = ["calcudoku", "hidato", "queens", "skyscrapers", "variant-sudoku"];
const ROUNDS = 3;

/** What follows from some facts, and then from each supposition after each round, with null once it has failed. */
function closure(deducer, facts, tier, suppositions) {
  const { trail } = deducer;
  const known = () => new Set(trail.lits.subarray(0, trail.size));
  deducer.reset();
  for (const lit of facts) deducer.assume(lit);
  expect(deducer.propagate(tier)).toBe(true);
  const [sure, size] = [known(), trail.size];
  const supposed = suppositions.map((lit) => {
    if (!trail.isOpen(lit)) return [];
    deducer.assume(lit);
    const rounds = [];
    while (rounds.length < ROUNDS) {
      if (!trail.failed) deducer.round(0, Math.min(tier, 1), true);
      rounds.push(trail.failed ? null : known());
    }
    deducer.undo(size, tier);
    return rounds;
  });
  return { sure, supposed };
}

const covers = (more, less) => more === null || (less !== null && [...less].every((lit) => more.has(lit)));

test.each([...WITH_WHAT_IFS, ...OTHERS])("%s's steps are monotone", async (genre) => {
  const [toolkit, random] = [await toolkitFor(genre), new Random(genre)];
  let compared = 0;
  for (const puzzle of JSON.parse(readFileSync(sampleFileOf(genre), "utf8")).puzzles) {
    const { deducer, goal } = toolkit.deducer(puzzle, puzzle.solution);
    for (const tier of [0, 1, 1, 1, 1, 2]) {
      const facts = random.shuffle([...goal.answer]);
      const few = facts.splice(0, random.below(1 + (facts.length >> 5)));
      const suppositions = WITH_WHAT_IFS.includes(genre) ? random.shuffle(goal.targets.map(not)).slice(0, 40) : [];
      const less = closure(deducer, few, tier, suppositions);
      const others = facts.filter((lit) => !less.sure.has(lit)).slice(0, 2);
      const more = closure(deducer, [...others, ...few], tier, suppositions);
      expect(covers(more.sure, less.sure), puzzle.id).toBe(true);
      const isNeverLater = (rounds, at) => rounds.every((known, round) => covers(known, less.supposed[at][round]));
      expect(more.supposed.every(isNeverLater), puzzle.id).toBe(true);
      compared += others.length;
    }
  }
  expect(compared).toBeGreaterThan(10);
});
