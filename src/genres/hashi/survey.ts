// The arguments that keep a group of joined islands from being cut off, on bounds for the bridges of each span.
import { ints } from "../../solver/memory.js";
import { Groups } from "./groups.js";
import type { Spans } from "./spans.js";

/** Hears what an argument finds. That rests on the groups of some `islands`. */
export interface Findings {
  atLeast(span: number, count: number, anchor: number, islands: readonly number[]): void;
  atMost(span: number, count: number, anchor: number, islands: readonly number[]): void;
  /** The island's group has no way out. */
  cutOff(island: number): void;
}

/** Fill `least` and `most`, and `recount` before asking anything. */
export class Survey {
  /** By span. */
  readonly least: Int32Array;
  readonly most: Int32Array;
  /** Those that the known bridges make. */
  readonly groups: Groups;
  /** How many bridge ends each island and each group still lacks. */
  private readonly islandLacks: Int32Array;
  private readonly groupLacks: Int32Array;
  /** By group: how many spans may lead out of it, and the last of those. */
  private readonly exits: Int32Array;
  private readonly lastExit: Int32Array;

  constructor(private readonly spans: Spans) {
    this.least = ints(spans.ends.length);
    this.most = ints(spans.ends.length);
    this.groups = new Groups(spans);
    this.islandLacks = ints(spans.board.cells.length);
    this.groupLacks = ints(spans.islands.length);
    this.exits = ints(spans.islands.length);
    this.lastExit = ints(spans.islands.length);
  }

  /** `numbers` are by cell. */
  recount(numbers: readonly number[]): void {
    const { spans, groups, least, islandLacks, groupLacks } = this;
    groups.sort(least);
    groupLacks.fill(0);
    for (const island of spans.islands) {
      islandLacks[island] = numbers[island] - spans.totalAt(island, least);
      groupLacks[groups.of[island]] += islandLacks[island];
    }
  }

  /** A group must be left by some span. The anchor is that span's island in the group. */
  onlyWayOut(findings: Findings): void {
    const { groups, most, exits, lastExit } = this;
    const { ends } = this.spans;
    if (groups.count < 2) return;
    exits.fill(0);
    for (let span = 0; span < ends.length; span++) {
      const one = groups.of[ends[span][0]];
      const other = groups.of[ends[span][1]];
      if (one === other || most[span] === 0) continue;
      exits[one]++;
      exits[other]++;
      lastExit[one] = lastExit[other] = span;
    }
    for (let group = 0; group < groups.count; group++) {
      if (exits[group] === 0) findings.cutOff(groups.members(group)[0]);
      if (exits[group] !== 1) continue;
      const exit = lastExit[group];
      const gate = ends[exit][groups.of[ends[exit][0]] === group ? 0 : 1];
      findings.atLeast(exit, 1, gate, [gate]);
    }
  }

  /** The bridges that would fill the last two islands of a group cannot all be built on the span between those two. */
  closedGroup(findings: Findings): void {
    const { least, islandLacks } = this;
    const { ends } = this.spans;
    for (let span = 0; span < ends.length; span++) {
      const lacks = islandLacks[ends[span][0]];
      if (lacks <= 0 || lacks !== islandLacks[ends[span][1]] || lacks > this.room(span)) continue;
      if (this.wouldClose(ends[span], lacks)) findings.atMost(span, least[span] + lacks - 1, span, ends[span]);
    }
  }

  /** If an island's other ways could only take its bridges by closing a group, this way takes one. */
  reachOut(findings: Findings): void {
    const { spans, least, most, islandLacks } = this;
    for (const island of spans.islands) {
      const lacks = islandLacks[island];
      if (lacks === 0) continue;
      const spare = spans.totalAt(island, most) - spans.totalAt(island, least) - lacks;
      for (const span of spans.at[island]) {
        if (spare === 0 || this.room(span) !== spare) continue;
        const filled = [island];
        for (const other of spans.at[island])
          if (other !== span && this.room(other) > 0) filled.push(spans.farEnd(other, island));
        if (this.wouldClose(filled, lacks)) findings.atLeast(span, least[span] + 1, island, filled);
      }
    }
  }

  /** How many more bridges a span may still take. */
  private room(span: number): number {
    return this.most[span] - this.least[span];
  }

  /** Whether so many more bridges among these islands' groups would fill them all, and leave other islands out. */
  private wouldClose(islands: readonly number[], count: number): boolean {
    const { of } = this.groups;
    let lacks = 0;
    let joined = 0;
    for (let at = 0; at < islands.length; at++) {
      let first = 0;
      while (of[islands[first]] !== of[islands[at]]) first++;
      if (first < at) continue;
      lacks += this.groupLacks[of[islands[at]]];
      joined++;
    }
    return lacks === 2 * count && joined < this.groups.count;
  }
}
