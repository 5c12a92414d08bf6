import { expect } from "vitest";
import { spotKey } from "../../src/board/marks.js";

/** What holds for every step of an explanation and every hint. `truths` has the keys of the solution's marks. */
export function expectWellTold(step, truths) {
  const { text, parts = [] } = step;
  const isFalse = (mark) => mark.value !== truths.has(spotKey(mark));
  expect(text).toMatch(/^\S.*: .+\.$/);
  for (const each of [step, ...parts]) {
    expect(each.text.length, each.text).toBeLessThan(300);
    expect(each.text).not.toMatch(/undefined|NaN|Infinity|null|object|…| {2}| [,.:]|\(\)/);
    expect(each.highlight.length + each.marks.length, each.text).toBeGreaterThan(0);
    expect(each.highlight.flat().every(Number.isFinite), each.text).toBe(true);
    if (!each.trial) expect(each.marks.filter(isFalse), each.text).toEqual([]);
  }
  // A what-if supposes what is false, and its trial ends with a part that is sure.
  const links = parts.filter(({ way }) => !way);
  links.forEach(({ text, trial, marks }, index) => {
    if (!trial || links[index - 1]?.trial) return;
    expect(text).toMatch(/^Suppose that /);
    if (marks.length === 1) expect(isFalse(marks[0]), text).toBe(true);
    expect(links.slice(index).find((part) => !part.trial)?.text).toMatch(/^So /);
  });
}

export const whatIfsIn = ({ parts = [] }) => parts.filter(({ text }) => text.startsWith("Suppose")).length;

/** Takes hints until there is no step, and writes down what `keep` makes of each. Returns the steps and the last word. */
export async function followHints(ask, keep = (marks) => marks) {
  const [marks, steps] = [new Map(), []];
  for (;;) {
    const hint = await ask([...marks.values()]);
    if (hint.status !== "step") return { steps, end: hint, marks: [...marks.values()] };
    const before = marks.size;
    for (const mark of keep(hint.marks)) marks.set(spotKey(mark), mark);
    expect(marks.size, hint.text).toBeGreaterThan(before);
    steps.push(hint);
  }
}
