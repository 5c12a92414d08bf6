// What the keys of an author's objects must hold. A misspelt key would otherwise change a rule without a word.
import { isObject, listed, quoted } from "../util/text.js";

export type Test = [what: string, passes: (value: unknown) => boolean];
/** A key that ends in "?" may be left out. */
export type Keys = Record<string, Test>;

export const TEXT: Test = ["text", (value) => typeof value === "string" && value !== ""];
export const FUNCTION: Test = ["a function", (value) => typeof value === "function"];
export const LIST: Test = ["a list", Array.isArray];
export const OBJECT: Test = ["an object", isObject];
export const FLAG: Test = ["true or false", (value) => typeof value === "boolean"];
export const WHOLE: Test = ["a whole number", Number.isInteger];

export function whole(least: number, most: number): Test {
  return [
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
  ];
}

export function among(...choices: unknown[]): Test {
  return [listed(choices.map((choice) => JSON.stringify(choice))), (value) => choices.includes(value)];
}

export function each([what, passes]: Test): Test {
  return [`a list, each ${what}`, (value) => Array.isArray(value) && value.every(passes)];
}

export function orFunction([what, passes]: Test): Test {
  return [`${what}, or a function`, (value) => typeof value === "function" || passes(value)];
}

/** Why an object does not have just these keys, or null. `nearest` picks the one that a stray key was meant to be. */
export function keysFault(
  value: unknown,
  keys: Keys,
  nearest?: (stray: string, names: string[]) => string,
): string | null {
  if (!isObject(value)) return `it must be an object, not ${quoted(value)}`;
  const names = Object.keys(keys).map((key) => key.replace("?", ""));
  const stray = Object.keys(value).find((key) => !names.includes(key));
  if (stray !== undefined) {
    const advice = nearest ? `Did you mean "${nearest(stray, names)}"?` : `It takes ${listed(names, "and")}`;
    return `it has the unknown key ${quoted(stray)}. ${advice}`;
  }
  for (const [index, [key, [what, passes]]] of Object.entries(keys).entries()) {
    const held = value[names[index]];
    if (held === undefined ? !key.endsWith("?") : !passes(held))
      return `its "${names[index]}" ${held === undefined ? "is missing: it " : ""}must be ${what}`;
  }
  return null;
}
