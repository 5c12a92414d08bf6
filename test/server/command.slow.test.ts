import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mosaic, put } from "../plugins/support.js";
import { until, workspace } from "../support/command.js";
import { clientOf, ENDLESS, QUICK, replyIn } from "./support.js";

const { start, run, path } = workspace();

async function serve(options = "") {
  const server = start(`serve --port 0 --workers 1${options}`);
  await until(() => server.output.stdout.includes("\n") || server.child.exitCode !== null);
  expect(server.output.stdout).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*\/\n$/);
  return { ...server, ...clientOf(server.output.stdout.trim()) };
}

test.each(["SIGTERM", "SIGINT"])(
  "%s finishes the requests under way, and waits for no idle connection",
  async (signal) => {
    const server = await serve(" --timeout 600 --client-timeout 600");
    const [idle, sending] = await Promise.all([server.open(), server.open()]);
    const body = JSON.stringify(QUICK);
    sending.socket.write(`POST /api/generate HTTP/1.1\r\nContent-Length: ${body.length}\r\n\r\n`);
    const working = server.post("generate", { ...ENDLESS, timeout: 1.5 });
    await until(async () => (await server.load()).running === 1);
    server.child.kill(signal);
    expect(await idle.closed).toBe("");
    await expect(server.get("api/health")).rejects.toThrow();
    sending.socket.write(body);
    expect(replyIn(await sending.closed)).toMatchObject({ status: 200, body: { genre: QUICK.genre } });
    expect((await working).body).toEqual({ error: "not finished within 1.5 s" });
    expect(await server.done).toMatchObject({ code: 0, stderr: expect.not.stringContaining("fault") });
  },
);

test("a schedule is served, memory is limited, a full queue is 503, and a port in use is named", async () => {
  const seed = "a-secret-seed-that-must-stay-inside";
  const today = new Date().toJSON().slice(0, 10);
  writeFileSync(path("s.json"), JSON.stringify({ start: today, seed, series: [{ name: "a", ...QUICK }] }));
  const server = await serve(
    " --schedule s.json --max-queue 0 --max-cells 20000 --max-memory 128 --cors https://a.example --cors https://B.example/",
  );
  const daily = await server.get(`api/daily/a/${today}`, { headers: { origin: "https://b.example" } });
  expect(daily).toMatchObject({ status: 200, headers: { "access-control-allow-origin": "https://b.example" } });

  const circles = Array.from({ length: 400 }, (_, place) => [5 * Math.floor(place / 20), 5 * (place % 20)]);
  const puzzle = { genre: "nuri-uzu", size: { width: 100, height: 100 }, clues: { circles } };
  expect(await server.post("solve", { puzzle, maxMemory: 16_384 })).toMatchObject({
    status: 422,
    body: { error: expect.stringMatching(/more memory/) },
  });

  const leave = new AbortController();
  const first = await Promise.race([1, 2, 3].map(() => server.post("generate", ENDLESS, { signal: leave.signal })));
  expect(first).toMatchObject({
    status: 503,
    headers: { "retry-after": "2" },
    body: { error: expect.stringMatching(/busy/) },
  });
  leave.abort();

  const { port } = new URL(server.url);
  expect(await run(`serve --port ${port}`)).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(new RegExp(`^puzzlemill: Port ${port} of 127.0.0.1 is in use.*\n$`)),
  });
  server.child.kill();
  const { code, stdout, stderr } = await server.done;
  expect(code).toBe(0);
  expect([stdout, stderr, ...server.heard].join()).not.toContain(seed);
});

test.runIf(process.platform === "linux")(
  "without descriptors, health, work and files are 503, and they recover once there are some",
  async () => {
    // A thread that is running opens no file, so one has to end.
    const more = 'make: { good: ({ level }) => level !== "expert" || process.exit(1) },';
    const server = await serve(` --plugin ${put(path("fatal.js"), mosaic({ more }))}`);
    const limitTo = (most) => execFileSync("prlimit", ["--pid", String(server.child.pid), `--nofile=${most}:`]);
    // No new connection could be accepted.
    const [working, asking, reading] = await Promise.all([1, 2, 3].map(() => server.open()));
    await server.load();
    limitTo(10);
    const body = JSON.stringify({ genre: "x-mosaic", difficulty: "expert" });
    working.socket.write(
      `POST /api/generate HTTP/1.1\r\nConnection: close\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
    );
    const refusal = { status: 503, body: { error: expect.stringMatching(/cannot start a thread/) } };
    expect(replyIn(await working.closed)).toMatchObject(refusal);
    asking.socket.write("GET /api/health HTTP/1.1\r\nConnection: close\r\n\r\n");
    expect(replyIn(await asking.closed)).toMatchObject(refusal);
    reading.socket.write("GET /assets/site.css HTTP/1.1\r\nConnection: close\r\n\r\n");
    expect(replyIn(await reading.closed).status).toBe(503);

    limitTo(1000);
    await until(async () => (await server.load()).status === "ok");
    for (const { status } of await Promise.all([1, 2, 3].map(() => server.post("generate", QUICK))))
      expect(status).toBe(200);
    server.child.kill();
    expect(await server.done).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/EMFILE.*\nThreads start again/),
    });
  },
);

test("the address does not wait for days that take long, and SIGTERM does not either", async () => {
  const series = [{ name: "a", genre: "slitherlink", size: 30, difficulty: "expert" }];
  writeFileSync(
    path("long.json"),
    JSON.stringify({ start: "2020-01-01", seed: "a-secret-seed-that-must-stay-inside", series }),
  );
  const server = await serve(" --schedule long.json --timeout 0.2");
  expect((await server.get("play")).status).toBe(200);
  expect((await server.get("")).status).toBe(503);
  server.child.kill();
  expect(await server.done).toMatchObject({ code: 0, stderr: expect.stringContaining("still being made") });
});

test.each(["--port 70000", "--cors a.example", "--proxy a.example", "--out site", "--host=", "--schedule none.json"])(
  "%s is bad usage",
  async (words) => {
    expect(await run(`serve ${words}`)).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.not.stringContaining("    at "),
    });
  },
);
