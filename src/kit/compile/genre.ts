// Turns a definition into a `Genre`, so that nothing downstream knows of the kit.
import type { Point } from "../../board/types.js";
import { Domain } from "../../genre/domain.js";
import { firstFault } from "../../genre/faults.js";
import type { Genre, Makes, OptionSpec, Spelt } from "../../genre/genre.js";
import { remembered } from "../../util/arrays.js";
import type { Answer } from "../answers.js";
import type { Definition } from "../definition.js";
import { givensOf, isRefused, leftBy, markKindOf, marksOf, spelt, valuesOf, type Solution } from "./answer.js";
import { chainOf } from "./chain.js";
import type { Values } from "./check.js";
import { puzzleFault, solutionFault } from "./faults.js";
import { addFeatures } from "./features.js";
import { fogParts } from "./fog.js";
import { schemaOf, textGridOf } from "./forms.js";
import { answersOf, broughtBy, type Grid } from "./grid.js";
import { judge } from "./judge.js";
import { linksOf } from "./links.js";
import { countListed } from "./list.js";
import { peerGroupsOf } from "./peer-groups.js";
import { penpaStyleOf, pictureOf } from "./picture.js";
import { capabilitiesOf, presetsOf, supportedBy } from "./requests.js";
import { ruleBookOf } from "./rule-book.js";
import { Rules, type Clues } from "./rules.js";
import { countIn } from "./sites.js";
import { authored } from "./statements.js";
import { startOf } from "./waypoints.js";

function domainOf(grid: Grid, answer: Answer & { kind: "digit" }): Domain {
  const slots = grid.layer("digit");
  const most = slots.reduce((largest, { values }) => Math.max(largest, values[values.length - 1]), answer.from);
  const isLabelled = grid.label(answer.from) !== String(answer.from);
  const labels = isLabelled
    ? Array.from({ length: most - answer.from + 1 }, (_, index) => grid.label(answer.from + index))
    : undefined;
  return new Domain(answer.from, most, { labels, at: (cell) => (grid.squares[cell].isWall ? [] : slots[cell].values) });
}

/** For each genre that was compiled from a definition. */
export const rulesBehind = new WeakMap<object, Rules>();

export interface Origin {
  /** The module of a genre from outside, for messages to its author. */
  file?: string;
  example?: Genre["example"];
}

type VariantOption<Choice extends string> = [Choice] extends [never]
  ? never
  : OptionSpec & { name: "variant"; type: "choice"; choices: readonly Choice[] };

/** The two calls let the JSON's types be given while the definition's names are inferred. */
export function compileGenre<Own = unknown, Solved = unknown>(): <
  Id extends string,
  Alias extends string,
  Choice extends string,
  Option extends OptionSpec,
>(
  definition: Definition<Id, Alias, Choice, Option>,
  origin?: Origin,
) => Genre<Own, Solved> & Spelt<Id, Alias, VariantOption<Choice> | Option> & Makes<Own> {
  return (definition, origin) => compiled(definition, origin ?? {}) as never;
}

function compiled(definition: Definition, { file, example }: Origin): Genre<Clues, Solution> {
  const rules = new Rules(definition, file);
  const answers = answersOf(definition);
  const brought = broughtBy(rules.kinds);
  const digits = answers.find((answer) => answer.kind === "digit");
  const shaded = answers.find((answer) => answer.kind === "shaded");
  const { notes, stock } = definition;
  const schema = remembered(schemaOf);
  const domain = digits && remembered((grid: Grid) => domainOf(grid, digits));
  const genre: Genre<Clues, Solution> = {
    id: definition.id,
    name: definition.name,
    aliases: [...(definition.aliases ?? []), ...presetsOf(definition).map(([alias]) => alias)],
    presets: Object.fromEntries(presetsOf(definition)),
    ...ruleBookOf(rules),
    example,
    get schema() {
      return schema(rules);
    },
    clueFields: Object.fromEntries([
      ...rules.fields.map((field) => [field.key, { count: (json: unknown) => countIn(field, json) }]),
      ...((definition.boxes ?? definition.regions) ? [["regions", { count: () => 0 }]] : []),
      ...(definition.list ? [[definition.list.key, { count: countListed }]] : []),
      ...[...Object.keys(definition.settings ?? {}), ...(stock ? [stock.key] : [])].map((key) => [
        key,
        { count: () => 0 },
      ]),
    ]),
    features: (puzzle, add) => addFeatures(rules, rules.read(puzzle), add),
    formats: { textGrid: textGridOf(rules), penpa: penpaStyleOf(rules), ...linksOf(rules) },
    supported: supportedBy(rules),
    capabilities: capabilitiesOf(rules),
    model: async () => (await import("../model/model.js")).modelOf(rules),
    generator: async () => (await import("../make/generator.js")).generatorOf(rules),
    crafting: async () => (await import("../make/crafting.js")).craftingOf(rules),
    validate: (puzzle) => puzzleFault(rules, puzzle),
    check: (puzzle, solution) => solutionFault(rules, puzzle, solution),
    judge(puzzle, marks) {
      const setup = rules.read(puzzle);
      const left = leftBy(setup, marks);
      return "text" in left ? left : firstFault(rules.statementsOf(setup), (statement) => judge(statement, left));
    },
    houses(puzzle) {
      const setup = rules.read(puzzle);
      return peerGroupsOf(setup.grid, rules.statementsOf(setup));
    },
    toMarks(puzzle, solution) {
      const { grid } = rules.read(puzzle);
      return marksOf(grid, valuesOf(grid, solution) as Values);
    },
    fromMarks: (puzzle, marks) => spelt(rules.read(puzzle), marks),
    givens(puzzle) {
      const setup = rules.read(puzzle);
      const [{ grid }, kind] = [setup, markKindOf(answers[0])];
      return givensOf(setup).flatMap(([{ role, at: place }, value]) => {
        const at: Point = [...place];
        if (role === "digit") return { kind, at, digit: value, value: true };
        return role === grid.answers[0].kind ? { kind, at, value: value === 1 } : [];
      });
    },
    markKinds: [...answers, ...brought].map(markKindOf),
    markKindsIn: brought.length > 0 ? (puzzle) => rules.read(puzzle).grid.answers.map(markKindOf) : undefined,
    drawsPath: answers.some(({ kind }) => kind === "path"),
    pathStart: rules.kinds.some(({ isRanked }) => isRanked)
      ? (puzzle) => startOf(rules.read(puzzle))?.slice() as Point | undefined
      : undefined,
    chain: digits?.chain && ((puzzle) => ({ diagonal: chainOf(rules.read(puzzle).grid).chain!.diagonal })),
    refuses: (puzzle, spot) => isRefused(rules.read(puzzle), spot),
    symbols: answers.flatMap((answer) => (answer.kind === "symbol" ? answer.symbol : [])),
    domain: domain && ((puzzle) => domain(rules.read(puzzle).grid)),
    draw: (puzzle, marks, inPlay) => pictureOf(rules, rules.read(puzzle), marks, inPlay),
    play: definition.play,
    shading: shaded?.noun && shaded.blank ? { noun: shaded.noun, blank: shaded.blank } : undefined,
    notes: notes && ((puzzle) => [authored(`${rules.where}, its notes`, () => notes(rules.read(puzzle).grid))]),
  };
  if (definition.fog) Object.assign(genre, fogParts(rules, genre));
  rulesBehind.set(genre, rules);
  return genre;
}
