// Simon Tatham's game ids, their web addresses, and saved games.
import type { Size } from "../../board/types.js";
import type { Line } from "../../codecs/tables/rows.js";
import type { Genre, Puzzle } from "../../genre/genre.js";
import { genreOf, GENRES } from "../../genres/index.js";
import { FormatFault } from "../../util/errors.js";
import { listed, quoted } from "../../util/text.js";
import { checkedSize } from "../limits.js";
import { guessed, withoutProviso } from "../proviso.js";
import { fitting } from "./fitting.js";

const withGames = (): Genre[] => GENRES.filter(({ formats }) => formats?.tatham);

/** Perhaps the game's name, and then params and a description or a seed. A time of day is none. */
const ID = /^(?!\d\d?:\d\d(?::\d\d)?$)(?:([a-z][a-z ]{2,11}):)?(\d{1,9}(?:[a-z][\w.]{0,30})?)([:#])(\S*)$/i;

export function isTathamId(text: string): boolean {
  // A number and a colon may also stand before a line of digits.
  return ID.test(text) && !/^\d+:[\d.]*[0.][\d.]*$/.test(text);
}

/** A `game` overrules the genre that was given. */
export function readTathamId(id: string, given: Genre | undefined, game?: string): Puzzle {
  const [, name = game, params, sign, description] = ID.exec(id) ?? [];
  if (params === undefined)
    throw new FormatFault(`${quoted(id)} is no Tatham game id, which is params, ":" and a description`);
  if (sign === "#") {
    throw new FormatFault(
      `${quoted(id)} is a Tatham random seed, which holds no puzzle. Copy the game id, with its ":", instead`,
    );
  }
  const genres = name === undefined ? withGames() : genresOfGame(name);
  const puzzle = fitting("Tatham id", genres, name === undefined ? given : undefined, (trial) => {
    const { genre, named } = trial;
    const code = genre.formats!.tatham!;
    let size: Size | null = null;
    // Params that a game knows for a variant say more than a description that others cannot read.
    trial.reach = () => (size === null ? 1 : 0);
    size = code.size(params, named || name !== undefined);
    if (size === null) return null;
    const clues = code.read(description, checkedSize(size), params);
    // Many games spell a cell as a character. What this one would not take, such as too large a number, is another's.
    if (!named && name === undefined) code.write(clues, size);
    return { genre: genre.id, size, clues };
  });
  if (name !== undefined || given !== undefined) return withoutProviso(puzzle);
  return genreOf(puzzle.genre).formats!.tatham!.hasLookalike ? guessed(puzzle, "Tatham id", 2) : puzzle;
}

function genresOfGame(name: string): Genre[] {
  const spelling = name.toLowerCase().replaceAll(" ", "");
  const genres = withGames().filter(({ formats }) => formats!.tatham!.names.includes(spelling));
  if (genres.length > 0) return genres;
  const games = [...new Set(withGames().map(({ formats }) => formats!.tatham!.names[0]))].sort();
  throw new FormatFault(`it is for Tatham's game ${quoted(name)}, but only ${listed(games, "and")} can be read`);
}

/** A saved game has lines of a key in eight characters, a length and a value. */
const SAVED = /^([A-Z][A-Z ]{7}):(\d+):(.*)$/;

export function isSavedLine(text: string): boolean {
  return SAVED.test(text);
}

export function readSavedGame(lines: readonly Line[]): Puzzle {
  const valueOf = (key: string): string => {
    const line = lines.find(({ text }) => text.startsWith(`${key.padEnd(8)}:`));
    if (line === undefined) throw new FormatFault(`the Tatham saved game has no ${key} line`);
    const [, , length, value] = SAVED.exec(line.text)!;
    if (value.length !== Number(length)) throw new FormatFault(`line ${line.number} is not as long as it says`);
    return value;
  };
  return readTathamId(`${valueOf("CPARAMS")}:${valueOf("DESC")}`, undefined, valueOf("GAME"));
}

/** For a genre that the collection has. */
export function writeTathamId({ genre, size, clues }: Puzzle): string {
  const code = genreOf(genre).formats!.tatham!;
  return `${code.params(size, clues)}:${code.write(clues, size)}`;
}
