// The commonest second solutions of a Latin square: two lines exchange their digits at a few places. Finding one costs
// far less than seeing the deducer stall.
import { flatten } from "../../util/arrays.js";
import type { Values } from "../compile/check.js";
import { slotsOf, type Grid } from "../compile/grid.js";
import { allHold, type Placed, type Rules, type Setup } from "../compile/rules.js";

/** A longer trade seldom leaves every clue true. */
const MOST_PLACES = 3;

/** Cells by their indices, of which each two in turn exchange their digits. */
export type Trade = readonly number[];

/** Those after which both lines hold the digits that they did. */
export function tradesIn({ graph, width, height, answers }: Grid, values: Values): Trade[] {
  if (answers[0].kind !== "digit") return [];
  const trades: Trade[] = [];
  // A trade at two places is one of two rows, and also one of two columns.
  for (const [lines, fewest] of [[graph.lines.slice(0, height), 2] as const, [graph.lines.slice(-width), 3] as const]) {
    lines.forEach((one, at) => {
      const held = one.map((cell) => values[cell]);
      if (new Set(held).size < held.length) return;
      for (const other of lines.slice(at + 1)) {
        for (let first = 0; first < one.length; first++) {
          const trade: number[] = [];
          let place = first;
          do {
            trade.push(one[place], other[place]);
            place = held.indexOf(values[other[place]]);
          } while (place > first && trade.length < 2 * MOST_PLACES);
          if (place === first && trade.length >= 2 * fewest) trades.push(trade);
        }
      }
    });
  }
  return trades;
}

/** The trades that give other solutions. None shares a cell with another, so each needs a clue of its own. */
export function rivalsAmong(rules: Rules, setup: Setup, values: Values, trades: readonly Trade[]): Trade[] {
  const cluesOn = values.map((): Placed[] => []);
  for (const placed of setup.clues) for (const { id } of slotsOf(placed.site.cells)) cluesOn[id].push(placed);
  const rivals: Trade[] = [];
  for (const trade of trades) {
    const other = [...values];
    trade.forEach((cell, at) => (other[cell] = values[trade[at ^ 1]]));
    if (trade.some((cell) => !setup.grid.slots[cell].values.includes(other[cell]))) continue;
    if (trade.some((cell) => cluesOn[cell].some(({ statements }) => !allHold(statements, other)))) continue;
    if (!flatten(rivals).some((cell) => trade.includes(cell)) && allHold(rules.statementsOf(setup), other))
      rivals.push(trade);
  }
  return rivals;
}
