/** Files the rows of a data set: in one file or, split, in two, and their pictures in a folder. */
import { resolve } from "node:path";
import type { Row } from "../dataset/tasks.js";
import { identityOf } from "../node/files.js";
import type { OutputFolder } from "../node/output-folder.js";
import { shown } from "../util/arguments.js";
import { InputError, UnmetError } from "../util/errors.js";
import { KeySet } from "./key-set.js";

export const USUAL_TEST_SHARE = 0.1;

export interface Sink {
  write(data: string | Uint8Array): void | Promise<void>;
  finish(): void;
}

export interface DatasetPlaces {
  out: string;
  testOut?: string;
  testShare?: number | string;
  pictures?: string;
}

/** Rows on the training side, and on the test side. */
type Tally = [train: number, test: number];

export class DatasetFiles {
  readonly counts: Tally = [0, 0];
  private readonly share: number;
  private readonly sinks: Sink[];
  private readonly folder?: OutputFolder;
  private readonly solutions = [new KeySet(), new KeySet()];
  private readonly byKind = new Map<string, Tally>();

  /** A bad name fails now, before any work. */
  constructor(
    { out, testOut, testShare, pictures }: DatasetPlaces,
    sinkOf: (path: string) => Sink,
    folderOf: (path: string) => OutputFolder,
  ) {
    const paths = testOut === undefined ? [out] : [out, testOut];
    const odd = paths.find((path) => /^$|\.(pdf|csv)$/i.test(path));
    if (odd !== undefined) throw new InputError(`A data set is JSON Lines: ${odd || '""'} is no name for it.`);
    if (new Set(paths.map((path) => identityOf(path) ?? resolve(path))).size < paths.length)
      throw new InputError(`The test set needs a file of its own, not ${testOut}.`);
    if (testOut === undefined && testShare !== undefined)
      throw new InputError("A test share needs a file for the test set: give --test-out (testOut in the library).");
    this.share = testOut === undefined ? 0 : Number(testShare ?? USUAL_TEST_SHARE);
    if (testOut !== undefined && !(this.share > 0 && this.share < 1))
      throw new InputError(`The test share must be a number between 0 and 1, such as 0.1, not ${shown(testShare)}.`);
    this.folder = pictures === undefined ? undefined : folderOf(pictures);
    this.sinks = paths.map(sinkOf);
  }

  async add(row: Row): Promise<void> {
    if (row.picture) this.folder?.add(row.picture.name, Buffer.from(row.picture.png, "base64"));
    const side = this.share > 0 ? this.sideOf(row) : 0;
    this.counts[side]++;
    await this.sinks[side].write(`${JSON.stringify(row.entry)}\n`);
  }

  finish(): void {
    this.folder?.publish();
    for (const sink of this.sinks) sink.finish();
  }

  /** Throws if the rows have so few solutions that a side got none of those that it was due. */
  requireBothSides(): void {
    const total = this.counts[0] + this.counts[1];
    const bare = [1 - this.share, this.share].findIndex((share, side) => this.counts[side] === 0 && share * total >= 1);
    if (bare < 0) return;
    throw new UnmetError(
      `The ${bare === 0 ? "training" : "test"} set is empty: the puzzles share too few solutions to split. Try a larger size.`,
    );
  }

  /**
   * A row follows its solution, and so its puzzle, which has no other. A new solution goes to the side that is short of
   * its share, in all and among rows of that genre and level.
   */
  private sideOf({ solutionKey, entry: { genre, level } }: Row): number {
    const kind = this.byKind.get(`${genre} ${level}`) ?? [0, 0];
    this.byKind.set(`${genre} ${level}`, kind);
    const owed = ([train, test]: Tally): number => this.share * (train + test + 1) - test;
    const known = this.solutions.findIndex((keys) => keys.has(solutionKey));
    const side = known >= 0 ? known : Number(owed(this.counts) + owed(kind) >= 1);
    this.solutions[side].add(solutionKey);
    kind[side]++;
    return side;
  }
}
