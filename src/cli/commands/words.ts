import { missingKeys, wholeTable } from "../../language/table.js";
import { readLanguage } from "../../node/words.js";
import { UnmetError } from "../../util/errors.js";
import { declareOptions, type ArgumentsOf } from "../command.js";
import { LANGUAGE, languageOf } from "../language.js";
import { flag } from "../options.js";
import { counted, print } from "../output.js";

export const options = declareOptions((yargs) =>
  yargs
    .options({ ...LANGUAGE, missing: flag("List only the keys that the language lacks; exit with 1 if there are any") })
    .example("$0 words --language de > words.json", "To edit, and give as --words")
    .example("$0 words --language nl --words nl.json --missing", ""),
);

export async function run(args: ArgumentsOf<typeof options>): Promise<void> {
  if (!args.missing) return print(JSON.stringify(wholeTable((await languageOf(args)).words), null, 2));
  const { words } = await readLanguage(args);
  const keys = missingKeys(words);
  if (keys.length === 0) return;
  await print(keys.join("\n"));
  throw new UnmetError(`The words in ${words.language} lack ${counted(keys.length, "key")}.`);
}
