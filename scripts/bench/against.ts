import { existsSync } from "node:fs";
import { join } from "node:path";
import { geometricMean } from "../lib/statistics.js";
import { cpuTimed, heading, PUZZLEMILL, row } from "./run.js";

const ROWS = [
  ["sudoku", "hard"],
  ["masyu", "hard"],
  ["heyawake", "hard"],
  ["star-battle", "hard"],
  ["nurikabe", "hard"],
  ["slitherlink", "medium"],
  ["yajilin", "medium"],
  ["kakuro", "medium"],
];

/** Crafting beside another build, which lies in `folder`. Both make the same puzzles, each row in one whole process. */
export function againstSection(genres: string[], count: number, seed: string, folder?: string): void {
  if (folder === undefined) return console.log("Name the folder of another build with --build.");
  const other = join(folder, "dist", "cli.js");
  if (!existsSync(other)) throw new Error(`There is no ${other}. Build that folder first.`);
  heading("Request", "Their CPU seconds", "Ours", "Times as fast");
  const ratios: number[] = [];
  for (const [genre, level] of ROWS.filter(([genre]) => genres.includes(genre))) {
    const request = `generate ${genre} --style crafted --difficulty ${level} --count ${count} --workers 1`.split(" ");
    const [theirs, ours] = [[process.execPath, other], PUZZLEMILL].map((program) =>
      cpuTimed([...program, ...request, "--seed", seed, "--timeout", "3600", "--format", "jsonl", "--out", "-"]),
    );
    if (ours.output.trim().split("\n").length !== count) throw new Error(`Not ${count} ${genre} puzzles came.`);
    if (ours.output !== theirs.output) throw new Error(`The two builds made different ${genre} records.`);
    ratios.push(theirs.seconds / ours.seconds);
    row(`${genre} ${level}`, ...[theirs.seconds, ours.seconds, ratios[ratios.length - 1]].map((x) => x.toFixed(2)));
  }
  if (ratios.length > 0) console.log(`\nGeometric mean: ${geometricMean(ratios).toFixed(2)} times as fast.`);
}
