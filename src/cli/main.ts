import yargs, { type Argv } from "yargs";
import manifest from "../../package.json" with { type: "json" };
import { checkMemoryLimit } from "../analyse/options.js";
import { memoryLimit } from "../solver/budget.js";
import { InputError, PuzzlemillError } from "../util/errors.js";
import { declaredIn, guardDashes, refuseNegatedValues, restoreArguments, spellFlags } from "./arguments.js";
import { COMMANDS } from "./commands.js";
import { text } from "./options.js";
import { counted, exit, note, unreadable } from "./output.js";
import { loadPluginsIn, PLUGIN } from "./plugins.js";
import { Interruption } from "./progress.js";

const argv = process.argv.length > 2 ? process.argv.slice(2) : ["--help"];

/** The flags of the command that is named, if a word may give one a value. */
async function flagsGivenValues(): Promise<string[]> {
  if (!argv.some((word) => /^--.*=/.test(word))) return [];
  const commands = argv.flatMap((word) => COMMANDS.filter(({ usage }) => usage.split(" ")[0] === word));
  return commands.length === 0 ? [] : declaredIn((await commands[0].load()).options(yargs([]))).boolean;
}

/** `--max-memory`. A command solves puzzles if it has a time limit for them, or takes them from a queue. */
function withMemoryLimit(yargs: Argv<unknown>): Argv<unknown> {
  if (!declaredIn(yargs).string.some((name) => name === "timeout" || name === "redis")) return yargs;
  return yargs.option("max-memory", text("Memory limit for each puzzle, in megabytes", String(memoryLimit.usual)));
}

function applyMemoryLimit({ maxMemory }: Record<string, unknown>): void {
  if (maxMemory !== undefined) memoryLimit.usual = checkMemoryLimit(maxMemory);
}

function parser(words: string[]): Argv {
  const cli: Argv = yargs(words)
    .scriptName("puzzlemill")
    .usage("$0 <command>\n\nMakes logic puzzles that are seeded, proven unique and rated.")
    // Every value stays text until its option reads it: the seed 007 is not 7.
    .parserConfiguration({ "parse-numbers": false, "parse-positional-numbers": false, "dot-notation": false })
    .middleware(restoreArguments, true)
    .middleware((args) => refuseNegatedValues(args, cli), true)
    .middleware(applyMemoryLimit)
    .option("plugin", PLUGIN)
    .detectLocale(false)
    .strict()
    .recommendCommands()
    .demandCommand(1, "Name a command.")
    .version(manifest.version)
    .alias("help", "h")
    .wrap(Math.min(process.stdout.columns || 100, 120))
    .example("$0 generate sudoku --count 100 --seed demo", "")
    .epilogue("Run puzzlemill <command> --help for a command's options and examples.")
    .exitProcess(false)
    .fail((message, error) => {
      throw error ?? usageError(message);
    });
  for (const { usage, summary, load } of COMMANDS) {
    cli.command(
      usage,
      summary,
      async (builder) => withMemoryLimit((await load()).options(builder)),
      async (args) => (await load()).run(args as never),
    );
  }
  return cli;
}

function usageError(message: string): InputError {
  const known = COMMANDS.some(({ usage }) => usage.split(" ")[0] === argv[0]);
  return new InputError(`${message}\nSee puzzlemill ${known ? `${argv[0]} ` : ""}--help.`);
}

try {
  await loadPluginsIn(guardDashes(argv));
  await parser(spellFlags(guardDashes(argv), await flagsGivenValues())).parseAsync();
} catch (thrown) {
  const error = thrown instanceof Error && thrown.name === "YError" ? usageError(thrown.message) : thrown;
  if (error instanceof PuzzlemillError || error instanceof Interruption) {
    note(`puzzlemill: ${error.message}`);
    process.exitCode = error.exitCode;
  } else {
    note(`puzzlemill: a fault in puzzlemill, please report it: ${error instanceof Error ? error.stack : error}`);
    process.exitCode = 1;
  }
}
if (unreadable.count > 0 && Number(process.exitCode ?? 0) <= 2) {
  note(
    `puzzlemill: Skipped ${counted(unreadable.count, "puzzle or input", "puzzles or inputs")} that could not be read.`,
  );
  process.exitCode = 2;
}
await exit();
