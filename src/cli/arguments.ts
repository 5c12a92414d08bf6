/**
 * Mends habits of yargs: it loses positional arguments that start with a dash, lists repeated options, takes `--flag=1`
 * for false, and hands `false` to an option that takes a value when `--no-` stands before its name.
 */
import type { Argv } from "yargs";
import { InputError } from "../util/errors.js";
import { quoted } from "../util/text.js";

/** No real argument can hold this character. */
const GUARD = "\0";

/** Arguments that may be given many times. */
const LISTS = ["_", "input", "technique", "rules", "operations", "exclude", "cors", "proxy"];

const YES = /^(true|yes|y|on|1)$/i;
const NO = /^(false|no|n|off|0|)$/i;

/** The names of a command's options, by type. */
export function declaredIn(yargs: Argv<unknown>): Record<"boolean" | "string", string[]> {
  return (yargs as unknown as { getOptions(): ReturnType<typeof declaredIn> }).getOptions();
}

/** Rewrites each `--flag=value` to the `true` or `false` that yargs knows. Call it on guarded words. */
export function spellFlags(argv: readonly string[], flags: readonly string[]): string[] {
  const plain = (name: string): string => name.replaceAll("-", "").toLowerCase();
  return argv.map((word) => {
    const [, name, value] = /^--([^=]+)=([^]*)$/.exec(word) ?? [];
    if (name === undefined || !flags.map(plain).includes(plain(name))) return word;
    if (YES.test(value) || NO.test(value)) return `--${name}=${YES.test(value)}`;
    throw new InputError(`--${name} is on or off, so it cannot be ${quoted(value)}. Write --${name} or --no-${name}.`);
  });
}

/** Call it after `restoreArguments`. */
export function refuseNegatedValues(args: Record<string, unknown>, yargs: Argv<unknown>): void {
  const name = declaredIn(yargs).string.find((each) => [args[each]].flat().includes(false));
  if (name === undefined) return;
  throw new InputError(`There is no --no-${name}, since --${name} takes a value. Leave it out instead.`);
}

/** Hides the dash of `-` (standard input or output) and of everything after `--`. */
export function guardDashes(argv: readonly string[]): string[] {
  const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
  return argv.flatMap((word, position) =>
    position === end ? [] : position > end || word === "-" ? GUARD + word : word,
  );
}

/** Undoes `guardDashes`, and keeps the last value of an option that was given twice. */
export function restoreArguments(args: Record<string, unknown>): void {
  const restore = (value: unknown): unknown => (typeof value === "string" ? value.replace(GUARD, "") : value);
  for (const [name, value] of Object.entries(args)) {
    const isList = LISTS.includes(name);
    args[name] = !Array.isArray(value) ? restore(value) : isList ? value.map(restore) : restore(value.at(-1));
  }
}
