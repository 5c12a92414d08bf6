// `puzzlemill serve` with its default limits, under 200 clients that each ask again at once, even after a 503.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { groupedBy } from "../../src/util/arrays.js";
import { median, quantile } from "../lib/statistics.js";
import { heading, here, PUZZLEMILL, row } from "./run.js";
import { quickCalls, SLOW_CALLS, type Call } from "./serve-requests.js";

/** Milliseconds after which the impatient clients leave. */
const PATIENCE = 500;
const PARTS = 10;

interface Reply {
  call: Call;
  /** 0 if the connection failed. The text is then its error. */
  status: number;
  text: string;
  retryAfter?: string;
  milliseconds: number;
}

const agent = new Agent({ keepAlive: true });

/** Null if the client left first. */
function ask(url: string, call: Call, address: string, signal?: AbortSignal): Promise<Reply | null> {
  const start = performance.now();
  return new Promise((resolve) => {
    const end = (status: number, text = "", retryAfter?: string): void =>
      resolve({ call, status, text, retryAfter, milliseconds: performance.now() - start });
    const fail = (error: Error): void => (signal?.aborted ? resolve(null) : end(0, String(error)));
    const headers = { "x-forwarded-for": address };
    request(`${url}api/${call.path}`, { method: call.body ? "POST" : "GET", headers, agent, signal }, (reply) => {
      let text = "";
      reply.setEncoding("utf8").on("error", fail);
      reply.on("data", (chunk) => (text += chunk));
      reply.on("end", () => end(reply.statusCode ?? 0, text, reply.headers["retry-after"]));
    })
      .on("error", fail)
      .end(call.body && JSON.stringify(call.body));
  });
}

/** A long run has too many figures to spread into `Math.max`. */
function largest(figures: number[]): number {
  return figures.reduce((most, figure) => Math.max(most, figure), 0);
}

async function megabytesOf(pid?: number): Promise<number> {
  return Number((await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)])).stdout) / 1024;
}

async function verdictOf({ call, status, text, retryAfter }: Reply): Promise<"right" | "busy" | "wrong"> {
  if (status === 200) return (await call.isRight(JSON.parse(text))) ? "right" : "wrong";
  return status === 503 && Number(retryAfter) > 0 && typeof JSON.parse(text).error === "string" ? "busy" : "wrong";
}

/** Each client has an address of its own, as if behind a proxy. Nothing is pinned to a core. */
export async function serveSection(minutes: number): Promise<void> {
  if (!(minutes > 0)) throw new Error("--minutes needs a positive number.");
  const groups = [
    { name: "Quick requests", clients: 160, calls: await quickCalls() },
    { name: "The slowest puzzles", clients: 30, calls: SLOW_CALLS },
    { name: `The slowest, leaving after ${PATIENCE} ms`, clients: 10, calls: SLOW_CALLS, leaves: true },
  ].map((group) => ({ ...group, replies: [] as (Reply | null)[] }));

  const [node, cli] = PUZZLEMILL;
  const server = spawn(node, [cli, "serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const url = String((await once(server.stdout, "data"))[0]).trim();
  const probe = spawn(node, [here("health-probe.js"), url], { stdio: ["ignore", "pipe", "inherit"] });
  let probed = "";
  await once(
    probe.stdout.on("data", (chunk) => (probed += chunk)),
    "data",
  );

  // The first call times the probe's own start.
  probed = "";

  const end = performance.now() + 60_000 * minutes;
  const clients = groups.flatMap(({ clients, calls, leaves, replies }, group) =>
    Array.from({ length: clients }, async (_, turn) => {
      const address = `198.18.${group}.${turn}`;
      while (performance.now() < end) {
        replies.push(
          await ask(url, calls[turn++ % calls.length], address, leaves ? AbortSignal.timeout(PATIENCE) : undefined),
        );
      }
    }),
  );
  const memory: number[] = [];
  while (performance.now() < end) memory.push((await Promise.all([megabytesOf(server.pid), sleep(500)]))[0]);
  const probeLived = probe.kill();
  await Promise.all(clients);
  server.kill();
  const [exitCode] = await once(server, "exit");
  agent.destroy();

  const wrong: Reply[] = [];
  heading(
    "Clients",
    "How many",
    "Right answers",
    "503",
    "Left",
    "Anything else",
    "Median ms of an answer",
    "Slowest reply",
  );
  for (const { name, clients, replies } of groups) {
    const came = replies.filter((reply) => reply !== null);
    const counts = { right: 0, busy: 0, left: replies.length - came.length, wrong: 0 };
    for (const reply of came) {
      const verdict = await verdictOf(reply);
      counts[verdict]++;
      if (verdict === "wrong") wrong.push(reply);
    }
    const times = (some: Reply[]): number[] => some.map(({ milliseconds }) => milliseconds);
    const answers = came.filter(({ status }) => status === 200);
    const figures = [answers.length > 0 ? median(times(answers)) : "", came.length > 0 ? largest(times(came)) : ""];
    row(name, ...[clients, ...Object.values(counts)].map(String), ...figures);
  }

  const health = probed.trim().split("\n").map(Number);
  console.log();
  heading("Calls of /api/health", "Median ms", "99th percentile", "Slowest", "Over 100 ms");
  row(
    String(health.length),
    median(health),
    quantile(health, 0.99),
    largest(health),
    String(health.filter((time) => time > 100).length),
  );
  const part = memory.length / PARTS;
  const peaks = Array.from({ length: PARTS }, (_, at) => largest(memory.slice(at * part, (at + 1) * part)));
  console.log(`\nPeak resident MB in each tenth of the run: ${peaks.map(Math.round).join(", ")}`);
  const causes = groupedBy(
    wrong,
    ({ call, status, text }) => `api/${call.path}, status ${status}: ${text.slice(0, 200)}`,
  );
  for (const [cause, { length }] of causes) console.log(`${length} wrong from ${cause}`);
  if (wrong.length > 0 || !probeLived || exitCode !== 0)
    throw new Error("A reply was wrong, or a process ended badly.");
}
