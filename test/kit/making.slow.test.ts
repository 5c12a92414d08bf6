import { describe, expect, test } from "vitest";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { check, complete, generate, hint, rate, verify } from "../../src/api/browser.js";
import { withStudy } from "../../src/generate/drafts.js";
import { clue, count, defineGenre, is, places, shading } from "../../src/kit/index.js";
import { powersAt } from "../../src/solver/deducer/lookahead.js";
import { registered } from "./registered.js";
import * as zoo from "./zoo.js";

const made = (definition, request = {}) => generate({ genre: registered(definition).id, seed: "kit", ...request });
const cellsWith = ({ clues }) => clues.cells.map((row) => row.map((cell) => (cell === null ? "." : "#")).join(""));

describe.each(Object.values(zoo))("$id", (definition) => {
  test.each(["plain", "crafted"])("makes a %s hard puzzle, which its hints solve", async (style) => {
    const record = await made(definition, { difficulty: "hard", style });
    const puzzle = { genre: record.genre, size: record.size, clues: record.clues };
    expect(await verify(record)).toEqual({ status: "passed" });
    expect(await rate(puzzle)).toEqual(record.difficulty);
    expect(record.difficulty.level).toBe("hard");
    const listed = Object.values(registered(definition).capabilities.techniques).flat();
    expect(record.difficulty.techniques.filter((id) => !listed.includes(id)).join()).toBe("");

    const marks = [];
    for (let step = await hint(puzzle, marks); step.status !== "solved"; step = await hint(puzzle, marks)) {
      expect(step.status).toBe("step");
      expect(step.marks).not.toEqual([]);
      for (const { text } of [step, ...(step.parts ?? [])])
        expect(text).not.toMatch(/undefined|NaN|Infinity|\[object|[{}]|\(\)| {2}/);
      expect(step.text.split(": ")[1]).toMatch(/^\S+ \S+ /);
      marks.push(...step.marks);
      expect((await check(puzzle, marks)).status).not.toBe("broken");
    }
    expect((await check(puzzle, marks)).status).toBe("solved");
  });
});

test.each([zoo.kurodoko, zoo.kurotto, zoo.masyu, zoo.trail, zoo.thermo])(
  "stripping leaves $id no clue that its level can spare",
  async (definition) => {
    const record = await made(definition, { difficulty: "hard" });
    const toolkit = await toolkitFor(record.genre);
    const { editing, lookahead } = toolkit.genreModel;
    const clues = editing.list(record);
    expect(clues.length).toBeGreaterThan(2);
    for (const spared of clues) {
      const draft = {
        clues: editing.withOnly(
          record,
          clues.filter((other) => other !== spared),
        ),
        solution: record.solution,
      };
      expect(
        withStudy(toolkit, record.size, draft, ({ deducer, goal }) => deducer.solves(powersAt(lookahead, 2), goal)),
      ).toBe(false);
    }
  },
);

test.each([zoo.kurodoko, zoo.masyu, zoo.norinori, zoo.thermo])(
  "$id has the same bytes from the other solver, and after other work",
  async (definition) => {
    const request = { difficulty: "easy", size: definition === zoo.thermo ? 4 : 5 };
    const first = await made(definition, request);
    await made(definition, { ...request, seed: "other" });
    expect(await made(definition, { ...request, solver: "logic-solver" })).toEqual(first);
  },
);

describe("orders", () => {
  test("a crafted layout is symmetric", async () => {
    const rows = cellsWith(await made(zoo.kurodoko, { style: "crafted", symmetry: "rotate" }));
    expect([...rows.join("")].reverse().join("")).toBe(rows.join(""));
  });

  test("a pattern", async () => {
    const pattern = ["#.....#", "..#.#..", ".#...#.", "...#...", ".#...#.", "..#.#..", "#.....#"];
    expect(cellsWith(await made(zoo.kurodoko, { pattern }))).toEqual(pattern);
  });

  test("a number of clues, a score, a technique and no what-ifs", async () => {
    expect(
      cellsWith(await made(zoo.kurodoko, { clues: 12 }))
        .join("")
        .replaceAll(".", ""),
    ).toHaveLength(12);
    const { score } = (await made(zoo.kurodoko, { score: "7-8" })).difficulty;
    expect(score >= 7 && score <= 8).toBe(true);
    expect((await made(zoo.thermo, { technique: "naked-pair" })).difficulty.techniques).toContain("naked-pair");
    expect((await made(zoo.thermo, { difficulty: "hard", maxWhatIfs: 0 })).difficulty.techniques.join()).not.toMatch(
      /what-if/,
    );
  });

  test("a minimal puzzle has no clue to spare, and `complete` mends one that lacks some", async () => {
    const record = await made(zoo.kurodoko, { minimal: true, size: 5 });
    const { editing } = (await toolkitFor(record.genre)).genreModel;
    const clues = editing.list(record);
    for (const spared of clues) {
      const draft = {
        genre: record.genre,
        size: record.size,
        clues: editing.withOnly(
          record,
          clues.filter((other) => other !== spared),
        ),
      };
      const result = await complete(draft);
      expect(result.status).toBe("completed");
      expect(await verify(result.puzzle)).toEqual({ status: "passed" });
    }
  });
});

describe("a generator that cannot succeed", () => {
  const hopeless = (id, always) =>
    defineGenre({
      id,
      name: id,
      sizes: { from: 5, to: 5, usual: 5 },
      answer: shading(),
      always,
      clues: [clue({ id: "dots", at: places.cell(), means: ({ cell }) => is(cell, 0) })],
    });

  test("says so if the rules have no solution", async () => {
    const means = (board) => [count(board.cells, 1, 3), board.rows.map((row) => count(row, 1, 1))];
    await expect(made(hopeless("x-no-solution", [{ id: "both", rule: "Both.", means }]))).rejects.toThrow(
      /no 5x5 board keeps its rules.*contradict/,
    );
  });

  test("gives advice if no clues make one unique", async () => {
    await expect(made(hopeless("x-never-unique", []), { difficulty: "easy" })).rejects.toThrow(
      /Found no easy x-never-unique/,
    );
  });
});
