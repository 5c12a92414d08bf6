// A layout with every digit given, in one solver whose clues can be switched off: there the givens are chosen, and
// what the level can spare is taken away.
import type { Draft, Job } from "../../../genre/generator.js";
import { solutionOf } from "../../../kit/compile/answer.js";
import type { Values } from "../../../kit/compile/check.js";
import { cellsOfClue } from "../../../kit/compile/fog.js";
import { fixedAmong } from "../../../kit/compile/reading.js";
import type { Placed, Setup } from "../../../kit/compile/rules.js";
import { SOME_FOG } from "../../../rules/fog/fog.js";
import type { Group } from "../../../search/symmetries.js";
import type { Powers } from "../../../solver/deducer/deducer.js";
import { EXPERT } from "../../../solver/deducer/lookahead.js";
import type { Tier } from "../../../solver/model/vocabulary.js";
import { flatten } from "../../../util/arrays.js";
import { rules } from "../definition.js";
import type { MixClues, MixSolution } from "../model.js";
import { ByPencil, suitsPencil } from "./by-pencil.js";
import { ByDeducer, type Reasoner } from "./reasoner.js";
import { imagesOf } from "./shapes.js";

export type MixDraft = Draft<MixClues, MixSolution>;

/** Clues of one kind that a symmetry ties together, with their keys in the model. */
export interface Orbit {
  clues: Placed[];
  keys: number[];
}

export function sizeOf(orbits: readonly Orbit[]): number {
  return orbits.reduce((sum, { keys }) => sum + keys.length, 0);
}

function keysOf(orbits: readonly Orbit[]): number[] {
  return flatten(orbits.map(({ keys }) => keys));
}

/** The clues that can be stripped. */
export function orbitsIn({ grid, clues }: Setup, group: Group, givensGroup = group): Orbit[] {
  const orbits = new Map<string | number, Orbit>();
  const staysPut = fixedAmong(clues);
  clues.forEach((placed, key) => {
    if (staysPut(placed)) return;
    const { kind } = placed;
    const own = kind.isGiven ? givensGroup : group;
    const name =
      own === "none" ? key : `${kind.id} ${[...imagesOf(grid.graph, own, kind, cellsOfClue(placed)).keys()].sort()[0]}`;
    const orbit = orbits.get(name) ?? { clues: [], keys: [] };
    orbit.clues.push(placed);
    orbit.keys.push(key);
    orbits.set(name, orbit);
  });
  return [...orbits.values()];
}

/** So many givens are tried for the one that tells most. */
const TRIED = 12;

/** The clues that a puzzle which came out too easy tries to swap. */
const SWAPS = 16;

export class Bench {
  readonly givens: Orbit[];
  readonly drawn: Orbit[];
  private readonly setup: Setup;
  private readonly solution: MixSolution;
  private readonly reasoner: Reasoner;

  constructor(
    private readonly job: Job,
    group: Group,
    givensGroup: Group,
    { grid, clues, values }: Setup & { values: Values },
  ) {
    this.solution = solutionOf(grid, values) as MixSolution;
    const fog = job.options.fog ? SOME_FOG : undefined;
    const json = { ...rules.write({ grid, clues, fog }), cells: this.solution.numbers };
    const puzzle = { genre: rules.definition.id, size: job.size, clues: json };
    this.setup = rules.read(puzzle);
    const orbits = orbitsIn(this.setup, group, givensGroup);
    this.reasoner =
      job.level < EXPERT && suitsPencil(this.setup)
        ? new ByPencil(this.setup)
        : new ByDeducer(job, puzzle, this.solution, new Set(keysOf(orbits)));
    this.givens = orbits.filter(({ clues: [{ kind }] }) => kind.isGiven);
    this.drawn = orbits.filter(({ clues: [{ kind }] }) => !kind.isGiven);
  }

  release(): void {
    this.reasoner.release();
  }

  draftOf(orbits: readonly Orbit[]): MixDraft {
    const { grid, clues } = this.setup;
    const kept = [...clues.filter(fixedAmong(clues)), ...orbits.flatMap((orbit) => orbit.clues)];
    return { clues: rules.write({ grid, clues: kept }) as MixClues, solution: this.solution };
  }

  /** How many cells in a hundred these clues fill: 100 if they solve the puzzle. */
  reach(orbits: readonly Orbit[], powers: Powers): number {
    this.start(orbits);
    if (this.reasoner.solves(powers)) return 100;
    const filled = sizeOf(this.givens.filter((orbit) => this.isKnown(orbit)));
    return Math.min(99, Math.floor((100 * filled) / this.job.board.cells.length));
  }

  /**
   * Some givens, and more from those `offered` until the puzzle is solved: each the one of a few that leaves the fewest
   * candidates. Null if that takes more than `most`.
   */
  completed(givens: readonly Orbit[], offered: readonly Orbit[], powers: Powers, most: number): Orbit[] | null {
    const { reasoner, job } = this;
    const quick: Powers = { tier: Math.min(powers.tier, 1) as Tier, whatIf: null };
    const chosen = [...givens];
    this.start([...this.drawn, ...givens]);
    while (!reasoner.solves(powers)) {
      const open = job.random.shuffle(offered.filter((orbit) => !this.isKnown(orbit))).slice(0, TRIED);
      if (open.length === 0 || sizeOf(chosen) >= most) return null;
      const [back, before] = [reasoner.bookmark(powers), reasoner.countKnown()];
      const gains = open.map(({ keys }) => {
        reasoner.assume(keys);
        reasoner.solves(quick);
        const gain = (reasoner.countKnown() - before) / keys.length;
        back();
        return gain;
      });
      const best = open[gains.indexOf(Math.max(...gains))];
      chosen.push(best);
      reasoner.assume(best.keys);
    }
    return chosen;
  }

  /** Those of some clues that are needed beside the `kept`, when each in turn goes if it can. Together they solve it. */
  needed(orbits: readonly Orbit[], kept: readonly Orbit[], powers: Powers): Orbit[] {
    const absent = [...this.givens, ...this.drawn].filter((orbit) => !orbits.includes(orbit) && !kept.includes(orbit));
    const gone = this.reasoner.stripped([keysOf(absent), ...orbits.map(({ keys }) => keys)], powers);
    return orbits.filter((_, index) => !gone[index + 1]);
  }

  /**
   * Some `loose` clues beside the `kept`, with one swapped for a few of the `offered`, so that `powers` solve the puzzle
   * and the tier below does not. Where a level's techniques are seldom of use, this meets one far sooner than stripping afresh.
   *
   * Each clue is added that leaves the tier below stuck. If `powers` solve the puzzle at any point on the way, they do so
   * at the end, so they are asked only there.
   */
  sharpened(
    loose: readonly Orbit[],
    kept: readonly Orbit[],
    offered: readonly Orbit[],
    powers: Powers,
  ): Orbit[] | null {
    const { reasoner, job } = this;
    const lower: Powers = { tier: powers.tier === 2 ? 1 : 0, whatIf: null };
    for (const gone of job.random.shuffle([...loose]).slice(0, SWAPS)) {
      const rest = loose.filter((orbit) => orbit !== gone);
      this.start([...kept, ...rest]);
      if (reasoner.solves(lower)) continue;
      const added = job.random.shuffle([...offered]).filter((orbit) => {
        if (this.isKnown(orbit)) return false;
        const back = reasoner.bookmark(lower);
        reasoner.assume(orbit.keys);
        if (!reasoner.solves(lower)) return true;
        back();
        return false;
      });
      if (reasoner.solves(powers)) return [...kept, ...this.needed([...added, ...rest], kept, powers)];
    }
    return null;
  }

  private start(orbits: readonly Orbit[]): void {
    this.reasoner.reset();
    this.reasoner.assume(keysOf(orbits));
  }

  /** Whether the digits of some givens have been deduced. */
  private isKnown({ clues }: Orbit): boolean {
    return clues.every(({ site }) => this.reasoner.knows(this.job.board.at(...site.at)));
  }
}
