import { boardOf, OFF } from "../board/board.js";
import { middleOf, spotKey, type Mark } from "../board/marks.js";
import type { Place, Size } from "../board/types.js";
import type { Genre, Placement, Puzzle } from "../genre/genre.js";
import { cellAt, edgeAt, placesMarked, pointsFor } from "../genre/marks.js";
import type { Violation } from "../genre/violations.js";
import { genreOf } from "../genres/index.js";
import { describeMark } from "../genres/marks.js";
import type { Check } from "./types.js";

/**
 * What a player's marks come to under the written rules. Clues in `fogged` cells are hidden from that player: without
 * the list, all that start so. Marks in pencil, off the board or of a kind that the genre lacks are passed over.
 */
export function checkBoard(puzzle: Puzzle, marks: readonly Mark[], fogged?: readonly Place[]): Check {
  const genre = genreOf(puzzle.genre);
  const inked = inkedMarks(puzzle, marks);
  const judged = (hidden: readonly Place[]): Violation => bothWays(puzzle, inked) ?? genre.judge(puzzle, inked, hidden);
  const answer = genre.fromMarks(puzzle, inked);
  const isRight = answer !== null && genre.check(puzzle, answer) === null;
  if (isRight && judged([]) === null) return { status: "solved" };
  // A right answer has lifted all fog.
  const violation = judged(fogged ?? (isRight ? [] : (genre.fogged?.(puzzle, []) ?? [])));
  return violation ? { status: "broken", ...violation } : { status: "unfinished" };
}

/** The inner grids that are still to be placed, if placing them is all that the board lacks. */
export function gridsLeft(puzzle: Puzzle, marks: readonly Mark[]): Placement[] {
  const genre = genreOf(puzzle.genre);
  const left = (genre.placements ?? []).filter(({ kind }) => placesMarked(marks, kind).length === 0);
  const board = boardOf(puzzle.size);
  const put = ({ kind }: Placement, cell: number): Mark => ({ kind, at: board.place(cell), value: true });
  const statusWith = (placed: readonly Mark[]): Check["status"] => checkBoard(puzzle, [...marks, ...placed]).status;
  // Most boards spell no answer wherever the grids lie, which spares the search.
  const anywhere = inkedMarks(puzzle, [...marks, ...left.map((grid) => put(grid, 0))]);
  if (left.length === 0 || genre.fromMarks(puzzle, anywhere) === null) return [];
  const ways = left
    .map((grid) => board.cells.map((cell) => put(grid, cell)).filter((mark) => statusWith([mark]) !== "broken"))
    .reduce<Mark[][]>((ways, places) => ways.flatMap((way) => places.map((mark) => [...way, mark])), [[]]);
  return ways.some((way) => statusWith(way) === "solved") ? left : [];
}

export function inkedMarks({ genre: name, size }: Puzzle, marks: readonly Mark[]): Mark[] {
  const genre = genreOf(name);
  return marks.flatMap((mark) => (mark.pencil ? [] : (onBoard(genre, size, mark) ?? [])));
}

/** A mark written as the genre's own are, or undefined if the board has no such spot. */
export function onBoard({ markKinds }: Genre, size: Size, mark: Mark): Mark | undefined {
  const { kind, at, to = at, digit, value } = mark;
  if (!markKinds.includes(kind)) return undefined;
  if (kind === "line" || kind === "fence" || kind === "border") {
    const { board, shift } = pointsFor(kind === "fence" ? "fence" : "line", size);
    const edge = edgeAt(board, [at[0] + shift, at[1] + shift, at[2] ?? 0]);
    if (edge === OFF || !at.every((part) => Number.isInteger(2 * part))) return undefined;
    return { kind, at: board.edgePlace(edge).map((part) => part - shift) as Place, value };
  }
  const board = boardOf(size);
  const [first, last] = [at, kind === "bridge" ? to : at].map((end) => cellAt(board, end)).sort((a, b) => a - b);
  if (first === OFF) return undefined;
  const spot = { kind, at: board.place(first), value };
  if (kind === "bridge") return Number(digit) > 0 ? { ...spot, to: board.place(last), digit } : undefined;
  return kind === "digit" ? { ...spot, digit } : spot;
}

function bothWays(puzzle: Puzzle, marks: readonly Mark[]): Violation {
  const denied = new Set(marks.filter(({ value }) => !value).map(spotKey));
  const mark = marks.find((mark) => mark.value && denied.has(spotKey(mark)));
  return mark
    ? {
        text: `The board says that ${describeMark(puzzle, mark)}, and also rules that out.`,
        highlight: [middleOf(mark)],
      }
    : null;
}
