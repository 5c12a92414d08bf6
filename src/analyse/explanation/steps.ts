// Puts an argument into words and pictures.
import { distinctPlaces, type Mark } from "../../board/marks.js";
import { plural } from "../../genre/faults.js";
import { LEVELS } from "../../genre/genre.js";
import { isPositive, not, type Lit } from "../../solver/literal.js";
import type { Use } from "../../solver/model/vocabulary.js";
import { sentence, shortened } from "../../util/text.js";
import { costOf } from "../score.js";
import type { Part, Step } from "../types.js";
import {
  effortOf,
  isDeduction,
  MOST_PARTS,
  sizeOf,
  waysOf,
  type Deduction,
  type Grounds,
  type Link,
  type Supposition,
} from "./argument.js";
import type { Facts } from "./facts.js";

const LONGEST_TEXT = 299;
/** More than this about what a link rests on is left to its picture. */
const LONGEST_GROUNDS = 110;
/** How many places a list names, in ever shorter wordings. */
const LIST_LENGTHS = [7, 3, 1];

/** So many uses of one technique can share a part. */
const MOST_ALIKE = 8;

/** `recalled` are the facts that it takes from earlier hints, and that no mark shows. */
export function stepOf(links: readonly Link[], facts: Facts, recalled: readonly Lit[] = []): Step {
  const last = links[links.length - 1];
  const parts = [
    ...(recalled.length > 0 ? [reminder(recalled, facts)] : []),
    ...batchesOf(links).flatMap((batch) => (batch.length > 1 ? alike(batch, facts) : partsOf(batch[0], facts))),
  ];
  const wordings = isDeduction(last) ? deductionWords(last, facts) : suppositionWords(last, facts);
  const sides = parts.at(-1)?.sides;
  return {
    text: fitting(wordings.flatMap((text) => afterwords(links, facts).map((more) => text + more))),
    ...gistOf(links, facts),
    highlight: distinctPlaces(isDeduction(last) ? last.highlight : [...facts.placesOf(last.lits), ...last.highlight]),
    ...(parts.length > 1 || sides ? { parts } : {}),
  };
}

/** What is known of a step without the cost of its words. */
export function gistOf(links: readonly Link[], facts: Facts): Pick<Step, "technique" | "level" | "marks"> {
  const hardest = links.reduce((a, b) => (effortOf(a) > effortOf(b) ? a : b));
  return {
    technique: isDeduction(hardest) ? hardest.reason.rule.id : hardest.technique,
    level: LEVELS[isDeduction(hardest) ? hardest.reason.rule.tier : hardest.level],
    marks: facts.marksOf(links[links.length - 1].lits),
  };
}

/** As solvers call it. The plainest rules go by no name. */
function nameOf(link: Link): string | undefined {
  if (!isDeduction(link)) return link.refutation ? "what-if" : "trial and error";
  const { rule } = link.reason;
  return rule.name ?? (rule.tier === 0 && costOf(rule) < 1 ? undefined : rule.id.replaceAll("-", " "));
}

function conclusion(link: Link, facts: Facts, most: number): string {
  const name = nameOf(link);
  return facts.sayAll(link.lits, most) + (name ? ` (${name})` : "");
}

/** "r1c1 is shaded, so …", unless that would be a long list. */
function since({ given }: Grounds, facts: Facts, text: string, link = "so"): string {
  const words = facts.sayLeft(given);
  return words === "" || words.length > LONGEST_GROUNDS ? text : `${words}, ${link} ${text}`;
}

/** The wordings of a link, the fullest first. */
function deductionWords(link: Deduction, facts: Facts, lead = ""): string[] {
  const { rule, anchor, side, from } = link.reason;
  const [lit] = link.lits;
  const ways: Use["since"][] = [(text, word) => since(link, facts, text, word), (text) => text];
  const reasons = ways.map(
    (since) =>
      (link.isRun ? rule.each?.(lit) : undefined) ??
      rule.why?.(anchor, { lit, from, side, since, say: (lits) => facts.sayAll(lits) }) ??
      since(`otherwise ${rule.fails(anchor, side)}`),
  );
  return LIST_LENGTHS.flatMap((most) =>
    reasons.map((reason) => sentence(`${lead}${conclusion(link, facts, most)}: ${reason}`)),
  );
}

function suppositionWords(link: Supposition, facts: Facts): string[] {
  const claim = conclusion(link, facts, 1);
  if (!link.refutation)
    return [sentence(`${claim}: no single what-if shows it, but every way to go on from the opposite fails`)];
  const { links, failure } = link.refutation;
  const outcome = failure.rule.fails(failure.anchor, failure.side);
  const forced = links.flatMap(({ lits }) => lits);
  const others = failure.given.filter((lit) => lit !== not(link.lits[0]));
  const ends = [
    ...(links.length === 0 ? [since({ ...failure, given: others }, facts, outcome), outcome] : []),
    ...(links.length <= 2 ? [`${facts.sayAll(forced, 3)}, and so ${outcome}`] : []),
    `${plural(links.length, "forced step")} later ${outcome}`,
  ];
  return ends.map((end) => sentence(`${claim}: if ${opposite(link.lits[0], facts)}, then ${end}`));
}

function opposite(lit: Lit, facts: Facts): string {
  return facts.say(not(lit));
}

/** What the step's text adds about the links before the last, the fullest first. */
function afterwords(links: readonly Link[], facts: Facts): string[] {
  const earlier = links.slice(0, -1);
  if (earlier.length === 0) return [""];
  const names = [...new Set(earlier.flatMap((link) => nameOf(link) || []))];
  const steps = ` This builds on ${plural(earlier.length, "earlier finding")}`;
  return [
    ...(earlier.length === 1 ? [` First, ${conclusion(earlier[0], facts, 3)}.`] : []),
    ...(names.length > 0 ? [`${steps} (${names.slice(0, 3).join("; ")}).`] : []),
    `${steps}.`,
  ];
}

/** Where an argument is too long and cannot be told in helpings, uses of one technique that follow each other go together. */
function batchesOf(links: readonly Link[]): Link[][] {
  const isLong = sizeOf(links) > MOST_PARTS;
  const kindOf = (link: Link): string | undefined =>
    isLong && link !== links.at(-1) && isDeduction(link) ? link.reason.rule.id : undefined;
  const batches: Link[][] = [];
  for (const link of links) {
    const batch = batches.at(-1);
    if (batch && batch.length < MOST_ALIKE && kindOf(link) && kindOf(link) === kindOf(batch[0])) batch.push(link);
    else batches.push([link]);
  }
  return batches;
}

/** The first is argued, and the others are drawn. */
function alike(links: readonly Link[], facts: Facts): Part {
  const deductions = links.filter(isDeduction);
  const parts = deductions.map((link) => deduced(link, facts));
  const more = ` The same reasoning gives ${plural(parts.length - 1, "more finding")}.`;
  const sides = facts.sidesOf(deductions.flatMap(({ given, lits }) => [...given, ...lits]));
  return {
    text: fitting(deductionWords(deductions[0], facts).map((text) => text + more)),
    marks: parts.flatMap(({ marks }) => marks),
    highlight: distinctPlaces(parts.flatMap(({ highlight }) => highlight)),
    ...(sides && { sides }),
  };
}

function reminder(lits: readonly Lit[], facts: Facts): Part {
  const sides = facts.sidesOf(lits);
  return {
    text: fitting(LIST_LENGTHS.map((most) => sentence(`earlier hints showed that ${facts.sayAll(lits, most)}`))),
    marks: facts.marksOf(lits),
    highlight: distinctPlaces(facts.placesOf([...lits, ...lits.map(not)])),
    ...(sides && { sides }),
  };
}

function partsOf(link: Link, facts: Facts): Part[] {
  return isDeduction(link) ? [deduced(link, facts), ...drawnWays(link, facts)] : supposed(link, facts);
}

/** A part for each case. Its words leave out what is empty in all of them, unless that is the point. */
function drawnWays(link: Deduction, facts: Facts): Part[] {
  const ways = waysOf(link);
  const isWorthSaying = (lit: Lit): boolean =>
    isPositive(lit) || link.lits.includes(lit) || ways.some((way) => !way.includes(lit));
  return ways.map((way, index) => {
    const lead = index === 0 ? "either" : "or";
    return {
      text: fitting(LIST_LENGTHS.map((most) => sentence(`${lead} ${facts.sayAll(way.filter(isWorthSaying), most)}`))),
      marks: facts.marksOf(way),
      highlight: distinctPlaces(link.reason.rule.at?.(link.reason.anchor) ?? []),
      trial: true,
      way: true,
    };
  });
}

function deduced(link: Deduction, facts: Facts, lead = ""): Part {
  const sides = facts.sidesOf([...link.given, ...link.lits]);
  const marks = facts.marksOf(link.lits);
  // A rectangle that is ruled out has no places, but its opposite has.
  const unmarked = marks.length > 0 || sides ? [] : facts.placesOf([...link.lits, ...link.lits.map(not)]);
  return {
    text: fitting(deductionWords(link, facts, lead)),
    marks,
    highlight: distinctPlaces([...link.highlight, ...unmarked]),
    ...(sides && { sides }),
  };
}

function supposed(link: Supposition, facts: Facts): Part[] {
  const [lit] = link.lits;
  const about = (text: string, fact: Lit): Part => ({
    text,
    marks: facts.marksOf([fact]),
    highlight: distinctPlaces(facts.placesOf([lit])),
  });
  if (!link.refutation) return [about(suppositionWords(link, facts)[0], lit)];
  const { links, failure } = link.refutation;
  const outcome = failure.rule.fails(failure.anchor, failure.side);
  const sides = facts.sidesOf(failure.given);
  // The crosses and dots that go without saying must still be drawn, or the picture would not show what is forced.
  const crossesOf = ({ glimpsed }: Grounds): Mark[] => facts.drawnOf(glimpsed.filter((fact) => facts.isMove(fact)));
  const trial: Part[] = [
    about(sentence(`suppose that ${opposite(lit, facts)}`), not(lit)),
    ...links.flatMap((each) => {
      const part = deduced(each, facts, "then ");
      return [{ ...part, marks: [...crossesOf(each), ...part.marks] }, ...drawnWays(each, facts)];
    }),
    {
      text: fitting([
        sentence(`but now ${failure.rule.costPerFact ? outcome : since(failure, facts, outcome)}`),
        sentence(`but now ${outcome}`),
      ]),
      marks: crossesOf(failure),
      highlight: distinctPlaces(failure.highlight),
      ...(sides && { sides }),
    },
  ];
  return [...trial.map((part): Part => ({ ...part, trial: true })), about(sentence(`so ${facts.say(lit)}`), lit)];
}

function fitting(wordings: readonly string[]): string {
  const last = wordings[wordings.length - 1];
  return wordings.find((text) => text.length <= LONGEST_TEXT) ?? `${shortened(last, LONGEST_TEXT - 1)}.`;
}
