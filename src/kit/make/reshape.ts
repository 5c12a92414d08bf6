// The generator for genres whose clues cannot be taken away: it moves borders where the deducer stalls.
import type { CraftJob, Design, Need } from "../../genre/crafting.js";
import type { Job, PuzzleGenerator } from "../../genre/generator.js";
import { LEVELS } from "../../genre/genre.js";
import { bendsOf, showpieces } from "../../search/showpieces.js";
import { chooseGroup, type Group, type GroupWeights } from "../../search/symmetries.js";
import { remembered } from "../../util/arrays.js";
import type { Solution } from "../compile/answer.js";
import type { Clues, Rules } from "../compile/rules.js";
import { authored } from "../compile/statements.js";
import { slotsEncoded } from "../model/model.js";
import { Cages, hasCages } from "./cages.js";
import { boundsOf } from "./layouts.js";
import { Regions } from "./regions.js";
import { Setter, type KitDraft, type Sketch } from "./setter.js";

export interface Reshaper<State> {
  fresh(): State | null;
  /** A small change, at one of the `open` cells if there are any. */
  moved(state: State, open: readonly number[], way: Need["way"]): State | null;
  /** Null if its solution breaks a rule. */
  sketchOf(state: State): Sketch | null;
}

/** A draft that can make its own neighbours. */
interface Shaped extends KitDraft {
  isGood(): boolean;
  moved(need: Need): Shaped | null;
}

export function isReshaped(rules: Rules): boolean {
  return hasCages(rules) || (rules.kinds.length === 0 && rules.definition.make?.cut !== undefined);
}

function drafted<State>(setter: Setter, reshaper: Reshaper<State>, state: State | null): Shaped | null {
  const sketch = state && reshaper.sketchOf(state);
  if (!sketch) return null;
  const slots = slotsEncoded(sketch.grid);
  return {
    ...setter.draftOf(sketch),
    isGood: () => setter.isGood(sketch),
    moved: ({ open, way }) =>
      drafted(
        setter,
        reshaper,
        reshaper.moved(
          state,
          open.map((index) => slots[index].index),
          way,
        ),
      ),
  };
}

function firstDraft<State>(setter: Setter, reshaper: Reshaper<State>): Shaped | null {
  return drafted(setter, reshaper, reshaper.fresh());
}

/** For each hundred cells, the bends that the borders of plain regions may have, and the range for crafted ones. */
const BENDS = { plain: 42, crafted: [26, 32] } as const;

function bendsOn({ board }: Job, perHundred: number): number {
  return Math.ceil((perHundred * board.cells.length) / 100);
}

export function reshaping(
  rules: Rules,
  groupOf: (job: Job) => Group,
): Pick<PuzzleGenerator<Clues, Solution>, "draft" | "repair" | "rejectWorse" | "mutate" | "good" | "budget"> {
  const setterOf = remembered((job: Job<Clues, Solution>) => new Setter(rules, job, "none"));
  return {
    draft(job) {
      const setter = setterOf(job);
      return hasCages(rules)
        ? firstDraft(setter, new Cages(rules, job, setter, groupOf(job)))
        : firstDraft(setter, new Regions(rules, job, [], bendsOn(job, BENDS.plain)));
    },
    // The draft itself stands for a move that came to nothing, which would otherwise end its repair.
    repair: (draft, open) => (draft as Shaped).moved({ open, way: "easier" }) ?? draft,
    rejectWorse: true,
    mutate: (draft, { level }) => (draft as Shaped).moved({ open: [], way: level > 0 ? "harder" : "other" }),
    good: (draft) => (draft as Shaped).isGood(),
    budget: ({ board, level }) => ({
      attempts: 3 * board.cells.length,
      repairs: board.cells.length,
      mutations: level < 2 ? 4 : 60,
    }),
  };
}

const DESIGNS: GroupWeights = { half: 5, mirror: 2, quarter: 2, mirrors: 1 };
/** After so many designs a board is taken to have no room for one: sooner, if it has fewer than so many cells. */
const [FREE_AFTER, SOONER, SMALL] = [400, 10, 49];

export function reshapedDesign(rules: Rules, job: CraftJob<Clues, Solution>): Design<Shaped> | null {
  const { board, random, tried } = job;
  const { designs = DESIGNS, showpieces: shapesAt } = rules.definition.make ?? {};
  const setter = new Setter(rules, job, "none");
  const isFree = tried >= (board.cells.length < SMALL ? SOONER : FREE_AFTER);
  let first: Shaped | null;
  if (hasCages(rules))
    first = firstDraft(setter, new Cages(rules, job, setter, chooseGroup(job, isFree ? {} : designs)));
  else {
    const shapes = authored(`${rules.where}, make.showpieces`, () => shapesAt?.(LEVELS[job.level]));
    const { least } = boundsOf(rules.definition, board);
    const set =
      job.crafted && shapes && !isFree
        ? showpieces(job, shapes, ({ length }) => length >= Math.max(least, 2), designs)
        : [];
    if (!set) return null;
    // Setters draw long, straight borders. The showpieces' own bends come on top.
    const own = bendsOf(
      board,
      board.cells.map((cell) => set.findIndex((cells) => cells.includes(cell))),
    );
    const bends = job.crafted ? (own >> 1) + bendsOn(job, random.between(...BENDS.crafted)) : bendsOn(job, BENDS.plain);
    first = firstDraft(setter, new Regions(rules, job, set, bends));
  }
  return first && { first, move: (draft, need) => draft.moved(need) };
}
