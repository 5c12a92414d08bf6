// The script of every page of a schedule's site.
import { words } from "../../player/language.js";
import { nextMidnight, todayIn } from "../../site/dates.js";
import { dayPath, newestOf } from "../almanac.js";
import { calendarView, frontView } from "../views.js";
import { followDay } from "./day.js";
import { redraw, watch } from "./watch.js";

/** "3 h 20 min" */
function timeLeft(milliseconds: number): string {
  const minutes = Math.ceil(milliseconds / 60_000);
  return words.say(minutes < 60 ? "daily.minutes" : "daily.hours", {
    hours: Math.floor(minutes / 60),
    minutes: minutes % 60,
  });
}

function followOverview(view: HTMLElement): void {
  const { root = "", series: name } = view.dataset;
  watch(root, (almanac, reader) => {
    const series = almanac.series.find((each) => each.name === name);
    if (series) return redraw(view, calendarView(series, reader));
    redraw(view, frontView(almanac, reader));
    const countdown = document.getElementById("countdown");
    if (countdown && todayIn(almanac.timeZone) === almanac.today) {
      countdown.textContent = words.say("daily.countdown", {
        time: timeLeft(nextMidnight(almanac.timeZone) - Date.now()),
      });
    }
    // `index.html?today` is an address of sites that were built with --daily.
    const first = almanac.series.find((each) => newestOf(each)[0] === reader.today);
    if (first && new URLSearchParams(location.search).has("today")) {
      location.replace(`${dayPath(first.name, reader.today)}.html`);
    }
  });
}

const [view, day] = ["view", "day"].map((id) => document.getElementById(id));
if (view) followOverview(view);
if (day) followDay(day);
