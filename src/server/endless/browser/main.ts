// Endless play. The address says what is shown: nothing for the genres, ?genre=&size=&level= for a new puzzle
// (with &variant=, &rules=, &fog=1 and &givens= where the genre has them), and ?id=.
import { sizeName } from "../../../board/types.js";
import type { PuzzleRecord } from "../../../genre/genre.js";
import { byId, element } from "../../../player/dom.js";
import type { Describe } from "../../../player/element.js";
import { words } from "../../../player/language.js";
import { fingerprint, load, sizeLabel } from "../../../player/storage.js";
import { optionsIn, Picker } from "./picker.js";
import { Refusal, Supply } from "./supply.js";

const SITE_TITLE = document.title;
/** Milliseconds for which the menus must rest, since arrow keys pass through every choice. */
const SETTLING = 300;

const supply = new Supply(({ status }) => tell(words.say(status === 0 ? "endless.unreachable" : "endless.busy")));
const picker = new Picker(
  JSON.parse(byId("menu").textContent),
  { genre: byId("genre"), size: byId("size"), level: byId("level") },
  () => {
    clearTimeout(settling);
    linkCards();
    // Where the menus lie under the board, a new puzzle would take the reader away from them half way.
    const isAbove = getComputedStyle(byId("picker")).order === "0";
    if (isAbove && !byId("game").hidden) settling = setTimeout(playNext, SETTLING);
  },
);
let settling: ReturnType<typeof setTimeout> | undefined;
/** Whether the menus are being worked by key, and so must keep the focus. */
let isKeying = false;
let loading = new AbortController();

function tell(text: string, { canRetry = false } = {}): void {
  byId("notice").hidden = text === "";
  byId("news").textContent = text;
  byId("retry").hidden = !canRetry;
}

/** A card leads to its genre with what is chosen above it. */
function linkCards(): void {
  for (const card of byId("genres").querySelectorAll("a"))
    card.search = String(new URLSearchParams(picker.wishFor(card.dataset.genre ?? "")));
}

/** Brings the board's place into view, and takes the keys from a control that would skip the puzzle. */
function turnToBoard(): void {
  const isInMenu = isKeying && document.activeElement instanceof HTMLSelectElement;
  if (!isInMenu) byId("main").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function playNext(): void {
  // A puzzle that was played stays in the history, so Back returns to it.
  const method = byId("game").hidden || history.state ? "pushState" : "replaceState";
  history[method](null, "", `?${new URLSearchParams({ ...picker.choice })}`);
  void route();
}

async function route(): Promise<void> {
  clearTimeout(settling);
  loading.abort();
  const { signal } = (loading = new AbortController());
  const query = new URLSearchParams(location.search);
  const id = query.get("id");
  const isFront = id === null && !query.has("genre");
  byId("game").hidden = isFront;
  byId("intro").hidden = byId("genres").hidden = !isFront;
  byId("next").textContent = words.say(isFront ? "site.play" : "endless.next");
  byId("puzzle").hidden = byId("done").hidden = true;
  byId("board").replaceChildren();
  document.title = SITE_TITLE;
  tell("");
  if (isFront) return linkCards();
  turnToBoard();

  // The history keeps each record, so neither a reload nor Back needs the server to make it again.
  if (id !== null && history.state?.id === id) return show(history.state);
  if (id === null) picker.set({ genre: picker.choice.genre, level: picker.choice.level, ...Object.fromEntries(query) });
  tell(words.say("endless.making"));
  try {
    const record = await (id === null
      ? supply.take(picker.choice, picker.craftsQuickly, signal)
      : supply.byId(id, signal));
    if (signal.aborted) return;
    history.replaceState(record, "", `?id=${record.id}`);
    show(record);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    if (error.passes) tell(words.say("endless.silent"), { canRetry: true });
    else if (!error.isAboutPuzzle) tell(words.say("server.fault"), { canRetry: true });
    else if (id !== null) tell(words.say("endless.dead-link"));
    else tell(words.say("endless.barren"), { canRetry: true });
  }
}

function show(record: PuzzleRecord): void {
  const { id, genre, size, difficulty } = record;
  tell("");
  const heading = element("h1", {}, "\u00a0");
  byId("heading").replaceChildren(
    heading,
    element("span", { class: "quiet" }, sizeLabel(size)),
    element("span", { class: `level ${difficulty.level}` }, words.level(difficulty.level)),
  );
  byId("rules").replaceChildren();
  byId("id").textContent = id;
  byId<HTMLAnchorElement>("link").href = `?id=${id}`;
  byId("share").textContent = words.say("endless.copy");
  const player = document.createElement("puzzlemill-puzzle");
  player.addEventListener("puzzlemill-internal-shown", (event) => {
    const { name, title, rulesMarkup } = (event as CustomEvent<Describe>).detail();
    document.title = `${title} · ${SITE_TITLE}`;
    heading.textContent = name;
    byId("rules").innerHTML = rulesMarkup;
  });
  player.setAttribute("no-rules", "");
  player.setAttribute("solved-message", byId("board").dataset.solved ?? "");
  byId("puzzle").hidden = false;
  byId("board").replaceChildren(Object.assign(player, { puzzle: record }));
  picker.set({ genre, size: sizeName(size), level: difficulty.level, ...optionsIn(id) });
  supply.fetchAhead(picker.choice);
  // Under a board that is solved already, the button would be out of sight.
  byId("done").hidden = !load("solved", fingerprint(record));
  byId("board").before(byId("done"));
  // Back and a reload would return to the menus, with the clock running out of sight.
  history.scrollRestoration = "manual";
  scrollTo(0, 0);
}

async function share(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    byId("share").textContent = words.say("endless.copied");
  } catch {
    // Only pages on HTTPS or on this machine have a clipboard.
    prompt(words.say("endless.address"), location.href);
  }
}

for (const id of ["next", "another"]) byId(id).addEventListener("click", playNext);
byId("retry").addEventListener("click", route);
byId("share").addEventListener("click", share);
byId("board").addEventListener("solved", () => {
  // One that is above the board stays there, or the board would jump.
  if (byId("done").hidden) byId("board").after(byId("done"));
  byId("done").hidden = false;
  byId("done").scrollIntoView({ block: "nearest" });
});
for (const type of ["keydown", "pointerdown"])
  byId("picker").addEventListener(type, () => (isKeying = type === "keydown"));
window.addEventListener("popstate", route);
picker.set({});
void route();
