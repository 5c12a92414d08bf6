// Which kinds of puzzle a book has to explain, and a worked example for each that is none of its own puzzles.
import { DEFAULT_TIMEOUT } from "../../analyse/options.js";
import { valueOf } from "../../analyse/outcome.js";
import { puzzleKey } from "../../analyse/puzzle-key.js";
import type { KeySet } from "../../collections/key-set.js";
import { exampleOf } from "../../generate/example.js";
import { parseId } from "../../generate/recipe.js";
import { resolveRequest, type Recipe, type Series } from "../../generate/request.js";
import type { Genre, GenreOptions, OptionSpec, Puzzle } from "../../genre/genre.js";
import { genreOf } from "../../genres/index.js";
import type { Words } from "../../language/words.js";
import { runOne, type Runner } from "../../node/runner.js";
import { range } from "../../util/arrays.js";
import { attempt } from "../../util/errors.js";
import type { Chapter, WorkedExample } from "../pages/manuscript.js";
import { neededBy } from "../pages/rules.js";
import { genreIdsOf } from "../pages/summary.js";
import { bookTasks } from "../tasks.js";
import { lessonSteps } from "./lesson-steps.js";
import { LESSONS } from "./lessons.js";
import type { FoundStep } from "./path.js";
import { told, type ToldStep } from "./telling.js";

type Example = Pick<WorkedExample, "puzzle" | "steps">;

interface Teaching {
  runner: Runner;
  /** The book's own puzzles, and those that it excludes. */
  taken: KeySet;
  words: Words;
  /** Otherwise an example is only shown solved. */
  withSteps: boolean;
  signal?: AbortSignal;
}

const STEPS = 3;
/** How many puzzles are made in search of a good example. */
const TRIES = 8;
const GOOD_ENOUGH = 2;
const SIDES = [5, 6, 4, 7, 8];
const LIMIT = { timeout: DEFAULT_TIMEOUT.solve };

/** Such an option may change the rules. A number or a flag only changes how puzzles are made, or a note. */
function choosesRules({ type }: OptionSpec): boolean {
  return type === "choice" || type === "list";
}

/** A kind is a genre or, where options choose the rules, the rules that a chapter has. `series` are the chapters'. */
export async function examplesFor(
  chapters: readonly Chapter[],
  series: readonly (Series | undefined)[],
  teaching?: Teaching,
): Promise<WorkedExample[]> {
  const kinds = new Map<string, WorkedExample>();
  for (const [index, chapter] of chapters.entries()) {
    for (const genre of genreIdsOf(chapter.puzzles).map((id) => genreOf(id))) {
      const own = chapter.puzzles.filter((puzzle) => puzzle.genre === genre.id);
      // A worksheet shows no chapters, so there only their titles could tell a genre's kinds apart.
      const hasKinds = genre.supported.options.some(choosesRules) && (teaching || genre.title);
      const rules = hasKinds ? neededBy(own) : undefined;
      const key = JSON.stringify([genre.id, rules]);
      if (!kinds.has(key)) {
        const example = teaching ? await exampleFor(genre, own, rules, series[index], teaching) : { steps: [] };
        kinds.set(key, { genre: genre.id, chapters: [], ...example });
      }
      kinds.get(key)!.chapters.push(index);
    }
  }
  return [...kinds.values()];
}

/** With `rules`, the example has no others, and all of them if it can. */
async function exampleFor(
  genre: Genre,
  own: readonly Puzzle[],
  rules: readonly string[] | undefined,
  series: Series | undefined,
  { runner, taken, words, withSteps, signal }: Teaching,
): Promise<Example> {
  const name = `The example of ${genre.id}`;
  const stored = await exampleOf(genre);
  if (!stored) return { steps: [] };
  const fits = (puzzle: Puzzle): boolean =>
    !taken.has(puzzleKey(puzzle)) && (!rules || neededBy([puzzle]).every((rule) => rules.includes(rule)));
  const lacking = (puzzle: Puzzle): number => (rules ? rules.length - neededBy([puzzle]).length : 0);

  for (const lesson of withSteps ? LESSONS.filter((each) => each.genre === genre.id) : []) {
    const bare = lesson.puzzle ? { genre: genre.id, ...lesson.puzzle } : stored;
    if (!fits(bare) || lacking(bare) > 0) continue;
    const task = bookTasks.bookPuzzle({ trust: true, ...LIMIT });
    const { puzzle } = valueOf(await runOne(runner, task, { value: bare, where: name }), name);
    return { puzzle, steps: lessonSteps(lesson, puzzle, words) };
  }

  let best: (Example & { faults: number }) | undefined;
  for (const source of [stored, ...recipesFor(genre, stored.id, own, series)]) {
    signal?.throwIfAborted();
    const made =
      "clues" in source
        ? { value: source, failure: undefined }
        : await runOne(runner, bookTasks.example(LIMIT), source);
    const puzzle = made.failure && made.failure.kind !== "bug" ? null : valueOf(made, name);
    if (!puzzle || !fits(puzzle)) continue;
    const path = withSteps ? valueOf(await runOne(runner, bookTasks.firstSteps(LIMIT), puzzle), name) : [];
    const { steps, faults } = chosenSteps(path, genre, words);
    const candidate = { puzzle, steps, faults: faults + 20 * lacking(puzzle) };
    if (!best || candidate.faults < best.faults) best = candidate;
    if (best.faults < GOOD_ENOUGH) break;
  }
  return { puzzle: best?.puzzle, steps: best?.steps ?? [] };
}

/** Small and easy puzzles with a chapter's options. Where those are not known, each variant gets a turn. */
function recipesFor(genre: Genre, exampleId: string, own: readonly Puzzle[], series?: Series): Recipe[] {
  const usual = parseId(exampleId);
  const specs = genre.supported.options.filter(choosesRules);
  if (specs.length === 0) return range(TRIES).map((index) => ({ ...usual, index: usual.index + 1 + index }));
  const known = series?.options ?? genre.optionsOf?.(own);
  const choices: GenreOptions[] = known
    ? [Object.fromEntries(specs.map(({ name }) => [name, known[name]]))]
    : specs.flatMap((spec) => (spec.type === "choice" ? spec.choices.map((choice) => ({ [spec.name]: choice })) : []));
  return choices.flatMap((options) => {
    const request = { genre: genre.id, difficulty: "easy", seed: "example", options } as const;
    const sizes = [...SIDES, own[0].size].flatMap((size) => attempt(() => resolveRequest({ ...request, size })) ?? []);
    // A mix of rules may have no puzzle on the smallest board.
    return sizes.slice(0, 2).flatMap((small) => range(TRIES / 2).map((index) => ({ ...small, index })));
  });
}

/** The techniques of a step that are its genre's own, and not those of every genre with digits. */
function ownTechniques({ techniques, wordings: [{ sentences }] }: FoundStep): string[] {
  const isUsualHouse = /\b(row|column|box) \d/.test(sentences.at(-1)!);
  return techniques.filter((id) => id !== "naked-single" && (id !== "hidden-single" || !isUsualHouse));
}

/** What counts against a step of an example. `shown` are the techniques of the steps before it. */
function faultsOf(
  step: FoundStep,
  { text, isWhole, letters = [], marks }: ToldStep,
  shown: ReadonlySet<string>,
): number {
  const own = ownTechniques(step);
  const isFresh = (id: string): boolean => !shown.has(id);
  const dullness = own.some(isFresh) ? 0 : own.length > 0 ? 0.8 : step.techniques.some(isFresh) ? 1.4 : 2.2;
  const slightness = marks.some(({ value }) => value) ? 0 : marks.some(({ kind }) => kind !== "digit") ? 0.25 : 2;
  const length = Math.max(0, text.length - 130) / 30 + Math.max(0, letters.length - 3) / 2;
  return (isWhole ? 0 : 4) + dullness + slightness + length;
}

/** A few short steps that each show something new, as near the start as can be. */
function chosenSteps(
  path: readonly FoundStep[],
  genre: Genre,
  words: Words,
): Pick<Example, "steps"> & { faults: number } {
  const all = path.map((step) => told(step, genre, words));
  const shown = new Set<string>();
  const steps: Example["steps"] = [];
  let [next, faults] = [0, 0];
  while (steps.length < STEPS && next < all.length) {
    const last = Math.max(next, all.length - STEPS + steps.length);
    const costs = all.slice(next, last + 1).map((step, skipped) => {
      const gap = skipped === 0 ? 0 : (steps.length === 0 ? 3 : 0.2) + skipped / 20;
      return faultsOf(path[next + skipped], step, shown) + gap;
    });
    const skipped = costs.indexOf(Math.min(...costs));
    faults += costs[skipped];
    steps.push({ ...all[next + skipped], isLater: skipped > 0 });
    for (const id of path[next + skipped].techniques) shown.add(id);
    next += skipped + 1;
  }
  return { steps, faults: path.length > 0 ? faults + 3 * (STEPS - steps.length) : 0 };
}
