// Shapes that a setter would draw, the room that they take in the picture, and their images under a symmetry.
import { OFF, type Board } from "../../../board/board.js";
import type { Point } from "../../../board/types.js";
import type { ClueKind, Site } from "../../../kit/clues.js";
import { linesUnder, type Group } from "../../../search/symmetries.js";
import type { Random } from "../../../util/random.js";
import { habitOf } from "./mix.js";

type IsFree = (cell: number) => boolean;

// prettier-ignore
const HEADINGS: Point[] = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];
/** In eighths of a circle. A sharper one reads as a fork. */
const TURNS = [0, -1, 1, -2, 2];

/** The more hemmed in of two free cells, so that the shapes pack and leave no scraps. */
function startAmong(board: Board, isFree: IsFree, random: Random): number {
  const free = board.cells.filter(isFree);
  const [one, other] = [random.pick(free) ?? OFF, random.pick(free) ?? OFF];
  const room = (cell: number): number => board.adjacent[cell].filter(isFree).length;
  return one === OFF || room(one) <= room(other) ? one : other;
}

/** A line of straight runs and few bends, which never lies beside itself. Only a `slanted` one steps diagonally. */
export function someLine(
  board: Board,
  isFree: IsFree,
  length: number,
  slanted: boolean,
  random: Random,
): number[] | null {
  const cells = [startAmong(board, isFree, random)];
  let [heading, bends] = [slanted ? random.below(8) : 2 * random.below(4), length >> 1];
  while (cells.length < length && cells[0] !== OFF) {
    const last = cells[cells.length - 1];
    const isSlanting = heading % 2 === 1;
    const steps = TURNS.map((turn) => board.offset(last, ...HEADINGS[(heading + turn + 8) % 8]));
    const odds = TURNS.map((turn, index) => {
      const next = steps[index];
      const isClear =
        next !== OFF &&
        isFree(next) &&
        !cells.some((cell) => cell === next || (cell !== last && board.adjacent[cell].includes(next)));
      if (!isClear || (turn !== 0 && bends === 0)) return 0;
      return turn === 0 ? 6 : turn % 2 === 0 ? (isSlanting ? 1 : 3) : slanted ? 3 : 0;
    });
    if (!odds.some(Boolean)) return null;
    const chosen = random.weighted(odds);
    if (chosen > 0 && cells.length > 1) bends--;
    heading = (heading + TURNS[chosen] + 8) % 8;
    cells.push(steps[chosen]);
  }
  return cells[0] === OFF ? null : random.chance(50) ? cells : cells.reverse();
}

/** Connected cells. One with several neighbours in the area is the likelier to join, which keeps it compact. */
export function someArea(board: Board, isFree: IsFree, size: number, random: Random): number[] | null {
  const cells = [startAmong(board, isFree, random)];
  while (cells.length < size && cells[0] !== OFF) {
    const beside = cells
      .flatMap((cell) => board.adjacent[cell])
      .filter((cell) => isFree(cell) && !cells.includes(cell));
    if (beside.length === 0) return null;
    cells.push(random.pick(beside));
  }
  return cells[0] === OFF ? null : cells;
}

/** An area and a shifted copy that does not touch it, end to end. */
export function someTwins(board: Board, isFree: IsFree, size: number, random: Random): number[] | null {
  const cells = someArea(board, isFree, size, random);
  if (!cells) return null;
  const to = startAmong(board, isFree, random);
  const copy = cells.map((cell) =>
    board.offset(cell, board.row(to) - board.row(cells[0]), board.col(to) - board.col(cells[0])),
  );
  const isApart = (cell: number): boolean => !cells.some((own) => own === cell || board.adjacent[own].includes(cell));
  return copy.every((cell) => cell !== OFF && isFree(cell) && isApart(cell)) ? [...cells, ...copy] : null;
}

/** Two tinted shapes that touched would read as one. */
export function isTinted({ at, standing }: ClueKind): boolean {
  return at.kind === "twins" || (at.kind === "area" && standing === true);
}

function ringsOf(kind: ClueKind, points: Point[]): Point[] {
  const { rings } = habitOf(kind);
  return points.filter((_, index) => rings && (index === 0 || (rings === "ends" && index === points.length - 1)));
}

/** The rooms that must be vacant for a clue, though it does not take them. */
export function clearanceOf(kind: ClueKind, { cells, points }: Site): string[] {
  if (isTinted(kind)) return cells.flatMap(({ adjacent }) => adjacent.map(({ at }) => `tint ${at}`));
  if (kind.at.kind === "edge") return points.map((point) => `ring ${point}`);
  return ringsOf(kind, points).flatMap(([row, col]) =>
    HEADINGS.map(([down, right]) => `mark ${[row + down / 2, col + right / 2]}`),
  );
}

/** What a clue takes up in the picture: the middles of cells, edges and corners by their places, and a cell's tint. */
export function roomsOf(kind: ClueKind, { at, points }: Site): string[] {
  const tints = isTinted(kind) ? points.map((point) => `tint ${point}`) : [];
  const steps = points
    .slice(1)
    .map(([row, col], index) => `${[(row + points[index][0]) / 2, (col + points[index][1]) / 2]}`);
  switch (kind.at.kind) {
    case "board":
      return [];
    case "line":
      return [...points.map(String), ...steps, ...ringsOf(kind, points).map((point) => `ring ${point}`)];
    case "edge":
      return [`${at}`, `mark ${at}`];
    case "twins":
      return [...points.map(String), ...tints];
    case "area":
      // A cage's sum stands in the corner of its first cell.
      return kind.standing ? tints : [...points.map(String), `${[at[0] - 0.5, at[1] - 0.5]}`];
    case "diagonal":
    case "outside":
      if (kind.at.kind === "diagonal" && kind.at.long) return steps;
      return [`${at}`, ...(habitOf(kind).eitherEnd ? [`${kind.id} ${points.map(String).sort()}`] : [])];
    default:
      return [`${at}`];
  }
}

/** What tells one place of a kind from another, as far as a symmetry is concerned. */
function keyOf(kind: ClueKind, cells: readonly number[]): string {
  const { at } = kind;
  const isOrdered = at.kind === "line" ? at.directed : at.kind === "outside" && !habitOf(kind).eitherEnd;
  if (isOrdered) return cells.join();
  return at.kind === "line"
    ? [cells.join(), cells.toReversed().join()].sort()[0]
    : cells.toSorted((a, b) => a - b).join();
}

/** All the places that a group takes one to, itself first, each under its key. */
export function imagesOf(board: Board, group: Group, kind: ClueKind, cells: readonly number[]): Map<string, number[]> {
  const images = new Map<string, number[]>();
  // With its first cell twice, a line differs from its reverse.
  for (const [, ...image] of linesUnder(board, group, [cells[0], ...cells])) {
    const key = keyOf(kind, image);
    if (!images.has(key)) images.set(key, image);
  }
  return images;
}
