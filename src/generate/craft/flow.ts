import { keepOneWhatIf } from "../../analyse/what-ifs.js";
import type { FlowFloor } from "../../genre/generator.js";
import type { Deducer, Goal } from "../../solver/deducer/deducer.js";
import type { LookaheadLimits } from "../../solver/deducer/lookahead.js";
import { Path, type Wave } from "../../solver/deducer/path.js";
import { isPositive } from "../../solver/literal.js";
import type { Trail } from "../../solver/propagation/trail.js";

/** How a solving path feels: how it opens, and where along it the harder steps come. */
export class Flow {
  whatIfs = 0;
  /** The different uses of a rule that the untouched board offers. */
  openings = 0;
  moves = 0;
  /** For each level, how many moves had been made before each wave that needed it. */
  private readonly hardSteps: number[][] = [[], [], [], []];
  /** The moves that put something on the board, and how many had been made when each level was first needed. */
  private entries = 0;
  private readonly entriesBefore: number[] = [];
  /** For each level, how often it was needed after other waves had found an entry, and the entries after its last wave. */
  private readonly returns = [0, 0, 0, 0];
  private readonly entriesAfter: number[] = [];

  /** The flow of the path that `explain` tells, which takes what-ifs one at a time. */
  static asExplained(deducer: Deducer, goal: Goal, lookahead: LookaheadLimits): Flow {
    deducer.restart();
    const flow = new Flow();
    for (const wave of new Path(deducer, lookahead, goal).waves()) {
      if (wave.whatIf) keepOneWhatIf(deducer, wave, wave.whatIf);
      flow.note(wave, deducer.trail);
    }
    return flow;
  }

  note({ by, level, moves }: Wave, trail: Trail): void {
    if (by === "rules") {
      // A technique that no move rests on is never told, so the wave's own level may overstate it.
      level = 0;
      for (const { chain } of moves) for (const fact of chain) level = Math.max(level, trail.ruleOf(fact).tier);
      if (this.moves === 0) {
        const reasons = moves.map(({ lit }) => trail.reason(lit));
        this.openings = new Set(reasons.map((reason) => `${reason?.rule.id} ${reason?.anchor}`)).size;
      }
    } else this.whatIfs++;
    this.hardSteps[level].push(this.moves);
    this.moves += moves.length;
    this.entriesBefore[level] ??= this.entries;
    if (this.entriesAfter[level] !== this.entries) this.returns[level]++;
    for (const { lit } of moves) this.entries += Number(isPositive(lit));
    this.entriesAfter[level] = this.entries;
  }

  meets({ places, latest, whatIfs, byEntries }: FlowFloor, level: number): boolean {
    return (
      this.whatIfs <= whatIfs && this.placesAt(level, byEntries) >= places && this.firstAt(level, byEntries) < latest
    );
  }

  /** At how many places a level is needed. Hard steps with next to no progress between them are one place. */
  placesAt(level: number, byEntries = false): number {
    if (byEntries) return Math.min(this.returns[level], this.placesAt(level));
    const apart = Math.max(2, this.moves >> 5);
    return this.hardSteps[level].filter((at, index, all) => index === 0 || at - all[index - 1] >= apart).length;
  }

  /** The share of the moves, in percent, that come before a level is first needed. */
  firstAt(level: number, byEntries = false): number {
    if (byEntries) return Math.floor((100 * (this.entriesBefore[level] ?? this.entries)) / Math.max(this.entries, 1));
    return Math.floor((100 * (this.hardSteps[level][0] ?? this.moves)) / this.moves);
  }
}
