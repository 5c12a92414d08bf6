import { answerText, formsOf, partsOf } from "../../src/dataset/answer.js";
import { boardParagraphs, boardTextOf } from "../../src/dataset/board-text.js";
import { promptOf } from "../../src/dataset/prompt.js";
import { parsePuzzle } from "../../src/formats/validate.js";
import { GENRES } from "../../src/genres/index.js";
import { fixture, samplesOf } from "../support/puzzles.js";

const checked = (puzzles) => puzzles.map((puzzle) => parsePuzzle(puzzle, "a test"));

export const EXAMPLES = checked(GENRES.map(({ example }) => example));
export const exampleOf = (genre) => EXAMPLES.find((puzzle) => puzzle.genre === genre);

/** Every genre at two sizes, and other people's puzzles with the variants. */
export const SOLVED = [
  ...EXAMPLES,
  ...checked([...GENRES.map(({ id }) => samplesOf(id)[1]), ...fixture("examples")]).filter(({ solution }) => solution),
];

/** A data set's texts, without the cost of a solving path. */
export function textsOf(puzzle, solution = puzzle.solution) {
  const sheet = boardTextOf(puzzle);
  const forms = formsOf(puzzle, sheet);
  const parts = partsOf(puzzle, forms, solution);
  return { prompt: promptOf(puzzle, boardParagraphs(sheet), forms, parts), answer: answerText(forms, parts), parts };
}

/** The prompt of a puzzle that need not have a solution. */
export function promptFor(puzzle) {
  const sheet = boardTextOf(puzzle);
  const forms = formsOf(puzzle, sheet);
  return promptOf(puzzle, boardParagraphs(sheet), forms, Array(forms.length).fill(""));
}

/** The answer with one cell, coordinate or count changed, at each place in turn. A block may be written as a dot, so none is. */
export function slipsOf({ genre }, answer) {
  const mark = /\b[ABQS]\b/.exec(answer)?.[0] ?? "#";
  return [...answer.matchAll(/(?<!Layer )\d+|[.#]|\b[ABQS]\b/g)].flatMap(({ 0: token, index }) => {
    if (genre === "kakuro" && token === "#") return [];
    const other = token === "." ? mark : /\d/.test(token) ? String(Number(token) + (Number(token) < 2 ? 1 : -1)) : ".";
    return answer.slice(0, index) + other + answer.slice(index + token.length);
  });
}
