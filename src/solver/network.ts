import { FALSE, TRUE, type Lit } from "./literal.js";
import { ints } from "./memory.js";
import { BOUND, ESCAPES, HEADER, LENGTH } from "./model.js";
import { propagatorFor } from "./propagators/index.js";
import { NEVER, type Trail } from "./trail.js";
import type { Propagator, Tier } from "./vocabulary.js";

// Each literal has four lists of what to visit when it becomes true, stored one after another.
/** (implied literal, constraint) */
const PAIRS = 0;
/** (the three other literals of a short clause, constraint) */
const SHORTS = 1;
/** (counter, how much it drops) */
const COUNTERS = 2;
/** (propagator, index among its watches) */
const WATCHERS = 3;
const LISTS = 4;

/** A counter holds `SLACK` for each literal that may still be false, plus 1 for each escape that is not false yet. */
const SLACK = 16;

const FALSIFIES = 1;
const SATISFIES = 4;

interface Running {
  propagator: Propagator;
  inWhatIfs: boolean;
  unsettled: boolean;
}

/**
 * The constraints of one tier, or of all, wired for propagation on a trail. It reads the trail in order and concludes
 * only from what it has read, so reading up to the end of a round yields exactly the next round.
 */
export class Network {
  /** How many literals of the trail have been read. */
  head = 0;

  /** Whether every propagator that runs inside what-ifs has a `reach`. */
  readonly knowsReach: boolean;

  /** For each literal, `FALSIFIES` if its negation has been read, else `SATISFIES` if it has or is dormant, else 0. */
  private readonly read: Int32Array;
  private readonly starts: Int32Array;
  private entries!: Int32Array;
  /** (value, constraint) for each counter. */
  private counters!: Int32Array;
  private readonly running: Running[] = [];

  constructor(
    private readonly trail: Trail,
    tier: Tier | "all",
  ) {
    const { model } = trail;
    for (const graph of model.graphs) {
      if (tier !== "all" && graph.rule.tier !== tier) continue;
      this.running.push({ propagator: propagatorFor(graph, trail), inWhatIfs: true, unsettled: false });
    }
    for (const { tier: own, inWhatIfs, start } of model.coded) {
      if (own === tier) this.running.push({ propagator: start(trail), inWhatIfs, unsettled: false });
    }
    this.knowsReach = this.running.every(({ propagator, inWhatIfs }) => !inWhatIfs || propagator.reach);
    this.read = ints(2 * model.variableCount);
    for (const lit of model.switches.values()) this.read[lit ^ 1] = SATISFIES * trail.dormant[lit ^ 1];
    this.starts = ints(2 * model.variableCount * LISTS + 1);
    const spans = tier === "all" ? [0, model.end] : model.spans[tier];
    this.measure(model.data, spans);
    this.wire(model.data, spans);
  }

  /** Whether a propagator watches this literal. */
  isWatched(lit: Lit): boolean {
    return this.starts[lit * LISTS + WATCHERS] < this.starts[(lit + 1) * LISTS];
  }

  /** Adds to `into` the constraints that this literal tightens. */
  constraintsOn(lit: Lit, into: number[]): void {
    const { starts, entries } = this;
    const list = lit * LISTS;
    let at = starts[list];
    for (; at < starts[list + SHORTS]; at += 2) into.push(entries[at + 1]);
    for (; at < starts[list + COUNTERS]; at += 4) into.push(entries[at + 3]);
    for (; at < starts[list + WATCHERS]; at += 2) into.push(this.counters[entries[at] + 1]);
  }

  /** Calls `touch` with each literal that can conclude more now that `lit` has been read, if at most `most` join it. */
  touchNear(lit: Lit, most: number, touch: (lit: Lit) => void): void {
    const { starts, entries, counters, read } = this;
    const { data } = this.trail.model;
    const list = lit * LISTS;
    let at = starts[list + SHORTS];
    for (; at < starts[list + COUNTERS]; at += 4) {
      if (read[entries[at]] + read[entries[at + 1]] + read[entries[at + 2]] >= SATISFIES) continue;
      for (let other = at; other < at + 3; other++) if (read[entries[other]] === 0) touch(entries[other] ^ 1);
    }
    for (; at < starts[list + WATCHERS]; at += 2) {
      if (counters[entries[at]] >= SLACK * (most + 1)) continue;
      const constraint = counters[entries[at] + 1];
      if (this.isIdle(constraint)) continue;
      for (let other = constraint + HEADER, stop = other + data[constraint + LENGTH]; other < stop; other++) {
        if (read[data[other]] === 0) touch(data[other] ^ 1);
      }
    }
    for (; at < starts[list + LISTS]; at += 2) {
      if (entries[at + 1] >= 0) this.running[entries[at]].propagator.reach?.(entries[at + 1], touch);
    }
  }

  /** Reads the trail up to `end`, or up to a contradiction. */
  advance(end: number): void {
    const { trail, starts, entries, counters, read } = this;
    const { lits, time } = trail;
    for (let now = this.head; now < end; this.head = ++now) {
      const list = lits[now] * LISTS;
      let at = starts[list];
      for (const stop = starts[list + SHORTS]; at < stop; at += 2) {
        if (time[entries[at]] === NEVER) trail.set(entries[at], entries[at + 1]);
      }
      read[lits[now]] = SATISFIES;
      read[lits[now] ^ 1] = FALSIFIES;
      for (const stop = starts[list + COUNTERS]; at < stop; at += 4) {
        const a = entries[at];
        const b = entries[at + 1];
        const c = entries[at + 2];
        // One rarely taken branch a clause: the sum is 2 or 3 only if two are false and the third is not true.
        if ((read[a] + read[b] + read[c]) >> 1 === 1)
          trail.set(read[a] === 0 ? a : read[b] === 0 ? b : c, entries[at + 3]);
      }
      for (const stop = starts[list + WATCHERS]; at < stop; at += 2) {
        const counter = entries[at];
        const value = (counters[counter] -= entries[at + 1]);
        if (value < SLACK) this.tighten(counters[counter + 1], value, now);
      }
      if (trail.failed) return this.unread(lits[now]);
      trail.now = now;
      for (const stop = starts[list + LISTS]; at < stop; at += 2) {
        const running = this.running[entries[at]];
        running.unsettled = true;
        if (entries[at + 1] >= 0) running.propagator.notice?.(entries[at + 1]);
      }
      if (trail.failed) {
        this.head++;
        return;
      }
    }
  }

  /** Lets the propagators that look at the whole board have their say on what has been read. */
  settle(inWhatIf: boolean): void {
    for (const running of this.running) {
      if (!running.unsettled || this.trail.failed || (inWhatIf && !running.inWhatIfs)) continue;
      running.unsettled = false;
      this.trail.now = this.head - 1;
      running.propagator.settle?.();
    }
  }

  /** Unreads the trail down to `size`, which must be 0 or a point at which nothing was left to conclude. */
  rewind(size: number): void {
    if (this.head <= size) return;
    const { starts, entries } = this;
    const { lits } = this.trail;
    for (let now = this.head - 1; now >= size; now--) {
      const list = lits[now] * LISTS;
      this.unread(lits[now]);
      for (let at = starts[list + LISTS] - 2; at >= starts[list + WATCHERS]; at -= 2) {
        if (entries[at + 1] >= 0) this.running[entries[at]].propagator.forget?.(entries[at + 1]);
      }
    }
    this.head = size;
    for (const running of this.running) running.unsettled = false;
  }

  /** Whether a constraint is satisfied, or waits for a clue that is not in force. */
  private isIdle(constraint: number): boolean {
    const { data } = this.trail.model;
    const first = constraint + HEADER;
    let missing = data[constraint + BOUND];
    for (let at = first, stop = first + data[constraint + LENGTH]; at < stop; at++) {
      if (this.read[data[at]] === SATISFIES && (at < first + data[constraint + ESCAPES] || --missing === 0))
        return true;
    }
    return false;
  }

  private unread(lit: Lit): void {
    const { entries, counters } = this;
    const list = lit * LISTS;
    this.read[lit] = 0;
    this.read[lit ^ 1] = SATISFIES * this.trail.dormant[lit ^ 1];
    for (let at = this.starts[list + COUNTERS], stop = this.starts[list + WATCHERS]; at < stop; at += 2) {
      counters[entries[at]] += entries[at + 1];
    }
  }

  /** Acts on a count that has no slack left. */
  private tighten(constraint: number, value: number, now: number): void {
    const { trail } = this;
    const { data } = trail.model;
    const escapesLeft = value & (SLACK - 1);
    let at = constraint + HEADER;
    let stop: number;
    if (value === 0) stop = at + data[constraint + LENGTH];
    else if (value < 0 && escapesLeft === 1) stop = at + data[constraint + ESCAPES];
    else if (value < 0 && escapesLeft === 0) return trail.set(FALSE, constraint);
    else return;
    for (; at < stop; at++) if (trail.time[data[at] ^ 1] > now) trail.set(data[at], constraint);
  }

  /** Leaves the end of each list in `starts`; `wire` fills the lists backwards. */
  private measure(data: Int32Array, spans: number[]): void {
    const { starts } = this;
    let counters = 0;
    for (let span = 0; span < spans.length; span += 2)
      for (
        let constraint = spans[span];
        constraint < spans[span + 1];
        constraint += HEADER + data[constraint + LENGTH]
      ) {
        const length = data[constraint + LENGTH];
        const list = listFor(length, data[constraint + BOUND]);
        if (list === COUNTERS) counters++;
        if (length < 2 || (list === COUNTERS && startValue(data, constraint) === 0)) starts[TRUE * LISTS + list] += 2;
        if (length < 2) continue;
        const width = list === SHORTS ? 4 : 2;
        for (let at = constraint + HEADER, stop = at + length; at < stop; at++)
          starts[(data[at] ^ 1) * LISTS + list] += width;
      }
    for (const { propagator } of this.running) {
      starts[TRUE * LISTS + WATCHERS] += 2;
      for (const lit of propagator.watches) starts[lit * LISTS + WATCHERS] += 2;
    }
    for (let list = 0, sum = 0; list < starts.length; list++) starts[list] = sum = (sum + starts[list]) | 0;
    this.entries = ints(starts[starts.length - 1]);
    this.counters = ints(2 * counters);
  }

  private wire(data: Int32Array, spans: number[]): void {
    const { starts, entries, counters } = this;
    let counter = 0;
    for (let span = 0; span < spans.length; span += 2)
      for (
        let constraint = spans[span];
        constraint < spans[span + 1];
        constraint += HEADER + data[constraint + LENGTH]
      ) {
        const length = data[constraint + LENGTH];
        const first = constraint + HEADER;
        const list = listFor(length, data[constraint + BOUND]);
        if (length < 2) this.add(TRUE, PAIRS, length === 0 ? FALSE : data[first], constraint);
        else if (list === PAIRS) {
          this.add(data[first] ^ 1, PAIRS, data[first + 1], constraint);
          this.add(data[first + 1] ^ 1, PAIRS, data[first], constraint);
        } else if (list === SHORTS) {
          for (let own = 0; own < length; own++) {
            const at = (starts[(data[first + own] ^ 1) * LISTS + SHORTS] -= 4);
            entries[at] = data[first + (own < 1 ? 1 : 0)];
            entries[at + 1] = data[first + (own < 2 ? 2 : 1)];
            entries[at + 2] = length === 3 ? FALSE : data[first + (own < 3 ? 3 : 2)];
            entries[at + 3] = constraint;
          }
        } else {
          counters[counter] = startValue(data, constraint);
          counters[counter + 1] = constraint;
          if (counters[counter] === 0) this.add(TRUE, COUNTERS, counter, 0);
          const escapes = data[constraint + ESCAPES];
          for (let own = 0; own < length; own++)
            this.add(data[first + own] ^ 1, COUNTERS, counter, own < escapes ? 1 : SLACK);
          counter += 2;
        }
      }
    this.running.forEach(({ propagator }, number) => {
      this.add(TRUE, WATCHERS, number, -1);
      const { watches } = propagator;
      for (let index = 0; index < watches.length; index++) this.add(watches[index], WATCHERS, number, index);
    });
  }

  private add(lit: Lit, list: number, first: number, second: number): void {
    const at = (this.starts[lit * LISTS + list] -= 2);
    this.entries[at] = first;
    this.entries[at + 1] = second;
  }
}

function listFor(length: number, bound: number): number {
  if (bound > 1 || length > 4) return COUNTERS;
  return length > 2 ? SHORTS : PAIRS;
}

function startValue(data: Int32Array, constraint: number): number {
  const escapes = data[constraint + ESCAPES];
  return SLACK * (data[constraint + LENGTH] - escapes - data[constraint + BOUND]) + escapes;
}
