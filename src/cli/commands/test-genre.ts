import { valueOf } from "../../analyse/outcome.js";
import { sizeName } from "../../board/types.js";
import { resolveRequest, type Series } from "../../generate/request.js";
import { countClues } from "../../genre/clue-fields.js";
import { LEVELS, type Genre } from "../../genre/genre.js";
import { findGenre, genreOf } from "../../genres/index.js";
import { loadPlugin } from "../../node/plugins/load.js";
import { Pool } from "../../node/pool.js";
import { runOne, type Runner } from "../../node/runner.js";
import { drawInTerminal } from "../../render/terminal.js";
import { wholeNumber } from "../../util/arguments.js";
import { UnmetError } from "../../util/errors.js";
import { listed } from "../../util/text.js";
import { firstUnsteady, tryLevel, type Trial } from "../authoring/levels.js";
import { authoringTasks, MIXED_IN } from "../authoring/tasks.js";
import { declareOptions, type ArgumentsOf } from "../command.js";
import { text, timeoutOf, timeoutOption } from "../options.js";
import { counted, print, aligned } from "../output.js";

const [COUNT, TIMEOUT] = [3, 10];
/** The comparison on small boards may take as long as so many puzzles. */
const COMPARING = 12;
/** It changes the year, the month, the day, the weekday and the hour. */
const DAYS_AHEAD = 401.3;

const IMPURE = "Math.random, Date or something that an earlier call left behind";

export const options = declareOptions((yargs) =>
  yargs
    .positional("file", {
      type: "string",
      demandOption: true,
      describe: "A module that declares genres or sudoku rules",
    })
    .options({
      size: text("The size at which to make puzzles", "the genre's usual one"),
      count: text("Puzzles of each level", String(COUNT)),
      timeout: timeoutOption(TIMEOUT),
    })
    .example("$0 test-genre lanterns.js", "")
    .example("$0 test-genre lanterns.js --size 10 --count 10", ""),
);

export async function run(args: ArgumentsOf<typeof options>): Promise<void> {
  const count = wholeNumber("count", args.count ?? COUNT, 1, 1000);
  const timeout = timeoutOf({ timeout: args.timeout ?? String(TIMEOUT) });
  const failed: string[] = [];
  for (const id of (await loadPlugin(args.file)).ids) {
    const genre = findGenre(id) ?? genreOf(MIXED_IN);
    const isRule = genre.id !== id;
    const wanted = seriesOf(genre, args.size, isRule ? id : undefined);
    const [first, second] = [0, DAYS_AHEAD].map(
      (daysAhead) => new Pool(1, undefined, { ownsProcess: true, daysAhead }),
    );
    await print(`${id}: ${isRule ? `a rule for ${genre.name}` : genre.name}\n`);
    try {
      const faults = await compare(id, second, COMPARING * Math.max(timeout, TIMEOUT));
      if (faults.disagrees) throw new UnmetError(`${args.file}: ${id} fails. ${faults.disagrees}`);
      const trials: Trial[] = [];
      for (const series of wanted) trials.push(await tryLevel(first, series, count, timeout));
      const unsteady = await firstUnsteady(second, trials, timeout);
      await print(`\n${tableOf(genre, trials)}\n`);
      const isBarren = trials.some(({ series }) =>
        trials.every((trial) => trial.series.options.variant !== series.options.variant || trial.made.length === 0),
      );
      const failures = [
        faults.untested,
        unsteady && `${unsteady} came out differently the second time. Some function depends on ${IMPURE}.`,
        isBarren ? "It needs puzzles of at least one level, in each variant that it has." : undefined,
      ].filter((failure) => failure !== undefined);
      if (failures.length > 0) failed.push(id);
      const advice = adviceOn(trials, timeout, isRule);
      const pass = `Each puzzle came out the same twice. ${id} passes${advice.length > 0 ? ", but lacks a level" : ""}.`;
      await print(`${[...advice, ...(failures.length > 0 ? failures : [pass])].join("\n")}\n`);
    } finally {
      await Promise.all([first.close(), second.close()]);
    }
  }
  if (failed.length > 0) throw new UnmetError(`${args.file}: ${listed(failed, "and")} did not pass.`);
}

/** Each level of each variant. */
function seriesOf({ id, supported }: Genre, size?: string, rules?: string): Series[] {
  const variants = supported.options.flatMap((spec) => (spec.type === "choice" ? spec.choices : []));
  return (variants.length > 0 ? variants : [undefined]).flatMap((variant) =>
    LEVELS.map((difficulty) =>
      resolveRequest({ genre: id, size, difficulty, options: { variant, rules }, seed: "test" }),
    ),
  );
}

async function compare(
  id: string,
  runner: Runner,
  timeout: number,
): Promise<{ disagrees?: string; untested?: string }> {
  const outcome = await runOne(runner, authoringTasks.compare({ timeout }), id);
  if (outcome.failure?.kind === "timeout")
    return { untested: `The comparison with brute force did not end within ${timeout} s, so the rules are unchecked.` };
  const { compared, disagreement } = valueOf(outcome, id);
  if (disagreement) {
    const { puzzle, reason } = disagreement;
    await print(`The smallest board that disagrees:\n${drawInTerminal(puzzle).trimEnd()}\n${JSON.stringify(puzzle)}\n`);
    const cause = reason.startsWith("the technique")
      ? "A technique may say only what follows from the rules."
      : `Unless some function depends on ${IMPURE}, this is a fault in puzzlemill: please report it.`;
    return { disagrees: `On this ${sizeName(puzzle.size)} board ${reason}. ${cause}` };
  }
  if (compared.length === 0) {
    return {
      untested:
        "No board was small enough for brute force and had a solution, so nothing was compared. " +
        'Let the rules hold on boards such as 3x3 or 4x4, even if "sizes" starts above them.',
    };
  }
  const puzzles = compared.reduce((sum, row) => sum + row.puzzles, 0);
  const sizes = compared.map(({ size }) => sizeName(size));
  await print(
    "Brute force, both solvers, the checker, the judge and the techniques agree on " +
      `${counted(puzzles, "puzzle")} of ${listed(sizes, "and")}.`,
  );
  return {};
}

function nameOf({ target, options: { variant } }: Series): string {
  return variant === undefined ? target : `${variant} ${target}`;
}

function tableOf(genre: Genre, trials: readonly Trial[]): string {
  const span = (values: number[], digits = 0): string => {
    const ends = [Math.min(...values), Math.max(...values)].map((value) => value.toFixed(digits));
    return values.length === 0 ? "-" : [...new Set(ends)].join(" to ");
  };
  const rows = trials.map(({ series, made }) => {
    const seconds = made.map((each) => each.seconds);
    const clues = made.map(({ record }) => countClues(genre, record));
    const scores = made.map(({ record }) => record.difficulty.score);
    return [nameOf(series), sizeName(series.size), String(made.length), span(seconds, 2), span(clues), span(scores)];
  });
  return aligned([["level", "size", "made", "seconds", "clues", "score"], ...rows], (column) => column < 2);
}

function adviceOn(trials: readonly Trial[], timeout: number, isRule: boolean): string[] {
  const lacking = trials.filter(({ made }) => made.length === 0);
  const named = (some: readonly Trial[]): string => listed(some.map(({ series }) => nameOf(series)));
  const [barren, slow] = (["barren", "timeout"] as const).map((end) => lacking.filter((trial) => trial.end === end));
  const lacks = (level: string): boolean => barren.some(({ series }) => series.target === level);
  const density = "change make.density, so that solutions have more or fewer shaded cells or symbols";
  const remedies = lacks("easy")
    ? ["add given() to its clues, or more kinds of clue, so that simple steps can finish a board", density]
    : ["try a larger --size, since small boards seldom need hard steps", "add more kinds of clue", density];
  if (lacks("medium") || lacks("hard") || lacks("expert"))
    remedies.push("set make.whatIfs, which says how long a what-if may be at medium and at hard");
  if (isRule) {
    const remedy = "The rule may say too little alone: mix it with another, or raise --givens, when you generate.";
    return lacking.length > 0 ? [`No ${named(lacking)} puzzle was made within ${timeout} s. ${remedy}`] : [];
  }
  return [
    ...(barren.length > 0 ? [`No ${named(barren)} puzzle could be made. You could:`] : []),
    ...(barren.length > 0 ? remedies.map((remedy) => `  - ${remedy}`) : []),
    ...(slow.length > 0
      ? [
          `No ${named(slow)} puzzle came within ${timeout} s. Try a smaller --size, a longer --timeout, given() or make.draft.`,
        ]
      : []),
  ];
}
