import { it } from "vitest";
import { writeText } from "../../src/formats/text/write.js";
import { GENRES } from "../../src/genres/index.js";
import { mutated, survives } from "./mutations.js";
import { CASES } from "./samples.js";

const PIECES = [...'0159aBxz./-_,;:|#"<>? \t\né', "\n\n", "999999999", "constructor", "r9c9"];
/** His ids cannot hold these genres' examples. */
const BEYOND_TATHAM = ["fillomino", "variant-sudoku"];

it.each(CASES)("mutated $kind gives puzzles or a clear error", async ({ text, genre }) => {
  // A packed link seldom survives a change, unless that comes after it.
  await survives(mutated([text, `${text}\n#${" ".repeat(text.length)}`], PIECES), 100, { genre });
});

it.each(["text", "csv", "tatham", "pzprv3"] as const)(
  "our own %s, mutated, gives puzzles or a clear error",
  async (format) => {
    const code = format === "text" || format === "csv" ? "textGrid" : format;
    const texts = GENRES.filter(
      ({ id, formats }) => formats[code] && !(format === "tatham" && BEYOND_TATHAM.includes(id)),
    ).map(({ id, example }) => `# genre: ${id}\n${writeText(example, format).text}`);
    await survives(mutated(texts, PIECES), 600);
  },
);
