// A press, a drag and a lift, without a screen.
import { beginGesture } from "../../src/player/gestures.js";

const STEPS = 40;

/** It goes straight from each place to the next. `opposite` is the right button, and `adding` is Shift. */
export function dragAlong(hand, [start, ...way], { opposite = false, adding = false } = {}) {
  const gesture = beginGesture(hand, start, opposite, adding);
  way.reduce((from, to) => {
    for (let step = 1; step <= STEPS; step++)
      gesture.move(from.map((value, axis) => value + ((to[axis] - value) * step) / STEPS));
    return to;
  }, start);
  gesture.end?.();
}
