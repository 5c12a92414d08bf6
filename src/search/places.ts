// Where the clues stand, for genres that choose that first and then look for a solution to suit it.
import { partnerOf, type Board } from "../board/board.js";
import type { Symmetry } from "../board/types.js";
import type { Job } from "../genre/generator.js";
import { remembered } from "../util/arrays.js";
import { adjust, type Canvas, type Places } from "./motifs.js";

/** For each cell, those that a symmetry takes it to. */
export type Orbits = Canvas["orbits"];

const keptOrbits = remembered<Board, Partial<Record<Symmetry, Orbits>>>(() => ({}));

/** For each cell, itself and its partner under the job's symmetry. */
export function plainOrbits({ board, symmetry }: Pick<Job, "board" | "symmetry">): Orbits {
  return (keptOrbits(board)[symmetry] ??= board.cells.map((cell) => [
    ...new Set([cell, partnerOf(board, cell, symmetry)]),
  ]));
}

/** About so many places under the job's symmetry, spread over the board. */
export function scatteredPlaces(job: Job, count: number, barred?: Canvas["barred"]): Places {
  const places = new Uint8Array(job.board.cells.length);
  adjust({ board: job.board, orbits: plainOrbits(job), count, barred }, places, job.random);
  return places;
}

export function placesOf(clues: readonly unknown[]): Places {
  const places = new Uint8Array(clues.length);
  for (let cell = 0; cell < clues.length; cell++) if (clues[cell] !== null) places[cell] = 1;
  return places;
}

/** Moves a clue with its partners. Null if the other cell is taken, or if the number of clues would change. */
export function movedPlace(places: Places, orbits: Orbits, from: number, to: number): Places | null {
  if (places[to] === 1 || orbits[from].length !== orbits[to].length) return null;
  const moved = places.slice();
  for (const cell of orbits[from]) moved[cell] = 0;
  for (const cell of orbits[to]) moved[cell] = 1;
  return moved;
}
