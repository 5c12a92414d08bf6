// Checks a definition's own shape, for an author whose editor does not.
import { COMMON_MARK_KINDS } from "../../board/marks.js";
import { isObject, listed, quoted } from "../../util/text.js";
import type { Answer } from "../answers.js";
import { SIDES, type ClueKind } from "../clues.js";
import type { Definition, Variant } from "../definition.js";
import type { Block, Links } from "../links.js";
import type { Making } from "../making.js";
import { keyOf, markKindOf } from "./answer.js";
import { answersOf } from "./grid.js";
import { checkKeys, ID, SHAPES, SUDOKU_RULE, VALUE } from "./keys.js";
import { isFixed } from "./reading.js";
import { fieldsOf, hasValue, type Field } from "./sites.js";
import { authored } from "./statements.js";

function unless(isRight: unknown, mistake: string): void {
  if (!isRight) throw new TypeError(mistake);
}

function repeatIn(names: readonly string[]): string | undefined {
  return names.find((name, index) => names.indexOf(name) < index);
}

const CODES = { puzzlink: ["numbers", "borders"], tatham: ["runs", "list"] };

function checkLink(
  { clues = [], regions, settings = {} }: Definition,
  site: keyof typeof CODES,
  link: Links["tatham"],
): void {
  const fields = clues.flatMap(fieldsOf);
  for (const { code, keys } of Array.isArray(link?.body) ? (link.body as Block[]) : []) {
    unless(CODES[site].includes(code), `link.${code} is a code of the other site`);
    if (code === "borders") unless(regions && !regions.split, 'link.borders needs "regions" that are connected');
    for (const key of code === "borders" ? [] : keys) {
      const field = fields.find((each) => each.key === key);
      unless(field, `the clues have no key ${quoted(key)}`);
      const { at, values } = (field as Field).kind;
      const hasNumbers = !Array.isArray(values) || values.every((value) => Number.isInteger(value) && value >= 0);
      unless(field?.shape !== "list" && at.kind !== "region" && hasNumbers, `link.${code} cannot spell ${quoted(key)}`);
    }
  }
  for (const key of Object.values(link?.flags ?? {}))
    unless(settings[key]?.includes(true), `"settings" has no ${key} of true`);
}

const ONLY_IN_SUDOKU = ["board", "area", "twins", "diagonal"];

/** `types` are the ids of the rules that it may speak of. */
export function checkSudokuRule(rule: ClueKind, types: readonly string[], where: string): void {
  authored(where, () => {
    checkKeys(rule, SUDOKU_RULE);
    const { at, values, read, excepts = [], needs = [], together } = rule;
    const allowed = [...ONLY_IN_SUDOKU, "cell", "edge", "corner", "line", "outside"];
    unless(allowed.includes(at.kind), `in sudoku its place is ${listed(allowed.map((kind) => `places.${kind}()`))}`);
    unless(rule.means ?? together, 'it needs "means" or "together", to say what it means');
    unless(!(values && read), 'it may have "values" or "read", but not both');
    unless(excepts.length === 0 || together, 'its "excepts" needs "together", which gets those clues');
    const stray = [...excepts, ...needs].find((type) => !types.includes(type));
    unless(stray === undefined, `there is no rule ${quoted(stray)}`);
  });
  for (const technique of rule.techniques ?? []) checkPart(where, "technique", technique);
  if (rule.called) checkPart(where, "called", rule.called);
}

/** `id` is what the part is called, if it has none of its own. */
function checkPart(
  where: string,
  shape: keyof typeof SHAPES,
  value: unknown,
  more?: () => void,
  id = isObject(value) ? value.id : undefined,
): void {
  authored(`${where}, ${shape}${typeof id === "string" ? ` ${quoted(id)}` : ""}`, () => {
    checkKeys(value, SHAPES[shape]);
    more?.();
  });
}

function checkKind(definition: Definition, kind: ClueKind): void {
  const { at } = kind;
  unless(kind.means ?? kind.together ?? kind.gives, 'it needs "means" or "together", to say what it means');
  unless(!(kind.values && kind.read), 'it may have "values" or "read", but not both');
  unless(!kind.jointly || isFixed(kind), 'it has "jointly", so it must be "fixed"');
  unless(
    !kind.isRanked || answersOf(definition).some((answer) => answer.kind === "path"),
    "waypoints need a path() as the answer",
  );
  unless(!ONLY_IN_SUDOKU.includes(at.kind), `places.${at.kind}() is only for a sudokuRule`);
  unless(at.kind !== "wall" || definition.walls, 'it stands on walls, so the genre needs "walls"');
  unless(at.kind !== "region" || definition.regions, 'it stands in regions, so the genre needs "regions"');
  unless(!["region", "outside", "cage"].includes(at.kind) || hasValue(kind), 'it needs "values" or "read"');
  unless(at.kind !== "outside" || at.sides.every((side) => SIDES.includes(side)), `a side is ${listed([...SIDES])}`);
}

function checkAnswers(answers: readonly Answer[]): void {
  const kinds = answers.map(({ kind }) => (kind === "path" ? "loop" : kind));
  for (const answer of answers) {
    if (answer.kind === "symbol") {
      const isTaken = COMMON_MARK_KINDS.some((kind) => kind === answer.symbol.kind);
      unless(!isTaken, `${quoted(answer.symbol.noun)} is another kind of mark, so its symbol needs another noun`);
    } else if (answer.kind === "digit" && answer.labels) {
      const { from, to, labels } = answer;
      unless(!repeatIn(labels), `two of its digits have the label ${quoted(repeatIn(labels))}`);
      unless(
        typeof to !== "number" || labels.length === to - from + 1,
        `its digits from ${from} to ${to} need a label each`,
      );
    }
  }
  unless(
    !repeatIn(kinds) && !repeatIn(answers.map(keyOf)) && !repeatIn(answers.map(markKindOf)),
    "its answer has two parts of one kind",
  );
}

function checkSettings(settings: NonNullable<Definition["settings"]>): void {
  const isPlain = (value: unknown): boolean => typeof value === "boolean" || (!Array.isArray(value) && VALUE[1](value));
  for (const [key, values] of Object.entries(settings)) {
    unless(/^[a-z][\w-]*$/i.test(key), `the setting ${quoted(key)} must be named with letters, digits and hyphens`);
    unless(
      Array.isArray(values) && values.length > 0 && values.every(isPlain),
      `the setting "${key}" needs a list of whole numbers, of words, or of true and false`,
    );
  }
}

function checkIds(ids: readonly string[], { clues = [] }: Definition): void {
  const stray = ids.find((id) => !clues.some((kind) => kind.id === id));
  unless(stray === undefined, `there is no kind of clue ${quoted(stray)}`);
}

function checkVariant(definition: Definition, name: string, { clues = [], settings = {}, usual }: Variant): void {
  unless(ID[1](name), `its name must be ${ID[0]}`);
  if (usual !== undefined) checkUsual(definition.sizes, usual);
  checkIds(clues, definition);
  for (const [key, value] of Object.entries(settings))
    unless(definition.settings?.[key]?.includes(value), `"settings" has no ${key} of ${quoted(value)}`);
}

function checkUsual({ from, to, even }: Definition["sizes"], usual: number): void {
  unless(from <= usual && usual <= to && !(even && usual % 2), '"usual" must be one of the sizes');
}

function checkMaking(definition: Definition, make: Making): void {
  const { regions, walls } = definition;
  const [{ kind }, ...others] = answersOf(definition);
  const isPlain = (kind === "shaded" || kind === "symbol") && others.length === 0 && !regions && !walls;
  unless(!make.cut || (regions && !walls), 'its "cut" needs a genre with "regions" and no "walls"');
  unless(!make.compose || isPlain, '"compose" is for shading or symbols alone, without regions or walls');
  unless(!make.takesPicture || make.compose, '"takesPicture" needs "compose"');
  unless(!make.designs || Object.values(make.designs).some(Boolean), 'one of its "designs" must be above 0');
  if (Array.isArray(make.stripFirst)) checkIds(make.stripFirst, definition);
}

/** The keys of a puzzle's clues, and the names of its steps. */
function checkNames({ regions, walls, stock, settings = {}, always = [], clues = [] }: Definition): void {
  const own = [
    ...clues.flatMap(fieldsOf).map(({ key }) => key),
    ...Object.keys(settings),
    ...(stock ? [stock.key] : []),
  ];
  const taken = own.find((key) => ["regions", "fog"].includes(key) || key in {});
  unless(taken === undefined, `"${taken}" means something else among a puzzle's clues, so choose another name`);
  const twice =
    repeatIn([...own, ...(walls && !walls.within ? ["walls"] : [])]) ??
    repeatIn([...always, ...clues].map(({ id }) => id));
  unless(twice === undefined, `two of its parts are called "${twice}"`);
  unless(
    clues.length > 0 || regions || walls,
    'it needs "clues", "regions" or "walls", or all its puzzles would be the same',
  );
}

/** Throws an `InputError` that starts with `where` and names the part. */
export function checkDefinition(definition: Definition, where: string): void {
  const ifThere: typeof checkPart = (...part) => (part[2] === undefined ? undefined : checkPart(...part));
  authored(where, () => checkKeys(definition, SHAPES.genre));
  const { sizes, regions, walls, variants, always = [], clues = [], techniques = [], make = {}, links } = definition;
  authored(where, () => {
    checkAnswers(answersOf(definition));
    checkSettings(definition.settings ?? {});
    unless(!variants || Object.keys(variants).length > 0, 'its "variants" must have at least one');
  });
  checkPart(where, "sizes", sizes, () => checkUsual(sizes, sizes.usual));
  for (const rule of always) checkPart(where, "rule", rule);
  for (const kind of clues) checkPart(where, "clue", kind, () => checkKind(definition, kind));
  for (const { id, called } of [...always, ...clues]) ifThere(where, "called", called, undefined, id);
  for (const technique of [
    ...techniques,
    ...clues.flatMap((kind) => [kind.techniques ?? [], kind.jointly ?? []].flat()),
  ])
    checkPart(where, "technique", technique);
  ifThere(where, "regions", regions, () => {
    const [least, most] = [regions?.least, regions?.most];
    unless(typeof least !== "number" || typeof most !== "number" || least <= most, '"least" is above "most"');
  });
  ifThere(where, "walls", walls, () =>
    unless(
      !walls?.within || clues.some((kind) => kind.id === walls.within && kind.at.kind === "cell" && hasValue(kind)),
      '"within" must be the id of a kind of clue with values in cells',
    ),
  );
  for (const key of ["play", "stock", "links"] as const) ifThere(where, key, definition[key]);
  for (const key of ["keep", "whatIfs", "designs"] as const) ifThere(where, key, make[key]);
  checkPart(where, "make", make, () => checkMaking(definition, make));
  for (const [name, variant] of Object.entries(variants ?? {}))
    checkPart(where, "variant", variant, () => checkVariant(definition, name, variant), name);
  for (const site of ["puzzlink", "tatham"] as const)
    ifThere(where, `links.${site}`, links?.[site], () => checkLink(definition, site, links?.[site] as Links["tatham"]));
  authored(where, () => checkNames(definition));
}
