import { Type, type TArray, type TObject, type TProperties, type TSchema, type TUnsafe } from "@sinclair/typebox";
import type { Point } from "../board/types.js";

/** No count or region on a readable board comes near this. */
const LARGEST_NUMBER = 1_000_000;

/** One of a few values. As an `enum` it validates faster than a union, and fails with one message. */
export function oneOf<const T extends (string | number | null)[]>(...values: T): TUnsafe<T[number]> {
  return Type.Unsafe<T[number]>({ enum: values });
}

export function integerFrom(minimum: number, maximum = LARGEST_NUMBER): TUnsafe<number> {
  return Type.Unsafe<number>({ type: "integer", minimum, maximum });
}

export function integerOrNull(minimum: number, maximum = LARGEST_NUMBER): TUnsafe<number | null> {
  return Type.Unsafe<number | null>({ type: ["integer", "null"], minimum, maximum });
}

/** A cell with a size, a "?" for one that is not told, or nothing. */
export const sizeOrUnknownSchema = Type.Unsafe<number | "?" | null>({ anyOf: [integerOrNull(1), { const: "?" }] });

export function gridSchema<T extends TSchema>(cell: T): TArray<TArray<T>> {
  return Type.Array(Type.Array(cell));
}

/** Unknown keys are refused: a misspelt list of clues would otherwise vanish and leave a different puzzle. */
export function cluesSchema<T extends TProperties>(properties: T): TObject<T> {
  return Type.Object(properties, { additionalProperties: false });
}

function pairOf(items: object, description: string): TUnsafe<Point> {
  return Type.Unsafe<Point>({ type: "array", items, minItems: 2, maxItems: 2, description });
}

export const pointSchema = pairOf({ type: "integer" }, "[row, col], from 0, top left");
export const pointsSchema = Type.Array(pointSchema);
export const circlesSchema = Type.Array(
  pairOf({ type: "number", multipleOf: 0.5 }, "[row, col] of a cell's centre; a half is the edge between two cells"),
);
export const rectProperties = {
  row: integerFrom(0),
  col: integerFrom(0),
  height: integerFrom(1),
  width: integerFrom(1),
};
export const rectSchema = Type.Object(rectProperties);
export const shadingSchema = gridSchema(oneOf(0, 1));
export const numbersSchema = gridSchema(integerFrom(1));

export const shadedSolutionSchema = Type.Object({ shaded: shadingSchema });
export const loopSolutionSchema = Type.Object({ loop: pointsSchema });
export const numbersSolutionSchema = Type.Object({ numbers: numbersSchema });
