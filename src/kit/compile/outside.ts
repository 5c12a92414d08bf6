// A genre from outside is tried at once, so that a mistake shows when its file is loaded. Pages are built without this.
import type { Genre } from "../../genre/genre.js";
import type { ClueKind } from "../clues.js";
import type { Definition } from "../definition.js";
import { compileGenre, rulesBehind } from "./genre.js";
import { checkDefinition, checkSudokuRule } from "./mistakes.js";
import { pictureOf } from "./picture.js";
import { allHold, Rules, type Setup } from "./rules.js";
import { samplesOf, valueTypesOf } from "./sample.js";
import { authored } from "./statements.js";

/** Runs each of the author's functions once. */
function rehearse(rules: Rules, setup: Setup): void {
  const { grid, clues } = setup;
  const values = grid.slots.map((slot) => slot.values[0]);
  const techniques = [...rules.techniques(grid), ...clues.flatMap((placed) => placed.techniques)];
  for (const statement of [...rules.statementsOf(setup), ...techniques]) allHold([statement], values);
  pictureOf(rules, setup);
}

/** A mistake is an `InputError` that names the file and the part. */
export function compileOutside(definition: Definition, file: string): Genre {
  checkDefinition(definition, `${file}: ${typeof definition?.id === "string" ? definition.id : "the genre"}`);
  const genre = compileGenre()(definition, { file }) as Genre;
  const rules = rulesBehind.get(genre)!;
  for (const kind of rules.kinds) valueTypesOf(rules, kind);
  for (const setup of samplesOf(rules)) rehearse(rules, setup);
  return genre;
}

/** The same for a rule that is to be mixed into a genre's `list`. `others` are the ids of those that it may speak of. */
export function tryOutsideRule(genre: Genre, kind: ClueKind, others: readonly string[], file: string): void {
  const where = `${file}: ${typeof kind.id === "string" ? kind.id : "the rule"}`;
  checkSudokuRule(kind, others, where);
  const rules = new Rules({ ...rulesBehind.get(genre)!.definition, clues: [kind] }, file);
  for (const { grid, clues } of samplesOf(rules)) {
    const isNumber = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0;
    const isRight = (value: unknown): boolean =>
      kind.digits ? Array.isArray(value) && value.every(isNumber) : isNumber(value);
    const allowed = authored(where, () => {
      if (clues.some(({ value }) => value !== undefined && !isRight(value)))
        throw new TypeError('its values must be whole numbers from 0 or, with "digits: true", lists of digits');
      return clues.filter(({ clue }) => !kind.fault?.(clue, grid));
    });
    rehearse(rules, { grid, clues: allowed });
  }
}
