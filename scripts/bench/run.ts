import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const PUZZLEMILL = [process.execPath, fileURLToPath(new URL("../../dist/cli.js", import.meta.url))];

const CORE = process.env.BENCH_CORE ?? "0";
const PIN = spawnSync("taskset", ["-c", CORE, "true"]).status === 0 ? ["taskset", "-c", CORE] : [];
if (PIN.length === 0) console.warn("taskset is missing, so nothing is pinned to one core.");

/** With this variable set, Node reads all its certificates at every start, which would swamp the start-up figures. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Runs a whole process on one core. */
export function timed(command: string[]): { milliseconds: number; output: string } {
  const [program, ...options] = [...PIN, ...command];
  const start = performance.now();
  const output = execFileSync(program, options, { encoding: "utf8", maxBuffer: 1 << 30, stdio: "pipe", env });
  return { milliseconds: performance.now() - start, output };
}

export function row(...cells: (string | number)[]): void {
  const shown = (cell: string | number): string => (typeof cell === "string" ? cell : cell.toFixed(cell < 100 ? 1 : 0));
  console.log(`| ${cells.map(shown).join(" | ")} |`);
}

export function heading(...cells: string[]): void {
  row(...cells);
  row(...cells.map(() => "---"));
}
