import { itemsOf } from "../../codecs/tables/rows.js";
import type { Genre } from "../../genre/genre.js";
import { pluginAdvice } from "../../genre/plugins.js";
import { findGenre } from "../../genres/index.js";
import { FormatFault, InputError } from "../../util/errors.js";
import { quoted } from "../../util/text.js";
import type { Cursor } from "../cursor.js";
import { isLink, notAPuzzle, readLink } from "./address.js";
import { endsInQuotes, isWellQuoted, layoutOfHeader, layoutOfRow, rowReader, type Layout } from "./csv.js";
import { boardsIn, readBoards } from "./digits.js";
import { drawnBoard, isRule, sideOfRow, spacedBoard, takeDrawnRows } from "./drawn.js";
import { followLongHead, isGridHead, isLongHead, readGrid, takeGridRows } from "./grid.js";
import { squareOfLetters } from "./letters.js";
import { Lines, startAt, type Found, type TextLine } from "./lines.js";
import { isPzprv3, readPzprv3, takePzprv3Lines } from "./pzprv3.js";
import { isSavedLine, isTathamId, readSavedGame, readTathamId } from "./tatham.js";

export { startAt };

/** How many lines of words may stand above the first puzzle. */
const LONGEST_TITLE = 30;
/** How many more lines one row of a table may take. */
const LONGEST_ROW = 100;

/** What some lines turned out to be. Only boards of digits and tables come under titles. */
interface Passage {
  found: Found[];
  /** Which of the lines of words before it are its heading: those at the top of the file, or also one further down. */
  heading?: "title" | "label";
}

function beginsAnother(text: string): boolean {
  return isLink(text) || isPzprv3(text) || isTathamId(text) || isSavedLine(text) || boardsIn(text).length > 0;
}

/** Words, columns, a count or a date. Anything else is more likely a damaged puzzle. */
function canHead(text: string): boolean {
  if (/^[1-9]\d{0,6}$|^\d{1,4}([-/.])\d\d?\1\d{1,4}$/.test(text)) return true;
  return /\p{L}{2}|[,;\t]/u.test(text) && !/\d[\d.]{8}|[^\s,;/]{60}/.test(text);
}

function hasLink(text: string): boolean {
  return /\?.{0,200}(\/|%2F)|https?:\/\/\S{0,500}[?#]/i.test(text);
}

function refusal({ number }: TextLine, fault: FormatFault): Found {
  return {
    line: number,
    read: () => {
      throw fault;
    },
  };
}

/** Each link runs up to the next. Words before the first are passed over, as the sites pass over those after a board. */
function linksIn({ text, number }: TextLine): Passage {
  const parts = text.split(/(?<=[\s,;])(?=["<]?https?:\/\/)/).filter(isLink);
  const links =
    parts.length === 0 ? [text] : parts.map((part) => part.replace(/^["<]([^">]*)[">].*|[\s,;]$/, "$1").trim());
  return { found: links.map((link) => ({ line: number, read: () => readLink(link) })) };
}

/** Finds the puzzles in text that is not JSON, telling its forms apart line by line. */
export class TextReader {
  /** Whether the text had our table's header, which makes it a collection even without a row. */
  sawHeader = false;
  private readonly lines: Lines;
  private layout?: Layout;
  /** Lines of words, until the next puzzle shows whether they were its heading. */
  private words: TextLine[] = [];
  /** Those at the top of the file. Joined files repeat them. */
  private title?: Set<string>;

  constructor(
    private readonly cursor: Cursor,
    private readonly place: (line: number) => string,
    private genre: Genre | undefined,
  ) {
    this.lines = new Lines(cursor, place);
  }

  /** Up to the next JSON, or the end of one XML document. */
  async *found(): AsyncGenerator<Found> {
    if ((await startAt(this.cursor)) === "xml")
      return yield* (await import("./xml.js")).xmlGames(this.cursor, this.place);
    for (let line = await this.lines.take(); line !== undefined; line = await this.lines.take()) {
      if (this.isIdle(line)) continue;
      if (endsInQuotes(line.text)) line = await this.wholeRow(line);
      const passage = await this.passageAt(line);
      if (passage === undefined) {
        this.words.push(line);
        if (this.words.length > LONGEST_TITLE) yield* this.strayWords();
      } else {
        if (this.words.length > 0 || this.title === undefined) yield* this.strayWords(passage.heading);
        for (const found of passage.found) yield found;
      }
    }
    if (this.words.length > 0) yield* this.strayWords();
  }

  /** A row with the lines that its quoted fields run on into. A stray quote, which would swallow boards, joins none. */
  private async wholeRow(first: TextLine): Promise<TextLine> {
    const taken: TextLine[] = [];
    let { text } = first;
    while (taken.length < LONGEST_ROW) {
      const next = await this.lines.take((line) => boardsIn(line.text.split('"')[0]).length === 0);
      if (next === undefined) break;
      taken.push(next);
      text += `\n${next.text}`;
      if (next.text.includes('"') && isWellQuoted(text)) return { ...first, text };
    }
    this.lines.putBack(taken);
    return first;
  }

  /** Refuses the lines of words that are no heading. */
  private strayWords(heading?: Passage["heading"]): Found[] {
    const words = this.words.splice(0);
    const isTop = this.title === undefined;
    const allowed = heading === undefined ? 0 : isTop ? LONGEST_TITLE : heading === "label" ? 1 : 0;
    const isHeading = ({ text }: TextLine, index: number): boolean => index >= words.length - allowed && canHead(text);
    this.title ??= new Set(words.filter(isHeading).map(({ text }) => text));
    return words.filter((line, index) => !isHeading(line, index)).map((line) => refusal(line, notAPuzzle(line.text)));
  }

  /** Whether a line is a comment, a rule, a code fence, an empty row or a repeated title. A comment may name the genre from there on. */
  private isIdle({ text, number }: TextLine): boolean {
    if (text.startsWith("#") && !/^#\d{1,9}[,;\t]/.test(text)) {
      const name = /^#\s*genre:(.*)/.exec(text)?.[1].trim() ?? "";
      // The grids after it could pass for those of the genre before.
      if (!findGenre(name) && pluginAdvice(name))
        throw new InputError(`${this.place(number)}: Unknown genre ${quoted(name)}.${pluginAdvice(name)}`);
      this.genre = findGenre(name) ?? this.genre;
      return true;
    }
    // eslint-disable-next-line no-control-regex
    return /^[,;"\s\x1a]*$|^\[puzzle\]$|^```\w*$/i.test(text) || isRule(text) || this.title?.has(text) === true;
  }

  /** Undefined for a line of words. */
  private async passageAt(line: TextLine): Promise<Passage | undefined> {
    const { lines, genre } = this;
    const { text, number } = line;
    const one = (read: () => unknown, heading?: Passage["heading"]): Passage => ({
      found: [{ line: number, read }],
      heading,
    });
    const row = line.indent.replaceAll(" ", "") + text;

    const header = layoutOfHeader(row);
    if (header !== undefined) {
      [this.layout, this.sawHeader] = [header, true];
      return { found: [], heading: "title" };
    }
    const layout = this.layout && row.includes(this.layout.delimiter) ? this.layout : layoutOfRow(row);
    const readRow = layout && rowReader(row, number, layout, genre);
    if (readRow !== undefined) return one(readRow, "title");

    if (isLink(text) && !/[,;\t][" ]*[\d.]{81}/.test(text)) return linksIn(line);
    if (isTathamId(text)) return one(() => readTathamId(text, genre));
    const boards = boardsIn(text);
    // Beside a link, a short run of digits is more likely its number than a small board.
    if (boards.length > 0 && !isSavedLine(text) && (boards[0].length > 50 || !hasLink(text))) {
      return one(() => readBoards(row, boards, genre), "title");
    }
    if (text.startsWith("SAVEFILE:")) {
      const saved = await this.takeSavedGame();
      return one(() => readSavedGame(saved));
    }
    if (isPzprv3(text)) {
      const body = await takePzprv3Lines(lines, beginsAnother);
      return one(() => readPzprv3(line, body));
    }
    if (text.startsWith("v:") && (await lines.take((next) => isPzprv3(next.text)))) {
      await takePzprv3Lines(lines, beginsAnother);
      return {
        found: [
          refusal(line, new FormatFault('the pzprv3 file is a variant ("v:") whose author has changed the rules')),
        ],
      };
    }
    if (/^\[(state|pencilmarks|solution)\]$/i.test(text)) {
      await lines.takeWhile((next) => /^[\d.,\s]+$/.test(next.text));
      return { found: [] };
    }
    const letters = await squareOfLetters(line, lines, genre);
    if (letters) return { found: [letters], heading: "label" };
    return (await this.gridAt(line)) ?? (hasLink(text) ? linksIn(line) : undefined);
  }

  /** A text grid, or a board of digits in rows. "12 34" could begin either, so the next line decides. */
  private async gridAt(line: TextLine): Promise<Passage | undefined> {
    const { lines, genre } = this;
    const { text, number } = line;
    const side = sideOfRow(text);
    const isLong = isLongHead(text) && (await this.isHeadOfFleet(text));
    if (isLong || isGridHead(text)) {
      const next = (await lines.peek())?.text ?? "";
      if (isLong || side === 0 || sideOfRow(next) !== side || itemsOf(next).length !== itemsOf(text).length) {
        const body = await takeGridRows(line, lines, beginsAnother);
        return { found: [{ line: number, read: () => readGrid([line, ...body], genre) }] };
      }
    }
    const spaced = spacedBoard(text);
    if (spaced !== undefined)
      return { found: [{ line: number, read: () => readBoards("", [spaced], genre) }], heading: "title" };
    if (side === 0) return undefined;
    const rows = await takeDrawnRows(line, lines);
    // Some lists begin with the number of their puzzles.
    if (rows.length === 1 && this.title === undefined && /^[1-9]\d*$/.test(text)) return undefined;
    return { found: [drawnBoard(rows, genre)], heading: "label" };
  }

  /** The genre tells, or else the next two lines. */
  private async isHeadOfFleet(text: string): Promise<boolean> {
    if (this.genre) return this.genre.formats?.textGrid?.counts !== undefined;
    const next = await this.lines.takeWhile((_, taken) => taken < 2);
    this.lines.putBack(next);
    return followLongHead(text, next);
  }

  /** The lines that say what the puzzle is. A player's moves may be any number, and are not kept. */
  private async takeSavedGame(): Promise<TextLine[]> {
    const kept = new Map<string, TextLine>();
    for (;;) {
      const line = await this.lines.take(({ text }) => isSavedLine(text) && !text.startsWith("SAVEFILE"));
      if (line === undefined) return [...kept.values()];
      if (/^(GAME|CPARAMS|DESC)/.test(line.text)) kept.set(line.text.slice(0, 8), line);
    }
  }
}
