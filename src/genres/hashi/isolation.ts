// The survey's arguments as techniques of the deducer.
import { cellWords } from "../../rules/cell-clues.js";
import { FALSE, isPositive, not, TRUE, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import { NO_REASONS, type Knowledge, type Rule } from "../../solver/model/vocabulary.js";
import { bridgesOn, type HashiParts } from "./rules.js";
import { Survey, type Findings } from "./survey.js";

/** Tells a survey what the deducer knows, and the deducer what follows by one rule. */
class Surveyor implements Findings {
  constructor(
    private readonly parts: HashiParts,
    private readonly survey: Survey,
    private readonly knowledge: Knowledge,
    private readonly rule: Rule,
  ) {}

  /** Within a what-if a second bridge may be known before the first, and does not count until then. */
  surveyed(): Survey {
    const { survey, knowledge } = this;
    const { first, second, numbers } = this.parts;
    for (let span = 0; span < first.length; span++) {
      survey.least[span] = !knowledge.holds(first[span]) ? 0 : knowledge.holds(second[span]) ? 2 : 1;
      survey.most[span] = knowledge.holds(not(first[span])) ? 0 : knowledge.holds(not(second[span])) ? 1 : 2;
    }
    survey.recount(numbers);
    return survey;
  }

  atLeast(span: number, count: number, anchor: number, islands: readonly number[]): void {
    this.imply((count === 1 ? this.parts.first : this.parts.second)[span], anchor, islands);
  }

  atMost(span: number, count: number, anchor: number, islands: readonly number[]): void {
    this.imply(not((count === 0 ? this.parts.first : this.parts.second)[span]), anchor, islands);
  }

  cutOff(island: number): void {
    this.imply(FALSE, island, [island]);
  }

  private imply(lit: Lit, anchor: number, islands: readonly number[]): void {
    this.knowledge.imply(lit, this.rule, anchor, this.knowledge.explaining ? this.reasons(islands) : NO_REASONS);
  }

  /** All that is known of the spans at these islands' groups. */
  private reasons(islands: readonly number[]): Lit[] {
    const { knowledge, parts } = this;
    const { groups } = this.survey;
    const near = new Set<number>();
    for (const island of islands)
      for (const member of groups.members(groups.of[island])) for (const span of parts.spans.at[member]) near.add(span);
    const known: Lit[] = [];
    for (const lit of bridgesOn(parts, [...near])) {
      if (knowledge.holds(lit)) known.push(lit);
      else if (knowledge.holds(not(lit))) known.push(not(lit));
    }
    return known;
  }
}

export function isolation(model: Model, parts: HashiParts): void {
  const { spans, named, first, second } = parts;
  let survey: Survey | undefined;
  const add = (argument: "onlyWayOut" | "closedGroup" | "reachOut", inWhatIfs: boolean, rule: Rule): void =>
    model.technique({
      tier: rule.tier,
      inWhatIfs,
      start(knowledge) {
        const surveyor = new Surveyor(parts, (survey ??= new Survey(spans)), knowledge, rule);
        const lits = inWhatIfs ? first : first.concat(second);
        return { watches: [TRUE].concat(lits, lits.map(not)), settle: () => surveyor.surveyed()[argument](surveyor) };
      },
    });
  const { at } = cellWords(spans.board);
  // The other two are a what-if's last steps in one, and this one ends such a what-if.
  add("onlyWayOut", true, {
    id: "only-way-out",
    tier: 1,
    cost: 3,
    fails: (island) => `${named(island)} and the islands joined to it would have no way out to the rest`,
    why: (island) =>
      `it is the last way out for ${named(island)} and the islands joined to it, and all must be connected`,
    needs: (_, fact) => !second.includes(not(fact)),
    at,
  });
  add("closedGroup", false, {
    id: "closed-group",
    tier: 1,
    cost: 3,
    fails: (span) =>
      `${spans.ends[span].map(named).join(", ")} and all islands joined to them would be full, and cut off from the rest`,
    why: (span) =>
      `it would fill ${spans.ends[span].map(named).join(" and ")}, and with them their whole group, cutting it off from the rest`,
    needs: (_, fact) => isPositive(fact),
    at: (span) => spans.ends[span].flatMap(at),
  });
  add("reachOut", false, {
    id: "reach-out",
    tier: 1,
    cost: 4,
    fails: (island) =>
      `${named(island)} would have to fill its other neighbours, which would cut them all off from the rest`,
    why: (island) =>
      `if ${named(island)} gave all its bridges to its other neighbours, they would all be full, and cut off from the rest`,
    needs: (island, fact) => isPositive(fact) || bridgesOn(parts, spans.at[island]).includes(not(fact)),
    at,
  });
}
