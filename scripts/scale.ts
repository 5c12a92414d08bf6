// Measures how a long run scales, as whole processes of the built command, on an otherwise idle machine:
//   npm run scale -- [--count 1000000] [--workers N] [--genre hitori] [--size 5x5] [--difficulty easy]
// It makes a tenth of the count and then all of it, and then a tenth with one worker and with two.
import { spawnSync } from "node:child_process";
import { createReadStream, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const { values } = parseArgs({
  options: {
    count: { type: "string", default: "1000000" },
    workers: { type: "string", default: String(availableParallelism()) },
    genre: { type: "string", default: "hitori" },
    size: { type: "string", default: "5x5" },
    difficulty: { type: "string", default: "easy" },
  },
});
const [count, workers] = [Number(values.count), Number(values.workers)];
const cli = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
/** Loaded into the measured process. Its threads share one resident set. */
const REPORTER = 'process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';

async function measure(count: number, workers: number): Promise<{ seconds: number; megabytes: number }> {
  const folder = mkdtempSync(join(tmpdir(), "puzzlemill-scale-"));
  const out = join(folder, "run.jsonl");
  const flags = { size: values.size, difficulty: values.difficulty, count, workers, seed: "scale", out };
  const command = [
    cli,
    "generate",
    values.genre,
    ...Object.entries(flags).map(([name, value]) => `--${name}=${value}`),
  ];
  try {
    const start = performance.now();
    const { status, stdout } = spawnSync(
      process.execPath,
      ["--import", `data:text/javascript,${REPORTER}`, ...command],
      {
        stdio: ["ignore", "pipe", "inherit"],
      },
    );
    const seconds = (performance.now() - start) / 1000;
    if (status !== 0 || (await linesIn(out)) !== count) throw new Error(`The run of ${count} puzzles fell short.`);
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(String(stdout));
    const [megabytes, cpu] = [(maxRSS * 1024) / 1e6, (userCPUTime + systemCPUTime) / 1e6];
    console.log(
      `| ${[count, workers, seconds.toFixed(1), cpu.toFixed(1), (count / seconds).toFixed(0), megabytes.toFixed(0)].join(" | ")} |`,
    );
    return { seconds, megabytes };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function linesIn(path: string): Promise<number> {
  let lines = 0;
  for await (const chunk of createReadStream(path, "latin1")) lines += chunk.split("\n").length - 1;
  return lines;
}

console.log(
  `${values.difficulty} ${values.genre} ${values.size}; ${availableParallelism()} cores of ${cpus()[0]?.model}; Node ${process.version}\n`,
);
console.log(
  "| Puzzles | Workers | Seconds | CPU seconds | Puzzles a second | Peak MB |\n| --- | --- | --- | --- | --- | --- |",
);
const tenth = Math.ceil(count / 10);
const short = await measure(tenth, workers);
const long = await measure(count, workers);
const one = workers === 1 ? short : await measure(tenth, 1);
const two = workers === 2 ? short : await measure(tenth, 2);

const [growth, speedUp] = [long.seconds / short.seconds, one.seconds / two.seconds];
const goals: [string, boolean][] = [
  [`Ten times the work took ${growth.toFixed(2)} times as long (goal: at most 11)`, growth <= 11],
  [`Peak memory was ${long.megabytes.toFixed(0)} MB (goal: under 512)`, long.megabytes < 512],
  [`Two workers gave ${speedUp.toFixed(2)} times the rate of one (goal: at least 1.7)`, speedUp >= 1.7],
];
console.log(`\n${goals.map(([text, met]) => `${text}: ${met ? "met" : "MISSED"}`).join("\n")}`);
if (goals.some(([, met]) => !met)) process.exitCode = 1;
