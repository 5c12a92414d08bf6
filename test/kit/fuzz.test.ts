import { expect, inject, test } from "vitest";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { boardOf } from "../../src/board/board.js";
import { crossCheck } from "../../src/generate/cross-check.js";
import { registerGenre } from "../../src/genres/index.js";
import { solutionOf } from "../../src/kit/compile/answer.js";
import { compileGenre, rulesBehind } from "../../src/kit/compile/genre.js";
import { fitting } from "../../src/kit/compile/reading.js";
import { allHold } from "../../src/kit/compile/rules.js";
import { everyAnswer } from "../../src/kit/make/brute-force.js";
import { drawLayout } from "../../src/kit/make/layouts.js";
import { not, TRUE } from "../../src/solver/literal.js";
import { range } from "../../src/util/arrays.js";
import { Random } from "../../src/util/random.js";
import { rounds } from "../support/effort.js";
import { randomGenre } from "./random-genres.js";

/**
 * Switches some clues on, and supposes things at random, true or not. Whatever the deducer concludes must hold in every
 * answer that has the reasons which it gives. Returns how many reasons were checked.
 */
async function checkReasons(genre, rules, size, random) {
  const board = boardOf(size);
  const alone = board.cells.map((cell) => [cell]);
  const grid = rules.gridFor(size, drawLayout(rules.definition, board, {}, alone, random));
  const answers = everyAnswer(grid, rules.always(grid));
  if (answers.length === 0) return 0;
  const aim = random.pick(answers);
  const some = random.shuffle(fitting(rules, { grid, clues: [] }, rules.kinds, aim, random)).slice(0, 5);
  const puzzle = { genre: genre.id, size, clues: rules.write({ grid, clues: some }) };
  const { clues } = rules.read(puzzle);
  const toolkit = await toolkitFor(genre.id);
  const { sat, model, encoding } = toolkit.sat(puzzle, true);
  const isOn = clues.map(() => random.chance(70));
  const switchesOf = ({ switches }) => [...switches].flatMap(([key, lit]) => (isOn[key] ? lit : []));
  const kept = answers.filter((values) => clues.every((clue, key) => !isOn[key] || allHold(clue.statements, values)));
  for (const values of [aim, random.pick(answers), random.pick(answers), random.pick(answers)])
    expect(sat.solve([...switchesOf(model), ...encoding.encode(solutionOf(grid, values))])).toBe(kept.includes(values));

  const { deducer, goal } = toolkit.deducer(puzzle, solutionOf(grid, aim), true);
  const { trail } = deducer;
  trail.explaining = true;
  // The board's variables come first in every model.
  const meanings = new Map([TRUE, ...switchesOf(deducer.model)].map((lit) => [lit, () => true]));
  for (const { id, role, values: all } of grid.slots)
    for (const [index, lit] of encoding.blank.literals[id].entries()) {
      if (lit === TRUE || !["digit", "shaded", "symbol", "line"].includes(role)) continue;
      meanings.set(lit, (values) => values[id] === all[index]).set(not(lit), (values) => values[id] !== all[index]);
    }
  meanings.set(not(TRUE), () => false);
  // A reason that speaks of a helping variable is followed back.
  const roots = (lits) => lits.flatMap((lit) => (meanings.has(lit) ? lit : roots(trail.reason(lit).from)));
  let checked = 0;
  const check = ({ rule, from }, holds) => {
    expect(from.every((lit) => trail.isTrue(lit))).toBe(true);
    const premises = [...new Set(roots(from))].map((lit) => meanings.get(lit));
    expect(
      kept.find((values) => premises.every((premise) => premise(values)) && !holds(values)),
      rule.id,
    ).toBeUndefined();
    checked++;
  };
  const suppositions = random.shuffle([...goal.answer]).map((lit) => (random.chance(25) ? not(lit) : lit));
  for (const lit of [TRUE, ...switchesOf(deducer.model), ...suppositions]) {
    if (trail.isTrue(not(lit))) continue;
    deducer.assume(lit);
    if (!deducer.propagate(2)) break;
  }
  for (const lit of trail.lits.subarray(1, trail.size))
    if (meanings.has(lit) && trail.reason(lit)) check(trail.reason(lit), meanings.get(lit));
  if (trail.failed) check(trail.failure(), () => false);
  return checked;
}

/** Here `pieces` stands within an `either`, and may conclude nothing while its option is open. */
const ONCE_WRONG = ["165-216506679"];

test("on random definitions brute force, both solvers, the checker, the judge and the deducer's reasons agree", async () => {
  const total = { puzzles: 0, reasons: 0 };
  const count = rounds(10, 300);
  for (const round of range(count)) {
    const own = `${round}${round < 100 ? "" : `-${inject("seed")}`}`;
    for (const seed of round === 0 ? [own, ...ONCE_WRONG] : [own]) await checkSeed(seed, total);
  }
  expect(total.puzzles).toBeGreaterThan(count);
  expect(total.reasons).toBeGreaterThan(count);
}, 600_000);

async function checkSeed(seed, total) {
  const { definition, size } = randomGenre(seed);
  const genre = compileGenre()(definition);
  const [rules, random] = [rulesBehind.get(genre), new Random(seed)];
  registerGenre(genre);
  try {
    const { compared, disagreement } = await crossCheck(genre, rules, rounds(2, 3), 60, [size]);
    expect(disagreement).toBeUndefined();
    total.puzzles += compared[0]?.solvable ?? 0;
    for (let again = 0; again < 3; again++)
      total.reasons += await checkReasons(genre, rules, { width: size[0], height: size[1] }, random);
  } catch (error) {
    throw new Error(`with the seed ${seed}: ${JSON.stringify(error.actual)}`, { cause: error });
  }
}
