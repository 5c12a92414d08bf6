import { sizeName } from "../board/types.js";
import type { Domain } from "../genre/domain.js";
import type { Difficulty, Genre, Puzzle } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import { ENGLISH } from "../language/words.js";

/** The words that go with a published puzzle. All of them are plain text. */
export interface Caption {
  title: string;
  author: string;
  /** A paragraph an item. */
  rules: readonly string[];
}

export interface Credits {
  /** By default the genre, the size and the level. */
  title?: string;
  author?: string;
}

export function captionOf(
  puzzle: Puzzle & { difficulty?: Difficulty },
  { title, author }: Credits = {},
  words = ENGLISH,
): Caption {
  const genre = genreOf(puzzle.genre);
  const level = puzzle.difficulty && words.level(puzzle.difficulty.level);
  const parts = { genre: titleOf(puzzle, words), size: sizeName(puzzle.size), level: level ?? "" };
  return {
    title: title ?? words.say(level === undefined ? "caption.title" : "caption.rated", parts),
    author: author ?? "puzzlemill",
    rules: [...rulesFor(genre, [puzzle], words), ...(genre.notes?.(puzzle) ?? [])].map((rule) =>
      words.rule(genre, rule, puzzle.size.width),
    ),
  };
}

/** A genre's rules in English, for `Words.rule`, without those for kinds of clue that none of these puzzles has. */
export function rulesFor(genre: Genre, puzzles: readonly Puzzle[], words = ENGLISH): string[] {
  return genre.rules.flatMap((rule) => {
    const wordings = new Set<string>();
    for (const puzzle of puzzles) {
      if (genre.needsRule?.(puzzle, rule) ?? true) wordings.add(genre.wording?.(puzzle, rule) ?? rule);
      // Only the general sentence is true of puzzles whose own differ.
      if (wordings.size > 1) return rule;
    }
    return [...wordings].map((wording) => (words.prefersGeneral(genre, rule, wording) ? rule : wording));
  });
}

/** What one puzzle is called: its mix of rules, such as "Thermo and Arrow Sudoku", or else its genre. */
export function titleOf(puzzle: Puzzle, words = ENGLISH): string {
  const genre = genreOf(puzzle.genre);
  const own = genre.title?.(puzzle);
  return (own && own !== genre.name && words.part(own, "who")) || words.name(genre);
}

/** What to type for labels that have no keys of their own, such as "0 for ☀ and 1 for ☾". */
export function standInKeys({ labels = [], all, label }: Domain, words = ENGLISH): string | undefined {
  if (labels.every((text) => /^[a-z\d]$/i.test(text))) return undefined;
  return words.list(all.map((value) => words.say("keys.stand-in", { key: value, label: label(value) })));
}

export function hasFog(puzzle: Puzzle): boolean {
  return genreOf(puzzle.genre).fog?.(puzzle) !== undefined;
}
