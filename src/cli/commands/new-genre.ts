import { existsSync } from "node:fs";
import { extname } from "node:path";
import { OUTSIDE } from "../../genre/plugins.js";
import { isStandardOutput, prepareTarget, writing } from "../../node/files.js";
import { replaceFile } from "../../node/pending-file.js";
import { oneOf } from "../../util/arguments.js";
import { InputError } from "../../util/errors.js";
import { capitalised, quoted } from "../../util/text.js";
import { moduleText, TEMPLATES, type Template } from "../authoring/templates.js";
import { declareOptions, type ArgumentsOf } from "../command.js";
import { flag, text } from "../options.js";
import { note, write } from "../output.js";
import { commandLine, fileWord } from "../plugins.js";

const KINDS = Object.keys(TEMPLATES) as (keyof typeof TEMPLATES)[];
const LONGEST_NAME = 40;

export const options = declareOptions((yargs) =>
  yargs
    .positional("name", { type: "string", demandOption: true, describe: `Its id will be ${OUTSIDE}NAME` })
    .options({
      like: { ...text(`What to start from: ${KINDS.join(", ")}`), demandOption: true },
      out: text("The file to write, or - for standard output", "NAME.js"),
      force: flag("Replace the file if it exists"),
    })
    .example("$0 new-genre lanterns --like shading --out lanterns.js", ""),
);

export async function run({ name, like, out, force }: ArgumentsOf<typeof options>): Promise<void> {
  const template: Template = TEMPLATES[oneOf("kind for --like", like, KINDS)];
  const words = name
    .replace(/^x-/i, "")
    .trim()
    .split(/[\s_-]+/);
  if (!words.every((word) => /^[a-z\d]+$/i.test(word)) || name.length > LONGEST_NAME) {
    throw new InputError(
      `${quoted(name)} cannot be part of an id. Use up to ${LONGEST_NAME} letters from a to z, digits and hyphens.`,
    );
  }
  const stem = words.join("-").toLowerCase();
  const [id, path] = [OUTSIDE + stem, out ?? `${stem}.js`];
  const source = moduleText(template, id, words.map(capitalised).join(" "));
  if (isStandardOutput(path)) return write(source);
  if ([".cjs", ".json"].includes(extname(path)))
    throw new InputError(`A genre is an ES module, which ${path} would not be. End its name with .js or .mjs.`);
  if (existsSync(path) && !force)
    throw new InputError(`${path} exists. Choose another --out, or replace it with --force.`);
  writing(path, () => replaceFile(prepareTarget(path), source));
  note(
    [
      `Wrote ${id} to ${path}. Until you edit it, it is ${template.like}. Next:`,
      `check it:      ${commandLine(`test-genre ${fileWord(path)}`, [])}`,
      `make puzzles:  ${commandLine(`generate ${template.isRule ? `variant-sudoku --rules ${id}` : id} --count 10 --out ${stem}.json`, [path])}`,
      `play it:       ${commandLine("serve", [path])}`,
    ].join("\n  "),
  );
}
