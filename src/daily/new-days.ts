// Which puzzle a day gets: the first of its own seed's indices that its series has not had.
import { messageOf, valueOf, type Outcome } from "../analyse/outcome.js";
import { KeySet } from "../collections/key-set.js";
import { keysOf, MAX_SKIPS_IN_A_ROW } from "../collections/record-filter.js";
import { withPublicId } from "../formats/public-id.js";
import { barrenAdvice, mostBarren } from "../generate/barren.js";
import { recipeId, seriesId } from "../generate/recipe.js";
import type { Recipe, Series } from "../generate/request.js";
import { mapInOrder } from "../node/ordered.js";
import { byDate, datesBetween, daysBetween, weekdayOf } from "../site/dates.js";
import { range } from "../util/arrays.js";
import { InputError, TimeoutError, UnmetError } from "../util/errors.js";
import { dayPath } from "./almanac.js";
import type { Owing } from "./ledger.js";
import type { Day, Slot, Work } from "./published.js";
import type { Schedule, ScheduledSeries } from "./schedule.js";
import { dailyTasks, type Keyed } from "./tasks.js";

/** About 27 years. A start before that is a slip of the pen. */
const MOST_DAYS = 10_000;
/** After so many days in a row, a request is left until the next build. */
const MOST_FAILURES = 3;
/** Puzzles a worker may run ahead of a slow one. */
const LOOK_AHEAD = 24;

/** How a request of a series has fared. Weekdays that ask for the same share it. */
interface Course {
  /** The first day that it has a puzzle for. */
  firstMade?: string;
  days: number;
  /** Failed days in a row, and the `place` of the last. */
  failures: number;
  lastFailure?: number;
}

interface DueDay extends Slot {
  series: ScheduledSeries;
  /** Null for a puzzle that the editor picks. */
  request: Series | null;
  course: Course;
  /** Its place among the days of its course. */
  place: number;
}

/** The days up to today that are owed and not published, oldest first. */
export function dueDays({ series: all }: Schedule, published: readonly Slot[], today: string, isOwed: Owing): DueDay[] {
  const isOut = new Set(published.map(({ name, date }) => dayPath(name, date)));
  const due = all.flatMap((series) => {
    const { name, start, weekdays, week } = series;
    if (daysBetween(start, today) >= MOST_DAYS) {
      throw new InputError(`The series "${name}" starts on ${start}, more than ${MOST_DAYS} days before ${today}.`);
    }
    const spellings = week.map((request) => request && seriesId(request));
    const courses = week.map((): Course => ({ days: 0, failures: 0 }));
    return datesBetween(start, today).flatMap((date) => {
      const request = week[weekdayOf(date)];
      const course = courses[spellings.indexOf(spellings[weekdayOf(date)])];
      const isMade = isOut.has(dayPath(name, date));
      if (!weekdays[weekdayOf(date)] || !(isMade || isOwed(series, date))) return [];
      const place = course.days++;
      if (!isMade) return { name, date, series, request, course, place };
      course.firstMade ??= date;
      return [];
    });
  });
  return due.sort(byDate);
}

/** `seal` is its real id, encrypted. */
export type Made = { day: Day; seal?: string } | { day?: undefined; fault: string };

/**
 * Makes the days that have a request, in order. Workers run ahead on the first index of later days, but every choice is
 * made here in order, so it depends neither on them nor on how the days were shared among builds.
 */
export async function* makeDays(
  { secret }: Schedule,
  due: readonly DueDay[],
  published: readonly Day[],
  work: Work,
): AsyncGenerator<Made> {
  if (!secret) return;
  const { runner, timeout, signal } = work;
  const keys = new Map([...new Set(due.map(({ name }) => name))].map((name) => [name, new KeySet()]));
  for (const { name, key } of published) keys.get(name)?.add(key);
  const begun: DueDay[] = [];
  const recipes = function* (): Generator<Recipe> {
    for (const day of due) {
      if (!day.request || isGivenUp(day)) continue;
      begun.push(day);
      yield { ...day.request, seed: secret.seedOf(day.name, day.date), index: 0 };
    }
  };
  const options = { signal, room: () => LOOK_AHEAD * runner.slots };
  for await (const [recipe, outcome] of mapInOrder(runner, dailyTasks.makeDay({ timeout }), recipes(), options)) {
    const day = begun.shift() as DueDay;
    const { name, date, course } = day;
    if (isGivenUp(day)) continue;
    try {
      const { record, key } = await firstNew(day, recipe, outcome, keys.get(name) as KeySet, work);
      if (!isProven(day)) course.firstMade = date;
      yield { day: { name, date, record: withPublicId(record), key }, seal: secret.seal(record.id) };
    } catch (error) {
      if (!(error instanceof UnmetError)) throw error;
      // A request that has never given a puzzle is taken for impossible.
      course.failures = isProven(day) || error instanceof TimeoutError ? failuresBefore(day) + 1 : MOST_FAILURES;
      course.lastFailure = day.place;
      // Logs are often public, and a real id gives the answer away.
      const cause = messageOf(error).replaceAll(recipe.seed, "…");
      yield { fault: `The series "${name}" has no puzzle for ${date}. ${cause}` };
    }
  }
}

function isProven({ date, course }: DueDay): boolean {
  return course.firstMade !== undefined && course.firstMade < date;
}

function isGivenUp({ course }: DueDay): boolean {
  return course.failures >= MOST_FAILURES;
}

/** Failures count as in a row only if no published day lies between them. */
function failuresBefore({ course, place }: DueDay): number {
  return course.lastFailure === place - 1 ? course.failures : 0;
}

/** Adds the puzzle's key to `seen`. */
async function firstNew(
  day: DueDay,
  recipe: Recipe,
  first: Outcome<Keyed | null>,
  seen: KeySet,
  { runner, timeout, signal }: Work,
): Promise<Keyed> {
  let [skips, barren] = [0, 0];
  async function* outcomes(): AsyncGenerator<[Recipe, Outcome<Keyed | null>]> {
    yield [recipe, first];
    const others = range(MAX_SKIPS_IN_A_ROW - 1).map((index) => ({ ...recipe, index: index + 1 }));
    yield* mapInOrder(runner, dailyTasks.makeDay({ timeout }), others, { signal, room: () => skips });
  }
  for await (const [tried, outcome] of outcomes()) {
    const made = valueOf(outcome, recipeId(tried));
    const { excluded } = day.series;
    if (made && !excluded?.rulesOut(keysOf(made.record, excluded.hasSolutions)) && seen.add(made.key)) return made;
    skips++;
    barren = made ? 0 : barren + 1;
    if (barren >= mostBarren(recipe, isProven(day))) throw new UnmetError(barrenAdvice(recipe, barren));
  }
  throw new UnmetError(
    `It ran out of distinct puzzles after ${seen.size}: ${skips} tries in a row gave a repeat or nothing. ` +
      "Give it a larger size, or another difficulty.",
  );
}
