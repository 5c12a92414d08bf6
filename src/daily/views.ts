// The parts of pages that depend on the day and the reader. The build writes them once, and the browser again.
import { LEVELS } from "../genre/genre.js";
import type { Words } from "../language/words.js";
import { html, Markup } from "../player/dom.js";
import { badgeOf, type Progress, type State } from "../player/storage.js";
import { addDays, daysBetween, weekdayOf, WEEKDAYS } from "../site/dates.js";
import { neighbourLinks } from "../site/steps.js";
import {
  calendarPath,
  dayPath,
  isRunning,
  newestOf,
  standingOf,
  streakOf,
  type Almanac,
  type Listed,
  type SeriesDays,
} from "./almanac.js";

export interface Reader {
  today: string;
  progress: Progress;
  /** The way from the page to the site's folder. */
  root: string;
  words: Words;
}

const ACTIONS = { solved: "daily.see-result", started: "daily.continue", new: "site.play" } as const;

/** A solved day is opened at its result. */
function addressOf(series: string, date: string, state: State): string {
  return `${dayPath(series, date)}.html${state === "solved" ? "#result" : ""}`;
}

function dayLink(series: string, [date, level, fingerprint]: Listed, { today, progress, root, words }: Reader): Markup {
  const state = progress(fingerprint);
  const label = `${words.date(date, "day")}, ${words.level(level)}${state === "new" ? "" : `, ${words.say(`state.${state}`)}`}`;
  return html`<a
    class="day ${level} ${state}"
    href="${root}${addressOf(series, date, state)}"
    title="${label}"
    aria-label="${label}"
    aria-current="${date === today ? "date" : "false"}"
    >${Number(date.slice(8))}</a
  >`;
}

function dayCell(series: string, days: ReadonlyMap<string, Listed>, date: string, reader: Reader): Markup {
  const day = days.get(date);
  return day ? dayLink(series, day, reader) : html`<span class="day">${Number(date.slice(8))}</span>`;
}

function indexed(days: readonly Listed[]): Map<string, Listed> {
  return new Map(days.map((day) => [day[0], day]));
}

/** The seven days up to today. */
export function weekView(series: SeriesDays, reader: Reader): Markup {
  const { words } = reader;
  const days = indexed(series.days.slice(-7));
  const streak = streakOf(series, reader.progress);
  const cells = WEEKDAYS.map((_, place) => addDays(reader.today, place - 6)).map(
    (date) =>
      html`<li><span aria-hidden="true">${words.initials(date)}</span>${dayCell(series.name, days, date, reader)}</li>`,
  );
  return html`<ol class="week" aria-label="${words.say("daily.week")}">
      ${cells}
    </ol>
    <p class="tally">
      <span class="streak ${streak > 0 ? "lit" : ""}"
        >${words.say(streak > 0 ? "daily.streak" : "daily.no-streak", { n: streak })}</span
      >
      <a
        href="${reader.root}${calendarPath(series.name)}"
        aria-label="${words.say("calendar.of", { series: series.title })}"
        >${words.say("calendar.title")}</a
      >
    </p>`;
}

function seriesCard(series: SeriesDays, reader: Reader): Markup {
  const [date, level, fingerprint] = newestOf(series);
  const { genre, size, picture } = series.newest;
  const state = reader.progress(fingerprint);
  const { words } = reader;
  const [badge, standing] = [badgeOf(state, words), standingOf(series, reader.today)];
  const day = words.date(date, daysBetween(date, reader.today) < 7 ? "weekday" : "date");
  return html`<li class="series ${state}" data-series="${series.name}">
    <a class="newest" href="${addressOf(series.name, date, state)}">
      <div class="preview">${new Markup(picture)}${badge && html`<span class="badge ${state}">${badge}</span>`}</div>
      <div class="about">
        <h2>${series.title}</h2>
        <p class="facts">
          ${genre.toLowerCase() === series.title.toLowerCase() ? size : `${genre}, ${size}`}
          <span class="level ${level}">${words.level(level)}</span>
        </p>
        ${standing === "out" ? "" : html`<p class="notice">${words.say(`daily.${standing}`, { day })}</p>`}
        <span class="action">${words.say(ACTIONS[state])}</span>
      </div>
    </a>
    ${weekView(series, reader)}
  </li>`;
}

function summary(running: readonly SeriesDays[], { today, progress, words }: Reader): string {
  if (running.length === 0) return words.say("daily.none");
  const out = running.filter((series) => standingOf(series, today) === "out");
  if (out.length === 0) {
    const isLate = running.some((series) => standingOf(series, today) === "late");
    return words.say(isLate ? "daily.coming" : "daily.day-off");
  }
  const solved = out.filter((series) => progress(newestOf(series)[2]) === "solved").length;
  if (solved === 0) return words.say("daily.new", { n: out.length });
  return words.say("daily.solved", { n: solved, all: out.length });
}

export function frontView({ series }: Almanac, reader: Reader): Markup {
  const { words } = reader;
  const running = series.filter(isRunning);
  const ended = series.filter((each) => !isRunning(each));
  const links = ended.map(({ name, title }) => html`<li><a href="${calendarPath(name)}">${title}</a></li>`);
  return html`<div class="intro">
      <h1>
        <small>${words.capitalised(words.date(reader.today, "weekday"))}</small>
        <time datetime="${reader.today}">${words.date(reader.today)}</time>
      </h1>
      <p class="quiet">${summary(running, reader)} <span id="countdown"></span></p>
    </div>
    <ul class="today">
      ${running.map((each) => seriesCard(each, reader))}
    </ul>
    ${
      links.length === 0
        ? ""
        : html`<section class="ended">
            <h2>${words.say("daily.earlier")}</h2>
            <ul>
              ${links}
            </ul>
          </section>`
    }`;
}

function monthView(series: string, days: ReadonlyMap<string, Listed>, month: string, reader: Reader): Markup {
  const { words } = reader;
  const first = `${month}-01`;
  const start = addDays(first, -weekdayOf(first));
  const rows: Markup[] = [];
  for (let monday = start; monday.slice(0, 7) <= month; monday = addDays(monday, 7)) {
    const cells = WEEKDAYS.map((_, place) => addDays(monday, place)).map(
      (date) => html`<td>${date.startsWith(month) ? dayCell(series, days, date, reader) : ""}</td>`,
    );
    rows.push(
      html`<tr>
        ${cells}
      </tr>`,
    );
  }
  const names = WEEKDAYS.map((_, place) => addDays(start, place)).map(
    (date) => html`<th scope="col" abbr="${words.date(date, "weekday")}">${words.initials(date)}</th>`,
  );
  return html`<section class="month">
    <h2>${words.capitalised(words.date(first, "month"))}</h2>
    <table>
      <thead>
        <tr>
          ${names}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </section>`;
}

/** The months that have a puzzle, newest first. */
export function calendarView(series: SeriesDays, reader: Reader): Markup {
  const { words } = reader;
  const days = indexed(series.days);
  const months = [...new Set(series.days.map(([date]) => date.slice(0, 7)))].reverse();
  const solved = series.days.filter(([, , fingerprint]) => reader.progress(fingerprint) === "solved").length;
  const streak = streakOf(series, reader.progress);
  return html`<div class="intro">
      <h1><small>${words.say("calendar.title")}</small> ${series.title}</h1>
      <p class="quiet">
        ${words.say("calendar.solved", { solved, n: days.size })}
        ${streak > 0 ? html`<span class="streak lit">${words.say("daily.streak", { n: streak })}</span>` : ""}
      </p>
    </div>
    <p class="legend" aria-hidden="true">
      ${LEVELS.map((level) => html`<span class="level ${level}">${words.level(level)}</span>`)}
      ${(["started", "solved"] as const).map((state) => html`<span><i class="day ${state}"></i> ${words.capitalised(words.say(`state.${state}`))}</span>`)}
    </p>
    <div class="months">${months.map((month) => monthView(series.name, days, month, reader))}</div>`;
}

/** Links to those of today's puzzles that the reader has not solved. */
export function stillToSolve({ series }: Almanac, { today, progress, root, words }: Reader): Markup {
  const links = series
    .filter((each) => standingOf(each, today) === "out" && progress(newestOf(each)[2]) !== "solved")
    .map(
      ({ name, title }, place) =>
        html`${place > 0 ? ", " : ""}<a href="${root}${dayPath(name, today)}.html">${title}</a>`,
    );
  return links.length === 0 ? html`` : html`${words.say("daily.still")} ${links}`;
}

export function dayLinks(previous: string | undefined, next: string | undefined, words: Words): Markup {
  return neighbourLinks([previous, next], words, (date) => words.date(date, "day"));
}
