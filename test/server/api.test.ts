import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import { beforeAll, describe, expect, test } from "vitest";
import * as library from "../../src/api/browser.js";
import { GENRES } from "../../src/genres/index.js";
import { ENGLISH } from "../../src/language/words.js";
import { Addresses } from "../../src/server/addresses.js";
import { createApp } from "../../src/server/app.js";
import { BUSY } from "../../src/server/faults.js";
import { DEFAULT_LIMITS } from "../../src/server/limits.js";
import { until } from "../support/command.js";
import { slowTest } from "../support/effort.js";
import { samplesOf } from "../support/puzzles.js";
import { ENDLESS, QUICK, replyIn, servers } from "./support.js";

const start = servers();
const SEEDED = { ...QUICK, seed: "api" };
let api, document, record, ajv;
beforeAll(async () => {
  api = await start({ maxCells: 900 });
  document = (await api.get("api/openapi.json")).body;
  ajv = new Ajv2020({ strict: false, code: { optimize: false }, inlineRefs: false }).addSchema(document, "api");
  record = await library.generate(SEEDED);
});

function misfit(path, part, value) {
  const [method] = Object.keys(document.paths[path]);
  const validate = ajv.getSchema(
    `api#/paths/${encodeURIComponent(path.replaceAll("/", "~1"))}/${method}/${part}/content/application~1json/schema`,
  );
  return validate(value) ? null : validate.errors;
}

/** Both the request and the reply must be as the document says. */
async function documented(name, body) {
  const reply = await api.post(name, body);
  expect(misfit(`/api/${name}`, "requestBody", body)).toBeNull();
  expect(misfit(`/api/${name}`, `responses/${reply.status}`, reply.body)).toBeNull();
  return reply;
}

function expectFault({ status, body }, expected, words = /\w/) {
  expect({ status, body }).toEqual({ status: expected, body: { error: expect.stringMatching(words) } });
}

describe("answers", () => {
  test("the document is valid OpenAPI, with every route and each genre's puzzles", async () => {
    expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
    const routes =
      "check daily/{name}/{date} dataset explain generate genres grade health hint openapi.json puzzles/{id} rate solve";
    expect(Object.keys(document.paths).sort()).toEqual(routes.split(" ").map((route) => `/api/${route}`));
    for (const { example } of GENRES) expect(misfit("/api/solve", "requestBody", { puzzle: example })).toBeNull();
    expect(misfit("/api/solve", "requestBody", { puzzle: { ...record, clues: {} } })).not.toBeNull();
    expect(misfit("/api/generate", "responses/200", { ...record, solution: 1 })).not.toBeNull();
    for (const path of ["api/genres", "api/health"])
      expect(misfit(`/${path}`, "responses/200", (await api.get(path)).body)).toBeNull();
    expect((await api.get("api/genres")).body).toEqual(library.genres());
  });

  test("generate gives the library's record, however the request is spelt", async () => {
    expect((await documented("generate", SEEDED)).body).toEqual(record);
    const loose = { ...SEEDED, genre: "Hitori", difficulty: "Easy", size: { width: 5, height: 5 }, symmetry: null };
    expect((await api.post("generate", loose, { headers: {} })).body).toEqual(record);
    expect((await api.post("generate", JSON.stringify(SEEDED).padEnd(9000))).body).toEqual(record);
    const next = { ...SEEDED, exclude: [record] };
    expect((await documented("generate", next)).body).toEqual(await library.generate(next));
  });

  test("generate takes what the library takes, and refuses an unknown key", async () => {
    expect((await api.post("generate", { ...SEEDED, revision: "1" })).body).toEqual(record);
    const { status, body } = await api.post("generate", { ...SEEDED, "siz€\n": 9 });
    expect(status).toBe(400);
    expect(JSON.stringify(body)).toMatch(/unknown key .*Did you mean .*size/);
  });

  test.each([
    ["generate", { ...QUICK, level: "hard" }, /"level".*Did you mean "difficulty"/],
    ["generate", JSON.stringify({ ...QUICK, sise: 5 }).padEnd(9000), /"sise".*Did you mean "size"/],
    ["generate", { genre: "star-battle", options: { star: 1 } }, /"star".*Did you mean "stars"/],
    ["hint", { puzzle: GENRES[0].example, mark: [] }, /"mark".*Did you mean "marks"/],
    ["solve", { puzle: GENRES[0].example }, /"puzle".*Did you mean "puzzle"/],
    ["rate", { puzzle: GENRES[0].example, marks: [] }, /unknown key "marks"/],
  ])("an unknown key is 400 for %s, and against the document, case %#", async (name, body, words) => {
    expectFault(await api.post(name, body), 400, words);
    if (!body.options)
      expect(misfit(`/api/${name}`, "requestBody", typeof body === "string" ? JSON.parse(body) : body)).not.toBeNull();
  });

  test("null counts as left out in a mark and in a size too", async () => {
    const size = { width: 5, height: 5, depth: null };
    expect((await api.post("generate", { ...SEEDED, size })).body).toEqual(record);
    const mark = { kind: "shaded", at: [0, 0], value: true };
    const { body } = await api.post("hint", { puzzle: record, marks: [{ ...mark, to: null, digit: null }] });
    expect(body).toEqual(await library.hint(record, [mark]));
  });

  slowTest("a hint's findings can be sent back as shown", async () => {
    const puzzle = samplesOf("shikaku").find(({ difficulty }) => difficulty.level === "hard");
    const marks = [];
    let told;
    while (!(told = await library.hint(puzzle, marks)).findings) marks.push(...told.marks);
    expect((await documented("hint", { puzzle, marks, shown: [] })).body).toEqual(told);
    const { body } = await documented("hint", { puzzle, marks, shown: told.findings });
    expect(body.parts[0].text).toMatch(/^Earlier hints showed that /);
    expectFault(await api.post("hint", { puzzle, shown: [1] }), 400, /"shown" must be an array of texts/);
  });

  test("a request without a seed gets a new puzzle each time", async () => {
    const replies = await Promise.all([1, 2, 3].map(() => api.post("generate", QUICK)));
    expect(new Set(replies.map(({ body }) => body.id)).size).toBe(3);
    expect(replies[0].headers["cache-control"]).toBe("no-store");
  });

  test("an id gives its record for good, even a long one", async () => {
    const pattern = ["#.#.", ".#.#", "#.#.", ".#.#"];
    const long = await library.generate({ genre: "sudoku", pattern, seed: "É".repeat(50) });
    expect(long.id.length).toBeGreaterThan(180);
    const { body, headers } = await api.get(`api/puzzles/${long.id}`);
    expect(body).toEqual(long);
    expect(headers["cache-control"]).toMatch(/max-age=31536000, immutable/);
    const conditional = { headers: { "if-none-match": `W/${headers.etag}` } };
    expect(await api.get(`api/puzzles/${long.id}`, conditional)).toMatchObject({ status: 304, text: "" });
    expect((await api.get(`api/puzzles/${record.id}`, conditional)).body).toEqual(record);
  });

  test.each(["solve", "rate", "explain", "hint", "check"])("%s answers as the library does", async (name) => {
    const open = {
      genre: "sudoku",
      size: { width: 4, height: 4 },
      clues: { cells: Array(4).fill(Array(4).fill(null)) },
    };
    const shaded = [0, 1].map((col) => ({ kind: "shaded", at: [0, col], value: true }));
    const bodies = [{ puzzle: record }, { puzzle: open }];
    if (name === "hint" || name === "check") bodies.push({ puzzle: record, marks: shaded });
    for (const body of bodies) {
      const { status, body: result } = await documented(name, body);
      expect({ status, result }).toEqual({ status: 200, result: await library[name](body.puzzle, body.marks) });
    }
  });

  test("a row is the library's, and its text is enough to grade a reply", async () => {
    const { body: row } = await documented("dataset", { puzzle: record, steps: false });
    expect(row).toEqual(await library.datasetEntry(record, { steps: false }));
    expect((await documented("dataset", { puzzle: row.puzzle })).body.steps.length).toBeGreaterThan(0);
    const verdicts = [];
    for (const answer of [`<answer>${row.answer}</answer>`, row.answer.replace("#", "."), undefined])
      verdicts.push((await documented("grade", { puzzle: row.puzzle, ...(answer && { answer }) })).body);
    expect(verdicts).toMatchObject([
      { correct: true, progress: 1 },
      { correct: false, progress: expect.toSatisfy((share) => share > 0) },
      { correct: false, reason: "There is no answer." },
    ]);
  });
});

describe("faults", () => {
  test.each([
    ["generate", "", /not JSON/],
    ["solve", "{", /not JSON/],
    ["solve", "[]", /JSON object/],
    ["solve", `{"puzzle":${"[".repeat(20_000)}${"]".repeat(20_000)}}`, /nested/],
    ["solve", {}, /needs a "puzzle"/],
    ["rate", { puzzle: "package.json" }, /must be an object/],
    ["solve", { puzzle: { genre: "hitori", size: { width: 31, height: 30 }, clues: {} } }, /limit of 900 cells/],
    ["grade", { puzzle: '{"genre":"hitori","size":{"width":31,"height":30}}', answer: "" }, /limit of 900 cells/],
    ["grade", { puzzle: "package.json", answer: "" }, /must be a JSON object/],
    ["grade", { puzzle: GENRES[0].example, answer: [1] }, /must be text/],
    ["dataset", { puzzle: GENRES[0].example, pictures: "here" }, /unknown key "pictures"/],
    ["hint", { puzzle: GENRES[0].example, marks: [{ kind: "ink" }] }, /marks\[0\]/],
    ["check", { puzzle: GENRES[0].example, marks: "none" }, /array/],
    ["generate", { ...QUICK, count: 2 }, /no "count". For several, send a request for each/],
    ["generate?difficulty=hard", { genre: "akari" }, /"difficulty", but only the body is read/],
    ["rate?timeout=1", { puzzle: GENRES[0].example }, /"timeout", but only the body is read/],
    ["generate", { genre: "sudoko" }, /sudoku/],
    ["generate", { ...SEEDED, solver: "mine" }, /solver/],
    ["generate", { ...QUICK, size: { toString: 1 } }, /size/],
    ["generate", { ...QUICK, size: 5000 }, /from 5 to 20/],
    ["generate", { ...QUICK, timeout: -1 }, /timeout/],
    ["generate", { genre: "sudoku", pattern: "docs/heart.txt" }, /pattern is a list/],
    ["generate", { ...QUICK, exclude: "package.json" }, /must be a list of puzzles/],
    ["generate", { ...QUICK, exclude: ["package.json"] }, /must be a list of puzzles/],
  ])("400 for %s, case %#", async (name, body, words) => expectFault(await api.post(name, body), 400, words));

  test("400 for addresses and headers, also where Node or Fastify refuses them", async () => {
    for (const id of ["nonsense", "%zz", "a".repeat(5000), "a".repeat(20_000), "hitori.r9.5x5.easy.a.0"])
      expectFault(await api.raw(`/api/puzzles/${id}`), 400);
    expectFault(await api.raw("/api/daily/a/2027-02-30"), 400);
    expectFault(await api.raw("/ not http"), 400);
    expectFault(await api.post("solve", {}, { headers: { "content-type": ";" } }), 400);
    expect((await api.raw("/api/health", "Expect: wonders\r\n")).status).toBe(200);
  });

  test("404 for all that is not a route or an asset", async () => {
    const outside = [
      "../cli.js",
      "..%2fcli.js",
      "%2e%2e%2f%2e%2e%2fpackage.json",
      "..\\cli.js",
      "..",
      "%00",
      "",
      "no.js",
    ];
    const paths = [
      "/api/solve",
      "/api/daily/a/2020-01-01",
      "/../package.json",
      ...outside.map((path) => `/assets/${path}`),
    ];
    for (const path of paths) expectFault(await api.raw(path), 404);
    expectFault(await api.get("api/genres", { method: "DELETE" }), 404);
    expect((await api.get("assets/puzzlemill.js")).headers["content-type"]).toMatch(/javascript/);
  });

  test("a browser gets a page for a wrong address, whose links lead up from it, but JSON from the API", async () => {
    const asBrowser = { headers: { accept: "text/html,application/xhtml+xml,*/*;q=0.8" } };
    for (const [path, status] of [
      ["plya", 404],
      ["a/b/?c=d/e", 404],
      ["assets/no.js", 404],
      ["%zz", 400],
    ]) {
      const reply = await api.get(path, asBrowser);
      expect([reply.status, reply.headers["content-type"]]).toEqual([status, "text/html; charset=utf-8"]);
      expect(reply.text).toContain("<h1>Page not found</h1>");
      const links = [...reply.text.matchAll(/(?:href|src)="([^"]*)"/g)].map(
        ([, link]) => new URL(link, api.url + path).href,
      );
      expect(new Set(links)).toEqual(
        new Set(["index.html", "assets/icon.svg", "assets/site.css"].map((file) => api.url + file)),
      );
    }
    expectFault(await api.get("api/nothing", asBrowser), 404);
    expectFault(await api.get("plya"), 404);
  });

  test.each([
    [new Error("a secret"), 500, "Something went wrong on the server", false],
    [BUSY, 503, "not answering", true],
  ])("a browser gets a page for %s, which asks again only if that may help", async (error, status, text, asksAgain) => {
    const { app } = await createApp(
      DEFAULT_LIMITS,
      [],
      new Addresses([]),
      { title: "Logic", words: ENGLISH },
      () => {},
    );
    app.get("/page", () => Promise.reject(error));
    const url = await app.listen({ host: "127.0.0.1", port: 0 });
    const reply = await fetch(`${url}/page`, { headers: { accept: "text/html", connection: "close" } });
    const body = await reply.text();
    await app.close();
    expect([reply.status, body.includes('http-equiv="refresh"')]).toEqual([status, asksAgain]);
    expect(body).toMatch(new RegExp(`<p class="quiet">[^<]*${text}`));
    expect(body).not.toMatch(/secret|not found/);
  });

  test("413 reaches a client that is still sending, whether it gave a length or not", async () => {
    const body = " ".repeat(8_000_000);
    expectFault(await api.post("solve", body), 413, /1000000 bytes/);
    expectFault(await api.post("solve", "", { body: new Blob([body]).stream(), duplex: "half" }), 413);
  });

  test("422 for what cannot be met", async () => {
    expectFault(await documented("generate", { genre: "sudoku", size: 4, clues: 17 }), 422, /only 16 cells/);
  });

  test("503 when a request's own time runs out, in place of a result", async () => {
    const reply = await documented("generate", { ...ENDLESS, timeout: 0.05 });
    expectFault(reply, 503);
    expect(reply.headers).toMatchObject({ "retry-after": "2", "cache-control": "no-store" });
    const puzzle = await library.generate({ genre: "hitori", size: 20, difficulty: "easy", seed: "api" });
    for (const name of ["solve", "rate", "explain"]) expectFault(await api.post(name, { puzzle, timeout: 1e-6 }), 503);
    expect(api.logged).toEqual([]);
  });
});

describe("limits", () => {
  test("work stops when its client leaves", async () => {
    const leave = new AbortController();
    const replies = [1, 2, 3].map(() => api.post("generate", ENDLESS, { signal: leave.signal }).catch(() => {}));
    await until(async () => (({ running, waiting }) => running + waiting === 3)(await api.load()));
    leave.abort();
    await Promise.all(replies);
    // The server's own limit is longer than `until` waits.
    await until(async () => (({ running, waiting }) => running + waiting === 0)(await api.load()));
    expect((await api.get(`api/puzzles/${record.id.replace(/0$/, "1")}`)).status).toBe(200);
    expect(api.logged).toEqual([]);
  });

  slowTest("a stop reports no fault for work whose client has just left", async () => {
    const server = await start();
    const leave = new AbortController();
    const reply = server.post("generate", ENDLESS, { signal: leave.signal }).catch(() => {});
    await until(async () => (await server.load()).running === 1);
    leave.abort();
    await Promise.all([reply, server.close()]);
    await new Promise((resolve) => setImmediate(resolve));
    expect(server.logged).toEqual([]);
  });

  slowTest("no request lifts a limit, slow clients are cut off, and only listed origins get CORS", async () => {
    const strict = await start({ timeout: 0.2, clientTimeout: 2, maxCells: 100, origins: ["https://a.example"] });
    const greedy = {
      genre: "nurikabe",
      difficulty: "expert",
      style: "crafted",
      timeout: 86_400,
      solver: "logic-solver",
    };
    expectFault(await strict.post("generate", greedy), 503);
    expectFault(await strict.post("generate", { ...QUICK, size: 11 }), 400, /100 cells/);
    expectFault(await strict.get("api/puzzles/hitori.r1.11x11.easy.a.0"), 400, /100 cells/);

    const beginnings = [
      "",
      "GET /api/hea",
      "POST /api/solve HTTP/1.1\r\nContent-Length: 9\r\n\r\n{",
      "GET /api/health HTTP/1.1\r\n\r\n",
    ];
    const [silent, head, body, idle] = await Promise.all(
      beginnings.map(async (text) => {
        const { socket, closed } = await strict.open();
        socket.write(text);
        return closed;
      }),
    );
    expect(silent).toBe("");
    for (const raw of [head, body]) expectFault(replyIn(raw), 400, /did not arrive/);
    expect(replyIn(idle).status).toBe(200);

    const allowed = async (server, origin, path, method) => {
      const headers = { origin, "access-control-request-method": "POST" };
      return (await server.get(path, { method, headers })).headers["access-control-allow-origin"];
    };
    for (const call of [
      ["api/generate", "OPTIONS"],
      ["api/genres", "GET"],
      ["api/puzzles/bad", "GET"],
    ]) {
      expect(await allowed(strict, "https://a.example", ...call)).toBe("https://a.example");
      expect(await allowed(strict, "https://b.example", ...call)).toBeUndefined();
      expect(await allowed(api, "https://a.example", ...call)).toBeUndefined();
    }
    expect(strict.logged).toEqual([]);
  });
});
