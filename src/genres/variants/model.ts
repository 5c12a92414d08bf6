// The kit's model of variant sudoku, with the still life's own beside it, and under fog.
import type { Puzzle } from "../../genre/genre.js";
import type { Encoding, GenreModel } from "../../genre/model.js";
import type { Solution } from "../../kit/compile/answer.js";
import { cellsOfClue } from "../../kit/compile/fog.js";
import type { Clues } from "../../kit/compile/rules.js";
import { modelOf, type Parts } from "../../kit/model/model.js";
import { triggersOf, type FoggedClues } from "../../rules/fog/fog.js";
import { hopelessFog, underFog, type Numbered } from "../../rules/fog/model.js";
import { stableShapes } from "../../rules/life/stable-shapes.js";
import { stateCounts, stillLife, type Count } from "../../rules/life/still-life.js";
import type { Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import { rules } from "./definition.js";
import { lifeCircle, lifeSquare } from "./life.js";

export type MixClues = Clues & FoggedClues;
export type MixSolution = Solution & Numbered;

type MixParts = Omit<Parts, keyof Encoding<Solution>> &
  Encoding<MixSolution> & {
    life?: { counts: Count[]; digits: Lit[][]; shaded: Lit[] };
  };

const kit = modelOf(rules);

function stated(model: Model, puzzle: Puzzle<MixClues>): MixParts {
  const parts = kit.rules(model, puzzle) as MixParts;
  const {
    setup: { grid, clues },
    blank: { literals },
    guards,
  } = parts;
  if (!grid.layers.has("shaded")) return parts;
  const digits = grid.layer("digit").map(({ id }) => [...literals[id]]);
  const shaded = grid.layer("shaded").map(({ id }) => literals[id][1]);
  const counts = clues.flatMap((placed, key): Count | [] => {
    const counter = placed.kind === lifeCircle ? "circle" : placed.kind === lifeSquare ? "square" : undefined;
    return counter ? { counter, cell: cellsOfClue(placed)[0], guard: guards[key] } : [];
  });
  stillLife(model, grid.graph, shaded);
  stateCounts(model, grid.graph, counts, digits, shaded);
  return { ...parts, life: { counts, digits, shaded } };
}

const editing = kit.editing as NonNullable<GenreModel<MixClues, MixSolution>["editing"]>;

export const model: GenreModel<MixClues, MixSolution, MixParts> = {
  lookahead: kit.lookahead,
  rules: stated,
  techniques(model, puzzle, parts) {
    kit.techniques?.(model, puzzle, parts as Parts);
    const { life, setup } = parts;
    if (life) stableShapes(model, setup.grid.graph, life.counts, life.digits, life.shaded);
  },
  ...underFog<MixClues, MixSolution>(stated),
  editing: {
    ...editing,
    refuse: hopelessFog,
    withOnly: (puzzle, clues) => ({
      ...editing.withOnly(puzzle, clues),
      ...(puzzle.clues.fog && { fog: puzzle.clues.fog }),
    }),
    // A given lifts no fog.
    candidates(puzzle, solution) {
      const triggers = triggersOf(puzzle);
      return editing
        .candidates(puzzle, solution)
        .filter(({ at: [row, col] }) => !triggers.includes(row * puzzle.size.width + col));
    },
  },
};
