import { spotKey, stepsOf, type CommonMarkKind, type Mark, type MarkKind } from "../../board/marks.js";
import type { Domain } from "../../genre/domain.js";
import type { CellSymbol, Puzzle } from "../../genre/genre.js";
import { markKindsOf } from "../../genre/marks.js";
import { genreOf } from "../../genres/index.js";
import { domainOf } from "../../genres/marks.js";
import type { Words } from "../../language/words.js";
import { standInKeys } from "../caption.js";
import type { PenpaLayers } from "./layers.js";

interface AnswerCheck {
  /** The kinds of mark that must all be right. */
  all: Record<string, true>;
  /** The kinds of mark of which one must be right. */
  either: Record<string, true>;
  /** What Penpa compares, as a string, with the player's marks. Null if the empty board would pass. */
  answer: string | null;
}

/** The first five of Penpa's lists, in its order. We have no use for its walls. All symbols share a sixth. */
const LISTS = ["surface", "loopline", "loopedge", "wall", "number"];

type Entry = (layers: PenpaLayers, mark: Mark, all: ReadonlySet<string>, domain: Domain) => string | string[] | null;

/** The list that each kind of mark goes in, and its entries there, if it has any. `all` holds every mark's key. */
const ENTRIES: Record<CommonMarkKind, [list: string, entry: Entry]> = {
  line: ["loopline", (layers, { at }) => `${layers.step(at)},1`],
  // A double line is one entry, which takes the single one's place.
  bridge: [
    "loopline",
    (layers, mark, all) =>
      mark.digit === 1 && all.has(spotKey({ ...mark, digit: 2 }))
        ? null
        : stepsOf(mark).map((at) => `${layers.step(at)},${mark.digit}`),
  ],
  fence: ["loopedge", (layers, { at }) => `${layers.side(at)},1`],
  shaded: ["surface", (layers, { at }) => `${layers.id(at)}`],
  // A border between two layers cannot be drawn.
  border: ["loopedge", (layers, { at }) => (Number.isInteger(at[2] ?? 0) ? `${layers.side(at)},1` : null)],
  digit: [
    "number",
    (layers, { at, digit = 0 }, _, domain) =>
      layers.id(at) in layers.drawing.number
        ? null
        : `${layers.id(at)},${standInKeys(domain) ? digit : domain.label(digit)}`,
  ],
};

/** A symbol that Penpa lacks is shaded or, if shading is taken, typed as its letter. */
function symbolEntry({ penpa, letter }: CellSymbol, kinds: readonly MarkKind[]): [list: string, entry: Entry] {
  if (penpa) return [penpa.check, (layers, { at }) => `${layers.id(at)},${penpa.code}`];
  return kinds.includes("shaded") ? ["number", (layers, { at }) => `${layers.id(at)},${letter}`] : ENTRIES.shaded;
}

/** Sentences for the rules, where the answer check wants something other than what they ask for. */
export function standInRules(puzzle: Puzzle, words: Words): string[] {
  const { markKinds, symbols = [] } = genreOf(puzzle.genre);
  const keys = standInKeys(domainOf(puzzle), words);
  const rules = symbols.flatMap(({ penpa, noun, letter }) =>
    penpa
      ? []
      : words.say(markKinds.includes("shaded") ? "link.letter" : "link.shade", { letter, thing: words.thing(noun) }),
  );
  return keys ? [...rules, words.say("link.keys", { keys })] : rules;
}

/** `layers` must already hold the clues, since given numbers are no part of the answer. */
export function answerCheck(layers: PenpaLayers, puzzle: Puzzle, solution: readonly Mark[]): AnswerCheck {
  const { symbols = [] } = genreOf(puzzle.genre);
  const kinds = markKindsOf(genreOf(puzzle.genre), puzzle);
  const all = new Set(solution.map(spotKey));
  const givens = new Set(genreOf(puzzle.genre).givens?.(puzzle).map(spotKey));
  const entries = new Map<string, string[]>();
  const own = symbols.map((symbol) => [symbol.kind, symbolEntry(symbol, kinds)] as const);
  for (const [kind, [list, entry]] of [...Object.entries(ENTRIES), ...own]) {
    if (!kinds.includes(kind)) continue;
    const found = solution.flatMap((mark) =>
      mark.kind === kind && !givens.has(spotKey(mark)) ? (entry(layers, mark, all, domainOf(puzzle)) ?? []) : [],
    );
    entries.set(list, [...(entries.get(list) ?? []), ...found].sort());
  }
  // Where numbers and borders say the same, some players write the one and some draw the other.
  if (kinds.includes("digit") && kinds.includes("border")) {
    const both = [entries.get("number"), entries.get("loopedge")];
    if (both.every((list) => list?.length)) {
      return { all: {}, either: { sol_or_number: true, sol_or_loopedge: true }, answer: JSON.stringify(both) };
    }
    entries.delete("loopedge");
  }
  const shared = [...entries.keys()].filter((name) => !LISTS.includes(name));
  const lists = [...LISTS.map((name) => [name]), shared].map((names) =>
    names.flatMap((name) => entries.get(name) ?? []).sort(),
  );
  return {
    all: Object.fromEntries([...entries.keys()].map((name) => [`sol_${name}`, true])),
    either: {},
    answer: lists.some((list) => list.length > 0) ? JSON.stringify(lists) : null,
  };
}
