// What folds away under the board: the rules, the settings, and how to play.
import { hasFog } from "../formats/caption.js";
import { hasLongDigits } from "../genres/marks.js";
import type { Phrase } from "../language/words.js";
import { element } from "./dom.js";
import type { Game } from "./game.js";
import type { Hand } from "./hand.js";
import { words } from "./language.js";
import { rulesMarkup } from "./screen.js";
import { choose, settings, watchSettings, type Setting } from "./settings.js";
import { tipOf, toolText } from "./tools.js";

export function rulesPanel(game: Game): HTMLDetailsElement {
  const body = element("div");
  body.innerHTML = rulesMarkup(game.puzzle, hasFog(game.asShown), words);
  return element("details", { class: "rules" }, element("summary", {}, words.say("rules.title")), body);
}

/** Those of the settings that bear on a puzzle, if any does. */
export function settingsPanel({ tools, game }: Hand, signal: AbortSignal, onChange: () => void): HTMLElement | "" {
  if (!tools.includes("digit")) return "";
  const hasModes = tools.includes("pencil");
  const applies = { tidy: hasModes && game.houses.length > 0, highlight: hasModes, clashes: true };
  const names = (Object.keys(applies) as Setting[]).filter((name) => applies[name]);
  const boxes = names.map((name) => {
    const box = element("input", { type: "checkbox" });
    box.addEventListener("change", () => choose(name, box.checked));
    return box;
  });
  const show = (): void => boxes.forEach((box, index) => (box.checked = settings[names[index]]));
  watchSettings(signal, () => (show(), onChange()));
  show();
  return element(
    "details",
    { class: "settings" },
    element("summary", {}, words.say("settings.title")),
    ...names.map((name, index) => element("label", {}, boxes[index], words.say(`settings.${name}`))),
  );
}

export function helpPanel({ tools, game }: Hand): HTMLElement {
  const item = (label: string, text: string): HTMLElement[] => [
    element("li", {}, element("b", {}, `${words.say("sentence", { text: label })} `), text),
  ];
  const textOf = (tool: Hand["tool"]): ReturnType<typeof toolText> => toolText(game.genre, tool, game.domain);
  // A letter that is a value's label writes that value, and does nothing else.
  const isFree = (letters: string): boolean => [...letters].every((letter) => game.lettered(letter) === undefined);
  const key = (letters: string, phrase: Phrase, applies = true): Phrase[] =>
    applies && isFree(letters) ? [phrase] : [];
  const keys: Phrase[] = [
    ...key("", "help.keys.letter", !!game.domain.labels && !isFree("TXCHNBA")),
    ...key("", "help.keys.mode", tools.includes("pencil")),
    ...key("T", "help.keys.tool", tools.length > 1),
    ...key(
      "X",
      "help.keys.opposite",
      tools.some((tool) => textOf(tool).opposite),
    ),
    ...key("", "help.keys.layer", game.puzzle.size.depth !== undefined),
    ...key("C", "help.keys.check"),
    ...key("H", "help.keys.hint"),
    ...key("NB", "help.keys.parts"),
    isFree("AH") ? "help.keys.apply" : "help.keys.enter",
    "help.keys.close",
    "help.keys.undo",
  ];
  const topic = (
    name: "several" | "letters" | "regions" | "layers" | "long" | "both" | "zoom",
    applies = true,
  ): HTMLElement[] =>
    applies ? item(words.say(`help.${name}`), words.say(`help.${name}.text`, { tool: textOf("line").label })) : [];
  const items = [
    ...tools.flatMap((tool) => item(textOf(tool).label, tipOf(textOf(tool), false))),
    ...topic("several", tools.includes("pencil")),
    ...topic("regions", game.countsRegions),
    ...topic("layers", game.puzzle.size.depth !== undefined && tools.includes("border")),
    ...topic(game.lettered("A") === 10 ? "letters" : "long", hasLongDigits(game.puzzle)),
    ...topic("both", tools.includes("line") && tools.includes("shaded")),
    ...item(words.say("help.keys"), words.say("sentence", { text: keys.map((each) => words.say(each)).join(", ") })),
    ...topic("zoom"),
  ];
  return element("details", {}, element("summary", {}, words.say("help.title")), element("ul", {}, ...items));
}
