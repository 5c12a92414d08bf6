import { countOf, flatten, gridOf } from "../../grid/arrays.js";
import type { Random } from "../../grid/random.js";
import { blanked, scaled, shuffledOrbits } from "../shared/heavy/cell-clues.js";
import { fillsBoard } from "../shared/heavy/loop-sketch.js";
import type { Draft, Maker } from "../shared/heavy/workshop.js";
import type { MasyuClues, MasyuSolution } from "./genre.js";
import { Necklace } from "./necklace.js";

function reshape(necklace: Necklace, faces: readonly number[], random: Random): void {
  necklace.anneal(faces, 6 * faces.length, 1, random);
  necklace.anneal(faces, 4 * faces.length, 2, random);
}

/** Most second solutions differ by one face, and finding those is far cheaper than running the deducer. */
function tighten(necklace: Necklace, random: Random): void {
  for (let round = 0; round < 20; round++) {
    const loose = necklace.faces.cells.filter((face) => necklace.isLoose(face));
    if (loose.length === 0) return;
    reshape(necklace, necklace.widened(loose), random);
  }
}

function fullyClued(necklace: Necklace, random: Random): Draft<MasyuClues, MasyuSolution> {
  tighten(necklace, random);
  return {
    clues: { cells: gridOf(necklace.points, (cell) => necklace.pearlAt(cell)) },
    solution: { loop: necklace.toLoop() },
  };
}

export const maker: Maker<MasyuClues, MasyuSolution> = {
  draft({ board, symmetry, random }) {
    const necklace = new Necklace(board, symmetry);
    const faces = necklace.faces.cells;
    necklace.grow([90, 30, 0], random);
    necklace.anneal(faces, 10 * faces.length, 1, random);
    necklace.anneal(faces, 10 * faces.length, 2, random);
    const draft = fullyClued(necklace, random);
    return fillsBoard(board, draft.solution.loop) ? draft : null;
  },

  /** Reshapes the loop where it is undecided. */
  repair({ solution }, open, { board, symmetry, random }) {
    const necklace = new Necklace(board, symmetry, solution.loop);
    reshape(necklace, necklace.widened(necklace.facesAlong(open)), random);
    return fullyClued(necklace, random);
  },

  strip: {
    // White pearls outnumber black ones, so many of them are tried first.
    groups({ clues }, job) {
      const pearls = flatten(clues.cells);
      const [early, late]: number[][][] = [[], []];
      for (const orbit of shuffledOrbits(job)) {
        if (pearls[orbit[0]] === null) continue;
        (orbit.every((cell) => pearls[cell] === "white") && job.random.chance(30) ? early : late).push(orbit);
      }
      return [...early, ...late];
    },
    without: ({ cells }, gone, { board }) => ({ cells: blanked(cells, gone, board, null) }),
  },

  good({ clues, solution }, { board }) {
    const pearls = flatten(clues.cells);
    const fewest = Math.max(1, scaled(3, board, 100));
    const enough = (colour: string): boolean => countOf(pearls, (pearl) => pearl === colour) >= fewest;
    return enough("white") && enough("black") && fillsBoard(board, solution.loop);
  },
};
