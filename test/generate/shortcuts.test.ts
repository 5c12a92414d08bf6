// The crafting search's shortcuts, each against the long way.
import { expect, test, vi } from "vitest";
import { loaded, toolkitFor } from "../../src/analyse/toolkit.js";
import { boardOf } from "../../src/board/board.js";
import { reach } from "../../src/generate/craft/reach.js";
import { Studies } from "../../src/generate/craft/studies.js";
import { study, undecidedAt, undecidedIn, withStudy } from "../../src/generate/drafts.js";
import { LoopState } from "../../src/rules/loop/state.js";
import { ANY, groundOf } from "../../src/rules/stars/room.js";
import { powersAt } from "../../src/solver/deducer/lookahead.js";
import { FALSE } from "../../src/solver/literal.js";
import { gridOf, range } from "../../src/util/arrays.js";
import { Random } from "../../src/util/random.js";
import { rounds } from "../support/effort.js";
import { solved } from "../support/puzzles.js";

test("a draft with the clues of an earlier one gets what a study of its own would say, without one", async () => {
  const toolkit = await toolkitFor("slitherlink");
  const [board, random] = [boardOf({ width: 4, height: 4 }), new Random("studies")];
  const loop = new LoopState(boardOf({ width: 5, height: 5 }));
  loop.grow([80, 30, 10], random);
  const studies = new Studies(toolkit, board);
  const made = vi.spyOn(toolkit, "deducer");
  const [asked, drafts] = [new Set(), new Set()];
  for (const step of range(120)) {
    loop.wiggle(random.pick(board.cells), 1, random);
    const cells = gridOf(board, (cell) => ([0, 2, 5].includes(cell) ? loop.sidesOn(cell) : null));
    const draft = { clues: { cells }, solution: { loop: loop.toLoop() } };
    const level = step % 3;
    const open = (studied) => undecidedAt(toolkit, studied, level);
    const before = made.mock.calls.length;
    const answer = studies.of(draft, (recall) => recall(`${level}`, open));
    expect(made.mock.calls.length - before).toBe(asked.has(`${level} ${cells}`) ? 0 : 1);
    expect(answer).toEqual(withStudy(toolkit, board.size, draft, open));
    asked.add(`${level} ${cells}`);
    drafts.add(JSON.stringify([level, draft]));
  }
  // Many had another solution than the draft that was studied.
  expect(drafts.size).toBeGreaterThan(asked.size + 20);
});

test("where a genre picks its what-ifs by the solution, another solution is studied anew", async () => {
  const toolkit = await toolkitFor("fillomino");
  const { size, clues, solution } = solved.find(({ genre }) => genre === "fillomino");
  const studies = new Studies(toolkit, boardOf(size));
  const find = vi.fn(() => 0);
  const ask = (solution) => studies.of({ clues, solution }, (recall) => recall("any", find));
  for (const each of [solution, solution, solution]) ask(each);
  const before = find.mock.calls.length;
  expect(before).toBeLessThan(3);
  ask({ ...solution, other: true });
  expect(find).toHaveBeenCalledTimes(before + 1);
});

test("yajilin's rough model reaches what its usual one does, at every level and with few what-ifs", async () => {
  const toolkit = await toolkitFor("yajilin");
  const generator = await loaded(toolkit.genre.generator);
  const random = new Random("rough");
  const counts = new Set();
  for (let left = rounds(12, 200); left > 0; left--) {
    const size = { width: random.between(5, 8), height: random.between(5, 8) };
    const draft = generator.draft({ size, board: boardOf(size), random, level: 1, symmetry: "none", options: {} });
    for (const level of draft ? range(4) : []) {
      const whatIfs = random.pick([1, 2, Infinity]);
      const [usual, rough] = [false, true].map((roughly) => {
        const studied = study(toolkit, size, draft, false, roughly);
        reach(studied.deducer, studied.goal, powersAt(toolkit.genreModel.lookahead, level), whatIfs, false);
        const open = undecidedIn(toolkit, studied);
        studied.deducer.release();
        return open;
      });
      expect(rough).toEqual(usual);
      counts.add(usual.length);
    }
  }
  expect(counts.size).toBeGreaterThan(8);
});

test("what a ground remembers of two stars is what going through all their places gives", () => {
  const [board, random] = [boardOf({ width: 5, height: 5 }), new Random("ground")];
  const stars = board.cells.map((cell) => 2 + 2 * cell);
  const touch = (one, other) => board.around[one].includes(other);
  const grounds = [[5, 6, 7, 8, 11, 12], range(10).slice(3)].map((cells) => groundOf(board, cells));
  for (const round of range(400)) {
    const ground = grounds[round % 2];
    const gaps = board.cells.filter(() => random.chance(30));
    const knowledge = { holds: (lit) => gaps.some((cell) => lit === (stars[cell] ^ 1)) };
    const places = ground.cells.filter((cell) => !gaps.includes(cell));
    const ways = places.flatMap((a) => places.filter((b) => b > a && !touch(a, b)).map((b) => [a, b]));
    const needed = places.filter((cell) => ways.every((way) => way.includes(cell)));
    const empty = board.cells.filter(
      (cell) => !gaps.includes(cell) && ways.every((way) => way.some((star) => touch(star, cell))),
    );
    const found = ground.crowding(knowledge, stars, 2, 0, ANY);
    if (ways.length === 0) expect(found).toEqual([FALSE]);
    else {
      // The cells around a star that is needed may be left to the plain rule.
      const isPlain = (lit) => needed.some((star) => touch(star, (lit - 3) / 2));
      const expected = [...needed.map((cell) => stars[cell]), ...empty.map((cell) => stars[cell] ^ 1)];
      expect(expected).toEqual(expect.arrayContaining([...found]));
      expect(found).toEqual(expect.arrayContaining(expected.filter((lit) => !isPlain(lit))));
    }
  }
});
