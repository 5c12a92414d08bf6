// Reads the file that a request names as its picture, and any PNG.
import { resolve } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { messageOf } from "../analyse/outcome.js";
import type { Size } from "../board/types.js";
import { decodeText } from "../formats/decode.js";
import { readPicture, rowsOfPixels, type Pixels } from "../generate/picture-rows.js";
import { parseSize, type PuzzleRequest } from "../generate/request.js";
import { genreOf } from "../genres/index.js";
import { times } from "../util/arrays.js";
import { InputError } from "../util/errors.js";
import { oneLine } from "../util/text.js";
import { readSmallBytes, within } from "./small-file.js";

const MOST_BYTES = 64_000_000;
/** An A4 page at 600 dpi has 35 million. */
const MOST_PIXELS = 50_000_000;
const LONGEST_TEXT = 20_000;
const LONGEST_SIDE = 100;
const LAST_CHUNK = "\0\0\0\0IEND\xae\x42\x60\x82";
/** How JPEG, GIF, WebP, BMP, TIFF, HEIC, PDF and SVG begin. */
const OTHER_FORMAT = /^(\xff\xd8|GIF8|RIFF|BM|II\*|MM\0\*|....ftyp|%PDF|\s*<)/s;

type Request = Pick<PuzzleRequest, "genre" | "size" | "picture">;

/**
 * The request with the rows of its picture, if it names a file. If the request is from a file itself, a relative path
 * starts from that one's `folder`, and a complaint begins with `where`.
 */
export async function withPictureRead<Asked extends Partial<Request>>(
  request: Asked,
  folder?: string,
  where?: string,
): Promise<Asked> {
  const path: unknown = request?.picture;
  if (typeof path !== "string" || typeof request.genre !== "string") return request;
  try {
    return {
      ...request,
      picture: await rowsIn(folder === undefined ? path : resolve(folder, path), path, request as Request),
    };
  } catch (error) {
    throw where !== undefined && error instanceof InputError
      ? new InputError(`${oneLine(where)}: ${error.message}`)
      : error;
  }
}

/** `path` is the file's name as it was given. */
async function rowsIn(file: string, path: string, request: Request): Promise<string[]> {
  const bytes = await readSmallBytes(file, "a picture", MOST_BYTES);
  if (isPng(bytes)) {
    const pixels = await decodePng(bytes, path);
    const size = sizeFor(request, pixels);
    return within(path, () => rowsOfPixels(pixels, size));
  }
  if (OTHER_FORMAT.test(bytes.toString("latin1", 0, 12)) || bytes.length > 4 * LONGEST_TEXT)
    throw new InputError(`${path} is neither a PNG nor rows of # and . Save the picture as a PNG.`);
  const rows = (await text(decodeText(Readable.from([bytes]), path))).split(/\r\n?|\n/);
  within(path, () => readPicture(rows));
  return rows;
}

export function isPng(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, 4) === "\x89PNG";
}

/** `path` is what messages call it. */
export async function decodePng(bytes: Buffer, path: string): Promise<Pixels> {
  if (bytes.length >= 24 && bytes.readUInt32BE(16) * bytes.readUInt32BE(20) > MOST_PIXELS)
    throw new InputError(`${path} has over ${MOST_PIXELS / 1e6} million pixels. Save a smaller copy.`);
  const { PNG } = await import("pngjs");
  try {
    // Screenshot tools leave bytes after the last chunk, which viewers pass over and the decoder does not.
    const end = bytes.indexOf(LAST_CHUNK, 0, "latin1");
    return PNG.sync.read(end < 0 ? bytes : bytes.subarray(0, end + LAST_CHUNK.length));
  } catch (error) {
    throw new InputError(`${path} is a damaged PNG: ${oneLine(messageOf(error))}.`);
  }
}

/** Unless a size is asked for, a picture that could be a board has a cell for each pixel, and any other keeps its shape. */
function sizeFor({ genre, size }: Request, { width, height }: Pixels): Size {
  const { id, supported, capabilities } = genreOf(genre);
  if (!capabilities.takesPicture) throw new InputError(`${id} does not take --picture.`);
  const fits = (board: Size): boolean => supported.refuse(board, {}) === null;
  if (size !== undefined) {
    const asked = parseSize(size);
    if (fits(asked)) return asked;
    throw new InputError(`Cannot make ${id} at that size: ${supported.refuse(asked, {})}.`);
  }
  const usual = supported.defaultSize({});
  const scale = Math.sqrt((usual.width * usual.height) / (width * height));
  const shaped = { width: Math.round(width * scale), height: Math.round(height * scale) };
  // A banner is too long or too thin for a board of its shape, and gets the nearest that there is.
  const sides = times(LONGEST_SIDE, (side) => side + 1).filter((side) => fits({ width: side, height: side }));
  const held = (side: number): number => Math.min(Math.max(side, sides[0]), sides[sides.length - 1]);
  return (
    [
      { width, height },
      { width: held(shaped.width), height: held(shaped.height) },
    ].find(fits) ?? usual
  );
}
