import { expect, test } from "vitest";
import { puzzleKey } from "../../src/analyse/puzzle-key.js";
import { datasetEntry, explain, grade, publicId, rate } from "../../src/api/browser.js";
import { puzzleOrNull } from "../../src/formats/validate.js";
import { genreOf } from "../../src/genres/index.js";
import { exampleOf, EXAMPLES, promptFor, SOLVED, textsOf } from "./support.js";

const WORDS = [null, "#", "O", "X", "?", "white", "black", "circle", "square", "up", "down", "left", "right"];

/** Every value that differs in one place: another number or word, or a list without one item or with two swapped. */
function* changesOf(value) {
  if (typeof value === "number") yield* [value + 1, value - 1, value + 0.5, null, "#"];
  else if (value === null || typeof value === "string") yield* [1, ...WORDS.filter((word) => word !== value)];
  else {
    for (const key of Object.keys(value).filter((key) => key !== "fog")) {
      const put = (part) => (Array.isArray(value) ? value.with(Number(key), part) : { ...value, [key]: part });
      for (const part of changesOf(value[key])) yield put(part);
      if (!Array.isArray(value)) continue;
      const index = Number(key);
      yield value.toSpliced(index, 1);
      if (value[index - 1] === null && value[index] !== null) yield value.toSpliced(index - 1, 2, value[index], null);
    }
  }
}

const VARIANTS = [
  {
    ...exampleOf("still-life-sudoku"),
    clues: {
      ...exampleOf("still-life-sudoku").clues,
      doubleArrows: [
        [
          [0, 0],
          [0, 1],
          [1, 2],
          [0, 3],
        ],
      ],
    },
  },
  {
    genre: "heyawake",
    size: { width: 2, height: 2 },
    clues: {
      rooms: [
        {
          cells: [
            [0, 1],
            [1, 0],
            [1, 1],
          ],
          count: 1,
        },
        { cells: [[0, 0]], count: null },
      ],
    },
  },
];

test.for([...EXAMPLES, ...VARIANTS])("no two $genre puzzles that differ in a clue share a prompt", (puzzle) => {
  const keys = new Map([[promptFor(puzzle), String(puzzleKey(puzzle))]]);
  for (const clues of changesOf(puzzle.clues)) {
    const changed = puzzleOrNull({ genre: puzzle.genre, size: puzzle.size, clues });
    if (changed === null) continue;
    const [prompt, key] = [promptFor(changed), String(puzzleKey(changed))];
    expect(keys.get(prompt) ?? key, JSON.stringify(clues)).toBe(key);
    keys.set(prompt, key);
  }
  expect(keys.size).toBeGreaterThan(4);
});

test("a prompt is made from the clues alone, and earns nothing as a reply", async () => {
  for (const puzzle of SOLVED) {
    const { prompt, answer } = textsOf(puzzle);
    const bare = promptFor({ genre: puzzle.genre, size: puzzle.size, clues: puzzle.clues });
    const withoutExamples = (text) => text.replace(/^For example.*/gm, "");
    expect(withoutExamples(prompt)).toBe(withoutExamples(bare));
    expect(prompt).not.toContain(answer);
    expect(prompt).not.toMatch(/undefined|null|NaN|\[object/);
    expect(await grade(puzzle, prompt), puzzle.genre).toMatchObject({ correct: false, progress: 0 });
  }
});

test("an illustration is never the answer", async () => {
  const size = { width: 4, height: 2 };
  const { prompt, answer } = await datasetEntry({ genre: "mid-loop", size, clues: { circles: [[0, 1]] } });
  expect(answer).toBe("r1c1 r1c3 r2c3 r2c1 r1c1");
  expect(prompt).not.toContain(answer);
});

test("what a prompt says of corners gives way to a rule that joins cells through them", () => {
  expect(promptFor(exampleOf("hidato"))).toMatch(/share a side or a corner[^]*Unless a rule says otherwise, cells are/);
});

test("a whole prompt, with only the rules that its clues need", () => {
  const cells = [
    ["white", null, null],
    [null, null, null],
  ];
  expect(promptFor({ genre: "masyu", size: { width: 3, height: 2 }, clues: { cells } })).toContain(
    [
      "The clues, cell by cell:",
      '- A "." is an empty cell.',
      "- W is a white circle.",
      "",
      "   c1 c2 c3",
      "r1  W  .  .",
      "r2  .  .  .",
    ].join("\n"),
  );
  expect(promptFor(exampleOf("tents"))).not.toContain("the given ones");
  const puzzle = exampleOf("still-life-sudoku");
  expect(promptFor(puzzle)).toContain("palindrome");
  expect(promptFor({ ...puzzle, clues: { ...puzzle.clues, palindromes: [] } })).not.toMatch(/palindrome|arrow/i);
});

test.for(EXAMPLES)("an entry for a bare $genre has its rating, its steps and an answer that passes", async (record) => {
  const puzzle = { genre: record.genre, size: record.size, clues: record.clues };
  const entry = await datasetEntry(puzzle);
  const { level, score } = record.difficulty ?? (await rate(puzzle));
  expect(Object.keys(entry)).toEqual(["id", "genre", "level", "score", "puzzle", "prompt", "answer", "steps"]);
  expect(entry).toMatchObject({ id: publicId(record), level, score, steps: (await explain(puzzle)).steps });
  const task = genreOf(record.genre).rules[0].replace("up to the width of the grid", `to ${record.size.width}`);
  expect(entry.prompt).toContain(task);
  expect(await grade(puzzle, entry.answer)).toEqual({ correct: true, progress: 1 });
});

test("a wrong stored solution is not passed on, and an ambiguous puzzle gets no entry", async () => {
  const sudoku = exampleOf("sudoku");
  const wrong = { ...sudoku, solution: { numbers: sudoku.solution.numbers.toReversed() } };
  expect((await datasetEntry(wrong)).answer).toBe(sudoku.solution.numbers.map((row) => row.join(" ")).join("\n"));
  const empty = { ...sudoku, clues: { cells: sudoku.clues.cells.map((row) => row.map(() => null)) } };
  await expect(datasetEntry(empty)).rejects.toThrow("more than one solution");
});
