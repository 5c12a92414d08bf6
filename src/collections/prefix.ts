/**
 * Finds out whether a file is a prefix of what an order writes. The ids in the file spell the request, so a run
 * keeps no state beside it that could be lost or fall out of step.
 */
import { createHash } from "node:crypto";
import { closeSync, createReadStream, existsSync, openSync, readSync } from "node:fs";
import { DEFAULT_TIMEOUT } from "../analyse/options.js";
import { valueOf } from "../analyse/outcome.js";
import { entryAfter, FRAMINGS, type Format, type Framing } from "../formats/framing.js";
import { splitId } from "../formats/id.js";
import { parseId, recipeId, seriesId } from "../generate/recipe.js";
import { mapInOrder } from "../node/ordered.js";
import type { Runner } from "../node/runner.js";
import { attempt } from "../util/errors.js";
import { indexAt, makeSettings, remaining, RunCounts, type Order } from "./produce.js";
import { MAX_SKIPS_IN_A_ROW, RecordFilter } from "./record-filter.js";
import { collectionTasks } from "./tasks.js";

/** Far more than any generated record. */
const MAX_ENTRY = 1 << 20;

export interface Prefix {
  counts: RunCounts;
  /** Where the last whole entry ends. */
  bytes: number;
  /** The line break that is due at `bytes`, if the file stops just short of it. */
  lacking?: string;
  /** Whether the footer, and nothing else, follows. */
  closed: boolean;
  /** Whether a record has keys that somebody added. */
  isAnnotated?: boolean;
}

/** A file that an order did not write. */
export interface Mismatch {
  reason: string;
}

/** What follows a file's last entry, and what was added to that entry to end it. */
interface Rest {
  text: string;
  lacking?: string;
}

/**
 * Goes through the order's indices as its run did. Each stored record is proved and rated, and each index that the file
 * lacks is made again, to see that the run skipped it.
 */
export async function readPrefix(
  path: string,
  order: Order,
  runner: Runner,
  signal?: AbortSignal,
): Promise<Prefix | Mismatch> {
  const counts = new RunCounts();
  if (!existsSync(path)) return { counts, bytes: 0, closed: false };
  const framing = FRAMINGS[order.format];
  const foreign = foreignStart(path, order);
  if (foreign) return foreign;
  if (readHead(path) === framing.header + framing.footer) return { counts, bytes: 0, closed: false };

  const rest: Rest = { text: "" };
  const filter = new RecordFilter(order.series, counts.keys, order.excluded);
  const settings = { ...makeSettings(order), timeout: Math.max(order.timeout, DEFAULT_TIMEOUT.solve) };
  const items = withGaps(entries(path, framing, rest), order);
  let [bytes, skips, isTorn, isAnnotated] = [0, 0, false, false];
  for await (const [item, outcome] of mapInOrder(runner, collectionTasks.identify(settings), items, { signal })) {
    const due = recipeId({ ...order.series, index: indexAt(order, counts.tried) });
    const found = valueOf(outcome, `${path}: ${due}`);
    // At the end, blank lines may go, and so may a line in which a crash left zeros.
    if (found === "damaged" && /^\s+$|\0/.test(String(item))) {
      isTorn = true;
      continue;
    }
    if (found === "damaged" || isTorn) return { reason: `its puzzle ${counts.made + 1} is damaged or was edited` };
    const verdict = filter.sift(found === "barren" ? null : found);
    skips = verdict === "barren" || verdict === "duplicates" ? skips + 1 : 0;
    if (typeof item === "number") {
      if (verdict === "kept") return { reason: `it lacks ${due}, as a shard would, or a run with other exclusions` };
      if (skips >= MAX_SKIPS_IN_A_ROW) return { reason: `it goes on past ${due}, where a run gives up` };
    } else {
      const id = firstId(item);
      if (id !== due) return { reason: `it holds ${id} out of its series, order or shard` };
      if (remaining(order, counts) <= 0) return { reason: "it goes on past the count asked for" };
      if (verdict === "excluded") return { reason: `${id} is one of the puzzles to exclude` };
      if (verdict !== "kept") return { reason: `${id} repeats an earlier puzzle` };
      bytes += (counts.made++ === 0 ? framing.header : framing.separator).length + item.length;
      isAnnotated ||= found !== "barren" && found.isAnnotated;
    }
    counts.tried++;
  }
  if (rest.text.length > MAX_ENTRY) return { reason: `it is damaged after puzzle ${counts.made}` };
  if (!isCutShort(rest.text, framing, counts.made))
    return { reason: `it has other text, or keys of its own, after puzzle ${counts.made}` };
  const { lacking = "" } = rest;
  const closed = !isTorn && !lacking && rest.text === framing.footer;
  return { counts, bytes: bytes - lacking.length, lacking, isAnnotated, closed };
}

/** Whether a run that was stopped after `made` entries could have left this text. Anything else is somebody's work. */
function isCutShort(rest: string, { header, separator, opening, footer }: Framing, made: number): boolean {
  const [text, start, end] = [rest, (made === 0 ? header : separator) + opening, footer].map((each) =>
    each.replace(/[\s\0]/g, ""),
  );
  const isOpen = text.split("{").length > text.split("}").length;
  return end.startsWith(text) || start.startsWith(text) || (text.startsWith(start) && isOpen);
}

/** The SHA-256 that a collection had when it ended after `count` entries. */
export async function checksumAt(path: string, format: Format, count: number): Promise<string> {
  const framing = FRAMINGS[format];
  const hash = createHash("sha256");
  let before = 0;
  for await (const entry of entries(path, framing, { text: "" })) {
    hash.update(entryAfter(framing, before++, entry), "latin1");
    if (before === count) break;
  }
  return hash.update(framing.footer).digest("hex");
}

/** The entries, each after those indices of the order that the file passes over to get to it. */
async function* withGaps(texts: AsyncIterable<string>, order: Order): AsyncGenerator<string | number> {
  const series = seriesId(order.series);
  let tried = 0;
  for await (const text of texts) {
    const id = splitId(firstId(text));
    while (id?.series === series && indexAt(order, tried) < id.index) yield indexAt(order, tried++);
    tried++;
    yield text;
  }
}

/** What shows at a glance that a file is not an order's. */
function foreignStart(path: string, order: Order): Mismatch | null {
  const { header, opening, footer } = FRAMINGS[order.format];
  const series = seriesId(order.series);
  const start = `${header}${opening}${series}.`;
  const head = readHead(path);
  if (head.includes("\r\n") && firstId(head)?.startsWith(`${series}.`))
    return { reason: "its line ends were changed from LF to CRLF, as Git or an editor may do" };
  if (head === header + footer || head.startsWith(start) || start.startsWith(head)) return null;
  const id = firstId(head);
  const isOther = id && !id.startsWith(`${series}.`);
  return { reason: isOther ? `it starts with ${id}, not ${series}` : "it is not as this request writes it" };
}

/** A file's entries, a character to a byte. What follows the last is left in `rest`. */
async function* entries(path: string, framing: Framing, rest: Rest): AsyncGenerator<string> {
  let lead = framing.header;
  for await (const chunk of createReadStream(path, "latin1")) {
    const text: string = rest.text + chunk;
    let start = 0;
    for (let end; (end = text.indexOf(framing.ending, start)) >= 0; start = end, lead = framing.separator) {
      end += framing.ending.length;
      yield text.startsWith(lead, start) ? text.slice(start + lead.length, end) : "";
    }
    rest.text = text.slice(start);
    if (rest.text.length > MAX_ENTRY) return;
  }
  // Many editors save a last line without its line break.
  if (lead !== "" || attempt(() => JSON.parse(rest.text)) === undefined) return;
  yield rest.text + framing.ending;
  Object.assign(rest, { text: "", lacking: framing.ending });
}

/** The seed of the first puzzle in a file, if it has one of ours. */
export function storedSeed(path: string): string | undefined {
  return attempt(() => parseId(firstId(readHead(path)) ?? "").seed);
}

function firstId(head: string): string | undefined {
  return /"id":\s*"([\w.-]+)"/.exec(head)?.[1];
}

function readHead(path: string): string {
  const buffer = Buffer.alloc(1 << 16);
  const descriptor = openSync(path, "r");
  try {
    return buffer.toString("latin1", 0, readSync(descriptor, buffer));
  } finally {
    closeSync(descriptor);
  }
}
