// A genre's rules as they bear on some puzzles: only those that are needed, and with the puzzles' own numbers.
import { sizeName } from "../../board/types.js";
import { rulesFor } from "../../formats/caption.js";
import type { Puzzle } from "../../genre/genre.js";
import { UP_TO_WIDTH } from "../../genre/rule-book.js";
import { genreOf } from "../../genres/index.js";
import type { Words } from "../../language/words.js";
import { typeset } from "./punctuation.js";

/** The size of each width that the puzzles have, the widest first; none if their rules do not depend on it. */
function widthsOf(puzzles: readonly Puzzle[]): Puzzle["size"][] {
  if (!rulesFor(genreOf(puzzles[0].genre), puzzles).some((rule) => rule.includes(UP_TO_WIDTH))) return [];
  return [...new Map(puzzles.map(({ size }) => [size.width, size])).values()].sort((a, b) => b.width - a.width);
}

/** For puzzles of one genre, a paragraph an item. An `example` beside them may bring a rule, but has no say in numbers. */
export function rulesOf(puzzles: readonly Puzzle[], words: Words, example?: Puzzle): string[] {
  const genre = genreOf(puzzles[0].genre);
  const [widest, ...others] = widthsOf(puzzles);
  const exceptions = others.map((size) =>
    words.say("book.range.size", {
      size: sizeName(size).replace("x", "×"),
      range: words.say("range.to", { n: size.width }),
    }),
  );
  return rulesFor(genre, example ? [example, ...puzzles] : puzzles).map((rule) =>
    typeset(
      [words.rule(genre, rule, widest?.width), ...(rule.includes(UP_TO_WIDTH) ? exceptions : [])].join(" "),
      words,
    ),
  );
}

/** What holds for an example, but perhaps not for the puzzles beside it. */
export function notesOn(example: Puzzle, puzzles: readonly Puzzle[], words: Words): string[] {
  const genre = genreOf(example.genre);
  const n = example.size.width;
  const differs = widthsOf(puzzles).some(({ width }) => width !== n);
  return [
    ...(differs ? [words.say("book.range.example", { range: words.say("range.to", { n }) })] : []),
    ...(genre.notes?.(example) ?? []).map((note) => words.rule(genre, note)),
  ].map((text) => typeset(text, words));
}
