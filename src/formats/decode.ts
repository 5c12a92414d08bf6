import { InputError } from "../grid/errors.js";

/** How files that are not text begin. */
const SIGNATURES: readonly [name: string, start: readonly number[]][] = [
  ["a gzip file: unpack it first", [0x1f, 0x8b]],
  ["a zip archive or a spreadsheet", [0x50, 0x4b, 0x03, 0x04]],
  ["a PDF file", [0x25, 0x50, 0x44, 0x46]],
  ["a PNG picture", [0x89, 0x50, 0x4e, 0x47]],
  ["UTF-32 text: save it as UTF-8", [0xff, 0xfe, 0, 0]],
  ["UTF-32 text: save it as UTF-8", [0, 0, 0xfe, 0xff]],
];
const SIGNATURE_LENGTH = 4;

/** UTF-8 or UTF-16 bytes as text, chunk by chunk, without the byte order mark. */
export async function* decodeText(bytes: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let start = Buffer.alloc(0);
  for await (const chunk of bytes) {
    if (decoder !== undefined) yield decoder.decode(chunk, { stream: true });
    else if ((start = Buffer.concat([start, chunk])).length >= SIGNATURE_LENGTH) {
      decoder = decoderFor(start, name);
      yield decoder.decode(start, { stream: true });
    }
  }
  yield decoder?.decode() ?? decoderFor(start, name).decode(start);
}

/** Our inputs all begin with an ASCII character, so a zero byte gives away UTF-16 that has no mark. */
function decoderFor(start: Uint8Array, name: string): TextDecoder {
  const foreign = SIGNATURES.find(([, signature]) => signature.every((byte, index) => start[index] === byte));
  if (foreign !== undefined) throw new InputError(`${name} cannot be read as puzzles. It is ${foreign[0]}.`);
  const [first, second] = start;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder("utf-16le");
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be");
  return new TextDecoder("utf-8");
}
