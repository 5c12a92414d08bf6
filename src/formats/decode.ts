// From a user's file to its text.
import { isAscii } from "node:buffer";
import { createReadStream } from "node:fs";
import { InputError } from "../util/errors.js";
import { oneLine } from "../util/text.js";

/** What Excel and Notepad save without a mark. Among every code page, a detector gets short titles wrong. */
const UNMARKED = ["utf-8", "windows-1252"];

/** The libraries say which encoding some bytes are in. They are slow to load, and most files never need them. */
async function decoderFor(bytes: Buffer): Promise<TextDecoder> {
  // Node 20's own decoder takes Windows-1252 for Latin-1, and loses its quotes, dashes and euro sign.
  const { getBOMEncoding, TextDecoder } = await import("@exodus/bytes/encoding-lite.js");
  // Detectors know UTF-16 without a mark by its words, which puzzles lack. But a puzzle begins with ASCII.
  const known = getBOMEncoding(bytes) ?? ["utf-16be", "utf-16le"][bytes.subarray(0, 2).indexOf(0)];
  if (known) return new TextDecoder(known);
  // ASCII only misleads the detector: "BM" at the start makes a bitmap of a file, and a control character binary data.
  const sample = Buffer.from(` ${bytes.toString("latin1")}`.replace(/[^\x80-\xff]+/g, " "), "latin1");
  const { chardet } = await import("jschardet");
  return new TextDecoder(chardet.detect(sample, { includeEncodings: UNMARKED, maxBytes: sample.length }).encoding!);
}

/**
 * Bytes as text, chunk by chunk, without the byte order mark. Plain ASCII says nothing about the encoding, so it is
 * passed on as it comes, and the question waits for the first chunk that holds anything else, however late.
 */
export async function* decodeText(bytes: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const piece of piecesOf(bytes, name)) {
    if (decoder === undefined && isAscii(piece) && !piece.subarray(0, 2).includes(0)) yield piece.toString();
    else yield (decoder ??= await decoderFor(piece)).decode(piece, { stream: true });
  }
  if (decoder !== undefined) yield decoder.decode();
}

const LONGEST_WAIT = 1 << 20;

/** Chunks, joined where one may end inside a character. */
async function* piecesOf(input: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<Buffer> {
  const { kind, bytes } = await kindOf(input);
  let held = Buffer.alloc(0);
  for await (const chunk of bytes) {
    if (kind) throw new InputError(`${name} cannot be read as text. It is ${kind}.`);
    held = Buffer.concat([held, chunk]);
    if (held[held.length - 1] >= 0x80 && held.length < LONGEST_WAIT) continue;
    yield held;
    held = Buffer.alloc(0);
  }
  yield held;
}

export const WORKBOOK = "a zip archive or a spreadsheet";

/** How files that are not text begin. */
const SIGNATURES = {
  "1f8b": "a gzip file: unpack it first",
  "504b0304": WORKBOOK,
  d0cf11e0: "an old or locked Excel file (.xls): save it as .xlsx, without a password",
  "25504446": "a PDF file",
  "89504e47": "a PNG picture",
  fffe0000: "UTF-32 text: save it as UTF-8",
  "0000feff": "UTF-32 text: save it as UTF-8",
};

/** What a stream is, unless it may be text, and all its bytes. */
export async function kindOf(
  input: AsyncIterable<Uint8Array>,
): Promise<{ kind?: string; bytes: AsyncIterable<Uint8Array> }> {
  const source = (async function* () {
    yield* input;
  })();
  let start = Buffer.alloc(0);
  for (let next; start.length < 4 && !(next = await source.next()).done;) start = Buffer.concat([start, next.value]);
  async function* bytes(): AsyncGenerator<Uint8Array> {
    try {
      yield start;
      yield* source;
    } finally {
      await source.return();
    }
  }
  const [, kind] = Object.entries(SIGNATURES).find(([hex]) => start.toString("hex", 0, 4).startsWith(hex)) ?? [];
  return { kind, bytes: bytes() };
}

const READ_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder; name the files in it",
  EACCES: "permission is denied",
};

/** What messages call a file. */
export function nameOfFile(path: string): string {
  return path === "-" ? "standard input" : oneLine(path);
}

/** The bytes of a file, or of standard input for "-". */
export async function* bytesOf(path: string, name: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot read ${name}: ${READ_FAULTS[code ?? ""] ?? oneLine(message)}.`);
  }
}
