import { dirname, resolve } from "node:path";
import { readExcluded } from "../collections/produce.js";
import type { Exclusions } from "../collections/record-filter.js";
import { exclusionsOf } from "../collections/repeats.js";
import { schemaCheck } from "../formats/schema-check.js";
import { refuseStrayOptions, resolveRequest, type PuzzleRequest, type Series } from "../generate/request.js";
import { genreOf } from "../genres/index.js";
import type { Words } from "../language/words.js";
import { readJsonFile, within } from "../node/small-file.js";
import { readTheme, type Theme, type WrittenTheme } from "../node/theme.js";
import { readLanguage, type LanguageNames } from "../node/words.js";
import { checkDate, todayIn, WEEKDAYS } from "../site/dates.js";
import { attempt, InputError } from "../util/errors.js";
import { capitalised, isObject, quoted } from "../util/text.js";
import { scheduleSchema } from "./schema.js";
import { Secret, SEED_ADVICE } from "./secret.js";

export interface ScheduledSeries {
  name: string;
  title: string;
  start: string;
  /** The same, if the series gives it and not the schedule. */
  ownStart?: string;
  /** Which weekdays have a puzzle, from Monday on. */
  weekdays: boolean[];
  /** Each weekday's request, with an empty seed; null for a day off, and for every day of a series with `picks`. */
  week: (Series | null)[];
  /** The editor's own puzzles, and the genre of a file that does not tell it. */
  picks?: { inputs: string[]; genre?: string };
  excluded?: Exclusions;
}

/** A schedule that was checked. */
export interface Schedule {
  title: string;
  /** It ends in a slash. */
  url?: string;
  timeZone: string;
  words: Words;
  theme?: Theme;
  series: ScheduledSeries[];
  /** Only a schedule that makes no puzzles may have none. */
  secret?: Secret;
  /** The files that it was read from, its own first. */
  inputs: string[];
  /** The file's path, if the seed is written in it. */
  secretFile?: string;
}

type Request = Partial<Omit<PuzzleRequest, "exclude">>;
type Shared = { title?: string; start?: string; exclude?: string[] };
type WrittenSeries = Request & Shared & { name: string; input?: string | string[]; week?: (Request | null)[] };
type Written = Shared &
  LanguageNames & {
    start: string;
    url?: string;
    timeZone?: string;
    theme?: WrittenTheme;
    seed?: string | number;
    series: WrittenSeries[];
  };

const LONGEST_FILE = 1_000_000;

const scheduleFault = schemaCheck(scheduleSchema);

/** Checks every day's request before any is made. The seed of the environment, and the language of a command, go before the file's. */
export async function readSchedule(
  path: string,
  givenSeed = process.env.PUZZLEMILL_SEED,
  given: LanguageNames = {},
): Promise<Schedule> {
  const written = await readWritten(path);
  const { url, timeZone } = within(path, () => {
    checkDate("schedule.start", written.start);
    checkNames(written.series);
    return {
      url: written.url === undefined ? undefined : checkUrl(written.url),
      timeZone: checkZone(written.timeZone),
    };
  });
  const theme = written.theme && (await readTheme(written.theme, dirname(path), path));
  const series: ScheduledSeries[] = [];
  const { language = written.language } = given;
  // The file's words are for the file's language.
  const own =
    language === written.language && written.words !== undefined ? resolve(dirname(path), written.words) : undefined;
  const { words, file } = await readLanguage({ language, words: given.words ?? own });
  const read = file === undefined ? [path] : [path, file];
  for (const { name, title, start, input, week, exclude = [], ...request } of written.series) {
    const where = `${path}: the series "${name}"`;
    if (week?.every((day) => day === null)) throw new InputError(`${where} has only days off.`);
    const beside = (file: string): string => resolve(dirname(path), file);
    const inputs = [...(written.exclude ?? []), ...exclude].map(beside);
    const picks =
      input === undefined ? undefined : within(where, () => picksOf([input].flat().map(beside), request, week));
    read.push(...inputs, ...(picks?.inputs ?? []));
    series.push({
      name,
      title: title?.trim() || titleOfName(name),
      start: within(where, () => checkDate("start", start ?? written.start)),
      ownStart: start,
      weekdays: WEEKDAYS.map((_, day) => week?.[day] !== null),
      picks,
      week: WEEKDAYS.map((weekday, day) =>
        picks || week?.[day] === null
          ? null
          : within(week ? `${where}, ${weekday}` : where, () => resolveDay(request, week?.[day] ?? {})),
      ),
      excluded: inputs.length === 0 ? undefined : await exclusionsOf(inputs, readExcluded),
    });
  }

  const seed = seedOf(givenSeed, written);
  if (seed === "" && series.some(({ picks }) => !picks))
    throw new InputError(`${path} needs a secret seed, in PUZZLEMILL_SEED or as "seed". ${SEED_ADVICE}`);
  const title = written.title?.trim() || words.say("site.title");
  const secretFile = written.seed === undefined ? undefined : path;
  const secret = seed === "" ? undefined : await Secret.of(seed);
  return { title, url, timeZone, words, theme, series, secret, inputs: read, secretFile };
}

/** The secret alone: from the environment, or else from a schedule. */
export async function readSecret(path?: string, givenSeed = process.env.PUZZLEMILL_SEED): Promise<Secret> {
  const seed = seedOf(givenSeed, path === undefined ? undefined : await readWritten(path));
  if (seed !== "") return Secret.of(seed);
  throw new InputError("The site's seed is needed: set PUZZLEMILL_SEED, or name a --schedule that holds it.");
}

/** A job whose secret is missing gets an empty variable, which must not become the seed. */
function seedOf(givenSeed: string | undefined, written: Written | undefined): string {
  return givenSeed?.trim() || String(written?.seed ?? "").trim();
}

async function readWritten(path: string): Promise<Written> {
  const value = await readJsonFile(path, "a schedule", LONGEST_FILE, scheduleSchema());
  const fault = isObject(value) ? scheduleFault(value, "schedule") : "a schedule is an object";
  if (fault !== null) throw new InputError(`${path}: ${fault}.`);
  return value as Written;
}

/** "Big loops" for big-loops. */
export function titleOfName(name: string): string {
  return capitalised(name.replace(/[-_]/g, " "));
}

function picksOf(
  inputs: string[],
  { genre, ...request }: Request,
  week: WrittenSeries["week"],
): ScheduledSeries["picks"] {
  const [stray] = [request, ...(week ?? [])].flatMap((keys) => Object.keys(keys ?? {}));
  if (stray === undefined) return { inputs, genre: genre === undefined ? undefined : genreOf(genre).id };
  throw new InputError(`it takes its puzzles from "input", so it cannot ask for a "${stray}".`);
}

function resolveDay(usual: Request, day: Request): Series {
  const request = { ...usual, ...day, options: { ...usual.options, ...day.options }, seed: "" };
  // A level and `minimal` exclude each other, so a day's choice of one replaces the series' choice of the other.
  if (day.minimal) request.difficulty = day.difficulty;
  if (day.difficulty) request.minimal = day.minimal;
  // An option may be given beside the other keys too, and the day's goes first in either spelling.
  for (const key of Object.keys(day)) if (!(key in (day.options ?? {}))) delete request.options[key];
  if ("picture" in request)
    throw new InputError(
      'a "picture" gives one puzzle, not one a day. Make one of each picture, and give them as "input".',
    );
  const series = resolveRequest(request as PuzzleRequest);
  refuseStrayOptions(request, series);
  return series;
}

/** Letter case does not count, since it does not on every disk. */
function checkNames(series: readonly WrittenSeries[]): void {
  const names = series.map(({ name }) => name.toLowerCase());
  const repeat = names.find((name, place) => names.indexOf(name) < place);
  if (repeat !== undefined) throw new InputError(`two series have the name "${repeat}".`);
}

function checkUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username || url.password) {
    throw new InputError("schedule.url must be the address of a folder, such as https://example.org/puzzles/.");
  }
  return `${url.origin}${url.pathname.replace(/(\/(index\.html)?)?$/, "/")}`;
}

function checkZone(timeZone = "UTC"): string {
  if (attempt(() => todayIn(timeZone))) return timeZone;
  throw new InputError(`schedule.timeZone must be a name such as "Europe/London", not ${quoted(timeZone)}.`);
}
