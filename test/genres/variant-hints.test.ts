// Variant sudoku argues as its solvers do. Each board here is nearly empty, and a fact is asked of the deducer.
import { expect, test } from "vitest";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { Deadline } from "../../src/solver/budget.js";
import { Deducer } from "../../src/solver/deducer/deducer.js";
import { not } from "../../src/solver/literal.js";
import { Model } from "../../src/solver/model/model.js";
import { cellPuzzle, grid, points } from "../support/puzzles.js";

const board = (rows = "", side = 9) =>
  Array.from({ length: side }, (_, row) => (rows.split("/")[row] ?? "").padEnd(side, ".")).join("/");
const on = (type, cells?, more = {}) => ({ type, ...(cells && { cells: points(cells) }), ...more });

/** How a fact such as "r1c1 not 5" or "r1c1 is 5" first follows: its technique, its tier and its argument. */
async function reasonFor(fact: string, cells: string, constraints, more = {}) {
  const puzzle = cellPuzzle("variant-sudoku", cells, { constraints, ...more });
  const { genreModel } = await toolkitFor(puzzle);
  const model = new Model({ reader: "deducer" });
  const parts = genreModel.rules(model, puzzle);
  genreModel.techniques(model, puzzle, parts);
  const deducer = new Deducer(model, new Deadline(undefined));
  deducer.trail.explaining = true;
  expect(deducer.propagate(2)).toBe(true);
  const [, row, col, verb, digit] = /r(\d)c(\d) (\w+) (\d)/.exec(fact);
  const entry = parts.blank.sudoku.digits[(+row - 1) * puzzle.size.width + +col - 1][+digit - 1];
  const lit = verb === "is" ? entry : not(entry);
  expect(deducer.trail.isTrue(lit)).toBe(true);
  const { rule, anchor, from, side } = deducer.trail.reason(lit);
  const why = rule.why?.(anchor, { lit, from, side, since: (text) => text, say: String });
  return `${rule.id} ${rule.tier}: ${why ?? rule.fails(anchor, side)}`;
}

// prettier-ignore
test.each([
  ["r1c3 not 2", "", [on("thermo", "00 01 02 03")], /^thermo-limits 0: it is cell 3 of 4 .* leaves it 3 to 8/],
  ["r1c2 not 5", "", [on("whisper", "00 01")], /^no-middle-digit 0: .*no digit is so far from 5/],
  ["r1c2 not 4", "", [on("whisper", "00 01 02")], /^whisper-neighbours 2: /],
  ["r1c9 not 5", "", [on("renban", "00 01 02 03 04")], /^pointing 1: .*r1c4 or r1c5 must be 5/],
  ["r1c1 not 5", "", [on("arrow", "00 01 02 12")], /^arrow 0: .*r1c2 \+ r1c3 \+ r2c3 is at least 6/],
  ["r3c3 not 1", "", [on("arrow", "22 23 32")], /^arrow 0: .*r3c4 \+ r4c3 is at least 2/],
  ["r1c1 is 9", "/..6", [on("arrow", "00 01 02 12")], /^arrow 0: .*is at least 9/],
  ["r1c9 is 9", "", [on("cage", "00 01 02 03", { value: 14 }), on("cage", "04 05 06 07", { value: 22 })], /^single-innie 0: row 1 must add up to 45, of which the cages inside leave 9/],
  ["r1c5 not 1", "", [on("sandwich", "00 01 02 03 04 05 06 07 08", { value: 33 })], /^crusts 0: .* needs a gap of length 6 between its 1 and its 9/],
  ["r1c1 not 9", "", [on("xsum", "00 01 02 03 04 05 06 07 08", { value: 20 })], /^xsum 0: .* could not add up to 20/],
  ["r1c9 not 7", "", [on("quad", "00 01 10 11", { digits: [7] }), on("even", "10"), on("even", "11")], /^pointing 1: .*r1c1 or r1c2 must be 7/],
  ["r3c4 not 9", "123/4.5/.67", [on("anti-knight")], /^sees-every-\w+ 1: .*knight's move/],
  ["r2c4 not 9", "12./34./567", [on("anti-king")], /^sees-every-\w+ 1: .*cells that touch/],
])("%s follows on %j with %j", async (fact, rows, constraints, argument) => {
  expect(await reasonFor(fact, board(rows), constraints)).toMatch(argument);
});

test("a jigsaw's leftovers hold the same digits", async () => {
  const regions = grid("000111/002211/032241/332244/335544/355554");
  const reason = await reasonFor("r2c3 not 1", board("", 6), [on("even", "20"), on("even", "25")], { regions });
  expect(reason).toMatch(/^leftovers 1: r2c3 and r2c4 must hold the same digits as r3c1 and r3c6/);
});

test("without fog, a path that needs a trial may start it anywhere", async () => {
  const puzzle = cellPuzzle("variant-sudoku", board("", 4), { constraints: [] });
  const { goal } = (await toolkitFor(puzzle)).deducer(puzzle, { numbers: grid("1234/3412/2143/4321") });
  expect(goal.trials()).toEqual([]);
});
