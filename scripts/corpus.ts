/**
 * Solves a folder of .jsonl puzzles, and compares with each record's `expect` status and `solution`.
 * A record may be a sudoku's `url` and the digits of its `solution`. A link that is refused is counted, with the reason.
 *
 *     npx tsx scripts/corpus.ts <folder> [--genre ID] [--solver logic-solver] [--timeout SECONDS]
 */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { solvePuzzle } from "../src/analyse/solve.js";
import type { SolverName } from "../src/analyse/types.js";
import { parsePuzzles } from "../src/api/formats.js";
import { InputError } from "../src/util/errors.js";
import { cpuMilliseconds, median } from "./lib/statistics.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { genre: { type: "string" }, solver: { type: "string" }, timeout: { type: "string", default: "10" } },
});
const [folder] = positionals;

/** The record for a link, or why it is refused. */
async function linked({ url, solution }: { url: string; solution: string }): Promise<object | string> {
  try {
    const [puzzle] = await parsePuzzles(url);
    const rows = solution.match(new RegExp(`.{${puzzle.size.width}}`, "g")) ?? [];
    return { ...puzzle, solution: { numbers: rows.map((row) => [...row].map(Number)) } };
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

for (const file of readdirSync(folder).filter((name) => name.endsWith(".jsonl"))) {
  const lines = readFileSync(join(folder, file), "utf8").trim().split("\n");
  const times: number[] = [];
  let [missed, refused] = [0, 0];
  for (const [index, line] of lines.entries()) {
    const json = JSON.parse(line);
    const record = "clues" in json ? json : await linked(json);
    if (typeof record === "string") {
      if (values.genre === undefined) console.log(`  ${file}:${index + 1} is refused (${++refused}): ${record}`);
      continue;
    }
    if (values.genre && record.genre !== values.genre) continue;
    const start = cpuMilliseconds();
    const result = await solvePuzzle(record, { solver: values.solver as SolverName, timeout: Number(values.timeout) });
    times.push(cpuMilliseconds() - start);
    const sameSolution =
      result.status !== "unique" || isDeepStrictEqual(result.solution, record.solution ?? result.solution);
    if (result.status === (record.expect ?? "unique") && sameSolution) continue;
    missed++;
    const found = sameSolution ? result.status : "another solution";
    console.log(
      `  ${file}:${index + 1} (${record.size.width}x${record.size.height}): ${found}, not ${record.expect ?? "unique"}`,
    );
  }
  if (times.length === 0) continue;
  const speed = `CPU ms median ${median(times).toFixed(1)}, slowest ${Math.max(...times).toFixed(0)}`;
  console.log(
    `${file}: ${times.length - missed} of ${times.length} right${refused > 0 ? `, ${refused} refused` : ""}; ${speed}`,
  );
  if (missed > 0) process.exitCode = 1;
}
