// What a connected sea means for the islands, for proofs alone. Wherever two cells of land meet only at a corner, there is
// sea on both sides, and so there is at both ends of a stretch of land along the rim. A ring of such contacts would part
// those two. So the islands and the rim, joined by their contacts, form a forest.
import { OFF, type Board } from "../../board/board.js";
import { FALSE, not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import { times } from "../../util/arrays.js";

/** For each cell in an island's reach, whether the island has it. */
export type Island = ReadonlyMap<number, Lit>;

/** The most pairs of islands that reach one cell, over all cells. Each takes about four variables. */
const MOST_PAIRS = 5000;

/** The cells along the rim, once around. */
function rimOf(board: Board): number[] {
  const [bottom, right] = [board.height - 1, board.width - 1];
  return [
    ...times(right, (col) => board.at(0, col)),
    ...times(bottom, (row) => board.at(row, right)),
    ...times(right, (col) => board.at(bottom, right - col)),
    ...times(bottom, (row) => board.at(bottom - row, 0)),
  ];
}

/** A variable that is true exactly if both are. */
function both(model: Model, one: Lit, other: Lit): Lit {
  const lit = model.variable();
  model.clause(not(one), not(other), lit).implies(lit, one).implies(lit, other);
  return lit;
}

/** A variable that is true exactly if one of these is, as at most one may be. */
function once(model: Model, lits: readonly Lit[]): Lit {
  const lit = model.variable();
  model.exactly(1, [not(lit), ...lits]);
  return lit;
}

/** What holds of all islands holds of some. These are the farthest-reaching, without those that would crowd the model. */
function fewEnough(board: Board, islands: readonly Island[]): Island[] {
  const rivals = board.cells.map(() => 0);
  let pairs = 0;
  return islands
    .toSorted((one, other) => other.size - one.size)
    .filter((island) => {
      const more = [...island.keys()].reduce((sum, cell) => sum + rivals[cell], 0);
      if (pairs + more > MOST_PAIRS) return false;
      pairs += more;
      for (const cell of island.keys()) rivals[cell]++;
      return true;
    });
}

export function keepSeaWhole(model: Model, board: Board, all: readonly Island[]): void {
  if (board.width < 2 || board.height < 2) return;
  const [islands, rim] = [fewEnough(board, all), rimOf(board)];
  const reachers = board.cells.map((): number[] => []);
  islands.forEach((island, index) => island.forEach((_, cell) => reachers[cell].push(index)));
  // A forest can be hung from the rim so that each island hangs from at most one thing: the rim, or another island.
  const hangs = islands.map((island) => {
    const owns = rim.map((cell) => island.get(cell) ?? FALSE);
    const starts = owns.flatMap((lit, at) => (lit === FALSE ? [] : both(model, lit, not(owns.at(at - 1)!))));
    const touches = once(model, starts);
    // A stretch has a start, unless it is the whole rim.
    for (const lit of owns) model.clause(not(lit), touches, owns[0]).clause(not(owns[0]), touches, lit);
    return [touches];
  });
  islands.forEach((island, index) => {
    const contacts = new Map<number, Lit[]>();
    for (const [cell, owns] of island) {
      for (const [rows, cols] of [
        [1, 1],
        [1, -1],
        [-1, 1],
        [-1, -1],
      ]) {
        const corner = board.offset(cell, rows, cols);
        if (corner === OFF) continue;
        for (const other of reachers[corner]) {
          const has = islands[other].get(corner)!;
          if (other === index && rows > 0) {
            const [beside, below] = [cell + cols, corner - cols].map((each) => island.get(each) ?? FALSE);
            model.clause(not(owns), not(has), beside, below);
          } else if (other > index) {
            if (!contacts.has(other)) contacts.set(other, []);
            contacts.get(other)!.push(both(model, owns, has));
          }
        }
      }
    }
    for (const [other, places] of contacts) {
      const [down, up] = model.variables(2);
      model.exactly(1, [not(once(model, places)), down, up]);
      hangs[index].push(up);
      hangs[other].push(down);
    }
  });
  for (const lits of hangs) model.atMost(1, lits);
}
