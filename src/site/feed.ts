// What the command writes and the pages read. It uses no Node API.
import type { Size } from "../board/types.js";
import type { Level } from "../genre/genre.js";
import { daysBetween, localDate } from "./dates.js";

/** One puzzle in feed.json. Its addresses are relative to the feed. */
export interface FeedEntry {
  id?: string;
  genre: string;
  size: Size;
  level: Level;
  score: number;
  page: string;
  data: string;
  /** On a schedule's site: the name of its series, and its day as YYYY-MM-DD. */
  series?: string;
  date?: string;
}

/** Days are YYYY-MM-DD. */
export interface Days {
  /** On this day the first puzzle is the puzzle of the day. */
  dailyFrom?: string;
  /** The day of the last puzzle, unless the list has begun again. */
  dailyUntil?: string;
}

export interface Feed extends Days {
  feedVersion: 1;
  title: string;
  /** A BCP 47 tag, unless it is "en". */
  language?: string;
  /** Present once the owner has been told that pages of earlier builds show real ids. */
  keepsRealIds?: true;
  /** On a schedule's site: where its days begin and end. */
  timeZone?: string;
  puzzles: FeedEntry[];
}

/** One puzzle in the index page, which holds them all and so keeps them short. Only a mix of rules has a title. */
export type Listing = [name: string, genre: string, size: string, level: Level, fingerprint: string, title?: string];

export interface Catalogue extends Days {
  listings: Listing[];
}

export const PUZZLE_FOLDER = "puzzles";
/** These two are on a schedule's site. */
export const DAILY_FOLDER = "daily";
export const ALMANAC_FILE = "days.json";
/** These tell our files from their owner's in a folder that has no list of its files. */
export const SIGNATURE = '<meta name="generator" content="puzzlemill" />';
export const XML_SIGNATURE = "<!-- Part of a puzzlemill site. -->";
/** In assets/, unless the site is in plain English. */
export const WORDS_SCRIPT = "words.js";

/**
 * Which of `count` puzzles belongs to the reader's own calendar day; null before the first. A reader who is ahead of the
 * build gets the newest, which is then `late`. A list that is used up goes round.
 */
export function dailyPuzzle(
  { dailyFrom, dailyUntil }: Days,
  now: Date,
  count: number,
): { index: number; late: boolean } | null {
  if (dailyFrom === undefined) return null;
  const days = daysBetween(dailyFrom, localDate(now));
  if (days < 0 || count === 0) return null;
  const late = dailyUntil !== undefined && days >= count;
  return { index: late ? count - 1 : days % count, late };
}
