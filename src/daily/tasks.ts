import { solvedAndRated } from "../analyse/proof.js";
import { puzzleKey, type PuzzleKey } from "../analyse/puzzle-key.js";
import { readRecord } from "../collections/tasks.js";
import type { InputItem } from "../formats/items.js";
import { withPublicId } from "../formats/public-id.js";
import { parsePuzzle } from "../formats/validate.js";
import type { Recipe } from "../generate/request.js";
import type { Puzzle, PuzzleRecord } from "../genre/genre.js";
import { Words, type WordTable } from "../language/words.js";
import { defineTasks } from "../node/runner.js";
import type { Brand } from "../render/brand.js";
import type { PreviewWords } from "../render/preview.js";
import { absentPlugin } from "../site/site-folder.js";
import { attempt, InputError } from "../util/errors.js";

export interface Keyed {
  record: PuzzleRecord;
  key: PuzzleKey;
}

/** Null for a barren index. */
async function makeDay(recipe: Recipe, { timeout }: { timeout: number }): Promise<Keyed | null> {
  const { makeRecord } = await import("../generate/make-record.js");
  const record = await makeRecord(recipe, { solver: "builtin", timeout });
  return record && { record, key: puzzleKey(record) };
}

function keyOfInput({ value, where }: InputItem): PuzzleKey {
  return puzzleKey(parsePuzzle(value, where));
}

async function proveDay({ value, where }: InputItem, { timeout }: { timeout: number }): Promise<Keyed> {
  const record = withPublicId(await solvedAndRated(parsePuzzle(value, where), { timeout, trust: false }));
  return { record, key: puzzleKey(record) };
}

function readDay({ file, text }: { file: string; text: string }): Keyed {
  const record = readRecord(text);
  if (record) return { record, key: puzzleKey(record) };
  const advice = absentPlugin(attempt(() => JSON.parse(text)));
  if (advice) throw new InputError(`${file} ${advice}`);
  throw new InputError(
    `${file} is not a sound puzzle record. Restore it from a copy, or delete it to have that day made again.`,
  );
}

/** A PNG in base 64. */
async function previewDay(
  { puzzle, words }: { puzzle: Puzzle; words: PreviewWords },
  site: Brand & { language: string; table: WordTable },
): Promise<string> {
  const { previewPng } = await import("../render/preview.js");
  return (await previewPng(puzzle, words, site, new Words(site.language, site.table))).toString("base64");
}

export const dailyTasks = defineTasks("daily", { makeDay, keyOfInput, proveDay, readDay, previewDay });
