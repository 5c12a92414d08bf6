// Puzzles and their answers, with their captions.
import type { Puzzle } from "../../genre/genre.js";
import { genreOf } from "../../genres/index.js";
import { answerBoard, legibleCell, puzzleBoard } from "./board.js";
import type { CaptionRow } from "./caption.js";
import type { BookPuzzle, Manuscript } from "./manuscript.js";
import type { Pages } from "./pages.js";
import { MM } from "./press.js";
import { cleaned } from "./punctuation.js";
import type { Tile, Tiling } from "./tiling.js";

type Captions = Pick<Tile, "above" | "below">;

export const PUZZLE_COUNTS = [6, 4, 2, 1];
const ANSWER_COUNTS = [12, 9, 6, 4, 2, 1];
const LEAST_ANSWER_CELL = 3.8 * MM;
/** A pencilled digit needs about this much. */
const CRAMPED_CELL = 4.5 * MM;
const LONGEST_ID = 1000;
const MORE_ROOM = " Try larger pages, smaller boards or fewer to a page.";

export function idRows({ styles }: Pages, { id }: BookPuzzle): CaptionRow[] {
  return id ? [{ left: [[cleaned(id.slice(0, LONGEST_ID)), { ...styles.fine, size: styles.leastType }]] }] : [];
}

/** `cell` is the side of a comfortable cell, if not the usual one. */
export function puzzleTile(pages: Pages, puzzle: Puzzle, number: number, captions: Captions, cell?: number): Tile {
  const { digitCell, plainCell } = pages.styles;
  const board = puzzleBoard(puzzle, pages.words);
  const comfortable = cell ?? (genreOf(puzzle.genre).markKinds.includes("digit") ? digitCell : plainCell);
  const leastCell = Math.max(comfortable, legibleCell(board, pages));
  return { name: `puzzle ${number}`, board, leastCell, toSolve: true, ...captions };
}

export function answerTile(pages: Pages, puzzle: BookPuzzle, number: number, above: CaptionRow): Tile {
  const board = answerBoard(puzzle, pages.words);
  const leastCell = Math.max(LEAST_ANSWER_CELL, legibleCell(board, pages));
  return { name: `answer ${number}`, board, leastCell, toSolve: false, above: [above], below: [] };
}

export function answerTiling({ styles }: Pages, perPage?: number): Tiling {
  return { counts: perPage ? [perPage] : ANSWER_COUNTS, largestCell: 0.6 * styles.largestCell };
}

/** Names the worst of some boards, and counts the rest. */
function worstOf(boards: Pages["boards"], measure: "cell" | "type"): { worst: Pages["boards"][0]; others: string } {
  const worst = boards.reduce((least, board) => (board[measure] < least[measure] ? board : least));
  return { worst, others: boards.length > 1 ? ` (the worst of ${boards.length} boards)` : "" };
}

function crampedWarnings(boards: Pages["boards"]): string[] {
  const cramped = boards.filter(({ toSolve, cell }) => toSolve && cell < CRAMPED_CELL);
  if (cramped.length === 0) return [];
  const { worst, others } = worstOf(cramped, "cell");
  return [`The cells of ${worst.name} are only ${(worst.cell / MM).toFixed(1)} mm wide${others}.${MORE_ROOM}`];
}

function typeWarnings(boards: Pages["boards"], least: number): string[] {
  const small = boards.filter(({ type }) => type < least - 0.001);
  if (small.length === 0) return [];
  const { worst, others } = worstOf(small, "type");
  const size = Math.floor(10 * worst.type) / 10;
  return [`The smallest type in ${worst.name} is ${size} pt, under the least of ${least} pt${others}.${MORE_ROOM}`];
}

/** What is wrong with the type and the boards of a book's files. A booklet owes no press a size of type. */
export function warningsOf(files: readonly Pages[], kind: Manuscript["kind"]): string[] {
  const [{ type, styles }] = files;
  const boards = files.flatMap((pages) => pages.boards);
  return [
    ...type.warnings(),
    ...files.flatMap(({ warnings }) => warnings),
    ...(kind === "booklet" ? [] : typeWarnings(boards, styles.leastType)),
    ...crampedWarnings(boards),
  ];
}
