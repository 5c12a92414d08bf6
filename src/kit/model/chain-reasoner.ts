/**
 * How a person finds a chain's numbers. What follows is decided by the candidates that are left, so knowing more never
 * finds less. The reasons are put in terms of the numbers that are written, which is what a person sees.
 * Numbers count from 0 here.
 */
import { FALSE, isPositive, type Lit } from "../../solver/literal.js";
import { NO_REASONS, type Knowledge, type Propagator, type Tier } from "../../solver/model/vocabulary.js";
import type { Chain } from "../compile/chain.js";
import { packed, type ChainRules } from "./chain-rules.js";

const NONE = -1;
/** A cell with at most so many numbers left draws towards it the numbers that are within so many steps of them all. */
const [FEW_NUMBERS, PULL] = [3, 5];

export class ChainReasoner implements Propagator {
  private readonly length: number;
  /** Where each number is written, and what is written in each cell. */
  private readonly place: Int32Array;
  private readonly held: Int32Array;
  /** How many cells each number has lost, and how many numbers each cell has. */
  private readonly placesLost: Int32Array;
  private readonly numbersLost: Int32Array;
  /** Set for what has changed since it was last looked at. */
  private readonly newNumbers: Int32Array;
  private readonly newCells: Int32Array;
  private noticed = 0;
  /** For `detour`: the cells that the ways reach, number after number, and when each cell and number was last reached. */
  private readonly reached: Int32Array;
  private readonly stamps: Int32Array;
  private stamp = 0;

  /** `watches` says that a cell has a number, cell by cell, and then that it has not. */
  constructor(
    private readonly chain: Chain,
    readonly watches: Int32Array,
    private readonly rules: ChainRules,
    private readonly tier: Tier,
    private readonly knowledge: Knowledge,
  ) {
    const length = (this.length = chain.length);
    const ints = (count = length): Int32Array => knowledge.arena.ints(count);
    [this.place, this.held] = [ints().fill(NONE), ints().fill(NONE)];
    [this.placesLost, this.numbersLost] = [ints(), ints()];
    [this.newNumbers, this.newCells] = [ints().fill(1), ints().fill(1)];
    [this.reached, this.stamps] = [0, 1].map(() => ints(tier === 1 ? length * length : 0));
  }

  notice(watch: number): void {
    const { length } = this;
    const number = watch % length;
    const node = ((watch - number) / length) % length;
    this.noticed++;
    this.newNumbers[number] = this.newCells[node] = 1;
    if (watch >= length * length) {
      this.placesLost[number]++;
      this.numbersLost[node]++;
      return;
    }
    this.place[number] = node;
    this.held[node] = number;
    for (const other of this.chain.near[node]) this.newCells[other] = 1;
    if (this.tier === 0) for (const way of [-1, 1]) this.keepNear(node, number, way);
  }

  forget(watch: number): void {
    const { length } = this;
    const number = watch % length;
    const node = ((watch - number) / length) % length;
    if (watch < length * length) this.place[number] = this.held[node] = NONE;
    else {
      this.placesLost[number]--;
      this.numbersLost[node]--;
    }
    if (--this.noticed > 0) return;
    this.newNumbers.fill(1);
    this.newCells.fill(1);
  }

  settle(): void {
    const { length, tier, newNumbers, newCells, place, held } = this;
    for (let number = 0; number < length; number++) {
      if (!newNumbers[number] || place[number] !== NONE) continue;
      if (tier === 0) this.onlyPlace(number);
      else if (tier === 1) number = this.detour(number);
      else this.pair(number);
    }
    for (let node = 0; node < length; node++) {
      if (!newCells[node] || held[node] !== NONE) continue;
      if (tier === 2) this.lonelyCell(node);
      let free = 0;
      for (const other of this.chain.near[node]) if (held[other] === NONE) free++;
      if (tier === 0 && free < 2) this.deadEnd(node, free);
      else if (free === tier) this.waysOut(node, free);
    }
    newNumbers.fill(0);
    newCells.fill(0);
  }

  private has(node: number, number: number): Lit {
    return this.watches[node * this.length + number];
  }

  private lacks(node: number, number: number): Lit {
    return this.has(node, number) ^ 1;
  }

  private mayHave(node: number, number: number): boolean {
    return !this.knowledge.holds(this.lacks(node, number));
  }

  private entry(number: number): Lit {
    return this.has(this.place[number], number);
  }

  /** The plainest reason why a cell lacks a number. */
  private whyNot(node: number, number: number): Lit {
    if (this.held[node] !== NONE) return this.entry(this.held[node]);
    return this.place[number] !== NONE ? this.entry(number) : this.lacks(node, number);
  }

  /** The nearest written number below or above one. */
  private writtenFrom(number: number, way: number): number {
    for (let other = number + way; other >= 0 && other < this.length; other += way)
      if (this.place[other] !== NONE) return other;
    return NONE;
  }

  private isInReach(written: number, node: number, number: number): boolean {
    const { chain } = this;
    return written === NONE || chain.allows(chain.distancesFrom(this.place[written])[node], Math.abs(number - written));
  }

  /** Beyond the next written number, that one says more. */
  private keepNear(node: number, number: number, way: number): void {
    const { chain, knowledge, length } = this;
    const distances = chain.distancesFrom(node);
    const from = knowledge.explaining ? [this.entry(number)] : NO_REASONS;
    let farthest = 0;
    for (const distance of distances) farthest = Math.max(farthest, distance);
    for (let other = number + way, steps = 1; other >= 0 && other < length; other += way, steps++) {
      const anchor = packed(chain, number, other, NONE);
      if (chain.diagonal && steps >= farthest) return;
      for (let far = 0; far < length; far++)
        if (!chain.allows(distances[far], steps))
          knowledge.imply(this.lacks(far, other), this.rules.tooFar, anchor, from);
      if (this.place[other] !== NONE) return;
    }
  }

  private placesOf(number: number): number[] {
    const places: number[] = [];
    for (let node = 0; node < this.length; node++) if (this.mayHave(node, number)) places.push(node);
    return places;
  }

  /** Why a number has no other places: from one written number if that says as much as two. */
  private confined(number: number, places: readonly number[]): { below: number; above: number; from: Lit[] } {
    const [low, high] = [-1, 1].map((way) => this.writtenFrom(number, way));
    const alone = [[low, NONE], [NONE, high]].filter((ends) => Math.max(...ends) !== NONE); // prettier-ignore
    if (high !== NONE && high - number < number - low) alone.reverse();
    const ways = [...alone, [low, high]].map(([below, above]) => {
      const from = [below, above].filter((end) => end !== NONE).map((end) => this.entry(end));
      for (let node = 0; node < this.length; node++)
        if (!places.includes(node) && this.isInReach(below, node, number) && this.isInReach(above, node, number))
          from.push(this.whyNot(node, number));
      const isNext = (end: number): boolean => end === NONE || Math.abs(end - number) === 1;
      const doubts = from.filter((lit) => !isPositive(lit)).length;
      return { below, above, from, effort: 100 * doubts + (isNext(below) && isNext(above) ? 0 : 10 + from.length) };
    });
    return ways.reduce((best, way) => (way.effort < best.effort ? way : best));
  }

  private onlyPlace(number: number): void {
    const { knowledge, rules } = this;
    if (this.length - this.placesLost[number] > 1) return;
    const places = this.placesOf(number);
    const lit = places.length > 0 ? this.has(places[0], number) : FALSE;
    if (!knowledge.explaining) return knowledge.imply(lit, rules.onlyWay, 0, NO_REASONS);
    const { below, above, from } = this.confined(number, places);
    const isNext = [below, above].every((end) => end === NONE || Math.abs(end - number) === 1);
    knowledge.imply(lit, isNext ? rules.onlyWay : rules.distance, packed(this.chain, number, below, above), from);
  }

  /** Which of the numbers before and after one would have to go in the free cells beside it. */
  private needs(node: number, number: number): number[] {
    const near = this.chain.near[node];
    return [number - 1, number + 1].filter(
      (next) => next >= 0 && next < this.length && !near.includes(this.place[next]),
    );
  }

  private entriesBeside(node: number): Lit[] {
    return this.chain.near[node].flatMap((other) => (this.held[other] === NONE ? [] : this.entry(this.held[other])));
  }

  /** A cell cannot hold a number that needs more `free` cells beside it than there are. */
  private deadEnd(node: number, free: number): void {
    const { knowledge, length } = this;
    const [left, out, gone]: number[][] = [[], [], []];
    for (let number = 0; number < length; number++) {
      const isOpen = this.mayHave(node, number);
      if (!isOpen && !knowledge.explaining) continue;
      if (this.needs(node, number).length <= free) (isOpen ? left : gone).push(number);
      else if (isOpen) out.push(number);
    }
    const rule = free === 0 ? this.rules.enclosed : this.rules.deadEnd;
    const from = knowledge.explaining ? this.entriesBeside(node) : [];
    if (left.length > 1) return out.forEach((number) => knowledge.imply(this.lacks(node, number), rule, node, from));
    from.push(...gone.map((number) => this.whyNot(node, number)));
    knowledge.imply(left.length > 0 ? this.has(node, left[0]) : FALSE, rule, node, from);
  }

  /**
   * If whatever a cell can hold needs all the `free` cells beside it, those hold nothing but what it needs. If just one
   * number can do with fewer, they must leave that one to it.
   */
  private waysOut(node: number, free: number): void {
    const { knowledge, length } = this;
    let alone = NONE;
    const [wanted, from] = [new Set<number>(), knowledge.explaining ? this.entriesBeside(node) : NO_REASONS];
    for (let number = 0; number < length; number++) {
      const isOpen = this.mayHave(node, number);
      const needs = isOpen || knowledge.explaining ? this.needs(node, number) : null;
      if (!needs || needs.length > free) continue;
      if (!isOpen) from.push(this.whyNot(node, number));
      else if (needs.length === free) for (const next of needs) wanted.add(next);
      else if (alone === NONE) alone = number;
      else return;
    }
    const rule = free === 1 ? this.rules.wayOut : this.rules.corner;
    for (const other of this.chain.near[node])
      for (let number = 0; number < length && this.held[other] === NONE; number++)
        if (!wanted.has(number) && (alone === NONE || number === alone))
          knowledge.imply(this.lacks(other, number), rule, node, from);
  }

  /** Follows the ways over the gap that a number is in, forwards and then back. Returns the gap's last number. */
  private detour(inGap: number): number {
    const { chain, knowledge, length, place, reached, stamps } = this;
    const [below, above] = [this.writtenFrom(inGap, -1), this.writtenFrom(inGap, 1)];
    const [first, last] = [below + 1, above === NONE ? length - 1 : above - 1];
    const [met, forwards, both] = [this.stamp + 1, this.stamp + 2, (this.stamp += 3)];
    const from = knowledge.explaining ? [below, above].flatMap((end) => (end === NONE ? [] : this.entry(end))) : null;
    const starts = [0];
    let count = 0;
    const enter = (node: number, number: number): void => {
      if (stamps[node * length + number] >= met) return;
      const isOpen = this.mayHave(node, number);
      stamps[node * length + number] = isOpen ? forwards : met;
      if (isOpen) reached[count++] = node;
      else if (from && this.isInReach(above, node, number)) from.push(this.whyNot(node, number));
    };
    for (const node of below === NONE ? chain.near.keys() : chain.near[place[below]]) enter(node, first);
    for (let number = first + 1; number <= last; number++) {
      const [start, end] = [starts[starts.length - 1], count];
      starts.push(end);
      for (let at = start; at < end; at++) for (const node of chain.near[reached[at]]) enter(node, number);
    }
    starts.push(count);

    const [rule, anchor] = [this.rules.detour, packed(chain, first, below, above)];
    const reasons = from ? [...new Set(from)] : NO_REASONS;
    /** A way cannot turn back into the cell that it came from. */
    const goesOn = (node: number, number: number): boolean => {
      if (number === last) return above === NONE || chain.near[node].includes(place[above]);
      for (const next of chain.near[node]) {
        if (stamps[next * length + number + 1] !== both) continue;
        if (number === first) return true;
        for (const before of chain.near[node])
          if (before !== next && stamps[before * length + number - 1] === forwards) return true;
      }
      return false;
    };
    for (let number = last; number >= first; number--) {
      let [ways, only] = [0, NONE];
      for (let at = starts[number - first]; at < starts[number - first + 1]; at++) {
        if (!goesOn(reached[at], number)) continue;
        stamps[(only = reached[at]) * length + number] = both;
        ways++;
      }
      if (ways === length - this.placesLost[number]) continue;
      if (ways < 2) knowledge.imply(ways === 0 ? FALSE : this.has(only, number), rule, anchor, reasons);
      else
        for (let node = 0; node < length; node++)
          if (stamps[node * length + number] !== both) knowledge.imply(this.lacks(node, number), rule, anchor, reasons);
    }
    return last;
  }

  /** Two numbers that have only the same two cells take them both. */
  private pair(number: number): void {
    const { knowledge, length, placesLost } = this;
    if (length - placesLost[number] !== 2) return;
    const places = this.placesOf(number);
    for (let twin = 0; twin < length; twin++) {
      if (twin === number || length - placesLost[twin] !== 2 || this.place[twin] !== NONE) continue;
      if (!places.every((node) => this.mayHave(node, twin))) continue;
      const from = knowledge.explaining
        ? [number, twin].flatMap((each) => this.confined(each, places).from)
        : NO_REASONS;
      const anchor = packed(this.chain, number, Math.min(number, twin), Math.max(number, twin));
      for (const node of places)
        for (let other = 0; other < length; other++)
          if (other !== number && other !== twin)
            knowledge.imply(this.lacks(node, other), this.rules.pair, anchor, from);
    }
  }

  /** Few numbers can reach this cell, and one of them must, so those before and after them cannot stray far. */
  private lonelyCell(node: number): void {
    const { chain, knowledge, length } = this;
    const count = length - this.numbersLost[node];
    if (count < 2 || count > FEW_NUMBERS) return;
    const [own, from]: number[][] = [[], []];
    for (let number = 0; number < length; number++) {
      if (this.mayHave(node, number)) own.push(number);
      else if (knowledge.explaining) from.push(this.lacks(node, number));
    }
    const distances = chain.distancesFrom(node);
    for (let number = Math.max(own[count - 1] - PULL, 0); number <= own[0] + PULL && number < length; number++) {
      const written = this.place[number];
      for (let far = Math.max(written, 0); far < (written === NONE ? length : written + 1); far++) {
        if (far === node || !this.mayHave(far, number)) continue;
        let isNear = false;
        for (const each of own) isNear ||= chain.allows(distances[far], Math.abs(number - each));
        if (!isNear) knowledge.imply(this.lacks(far, number), this.rules.lonelyCell, node, from);
      }
    }
  }
}
