import { placementOf } from "../genre/marks.js";
import { times } from "../util/arrays.js";
import { button, element } from "./dom.js";
import type { Hand } from "./hand.js";
import { words } from "./language.js";
import { COLOUR_COUNT } from "./notes.js";
import { offerWords } from "./speech.js";
import { patternOf } from "./tints.js";
import { runsOnCorners, toolText } from "./tools.js";

/** By the phrase that is its label. */
const ICONS = {
  "player.undo": "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  "player.redo": "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  "player.restart": "M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 3.5v5h5",
  "hint.back": "m15 5-7 7 7 7",
  "hint.next": "m9 5 7 7-7 7",
  "player.lower": "m15 5-7 7 7 7",
  "player.higher": "m9 5 7 7-7 7",
  "player.close": "M6 6l12 12M18 6 6 18",
  "player.erase": "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
};

export function iconButton(name: keyof typeof ICONS, onClick: () => void): HTMLButtonElement {
  const label = words.say(name);
  const made = button([], onClick, { class: "icon", "aria-label": label, title: label });
  made.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
  return made;
}

function swatch(colour: number, onClick: () => void): HTMLButtonElement {
  const made = button([], onClick, { class: "swatch", "aria-label": words.say("player.colour", { n: colour }) });
  made.innerHTML = `<svg aria-hidden="true">${patternOf("key", colour)}<rect width="100%" height="100%" fill="url(#key${colour})"/></svg>${colour}`;
  return made;
}

/** The choice of tool, the switch for its "surely not" mark, and the keypad. `act` runs an edit and shows its result. */
export class ToolPanel {
  readonly node: HTMLElement;
  private readonly tools: HTMLButtonElement[];
  private readonly opposite: HTMLButtonElement;
  private readonly remove: HTMLButtonElement;
  private readonly longer: HTMLButtonElement;
  private readonly offer: HTMLButtonElement;
  private readonly keys: HTMLButtonElement[];
  /** In the mode for colours they stand in for the first keys, so that nothing moves. */
  private readonly swatches: HTMLButtonElement[];

  constructor(
    private readonly hand: Hand,
    act: (edit: () => void) => void,
  ) {
    this.tools = hand.tools.map((tool) =>
      button([toolText(hand.game.genre, tool, hand.game.domain).label], () => act(() => (hand.tool = tool))),
    );
    this.opposite = button([], () => act(() => (hand.opposite = !hand.opposite)), { class: "opposite" });
    this.remove = button([words.say("player.remove")], () => act(() => hand.clear()), { class: "opposite" });
    // With one tool, the tool and its opposite are the two things to choose from.
    const isPair = hand.tools.length === 1;
    const choice = element(
      "div",
      { class: "choice", role: "group", "aria-label": words.say("player.tool") },
      ...this.tools,
      ...(isPair ? [this.opposite] : []),
    );

    const { spellsNumbers, domain } = hand.game;
    const digits = spellsNumbers ? times(10, (index) => (index + 1) % 10) : domain.all;
    const press = (digit: number): void => (spellsNumbers ? hand.type(digit) : hand.enter(digit));
    this.longer = button(["10+"], () => act(() => hand.lengthen()), {
      class: "longer",
      title: words.say("player.two-digits"),
    });
    const { counting } = hand;
    this.offer = button([], () => act(() => counting?.turn()), { class: "offer", title: words.say("player.turn") });
    const erase = iconButton("player.erase", () => act(() => hand.erase()));
    const shift = (by: number): HTMLButtonElement =>
      iconButton(by < 0 ? "player.lower" : "player.higher", () => act(() => counting?.shift(by)));
    this.keys = counting
      ? [shift(-1), this.offer, shift(1), erase]
      : hand.tools.includes("pencil")
        ? [
            ...digits.map((digit) =>
              button([spellsNumbers ? String(digit) : domain.label(digit)], () => act(() => press(digit))),
            ),
            ...(spellsNumbers ? [this.longer] : []),
            erase,
          ]
        : [];
    this.swatches = this.keys
      .slice(0, -1)
      .slice(0, COLOUR_COUNT)
      .map((_, index) => swatch(index + 1, () => act(() => hand.type(index + 1))));
    const keypad = element(
      "div",
      {
        class: "keypad",
        role: "group",
        "aria-label": words.say("player.keypad"),
        dir: "ltr",
        hidden: this.keys.length === 0,
      },
      ...this.keys,
    );
    /** The keys in each row, when rows are even and have at most so many. */
    const perRow = (most: number): string =>
      String(Math.ceil(this.keys.length / Math.ceil(this.keys.length / most)) || 0);
    keypad.style.setProperty("--keys", perRow(12));
    keypad.style.setProperty("--narrow-keys", perRow(7));
    this.node = element(
      "div",
      { class: "panel" },
      element("div", { class: "tools" }, choice, ...(isPair ? [] : [this.opposite, this.remove])),
      keypad,
    );
  }

  render(solved: boolean): void {
    const { tool, tools, opposite, game, awaitsDigits, selected } = this.hand;
    const isPair = tools.length === 1;
    // It keeps its place, since a page that shrinks may scroll.
    for (const node of [...this.tools, this.opposite]) node.disabled = solved;
    this.tools.forEach((node, index) => (node.ariaPressed = String(tools[index] === tool && !(isPair && opposite))));
    this.opposite.hidden = toolText(game.genre, tool).opposite === undefined;
    this.opposite.textContent = toolText(game.genre, tool).opposite ?? "";
    this.opposite.ariaPressed = String(opposite);
    this.remove.hidden = !placementOf(game.genre, tool);
    this.remove.disabled = solved || !game.gridAt(tool);
    this.longer.ariaPressed = String(awaitsDigits);
    const offer = this.hand.counting?.offer;
    this.offer.textContent = offer ? `${offer.number} ${offer.heading > 0 ? "↑" : "↓"}` : "–";
    this.offer.ariaLabel = offerWords(this.hand)[0] ?? null;
    const isColouring = tool === "colourNote";
    const isOutOfRange = (digit?: number): boolean =>
      digit !== undefined &&
      !game.spellsNumbers &&
      !this.hand.counting &&
      !selected.some((at) => game.takes(at, digit));
    this.keys.forEach((key, index, { length }) => {
      const isIdle = isColouring ? index < length - 1 : isOutOfRange(game.domain.all[index]);
      key.disabled = solved || runsOnCorners(tool) || isIdle;
    });
    this.swatches.forEach((swatch, index) => {
      swatch.disabled = solved;
      if (isColouring) this.keys[index].replaceWith(swatch);
      else swatch.replaceWith(this.keys[index]);
    });
  }
}
