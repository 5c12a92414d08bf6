// Some puzzles, in a few words.
import { titleOf } from "../../formats/caption.js";
import { LEVELS, type Puzzle } from "../../genre/genre.js";
import { genreOf } from "../../genres/index.js";
import type { Words } from "../../language/words.js";
import type { BookPuzzle } from "./manuscript.js";

const MOST_GENRES_NAMED = 4;

/** "easy", or "easy to hard". */
export function levelsOf(puzzles: readonly BookPuzzle[], words: Words): string {
  const levels = LEVELS.filter((level) => puzzles.some(({ difficulty }) => difficulty.level === level));
  const [least, most] = [levels[0], levels.at(-1)!].map((level) => words.level(level));
  return levels.length === 1 ? least : words.say("book.levels", { least, most });
}

export function genreIdsOf(puzzles: readonly Puzzle[]): string[] {
  return [...new Set(puzzles.map(({ genre }) => genre))];
}

/** A name for each of their genres: the one that all its puzzles have, such as "Arrow Sudoku", or else its own. */
export function namesOf(puzzles: readonly Puzzle[], words: Words): string[] {
  return genreIdsOf(puzzles).map((id) => {
    const genre = genreOf(id);
    const [title, other] = new Set(
      genre.title && puzzles.flatMap((each) => (each.genre === id ? titleOf(each, words) : [])),
    );
    return title !== undefined && other === undefined ? title : words.name(genre);
  });
}

/** Their names, or "Logic Puzzles" if there are more than `most`. */
export function genresOf(puzzles: readonly Puzzle[], words: Words, most = MOST_GENRES_NAMED): string {
  const names = namesOf(puzzles, words);
  return names.length > most ? words.say("book.mixed") : words.list(names);
}

/** "12 logic puzzles, easy to hard". */
export function summaryOf(puzzles: readonly BookPuzzle[], words: Words): string {
  const [genre, other] = namesOf(puzzles, words);
  const parts = { n: puzzles.length, genre, levels: levelsOf(puzzles, words) };
  return words.say(other === undefined ? "book.summary.genre" : "book.summary.mixed", parts);
}

/** `numbers` rise. They are labels, and so have no separators. */
export function whichPuzzles(numbers: readonly number[], words: Words): string {
  const [first, last] = [numbers[0], numbers[numbers.length - 1]];
  const which = first === last ? "one" : last - first < numbers.length ? "run" : "some";
  return words.say(`book.which.${which}`, { n: numbers.length, first: String(first), last: String(last) });
}

/** What a solver can rely on. Logic alone is promised only if every rating lists its techniques, and no trial. */
export function promiseOf(puzzles: readonly BookPuzzle[], words: Words): string {
  const paths = puzzles.map(({ difficulty }) => difficulty.techniques);
  const unique = words.say("book.promise.unique");
  if (paths.some((path) => path?.includes("trial-and-error"))) return `${unique} ${words.say("book.promise.trial")}`;
  if (paths.includes(undefined)) return unique;
  const supposing = paths.some((path) => path?.some((technique) => technique.endsWith("what-if")));
  return words.say("book.promise.logic") + (supposing ? ` ${words.say("book.promise.suppose")}` : "");
}
