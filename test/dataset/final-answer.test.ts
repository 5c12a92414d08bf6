import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { grade } from "../../src/api/browser.js";
import { Grader } from "../../src/dataset/grade.js";
import { firstFew, rounds, slowTest } from "../support/effort.js";
import { fixture } from "../support/puzzles.js";
import { exampleOf, EXAMPLES, slipsOf, SOLVED, textsOf } from "./support.js";
import { writer } from "./wrappings.js";

const PUZZLES = fixture("faults/grade-puzzles");

test.for(fixture("faults/grade-answers"))("$id has the verdict that its name says", async ({ id, answer }) => {
  const { correct, progress } = await grade(
    PUZZLES.find((puzzle) => puzzle.id === id),
    answer,
  );
  expect(correct).toBe(id.startsWith("RIGHT"));
  if (id.startsWith("BLIND")) expect(progress).toBe(0);
});

test.for(firstFew(EXAMPLES.length, SOLVED).map((puzzle, index) => ({ genre: puzzle.genre, puzzle, index })))(
  "only the final $genre answer counts, amid prose, tags, tables and drafts ($index)",
  async ({ puzzle, index }) => {
    const { pick, reply } = writer(seedrandom(`replies ${index}`));
    const grader = new Grader(puzzle);
    const { answer } = textsOf(puzzle);
    // A list may also lack an item.
    const lines = answer.split("\n");
    const shorter =
      /^r\d+c\d+-/.test(answer) && lines.length > 11 ? lines.map((_, line) => lines.toSpliced(line, 1).join("\n")) : [];
    const slips = [...slipsOf(puzzle, answer), ...shorter];
    for (let round = 0; round < rounds(1, 5); round++) {
      const [right, wrong] = [reply(answer, pick(slips)), reply(pick(slips), answer)];
      expect(await grader.grade(right), right).toEqual({ correct: true, progress: 1 });
      expect((await grader.grade(wrong)).correct, wrong).toBe(false);
    }
  },
);

const NEVER = {
  "closed thinking": (answer) => `<think>${answer}</think>I cannot solve it.`,
  "thinking that was cut off": (answer) => `<think>Perhaps\n<answer>${answer}</answer>`,
  "thinking that the template opened": (answer) => `${answer}\n</think>\nI cannot solve it.`,
  "an earlier pair of tags": (answer) => `<answer>${answer}</answer> <answer>I do not know.</answer>`,
  "the text beside empty tags": (answer) => `<answer></answer>\n${answer}`,
  "a draft before a piece that is announced": (answer) =>
    `${answer}\nFinal answer:\n${answer.slice(0, answer.length / 2)}`,
  "a draft before an unclosed tag": (answer) => `${answer}\n<answer>${answer.slice(0, answer.length / 2)}`,
  "a draft before a refusal that is announced": (answer) => `${answer}\n\n**Final answer:** I cannot solve it.`,
};

test.for(Object.keys(NEVER))("a right answer does not count in %s", async (name) => {
  for (const puzzle of firstFew(8, EXAMPLES)) {
    const reply = NEVER[name](textsOf(puzzle).answer);
    expect((await grade(puzzle, reply)).correct, reply).toBe(false);
  }
});

test("hedging with many answers earns what the last one does alone", async () => {
  for (const puzzle of firstFew(8, EXAMPLES)) {
    const { answer } = textsOf(puzzle);
    const slips = slipsOf(puzzle, answer).slice(-3);
    const alone = await grade(puzzle, slips[2]);
    for (const between of ["\n\n", "\nor\n", "\n\nAnother option:\n"])
      expect(
        await grade(puzzle, `<answer>${[slips[0], answer, ...slips].join(between)}</answer>`),
        puzzle.genre + between,
      ).toEqual(alone);
  }
});

// A search that took quadratic time would not finish.
slowTest(
  "a reply of a million characters gets its verdict, with no time to solve in",
  { timeout: 120_000 },
  async () => {
    for (const puzzle of ["yajilin", "hashi"].map(exampleOf)) {
      const { answer } = textsOf(puzzle);
      const pieces = [
        `${slipsOf(puzzle, answer).at(-1)}\nNo:\n`,
        "<b>",
        "<think></think>",
        "1 ",
        "r1c1 ",
        "r1c1-r5c5: 1\n\n",
        "( ",
        "final answer: ",
        "- ",
        "\n",
        "| ",
        "> ",
      ];
      for (const piece of pieces) {
        const reply = `${piece.repeat((piece === pieces[0] ? 1e6 : 5e4) / piece.length)}\nWait, that is wrong.\n${answer}`;
        expect(await grade(puzzle, reply, { timeout: 0.001 }), piece).toEqual({ correct: true, progress: 1 });
      }
    }
  },
);
