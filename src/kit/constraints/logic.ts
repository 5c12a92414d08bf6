// Constraints on a few values, and those that join others.
import type { Variable } from "../board.js";
import { checked, listOf, made, need, rangeOf } from "./arguments.js";
import type { Amount, Constraint, Constraints } from "./data.js";

/** A variable has this value, or one that passes the test. */
export function is(variable: Variable, value: number | ((value: number) => boolean), says?: string): Constraint {
  need("is", "one cell", variable, !Array.isArray(variable));
  need("is", "a number or a function", value, typeof value === "number" || typeof value === "function");
  const test = typeof value === "number" ? (held: number) => held === value : checked("is", value);
  return made("is", [variable], says, { kind: "is", test });
}

/** Two variables pass a test. `relation` stands between their names, as "is greater than" does, or `says` it all. */
export function pair(
  one: Variable,
  other: Variable,
  test: (one: number, other: number) => boolean,
  relation?: string | { says: string },
): Constraint {
  const passes = checked("pair", test);
  const says = typeof relation === "string" ? `${one?.name} ${relation} ${other?.name}` : relation?.says;
  return one === other
    ? made("pair", [one], says, { kind: "is", test: (value) => passes(value, value) })
    : made("pair", [one, other], says, { kind: "pair", test: passes });
}

/** No value comes twice. */
export function distinct(cells: readonly Variable[], says?: string | number): Constraint {
  return made("distinct", cells, says, { kind: "distinct" });
}

/** So many of them have this value. */
export function count(cells: readonly Variable[], value: number, amount: Amount, says?: string): Constraint {
  const { least, most } = rangeOf("count", amount);
  return made("count", cells, says, { kind: "count", value, least, most });
}

/** The path runs from the first of the cells to the last, through the others in turn. Only `waypoints` states it. */
export function order(cells: readonly Variable[]): Constraint {
  return made("order", cells, undefined, { kind: "order" });
}

/** At least one of the options holds. An option is a constraint, or a list of them that all hold. */
export function either(options: readonly Constraints[], says?: string): Constraint {
  need("either", "a list of options", options, Array.isArray(options));
  const lists = options.filter(Boolean).map(listOf);
  return made("either", [...new Set(lists.flat().flatMap(({ on }) => on))], says, { kind: "either", options: lists });
}

/** Some constraints hold if a variable has this value. */
export function when(variable: Variable, value: number, then: Constraints): Constraint {
  need("when", "one cell", variable, !Array.isArray(variable));
  return made("when", [variable], undefined, { kind: "when", value, then: listOf(then) });
}
