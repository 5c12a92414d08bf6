import type { Puzzle } from "../../genre/genre.js";
import { genreOf } from "../../genres/index.js";
import { element } from "../../player/dom.js";
import { words } from "../../player/language.js";
import { screenSvg } from "../../player/screen.js";
import { badgeOf } from "../../player/storage.js";
import { drawUnplayed } from "../../render/drawing.js";
import { PUZZLE_FOLDER } from "../feed.js";
import type { Item } from "./selection.js";

const pictures = new Map<string, Promise<string>>();

async function pictureOf(name: string): Promise<string> {
  const puzzle: Puzzle = await (await fetch(`${PUZZLE_FOLDER}/${name}.json`)).json();
  return screenSvg(drawUnplayed(puzzle, words));
}

function preview({ name }: Item, ...badge: HTMLElement[]): HTMLElement {
  const node = element("div", { class: "preview" }, ...badge);
  const picture = pictures.get(name) ?? pictureOf(name);
  pictures.set(name, picture);
  // A card whose picture does not come still leads to its puzzle.
  picture.then(
    (svg) => node.insertAdjacentHTML("afterbegin", svg),
    () => pictures.delete(name),
  );
  return node;
}

export function pageOf({ name }: Item): string {
  return `${PUZZLE_FOLDER}/${name}.html`;
}

function parts(item: Item): HTMLElement[] {
  const badge = badgeOf(item.state, words);
  return [
    preview(item, ...(badge ? [element("span", { class: `badge ${item.state}` }, badge)] : [])),
    element("b", {}, `${item.title ?? words.name(genreOf(item.genre))}\u00a0${item.number}`),
    element(
      "span",
      { class: "facts" },
      item.size,
      element("span", { class: `level ${item.level}` }, words.level(item.level)),
    ),
  ];
}

export function puzzleCard(item: Item, filters: string): HTMLElement {
  return element("a", { class: "card", href: pageOf(item) + filters }, ...parts(item));
}

export function dailyCard(item: Item, day: string, late: boolean): HTMLElement {
  const [picture, ...facts] = parts(item);
  const date = words.date(day, "dayOfYear");
  const text = element(
    "div",
    {},
    element("h2", {}, words.say(late ? "index.latest" : "index.daily", { date })),
    ...facts,
  );
  return element("a", { class: "card daily", href: pageOf(item) }, picture, text);
}

export function genreCard(items: readonly Item[]): HTMLElement {
  const solved = items.filter(({ state }) => state === "solved").length;
  return element(
    "a",
    { class: "card", href: `?genre=${items[0].genre}` },
    preview(
      items[0],
      ...(solved > 0
        ? [element("span", { class: "badge solved" }, `✓ ${words.say("index.badge", { n: solved })}`)]
        : []),
    ),
    element("b", {}, words.name(genreOf(items[0].genre))),
    element("span", { class: "facts" }, words.say("site.puzzles", { n: items.length })),
  );
}
