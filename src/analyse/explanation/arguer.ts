// From the deducer's reasons to the links of an argument: only those that its conclusion needs, and that need telling.
import type { Wave } from "../../solver/deducer/path.js";
import { TRUE, type Lit } from "../../solver/literal.js";
import type { Reason, Trail } from "../../solver/propagation/trail.js";
import { countOf, groupedBy } from "../../util/arrays.js";
import { techniqueOf } from "../rate.js";
import { costOf } from "../score.js";
import type { Refutation } from "../what-ifs.js";
import { effortOf, isDeduction, PLAIN, type Deduction, type Grounds, type Link, type Supposition } from "./argument.js";
import type { Facts } from "./facts.js";
import { Shortcuts } from "./shortcuts.js";

export class Arguer {
  /** What the reader has been told, or has written down. */
  private readonly known = new Set<Lit>([TRUE]);
  private readonly supposed = new Map<Lit, Supposition>();
  /** While a what-if is read, the reasons within it, in their order. */
  private within = new Map<Lit, Reason>();
  /** The reasons that are told in place of the trail's. */
  private readonly plainer = new Map<Lit, Reason>();
  private readonly shortcuts: Shortcuts;
  /** How much was known when a plainer reason was last looked for. */
  private readonly triedAt = new Map<Lit, number>();
  private isShortening = false;

  constructor(
    private readonly trail: Trail,
    private readonly facts: Facts,
    /** If set, no reason gives way to a plainer one, which might hide a technique that was ordered. */
    private readonly keepsReasons: boolean,
    private readonly isWritten: (lit: Lit) => boolean = () => false,
  ) {
    this.shortcuts = new Shortcuts(trail.model);
  }

  learn(links: readonly Link[]): void {
    for (const { lits } of links) for (const lit of lits) this.known.add(lit);
  }

  /** Takes note of a wave that is a single what-if or a search. */
  suppose(wave: Wave, found?: Refutation): void {
    const { lit } = wave.moves[0];
    const bare = {
      lits: [lit],
      technique: techniqueOf(wave),
      level: wave.level,
      given: [],
      glimpsed: [],
      needs: [],
      taken: [],
      highlight: [],
    };
    if (!found) return void this.supposed.set(lit, bare);
    this.within = new Map(found.chain.map((fact, index) => [fact, found.reasons[index]]));
    const failure = { ...found.failure, ...this.groundsOf(found.failure) };
    const inner = this.neededFor(failure.needs, (fact) => this.within.has(fact));
    const links = this.linked(found.chain.filter((fact) => inner.has(fact))).filter(isDeduction);
    const needs = [...links, failure].flatMap(({ needs }) => needs).filter((fact) => !this.within.has(fact));
    this.within = new Map();
    const taken = [...links, failure].flatMap(({ taken }) => taken);
    this.supposed.set(lit, { ...bare, needs, taken, highlight: failure.highlight, refutation: { links, failure } });
  }

  /** The links that lead to some facts, each after those that it needs. The last has the facts themselves. */
  argue(goals: readonly Lit[]): Link[] {
    const [last] = this.linked(goals, true);
    const earlier = [...this.neededFor(last.needs, () => true)].filter((lit) => !goals.includes(lit));
    return [...this.linked(earlier.sort((a, b) => this.trail.time[a] - this.trail.time[b])), last];
  }

  /** The effort of arguing some facts, and which of the `untold` moves that would have to wait for. */
  outline(goals: readonly Lit[], untold: ReadonlySet<Lit>): { effort: number; after: Lit[] } {
    const [last] = this.linked(goals, true);
    const earlier = [...this.neededFor(last.needs, (lit) => !untold.has(lit))].map((lit) => this.linkOf(lit));
    const links = [last, ...earlier];
    return {
      effort: links.reduce((most, link) => Math.max(most, effortOf(link)), PLAIN),
      after: links.flatMap(({ needs }) => needs.filter((lit) => untold.has(lit))),
    };
  }

  /** Gives moves that a pattern found a plainer reason, where what the reader knows by now has one. Returns whether any has. */
  simplify(moves: readonly Lit[]): boolean {
    return (
      countOf(moves, (lit) => {
        const reason = this.reasonOf(lit);
        return reason !== null && !reason.rule.atAGlance && costOf(reason.rule) > PLAIN && this.shorten(lit, reason);
      }) > 0
    );
  }

  /** Facts that were found together, by the use of a rule that gives them. */
  usesOf(lits: readonly Lit[]): Lit[][] {
    return [...groupedBy(lits, (lit) => (this.supposed.has(lit) ? `${lit}` : this.keyOf(lit))).values()];
  }

  /** The fact must not go without saying as it is. Then nothing that is at hand rests on it, so no circle can arise. */
  private shorten(lit: Lit, reason: Reason): boolean {
    if (reason.rule.tier > 0 || this.isShortening || this.triedAt.get(lit) === this.known.size) return false;
    if (this.keepsReasons) return false;
    this.triedAt.set(lit, this.known.size);
    this.isShortening = true;
    const rule = { ...reason.rule, at: undefined, needs: undefined };
    const atHand = (fact: Lit): boolean =>
      this.trail.isTrue(fact) && this.groundsOf({ ...reason, rule, from: [fact] }).needs.length === 0;
    const plainer = this.shortcuts.find(lit, costOf(rule), atHand);
    if (plainer) this.plainer.set(lit, plainer);
    this.isShortening = false;
    return plainer !== undefined;
  }

  private neededFor(lits: readonly Lit[], counts: (lit: Lit) => boolean): Set<Lit> {
    const isNeeded = (lit: Lit): boolean => counts(lit) && !this.isKnown(lit);
    const needed = new Set(lits.filter(isNeeded));
    for (const lit of needed) for (const need of this.linkOf(lit).needs) if (isNeeded(need)) needed.add(need);
    return needed;
  }

  /** Gathers facts, which come in the order of their finding, wherever that keeps each link after what it needs. */
  private linked(lits: readonly Lit[], asOne = false): Link[] {
    const links: Link[] = [];
    const [byKey, placeOf] = [new Map<string, number>(), new Map<Lit, number>()];
    let previous: { from?: string; at: number } | undefined;
    for (const lit of lits) {
      // A closed loop rules out hundreds of lines at once, each from the whole loop.
      const from = this.supposed.has(lit) ? undefined : `${this.keyOf(lit)} ${this.reasonOf(lit)?.from}`;
      if (from !== undefined && from === previous?.from) {
        links[previous.at].lits.push(lit);
        placeOf.set(lit, previous.at);
        continue;
      }
      const link = this.linkOf(lit);
      const after = Math.max(-1, ...link.needs.map((need) => placeOf.get(need) ?? -1));
      const run = isDeduction(link) && link.reason.rule.each?.(lit);
      const key = asOne ? "" : isDeduction(link) ? run || this.keyOf(lit) : `${lit}`;
      let at = byKey.get(key) ?? -1;
      if (at < 0 || (!asOne && at < after + (run ? 0 : 1))) byKey.set(key, (at = links.push(link) - 1));
      else this.join(links[at] as Deduction, link as Deduction);
      placeOf.set(lit, at);
      previous = { from, at };
    }
    return links;
  }

  private join(link: Deduction, other: Deduction): void {
    link.isRun ||= this.keyOf(link.lits[0]) !== this.keyOf(other.lits[0]);
    link.lits.push(...other.lits);
    for (const list of ["given", "glimpsed", "needs", "taken"] as const)
      link[list] = [...new Set([...link[list], ...other[list]])].filter((lit) => !link.lits.includes(lit));
    link.highlight.push(...other.highlight);
  }

  /** Uses with the same words and places are one. */
  private keyOf(lit: Lit): string {
    const { rule, anchor, side, from } = this.reasonOf(lit) as Reason;
    const why = rule.why?.(anchor, { lit, from, side, since: (text) => text, say: String });
    return `${rule.id} ${why ?? rule.fails(anchor, side)} ${rule.at?.(anchor) ?? from}`;
  }

  private linkOf(lit: Lit): Link {
    const supposition = this.supposed.get(lit);
    if (supposition) return { ...supposition, needs: supposition.needs.filter((need) => !this.isKnown(need)) };
    const reason = this.reasonOf(lit) as Reason;
    return { lits: [lit], reason, ...this.groundsOf(reason) };
  }

  private groundsOf({ rule, anchor, from }: Reason): Grounds {
    const { facts } = this;
    const grounds: Grounds = {
      given: [],
      glimpsed: [],
      needs: [],
      taken: [],
      highlight: [...(rule.at?.(anchor) ?? [])],
    };
    const seen = new Set<Lit>();
    /** Behind a fact that goes without saying, only what is on the board is pointed at. */
    const visit = (lit: Lit, isNear: boolean): void => {
      if (seen.has(lit) || lit === TRUE) return;
      seen.add(lit);
      const hasWords = facts.say(lit) !== "";
      if (hasWords && isNear) grounds.given.push(lit);
      if (isNear || facts.isEntry(lit)) grounds.highlight.push(...facts.placesOf([lit]));
      const found = this.reasonOf(lit);
      const isNote = found && hasWords && !this.within.has(lit) && !facts.isMove(lit) && !this.isKnown(lit);
      const isShortened = isNote && !this.showsAtAGlance(lit, found) && this.shorten(lit, found);
      const reason = isShortened ? this.reasonOf(lit) : found;
      const isPlain = reason !== null && (!hasWords || this.showsAtAGlance(lit, reason));
      if (!isPlain) return void (this.isKnown(lit) ? grounds.taken : grounds.needs).push(lit);
      if (this.isKnown(lit)) return;
      if (hasWords && isNear && reason.rule.cost !== 0) grounds.glimpsed.push(lit);
      const clue = reason.rule.at?.(reason.anchor) ?? [];
      if (clue.length === 1 && reason.rule.cost !== 0) grounds.highlight.push(...clue);
      for (const premise of reason.from) visit(premise, isNear && !hasWords);
    };
    for (const lit of from) if (rule.needs?.(anchor, lit) ?? true) visit(lit, true);
    return grounds;
  }

  /** A cross or a note that the plainest of rules gives straight from clues and entries, such as one beside a 0. */
  private showsAtAGlance(lit: Lit, reason: Reason): boolean {
    const { rule, side } = reason;
    const cost = costOf(rule);
    if (cost === 0) return true;
    if (this.facts.isEntry(lit)) return false;
    if (rule.atAGlance?.(lit) === false) return false;
    if (!rule.atAGlance) {
      if (rule.costPerFact || cost > (side === "many" ? 1 : 0.5)) return false;
      if (!this.facts.isMove(lit)) return true;
    }
    const isFree = (premise: Lit): boolean => this.reasonOf(premise)?.rule.cost === 0;
    return this.groundsOf(reason).given.every((premise) => this.facts.isEntry(premise) || isFree(premise));
  }

  private isKnown(lit: Lit): boolean {
    if (this.within.has(lit)) return false;
    if (this.known.has(lit) || this.isWritten(lit)) return true;
    return this.reasonOf(lit) === null && !this.supposed.has(lit);
  }

  /** Null for what was assumed. */
  private reasonOf(lit: Lit): Reason | null {
    return this.within.get(lit) ?? this.plainer.get(lit) ?? (this.trail.isTrue(lit) ? this.trail.reason(lit) : null);
  }
}
