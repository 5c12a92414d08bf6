import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Cursor } from "../formats/cursor.js";
import { bytesOf, decodeText, nameOfFile } from "../formats/decode.js";
import type { ReadOptions } from "../formats/input.js";
import { report } from "../formats/unreadable.js";
import { writing } from "../node/files.js";
import { attempt, InputError } from "../util/errors.js";
import { isObject, quoted } from "../util/text.js";

/** Characters of replies that are held in memory. Those after them wait in a temporary file. */
const HELD = 16_000_000;

type Kept = string | null | { start: number; length: number };

/** The records of `{id, answer}` in a file, by id. They may come in any order, and an id may have any number. */
export class Replies {
  /** The ids of lines without an answer. */
  readonly blank: string[] = [];
  private readonly kept = new Map<string, Kept[]>();
  private readonly asked = new Set<string>();
  private spool?: { descriptor: number; size: number };

  constructor(private room = HELD) {}

  async read(path: string, options: ReadOptions = {}): Promise<void> {
    const name = nameOfFile(path);
    const chunks = decodeText(bytesOf(path, name), name);
    try {
      for await (const [value, where] of valuesIn(new Cursor(chunks), name)) {
        const entry = entryIn(value);
        if (typeof entry === "string") report(new InputError(`${where}: ${entry}.`), options);
        else this.add(entry.id, entry.answer);
      }
    } finally {
      await chunks.return(undefined);
    }
  }

  ids(): string[] {
    return [...this.kept.keys()];
  }

  /** In the file's order. */
  get(id: string): (string | null)[] {
    const kept = this.kept.get(id) ?? [];
    if (kept.length > 0) this.asked.add(id);
    return kept.map((each) => this.fetch(each));
  }

  private fetch(kept: Kept): string | null {
    if (kept === null || typeof kept === "string") return kept;
    const bytes = Buffer.alloc(kept.length);
    readSync(this.spool!.descriptor, bytes, 0, kept.length, kept.start);
    return bytes.toString();
  }

  /** The ids of the lines that `get` was never asked for. */
  unused(): string[] {
    return [...this.kept].flatMap(([id, kept]) => (this.asked.has(id) ? [] : kept.map(() => id)));
  }

  close(): void {
    if (this.spool) closeSync(this.spool.descriptor);
    this.spool = undefined;
  }

  private add(id: string, answer: string | null): void {
    const kept = this.kept.get(id) ?? [];
    this.kept.set(id, kept);
    if (answer === null) this.blank.push(id);
    this.room -= answer?.length ?? 0;
    kept.push(answer === null || this.room >= 0 ? answer : writing(tmpdir(), () => this.putAway(answer)));
  }

  private putAway(answer: string): Kept {
    const spool = (this.spool ??= { descriptor: namelessFile(), size: 0 });
    const bytes = Buffer.from(answer);
    writeFileSync(spool.descriptor, bytes);
    spool.size += bytes.length;
    return { start: spool.size - bytes.length, length: bytes.length };
  }
}

/** It is removed while it is open, so nothing is left behind however the process ends. */
function namelessFile(): number {
  const folder = mkdtempSync(join(tmpdir(), "puzzlemill-"));
  const descriptor = openSync(join(folder, "replies"), "w+");
  rmSync(folder, { recursive: true, force: true });
  return descriptor;
}

/** A record's id and answer, or its fault. */
function entryIn(value: unknown): { id: string; answer: string | null } | string {
  const wanted = 'each answer must be JSON like {"id": "…", "answer": "…"}';
  if (!isObject(value)) return value === undefined ? `it is not valid JSON; ${wanted}` : wanted;
  const member = (name: string): unknown =>
    value[name] ?? Object.entries(value).find(([key]) => key.trim().toLowerCase() === name)?.[1];
  const [id, answer = null] = [member("id"), member("answer")];
  if (typeof id !== "string" && typeof id !== "number") return `it has no "id"; ${wanted}`;
  if (typeof answer === "string" || answer === null) return { id: String(id), answer };
  return `the answer for ${quoted(id, 200)} must be text, not ${quoted(answer)}`;
}

/** The values of JSON Lines or of lists, past comments and code fences. A broken line is undefined, and spoils no other. */
async function* valuesIn(cursor: Cursor, name: string): AsyncGenerator<[value: unknown, where: string]> {
  let inList = false;
  for (let char = await cursor.peek(); char !== "" || inList; char = await cursor.peek()) {
    const where = `${name}, line ${cursor.line}`;
    if (char === "," || char === (inList ? "]" : "[")) {
      cursor.skip(1);
      if (char !== ",") inList = !inList;
    } else if (/^(?:```|\/\/|#)/.test(await cursor.peekText(3))) await cursor.takeLine(where);
    else if (inList || /^\{ ?[\r\n]/.test(await cursor.peekText(3))) yield [await cursor.takeValue(where), where];
    else {
      const line = await cursor.takeLine(where);
      yield [attempt(() => JSON.parse(line.replace(/,? ?(\})[, ]{0,9}$/, "$1"))), where];
    }
  }
}
