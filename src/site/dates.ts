// Days are YYYY-MM-DD, which sorts as text. A time zone only decides which day a moment belongs to. No Node API is used.
import { InputError } from "../util/errors.js";
import { quoted } from "../util/text.js";

const DAY = 86_400_000;
/** For messages to the owner. */
export const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");

export function isDate(text: string): boolean {
  // Date.parse lets 30 February through, as a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

export function checkDate(what: string, text: string): string {
  if (isDate(text)) return text;
  throw new InputError(`${what} needs a date such as 2027-01-31, not ${quoted(text)}.`);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toJSON().slice(0, 10);
}

export function daysBetween(first: string, last: string): number {
  return (Date.parse(last) - Date.parse(first)) / DAY;
}

/** With both ends. */
export function datesBetween(first: string, last: string): string[] {
  return Array.from({ length: daysBetween(first, last) + 1 }, (_, days) => addDays(first, days));
}

/** Sorts the oldest first. */
export function byDate(one: { date: string }, other: { date: string }): number {
  return one.date < other.date ? -1 : one.date > other.date ? 1 : 0;
}

/** 0 for Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

const calendars = new Map<string, Intl.DateTimeFormat>();

/** The date in a time zone at a moment. An unknown zone throws a `RangeError`. */
export function todayIn(timeZone: string, now: Date | number = Date.now()): string {
  const calendar =
    calendars.get(timeZone) ??
    new Intl.DateTimeFormat("en-US", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
  calendars.set(timeZone, calendar);
  const { year, month, day } = Object.fromEntries(calendar.formatToParts(now).map(({ type, value }) => [type, value]));
  return `${year.padStart(4, "0")}-${month}-${day}`;
}

/** The date on this machine's own calendar. */
export function localDate(now = new Date()): string {
  return todayIn("UTC", now.getTime() - now.getTimezoneOffset() * 60_000);
}

/** The first moment of a day, in milliseconds. It is searched for, since summer time may skip 00:00. */
export function startOfDay(date: string, timeZone: string): number {
  const MINUTE = 60_000;
  let [before, after] = [(Date.parse(date) - DAY) / MINUTE, (Date.parse(date) + DAY) / MINUTE];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (todayIn(timeZone, middle * MINUTE) < date) before = middle;
    else after = middle;
  }
  return after * MINUTE;
}

/** When the next day begins, in milliseconds. */
export function nextMidnight(timeZone: string, now: Date | number = Date.now()): number {
  return startOfDay(addDays(todayIn(timeZone, now), 1), timeZone);
}
