// Regions around a solution of marks. A move hands cells without marks to a neighbour, and so keeps the solution.
import type { Need } from "../../genre/crafting.js";
import type { Job } from "../../genre/generator.js";
import { alongBorder, handedOver } from "../../search/borders.js";
import { bearableLoss, localSearch } from "../../search/local-search.js";
import { bendsOf } from "../../search/showpieces.js";
import { countOf, flatten } from "../../util/arrays.js";
import type { Cell } from "../board.js";
import { allHold, type Rules } from "../compile/rules.js";
import { authored } from "../compile/statements.js";
import type { Cut, Stall } from "../making.js";
import { firstCut } from "./cuts.js";
import { boundsOf } from "./layouts.js";
import type { Reshaper } from "./reshape.js";
import type { Sketch } from "./setter.js";
import type { Area } from "./tiling.js";

interface Judged {
  cut: Cut;
  rivals: readonly (readonly Cell[])[];
  /** The cells that the level leaves open. */
  doubts: readonly number[];
  cost: number;
}

/** What a rival, a cell in doubt, a flaw and a bend too many cost. A move that loses a point is kept three times in four. */
const [RIVAL, DOUBT, FLAW, BEND] = [3, 1, 6, 3];
/** Moves in a row without a gain: for each cell of a fresh cut, and after one move. */
const [FRESH_PATIENCE, PATIENCE] = [3, 25];
/** A smaller board seldom has room for two hard places. */
const ROOMY = 36;

export class Regions implements Reshaper<Judged> {
  private readonly bounds: ReturnType<typeof boundsOf>;

  /** The `set` regions stay as they are, and borders have at most so many `bends`. */
  constructor(
    private readonly rules: Rules,
    private readonly job: Job,
    private readonly set: readonly Area[],
    private readonly bends: number,
  ) {
    this.bounds = boundsOf(rules.definition, job.board);
  }

  fresh(): Judged | null {
    const cut = firstCut(this.rules, this.job, "none", this.set);
    return cut && this.settled(cut, FRESH_PATIENCE * cut.owners.length);
  }

  moved({ cut }: Judged, open: readonly number[], way: Need["way"]): Judged | null {
    for (let tries = 0; tries < 4; tries++) {
      let shifted = this.shifted(cut, open, way);
      // Most single moves change nothing for a solver.
      if (shifted && way === "harder" && this.job.random.chance(50)) shifted = this.shifted(shifted, open, way);
      const next = shifted && this.settled(shifted, PATIENCE);
      if (next?.cut.owners.some((owner, cell) => owner !== cut.owners[cell])) return next;
    }
    return null;
  }

  sketchOf({ cut: { owners, values, board } }: Judged): Sketch | null {
    const { rules, job } = this;
    // Numbered as in its JSON, so that reading that finds the same board.
    const order = [...new Set(owners)];
    const grid = rules.gridFor(job.size, {
      regions: owners.map((owner) => order.indexOf(owner)),
      walls: [],
      settings: board.settings,
    });
    return allHold(rules.always(grid), values) ? { grid, values, clues: [] } : null;
  }

  /** Moves borders until there is no rival, no doubt and no flaw. That is far cheaper to see than to ask the deducer. */
  private settled(first: Cut, patience: number): Judged | null {
    const { random } = this.job;
    return localSearch(this.judged(first, Infinity) as Judged, {
      patience,
      mutate: ({ cut, rivals, doubts, cost }) => {
        const sites = rivals.length > 0 && random.chance(75) ? random.pick(rivals).map(({ index }) => index) : doubts;
        const next = random.chance(45)
          ? this.swapped(cut, rivals, sites)
          : this.shifted(cut, random.chance(15) ? [] : sites, "other");
        return next && this.judged(next, cost + bearableLoss(random));
      },
      cost: ({ cost }) => cost,
      isGoal: ({ cost }) => cost === 0,
      accepts: () => true,
    });
  }

  /**
   * Marks hold their cells in place, so where borders cannot move, a rival becomes the solution and the cells that it
   * leaves go. If there is none, a border nearby moves to make one.
   */
  private swapped(cut: Cut, known: Judged["rivals"], sites: readonly number[]): Cut | null {
    const { rules, job } = this;
    const { board, random } = job;
    const near = flatten(sites.map((cell) => board.around[cell]));
    const wider = known.length > 0 && random.chance(50) ? cut : this.shifted(cut, near, "other");
    const all =
      wider === cut
        ? known
        : wider && authored(`${rules.where}, make.rivals`, () => rules.definition.make?.rivals?.(wider));
    const rivals = all?.filter(
      (cells) => wider === cut || cells.some(({ index }) => wider?.owners[index] !== cut.owners[index]),
    );
    if (!wider || !rivals?.length) return null;
    const flipped = random.pick(rivals).map(({ index }) => index);
    const next = { ...wider, values: wider.values.map((value, cell) => (flipped.includes(cell) ? 1 - value : value)) };
    return this.shifted(next, flipped, "other") ?? next;
  }

  /** Null if it costs more than `limit`. */
  private judged(cut: Cut, limit: number): Judged | null {
    const { rules, job, bends } = this;
    const { least, most } = this.bounds;
    const { flaws, rivals: rivalsOf, stalls: stallsOf } = rules.definition.make ?? {};
    return authored(`${rules.where}, make.flaws, make.rivals or make.stalls`, () => {
      const misfits = cut.regions.reduce((sum, { length }) => sum + Math.max(least - length, length - most, 0), 0);
      let cost = FLAW * (misfits + (flaws?.(cut) ?? 0)) + BEND * Math.max(bendsOf(job.board, cut.owners) - bends, 0);
      if (cost > limit) return null;
      const rivals = rivalsOf?.(cut) ?? [];
      if ((cost += RIVAL * rivals.length) > limit) return null;
      const stalls = stallsOf?.(cut);
      const doubts = stalls?.find(({ level }) => level > job.level)?.open ?? [];
      cost += DOUBT * doubts.length + (stalls ? this.easeOf(cut, stalls) : 0);
      return cost > limit ? null : { cut, rivals, doubts, cost };
    });
  }

  /** The cost of needing the level late or never. Medium is needed before half the marks, and again after some more. */
  private easeOf({ level, values }: Cut, stalls: readonly Stall[]): number {
    const own = stalls.filter((stall) => stall.level >= this.job.level);
    if (level === "easy") return 0;
    if (level !== "medium") {
      const share = this.rules.definition.make?.resistance?.[level] ?? 0;
      return DOUBT * Math.max(Math.ceil((share * values.length) / 100) - (own[0]?.open.length ?? 0), 0);
    }
    const marks = countOf(values, (value) => value !== 0);
    const [first, last] = [own[0]?.entries ?? marks, own.at(-1)?.entries ?? marks];
    const isOnce =
      values.length >= ROOMY && last - first <= Math.floor(marks / 10) && own.every((stall) => stall.level === 1);
    return DOUBT * Math.ceil((Math.max(2 * first + 1 - marks, 0) * values.length) / (4 * marks)) + (isOnce ? FLAW : 0);
  }

  /**
   * Moves a border by a cell or a straight stretch, mostly at one of the `sites`. Small regions say the most, so on the
   * `way` to an easier puzzle cells tend to go to larger ones.
   */
  private shifted(cut: Cut, sites: readonly number[], way: Need["way"]): Cut | null {
    const { board, random } = this.job;
    const { owners, values, regions } = cut;
    const first = this.set.length;
    const offerAmong = (cells: readonly number[]): [cell: number, near: number] | null => {
      for (let tries = 0; tries < 12 && cells.length > 0; tries++) {
        const cell = random.pick(cells);
        const near = random.pick(board.adjacent[cell]);
        if (!values[cell] && owners[cell] !== owners[near] && Math.min(owners[cell], owners[near]) >= first)
          return [cell, near];
      }
      return null;
    };
    // A site deep inside its region has to be dug out first.
    const offer = (): [number, number] | null =>
      offerAmong(sites) ?? offerAmong(flatten(sites.map((cell) => board.around[cell]))) ?? offerAmong(board.cells);
    const [one, other] = [offer(), way === "other" ? null : offer()];
    if (!one) return null;
    const gain = ([cell, near]: [number, number]): number =>
      regions[owners[near]].length - regions[owners[cell]].length;
    const [cell, near] = other && (gain(other) - gain(one)) * (way === "easier" ? 1 : -1) > 0 ? other : one;
    const handed = handedOver(board, { marks: values, owners }, cell, owners[near]);
    if (!handed) return null;
    const moved = random.chance(30)
      ? alongBorder(board, { marks: values, owners: handed }, owners[cell], cell, near)
      : handed;
    const [giver, taker] = [owners[cell], owners[near]];
    const next: (readonly Cell[])[] = regions.with(giver, []).with(taker, []);
    for (const each of board.cells)
      if (moved[each] === giver || moved[each] === taker) (next[moved[each]] as Cell[]).push(cut.board.cells[each]);
    return { ...cut, owners: moved, regions: next };
  }
}
