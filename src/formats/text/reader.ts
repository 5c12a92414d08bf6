import { itemsOf } from "../../codecs/tables/rows.js";
import type { Genre, Puzzle } from "../../genre/genre.js";
import { findGenre, genreOf } from "../../genres/index.js";
import { InputError } from "../../util/errors.js";
import type { Cursor } from "../cursor.js";
import { isLink, readLink } from "./address.js";
import { beginsBoard, boardAt } from "./board.js";
import { cellsOf, isRule, tableCells } from "./cells.js";
import { endsInQuotes, isWellQuoted, layoutOfHeader, layoutOfRow, rowReader, type Layout } from "./csv.js";
import { boardsIn, DIGIT_GENRE, lineOf, puzzlesAmong, readBoards } from "./digits.js";
import { followLongHead, isGridHead, isLongHead, readGrid, takeGridRows } from "./grid.js";
import { genreNamedBy, Headings, isRemark, underWords, type Heading } from "./headings.js";
import { Lines, refusal, startAt, type Found, type TextLine } from "./lines.js";
import { isPzprv3, readPzprv3, takePzprv3Lines } from "./pzprv3.js";
import { Solutions } from "./solutions.js";
import { isNumbering } from "./table.js";
import { isSavedLine, isTathamId, readSavedGame, readTathamId } from "./tatham.js";
import { headlessGrid, retypedGrid } from "./typed.js";

export { startAt };

/** How many more lines one row of a table may take. */
const LONGEST_ROW = 100;

/** A row of a table may begin with "#12" or "#VALUE!". */
const COMMENT = /^#(?!(\d{0,9}|[A-Z/0]{3,7}[!?]?)[,;\t])|^\/\/ /;
// eslint-disable-next-line no-control-regex
const FILLER = /^[,;"\s\x1a]*$|^\[puzzle\]$|^```\w*$/i;

const TOTALS = /^"?(grand |sub)?totals?:?"?[,;\t]/i;

/** What some lines turned out to be. */
interface Passage {
  found: Found[];
  /** Only boards and tables come under words of any kind. */
  heading?: Heading;
  /** Set where the text does not name its genre. Bare digits may also be the solution of a puzzle above. */
  unnamed?: "digits" | "other";
}

function beginsAnother(text: string): boolean {
  return isLink(text) || isPzprv3(text) || isTathamId(text) || isSavedLine(text) || boardsIn(text).length > 0;
}

function hasLink(text: string): boolean {
  return /\?.{0,200}(\/|%2F)|https?:\/\/\S{0,500}[?#]/i.test(text);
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
  private readonly headings = new Headings();
  /** Why the last line that named a genre named none that is known. */
  private unknownGenre?: string;
  private readonly solutions = new Solutions();

  /** A sheet of a workbook may hold nothing but notes. */
  constructor(
    private readonly cursor: Cursor,
    private readonly place: (line: number) => string,
    private genre: Genre | undefined,
    private readonly isSheet = false,
  ) {
    this.lines = new Lines(cursor, place);
  }

  /** Up to the next JSON, or the end of one XML document. */
  async *found(): AsyncGenerator<Found> {
    const { lines, headings } = this;
    if ((await startAt(this.cursor)) === "xml")
      return yield* (await import("./xml.js")).xmlGames(this.cursor, this.place);
    for (let line = await lines.take(); line !== undefined; line = await lines.take()) {
      if (this.isIdle(line)) continue;
      if (endsInQuotes(line.text)) line = await this.wholeRow(line);
      const passage = await this.passageAt(line);
      if (passage === undefined) {
        if (!isRule(line.text) && !isRemark(line.text)) yield* headings.add(line);
        continue;
      }
      for (const stray of headings.before(passage.heading)) yield stray;
      for (const found of passage.found) {
        if (passage.unnamed === undefined) yield found;
        // It could pass for a puzzle of the genre before.
        else if (this.unknownGenre) yield refusal(found.line, this.unknownGenre);
        else {
          const words = `${headings.caption}\n${line.text}`;
          for (const kept of passage.unnamed === "digits" ? this.solutions.without(found) : [found])
            yield { ...kept, read: () => underWords(kept.read() as Puzzle, words) };
        }
      }
    }
    yield* headings.last(this.isSheet);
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
      if (next.text.includes('"') && isWellQuoted(text))
        return { ...first, text, raw: first.raw + text.slice(first.text.length) };
    }
    this.lines.putBack(taken);
    return first;
  }

  /** Whether a line is a comment, a code fence, a row of totals, a repeated title, or names the genre from there on. */
  private isIdle({ text, number }: TextLine): boolean {
    const name = genreNamedBy(text);
    // Where no genre is in force, "Genre: Logic" does no harm as a title.
    if (name !== undefined && !layoutOfRow(text) && (this.genre || text.includes("#") || findGenre(name))) {
      try {
        [this.genre, this.unknownGenre, this.headings.caption] = [genreOf(name), undefined, ""];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.unknownGenre = `line ${number} gives its genre. ${error.message.replace(/\.$/, "")}`;
      }
      return true;
    }
    return (
      COMMENT.test(text) ||
      FILLER.test(text) ||
      (TOTALS.test(text) && !layoutOfRow(text)) ||
      this.headings.isTitle(text)
    );
  }

  /** Undefined for a line of words. */
  private async passageAt(line: TextLine): Promise<Passage | undefined> {
    const { lines, genre } = this;
    const { text, number, raw: row } = line;
    const one = (read: () => unknown, heading?: Heading): Passage => ({ found: [{ line: number, read }], heading });

    const header = layoutOfHeader(row);
    if (header !== undefined) {
      [this.layout, this.sawHeader] = [header, true];
      return { found: [], heading: "title" };
    }
    const layout = this.layout && row.includes(this.layout.delimiter) && !isRule(text) ? this.layout : layoutOfRow(row);
    const readRow = layout && rowReader(row, number, layout, genre);
    if (readRow !== undefined) return one(readRow, "title");

    if (isLink(text) && !/[,;\t][" ]*[\d.]{81}/.test(text)) return linksIn(line);
    if (isTathamId(text)) return { ...one(() => readTathamId(text, genre)), unnamed: "other" };
    const boards = boardsIn(text);
    // Beside a link, a short run of digits is more likely its number than a small board.
    if (boards.length > 0 && !isSavedLine(text) && (boards[0].length > 50 || !hasLink(text))) {
      return this.boardsAt(line, boards, row);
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
      return { found: [refusal(number, 'the pzprv3 file is a variant ("v:") whose author has changed the rules')] };
    }
    if (/^\[(state|pencilmarks|solution)\]$/i.test(text)) {
      await lines.takeWhile((next) => /^[\d.,\s]+$/.test(next.text));
      return { found: [] };
    }
    return (await this.rowsAt(line)) ?? (hasLink(text) ? linksIn(line) : undefined);
  }

  private boardsAt({ number }: TextLine, boards: readonly string[], row: string): Passage {
    const { genre } = this;
    const found = puzzlesAmong(boards).map((own) => ({ line: number, read: () => readBoards(row, own, genre) }));
    return { found, heading: "title", unnamed: "digits" };
  }

  /** A puzzle in rows of cells. */
  private async rowsAt(line: TextLine): Promise<Passage | undefined> {
    const { lines, genre } = this;
    const cells = cellsOf(line);
    if ([81, 162].includes(cells.length) && cells.every((cell) => /^[\d.]?$/.test(cell)))
      return this.boardsAt(line, lineOf(cells).match(/.{81}/g)!, "");
    if (cells.length === 0 || (cells.length >= 81 && isNumbering(cells))) return undefined;
    const isBoard = (genre ?? DIGIT_GENRE) === DIGIT_GENRE && beginsBoard(line, await lines.peek());
    const grid = await this.gridAt(line, isBoard);
    if (grid) return { found: [grid], heading: "title", unnamed: genre === DIGIT_GENRE ? "digits" : "other" };
    const board = isBoard ? await boardAt(line, lines, genre) : undefined;
    const found = board ?? (await headlessGrid(line, lines, genre));
    return found && { found: [found], heading: "line", unnamed: board ? "digits" : "other" };
  }

  /** A text grid under its first line. "12 34" and "4,9,,," may be a row of a board instead, so the next line decides. */
  private async gridAt(line: TextLine, mayBeRow: boolean): Promise<Found | undefined> {
    const { lines, genre } = this;
    const [fields, next] = [tableCells(line), await lines.peek()];
    const spaced = fields?.map((field) => field || "-").join(" ") ?? line.text.replace(/[,;]/g, " ");
    const text = spaced.replace(/( -)+$/, "");
    const hasCommas = /[,;]/.test(line.text);
    if (isGridHead(text)) {
      const [height, width] = itemsOf(text).map(Number);
      const isLike = (row: TextLine): boolean =>
        cellsOf(row).length === cellsOf(line).length && itemsOf(row.text).length === itemsOf(text).length;
      const isRow = fields
        ? !next || !tableCells(next) || fields.length > width || (mayBeRow && height !== width)
        : mayBeRow && isLike(next!);
      if (isRow) return undefined;
      const retyped = await retypedGrid({ text, number: line.number }, lines, genre);
      if (retyped || hasCommas) return retyped;
    } else if (hasCommas || !isLongHead(text) || !(await this.isHeadOfFleet(text))) return undefined;
    const body = await takeGridRows(line, lines, beginsAnother);
    return { line: line.number, read: () => readGrid([line, ...body], genre) };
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
