// Which player gets a key. One that has no focus gets it too, unless the page has a better claim.
import { travelOf } from "./keys.js";

interface Listener {
  node: HTMLElement;
  board: HTMLElement;
  /** Whether the key was used. */
  onKey(event: KeyboardEvent): boolean;
}

/** What may have the focus without wanting any key but Space and Enter. */
const BUTTONS = "a, button, summary";
const SCROLLING_KEYS = [" ", "ArrowUp", "ArrowDown", "PageUp", "PageDown"];

/** The last to be used comes first. */
let listeners: Listener[] = [];
/** A reader who scrolls through the page by key is not stopped by a board that comes into view. */
let isScrolling = false;
/** A control that has the focus only because it was clicked. The next Space is meant for the board. */
let clicked: Element | null = null;

function isInView({ board }: Listener): boolean {
  const { top, bottom, height } = board.getBoundingClientRect();
  return height > 0 && Math.min(bottom, innerHeight) - Math.max(top, 0) > Math.min(height, innerHeight) / 2;
}

function listenerFor(event: KeyboardEvent): Listener | undefined {
  const path = event.composedPath();
  const target = path[0] instanceof Element ? path[0] : document.body;
  const presses = event.key === "Enter" || (event.key === " " && target !== clicked);
  if (presses && target.matches(`input, ${BUTTONS}`)) return;
  const focused = listeners.find(({ node }) => path.includes(node));
  if (focused) return focused;
  // Ctrl and a digit, an arrow or A are the browser's until the board is in use.
  if ((event.ctrlKey || event.metaKey) && !travelOf(event)) return;
  if (!target.matches(`html, body, main, ${BUTTONS}`) || target.matches("[role], [contenteditable]")) return;
  // Behind an open dialog nothing is in play.
  const dialog = target.closest("dialog, [role$=dialog]");
  const visible = dialog ? undefined : listeners.find(isInView);
  isScrolling = SCROLLING_KEYS.includes(event.key) && (isScrolling || !visible);
  return isScrolling ? undefined : visible;
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || event.isComposing) return;
  if (listenerFor(event)?.onKey(event)) event.preventDefault();
}

export function listenForKeys(listener: Listener, signal: AbortSignal): void {
  const others = (): Listener[] => listeners.filter((other) => other !== listener);
  listeners.push(listener);
  for (const type of ["pointerdown", "focusin"]) {
    listener.node.addEventListener(type, () => (listeners = [listener, ...others()]));
  }
  listener.node.addEventListener("focusout", ({ target }) => target === clicked && (clicked = null));
  listener.node.addEventListener("pointerdown", ({ target, pointerType }) => {
    clicked = pointerType === "mouse" ? (target as Element).closest(".bar button, .panel button") : null;
  });
  signal.addEventListener("abort", () => (listeners = others()));
  // A page that stops keys on their way up must not stop those that were aimed at the player.
  listener.node.addEventListener("keydown", onKeyDown);
  window.addEventListener("keydown", onKeyDown);
}
