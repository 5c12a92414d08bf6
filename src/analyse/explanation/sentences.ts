import { GENRES } from "../../genres/index.js";
import { listed } from "../../util/text.js";

/** A kind of fact that can be said of several places at once: a pattern, and the plural for its `place` groups. */
type Plural = [RegExp, (places: (word: string) => string, rest: string) => string, takes?: (rest: string) => unknown];

const CELL = String.raw`(?:L\d+)?r\d+c\d+`;
const pattern = (source: string): RegExp => new RegExp(`^${source.replaceAll("CELL", CELL)}$`);

/** Of one word, or of a symbol's noun. */
function pluralOf(noun: string): string | undefined {
  const symbol = GENRES.flatMap(({ symbols = [] }) => symbols).find((each) => each.noun === noun);
  return symbol?.plural ?? (symbol || /^\w+$/.test(noun) ? `${noun}s` : undefined);
}

const PLURALS: Plural[] = [
  [pattern("(?<place>CELL) is (?<rest>.*)"), (places, rest) => `${places("and")} are ${rest}`],
  [pattern("(?<place>CELL) has no (?<rest>.*)"), (places, rest) => `${places("and")} have no ${rest}`],
  [
    pattern("(?<place>CELL) has an? (?<rest>.*)"),
    (places, rest) => `${places("and")} have ${pluralOf(rest)}`,
    pluralOf,
  ],
  [pattern("a line runs (?<place>.*)"), (places) => `lines run ${places("and")}`],
  [pattern("no line runs (?<place>.*)"), (places) => `no line runs ${places("or")}`],
  [
    pattern("a (?<rest>\\w+ (?:join|separate)|second bridge join)s (?<place>CELL and CELL)"),
    (places, rest) => `${rest.replace(/ (?=\w+$)/, "s ")} ${places("and")}`,
  ],
  [pattern("(?<rest>no .* (?:joins|separates)) (?<place>CELL and CELL)"), (places, rest) => `${rest} ${places("or")}`],
  [
    pattern("the rectangle (?<place>\\S+) is (?<rest>.*)"),
    (places, rest) => `the rectangles ${places("and")} are ${rest}`,
  ],
  [
    pattern("the bottom right corner of (?<place>CELL) is (?<rest>.*)"),
    (places, rest) => `the bottom right corners of ${places("and")} are ${rest}`,
  ],
  [pattern("(?<rest>.* cannot (?:start at|hold)) (?<place>CELL)"), (places, rest) => `${rest} ${places("or")}`],
];

/** Crossed-out digits can also be gathered by their cell. */
const BY_CELL: Plural = [
  pattern("(?<rest>CELL is not) (?<place>\\d+\\+?|\\S)"),
  (digits, rest) => `${rest} ${digits("or")}`,
];

/**
 * Facts as one clause, with those that differ only in their place said once: "r1c1 and r1c2 are shaded". A list of
 * more than `most` is cut short.
 */
export function merged(facts: readonly string[], most = Infinity): string {
  const [byPlace, byCell] = [facts, gathered([BY_CELL], facts, Infinity)].map((some) => {
    const clauses = cutShort(gathered(PLURALS, some, most), most, "more such things hold");
    return clauses.some((text) => / (and|or) /.test(text)) ? clauses.join(", and ") : listed(clauses, "and");
  });
  return byCell.length < byPlace.length ? byCell : byPlace;
}

function gathered(plurals: Plural[], facts: readonly string[], most: number): string[] {
  const groups = new Map<string, { places: string[]; text: string }>();
  for (const fact of new Set(facts)) {
    const kind = plurals.findIndex(
      ([form, , takes]) => form.test(fact) && (!takes || takes(form.exec(fact)?.groups?.rest ?? "")),
    );
    const { place = "", rest = "" } = plurals[kind]?.[0].exec(fact)?.groups ?? {};
    const key = kind < 0 ? fact : `${kind} ${rest}`;
    const places = [...(groups.get(key)?.places ?? []), place.replace(" and ", "–")];
    const list = (word: string): string => listed(cutShort(places, most, "more"), word);
    groups.set(key, { places, text: places.length === 1 ? fact : plurals[kind][1](list, rest) });
  }
  return [...groups.values()].map(({ text }) => text);
}

function cutShort(items: string[], most: number, more: string): string[] {
  return items.length <= most + 1 ? items : [...items.slice(0, most), `${items.length - most} ${more}`];
}
