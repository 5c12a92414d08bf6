import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const PUZZLEMILL = [process.execPath, here("../../dist/cli.js")];

const CORE = process.env.BENCH_CORE ?? "0";
const PIN = spawnSync("taskset", ["-c", CORE, "true"]).status === 0 ? ["taskset", "-c", CORE] : [];
if (PIN.length === 0) console.warn("taskset is missing, so nothing is pinned to one core.");

/** With this variable set, Node reads all its certificates at every start, which would swamp the start-up figures. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Runs a whole process on one core. It must end with `status`. */
export function timed(command: string[], { status = 0, input = "" } = {}): { milliseconds: number; output: string } {
  const [program, ...options] = [...PIN, ...command];
  const start = performance.now();
  const result = spawnSync(program, options, { encoding: "utf8", maxBuffer: 1 << 30, input, env });
  if (result.status !== status) throw new Error(`${command.join(" ")} ended with ${result.status}: ${result.stderr}`);
  return { milliseconds: performance.now() - start, output: result.stdout };
}

/** Ends a process's output with a line of the microseconds that all its threads have run. */
const TELL_CPU = `import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.log(process.cpuUsage().user + process.cpuUsage().system));`;

/** Like `timed` for a command that starts with Node, in CPU time, which other work on the machine disturbs less. */
export function cpuTimed([node, ...rest]: string[]): { seconds: number; output: string } {
  const { output } = timed([node, "--import", `data:text/javascript,${encodeURIComponent(TELL_CPU)}`, ...rest]);
  const last = output.lastIndexOf("\n", output.length - 2) + 1;
  return { seconds: Number(output.slice(last)) / 1e6, output: output.slice(0, last) };
}

/** Like `timed`, with the time at which each line of the output arrived. */
export async function timedByLine(
  command: string[],
): Promise<{ milliseconds: number; lines: { text: string; at: number }[] }> {
  const [program, ...options] = [...PIN, ...command];
  const lines: { text: string; at: number }[] = [];
  const start = performance.now();
  const child = spawn(program, options, { stdio: ["ignore", "pipe", "ignore"], env });
  let rest = "";
  child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
    const at = performance.now() - start;
    const texts = (rest + chunk).split("\n");
    rest = texts.pop() ?? "";
    lines.push(...texts.map((text) => ({ text, at })));
  });
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(`${command.join(" ")} ended with ${status}.`);
  return { milliseconds: performance.now() - start, lines };
}

export function row(...cells: (string | number)[]): void {
  const shown = (cell: string | number): string => (typeof cell === "string" ? cell : cell.toFixed(cell < 100 ? 1 : 0));
  console.log(`| ${cells.map(shown).join(" | ")} |`);
}

export function heading(...cells: string[]): void {
  row(...cells);
  row(...cells.map(() => "---"));
}

export interface Run {
  request: object;
  /** Milliseconds of making other puzzles first. */
  warmUp: number;
  /** It makes at least so many puzzles, for at least so many milliseconds. */
  least: readonly [count: number, milliseconds: number];
}

export function measure(...runs: Run[]): { results: number[][]; megabytes: number } {
  return JSON.parse(timed([process.execPath, here("child.js"), JSON.stringify(runs)]).output);
}
