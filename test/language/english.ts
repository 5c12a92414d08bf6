// The English that the core and the genres really make for a puzzle, for the translations to be held against.
import { checkBoard } from "../../src/analyse/check.js";
import { explainPuzzle } from "../../src/analyse/explain.js";
import { boardOf } from "../../src/board/board.js";
import { detailOf, nameOfFigure, whereWords } from "../../src/board/figure-words.js";
import { rulesFor } from "../../src/formats/caption.js";
import { linksOf } from "../../src/formats/links.js";
import { genreOf } from "../../src/genres/index.js";
import { describeMark } from "../../src/genres/marks.js";
import { Random } from "../../src/util/random.js";

/** What Check says of boards that are partly right, with a few marks moved, changed or turned round. */
export function violationsOf(puzzle, boards) {
  const random = new Random(`check ${puzzle.id}`);
  const genre = genreOf(puzzle.genre);
  const truths = genre.toMarks(puzzle, puzzle.solution);
  const board = boardOf(puzzle.size);
  const moved = (mark) => {
    const [from, to] = [mark.at.map(Math.floor), board.place(random.pick(board.cells))];
    return { ...mark, at: mark.at.map((part, axis) => part - from[axis] + to[axis]) };
  };
  const texts = [];
  for (let count = 0; count < boards; count++) {
    const share = random.pick([0, 30, 90, 100]);
    const marks = truths.filter(() => random.chance(share));
    for (let slips = random.pick([1, 1, 2, 6, 25]); slips > 0; slips--) {
      const mark = random.pick(truths);
      const slip = random.pick([mark, moved(mark), moved(mark)]);
      if (marks.includes(mark) && random.chance(80)) marks.splice(marks.indexOf(mark), 1);
      const digit = slip.kind === "digit" ? (random.pick(truths).digit ?? 1) : slip.digit;
      marks.push({ ...slip, digit, value: slip !== mark || digit !== mark.digit ? random.chance(65) : false });
    }
    texts.push(checkBoard(puzzle, marks, []).text ?? []);
  }
  return [...new Set(texts.flat())];
}

/** Every text that a hint could show on the solving path. */
export async function stepsOf(puzzle) {
  const { steps } = await explainPuzzle(puzzle);
  return [...new Set(steps.flatMap(({ text, parts = [] }) => [text, ...parts.map((part) => part.text)]))];
}

/** All else of a puzzle that reaches a reader in pieces, each with its kind. Without one, it is whole sentences. */
export function piecesOf(puzzle) {
  const genre = genreOf(puzzle.genre);
  const truths = genre.toMarks(puzzle, puzzle.solution);
  const placed = truths.filter(({ kind }) => genre.placements?.some((each) => each.kind === kind));
  const { caption, figures: all } = genre.draw(puzzle, placed);
  const figures = all.filter((figure) => nameOfFigure(figure) !== null);
  const kinds = [...new Map(truths.map((mark) => [mark.kind, mark])).values()];
  return [
    ...[...rulesFor(genre, [puzzle]), ...(genre.notes?.(puzzle) ?? [])].flatMap((rule) =>
      genre.rules.includes(rule) ? [] : [[rule]],
    ),
    [genre.title?.(puzzle).replace(genre.name, ""), "who"],
    [caption, /^\d/.test(caption) ? "count" : "value"],
    ...linksOf(puzzle).map(({ loss }) => [loss]),
    ...kinds.flatMap((mark) => [true, false].map((value) => [describeMark(puzzle, { ...mark, value }), "fact"])),
    ...(genre.symbols ?? []).map(({ noun }) => [noun, "term"]),
    [genre.solutionCode?.(puzzle.solution).meaning, "term"],
    ...figures.flatMap((figure) => {
      const where = whereWords(puzzle.size, figure);
      return [
        [nameOfFigure(figure), "term"],
        [detailOf(figure), "value"],
        [where, /^L?\d*r\d/.test(where) ? "value" : "where"],
      ];
    }),
  ].filter(([english]) => english);
}
