import type { Genre } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import { attempt, InputError } from "../util/errors.js";
import { isObject, quoted } from "../util/text.js";
import { Cursor, TOO_LONG, type Chunks } from "./cursor.js";
import { FORMAT_VERSION, INPUT_LIMITS, nestsDeeper } from "./limits.js";
import { settleEach } from "./proviso.js";
import type { TextReader } from "./text/reader.js";
import { at, orReport, report, type ParseOptions } from "./unreadable.js";

/** The cells of the largest board of digits, and one to show that a list is longer. */
const MOST_PARTS = 257;

export interface ReadOptions extends ParseOptions {
  /** Take an input with nothing in it for no puzzles. Otherwise it is refused, as the sign of a run that failed. */
  allowEmpty?: boolean;
  /** Set if the text stands for a sheet of a workbook. */
  isSheet?: boolean;
}

/** A puzzle as it was found: `parsePuzzle(value, where)` checks it. */
export interface InputItem {
  /** The file, the puzzle's number in it and its line, to begin a message with. */
  where: string;
  value: unknown;
}

/**
 * Finds the puzzles in a text, whatever its file is called. The text is any sequence of collections, lists of puzzles,
 * single puzzles, and the plain text of other programs; JSON Lines is one such sequence. Only one puzzle is held at a time.
 */
export class ItemReader {
  /** Whether the text held anything, if only an empty collection. */
  sawContent = false;
  private count = 0;
  private readonly cursor: Cursor;
  private readonly genre?: Genre;
  private text?: TextReader;

  constructor(
    chunks: Chunks,
    private readonly name: string,
    private readonly options: ReadOptions = {},
  ) {
    this.cursor = new Cursor(chunks);
    this.genre = options.genre === undefined ? undefined : genreOf(options.genre);
  }

  items(): AsyncGenerator<InputItem> {
    return settleEach(this.unsettled(), this.options);
  }

  private async *unsettled(): AsyncGenerator<InputItem> {
    const { cursor, options } = this;
    try {
      for (let char = await cursor.peek(); char !== ""; char = await cursor.peek()) {
        const where = this.nextPlace();
        const value = char === "{" ? this.takeWholeLine() : null;
        if (value !== null) {
          const item = await this.jsonItem(where, () => value);
          if (item !== undefined) yield item;
        } else if (char === "{") yield* this.objectOrNext(where);
        else {
          const { startAt, TextReader } = await import("./text/reader.js");
          if ((await startAt(cursor)) === "json") yield* this.listItems();
          else {
            this.text ??= new TextReader(cursor, (line) => this.nextPlace(line), this.genre, options.isSheet);
            yield* this.textItems(this.text);
          }
        }
      }
      if (this.sawContent || this.text?.sawHeader || options.allowEmpty) return;
      throw new InputError(`${this.name} is empty: it holds no puzzles.`);
    } catch (error) {
      report(error, options);
    }
  }

  private async *textItems(text: TextReader): AsyncGenerator<InputItem> {
    for await (const { line, read } of text.found()) {
      const item = this.item(this.nextPlace(line), read);
      if (item !== undefined) yield item;
    }
  }

  /** After a broken object that is no collection, reading can go on at the next line that is not a part of it. */
  private async *objectOrNext(where: string): AsyncGenerator<InputItem> {
    const { cursor, count } = this;
    cursor.mark(this.options.onUnreadable !== undefined);
    try {
      yield* this.objectItems(where);
    } catch (error) {
      if (!cursor.rewind()) throw error;
      report(error, this.options);
      this.count = count + 1;
      do await cursor.takeLine(where);
      while (
        /[}\]",]/.test(await cursor.peek()) ||
        (cursor.indent !== "" && /^(?!\{ ?"(id|genre)")./.test(await cursor.peekText(9)))
      );
    }
    cursor.mark(false);
  }

  /** The quick way for JSON Lines. Anything unusual is left to `objectItems`, which also words the errors. */
  private takeWholeLine(): object | null {
    const line = this.cursor.peekLine();
    if (line === null || line.length > INPUT_LIMITS.recordLength || !line.trimEnd().endsWith("}")) return null;
    const value: object | undefined = attempt(() => JSON.parse(line));
    if (!value || "puzzles" in value || nestsDeeper(value, INPUT_LIMITS.nesting)) return null;
    this.cursor.skip(line.length);
    return value;
  }

  /** Reads an object member by member, since only a member can show that it is a collection, of any length. */
  private async *objectItems(start: string): AsyncGenerator<InputItem> {
    const { cursor } = this;
    const members = new Map<unknown, unknown>();
    let isCollection = false;
    let from = cursor.passed;
    let where = start;
    for (let more = await this.open("}"); more; more = await this.next("}", where)) {
      if ((await cursor.peek()) !== '"') throw await cursor.unexpected(where, "a key in double quotes");
      const key = await cursor.takeValue(where);
      if ((await cursor.peek()) !== ":") throw await cursor.unexpected(where, '":"');
      cursor.skip(1);
      if ((await cursor.peek()) === "[" && key === "puzzles" && !members.has("clues")) {
        isCollection = true;
        cursor.mark(false);
        yield* this.listItems();
        from = cursor.passed;
        where = this.name;
      } else members.set(key, await cursor.takeValue(where));
      if (key === "formatVersion") {
        cursor.mark(false);
        checkVersion(members.get(key), this.name);
      }
      if (cursor.passed - from > INPUT_LIMITS.recordLength) throw new InputError(`${where} ${TOO_LONG}.`);
    }
    if (isCollection) {
      members.delete("formatVersion");
      members.delete("puzzles");
      return members.forEach((value, key) => this.options.onOwnKey?.(String(key), value, this.name));
    }
    if (members.has("puzzles") && !members.has("clues")) {
      throw new InputError(`${this.name}: "puzzles" must be a list, not ${quoted(members.get("puzzles"))}.`);
    }
    cursor.mark(false);
    const item = await this.jsonItem(start, () => Object.fromEntries(members));
    if (item !== undefined) yield item;
  }

  private async *listItems(): AsyncGenerator<InputItem> {
    const [start, before] = [this.nextPlace(), this.count];
    // A list may also be one board, of rows or of cells.
    const parts: unknown[] = [];
    for (
      let more = await this.open("]");
      more;
      more = await this.next("]", `${this.name}, after puzzle ${this.count}`)
    ) {
      const isRecord = (await this.cursor.peek()) === "{";
      const where = this.nextPlace();
      const parse = await this.cursor.takeUnparsed(where);
      if (!isRecord && this.count === before) {
        const { isPartOfBoard } = await import("./text/data.js");
        const value = attempt(parse);
        if (parts.length < MOST_PARTS && value !== undefined && (parts.length > 0 || isPartOfBoard(value))) {
          parts.push(value);
          continue;
        }
      }
      const item = await this.jsonItem(where, parse);
      if (item !== undefined) yield item;
    }
    const board = parts.length > 0 ? await this.jsonItem(start, () => parts) : undefined;
    if (board !== undefined) yield board;
  }

  /** JSON without "clues" may spell its puzzle as other programs do. */
  private async jsonItem(where: string, parse: () => unknown): Promise<InputItem | undefined> {
    const value = attempt(parse);
    if (value === undefined) return this.item(where, parse);
    if (isObject(value) && isObject(value.clues)) return this.item(where, () => value);
    const { readData } = await import("./text/data.js");
    return this.item(where, () => readData(value, this.genre));
  }

  /** Passes an opening bracket, and its closing one if that is all: whether there is anything inside. */
  private async open(closer: string): Promise<boolean> {
    this.sawContent = true;
    this.cursor.skip(1);
    if ((await this.cursor.peek()) !== closer) return true;
    this.cursor.skip(1);
    return false;
  }

  /** Passes a comma or the closing bracket: whether more follows. */
  private async next(closer: string, where: string): Promise<boolean> {
    const char = await this.cursor.peek();
    if (char !== "," && char !== closer) throw await this.cursor.unexpected(where, `"," or "${closer}"`);
    this.cursor.skip(1);
    return char === ",";
  }

  private nextPlace(line = this.cursor.line): string {
    return `${this.name}, puzzle ${this.count + 1} (line ${line})`;
  }

  /** Undefined if it could not be read, and the listener was told. */
  private item(where: string, read: () => unknown): InputItem | undefined {
    this.count++;
    this.sawContent = true;
    return orReport(() => {
      const value = at(where, read);
      if (!isObject(value)) return { where, value };
      if ("formatVersion" in value) checkVersion(value.formatVersion, where);
      return { where, value: this.genre && value.genre === undefined ? { ...value, genre: this.genre.id } : value };
    }, this.options);
  }
}

function checkVersion(version: unknown, where: string): void {
  if (version === FORMAT_VERSION) return;
  throw new InputError(
    typeof version === "number" && version > FORMAT_VERSION
      ? `${where} has formatVersion ${version}, which needs a newer puzzlemill: this one reads version ${FORMAT_VERSION}.`
      : `${where}: formatVersion must be ${FORMAT_VERSION}, not ${quoted(version)}.`,
  );
}
