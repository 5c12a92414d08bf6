// Regions around stars that are already placed, and the change that keeps them so.

import { OFF, type Board } from "../../board/board.js";
import type { Need } from "../../genre/crafting.js";
import type { Draft, Job } from "../../genre/generator.js";
import { alongBorder, handedOver } from "../../search/borders.js";
import { Model } from "../../solver/model/model.js";
import { gridOf } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import { cellsByOwner, renumbered, type StarBattleClues, type StarBattleSolution } from "./puzzle.js";
import { emptySky, holdQuota } from "./rules.js";

export type StarDraft = Draft<StarBattleClues, StarBattleSolution>;

/** By cell: whether it has a star, and its region. */
export interface Layout {
  stars: readonly (0 | 1)[];
  owners: readonly number[];
}

export function draftOf({ stars, owners }: Layout, { board, options }: Job): StarDraft {
  const numbers = renumbered(owners);
  return {
    clues: { stars: Number(options.stars), regions: gridOf(board, (cell) => numbers[cell]) },
    solution: { stars: gridOf(board, (cell) => stars[cell]) },
  };
}

/** Stars that fit the lines, and the regions that are `set` already. */
function randomStars({ board, options, random, oracle }: Job, set: readonly number[][]): (0 | 1)[] | null {
  const model = new Model({ reader: "sat" });
  const sky = emptySky(model, board, Number(options.stars));
  holdQuota(model, sky, set, String);
  const granted = oracle(model).solveLexicographic(random.shuffle([...sky.stars]));
  return granted && sky.stars.map((lit) => (granted.includes(lit) ? 1 : 0));
}

/** Gives a region the shortest way through free cells to one more star. False if there is none. */
function reachStar(board: Board, stars: Layout["stars"], owners: number[], owner: number, random: Random): boolean {
  const queue = board.cells.filter((cell) => owners[cell] === owner);
  const cameFrom = new Map<number, number>();
  for (const cell of queue) {
    for (const next of random.shuffle([...board.adjacent[cell]])) {
      if (owners[next] !== OFF || cameFrom.has(next)) continue;
      cameFrom.set(next, cell);
      queue.push(next);
      if (!stars[next]) continue;
      for (let at = next; owners[at] === OFF; at = cameFrom.get(at) ?? cell) owners[at] = owner;
      return true;
    }
  }
  return false;
}

/** Lets the regions from `first` on take the free cells, some faster than others. False if any stay out of reach. */
function spread(board: Board, owners: number[], first: number, random: Random): boolean {
  const appetites = board.lines[0].map(() => random.between(1, 6));
  for (let free = board.cells.filter((cell) => owners[cell] === OFF); free.length > 0;) {
    const offers = free.flatMap((cell) =>
      board.adjacent[cell].filter((near) => owners[near] >= first).map((near) => [cell, owners[near]]),
    );
    if (offers.length === 0) return false;
    const [cell, owner] = offers[random.weighted(offers.map(([, taker]) => appetites[taker]))];
    owners[cell] = owner;
    free = free.filter((other) => other !== cell);
  }
  return true;
}

/** The regions that are `set` get the first numbers. Null if a few tries find no layout. */
export function randomLayout(job: Job, set: readonly number[][] = []): Layout | null {
  const { board, options, random } = job;
  const stars = randomStars(job, set);
  for (let tries = 0; stars && tries < 10; tries++) {
    const owners = board.cells.map((cell) => set.findIndex((cells) => cells.includes(cell)));
    let count = set.length;
    const joined = random.shuffle(board.cells.filter((cell) => stars[cell])).every((cell) => {
      if (owners[cell] !== OFF) return true;
      owners[cell] = count++;
      for (let held = 1; held < Number(options.stars); held++) {
        if (!reachStar(board, stars, owners, owners[cell], random)) return false;
      }
      return true;
    });
    if (joined && spread(board, owners, set.length, random)) return { stars, owners };
  }
  return null;
}

/**
 * Moves a border by a cell, or a straight stretch of it, mostly by one of the `open` ones, and leaves the regions below `first` as they are. Small
 * regions say the most, so on the `way` to an easier puzzle cells tend to go to larger ones, and to a harder to smaller.
 */
export function shifted(layout: Layout, open: readonly number[], job: Job, way: Need["way"], first = 0): Layout | null {
  const { board, random } = job;
  const { stars, owners } = layout;
  // Stars hold their cells in place. Where a second solution is hard to shut out, the first may be easier to.
  if (open.length > 0 && random.chance(4)) return { stars: randomStars(job, cellsByOwner(owners)) ?? stars, owners };
  const sizes = board.lines[0].map(() => 0);
  for (const owner of owners) sizes[owner]++;
  const offers: [cell: number, near: number][] = [];
  // An open cell deep inside its region has to be dug out first.
  const sites = random.chance(30) ? open.flatMap((cell) => board.adjacent[cell]) : open;
  for (const cell of open.length > 0 && random.chance(85) ? sites : board.cells) {
    if (stars[cell] || owners[cell] < first) continue;
    for (const near of board.adjacent[cell]) {
      if (owners[near] !== owners[cell] && owners[near] >= first) offers.push([cell, near]);
    }
  }
  if (offers.length === 0) return null;
  const gain = ([cell, near]: [number, number]): number => sizes[owners[near]] - sizes[owners[cell]];
  const [one, other] = [random.pick(offers), random.pick(offers)];
  const [cell, near] = { easier: 1, harder: -1, other: 0 }[way] * (gain(other) - gain(one)) > 0 ? other : one;
  const moved = handedOver(board, { marks: stars, owners }, cell, owners[near]);
  if (!moved) return null;
  return {
    stars,
    owners: random.chance(40) ? alongBorder(board, { marks: stars, owners: moved }, owners[cell], cell, near) : moved,
  };
}
