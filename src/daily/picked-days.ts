// A series whose editor picks the puzzles. A day gets the first of the input that the series has not had, so the editor
// may add to the file, change its order, or take published puzzles out of it.
import { valueOf, type Outcome } from "../analyse/outcome.js";
import { KeySet } from "../collections/key-set.js";
import { readInputs, withoutIds, type InputItem } from "../formats/input.js";
import { plural } from "../genre/faults.js";
import { mapInOrder } from "../node/ordered.js";
import { addDays, datesBetween, weekdayOf } from "../site/dates.js";
import type { Made } from "./new-days.js";
import type { Day, Slot, Work } from "./published.js";
import type { Schedule, ScheduledSeries } from "./schedule.js";
import { dailyTasks, type Keyed } from "./tasks.js";

/** So many puzzles are proved before their day, so that a fault shows while there is time to mend it. */
const PROVED_AHEAD = 31;
/**
 * The editor is warned so many days before the input runs out. For as long, a day that it left empty is still filled:
 * after a longer pause, puzzles that are added are meant for the days to come.
 */
const NOTICE = 7;

interface Picked {
  made: Made[];
  warnings: string[];
  /** The days that are due, and have waited too long for a puzzle. */
  lapsed: Slot[];
}

/** It writes nothing, so an input that cannot be read costs nothing. `due` is oldest first. */
export async function pickDays(
  schedule: Schedule,
  due: readonly Slot[],
  published: readonly Day[],
  today: string,
  work: Work,
): Promise<Picked> {
  const picked: Picked = { made: [], warnings: [], lapsed: [] };
  for (const series of schedule.series.filter(({ picks }) => picks)) {
    const [slots, days] = [due.filter(isOf(series)), published.filter(isOf(series))];
    const who = `The series "${series.name}"`;
    const { waiting, repeats, guesses } = await unpublished(series, days, slots.length + PROVED_AHEAD, work);
    picked.warnings.push(...guesses);
    if (repeats.length > 0) {
      const first = `the first is ${repeats[0]}`;
      picked.warnings.push(`${who} passes over ${plural(repeats.length, "repeat")}, perhaps turned: ${first}.`);
    }

    let place = 0;
    const task = dailyTasks.proveDay({ timeout: work.timeout });
    for await (const [{ where }, outcome] of mapInOrder(work.runner, task, waiting, work)) {
      const slot = slots[place++];
      if (slot) picked.made.push(madeOn(slot, outcome, `${who} has no puzzle for ${slot.date}. ${where}`));
      else if (outcome.failure) picked.warnings.push(`${who} will lack a day. ${where}: ${outcome.failure.message}`);
    }

    const [empty, left] = [slots.slice(waiting.length), waiting.length - slots.length];
    const files = series.picks?.inputs.join(", ");
    picked.lapsed.push(...empty.filter(({ date }) => date <= addDays(today, -NOTICE)));
    const coming = datesBetween(addDays(today, 1), addDays(today, NOTICE)).filter(
      (date) => date >= series.start && series.weekdays[weekdayOf(date)],
    );
    if (empty.length > 0) {
      const dates = empty.length > 1 ? `${empty[0].date} to ${empty[empty.length - 1].date}` : empty[0].date;
      picked.made.push({ fault: `${who} has run out, and has no puzzle for ${dates}. Add some to ${files}.` });
    } else if (coming.length > 0 && left <= coming.length) {
      const end = left > 0 ? `runs out after ${coming[left - 1]}` : `has run out, and has none for ${coming[0]}`;
      picked.warnings.push(`${who} has ${plural(left, "puzzle")} left: it ${end}. Add some to ${files}.`);
    }
  }
  return picked;
}

function isOf(series: ScheduledSeries): (slot: Slot) => boolean {
  return ({ name }) => name === series.name;
}

/** A puzzle that is not unique keeps its day empty until it is mended, so that the later ones keep theirs. */
function madeOn({ name, date }: Slot, outcome: Outcome<Keyed>, lead: string): Made {
  return outcome.failure ? { fault: `${lead}: ${outcome.failure.message}` } : { day: { name, date, ...outcome.value } };
}

/** The first few puzzles that the series has not had. All are read, so that one that cannot be is named at once. */
async function unpublished(
  { picks, excluded }: ScheduledSeries,
  days: readonly Day[],
  most: number,
  work: Work,
): Promise<{ waiting: InputItem[]; repeats: string[]; guesses: string[] }> {
  const [had, seen] = [new KeySet(), new KeySet()];
  for (const { key } of days) had.add(key);
  const [waiting, repeats, guesses]: [InputItem[], string[], string[]] = [[], [], []];
  const onGuess = (message: string): unknown => guesses.push(message);
  const items = withoutIds(readInputs(picks?.inputs ?? [], { genre: picks?.genre, allowEmpty: true, onGuess }));
  const task = dailyTasks.keyOfInput({ timeout: work.timeout });
  for await (const [item, outcome] of mapInOrder(work.runner, task, items, work)) {
    const key = valueOf(outcome, item.where);
    if (!seen.add(key)) repeats.push(item.where);
    else if (waiting.length < most && !had.has(key) && !excluded?.has(key)) waiting.push(item);
  }
  return { waiting, repeats, guesses };
}
