// A genre's rules as they bear on some puzzles: only those that are needed, and with the puzzles' own numbers.
import { sizeName } from "../../board/types.js";
import { rulesFor } from "../../formats/caption.js";
import type { Puzzle } from "../../genre/genre.js";
import { UP_TO_WIDTH } from "../../genre/rule-book.js";
import { genreOf } from "../../genres/index.js";
import type { Words } from "../../language/words.js";
import { sampleDrawing } from "../../render/sample.js";
import { boardFrom, fitBy, legibleCell, place, type Board, type Draw } from "./board.js";
import type { Pages } from "./pages.js";
import { typeset } from "./punctuation.js";

/** The size of each width that the puzzles have, the widest first; none if their rules do not depend on it. */
function widthsOf(puzzles: readonly Puzzle[]): Puzzle["size"][] {
  if (!rulesFor(genreOf(puzzles[0].genre), puzzles).some((rule) => rule.includes(UP_TO_WIDTH))) return [];
  return [...new Map(puzzles.map(({ size }) => [size.width, size])).values()].sort((a, b) => b.width - a.width);
}

export interface Rule {
  text: string;
  /** The kind of clue that it speaks of. */
  sample?: Board;
}

/** The sentences of a genre's own list that some puzzles need, without their numbers. */
export function neededBy(puzzles: readonly Puzzle[]): string[] {
  const genre = genreOf(puzzles[0].genre);
  return genre.rules.filter((rule) => puzzles.some((puzzle) => genre.needsRule?.(puzzle, rule) ?? true));
}

/**
 * The rules that differ among puzzles of one genre by a setting, such as whether hidato's chain may go diagonally. No
 * board shows that, so they stand under each puzzle that has them, and not in the list for all.
 */
export function unsharedRules(puzzles: readonly Puzzle[]): string[] {
  const genre = genreOf(puzzles[0].genre);
  const partOf = ({ clues }: Puzzle, isSetting: boolean): object =>
    Object.fromEntries(
      Object.entries(clues as object).filter(([, value]) => (typeof value !== "object") === isSetting),
    );
  const kinds = [...new Map(puzzles.map((puzzle) => [JSON.stringify(partOf(puzzle, true)), puzzle])).values()];
  const under = (board: Puzzle, other: Puzzle): Puzzle => ({
    ...board,
    clues: { ...partOf(board, false), ...partOf(other, true) },
  });
  return genre.rules.filter((rule) =>
    kinds.some((board) => new Set(kinds.map((other) => genre.needsRule?.(under(board, other), rule))).size > 1),
  );
}

/** Those of the `unshared` rules that a puzzle has. */
export function ownRules(puzzle: Puzzle, unshared: readonly string[], words: Words): string[] {
  const own = unshared.length > 0 ? neededBy([puzzle]).filter((rule) => unshared.includes(rule)) : [];
  return own.map((rule) => typeset(words.rule(genreOf(puzzle.genre), rule, puzzle.size.width), words));
}

/** For puzzles of one genre. An `example` beside them may bring a rule, but has no say in their numbers. */
export function rulesOf(puzzles: readonly Puzzle[], words: Words, example?: Puzzle): Rule[] {
  const genre = genreOf(puzzles[0].genre);
  const [widest, ...others] = widthsOf(puzzles);
  const exceptions = others.map((size) =>
    words.say("book.range.size", {
      size: sizeName(size).replace("x", "×"),
      range: words.say("range.to", { n: size.width }),
    }),
  );
  const [needed, worded] = [neededBy(puzzles), rulesFor(genre, puzzles, words)];
  const unshared = unsharedRules(puzzles);
  const shared = neededBy(example ? [example, ...puzzles] : puzzles).filter((rule) => !unshared.includes(rule));
  return shared.map((general) => {
    const rule = worded[needed.indexOf(general)] ?? general;
    const text = [words.rule(genre, rule, widest?.width), ...(rule.includes(UP_TO_WIDTH) ? exceptions : [])].join(" ");
    // An example shows a genre's few kinds of clue well enough. Those of a mix have to be told apart.
    const hasSample = genre.title && sampleDrawing(genre, puzzles, rule);
    const draw: Draw = ({ leastText }) => sampleDrawing(genre, puzzles, rule, leastText)!;
    return { text: typeset(text, words), sample: hasSample && boardFrom(puzzles[0], draw, words) };
  });
}

/** What holds for an example, but perhaps not for the puzzles beside it. */
export function notesOn(example: Puzzle, puzzles: readonly Puzzle[], words: Words): string[] {
  const genre = genreOf(example.genre);
  const n = example.size.width;
  const differs = widthsOf(puzzles).some(({ width }) => width !== n);
  const unshared = unsharedRules(puzzles);
  const theirs = [...genre.rules, ...rulesFor(genre, puzzles)].filter((rule) => !unshared.includes(rule));
  const own = rulesFor(genre, [example], words).filter((rule) => !theirs.includes(rule));
  return [
    ...(differs ? [words.say("book.range.example", { range: words.say("range.to", { n }) })] : []),
    ...[...own, ...(genre.notes?.(example) ?? [])].map((text) =>
      words.say("book.rules.example", { text: words.rule(genre, text, n) }),
    ),
  ].map((text) => typeset(text, words));
}

/** One under another, each after its sample if it has one. */
export function writeRuleList(
  pages: Pages,
  rules: readonly Rule[],
  column = pages.whole,
  body = pages.styles.body,
): void {
  const air = 0.25 * body.leading;
  const samples = rules.map(
    ({ sample }) => sample && fitBy(sample, () => Math.max(1.1 * body.leading, legibleCell(sample, pages))),
  );
  const indent = Math.max(0, ...samples.map((sample) => sample?.width ?? 0)) + body.size;
  const beside = { x: column.x + indent, width: column.width - indent };
  rules.forEach(({ text }, index) => {
    const sample = samples[index];
    if (!sample) {
      pages.paragraph(text, body, column);
      pages.y -= 0.45 * body.leading - air;
      return;
    }
    const tall = pages.heightOf(text, body, beside.width);
    const height = Math.max(tall, sample.height + air);
    pages.need(height);
    place(pages, sample, column.x, pages.y + (height - sample.height) / 2, "the sample of a rule");
    pages.write(text, body, pages.y + (height - tall) / 2, beside);
    pages.y += height + air;
  });
  pages.y += air;
}
