// Variant sudoku's part in the plain generator and in the crafting search. Both take their drafts from a `Mixer`.
import { outside } from "../../../genre/capabilities.js";
import { countClues } from "../../../genre/clue-fields.js";
import type { CraftJob, Crafting, Design, Need } from "../../../genre/crafting.js";
import type { Job, PuzzleGenerator } from "../../../genre/generator.js";
import { fogToOrder, withFog, type FogPlan } from "../../../rules/fog/laying.js";
import { scaledScores } from "../../../search/scores.js";
import { chooseGroup, PLAIN_GROUPS } from "../../../search/symmetries.js";
import { EXPERT, powersAt } from "../../../solver/deducer/lookahead.js";
import type { Random } from "../../../util/random.js";
import { declared, rules } from "../definition.js";
import { model, type MixClues, type MixSolution } from "../model.js";
import { orbitsIn, type Bench, type MixDraft, type Orbit } from "./bench.js";
import { ByPencil, suitsPencil } from "./by-pencil.js";
import { Mixer, type Wishes } from "./mixer.js";

/** The layouts after which an index is barren. */
const LAYOUTS = 50;

/** By a puzzle's random source, which all its jobs share. */
const mixers = new WeakMap<Random, Mixer>();

function mixerOf(job: Job): Mixer {
  if (!mixers.has(job.random)) mixers.set(job.random, new Mixer(job));
  return mixers.get(job.random) as Mixer;
}

function plainDraft(job: Job, take: (mixer: Mixer, wishes: Wishes) => Orbit[] | null): MixDraft | null {
  const mixer = mixerOf(job);
  const orbits = take(mixer, { group: PLAIN_GROUPS[job.symmetry], isStrict: true, floors: true });
  return orbits && (mixer.bench as Bench).draftOf(orbits);
}

function fogged(draft: MixDraft, job: Job, plan: FogPlan): MixDraft | null {
  return job.options.fog ? withFog(model, draft, job, plan) : draft;
}

export const generator: PuzzleGenerator<MixClues, MixSolution> = {
  // The flow floor gives way after a third of the attempts, which only a small board gets to.
  draft: (job) =>
    plainDraft(job, (mixer, wishes) => (mixer.tried < LAYOUTS || job.size.width < 9 ? mixer.fresh(job, wishes) : null)),
  mutate: (_, job) => plainDraft(job, (mixer, wishes) => mixer.thinned(job, wishes)),
  shortcuts: {
    // Nearly every draft is solved by its level, which a pencil can show. What it leaves open may yield to what-ifs.
    undecided({ clues }, level, job) {
      const setup = level === job.level && !job.minimal && rules.read({ size: job.size, clues });
      if (!setup || level === EXPERT || setup.fog || !suitsPencil(setup)) return undefined;
      return new ByPencil(setup).solvesWithAll(powersAt(model.lookahead, level)) ? [] : undefined;
    },
  },
  // A draft comes stripped to its level, so this is only for minimal puzzles.
  strip: {
    isIdle: ({ minimal }) => !minimal,
    groups({ clues }, { size, symmetry, random }) {
      const orbits = random.shuffle(orbitsIn(rules.read({ size, clues }), PLAIN_GROUPS[symmetry]));
      const isGiven = ({ clues: [{ kind }] }: Orbit): number => Number(kind.isGiven ?? false);
      // With next to no givens, each proof that it is still unique takes far too long. So they are tried last.
      return orbits.sort((one, other) => isGiven(one) - isGiven(other)).map(({ keys }) => keys);
    },
    without: (clues, gone, { size }) => rules.without({ size, clues }, gone) as MixClues,
  },
  good: (draft, job) => mixerOf(job).isGood(draft, job),
  finish: (draft, job) => fogged(draft, job, { whatIfs: job.minimal }),
  flow: ({ level, size }) => (level === 1 && size.width >= 6 ? { places: 2, latest: 50, whatIfs: 1 } : undefined),
  budget: () => ({ attempts: 3 * LAYOUTS, mutations: 5 }),
};

type Kept = MixDraft & { orbits: Orbit[] };

function design(job: CraftJob): Design<Kept> | null {
  const { requirements, random, floors, tried, size } = job;
  const { pattern, clues, score, techniques } = requirements;
  const mixer = mixerOf(job);
  if (job.crafted && floors && size.width === 9 && mixer.tried >= LAYOUTS) return null;
  // Four clues at a time are too coarse for a jigsaw's borders and a still life, and soon for a tight limit on givens.
  const { isJigsaw, counters } = mixer.mix;
  const fourfold = tried === 0 && size.width === 9 && !isJigsaw ? { quarter: 3, mirrors: 1 } : {};
  const others = counters.length > 0 ? {} : { mirror: tried < 3 ? 1 : 0, ...fourfold };
  const group = pattern ? "none" : chooseGroup(job, { half: 8, ...others });
  const wishes = { group, isStrict: !job.crafted || requirements.symmetry !== undefined, pattern, floors };
  const first = mixer.fresh(job, wishes);
  const { bench } = mixer;
  if (!first || !bench) return null;
  const kept = (orbits: Orbit[] | null): Kept | null => orbits && { ...bench.draftOf(orbits), orbits };
  const movable = pattern ? bench.drawn : [...bench.drawn, ...bench.givens];

  /** One orbit more, one fewer, or one for another. */
  const stepped = (draft: Kept, { way }: Need): Orbit[] => {
    const count = countClues(declared, draft);
    const towards =
      clues && outside(count, clues) > 0 ? (count < clues[0] ? "easier" : "harder") : random.chance(30) ? "other" : way;
    const [on, off] = [true, false].map((is) =>
      random.pick(movable.filter((orbit) => draft.orbits.includes(orbit) === is)),
    );
    return [
      ...draft.orbits.filter((orbit) => orbit !== on || towards === "easier"),
      ...(off && towards !== "harder" ? [off] : []),
    ];
  };
  const isSteered = (clues ?? score) !== undefined || job.level === 0;
  return {
    first: kept(first) as Kept,
    move: (draft, need) =>
      kept(
        isSteered || (techniques.length > 0 && need.open.length > 0)
          ? stepped(draft, need)
          : mixer.thinned(job, wishes),
      ),
    flaws: (draft) => mixer.flawsOf(draft, job),
  };
}

export const crafting: Crafting<MixClues, MixSolution> = {
  design,
  scores: ({ board }) => scaledScores([5.5, 8, 11, 15], board, 81),
  // Scores differ too much from one mix to the next for a band to mean anything.
  isUnmeasured: () => true,
  whatIfs: [0, 1, Infinity, Infinity],
  // Few mixes can start from a set window, so those are tried only at first.
  finish: (draft, job) =>
    (job.tried < 2 ? fogged(draft, job, fogToOrder(job)) : null) ?? fogged(draft, job, { whatIfs: false }),
  tuning: ({ requirements: { clues, score } }) => ({
    undecided: 0.1,
    patience: (clues ?? score) ? 80 : 6,
    moveWork: (clues ?? score) ? 20 : 60,
    weight: 1,
    latestHardStep: 49,
  }),
};
