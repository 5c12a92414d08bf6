import { describe, expect, test } from "vitest";
import { puzzleKey } from "../../src/analyse/puzzle-key.js";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { explain, generate } from "../../src/api/browser.js";
import { boardOf } from "../../src/board/board.js";
import { parsePuzzle } from "../../src/formats/validate.js";
import { resolveRequest } from "../../src/generate/request.js";
import { WHAT_IFS } from "../../src/genre/capabilities.js";
import { starBattle } from "../../src/genres/star-battle/genre.js";
import { draftOf, randomLayout } from "../../src/genres/star-battle/layout.js";
import { packerOf } from "../../src/rules/stars/room.js";
import { not } from "../../src/solver/literal.js";
import { times } from "../../src/util/arrays.js";
import { Random } from "../../src/util/random.js";
import { rounds, slowTest } from "../support/effort.js";
import { grid, puzzle } from "../support/puzzles.js";
import starCase from "./cases/star-battle.js";

const ROUNDS = Number(process.env.ROUNDS ?? rounds(10, 40));
const toolkit = await toolkitFor("star-battle");
const battle = (rows, stars = 1) => {
  const regions = grid(rows);
  return puzzle("star-battle", `${regions[0].length}x${regions.length}`, { stars, regions });
};

/** Regions around random stars, so that there is a solution, and mostly many. */
function solvable(side, stars, random) {
  const size = { width: side, height: side };
  const job = { board: boardOf(size), options: { stars }, random, oracle: toolkit.oracle };
  const layout = randomLayout(job);
  return layout ? { genre: "star-battle", size, ...draftOf(layout, job) } : solvable(side, stars, random);
}

test("the room in a set of cells is what trying every subset finds", () => {
  const board = boardOf({ width: 5, height: 5 });
  const random = new Random("room");
  const most = (cells) =>
    cells.length === 0
      ? 0
      : Math.max(
          most(cells.slice(1)),
          1 + most(cells.slice(1).filter((cell) => !board.around[cells[0]].includes(cell))),
        );
  for (let round = 0; round < 200; round++) {
    const cells = board.cells.filter(() => random.chance(45));
    expect(packerOf(board).roomIn(cells, 9), `${cells}`).toBe(most(cells));
  }
});

test("two stars on 9x9 have the solutions that brute force finds", () => {
  const random = new Random("two");
  for (const record of times(ROUNDS / 10, () => solvable(9, 2, random))) {
    const { sat, encoding } = toolkit.sat(record);
    let found = 0;
    for (; sat.solve(); found++) sat.require(encoding.encode(encoding.decode((lit) => sat.holds(lit))).map(not));
    expect(found).toBe(starCase.candidates(record).filter((answer) => !starBattle.check(record, answer)).length);
  }
});

slowTest("every technique is true to the solution, and the facts that it names are enough for it", () => {
  const random = new Random("techniques");
  const seen = new Set();
  for (let round = 0; round < 2 * ROUNDS; round++) {
    const record = solvable(
      ...random.pick([
        [8, 1],
        [9, 1],
        [10, 2],
        [11, 2],
        [13, 3],
      ]),
      random,
    );
    const { deducer, goal } = toolkit.deducer(record, record.solution);
    const { trail } = deducer;
    trail.explaining = true;
    // Gaps first, as a solver finds them: a star settles too much at once.
    for (const lit of random.shuffle(goal.answer.filter((each) => each & 1))) {
      deducer.assume(lit);
      deducer.propagate(2);
    }
    expect(trail.failed, JSON.stringify(record)).toBe(false);
    expect(goal.answer.filter((lit) => !trail.isTrue(lit))).toEqual([]);
    const { sat } = toolkit.sat(record);
    const told = new Set();
    for (const lit of goal.answer) {
      const reason = trail.reason(lit);
      if (!reason || told.has(reason.rule.id)) continue;
      told.add(reason.rule.id);
      seen.add(reason.rule.id);
      const words = reason.rule.fails(reason.anchor, reason.side);
      expect(words).not.toMatch(/undefined|NaN| {2}| at [, ]/);
      if (record.size.width < 11) expect(sat.solve([...reason.from, not(lit)]), words).toBe(false);
    }
  }
  const named = Object.values(starBattle.capabilities.techniques).flat();
  expect([...seen].sort()).toEqual(named.filter((id) => !WHAT_IFS.includes(id)).sort());
});

test.each([0, 1, 2])("tier %i concludes no less from knowing more, or in another order", (tier) => {
  const random = new Random(`monotone ${tier}`);
  for (let round = 0; round < ROUNDS / 2; round++) {
    const record = solvable(
      ...random.pick([
        [8, 1],
        [10, 2],
      ]),
      random,
    );
    const { deducer, goal } = toolkit.deducer(record, record.solution);
    const facts = random.shuffle([...goal.answer]).slice(0, random.between(5, 25));
    const known = [true, false].map((oneByOne) => {
      deducer.reset();
      for (const lit of facts) {
        if (oneByOne) deducer.propagate(tier);
        deducer.assume(lit);
      }
      deducer.propagate(tier);
      return goal.answer.filter((lit) => deducer.trail.isTrue(lit));
    });
    expect(known[0]).toEqual(known[1]);
  }
});

describe("reading", () => {
  const rows = "0011/0011/2233/2233";

  test.each([
    [battle("001/221"), "the size is 3x2, but a star battle is square"],
    [battle("0011/0011/2222/2222"), "has 3 regions, not 4"],
    [battle("0011/0011/2233/2237"), "has 5 regions, not 4"],
    [battle("7711/7711/2233/2237"), "region 7 is in pieces: r1c1 and r4c4"],
    [battle(rows, 5), "clues.stars is 5"],
    [battle(rows, 0), "clues.stars must be a whole number from 1"],
    [puzzle("star-battle", "31x31", { stars: 1, regions: [] }), "at most 30 wide"],
  ])("refuses %#", (bad, words) => expect(() => parsePuzzle(bad, "the file")).toThrow(words));

  test("the regions' numbers are only names, but the number of stars counts", () => {
    expect(puzzleKey(battle("9944/9944/0077/0077"))).toEqual(puzzleKey(battle(rows)));
    expect(puzzleKey(battle(rows, 2))).not.toEqual(puzzleKey(battle(rows)));
    expect(puzzleKey(battle("0001/0011/2233/2233"))).not.toEqual(puzzleKey(battle(rows)));
  });

  test.each([
    ["1000/0100/0000/0000", "the stars at r1c1 and r2c2 touch"],
    ["0100/0000/1000/0010", "row 2 needs 1 star, but is left with none"],
    ["0100/0001/0100/0001", "column 1 needs 1 star, but is left with none"],
    ["0010/1000/0001/0100", "the region at r1c1 needs 1 star, but has 2, at r1c3 and r2c1"],
  ])("the checker faults %s", (stars, words) => {
    expect(starBattle.check(battle("0001/0011/2233/2233"), { stars: grid(stars) })).toBe(words);
  });
});

test("the number of stars goes by the size, unless it is asked for", () => {
  const asked = (request) => resolveRequest({ genre: "star-battle", ...request });
  expect([9, 10].map((size) => asked({ size }).options.stars)).toEqual([1, 2]);
  expect([asked({ stars: 1 }).size.width, asked({ size: 9, stars: 2 }).options.stars]).toEqual([8, 2]);
  expect(() => asked({ size: 8, stars: 2 })).toThrow("with 2 stars the side must be from 9 to 14");
});

test("the cells around a star are told in one step, which names the star", async () => {
  const { steps } = await explain(await generate({ genre: "star-battle", size: "8x8", difficulty: "easy", seed: "a" }));
  const stars = steps.flatMap(({ text }) => /: (r\dc\d) has a star, and stars never touch/.exec(text)?.[1] ?? []);
  expect(stars.length).toBeGreaterThan(0);
  expect(stars).toEqual([...new Set(stars)]);
});
