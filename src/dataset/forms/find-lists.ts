/** Finds lists of pairs of cells in a plain text. A list runs on across blank lines, remarks and headings. */
import type { Point } from "../../board/types.js";
import { RETRACTION, SUPPOSED, VERDICT, WORD } from "../words.js";
import { CELL, finalOf, pointOf, WHOLE, withoutRemarks, withPlainCells } from "./form.js";

export interface Item {
  from: Point;
  to: Point;
  /** Of bridges, unless the item leaves it out. */
  count?: number;
}

export interface ListKind {
  isCounted: boolean;
  /** Items with one key cannot both belong to an answer, unless they are the same. */
  keyOf(item: Item): string;
  /** The share of a whole answer that it makes up. */
  shareOf(item: Item): number;
}

/** Items on lines that follow each other. */
interface Group {
  items: Item[];
  /** The lines without items before it, and its own lead-in. */
  gap: string;
  /** Set if its items stand in sentences. */
  isProse: boolean;
}

const COUNT = String.raw`(?:(?:[^\p{L}\d]|x|with|by){1,12}(\d{1,4})(?:x|\b)(?![.)] r\d))?`;
const pair = (link: string): RegExp => new RegExp(`(${CELL})${link}(${CELL})${COUNT}`, "gu");
/** Of these, the first that a line has is how it writes its items. A cell before one is its label. */
const PAIRS = [pair(String.raw`[ }{]{0,6}(?:[-‐-―−]{1,2}|to)[ }{]{0,6}`), pair(String.raw`(?:[^\p{L}\d,;]{1,12})`)];
/** Prose joins any cells so. */
const LOOSE_PAIR = pair(String.raw`(?:[^\p{L}\d]{1,12}| and )`);
/** A line that is an item but for its second cell or its count. */
const STUB = new RegExp(String.raw`^(?:[-*•] |\d+[.)] )?(${CELL})(?: ?[-‐-―−] ?(${CELL}))?[,;.]?$`);
/** A sentence that adds an item to the list, and does not just suppose so. */
const ADDITION =
  /^(?!.*(?:\b(?:if|no|not|cannot|never|would|could)\b|n't)).*\b(?:forgot|missed|add|plus|one more|need)(?: (?:the|a|bridges?|rectangle))*\W*$/i;
const JSON_KEY = /"[a-z_ ]{1,20}\d?" ?:/gi;
/** Words that may bring in a whole answer. They end the list before it only if it needs nothing more. */
const CONCLUSION = /\b(?:so|therefore|thus|here|all|complete|full|answer|solution|final|result|fails|wait|actually)\b/i;
const CHECK = /\b(?:verif|check|confirm)/i;

export function finalList(text: string, kind: ListKind): Item[] | undefined {
  const isWhole = ({ share }: List): boolean => share > WHOLE;
  const list = finalOf(listsOf(groupsIn(text, kind), kind), isWhole, ({ share }) => share);
  return list?.groups.toReversed().flat();
}

class List {
  /** From the last to the first. */
  readonly groups: Item[][] = [];
  readonly keys = new Set<string>();
  share = 0;

  constructor(private readonly kind: ListKind) {}

  add(items: Item[]): this {
    this.groups.push(items);
    for (const item of items) {
      const key = this.kind.keyOf(item);
      if (!this.keys.has(key)) this.share += this.kind.shareOf(item);
      this.keys.add(key);
    }
    return this;
  }

  /** How much of this one the other says again, from 0 to 1. */
  repeatedIn(other: List): number {
    return [...this.keys].filter((key) => other.keys.has(key)).length / this.keys.size;
  }
}

/** From the end, a list takes in each group before it, until one belongs to an earlier attempt. */
function listsOf(groups: Group[], kind: ListKind): List[] {
  const alone = groups.map(({ items }) => new List(kind).add(items));
  const lists: List[] = [];
  let open: List | undefined;
  let [isRetracted, isConcluded] = [false, false];
  for (let index = groups.length - 1; index >= 0; index--) {
    const [{ items, gap, isProse }, own] = [groups[index], alone[index]];
    const isEcho = index > 0 && CHECK.test(gap) && !RETRACTION.test(gap) && own.repeatedIn(alone[index - 1]) === 1;
    if (isProse && own.share > WHOLE) {
      lists.push(own);
      open = undefined;
    } else if (!isProse && !(isEcho && own.share < 1 - 1e-9)) {
      const isEarlier =
        !open ||
        (own.repeatedIn(open) > 0.5 && (items.length > 1 || open.share > WHOLE)) ||
        (open.share > WHOLE && (isRetracted || own.share > WHOLE)) ||
        (open.share > 1 - 1e-9 && isConcluded);
      if (!open || isEarlier) lists.push((open = new List(kind)));
      open.add(items);
      [isRetracted, isConcluded] = [false, false];
    }
    isRetracted ||= RETRACTION.test(gap);
    isConcluded ||= CONCLUSION.test(gap);
  }
  return lists.reverse();
}

function groupsIn(text: string, kind: ListKind): Group[] {
  const groups: Group[] = [];
  let gap: string[] = [];
  const lines = linesOf(text, kind);
  const listed = new Set(lines.flatMap(({ items }) => items.map(kind.keyOf)));
  for (const [index, { whole, lead, tail, items: own }] of lines.entries()) {
    const isInList = [lines[index - 1], lines[index + 1]].some((line) => line?.items.length && !WORD.test(line.lead));
    // The stub of an item that is written out elsewhere only mentions it.
    const items =
      own.length === 0 && isInList ? stubIn(whole, kind).filter((stub) => !listed.has(kind.keyOf(stub))) : own;
    if (items.length === 0) {
      gap.push(whole);
      continue;
    }
    const follows = gap.length === 0 && groups.at(-1)?.isProse === false;
    const isProse = isSentence(lead, tail, follows);
    const last = groups.at(-1);
    // Drafts with nothing between them begin alike.
    const isAgain = last && last.items.length > 1 && kind.keyOf(last.items[0]) === kind.keyOf(items[0]);
    if (!last || gap.length > 0 || last.isProse !== isProse || isAgain || RETRACTION.test(lead))
      groups.push({ items: [], gap: [...gap, lead].join("\n"), isProse });
    for (const item of items) groups[groups.length - 1].items.push(item);
    gap = [];
  }
  return groups;
}

/** Each line with its items, and what stands before and after the first. */
function linesOf(
  text: string,
  { isCounted }: ListKind,
): { whole: string; lead: string; tail: string; items: Item[] }[] {
  /** The count that a heading such as "Double bridges" gives to the items under it. */
  let usual: number | undefined;
  const lines = withPlainCells(text).split("\n");
  return lines.map((whole) => {
    const line = withoutRemarks(isCounted ? withPlainCounts(whole) : whole).replace(JSON_KEY, " ");
    const matches = pairsIn(line);
    const lead = line.slice(0, matches[0]?.index);
    if (/^(?:[12] |.*[:]$)/.test(lead.trim())) usual = Number(/^\W*([12]) \D*$/.exec(lead)?.[1]) || undefined;
    const items = matches.flatMap(([, from, to, count = usual]) =>
      !isCounted || count !== undefined ? { from: pointOf(from), to: pointOf(to), count: Number(count) } : [],
    );
    return {
      whole,
      items,
      lead: items.length > 0 ? lead : "",
      tail: line.slice(lead.length + (matches[0]?.[0].length ?? 0)),
    };
  });
}

/** Within a list, a lone cell is a rectangle, and a pair without its count is a fault and no remark. */
function stubIn(line: string, { isCounted }: ListKind): Item[] {
  const [, from, to = isCounted ? undefined : from] = STUB.exec(line) ?? [];
  return from && to ? [{ from: pointOf(from), to: pointOf(to) }] : [];
}

/** "Double" as 2, and without the noun, so that "(2 bridges)" is no remark. */
function withPlainCounts(line: string): string {
  return line
    .replace(/\b(?:(single|one)|double|two)\b/gi, (_, one?: string) => (one ? "1" : "2"))
    .replace(/(?<=\d) bridges?\b/gi, " ");
}

/** A line's items. Those after other words are a remark on the first, unless the line is a sentence from its start. */
function pairsIn(line: string): RegExpExecArray[] {
  const isBare = line.startsWith("|") || !WORD.test(line.replace(/\b(?:between|and)\b/gi, ""));
  const found = [...PAIRS, ...(isBare ? [LOOSE_PAIR] : [])].map((pattern) => [...line.matchAll(pattern)]);
  const matches = found.find(({ length }) => length > 0) ?? [];
  const remark = matches.findIndex(({ index }, place) => {
    const before = matches[place - 1];
    return before && WORD.test(line.slice(before.index + before[0].length, index).replace(/\band\b/, ""));
  });
  return remark < 0 ? matches : matches.slice(0, remark);
}

/** Whether a line speaks of an item, rather than lists it. `follows` is set if the line before it lists one. */
function isSentence(lead: string, tail: string, follows: boolean): boolean {
  const words = lead.match(/\p{L}{2,}/gu)?.length ?? 0;
  if (/^ \p{L}/u.test(tail) && SUPPOSED.test(tail)) return true;
  if (VERDICT.test(tail) && /^ \p{L}/u.test(tail) && (words > 0 || !follows)) return true;
  if (ADDITION.test(lead.slice(-80))) return false;
  const isLabelled =
    /[:|=→>–—-][^\p{L}]*(?:from |between )?$/u.test(lead.slice(-40)) || /^(?:[-*•]|\d+[.)]) /.test(lead);
  // "The answer is" may run into a list's first line, which then ends with its item.
  return words > (WORD.test(tail) ? 0 : 1) && !isLabelled && !(/\b(?:is|are) $/.test(lead) && tail.trim() === "");
}
