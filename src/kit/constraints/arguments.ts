// Checks what an author hands to a constraint, and names the mistake.
import { flatten } from "../../util/arrays.js";
import type { Variable } from "../board.js";
import type { Amount, Constraint, Constraints, Range, Shape, Variables } from "./data.js";

export function listOf(constraints: Constraints): Constraint[] {
  if (Array.isArray(constraints)) return flatten(constraints.map(listOf));
  if (constraints && !(constraints as Constraint).on)
    throw new TypeError(`it gives ${shown(constraints)}, which is no constraint`);
  return constraints ? [constraints as Constraint] : [];
}

function shown(value: unknown): string {
  if (typeof value === "object" && value !== null && "values" in value && "name" in value)
    return `the cell ${value.name}`;
  return typeof value === "function" ? "a function" : Array.isArray(value) ? "a list" : String(JSON.stringify(value));
}

export function need(caller: string, what: string, value: unknown, isRight: boolean): void {
  if (!isRight) throw new TypeError(`${caller} needs ${what}, but got ${shown(value)}`);
}

export function needValue(caller: string, value: number): void {
  need(caller, "a value such as 0 or 1", value, Number.isInteger(value));
}

export function variablesOf(caller: string, given: Variables): readonly Variable[] {
  const list: readonly Variable[] = Array.isArray(given) ? given : [given];
  for (const item of list) need(caller, "cells", item, Array.isArray(item?.values));
  return list;
}

/** The common kinds of constraint all get one class in V8, since those of many classes are slow to read. */
export function made(caller: string, on: Variables, says: unknown, shape: Shape): Constraint {
  const variables = variablesOf(caller, on);
  if ("value" in shape) needValue(caller, shape.value);
  variables[0]?.meter.note(variables.length);
  // As the callback of `map`, a constraint gets an index for `says`.
  const [claim, none] = [typeof says === "string" ? says : undefined, undefined];
  const common = {
    kind: none,
    on: variables,
    says: claim,
    value: none,
    least: none,
    most: none,
    test: none,
    then: none,
  };
  return Object.assign(common as Pick<Constraint, "on" | "says">, shape);
}

export function rangeOf(caller: string, amount: Amount, lowest = 0): Range {
  const {
    least = lowest,
    most = Infinity,
    ...rest
  } = typeof amount === "number" ? { least: amount, most: amount } : (amount ?? { least: NaN });
  const isRight =
    typeof amount !== "string" &&
    Object.keys(rest).length === 0 &&
    [least, most].every((end) => Number.isInteger(end) || Math.abs(end) === Infinity);
  need(caller, "a whole number or { least, most }", amount, isRight);
  return { least, most };
}

/** A test that forgets its `return` would otherwise just leave every board without a solution. */
export function checked<Args extends unknown[]>(
  caller: string,
  test: (...args: Args) => boolean,
): (...args: Args) => boolean {
  need(caller, "a function", test, typeof test === "function");
  return (...args) => {
    const result = test(...args);
    need(caller, "its function to give true or false", result, typeof result === "boolean");
    return result;
  };
}
