/** Files the rows of a data set: in one file or, split, in two, and their pictures in a folder. */
import { resolve } from "node:path";
import type { PuzzleKey } from "../analyse/puzzle-key.js";
import type { Row } from "../dataset/tasks.js";
import { identityOf } from "../node/files.js";
import type { OutputFolder } from "../node/output-folder.js";
import { shown } from "../util/arguments.js";
import { groupedBy } from "../util/arrays.js";
import { InputError, UnmetError } from "../util/errors.js";
import { KeySet } from "./key-set.js";

export const USUAL_TEST_SHARE = 0.1;
/** Characters of rows that a split holds back, to see how many share each solution before it gives them a side. */
const HELD = 32_000_000;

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

interface Line {
  text: string;
  solutionKey: PuzzleKey;
  /** Its genre and level. */
  kind: string;
}

export class DatasetFiles {
  readonly counts: Tally = [0, 0];
  private readonly share: number;
  private readonly sinks: Sink[];
  private readonly folder?: OutputFolder;
  private readonly solutions = [new KeySet(), new KeySet()];
  private readonly byKind = new Map<string, Tally>();
  private held: Line[] = [];
  private room = HELD;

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

  async add({ entry, picture, solutionKey }: Row): Promise<void> {
    if (picture) this.folder?.add(picture.name, Buffer.from(picture.png, "base64"));
    const text = `${JSON.stringify(entry)}\n`;
    this.held.push({ text, solutionKey, kind: `${entry.genre} ${entry.level}` });
    this.room -= text.length;
    if (this.share === 0 || this.room < 0) await this.writeHeld();
  }

  async finish(): Promise<void> {
    await this.writeHeld();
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

  /** The commonest solutions take their sides first, so that the rare ones can even out the share. */
  private async writeHeld(): Promise<void> {
    const { held } = this;
    [this.held, this.room] = [[], HELD];
    const groups = [...groupedBy(held, ({ solutionKey }) => String(solutionKey)).values()];
    if (this.share === 0) this.counts[0] += held.length;
    else for (const group of groups.sort((one, other) => other.length - one.length)) this.place(group);
    for (const { text, solutionKey } of held) await this.sinks[Number(this.solutions[1].has(solutionKey))].write(text);
  }

  /**
   * Rows follow their solution, and so their puzzle, which has no other. A new solution goes to the side that is short
   * of its share, in all and among rows of those genres and levels.
   */
  private place(group: Line[]): void {
    const [{ solutionKey }] = group;
    const kinds = group.map(({ kind }) => this.byKind.get(kind) ?? this.byKind.set(kind, [0, 0]).get(kind)!);
    const owed = ([train, test]: Tally): number => this.share * (train + test + group.length) - test;
    const known = this.solutions.findIndex((keys) => keys.has(solutionKey));
    const side = known >= 0 ? known : Number(owed(this.counts) + owed(kinds[0]) >= group.length);
    this.solutions[side].add(solutionKey);
    this.counts[side] += group.length;
    for (const kind of kinds) kind[side]++;
  }
}
