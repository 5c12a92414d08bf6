import { join } from "node:path";
import { DEFAULT_TIMEOUT, solverOptions } from "../../analyse/options.js";
import { runPlan } from "../../collections/batch.js";
import { readPlan } from "../../collections/plan.js";
import { InputError, UnmetError } from "../../util/errors.js";
import { declareOptions, type ArgumentsOf } from "../command.js";
import { MAKING, runnerOf } from "../making.js";
import { FORCE, QUIET, text } from "../options.js";
import { counted, note } from "../output.js";
import { duration, Interruption, interruptSignal, withProgress } from "../progress.js";

export const options = declareOptions((yargs) =>
  yargs
    .positional("plan", { type: "string", demandOption: true, describe: "A JSON file; see schemas/plan.schema.json" })
    .options({
      out: { ...text("The folder for the collections and index.json"), demandOption: true },
      force: FORCE,
      ...MAKING,
      quiet: QUIET,
    })
    .example("$0 batch plan.json --out generated/all", "")
    .epilogue(
      'A plan: {"seed": "demo", "collections": [{"genre": "akari", "sizes": ["7x7"], "levels": ["easy"], "count": 9}]}\n' +
        "Running it again makes only what is missing.",
    ),
);

export async function run(args: ArgumentsOf<typeof options>): Promise<void> {
  if (args.out === "" || args.out === "-") throw new InputError("--out must name a folder.");
  const settings = solverOptions(args, DEFAULT_TIMEOUT.make);
  const plan = await readPlan(args.plan);
  const total = plan.reduce((sum, { count }) => sum + count, 0);
  const runner = await runnerOf(args);
  let failures = 0;
  const made = await withProgress(runner, args.quiet, ({ update }) =>
    runPlan(plan, args.out, runner, {
      ...settings,
      force: args.force,
      signal: interruptSignal(),
      onProgress: (done, made) => update(done, total, made),
      onNote: (file, text) => note(`${file}: ${text}`),
      onFailure(file, error) {
        failures++;
        note(`${file}: ${error.message}`);
      },
    }),
  ).catch((error) => {
    if (error instanceof Interruption) error.message += " What was made is kept: the same command continues.";
    throw error;
  });
  const listed = `${counted(plan.length - failures, "collection")} complete, listed in ${join(args.out, "index.json")}`;
  if (!args.quiet) note(`Made ${counted(made, "puzzle")} in ${duration(performance.now() / 1000)}; ${listed}.`);
  if (failures > 0) throw new UnmetError(`${counted(failures, "collection")} of ${plan.length} fell short.`);
}
