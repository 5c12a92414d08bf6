// A layout with every digit given, in one deducer whose clues can be switched off: there the givens are chosen, and
// what the level can spare is taken away.
import type { Draft, Job } from "../../../genre/generator.js";
import { solutionOf } from "../../../kit/compile/answer.js";
import type { Values } from "../../../kit/compile/check.js";
import { fixedAmong } from "../../../kit/compile/reading.js";
import type { Placed, Setup } from "../../../kit/compile/rules.js";
import { SOME_FOG } from "../../../rules/fog/fog.js";
import { stripToLevel } from "../../../search/strip-to-level.js";
import type { Group } from "../../../search/symmetries.js";
import type { Deducer, Goal, Powers } from "../../../solver/deducer/deducer.js";
import { takeModel } from "../../../solver/model/pool.js";
import { countOf } from "../../../util/arrays.js";
import { rules } from "../definition.js";
import { model as genreModel, type MixClues, type MixSolution } from "../model.js";
import { cellsOf } from "./layout.js";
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

/** The clues that can be stripped. */
export function orbitsIn({ grid, clues }: Setup, group: Group, givensGroup = group): Orbit[] {
  const orbits = new Map<string, Orbit>();
  const staysPut = fixedAmong(clues);
  clues.forEach((placed, key) => {
    if (staysPut(placed)) return;
    const name = `${placed.kind.id} ${[...imagesOf(grid.graph, placed.kind.isGiven ? givensGroup : group, placed.kind, cellsOf(placed.site)).keys()].sort()[0]}`;
    const { clues: own, keys } = orbits.get(name) ?? { clues: [], keys: [] };
    orbits.set(name, { clues: [...own, placed], keys: [...keys, key] });
  });
  return [...orbits.values()];
}

/** So many givens are tried for the one that tells most. */
const TRIED = 12;

export class Bench {
  readonly givens: Orbit[];
  readonly drawn: Orbit[];
  private readonly setup: Setup;
  private readonly solution: MixSolution;
  private readonly deducer: Deducer;
  private readonly goal: Goal;
  /** The switches that are never off. */
  private readonly fixed: number[];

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
    const model = takeModel(`variant sudoku bench ${job.size.width}`, { reader: "deducer", switchable: true });
    const parts = genreModel.rules(model, puzzle);
    genreModel.techniques?.(model, puzzle, parts);
    const answer = parts.encode(this.solution);
    this.goal = { answer, targets: parts.targets?.(this.solution) ?? answer };
    this.deducer = job.deducer(model);
    this.setup = rules.read(puzzle);
    const orbits = orbitsIn(this.setup, group, givensGroup);
    const loose = new Set(orbits.flatMap(({ keys }) => keys));
    this.fixed = [...model.switches.keys()].filter((key) => !loose.has(key));
    this.givens = orbits.filter(({ clues: [{ kind }] }) => kind.isGiven);
    this.drawn = orbits.filter((orbit) => !this.givens.includes(orbit));
  }

  release(): void {
    this.deducer.release();
  }

  draftOf(orbits: readonly Orbit[]): MixDraft {
    const { grid, clues } = this.setup;
    const kept = [...clues.filter(fixedAmong(clues)), ...orbits.flatMap((orbit) => orbit.clues)];
    return { clues: rules.write({ grid, clues: kept }) as MixClues, solution: this.solution };
  }

  /** How many cells in a hundred these clues fill: 100 if they solve the puzzle. */
  reach(orbits: readonly Orbit[], powers: Powers): number {
    this.start(orbits);
    if (this.deducer.solves(powers, this.goal)) return 100;
    return Math.min(
      99,
      Math.floor((100 * sizeOf(this.givens.filter((orbit) => this.isKnown(orbit)))) / this.job.board.cells.length),
    );
  }

  /**
   * Some givens, and more from those `offered` until the puzzle is solved: each the one of a few that leaves the fewest
   * candidates. Null if that takes more than `most`.
   */
  completed(givens: readonly Orbit[], offered: readonly Orbit[], powers: Powers, most: number): Orbit[] | null {
    const { deducer, goal, job } = this;
    const chosen = [...givens];
    this.start([...this.drawn, ...givens]);
    while (!deducer.solves(powers, goal)) {
      const open = job.random.shuffle(offered.filter((orbit) => !this.isKnown(orbit))).slice(0, TRIED);
      if (open.length === 0 || sizeOf(chosen) >= most) return null;
      const { size } = deducer.trail;
      const known = (): number => countOf(goal.answer, (lit) => deducer.trail.isTrue(lit));
      const before = known();
      const gains = open.map((orbit) => {
        this.assume(orbit.keys);
        deducer.propagate(Math.min(powers.tier, 1));
        const gain = (known() - before) / orbit.keys.length;
        deducer.undo(size, powers.tier);
        return gain;
      });
      const best = open[gains.indexOf(Math.max(...gains))];
      chosen.push(best);
      this.assume(best.keys);
    }
    return chosen;
  }

  /** Those of some clues that are needed beside the `kept`, when each in turn goes if it can. Together they solve it. */
  needed(orbits: readonly Orbit[], kept: readonly Orbit[], powers: Powers): Orbit[] {
    const absent = [...this.givens, ...this.drawn].filter((orbit) => !orbits.includes(orbit) && !kept.includes(orbit));
    const gone = stripToLevel(this.deducer, this.goal, powers, [
      absent.flatMap(({ keys }) => keys),
      ...orbits.map(({ keys }) => keys),
    ]);
    return orbits.filter((_, index) => !gone[index + 1]);
  }

  /**
   * The clues with one of the `loose` swapped for one of the `offered`, so that `powers` solve the puzzle and the tier
   * below does not. Where a level's techniques are seldom of use, this meets one far sooner than stripping afresh.
   */
  sharpened(
    orbits: readonly Orbit[],
    loose: readonly Orbit[],
    offered: readonly Orbit[],
    powers: Powers,
  ): Orbit[] | null {
    const { deducer, goal } = this;
    const lower: Powers = { tier: powers.tier === 2 ? 1 : 0, whatIf: null };
    for (const gone of loose) {
      const rest = orbits.filter((orbit) => orbit !== gone);
      this.start(rest);
      deducer.solves(lower, goal);
      const { size } = deducer.trail;
      for (const orbit of offered.filter((each) => !orbits.includes(each) && !this.isKnown(each))) {
        this.assume(orbit.keys);
        if (!deducer.solves(lower, goal) && deducer.solves(powers, goal)) return [...rest, orbit];
        deducer.undo(size, lower.tier);
      }
    }
    return null;
  }

  private start(orbits: readonly Orbit[]): void {
    this.deducer.reset();
    this.assume([...this.fixed, ...orbits.flatMap(({ keys }) => keys)]);
  }

  private assume(keys: readonly number[]): void {
    for (const key of keys) this.deducer.assume(this.deducer.model.clue(key));
  }

  /** Whether the digits of some givens have been deduced. The answer starts with each cell's digits in turn. */
  private isKnown({ clues }: Orbit): boolean {
    const side = this.job.size.width;
    return clues.every(({ site, value }) =>
      this.deducer.trail.isTrue(this.goal.answer[side * cellsOf(site)[0] + Number(value) - 1]),
    );
  }
}
