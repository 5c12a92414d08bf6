import type { AnySchemaObject } from "ajv";
import stripComments from "strip-json-comments";
import { syntaxFault } from "../formats/cursor.js";
import { bytesOf, decodeText } from "../formats/decode.js";
import { InputError, PuzzlemillError } from "../util/errors.js";
import { isObject, oneLine } from "../util/text.js";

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

/** JSON as people write it: with comments, trailing commas and, where `schema` wants one, a number in quotes. */
export async function readJsonFile(
  path: string,
  what: string,
  mostCharacters: number,
  schema?: AnySchemaObject,
): Promise<unknown> {
  const text = stripComments(await readSmallFile(path, what, mostCharacters), { trailingCommas: true });
  if (text.trim() === "") throw new InputError(`${path} is empty: it must hold ${what}.`);
  try {
    return unquoted(JSON.parse(text), schema);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new InputError(`${path} is not JSON${syntaxFault(error.message, text, 1)}.`);
  }
}

/** Text stays text wherever the schema allows any, so that a seed or a title is never respelt. */
function unquoted(value: unknown, schema?: AnySchemaObject): unknown {
  if (schema === undefined) return value;
  const forms: AnySchemaObject[] = schema.anyOf ?? [schema];
  const formFor = (type: string): AnySchemaObject | undefined =>
    forms.find((form) => [form.type].flat().includes(type) && !("const" in form));
  if (Array.isArray(value)) return value.map((item) => unquoted(item, formFor("array")?.items));
  if (isObject(value)) {
    const keys = formFor("object")?.properties;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, unquoted(item, keys?.[key])]));
  }
  if (typeof value !== "string" || formFor("string")) return value;
  if (/^\s*-?\d+(\.\d\d?)?\s*$/.test(value) && (formFor("integer") ?? formFor("number"))) return Number(value);
  return /^(true|false)$/.test(value) && formFor("boolean") ? value === "true" : value;
}

/** Reads a part of such a file, and begins any complaint about it with `where`. */
export function within<T>(where: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof PuzzlemillError ? new InputError(`${oneLine(where)}: ${error.message}`) : error;
  }
}
