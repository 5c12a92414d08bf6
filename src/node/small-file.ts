import { messageOf } from "../analyse/outcome.js";
import { bytesOf, decodeText } from "../formats/decode.js";
import { InputError, PuzzlemillError } from "../util/errors.js";
import { oneLine } from "../util/text.js";

/** The text of a file that people write, or of standard input for "-". `what` names its kind, as in "a plan". */
export async function readSmallFile(path: string, what: string, mostCharacters: number): Promise<string> {
  let text = "";
  for await (const chunk of decodeText(bytesOf(path, path), path)) {
    text += chunk;
    if (text.length > mostCharacters) {
      throw new InputError(`${path} is over ${mostCharacters} characters: too long for ${what}.`);
    }
  }
  return text;
}

export async function readSmallBytes(path: string, what: string, mostBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of bytesOf(path, path)) {
    chunks.push(chunk);
    if ((length += chunk.length) > mostBytes)
      throw new InputError(`${path} is over ${mostBytes} bytes: too large for ${what}.`);
  }
  return Buffer.concat(chunks);
}

export async function readJsonFile(path: string, what: string, mostCharacters: number): Promise<unknown> {
  const text = await readSmallFile(path, what, mostCharacters);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path} is not JSON: ${oneLine(messageOf(error))}.`);
  }
}

/** Reads a part of such a file, and begins any complaint about it with `where`. */
export function within<T>(where: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof PuzzlemillError ? new InputError(`${oneLine(where)}: ${error.message}`) : error;
  }
}
