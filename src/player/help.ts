// The two texts under the board that fold away: the rules, and how to play.
import { hasFog } from "../formats/caption.js";
import { hasLongDigits } from "../genres/marks.js";
import type { Phrase } from "../language/words.js";
import { element } from "./dom.js";
import type { Game } from "./game.js";
import type { Hand } from "./hand.js";
import { words } from "./language.js";
import { rulesMarkup } from "./screen.js";
import { toolText } from "./tools.js";

export function rulesPanel(game: Game): HTMLDetailsElement {
  const body = element("div");
  body.innerHTML = rulesMarkup(game.puzzle, hasFog(game.asShown), words);
  return element("details", { class: "rules" }, element("summary", {}, words.say("rules.title")), body);
}

export function helpPanel({ tools, game }: Hand): HTMLElement {
  const item = (label: string, text: string): HTMLElement[] => [
    element("li", {}, element("b", {}, `${words.say("sentence", { text: label })} `), text),
  ];
  const textOf = (tool: Hand["tool"]): ReturnType<typeof toolText> => toolText(game.genre, tool, game.domain);
  // A letter that is a value's label writes that value, and does nothing else.
  const isFree = (letters: string): boolean =>
    [...letters].every((letter) => game.domain.labelled(letter) === undefined);
  const key = (letters: string, phrase: Phrase, applies = true): Phrase[] =>
    applies && isFree(letters) ? [phrase] : [];
  const keys: Phrase[] = [
    ...key("", "help.keys.letter", !isFree("TXCHNBA")),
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
  const topic = (name: "regions" | "layers" | "long" | "both" | "zoom", applies = true): HTMLElement[] =>
    applies ? item(words.say(`help.${name}`), words.say(`help.${name}.text`, { tool: textOf("line").label })) : [];
  const items = [
    ...tools.flatMap((tool) => item(textOf(tool).label, textOf(tool).help)),
    ...topic("regions", game.countsRegions),
    ...topic("layers", game.puzzle.size.depth !== undefined && tools.includes("border")),
    ...topic("long", hasLongDigits(game.puzzle)),
    ...topic("both", tools.includes("line") && tools.includes("shaded")),
    ...item(words.say("help.keys"), words.say("sentence", { text: keys.map((each) => words.say(each)).join(", ") })),
    ...topic("zoom"),
  ];
  return element("details", {}, element("summary", {}, words.say("help.title")), element("ul", {}, ...items));
}
