// Regions around a solution of marks. A move hands cells without marks to a neighbour, and so keeps the solution.
import type { Need } from "../../genre/crafting.js";
import type { Job } from "../../genre/generator.js";
import { alongBorder, handedOver } from "../../search/borders.js";
import { bearableLoss, localSearch } from "../../search/local-search.js";
import { bendsOf } from "../../search/showpieces.js";
import { flatten } from "../../util/arrays.js";
import type { Cell } from "../board.js";
import { allHold, type Rules } from "../compile/rules.js";
import { authored } from "../compile/statements.js";
import type { Cut } from "../making.js";
import { firstCut } from "./cuts.js";
import { boundsOf } from "./layouts.js";
import type { Reshaper } from "./reshape.js";
import type { Sketch } from "./setter.js";
import type { Area } from "./tiling.js";

interface Judged {
  cut: Cut;
  rivals: readonly (readonly Cell[])[];
  doubts: readonly Cell[];
  cost: number;
}

/** What a rival, a cell in doubt and a flaw cost. A move that loses a point is kept three times in four. */
const [RIVAL, DOUBT, FLAW] = [3, 1, 6];
/** Moves in a row without a gain: for each cell of a fresh cut, and after one move. */
const [FRESH_PATIENCE, PATIENCE] = [3, 25];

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
    // Where rivals are not all known, only a puzzle without doubts is sure to be unique. An expert one grows from that.
    const isEased = this.job.level > 2 && this.rules.definition.make?.doubts !== undefined;
    const first = cut && this.settled(isEased ? { ...cut, level: "medium" } : cut, FRESH_PATIENCE * cut.owners.length);
    return first && cut && { ...first, cut: { ...first.cut, level: cut.level } };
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

  /** Moves borders until there is no rival and no flaw. That is far cheaper to see than where the deducer stalls. */
  private settled(first: Cut, patience: number): Judged | null {
    const { random } = this.job;
    return localSearch(this.judged(first, Infinity) as Judged, {
      patience,
      mutate: ({ cut, rivals, doubts, cost }) => {
        const sites = (rivals.length > 0 && random.chance(75) ? random.pick(rivals) : doubts).map(({ index }) => index);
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
    const { flaws, rivals: rivalsOf, doubts: doubtsOf } = rules.definition.make ?? {};
    return authored(`${rules.where}, make.flaws, make.rivals or make.doubts`, () => {
      const misfits = cut.regions.reduce((sum, { length }) => sum + Math.max(least - length, length - most, 0), 0);
      const looks = FLAW * (misfits + (flaws?.(cut) ?? 0)) + 3 * Math.max(bendsOf(job.board, cut.owners) - bends, 0);
      if (looks > limit) return null;
      const rivals = rivalsOf?.(cut) ?? [];
      if (looks + RIVAL * rivals.length > limit) return null;
      const doubts = doubtsOf?.(cut) ?? [];
      const cost = looks + RIVAL * rivals.length + DOUBT * doubts.length;
      return cost > limit ? null : { cut, rivals, doubts, cost };
    });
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
