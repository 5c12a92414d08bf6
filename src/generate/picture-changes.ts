// What became of a user's picture. A record's id spells the picture, so the record alone tells.
import { boardOf } from "../board/board.js";
import { cellName } from "../board/marks.js";
import type { Point } from "../board/types.js";
import { ID } from "../formats/id.js";
import { plural } from "../genre/faults.js";
import type { PuzzleRecord } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import { listed } from "../util/text.js";
import { parseId } from "./recipe.js";

export interface PictureChange {
  at: Point;
  /** What the cell is in the puzzle. In the picture it is the opposite. */
  shaded: boolean;
}

/** The cells in which a puzzle's answer differs from the picture that it was made of; none if it was made of none. */
export function pictureChanges(
  record: Pick<PuzzleRecord, "id" | "genre" | "size" | "clues" | "solution">,
): PictureChange[] {
  if (!ID.exec(record.id)?.[5].includes(".picture-")) return [];
  const board = boardOf(record.size);
  const picture = new Set(parseId(record.id).requirements?.picture);
  const answer = new Set(
    genreOf(record.genre)
      .toMarks(record, record.solution)
      .map(({ at }) => board.at(at[0], at[1])),
  );
  return board.cells
    .filter((cell) => picture.has(cell) !== answer.has(cell))
    .map((cell) => ({ at: board.point(cell), shaded: answer.has(cell) }));
}

/** For the user: those changes, and that the level is lower than was asked. Undefined if there is nothing to tell. */
export function pictureNote(record: PuzzleRecord): string | undefined {
  const { target, requirements } = parseId(record.id);
  if (!requirements?.picture) return undefined;
  const changes = pictureChanges(record);
  const told = [true, false].flatMap((shaded) => {
    const cells = changes.filter((change) => change.shaded === shaded).map(({ at }) => cellName(at));
    return cells.length > 0 ? `${shaded ? "shaded" : "cleared"} ${listed(cells, "and")}` : [];
  });
  const { level } = record.difficulty;
  const sentences = [
    changes.length > 0 &&
      `Changed ${plural(changes.length, "cell")} of the picture, which was ambiguous or harder than ${target === "any" ? "medium" : target}: ${told.join("; ")}.`,
    target !== "any" && target !== level && `The puzzle is ${level}: a picture is never changed to make it harder.`,
  ];
  return sentences.filter(Boolean).join(" ") || undefined;
}
