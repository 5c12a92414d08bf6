/** The door for a caller's requests and options. A key that would be passed over is refused: it was meant to do something. */
import { closest, distance } from "fastest-levenshtein";
import type { BookOptions } from "../book/types.js";
import { makerOf } from "../generate/options.js";
import { findGenre, genreOf } from "../genres/index.js";
import { InputError } from "../util/errors.js";
import { isObject, quoted } from "../util/text.js";

const LIMITS = ["timeout", "maxMemory"];
const REQUEST = [
  ...["genre", "size", "difficulty", "minimal", "symmetry", "revision", "seed", "exclude", "options"],
  ...["style", "pattern", "picture", "clues", "score", "technique", "maxWhatIfs", "signal", "solver"],
  ...LIMITS,
];
const FLAGS = ["cover", "minimal", "strict", "trust", "solution", "colour", "hideIds", "steps", "noSteps"];
/** What records and plans call these keys. */
const SYNONYMS = new Map([
  ["level", "difficulty"],
  ["levels", "difficulty"],
]);

/** `caller` is the function's name, and `own` are the keys that it has beside the `common` ones. */
export function checkOptions<Options extends object>(
  caller: string,
  options: Options,
  own: string[] = [],
  common = LIMITS,
): Partial<Options> {
  if (!isObject(options)) throw new InputError(`The options of ${caller} must be an object, not ${quoted(options)}.`);
  checkKeys(caller, options, [...common, ...own]);
  return options;
}

/** A wrong or missing genre is left for `resolveRequest` to refuse, unless its key may be misspelt. */
export function checkRequest<Request extends object>(caller: "generate" | "generateMany", request: Request): Request {
  if (!isObject(request)) return request;
  if (request.genre === undefined) {
    const stray = Object.keys(request).find((key) => key !== "genre" && isNear(key, "genre"));
    if (stray !== undefined) checkKeys(caller, { [stray]: request[stray] }, ["genre"]);
  }
  if (typeof request.genre !== "string" || !findGenre(request.genre)) return request;
  const genre = genreOf(makerOf({ ...request, genre: request.genre }));
  const { count, options, size } = request as Record<string, unknown>;
  if (caller === "generate" && count !== undefined) {
    throw new InputError('generate makes one puzzle, so it takes no "count". For several, use generateMany.');
  }
  const own = genre.supported.options.map(({ name }) => name);
  checkKeys(caller, request, [...REQUEST, ...(caller === "generate" ? [] : ["count", "workers"]), ...own]);
  if (isObject(size)) checkKeys('"size"', size, ["width", "height", "depth"]);
  if (isObject(options)) checkKeys(`"options" of ${genre.id}`, options, own);
  else if (isGiven(options)) throw new InputError(`"options" must be an object, not ${quoted(options)}.`);
  return request;
}

export function checkBookOptions(given: BookOptions): BookOptions {
  const options = checkOptions(
    "book",
    given,
    ["folder", "cover", "hideIds", "trust", "workers", "signal"],
    ["timeout"],
  );
  const { folder = "" } = options;
  if (typeof folder !== "string") throw new InputError(`"folder" must be a path, not ${quoted(folder)}.`);
  return options;
}

function checkKeys(owner: string, given: object, known: string[]): void {
  for (const [key, value] of Object.entries(given)) {
    if (value !== undefined && !known.includes(key))
      throw new InputError(`${owner} got the unknown key ${quoted(key)}. ${adviceOn(key, known)}`);
    if (!isGiven(value)) continue;
    if (FLAGS.includes(key) && typeof value !== "boolean")
      throw new InputError(`"${key}" must be true or false, not ${quoted(value)}.`);
    if (key === "signal" && typeof value.throwIfAborted !== "function")
      throw new InputError(`"signal" must be an AbortSignal, not ${quoted(value)}.`);
  }
}

function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null;
}

function adviceOn(key: string, known: string[]): string {
  if (known.length === 0) return "It takes none.";
  const meant = SYNONYMS.get(key) ?? key.slice(0, 60);
  const nearest = closest(meant, known);
  return isNear(meant, nearest) ? `Did you mean "${nearest}"?` : `It takes: ${known.join(", ")}.`;
}

function isNear(key: string, known: string): boolean {
  return distance(key.toLowerCase(), known.toLowerCase()) <= Math.max(2, known.length / 3);
}
