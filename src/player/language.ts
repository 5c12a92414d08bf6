// The words of the page that this script runs in. See `wordsScript` in site/files.ts.
import { ENGLISH, Words, type WordTable } from "../language/words.js";
import { assetUrl, runScript } from "./assets.js";
import { element } from "./dom.js";

/** The words or, before they are loaded, the name of their script. Pages in plain English have neither. */
type Published = { language: string; table: WordTable } | string | undefined;

function published(): Published {
  return (globalThis as { puzzlemillWords?: Published }).puzzlemillWords;
}

function wordsIn(data: Published): Words {
  return typeof data === "object" ? new Words(data.language, data.table) : ENGLISH;
}

export let words = wordsIn(published());

/** Milliseconds after which English will do. */
const PATIENCE = 10_000;

/** A site's own pages load their words first. On any other page the player fetches them from beside its script. */
export function fetchWords(): Promise<void> | undefined {
  const name = published();
  if (typeof name !== "string") return undefined;
  return runScript(assetUrl(name), PATIENCE).then(() => void (words = wordsIn(published())));
}

/** What exists only in English, folded away. */
export function englishFold(text: Node | string): HTMLDetailsElement {
  return element(
    "details",
    { class: "english" },
    element("summary", {}, words.say("hint.english")),
    element("span", { lang: "en", dir: "ltr" }, text),
  );
}
