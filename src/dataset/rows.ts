/** A data set's rows as input: each carries its puzzle as JSON text. */
import { INPUT_LIMITS, nestsDeeper } from "../formats/limits.js";
import { attempt, InputError } from "../util/errors.js";
import { isObject, quoted } from "../util/text.js";

function isRow(value: unknown): value is Record<string, unknown> {
  if (!isObject(value) || value.clues !== undefined) return false;
  return typeof value.puzzle === "string" ? value.puzzle.startsWith("{") : value.prompt !== undefined;
}

/** The unchecked puzzle in a row, under the row's id. Any other value stays as it is. */
export function outOfRow(value: unknown, where: string): unknown {
  if (!isRow(value)) return value;
  if (typeof value.puzzle !== "string")
    throw new InputError(
      `${where} is a line of a data set without a "puzzle". Give the puzzles that it was exported from.`,
    );
  return { ...parsed(value.puzzle, where), id: value.id };
}

/** A row's own answer; undefined for what is no row. */
export function answerIn(value: unknown): string | undefined {
  return isRow(value) && typeof value.answer === "string" ? value.answer : undefined;
}

/** `outOfRow`, where a caller may also give a row's `puzzle` by itself. */
export function puzzleIn(value: unknown, where: string): unknown {
  return typeof value === "string" ? parsed(value, where) : outOfRow(value, where);
}

function parsed(text: string, where: string): object {
  const value: unknown = attempt(() => JSON.parse(text));
  if (isObject(value) && !nestsDeeper(value, INPUT_LIMITS.nesting)) return value;
  throw new InputError(`${where}: the text of a row's "puzzle" must be a JSON object, not ${quoted(text)}.`);
}
