// Puzzles that are stripped, or whose cages are steered to their level, by a `Jotter` alone. Only the finished one is
// given a model.
import type { Job } from "../../genre/generator.js";
import { localSearch } from "../../search/local-search.js";
import { PLAIN_GROUPS } from "../../search/symmetries.js";
import { countOf, flatten, remembered } from "../../util/arrays.js";
import type { ClueKind } from "../clues.js";
import type { Solution } from "../compile/answer.js";
import type { Grid } from "../compile/grid.js";
import { sitesOf } from "../compile/reading.js";
import type { Clues, Placed, Rules } from "../compile/rules.js";
import { Cages, hasCages, type Caged } from "./cages.js";
import { Composer } from "./composer.js";
import { orderOf } from "./cuts.js";
import { jotterFor, type Jotter } from "./jotter.js";
import { fitting, jointNotes, notesOn, type Note } from "./notes.js";
import type { KitDraft, Setter, Sketch } from "./setter.js";

/** The solutions that are tried, and how often each is stripped if it keeps coming out too easy. */
const [SOLUTIONS, STRIPS] = [240, 3];
/** If all its clues solve none of the first so many, a genre is left to the generator that mends its solutions. */
const MOST_UNSOLVED = 40;
/** The clues of one kind, other than givens, that are worth a table each. */
const MOST_OFFERS = 1500;
/** The solutions that are cut into cages, and the changes to those on each. */
const [CAGED, MOVES] = [24, 100];
/** Medium must be needed while so many cells in a hundred are open, which its floor asks in other words. */
const RESISTANCE_AT_MEDIUM = 50;
/** Misfits, each beyond any of the kind before: of cages that never need their level, and of those that it cannot solve. */
const [TOO_EASY, TOO_HARD] = [1e6, 2e6];

/** A clue that a board could have. */
interface Offer {
  placed: Placed;
  notes: Note[];
}

interface Gauged {
  caged: Caged;
  /** The cells that the level leaves open. */
  open: number[];
  misfit: number;
}

const offersOn = remembered<Grid, Map<ClueKind, Offer[] | null>>(() => new Map());

class Proposer {
  private readonly grid: Grid;
  /** A stall with fewer cells open is mostly a second solution or a late snag, so the dear steps are not tried on it. */
  private readonly early: number;
  /** How many cells should be open when the level is first needed. */
  private readonly resistance: number;

  constructor(
    private readonly rules: Rules,
    private readonly job: Job<Clues, Solution>,
    private readonly setter: Setter,
    private readonly jotter: Jotter,
  ) {
    const { level } = orderOf(job);
    this.grid = setter.plainGrid;
    this.early = Math.floor((job.board.cells.length * (level === "hard" ? 4 : 3)) / 6);
    const shares = { easy: 0, medium: RESISTANCE_AT_MEDIUM, ...rules.definition.make?.resistance };
    this.resistance = Math.ceil(((shares[level] ?? 0) * job.board.cells.length) / 100);
  }

  *byStripping(): Generator<KitDraft | null> {
    const { job, setter, jotter, grid } = this;
    const lists = setter.looseKinds(grid).map((kind) => this.offersOf(kind));
    if (lists.includes(null)) return;
    const offers = flatten(lists as Offer[][]);
    for (let tries = 0, solved = 0; tries < (solved > 0 ? SOLUTIONS : MOST_UNSOLVED); tries++) {
      const values = setter.solutions.on(grid);
      if (!values) return;
      const holding = offers.filter(({ notes }) => notes.every((note) => note.fits(values, grid.width)));
      jotter.start(job.level, values);
      for (const { notes } of holding) jotter.add(notes);
      if (!jotter.close(this.early)) {
        yield null;
        continue;
      }
      solved++;
      const clues = setter.withRoom(job.random.shuffle(holding.map(({ placed }) => placed)));
      // A board that has no room for the resistance takes what it can get.
      const least = job.level === 0 ? 0 : Math.max(tries < SOLUTIONS / 4 ? this.resistance : 0, 1);
      for (let strips = 0; strips < STRIPS; strips++) {
        const sketch = this.stripped({ grid, values, clues });
        yield sketch && this.stallOf(sketch) >= least && setter.isGood(sketch) ? setter.draftOf(sketch) : null;
        if (!sketch) break;
      }
    }
  }

  /** Climbs from cages that are too easy, by the effort that they take, and never goes on from any that are too hard. */
  *bySteering(): Generator<KitDraft | null> {
    const { rules, job, setter } = this;
    const cages = new Cages(rules, job, setter, PLAIN_GROUPS[job.symmetry]);
    for (let tries = 0; tries < CAGED; tries++) {
      // From hard on, a solve should be long as well. The demand gives way on a board that has no room for that.
      const effort = job.level > 1 ? job.board.cells.length * (job.board.width + 1 - tries) : 0;
      const fresh = cages.fresh();
      if (fresh && !this.canRead(cages, fresh)) return;
      const first = this.gauged(cages, fresh, effort);
      const last =
        first &&
        localSearch(first, {
          tries: MOVES,
          mutate: ({ caged, open }) => {
            const way = open.length > 0 ? "easier" : job.level > 0 ? "harder" : "other";
            return this.gauged(cages, cages.moved(caged, open, way), effort);
          },
          cost: ({ misfit }) => misfit,
          isGoal: ({ misfit }) => misfit === 0,
        });
      yield last && setter.draftOf(cages.sketchOf(last.caged));
    }
  }

  /** Without most of its cages, a jotter would solve nothing. */
  private canRead(cages: Cages, { families, square }: Caged): boolean {
    return 2 * countOf(families, ([area]) => !cages.likelyNotes(area, square.values)) < families.length;
  }

  /** Every clue of a kind that the board could have. Null if they are not listed or too many, or if a jotter cannot read one. */
  private offersOf(kind: ClueKind): Offer[] | null {
    const { rules, grid, job } = this;
    if (kind.read || kind.at.kind === "line" || kind.isRanked) return null;
    const known = offersOn(grid);
    if (known.has(kind)) return known.get(kind) as Offer[] | null;
    const all = sitesOf(rules, grid, kind, job.random).flatMap((site) => {
      const values = kind.isGiven ? site.cell.values : (rules.valuesAt(grid, kind, site) ?? [undefined]);
      return values.map((value) => rules.place(grid, kind, site, value));
    });
    const isRead = (kind.isGiven || all.length <= MOST_OFFERS) && all.every(notesOn);
    const offers = isRead ? all.map((placed) => ({ placed, notes: notesOn(placed) as Note[] })) : null;
    known.set(kind, offers);
    return offers;
  }

  /**
   * Takes each group away in turn if the level solves the board without it. As in `stripToLevel`, what follows from the
   * clues outside a range of groups is found once for the whole range. Null once too many givens have had to stay.
   */
  private stripped(full: Sketch): Sketch | null {
    const { jotter, setter, grid } = this;
    const { clues, values } = full;
    const notes = clues.map(notesOn) as Note[][];
    const groups = setter.strippable(setter.groupsOf(full));
    const stays = clues.map(() => true);
    for (const group of groups) for (const index of group) stays[index] = false;
    let givensLeft = setter.mostGivens(grid);
    const decide = (low: number, high: number): void => {
      if (givensLeft < 0 || jotter.close(high - low === 1 ? this.early : Infinity)) return;
      if (high - low === 1) {
        for (const index of groups[low]) stays[index] = true;
        givensLeft -= countOf(groups[low], (index) => clues[index].kind.isGiven === true);
        return;
      }
      const middle = (low + high) >> 1;
      const before = jotter.bookmark();
      for (let group = middle; group < high; group++) for (const index of groups[group]) jotter.add(notes[index]);
      decide(low, middle);
      jotter.backTo(before);
      for (let group = low; group < middle; group++)
        for (const index of groups[group]) if (stays[index]) jotter.add(notes[index]);
      decide(middle, high);
    };
    jotter.start(this.job.level, values);
    notes.forEach((own, index) => stays[index] && jotter.add(own));
    if (groups.length > 0) decide(0, groups.length);
    return givensLeft < 0 ? null : { grid, values, clues: clues.filter((_, index) => stays[index]) };
  }

  /** How many cells are open when the level is first needed; 0 if it never is, and -1 if it does not solve the puzzle. */
  private stallOf(sketch: Sketch): number {
    const { jotter } = this;
    jotter.start(Math.max(this.job.level - 1, 0), sketch.values);
    // Without a clue that cannot be read, it can only solve less.
    for (const placed of sketch.clues) jotter.add(fitting(notesOn(placed) ?? [], sketch.values, this.grid.width));
    if (jotter.close()) return 0;
    return this.stallJointly(sketch);
  }

  /** The same once the jotter has the techniques that draw on all the clues. */
  private stallJointly(sketch: Sketch): number {
    this.jotter.add(fitting(jointNotes(this.rules.jointly(sketch)), sketch.values, this.grid.width));
    return this.stall();
  }

  /** The same for what the jotter holds. It goes by the level below, and turns to the job's own only where it must. */
  private stall(): number {
    const { jotter } = this;
    if (jotter.close()) return 0;
    const open = jotter.countOpen();
    if (open < this.early && hasCages(this.rules)) return -1;
    while (jotter.stepAt(this.job.level)) if (jotter.close()) return open;
    return -1;
  }

  /**
   * Most drafts get only a guess, from their likely notes. The dear techniques that draw on all cages are kept for a
   * draft that stalls early, and the cages' own notes for one that those solve, or that seems to suit.
   */
  private gauged(cages: Cages, caged: Caged | null, effort: number): Gauged | null {
    const { job, jotter, setter } = this;
    if (!caged) return null;
    const misfitOf = (stall: number): number => {
      if (stall < 0) return TOO_HARD + jotter.countOpen();
      if (stall === 0 && job.level > 0) return TOO_EASY - jotter.effort;
      return Math.max(this.resistance - stall, 0) + Math.max(effort - jotter.effort, 0);
    };
    jotter.start(Math.max(job.level - 1, 0), caged.square.values);
    for (const family of caged.families)
      for (const area of family) jotter.add(cages.likelyNotes(area, caged.square.values) ?? []);
    let misfit = misfitOf(this.stall());
    const mayGoOn = job.level > 0 && setter.kinds[0].jointly && jotter.countOpen() >= this.early;
    if (misfit === 0 || (mayGoOn && this.stallJointly(cages.sketchOf(caged)) >= 0)) {
      const sketch = cages.sketchOf(caged);
      misfit = misfitOf(this.stallOf(sketch)) || Number(!setter.isGood(sketch));
    }
    return { caged, open: misfit > TOO_HARD ? jotter.open : [], misfit };
  }
}

/** None for a genre that a jotter cannot solve, nor for a minimal puzzle, whose level does not matter. */
export function proposalsFor(rules: Rules, job: Job<Clues, Solution>, setter: Setter): Iterable<KitDraft | null> {
  const { regions, walls } = rules.definition;
  if (setter instanceof Composer) return setter.proposals();
  if (job.minimal || regions || walls || rules.kinds.some(({ together }) => together)) return [];
  const jotter = (hasCages(rules) || !setter.isShaped) && jotterFor(rules, setter.plainGrid);
  if (!jotter) return [];
  const proposer = new Proposer(rules, job, setter, jotter);
  return hasCages(rules) ? proposer.bySteering() : proposer.byStripping();
}
