// Sets puzzles from a definition alone: a layout, a solution that keeps the rules, and all the clues that fit it.
import { kingMovesApart } from "../../board/board.js";
import { sizeName } from "../../board/types.js";
import type { Draft, Job } from "../../genre/generator.js";
import { LEVELS } from "../../genre/genre.js";
import { orbitsUnder, pointsUnder, type Group } from "../../search/symmetries.js";
import { countOf, flatten, remembered } from "../../util/arrays.js";
import { UnmetError } from "../../util/errors.js";
import type { Answer } from "../answers.js";
import type { ClueKind, Site } from "../clues.js";
import { solutionOf, valuesOf, writtenSlots, type Solution } from "../compile/answer.js";
import type { Values } from "../compile/check.js";
import { slotsOf, type Grid, type Slot } from "../compile/grid.js";
import { cluesAt, fitting, isFixed, roomOf, sitesOf } from "../compile/reading.js";
import { allHold, type Clues, type Placed, type Rules, type Setup } from "../compile/rules.js";
import { authored } from "../compile/statements.js";
import { endsIn, startOf } from "../compile/waypoints.js";
import type { Made } from "../making.js";
import { answerSlots, slotsEncoded } from "../model/model.js";
import { firstCut, orderOf } from "./cuts.js";
import { drawLayout, reshaped, type Orbits } from "./layouts.js";
import { Solutions } from "./solutions.js";
import { rivalsAmong, tradesIn } from "./trades.js";

/** A puzzle in the making, whose solution fits its clues. */
export interface Sketch extends Setup {
  values: Values;
}

export type KitDraft = Draft<Clues, Solution>;

/** The usual floor. A nearly empty or full board is the easiest to pin down, so a search drifts towards one. */
function isSubstantial(grid: Grid, answer: Answer, values: Values): boolean {
  const slots = writtenSlots(grid, answer);
  const share = (100 * countOf(slots, ({ id }) => values[id] === 1)) / slots.length;
  return answer.kind === "digit" || (share >= (slots[0].role === "line" ? 15 : 5) && share <= 85);
}

const isGiven = ({ kind }: Placed): boolean => kind.isGiven === true;

/** Only so many layouts are tried for one that has a solution, and so many changes for one that comes to something. */
const TRIES = 20;

const imagesOf = remembered<Site, Partial<Record<Group, string[]>>>(() => ({}));

export class Setter {
  readonly kinds: readonly ClueKind[];
  private ownOrbits?: Orbits;
  readonly solutions: Solutions;

  /** Clues and walls keep to the symmetries of `group`, and the regions of a `make.cut` to those of `cutGroup`. */
  constructor(
    protected readonly rules: Rules,
    protected readonly job: Job<Clues, Solution>,
    private readonly group: Group,
    private readonly cutGroup = group,
  ) {
    this.kinds = rules.kindsOf(rules.variantOf(job.options)).filter(({ spare }) => !spare);
    this.solutions = new Solutions(rules, job);
  }

  /** Whether there is more to a puzzle than clues that can be stripped, which then takes longer to get right. */
  get isShaped(): boolean {
    return this.hasLayout || this.kinds.some(isFixed);
  }

  private get orbits(): Orbits {
    return (this.ownOrbits ??= orbitsUnder(this.job.board, this.group));
  }

  private get hasLayout(): boolean {
    const { regions, walls, make } = this.rules.definition;
    return (regions !== undefined || !!walls?.share) && !make?.cut;
  }

  /** The board, if it has no layout. */
  get plainGrid(): Grid {
    const { rules, job } = this;
    return rules.gridFor(job.size, { walls: [], settings: rules.settingsOf(rules.variantOf(job.options)) });
  }

  draftOf(sketch: Sketch): KitDraft {
    return {
      clues: this.rules.write(sketch, this.kinds),
      solution: solutionOf(sketch.grid, sketch.values, startOf(sketch)) as Solution,
    };
  }

  sketchOf({ clues, solution }: KitDraft): Sketch {
    const setup = this.rules.read({ size: this.job.size, clues });
    return { ...setup, values: valuesOf(setup.grid, solution) as Values };
  }

  /** Where one of the undecided answer variables lies or, if there is none, any. */
  siteAmong({ grid }: Setup, open: readonly number[]): Slot {
    const { random } = this.job;
    return open.length > 0 ? slotsEncoded(grid)[random.pick(open)] : random.pick(answerSlots(grid));
  }

  /** The genre's limit, where the floors bind. */
  mostGivens(grid: Grid): number {
    const { rules, job } = this;
    const limit = job.minimal || ("floors" in job && !job.floors) ? undefined : rules.definition.make?.mostGivens;
    return limit ? authored(`${rules.where}, make.mostGivens`, () => limit(grid, orderOf(job))) : Infinity;
  }

  /** A new solution with all its clues. */
  fresh(): Sketch | null {
    const { rules, job } = this;
    const settings = rules.settingsOf(rules.variantOf(job.options));
    if (rules.definition.make?.cut) return this.freshCut(settings);
    for (let tries = 0; tries < TRIES; tries++) {
      const layout = drawLayout(rules.definition, job.board, settings, this.orbits, job.random);
      const grid = layout && rules.gridFor(job.size, layout);
      const values = grid && this.solutions.on(grid);
      if (!values && !this.hasLayout) {
        throw new UnmetError(
          `${rules.where}: no ${sizeName(job.size)} board keeps its rules, even without clues. Try another size, or look for two rules that contradict each other.`,
        );
      }
      const sketch = grid && values && this.clued({ grid, values, clues: [] });
      if (sketch) return sketch;
    }
    return null;
  }

  private freshCut(settings: Grid["settings"]): Sketch | null {
    const { rules, job } = this;
    for (let tries = 0; tries < TRIES; tries++) {
      const cut = firstCut(rules, job, this.cutGroup);
      if (!cut || authored(`${rules.where}, make.flaws`, () => rules.definition.make?.flaws?.(cut))) continue;
      const grid = rules.gridFor(job.size, { regions: cut.owners, walls: [], settings });
      const fits = grid.slots.every(({ id, values }) => values.includes(cut.values[id]));
      if (fits && allHold(rules.always(grid), cut.values)) return this.clued({ grid, values: cut.values, clues: [] });
    }
    return null;
  }

  /** The sketch changed near a variable: its layout, its fixed clues or its solution. `wanted` is a clue that must fit. */
  changed(sketch: Sketch, site: Slot, wanted?: Placed): Sketch | null {
    const { rules, job } = this;
    const { random, board } = job;
    for (let tries = 0; tries < (wanted ? 1 : TRIES); tries++) {
      let { grid, values }: { grid: Grid; values: Values | null } = sketch;
      const isFar = ({ site: { at } }: Placed): boolean => kingMovesApart(at, site.at) > 1;
      if (this.hasLayout && !wanted && random.chance(75)) {
        const near = board.cells.filter((cell) => kingMovesApart(board.point(cell), site.at) <= 1);
        const layout = reshaped(rules.definition, board, grid.layout, random.pick(near), this.orbits, random);
        if (!layout) continue;
        grid = rules.gridFor(job.size, layout);
        const fits =
          grid.slots.every((slot) => slot.values.includes(sketch.values[slot.id])) &&
          allHold(rules.always(grid), values);
        if (!fits) values = this.solutions.mended(grid, values, site);
      } else if (wanted || !this.kinds.some(isFixed) || random.chance(50)) {
        values = this.solutions.other(grid, values, site, wanted);
      }
      const kept = grid === sketch.grid ? sketch.clues.filter(isFar) : [];
      const next = values && this.clued({ grid, values, clues: [...(wanted ? [wanted] : []), ...kept] });
      if (next) return next;
    }
    return null;
  }

  /** The clues that may go, by their indices, in groups that the symmetry ties together. */
  groupsOf({ grid, clues }: Setup): number[][] {
    const staying = new Set(flatten(this.staying({ grid, clues }).map((placed) => this.orbitOf(placed))));
    const groups = new Map<string, number[]>();
    clues.forEach((placed, index) => {
      const key = this.orbitOf(placed).reduce((least, room) => (room < least ? room : least));
      if (!isFixed(placed.kind) && !staying.has(key) && !groups.get(key)?.push(index)) groups.set(key, [index]);
    });
    const { stripFirst: first } = this.rules.definition.make ?? {};
    const stripFirst =
      typeof first === "function"
        ? authored(`${this.rules.where}, make.stripFirst`, () => first(this.job.random))
        : first;
    const isEarly = (index: number): boolean => stripFirst?.includes(clues[index].kind.id) ?? isGiven(clues[index]);
    const [early, late]: number[][][] = [[], []];
    for (const group of this.job.random.shuffle([...groups.values()])) (group.some(isEarly) ? early : late).push(group);
    return early.concat(late);
  }

  /** The clues that could be stripped but are not. A minimal puzzle keeps only what its rules call for. */
  staying({ grid, clues }: Setup): Placed[] {
    const { rules, job } = this;
    const stays = job.minimal ? undefined : rules.definition.make?.stays;
    const own = authored(`${rules.where}, make.stays`, () => clues.filter(({ clue }) => stays?.(clue, grid)));
    return [...endsIn(clues), ...own];
  }

  /** Those of the groups that the level lets go. */
  strippable(groups: number[][]): number[][] {
    const { level, minimal } = this.job;
    const kept = minimal ? 0 : (this.rules.definition.make?.keep?.[LEVELS[level]] ?? 0);
    return groups.slice(0, groups.length - Math.floor((groups.length * kept) / 100));
  }

  get keepsAll(): boolean {
    return this.strippable([[]]).length === 0;
  }

  isGood({ grid, clues, values }: Sketch): boolean {
    const { rules, job } = this;
    const { good } = rules.definition.make ?? {};
    if (countOf(clues, isGiven) > this.mostGivens(grid)) return false;
    if (!good) return grid.answers.every((answer) => isSubstantial(grid, answer, values));
    const made: Made = {
      board: grid,
      ...orderOf(job),
      clues: (id: string) => {
        if (!rules.kinds.some((kind) => kind.id === id)) throw new TypeError(`there is no kind of clue "${id}"`);
        return clues.filter(({ kind }) => kind.id === id).map(({ clue }) => clue);
      },
      valueOf: (variable) => values[slotsOf([variable])[0].id],
      isNeeded: (clue) => {
        const without = this.draftOf({ grid, values, clues: clues.filter((placed) => placed.clue !== clue) });
        return job.undecided(without, job.level).length > 0;
      },
    };
    return authored(`${rules.where}, make.good`, () => good(made));
  }

  /** The rooms that the symmetry ties a clue's to. Lines and regions keep to none. */
  orbitOf(placed: Pick<Placed, "kind" | "site">): string[] {
    const { kind } = placed.kind.at;
    if (kind === "line" || kind === "region") return roomOf(placed).slice(0, 1);
    return (imagesOf(placed.site)[this.group] ??= pointsUnder(this.job.size, this.group, placed.site.at).map(String));
  }

  /** Keeps those of the clues that still fit, and adds all that there is room for. Null if they will not do. */
  private clued({ grid, values, clues: old }: Sketch): Sketch | null {
    const { rules, job } = this;
    const clues = this.fixedClues({ grid, values, clues: old.filter(({ statements }) => allHold(statements, values)) });
    if (!clues) return null;
    const mostGivens = this.mostGivens(grid);
    const kept = old.filter(({ kind, statements }) => !isFixed(kind) && !kind.isRanked && allHold(statements, values));
    const offered = fitting(rules, { grid, clues }, this.looseKinds(grid), values, job.random);
    clues.push(...this.withRoom(kept.concat(job.random.shuffle(offered)), clues));
    if (mostGivens >= grid.width) return { grid, values, clues };
    const others = { grid, clues: clues.filter((placed) => !isGiven(placed)) };
    const fewest = rivalsAmong(rules, others, values, tradesIn(grid, values)).length;
    return fewest > mostGivens ? null : { grid, values, clues };
  }

  /** The kinds that a draft starts with wherever they fit. */
  looseKinds(grid: Grid): ClueKind[] {
    const mayGive = this.mostGivens(grid) >= 1;
    return this.kinds.filter((kind) => !isFixed(kind) && (mayGive || !kind.isGiven));
  }

  /** Those of some clues that there is room for in turn, in whole orbits. A given takes only what room is left. */
  withRoom(offered: readonly Placed[], fixed: readonly Placed[] = []): Placed[] {
    const taken = new Set(flatten(fixed.map(roomOf)));
    const loose: Placed[] = [];
    for (const givens of [false, true]) {
      for (const placed of offered) {
        if (isGiven(placed) !== givens) continue;
        const rooms = roomOf(placed);
        if (rooms.some((room) => taken.has(room))) continue;
        for (const room of rooms) taken.add(room);
        loose.push(placed);
      }
    }
    return loose.filter((placed) => this.orbitOf(placed).every((room) => taken.has(room)));
  }

  /** Fills each site in turn with a clue that breaks no more of what its kind says together. None may stay broken. */
  private fixedClues({ grid, values, clues: old }: Sketch): Placed[] | null {
    const { rules, job } = this;
    const clues: Placed[] = [];
    for (const kind of this.kinds.filter(isFixed)) {
      const brokenWith = (some: Placed[]): number =>
        countOf(rules.together({ grid, clues: some }, [kind]), (statement) => !allHold([statement], values));
      let own = old.filter((placed) => placed.kind === kind);
      let broken = brokenWith(own);
      // Old clues that clash under the new solution go, one at a time.
      for (const placed of broken > 0 ? job.random.shuffle([...own]) : []) {
        const rest = own.filter((other) => other !== placed);
        const after = broken > 0 ? brokenWith(rest) : broken;
        if (after < broken) [own, broken] = [rest, after];
      }
      const taken = new Set([...clues, ...own].flatMap(roomOf));
      for (const site of job.random.shuffle(sitesOf(rules, grid, kind, job.random))) {
        if (roomOf({ kind, site }).some((room) => taken.has(room))) continue;
        for (const placed of job.random.shuffle(cluesAt(rules, grid, kind, site, values))) {
          const after = brokenWith([...own, placed]);
          if (after > broken) continue;
          [own, broken] = [[...own, placed], after];
          roomOf(placed).forEach((room) => taken.add(room));
          break;
        }
      }
      if (broken > 0) return null;
      clues.push(...own);
    }
    return clues;
  }
}
