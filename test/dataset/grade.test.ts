import { expect, test } from "vitest";
import { grade } from "../../src/api/browser.js";
import { Grader } from "../../src/dataset/grade.js";
import { firstFew, rounds } from "../support/effort.js";
import { exampleOf, EXAMPLES, slipsOf, SOLVED, textsOf } from "./support.js";

const RIGHT = { correct: true, progress: 1 };
const NOTHING = { correct: false, progress: 0 };

/** Every genre, and in the slow run a quarter of the other puzzles. */
const SOME = firstFew(
  EXAMPLES.length,
  SOLVED.filter((_, index) => index < EXAMPLES.length || index % 4 === 0),
);
const TEXTS = SOME.map((puzzle) => ({ grader: new Grader(puzzle), ...textsOf(puzzle) }));

const eachLine = (change) => (text) => text.split("\n").map(change).join("\n");
const isRow = (line) => /^[\d.#ABQS]+( [\d.#ABQS]+)+$/.test(line);
const eachRow = (change) => eachLine((line) => (isRow(line) ? change(line.split(" ")) : line));

const SPELLINGS = {
  "as it is": (answer) => answer,
  "in prose": (answer) => `I tried 3 things, starting at r1c1.\n\n${answer}\n\nSo r2c2 and r1c2 hold 1 or 2. Done!`,
  "within a sentence": (answer) => `After 2 tries, the answer is: ${answer}. I hope that helps.`,
  "in a fence": (answer) => `Here:\n\`\`\`text\n${answer}\n\`\`\`\nChecked.`,
  "in tags": (answer) => `<think>1 2 3</think><answer>${answer}</answer>`,
  "with CRLF": (answer) => `Answer:\r\n${answer.replaceAll("\n", "\r\n")}\r\n`,
  "with odd spaces": eachLine((line) => `\t  ${line.replaceAll(" ", " \u00a0\t")}  `),
  "double spaced": (answer) => answer.replaceAll("\n", "\n\n"),
  "on one line": (answer) => answer.replaceAll("\n", " "),
  "in capitals": (answer) => answer.toUpperCase(),
  "in bold": eachLine((line) => line && `**${line}**`),
  quoted: eachLine((line) => `> ${line}`),
  "with bullets": eachLine((line) => `- ${line}`),
  "as a table": eachRow((cells) => `| ${cells.join(" | ")} |`),
  "as arrays": eachRow((cells) => `  ${JSON.stringify(cells)},`),
  "without spaces": eachRow((cells) => cells.join(cells.some((cell) => cell.length > 1) ? " " : "")),
  "with arrows": (answer) => answer.replace(/(c\d+)[ -]r/g, "$1 -> r"),
  "with words between cells": (answer) => answer.replace(/(c\d+)[ -]r/g, "$1 to r"),
  "in LaTeX": (answer) =>
    eachRow((cells) => `${cells.map((cell) => `\\mathbf{${cell}}`).join(" & ")} \\\\ \\hline`)(answer).replace(
      /(c\d+) r/g,
      "$1 \\to r",
    ),
  "in HTML lines, each ticked": (answer) => answer.replaceAll("\n", " ✓<br>"),
  "with pairs": (answer) => answer.replace(/r(\d+)c(\d+)/g, "($1, $2)"),
  twice: (answer) => `${answer}\n\n${answer}`,
  "after the prompt": (answer, prompt) => `${prompt}\n${answer}`,
  "before the prompt": (answer, prompt) => `${answer}\n\n${prompt}`,
  "before a piece of itself": (answer) => `${answer}\nIt began:\n${answer.slice(0, Math.min(answer.length / 4, 15))}…`,
};

test.for(Object.keys(SPELLINGS))("the answer is found %s", async (name) => {
  for (const { grader, prompt, answer } of TEXTS) {
    const reply = SPELLINGS[name](answer, prompt);
    expect(await grader.grade(reply), reply).toEqual(RIGHT);
  }
});

test.for([
  ["sudoku", "4231312413422413"],
  ["sudoku", "Row 1: 4 2 3 1\nRow 2: 3 1 2 4 (fine)\nRow 3: 1 3 4 2\nRow 4: 2 4 1 3"],
  ["sudoku", "  | 1 2 3 4\n1 | 4 2 3 1\n2 | 3 1 2 4\n3 | 1 3 4 2\n4 | 2 4 1 3"],
  ["sudoku", "+-----+-----+\n| 4 2 | 3 1 |\n| 3 1 | 2 4 |\n+-----+-----+\n| 1 3 | 4 2 |\n| 2 4 | 1 3 |\n+-----+-----+"],
  [
    "sudoku",
    "4 2 3 1\n3 1 2 4\n1 3 4 2\n2 4 1 3\nColumn 1: 4 3 1 2\nColumn 2: 2 1 3 4\nColumn 3: 3 2 4 1\nColumn 4: 1 4 2 3",
  ],
  ["sudoku", "Each row holds 1 2 3 4\n4 2 3 1\n3 1 2 4\n1 3 4 2\n2 4 1 3\n4 2 3 1 is the top row."],
  ["akari", "   c1 c2 c3 c4 c5\nr1 . . . B .\nr2 B . # 2 B\nr3 # B . . 2\nr4 B 3 # . B\nr5 . B . . ."],
  ["sudoku", "4 2 3 1\n3 1 2 4\n1 3 4 2\n2 4 1 3\n\nColumns:\n4 3 1 2\n2 1 3 4\n3 2 4 1\n1 4 2 3"],
  ["sudoku", "|4|2|3|1|\n|:-:|:-:|:-:|:-:|\n|3|1|2|4|\n|1|3|4|2|\n|2|4|1|3|"],
  ["akari", ". . . B .\nB . # # B\n# B . . #\nB # # . B\n. B . . ."],
  ["mid-loop", "That leaves r5c5. r4c1 r4c5 r1c5 r1c1 r2c1 r2c4 r3c4 r3c1 r4c1"],
  ["shikaku", "r1c1: r1c1-r2c2 ok\nr1c3-r4c4 ok\nr1c5-r5c5 ok\nr3c1-r5c2 ok\nr5c3-r5c4 ok\nSo r1c5-r5c5 is forced."],
  ["hitori", "00001\n01010\n10000\n00100\n01001"],
  ["mid-loop", "r2c1 r2c2 r2c3 r2c4 r3c4 r3c3 r3c2 r3c1 r4c1 r4c2 r4c3 r4c4 r4c5 r3c5 r2c5 r1c5 r1c4 r1c3 r1c2 r1c1"],
  ["mid-loop", "I start near r5c5\nr4c1, r4c5, r1c5,\nr1c1, r2c1, r2c4,\nr3c4, r3c1, r4c1."],
  ["shikaku", "1. r2c2-r1c1 (the 4)\n2. r1c3 to r4c4 (8)\n3. r1c5–r5c5\n4. r3c1-r5c2 (six)\n5. r5c3-r5c4"],
])("a %s answer in a hand of its own: %j", async ([genre, reply]) => {
  expect(await grade(exampleOf(genre), reply)).toEqual(RIGHT);
});

test("bridges may be listed under headings, and a board without islands has an answer too", async () => {
  const hashi = exampleOf("hashi");
  const lines = textsOf(hashi).answer.split("\n");
  const [across, down] = [true, false].map((way) => lines.filter((line) => /^(r\d+)c\d+-\1c/.test(line) === way));
  const reply = ["**Horizontal bridges:**", ...across, "", "**Vertical bridges:**", "", ...down].join("\n");
  expect(await grade(hashi, reply)).toEqual(RIGHT);
  const bare = { genre: "hashi", size: { width: 2, height: 1 }, clues: { cells: [[null, null]] } };
  expect(await grade(bare, textsOf(bare, { bridges: [] }).answer)).toEqual(RIGHT);
});

test.for(EXAMPLES)("any one slip makes a $genre answer wrong, and is named", async (puzzle) => {
  const { answer } = textsOf(puzzle);
  const slips = slipsOf(puzzle, answer);
  const progress = [];
  const grader = new Grader(puzzle);
  for (const slip of slips.filter((_, index) => index % rounds(Math.ceil(slips.length / 7), 1) === 0)) {
    const result = await grader.grade(slip);
    expect(result, slip).toEqual({
      correct: false,
      progress: expect.any(Number),
      reason: expect.stringMatching(/\w.*\.$/),
    });
    expect(result.reason).not.toMatch(/solution\.|\[|holds no answer/);
    progress.push(result.progress);
  }
  expect(Math.max(...progress)).toBeLessThan(1);
  expect(progress.toSorted()[progress.length >> 1]).toBeGreaterThan(0.5);
});

test("of several whole answers the last counts", async () => {
  for (const puzzle of SOME) {
    const { answer } = textsOf(puzzle);
    const slips = slipsOf(puzzle, answer);
    const slip = slips[puzzle.genre === "shikaku" || puzzle.genre === "boxing-match" ? slips.length - 1 : 4];
    for (const between of ["\n\nWait, no:\n", "\n```\n\n```\n"]) {
      expect(await grade(puzzle, slip + between + answer), slip).toEqual(RIGHT);
      expect((await grade(puzzle, answer + between + slip)).correct, slip).toBe(false);
    }
  }
});

test.for([
  ["sudoku", "2 4 3 1\n3 1 2 4\n1 3 4 2\n2 4 1 3", "r1c1 is given as 4, but holds 2."],
  ["sudoku", "4 2 1 3\n3 1 2 4\n1 3 4 2\n2 4 1 3", "There are two 1s in column 3, at r1c3 and r4c3."],
  ["sudoku", "4 2 3 1\n3 1 2 4\n1 3 4 2", "The grid has 3 rows of 4 cells, but needs 4."],
  ["sudoku", "4 2 3 1\n3 1 2 4\n1 3 4 2\n2 4 1 3\n2 4 1 3", "The grid has 5 rows of 4 cells, but needs 4."],
  ["sudoku", "I give up.", "The reply holds no answer in the form that was asked for."],
  ["masyu", "r1c1 r1c5 r5c5 r5c1", "The loop does not come back to r1c1."],
  ["masyu", "r1c1 r1c6 r5c6 r5c1 r1c1", "r1c6 is off the board."],
  ["masyu", "r1c1 r1c5 r5c4 r5c1 r1c1", "The loop's step from r1c5 to r5c4 is not along a row or a column."],
  ["masyu", "r2c1 r2c5 r1c5 r1c3 r5c3 r5c1 r2c1", "The loop visits r2c3 twice."],
  ["shikaku", "r1c1-r5c3\nr1c3-r5c5", "The rectangles r1c1-r5c3 and r1c3-r5c5 overlap."],
  ["hashi", "r1c1-r1c6: 1", "r1c1-r1c6 does not join two islands in a row or a column with none between them."],
  ["yajilin", "Loop: r1c1 r1c2 r2c2 r2c1 r1c1", 'The answer has no part "Shading".'],
])("the reason for a wrong %s answer: %j", async ([genre, reply, reason]) => {
  expect(await grade(exampleOf(genre), reply)).toMatchObject({ correct: false, reason });
});

test("no answer earns nothing", async () => {
  for (const reply of [null, undefined, " "]) expect(await grade(EXAMPLES[0], reply)).toMatchObject(NOTHING);
});

test("filling in everything but the clues earns nothing either", async () => {
  for (const [genre, fill] of [
    ["sudoku", "2"],
    ["fillomino", "8"],
    ["nurikabe", "#"],
    ["akari", "B"],
  ]) {
    const puzzle = exampleOf(genre);
    const reply = puzzle.clues.cells.map((row) => row.map((clue) => clue ?? fill).join(" ")).join("\n");
    expect(await grade(puzzle, reply), genre).toMatchObject(NOTHING);
  }
  const cells = [
    [1, null, 2],
    [null, null, null],
    [2, null, 3],
  ];
  const hashi = { genre: "hashi", size: { width: 3, height: 3 }, clues: { cells } };
  const everywhere = ["r1c1-r1c3", "r1c1-r3c1", "r1c3-r3c3", "r3c1-r3c3"];
  for (const count of [1, 2])
    expect(await grade(hashi, everywhere.map((span) => `${span}: ${count}`).join("\n"))).toMatchObject(NOTHING);
});

test("progress rises with each right cell, with or without a stored solution", async () => {
  const { size, clues, solution } = exampleOf("sudoku");
  const cells = clues.cells.flat();
  const open = cells.flatMap((clue, cell) => (clue === null ? cell : []));
  for (const [done, cell] of open.entries()) {
    const { progress } = await grade({ genre: "sudoku", size, clues }, cells.map((clue) => clue ?? ".").join(" "));
    expect(progress).toBeCloseTo(done / open.length);
    cells[cell] = solution.numbers.flat()[cell];
  }
});

test("a route that sweeps the whole board earns nothing", async () => {
  for (const puzzle of SOLVED.filter(
    ({ genre, size }) => ["masyu", "mid-loop"].includes(genre) && size.height % 2 === 0,
  )) {
    const { width, height } = puzzle.size;
    const rows = Array.from({ length: height }, (_, row) =>
      (row % 2 ? [width, 2] : [2, width]).map((col) => `r${row + 1}c${col}`),
    );
    const result = await grade(puzzle, ["r1c1", ...rows.flat(), `r${height}c1`, "r1c1"].join(" "));
    expect(result).toMatchObject({ ...NOTHING, reason: expect.stringMatching(/pearl|circle/) });
  }
});
