import { describe, expect, test } from "vitest";
import { explain, rate } from "../../dist/index.js";
import { boardOf } from "../../src/board/board.js";
import { recordFault } from "../../src/formats/validate.js";
import { WHAT_IFS } from "../../src/genre/capabilities.js";
import { countClues } from "../../src/genre/clue-fields.js";
import { LEVELS } from "../../src/genre/genre.js";
import { scoreBands } from "../../src/search/scores.js";
import { recent } from "../../src/util/arrays.js";
import { samplesOf } from "../support/puzzles.js";
import { grid } from "./brute-force.js";
import { CASES, made } from "./contract.js";

/** As docs/to-order.md says. */
const ONE_HARD_PLACE = ["lits", "queens", "suguru"];
const records = recent(1000);
const madeOnce = (request) => records(JSON.stringify(request), () => made(request));
const whatIfsOf = ({ steps }) => steps.filter(({ technique }) => WHAT_IFS.includes(technique)).length;

describe.each(CASES)("$id", ({ id, genre, quick, expectGood, symmetric, clueStep = 1, framed = false }) => {
  const { capabilities } = genre;
  // The harder levels take seconds to craft, so their samples stand in. CI holds the samples to their ids.
  const sample = (level) => samplesOf(id)[LEVELS.indexOf(level)];
  const crafted = (difficulty) =>
    difficulty === "easy" ? made({ genre: id, style: "crafted", difficulty }) : sample(difficulty);
  const small = { genre: id, ...quick, difficulty: "easy" };

  test.each(LEVELS)("a crafted %s puzzle is good, rated as asked, and solves well", async (level) => {
    const record = await crafted(level);
    const { size, clues, difficulty } = record;
    expect(record.id).toContain(".crafted.");
    expect(recordFault(record)).toBeNull();
    expectGood(record);
    expect(await rate({ genre: id, size, clues })).toEqual({ ...difficulty, level });

    const crafting = await genre.crafting();
    const [least, most] = scoreBands(crafting.scores({ size, board: boardOf(size), options: {} }))[
      LEVELS.indexOf(level)
    ];
    // Its scores depend on the mix, so it has no bands.
    if (id !== "variant-sudoku") {
      expect(Math.round(100 * difficulty.score)).toBeGreaterThanOrEqual(least);
      expect(Math.round(100 * difficulty.score)).toBeLessThanOrEqual(most);
    }

    const allowed = LEVELS.slice(0, LEVELS.indexOf(level) + 1).flatMap((each) => capabilities.techniques[each]);
    expect(allowed).toEqual(expect.arrayContaining(difficulty.techniques));
    const explanation = await explain(record);
    if (level === "medium") expect(whatIfsOf(explanation)).toBeLessThanOrEqual(2);
    if (level === "hard" || level === "expert") {
      const own = explanation.steps.filter((step) => step.level === level);
      expect(own.length).toBeGreaterThanOrEqual(ONE_HARD_PLACE.includes(id) ? 1 : 2);
    }
  });

  test("both solvers craft the same puzzle", async () => {
    const request = { ...small, style: "crafted" };
    expect(await made(request, "logic-solver")).toEqual(await madeOnce(request));
  });

  test("a plain puzzle is steered to a score and a technique, without what-ifs", async () => {
    const { score, techniques } = (await madeOnce(small)).difficulty;
    const range = [score - 0.15, score + 0.15].map((end) => Number(end.toFixed(2)));
    const record = await made({ ...small, score: range, technique: techniques.at(-1), maxWhatIfs: 0 });
    expect(record.difficulty.score).toBeGreaterThanOrEqual(range[0]);
    expect(record.difficulty.score).toBeLessThanOrEqual(range[1]);
    expect(record.difficulty.techniques).toContain(techniques.at(-1));
    expect(whatIfsOf(await explain(record))).toBe(0);
  });

  describe.each(["plain", "crafted"])("%s", (style) => {
    test("--clues is met, or refused by name", async () => {
      if (!capabilities.takesClues)
        return expect(made({ ...small, style, clues: 9 })).rejects.toThrow(/not take --clues/);
      const clues = countClues(genre, await madeOnce(small)) + clueStep;
      expect(countClues(genre, await made({ ...small, style, clues }))).toBe(clues);
    });

    test("--pattern is met, or refused by name", async () => {
      if (!capabilities.takesPattern) {
        return expect(made({ genre: id, style, pattern: ["#"] })).rejects.toThrow(/not take --pattern/);
      }
      const pattern = layoutOf(await madeOnce({ ...small, style: "crafted" }));
      expect(layoutOf(await made({ ...small, size: undefined, style, pattern }))).toEqual(pattern);
    });

    test.each(genre.supported.symmetries.filter((kind) => kind !== "none"))("%s symmetry is kept", async (symmetry) => {
      const layers = layoutOf(await made({ ...small, style, symmetry, maxWhatIfs: 0 }), symmetric)
        .slice(Number(framed))
        .map((row) => row.slice(Number(framed)))
        .join("\n")
        .split("\n\n");
      for (const rows of layers.map((layer) => layer.split("\n"))) {
        const mirrored = rows.map((row) => [...row].reverse().join(""));
        expect(symmetry === "rotate" ? mirrored.toReversed() : mirrored).toEqual(rows);
      }
    });
  });
});

test("crafted levels are narrow and apart, however near their aims lie", () => {
  for (const aims of [
    [3, 3.3, 8, 8.5],
    [2, 5, 9, 30],
  ]) {
    const bands = scoreBands(aims);
    for (const [least, most] of bands) expect(most / least).toBeLessThanOrEqual(1.4);
    expect(bands.flat()).toEqual([...new Set(bands.flat())].sort((a, b) => a - b));
  }
});

/** Where a puzzle's clues stand, as the rows of a pattern. */
function layoutOf(record, symmetric?) {
  const { size, clues } = record;
  const arrowAt = (row, col) => clues.arrows.find(({ at }) => at[0] === row && at[1] === col) ?? null;
  const rowsOf = (cells, gap) =>
    cells.map((row) => row.map((clue) => (clue === null || clue === gap ? "." : "#")).join(""));
  if (!clues.layers) return rowsOf(symmetric?.(record) ?? clues.cells ?? grid(size, arrowAt));
  return clues.layers.flatMap((cells) => ["", ...rowsOf(cells, "#")]).slice(1);
}
