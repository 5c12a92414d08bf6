import { DEFAULT_TIMEOUT } from "../../analyse/options.js";
import { InputError } from "../../util/errors.js";
import { declareOptions, type ArgumentsOf } from "../command.js";
import { LANGUAGE } from "../language.js";
import { flag, FORCE_IN_FOLDER, HIDE_IDS, INPUT, NEW_SEED, QUIET, solving, text, THEME, TRUST } from "../options.js";

export const options = declareOptions((yargs) =>
  yargs
    .positional("input", { type: "string", array: true, describe: INPUT.describe })
    .options({
      out: { ...text("The folder to write the site into"), demandOption: true },
      schedule: text("Instead of inputs: make the daily site of this schedule"),
      today: text("With --schedule or --daily: the last day to publish (YYYY-MM-DD)", "today"),
      "allow-future": flag("Publish puzzles whose day has not come, in a folder that holds them back"),
      "new-seed": NEW_SEED,
      title: text("The site's name", "Logic puzzles, in its language"),
      ...LANGUAGE,
      theme: THEME,
      daily: text("Publish one puzzle a day from this date (YYYY-MM-DD); build again each day"),
      "hide-ids": { ...HIDE_IDS, defaultDescription: "on" },
      trust: TRUST,
      force: FORCE_IN_FOLDER,
      ...solving(`${DEFAULT_TIMEOUT.solve}, or ${DEFAULT_TIMEOUT.make} with --schedule`),
      quiet: QUIET,
    })
    .example("$0 site puzzles.json --out public", "")
    .example("$0 site --schedule schedule.json --out public", ""),
);

export type SiteArguments = ArgumentsOf<typeof options>;

export async function run(args: SiteArguments): Promise<void> {
  const { schedule, input = [] } = args;
  if (schedule === undefined) {
    if (input.length === 0) throw new InputError("Name the puzzles for the site, or a --schedule.");
    if (args["new-seed"] !== undefined) throw new InputError("--new-seed goes with --schedule.");
    if (args.today !== undefined && args.daily === undefined)
      throw new InputError("--today goes with --schedule or --daily.");
    return (await import("../site/from-inputs.js")).siteFromInputs({ ...args, input });
  }
  if (input.length > 0) throw new InputError("A site is made from inputs or from a --schedule, not from both.");
  const idle = (["title", "daily", "genre", "trust"] as const).find((name) => args[name] !== undefined);
  if (args["hide-ids"] === false) throw new InputError("A schedule's site never shows real ids, which spell its seed.");
  if (idle) throw new InputError(`--${idle} does not go with --schedule, whose file says what the site holds.`);
  return (await import("../site/from-schedule.js")).siteFromSchedule(schedule, args);
}
