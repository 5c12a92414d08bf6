import type { Line } from "../../codecs/tables/rows.js";
import { FormatFault } from "../../util/errors.js";
import type { Cursor } from "../cursor.js";

export interface TextLine extends Line {
  /** Whether a blank line comes before it. */
  afterGap: boolean;
  /** How many of those blank lines are a table's empty rows, of separators alone. */
  emptyRows: number;
  /** With the tabs around it, which may be empty columns. */
  raw: string;
}

/** A puzzle that was found, or a fault in its place. `read` gives it unchecked, or throws a `FormatFault`. */
export interface Found {
  line: number;
  read(): unknown;
}

/** Thrown when it is read. */
export function refusal(line: number, cause: FormatFault | string): Found {
  return {
    line,
    read: () => {
      throw typeof cause === "string" ? new FormatFault(cause) : cause;
    },
  };
}

/** What begins at the cursor. A bracket may also open a section of an .sdk file, or hold a link. */
export async function startAt(cursor: Cursor): Promise<"json" | "xml" | "text" | "end"> {
  const char = await cursor.peek();
  if (char === "") return "end";
  if (char === "[") return /^\[[A-Z]|^\[puzzle\]/.test(await cursor.peekText(8)) ? "text" : "json";
  if (char === "<") return /^<([?!]|[a-z][\w-]*[\s>])/i.test(await cursor.peekText(40)) ? "xml" : "text";
  return char === "{" ? "json" : "text";
}

/** The lines that are not blank, up to the next JSON or XML. */
export class Lines {
  /** Lines that were read and not yet passed. */
  private held: TextLine[] = [];
  private last = 0;
  private separatorLines = 0;
  private emptyRowsPassed = 0;

  constructor(
    private readonly cursor: Cursor,
    private readonly place: (line: number) => string,
  ) {}

  /** The next line, without passing it. With `anything`, it may look like JSON or XML. */
  async peek(anything = false): Promise<TextLine | undefined> {
    const { cursor } = this;
    while (this.held.length === 0) {
      const start = await startAt(cursor);
      if (start === "end" || (start !== "text" && !anything)) return undefined;
      const { line: number, indent } = cursor;
      const raw = indent.replaceAll(" ", "") + (await cursor.takeLine(this.place(number)));
      const text = raw.trim();
      if (/^[,;|│┃║"]/.test(text) && /^[,;|│┃║]{3,}$/.test(text.replace(/\s|""/g, ""))) this.separatorLines++;
      else {
        const emptyRows = this.emptyRows;
        this.held.push({ text, number, raw, afterGap: number > this.last + 1, emptyRows });
        this.emptyRowsPassed += emptyRows;
        this.last = number;
      }
    }
    return this.held[0];
  }

  /** Those before the line that `peek` gave, or before the end. */
  get emptyRows(): number {
    return this.held[0]?.emptyRows ?? this.cursor.tabLines + this.separatorLines - this.emptyRowsPassed;
  }

  /** Passes the next line, if there is one and it is `wanted`. */
  async take(wanted: (line: TextLine) => boolean = () => true, anything = false): Promise<TextLine | undefined> {
    const line = await this.peek(anything);
    return line !== undefined && wanted(line) ? this.held.shift() : undefined;
  }

  putBack(lines: readonly TextLine[]): void {
    this.held.unshift(...lines);
  }

  /** Passes lines while they are wanted, but not more than any puzzle has. */
  async takeWhile(wanted: (line: TextLine, taken: number) => boolean): Promise<TextLine[]> {
    const lines: TextLine[] = [];
    for (let room = LONGEST_PUZZLE; room > 0;) {
      const line = await this.take((next) => wanted(next, lines.length));
      if (line === undefined) break;
      lines.push(line);
      room -= line.text.length + 20;
    }
    return lines;
  }
}

/** In characters. The largest board has far fewer. */
const LONGEST_PUZZLE = 2_000_000;
