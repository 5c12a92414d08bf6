import { InputError } from "../util/errors.js";
import { oneLine, quoted } from "../util/text.js";
import { INPUT_LIMITS } from "./limits.js";

const code = (char: string): number => char.charCodeAt(0);
const [LF, CR, SPACE, QUOTE, BACKSLASH, COMMA] = [...'\n\r "\\,'].map(code);
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [..."[]{}"].map(code);

/** Besides white space: the byte order marks inside joined files, and the end mark that DOS `copy` adds. */
// eslint-disable-next-line no-control-regex
const BLANK = /[\s\u200b\x1a]/;

const LONGEST_INDENT = 64;

export const TOO_LONG = `is longer than the limit of ${INPUT_LIMITS.recordLength} characters for one puzzle`;

export type Chunks = AsyncIterator<string> | Iterator<string>;

/** A place in a stream of text. It holds one chunk, and what it has of the line or JSON value being read. */
export class Cursor {
  /** Counted from 1. */
  line = 1;
  /** Characters passed so far. */
  passed = 0;
  /** The white space between the last line break and here. */
  indent = "";
  /** How many lines of nothing but tabs have been passed. They are a table's empty rows. */
  tabLines = 0;
  private text = "";
  private afterReturn = false;
  /** The place that `rewind` goes back to. The text from there on is held. */
  private marked?: { at: number; line: number; passed: number };
  private at = 0;

  constructor(private readonly chunks: Chunks) {}

  /** Passes white space and returns the next character without passing it: "" at the end. */
  async peek(): Promise<string> {
    do {
      for (; this.at < this.text.length; this.at++, this.passed++) {
        const char = this.text[this.at];
        const follows = this.afterReturn;
        this.afterReturn = char === "\r";
        if (char === "\n" || char === "\r") {
          if (char === "\r" || !follows) this.line++;
          this.endLine();
        } else if (char !== " " && !BLANK.test(char)) return char;
        else if (char <= " " && this.indent.length < LONGEST_INDENT) this.indent += char;
      }
    } while (await this.nextChunk());
    this.endLine();
    return "";
  }

  private endLine(): void {
    if (this.indent.includes("\t\t\t")) this.tabLines++;
    this.indent = "";
  }

  /** Passes characters that have been peeked at and hold no line break. */
  skip(count: number): void {
    this.at += count;
    this.passed += count;
    this.indent = "";
  }

  /** The rest of the line, if its end is in the chunk at hand. */
  peekLine(): string | null {
    const end = this.text.indexOf("\n", this.at);
    return end < 0 ? null : this.text.slice(this.at, end);
  }

  /** The next `count` characters, or fewer if the line or the stream ends first. They are not passed. */
  async peekText(count: number): Promise<string> {
    for (;;) {
      const ahead = this.text.slice(this.at, this.at + count);
      if (ahead.length === count || /[\r\n]/.test(ahead) || !(await this.nextChunk())) return ahead;
    }
  }

  /** Remembers this place for `rewind`, or forgets the last one. */
  mark(remember: boolean): void {
    this.marked = remember ? { at: this.at, line: this.line, passed: this.passed } : undefined;
  }

  /** Goes back to the mark: whether there was one. */
  rewind(): boolean {
    if (this.marked === undefined) return false;
    ({ at: this.at, line: this.line, passed: this.passed } = this.marked);
    this.marked = undefined;
    return true;
  }

  /** The text up to and with the next `last`, or else all that is left. */
  async takeThrough(last: string, where: string): Promise<string> {
    const taken = await this.take(where, (text, from) => text.indexOf(last, from) + 1 || -1);
    this.line += taken.split(/\r\n?|\n/).length - 1;
    return taken;
  }

  takeLine(where: string): Promise<string> {
    return this.take(where, (text, from) => {
      for (let at = from; at < text.length; at++) if (text[at] === "\n" || text[at] === "\r") return at;
      return -1;
    });
  }

  async takeValue(where: string): Promise<unknown> {
    return (await this.takeUnparsed(where))();
  }

  /** Passes the JSON value that starts here. Only its end is looked for; the function that parses it judges the rest. */
  async takeUnparsed(where: string): Promise<() => unknown> {
    const firstLine = this.line;
    let depth = 0;
    let inString = false;
    let escaped = false;
    const text = await this.take(where, (chunk, from) => {
      for (let at = from; at < chunk.length; at++) {
        const char = chunk.charCodeAt(at);
        if (inString) {
          if (char === LF || char === CR)
            throw new InputError(`${where}: line ${this.line} is cut off inside a string.`);
          if (escaped) escaped = false;
          else if (char === BACKSLASH) escaped = true;
          else if (char === QUOTE) {
            inString = false;
            if (depth === 0) return at + 1;
          }
        } else if (char === QUOTE) inString = true;
        else if (char === OPEN_LIST || char === OPEN_OBJECT) {
          if (++depth > INPUT_LIMITS.nesting) throw new InputError(`${where}: ${TOO_DEEP}.`);
        } else if (char === CLOSE_LIST || char === CLOSE_OBJECT) {
          if (depth === 0) return at;
          if (--depth === 0) return at + 1;
        } else if (depth === 0 && (char === COMMA || char <= SPACE)) return at;
        else if (char === LF) {
          if (chunk.charCodeAt(at + 1) === OPEN_OBJECT && RUNS_INTO_NEXT.test(chunk.slice(Math.max(0, at - 2), at + 2)))
            throw unclosed(where, "}\n{");
          this.line++;
        }
      }
      return -1;
    });
    if (depth > 0 || inString || text === "") {
      throw text === "" ? await this.unexpected(where, "a value") : unclosed(where, text);
    }
    return () => {
      try {
        return JSON.parse(text);
      } catch (error) {
        throw new InputError(`${where}: not valid JSON${syntaxFault((error as Error).message, text, firstLine)}.`);
      }
    };
  }

  /** The error for finding something other than `wanted` here. */
  async unexpected(where: string, wanted: string): Promise<InputError> {
    const char = await this.peek();
    if (char === "") return unclosed(where, "");
    return new InputError(`${where}: not valid JSON on line ${this.line}: expected ${wanted}, found ${quoted(char)}.`);
  }

  /** The text up to the index that `findEnd` gives, which is -1 to see the next chunk, or up to the stream's end. */
  private async take(where: string, findEnd: (text: string, from: number) => number): Promise<string> {
    let taken = "";
    for (;;) {
      const end = findEnd(this.text, this.at);
      const piece = this.text.slice(this.at, end < 0 ? undefined : end);
      this.skip(piece.length);
      taken += piece;
      if (taken.length > INPUT_LIMITS.recordLength) {
        throw RUNS_INTO_NEXT.test(taken) ? unclosed(where, taken) : new InputError(`${where} ${TOO_LONG}.`);
      }
      if (end >= 0 || !(await this.nextChunk())) return taken;
    }
  }

  /** Adds a chunk to what is still needed of the text. */
  private async nextChunk(): Promise<boolean> {
    const next = await this.chunks.next();
    if (this.marked && this.at - this.marked.at > INPUT_LIMITS.recordLength) this.marked = undefined;
    const from = this.marked?.at ?? this.at;
    this.text = this.text.slice(from) + (next.done ? "" : next.value);
    this.at -= from;
    if (this.marked) this.marked.at = 0;
    return !next.done;
  }
}

const TOO_DEEP = `lists and objects are nested deeper than the limit of ${INPUT_LIMITS.nesting}`;

/** Never found inside one JSON value: a value that holds it has swallowed the lines after a broken one. */
const RUNS_INTO_NEXT = /\}\r?\n\{/;

function unclosed(where: string, text: string): InputError {
  const cause = RUNS_INTO_NEXT.test(text) ? "the next puzzle starts before this one ends" : "the input ends too early";
  return new InputError(`${where}: the JSON is cut off: ${cause}.`);
}

/** V8 gives a position in `text`, or quotes the text around it, which may hold a seed. People need the file's line. */
export function syntaxFault(message: string, text: string, firstLine: number): string {
  const [, cause = message, position, cut, around] =
    /^(.*?)(?:(?: in JSON)? at position (\d+).*|, (\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON)$/s.exec(message) ?? [];
  const quote = around === undefined ? text.length : text.indexOf(around) + (cut ? 10 : around.indexOf(cause.at(-2)!));
  const line = firstLine + text.slice(0, Number(position ?? quote)).split(/\r\n?|\n/).length - 1;
  return ` on line ${line}: ${oneLine(cause)}`;
}
