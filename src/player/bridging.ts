// Which two ends a pointer or a key means, and what becomes of the bridges between them.
import { bridgeSpot } from "../board/marks.js";
import { DIRECTIONS, STEPS, type Place, type Point } from "../board/types.js";
import type { Game } from "./game.js";
import type { Hand } from "./hand.js";
import { isSame } from "./places.js";

type Ends = [from: Point, to: Point];

/** Bridges end on the cells that have a clue. */
function isEnd(game: Game, at: Place): boolean {
  return game.figuresAt(at).length > 0;
}

/** The first end after a cell, going by a step. */
function endAfter(game: Game, [row, col]: Place, [rows, cols]: Place): Point | undefined {
  for (let at: Point = [row + rows, col + cols]; game.isCell(at); at = [at[0] + rows, at[1] + cols]) {
    if (isEnd(game, at)) return at;
  }
}

/** The two ends of the bridge that would leave a cell by a step, or pass over it that way. */
export function endsAlong(game: Game, [row, col]: Place, [rows, cols]: Place): Ends | undefined {
  const here: Point = [row, col];
  const behind = isEnd(game, here) ? here : endAfter(game, here, [-rows, -cols]);
  const ahead = endAfter(game, here, [rows, cols]);
  return behind && ahead && (rows + cols > 0 ? [behind, ahead] : [ahead, behind]);
}

function countOn({ history }: Game, ends: Ends): number {
  return [2, 1].find((digit) => history.get(bridgeSpot(...ends, digit))) ?? 0;
}

/** The ends that a tap in an empty cell lies between. Of two pairs, a joined one goes first, and then the nearer. */
function endsAround(game: Game, cell: Place, tap: Place): Ends | undefined {
  const isLevel = Math.abs(tap[0] - cell[0]) <= Math.abs(tap[1] - cell[1]);
  const steps = isLevel ? [STEPS.right, STEPS.down] : [STEPS.down, STEPS.right];
  const pairs = steps.map((step) => endsAlong(game, cell, step)).filter((ends) => ends !== undefined);
  return pairs.find((ends) => countOn(game, ends) > 0) ?? pairs[0];
}

/** None, one, two and none again. The opposite mark, "no more than are drawn", only goes on and off. */
export function cycleBridges(game: Game, ends: Ends | undefined, opposite: boolean): void {
  if (!ends) return;
  const { history } = game;
  const count = countOn(game, ends);
  const next = bridgeSpot(...ends, count + 1);
  if (count < 2) history.set(next, !opposite || (history.get(next) === false ? undefined : false));
  else if (!opposite) for (const digit of [1, 2]) history.set(bridgeSpot(...ends, digit), undefined);
}

/**
 * A tap or the space bar. Between two ends it changes their bridges, and so it does on an end that the one chosen before
 * can reach. Any other end becomes the chosen one, which is returned.
 */
export function pressBridge({ game, cursor, island }: Hand, opposite: boolean, tap = cursor): Place | undefined {
  if (!isEnd(game, cursor)) return void cycleBridges(game, endsAround(game, cursor, tap), opposite);
  const isHere = (end: Place): boolean => isSame(end, cursor);
  if (!island) return cursor;
  if (isHere(island)) return undefined;
  const ends = DIRECTIONS.map((way) => endsAlong(game, island, STEPS[way])).find((ends) => ends?.some(isHere));
  cycleBridges(game, ends, opposite);
  return ends ? undefined : cursor;
}

/** Takes away all that is written on the ways from an end, or over an empty cell. */
export function clearBridges(game: Game, cell: Place): void {
  for (const direction of DIRECTIONS) {
    const ends = endsAlong(game, cell, STEPS[direction]);
    if (ends) for (const digit of [1, 2]) game.history.set(bridgeSpot(...ends, digit), undefined);
  }
}
