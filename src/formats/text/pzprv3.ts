// The files that puzz.link's engine saves.
import type { Size } from "../../board/types.js";
import { NUMBER, Rows, type Line } from "../../codecs/tables/rows.js";
import type { Genre, Puzzle } from "../../genre/genre.js";
import { genreOf, GENRES } from "../../genres/index.js";
import { FormatFault } from "../../util/errors.js";
import { listed, quoted } from "../../util/text.js";
import { checkedSize } from "../limits.js";
import type { Lines } from "./lines.js";

function nameOf({ formats }: Genre): string {
  return formats!.pzprv3!.name ?? formats!.puzzlink!.names[0];
}

export function isPzprv3(text: string): boolean {
  return /^pzprv3(\.\d+)?$/.test(text);
}

/** The lines after the first. The address, the notes and the history that may follow them are passed over. */
export async function takePzprv3Lines(lines: Lines, beginsAnother: (text: string) => boolean): Promise<Line[]> {
  const isNotes = (text: string): boolean => /^(info|history):\s*\{|^__HISTORY__/.test(text);
  const body = await lines.takeWhile(
    ({ text, afterGap }, taken) =>
      // A board that is one cell wide has empty lines among its marks.
      taken === 0 ||
      !(
        isNotes(text) ||
        beginsAnother(text) ||
        // A row may begin with a player's "#", but has no word after it.
        /^v:|^#[^\s#]|^# .*\p{L}/u.test(text) ||
        (afterGap && !/^(-1|[012.#+])$/.test(text))
      ),
  );
  await lines.take(
    ({ text, afterGap }) => !afterGap && text.startsWith("http://pzv.jp/p.html?") && isOwnAddress(text, body),
  );
  let depth = 0;
  for (;;) {
    const line = await lines.take(({ text }) => !isPzprv3(text) && (depth > 0 || isNotes(text)), depth > 0);
    if (line === undefined) return body;
    const bare = line.text.replace(/\\./g, "").replace(/"[^"]*"/g, "");
    depth += bare === "__HISTORY__" ? Infinity : bare.split("{").length - bare.split("}").length;
  }
}

/** Old versions end a file with the puzzle's own address. */
function isOwnAddress(link: string, [name]: readonly Line[]): boolean {
  return name !== undefined && link.includes(`?${name.text}/`);
}

/** The empty blocks for a player's marks. */
function marksOf({ formats }: Genre, inner: Size): string[][] {
  return formats!.pzprv3!.marks.flatMap((block) => block(inner));
}

export function readPzprv3(head: Line, [name, ...body]: readonly Line[]): Puzzle {
  if (name === undefined) throw new FormatFault("the pzprv3 file is cut off before its genre");
  const withFiles = GENRES.filter(({ formats }) => formats?.pzprv3);
  const genre = withFiles.find(({ formats }) => formats!.puzzlink!.names.includes(name.text));
  if (genre === undefined) {
    const known = listed(withFiles.map(nameOf).sort(), "and");
    throw new FormatFault(`the pzprv3 file is for ${quoted(name.text)}, but only those for ${known} can be read`);
  }
  const { pzprv3: code, puzzlink } = genre.formats!;
  const { frame = 0, flags = {} } = puzzlink!;
  const flag = body.find(({ text }) => Object.hasOwn(flags, text) && flags[text] !== null);
  if (flag)
    throw new FormatFault(`the pzprv3 file has the flag "${flag.text}", which changes the rules (${flags[flag.text]})`);
  const rows = new Rows(body);
  const [height] = rows.row(1, NUMBER);
  const inner = checkedSize({ width: code!.square ? height : rows.row(1, NUMBER)[0], height });
  const size = { width: inner.width + frame, height: inner.height + frame };
  const clues = code!.read(rows, size, Number(head.text.slice("pzprv3.".length)));
  // Versions differ by a block of marks. Any other difference means that rows of clues and of marks have been mixed up.
  const expected = marksOf(genre, inner).filter((row) => row.length > 0).length;
  if (![0, expected, expected - height, expected + height].includes(rows.left)) {
    throw new FormatFault(
      `the pzprv3 file has ${rows.left} rows after its clues, where a board of this size has ${expected}`,
    );
  }
  return { genre: genre.id, size, clues };
}

/** The lines of a puzzle whose genre pzpr saves. */
export function writePzprv3({ genre: id, size, clues }: Puzzle): string[] {
  const genre = genreOf(id);
  const { pzprv3: code, puzzlink } = genre.formats!;
  const { frame = 0 } = puzzlink!;
  const inner = { width: size.width - frame, height: size.height - frame };
  if (inner.width * inner.height === 0) throw new FormatFault("it has no code for a board that is all frame");
  const head = [code!.version ? `pzprv3.${code!.version}` : "pzprv3", nameOf(genre), `${inner.height}`];
  const rows = [...code!.write(clues, size), ...marksOf(genre, inner)];
  // A number that stands alone is a count, and has no space after it.
  const lineOf = (items: string[]): string =>
    items.length === 1 && size.width > 2 ? items[0] : items.map((item) => `${item} `).join("");
  return [...head, ...(code!.square ? [] : [`${inner.width}`]), ...rows.map(lineOf)];
}
