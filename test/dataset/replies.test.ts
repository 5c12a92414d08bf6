import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Replies } from "../../src/dataset/replies.js";
import { workspace } from "../support/command.js";

const { path } = workspace();

test.for([0, 30, 1e6])("replies come back whole with room for %i characters in memory", async (room) => {
  const lines = [
    ["a", "first"],
    [7, "é→".repeat(40_000)],
    ["b", null],
    ["c", ""],
    ["a", "second\nline"],
  ];
  const text = lines.map(([id, answer]) => JSON.stringify({ id, answer })).join("\r\n\r\n");
  writeFileSync(path("replies.jsonl"), `\ufeff${text}`, room === 30 ? "utf16le" : "utf8");
  const replies = new Replies(room);
  await replies.read(path("replies.jsonl"));
  expect(["a", "7", "b", "d"].map((id) => replies.get(id))).toEqual([
    ["first", "second\nline"],
    [lines[1][1]],
    [null],
    [],
  ]);
  expect([replies.blank, replies.unused()]).toEqual([["b"], ["c"]]);
  replies.close();
});

test.for([
  ["nonsense", "line 2: it is not valid JSON"],
  ['{"answer": "1"}', 'line 2: it has no "id"'],
  ['{"id": "b", "answer": [1]}', 'line 2: the answer for "b" must be text'],
])("the line %s is named", async ([line, message]) => {
  writeFileSync(path("bad.jsonl"), `{"id": "a", "answer": "1"}\n${line}\n`);
  await expect(new Replies().read(path("bad.jsonl"))).rejects.toThrow(message);
});

const RECORDS = [
  { id: "a", answer: "1 2\n[3]" },
  { id: "a", answer: "}" },
];

test.for([
  [
    "lines in a fence, with a comment and trailing commas",
    `\`\`\`json\n// run 1\n${RECORDS.map((record) => JSON.stringify(record).replace(/}$/, ",}")).join("\n")}\n\`\`\``,
  ],
  ["a list", JSON.stringify(RECORDS)],
  ["an indented list", JSON.stringify(RECORDS, null, 2).replaceAll("\n", "\r\n")],
  ["indented records", RECORDS.map((record) => JSON.stringify(record, null, 2)).join("\n")],
  [
    "lines with commas and capitals",
    RECORDS.map(({ id, answer }) => `${JSON.stringify({ ID: id, Answer: answer })},`).join("\r"),
  ],
])("answers may come as %s", async ([, text]) => {
  writeFileSync(path("list.json"), text);
  const replies = new Replies();
  await replies.read(path("list.json"));
  expect(replies.get("a")).toEqual(RECORDS.map(({ answer }) => answer));
});

test("a list that is cut off is refused", async () => {
  writeFileSync(path("cut.json"), JSON.stringify(RECORDS).slice(0, -1));
  await expect(new Replies().read(path("cut.json"))).rejects.toThrow("cut off");
});
