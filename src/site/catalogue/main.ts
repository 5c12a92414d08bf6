// The index page. Only one page of cards is ever in the document, so its speed does not depend on the collection's size.
import "../../player/plugins.js";
import { LEVELS } from "../../genre/genre.js";
import { GENRES } from "../../genres/index.js";
import { byId, element } from "../../player/dom.js";
import { words } from "../../player/language.js";
import { localDate } from "../dates.js";
import { dailyPuzzle, type Catalogue } from "../feed.js";
import { dailyCard, genreCard, pageOf, puzzleCard } from "./cards.js";
import { FILTER_NAMES, filtersIn, itemsOf, select, type Filter, type Item } from "./selection.js";

const PAGE_SIZE = 24;
/** How often the clock is read, in milliseconds, for the puzzle of the day. */
const TICK = 20_000;

const catalogue: Catalogue = JSON.parse(byId("catalogue").textContent);
const { listings, dailyFrom, dailyUntil } = catalogue;

/** The values that a filter can take among some items, in order, with their labels. One is `chosen` in any case. */
function choices(items: readonly Item[], filter: Filter, chosen = ""): [value: string, label: string][] {
  const present = new Set<string>([...items.map((item) => item[filter]), chosen].filter(Boolean));
  const area = (size: string): number => size.split("×").reduce((product, side) => product * Number(side), 1);
  if (filter === "size") return [...present].sort((one, other) => area(one) - area(other)).map((size) => [size, size]);
  if (filter === "genre")
    return GENRES.filter(({ id }) => present.has(id)).map((genre) => [genre.id, words.name(genre)]);
  const labels =
    filter === "level"
      ? LEVELS.map((level) => [level, words.level(level)])
      : (["new", "started", "solved"] as const).map((state) => [state, words.say(`state.${state}`)]);
  return labels.filter(([value]) => present.has(value)).map(([value, label]) => [value, words.capitalised(label)]);
}

function filterControl(items: readonly Item[], query: URLSearchParams, filter: Filter): HTMLElement {
  const chosen = query.get(filter) ?? "";
  const options = [["", words.say("filter.all")], ...choices(select(items, query, filter), filter, chosen)];
  if (!options.some(([value]) => value === chosen)) options.push([chosen, chosen]);
  const menu = element(
    "select",
    { id: filter },
    ...options.map(([value, label]) => element("option", { value, selected: value === chosen }, label)),
  );
  menu.addEventListener("change", () => {
    if (menu.value) query.set(filter, menu.value);
    else query.delete(filter);
    query.delete("page");
    history.pushState(null, "", `?${query}`);
    render();
    byId(filter).focus();
  });
  return element("label", {}, words.say(`filter.${filter}`), menu);
}

function list(kind: string, cards: readonly HTMLElement[]): HTMLElement {
  return element("ul", { class: `cards ${kind}` }, ...cards.map((card) => element("li", {}, card)));
}

function puzzleList(items: readonly Item[], query: URLSearchParams): HTMLElement[] {
  if (items.length === 0) return [element("p", { class: "quiet" }, words.say("index.no-match"))];
  const pages = Math.ceil(items.length / PAGE_SIZE);
  const page = Math.max(1, Math.min(Math.floor(Number(query.get("page"))) || 1, pages));
  // A link that leads nowhere keeps its room, so that the other does not slide under a finger.
  const link = (to: number, label: string): HTMLElement[] => {
    const address = `?${new URLSearchParams({ ...Object.fromEntries(query), page: String(to) })}`;
    return pages === 1 ? [] : [element("a", { href: to >= 1 && to <= pages && address }, label)];
  };
  const place =
    pages === 1 ? words.say("site.puzzles", { n: items.length }) : words.say("index.page", { n: page, all: pages });
  return [
    list(
      "puzzles",
      items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((item) => puzzleCard(item, filtersIn(query))),
    ),
    element(
      "nav",
      { class: "pager", "aria-label": words.say("index.pages") },
      ...link(page - 1, words.say("index.back")),
      place,
      ...link(page + 1, words.say("index.next")),
    ),
  ];
}

/** What the page shows that can change while it is open. */
function moment(items: readonly Item[], today: Date): string {
  return today.toDateString() + items.map(({ state }) => state).join();
}

let shown = "";

function render(): void {
  if (listings.length === 0) return;
  const query = new URLSearchParams(location.search);
  const items = itemsOf(listings);
  const today = new Date();
  shown = moment(items, today);
  const daily = dailyPuzzle(catalogue, today, items.length);
  if (daily !== null && query.has("today")) return location.replace(pageOf(items[daily.index]));

  const genres = choices(items, "genre").map(([id]) => items.filter(({ genre }) => genre === id));
  const isFront = !query.has("page") && !FILTER_NAMES.some((filter) => query.get(filter));
  const solved = items.filter(({ state }) => state === "solved").length;
  byId("solved").textContent = solved === 0 ? "" : ` ${words.say("index.solved", { n: solved })}`;
  byId("browse").replaceChildren(
    ...(location.protocol === "file:" ? [element("p", { class: "quiet" }, words.say("index.no-server"))] : []),
    ...(daily !== null && isFront
      ? [dailyCard(items[daily.index], (daily.late && dailyUntil) || localDate(today), daily.late)]
      : []),
    element(
      "div",
      { class: "filters", role: "search" },
      ...FILTER_NAMES.map((filter) => filterControl(items, query, filter)),
    ),
    ...(isFront && genres.length > 1
      ? [list("genres", genres.map(genreCard))]
      : puzzleList(select(items, query), query)),
  );
}

/** Drawing again closes an open menu, so it waits for a change. */
function refresh(): void {
  if (moment(itemsOf(listings), new Date()) !== shown) render();
}

render();
window.addEventListener("popstate", render);
for (const name of ["storage", "visibilitychange"]) window.addEventListener(name, refresh);
if (dailyFrom !== undefined) setInterval(refresh, TICK);
// Coming back from a puzzle, the page may be the browser's frozen copy, from before the solve.
window.addEventListener("pageshow", ({ persisted }) => persisted && refresh());
