import { existsSync } from "node:fs";
import { ratePuzzle } from "../../src/analyse/rate.js";
import { geometricMean, median } from "../lib/statistics.js";
import { readTatham, tathamCommand, type SharedGenre } from "../lib/tatham.js";
import { heading, PUZZLEMILL, row, timed, timedByLine } from "./run.js";

/**
 * Our genre, size and level; his parameters; and how many puzzles each side makes in one run. His programs need no
 * warm-up, so a few seconds of each are enough.
 */
const ROWS: [SharedGenre, string, string, string, ours: number, his: number, rules?: string][] = [
  ["slitherlink", "10x10", "hard", "10x10t0dh", 1000, 200],
  ["slitherlink", "20x20", "hard", "20x20t0dh", 60, 15],
  ["masyu", "10x10", "hard", "10x10dt", 1000, 30],
  ["akari", "14x14", "hard", "14x14b20s4d2", 1000, 30],
  ["hitori", "12x12", "hard", "12x12dk", 1000, 600],
  ["fillomino", "13x9", "medium", "13x9", 1000, 300],
  ["sudoku", "9x9", "hard", "3x3da", 1000, 60],
  ["sudoku", "16x16", "medium", "4x4di", 200, 30],
  ["shikaku", "10x10", "easy", "10x10", 1000, 1000],
  ["hashi", "13x13", "medium", "13x13i30e10m2d2", 1000, 500],
  ["killer-sudoku", "9x9", "easy", "3x3kdt", 1000, 1000],
  ["killer-sudoku", "9x9", "medium", "3x3kda", 1000, 30],
];
/** These have a mean of their own. */
const KIT_ROWS: typeof ROWS = [
  ["futoshiki", "6x6", "hard", "6dx", 1000, 200],
  ["skyscrapers", "6x6", "hard", "6dx", 1000, 200],
  ["calcudoku", "6x6", "hard", "6dx", 1000, 200],
  ["variant-sudoku", "9x9", "hard", "9jda", 200, 50, "jigsaw"],
  ["binairo", "10x10", "medium", "10x10udn", 1000, 1000],
  ["tents", "10x10", "medium", "10x10dt", 1000, 1000],
];
/** One run of each side for each, taking turns. */
const SEEDS = ["bench-1", "bench-2", "bench-3"];
const RATED_A_RUN = 20;

/** Times are milliseconds a puzzle. */
interface Runs {
  cold: number[];
  /** Over the second half of each cold run. */
  steady: number[];
  his: number[];
  ourScores: number[];
  hisScores: number[];
}

async function runRow([
  genre,
  size,
  level,
  parameters,
  ourCount,
  hisCount,
  rules,
]: (typeof ROWS)[number]): Promise<Runs> {
  const runs: Runs = { cold: [], steady: [], his: [], ourScores: [], hisScores: [] };
  const request = ["generate", genre, "--size", size, "--difficulty", level, "--count", String(ourCount)];
  if (rules) request.push("--rules", rules);
  const output = ["--workers", "1", "--format", "jsonl", "--out", "-"];
  for (const seed of SEEDS) {
    const { milliseconds, lines } = await timedByLine([...PUZZLEMILL, ...request, "--seed", seed, ...output]);
    if (lines.length !== ourCount) throw new Error(`${lines.length} lines came for ${ourCount} puzzles.`);
    // Puzzles arrive in batches, so the half is counted from the end of one.
    const half = lines.findLastIndex(({ at }) => at === lines[ourCount >> 1].at);
    runs.cold.push(milliseconds / ourCount);
    runs.steady.push((lines[ourCount - 1].at - lines[half].at) / (ourCount - 1 - half));
    runs.ourScores.push(...lines.map(({ text }) => JSON.parse(text).difficulty.score));

    const his = timed(tathamCommand(genre, parameters, hisCount, seed));
    runs.his.push(his.milliseconds / hisCount);
    for (const puzzle of readTatham(genre, his.output).slice(0, RATED_A_RUN)) {
      const { score } = await ratePuzzle(puzzle);
      if (score !== null) runs.hisScores.push(score);
    }
  }
  return runs;
}

export async function peerSection(genres: string[]): Promise<void> {
  if (!existsSync(tathamCommand("sudoku", "", 1)[0])) {
    throw new Error("Install Debian's sgt-puzzles, or set SGT_PUZZLES to the folder that holds sgt-solo.");
  }
  heading("Ours", "His", "Cold ms", "Steady ms", "His ms", "Times as fast, cold", "Steady", "Our median score", "His");
  const means: string[] = [];
  for (const [name, rows] of Object.entries({ "hand-written": ROWS, "kit's": KIT_ROWS })) {
    const ratios: number[][] = [[], []];
    for (const job of rows.filter(([genre]) => genres.includes(genre))) {
      const runs = await runRow(job);
      const ours = [median(runs.cold), median(runs.steady)];
      const his = median(runs.his);
      ours.forEach((time, at) => ratios[at].push(his / time));
      const shown = ours.map((time) => (his / time).toFixed(2));
      row(job.slice(0, 3).join(" "), job[3], ...ours, his, ...shown, median(runs.ourScores), median(runs.hisScores));
    }
    if (ratios[0].length === 0) continue;
    const [cold, steady] = ratios.map((each) => geometricMean(each).toFixed(2));
    const subject = `Geometric mean of the ${name} rows (${ratios[0].length})`;
    means.push(`${subject}: ${cold} times as fast from a cold start, and ${steady} at the steady rate.`);
  }
  console.log(`\n${means.join("\n")}`);
}
