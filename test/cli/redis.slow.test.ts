import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";
import { writeFileSync } from "node:fs";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { PROTOCOL } from "../../src/collections/queue-runner.js";
import { QUEUE } from "../../src/node/queue/fitness.js";
import { until, workspace } from "../support/command.js";
import { freePort, HAS_REDIS } from "../support/redis.js";

const { run, start, launch, read, size, path } = workspace();
const PASSWORD = "open/sesame@42";

describe.skipIf(!HAS_REDIS)("with a real Redis", () => {
  let port, url, redis;
  const cleanups = [];

  async function startRedis() {
    redis = launch("redis-server", [
      "--bind",
      "127.0.0.1",
      "--port",
      `${port}`,
      "--save",
      "",
      "--requirepass",
      PASSWORD,
    ]);
    await until(() => redis.output.stdout.includes("Ready to accept"));
  }

  async function kill({ child, done }) {
    child.kill("SIGKILL");
    await done;
  }

  async function startWorker() {
    const worker = start(`worker --redis ${url} --workers 1`);
    cleanups.push(() => kill(worker));
    await until(() => worker.output.stderr.includes("Working"));
    return worker;
  }

  function connect() {
    const connection = new Redis({ host: "127.0.0.1", port, password: PASSWORD, maxRetriesPerRequest: null });
    cleanups.push(() => connection.disconnect());
    return connection;
  }

  function fakeWorker(reply) {
    const worker = new Worker(QUEUE, async ({ data }) => reply(data), { connection: connect() }).on("error", () => {});
    cleanups.push(() => worker.close(true));
  }

  beforeAll(async () => {
    port = await freePort();
    url = `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`;
    await startRedis();
  });

  afterEach(async () => {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  });

  test("a data set's solutions are excluded as in a local run", async () => {
    const request = "generate sudoku --size 4 --difficulty easy --workers 1";
    await Promise.all([startWorker(), run(`${request} --count 8 --seed a --out old.jsonl`)]);
    await run("export old.jsonl --to dataset --no-steps --workers 1 --out rows.jsonl");
    const more = `${request} --count 30 --seed b --exclude rows.jsonl --out -`;
    const [local, queued] = [await run(more), await run(`${more} --redis ${url}`)];
    expect(local).toMatchObject({ code: 0, stderr: expect.stringContaining("excluded") });
    expect(queued.stdout).toBe(local.stdout);
  });

  test("a run outlives a killed worker and a restart of Redis, and writes the bytes of a local run", async () => {
    const request = "generate hitori --size 5 --difficulty easy --count 3000 --seed queue";
    const [first, second] = await Promise.all([startWorker(), startWorker(), run(`${request} --out local.json`)]);
    const remote = start(`${request} --out remote.json --redis ${url}`);
    const passes = (bytes) => until(() => size("remote.json.partial") > bytes || remote.child.exitCode !== null);

    await passes(size("local.json") / 50);
    await kill(redis);
    await startRedis();
    await passes(size("local.json") / 3);
    expect(remote.child.exitCode).toBeNull();
    await kill(first);

    const { code, stderr } = await remote.done;
    expect([code, read("remote.json") === read("local.json")]).toEqual([0, true]);
    expect(stderr).toContain("Lost Redis");
    second.child.kill("SIGTERM");
    expect(await second.done).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/is back[^]*Stopped after [1-9]/),
    });
    expect(stderr + first.output.stderr + second.output.stderr).not.toContain("sesame");
  });

  test("a batch waits for its first worker, who refuses a job of another revision", async () => {
    const collections = [{ genre: "sudoku", sizes: [4, 6], levels: ["easy"], count: 5 }];
    writeFileSync(path("plan.json"), JSON.stringify({ seed: "queue", collections }));
    const remote = start(`batch plan.json --out remote --redis ${url}`);
    const queue = new Queue(QUEUE, { connection: connect() });
    const job = await queue.add("make", {
      protocol: PROTOCOL,
      series: "sudoku.r2.4x4.easy.a",
      indices: [0],
      solver: "builtin",
      timeout: 9,
    });
    await run("batch plan.json --out local");
    await startWorker();
    expect([(await remote.done).code, read("remote/index.json")]).toEqual([0, read("local/index.json")]);
    expect((await queue.getJob(job.id)).returnvalue).toEqual({ refused: expect.stringContaining("revision 2") });
  });

  test("results are checked on arrival, and refusals reported", async () => {
    const record = JSON.parse((await run("reproduce sudoku.r1.4x4.easy.right.0")).stdout);
    const replies = {
      right: record,
      misnamed: record,
      wrong: { ...record, id: "sudoku.r1.4x4.easy.wrong.0", solution: { numbers: Array(4).fill([1, 2, 3, 4]) } },
      blank: { ...record, id: "sudoku.r1.4x4.easy.blank.0", clues: { cells: Array(4).fill(Array(4).fill(null)) } },
      misrated: { ...record, id: "sudoku.r1.4x4.easy.misrated.0", difficulty: { ...record.difficulty, score: 9 } },
    };
    fakeWorker(({ series }) => {
      const reply = replies[series.split(".").at(-1)];
      return reply ? { outcomes: [{ value: JSON.stringify(reply) }], time: 1 } : { refused: "It has revision 2." };
    });
    const [right, misnamed, wrong, blank, misrated, refused, trusted] = await Promise.all(
      [...Object.keys(replies), "refused", "misrated --trust"].map((seed) =>
        run(`generate sudoku --size 4 --seed ${seed} --out - --wait 3 --redis ${url}`),
      ),
    );
    expect(JSON.parse(right.stdout).puzzles).toEqual([record]);
    expect(misnamed).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/misnamed\.0: .*invalid result/),
    });
    expect(wrong).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(/wrong\.0: .*invalid result/) });
    for (const each of [blank, misrated])
      expect(each).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("invalid result") });
    expect(JSON.parse(trusted.stdout).puzzles).toEqual([replies.misrated]);
    expect(refused).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("Every worker refused the job. It has revision 2."),
    });
  });

  test("no worker, a wrong password, a bad address and no Redis each give a clear error without the password", async () => {
    const request = "generate sudoku --seed s --out - --wait 1 --redis";
    const results = await Promise.all([
      run(`${request} ${url}`),
      run(`${request} ${url.replace("42", "43")}`),
      run(`${request} redis://:${PASSWORD}@127.0.0.1:${port}`),
      run(`worker --redis ${url} ${url}`),
    ]);
    await kill(redis);
    results.push(...(await Promise.all([run(`${request} ${url}`), run(`worker --redis ${url}`)])));
    const unreachable = [1, expect.stringContaining(`Cannot reach Redis at 127.0.0.1:${port}`)];
    expect(results.map(({ code, stderr }) => [code, stderr])).toEqual([
      [1, expect.stringContaining("No worker has worked for 1 s")],
      [1, expect.stringContaining("WRONGPASS")],
      [2, expect.stringContaining("not a Redis address")],
      [2, expect.stringContaining("Unknown argument")],
      unreachable,
      unreachable,
    ]);
    expect(JSON.stringify(results)).not.toContain("sesame");
  });
});
