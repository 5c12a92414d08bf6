import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { isStandardOutput, isStream, writing } from "../../node/files.js";
import { attempt, InputError } from "../../util/errors.js";
import { declareOptions, type ArgumentsOf } from "../command.js";
import { checkPdfName, exportPdf } from "../export/pdf.js";
import { flag, QUIET, solving, text, TRUST } from "../options.js";

export const options = declareOptions((yargs) =>
  yargs
    .positional("file", { type: "string", demandOption: true, describe: "A JSON file; see schemas/book.schema.json" })
    .options({
      out: { ...text("The PDF file, or - for standard output"), demandOption: true },
      "answers-out": text("The file for answers that are separate", "NAME-answers.pdf"),
      cover: text("Also write the cover, as one page of back, spine and front, to this PDF file"),
      force: flag("Replace a NAME-answers.pdf that puzzlemill did not write, or that was changed since"),
      "hide-ids": {
        ...flag('With "ids": true, print public ids; --no-hide-ids prints real ones'),
        defaultDescription: "true",
      },
      trust: TRUST,
      ...solving("as in generate and solve"),
      quiet: QUIET,
    })
    .example("$0 book book.json --out evening.pdf --cover cover.pdf", "")
    .epilogue(
      'A book: {"title": "Evening Logic", "trim": "6x9", "chapters": [{"genre": "akari", "count": 40}, {"input": "loops.json"}]}\n' +
        'A book that makes puzzles also needs a "seed" of its own. Run it without one to be offered a random one.\n' +
        'Add "largePrint", "hints" or "worksheet": true. docs/books.md has every key.',
    ),
);

export async function run(args: ArgumentsOf<typeof options>): Promise<void> {
  checkPdfName(args.out);
  if (args.cover !== undefined) checkPdfName(args.cover);
  const { readOutline } = await import("../../book/make-book.js");
  const outline = await readOutline(args.file);
  const answersOut = answersName(args.out, args["answers-out"], outline.front.answers === "separate");
  checkApart({ "--out": args.out, "--answers-out": answersOut, "--cover": args.cover });
  if (answersOut !== undefined && args["answers-out"] === undefined && !args.force) await checkIsOurs(answersOut);
  await exportPdf(outline, args, { answers: answersOut, cover: args.cover });
}

function checkApart(outputs: Record<string, string | undefined>): void {
  const flags = new Map<string, string>();
  for (const [flag, name] of Object.entries(outputs)) {
    if (name === undefined) continue;
    const folder = attempt(() => realpathSync(dirname(name))) ?? dirname(name);
    const file = isStandardOutput(name) ? "-" : resolve(folder, basename(name));
    if (flags.has(file)) throw new InputError(`${flags.get(file)} and ${flag} name the same file.`);
    flags.set(file, flag);
  }
}

/** For a file that the user did not name. */
async function checkIsOurs(path: string): Promise<void> {
  const { isOurPdf } = await import("../../book/pages/pdf.js");
  if (isStream(path) || !existsSync(path) || isOurPdf(writing(path, () => readFileSync(path)))) return;
  throw new InputError(
    `${path} is not from puzzlemill, or was changed since. Name another file with --answers-out, or replace it with --force.`,
  );
}

function answersName(out: string, given: string | undefined, separate: boolean): string | undefined {
  if (given === undefined) {
    if (separate && isStream(out))
      throw new InputError("The answers are separate: name their file with --answers-out.");
    return separate ? out.replace(/\.pdf$/i, "-answers$&") : undefined;
  }
  if (!separate) throw new InputError('--answers-out is for a book with "answers": "separate".');
  checkPdfName(given);
  return given;
}
