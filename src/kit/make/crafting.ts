// Puzzles to order for every genre on the kit. A design is a symmetry, and the search moves whole orbits of clues.
import { kingMovesApart } from "../../board/board.js";
import { outside } from "../../genre/capabilities.js";
import type { CraftJob, Crafting, Design, Need } from "../../genre/crafting.js";
import { localSearch } from "../../search/local-search.js";
import { scaledScores } from "../../search/scores.js";
import { chooseGroup, type GroupWeights } from "../../search/symmetries.js";
import { countOf } from "../../util/arrays.js";
import type { Solution } from "../compile/answer.js";
import { slotsOf } from "../compile/grid.js";
import { isFixed, sitesOf } from "../compile/reading.js";
import type { Clues, Placed, Rules } from "../compile/rules.js";
import { setterFor } from "./composer.js";
import { LATEST_HARD_PLACE, mediumFlow } from "./generator.js";
import { isReshaped, reshapedDesign } from "./reshape.js";
import type { KitDraft, Setter, Sketch } from "./setter.js";

type Job = CraftJob<Clues, Solution>;

/** A sketch of which only some clues are printed. */
interface Shown extends KitDraft {
  sketch: Sketch;
  /** The rooms of the clues that are, or should be, printed. */
  rooms: ReadonlySet<string>;
  /** How many of those have no clue under this solution. */
  missing: number;
}

const DESIGNS: GroupWeights = { half: 5, mirror: 1, mirrors: 2, quarter: 3, diagonals: 1 };
/** Clues that only some places allow seldom have room for a rich symmetry, so a design asks for less as others fail. */
const [PLAINER_AFTER, FREE_AFTER] = [4, 16];
/** A number can stand in any cell, so there it waits so many times as long. */
const ROOMY = 8;

class Designer {
  private readonly setter: Setter;

  constructor(
    private readonly rules: Rules,
    private readonly job: Job,
  ) {
    const { requirements } = job;
    const kinds = rules.kindsOf(rules.variantOf(job.options));
    const hasRoom =
      kinds.every(({ isGiven, isRanked, obvious }) => isGiven ?? isRanked ?? obvious) && !rules.definition.regions;
    const { designs = DESIGNS, cut, compose } = rules.definition.make ?? {};
    const tried = job.tried / (hasRoom || cut ? ROOMY : 1);
    const weights = tried < PLAINER_AFTER || compose ? designs : tried < FREE_AFTER ? { half: 3, mirror: 1 } : {};
    const group = requirements.pattern ? "none" : chooseGroup(job, weights);
    // Regions that are cut to the symmetry show it enough, and a hard puzzle has too few clues to give them in pairs.
    this.setter = setterFor(rules, job, cut && job.level > 1 && !requirements.symmetry ? "none" : group, group);
  }

  design(): Design<Shown> | null {
    const { setter, job } = this;
    const fresh = setter.fresh();
    const { pattern } = job.requirements;
    const first =
      fresh &&
      (pattern ? this.shown(fresh, new Set(pattern.map((cell) => `${job.board.point(cell)}`))) : this.stripped(fresh));
    // A scene offers few moves, so the same drafts come up again and again.
    const seen = new Set([JSON.stringify(first?.clues)]);
    const isNew = ({ clues }: Shown): boolean => seen.size < seen.add(JSON.stringify(clues)).size;
    const move = (draft: Shown, need: Need): Shown | null => {
      const next = this.moved(draft, need);
      return next && this.rules.definition.make?.compose && !isNew(next) ? null : next;
    };
    return first && { first, move, flaws: ({ missing }) => missing };
  }

  private shown(sketch: Sketch, chosen: ReadonlySet<string>): Shown {
    const staying = this.job.requirements.pattern ? [] : this.setter.staying(sketch);
    const rooms = new Set([...chosen, ...staying.flatMap((placed) => this.setter.orbitOf(placed))]);
    const clues = sketch.clues.filter((placed) => isFixed(placed.kind) || rooms.has(this.roomOf(placed)));
    const missing = rooms.size - countOf(clues, ({ kind }) => !isFixed(kind));
    return { ...this.setter.draftOf({ ...sketch, clues }), sketch, rooms, missing };
  }

  private roomOf(placed: Pick<Placed, "kind" | "site">): string {
    return this.setter.orbitOf(placed)[0];
  }

  /** A start that the level solves with no orbit to spare, or with as many clues as were ordered. */
  private stripped(fresh: Sketch): Shown | null {
    const { setter, job } = this;
    const tried = (sketch: Sketch | null): { sketch: Sketch; open: number[] } | null =>
      sketch && { sketch, open: job.unreached(setter.draftOf(sketch)) };
    const solved = localSearch(tried(fresh) as NonNullable<ReturnType<typeof tried>>, {
      patience: setter.isShaped ? 60 : 25,
      mutate: ({ sketch, open }) => tried(setter.changed(sketch, setter.siteAmong(sketch, open))),
      cost: ({ open }) => open.length,
      isGoal: ({ open }) => open.length === 0,
    });
    if (!solved) return null;
    const draft = setter.draftOf(solved.sketch);
    const sketch = setter.sketchOf(draft);
    const groups = setter.groupsOf(sketch);
    const gone = job.strip(draft, job.floors ? setter.strippable(groups) : groups);
    const kept = groups.filter((_, index) => !gone[index]).flat();
    for (const group of groups.filter((_, index) => gone[index]).reverse())
      if (kept.length + group.length <= (job.requirements.clues?.[0] ?? 0)) kept.push(...group);
    return this.shown(sketch, new Set(kept.map((index) => this.roomOf(sketch.clues[index]))));
  }

  private moved(draft: Shown, need: Need): Shown | null {
    const { setter, job } = this;
    const { sketch, rooms } = draft;
    if (draft.missing > 0) return this.mended(draft);
    const site = setter.siteAmong(sketch, need.open);
    const free = sketch.clues.filter(({ kind }) => !isFixed(kind));
    const isWhole = free.length === 0 || (job.floors && setter.keepsAll);
    if (job.requirements.pattern || isWhole || job.random.chance(setter.isShaped ? 40 : 10)) {
      const next = setter.changed(sketch, site);
      if (!next) return null;
      // Without a pattern, a clue that no longer fits just goes.
      const left = new Set(next.clues.map((placed) => this.roomOf(placed)));
      return this.shown(next, job.requirements.pattern ? rooms : new Set([...rooms].filter((room) => left.has(room))));
    }
    const [printed, spare] = [true, false].map((is) => free.filter((placed) => rooms.has(this.roomOf(placed)) === is));
    const gap = job.requirements.clues
      ? Math.sign(outside(rooms.size, job.requirements.clues)) * (rooms.size < job.requirements.clues[0] ? 1 : -1)
      : 0;
    const way = gap > 0 ? "easier" : gap < 0 ? "harder" : need.way;
    const swaps = way === "other" || job.random.chance(gap === 0 ? 50 : 0);
    const next = new Set(rooms);
    if ((swaps || way === "harder") && printed.length > 0) {
      const [one, other] = [job.random.pick(printed), job.random.pick(printed)];
      for (const room of setter.orbitOf(other.kind.isGiven ? other : one)) next.delete(room);
    }
    if ((swaps || way === "easier") && spare.length > 0) {
      // The nearest of a few, and a given only if there is nothing else among them.
      const farness = ({ kind, site: { cells } }: Placed): number =>
        Math.min(...cells.map(({ at }) => kingMovesApart(at, site.at))) + (kind.isGiven ? 3 : 0);
      const few = [0, 1, 2, 3].map(() => job.random.pick(spare));
      for (const room of setter.orbitOf(few.reduce((best, other) => (farness(other) < farness(best) ? other : best))))
        next.add(room);
    }
    return this.shown(sketch, next);
  }

  /** Changes the solution so that a cell of the pattern can have a clue. */
  private mended({ sketch, rooms }: Shown): Shown | null {
    const { setter, job, rules } = this;
    const { grid } = sketch;
    const filled = new Set(sketch.clues.map((placed) => this.roomOf(placed)));
    const bare = setter.kinds.flatMap((kind) => sitesOf(rules, grid, kind, job.random).map((site) => ({ kind, site })));
    const lacking = bare.filter((each) => rooms.has(this.roomOf(each)) && !filled.has(this.roomOf(each)));
    if (lacking.length === 0) return null;
    const { kind, site } = job.random.pick(lacking);
    const wanted = rules.place(
      grid,
      kind,
      site,
      job.random.pick<Placed["value"]>(rules.valuesAt(grid, kind, site) ?? [undefined]),
    );
    const next = setter.changed(sketch, slotsOf([site.cell])[0], wanted);
    return next && this.shown(next, rooms);
  }
}

/** By level. A fresh design is stripped to its level at once, and the harder that is, the longer moves take to do so. */
const PATIENCE = [15, 15, 4, 1];
/** The scores of genres that are much alike, on so many cells. */
const [USUAL_SCORES, USUAL_CELLS] = [[4.5, 6.5, 9, 13], 64] as const;

export function craftingOf(rules: Rules): Crafting<Clues, Solution> {
  const { make, sizes } = rules.definition;
  const own = make?.scores;
  return {
    design: (job) => (isReshaped(rules) ? reshapedDesign(rules, job) : new Designer(rules, job).design()),
    scores: ({ board }) => scaledScores(own ?? USUAL_SCORES, board, own ? sizes.usual * sizes.usual : USUAL_CELLS),
    isUnmeasured: ({ size, options }) =>
      !own ||
      size.width !== sizes.usual ||
      size.height !== sizes.usual ||
      rules.variantOf(options)?.usual !== undefined,
    whatIfs: [0, 3, Infinity, Infinity],
    tuning: ({ requirements: { pattern, score, clues }, level }) => ({
      patience: pattern ? 300 : (score ?? clues) ? 150 : isReshaped(rules) ? 20 : PATIENCE[level],
      explainsPlaces: make?.compose !== undefined,
      explainsLast: true,
      moveWork: 4,
      undecided: isReshaped(rules) ? 10 : 1,
      weight: 4,
      latestHardStep: level === 1 ? mediumFlow(rules).latest - 1 : make?.hardPlaces && LATEST_HARD_PLACE,
    }),
  };
}
