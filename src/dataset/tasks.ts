import { solutionKey, type PuzzleKey } from "../analyse/puzzle-key.js";
import { hasFog } from "../formats/caption.js";
import type { InputItem } from "../formats/items.js";
import { publicId } from "../formats/public-id.js";
import { parsePuzzle, type InputPuzzle } from "../formats/validate.js";
import { defineTasks } from "../node/runner.js";
import type { DatasetEntry } from "./entry.js";
import type { Grade } from "./grade.js";

export interface RowSettings {
  timeout: number;
  maxMemory?: number;
  steps?: boolean;
  /** The folder that pictures will go into. */
  pictures?: string;
}

/** A row, with all that it takes to file it. */
export interface Row {
  entry: DatasetEntry;
  solutionKey: PuzzleKey;
  /** Its name in the folder, and its bytes in base 64. */
  picture?: { name: string; png: string };
}

export async function rowOf(puzzle: InputPuzzle, { pictures, ...settings }: RowSettings): Promise<Row> {
  const { entryOf } = await import("./entry.js");
  // Unlike an id, which is anyone's text, this is always a safe name.
  const name = `${publicId(puzzle)}.png`;
  const pictured = pictures === undefined ? undefined : (await import("./picture.js")).picturedOf(puzzle);
  const picture = pictured && { path: `${pictures?.replace(/[\\/]+$/, "")}/${name}`, paragraph: pictured.paragraph };
  const { entry, solution } = await entryOf(puzzle, { ...settings, picture });
  const png = pictured && (await (await import("../render/png.js")).toPng(pictured.drawing)).toString("base64");
  return { entry, solutionKey: solutionKey(puzzle, solution), picture: png === undefined ? undefined : { name, png } };
}

/** A puzzle's row, and what it lost on the way. */
async function row({ value, where }: InputItem, settings: RowSettings): Promise<{ output: Row; loss?: string }> {
  const puzzle = parsePuzzle(value, where);
  const loss = hasFog(puzzle) ? "A prompt cannot lift fog, so it gives every clue." : undefined;
  return { output: await rowOf(puzzle, settings), loss };
}

export interface Answered extends InputItem {
  /** Each with the id that it was filed under. */
  replies: { id: string | null; reply: string | null }[];
}

/** Without `limits`, nothing is solved, so nothing can run out of time. */
export async function grade({ value, where, replies }: Answered, limits?: { timeout: number }): Promise<Grade[]> {
  const grader = new (await import("./grade.js")).Grader(parsePuzzle(value, where), limits);
  const grades = [];
  for (const { reply } of replies) grades.push(await grader.grade(reply));
  return grades;
}

export const datasetTasks = defineTasks("dataset", {
  row,
  grade: (item: Answered, limits: { timeout: number }) => grade(item, limits),
});
