// Puzzles on one line. Tells the sites' links apart, and says what one is if it holds no puzzle that can be read.
import type { Genre, Puzzle } from "../../genre/genre.js";
import { FormatFault } from "../../util/errors.js";
import { quoted } from "../../util/text.js";
import { readFpuzzles } from "../fpuzzles/read.js";
import { unescaped, unwrapped } from "../packing.js";
import { readPenpa } from "../penpa/read.js";
import { readPuzzlink } from "../puzzlink/url.js";
import { readSudokupad } from "../sudokupad/read.js";
import { boardsIn, digitPuzzle, readBoards, readDigits } from "./digits.js";
import { isTathamId, readTathamId } from "./tatham.js";

/** Whether a text begins with a link, which may lack its scheme or even its host. */
export function isLink(text: string): boolean {
  return /^\W{0,3}(https?(:\/\/|%3A)|[\w.-]{1,80}\.[a-z]{2,6}\/|[\w./-]{0,200}\?[^\s?]{0,200}(\/|%2F))/i.test(text);
}

const SHORTENERS = /\b(tinyurl\.com|bit\.ly|t\.co|goo\.gl|is\.gd|git\.io|rb\.gy|tiny\.cc|ow\.ly|cutt\.ly|t\.ly)\//i;
const PAD = /^[^?]*\b(?:sudokupad\.app|crackingthecryptic\.com)\/(?:.*[?&]puzzleid=|su\w{4}\/|webapp\/)?([^?&#]*)/i;
/** In the address of a page for more than the plain rules. */
const VARIANTS = /killer|jigsaw|windoku|kenken|kendoku|str8ts|colou?r|diagonal|doku-?x\b/i;

function shortLink(link: string): FormatFault {
  return new FormatFault(
    `${quoted(link, 60)} is a short link, which holds no puzzle: only its site knows what it stands for`,
  );
}

export function readLink(text: string): Puzzle {
  const link = unwrapped(text);
  const [page] = link.split(/[?#]/, 1);
  const rest = link.slice(page.length);
  if (/^\?\w+\/[^&#?]*\?\w+\/\w+\//.test(rest)) {
    throw new FormatFault("the link runs into another: put each on a line of its own");
  }

  const padData = PAD.exec(link)?.[1];
  if (padData !== undefined) {
    const [, kind, data] = /^(scl|ctc|fpuzzles|fpuz)(.{20,})$/.exec(unescaped(padData)) ?? [];
    if (kind === undefined) throw shortLink(link);
    return kind.startsWith("f") ? readFpuzzles(data) : readSudokupad(data);
  }
  if (/\bf-puzzles\.com/i.test(page)) {
    const data = /[?&]load=([^&#]*)/.exec(rest)?.[1];
    if (data === undefined) throw shortLink(link);
    return readFpuzzles(unescaped(data));
  }
  if (/penpa/i.test(page) || /^[?#]m=(solve|edit)&/.test(rest)) return readPenpa(unescaped(rest));
  if (SHORTENERS.test(page)) throw shortLink(link);

  const game = /(?:sgtatham\/.{0,40}|\/puzzles\/js)\/(\w+)\.html$/.exec(page)?.[1];
  if (game !== undefined) {
    if (!rest.includes("#")) throw new FormatFault("this is the page of a Tatham game, without a game id after #");
    return readTathamId(unescaped(rest.slice(rest.indexOf("#") + 1)), undefined, game);
  }

  const board = /^[?#]([^/]*&)?\w+=([\d.]{50,})([&#]|$)/.exec(rest)?.[2];
  if (board === undefined) return readPuzzlink(link);
  const variant = VARIANTS.exec(page)?.[0];
  if (variant !== undefined)
    throw new FormatFault(`the link is to a page for a variant (${quoted(variant)}), with other rules`);
  return digitPuzzle(readDigits(board));
}

/** The puzzle that an argument, a JSON string or a cell of a table spells. */
export function readOneLine(line: string, given: Genre | undefined): Puzzle {
  const text = line.trim();
  if (isLink(text)) return readLink(text);
  if (isTathamId(text)) return readTathamId(text, given);
  const boards = boardsIn(text);
  if (boards.length > 0) return readBoards(text, boards, given);
  throw notAPuzzle(text);
}

export function notAPuzzle(text: string): FormatFault {
  return new FormatFault(`expected a puzzle as JSON, a link, a game id or a grid, found ${quoted(text)}`);
}
