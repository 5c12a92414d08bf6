// What each key means, on any layout.
import { STEPS, type Point } from "../board/types.js";
import type { Hand } from "./hand.js";
import type { Mode } from "./notes.js";
import { toolText } from "./tools.js";

export type Command = "undo" | "redo" | "check" | "hint" | "apply" | "next" | "back" | "close";

const COMMANDS: Record<string, Command | undefined> = {
  c: "check",
  h: "hint",
  a: "apply",
  enter: "apply",
  n: "next",
  b: "back",
  escape: "close",
};

const ARROWS: Record<string, Point | undefined> = {
  ArrowUp: STEPS.up,
  ArrowDown: STEPS.down,
  ArrowLeft: STEPS.left,
  ArrowRight: STEPS.right,
};

/** In lower case. A letter of another alphabet counts as the Latin one in its place. */
function nameOf({ key, code }: KeyboardEvent): string {
  const latin = /^Key(.)$/.exec(code)?.[1];
  return (latin && /^\P{ASCII}$/u.test(key) ? latin : key).toLowerCase();
}

/** A digit's key gives a sign with Shift on most layouts, and without it on a French one. */
function digitOf(event: KeyboardEvent): { digit: number; shifted: boolean } | undefined {
  const { key, code, shiftKey } = event;
  if (/^\d$/.test(key)) return { digit: Number(key), shifted: shiftKey };
  const [, block, digit] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  if (block === "Digit") return { digit: Number(digit), shifted: shiftKey };
  // With Shift the number block gives arrows, and Windows hides the Shift.
  if (block === "Numpad" && event.getModifierState("NumLock")) return { digit: Number(digit), shifted: true };
}

/** The value whose label a key types, in the label's own alphabet or else in Latin. */
function labelOf({ game }: Hand, event: KeyboardEvent): number | undefined {
  return game.lettered(event.key) ?? game.lettered(nameOf(event));
}

/** Which way through the moves a key goes that is pressed with Ctrl. */
export function travelOf(event: KeyboardEvent): Command | undefined {
  const name = nameOf(event);
  if (name === "z") return event.shiftKey ? "redo" : "undo";
  if (name === "y") return "redo";
}

/** The mode that Shift and Ctrl choose for one key. */
function modeOf(shifted: boolean, controlled: boolean): Mode | undefined {
  return controlled ? (shifted ? "colourNote" : "pencil") : shifted ? "cornerNote" : undefined;
}

/** With Ctrl, a digit is a note, and the arrows and A select. Ctrl+0 never clears, since it also resets the page's zoom. */
function pressWithControl(hand: Hand, event: KeyboardEvent): boolean {
  if (!hand.selects) return false;
  const [typed, arrow] = [digitOf(event), ARROWS[event.key]];
  if (typed?.digit === 0 && !hand.wantsZero("pencil")) return false;
  if (typed) void (event.repeat || hand.type(typed.digit, modeOf(typed.shifted, true)));
  else if (arrow) hand.extend(arrow);
  else if (nameOf(event) === "a") hand.select([...hand.game.cells, hand.cursor]);
  else return false;
  return true;
}

/** What a key asks of the buttons, if anything. A value's label has the first claim on its key. */
export function commandOf(hand: Hand, event: KeyboardEvent): Command | undefined {
  if (event.ctrlKey || event.metaKey) return travelOf(event);
  return labelOf(hand, event) === undefined ? COMMANDS[nameOf(event)] : undefined;
}

/** Carries out a key on the board, and tells whether it meant anything there. */
export function pressKey(hand: Hand, event: KeyboardEvent): boolean {
  const { key, shiftKey, ctrlKey, metaKey } = event;
  if (ctrlKey || metaKey) return pressWithControl(hand, event);
  const [name, arrow] = [nameOf(event), ARROWS[key]];
  const typed = hand.tools.includes("digit") ? digitOf(event) : undefined;
  const labelled = labelOf(hand, event);
  // A key that is held would write and erase by turns.
  if (event.repeat && (typed || labelled !== undefined)) return true;
  if (labelled !== undefined) hand.enter(labelled, modeOf(shiftKey, false));
  else if (typed) hand.type(typed.digit, modeOf(typed.shifted, false));
  else if (arrow) hand.step(arrow, shiftKey);
  else if (hand.counting && (key === "+" || key === "-")) hand.counting.shift(key === "+" ? 1 : -1);
  else if (key === "+") return hand.lengthen();
  else if (key === " " && hand.selects) hand.turnMode(shiftKey ? -1 : 1);
  else if (key === "Escape" && hand.selected.length > 1) hand.select([hand.cursor]);
  else if (key === " " || key === "Enter") hand.press(hand.opposite);
  else if (key === "Delete" || key === "Backspace") hand.clear();
  else if (key === "PageUp" || key === "PageDown") return hand.changeLayer(key === "PageUp" ? -1 : 1);
  else if (name === "x" && toolText(hand.game.genre, hand.tool).opposite) hand.opposite = !hand.opposite;
  else if (name === "t") hand.tool = hand.tools[(hand.tools.indexOf(hand.tool) + 1) % hand.tools.length];
  else return false;
  return true;
}
