// A genre from outside is tried at once, so that a mistake shows when its file is loaded. Pages are built without this.
import type { Genre } from "../../genre/genre.js";
import { InputError } from "../../util/errors.js";
import { quoted } from "../../util/text.js";
import type { ClueKind, Figures } from "../clues.js";
import type { Constraints } from "../constraints/data.js";
import type { Definition } from "../definition.js";
import { compileGenre, rulesBehind } from "./genre.js";
import { checkKeys, SHAPES, VALUE } from "./keys.js";
import { LARGEST_IN_STOCK } from "./lettered.js";
import { markedOf } from "./marked.js";
import { checkDefinition, checkSudokuRule } from "./mistakes.js";
import { drawn, pictureOf } from "./picture.js";
import { allHold, Rules, type Setup } from "./rules.js";
import { samplesOf, valueTypesOf } from "./sample.js";
import { hasValue } from "./sites.js";
import { authored } from "./statements.js";

/** An `undefined` in a list is passed over, as for a cell off the board. Where there is nothing else, it is a slip. */
function checkReturns(results: readonly Constraints[]): void {
  const all = (results as unknown[]).flat(Infinity);
  if (all.length > 0 && all.every((each) => each === undefined))
    throw new TypeError("its list holds only undefined: a function in it may lack its `return`");
}

function checkFigures(where: string, figures: () => Figures[]): void {
  authored(`${where}, its drawing`, () => drawn(figures()).forEach((figure) => checkKeys(figure, SHAPES.figure)));
}

/** Runs the author's functions on a sample, and looks at what they give. */
function rehearse(rules: Rules, setup: Setup): void {
  const [{ definition, where }, { grid, clues }] = [rules, setup];
  const odd = clues.find(({ kind, value }) => hasValue(kind) && !VALUE[1](value));
  if (odd)
    throw new InputError(`${rules.sourceOf(odd.kind).where}: a value must be ${VALUE[0]}, not ${quoted(odd.value)}.`);
  const values = grid.slots.map((slot) => slot.values[0]);
  const techniques = [...rules.techniques(grid), ...clues.flatMap((placed) => placed.techniques)];
  for (const statement of [...rules.statementsOf(setup), ...techniques]) allHold([statement], values);
  for (const rule of definition.always ?? []) {
    if (rule.only?.(grid.settings) ?? true)
      authored(rules.sourceOf(rule).where, () => checkReturns([rule.means(grid)]));
  }
  for (const kind of rules.kinds) {
    const own = clues.filter((placed) => placed.kind === kind).map(({ clue }) => clue);
    authored(rules.sourceOf(kind).where, () => checkReturns(own.map((clue) => kind.means?.(clue, grid) ?? [])));
    checkFigures(rules.sourceOf(kind).where, () => [
      kind.sample?.(grid) ?? [],
      own.map((clue) => kind.draw?.(clue, grid, own) ?? []),
    ]);
  }
  checkFigures(where, () => [definition.draw?.(grid, markedOf(setup, [], false)) ?? []]);
  pictureOf(rules, setup);
  if (!grid.stock.every((number) => Number.isInteger(number) && number >= 1 && number <= LARGEST_IN_STOCK))
    throw new TypeError(`its stock must be whole numbers from 1 to ${LARGEST_IN_STOCK}`);
}

/** A mistake is an `InputError` that names the file and the part. */
export function compileOutside(definition: Definition, file: string): Genre {
  const where = `${file}: ${typeof definition?.id === "string" ? definition.id : "the genre"}`;
  checkDefinition(definition, where);
  return authored(where, () => {
    const genre = compileGenre()(definition, { file }) as Genre;
    const rules = rulesBehind.get(genre)!;
    for (const kind of rules.kinds) valueTypesOf(rules, kind);
    for (const setup of samplesOf(rules)) rehearse(rules, setup);
    return genre;
  });
}

/** The same for a rule that is to be mixed into a genre's `list`. `others` are the ids of those that it may speak of. */
export function tryOutsideRule(genre: Genre, kind: ClueKind, others: readonly string[], file: string): void {
  const where = `${file}: ${typeof kind.id === "string" ? kind.id : "the rule"}`;
  checkSudokuRule(kind, others, where);
  const rules = new Rules({ ...rulesBehind.get(genre)!.definition, clues: [kind] }, file);
  for (const { grid, clues } of authored(where, () => samplesOf(rules))) {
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
