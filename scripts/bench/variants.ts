/**
 * Makes easy, medium and hard 9x9s of each rule of variant sudoku alone and of random mixes, from the built package, and
 * prints the CPU seconds at the median and at worst, the most givens, and any floor that a puzzle misses.
 *
 *     npx tsx scripts/bench/variants.ts [--count 3] [--share 1/2] [--seed TEXT] [--mixes 40] [--style crafted] [--fog] [RULES...]
 *
 * `--share I/N` takes every Nth row. RULES, such as thermo,kropki, replace the rows. It exits 1 if a floor is missed.
 */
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
    share: { type: "string", default: "1/1" },
    seed: { type: "string", default: "bench" },
    mixes: { type: "string", default: "40" },
    style: { type: "string", default: "plain" },
    fog: { type: "boolean", default: false },
  },
  allowPositionals: true,
});
const { seed, fog } = values;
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
const [part, parts] = values.share.split("/").map(Number);
const times: number[] = [];
let missed = 0;

console.log(`| Rules | ${LEVELS.map((level) => `${level}: s | worst | givens`).join(" | ")} | Misses |`);
console.log(`|${" --- |".repeat(2 + 3 * LEVELS.length)}`);
for (const rules of all.filter((_, row) => row % parts === part - 1)) {
  const [cells, faults]: string[][] = [[], []];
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
      faults.push(...own.map((fault) => `${difficulty}: ${fault}`));
      missed += Number(own.length > 0);
    }
    times.push(...seconds);
    cells.push(median(seconds).toFixed(2), Math.max(...seconds).toFixed(1), `${Math.max(0, ...givens)}`);
  }
  console.log(`| ${[rules.join(", "), ...cells, [...new Set(faults)].join("; ")].join(" | ")} |`);
}
console.log(
  `\n${times.length} puzzles: ${median(times).toFixed(2)} s at the median, ${Math.max(...times).toFixed(1)} s at worst; ${missed} miss a floor.`,
);
process.exitCode = Number(missed > 0);
