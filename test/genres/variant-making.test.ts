import { describe, expect, test, vi } from "vitest";
import { layoutFaults, RULES, solvingFaults, symmetricParts, typesOf } from "../../scripts/lib/variant-floors.js";
import * as library from "../../src/api/browser.js";
import { parseId, recipeId, seriesStem } from "../../src/generate/recipe.js";
import { resolveRequest } from "../../src/generate/request.js";
import { menuOf } from "../../src/server/endless/menu.js";
import { InputError, UnmetError } from "../../src/util/errors.js";
import { slowTest } from "../support/effort.js";
import { obeysVariant, sudokuGrids } from "./variant-rules.js";

const genre = "variant-sudoku";
const idOf = (request) => recipeId({ ...resolveRequest({ genre, seed: "s", ...request }), index: 0 });
const made = (request) => library.generate({ genre, seed: "making", ...request });
const givensIn = ({ clues }) => clues.cells.flat().filter(Boolean).length;

describe("a request", () => {
  test.each([
    [{}, ""],
    [{ rules: "THERMO,thermo" }, ""],
    [{ rules: "Thermo, arrow,thermo" }, "rules-arrow_thermo."],
    [{ options: { rules: ["thermo", "arrow"] } }, "rules-arrow_thermo."],
    [{ rules: "white dot,black_dot" }, "rules-kropki."],
    [{ rules: "no-doubles,kropki,non-consecutive,x" }, "rules-full-kropki_x."],
    [{ rules: "cage", fog: true, givens: "3" }, "fog.givens-3.rules-killer."],
    [{ genre: "sudoku", rules: "anti-knight" }, "rules-anti-knight."],
    [{ genre: "Arrow Sudoku" }, "rules-arrow."],
    [{ genre: "thermo-sudoku", rules: "xv" }, "rules-thermo_xv."],
    [{ genre: "sudoku-x" }, "rules-diagonal."],
    [{ genre: "windoku" }, "rules-windoku."],
    [{ genre: "killer-sudoku", fog: true }, "fog.rules-killer."],
    [{ genre: "still-life-sudoku", rules: "arrow" }, "rules-arrow_still-life."],
  ])("%j has one id, which leads back to it", (request, words) => {
    const id = `variant-sudoku.r1.9x9.medium.${words}s.0`;
    expect(idOf(request)).toBe(id);
    expect(parseId(id)).toEqual({ ...resolveRequest({ genre, seed: "s", ...request }), index: 0 });
  });

  test("stays with its genre without such an option", () => {
    expect(idOf({ genre: "killer-sudoku", fog: false, options: { rules: undefined } })).toMatch(/^killer-sudoku\./);
  });

  test("of every rule still names a file", () => {
    const rules = RULES.filter((rule) => rule !== "jigsaw");
    expect(seriesStem(resolveRequest({ genre, options: { rules } }))).toMatch(/^[a-z0-9._-]{200}$/);
  });

  test.each([
    [{ rules: "thermometer" }, /--rules has no "thermometer"; choose from: .*thermo/],
    [{ rules: "x-mine" }, /--plugin/],
    [{ rules: " , " }, /at least one/],
    [{ rules: 3 }, /takes names/],
    [{ rules: "entropic", size: 4 }, /thirds/],
    [{ rules: "jigsaw,disjoint-groups" }, /usual boxes/],
    [{ rules: "xv", size: 4 }, /10 of an X/],
    [{ rules: "life-circle,arrow", size: 4 }, /add life-square/],
    [{ rules: "windoku", size: 6 }, /9x9/],
    [{ size: 7 }, /with jigsaw/],
    [{ rules: "jigsaw", size: 4 }, /5x5/],
    [{ givens: -1 }, /whole number/],
    [{ genre: "sudoku", options: { fog: true } }, /sudoku has no option "fog"/],
  ])("%j is refused at once", (request, message) => {
    expect(() => idOf(request)).toThrow(message);
    expect(() => idOf(request)).toThrow(InputError);
  });

  test("in endless play offers only mixes that the size takes", () => {
    const { offers, takesFog } = menuOf(81).find((entry) => entry.genre === genre);
    expect(takesFog).toBe(true);
    expect(offers.map(({ mixes }) => [mixes[0], mixes.includes("windoku"), mixes.includes("jigsaw")])).toEqual([
      ["thermo", false, false],
      ["thermo", false, true],
      ["thermo", true, true],
    ]);
  });
});

describe("a mix that cannot be made is refused with the reason", () => {
  test("where no board keeps its rules", async () => {
    const constraints = [{ type: "non-consecutive" }];
    const clues = { cells: [0, 1, 2, 3].map(() => Array(4).fill(null)), constraints };
    expect([...sudokuGrids(clues)].filter((grid) => obeysVariant(clues, grid))).toEqual([]);
    await expect(made({ rules: "non-consecutive,thermo", size: 4 })).rejects.toThrow(
      /No 4x4 sudoku keeps non-consecutive/,
    );
  });

  test.each(["whisper", "anti-knight"])("where %s cannot be unique without givens", async (rules) => {
    const refusal = await made({ rules, size: 4, givens: 0 }).catch((error) => error);
    expect(refusal).toBeInstanceOf(UnmetError);
    expect(refusal.message).toMatch(/unique with --givens 0.*exchanged/);
  });

  slowTest("where its marks find no room, which is no fault of its lines", async () => {
    const id = idOf({ rules: "still-life,non-consecutive,arrow" });
    await expect(library.reproduce(id)).rejects.toThrow(/is barren/);
  });

  slowTest("where the level is out of reach", async () => {
    await expect(made({ rules: "diagonal", size: 4, difficulty: "expert" })).rejects.toThrow(
      /Found no expert.*too much for the level/,
    );
  });
});

test("a small mix has one solution by brute force, whatever the order of its rules", async () => {
  const record = await made({ rules: "arrow,kropki", size: 4, givens: 1 });
  expect([...sudokuGrids(record.clues)].filter((grid) => obeysVariant(record.clues, grid))).toEqual([
    record.solution.numbers,
  ]);
  expect(givensIn(record)).toBeLessThanOrEqual(1);
  await made({ rules: "thermo", size: 4 });
  expect(await made({ rules: ["Black dot", "arrow", "white-dot"], size: 4, givens: 1 })).toEqual(record);
});

for (const [rules, difficulty, style] of [
  ["thermo", "hard", "crafted"],
  ["anti-knight", "easy", "plain"],
  ["arrow,kropki,diagonal", "medium", "plain"],
  ["full-kropki", "easy", "plain"],
  ["non-consecutive,whisper", "medium", "plain"],
  ["jigsaw,killer,renban", "medium", "crafted"],
  ["clone,odd,extra-region", "hard", "plain"],
  ["sandwich,little-killer,quad", "easy", "crafted"],
  ["still-life,zipper", "easy", "plain"],
  ["still-life,thermo,killer", "hard", "plain"],
  ["still-life,arrow", "medium", "crafted"],
  ["jigsaw", "hard", "plain"],
]) {
  slowTest(`${rules}, ${difficulty} and ${style}, keeps the floors`, async () => {
    const record = await made({ rules, difficulty, style });
    expect(record.difficulty.level).toBe(difficulty);
    expect([...layoutFaults(record, rules.split(",")), ...(await solvingFaults(record, library))]).toEqual([]);
    if (style === "crafted") expect(symmetricParts(record)).toEqual(["clues", "givens"]);
  });
}

slowTest("the floors' own check objects to a puzzle that misses them", async () => {
  const record = await made({ difficulty: "medium" });
  const [first] = record.clues.constraints;
  const spoilt = { ...record, clues: { cells: record.solution.numbers, constraints: [first, first] } };
  expect(layoutFaults(spoilt, ["thermo"])).toEqual(["81 givens", "marks that collide", "few of thermo"]);
  expect(await solvingFaults(spoilt, library)).toEqual(["no need of thermo", "one medium place"]);
  expect(symmetricParts(record)).not.toContain("clues");
});

slowTest("every rule makes a 6x6, and a jigsaw each size", async () => {
  for (const rules of RULES.filter((rule) => rule !== "windoku")) {
    const { clues } = await made({ rules, size: 6, difficulty: "easy" }).catch((error) => {
      // Only six by six has no sudoku under these.
      expect([rules, error.message]).toEqual([rules, expect.stringMatching(/^No 6x6 sudoku keeps/)]);
      return { clues: undefined };
    });
    if (clues) expect([...new Set(clues.constraints.map(({ type }) => type))]).toEqual(typesOf([rules]));
  }
  for (const size of [5, 7, 8]) expect((await made({ rules: "jigsaw,thermo", size })).clues.regions).toHaveLength(size);
});

slowTest("an id gives the same puzzle whatever was made before it", async () => {
  const mixes = ["jigsaw,renban", "anti-knight", "still-life,between", "full-kropki", "sandwich,quad"];
  const request = { genre, seed: "making", size: 6, difficulty: "easy" };
  const first = {};
  for (const rules of mixes) first[rules] = await library.generate({ ...request, rules });
  vi.resetModules();
  const fresh = await import("../../src/api/browser.js");
  for (const rules of mixes.toReversed()) expect(await fresh.generate({ ...request, rules })).toEqual(first[rules]);
});

slowTest("wishes are met", async () => {
  const six = { rules: "arrow", size: 6 };
  expect(symmetricParts(await made({ ...six, symmetry: "mirror" }))).toEqual(["clues", "givens"]);
  const counted = await made({ ...six, clues: 11 });
  expect(givensIn(counted) + counted.clues.constraints.length).toBe(11);
  const pattern = ["#....#", "......", "..#...", "...#..", "......", "#....#"];
  const { cells } = (await made({ ...six, pattern })).clues;
  expect(cells.map((row) => row.map((digit) => (digit ? "#" : ".")).join(""))).toEqual(pattern);
  expect((await made({ ...six, technique: "naked-pair" })).difficulty.techniques).toContain("naked-pair");
  const { score } = (await made({ ...six, score: "4-4.5" })).difficulty;
  expect(Math.abs(score - 4.25)).toBeLessThanOrEqual(0.25);
  const { size, clues } = await made({ ...six, minimal: true });
  for (const gone of clues.constraints) {
    const constraints = clues.constraints.filter((each) => each !== gone);
    expect((await library.solve({ genre, size, clues: { ...clues, constraints } })).status).toBe("multiple");
  }
});
