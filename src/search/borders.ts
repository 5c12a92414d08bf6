// Moves of the borders between regions that leave every mark of a solution in its own.
import { OFF, type Board } from "../board/board.js";

/** By cell: 1 where the solution has a mark, and its region. */
interface Marked {
  marks: readonly number[];
  owners: readonly number[];
}

/** The owners once a cell has gone to another region, with whatever hangs on it. Null if that would take a mark along. */
export function handedOver(board: Board, { marks, owners }: Marked, cell: number, taker: number): number[] | null {
  if (marks[cell]) return null;
  const own = board.cells.filter((other) => owners[other] === owners[cell]);
  const kept = own.filter((other) => marks[other]).slice(0, 1);
  for (const at of kept) {
    for (const next of board.adjacent[at]) {
      if (next !== cell && owners[next] === owners[cell] && !kept.includes(next)) kept.push(next);
    }
  }
  const gone = own.filter((other) => !kept.includes(other));
  if (gone.some((other) => marks[other])) return null;
  const moved = [...owners];
  for (const other of gone) moved[other] = taker;
  return moved;
}

/** Moves the rest of a straight border too, once a cell has gone to the region of its neighbour `near`. */
export function alongBorder(
  board: Board,
  { marks, owners }: Marked,
  giver: number,
  cell: number,
  near: number,
): readonly number[] {
  const [rows, cols] = [board.row(near) - board.row(cell), board.col(near) - board.col(cell)];
  const taker = owners[cell];
  for (const way of [1, -1]) {
    const onward = (from: number): number => board.offset(from, way * cols, way * rows);
    for (let at = onward(cell); at !== OFF; at = onward(at)) {
      const faces = owners[at] === giver && owners[board.offset(at, rows, cols)] === taker;
      const next = faces && handedOver(board, { marks, owners }, at, taker);
      if (!next) break;
      owners = next;
    }
  }
  return owners;
}
