// What a press and a drag do in the modes for digits: they select cells, or count on from cell to cell.
import type { Place } from "../board/types.js";
import type { Counting } from "./counting.js";
import type { Gesture } from "./gestures.js";
import type { Hand } from "./hand.js";
import { isSame } from "./places.js";

/** Reports a cell while the pointer is within a circle on it. With a square, a diagonal drag would catch those beside it. */
function passing(hand: Hand, radius: number, onCell: (at: Place) => void): Gesture["move"] {
  return (place) => {
    const at = hand.snap(place);
    if (Math.hypot(place[0] - at[0], place[1] - at[1]) <= radius) onCell(at);
  };
}

/** With `adding`, it goes on from the selection, and from a cell that is among several selected it takes cells out. */
function selecting(hand: Hand, first: Place, adding: boolean): Gesture {
  const without = (at: Place): Place[] => hand.selected.filter((other) => !isSame(other, at));
  const removes = adding && hand.selected.length > 1 && without(first).length < hand.selected.length;
  const reach = (at: Place): void => hand.select(removes ? without(at) : [...hand.selected, at]);
  if (adding) reach(first);
  else hand.cursor = first;
  return { move: passing(hand, 0.48, reach) };
}

/** Where numbers are regions, dragging from one spreads it over empty cells. */
function spreading(hand: Hand, number: number): Gesture {
  return {
    move: passing(hand, 0.48, (at) => {
      hand.cursor = at;
      if (hand.game.numberAt(at) === undefined) hand.game.writeNumber(at, number);
    }),
  };
}

function counting(hand: Hand, count: Counting, opposite: boolean): Gesture {
  const { mode } = hand;
  const isFree = hand.game.numberAt(hand.cursor) === undefined;
  if (opposite) count.erase(hand.cursor);
  else if (isFree) hand.takeOffer();
  let moved = false;
  return {
    move: passing(hand, 0.42, (to) => {
      if (opposite || mode !== "digit" || isSame(to, hand.cursor)) return;
      moved = true;
      if (count.drag(hand.cursor, to)) hand.cursor = to;
    }),
    end: () => opposite || isFree || moved || count.tap(hand.cursor, mode),
  };
}

export function digitGesture(hand: Hand, start: Place, opposite: boolean, adding: boolean): Gesture {
  const { game } = hand;
  const first = hand.snap(start);
  const number = hand.tool === "digit" && game.countsRegions ? game.numberAt(first) : undefined;
  if (adding || (!hand.counts && number === undefined)) return selecting(hand, first, adding);
  hand.cursor = first;
  return hand.counting ? counting(hand, hand.counting, opposite) : spreading(hand, number as number);
}
