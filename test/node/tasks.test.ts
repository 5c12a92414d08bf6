import { afterAll, expect, test } from "vitest";
import { bookTasks } from "../../src/book/tasks.js";
import { exportTasks } from "../../src/cli/export/tasks.js";
import { commandTasks } from "../../src/cli/tasks.js";
import { collectionTasks } from "../../src/collections/tasks.js";
import { dailyTasks } from "../../src/daily/tasks.js";
import { datasetTasks } from "../../src/dataset/tasks.js";
import { genreOf } from "../../src/genres/index.js";
import { Pool } from "../../src/node/pool.js";
import { Inline, runOne } from "../../src/node/runner.js";
import { serverTasks } from "../../src/server/tasks.js";

const pool = new Pool(1);
afterAll(() => pool.close());

const { example } = genreOf("akari");
const item = { value: example, where: "the example" };
const timeout = 60;
const difficulty = { level: "easy", score: 1 };

test.each([
  [collectionTasks.solve({ timeout }), item],
  [datasetTasks.grade({ timeout }), { ...item, replies: [{ id: null, reply: "no idea" }] }],
  [bookTasks.bookPuzzle({ timeout, trust: false }), item],
  [dailyTasks.readDay({ timeout }), { file: "day.json", text: JSON.stringify({ ...example, difficulty }) }],
  [serverTasks.answer({ timeout, maxCells: 100 }), { name: "solve", text: JSON.stringify({ puzzle: example }) }],
  [commandTasks.show({ timeout, solution: true }), item],
  [exportTasks.convert({ timeout, format: "jsonl" }), item],
])("a thread finds $name of $home, and gives what this one gives", async (task, given) => {
  const here = await runOne(new Inline(), task, given);
  expect(here.failure).toBeUndefined();
  expect(await runOne(pool, task, given)).toEqual(here);
});
