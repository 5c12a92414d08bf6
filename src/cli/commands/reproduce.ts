import { DEFAULT_TIMEOUT, solverOptions } from "../../analyse/options.js";
import { makeIn } from "../../collections/produce.js";
import { formatRecord } from "../../formats/json.js";
import { recordOf } from "../../generate/barren.js";
import { parseId } from "../../generate/recipe.js";
import { declareOptions, type ArgumentsOf } from "../command.js";
import { MAKING, runnerOf } from "../making.js";
import { print } from "../output.js";

export const options = declareOptions((yargs) =>
  yargs
    .positional("id", { type: "string", demandOption: true, describe: "The id of a generated puzzle" })
    .options({ solver: MAKING.solver, timeout: MAKING.timeout })
    .example("$0 reproduce sudoku.r1.9x9.hard.demo.41", ""),
);

export async function run(args: ArgumentsOf<typeof options>): Promise<void> {
  const recipe = parseId(args.id);
  const settings = solverOptions(args, DEFAULT_TIMEOUT.make);
  const runner = await runnerOf(args, { series: recipe, count: 1 });
  try {
    await print(formatRecord(recordOf(args.id, await makeIn(runner, recipe, settings))));
  } finally {
    await runner.close();
  }
}
