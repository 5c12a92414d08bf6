import { genres, type GenreInfo, type OptionInfo } from "../../api/genres.js";
import { sizeName } from "../../board/types.js";
import { flagName } from "../../generate/options.js";
import { inFamilies } from "../../genres/families.js";
import { declareOptions, type ArgumentsOf } from "../command.js";
import { flag } from "../options.js";
import { print } from "../output.js";

export const options = declareOptions((yargs) =>
  yargs.options({ json: flag("Print an array of objects") }).example("$0 genres --json", "The same, for a script"),
);

export async function run({ json }: ArgumentsOf<typeof options>): Promise<void> {
  if (json) return print(JSON.stringify(genres(), null, 2));
  const parts = inFamilies(genres()).flatMap(({ name, genres }) => [`== ${name} ==`, ...genres.map(describe)]);
  await print(parts.join("\n\n"));
}

function describe(genre: GenreInfo): string {
  const { id, name, aliases, symmetries } = genre;
  const lines = [
    ...genre.rules,
    `Sizes: ${genre.sizes} (default ${sizeName(genre.defaultSize)})`,
    `Symmetry: ${symmetries.join(", ")} (default ${symmetries[0]})`,
    `To order: ${["style", ...genre.takes, "score", "technique", "max-what-ifs"].map((name) => `--${name}`).join(", ")}`,
    `Techniques: ${genre.techniques.join(", ")}`,
    ...genre.options.map(describeOption),
  ];
  const heading = `${id}: ${name}${aliases.length > 0 ? ` (also ${aliases.join(", ")})` : ""}`;
  return [heading, ...lines.map((line) => `  ${line}`)].join("\n");
}

function describeOption(option: OptionInfo): string {
  if (option.type === "flag") return `--${flagName(option.name)}: ${option.description}`;
  const values =
    option.type === "integer"
      ? `${option.min}..${option.max}`
      : option.choices.join(option.type === "list" ? "," : "|");
  return `--${flagName(option.name)} ${values} (default ${option.default}): ${option.description}`;
}
