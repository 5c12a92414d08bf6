// Beside its board a link may hold a solution, and rules in prose. Neither is read as a rule, but either can show that
// the board is not the whole puzzle.
import type { SudokuBoard } from "../../codecs/sudoku-board.js";
import { nameOf } from "../../genre/faults.js";
import type { Puzzle } from "../../genre/genre.js";
import { digitMarks } from "../../genre/marks.js";
import { genreOf } from "../../genres/index.js";
import { gridOf } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { quoted } from "../../util/text.js";
import { captionOf } from "../caption.js";
import { outcomeOf, provided, type Inquiry } from "../proviso.js";
import { digitOf } from "./board.js";
import { padRules } from "./write.js";

/** By cell, or as text with a character for each. Whatever is no digit, and 0, leaves its cell open. */
type Solution = string | readonly unknown[];

/**
 * The first of a board's `readings`, if the claims bear it out. Any of those genres may have written the link. A `doubt`
 * names what else, like prose, may hide a rule.
 */
export function withClaims(
  readings: readonly Puzzle[],
  solutions: readonly (Solution | undefined)[],
  prose = "",
  doubt = "",
): Puzzle {
  const [puzzle] = readings;
  const stored = solutions.flatMap((solution) => (solution?.length ? [solution] : []));
  if (stored.length === 0 && !prose.trim() && !doubt) return puzzle;
  return provided(puzzle, async (inquiry) => {
    const own = await ownProse(prose, readings);
    const causes = [doubt, own && `a rule that only its words give: ${quoted(own, 300)}`].filter(Boolean).join(", or ");
    const cause = causes && `. The likely cause is ${causes}`;
    for (const solution of stored) {
      const fault = await solutionFault(puzzle, digitsIn(solution, puzzle.size.width), inquiry);
      if (fault) throw new FormatFault(`the link's own solution breaks the rules as they were read (${fault})${cause}`);
    }
    if (!cause || (inquiry.genre !== undefined && genreOf(inquiry.genre).formats?.sudokupad)) return;
    const found = await inquiry.count(puzzle, 2);
    if (found === 1) return;
    throw new FormatFault(
      `by the clues that the link draws, ${outcomeOf(found)}${cause}. To read those clues alone, give --genre ${puzzle.genre}`,
    );
  });
}

function digitsIn(solution: Solution, side: number): (number | null)[] {
  const items =
    typeof solution === "string" ? (solution.match(solution.includes(",") ? /[^,\s]+/g : /\S/g) ?? []) : solution;
  if (items.length !== side * side)
    throw new FormatFault(`the link's own solution has ${items.length} digits, but its board has ${side * side} cells`);
  const digits = items.map(digitOf);
  const stray = digits.find((digit) => digit > side);
  if (stray !== undefined) throw new FormatFault(`the link's own solution has ${stray}, but digits go up to ${side}`);
  return digits.map((digit) => digit || null);
}

/** It may lack some digits, and never has a still life's shading. So where the judge sees nothing, a search finishes it. */
async function solutionFault(puzzle: Puzzle, digits: (number | null)[], { count }: Inquiry): Promise<string | null> {
  const clues = puzzle.clues as SudokuBoard;
  const givens = clues.cells.flat();
  const changed = givens.findIndex((given, cell) => given !== null && given !== (digits[cell] ?? given));
  if (changed >= 0) return `it has ${digits[changed]} on the given at ${nameOf(puzzle.size, changed)}`;
  const violation = genreOf(puzzle.genre).judge(puzzle, digitMarks(puzzle.size, digits), []);
  if (violation) return violation.text.replace(/\.$/, "");
  const cells = gridOf(puzzle.size, (cell) => digits[cell] ?? givens[cell]);
  return (await count({ ...puzzle, clues: { ...clues, cells } }, 1)) === 0 ? "no solution has its digits" : null;
}

/** The lines that `export` would not have written for this board, in any of its languages. */
async function ownProse(prose: string, readings: readonly Puzzle[]): Promise<string> {
  let lines = prose.split("\n").flatMap((line) => line.trim() || []);
  if (lines.length === 0) return "";
  const { LANGUAGES, wordsFor } = await import("../../language/table.js");
  for (const language of LANGUAGES) {
    if (lines.length === 0) break;
    const words = wordsFor({ language });
    const ours = readings.flatMap((puzzle) => [
      ...padRules(puzzle, captionOf(puzzle, {}, words), words),
      // These name no size, and stored links have them.
      ...genreOf(puzzle.genre).rules.filter((rule) => genreOf(puzzle.genre).needsRule?.(puzzle, rule) ?? true),
    ]);
    lines = lines.filter((line) => !ours.includes(line));
  }
  return lines.join(" ");
}
