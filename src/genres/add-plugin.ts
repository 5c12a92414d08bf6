// From a plugin's default export to the registry, and to the rules of variant sudoku.
import { LEVELS, type Genre } from "../genre/genre.js";
import { OUTSIDE } from "../genre/plugins.js";
import { Registry, spelling } from "../genre/registry.js";
import { compileOutside, tryOutsideRule } from "../kit/compile/outside.js";
import type { Definition } from "../kit/definition.js";
import { isSudokuRule, type SudokuRule } from "../kit/sudoku-rule.js";
import { InputError } from "../util/errors.js";
import { quoted } from "../util/text.js";
import { GENRES, registerGenre } from "./index.js";
import { KINDS } from "./variants/definition.js";
import { addSudokuRule, variantSudoku } from "./variants/genre.js";
import { techniquesOfRule } from "./variants/requests.js";

function checkRules(rules: readonly SudokuRule[], genres: readonly Genre[], file: string): void {
  const types = [...KINDS, ...rules].map(({ id }) => id);
  rules.forEach((rule, index) => {
    tryOutsideRule(variantSudoku as Genre, rule, types, file);
    const refuse = (reason: string): InputError => new InputError(`${file}: ${rule.id}: ${reason}.`);
    if (!rule.id.startsWith(OUTSIDE)) throw refuse(`its id must begin with "${OUTSIDE}", as all names from outside do`);
    const taken = [...types.slice(0, KINDS.length + index), ...[...GENRES, ...genres].map(({ id }) => id)];
    taken.push("x-wing", ...KINDS.flatMap(techniquesOfRule).map(({ id }) => id));
    if (taken.some((id) => spelling(id) === spelling(rule.id)))
      throw refuse("another rule, a technique or a genre has that name");
    // An id that asks for a technique is made at its level, which must not depend on the plugins that are loaded.
    for (const { id, level } of techniquesOfRule(rule).filter((own) => !own.id.startsWith(rule.id))) {
      const other = LEVELS.find((each) => each !== level && variantSudoku.capabilities.techniques[each].includes(id));
      if (other) throw refuse(`variant sudoku has a technique ${quoted(id)} at ${other}, so it needs another name`);
    }
  });
}

/** Gives the ids of what it has added. After a mistake nothing is added. */
export function addPlugin(exported: unknown, file: string): string[] {
  const declared = [exported ?? []].flat();
  if (declared.length === 0) {
    throw new InputError(
      `${file} declares nothing. Its genre or rule must follow "export default", alone or in a list.`,
    );
  }
  const genres = declared.flatMap((each) => (isSudokuRule(each) ? [] : compileOutside(each as Definition, file)));
  const rules = declared.filter(isSudokuRule);
  checkRules(rules, genres, file);
  for (const { id, aliases } of genres) {
    const stray = [id, ...aliases].find((name) => typeof name !== "string" || !name.startsWith(OUTSIDE));
    if (stray === undefined) continue;
    const what = stray === id ? "id" : `alias ${quoted(stray)}`;
    throw new InputError(`${file}: ${id}: its ${what} must begin with "${OUTSIDE}", as all names from outside do.`);
  }
  const clash = genres.find(({ id }) => KINDS.some((kind) => kind.id === id));
  if (clash) throw new InputError(`${file}: ${clash.id}: a sudoku rule has that name.`);
  try {
    new Registry([...GENRES, ...genres]);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
  genres.forEach(registerGenre);
  rules.forEach(addSudokuRule);
  return [...genres, ...rules].map(({ id }) => id);
}
