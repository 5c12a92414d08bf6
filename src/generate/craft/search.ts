/**
 * Makes a puzzle to requirements, as a setter does: first a design, then a solution that makes the design work. The solution
 * is annealed under the design, and all that was ordered is a term of the cost. A design that resists is given up.
 */
import type { Toolkit } from "../../analyse/toolkit.js";
import type { Requirements } from "../../genre/capabilities.js";
import type { CraftJob, Design, Need, Tuning } from "../../genre/crafting.js";
import type { Job, PuzzleGenerator } from "../../genre/generator.js";
import { bearableLoss, bearsLoss, localSearch } from "../../search/local-search.js";
import { powersAt } from "../../solver/deducer/lookahead.js";
import { undecidedAt, type AnyDraft, type Finished } from "../drafts.js";
import type { Recipe } from "../request.js";
import { criteriaOf, hasWishes } from "./criteria.js";
import { Evaluator, type Candidate } from "./evaluator.js";
import { roughShortcuts, stripped, unreached } from "./reach.js";
import { Studies } from "./studies.js";

const TUNING: Tuning = { undecided: 1, flaw: 8, patience: 200, moveWork: 1, weight: 1 };

/** The work after which an index is barren, on 100 cells: some ten seconds. */
const BUDGET = 500_000;
/** The style's own criteria give way to the user's after this much. */
const STRICT_FOR = 60_000;
/** The work of drawing a design, in moves. */
const DESIGNING = 50;
const MOST_EASE = 4;

export async function craft(
  toolkit: Toolkit,
  generator: PuzzleGenerator,
  recipe: Recipe & { requirements: Requirements },
  plainJob: Job,
): Promise<Finished | null> {
  const { requirements } = recipe;
  const crafting = await toolkit.genre.crafting();
  const shortcuts = crafting.shortcuts ?? roughShortcuts(toolkit);
  const floors = (requirements.pattern ?? requirements.clues ?? requirements.score) === undefined;
  const area = Math.max(plainJob.board.cells.length / 100, 0.6);
  // A wish may be hopeless, and then has to end as soon on a large board as on a small one. The style alone never is.
  const budget = hasWishes(requirements) ? BUDGET : BUDGET * Math.max(area * area, 1);

  for (let work = 0, ease = 0, tried = 0; work < budget; tried++) {
    toolkit.deadline.check();
    await toolkit.deadline.pause();
    const relaxed = hasWishes(requirements)
      ? work > STRICT_FOR * Math.min(area, 3)
      : !!crafting.isUnmeasured?.(plainJob) && work > budget / 2;
    const criteria = criteriaOf(recipe, toolkit.genre, { ...crafting, flow: generator.flow }, plainJob, {
      relaxed,
      tried,
      ease,
    });
    const studies = new Studies(toolkit, plainJob.board);
    const powers = powersAt(toolkit.genreModel.lookahead, criteria.level);
    const job: CraftJob = {
      ...plainJob,
      level: criteria.level,
      requirements,
      crafted: requirements.style === "crafted",
      floors,
      ease,
      tried,
      strip: (draft, groups) =>
        stripped(toolkit, plainJob.size, draft, groups, criteria, generator.strip?.asksSolverFrom !== Infinity),
      undecided: (draft, level) =>
        studies.of(draft, (recall) =>
          recall(`level ${level}`, (studied) => undecidedAt(toolkit, studied, level)).slice(),
        ),
      unreached: (draft) =>
        studies.of(draft, (recall) =>
          recall(
            "unreached",
            (studied) => unreached(toolkit, studied, powers, criteria.whatIfs),
            () => shortcuts?.unreached(draft, plainJob.board, powers, criteria.whatIfs),
          ).slice(),
        ),
    };
    const tuning = { ...TUNING, patience: Math.ceil(TUNING.patience * Math.max(area, 1)), ...crafting.tuning?.(job) };
    const scale = (area * tuning.weight) / (hasWishes(requirements) ? 1 : (tuning.stamina ?? 1));
    work += DESIGNING * tuning.moveWork * scale;
    const design = crafting.design(job);
    if (!design) continue;
    const evaluator = new Evaluator(
      toolkit,
      studies,
      { good: generator.good, finish: crafting.finish, shortcuts },
      job,
      design,
      criteria,
      tuning,
    );
    const allowed = (budget - work) / scale;
    const best = anneal(design, evaluator, job, tuning, () => evaluator.work > allowed);
    if (best?.finished && best.cost === 0) return best.finished;
    work += evaluator.work * scale;
    if (best && best.way !== "other") ease += best.way === "easier" ? 1 : -1;
    ease = Math.min(Math.max(ease, -MOST_EASE), MOST_EASE);
  }
  return null;
}

/** The best candidate under a design; null if no draft had its looks. */
function anneal(
  design: Design,
  evaluator: Evaluator,
  job: Job,
  { patience, moveWork }: Tuning,
  stop: () => boolean,
): Candidate | null {
  const { random } = job;
  const move = (draft: AnyDraft, need: Need): AnyDraft | null => {
    evaluator.work += moveWork;
    return design.move(draft, need);
  };
  // Looks are far cheaper to evaluate than logic, so they are put right first.
  const fair = localSearch(
    { draft: design.first, cost: evaluator.flawCost(design.first) },
    {
      patience: 2 * patience,
      stop,
      mutate(current) {
        const draft = move(current.draft, { open: [], way: "other" });
        return draft && { draft, cost: evaluator.flawCost(draft) };
      },
      cost: ({ cost }) => cost,
      isGoal: ({ cost }) => cost === 0,
      accepts: (loss) => bearsLoss(loss, random),
    },
  );
  const first = fair && evaluator.evaluate(fair.draft, null, Infinity);
  if (!first) return null;
  let best = first;
  localSearch(first, {
    patience,
    stop,
    mutate(current) {
      const draft = move(current.draft, current);
      // Drawing the loss that will be borne first lets the evaluator drop a draft as soon as it exceeds that.
      const next = draft && evaluator.evaluate(draft, current, current.cost + bearableLoss(random));
      if (next && next.cost < best.cost) best = next;
      return next;
    },
    cost: ({ cost }) => cost,
    isGoal: ({ cost }) => cost === 0,
    accepts: () => true,
  });
  return best;
}
