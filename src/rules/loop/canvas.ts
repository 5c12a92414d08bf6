import type { CraftJob } from "../../genre/crafting.js";
import type { Draft } from "../../genre/generator.js";
import type { LoopSolution } from "./check.js";
import { theLoop } from "./model.js";
import type { Sketch } from "./sketch.js";
import type { LoopTrial, Route } from "./trial.js";

/** For each site, the value of its clue, from 1 to 3; 0 for none. */
export type Values = Uint8Array;
export type Clue = readonly [site: number, value: number];

/** A genre's part in setting a loop puzzle. */
export interface Setting<Clues> {
  sketch: Sketch;
  trial: LoopTrial;
  /** A clue's key in the trial. */
  keyOf(site: number, value: number): number;
  cluesOf(values: Values): Clues;
  /** The sites where a clue may bear on an edge, and a cell at a site. */
  sitesAt(edge: number): readonly number[];
  cellAt(site: number): number;
  /** Draws values for a figure or a single site, and for its images. */
  valuesFor(own: readonly number[], images: readonly number[]): Clue[];
  /** Given the clues so far: how much a further one would mar the looks, counted in decided edges. */
  taste(values: Values): (site: number, value: number) => number;
  /** How many cells the loop may miss. */
  mostMissed: number;
}

/** How the next clue is chosen: among how many, and whether what it decides counts beside its looks. */
export interface Choice {
  compared: number;
  byGain: boolean;
}

/** For so many of the best clues a loop is looked for. */
const TRIED = 3;
/** What counts against a clue that decides nothing. */
const IDLE = 30;

/** A puzzle being set: its clues, and a loop that fits them. */
export class LoopCanvas<Clues> {
  /** The first clue that was taken back. It must not return, or most moves would end where they began. */
  private spent?: Clue;

  /** It changes `values`, but never a route. */
  constructor(
    private readonly job: CraftJob,
    private readonly setting: Setting<Clues>,
    readonly values: Values,
    public route: Route,
  ) {}

  clued(): number[] {
    const sites: number[] = [];
    for (let site = 0; site < this.values.length; site++) if (this.values[site] !== 0) sites.push(site);
    return sites;
  }

  toDraft(): Draft<Clues, LoopSolution> {
    const loop = theLoop(this.job.board, (edge) => this.route[edge] === 1);
    return { clues: this.setting.cluesOf(this.values), solution: { loop } };
  }

  /** Sets the trial to this canvas. With `fully` it knows all that the level's means find, not just the plain rules. */
  load(fully: boolean): void {
    const { setting, values, route } = this;
    const keys = this.clued().map((site) => setting.keyOf(site, values[site]));
    setting.trial.load(keys, fully ? { route, open: this.job.unreached(this.toDraft()) } : undefined);
  }

  /** Adds these clues to a canvas that is loaded, if a loop is found for them. */
  place(clues: readonly Clue[]): boolean {
    const { trial, cellAt, mostMissed } = this.setting;
    const route = trial.take(this.keys(clues), this.route, cellAt(clues[0][0]), mostMissed);
    if (!route) return false;
    this.route = route;
    for (const [site, value] of clues) this.values[site] = value;
    return true;
  }

  /** Takes back so many clues, with their images, mostly near a site. Figures stay. */
  takeBack(count: number, centre: number): void {
    const { requirements, random } = this.job;
    const { sketch } = this.setting;
    for (; count > 0; count--) {
      const free = this.clued().filter((site) => !sketch.figures[site]);
      if (free.length === 0) return;
      const site = requirements.pattern || random.chance(80) ? sketch.pickNear(free, centre) : random.pick(free);
      if (!requirements.pattern) this.spent ??= [site, this.values[site]];
      for (const each of sketch.orbits[site]) this.values[each] = 0;
    }
  }

  /** Adds clues up to `least`, and on up to `aim` while the puzzle is unsolved, for as long as any will go. */
  extend(least: number, aim: number, choice: Choice): void {
    const { requirements, level } = this.job;
    for (let nth = 0, misses = 0; misses < 3; nth++) {
      const count = this.clued().length;
      if (count >= Math.max(least, aim)) return;
      // What-ifs find little on a board that is still half empty.
      const fully = level > 0 && !requirements.pattern && 2 * count >= aim;
      if (nth === 0 || (fully && misses === 0)) this.load(fully);
      const open = this.setting.trial.openEdges();
      if (count >= least && open.length === 0) return;
      const offers = this.offers(open, count, choice);
      misses = offers.slice(0, TRIED).some((clues) => this.place(clues)) ? 0 : misses + 1;
    }
  }

  /** Clues that break no rule, each with its images, the best first. They are near the open edges, if there are any. */
  private offers(open: readonly number[], count: number, { compared, byGain }: Choice): Clue[][] {
    const { job, setting, values, spent } = this;
    const { sketch, trial } = setting;
    const { orbits } = sketch;
    const room = sketch.count[1] - count;
    const vacant: number[] = [];
    const consider = (sites: readonly number[]): void => {
      for (const site of sites)
        if (values[site] === 0 && orbits[site].length <= room && sketch.admits(site)) vacant.push(site);
    };
    if (job.requirements.pattern || open.length === 0) consider(job.requirements.pattern ?? sketch.sites.cells);
    else for (const edge of open) consider(setting.sitesAt(edge));
    const dislike = setting.taste(values);
    const offers: { clues: Clue[]; worth: number }[] = [];
    const seen = new Set<number>();
    for (let tries = Math.min(3 * compared, 4 * vacant.length); tries > 0 && offers.length < compared; tries--) {
      const site = job.random.pick(vacant);
      const orbit = orbits[site];
      const clues = setting.valuesFor(
        [site],
        orbit.filter((other) => other !== site),
      );
      let key = orbit[0] << 16;
      let isSpent = false;
      for (const { 0: each, 1: value } of clues) {
        key += value << (2 * orbit.indexOf(each));
        isSpent ||= each === spent?.[0] && value === spent[1];
      }
      if (isSpent || seen.has(key)) continue;
      seen.add(key);
      const gain = trial.gain(this.keys(clues));
      if (gain < 0) continue;
      let worth = !byGain ? 0 : gain === 0 ? -IDLE : gain;
      for (const { 0: each, 1: value } of clues) worth -= dislike(each, value);
      offers.push({ clues, worth });
    }
    return offers.sort((one, other) => other.worth - one.worth).map(({ clues }) => clues);
  }

  private keys(clues: readonly Clue[]): number[] {
    return clues.map((clue) => this.setting.keyOf(clue[0], clue[1]));
  }
}
