import { FALSE, TRUE, type Lit } from "./literal.js";
import { ints } from "./memory.js";
import { Field, type Model } from "./model.js";

// Each literal has four lists of what to visit when it becomes true, stored one after another.
export const enum List {
  /** (implied literal, constraint) */
  Pairs = 0,
  /** (the three other literals of a short clause, constraint) */
  Shorts = 1,
  /** (counter, how much it drops) */
  Counters = 2,
  /** (propagator, index among its watches) */
  Watchers = 3,
  Count = 4,
}

/** A counter holds `Counter.Slack` for each literal that may still be false, plus 1 for each escape that is not false yet. */
export const enum Counter {
  Slack = 16,
}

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
    const starts = (this.starts = ints(2 * variableCount * List.Count + 1));
    let counters = 0;
    for (let span = 0; span < spans.length; span += 2) counters += this.measure(data, spans[span], spans[span + 1]);
    for (const lits of watches) {
      starts[TRUE * List.Count + List.Watchers] += 2;
      for (const lit of lits) starts[lit * List.Count + List.Watchers] += 2;
    }
    // Each list's length becomes its end, and filling it backwards turns that into its start.
    for (let list = 0, sum = 0; list < starts.length; list++) starts[list] = sum = (sum + starts[list]) | 0;
    this.entries = ints(starts[starts.length - 1]);
    this.counters = ints(2 * counters);
    for (let span = 0; span < spans.length; span += 2) this.wire(data, spans[span], spans[span + 1]);
    watches.forEach((lits, propagator) => {
      this.add(TRUE, List.Watchers, propagator, -1);
      for (let index = 0; index < lits.length; index++) this.add(lits[index], List.Watchers, propagator, index);
    });
  }

  /** Adds up the lists' lengths, and returns how many counters are needed. */
  private measure(data: Int32Array, from: number, to: number): number {
    const { starts } = this;
    let counters = 0;
    for (let constraint = from; constraint < to; constraint += Field.Literals + data[constraint + Field.Length]) {
      const length = data[constraint + Field.Length];
      const list = listFor(length, data[constraint + Field.Bound]);
      if (list === List.Counters) counters++;
      if (length < 2 || (list === List.Counters && startValue(data, constraint) === 0))
        starts[TRUE * List.Count + list] += 2;
      if (length < 2) continue;
      const width = list === List.Shorts ? 4 : 2;
      for (let at = constraint + Field.Literals, stop = at + length; at < stop; at++) {
        starts[(data[at] ^ 1) * List.Count + list] += width;
      }
    }
    return counters;
  }

  private wire(data: Int32Array, from: number, to: number): void {
    for (let constraint = from; constraint < to; constraint += Field.Literals + data[constraint + Field.Length]) {
      const length = data[constraint + Field.Length];
      const first = constraint + Field.Literals;
      const list = listFor(length, data[constraint + Field.Bound]);
      if (length < 2) this.add(TRUE, List.Pairs, length === 0 ? FALSE : data[first], constraint);
      else if (list === List.Shorts) this.wireShort(data, constraint);
      else if (list === List.Counters) this.wireCounter(data, constraint);
      else {
        this.add(data[first] ^ 1, List.Pairs, data[first + 1], constraint);
        this.add(data[first + 1] ^ 1, List.Pairs, data[first], constraint);
      }
    }
  }

  private wireShort(data: Int32Array, constraint: number): void {
    const { starts, entries } = this;
    const length = data[constraint + Field.Length];
    const first = constraint + Field.Literals;
    for (let own = 0; own < length; own++) {
      const at = (starts[(data[first + own] ^ 1) * List.Count + List.Shorts] -= 4);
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
    if (this.counters[counter] === 0) this.add(TRUE, List.Counters, counter, 0);
    const escapes = data[constraint + Field.Escapes];
    for (let own = 0, length = data[constraint + Field.Length]; own < length; own++) {
      this.add(data[constraint + Field.Literals + own] ^ 1, List.Counters, counter, own < escapes ? 1 : Counter.Slack);
    }
  }

  private add(lit: Lit, list: number, first: number, second: number): void {
    const at = (this.starts[lit * List.Count + list] -= 2);
    this.entries[at] = first;
    this.entries[at + 1] = second;
  }
}

function listFor(length: number, bound: number): number {
  if (bound > 1 || length > 4) return List.Counters;
  return length > 2 ? List.Shorts : List.Pairs;
}

function startValue(data: Int32Array, constraint: number): number {
  const escapes = data[constraint + Field.Escapes];
  return Counter.Slack * (data[constraint + Field.Length] - escapes - data[constraint + Field.Bound]) + escapes;
}
