import { DEFAULT_TIMEOUT } from "../analyse/options.js";
import { valueOf } from "../analyse/outcome.js";
import { readExcluded } from "../collections/produce.js";
import { Exclusions } from "../collections/record-filter.js";
import { exclusionsOf } from "../collections/repeats.js";
import { hasFog } from "../formats/caption.js";
import { publicId } from "../formats/public-id.js";
import { genreOf } from "../genres/index.js";
import { mapInOrder } from "../node/ordered.js";
import type { Runner } from "../node/runner.js";
import { InputError } from "../util/errors.js";
import { examplesFor } from "./examples/examples.js";
import { told } from "./examples/telling.js";
import { Gatherer, type GatherOptions } from "./gather.js";
import type { Outline } from "./outline.js";
import { layOutCover, printCover } from "./pages/cover.js";
import { allPuzzles, type BookPuzzle, type Chapter } from "./pages/manuscript.js";
import { MM } from "./pages/press.js";
import { printBook } from "./pages/print-book.js";
import { paragraphsOf, typeset } from "./pages/punctuation.js";
import { genresOf } from "./pages/summary.js";
import { printWorksheet } from "./pages/worksheet.js";
import { bookTasks } from "./tasks.js";
import type { Book } from "./types.js";

export { bookletOutline, readOutline } from "./outline.js";

const FOG = "Paper cannot lift fog, so every clue shows from the start.";

/** The same outline and inputs give the same bytes, whatever the runner. The runner stays open. */
export async function makeBook(outline: Outline, runner: Runner, options: GatherOptions = {}): Promise<Book> {
  const { ids, hints, front } = outline;
  const { words } = front;
  const { hideIds = true, cover: hasCover = outline.namesCover, signal, reading } = options;
  if (hasCover && front.kind !== "paperback") throw new InputError("A worksheet has no cover.");
  // A text that is too long is refused before any puzzle is made.
  if (hasCover) layOutCover(front);
  const taken = (await exclusionsOf(outline.exclude, (input) => readExcluded(input, reading))) ?? new Exclusions();
  const gatherer = new Gatherer(runner, taken, options, front.kind === "booklet");
  const lists: BookPuzzle[][] = [];
  // Inputs come first: a request can replace a puzzle that is taken, and an input cannot.
  for (const [index, chapter] of outline.chapters.entries()) {
    if (!chapter.series) lists[index] = await gatherer.read(chapter);
  }
  for (const [index, { series, count, where }] of outline.chapters.entries()) {
    if (series) lists[index] = await gatherer.make(series, count!, where);
  }

  const chapters = outline.chapters.map(({ title, introduction, perPage, cellSize, keepOrder }, index): Chapter => {
    const ordered = keepOrder ? lists[index] : lists[index].toSorted((a, b) => a.difficulty.score - b.difficulty.score);
    return {
      title: typeset(title ?? "", words) || genresOf(ordered, words, 2),
      introduction: paragraphsOf(introduction, words),
      puzzles: ordered.map((puzzle) => ({
        ...puzzle,
        id: !ids ? undefined : hideIds ? publicId(puzzle) : puzzle.id,
      })),
      perPage,
      cell: cellSize && cellSize * MM,
    };
  });
  const puzzles = allPuzzles({ chapters });
  if (hints) {
    const task = bookTasks.keyStep({ timeout: options.timeout ?? DEFAULT_TIMEOUT.solve });
    for await (const [puzzle, outcome] of mapInOrder(runner, task, puzzles, { signal })) {
      const step = valueOf(outcome, `The hint for puzzle ${puzzles.indexOf(puzzle) + 1}`);
      puzzle.hint = step && told(step, genreOf(puzzle.genre), words);
    }
  }
  const teaching = { runner, taken, words, signal, withSteps: front.kind === "paperback" };
  const series = outline.chapters.map((chapter) => chapter.series);
  const examples = await examplesFor(chapters, series, front.kind === "worksheet" ? undefined : teaching);

  const manuscript = { ...front, title: front.title || genresOf(puzzles, words, 1), chapters, examples };
  const printed = await (front.kind === "worksheet" ? printWorksheet : printBook)(manuscript, signal);
  const cover = hasCover ? await printCover(manuscript, puzzles, printed.pages, signal) : undefined;
  const fog = puzzles.some(hasFog) ? [FOG] : [];
  const warnings = [...outline.warnings, ...gatherer.warnings, ...fog, ...printed.warnings, ...(cover?.warnings ?? [])];
  return { ...printed, ...(cover && { cover: cover.pdf }), puzzles: puzzles.length, warnings: [...new Set(warnings)] };
}
