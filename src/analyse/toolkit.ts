import { revisionIn } from "../formats/id.js";
import { atRevision, type Genre, type Puzzle } from "../genre/genre.js";
import type { Encoding, OracleFactory, GenreModel } from "../genre/model.js";
import { genreOf } from "../genres/index.js";
import { Deadline, memoryLimit } from "../solver/budget.js";
import { Deducer, type Goal } from "../solver/deducer/deducer.js";
import { Model } from "../solver/model/model.js";
import { releaseModel, takeModel } from "../solver/model/pool.js";
import { Engine } from "../solver/sat/engine/engine.js";
import { Oracle, type Sat, type SatFactory } from "../solver/sat/sat.js";
import type { SolverOptions } from "./types.js";

export const builtinSolver: SatFactory = (model, deadline) => new Engine(model, deadline);

/** logic-solver is large, so it is loaded only when asked for. */
export async function loadSolver(name: "builtin" | "logic-solver" = "builtin"): Promise<SatFactory> {
  if (name === "builtin") return builtinSolver;
  const { LogicSolver } = await import("../solver/sat/logic-solver/backend.js");
  return (model, deadline) => new LogicSolver(model, deadline);
}

export interface Search {
  sat: Sat;
  model: Model;
  encoding: Encoding<unknown>;
}

/** Puzzles of one kind share what depends only on the board. */
function kindOf({ genre, size }: Puzzle): string {
  return `${genre} ${size.width} ${size.height} ${size.depth}`;
}

/** One genre's parts with a solver and its limits: all that work on one puzzle needs. */
export class Toolkit {
  readonly oracle: OracleFactory = (model) => new Oracle(this.newSat(model, this.deadline));

  constructor(
    readonly genre: Genre,
    readonly genreModel: GenreModel,
    private readonly newSat: SatFactory,
    readonly deadline: Deadline,
    private readonly maxMemory = memoryLimit.usual,
  ) {}

  /** The rules alone, for a complete search. */
  sat(puzzle: Puzzle, switchable = false): Search {
    return this.searchOn(new Model({ reader: "sat", switchable }), puzzle);
  }

  /** Like `sat`, but faster for a run of puzzles. Which solutions it finds depends on those before, so ask only facts. */
  withSat<T>(puzzle: Puzzle, switchable: boolean, ask: (search: Search) => T): T {
    const model = takeModel(kindOf(puzzle), { reader: "sat", switchable });
    const answer = ask(this.searchOn(model, puzzle));
    releaseModel(model);
    return answer;
  }

  private searchOn(model: Model, puzzle: Puzzle): Search {
    model.maxMemory = this.maxMemory;
    model.deadline = this.deadline;
    const encoding = this.genreModel.rules(model, puzzle);
    return { sat: this.newSat(model, this.deadline), model, encoding };
  }

  /**
   * The rules and techniques, for reasoning towards a known solution; with `roughly`, the genre's `rough` form if it has
   * one. `release` the deducer if more are to follow.
   */
  deducer(puzzle: Puzzle, solution: unknown, switchable = false, roughly = false): { deducer: Deducer; goal: Goal } {
    const rough = roughly ? this.genreModel.rough : undefined;
    const model = takeModel(rough ? `rough ${kindOf(puzzle)}` : kindOf(puzzle), { reader: "deducer", switchable });
    model.maxMemory = this.maxMemory;
    model.deadline = this.deadline;
    const encoding = rough ? rough(model, puzzle) : this.genreModel.rules(model, puzzle);
    if (!rough) this.genreModel.techniques?.(model, puzzle, encoding);
    const answer = encoding.encode(solution);
    return {
      deducer: new Deducer(model, this.deadline),
      goal: {
        answer,
        targets: encoding.targets?.(solution) ?? answer,
        trials: () => this.genreModel.trials?.(puzzle, solution, encoding, this.oracle) ?? [],
      },
    };
  }
}

const parts = new WeakMap<object, unknown>();

/** A genre's part that is loaded on demand. Asking Node for a module again costs a tenth of a small puzzle. */
export async function loaded<T>(load: () => Promise<T>): Promise<T> {
  if (!parts.has(load)) parts.set(load, await load());
  return parts.get(load) as T;
}

/** For a puzzle, the revision that its id names. For a genre's name, the first. */
export async function toolkitFor(
  subject: string | { genre: string; id?: string },
  { solver, timeout, maxMemory }: SolverOptions = {},
): Promise<Toolkit> {
  const puzzle = typeof subject === "string" ? { genre: subject } : subject;
  const genre = atRevision(genreOf(puzzle.genre), revisionIn(puzzle));
  const [genreModel, newSat] = await Promise.all([loaded(genre.model), loadSolver(solver)]);
  return new Toolkit(genre, genreModel, newSat, new Deadline(timeout), maxMemory);
}
