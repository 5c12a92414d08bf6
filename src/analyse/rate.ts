import { LEVELS, type Difficulty, type Puzzle } from "../genre/genre.js";
import type { Deducer, Goal } from "../solver/deducer/deducer.js";
import type { LookaheadLimits } from "../solver/deducer/lookahead.js";
import { Path, type Wave } from "../solver/deducer/path.js";
import type { TimeOptions } from "./options.js";
import { effortOf, scoreOf } from "./score.js";
import { search, unlessTimedOut } from "./solve.js";
import { toolkitFor } from "./toolkit.js";
import type { Rating } from "./types.js";

/** The technique that a wave of what-ifs, or a trial, goes by. */
export function techniqueOf({ by, level }: Wave): string {
  return by === "trial" ? "trial-and-error" : ["", "short-what-if", "what-if", "long-what-if"][level];
}

/** The level, score and techniques of a puzzle whose clues are all in force. `onWave` sees the path go by. */
export function difficultyOf(
  deducer: Deducer,
  goal: Goal,
  lookahead: LookaheadLimits,
  onWave?: (wave: Wave) => void,
): Required<Difficulty> {
  deducer.restart();
  const path = new Path(deducer, lookahead, goal);
  let effort = 0;
  const ranks = new Map<string, number>();
  for (const wave of path.waves()) {
    onWave?.(wave);
    effort += effortOf(wave, goal.answer.length, deducer.trail, lookahead.roundCost);
    if (wave.by !== "rules") ranks.set(techniqueOf(wave), wave.level + (wave.by === "trial" ? 1 : 0.5));
    else {
      for (const { chain } of wave.moves) {
        for (const fact of chain) {
          const { id, tier, cost } = deducer.trail.ruleOf(fact);
          if (cost !== 0) ranks.set(id, tier);
        }
      }
    }
  }
  const techniques = [...ranks].sort(([a, x], [b, y]) => x - y || (a < b ? -1 : 1)).map(([id]) => id);
  return { level: LEVELS[path.level], score: scoreOf(effort, path.level), techniques };
}

/** An `answer` that is already known is taken for the only one. */
export async function ratePuzzle(
  puzzle: Puzzle,
  { timeout, maxMemory }: TimeOptions = {},
  answer?: unknown,
): Promise<Rating> {
  const toolkit = await toolkitFor(puzzle, { timeout, maxMemory });
  return unlessTimedOut<Rating>(
    () => {
      const { status, solution } =
        answer === undefined ? search(toolkit, puzzle) : ({ status: "unique", solution: answer } as const);
      if (status !== "unique") return { level: null, score: null, status };
      const { deducer, goal } = toolkit.deducer(puzzle, solution);
      const difficulty = difficultyOf(deducer, goal, toolkit.genreModel.lookahead);
      deducer.release();
      return difficulty;
    },
    () => ({ level: null, score: null, status: "timeout" }),
  );
}
