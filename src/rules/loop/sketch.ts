// A layout for clues that must suit a loop. Few whole layouts do, so only some figures are fixed. The other clues come
// and go under the symmetry, and like to echo the figures' steps.

import { type Board, OFF, stepsBetween } from "../../board/board.js";
import type { Range } from "../../genre/capabilities.js";
import type { CraftJob } from "../../genre/crafting.js";
import { pointsOf, type Motif, type Places } from "../../search/motifs.js";
import { chooseGroup, lesserGroups, orbitsUnder, type Group, type GroupWeights } from "../../search/symmetries.js";
import { range, times } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";

/** A motif, how many times as long its steps are made, and how often it is chosen. */
export type Shape = readonly [motif: Motif, stretch: number, weight: number];

/** What a design wants of its clues' places. */
export interface Outline {
  group: Group;
  /** About how many clues, unless the requirements say, and by how many a puzzle may miss that. */
  count: number;
  slack: number;
  shapes: readonly Shape[];
  /** The share of the clues that should stand in figures, in percent. */
  inFigures: number;
  /** Whether other clues may stand beside a figure, which blurs it a little. */
  close?: boolean;
  barred?(site: number): boolean;
}

const SPOTS_COMPARED = 3;
/** No more figures are drawn after so many spots in a row that would not take one. */
const MISSES = 8;

/** A symmetry for the job under which the ordered number of clues can be had. A pattern brings its own. */
export function groupFor(job: CraftJob, weights: GroupWeights): Group {
  const { board, requirements } = job;
  if (requirements.pattern) return "none";
  const group = chooseGroup(job, weights);
  const [least, most] = requirements.clues ?? [0, Infinity];
  const groups = [group, ...lesserGroups(group, requirements.symmetry)];
  const fits = (each: Group): boolean => {
    const size = Math.max(...orbitsUnder(board, each).map(({ length }) => length));
    return Math.ceil(least / size) * size <= most;
  };
  return groups.find(fits) ?? groups[groups.length - 1];
}

export class Sketch {
  readonly orbits: readonly (readonly number[])[];
  readonly count: Range;
  /** The sites whose clues stay. */
  readonly figures: Places;
  /** For each site, those that are one step of a figure away. */
  readonly kin: number[][];
  private readonly shapes: Shape[];
  private readonly random: Random;

  /** `sites` are the places for clues. */
  constructor(
    { requirements, crafted, random }: CraftJob,
    readonly sites: Board,
    private readonly outline: Outline,
  ) {
    const { pattern } = requirements;
    const [least, most] = pattern ? [pattern.length, pattern.length] : (requirements.clues ?? [1, Infinity]);
    const count = Math.min(Math.max(outline.count, least), most);
    this.random = random;
    this.count = [Math.max(count - outline.slack, least), Math.min(count + outline.slack, most)];
    this.orbits = orbitsUnder(sites, outline.group);
    this.figures = new Uint8Array(sites.cells.length);
    this.shapes = times(crafted && !pattern ? 1 + Number(random.chance(45)) : 0, () => this.anyShape());
    const steps = this.shapes.flatMap(([motif, stretch]) =>
      range(8).map((turn) => {
        const [[row, col], [nextRow, nextCol]] = pointsOf(motif, turn);
        return [stretch * (nextRow - row), stretch * (nextCol - col)];
      }),
    );
    this.kin = sites.cells.map((site) =>
      [...new Set(steps.map(([rows, cols]) => sites.offset(site, rows, cols)))].filter((other) => other !== OFF),
    );
  }

  /**
   * Offers figures, with their images under the symmetry, to `place`, which says whether it could take them. Returns
   * whether enough were taken to make a design.
   */
  drawFigures(place: (own: readonly number[], images: readonly number[]) => boolean): boolean {
    const { shapes, random } = this;
    if (shapes.length === 0) return true;
    const wanted = Math.floor((this.outline.inFigures * this.count[1]) / 100);
    const facing = random.chance(40) ? random.below(8) : null;
    let used = 0;
    for (let misses = 0; used < wanted && misses < MISSES; misses++) {
      const own = this.spotFor(random.pick(shapes), facing);
      const images = [...new Set(own.flatMap((site) => this.orbits[site]))].filter((site) => !own.includes(site));
      const size = own.length + images.length;
      if (size === 0 || used + size > Math.min(wanted + 3, this.count[1]) || !place(own, images)) continue;
      for (const site of [...own, ...images]) this.figures[site] = 1;
      [used, misses] = [used + size, -1];
    }
    return 2 * used >= wanted || wanted < 4;
  }

  /** Whether a further clue may stand on a site. */
  admits(site: number): boolean {
    const { figures, outline, sites } = this;
    if (!outline.close) for (const other of sites.adjacent[site]) if (figures[other]) return false;
    return !outline.barred?.(site);
  }

  /** One of some sites, the likelier the nearer it is to another. */
  pickNear(among: readonly number[], site: number): number {
    const odds = among.map((other) => 1 + (4096 >> Math.min(stepsBetween(this.sites, site, other), 12)));
    return among[this.random.weighted(odds)];
  }

  private anyShape(): Shape {
    const { shapes } = this.outline;
    return shapes[this.random.weighted(shapes.map(([, , weight]) => weight))];
  }

  /** Of a few spots where a figure touches no other, the furthest from them. No sites if there seems to be none. */
  private spotFor([motif, stretch]: Shape, facing: number | null): number[] {
    const { sites, figures, outline, random } = this;
    const isClear = (site: number): boolean =>
      site !== OFF && !figures[site] && !outline.barred?.(site) && !sites.around[site].some((other) => figures[other]);
    const spots: number[][] = [];
    for (let tries = 0; tries < 10 * SPOTS_COMPARED && spots.length < SPOTS_COMPARED; tries++) {
      const origin = random.pick(sites.cells);
      const points = pointsOf(motif, facing ?? random.below(8));
      const own = points.map(([row, col]) => sites.offset(origin, stretch * row, stretch * col));
      if (own.every(isClear)) spots.push(own);
    }
    const taken = sites.cells.filter((site) => figures[site]);
    const room = spots.map((own) =>
      Math.min(sites.width >> 1, ...taken.flatMap((site) => own.map((other) => stepsBetween(sites, site, other)))),
    );
    return spots[room.indexOf(Math.max(...room))] ?? [];
  }
}
