import { readFileSync, rmSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { HAS_POPPLER, pagesOf } from "../book/pdf.js";
import { clientOf } from "../server/support.js";
import { jsonLines, until, workspace } from "../support/command.js";
import { freePort, HAS_REDIS } from "../support/redis.js";
import { mosaic, put } from "./support.js";

const { path, run, start, launch, read } = workspace();
const PLUGIN = "--plugin mosaic.js";
const REQUEST = "generate x-mosaic --variant large --difficulty easy --seed a --count 6 --quiet";
const SOURCE = mosaic({ more: "variants: { small: {}, large: { usual: 5 } }," });
const NEEDS_PLUGIN = { code: 2, stderr: expect.stringContaining("--plugin") };
const putJson = (name, value) => put(path(name), JSON.stringify(value));

beforeAll(async () => {
  put(path("mosaic.js"), SOURCE);
  expect(await run(`${REQUEST} ${PLUGIN} --out all.jsonl`)).toMatchObject({ code: 0, stderr: "" });
});

test("plugins load from any kind of package without a word, wherever the option stands", async () => {
  putJson("old/package.json", { type: "commonjs" });
  putJson("plain/package.json", {});
  for (const folder of ["old", "plain"]) {
    put(path(`${folder}/part.js`), mosaic({ id: `x-${folder}` }));
    put(path(`${folder}/genre.js`), 'export { default } from "./part.js";');
  }
  const { code, stdout, stderr } = await run("--plugin old/genre.js genres --plugin=plain/genre.js --json");
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(JSON.parse(stdout).slice(-2)).toMatchObject([{ id: "x-old" }, { id: "x-plain" }]);
});

test("a mistake is bad input, in one line, also when only a thread meets it", async () => {
  put(path("bad.js"), mosaic({ more: "make: { good: (made) => made.bord.width > 0 }," }));
  const { code, stderr } = await run("generate x-mosaic --count 2 --seed a --out bad.json --plugin bad.js --quiet");
  expect(code).toBe(2);
  expect(stderr).toMatch(/^puzzlemill: bad\.js: x-mosaic.*\(bad\.js, line 7\)\.\n/);
  expect(stderr).not.toMatch(/^ +at /m);
});

test("a plugin that awaits for ever is named", async () => {
  put(path("waits.js"), mosaic({ top: "await new Promise(() => {});" }));
  expect(await run("genres --plugin waits.js")).toMatchObject({
    code: 2,
    stderr: "puzzlemill: waits.js: it awaits something that never comes.\n",
  });
});

test("a run resumes, and its puzzles verify and make a data set", async () => {
  put(path("part.jsonl"), `${read("all.jsonl").split("\n").slice(0, 2).join("\n")}\n`);
  expect(await run(`${REQUEST} ${PLUGIN} --out part.jsonl --resume`)).toMatchObject({ code: 0 });
  expect(read("part.jsonl")).toBe(read("all.jsonl"));
  expect(await run(`verify ${PLUGIN} all.jsonl`)).toMatchObject({ code: 0 });
  expect(await run("verify all.jsonl")).toMatchObject({ code: 1, stdout: expect.stringContaining("--plugin") });
  expect(await run(`export all.jsonl --to dataset --out rows.jsonl ${PLUGIN}`)).toMatchObject({ code: 0 });
  expect(jsonLines(read("rows.jsonl")).map(({ prompt }) => prompt.includes("of its block"))).toEqual(
    Array(6).fill(true),
  );
});

test("a plan needs the plugin, and cannot name one", async () => {
  const plan = { seed: "a", collections: [{ genre: "x-mosaic", levels: ["easy"], count: 2 }] };
  putJson("plan.json", plan);
  putJson("loader.json", { ...plan, plugin: "mosaic.js" });
  expect(await run("batch plan.json --out batch")).toMatchObject(NEEDS_PLUGIN);
  expect(await run("batch loader.json --out batch")).toMatchObject({ code: 2 });
  expect(await run(`batch plan.json --out batch ${PLUGIN}`)).toMatchObject({ code: 0 });
});

test.skipIf(!HAS_POPPLER)("books and booklets have an example, or else the rules alone", async () => {
  put(path("fussy.js"), mosaic({ more: "sizes: { from: 4, to: 4, usual: 4 }, make: { good: () => false }," }));
  putJson("book.json", { title: "Mosaics", chapters: [{ input: "all.jsonl" }] });
  for (const command of ["book book.json", "export all.jsonl --to pdf"]) {
    for (const plugin of ["mosaic.js", "fussy.js"]) {
      expect(await run(`${command} --out book.pdf --force --plugin ${plugin}`)).toMatchObject({ code: 0 });
      const text = pagesOf(readFileSync(path("book.pdf"))).join(" ");
      expect(text).toContain("A number counts the shaded cells");
      expect(/Example: step 1|solved example/.test(text)).toBe(plugin === "mosaic.js");
    }
  }
});

test("a site that has pages of the genre is not built again without it", async () => {
  expect(await run(`site all.jsonl --out site ${PLUGIN}`)).toMatchObject({ code: 0 });
  expect(await run("generate sudoku --size 4 --out sudoku.json")).toMatchObject({ code: 0 });
  const player = read("site/assets/puzzlemill.js");
  expect(await run("site sudoku.json --out site")).toMatchObject(NEEDS_PLUGIN);
  expect(read("site/assets/puzzlemill.js")).toBe(player);

  const schedule = (genre) => ({
    start: "2020-01-06",
    seed: "a-seed-that-is-long-enough",
    series: [{ name: genre, genre, size: 4 }],
  });
  const build = "site --schedule schedule.json --today 2020-01-06 --out daily";
  putJson("schedule.json", schedule("x-mosaic"));
  expect(await run(build)).toMatchObject(NEEDS_PLUGIN);
  expect(await run(`${build} ${PLUGIN}`)).toMatchObject({ code: 0 });
  expect(read("daily/daily/x-mosaic/2020-01-06.html")).toContain("Its solution");
  expect(read("daily/assets/hints.js")).toContain("of its block");
  putJson("schedule.json", schedule("sudoku"));
  expect(await run(build)).toMatchObject(NEEDS_PLUGIN);
});

test("a plugin that needs Node gets no pages", async () => {
  put(path("node.js"), mosaic({ top: 'import "node:os";' }));
  const { code, stderr } = await run("site all.jsonl --out none --plugin node.js");
  expect([code, stderr]).toEqual([2, expect.stringMatching(/node\.js cannot run in a page.*line 2/)]);
});

test("the API has the genre, and tells no client where a plugin lies", async () => {
  const faulty = put(
    path("faulty.js"),
    mosaic({ id: "x-faulty", more: "make: { good: (made) => made.board.width < 6 || made.no.such }," }),
  );
  const server = start(`serve --port 0 --workers 1 --timeout 100 ${PLUGIN} --plugin ${faulty}`);
  await until(() => server.output.stdout.includes("\n") || server.child.exitCode !== null);
  const { get, post } = clientOf(server.output.stdout.trim());
  const [first] = jsonLines(read("all.jsonl"));
  const made = await post("generate", { genre: "x-mosaic", variant: "large", difficulty: "easy", seed: "a" });
  expect(made.body).toEqual(first);
  expect((await get("api/openapi.json")).text).toContain("x-mosaic");
  expect((await post("generate", { genre: "x-absent" })).text).toContain("--plugin");
  const { text } = await post("generate", { genre: "x-faulty", size: 6, difficulty: "easy" });
  expect(text).toContain("faulty.js");
  expect(text).not.toContain(path(""));
  server.child.kill();
});

describe.skipIf(!HAS_REDIS)("on a real Redis", () => {
  let redis;
  beforeAll(async () => {
    const port = await freePort();
    const server = launch("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""]);
    await until(() => server.output.stdout.includes("Ready to accept"));
    redis = `--redis redis://127.0.0.1:${port}`;
  });

  async function withWorker(options, wait) {
    rmSync(path("remote.jsonl"), { force: true });
    const worker = start(`worker ${redis} --workers 1${options}`);
    await until(() => worker.output.stderr.includes("Working"));
    const result = await run(`${REQUEST} ${PLUGIN} ${redis} --wait ${wait} --out remote.jsonl --force`);
    worker.child.kill("SIGINT");
    await worker.done;
    return result;
  }

  test("a worker with the same module, wherever it lies, makes the same bytes", async () => {
    put(path("elsewhere/copy.mjs"), SOURCE);
    expect(await withWorker(" --plugin elsewhere/copy.mjs", 60)).toMatchObject({ code: 0 });
    expect(read("remote.jsonl")).toBe(read("all.jsonl"));
  });

  test.each([
    ["without it", "", /refused.*--plugin/],
    ["with another", " --plugin other.js", /refused.*another version of x-mosaic/],
  ])("a worker %s refuses, and the run says why", async (_, options, reason) => {
    put(path("other.js"), SOURCE.replace("variants:", "make: { density: 60 }, variants:"));
    expect(await withWorker(options, 5)).toMatchObject({ code: 1, stderr: expect.stringMatching(reason) });
  });
});
