// The table of words in each language: what is shipped, with an owner's words laid over it.
import { closest, distance } from "fastest-levenshtein";
import type { Genre } from "../genre/genre.js";
import { OUTSIDE } from "../genre/plugins.js";
import { ruleKey, UP_TO_WIDTH } from "../genre/rule-book.js";
import { GENRES } from "../genres/index.js";
import { recent } from "../util/arrays.js";
import { attempt, InputError } from "../util/errors.js";
import { isObject, listed, quoted } from "../util/text.js";
import { placeholdersIn, type Entry } from "./entry.js";
import book from "./translations/book.json" with { type: "json" };
import genres from "./translations/genres.json" with { type: "json" };
import phrases from "./translations/phrases.json" with { type: "json" };
import sentences from "./translations/sentences.json" with { type: "json" };
import { ENGLISH, PHRASES, Words, type GenreWords, type LaidTable, type WordTable } from "./words.js";

export const LANGUAGES = ["en", "de", "es", "fr"] as const;

export interface LanguageOptions {
  /** `en`, `de`, `es` or `fr`, with a region if you like. Any other BCP 47 tag needs `words`. */
  language?: string;
  /** Replaces any of the words. */
  words?: WordTable;
}

/** By a key, and then by language. */
type Translations = Record<string, Record<string, Entry | undefined> | undefined>;

/** Phrases go by their keys. Names, rules and sentences go by their English, so that a change to one loses the rest. */
export const SHIPPED: { phrases: Translations; genres: Translations; sentences: Record<string, Translations> } = {
  phrases: { ...phrases, ...book },
  genres,
  sentences,
};

function mapped<From, To>(
  from: Record<string, From>,
  to: (value: From, key: string) => To | undefined,
): Record<string, To> {
  const pairs = Object.entries(from).map(([key, value]) => [key, to(value, key)]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

function genreWords(genre: Genre, translate: (english: string) => string | undefined): GenreWords {
  const rules = Object.fromEntries(genre.rules.map((rule) => [ruleKey(genre, rule), rule]));
  const variants = genre.supported.options.flatMap((option) => {
    if (option.type === "choice" && option.name === "variant") return option.choices;
    return option.type === "list" && option.name === "rules"
      ? [...option.choices, ...Object.keys(option.shorthands ?? {})]
      : [];
  });
  const labels = Object.fromEntries(variants.map((variant) => [variant, ENGLISH.variant({ id: "" }, variant)]));
  return {
    name: translate(genre.name),
    rules: mapped(rules, (rule) => translate(rule.replace(UP_TO_WIDTH, "{range}"))),
    ...(variants.length > 0 && { variants: mapped(labels, translate) }),
  };
}

function englishOf(pattern: string): Entry {
  const [one, other] = pattern.split("|");
  return other === undefined ? one : { one, other };
}

/** With every genre that is loaded. */
function shipped(base: string): WordTable {
  const pick = (from: Translations, key: string, english: Entry): Entry | undefined =>
    base === "en" ? english : from[key]?.[base];
  const translate = (english: string): string | undefined => pick(SHIPPED.genres, english, english) as string;
  return {
    phrases: mapped<Entry, Entry>(PHRASES, (english, key) => pick(SHIPPED.phrases, key, english)),
    genres: Object.fromEntries(GENRES.map((genre) => [genre.id, genreWords(genre, translate)])),
    sentences: mapped(SHIPPED.sentences, (all) => mapped(all, (_, key) => pick(all, key, englishOf(key)))),
  };
}

/** Where a value lies in a table, such as `genres.sudoku.name` or `phrases["level.easy"]`. */
function pathOf(keys: readonly string[]): string {
  const step = (key: string): string => (/^[\w-]{1,60}$/.test(key) ? `.${key}` : `[${quoted(key, 120)}]`);
  return keys.map(step).join("").replace(/^\./, "");
}

/** Whether a path ends at an entry that may have several forms. */
function takesForms([section, ...rest]: readonly string[]): boolean {
  return section === "sentences" ? rest.length === 2 : section !== "genres" && rest.length === 1;
}

function isEntry(english: unknown, path: readonly string[]): english is Entry {
  return typeof english === "string" || takesForms(path);
}

function entryFault(given: unknown, english: Entry, path: readonly string[]): string | undefined {
  const hasForms = takesForms(path) && isObject(given);
  if (!(hasForms ? Object.values(given) : [given]).every((text) => typeof text === "string")) return "must be text";
  if (hasForms && !("other" in given)) return 'needs the form "other"';
  const known = placeholdersIn(english);
  const stray = [...placeholdersIn(given as Entry)].find((name) => !known.has(name));
  if (stray === undefined) return undefined;
  const names = [...known].map((name) => `{${name}}`);
  return `has the unknown placeholder {${stray}}: it takes ${listed(names, "and") || "none"}`;
}

/** The first thing in an owner's words that the English table has no place for. */
function faultIn(given: unknown, english: unknown, path: readonly string[] = []): string | undefined {
  const at = (fault?: string): string | undefined => fault && `${pathOf(path) || "it"} ${fault}`;
  if (isEntry(english, path)) return at(entryFault(given, english, path));
  if (!isObject(given)) return at("must be an object");
  const known = english as Record<string, unknown>;
  for (const [key, value] of Object.entries(given)) {
    // One file may serve runs with and without a plugin's genres and sudoku rules.
    if (path[0] === "genres" && key.startsWith(OUTSIDE) && !(key in known)) continue;
    if (path.join() !== "extra" && !Object.hasOwn(known, key)) {
      const nearest = closest(key.slice(0, 200), ["", ...Object.keys(known)]);
      const advice =
        distance(key.slice(0, 200), nearest) <= nearest.length / 3 ? ` Did you mean ${quoted(nearest, 120)}?` : "";
      return `${pathOf([...path, key])} is an unknown key${advice ? `.${advice}` : ""}`;
    }
    const fault = faultIn(value, path.join() === "extra" ? key : known[key], [...path, key]);
    if (fault) return fault;
  }
  return undefined;
}

/** `top` wherever it has an entry. */
function laid(base: unknown, top: unknown, path: readonly string[] = []): unknown {
  if (top === undefined || base === undefined || isEntry(base, path)) return top ?? base;
  const [under, over] = [base, top] as Record<string, unknown>[];
  return mapped({ ...under, ...over }, (_, key) => laid(under[key], over[key], [...path, key]));
}

/** A file that `puzzlemill words` printed has every rule, so only those that differ count. */
function replacedRules(usual: WordTable, { genres = {} }: WordTable = {}): Pick<LaidTable, "replaced"> {
  const replaced = mapped(usual.genres ?? {}, ({ rules: theirs = {} }, id) => {
    const own = genres[id]?.rules ?? {};
    const keys = Object.keys(theirs).filter((key) => own[key] && own[key] !== theirs[key]);
    return keys.length > 0 ? keys : undefined;
  });
  return Object.keys(replaced).length > 0 ? { replaced } : {};
}

function tagOf(language: unknown): string {
  const tag = typeof language === "string" && attempt(() => Intl.getCanonicalLocales(language)[0]);
  if (tag) return tag;
  throw new InputError(
    `The language must be ${listed(LANGUAGES)}, or a BCP 47 tag such as pt-BR, not ${quoted(language)}.`,
  );
}

function made(language: string, words: WordTable | undefined, source: string): Words {
  const [base] = language.split("-");
  if (!words && !LANGUAGES.some((each) => each === base)) {
    throw new InputError(
      `There are no words in the language ${quoted(language)}: choose ${listed(LANGUAGES)}, or translate what "puzzlemill words" prints and give that file as words.`,
    );
  }
  const english = shipped("en");
  const fault = words === undefined ? undefined : faultIn(words, { ...english, extra: {} });
  if (fault) throw new InputError(`${source}: ${fault}${fault.endsWith("?") ? "" : "."}`);
  const usual = base === "en" ? english : shipped(base);
  const replaced = replacedRules(usual, words);
  if (base !== "en") return new Words(language, { ...(laid(usual, words) as WordTable), ...replaced });
  // Sentences that are made in English are read back only if the owner has reworded some.
  const { sentences: own, extra, ...rest } = words ?? {};
  const all = laid(english.sentences, own, ["sentences"]) as WordTable["sentences"];
  const isReworded = Object.keys(extra ?? {}).length > 0 || JSON.stringify(all) !== JSON.stringify(english.sentences);
  return new Words(language, { ...rest, ...replaced, ...(isReworded && { sentences: all, extra }) });
}

const lately = recent<string, Words>(8);

/** Throws an `InputError` that names `source`, the file that the words are from, and the key that is wrong. */
export function wordsFor({ language = "en", words }: LanguageOptions = {}, source = "words"): Words {
  if (language === "en" && words === undefined) return ENGLISH;
  const tag = tagOf(language);
  // A plugin may have brought genres or rules since, and the caller may change its object later.
  const json = attempt(() => JSON.stringify(words));
  if (words !== undefined && json === undefined) throw new InputError(`${source}: it must be plain JSON.`);
  const key = `${tag} ${GENRES.map(({ rules }) => rules.length)} ${json}`;
  return lately(key, () => made(tag, json && JSON.parse(json), source));
}

/** Every key, in English where the language lacks it. */
export function wholeTable({ table }: Words): WordTable {
  return laid({ ...shipped("en"), extra: {} }, { ...table, replaced: undefined }) as WordTable;
}

/** The paths of what a reader would get in English. A genre may well keep its name. */
export function missingKeys({ table, isEnglish }: Words): string[] {
  const lacking = (own: unknown, english: unknown, path: string[]): string[] => {
    if (isEntry(english, path)) return own === undefined || own === null ? [pathOf(path)] : [];
    const part = (own ?? {}) as Record<string, unknown>;
    return Object.entries(english as object).flatMap(([key, value]) => lacking(part[key], value, [...path, key]));
  };
  return isEnglish ? [] : lacking(table, shipped("en"), []).filter((path) => !/^genres\.[^.]+\.name$/.test(path));
}

/** For the owner, if the language lacks any words. */
export function missingWarning(words: Words): string | undefined {
  const keys = missingKeys(words);
  const names = keys.length > 6 ? [...keys.slice(0, 5), `${keys.length - 5} more`] : keys;
  return keys.length === 0
    ? undefined
    : `The words in ${words.language} lack ${listed(names, "and")}, which stay in English. "puzzlemill words --missing" with the same options lists them.`;
}
