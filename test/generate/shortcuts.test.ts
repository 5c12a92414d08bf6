// The crafting search's shortcuts, each against the long way.
import { expect, test, vi } from "vitest";
import { loaded, toolkitFor } from "../../src/analyse/toolkit.js";
import { boardOf } from "../../src/board/board.js";
import { loopFromEdges } from "../../src/board/loop.js";
import { unreached } from "../../src/generate/craft/reach.js";
import { Studies } from "../../src/generate/craft/studies.js";
import { study, undecidedAt, withStudy } from "../../src/generate/drafts.js";
import { Necklace } from "../../src/genres/masyu/necklace.js";
import { anyPearls } from "../../src/genres/masyu/shortcuts.js";
import { midpoints } from "../../src/genres/mid-loop/rules.js";
import { randomGrid } from "../../src/genres/sudoku/grids.js";
import { allSites } from "../../src/rules/circles/sites.js";
import { singleLoop } from "../../src/rules/loop/model.js";
import { loopReach } from "../../src/rules/loop/reach.js";
import { LoopState } from "../../src/rules/loop/state.js";
import { LoopTrial } from "../../src/rules/loop/trial.js";
import { ANY, groundOf } from "../../src/rules/stars/room.js";
import { Deadline } from "../../src/solver/budget.js";
import { Deducer } from "../../src/solver/deducer/deducer.js";
import { powersAt } from "../../src/solver/deducer/lookahead.js";
import { FALSE } from "../../src/solver/literal.js";
import { Model } from "../../src/solver/model/model.js";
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
        const open = unreached(toolkit, studied, powersAt(toolkit.genreModel.lookahead, level), whatIfs);
        studied.deducer.release();
        return open;
      });
      expect(rough).toEqual(usual);
      counts.add(usual.length);
    }
  }
  expect(counts.size).toBeGreaterThan(8);
});

/** For each genre: a size, and a solution on it with all the clues that it could have. */
const FULLY_CLUED = {
  slitherlink(random) {
    const size = { width: random.between(2, rounds(5, 9)), height: random.between(2, rounds(5, 9)) };
    const loop = new LoopState(boardOf({ width: size.width + 1, height: size.height + 1 }));
    loop.grow([random.between(20, 80), 30, 10], random);
    return { size, clueAt: (cell) => loop.sidesOn(cell), solution: { loop: loop.toLoop() } };
  },
  masyu(random) {
    const size = { width: random.between(3, rounds(7, 10)), height: random.between(3, rounds(7, 10)) };
    const necklace = new Necklace(boardOf(size), "none");
    necklace.grow([90, 30, 0], random);
    necklace.reshape(necklace.faces.cells, random);
    return { size, clueAt: (cell) => necklace.pearlAt(cell), solution: { loop: necklace.toLoop() } };
  },
  sudoku(random) {
    const side = random.pick([6, 9, 9, rounds(9, 12)]);
    const size = { width: side, height: side };
    const numbers = randomGrid(boardOf(size), random);
    return { size, clueAt: (cell) => numbers[cell], solution: { numbers: gridOf(size, (cell) => numbers[cell]) } };
  },
};

test.each([
  ["slitherlink", [0, 1], [15, 30, 45, 60]],
  ["masyu", [0, 1, 2], [30, 50, 70, 100]],
  ["sudoku", [0, 1, 2], [30, 34, 38, 42]],
])("%s's shortcut leaves open what the deducer does, as clues are added", async (genre, levels, shares) => {
  const toolkit = await toolkitFor(genre);
  const { shortcuts } = await loaded(toolkit.genre.crafting);
  const random = new Random(genre);
  const counts = new Set();
  for (let left = rounds(6, 250); left > 0; left--) {
    const { size, clueAt, solution } = FULLY_CLUED[genre](random);
    const board = boardOf(size);
    const ranks = board.cells.map(() => random.below(100));
    for (const level of levels) {
      const powers = powersAt(toolkit.genreModel.lookahead, level);
      const whatIfs = genre === "sudoku" ? 0 : random.pick([0, 1, 2, Infinity, Infinity]);
      for (const share of shares) {
        const draft = {
          clues: { cells: gridOf(size, (cell) => (ranks[cell] < share ? clueAt(cell) : null)) },
          solution,
        };
        const open = withStudy(toolkit, size, draft, (studied) => unreached(toolkit, studied, powers, whatIfs));
        expect(shortcuts.unreached(draft, board, powers, whatIfs)).toEqual(open);
        counts.add(open.length);
      }
    }
  }
  expect(counts.size).toBeGreaterThan(10);
});

test("a loop genre's shortcut owes nothing to the draft before, be it of another size, loop or level, or wrong", async () => {
  const toolkit = await toolkitFor("slitherlink");
  const { shortcuts } = await loaded(toolkit.genre.crafting);
  const random = new Random("history");
  const setters = [3, 4, 5].map((width) => {
    const board = boardOf({ width, height: 4 });
    const loop = new LoopState(boardOf({ width: width + 1, height: 5 }));
    loop.grow([80, 30, 10], random);
    return { board, loop, shown: board.cells.map(() => random.chance(50)) };
  });
  let setter = setters[0];
  for (let left = rounds(60, 3000); left > 0; left--) {
    if (random.chance(10)) setter = random.pick(setters);
    const { board, loop, shown } = setter;
    if (random.chance(50)) loop.wiggle(random.pick(board.cells), 1, random);
    else shown[random.pick(board.cells)] = random.chance(50);
    const solution = { loop: loop.toLoop() };
    const powers = powersAt(toolkit.genreModel.lookahead, Number(random.chance(80)));
    const whatIfs = random.chance(80) ? Infinity : 1;
    if (random.chance(10)) {
      const wrong = { clues: { cells: gridOf(board, () => 4) }, solution };
      expect(() => shortcuts.unreached(wrong, board, powers, whatIfs)).toThrow("contradicts its solution");
    }
    const draft = { clues: { cells: gridOf(board, (cell) => (shown[cell] ? loop.sidesOn(cell) : null)) }, solution };
    expect(shortcuts.unreached(draft, board, powers, whatIfs)).toEqual(
      withStudy(toolkit, board.size, draft, (studied) => unreached(toolkit, studied, powers, whatIfs)),
    );
  }
});

test("a loop genre keeps its clauses for the next draft, but not for every board that it has met", () => {
  const stated = vi.fn(anyPearls);
  const openEdges = loopReach(stated);
  const ask = (width) => openEdges(boardOf({ width, height: 3 }), [], [], { tier: 0, whatIf: null }, 0);
  for (const width of [3, 3, 4, 3, 5, 6, 3]) ask(width);
  expect(stated.mock.calls.map(([, board]) => board.width)).toEqual([3, 4, 5, 6, 3]);
});

function anyCircles(model, board, lines) {
  const circles = allSites(board);
  const clued = circles.map((_, key) => model.clue(key));
  midpoints(model, board, lines, circles, clued);
}

test.each([
  ["pearls", anyPearls],
  ["circles", anyCircles],
])("a trial of %s gains what the deducer does, also from clues that no loop fits", (seed, anyClues) => {
  const random = new Random(seed);
  const gains = new Set();
  for (let left = rounds(6, 200); left > 0; left--) {
    const board = boardOf({ width: random.between(2, 7), height: random.between(2, 7) });
    const model = new Model({ reader: "deducer", switchable: true });
    const { lines } = singleLoop(model, board);
    anyClues(model, board, lines);
    const deducer = new Deducer(model, new Deadline());
    const openUnder = (keys) => {
      deducer.reset();
      for (const key of keys) deducer.assume(model.clue(key));
      return deducer.propagate(0) ? range(lines.length).filter((edge) => deducer.trail.isOpen(lines[edge])) : null;
    };
    const trial = new LoopTrial(board, anyClues);
    const keys = [];
    for (const key of random.shuffle([...model.switches.keys()]).slice(0, 25)) {
      const [before, after] = [openUnder(keys), openUnder([...keys, key])];
      trial.load(keys);
      const gain = trial.gain([key]);
      expect(gain).toBe(after ? before.length - after.length : -1);
      expect(trial.openEdges()).toEqual(before);
      gains.add(gain);
      if (after) keys.push(key);
    }
  }
  expect(gains).toContain(-1);
  expect(gains.size).toBeGreaterThan(5);
});

test("a loop state's outline is the loop on its edges", () => {
  const random = new Random("outline");
  for (let left = 50; left > 0; left--) {
    const state = new LoopState(boardOf({ width: random.between(2, 8), height: random.between(2, 8) }));
    state.grow([60, 30, 10], random);
    state.disturb(40, [60, 60, 20], random);
    expect(state.toLoop()).toEqual(loopFromEdges(state.points, (edge) => state.isOn(edge)));
  }
});

test("what a ground remembers of two stars is what going through all their places gives", () => {
  const [board, random] = [boardOf({ width: 5, height: 5 }), new Random("ground")];
  const stars = board.cells.map((cell) => 2 + 2 * cell);
  const touch = (one, other) => board.around[one].includes(other);
  const grounds = [[5, 6, 7, 8, 11, 12], range(10).slice(3), range(19).slice(2)].map((cells) => groundOf(board, cells));
  for (const round of range(400)) {
    const ground = grounds[round % 3];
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
