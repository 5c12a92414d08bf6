import { expect, test } from "vitest";
import { copyOfJson, isSameJson } from "../../src/util/json.js";

test("a copy is the same as its original, and as no other value", () => {
  const lists = [[], [0], [0, null], [[0]], [[1]]];
  const objects = [{}, { 0: 0 }, { a: [1] }, { b: [1] }, { a: [1], b: 1 }, { a: undefined }, { b: undefined }];
  const values = [null, 0, "0", false, ...lists, ...objects];
  for (const one of values) for (const other of values) expect(isSameJson(copyOfJson(one), other)).toBe(one === other);
});

test("a copy does not change with its original", () => {
  const clues = { cages: [{ cells: [[0, 1]] }] };
  const copy = copyOfJson(clues);
  clues.cages[0].cells[0][1] = 2;
  expect(isSameJson(copy, clues)).toBe(false);
});
