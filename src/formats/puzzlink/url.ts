import type { Size } from "../../board/types.js";
import { Body } from "../../codecs/puzzlink/body.js";
import type { Dialect } from "../../codecs/puzzlink/dialect.js";
import type { Puzzle } from "../../genre/genre.js";
import { genreOf, GENRES } from "../../genres/index.js";
import { FormatFault, UnmetError } from "../../util/errors.js";
import { listed, quoted } from "../../util/text.js";
import { checkedSize } from "../limits.js";
import { unescaped, unwrapped } from "../packing.js";

export function hasPuzzlink(genre: string): boolean {
  return genreOf(genre).formats?.puzzlink !== undefined;
}

/** For a genre that the site has. */
export function makePuzzlink({ genre, size, clues }: Puzzle): string {
  const dialect = genreOf(genre).formats!.puzzlink!;
  try {
    const body = dialect.write(clues, size);
    const sides = [size.width, size.height].map((side) => side - (dialect.frame ?? 0));
    if (sides.includes(0)) throw new FormatFault("puzz.link has no code for a board that is all frame");
    // Chat programs take closing punctuation for the end of a sentence; the slash keeps it in the link.
    return `https://puzz.link/p?${dialect.names[0]}/${sides.join("/")}/${body}${/\w$/.test(body) ? "" : "/"}`;
  } catch (error) {
    throw error instanceof FormatFault ? new UnmetError(`${error.message}.`) : error;
  }
}

/** The puzzle that a link spells, still to be checked by `parsePuzzle`. */
export function readPuzzlink(link: string): Puzzle {
  const [name, ...segments] = queryOf(link).split("/");
  const dialect = dialectNamed(name.replace(/_(edit|play)$/, ""));
  const sizeAt = segments.findIndex((segment) => /^[-+.]?\d/.test(segment));
  if (sizeAt < 0) throw new FormatFault("the link is cut off before the board's size");
  for (const flags of segments.slice(0, sizeAt)) refuseRuleChanges(flags, dialect);
  const [width, height, ...body] = segments.slice(sizeAt);
  const size = sizeOf(width, height, dialect.frame ?? 0);
  return { genre: dialect.genre, size, clues: dialect.read(new Body(body.join("/")), size) };
}

/** From the genre's name to the end of the board, without what editors, browsers and chat programs add. */
function queryOf(link: string): string {
  let text = unwrapped(link);
  if (/^[^?]*(kanpen|pencilbox)/i.test(text))
    throw new FormatFault("kanpen.net links cannot be read, only puzz.link's");
  // A percent sign is a code of its own in a board, so it is an escape only where the slashes were escaped too.
  if (/%2F/i.test(text) && !/^[^?]*\?[^/]*\/\w/.test(text)) {
    text = unescaped(text.replace(/=(&.*)?$/, ""));
  }
  const [address] = text.includes("?") ? text.slice(text.indexOf("?") + 1).split("#", 1) : [""];
  const query = address.split("&").find((part) => !/^[\w-]+=/.test(part)) ?? "";
  if (query === "") throw new FormatFault(`the link ${quoted(text, 60)} holds no puzzle that can be read`);
  let end = query.length;
  while (query[end - 1] === "/") end--;
  return query.slice(0, end);
}

function dialectNamed(name: string): Dialect & { genre: string } {
  const dialects = GENRES.flatMap(({ id, formats }) => (formats?.puzzlink ? { genre: id, ...formats.puzzlink } : []));
  const dialect = dialects.find(({ names }) => names.includes(name));
  if (dialect !== undefined) return dialect;
  if (name.startsWith("pzprv3")) {
    throw new FormatFault("this is a saved board (pzprv3), not a puzzle's link: export its URL from the site instead");
  }
  const known = listed(dialects.map(({ names }) => names[0]).sort(), "and");
  throw new FormatFault(`the link is for ${quoted(name)}, but only links for ${known} can be read`);
}

function refuseRuleChanges(segment: string, { flags = {} }: Dialect): void {
  if (segment.startsWith("v:"))
    throw new FormatFault('the link is a variant ("v:") whose author has changed the rules');
  for (const flag of segment) {
    const meaning = flags[flag];
    if (meaning === null) continue;
    const effect = meaning === undefined ? "may change the rules" : `changes the rules (${meaning})`;
    throw new FormatFault(`the link has the flag ${quoted(flag)}, which ${effect}`);
  }
}

function sizeOf(width: string, height: string | undefined, frame: number): Size {
  if (height === undefined) throw new FormatFault("the link is cut off before the board's height");
  const wrong = [width, height].find((side) => !/^\d+$/.test(side) || Number(side) === 0);
  if (wrong !== undefined) throw new FormatFault(`the link has ${quoted(wrong)} for a side of the board`);
  return checkedSize({ width: Number(width) + frame, height: Number(height) + frame });
}
