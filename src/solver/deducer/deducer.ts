import type { Deadline } from "../budget.js";
import { not, type Lit } from "../literal.js";
import type { Model } from "../model/model.js";
import { releaseModel } from "../model/pool.js";
import type { Tier } from "../model/vocabulary.js";
import { Network } from "../propagation/network.js";
import { ASSUMED, Trail } from "../propagation/trail.js";
import { FailedLiteralCache } from "./failed-literal-cache.js";

/** A kind of "what if": suppose something, and follow the rules up to `tier` for so many synchronous rounds. */
export interface WhatIf {
  rounds: number;
  tier: Tier;
}

/** What a level may use. Every step is monotone, so what it reaches does not depend on the order of the steps. */
export interface Powers {
  tier: Tier;
  whatIf: WhatIf | null;
}

/** The known solution, as the deducer needs it. */
export interface Goal {
  /** The true literal of each answer variable. The puzzle is solved when all are deduced. */
  answer: readonly Lit[];
  /** True literals worth deducing by a what-if. Sound steps refute only false suppositions, so only those are tried. */
  targets: readonly Lit[];
  /** True literals to establish first, in this order, where only a full search helps. */
  trials?(): readonly Lit[];
}

/** Solves as a person does: by rules, named techniques and what-ifs, never by guessing. */
export class Deducer {
  readonly trail: Trail;
  /** One for each tier, wired when first needed. */
  private readonly networks: Network[] = [];
  /** One for each tier that what-ifs have used. */
  private readonly caches: (FailedLiteralCache | undefined)[] = [undefined, undefined, undefined];
  /** Each target that a what-if has established. After an `undo`, these are the likeliest to fall again. */
  readonly established: Lit[] = [];
  /** How many consequences all what-ifs have had, as a measure of their work. */
  supposed = 0;
  private cursor = 0;
  private readonly life: number;

  constructor(
    readonly model: Model,
    readonly deadline: Deadline,
  ) {
    this.trail = new Trail(model);
    this.life = model.life;
  }

  /** Hands its model on to the next puzzle, which makes that much cheaper to study. Nothing of it may be used after. */
  release(): void {
    this.checkLife();
    releaseModel(this.model);
  }

  private checkLife(): void {
    if (this.life !== this.model.life) throw new Error("A deducer was used after its release.");
  }

  network(tier: number): Network {
    this.checkLife();
    while (this.networks.length <= tier) this.networks.push(new Network(this.trail, this.networks.length as Tier));
    return this.networks[tier];
  }

  assume(lit: Lit): void {
    this.trail.set(lit, ASSUMED);
  }

  /** Goes back to a size that the trail had right after it was propagated to a tier. Higher tiers start over. */
  undo(size: number, tier = 2): void {
    const { networks, caches } = this;
    this.checkLife();
    for (let own = 0; own < networks.length; own++) {
      networks[own].rewind(own <= tier ? size : 0);
      caches[own]?.rewind(own <= tier ? size : 0);
    }
    this.trail.shrink(size);
  }

  /** Forgets every fact. */
  reset(): void {
    this.undo(1, -1);
  }

  /**
   * A `reset` before a solving path. A propagator that was stopped short still has places waiting for a look. That
   * changes no fact, but it changes which reason is found first, and so perhaps a score.
   */
  restart(): void {
    this.reset();
    if (this.model.renewsPropagators) for (const network of this.networks) network.renew();
  }

  /** One synchronous round of the tiers from `lowest` to `highest`. Returns whether it concluded anything. */
  round(lowest: number, highest: number, inWhatIf = false): boolean {
    const { trail } = this;
    const end = trail.size;
    for (let tier = lowest; tier <= highest && !trail.failed; tier++) {
      const network = this.network(tier);
      network.advance(end);
      network.settle(inWhatIf);
    }
    return trail.size > end;
  }

  /**
   * Concludes all that the rules up to a tier allow, cheap rules first. Returns false on a contradiction. It may stop
   * short once it has `enough`, and the caller must then `undo`.
   */
  propagate(highest: number, inWhatIf = false, enough?: () => boolean): boolean {
    const { trail } = this;
    for (let tier = 0; tier <= highest && !trail.failed;) {
      if (enough?.()) break;
      const network = this.network(tier);
      const before = trail.size;
      while (network.head < trail.size && !trail.failed) network.advance(trail.size);
      if (enough?.()) break;
      if (tier === 0 || trail.size === before) {
        const unsettled = trail.size;
        network.settle(inWhatIf);
        if (trail.size === unsettled) {
          tier++;
          continue;
        }
      }
      tier = 0;
    }
    return !trail.failed;
  }

  /**
   * Supposes a literal and returns the round in which that fails, or 0 if it does not. The consequences stay on the
   * trail, for the caller to `undo`.
   */
  suppose(lit: Lit, tier: Tier, rounds: number): number {
    this.assume(lit);
    for (let round = 1; round <= rounds; round++) {
      const grew = this.round(0, tier, true);
      if (this.trail.failed) return round;
      if (!grew) break;
    }
    return 0;
  }

  /**
   * Like `suppose`, but leaves the trail as it was. Unless `thorough`, it may miss a contradiction that only a fact
   * far away has brought about.
   */
  refute(lit: Lit, tier: Tier, rounds: number, thorough = true): number {
    const { trail, networks } = this;
    const cache = (this.caches[tier] ??= new FailedLiteralCache(trail, networks.slice(0, tier + 1)));
    if (cache.lasts(lit, rounds) && (!thorough || cache.exact || cache.isFresh(lit))) return 0;
    const size = trail.size;
    trail.dependsOnAll = false;
    const round = this.suppose(lit, tier, rounds);
    this.supposed += trail.size - size;
    if (round === 0) cache.remember(rounds);
    for (let own = 0; own <= tier; own++) networks[own].rewind(size);
    trail.shrink(size);
    return round;
  }

  /**
   * Deduces until `done`, or until nothing more follows with these powers. Returns whether it is done. If `hasty`, it
   * stops the moment that it is, and the caller must then `undo`.
   */
  close(
    { tier, whatIf }: Powers,
    targets: readonly Lit[],
    done: () => boolean,
    thorough = true,
    hasty = false,
  ): boolean {
    const enough = hasty ? done : undefined;
    if (!this.propagate(tier, false, enough)) return false;
    while (!done()) {
      this.deadline.check();
      if (!whatIf) return false;
      const again = thorough && !this.caches[whatIf.tier]?.exact;
      if (!this.findWhatIf(whatIf, targets, false) && !(again && this.findWhatIf(whatIf, targets, true))) return false;
      if (!this.propagate(tier, false, enough)) return false;
    }
    return true;
  }

  /** Establishes the next target, going round from the last, whose opposite fails. Returns whether there was one. */
  private findWhatIf({ tier, rounds }: WhatIf, targets: readonly Lit[], thorough: boolean): boolean {
    let at = this.cursor < targets.length ? this.cursor : 0;
    for (let untried = targets.length; untried > 0; untried--) {
      const target = targets[at];
      if (this.trail.isOpen(target) && this.refute(not(target), tier, rounds, thorough) > 0) {
        this.assume(target);
        this.cursor = at;
        if (!this.established.includes(target)) this.established.push(target);
        return true;
      }
      if (++at === targets.length) at = 0;
    }
    return false;
  }

  /** Whether these powers solve the puzzle from what is known now. `hasty` is as for `close`. */
  solves(powers: Powers, { answer, targets }: Goal, hasty = false): boolean {
    return this.close(powers, targets, this.watchFor(answer), true, hasty);
  }

  /** The indices of those of these literals that are true, in the order in which they were deduced. */
  orderOf(lits: readonly Lit[]): number[] {
    const { trail } = this;
    const places = trail.arena.ints(trail.size);
    for (let index = 0; index < lits.length; index++)
      if (trail.isTrue(lits[index])) places[trail.time[lits[index]]] = index + 1;
    const order: number[] = [];
    for (let at = 0; at < places.length; at++) if (places[at] > 0) order.push(places[at] - 1);
    return order;
  }

  /** A test for "all of these are true" that is cheap to repeat while the trail only grows. */
  watchFor(lits: readonly Lit[]): () => boolean {
    let known = 0;
    return () => {
      while (known < lits.length && this.trail.isTrue(lits[known])) known++;
      return known === lits.length;
    };
  }
}
