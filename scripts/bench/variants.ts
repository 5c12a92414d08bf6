/**
 * Makes easy, medium and hard 9x9s of each rule of variant sudoku alone and of random mixes, from the built package, and
 * prints the CPU seconds at the median and at worst, the most givens, and any floor that a puzzle misses.
 *
 *     npm run bench:variants -- [--count 3] [--seed TEXT] [--mixes 40] [--style crafted] [--fog] [RULES...]
 *     npm run bench:variants -- --write
 *
 * RULES, such as thermo,kropki, replace the rows. `--write` renews the last section of the genre's page in the manual.
 * It exits 1 if a floor is missed.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import type * as Library from "../../src/index.js";
import { Random } from "../../src/util/random.js";
import { cpuMilliseconds, median } from "../lib/statistics.js";
import {
  givensOf,
  layoutFaults,
  RULES,
  solvingFaults,
  symmetricParts,
  typesOf,
  WHOLE_BOARD,
} from "../lib/variant-floors.js";

const LEVELS = ["easy", "medium", "hard"] as const;
const library: typeof Library = await import(new URL("../../dist/index.js", import.meta.url).href);
const { values, positionals } = parseArgs({
  options: {
    count: { type: "string", default: "3" },
    write: { type: "boolean", default: false },
    seed: { type: "string", default: "bench" },
    mixes: { type: "string", default: "40" },
    style: { type: "string", default: "plain" },
    fog: { type: "boolean", default: false },
  },
  allowPositionals: true,
});
const { seed, fog, write } = values;
if (write && process.argv.length > 3) throw new Error("The manual has the usual rows, so --write takes nothing else.");
const style = values.style === "crafted" ? "crafted" : "plain";

/** Two or three rules of different types, at most one of them for the whole board, that may go together. */
function someMixes(count: number): string[][] {
  const [random, mixes] = [new Random(seed), new Map<string, string[]>()];
  while (mixes.size < count) {
    const mix = random
      .shuffle([...RULES])
      .slice(0, random.between(2, 3))
      .sort();
    const isFit =
      mix.filter((rule) => WHOLE_BOARD.includes(rule) || rule.startsWith("full-")).length <= 1 &&
      typesOf(mix).length === mix.flatMap((rule) => typesOf([rule])).length &&
      !(mix.includes("jigsaw") && mix.includes("disjoint-groups"));
    if (isFit) mixes.set(mix.join(), mix);
  }
  return [...mixes.values()];
}

const all =
  positionals.length > 0
    ? positionals.map((rules) => rules.split(","))
    : [...RULES.map((rule) => [rule]), ...someMixes(Number(values.mixes))];
const times: number[] = [];
const table: string[] = [];
let missed = 0;

const print = (...cells: string[]): void => console.log(table[table.push(`| ${cells.join(" | ")} |`) - 1]);
const HEADS = ["Rules", "Easy", "Medium", "Hard", "Worst", "Most givens"];
print(...HEADS);
print(...HEADS.map(() => "---"));
for (const rules of all) {
  const [medians, mostGivens]: number[][] = [[], []];
  const first = times.length;
  for (const difficulty of LEVELS) {
    const [seconds, givens]: number[][] = [[], []];
    for (let index = 0; index < Number(values.count); index++) {
      const start = cpuMilliseconds();
      const request = { genre: "variant-sudoku", rules, difficulty, style, fog, seed: `${seed}-${index}` } as const;
      const record = await library.generate(request).catch((error: Error) => error);
      seconds.push((cpuMilliseconds() - start) / 1000);
      const own =
        record instanceof Error
          ? [record.name]
          : [...layoutFaults(record, rules), ...(await solvingFaults(record, library))];
      if (!(record instanceof Error)) {
        givens.push(givensOf(record));
        if (style === "crafted" && !symmetricParts(record).includes("clues")) own.push("no symmetry");
      }
      if (own.length > 0) console.error(`${rules}, ${difficulty}, seed ${request.seed}: ${own.join("; ")}`);
      missed += Number(own.length > 0);
    }
    times.push(...seconds);
    medians.push(median(seconds));
    mostGivens.push(Math.max(0, ...givens));
  }
  const worst = Math.max(...times.slice(first));
  print(rules.join(", "), ...medians.map((each) => each.toFixed(2)), worst.toFixed(1), mostGivens.join(", "));
}
const summary = `Of ${times.length} puzzles, ${missed || "none"} missed a floor, and the median took ${median(times).toFixed(2)} s.`;
console.log(`\n${summary}`);
if (write) {
  const page = new URL("../../docs/genres/variant-sudoku.md", import.meta.url);
  const section = `## Times

\`npm run bench:variants\` makes ${values.count} plain 9x9s of each level, for each rule alone and for ${values.mixes} random mixes, and tests
the floors. ${summary}
These are CPU seconds, at the median and at worst, on one core (${cpus()[0].model.trim()}).

${table.join("\n")}
`;
  writeFileSync(page, `${readFileSync(page, "utf8").split("## Times")[0]}${section}`);
}
process.exitCode = Number(missed > 0);
