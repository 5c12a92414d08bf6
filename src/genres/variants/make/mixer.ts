// Sets one puzzle: a layout, then as few givens as it needs, then only the clues that the level needs beside them.
import { sizeName } from "../../../board/types.js";
import type { Job } from "../../../genre/generator.js";
import type { Values } from "../../../kit/compile/check.js";
import { cellsOfClue } from "../../../kit/compile/fog.js";
import { allHold, type Placed, type Setup } from "../../../kit/compile/rules.js";
import type { Group } from "../../../search/symmetries.js";
import type { Powers } from "../../../solver/deducer/deducer.js";
import { EXPERT, powersAt } from "../../../solver/deducer/lookahead.js";
import { countOf, times } from "../../../util/arrays.js";
import { UnmetError } from "../../../util/errors.js";
import { listed } from "../../../util/text.js";
import { rules } from "../definition.js";
import { model as genreModel } from "../model.js";
import { Bench, sizeOf, type MixDraft, type Orbit } from "./bench.js";
import { Grounds, type Ground } from "./ground.js";
import { Layout } from "./layout.js";
import { Mix } from "./mix.js";

const MOST_PUSH = 4;
/** Tries to get by with fewer givens, and to strip a layout to its level. */
const [REDUCTIONS, THINNINGS] = [10, 8];
/** Tries to draw a layout in which each kind finds room. */
const DRAWINGS = 4;
/** The work of fitting that a mix is allowed once it has had a layout. */
const HOPEFUL_WORK = 75_000_000;
/** A kind that has found no room in so many drawings never will. */
const HOPELESS = 24;
/** So many layouts in a row whose digits can be exchanged show that it is the rules' doing. */
const EXCHANGEABLE = 4;
/** After so many layouts that needed too many givens, those may leave the symmetry. */
const SYMMETRIC_GIVENS = 5;
/** The clues that an expert puzzle tries to lose beyond what a hard one can. */
const LOOSENINGS = 6;

/** What the puzzle must be like, besides its level. */
export interface Wishes {
  group: Group;
  /** Whether the givens must keep to it too, even where so few of them then hardly ever solve a layout. */
  isStrict: boolean;
  /** The cells of the givens. */
  pattern?: readonly number[];
  /** Whether the level's limit on givens binds. */
  floors: boolean;
}

/** The fewest givens that could tell apart the digits that the clues treat alike. */
function fewestGivens(setup: Setup, values: Values): number {
  const { grid } = setup;
  const statements = rules.statementsOf(setup).toReversed();
  const holdsUnder = (swap: (digit: number) => number): boolean =>
    allHold(
      statements,
      grid.slots.map(({ id, role }) => (role === "digit" ? swap(values[id]) : values[id])),
    );
  const digits = times(grid.width, (digit) => digit + 1);
  const hasTwin = (one: number): boolean =>
    digits.slice(one).some((other) => holdsUnder((digit) => (digit === one ? other : digit === other ? one : digit)));
  return Math.max(countOf(digits, hasTwin), Number(holdsUnder((digit) => grid.width + 1 - digit)));
}

function givensAmong(orbits: readonly Orbit[]): number {
  return sizeOf(orbits.filter(({ clues: [{ kind }] }) => kind.isGiven));
}

export class Mixer {
  readonly mix: Mix;
  bench?: Bench;
  /** How many layouts were drawn. */
  tried = 0;
  private readonly grounds: Grounds;
  /** The kinds that have found a place in some layout. */
  private readonly placed = new Set<Placed["kind"]>();
  /** The drawings in which each had its turn. */
  private drawings = 0;
  private push = 0;
  /** How often a rule was not needed. Givens to spare are then the first thing to do without. */
  private idleRules = 0;
  private tooWeak = 0;
  private exchangeable = 0;
  /** Few givens that solve the layout on the bench, and all that it may have. */
  private givens: Orbit[] = [];
  private offered: Orbit[] = [];

  constructor(job: Job) {
    this.mix = new Mix(job);
    this.grounds = new Grounds(this.mix, job);
  }

  /** How many givens a puzzle may have. The level's limit gives way in time to `--givens`, and on a small board. */
  givensFor({ level, minimal }: Job, floors = true): [least: number, most: number] {
    const { asked, side } = this.mix;
    const [least, most] = floors && !minimal ? this.mix.givensAt(level) : [0, Infinity];
    const slack = asked !== undefined || side < 9 ? 2 * Math.floor(this.tried / 3) : 0;
    return [least, Math.min(most + slack, asked ?? side * side)];
  }

  /** The clues of a new layout, or null if it came to nothing. Their bench is then `bench`. */
  fresh(job: Job, wishes: Wishes): Orbit[] | null {
    const { mix } = this;
    this.bench?.release();
    this.bench = undefined;
    this.tried++;
    const start = this.laidOut(job, wishes.group);
    if (!start) return null;
    const { layout } = start;
    const setup = { grid: start.ground.grid, clues: layout.clues, values: layout.values };
    this.checkAsked(setup);
    const givensGroup = wishes.isStrict || this.tooWeak < SYMMETRIC_GIVENS ? wishes.group : "none";
    const bench = (this.bench = new Bench(job, wishes.group, givensGroup, setup));
    // A given would say all that a mark in its cell does.
    const isIdle = ({ kind, statements }: Placed): boolean =>
      kind.at.kind === "cell" && statements.every(({ constraint }) => constraint.kind === "is");
    const marked = new Set(layout.clues.filter(isIdle).flatMap(cellsOfClue));
    const isOffered = (cell: number): boolean => wishes.pattern?.includes(cell) ?? !marked.has(cell);
    this.offered = bench.givens.filter(({ clues }) => clues.every((placed) => isOffered(cellsOfClue(placed)[0])));
    const givens = this.reduced(bench, job, wishes);
    if (givens) this.givens = givens;
    else this.tooWeak++;
    const found = givens && this.thinned(job, wishes);
    // Stripping makes up for clues that say too much, unless they cannot be stripped.
    const isRigid = mix.drawn.some((kind) => start.ground.excuses(kind));
    const change = !givens ? 1 : found && !isRigid ? 0 : isRigid ? -1 : -Math.sign(this.push);
    this.push = Math.min(Math.max(this.push + change, -MOST_PUSH), MOST_PUSH);
    return found;
  }

  /** Other clues from the same layout, which the level below does not solve. */
  thinned(job: Job, { pattern, floors }: Wishes): Orbit[] | null {
    const { bench, mix } = this;
    const { random, level } = job;
    if (!bench) return null;
    if (job.minimal)
      return [...bench.drawn, ...this.padded(this.givens, Math.min(mix.side, this.givensFor(job)[1]), job)];
    const [least, most] = this.givensFor(job, floors);
    const powers = this.powersFor(job);
    const usual = Math.min(most, mix.givensAt(level)[1]);
    // With rules for the whole board, any set of givens is as good a start as the smallest.
    const isBare = mix.givensAt(level)[1] === Infinity;
    for (let tries = 0; tries < THINNINGS; tries++) {
      const count = isBare
        ? sizeOf(this.givens) + 2 * mix.side
        : random.between(Math.floor(usual / 4), Math.floor((2 * usual) / 3));
      let givens = pattern ? this.givens : this.padded(this.givens, Math.floor(count / (1 + this.idleRules)), job);
      const spared = this.spared(bench, job);
      const loose = random.shuffle(bench.drawn.filter((orbit) => !spared.includes(orbit)));
      const drawn = [...spared, ...bench.needed(loose, [...spared, ...givens], powers)];
      if (!pattern && (level > 0 || isBare || this.idleRules > 0))
        givens = bench.needed(random.shuffle(givens), drawn, powers);
      // An easy puzzle has a few givens to spare, so that there is usually more than one way on.
      const spare =
        level > 0 || pattern
          ? 0
          : Math.max(least, sizeOf(givens)) + Math.floor(random.between(1, mix.scaled(4)) / (1 + this.idleRules));
      givens = this.padded(givens, Math.min(spare, most), job);
      if (sizeOf(givens) > most) givens = this.givens;
      const kept = [...spared, ...(pattern ? givens : [])];
      const all = [...drawn, ...givens];
      const orbits = level === EXPERT ? this.loosened(bench, all, kept, job) : all;
      if (this.needsLevel(bench, orbits, job)) return orbits;
      if (pattern || level === EXPERT) continue;
      const swappable = [...givens, ...drawn.filter((orbit) => !spared.includes(orbit))];
      const sharper = bench.sharpened(swappable, spared, this.offered, powers);
      if (sharper && this.needsLevel(bench, sharper, job) && givensAmong(sharper) <= most) return sharper;
    }
    return null;
  }

  /** Whether a draft keeps the floors: its givens, enough of each kind, and no rule that the level could do without. */
  isGood(draft: MixDraft, job: Job): boolean {
    const { mix } = this;
    const { grid, clues } = rules.read({ size: job.size, clues: draft.clues });
    const [givens, [least, most]] = [countOf(clues, ({ kind }) => kind.isGiven === true), this.givensFor(job)];
    if (givens < least || givens > most) return false;
    if (job.minimal) return mix.kinds.every((kind) => clues.some((placed) => placed.kind === kind));
    // On a small board some rules follow from others, or from the boxes.
    if (mix.side < 9 && this.tried > 12) return mix.hasEnough(clues);
    const isNeeded = ({ id }: Placed["kind"]): boolean => {
      if (mix.kinds.some(({ needs }) => needs?.includes(id))) return true;
      // Without its marks a negative rule would be false, so it goes with them.
      const rest = clues.filter(({ kind }) => kind.id !== id && !kind.excepts?.includes(id));
      return job.undecided({ ...draft, clues: rules.write({ grid, clues: rest }) }, job.level).length > 0;
    };
    if (!mix.hasEnough(clues)) return false;
    const isEachNeeded = mix.kinds.every(isNeeded);
    if (!isEachNeeded) this.idleRules++;
    return isEachNeeded;
  }

  /** What a draft lacks even where the floors do not bind: givens beyond `--givens`, and kinds without a clue. */
  flawsOf({ clues: json }: MixDraft, { size }: Job): number {
    const { clues } = rules.read({ size, clues: json });
    const givens = countOf(clues, ({ kind }) => kind.isGiven === true);
    const missing = countOf(this.mix.kinds, (kind) => !clues.some((placed) => placed.kind === kind));
    return missing + Math.max(0, givens - (this.mix.asked ?? givens));
  }

  /** A medium puzzle that easy means fill for the most part is an easy one with a late snag. */
  private needsLevel(bench: Bench, orbits: readonly Orbit[], { level }: Job): boolean {
    const early = level === 1 && this.mix.side === 9 ? 50 + givensAmong(orbits) / 2 : 100;
    return level === 0 || bench.reach(orbits, powersAt(genreModel.lookahead, level - 1)) < early;
  }

  /** Named techniques alone: a what-if is for an expert, who gets a hard puzzle with something taken away. */
  private powersFor({ level }: Job): Powers {
    return { ...powersAt(genreModel.lookahead, level), whatIf: null };
  }

  private laidOut(job: Job, group: Group): { ground: Ground; layout: Layout } | null {
    for (let tries = 0; tries < DRAWINGS && !this.grounds.isSpent; tries++) {
      const start = this.grounds.fresh(group);
      if (!start) return null;
      const layout = new Layout(this.mix, job, group, start.ground, start.fitter, this.push);
      const isDrawn = layout.draw();
      for (const { kind } of layout.clues) this.placed.add(kind);
      if (layout.hasTriedAll) this.drawings++;
      if (!isDrawn) continue;
      this.grounds.allowance = HOPEFUL_WORK;
      return { ground: start.ground, layout };
    }
    const homeless = this.mix.drawn.filter((kind) => !this.placed.has(kind)).map(({ id }) => id);
    if (homeless.length > 0 && this.drawings >= HOPELESS && !this.grounds.isSpent) {
      throw new UnmetError(
        `Found no place for ${listed(homeless, "and")} on any ${sizeName(job.size)} board that keeps these rules. Leave a rule out, or try another size.`,
      );
    }
    return null;
  }

  private checkAsked(setup: Setup & { values: Values }): void {
    const { asked = Infinity } = this.mix;
    const fewest = asked < this.mix.side ? fewestGivens(setup, setup.values) : 0;
    this.exchangeable = fewest > asked ? this.exchangeable + 1 : -Infinity;
    if (this.exchangeable < EXCHANGEABLE) return;
    throw new UnmetError(
      `No puzzle with these rules is unique with --givens ${asked}: they still hold when some digits are exchanged for others all over the board. Allow ${fewest} or more, or add a rule.`,
    );
  }

  /** Givens within the limit that solve the whole layout. A few are swapped for others while that comes near. */
  private reduced(bench: Bench, job: Job, { pattern, floors }: Wishes): Orbit[] | null {
    const [powers, [, most]] = [this.powersFor(job), this.givensFor(job, floors)];
    const { random } = job;
    if (pattern)
      return sizeOf(this.offered) === pattern.length && bench.reach([...bench.drawn, ...this.offered], powers) === 100
        ? this.offered
        : null;
    // With no drawn clues and no limit, it is enough that they are stripped later.
    if (this.mix.drawn.length === 0 && most === job.board.cells.length && !job.minimal) return this.offered;
    const solving = (start: Orbit[], limit: number): Orbit[] | null => {
      const givens = bench.completed(start, this.offered, powers, limit + 4);
      return givens && bench.needed(givens, bench.drawn, powers);
    };
    let best = solving([], most + 6);
    for (let tries = 0; best && sizeOf(best) > most; tries++) {
      // The further off it is, the sooner a new layout is the better hope.
      if (tries * (sizeOf(best) - most) >= 2 * REDUCTIONS || tries >= REDUCTIONS) return null;
      const next = solving(random.shuffle([...best]).slice(Math.ceil(best.length / 5) + 1), sizeOf(best));
      if (next && sizeOf(next) <= sizeOf(best)) best = next;
    }
    return best;
  }

  /** Some givens and others, up to so many. */
  private padded(givens: readonly Orbit[], count: number, { random }: Job): Orbit[] {
    const all = [...givens];
    for (const orbit of random.shuffle([...this.offered]))
      if (!all.includes(orbit) && sizeOf(all) + orbit.keys.length <= count) all.push(orbit);
    return all;
  }

  /** The clues that stay in any case, so that each kind has its fewest. */
  private spared(bench: Bench, { random }: Job): Orbit[] {
    const spared: Orbit[] = [];
    for (const orbit of random.shuffle([...bench.drawn])) {
      const [{ kind }] = orbit.clues;
      if (sizeOf(spared.filter(({ clues }) => clues[0].kind === kind)) < this.mix.fewest(kind)) spared.push(orbit);
    }
    return spared;
  }

  /** Takes away clues whose loss what-ifs make up for, until a hard solver is stuck. */
  private loosened(bench: Bench, orbits: Orbit[], kept: readonly Orbit[], { random }: Job): Orbit[] {
    const powers = powersAt(genreModel.lookahead, EXPERT);
    const loose = random.shuffle(orbits.filter((orbit) => !kept.includes(orbit))).slice(0, LOOSENINGS);
    const hard = powersAt(genreModel.lookahead, EXPERT - 1);
    for (const orbit of loose) {
      const rest = orbits.filter((other) => other !== orbit);
      if (bench.reach(rest, powers) < 100) continue;
      orbits = rest;
      if (bench.reach(rest, hard) < 100) break;
    }
    return orbits;
  }
}
