// Solves and rates a file of published puzzles, one JSON record a line, and gives the CPU time of each proof.
//   npx tsx scripts/bench/variant-corpus.ts FILE [--rate] [PART-OF-ID]
// A time includes reading the clues and building the model. Each puzzle is timed the first time that it is met.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { ratePuzzle } from "../../src/analyse/rate.js";
import { solvePuzzle } from "../../src/analyse/solve.js";
import { parsePuzzle } from "../../src/formats/validate.js";

const [file, part = ""] = process.argv.slice(2).filter((word) => word !== "--rate");
const records = readFileSync(file, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter(({ id }) => id.includes(part));

async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const [cpu, wall] = [process.cpuUsage(), performance.now()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpu);
  // The compiler's threads add to the one, and a busy machine to the other.
  return [result, Math.min((user + system) / 1000, performance.now() - wall)];
}

const times: number[] = [];
let [wrong, reasoned] = [0, 0];
for (const record of records) {
  const puzzle = parsePuzzle(record, file);
  const [{ status, solution }, time] = await timed(() => solvePuzzle(puzzle, { timeout: 300 }));
  const isRight = status === "unique" && isDeepStrictEqual(solution, record.solution);
  const line = [record.id.split(".").at(-1).padEnd(32), `${time.toFixed(0).padStart(6)} ms`, isRight ? "" : status];
  times.push(time);
  if (!isRight) wrong++;
  if (process.argv.includes("--rate")) {
    const [rating, spent] = await timed(() => ratePuzzle(puzzle, { timeout: 300 }, record.solution));
    const techniques = rating.level === null ? ["timeout"] : (rating.techniques ?? []);
    if (rating.level !== null && !techniques.includes("trial-and-error")) reasoned++;
    line.push(`${spent.toFixed(0).padStart(6)} ms`, `${rating.level} ${rating.score}`, techniques.slice(-3).join(" "));
  }
  console.log(line.join(" "));
}
times.sort((a, b) => a - b);
const median = (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2;
console.log(`${records.length - wrong} of ${records.length} unique with the published solution.`);
console.log(`Median ${median.toFixed(0)} ms, slowest ${times[times.length - 1].toFixed(0)} ms.`);
if (process.argv.includes("--rate")) console.log(`${reasoned} rated without trial-and-error.`);
process.exitCode = wrong > 0 ? 1 : 0;
