// Techniques that keep a group of joined islands from being cut off.
import { cellWords } from "../../rules/cell-clues.js";
import { FALSE, isPositive, not, TRUE, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import { NO_REASONS, type Knowledge, type Rule, type Tier } from "../../solver/model/vocabulary.js";
import { Groups } from "./groups.js";
import { bridgesOn, type HashiParts } from "./rules.js";

/** The groups that the known bridges make, and how many bridge ends each island and each group still lacks. */
class Survey {
  readonly groups: Groups;
  readonly islandLacks: Int32Array;
  readonly groupLacks: Int32Array;

  constructor(
    readonly parts: HashiParts,
    readonly knowledge: Knowledge,
  ) {
    this.groups = new Groups(parts.spans);
    this.islandLacks = knowledge.arena.ints(parts.numbers.length);
    this.groupLacks = knowledge.arena.ints(parts.spans.islands.length);
  }

  sort(): void {
    this.groups.sort((span) => this.knowledge.holds(this.parts.first[span]));
  }

  /** Call it after `sort`, once the plain rules have nothing more to say. */
  recount(): void {
    const { spans, numbers } = this.parts;
    this.groupLacks.fill(0);
    for (const island of spans.islands) {
      let lacks = numbers[island];
      for (const span of spans.at[island]) lacks -= this.built(span);
      this.islandLacks[island] = lacks;
      this.groupLacks[this.groups.of[island]] += lacks;
    }
  }

  built(span: number): number {
    return Number(this.knowledge.holds(this.parts.first[span])) + Number(this.knowledge.holds(this.parts.second[span]));
  }

  /** How many more bridges a span may still take. */
  room(span: number): number {
    const { first, second } = this.parts;
    return (
      (this.knowledge.holds(not(first[span])) ? 0 : this.knowledge.holds(not(second[span])) ? 1 : 2) - this.built(span)
    );
  }

  /** That a span has so many more bridges than are known. */
  more(span: number, count: number): Lit {
    return (this.built(span) + count === 1 ? this.parts.first : this.parts.second)[span];
  }

  /** Whether so many more bridges among these islands' groups would fill them all, and leave other islands out. */
  wouldClose(islands: readonly number[], count: number): boolean {
    const { groups } = this;
    let [lacks, joined] = [0, 0];
    islands.forEach((island, index) => {
      if (islands.findIndex((other) => groups.of[other] === groups.of[island]) < index) return;
      lacks += this.groupLacks[groups.of[island]];
      joined++;
    });
    return lacks === 2 * count && joined < groups.count;
  }

  /** All that is known of the spans at these islands' groups. */
  reasons(islands: readonly number[]): Lit[] {
    const { knowledge, groups, parts } = this;
    if (!knowledge.explaining) return NO_REASONS;
    const members = islands.flatMap((island) => groups.members(groups.of[island]));
    const lits = bridgesOn(parts, [...new Set(members.flatMap((island) => parts.spans.at[island]))]);
    return lits.flatMap((lit) => [lit, not(lit)]).filter((lit) => knowledge.holds(lit));
  }
}

/** A group must be left by some span. */
function onlyWayOut(survey: Survey, rule: Rule): void {
  const { groups, knowledge, parts } = survey;
  const { spans, first } = parts;
  survey.sort();
  if (groups.count < 2) return;
  const exits = new Array<number>(groups.count).fill(0);
  const isExit = (span: number): boolean =>
    groups.of[spans.ends[span][0]] !== groups.of[spans.ends[span][1]] && !knowledge.holds(not(first[span]));
  for (let span = 0; span < first.length; span++)
    if (isExit(span)) for (const island of spans.ends[span]) exits[groups.of[island]]++;
  exits.forEach((count, group) => {
    if (count > 1) return;
    const members = groups.members(group);
    const gate = members.find((island) => spans.at[island].some(isExit)) ?? members[0];
    const exit = spans.at[gate].find(isExit);
    knowledge.imply(exit === undefined ? FALSE : first[exit], rule, gate, survey.reasons([gate]));
  });
}

/** The bridges that would fill the last two islands of a group cannot all be built between those two. */
function closedGroup(survey: Survey, rule: Rule): void {
  survey.sort();
  survey.recount();
  survey.parts.spans.ends.forEach((ends, span) => {
    const lacks = survey.islandLacks[ends[0]];
    if (
      lacks > 0 &&
      lacks === survey.islandLacks[ends[1]] &&
      lacks <= survey.room(span) &&
      survey.wouldClose(ends, lacks)
    )
      survey.knowledge.imply(not(survey.more(span, lacks)), rule, span, survey.reasons(ends));
  });
}

/** If an island's other ways could only take its bridges by closing a group, this way takes one. */
function reachOut(survey: Survey, rule: Rule): void {
  const { spans } = survey.parts;
  survey.sort();
  survey.recount();
  for (const island of spans.islands) {
    const lacks = survey.islandLacks[island];
    if (lacks === 0) continue;
    const open = spans.at[island].filter((span) => survey.room(span) > 0);
    const room = open.reduce((sum, span) => sum + survey.room(span), 0);
    for (const span of open) {
      if (room - survey.room(span) !== lacks) continue;
      const filled = [island, ...open.filter((other) => other !== span).map((other) => spans.farEnd(other, island))];
      if (survey.wouldClose(filled, lacks))
        survey.knowledge.imply(survey.more(span, 1), rule, island, survey.reasons(filled));
    }
  }
}

export function isolation(model: Model, parts: HashiParts): void {
  const { spans, named, first, second } = parts;
  const add = (tier: Tier, inWhatIfs: boolean, look: typeof onlyWayOut, rule: Omit<Rule, "tier">): void => {
    const lits = inWhatIfs ? first : [...first, ...second];
    const whole = { ...rule, tier };
    model.technique({
      tier,
      inWhatIfs,
      start(knowledge) {
        const survey = new Survey(parts, knowledge);
        return { watches: [TRUE, ...lits, ...lits.map(not)], settle: () => look(survey, whole) };
      },
    });
  };
  const { at } = cellWords(spans.board);
  // The other two are a what-if's last steps in one, and this one ends such a what-if.
  add(1, true, onlyWayOut, {
    id: "only-way-out",
    cost: 3,
    fails: (island) => `${named(island)} and the islands joined to it would have no way out to the rest`,
    why: (island) =>
      `it is the last way out for ${named(island)} and the islands joined to it, and all must be connected`,
    needs: (_, fact) => !second.includes(not(fact)),
    at,
  });
  add(1, false, closedGroup, {
    id: "closed-group",
    cost: 3,
    fails: (span) =>
      `${spans.ends[span].map(named).join(", ")} and all islands joined to them would be full, and cut off from the rest`,
    why: (span) =>
      `it would fill ${spans.ends[span].map(named).join(" and ")}, and with them their whole group, cutting it off from the rest`,
    needs: (_, fact) => isPositive(fact),
    at: (span) => spans.ends[span].flatMap(at),
  });
  add(1, false, reachOut, {
    id: "reach-out",
    cost: 4,
    fails: (island) =>
      `${named(island)} would have to fill its other neighbours, which would cut them all off from the rest`,
    why: (island) =>
      `if ${named(island)} gave all its bridges to its other neighbours, they would all be full, and cut off from the rest`,
    needs: (island, fact) => isPositive(fact) || bridgesOn(parts, spans.at[island]).includes(not(fact)),
    at,
  });
}
