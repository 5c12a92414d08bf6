// All that a reader sees in one language. Whoever writes for a reader is handed one of these, so none is global.
import type { Place } from "../board/types.js";
import type { Genre, Level } from "../genre/genre.js";
import { ruleKey, UP_TO_WIDTH } from "../genre/rule-book.js";
import { withArticle } from "../util/text.js";
import { filled, formOf, type Entry } from "./entry.js";
import { BOOK } from "./phrases/book.js";
import { COMMON } from "./phrases/common.js";
import { PAGES } from "./phrases/pages.js";
import { PLAYER } from "./phrases/player.js";
import { Translator, type Kind, type Patterns } from "./sentences.js";

export const PHRASES = { ...COMMON, ...PLAYER, ...PAGES, ...BOOK };
export type Phrase = keyof typeof PHRASES;

/** A number is written as the language writes it, with its separators. `n` also chooses the plural. */
export type Parts = Readonly<Record<string, string | number>>;

export interface GenreWords {
  name?: string;
  rules?: Readonly<Record<string, string>>;
  variants?: Readonly<Record<string, string>>;
}

/** What `puzzlemill words` prints, and `words` takes any part of. */
export interface WordTable {
  phrases?: Readonly<Record<string, Entry>>;
  genres?: Readonly<Record<string, GenreWords>>;
  sentences?: Partial<Record<Kind, Patterns>>;
  /** The owner's own patterns, for a plugin's sentences and for arguments that are only in English. */
  extra?: Patterns;
}

/** A language's table with an owner's words laid over it. */
export interface LaidTable extends WordTable {
  /** By genre, the keys of the shipped rules that the owner has replaced. */
  replaced?: Readonly<Record<string, readonly string[]>>;
}

/** A hint's or Check's text. */
export interface Told {
  text: string;
  /** The whole text, where the language has only its gist. */
  english?: string;
}

const DATES = {
  day: { weekday: "long", day: "numeric", month: "long", year: "numeric" },
  date: { day: "numeric", month: "long", year: "numeric" },
  dayOfYear: { day: "numeric", month: "long" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "long" },
  shortWeekday: { weekday: "short" },
  narrowWeekday: { weekday: "narrow" },
} as const;

const RIGHT_TO_LEFT = ["Adlm", "Arab", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa"];

function sentencesIn(text: string): string[] {
  return text.split(/(?<=[.!]) (?=[\p{Lu}¿¡]|r\d)/u);
}

export class Words {
  readonly isEnglish: boolean;
  /** For `Intl`. Plain English is British, and so is a language that `Intl` lacks, whatever the machine's own. */
  private readonly locales: string[];
  private readonly made = new Map<unknown, unknown>();

  /** What `table` lacks is in English. Both are plain data, from which a page or a thread makes the same words. */
  constructor(
    readonly language = "en",
    readonly table: LaidTable = {},
  ) {
    this.isEnglish = /^en(-|$)/.test(language);
    this.locales = [...(language === "en" ? [] : [language]), "en-GB"];
  }

  /** Whether they are the English that every script has built in. */
  get isPlain(): boolean {
    return this.language === "en" && Object.keys(this.table).length === 0;
  }

  get direction(): "ltr" | "rtl" {
    return RIGHT_TO_LEFT.includes(new Intl.Locale(this.language).maximize().script ?? "") ? "rtl" : "ltr";
  }

  say(phrase: Phrase, parts: Parts = {}): string {
    const own = this.table.phrases?.[phrase];
    const entry: Entry = own ?? PHRASES[phrase];
    const plural = typeof entry === "string" ? undefined : (own ? this : ENGLISH).plural(Number(parts.n));
    return filled(formOf(entry, plural), (name) =>
      typeof parts[name] === "number" ? this.number(parts[name]) : parts[name],
    );
  }

  number(value: number): string {
    if (this.isEnglish && Number.isInteger(value) && value < 1000) return String(value);
    return this.once("number", () => new Intl.NumberFormat(this.locales)).format(value);
  }

  plural(count: number): string {
    return this.once("plural", () => new Intl.PluralRules(this.locales)).select(count);
  }

  list(items: readonly string[], word: "and" | "or" = "and"): string {
    const type = word === "and" ? "conjunction" : "disjunction";
    return this.once(type, () => new Intl.ListFormat(this.locales, { type })).format(items);
  }

  /** Of a day that is given as YYYY-MM-DD. */
  date(date: string, style: keyof typeof DATES = "date"): string {
    // Without its year, a day in plain English is "January 2".
    const locales = style === "dayOfYear" ? [this.language, ...this.locales] : this.locales;
    const format = this.once(style, () => new Intl.DateTimeFormat(locales, { ...DATES[style], timeZone: "UTC" }));
    const text = format.format(Date.parse(date));
    // Versions of the locale data differ on the comma after a British weekday.
    return this.language === "en" ? text.replace(",", "") : text;
  }

  /** A day's name over a column of a calendar. */
  initials(date: string): string {
    const short = this.date(date, "shortWeekday").replace(".", "");
    return this.isEnglish ? short.slice(0, 2) : short.length <= 3 ? short : this.date(date, "narrowWeekday");
  }

  /** The names of the time zone database are English. */
  zone(timeZone: string): string {
    if (this.isEnglish || timeZone === "UTC") return timeZone.replaceAll("_", " ");
    const format = new Intl.DateTimeFormat(this.locales, { timeZone, timeZoneName: "longGeneric" });
    return format.formatToParts().find(({ type }) => type === "timeZoneName")?.value ?? timeZone;
  }

  /** A cell's name keeps its small letter. */
  capitalised(text: string): string {
    return /^r\d/.test(text) ? text : text.replace(/^./u, (first) => first.toLocaleUpperCase(this.locales[0]));
  }

  /** In lower case, unless the language has it otherwise. */
  level(level: Level): string {
    return this.say(`level.${level}`);
  }

  name({ id, name }: Pick<Genre, "id" | "name">): string {
    return this.table.genres?.[id]?.name ?? name;
  }

  /** A choice of `--variant` or of `--rules`. */
  variant({ id }: Pick<Genre, "id">, variant: string): string {
    return this.table.genres?.[id]?.variants?.[variant] ?? variant.replaceAll("-", " ");
  }

  /** One of a genre's rules or notes. With a `width`, digits run "from 1 to 9" rather than to the width of the grid. */
  rule(genre: Genre, english: string, width?: number): string {
    const own = this.ownRule(genre, english);
    const range = width === undefined ? this.say("range.width") : this.say("range.to", { n: width });
    const text =
      own ??
      (english.includes(UP_TO_WIDTH) ? english.replace(UP_TO_WIDTH, "{range}") : (this.sentence(english) ?? english));
    return filled(text, (name) => (name === "range" ? range : undefined));
  }

  /** Whether a puzzle's own `wording` of a rule gives way to the general one: the owner's, or all that is translated. */
  prefersGeneral(genre: Genre, rule: string, wording: string): boolean {
    if (wording === rule || !this.ownRule(genre, rule)) return false;
    return this.table.replaced?.[genre.id]?.includes(ruleKey(genre, rule)) || this.sentence(wording) === undefined;
  }

  /** A part of a sentence that the core or a genre has made. Undefined if it exists only in English. */
  part(english: string, kind: Kind, genre?: Genre): string | undefined {
    const asItIs = this.isEnglish ? english : undefined;
    if (!this.table.sentences && !this.table.extra) return asItIs;
    return this.once(genre ?? "translator", () => this.translatorFor(genre)).translate(english, kind) ?? asItIs;
  }

  /** What a genre calls a thing, such as its symbol or a clue. It stays English if the language lacks it. */
  term(english: string): string {
    return this.part(english, "term") ?? english;
  }

  /** The same where English has "a" before it. Other languages do without, since theirs would need its gender. */
  thing(noun: string): string {
    return this.isEnglish ? withArticle(this.term(noun)) : this.term(noun);
  }

  /** A cell or a cube. */
  cell([row, col, layer]: Place): string {
    const parts = { row: `${row + 1}`, col: `${col + 1}` };
    return layer === undefined ? this.say("cell", parts) : this.say("cube", { ...parts, layer: `${layer + 1}` });
  }

  /** Whole sentences that the core or a genre has made. With their genre, they may quote its rules. */
  sentence(english: string, genre?: Genre): string | undefined {
    if (this.isEnglish && !this.table.sentences && !this.table.extra) return english;
    // In German, a clause after a colon begins as a sentence does.
    const starts = /^de(-|$)/.test(this.language) ? /(?<=[.:] )\S+/g : /(?<=\. )\S+/g;
    const texts = sentencesIn(english).map((sentence) => {
      const clause = sentence.replace(/\.$/, "");
      const read =
        this.part(clause.charAt(0).toLowerCase() + clause.slice(1), "claim", genre) ??
        this.part(clause, "claim", genre);
      const text = read?.replace(starts, (word) => this.capitalised(word));
      return text && this.say("sentence", { text: this.capitalised(text) });
    });
    return texts.includes(undefined) ? undefined : texts.join(" ");
  }

  /** The text of a hint, a step or a part of one. If its argument exists only in English, this is its conclusion. */
  hint(english: string, genre: Genre): Told {
    // The names of techniques, and what the step builds on, are not missed.
    const bare = english.replace(/ \([a-z\d][^()]*\)(?=[:.])/gi, "");
    for (const wording of new Set([english, bare, bare.replace(/ (First,|This builds on) [^.]*\.$/, "")])) {
      const text = this.sentence(wording, genre);
      if (text !== undefined) return { text };
    }
    const gist = this.say(english.startsWith("But now ") ? "hint.clash" : "hint.look");
    return { text: this.sentence(bare.split(": ")[0], genre) ?? gist, english };
  }

  /** What Check says of a broken rule. */
  violation(english: string, genre: Genre): Told {
    const text = this.sentence(english, genre);
    return text === undefined ? { text: this.say("check.broken"), english } : { text };
  }

  private ownRule(genre: Genre, english: string): string | undefined {
    return this.table.genres?.[genre.id]?.rules?.[ruleKey(genre, english)];
  }

  /** The kit argues from the first sentence of a rule, where a constraint has no words of its own. */
  private translatorFor(genre?: Genre): Translator {
    const { sentences = {}, extra = {} } = this.table;
    const quotes = (this.isEnglish ? [] : (genre?.rules ?? [])).flatMap((english) => {
      if (!genre || !this.ownRule(genre, english)) return [];
      const [theirs, ours] = [english, this.rule(genre, english)].map(sentencesIn);
      const rule = (theirs.length === ours.length ? ours[0] : ours.join(" ")).replace(/\.$/, "");
      const clause = theirs[0].replace(/[.!]$/, "").replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());
      return [[clause, this.say("rule.quoted", { rule })]];
    });
    return new Translator({ ...sentences, claim: { ...Object.fromEntries(quotes), ...sentences.claim } }, extra, this);
  }

  private once<T>(key: unknown, make: () => T): T {
    if (!this.made.has(key)) this.made.set(key, make());
    return this.made.get(key) as T;
  }
}

export const ENGLISH: Words = new Words();
