// Fog in a model. It holds a player back, but does not change what the solution is.
import { boardOf } from "../../board/board.js";
import type { Grid } from "../../board/types.js";
import { nameOf, plural, type Fault } from "../../genre/faults.js";
import type { Puzzle } from "../../genre/genre.js";
import { withDigits } from "../../genre/marks.js";
import type { Encoding, GenreModel, OracleFactory } from "../../genre/model.js";
import { not, TRUE, type Lit } from "../../solver/literal.js";
import { Model } from "../../solver/model/model.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import { flatten } from "../../util/arrays.js";
import { hiddenAfter, isSeen, spreads, triggersOf, type FoggedClues, type FoggedPuzzle, type Hidable } from "./fog.js";

export interface Numbered {
  numbers: Grid<number>;
}

/** What fog needs of a genre's model. */
export interface FogParts<Solution> extends Encoding<Solution> {
  /** `digits[cell][d]` says that the cell holds `d + 1`. */
  digits: readonly (readonly Lit[])[];
  /** All that is stated under `guardsOf`. */
  hidable: readonly Hidable[];
}

const FOG_LIFTS: Rule = { id: "fog", tier: 0, cost: 0, fails: () => "the fog would not have lifted" };

/** For each cell, "it holds the digit that it has in this solution". */
export function rightDigits(digits: FogParts<unknown>["digits"], { numbers }: Numbered): Lit[] {
  return flatten(numbers).map((digit, cell) => digits[cell][digit - 1]);
}

/**
 * For each clue, when it is in force: by its switch or, for a deducer without switches, once all of it is lit. Only digits
 * found outside what-ifs, which are right, light it: a supposed digit lifts no fog.
 */
export function guardsOf(
  model: Model,
  puzzle: FoggedPuzzle,
  clues: readonly Hidable[],
  digits: FogParts<unknown>["digits"],
): Lit[] {
  if (model.reader !== "deducer" || model.switchable || !puzzle.clues.fog)
    return clues.map(({ key }) => model.clue(key));
  const triggers = triggersOf(puzzle);
  const atFirst = hiddenAfter(puzzle, []);
  const visible = clues.map((clue) => (isSeen(clue, atFirst) ? TRUE : model.variable()));
  model.technique({
    tier: 0,
    inWhatIfs: false,
    start: (knowledge) => ({
      watches: triggers.flatMap((cell) => digits[cell]),
      settle() {
        const found = triggers.filter((cell) => digits[cell].some((lit) => knowledge.holds(lit)));
        const hidden = hiddenAfter(puzzle, found);
        clues.forEach((clue, index) => isSeen(clue, hidden) && knowledge.imply(visible[index], FOG_LIFTS, 0, []));
      },
    }),
  });
  return visible;
}

/** Spread it into the model of a genre with fog. */
export function underFog<Clues extends FoggedClues, Solution extends Numbered>(
  rules: (model: Model, puzzle: Puzzle<Clues>) => FogParts<Solution>,
): Pick<GenreModel<Clues, Solution, FogParts<Solution>>, "trials" | "fogged" | "audit"> {
  /**
   * The triggers among some digits that a perfect player finds, in an order in which each can act and is entailed by
   * the clues lit before it. An entailed digit adds nothing to those clues, so no other cell needs to be asked about.
   */
  function replay(puzzle: Puzzle<Clues>, numbers: readonly (number | null)[], newOracle: OracleFactory): number[] {
    if (!puzzle.clues.fog) return [];
    const model = new Model({ reader: "sat", switchable: true });
    const { digits, hidable } = rules(model, puzzle);
    const written = numbers.map((number, cell) => digits[cell][(number ?? 0) - 1]);
    const oracle = newOracle(model);
    const triggers = triggersOf(puzzle).filter((cell) => written[cell] !== undefined);
    const isSpreading = spreads(puzzle);
    const found: number[] = [];
    for (let before = -1; found.length > before;) {
      before = found.length;
      const hidden = hiddenAfter(puzzle, found);
      if (hidden.size === 0) break;
      const seen = hidable.filter((clue) => isSeen(clue, hidden)).map(({ key }) => model.clue(key));
      const untried = triggers.filter((cell) => (isSpreading || !hidden.has(cell)) && !found.includes(cell));
      found.push(...untried.filter((cell) => !oracle.possible([...seen, not(written[cell])])));
    }
    return found;
  }

  return {
    trials(puzzle, solution, { digits }, oracle) {
      if (!puzzle.clues.fog) return [];
      const right = rightDigits(digits, solution);
      return replay(puzzle, flatten(solution.numbers), oracle).map((cell) => right[cell]);
    },
    fogged(puzzle, marks, oracle) {
      const found = replay(puzzle, withDigits(puzzle.size, flatten(puzzle.clues.cells), marks), oracle);
      return [...hiddenAfter(puzzle, found)].map((cell) => boardOf(puzzle.size).point(cell));
    },
    audit(puzzle, { numbers }, oracle) {
      const found = (): number[] => replay(puzzle, flatten(numbers), oracle);
      return liftingFault(puzzle, found, "the lit clues force no digit that reveals more");
    },
  };
}

/** Why a fog would not be fair even if every digit could be found. */
export function hopelessFog(puzzle: FoggedPuzzle): Fault {
  return liftingFault(puzzle, () => triggersOf(puzzle), "no digit that can be written reveals more");
}

/** Why it is not fair: it starts too thin, or a player could not lift it without guessing. */
function liftingFault(puzzle: FoggedPuzzle, found: () => number[], cause: string): Fault {
  if (!puzzle.clues.fog) return null;
  const total = puzzle.size.width * puzzle.size.height;
  const lit = total - hiddenAfter(puzzle, []).size;
  if (2 * lit > total) return `its fog starts with ${lit} of ${total} cells lit, which is more than half`;
  const hidden = hiddenAfter(puzzle, found());
  if (hidden.size === 0) return null;
  const where = `${plural(hidden.size, "cell")}, the first of them ${nameOf(puzzle.size, Math.min(...hidden))}`;
  return `its fog never lifts from ${where}: ${cause}`;
}
