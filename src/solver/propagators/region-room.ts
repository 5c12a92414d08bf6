import { not, TRUE, type Lit } from "../literal.js";
import type { Knowledge, Propagator, RegionRoom } from "../vocabulary.js";
import { Agenda } from "./agenda.js";

const NO_REASONS: Lit[] = [];

/**
 * Takes a number from every pocket that is too small for it. A pocket can only arise beside a lost number or a new
 * border, so it floods from there, and stops as soon as there is room.
 */
export class RegionRoomPropagator implements Propagator {
  /** Each number's negation, each border, and `TRUE` for a fresh start. */
  readonly watches: readonly Lit[];
  private readonly agenda: Agenda;
  private readonly stride: number;
  /** By slot, the last flood that came by. */
  private readonly flooded: Float64Array;
  private floods = 0;
  /** The floods after this one belong to the current `settle`. */
  private lastStale = 0;
  private readonly pocket: Int32Array;

  constructor(
    private readonly room: RegionRoom,
    private readonly knowledge: Knowledge,
  ) {
    const { numbers, borders, sizes, graph } = room;
    this.watches = numbers.map(not).concat(borders, TRUE);
    this.agenda = new Agenda(this.watches.length);
    this.stride = sizes.length + 1;
    this.flooded = new Float64Array(numbers.length);
    this.pocket = new Int32Array(graph.adjacent.length);
  }

  notice(index: number): void {
    this.agenda.add(index);
  }

  settle(): void {
    const { agenda, stride, knowledge } = this;
    const { graph, numbers } = this.room;
    this.lastStale = this.floods;
    for (let index = agenda.take(); index >= 0; index = agenda.take()) {
      if (!knowledge.holds(this.watches[index])) continue;
      if (index < numbers.length) {
        const cell = (index / stride) | 0;
        const adjacent = graph.adjacent[cell];
        for (let way = 0; way < adjacent.length; way++) this.probe(adjacent[way], index - cell * stride);
      } else if (index < numbers.length + graph.edges.length) {
        const ends = graph.edges[index - numbers.length];
        for (let choice = 1; choice < stride; choice++) {
          this.probe(ends[0], choice);
          this.probe(ends[1], choice);
        }
      } else for (let slot = 0; slot < numbers.length; slot++) this.probe((slot / stride) | 0, slot % stride);
    }
  }

  private probe(cell: number, choice: number): void {
    const slot = cell * this.stride + choice;
    if (!this.knowledge.holds(this.watches[slot]) && this.flooded[slot] <= this.lastStale) this.flood(cell, choice);
  }

  private flood(start: number, choice: number): void {
    const { knowledge, flooded, pocket, stride, watches } = this;
    const { graph, borders, sizes, leastOther } = this.room;
    const needed = choice < sizes.length ? sizes[choice] : leastOther;
    const flood = ++this.floods;
    flooded[start * stride + choice] = flood;
    pocket[0] = start;
    let count = 1;
    for (let at = 0; at < count && count < needed; at++) {
      const adjacent = graph.adjacent[pocket[at]];
      const edges = graph.edgesAt[pocket[at]];
      for (let way = 0; way < adjacent.length; way++) {
        const slot = adjacent[way] * stride + choice;
        if (flooded[slot] === flood || knowledge.holds(watches[slot]) || knowledge.holds(borders[edges[way]])) continue;
        // An earlier flood that did not get here must have stopped because it had room.
        if (flooded[slot] > this.lastStale) return;
        flooded[slot] = flood;
        pocket[count++] = adjacent[way];
      }
    }
    if (count < needed) this.deny(count, choice);
  }

  /** Takes a number from the first `count` cells of `pocket`. */
  private deny(count: number, choice: number): void {
    const { knowledge, pocket, stride, watches } = this;
    const { graph, borders, numbers, rule } = this.room;
    let reasons = NO_REASONS;
    let anchor = numbers.length;
    if (knowledge.explaining) {
      reasons = [];
      for (let at = 0; at < count; at++) {
        anchor = Math.min(anchor, pocket[at] * stride + choice);
        const adjacent = graph.adjacent[pocket[at]];
        for (let way = 0; way < adjacent.length; way++) {
          const slot = adjacent[way] * stride + choice;
          if (this.flooded[slot] === this.floods) continue;
          reasons.push(knowledge.holds(watches[slot]) ? watches[slot] : borders[graph.edgesAt[pocket[at]][way]]);
        }
      }
    }
    for (let at = 0; at < count; at++) knowledge.imply(watches[pocket[at] * stride + choice], rule, anchor, reasons);
  }
}
