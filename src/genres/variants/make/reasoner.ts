// What a bench asks of a solver whose clues can be switched on and off, and the deducer as such a solver.
import type { Job } from "../../../genre/generator.js";
import type { Puzzle } from "../../../genre/genre.js";
import { stripToLevel } from "../../../search/strip-to-level.js";
import type { Deducer, Goal, Powers } from "../../../solver/deducer/deducer.js";
import { takeModel } from "../../../solver/model/pool.js";
import { countOf } from "../../../util/arrays.js";
import { model as genreModel, type MixClues, type MixSolution } from "../model.js";

/** All its answers are facts about the levels, so one may stand in for another. Clues go by their keys in a model. */
export interface Reasoner {
  /** Forgets all but the clues that never go. */
  reset(): void;
  assume(keys: readonly number[]): void;
  /** Concludes all that it can. After a yes, only `reset` and a way back may change what it knows. */
  solves(powers: Powers): boolean;
  /** A way back to this point, where these powers have just stalled. */
  bookmark(powers: Powers): () => void;
  knows(cell: number): boolean;
  /** How many of the answer's variables are known. */
  countKnown(): number;
  /** As `stripToLevel`. */
  stripped(groups: number[][], powers: Powers): boolean[];
  release(): void;
}

export class ByDeducer implements Reasoner {
  private readonly deducer: Deducer;
  private readonly goal: Goal;
  private readonly fixed: number[];
  /** For each cell, that it holds its digit. */
  private readonly right: number[];

  constructor(job: Job, puzzle: Puzzle<MixClues>, solution: MixSolution, loose: ReadonlySet<number>) {
    const model = takeModel(`variant sudoku bench ${job.size.width}`, { reader: "deducer", switchable: true });
    const parts = genreModel.rules(model, puzzle);
    genreModel.techniques?.(model, puzzle, parts);
    const answer = parts.encode(solution);
    this.goal = { answer, targets: parts.targets?.(solution) ?? answer };
    this.deducer = job.deducer(model);
    this.fixed = [...model.switches.keys()].filter((key) => !loose.has(key));
    // The answer starts with each cell's digits in turn.
    this.right = solution.numbers.flat().map((digit, cell) => answer[job.size.width * cell + digit - 1]);
  }

  reset(): void {
    this.deducer.reset();
    this.assume(this.fixed);
  }

  assume(keys: readonly number[]): void {
    for (const key of keys) this.deducer.assume(this.deducer.model.clue(key));
  }

  solves(powers: Powers): boolean {
    return this.deducer.solves(powers, this.goal, true);
  }

  bookmark({ tier }: Powers): () => void {
    const { size } = this.deducer.trail;
    return () => this.deducer.undo(size, tier);
  }

  knows(cell: number): boolean {
    return this.deducer.trail.isTrue(this.right[cell]);
  }

  countKnown(): number {
    return countOf(this.goal.answer, (lit) => this.deducer.trail.isTrue(lit));
  }

  stripped(groups: number[][], powers: Powers): boolean[] {
    return stripToLevel(this.deducer, this.goal, powers, groups);
  }

  release(): void {
    this.deducer.release();
  }
}
