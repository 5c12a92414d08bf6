// Plays each genre's stored hard puzzle by hints, and lists the longest, the most repeated and those with raw notation.
//   npx tsx scripts/hint-survey.ts [GENRE…] [--level expert] [--library] [--all FOLDER]
// With --library, the hints are those of the function `hint`, and not the player's.
// With --all, every hint of each puzzle is written to a file there, to be read as a solver would.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { GENRES } from "../src/genres/index.js";
import { samplesOf } from "../test/pins/list.js";
import { playByHints, surveyOf, textsOf, type StepHint } from "./lib/hint-survey.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { level: { type: "string", default: "hard" }, library: { type: "boolean" }, all: { type: "string" } },
});
const partsOf = (hint: StepHint): number => hint.parts?.length ?? 1;
const [rows, worst] = [{} as Record<string, Record<string, number>>, [] as string[]];

for (const genre of positionals.length > 0 ? positionals : GENRES.map(({ id }) => id)) {
  const puzzle = samplesOf(genre).find(({ difficulty }) => difficulty.level === values.level);
  if (!puzzle) continue;
  const start = process.cpuUsage();
  const hints = await playByHints(puzzle, values.library ? undefined : true);
  const { longest, repeats, raw } = surveyOf(hints);
  rows[genre] = {
    hints: hints.length,
    parts: hints.reduce((sum, hint) => sum + partsOf(hint), 0),
    "over 8": hints.filter((hint) => partsOf(hint) > 8).length,
    "over 12": hints.filter((hint) => partsOf(hint) > 12).length,
    repeats: repeats.length,
    raw: raw.length,
    ms: Math.round(process.cpuUsage(start).user / 1000),
    longest: partsOf(longest[0]),
  };
  const timesOf = (text: string): number => repeats.filter((each) => each === text).length;
  const [commonest] = repeats.toSorted((a, b) => timesOf(b) - timesOf(a));
  worst.push(
    `${puzzle.id}\n  longest: ${longest[0].text}`,
    ...(commonest ? [`  ${timesOf(commonest) + 1} times: ${commonest}`] : []),
    ...raw.slice(0, 2).map((text) => `  raw: ${text}`),
  );
  if (!values.all) continue;
  mkdirSync(values.all, { recursive: true });
  writeFileSync(join(values.all, `${genre}.txt`), hints.map((hint) => `${textsOf(hint).join("\n    ")}\n`).join(""));
}

const columns = Object.values(rows);
rows.all = Object.fromEntries(
  Object.keys(columns[0]).map((key) => {
    const figures = columns.map((row) => row[key]);
    return [key, key === "longest" ? Math.max(...figures) : figures.reduce((a, b) => a + b)];
  }),
);
console.log(worst.join("\n"));
console.table(rows);
