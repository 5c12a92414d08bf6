// Keeps a page true while it is open: as the day changes, as the site is built again, and as other tabs play.
import type { Markup } from "../../player/dom.js";
import { words } from "../../player/language.js";
import { readProgress } from "../../player/storage.js";
import { nextMidnight, todayIn } from "../../site/dates.js";
import { ALMANAC_FILE } from "../../site/feed.js";
import { standingOf, type Almanac } from "../almanac.js";
import type { Reader } from "../views.js";

/** Timers stand still while a device sleeps, so the clock is read this often. */
const TICK = 20_000;
const drawn = new WeakMap<HTMLElement, string>();

/** Replaces a node's content if it differs, and keeps the keyboard's place. */
export function redraw(node: HTMLElement, { source }: Markup): void {
  if (drawn.get(node) === source) return;
  drawn.set(node, source);
  const focused = [...node.querySelectorAll("a")].findIndex((link) => link === document.activeElement);
  node.innerHTML = source;
  node.querySelectorAll("a")[focused]?.focus({ preventScroll: true });
}

/** A site that is ahead of the reader's clock stands on its own day. */
function todayOf({ timeZone, today }: Almanac): string {
  const now = todayIn(timeZone);
  return now > today ? now : today;
}

function isBehind(almanac: Almanac): boolean {
  const today = todayOf(almanac);
  return today > almanac.today || almanac.series.some((series) => standingOf(series, today) === "late");
}

async function fetchAlmanac(root: string): Promise<Almanac | undefined> {
  try {
    const response = await fetch(root + ALMANAC_FILE, { cache: "no-cache", signal: AbortSignal.timeout(TICK) });
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}

/** Calls `show` whenever something may have changed, once there is an almanac. */
export function watch(root: string, show: (almanac: Almanac, reader: Reader) => void): void {
  let almanac: Almanac | undefined = JSON.parse(document.getElementById("almanac")?.textContent ?? "null") ?? undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function refresh(): void {
    if (almanac) show(almanac, { today: todayOf(almanac), progress: readProgress(), root, words });
  }

  async function tick(): Promise<void> {
    clearTimeout(timer);
    timer = setTimeout(tick, almanac ? Math.min(TICK, nextMidnight(almanac.timeZone) - Date.now()) : TICK);
    refresh();
    if (document.hidden || location.protocol === "file:" || (almanac && !isBehind(almanac))) return;
    const fetched = await fetchAlmanac(root);
    // A cache on the way may still hold an older one.
    if (fetched && fetched.today >= (almanac?.today ?? "")) almanac = fetched;
    refresh();
  }

  void tick();
  for (const name of ["storage", "solved"]) window.addEventListener(name, refresh);
  for (const name of ["visibilitychange", "online"]) window.addEventListener(name, tick);
  // Coming back, the page may be the browser's frozen copy.
  window.addEventListener("pageshow", ({ persisted }) => persisted && tick());
}
