// The manual's tables that name every genre or format. Each stands between `<!-- generated: NAME -->` and `<!-- end -->`.
import type { TSchema } from "@sinclair/typebox";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { genres, type GenreInfo, type OptionInfo } from "../../src/api/genres.js";
import { sizeName } from "../../src/board/types.js";
import { TARGETS } from "../../src/cli/commands/export.js";
import { flagName } from "../../src/generate/options.js";
import type { GenreFormats } from "../../src/genre/formats.js";
import { inFamilies } from "../../src/genres/families.js";
import { genreOf } from "../../src/genres/index.js";

const DOCS = new URL("../../docs/", import.meta.url);
const MARKED = /(<!-- generated: (\S+) -->\n)[^]*?(<!-- end -->)/g;

/** `needs` is the part of a genre's formats without which the target cannot hold it. */
const TARGET_ROWS: Record<(typeof TARGETS)[number], { gives: string; answer: string; needs?: keyof GenreFormats }> = {
  puzzlink: { gives: "puzz.link addresses", answer: "no", needs: "puzzlink" },
  penpa: { gives: "Penpa+ links", answer: "yes" },
  sudokupad: { gives: "SudokuPad links", answer: "yes", needs: "sudokupad" },
  fpuzzles: { gives: "f-puzzles links", answer: "yes", needs: "fpuzzles" },
  json: { gives: "[a collection](format.md), or JSON Lines", answer: "if the input has it" },
  text: { gives: "lines of digits, or [text grids](files.md#text-grids)", answer: "no", needs: "textGrid" },
  csv: { gives: "[a table](files.md#spreadsheets)", answer: "yes", needs: "textGrid" },
  tatham: { gives: "[Tatham's game ids](files.md#simon-tathams-puzzles)", answer: "no", needs: "tatham" },
  pzprv3: { gives: "a folder of [puzz.link's files](files.md#pzprv3)", answer: "no", needs: "pzprv3" },
  svg: { gives: "a folder of [pictures](#pictures)", answer: "with `--solution`" },
  png: { gives: "a folder of pictures", answer: "with `--solution`" },
  pdf: { gives: "[a booklet](#booklets)", answer: "yes" },
  dataset: { gives: "[prompts and answers](datasets.md)", answer: "yes" },
};

const TABLES: Record<string, (all: GenreInfo[]) => string[][]> = {
  genres: (all) => [
    ["Family", "Genre", "Default size", "Sizes"],
    ...inFamilies(all).flatMap(({ name, genres }) =>
      genres.map(({ id, defaultSize, sizes }, at) => [
        at === 0 ? `**${name}**` : "",
        linkTo(id),
        sizeName(defaultSize),
        sizes,
      ]),
    ),
  ],
  options: (all) => [
    ["Genre", "Option", "Meaning"],
    ...all.flatMap(({ id, options }) => options.map((option) => [id, `\`${usageOf(option)}\``, option.description])),
  ],
  keys: (all) => [
    ["Genre", "Keys of `clues`", "Keys of `solution`"],
    ...all.map(({ id }) => [linkTo(id), keysOf(genreOf(id).schema.clues), keysOf(genreOf(id).schema.solution)]),
  ],
  targets: (all) => [
    ["`--to`", "Gives", "Genres", "Holds the answer"],
    ...TARGETS.map((target) => {
      const { gives, answer, needs } = TARGET_ROWS[target];
      return [`\`${target}\``, gives, holders(all, needs), answer];
    }),
  ],
};

function linkTo(id: string): string {
  const page = `genres/${id}.md`;
  return existsSync(new URL(page, DOCS)) ? `[${id}](${page})` : id;
}

function usageOf(option: OptionInfo): string {
  const flag = `--${flagName(option.name)}`;
  if (option.type === "flag") return flag;
  return `${flag} ${option.type === "integer" ? "N" : option.type === "list" ? "A,B,…" : option.choices.join("|")}`;
}

function keysOf({ properties, required = [] }: TSchema): string {
  return Object.keys(properties)
    .map((key) => `\`${key}${required.includes(key) ? "" : "?"}\``)
    .join(", ");
}

/** The genres that a target holds, or those that it does not if they are fewer. */
function holders(all: GenreInfo[], needs?: keyof GenreFormats): string {
  const ids = all.map(({ id }) => id);
  const lacking = ids.filter((id) => needs && !genreOf(id).formats?.[needs]);
  if (lacking.length === 0) return "all";
  if (2 * lacking.length < ids.length) return `all but ${lacking.join(", ")}`;
  return ids.filter((id) => !lacking.includes(id)).join(", ");
}

function markdown([head, ...rows]: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
  return [head, head.map(() => "---"), ...rows].map(line).join("");
}

/** Each page that has such a table, with the text that it should have. */
export function renewedPages(): { file: URL; text: string }[] {
  const all = genres().sort((a, b) => (a.id < b.id ? -1 : 1));
  return readdirSync(DOCS)
    .filter((name) => name.endsWith(".md"))
    .map((name) => ({ file: new URL(name, DOCS), text: readFileSync(new URL(name, DOCS), "utf8") }))
    .filter(({ text }) => text.search(MARKED) >= 0)
    .map(({ file, text }) => ({
      file,
      // Without the blank lines, Markdown would take a marker and the table for one block.
      text: text.replace(MARKED, (_, start, name, end) => `${start}\n${markdown(TABLES[name](all))}\n${end}`),
    }));
}
