// A genre's own options: read from a request, and spelt in an id.
import type { Size } from "../board/types.js";
import type { Genre, GenreOptions, ListSpec, OptionSpec, OptionValue } from "../genre/genre.js";
import { pluginAdvice } from "../genre/plugins.js";
import { spelling } from "../genre/registry.js";
import { genreOf } from "../genres/index.js";
import { oneOf, shown, textOf, wholeNumber } from "../util/arguments.js";
import { InputError } from "../util/errors.js";

/** As a user gives them. A list is text with commas, or an array. */
export type GivenOptions = Readonly<Record<string, OptionValue | readonly string[] | undefined>>;

type Request = { genre: string; options?: GivenOptions };

/** An option that stands beside the other keys. */
function beside(request: Request, name: string): GivenOptions[string] {
  return Reflect.get(request, name);
}

/** An option's name as the command line and ids spell it: "inner-size" for `innerSize`. */
export function flagName(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function defaultOf(spec: OptionSpec, size: Size): OptionValue {
  if (spec.type === "list") return readList(spec, spec.usual);
  return spec.type === "choice" ? spec.choices[0] : spec.type === "flag" ? false : spec.default(size);
}

/** The name of the genre that makes a request: the one that it gives, unless it has an option that leads on. */
export function makerOf(request: Request): string {
  const { leads } = genreOf(request.genre);
  const isGiven = (name: string): boolean => (beside(request, name) ?? request.options?.[name] ?? false) !== false;
  return leads?.by.some(isGiven) ? leads.to : request.genre;
}

/** The options of a request, checked, and the defaults of the others unless they depend on the size. */
export function readOptions({ id, supported }: Genre, request: Request): GenreOptions {
  const values = gathered(genreOf(id), request);
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined || supported.options.some((spec) => spec.name === name)) continue;
    const known = supported.options.map((spec) => flagName(spec.name)).join(", ");
    throw new InputError(`${id} has no option "${flagName(name)}"${known && `; it has: ${known}`}.`);
  }
  const options: Record<string, OptionValue> = {};
  for (const spec of supported.options) {
    const value = values[spec.name];
    if (spec.type === "choice") {
      options[spec.name] = oneOf(flagName(spec.name), value ?? spec.choices[0], spec.choices);
    } else if (spec.type === "list") {
      options[spec.name] = readList(spec, value ?? spec.usual);
    } else if (spec.type === "flag") {
      if (typeof (value ?? false) !== "boolean")
        throw new InputError(`The option "${flagName(spec.name)}" is true or false.`);
      options[spec.name] = value === true;
    } else if (value !== undefined) {
      options[spec.name] = wholeNumber(flagName(spec.name), value, spec.min, spec.max);
    }
  }
  return options;
}

/**
 * Options may also stand beside the other keys, as they do on the command line, or follow from an alias. A list that is
 * given adds to the alias's.
 */
function gathered({ id, supported, presets = {} }: Genre, request: Request): GivenOptions {
  const values = { ...request.options };
  for (const { name } of supported.options) {
    const value = beside(request, name);
    if (value !== undefined && shown((values[name] ??= value)) !== shown(value))
      throw new InputError(`"${name}" has another value under "options".`);
  }
  const alias = Object.keys(presets).find((name) => spelling(name) === spelling(request.genre));
  for (const [key, value] of Object.entries(alias === undefined ? {} : presets[alias])) {
    if (supported.options.some(({ name, type }) => name === key && type === "list"))
      values[key] = [values[key] ?? [], value].flat() as string[];
    else if (textOf((values[key] ??= value)).toLowerCase() !== String(value))
      throw new InputError(
        `${alias} stands for ${id} with the ${flagName(key)} "${value}". For another, ask for ${id}.`,
      );
  }
  return values;
}

/** All that a list may hold. */
export function namesIn({ choices, shorthands = {} }: ListSpec): string[] {
  return [...new Set([...choices, ...Object.keys(shorthands)])].sort();
}

/** The choices that some names stand for, each once, in alphabetical order and with commas. */
function readList(spec: ListSpec, value: unknown): string {
  const [flag, known] = [`--${flagName(spec.name)}`, namesIn(spec)];
  const items = [value].flat();
  if (items.some((item) => typeof item !== "string"))
    throw new InputError(`${flag} takes names with commas between them, not ${shown(value).slice(0, 60)}.`);
  const typed = items.flatMap((item) => (item as string).split(/[,;+]/)).filter((name) => name.trim() !== "");
  if (typed.length === 0) throw new InputError(`${flag} needs at least one of: ${known.join(", ")}.`);
  const chosen = typed.flatMap((text) => {
    const name = known.find((each) => each === text) ?? known.find((each) => spelling(each) === spelling(text));
    if (name !== undefined) return spec.shorthands?.[name] ?? name;
    const advice = pluginAdvice(text.trim());
    throw new InputError(
      `${flag} has no ${shown(text.trim().slice(0, 60))}; choose from: ${known.join(", ")}.${advice}`,
    );
  });
  return [...new Set(chosen)].sort().join();
}

/** A list's choices under the fewest names: the longest shorthands come first. */
export function shortNames({ shorthands = {} }: ListSpec, value: OptionValue): string[] {
  const rest = new Set(String(value).split(","));
  const used = Object.entries(shorthands)
    .sort(([, one], [, other]) => other.length - one.length)
    .filter(([, choices]) => choices.every((each) => rest.has(each)) && choices.every((each) => rest.delete(each)));
  return [...used.map(([name]) => name), ...rest].sort();
}

/** An option that is not at its default, as a word of an id. */
export function spellOption(spec: OptionSpec, value: OptionValue): string {
  if (spec.type === "flag") return flagName(spec.name);
  return `${flagName(spec.name)}-${spec.type === "list" ? shortNames(spec, value).join("_") : value}`;
}

/** Undoes `spellOption`. */
export function readOption({ id, supported }: Genre, word: string): [string, OptionValue] {
  for (const { name, type } of supported.options) {
    const flag = flagName(name);
    if (type === "flag" && word === flag) return [name, true];
    if (type !== "flag" && word.startsWith(`${flag}-`)) return [name, word.slice(flag.length + 1).replaceAll("_", ",")];
  }
  throw new InputError(`${id} has no option "${word}".`);
}
