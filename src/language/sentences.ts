// Translates the sentences that judges, solvers and genres put together in plain English.
//
// They are made in caches, in other threads and in plugins, none of which knows a language. So they stay English until
// they reach a reader, and are then read back by patterns such as "{who} must add up to {n}". A sentence is translated
// only if every word of it is accounted for, so the result is never a mixture.
import { CELL_NAMES, placeNamed } from "../board/marks.js";
import type { Place } from "../board/types.js";
import { filled, formOf, PLACEHOLDER, type Entry } from "./entry.js";

/**
 * The kinds of pattern. A placeholder takes the kind that it is named after, with or without a digit at its end. Under
 * any other name it takes a `value`: a number, a sign, a cell's name, or a list of those.
 */
export const KINDS = [
  "claim", // row 3 must have 2 stars
  "but", // but has 3
  "failure", // row 3 would have too few stars
  "fact", // r1c1 is shaded
  "who", // the 3 at r2c2
  "where", // left of r2c2
  "count", // at least 2 stars
  "things", // shaded cells
  "term", // white circle, naked pair
  "value", // 3 more
] as const;
export type Kind = (typeof KINDS)[number];

/** By their English, where "|" parts a singular from its plural. */
export type Patterns = Readonly<Record<string, Entry>>;

/** What a translator needs of its language. */
export interface Grammar {
  language: string;
  plural(count: number): string;
  list(items: readonly string[], word: "and" | "or"): string;
  cell(at: Place): string;
}

/** A translation that is yet to be told its form, and how many there are of it. */
type Reading = (form?: string, count?: number) => string;

interface Pattern {
  /** One more than there are `names`, which stand between them. */
  texts: string[];
  names: string[];
  entry: Entry;
}

/** Placeholders that take less than any value. Else "{who} must be {place}" would make a place of the 3 in "must be 3". */
const STRICT: Record<string, RegExp | undefined> = {
  n: /^\d+$/,
  cell: /^(L\d+)?r\d+c\d+$/,
  place: /^r\d+c\d+/,
};
const LISTED: readonly Kind[] = ["fact", "who", "where", "term", "value"];

/** Stands before each part until the sentence is whole. */
const SEAM = "\ue000";

/** Words that run together where a part begins. */
const CONTRACTIONS: Record<string, Record<string, string> | undefined> = {
  de: {
    "in dem ": "im ",
    "in das ": "ins ",
    "von dem ": "vom ",
    "bei dem ": "beim ",
    "an dem ": "am ",
    "zu dem ": "zum ",
  },
  es: { "de el ": "del ", "a el ": "al " },
  fr: { "de le ": "du ", "de les ": "des ", "à le ": "au ", "à les ": "aux " },
};

function patternsOf(patterns: Patterns): Pattern[] {
  const wordsIn = ({ texts }: Pattern): number => texts.join("").length;
  return Object.entries(patterns)
    .flatMap(([key, entry]) =>
      key.split("|").map((english) => ({
        texts: english.replace(PLACEHOLDER, SEAM).split(SEAM),
        names: Array.from(english.matchAll(PLACEHOLDER), ([, name]) => name),
        entry,
      })),
    )
    .sort((one, other) => wordsIn(other) - wordsIn(one));
}

export class Translator {
  /** Those with the most words of their own come first. */
  private readonly patterns: Record<string, Pattern[]>;
  private readonly readings = new Map<string, Reading | undefined>();

  /** `extra` patterns are of every kind. */
  constructor(
    patterns: Partial<Record<Kind, Patterns>>,
    extra: Patterns,
    private readonly grammar: Grammar,
  ) {
    this.patterns = Object.fromEntries(KINDS.map((kind) => [kind, patternsOf({ ...patterns[kind], ...extra })]));
  }

  /** Undefined unless all of it is known. */
  translate(english: string, kind: Kind): string | undefined {
    this.readings.clear();
    const text = this.read(english, kind)?.();
    if (text === undefined) return undefined;
    const base = this.grammar.language.split("-")[0];
    const joined = text.replace(/(?<!\p{L})(\p{L}+) \ue000+(\p{L}+ )/gu, (whole, first: string, second: string) => {
      return CONTRACTIONS[base]?.[`${first} ${second}`] ?? whole;
    });
    const elided = base === "fr" ? joined.replace(/(?<!\p{L})(d|qu)e \ue000+(?=[aeéiîou])/gu, "$1’") : joined;
    return elided.replaceAll(SEAM, "");
  }

  private read(text: string, kind: Kind): Reading | undefined {
    const key = `${kind} ${text}`;
    if (this.readings.has(key)) return this.readings.get(key);
    // A pattern may be a lone placeholder, which must not lead back here.
    this.readings.set(key, undefined);
    let reading = kind === "value" ? this.asSigns(text) : undefined;
    for (const pattern of this.patterns[kind]) reading ??= this.asPattern(text, kind, pattern);
    if (LISTED.includes(kind)) reading ??= this.asList(text, kind);
    this.readings.set(key, reading);
    return reading;
  }

  private asSigns(text: string): Reading | undefined {
    if (!/^\S(.*\S)?$/.test(text) || /\p{Ll}\p{L}|\p{L}\p{Ll}|\ba |[:;]/u.test(text)) return undefined;
    return () => text.replace(CELL_NAMES, (name) => this.grammar.cell(placeNamed(name)));
  }

  private asPattern(text: string, kind: Kind, { texts, names, entry }: Pattern): Reading | undefined {
    const hasWords =
      text.startsWith(texts[0]) && text.endsWith(texts[names.length]) && texts.every((each) => text.includes(each));
    if (!hasWords) return undefined;
    const kindOf = (name: string): Kind => KINDS.find((each) => each === name.replace(/\d$/, "")) ?? "value";
    const parts = new Map<string, { source: string; reading: Reading }>();
    const fits = (index: number, start: number): boolean => {
      if (index === names.length) return start === text.length;
      const [name, after] = [names[index], texts[index + 1]];
      for (let end = text.length - after.length; end > start; end--) {
        if (!text.startsWith(after, end)) continue;
        const source = text.slice(start, end);
        if (names.indexOf(name) < index && parts.get(name)?.source !== source) continue;
        const reading = (STRICT[name.replace(/\d$/, "")]?.test(source) ?? true) && this.read(source, kindOf(name));
        if (reading) parts.set(name, { source, reading });
        if (reading && fits(index + 1, end + after.length)) return true;
        if (index === names.length - 1) break;
      }
      return false;
    };
    if (!fits(0, texts[0].length)) return undefined;
    return (form, outer) => {
      const count = parts.has("n") ? Number(parts.get("n")?.source) : kind === "things" ? outer : undefined;
      return filled(
        formOf(entry, form, count === undefined ? undefined : this.grammar.plural(count)),
        (name, asked) => {
          // "The sign between r1c1 and r1c2" is declined by declining "the sign".
          const part = parts.get(name)?.reading(asked ?? (kindOf(name) === kind ? form : undefined), count);
          return part === undefined ? undefined : SEAM + part;
        },
      );
    };
  }

  /** "a, b and c" */
  private asList(text: string, kind: Kind): Reading | undefined {
    // "1, 2" is one value or two, so a long list can be cut in very many ways. Each of its tails is tried once.
    const unread = new Set<string>();
    const itemsIn = (head: string): Reading[] | undefined => {
      if (unread.has(head)) return undefined;
      for (const { index } of head.matchAll(/, |$/g)) {
        const first = this.read(head.slice(0, index), kind);
        const rest = first && (index === head.length ? [] : itemsIn(head.slice(index + 2)));
        if (first && rest) return [first, ...rest];
      }
      unread.add(head);
      return undefined;
    };
    for (const { 0: gap, 1: word, index } of text.matchAll(/(?<!,) (and|or) /g)) {
      const last = this.read(text.slice(index + gap.length), kind);
      const others = last && itemsIn(text.slice(0, index));
      if (!last || !others) continue;
      return (form) =>
        this.grammar.list(
          [...others, last].map((item) => item(form)),
          word as "and" | "or",
        );
    }
    return undefined;
  }
}
