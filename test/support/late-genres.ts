// Genres that the core has never heard of, with values and a symbol that no built-in one has.
import { Type } from "@sinclair/typebox";
import { boardOf } from "../../src/board/board.js";
import { draw } from "../../src/board/draw.js";
import { NUMBERS } from "../../src/codecs/puzzlink/codes.js";
import { cells } from "../../src/codecs/puzzlink/dialect.js";
import { ANY_NUMBER, DOTS } from "../../src/codecs/tables/pzprv3.js";
import { cellTable } from "../../src/codecs/tables/rows.js";
import { numberGrid } from "../../src/codecs/tables/text-grid.js";
import { gridField } from "../../src/genre/clue-fields.js";
import { Domain } from "../../src/genre/domain.js";
import { cellsFault, firstFault } from "../../src/genre/faults.js";
import { defineGenre } from "../../src/genre/genre.js";
import { cellMarks, cellsFromMarks, digitMarks } from "../../src/genre/marks.js";
import { squareSizes } from "../../src/genre/parameters.js";
import { cluesSchema, gridSchema, integerFrom, integerOrNull } from "../../src/genre/schema.js";
import { akari } from "../../src/genres/akari/genre.js";
import { answer } from "../../src/genres/sudoku/puzzle.js";
import { blanked, cellWords, shuffledOrbits } from "../../src/rules/cell-clues.js";
import { Digits } from "../../src/rules/digits/judge.js";
import { digitCells } from "../../src/rules/digits/model.js";
import { Model } from "../../src/solver/model/model.js";
import { flatten, gridOf } from "../../src/util/arrays.js";

const size = { width: 4, height: 4 };
const board = boardOf(size);
const domain = new Domain(0, 3, { labels: [..."ABCD"], at: (cell) => (cell === 0 ? [0, 2] : [0, 1, 2, 3]) });

function rules(model, { clues }) {
  const { at } = cellWords(board);
  const { digits, answerFor } = digitCells(model, board, board.cells, domain, 1);
  const rule = (id, fails) => ({ id, tier: 0, cost: 0, fails: () => fails, at });
  const [apart, given] = [rule("no-repeat", "a line would repeat a letter"), rule("given", "a given would be lost")];
  for (const line of board.lines)
    for (const digit of domain.all)
      model.under(apart, line[0]).atMost(
        1,
        line.map((cell) => digits[cell][digit]),
      );
  flatten(clues.cells).forEach((digit, cell) => {
    if (digit !== null) model.under(given, cell).implies(model.clue(cell), digits[cell][digit]);
  });
  return {
    digits,
    encode: ({ numbers }) => answerFor(flatten(numbers)),
    decode: (holds) => ({ numbers: gridOf(size, (cell) => digits[cell].findIndex(holds)) }),
  };
}

const generator = {
  draft({ random, oracle }) {
    const model = new Model({ reader: "sat" });
    const { digits, decode } = rules(model, { clues: { cells: [] } });
    const chosen = oracle(model).solveLexicographic(random.shuffle(flatten(digits)));
    const solution = decode((lit) => chosen.includes(lit));
    return { clues: { cells: solution.numbers }, solution };
  },
  strip: {
    groups: (_, job) => shuffledOrbits(job),
    without: (clues, gone) => ({ cells: blanked(clues.cells, gone, board, null) }),
  },
  good: () => true,
};

export const letters = defineGenre()({
  id: "letters",
  name: "Letters",
  aliases: ["abcd"],
  rules: ["Each row and column holds A to D once, and the first cell holds A or C."],
  example: { id: "", genre: "letters", size, clues: { cells: gridOf(size, () => null) }, solution: null },
  schema: {
    clues: cluesSchema({ cells: gridSchema(integerOrNull(0, 3)) }),
    solution: Type.Object({ numbers: gridSchema(integerFrom(0, 3)) }),
  },
  clueFields: { cells: gridField },
  formats: {
    textGrid: numberGrid,
    sudokupad: { parts: [] },
    puzzlink: { names: ["letters"], ...cells(NUMBERS) },
    pzprv3: { ...cellTable(ANY_NUMBER), marks: [DOTS] },
  },
  supported: { ...squareSizes([4], 4), options: [{ name: "fancy", description: "Changes nothing", type: "flag" }] },
  capabilities: { techniques: { easy: [], medium: [], hard: [], expert: [] }, takesPattern: false, takesClues: false },
  model: async () => ({ rules, lookahead: { medium: null, hard: { rounds: 3, tier: 0 } } }),
  generator: async () => generator,
  validate: cellsFault,
  check({ clues }, solution) {
    const numbers = flatten(solution.numbers);
    if (flatten(clues.cells).some((given, cell) => (given ?? numbers[cell]) !== numbers[cell]))
      return "a given is lost";
    if (numbers[0] % 2) return "the first cell is neither A nor C";
    return board.lines.every((line) => new Set(line.map((cell) => numbers[cell])).size === 4) ? null : "a line repeats";
  },
  judge({ clues }, marks) {
    const digits = new Digits(board, flatten(clues.cells), marks, domain);
    return digits.violation() ?? firstFault(board.lines, (line) => digits.repeatViolation(line, "a line"));
  },
  toMarks: answer.toMarks,
  fromMarks: answer.fromMarks,
  markKinds: ["digit"],
  domain: () => domain,
  givens: ({ clues }) => digitMarks(size, flatten(clues.cells)),
  draw: ({ clues }) => ({
    grid: "solid",
    figures: draw.each(size, [clues.cells], (at, digit) => draw.text(at, domain.label(digit))),
  }),
});

/** Only its values differ: more than have a key each, and none of one digit. */
export const tens = { ...letters, id: "tens", aliases: [], formats: {}, domain: () => new Domain(10, 64) };

/** Akari's boards and solutions, with a symbol of its own. */
export const owls = {
  ...akari,
  id: "owls",
  aliases: [],
  formats: {},
  markKinds: ["owlAt"],
  symbols: [{ kind: "owlAt", noun: "owl", glyph: "♞", letter: "W" }],
  judge: () => null,
  toMarks: (puzzle, { bulbs }) => cellMarks("owlAt", puzzle.size, bulbs),
  fromMarks: (puzzle, marks) => ({ bulbs: cellsFromMarks("owlAt", puzzle.size, marks) }),
};
