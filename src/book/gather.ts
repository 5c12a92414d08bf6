// A book's puzzles: read or made, proved, and each of them there only once.
import { DEFAULT_TIMEOUT } from "../analyse/options.js";
import { messageOf, skipUnreadable, valueOf } from "../analyse/outcome.js";
import { puzzleKey } from "../analyse/puzzle-key.js";
import { produce, RunCounts } from "../collections/produce.js";
import type { Exclusions } from "../collections/record-filter.js";
import { readInputs, withoutIds, type InputItem, type ReadOptions } from "../formats/input.js";
import { puzzleName } from "../formats/validate.js";
import { pictureNote } from "../generate/picture-changes.js";
import { seriesId } from "../generate/recipe.js";
import type { Series } from "../generate/request.js";
import { plural } from "../genre/faults.js";
import { genreOf } from "../genres/index.js";
import { mapInOrder } from "../node/ordered.js";
import type { Runner } from "../node/runner.js";
import { InputError, UnmetError } from "../util/errors.js";
import type { ChapterOutline } from "./outline.js";
import type { BookPuzzle } from "./pages/manuscript.js";
import { MOST_IN_A_BOOK } from "./schema.js";
import { bookTasks } from "./tasks.js";
import type { BookOptions } from "./types.js";

export interface GatherOptions extends Omit<BookOptions, "folder" | "workers"> {
  reading?: ReadOptions;
  onProgress?(done: number): void;
}

export class Gatherer {
  readonly warnings = new Set<string>();
  count = 0;
  /** Two chapters with one request share a run, which the second takes up where the first left it. */
  private readonly runs = new Map<string, RunCounts>();

  /** `taken` starts with the puzzles that are excluded. */
  constructor(
    private readonly runner: Runner,
    private readonly taken: Exclusions,
    private readonly options: GatherOptions,
    private readonly keepsRepeats: boolean,
  ) {}

  async read({ where, inputs, puzzles: given, genre, count }: ChapterOutline): Promise<BookPuzzle[]> {
    const { trust = false, timeout = DEFAULT_TIMEOUT.solve, signal, hideIds } = this.options;
    const onGuess = (message: string): unknown => this.warnings.add(message);
    const reading = { ...this.options.reading, onGuess, ...(genre !== undefined && { genre: genreOf(genre).id }) };
    const items = given?.map((value, index): InputItem => ({ value, where: `${where}.puzzles[${index}]` }));
    const task = bookTasks.bookPuzzle({ trust, timeout });
    const puzzles: BookPuzzle[] = [];
    const repeats: string[] = [];
    const misrated: string[] = [];
    const failures: UnmetError[] = [];
    const read = items ?? readInputs(inputs, reading);
    for await (const [item, outcome] of mapInOrder(this.runner, task, hideIds ? withoutIds(read) : read, { signal })) {
      if (skipUnreadable(outcome, reading, item.where)) continue;
      const name = puzzleName(item.value, item.where);
      try {
        const { puzzle, storedLevel = puzzle.difficulty.level } = valueOf(outcome, name);
        if (!this.take(puzzle)) repeats.push(name);
        else {
          puzzles.push(puzzle);
          if (storedLevel !== puzzle.difficulty.level) misrated.push(name);
        }
      } catch (error) {
        if (!(error instanceof UnmetError)) throw error;
        failures.push(error);
      }
      if (puzzles.length + failures.length === count) break;
    }
    // One run names every puzzle that has to be mended.
    if (failures.length > 0) throw Object.assign(failures[0], { message: failures.map(messageOf).join("\n") });
    if (repeats.length > 0) {
      this.warnings.add(`Left out ${someOf(repeats)}: already in the book or excluded, perhaps turned or mirrored.`);
    }
    if (misrated.length > 0) {
      this.warnings.add(`The stored level of ${someOf(misrated)} is not what rating gives. The rated one is printed.`);
    }
    if (puzzles.length >= (count ?? 1)) return puzzles;
    const besides = repeats.length > 0 ? `, besides ${repeats.length} already in the book or excluded` : "";
    throw new UnmetError(
      `${where} needs ${plural(count ?? 1, "puzzle")}, but its input has ${puzzles.length}${besides}.`,
    );
  }

  async make(series: Series, count: number, where: string): Promise<BookPuzzle[]> {
    const { timeout = DEFAULT_TIMEOUT.make, hideIds } = this.options;
    const counts = this.runs.get(seriesId(series)) ?? new RunCounts();
    this.runs.set(seriesId(series), counts);
    const puzzles: BookPuzzle[] = [];
    const order = {
      series,
      count: counts.made + count,
      excluded: this.taken,
      format: "jsonl",
      solver: "builtin",
      timeout,
    } as const;
    try {
      for await (const line of produce(this.runner, order, counts, this.options.signal)) {
        const puzzle: BookPuzzle = JSON.parse(line);
        puzzles.push(puzzle);
        this.take(puzzle);
        const note = series.requirements?.picture && pictureNote(JSON.parse(line));
        if (note) this.warnings.add(`${where}: ${note}`);
      }
    } catch (error) {
      if (error instanceof UnmetError) {
        error.message = `${where}: ${hideIds ? error.message.replaceAll(`${seriesId(series)}.`, "index ") : error.message}`;
      }
      throw error;
    }
    return puzzles;
  }

  private take(puzzle: BookPuzzle): boolean {
    if (!this.taken.add(puzzleKey(puzzle)) && !this.keepsRepeats) return false;
    if (++this.count > MOST_IN_A_BOOK) throw new InputError(`A book holds ${MOST_IN_A_BOOK} puzzles at most.`);
    this.options.onProgress?.(this.count);
    return true;
  }
}

function someOf(names: readonly string[]): string {
  return names.length > 1 ? `${names.length} puzzles (the first is ${names[0]})` : names[0];
}
