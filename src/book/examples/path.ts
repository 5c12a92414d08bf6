// The steps of a solving path, each in several English wordings for print to choose from.
import { argumentsOf } from "../../analyse/explain.js";
import type { Link } from "../../analyse/explanation/argument.js";
import type { Explainer } from "../../analyse/explanation/explainer.js";
import type { Facts } from "../../analyse/explanation/facts.js";
import { gistOf, stepOf } from "../../analyse/explanation/steps.js";
import type { Part } from "../../analyse/types.js";
import type { Mark } from "../../board/marks.js";
import type { Place } from "../../board/types.js";

export interface Wording {
  sentences: string[];
  /** The step's own conclusion, if the sentences tell only the hardest link on the way to it. */
  outcome?: string;
  /** Set if the sentences give no reason: what kind of argument they leave to the picture. */
  omits?: "deduction" | "what-if";
  highlight: Place[];
}

export interface FoundStep {
  /** The marks that are on the board by then, and those that it adds. */
  before: Mark[];
  marks: Mark[];
  /** Of all its links. */
  techniques: string[];
  /** The first is the whole argument, and each later one says less. */
  wordings: Wording[];
}

/** A step whose words cost nothing until it is worded, which must be before the next is read. */
export type Unworded = ReturnType<typeof gistOf> & { worded: () => FoundStep };

export function* pathOf(explainer: Explainer): Generator<Unworded> {
  const { facts } = explainer;
  const before: Mark[] = [];
  for (const links of argumentsOf(explainer)) {
    const gist = gistOf(links, facts);
    const worded = (): FoundStep => {
      const techniques = links.map((link) => gistOf([link], facts).technique);
      const wordings = wordingsOf(links, links[techniques.lastIndexOf(gist.technique)], facts);
      return { before: [...before], marks: gist.marks, techniques, wordings };
    };
    yield { ...gist, worded };
    before.push(...gist.marks.filter(({ kind, value }) => kind !== "digit" || value));
  }
}

/** Without the technique's name, which means nothing to a newcomer. */
function plain({ text }: Part): string {
  return text.replace(/ \([^()]*\)(?=[:.])/, "");
}

function conclusionOf(part: Part): string {
  return plain(part).replace(/: .*/, ".");
}

function wordingsOf(links: readonly Link[], hardest: Link, facts: Facts): Wording[] {
  const [whole, key, last] = [links, [hardest], links.slice(-1)].map((some) => stepOf(some, facts));
  const parts: Part[] = whole.parts ?? [whole];
  const trial = key.parts?.some((part) => part.trial && !part.way) ? key.parts : undefined;
  const outcome = hardest === links.at(-1) ? undefined : conclusionOf(last);
  const ofKey = (sentences: string[]): Wording => ({ sentences, outcome, highlight: key.highlight });
  const omits = "refutation" in hardest ? "what-if" : "deduction";
  // What a what-if forces on its way is not drawn, so it is not hatched either.
  const highlight = [whole, ...parts.filter((part) => !part.trial)].flatMap((part) => part.highlight);
  return [
    { sentences: parts.map(plain), highlight },
    ...(trial ? [ofKey(trial.map(plain)), ofKey(trial.filter(({ way }) => !way).map(conclusionOf))] : []),
    ofKey([plain(key)]),
    { ...ofKey([conclusionOf(key)]), omits },
    { sentences: [conclusionOf(last)], omits, highlight: key.highlight },
  ];
}
