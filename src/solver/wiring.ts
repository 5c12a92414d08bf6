import { FALSE, TRUE, type Lit } from "./literal.js";
import { ints } from "./memory.js";
import { BOUND, ESCAPES, HEADER, LENGTH, type Model } from "./model.js";

// Each literal has four lists of what to visit when it becomes true, stored one after another.
/** (implied literal, constraint) */
export const PAIRS = 0;
/** (the three other literals of a short clause, constraint) */
export const SHORTS = 1;
/** (counter, how much it drops) */
export const COUNTERS = 2;
/** (propagator, index among its watches) */
export const WATCHERS = 3;
export const LISTS = 4;

/** A counter holds `SLACK` for each literal that may still be false, plus 1 for each escape that is not false yet. */
export const SLACK = 16;

/** Constraints indexed by the literals that tighten them. What holds from the start is listed under `TRUE`. */
export class Wiring {
  /** Where each list begins in `entries`; the list after it marks its end. */
  readonly starts: Int32Array;
  readonly entries: Int32Array;
  /** (value, constraint) for each counter. */
  readonly counters: Int32Array;
  private countersUsed = 0;

  /** `spans` are stretches of the model's data, and `watches` has a list for each propagator. */
  constructor({ data, variableCount }: Model, spans: readonly number[], watches: (readonly Lit[])[]) {
    const starts = (this.starts = ints(2 * variableCount * LISTS + 1));
    let counters = 0;
    for (let span = 0; span < spans.length; span += 2) counters += this.measure(data, spans[span], spans[span + 1]);
    for (const lits of watches) {
      starts[TRUE * LISTS + WATCHERS] += 2;
      for (const lit of lits) starts[lit * LISTS + WATCHERS] += 2;
    }
    // Each list's length becomes its end, and filling it backwards turns that into its start.
    for (let list = 0, sum = 0; list < starts.length; list++) starts[list] = sum = (sum + starts[list]) | 0;
    this.entries = ints(starts[starts.length - 1]);
    this.counters = ints(2 * counters);
    for (let span = 0; span < spans.length; span += 2) this.wire(data, spans[span], spans[span + 1]);
    watches.forEach((lits, propagator) => {
      this.add(TRUE, WATCHERS, propagator, -1);
      for (let index = 0; index < lits.length; index++) this.add(lits[index], WATCHERS, propagator, index);
    });
  }

  /** Adds up the lists' lengths, and returns how many counters are needed. */
  private measure(data: Int32Array, from: number, to: number): number {
    const { starts } = this;
    let counters = 0;
    for (let constraint = from; constraint < to; constraint += HEADER + data[constraint + LENGTH]) {
      const length = data[constraint + LENGTH];
      const list = listFor(length, data[constraint + BOUND]);
      if (list === COUNTERS) counters++;
      if (length < 2 || (list === COUNTERS && startValue(data, constraint) === 0)) starts[TRUE * LISTS + list] += 2;
      if (length < 2) continue;
      const width = list === SHORTS ? 4 : 2;
      for (let at = constraint + HEADER, stop = at + length; at < stop; at++) {
        starts[(data[at] ^ 1) * LISTS + list] += width;
      }
    }
    return counters;
  }

  private wire(data: Int32Array, from: number, to: number): void {
    for (let constraint = from; constraint < to; constraint += HEADER + data[constraint + LENGTH]) {
      const length = data[constraint + LENGTH];
      const first = constraint + HEADER;
      const list = listFor(length, data[constraint + BOUND]);
      if (length < 2) this.add(TRUE, PAIRS, length === 0 ? FALSE : data[first], constraint);
      else if (list === SHORTS) this.wireShort(data, constraint);
      else if (list === COUNTERS) this.wireCounter(data, constraint);
      else {
        this.add(data[first] ^ 1, PAIRS, data[first + 1], constraint);
        this.add(data[first + 1] ^ 1, PAIRS, data[first], constraint);
      }
    }
  }

  private wireShort(data: Int32Array, constraint: number): void {
    const { starts, entries } = this;
    const length = data[constraint + LENGTH];
    const first = constraint + HEADER;
    for (let own = 0; own < length; own++) {
      const at = (starts[(data[first + own] ^ 1) * LISTS + SHORTS] -= 4);
      entries[at] = data[first + (own < 1 ? 1 : 0)];
      entries[at + 1] = data[first + (own < 2 ? 2 : 1)];
      entries[at + 2] = length === 3 ? FALSE : data[first + (own < 3 ? 3 : 2)];
      entries[at + 3] = constraint;
    }
  }

  private wireCounter(data: Int32Array, constraint: number): void {
    const counter = this.countersUsed;
    this.countersUsed += 2;
    this.counters[counter] = startValue(data, constraint);
    this.counters[counter + 1] = constraint;
    if (this.counters[counter] === 0) this.add(TRUE, COUNTERS, counter, 0);
    const escapes = data[constraint + ESCAPES];
    for (let own = 0, length = data[constraint + LENGTH]; own < length; own++) {
      this.add(data[constraint + HEADER + own] ^ 1, COUNTERS, counter, own < escapes ? 1 : SLACK);
    }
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
