// What a press, a drag and a release do with each tool. Places are exact: they lie wherever the pointer is.
import { middleOf, type MarkKind } from "../board/marks.js";
import type { Place } from "../board/types.js";
import { symbolOf } from "../genre/marks.js";
import { times } from "../util/arrays.js";
import { cycleBridges, endsAlong, pressBridge } from "./bridging.js";
import { Brush } from "./brush.js";
import { digitGesture } from "./digit-gestures.js";
import { Frame, removeRectangle } from "./framing.js";
import type { Hand } from "./hand.js";
import { distance } from "./places.js";
import { Stroke } from "./stroke.js";
import { isEdgeTool } from "./tools.js";

export interface Gesture {
  /** Called at small steps along the pointer's way. */
  move(place: Place): void;
  end?(): void;
}

/** How near the pointer must come to a point to have reached it. Less than half a cell, so that a wobble draws nothing. */
const REACH = 0.36;
/** How near to a cell's centre a tap means the cell, and not one of its sides. */
const MIDDLE = 0.33;

function nearestSide(hand: Hand, place: Place): Place {
  const [row, col, ...layer] = hand.snap(place, false);
  const [down, right] = [place[0] - row, place[1] - col];
  const half = (offset: number): number => (offset < 0 ? -0.5 : 0.5);
  return (
    Math.abs(down) > Math.abs(right) ? [row + half(down), col, ...layer] : [row, col + half(right), ...layer]
  ) as Place;
}

/** Moves the cursor along with the pointer, and reports each point that it reaches. */
function following(hand: Hand, onReach: (to: Place, from: Place) => void): Gesture["move"] {
  return (place) => {
    const [from, to] = [hand.cursor, hand.snap(place)];
    if (distance(from, to) === 0 || distance(place, to) > REACH) return;
    hand.cursor = to;
    onReach(to, from);
  };
}

/** A press on an empty cell shows at once. One on a mark waits, since a drag would carry that mark on. */
function brushing(hand: Hand, kind: MarkKind, opposite: boolean): { brush: Brush; tap(): void } {
  const { game, cursor: at } = hand;
  const brush = new Brush(game, kind, at, opposite);
  const isEmpty = game.history.get({ kind, at }) === undefined;
  if (isEmpty && (opposite || !game.genre.refuses?.(game.puzzle, { kind, at }))) brush.cover([at]);
  return { brush, tap: () => isEmpty || hand.press(opposite) };
}

/** A free drag. It erases only once it is let go, since it may be on its way over marks to empty cells. */
function painting(hand: Hand, kind: MarkKind, opposite: boolean): Gesture {
  const { brush, tap } = brushing(hand, kind, opposite);
  const cells = [hand.cursor];
  return {
    move: following(hand, (at) => {
      cells.push(at);
      brush.cover(cells, false);
    }),
    end: () => (cells.length > 1 ? brush.cover(cells) : tap()),
  };
}

/** A drag along one row or column, which can be drawn back. */
function ruling(hand: Hand, kind: MarkKind, opposite: boolean): Gesture {
  const { brush, tap } = brushing(hand, kind, opposite);
  const first = hand.cursor;
  let axis: number | undefined;
  return {
    move(place) {
      const offsets = [0, 1].map((each) => Math.abs(place[each] - first[each]));
      // Until it is well under way, a drag may still turn.
      if (Math.max(...offsets) < (axis === undefined ? 0.7 : 0)) return;
      if (axis === undefined || Math.max(...offsets) < 1.5) axis = Number(offsets[1] > offsets[0]);
      const [along, length] = [axis, hand.snap(place)[axis] - first[axis]];
      const cells = times(
        Math.abs(length) + 1,
        (step) => first.with(along, first[along] + Math.sign(length) * step) as Place,
      );
      hand.cursor = cells[cells.length - 1];
      brush.cover(cells, length !== 0);
    },
    end: () => axis === undefined && tap(),
  };
}

/** Symbols are set one by one, so a drag is for dots. It leaves the symbols on its way alone. */
function dotting(hand: Hand, kind: MarkKind, opposite: boolean): Gesture {
  const { game } = hand;
  const first = { kind, at: hand.cursor };
  const before = game.history.get(first);
  const value = before === false ? undefined : false;
  hand.press(opposite);
  return {
    move: following(hand, (at) => {
      game.write(first, before || value);
      if (!game.history.get({ kind, at })) game.write({ kind, at }, value);
    }),
  };
}

function drawing(hand: Hand, kind: "line" | "fence" | "border", start: Place, opposite: boolean): Gesture {
  const { game } = hand;
  let stroke: { value: boolean | undefined } | undefined;
  const mark = (at: Place): void => {
    if (!game.allows({ kind, at })) return;
    stroke ??= { value: hand.toggled({ kind, at }, opposite) };
    game.write({ kind, at }, stroke.value);
  };
  const follow = following(hand, (to, from) => {
    if (!opposite && distance(from, to, false) === 1) mark(middleOf({ at: from, to }));
  });
  let moved = false;
  return {
    move(place) {
      moved ||= distance(start, place) > 0.5;
      follow(place);
      const side = nearestSide(hand, place);
      if (opposite && distance(place, side) < 0.22) mark(side);
    },
    end() {
      if (stroke || moved) return;
      if (kind === "line" && hand.tools.includes("shaded") && distance(start, hand.cursor) < MIDDLE)
        return hand.press(opposite);
      const middle = hand.snap(start, false);
      if (kind === "border" && hand.tools.includes("rectangle") && distance(start, middle) < 0.2)
        return void removeRectangle(game, middle);
      if (kind === "border" && middle.length === 3 && distance(start, middle) < 0.27)
        return hand.pressFloor(middle, opposite);
      const spot = { kind, at: nearestSide(hand, start) };
      if (distance(start, spot.at) < REACH) game.write(spot, hand.next(spot, opposite));
    },
  };
}

/** The line follows the pointer for as long as it can. A tap cuts it back, or runs it on to a cell straight ahead. */
function stroking(hand: Hand): Gesture {
  const stroke = new Stroke(hand.game, hand.cursor);
  let [way, moved]: [Place[], boolean] = [[], false];
  const follow = following(hand, (to, from) => {
    const { tip } = stroke;
    const nearness = (corner: Place): number => Math.min(...way.map((place) => distance(place, corner)));
    const corners: Place[] = [[tip[0], to[1]], [to[0], tip[1]]]; // prettier-ignore
    if (tip[0] === to[0] || tip[1] === to[1]) stroke.runTo(to);
    else if (distance(from, tip) === 0)
      stroke.turnTo(
        to,
        corners.sort((one, other) => nearness(one) - nearness(other)),
      );
    [way, moved] = [[], true];
  });
  return {
    move(place) {
      way.push(place);
      follow(place);
    },
    end() {
      const main = new Stroke(hand.game);
      if (moved) hand.cursor = stroke.tip;
      else if (stroke.isBare) main.runTo(hand.cursor);
      else stroke.cut();
    },
  };
}

function framing(hand: Hand, start: Place, opposite: boolean): Gesture {
  const frame = new Frame(hand.game, hand.cursor, opposite);
  let moved = false;
  return {
    move(place) {
      // A press on a side may wobble into the next cell, and is still a tap.
      moved ||= distance(start, place) > 0.4;
      if (moved) frame.stretchTo((hand.cursor = hand.snap(place)));
    },
    end() {
      if (moved || (distance(start, hand.cursor) < MIDDLE && removeRectangle(hand.game, hand.cursor))) return;
      const spot = { kind: "border", at: nearestSide(hand, start) } as const;
      if (distance(start, spot.at) < REACH) hand.game.write(spot, hand.toggled(spot, opposite));
    },
  };
}

/** One drag changes one pair of islands, as soon as its direction is plain. */
function bridging(hand: Hand, start: Place, opposite: boolean): Gesture {
  const { game, cursor } = hand;
  let done = false;
  return {
    move(place) {
      const [down, right] = [place[0] - start[0], place[1] - start[1]];
      if (done || distance(start, place) < 0.7) return;
      done = true;
      const step: Place = Math.abs(down) > Math.abs(right) ? [Math.sign(down), 0] : [0, Math.sign(right)];
      cycleBridges(game, endsAlong(game, cursor, step), opposite);
    },
    end() {
      hand.island = done ? undefined : pressBridge(hand, opposite, start);
    },
  };
}

/** A tap on a placed grid's own corner takes it away, but a drag from there moves it. */
function placing(hand: Hand, kind: MarkKind, opposite: boolean): Gesture {
  if (opposite) hand.clear();
  else hand.press(false);
  return { move: following(hand, (at) => opposite || hand.game.placeGrid(kind, at)) };
}

/** `adding` is whether a key is held that adds to a selection. */
export function beginGesture(hand: Hand, start: Place, rightButton: boolean, adding = false): Gesture {
  const { tool } = hand;
  const opposite = rightButton !== hand.opposite;
  if (hand.selects) return digitGesture(hand, start, opposite, adding);
  hand.cursor = hand.snap(start);
  if (tool === "rectangle") return framing(hand, start, opposite);
  if (tool === "bridge") return bridging(hand, start, opposite);
  if (hand.strokes && !opposite) return stroking(hand);
  if (isEdgeTool(tool)) return drawing(hand, tool, start, opposite);
  if (hand.isStraight) return ruling(hand, tool, opposite);
  if (tool === "shaded") return painting(hand, tool, opposite);
  if (symbolOf(hand.game.genre, tool)) return dotting(hand, tool, opposite);
  if (!hand.cyclesDigits) return placing(hand, tool, opposite);
  hand.press(opposite);
  return { move: following(hand, () => {}) };
}
