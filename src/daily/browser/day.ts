// A day's page: its neighbours, its week, and the result to share.
import type { Level } from "../../genre/genre.js";
import { button, byId, clockTime, element } from "../../player/dom.js";
import { words } from "../../player/language.js";
import { load, store } from "../../player/storage.js";
import { streakOf } from "../almanac.js";
import { dayLinks, stillToSolve, weekView } from "../views.js";
import { redraw, watch } from "./watch.js";

interface Result {
  seconds: number;
  hints: number;
}

function solvedLine(result: Partial<Result> | null): string {
  if (typeof result?.seconds !== "number") return words.capitalised(words.say("state.solved"));
  return words.say(result.hints ? "result.hints" : "result.no-hints", {
    time: clockTime(result.seconds),
    n: result.hints ?? 0,
  });
}

/** The clipboard is open only to pages served over HTTPS. Elsewhere the text is selected, to be copied by hand. */
async function copy(text: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text.textContent);
    return true;
  } catch {
    getSelection()?.selectAllChildren(text);
    return document.execCommand("copy");
  }
}

/** Fills the panel, and gives the node that holds the result's text. */
function resultPanel(panel: HTMLElement): HTMLElement {
  const text = element("p", { class: "result" });
  const said = element("span", { class: "quiet", "aria-live": "polite" });
  const onCopy = async (): Promise<void> => {
    said.textContent = words.say((await copy(text)) ? "result.copied" : "result.selected");
  };
  // Closing the share sheet is no fault. Where sharing is forbidden, as in another site's frame, copying is next best.
  const onShare = (): Promise<void> =>
    navigator.share({ text: text.textContent }).catch(async ({ name }: Error) => {
      if (name !== "AbortError") await onCopy();
    });
  const buttons = [
    button([words.say("result.copy")], onCopy),
    ...("share" in navigator ? [button([words.say("result.share")], onShare)] : []),
  ];
  panel.append(
    element("h2", {}, words.say("result.title")),
    text,
    element("div", { class: "sharing" }, ...buttons, said),
  );
  return text;
}

export function followDay(main: HTMLElement): void {
  const { root, series: name, date, site, title, level, fingerprint } = main.dataset as Record<string, string>;
  const address =
    document.querySelector<HTMLLinkElement>("link[rel=canonical]")?.href ?? location.href.split(/[?#]/)[0];
  const panel = byId("result");
  const text = resultPanel(panel);
  const more = panel.appendChild(element("p", { class: "more" }));
  /** This visit's result, for a browser that keeps nothing. */
  let fresh: Result | null = null;
  let streak = 0;

  function showResult(): void {
    panel.hidden = !fresh && !load("solved", fingerprint);
    const result = (load("result", fingerprint) ?? fresh ?? load("progress", fingerprint)) as Result | null;
    const lines = [
      words.say("result.heading", { site, series: title, level: words.level(level as Level) }),
      words.capitalised(words.date(date, "day")),
      `✓ ${solvedLine(result)}`,
      ...(streak > 1 ? [`★ ${words.say("daily.streak", { n: streak })}`] : []),
      address,
    ].join("\n");
    if (text.textContent !== lines) text.textContent = lines;
  }

  main.addEventListener("solved", (event) => {
    const { seconds, hints } = (event as CustomEvent<Result>).detail;
    fresh ??= { seconds, hints };
    // The first result stands: solving again is quicker.
    if (!load("result", fingerprint)) store("result", fingerprint, fresh);
    showResult();
    panel.scrollIntoView({ block: "nearest", behavior: "smooth" });
  });
  showResult();
  // Someone who came for the result gets it above the board, unless it lies beside it. Scrolling to it would not do,
  // since the board pushes it down as it loads.
  const play = panel.closest<HTMLElement>(".play");
  if (location.hash === "#result" && play && panel.offsetTop > play.offsetTop) play.before(panel);
  watch(root, (almanac, reader) => {
    const series = almanac.series.find((each) => each.name === name);
    const place = series?.days.findIndex(([each]) => each === date) ?? -1;
    if (series && place >= 0) {
      redraw(byId("neighbours"), dayLinks(series.days[place - 1]?.[0], series.days[place + 1]?.[0], words));
      redraw(byId("week"), weekView(series, reader));
      // A result tells the streak up to its own day.
      streak = streakOf({ ...series, days: series.days.slice(0, place + 1) }, reader.progress);
    }
    redraw(more, stillToSolve(almanac, reader));
    showResult();
  });
}
