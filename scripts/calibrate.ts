/**
 * Checks scores against outside opinion.
 *
 *     npx tsx scripts/calibrate.ts [--ratings FOLDER] [--tatham COUNT] [--levels COUNT] [--genre ID]...
 *
 * --ratings  Spearman correlation with the `label` of each .jsonl file of puzzles in the folder.
 * --tatham   Median score of so many puzzles of each grade of Simon Tatham's generators.
 * --levels   Median score of so many puzzles of each of our levels.
 * --genre    Only these, for --tatham and --levels.
 */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ratePuzzle } from "../src/analyse/rate.js";
import { makePuzzle } from "../src/generate/make.js";
import { resolveRequest } from "../src/generate/request.js";
import { LEVELS, type Puzzle } from "../src/genre/genre.js";
import { GENRES } from "../src/genres/index.js";
import { readLines } from "./lib/puzzles.js";
import { median, spearman } from "./lib/statistics.js";
import { tathamPuzzles, type SharedGenre } from "./lib/tatham.js";

const GRADES: [SharedGenre, string, Record<string, string>][] = [
  ["slitherlink", "10x10t0d", { Easy: "e", Normal: "n", Tricky: "t", Hard: "h" }],
  ["masyu", "10x10d", { Easy: "e", Tricky: "t" }],
  ["akari", "14x14b20s4d", { Easy: "0", Tricky: "1", Hard: "2" }],
  ["hitori", "12x12d", { Easy: "e", Tricky: "k" }],
  ["sudoku", "3x3d", { Trivial: "t", Basic: "b", Intermediate: "i", Advanced: "a", Extreme: "e", Unreasonable: "u" }],
  ["hashi", "13x13i30e10m2d", { Easy: "0", Medium: "1", Hard: "2" }],
  ["killer-sudoku", "3x3kd", { Trivial: "t", Basic: "b", Intermediate: "i", Advanced: "a" }],
  ["calcudoku", "6d", { Easy: "e", Normal: "n", Hard: "h", Extreme: "x", Unreasonable: "u" }],
  ["futoshiki", "6d", { Trivial: "t", Easy: "e", Tricky: "k", Extreme: "x", Recursive: "r" }],
  ["skyscrapers", "6d", { Easy: "e", Hard: "h", Extreme: "x", Unreasonable: "u" }],
  ["binairo", "10x10d", { Trivial: "t", Easy: "e", Normal: "n" }],
  ["tents", "10x10d", { Easy: "e", Tricky: "t" }],
];

const { values } = parseArgs({
  options: {
    ratings: { type: "string" },
    tatham: { type: "string" },
    levels: { type: "string" },
    genre: { type: "string", multiple: true },
  },
});
const isWanted = (genre: string): boolean => values.genre?.includes(genre) ?? true;

async function scoresOf(puzzles: Puzzle[]): Promise<number[]> {
  const scores: number[] = [];
  for (const puzzle of puzzles) {
    const rating = await ratePuzzle(puzzle);
    if (rating.score === null) throw new Error(`A puzzle's status is ${rating.status}: ${JSON.stringify(puzzle)}`);
    scores.push(rating.score);
  }
  return scores;
}

function report(genre: string, names: readonly string[], medians: number[]): void {
  const rises = medians.every((score, index) => index === 0 || score > medians[index - 1]);
  const cells = names.map((name, index) => `${name} ${medians[index].toFixed(1)}`);
  console.log(`${genre}: ${cells.join(", ")}${rises ? "" : "  DOES NOT RISE"}`);
  if (!rises) process.exitCode = 1;
}

const folder = values.ratings;
for (const file of folder ? readdirSync(folder).filter((name) => name.endsWith(".jsonl")) : []) {
  const puzzles = readLines<Puzzle & { label: number }>(join(folder ?? "", file));
  const correlation = spearman(
    await scoresOf(puzzles),
    puzzles.map(({ label }) => label),
  );
  console.log(`${file}: Spearman ${correlation.toFixed(2)} on ${puzzles.length} puzzles`);
}

for (const [genre, prefix, grades] of values.tatham ? GRADES.filter(([genre]) => isWanted(genre)) : []) {
  const medians: number[] = [];
  for (const code of Object.values(grades))
    medians.push(median(await scoresOf(tathamPuzzles(genre, prefix + code, Number(values.tatham)))));
  report(genre, Object.keys(grades), medians);
}

for (const { id } of values.levels ? GENRES.filter(({ id }) => isWanted(id)) : []) {
  const medians: number[] = [];
  for (const difficulty of LEVELS) {
    const series = resolveRequest({ genre: id, difficulty, seed: "calibrate" });
    const scores: number[] = [];
    for (let index = 0; index < Number(values.levels); index++) {
      const record = await makePuzzle({ ...series, index });
      if (record) scores.push(record.difficulty.score);
    }
    medians.push(median(scores));
  }
  report(id, LEVELS, medians);
}
