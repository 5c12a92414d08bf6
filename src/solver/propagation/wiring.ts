import { FALSE, TRUE, type Lit } from "../literal.js";
import { grown, ints } from "../memory.js";
import type { Span } from "../model/constraint-store.js";
import { Field, type Model } from "../model/model.js";
import { List, Lists } from "./lists.js";

/**
 * A counter holds `Slack` for each literal that may still be false, plus `Escape` for each escape that is not false yet.
 * For a clause of moderate length it also holds the sum of the places, from 1, of the literals that are not false yet,
 * which names the last of them without a search.
 */
export const enum Counter {
  LongestSummed = 44,
  Escape = 1024,
  Slack = 16_384,
}

/** What a propagator listens to, and the graph constraint or technique that it comes from. */
export interface Listener {
  source: object;
  watches: ArrayLike<Lit>;
}

/** Lists that have grown to more than so many times their model's data start afresh. */
const MOST_ROOM = 16;

const wirings = new WeakMap<Model, Wiring[]>();

/** A wiring of one of a model's lists of spans, made from that of its last life if there is one. */
export function wiringOf(model: Model, tier: number, listeners: readonly Listener[]): Wiring {
  let own = wirings.get(model);
  if (!own) wirings.set(model, (own = []));
  if (own[tier] === undefined || own[tier].life === model.life) own[tier] = new Wiring();
  own[tier].wire(model, model.spansOf(tier), listeners);
  return own[tier];
}

/**
 * Constraints indexed by the literals that tighten them, the latest first; scores depend on that order. What holds from
 * the start is listed under `TRUE`. What a reused model always begins with stays wired from one life to the next.
 */
class Wiring {
  readonly lists = new Lists();
  /** (value, constraint) for each counter. */
  counters = ints(128);
  life = -1;
  private countersUsed = 0;
  /** The spans and sources that stay wired, and their counters as they start. */
  private kept: { items: object[]; counters: Int32Array } | null = null;

  wire(model: Model, spans: readonly Span[], listeners: readonly Listener[]): void {
    const { lists, kept } = this;
    const reused = this.life >= 0;
    this.life = model.life;
    // Most models have one life, so nothing is kept from the first.
    if (!reused) return this.start(model, spans, listeners);

    const items: object[] = [];
    let span = 0;
    let listener = 0;
    while (span < spans.length && model.isLasting(spans[span])) items.push(spans[span++]);
    while (listener < listeners.length && model.isLasting(listeners[listener].source))
      items.push(listeners[listener++].source);
    const same = kept?.items.length === items.length && kept.items.every((item, at) => item === items[at]);
    if (same && lists.used <= MOST_ROOM * model.data.length) {
      this.countersUsed = kept.counters.length;
      this.counters.set(kept.counters);
    } else {
      this.start(model, spans.slice(0, span), listeners.slice(0, listener));
      lists.mark();
      this.kept = { items, counters: this.counters.slice(0, this.countersUsed) };
    }
    lists.reset(2 * model.variableCount);
    for (; span < spans.length; span++) this.wireSpan(model.data, spans[span]);
    for (; listener < listeners.length; listener++) this.wireWatches(listener, listeners[listener].watches);
  }

  /** Wires these and nothing else. */
  private start({ data, variableCount }: Model, spans: readonly Span[], listeners: readonly Listener[]): void {
    this.lists.clear(2 * variableCount);
    this.countersUsed = 0;
    for (const span of spans) this.measureSpan(data, span);
    for (const { watches } of listeners) this.measureWatches(watches);
    this.lists.layOut();
    for (const span of spans) this.wireSpan(data, span);
    listeners.forEach(({ watches }, listener) => this.wireWatches(listener, watches));
  }

  private measureWatches(watches: ArrayLike<Lit>): void {
    const { lists } = this;
    lists.reserve(TRUE, List.Watchers, 2);
    for (let index = 0; index < watches.length; index++) lists.reserve(watches[index], List.Watchers, 2);
  }

  private measureSpan(data: Int32Array, { from, to }: Span): void {
    const { lists } = this;
    for (let constraint = from; constraint < to;) {
      const length = data[constraint + Field.Length];
      const first = constraint + Field.Literals;
      const kind = kindOf(length, data[constraint + Field.Bound]);
      if (length < 2 || (kind === List.Counters && isTight(data, constraint))) lists.reserve(TRUE, kind, 2);
      constraint = first + length;
      const room = kind === List.Shorts ? 4 : 2;
      if (length >= 2) for (let at = first; at < constraint; at++) lists.reserve(data[at] ^ 1, kind, room);
    }
  }

  private wireWatches(propagator: number, watches: ArrayLike<Lit>): void {
    const { lists } = this;
    lists.addTwo(TRUE, List.Watchers, propagator, -1);
    for (let index = 0; index < watches.length; index++) lists.addTwo(watches[index], List.Watchers, propagator, index);
  }

  private wireSpan(data: Int32Array, { from, to }: Span): void {
    const { lists } = this;
    for (let constraint = from; constraint < to;) {
      const length = data[constraint + Field.Length];
      const first = constraint + Field.Literals;
      if (length < 2) lists.addTwo(TRUE, List.Pairs, length === 0 ? FALSE : data[first], constraint);
      else if (kindOf(length, data[constraint + Field.Bound]) === List.Counters) this.wireCounter(data, constraint);
      else if (length === 2) {
        lists.addTwo(data[first] ^ 1, List.Pairs, data[first + 1], constraint);
        lists.addTwo(data[first + 1] ^ 1, List.Pairs, data[first], constraint);
      } else {
        const a = data[first];
        const b = data[first + 1];
        const c = data[first + 2];
        const d = length === 3 ? FALSE : data[first + 3];
        lists.addShort(a ^ 1, b, c, d, constraint);
        lists.addShort(b ^ 1, a, c, d, constraint);
        lists.addShort(c ^ 1, a, b, d, constraint);
        if (length === 4) lists.addShort(d ^ 1, a, b, c, constraint);
      }
      constraint = first + length;
    }
  }

  private wireCounter(data: Int32Array, constraint: number): void {
    const { lists } = this;
    const counter = this.countersUsed;
    this.countersUsed += 2;
    if (counter === this.counters.length) this.counters = grown(this.counters, counter);
    const length = data[constraint + Field.Length];
    const escapes = data[constraint + Field.Escapes];
    const slack = length - escapes - data[constraint + Field.Bound];
    const summed = data[constraint + Field.Bound] === 1 && length <= Counter.LongestSummed ? 1 : 0;
    this.counters[counter] = Counter.Slack * slack + Counter.Escape * escapes + summed * ((length * (length + 1)) >> 1);
    this.counters[counter + 1] = constraint;
    if (isTight(data, constraint)) lists.addTwo(TRUE, List.Counters, counter, 0);
    for (let own = 0; own < length; own++) {
      const drop = own < escapes ? Counter.Escape : Counter.Slack + summed * (own + 1);
      lists.addTwo(data[constraint + Field.Literals + own] ^ 1, List.Counters, counter, drop);
    }
  }
}

function kindOf(length: number, bound: number): List {
  if (bound > 1 || length > 4) return List.Counters;
  return length > 2 ? List.Shorts : List.Pairs;
}

/** Whether a count needs all its literals from the start. */
function isTight(data: Int32Array, constraint: number): boolean {
  return data[constraint + Field.Length] === data[constraint + Field.Bound];
}
