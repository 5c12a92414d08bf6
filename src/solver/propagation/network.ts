import { FALSE, type Lit } from "../literal.js";
import { ALL_TIERS } from "../model/constraint-store.js";
import { Field } from "../model/model.js";
import type { GraphConstraint, Knowledge, Propagator, Tier } from "../model/vocabulary.js";
import { ConnectedPropagator } from "./connected.js";
import { List } from "./lists.js";
import { RegionRoomPropagator } from "./regions/room.js";
import { RegionSizesPropagator } from "./regions/sizes.js";
import { SingleLoopPropagator } from "./single-loop.js";
import { Time, type Trail } from "./trail.js";
import { WallsPropagator } from "./walls.js";
import { Counter, wiringOf, type Listener } from "./wiring.js";

function propagatorFor(constraint: GraphConstraint, knowledge: Knowledge): Propagator {
  switch (constraint.kind) {
    case "singleLoop":
      return new SingleLoopPropagator(constraint, knowledge);
    case "regionSizes":
      return new RegionSizesPropagator(constraint, knowledge);
    case "regionRoom":
      return new RegionRoomPropagator(constraint, knowledge);
    case "connected":
      return constraint.scatteredOn
        ? new WallsPropagator(constraint, constraint.scatteredOn, knowledge)
        : new ConnectedPropagator(constraint, knowledge);
  }
}

const enum Read {
  Falsifies = 1,
  Satisfies = 4,
}

interface Running extends Listener {
  start(): Propagator;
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

  /** For each literal, `Read.Falsifies` if its negation has been read, else `Read.Satisfies` if it has or is dormant, else 0. */
  private readonly read: Int32Array;
  private readonly bounds: Int32Array;
  private readonly entries: Int32Array;
  private readonly counters: Int32Array;
  private readonly running: Running[] = [];
  /** By counter, the number of the last `touchNear` that met it. */
  private met: Int32Array | null = null;
  private passes = 0;

  constructor(
    private readonly trail: Trail,
    tier: Tier | typeof ALL_TIERS,
  ) {
    const { model } = trail;
    const run = (source: object, start: () => Propagator, inWhatIfs: boolean): void => {
      const propagator = start();
      this.running.push({ source, watches: propagator.watches, start, propagator, inWhatIfs, unsettled: false });
    };
    for (const graph of model.graphs)
      if (tier === ALL_TIERS || graph.rule.tier === tier) run(graph, () => propagatorFor(graph, trail), true);
    for (const coded of model.coded) if (coded.tier === tier) run(coded, () => coded.start(trail), coded.inWhatIfs);
    this.knowsReach = this.running.every(({ propagator, inWhatIfs }) => !inWhatIfs || propagator.reach);
    this.read = model.arena.ints(2 * model.variableCount);
    for (const lit of model.switches.values()) this.read[lit ^ 1] = Read.Satisfies * trail.dormant[lit ^ 1];
    const { lists, counters } = wiringOf(model, tier, this.running);
    this.bounds = lists.bounds;
    this.entries = lists.entries;
    this.counters = counters;
  }

  /** Whether a propagator watches this literal. */
  isWatched(lit: Lit): boolean {
    const list = lit * List.Count + List.Watchers;
    return this.bounds[list] < this.bounds[list + 1];
  }

  /** Adds to `into` the constraints that this literal tightens. */
  constraintsOn(lit: Lit, into: number[]): void {
    const { bounds, entries } = this;
    const list = lit * List.Count;
    for (let at = bounds[list + List.Pairs], stop = bounds[list + List.Pairs + 1]; at < stop; at += 2)
      into.push(entries[at + 1]);
    for (let at = bounds[list + List.Shorts], stop = bounds[list + List.Shorts + 1]; at < stop; at += 4)
      into.push(entries[at + 3]);
    for (let at = bounds[list + List.Counters], stop = bounds[list + List.Counters + 1]; at < stop; at += 2)
      into.push(this.counters[entries[at] + 1]);
  }

  /**
   * Calls `touch` with each literal that can conclude more, if at most `most` join it, now that the trail from `from` on
   * has been read.
   */
  touchNear(from: number, most: number, touch: (lit: Lit) => void): void {
    const met = (this.met ??= this.trail.arena.ints(this.counters.length >> 1));
    this.passes++;
    for (let at = from; at < this.trail.size; at++) this.touchBeside(this.trail.lits[at], most, met, touch);
  }

  private touchBeside(lit: Lit, most: number, met: Int32Array, touch: (lit: Lit) => void): void {
    const { bounds, entries, counters, read } = this;
    const { data } = this.trail.model;
    const list = lit * List.Count;
    for (let at = bounds[list + List.Shorts], stop = bounds[list + List.Shorts + 1]; at < stop; at += 4) {
      if (read[entries[at]] + read[entries[at + 1]] + read[entries[at + 2]] >= Read.Satisfies) continue;
      for (let other = at; other < at + 3; other++) if (read[entries[other]] === 0) touch(entries[other] ^ 1);
    }
    for (let at = bounds[list + List.Counters], stop = bounds[list + List.Counters + 1]; at < stop; at += 2) {
      if (met[entries[at] >> 1] === this.passes || counters[entries[at]] >= Counter.Slack * (most + 1)) continue;
      met[entries[at] >> 1] = this.passes;
      const constraint = counters[entries[at] + 1];
      if (this.trail.satisfies(constraint, true)) continue;
      const first = constraint + Field.Literals;
      for (let other = first, last = first + data[constraint + Field.Length]; other < last; other++) {
        if (read[data[other]] === 0) touch(data[other] ^ 1);
      }
    }
    for (let at = bounds[list + List.Watchers], stop = bounds[list + List.Watchers + 1]; at < stop; at += 2) {
      if (entries[at + 1] >= 0) this.running[entries[at]].propagator.reach?.(entries[at + 1], touch);
    }
  }

  /** Reads the trail up to `end`, or up to a contradiction. */
  advance(end: number): void {
    const { trail, bounds, entries, counters, read } = this;
    const { lits, time } = trail;
    for (let now = this.head; now < end; this.head = ++now) {
      const list = lits[now] * List.Count;
      for (let at = bounds[list + List.Pairs], stop = bounds[list + List.Pairs + 1]; at < stop; at += 2) {
        if (time[entries[at]] === Time.Never) trail.set(entries[at], entries[at + 1]);
      }
      read[lits[now]] = Read.Satisfies;
      read[lits[now] ^ 1] = Read.Falsifies;
      for (let at = bounds[list + List.Shorts], stop = bounds[list + List.Shorts + 1]; at < stop; at += 4) {
        const a = entries[at];
        const b = entries[at + 1];
        const c = entries[at + 2];
        // One rarely taken branch a clause: the sum is 2 or 3 only if two are false and the third is not true.
        if ((read[a] + read[b] + read[c]) >> 1 === 1)
          trail.set(read[a] === 0 ? a : read[b] === 0 ? b : c, entries[at + 3]);
      }
      for (let at = bounds[list + List.Counters], stop = bounds[list + List.Counters + 1]; at < stop; at += 2) {
        const counter = entries[at];
        const value = (counters[counter] -= entries[at + 1]);
        if (value < Counter.Slack) this.tighten(counters[counter + 1], value, now);
      }
      if (trail.failed) return this.unread(lits[now]);
      trail.now = now;
      for (let at = bounds[list + List.Watchers], stop = bounds[list + List.Watchers + 1]; at < stop; at += 2) {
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
    for (let at = 0; at < this.running.length; at++) {
      const running = this.running[at];
      if (!running.unsettled || this.trail.failed || (inWhatIf && !running.inWhatIfs)) continue;
      running.unsettled = false;
      this.trail.now = this.head - 1;
      running.propagator.settle?.();
    }
  }

  /** Unreads the trail down to `size`, which must be 0 or a point at which nothing was left to conclude. */
  rewind(size: number): void {
    if (this.head <= size) return;
    const { bounds, entries } = this;
    const { lits } = this.trail;
    for (let now = this.head - 1; now >= size; now--) {
      const list = lits[now] * List.Count;
      this.unread(lits[now]);
      for (let at = bounds[list + List.Watchers + 1] - 2, stop = bounds[list + List.Watchers]; at >= stop; at -= 2) {
        if (entries[at + 1] >= 0) this.running[entries[at]].propagator.forget?.(entries[at + 1]);
      }
    }
    this.head = size;
    for (let at = 0; at < this.running.length; at++) this.running[at].unsettled = false;
  }

  /** Replaces the propagators by new ones. Nothing may have been read. */
  renew(): void {
    for (const running of this.running) running.propagator = running.start();
  }

  private unread(lit: Lit): void {
    const { bounds, entries, counters } = this;
    const list = lit * List.Count;
    this.read[lit] = 0;
    this.read[lit ^ 1] = Read.Satisfies * this.trail.dormant[lit ^ 1];
    for (let at = bounds[list + List.Counters], stop = bounds[list + List.Counters + 1]; at < stop; at += 2) {
      counters[entries[at]] += entries[at + 1];
    }
  }

  /** Acts on a count that has no slack left. */
  private tighten(constraint: number, value: number, now: number): void {
    const { trail } = this;
    const { data } = trail.model;
    const rest = value & (Counter.Slack - 1);
    let at = constraint + Field.Literals;
    let stop: number;
    if (value === 0) stop = at + data[constraint + Field.Length];
    else if (value > 0 && value < Counter.Escape) stop = (at += value - 1) + 1;
    else if (value < 0 && rest === Counter.Escape) stop = at + data[constraint + Field.Escapes];
    else if (value < 0 && rest === 0) return trail.set(FALSE, constraint);
    else return;
    const { time } = trail;
    for (; at < stop; at++)
      if (time[data[at] ^ 1] > now && time[data[at]] === Time.Never) trail.set(data[at], constraint);
  }
}
