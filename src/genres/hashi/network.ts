// Bridges among islands whose places are already chosen.

import type { Draft } from "../../genre/generator.js";
import { countOf, gridOf, range } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import { Groups } from "./groups.js";
import type { HashiClues, HashiSolution, Island } from "./puzzle.js";
import type { Spans } from "./spans.js";

/** In percent: how many bridges are double, and how many of the spans that would close a cycle are built. */
export interface Habits {
  doubles: number;
  cycles: number;
}

/** A draft with what it was made from. */
export interface Kept extends Draft<HashiClues, HashiSolution> {
  builder: Builder;
  counts: readonly number[];
  /** By cell, and 0 for water. */
  numbers: number[];
}

/** Every `counts` that it returns has the bridges of each span, with none crossing and all islands connected. */
export class Builder {
  private readonly groups: Groups;

  constructor(
    readonly spans: Spans,
    private readonly habits: Habits,
    private readonly random: Random,
  ) {
    this.groups = new Groups(spans);
  }

  /** It starts from the spans that `isWay` names. Null if the islands could not be connected. */
  first(isWay: (from: number, to: number) => boolean, isSymmetric: boolean): number[] | null {
    const { spans, random, habits } = this;
    let counts = spans.ends.map(() => 0);
    spans.ends.forEach((ends, span) => isWay(...ends) && this.build(span, counts));
    if (!this.connect(counts, 4 * spans.islands.length)) return null;
    for (const span of random.shuffle(range(counts.length)))
      if (counts[span] === 0 && this.isFree(span, counts) && random.chance(habits.cycles)) this.build(span, counts);
    // One half of the solution must not give away the other.
    for (let turns = isSymmetric ? spans.islands.length : 0; turns > 0; turns--)
      counts = this.changed(counts, random.below(counts.length)) ?? counts;
    return counts;
  }

  /** Gives a span another number of bridges, and mends what that cuts apart. */
  changed(before: readonly number[], span: number): number[] | null {
    const counts = before.slice();
    if (counts[span] === 0) this.build(span, counts);
    else counts[span] = this.random.chance(55) ? 0 : 3 - counts[span];
    return this.connect(counts, 2) && counts.some((count, each) => count !== before[each]) ? counts : null;
  }

  toDraft(counts: readonly number[]): Kept {
    const { spans } = this;
    const numbers = new Array<number>(spans.board.cells.length).fill(0);
    for (const island of spans.islands) numbers[island] = spans.totalAt(island, counts);
    const cells = gridOf(spans.board, (cell) => (spans.at[cell] ? (numbers[cell] as Island) : null));
    return { clues: { cells }, solution: spans.toSolution(counts), builder: this, counts, numbers };
  }

  private isFree(span: number, counts: readonly number[]): boolean {
    return this.spans.crossing[span].every((other) => counts[other] === 0);
  }

  /** Takes away whatever it crosses. */
  private build(span: number, counts: number[]): void {
    for (const other of this.spans.crossing[span]) counts[other] = 0;
    counts[span] = this.random.chance(this.habits.doubles) ? 2 : 1;
  }

  /** Joins groups by free spans. So many times, a group that has none may break through another bridge. */
  private connect(counts: number[], breaks: number): boolean {
    const { spans, random, groups } = this;
    for (;;) {
      groups.sort(counts);
      if (groups.count <= 1) return true;
      const merged = range(groups.count);
      const groupAt = (span: number, end: number): number => {
        let group = groups.of[spans.ends[span][end]];
        while (merged[group] !== group) group = merged[group] = merged[merged[group]];
        return group;
      };
      const joins = (span: number): boolean => groupAt(span, 0) !== groupAt(span, 1);
      const links = random.shuffle(range(counts.length).filter(joins));
      let left = groups.count;
      for (const span of links) {
        if (!joins(span) || !this.isFree(span, counts)) continue;
        this.build(span, counts);
        merged[groupAt(span, 0)] = groupAt(span, 1);
        left--;
      }
      if (left === 1) return true;
      const blocked = links.find(joins);
      if (blocked === undefined || breaks-- === 0) return false;
      this.build(blocked, counts);
    }
  }
}

/** How far the bridges are below the quality floor: both kinds occur, and there is a cycle. */
export function shortOfFloor(islands: number, { bridges }: HashiSolution): number {
  const doubles = countOf(bridges, ({ count }) => count === 2);
  return Number(doubles === 0) + Number(doubles === bridges.length) + Number(bridges.length < islands);
}
