// Checks a definition's own shape, for an author whose editor does not.
import { isObject, listed, quoted } from "../../util/text.js";
import { SIDES, type ClueKind } from "../clues.js";
import type { Definition } from "../definition.js";
import type { Block, Links } from "../links.js";
import { keyOf, markKindOf } from "./answer.js";
import { answersOf } from "./grid.js";
import { checkKeys, ID, isWord, SHAPES, SUDOKU_RULE } from "./keys.js";
import { isFixed } from "./reading.js";
import { fieldsOf, type Field } from "./sites.js";
import { authored } from "./statements.js";

function unless(isRight: unknown, mistake: string): void {
  if (!isRight) throw new TypeError(mistake);
}

function repeatIn(names: readonly string[]): string | undefined {
  return names.find((name, index) => names.indexOf(name) < index);
}

const PUZZLINK_CODES = ["numbers", "borders", "spots", "words", "stacks", "ships"];

function checkLink(
  { clues = [], regions, settings = {}, stock }: Definition,
  site: string,
  link: Links["tatham"],
): void {
  const fields = clues.flatMap(fieldsOf);
  for (const { code, keys } of Array.isArray(link?.body) ? (link.body as Block[]) : []) {
    unless(PUZZLINK_CODES.includes(code) === (site === "puzzlink"), `link.${code} is a code of the other site`);
    if (code === "borders") {
      unless(regions && !regions.split, 'link.borders needs "regions" that are connected');
      continue;
    }
    keys.forEach((key, index) => {
      if (code === "ships") return unless(key === stock?.key, `link.ships spells the "stock", not ${quoted(key)}`);
      const field = fields.find((each) => each.key === key);
      const wantsPairs = code === "pairs" && index === 1;
      unless(field, `the clues have no key ${quoted(key)}`);
      unless(
        wantsPairs
          ? field?.kind.at.kind === "edge"
          : (field?.shape === "list") === (code === "spots" || code === "steps") && field?.kind.at.kind !== "region",
        `link.${code} cannot spell ${quoted(key)}`,
      );
    });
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
  for (const technique of rule.techniques ?? [])
    authored(`${where}, technique`, () => checkKeys(technique, SHAPES.technique));
}

/** Throws an `InputError` that starts with `where` and names the part. */
export function checkDefinition(definition: Definition, where: string): void {
  const part = (
    shape: keyof typeof SHAPES,
    value: unknown,
    more?: () => void,
    id = isObject(value) ? value.id : undefined,
  ): void =>
    authored(shape === "genre" ? where : `${where}, ${shape}${typeof id === "string" ? ` ${quoted(id)}` : ""}`, () => {
      if (value !== undefined || shape === "genre" || shape === "rule" || shape === "clue")
        checkKeys(value, SHAPES[shape]);
      more?.();
    });
  part("genre", definition);
  const {
    sizes,
    regions,
    walls,
    settings = {},
    variants = {},
    always = [],
    clues = [],
    techniques = [],
    make,
  } = definition;
  part("sizes", sizes, () =>
    unless(
      sizes.from <= sizes.usual && sizes.usual <= sizes.to && !(sizes.even && sizes.usual % 2),
      '"usual" must be one of the sizes',
    ),
  );
  part("regions", regions);
  part("walls", walls, () => {
    const isGrid = ({ key, kind, shape }: Field): boolean =>
      key === walls?.within && shape === "grid" && kind.at.kind === "cell";
    unless(
      !walls?.within || clues.flatMap((kind) => (kind?.at ? fieldsOf(kind) : [])).some(isGrid),
      '"within" must be the id of a kind of clue with values in cells',
    );
  });
  part("make", make, () => {
    const [{ kind }, ...others] = answersOf(definition);
    const isPlain = (kind === "shaded" || kind === "symbol") && others.length === 0 && !regions && !walls;
    unless(!make?.cut || (regions && !walls), 'its "cut" needs a genre with "regions" and no "walls"');
    unless(!make?.compose || isPlain, '"compose" is for shading or symbols alone, without regions or walls');
    unless(!make?.takesPicture || make.compose, '"takesPicture" needs "compose"');
  });
  part("play", definition.play);
  part("stock", definition.stock);
  part("keep", make?.keep);
  part("whatIfs", make?.whatIfs);
  part("designs", make?.designs);
  for (const rule of always) part("rule", rule);
  for (const kind of clues) {
    part("clue", kind, () => {
      const { at } = kind;
      unless(kind.means ?? kind.together ?? kind.gives, 'it needs "means" or "together", to say what it means');
      unless(!(kind.values && kind.read), 'it may have "values" or "read", but not both');
      unless(!kind.jointly || isFixed(kind), 'it has "jointly", so it must be "fixed"');
      unless(
        !kind.isRanked || answersOf(definition).some((answer) => answer.kind === "path"),
        "waypoints need a path() as the answer",
      );
      unless(!ONLY_IN_SUDOKU.includes(at.kind), `places.${at.kind}() is only for a sudokuRule`);
      unless(at.kind !== "wall" || walls, 'it stands on walls, so the genre needs "walls"');
      unless(at.kind !== "region" || regions, 'it stands in regions, so the genre needs "regions"');
      unless(
        !["region", "outside", "cage"].includes(at.kind) || (kind.values ?? kind.read),
        'it needs "values" or "read"',
      );
      unless(
        at.kind !== "outside" || at.sides.every((side) => SIDES.includes(side)),
        `a side is ${listed([...SIDES])}`,
      );
    });
  }
  for (const { id, called } of [...always, ...clues]) part("called", called, undefined, id);
  for (const technique of [
    ...techniques,
    ...clues.flatMap((kind) => [...(kind.techniques ?? []), ...(kind.jointly ?? [])]),
  ])
    part("technique", technique);
  for (const [name, variant] of Object.entries(variants)) {
    const more = (): void => {
      unless(isWord(name), `its name must be ${ID[0]}`);
      for (const id of variant.clues ?? [])
        unless(
          clues.some((kind) => kind.id === id),
          `there is no kind of clue ${quoted(id)}`,
        );
      for (const [key, value] of Object.entries(variant.settings ?? {}))
        unless(settings[key]?.includes(value), `"settings" has no ${key} of ${quoted(value)}`);
    };
    part("variant", variant, more, name);
  }
  part("links", definition.links);
  for (const site of ["puzzlink", "tatham"] as const) {
    const code = definition.links?.[site];
    part(`links.${site}`, code, () => checkLink(definition, site, code as Links["tatham"]));
  }
  authored(where, () => {
    const answers = answersOf(definition);
    const kinds = answers.map(({ kind }) => (kind === "path" ? "loop" : kind));
    unless(
      !repeatIn(kinds) && !repeatIn(answers.map(keyOf)) && !repeatIn(answers.map(markKindOf)),
      "its answer has two parts of one kind",
    );
    for (const [key, values] of Object.entries(settings))
      unless(Array.isArray(values) && values.length > 0, `the setting "${key}" needs a list of values`);
    const keys = [
      ...(regions ? ["regions"] : []),
      ...(walls && !walls.within ? ["walls"] : []),
      ...clues.flatMap(fieldsOf).map(({ key }) => key),
      ...Object.keys(settings),
      ...(definition.stock ? [definition.stock.key] : []),
    ];
    const isOfLines = ({ at }: ClueKind): boolean =>
      at.kind === "outside" && at.sides.every((side) => side === "rows" || side === "columns");
    const isLettered = (kind: ClueKind): boolean => (kind.letters ? kind.at.kind === "cell" : isOfLines(kind));
    unless(
      !clues.some(({ letters }) => letters) || (clues.every(isLettered) && !regions && !walls && !definition.settings),
      'with "letters", its only clues are those in cells, which all have them, and those of rows and columns',
    );
    const twice = repeatIn(keys) ?? repeatIn([...always, ...clues].map(({ id }) => id));
    unless(twice === undefined, `two of its parts are called "${twice}"`);
    unless(
      clues.length > 0 || regions || walls,
      'it needs "clues", "regions" or "walls", or all its puzzles would be the same',
    );
  });
}
