// A genre's rules as its players read them.
import type { Sample } from "../../board/figures.js";
import type { Genre, Puzzle } from "../../genre/genre.js";
import { ruleBook, UP_TO_WIDTH } from "../../genre/rule-book.js";
import { listed } from "../../util/text.js";
import type { Answer } from "../answers.js";
import { say } from "../words/index.js";
import { keyOf } from "./answer.js";
import { isDiagonal } from "./chain.js";
import { answersOf, type Grid } from "./grid.js";
import type { ListItem } from "./list.js";
import { legendOf, wallLegend } from "./looks.js";
import { isFixed } from "./reading.js";
import { sampleOf } from "./rule-samples.js";
import type { Clues, Rules } from "./rules.js";
import { countIn } from "./sites.js";
import { authored } from "./statements.js";

function taskOf(answer: Answer, settings: Grid["settings"], own?: readonly string[]): string {
  if (answer.kind === "loop") return say(`task.loop.${answer.along}`);
  if (answer.kind === "symbol") return say("task.symbol", { things: keyOf(answer) });
  if (answer.kind === "path" && answer.everyCell) return say("task.path.full");
  if (answer.kind !== "digit") return say(`task.${answer.kind}`);
  if (answer.chain) return say(isDiagonal(answer.chain, settings) ? "task.chain.diagonal" : "task.chain");
  const labels = own ?? answer.labels;
  if (labels) return say("task.digit.label", { labels: listed(labels) });
  if (answer.to === answer.from + 1)
    return say("task.digit.label", { labels: listed([`${answer.from}`, `${answer.to}`]) });
  if (answer.to === undefined && answer.from === 1) return say("task.digit.width", { range: UP_TO_WIDTH });
  return typeof answer.to === "number"
    ? say("task.digit.range", { from: answer.from, to: answer.to })
    : say("task.digit.any");
}

export function ruleBookOf(
  rules: Rules,
): Pick<Genre<Clues>, "rules" | "ruleKeys" | "needsRule" | "wording" | "sample"> {
  const { definition, kinds, fields } = rules;
  type Keyed = [key: string, item: Parameters<typeof ruleBook<Clues>>[0]];
  const isPrinted = (id: string, clues: Clues): boolean =>
    fields.some((field) => field.kind.id === id && countIn(field, clues[field.key]) > 0) ||
    (!!definition.list && (clues[definition.list.key] as ListItem[]).some(({ type }) => type === id));
  const taskUnder = (settings: Clues, labels = rules.labelsIn(settings)): string =>
    definition.task ??
    answersOf(definition)
      .map((answer) => taskOf(answer, settings as Grid["settings"], labels))
      .join(" ");
  const allSettings = Object.entries(definition.settings ?? {}).reduce(
    (all: Clues[], [key, values]) => all.flatMap((some) => values.map((value) => ({ ...some, [key]: value }))),
    [{}],
  );
  const labelled = rules.variants.flatMap((each) =>
    each.labels ? taskUnder(rules.settingsOf(each), each.labels) : [],
  );
  const tasks = [...new Set([...allSettings.map((each) => taskUnder(each)), ...labelled])].filter(Boolean);
  const keyed = [
    ...tasks.map((task, index): Keyed => [`task.${index + 1}`, [task, (clues) => taskUnder(clues) === task]]),
    ...wallLegend(rules).map((rule): Keyed => ["walls.look", rule]),
    ...(definition.always ?? []).map(({ id, rule, only }): Keyed => [
      id,
      only ? [rule, (clues) => only(clues as Grid["settings"])] : rule,
    ]),
    ...kinds.flatMap((kind) =>
      [...legendOf(rules, kind), ...(kind.rule ? [kind.rule] : [])].map((rule): Keyed => [
        rule === kind.rule ? kind.id : `${kind.id}.look`,
        (isFixed(kind) || kind.isRanked) && !definition.list ? rule : [rule, (clues) => isPrinted(kind.id, clues)],
      ]),
    ),
  ];
  const book = ruleBook<Clues>(...keyed.map(([, item]) => item));
  const wording = (puzzle: Puzzle<Clues>, rule: string): string => {
    const [always, kind] = [
      definition.always?.find((each) => each.rule === rule),
      kinds.find((each) => each.rule === rule),
    ];
    if (!always?.worded && !kind?.worded) return rule;
    const { grid, clues } = rules.read(puzzle);
    const own = clues.flatMap((placed) => (placed.kind === kind ? [placed.clue] : []));
    return (
      authored(rules.where, () => (always ? always.worded?.(grid) : own.length > 0 && kind?.worded?.(own, grid))) ||
      rule
    );
  };
  const sample = (puzzle: Puzzle<Clues>, rule: string): Sample | undefined => {
    // A kind without a rule has only the sentence that explains its look.
    const kind = kinds.find((each) =>
      each.rule
        ? isPrinted(each.id, puzzle.clues) && [each.rule, wording(puzzle, each.rule)].includes(rule)
        : legendOf(rules, each).includes(rule),
    );
    return kind && sampleOf(rules, rules.read(puzzle), kind, "fog" in puzzle.clues);
  };
  return { ...book, ruleKeys: keyed.map(([key]) => key), wording, sample };
}
