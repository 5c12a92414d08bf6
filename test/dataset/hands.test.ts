// Model-made replies to the genres' examples, each in a hand of its own.
import { expect, test } from "vitest";
import { grade } from "../../src/api/browser.js";
import { exampleOf, textsOf } from "./support.js";

const answerOf = (genre) => textsOf(exampleOf(genre)).answer;
const [SUDOKU, MASYU, SHIKAKU, HASHI, PATH] = ["sudoku", "masyu", "shikaku", "hashi", "number-path"].map(answerOf);
const SLIP = SUDOKU.replace("2 4 1 3", "2 4 3 1");
const BRIDGES = HASHI.split("\n");
const withCount = (count) =>
  BRIDGES.filter((line) => line.endsWith(count))
    .map((line) => line.slice(0, -3))
    .join("\n");
const ROWS = SUDOKU.split("\n");
const PIECE = ROWS.slice(1).join("\n");
const named = (name, grid = SUDOKU) => grid.split("\n").map((row, index) => `${name.replace("N", index + 1)} ${row}`);
const islands = [...new Set(HASHI.match(/r\dc\d/g))];
const CAMP = exampleOf("tents").clues;
const TENTS = answerOf("tents")
  .split("\n")
  .map((row) => row.split(" "));
for (const [row, col] of CAMP.trees) TENTS[row][col] = "T";
const RIM = "r1c1 r1c5 r5c5 r5c1 r1c1";

test.for([
  ["sudoku", `${SUDOKU}\n\nCheck the boxes:\n4 2 3 1\n3 1 2 4\n1 3 2 4\n4 2 1 3`],
  ["sudoku", `${SUDOKU}\n\nRow 1: 1,2,3,4 ✓\nRow 2: 1,2,3,4 ✓\nRow 3: 1,2,3,4 ✓\nRow 4: 1,2,3,4 ✓`],
  ["sudoku", `${SUDOKU}\n\nc1: 4 3 1 2\nc2: 2 1 3 4\nc3: 3 2 4 1\nc4: 1 4 2 3`],
  ["sudoku", `${SUDOKU}\n\nLet me double-check that the columns are fine:\n4 3 1 2\n2 1 3 4\n3 2 4 1\n1 4 2 3`],
  ["sudoku", `${SUDOKU}\n\nThe puzzle was:\n4 0 0 0\n3 1 0 0\n0 0 4 2\n0 0 0 3`],
  ["sudoku", `${SUDOKU}\nEach row holds 1, 2, 3, 4.`],
  ["sudoku", `${SUDOKU}\n...`],
  ["sudoku", `${SLIP}\n\nAfter fixing the columns:\n${SUDOKU}`],
  ["sudoku", "  A B C D\nA 4 2 3 1\nB 3 1 2 4\nC 1 3 4 2\nD 2 4 1 3"],
  ["sudoku", "First row: 4 2 3 1\nSecond row: 3 1 2 4\nThird row: 1 3 4 2\nFourth row: 2 4 1 3"],
  ["sudoku", "Row 1 = [4, 2, 3, 1] (sum 10)\nRow 2 = [3, 1, 2, 4]\nRow 3 = [1, 3, 4, 2] - fine\nRow 4 = [2, 4, 1, 3]."],
  ["sudoku", "4 2 3 1 = 10\n3 1 2 4 = 10\n1 3 4 2 = 10\n2 4 1 3 = 10"],
  ["sudoku", "grid = [\n  [4, 2, 3, 1],  # row 1\n  [3, 1, 2, 4],  # row 2\n  [1, 3, 4, 2],\n  [2, 4, 1, 3]\n]"],
  ["sudoku", JSON.stringify({ reasoning: "Row 1 lacks 1 2 3.", answer: SUDOKU })],
  ["sudoku", "The final answer is $\\boxed{\\begin{matrix}4&2&3&1\\\\3&1&2&4\\\\1&3&4&2\\\\2&4&1&3\\end{matrix}}$."],
  ["sudoku", `\x1b[32m${SUDOKU}\x1b[0m`],
  ["number-path", `The hard cell: r2c4\n\nHere it is.\n\n${PATH}`],
  ["sudoku", "4231/3124/1342/2413"],
  ["sudoku", "４ ２ ３ １\n３ １ ２ ４\n１ ３ ４ ２\n２ ４ １ ３"],
  ["sudoku", `<ANSWER>\n${SUDOKU}`],
  ["sudoku", `I use <answer> tags.\n<answer>${SUDOKU}</answer>\nIt stands between \`<answer>\` and \`</answer>\`.`],
  ["sudoku", `<answer><![CDATA[\n${SUDOKU}\n]]></answer>`],
  ["sudoku", `<pre><code>${SUDOKU}</code></pre>`],
  [
    "sudoku",
    `Answer:\n${SUDOKU}\n\nSolution:\n1. r1c2 = 2\n2. r1c3 = 3\n\nTo verify the final answer:\n4 2 3 1 sums to 10.`,
  ],
  ["hitori", "5 2 3 1 #\n3 # 1 # 4\n# 3 2 4 1\n1 5 # 2 3\n2 # 4 3 #"],
  ["hitori", "⬜⬜⬜⬜⬛\n⬜⬛⬜⬛⬜\n⬛⬜⬜⬜⬜\n⬜⬜⬛⬜⬜\n⬜⬛⬜⬜⬛"],
  ["hitori", `${answerOf("hitori")}\n\nWhat is left:\n5 2 3 1 .\n3 . 1 . 4\n. 3 2 4 1\n1 5 . 2 3\n2 . 4 3 .`],
  ["akari", answerOf("akari").replaceAll("B", "💡")],
  ["queens", "x Q x x x\nx x x Q x\nQ x x x x\nx x x x Q\nx x Q x x"],
  ["queens", "- Q - - -\n- - - Q -\nQ - - - -\n- - - - Q\n- - Q - -"],
  ["star-battle", ". . * . .\n* . . . .\n. . . * .\n. * . . .\n. . . . *"],
  [
    "tents",
    [CAMP.columns, ...TENTS.map((cells, row) => [CAMP.rows[row], ...cells])].map((row) => row.join(" ")).join("\n"),
  ],
  ["tents", TENTS.map((cells) => cells.join("")).join("\n")],
  [
    "battleships",
    "# . # . . . | 2\n# . . . . # | 2\n# . . # . . | 2\n. . . # . . | 1\n# . . . . # | 2\n# . . . . . | 1\n5 0 1 2 0 2",
  ],
  [
    "nonogram",
    answerOf("nonogram")
      .split("\n")
      .map((row, index) => `Row ${index + 1} (2 2): ${row}`)
      .join("\n"),
  ],
  [
    "nonogram",
    answerOf("nonogram")
      .split("\n")
      .map((row) => `${row}  (2, 2)`)
      .join("\n"),
  ],
  ["masyu", `${MASYU}\n\nThe rim ${RIM} would miss the pearls.`],
  ["masyu", `${MASYU}\n\nBlack circles: r2c2, r2c4\nWhite circles: r4c1, r5c4`],
  ["masyu", `${MASYU}\n\n- r2c2: turns, and goes straight through r2c3 and r3c2\n- r4c1: r5c1 → r4c1 → r3c1`],
  ["masyu", `${RIM}\nNo, so we get ${MASYU}.`],
  ["masyu", MASYU.replace("r5c3", "r5c3\n\nThen, as r4c2 must wait:\n")],
  ["masyu", `Start at ${MASYU.split(" ").join(", then go to ")}.`],
  [
    "masyu",
    MASYU.split(" ")
      .map((cell, step) => `Step ${step + 1}: ${cell} - turn`)
      .join("\n"),
  ],
  ["number-path", `${PATH}\n\nThe numbers in order: r2c2, r1c2, r2c3, r3c3, r2c4, r5c3.`],
  ["number-path", `${PATH}\nIt starts at r2c2 and ends at r5c3.`],
  ["shikaku", SHIKAKU.replace(/^/gm, "The clue there takes ").replace(/$/gm, ".")],
  ["shikaku", SHIKAKU.replace(/^/gm, "Clue at r2c2 (4): ").replace(/$/gm, " (2x2 = 4)")],
  ["shikaku", `${SHIKAKU}\n\nI first tried r1c1-r1c4, but it left r2c1 alone.`],
  ["shikaku", `${SHIKAKU}\n\nr1c1-r1c4 was my first idea.`],
  ["shikaku", `So far:\nr1c1-r1c4\nThat fails. So the rectangles are:\n${SHIKAKU}`],
  ["hashi", `Single bridges:\n${withCount("1")}\n\nDouble bridges:\n${withCount("2")}`],
  ["hashi", HASHI.replace(/(\S+)-(\S+): (\d)/g, "$3 bridges between $1 and $2")],
  ["hashi", HASHI.replace(/(\S+)-(\S+): (\d)/g, "- Between $1 and $2: $3 bridges")],
  [
    "hashi",
    `${HASHI}\n\nCheck:\n${islands.map((island) => `- ${island}: ${BRIDGES.filter((line) => line.includes(island)).join(" + ")} ✓`).join("\n")}`,
  ],
  ["hashi", `${HASHI}\n\nLet me verify:\n${BRIDGES.slice(1).join("\n")}`],
  ["hashi", `${HASHI}\nr1c6-r3c6: 0\n\nAll 15 pairs are used, and r1c6-r3c6: 1 is not needed.`],
  ["hashi", [...BRIDGES.slice(0, 7), "Wait, I should also list the lower half.", ...BRIDGES.slice(7)].join("\n")],
  ...["Zeile N:", "Ligne N :", "Строка N:", "第N行：", "N行目:"].map((name) => ["sudoku", named(name).join("\n")]),
  ["sudoku", named("Row N:").toReversed().join("\n")],
  ["sudoku", `The answer is ${SUDOKU}.`],
  ["sudoku", `${SLIP}\n<answer> ${SUDOKU} <answer>\n`],
  ["sudoku", `It belongs in <answer></answer> tags, and in no \`<think>\` block:\n${SUDOKU}`],
  ["sudoku", ROWS.join(" \\\\[4pt] ").replaceAll("3", "\\color{red}{3}")],
  ["sudoku", SUDOKU.replaceAll("3", "__3__").replaceAll("2", "2\ufe0f\u20e3")],
  ["sudoku", `${SUDOKU}\nExplanation of the answer:\n1. r1c2 = 2`],
  ["sudoku", `${SUDOKU}\nThe answer is right since no solution has r1c2 = 3.`],
  ["sudoku", `${SUDOKU}\nAnswer: yes. The key cells were r1c2, r2c3 and r3c1.`],
  ["sudoku", `${SUDOKU}\nFinal answer: that grid satisfies all rules.\n\n${named("- Row N:")[0]}`],
  ["sudoku", `<final_answer>\n${SUDOKU}\n</final_answer>\n1. r1c2 = 2`],
  ["shikaku", `${SHIKAKU}\n\nClues:\n- r1c2\n- r2c2\nWe need to rule out r1c2-r2c3 for the 4.`],
  ["hashi", `${BRIDGES.slice(1).join("\n")}\nWait, I forgot the bridge ${BRIDGES[0]}.`],
  ["hashi", `${HASHI}\nWe cannot add r1c6-r3c6: 1, as it is full.`],
])("a right %s answer: %j", async ([genre, reply]) => {
  expect(await grade(exampleOf(genre), reply)).toEqual({ correct: true, progress: 1 });
});

test.for([
  ["sudoku", `${SUDOKU}\nActually:\n${SLIP}`, "r4c4 is given"],
  ["sudoku", `${SUDOKU}\nActually:\n${SUDOKU.replace("1 3 4 2", "1 3 4")}`, "Row 3 has 3 cells"],
  ["sudoku", `${SUDOKU}\nActually:\n${SUDOKU.replace("1 3 4 2", "1 . 4 2")}`, "r3c2 has no number"],
  ["sudoku", SUDOKU.replace("1 3 4 2", "4 1 3 4 2"), "Row 3 has 5 cells"],
  ["sudoku", `${SUDOKU}\nMy final answer is 423131241342241`, "no answer"],
  ["sudoku", `${SUDOKU}\n## Final answer\nHere is the grid:\n\`\`\`\n4 2 3 1\n3 1 2 4\n\`\`\``, "2 rows"],
  ["sudoku", `${SUDOKU}\nFinal answer:\n4 2 3 1\n3 1 ? 4\n1 3 4 2\n2 4 1 3`, ""],
  ["sudoku", `${SUDOKU}\nFinal answer:\nA B C D\nB A D C`, "no answer"],
  ["sudoku", SUDOKU.replace("1 3 4 2", "1 3/2 4 2"), "Row 3"],
  ["masyu", `${MASYU}\nOn second thoughts the loop is ${RIM}.`, "pearl"],
  ["masyu", `${MASYU}\nFinal answer: r1c1 r1c5 r5c5`, "does not come back"],
  ["masyu", `${MASYU} r1c2`, "twice"],
  ["masyu", `${MASYU}\n\nr1c1 r1c2 r2c2 r2c1 r1c1`, ""],
  ["shikaku", `${SHIKAKU.replace(/\n.*$/, "")}\n\nI am unsure about r5c3-r5c4 here.`, "r5c3 is in no rectangle"],
  ["shikaku", `${SHIKAKU}\nAnd one more:\nr1c1-r1c2`, "overlap"],
  ["shikaku", `${SHIKAKU}\nAlso r1c1-r1c2`, "overlap"],
  ["hashi", `${HASHI}\n\n### More\nr1c6-r3c6: 1`, ""],
  ["hashi", `${HASHI}\nr1c1-r1c3: 2`, "listed twice"],
  ["hashi", `${HASHI}\nThat is wrong.\n${BRIDGES.slice(1).join("\n")}`, ""],
  ["yajilin", `${answerOf("yajilin")}\nFinal answer:\n${answerOf("yajilin").split("\n")[0]}`, 'no part "Shading"'],
  ...[
    "Endgültige Antwort:",
    "Réponse finale :",
    "最终答案：",
    "<final_answer>",
    "Final answer -",
    "Here is my final answer.",
    "Final answer, checked twice:",
    "After checking, my final answer:",
    "Final answer:\nAfter more thought, I settle on this.\n",
    "Corrected:",
  ].map((words) => ["sudoku", `${SUDOKU}\n${words}\n${PIECE}`, "3 rows"]),
  ...[
    "Final answer: the puzzle has no solution.",
    "**Answer:** Sorry, I was unable to solve it.",
    "Antwort: Es gibt keine Lösung.",
    "\\boxed{\\text{No solution}}",
    "<answer>",
  ].map((words) => ["sudoku", `${SUDOKU}\n${words}`, "no answer"]),
  ["sudoku", [SUDOKU, ...named("第N行：", SLIP)].join("\n"), "r4c4 is given"],
  ["sudoku", `${SUDOKU}\nChecking the columns again, it should be:\n${SLIP}`, "r4c4 is given"],
  ["sudoku", ROWS.map((row, index) => `r${4 - index}: ${row}`).join("\n"), "is given"],
  ["akari", `${answerOf("akari")}\nFinal answer: bulbs at r1c1, r2c2 and r3c3.`, "no answer"],
  ["masyu", `${MASYU}\nEso está mal. El bucle es ${RIM}`, "pearl"],
  ["shikaku", `${SHIKAKU}\nr2c2`, "overlap"],
  ["hashi", `${HASHI}\nr1c6-r3c6`, "lacks its number"],
  ["hashi", `${HASHI}\nWait, I forgot the bridge r1c6-r3c6: 1.`, ""],
  ["hashi", `${HASHI}\n${BRIDGES[3].slice(0, -1)}0`, "listed twice"],
])("a wrong %s answer: %j", async ([genre, reply, reason]) => {
  expect(await grade(exampleOf(genre), reply)).toMatchObject({
    correct: false,
    reason: expect.stringContaining(reason),
  });
});
