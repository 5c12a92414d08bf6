// The forms that a genre's puzzles take outside the program: JSON with its schema, and plain text.
import { Type, type TSchema } from "@sinclair/typebox";
import { boardOf } from "../../board/board.js";
import { DIRECTIONS, type Point, type Size } from "../../board/types.js";
import { ANY_TEXT, NUMBER, words, written, type Item as Spelling, type Rows } from "../../codecs/tables/rows.js";
import type { TextGrid } from "../../codecs/tables/text-grid.js";
import { OUTSIDE } from "../../genre/plugins.js";
import {
  circlesSchema,
  cluesSchema,
  gridSchema,
  integerFrom,
  integerOrNull,
  oneOf,
  pointSchema,
  pointsSchema,
  shadingSchema,
} from "../../genre/schema.js";
import { fogSchema } from "../../rules/fog/fog.js";
import { gridOf, times } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { quoted } from "../../util/text.js";
import type { ClueKind, Value } from "../clues.js";
import { keyOf } from "./answer.js";
import { readCageGrids, writeCageGrids } from "./cage-grid.js";
import { answersOf, broughtBy } from "./grid.js";
import { LARGEST_IN_STOCK, letteredGridOf, MOST_IN_STOCK, withStock } from "./lettered.js";
import { listSchema, type ListItem } from "./list.js";
import type { Clues, Rules, Setup } from "./rules.js";
import { valueTypesOf } from "./sample.js";
import { hasObjects, hasValue, HOLE, itemOf, jsonOf, spansCells, type Field, type Item } from "./sites.js";
import { authored } from "./statements.js";

function valueSchema(rules: Rules, kind: ClueKind, orNull: boolean): TSchema {
  if (Array.isArray(kind.values)) return Type.Unsafe({ enum: [...kind.values, ...(orNull ? [null] : [])] });
  const options = valueTypesOf(rules, kind).map((type) => ({
    type: orNull ? [type, "null"] : type,
    ...(type === "array" && { items: { type: "integer" } }),
  }));
  return Type.Unsafe(options.length === 1 ? options[0] : { anyOf: options });
}

function fieldSchema(rules: Rules, { key, kind, shape }: Field): TSchema {
  if (key === rules.definition.walls?.within)
    return gridSchema(Type.Unsafe({ anyOf: [valueSchema(rules, kind, true), { const: HOLE }] }));
  if (shape !== "list") return (shape === "grid" ? gridSchema : Type.Array)(valueSchema(rules, kind, !kind.everywhere));
  const place = spansCells(kind) ? pointsSchema : kind.at.kind === "corner" ? circlesSchema.items : pointSchema;
  if (!hasObjects(kind)) return Type.Array(place);
  return Type.Array(
    cluesSchema({
      [spansCells(kind) ? "cells" : "at"]: place,
      ...(kind.at.kind === "arrow" && { direction: oneOf(...DIRECTIONS) }),
      ...(kind.at.kind === "cage" &&
        kind.at.operations && { operation: Type.Unsafe({ enum: [...Object.keys(kind.at.operations), null] }) }),
      ...(hasValue(kind) && { value: valueSchema(rules, kind, false) }),
    }),
  );
}

export function schemaOf(rules: Rules): { clues: TSchema; solution: TSchema } {
  const { id, regions, boxes, list, stock, walls, settings = {} } = rules.definition;
  const keyed = (field: Field): [string, TSchema] => {
    const schema = fieldSchema(rules, field);
    const { optional, spare } = field.kind;
    return [field.key, optional || spare || id.startsWith(OUTSIDE) ? Type.Optional(schema) : schema];
  };
  const parts = answersOf(rules.definition).map((answer) => {
    if (answer.kind === "loop" || answer.kind === "path") return [keyOf(answer), pointsSchema];
    return [
      keyOf(answer),
      answer.kind === "digit"
        ? gridSchema(walls ? integerOrNull(answer.from) : Type.Integer({ minimum: answer.from }))
        : shadingSchema,
    ];
  });
  return {
    clues: cluesSchema({
      ...(stock && { [stock.key]: Type.Array(integerFrom(1, LARGEST_IN_STOCK), { maxItems: MOST_IN_STOCK }) }),
      ...(regions && { regions: gridSchema(walls ? integerOrNull(0) : Type.Integer({ minimum: 0 })) }),
      ...(walls && !walls.within && { walls: Type.Optional(pointsSchema) }),
      ...Object.fromEntries(rules.fields.map(keyed)),
      ...(boxes && { regions: Type.Optional(gridSchema(Type.Integer({ minimum: 0 }))) }),
      ...(list && { [list.key]: listSchema() }),
      ...(rules.definition.fog && { fog: Type.Optional(fogSchema) }),
      ...Object.fromEntries(Object.entries(settings).map(([key, values]) => [key, Type.Unsafe({ enum: values })])),
    }),
    solution: Type.Object(
      Object.fromEntries([
        ...parts,
        ...broughtBy(rules.kinds).map((answer) => [keyOf(answer), Type.Optional(shadingSchema)]),
      ]),
    ),
  };
}

/** "-" is no clue, and a list has commas between its numbers, or is "none". "/" would end a line in CSV, and "#" begin a comment. */
function spellingOf(rules: Rules, kind: ClueKind): Spelling<Value | null> {
  const types = valueTypesOf(rules, kind);
  const hasHoles = kind.id === rules.definition.walls?.within;
  return {
    write: (value) =>
      value === null
        ? "-"
        : hasHoles && value === HOLE
          ? "x"
          : String(value).replace(/[%/#]/g, encodeURIComponent) || "none",
    read(text) {
      if (text === "-" || text === ".") return null;
      if (hasHoles && /^[x#]$/i.test(text)) return HOLE;
      const numbers = text === "none" ? [] : text.split(",").map((part) => (/^-?\d{1,9}$/.test(part) ? +part : NaN));
      if (types.includes("array") && !numbers.includes(NaN)) return numbers;
      if (types.includes("integer") && numbers.length === 1 && !numbers.includes(NaN)) return numbers[0];
      return types.includes("string") ? text.replace(/%2[35F]/g, decodeURIComponent) : undefined;
    },
  };
}

const POINT: Spelling<Point> = {
  write: ([row, col]) => `r${row + 1}c${col + 1}`,
  read(text) {
    const [, row, col] = /^r(\d{1,4}(?:\.5)?)c(\d{1,4}(?:\.5)?)$/i.exec(text) ?? [];
    return row === undefined ? undefined : [Number(row) - 1, Number(col) - 1];
  },
};

function readItem(rows: Rows, kind: ClueKind, spelling: Spelling<Value | null> | undefined): Item {
  const texts = rows.row(rows.peek()?.length ?? 1, ANY_TEXT);
  const line = texts.join(" ");
  const value = spelling?.read(texts.pop() ?? "");
  const direction = kind.at.kind === "arrow" ? DIRECTIONS.find((each) => each === texts.at(-1)) : undefined;
  const points = texts.slice(0, direction ? -1 : undefined).map(POINT.read);
  if (
    points.includes(undefined) ||
    (spansCells(kind) ? points.length < 2 : points.length !== 1) ||
    (spelling && (value ?? null) === null)
  ) {
    throw new FormatFault(`"${line.slice(0, 40)}" is no clue of the kind "${kind.id}"`);
  }
  return {
    ...(spansCells(kind) ? { cells: points as Point[] } : { at: points[0] }),
    ...(direction && { direction }),
    ...(spelling && { value: value as Value }),
  };
}

/** Such as "cage r1c1 r1c2 7". Digits stand in brackets. */
function listLine({ type, cells = [], value, digits }: ListItem): string[] {
  return [type, ...cells.map(POINT.write), ...(digits ? [`[${digits}]`] : value === undefined ? [] : [`${value}`])];
}

function readListLine(rows: Rows): ListItem {
  const [type, ...texts] = rows.row(rows.peek()?.length || 1, ANY_TEXT);
  const line = [type, ...texts].join(" ");
  const [last, value, digits] = /^(?:(\d{1,9})|\[((?:\d{1,9},)*\d{1,9})\])$/.exec(texts.at(-1) ?? "") ?? [];
  const cells = texts.slice(0, last ? -1 : undefined).map(POINT.read);
  if (cells.includes(undefined)) throw new FormatFault(`${quoted(line)} is not a type, its cells and its value`);
  return {
    type,
    ...(cells.length > 0 && { cells: cells as Point[] }),
    ...(value && { value: Number(value) }),
    ...(digits && { digits: digits.split(",").map(Number) }),
  };
}

/**
 * The walls, the clues outside, the other keys, the regions and the settings, in turn. A grid or a row is written as it
 * is. A list has its length on a line, and then a line for each clue: its cells, its direction and its value.
 * A genre's `list` comes after the word "regions" and their grid, if the puzzle has them in place of boxes.
 */
function plainGridOf(rules: Rules): TextGrid<Clues> {
  const { regions, boxes, list, walls, settings = {} } = rules.definition;
  const [WALL, REGION] = [
    words(["#", true], ["-", false], [".", false]),
    {
      // Other grids have these for an empty cell, an unknown one or a list, and some for a cell that is in no region.
      read: (text: string) => (/^[-.?]$|,/.test(text) ? undefined : text),
      write: (region: number | null) => `${region === null ? "#" : region + 1}`,
    },
  ];
  const isOutside = ({ kind }: Field): number => Number(kind.at.kind === "outside");
  const fields = rules.fields.toSorted((one, other) => isOutside(other) - isOutside(one));
  // Clues that go by region can only be read after them.
  const regionsFirst = fields.some(({ kind }) => kind.at.kind === "region");
  const extentOf = ({ key, kind, shape }: Field, { width, height }: Size, clues: Clues): Size => {
    if (shape === "grid")
      return kind.at.kind === "corner" ? { width: width + 1, height: height + 1 } : { width, height };
    if (kind.at.kind === "region")
      return {
        width: new Set((clues.regions as unknown[][]).flat().filter((label) => label !== null)).size,
        height: 1,
      };
    return { width: ["top", "bottom", "columns"].includes(key) ? width : height, height: 1 };
  };
  return {
    letters: regions?.coloured && fields.length === 0,
    read(rows, size) {
      const clues: Clues = {};
      const readRegions = (): void => {
        const labels = rows.grid(size, REGION);
        const order = [...new Set(labels.flat())].filter((label) => label !== "#");
        clues.regions = labels.map((row) => row.map((label) => (label === "#" ? null : order.indexOf(label))));
      };
      if (regionsFirst) readRegions();
      if (walls && !walls.within)
        clues.walls = rows.grid(size, WALL).flatMap((row, r) => row.flatMap((isWall, c) => (isWall ? [[r, c]] : [])));
      for (const field of fields) {
        const { key, kind, shape } = field;
        const spelling = spellingOf(rules, kind);
        if (kind.at.kind === "cage") clues[key] = readCageGrids(rows, size, kind.at);
        else if (shape === "list") {
          const [length] = rows.row(1, NUMBER);
          clues[key] = times(Math.min(length, rows.left + 1), () =>
            jsonOf(kind, readItem(rows, kind, hasValue(kind) ? spelling : undefined)),
          );
        } else if (shape === "grid") clues[key] = rows.grid(extentOf(field, size, clues), spelling);
        else {
          const skip = Number(rows.peek()?.[0] === `${key}:`);
          const read = (text: string): Value | null | undefined => (text === `${key}:` ? null : spelling.read(text));
          clues[key] = rows.row(skip + extentOf(field, size, clues).width, { read }).slice(skip);
        }
      }
      if (regions && !regionsFirst) readRegions();
      if (boxes && rows.peek()?.[0] === "regions" && rows.row(1, ANY_TEXT)) readRegions();
      if (list) clues[list.key] = times(Math.min(rows.row(1, NUMBER)[0], rows.left + 1), () => readListLine(rows));
      for (const [key, values] of Object.entries(settings)) {
        const spelling = words(...values.map((value) => [`${key}=${value}`, value] as const));
        [clues[key]] = rows.peek()?.[0]?.startsWith(`${key}=`) ? rows.row(1, spelling) : values;
      }
      return rules.tidied({ size, clues });
    },
    write(json, size) {
      const setup = rules.read({ size, clues: json });
      const clues = rules.write(setup);
      const board = boardOf(size);
      const labels = regions ? written(clues.regions as (number | null)[][], REGION) : [];
      return [
        ...(regionsFirst ? labels : []),
        ...(walls && !walls.within
          ? written(
              gridOf(board, (cell) => setup.grid.squares[cell].isWall),
              WALL,
            )
          : []),
        ...fields.flatMap(({ key, kind, shape }) => {
          const [spelling, items] = [spellingOf(rules, kind), clues[key] as Value[]];
          if (kind.at.kind === "cage") return writeCageGrids(items as Item[], size);
          if (shape === "grid") return written(items as unknown as Value[][], spelling);
          // Two or three bare numbers would look like the first line of the next puzzle.
          if (shape === "row") return [[...(items.length < 4 ? [`${key}:`] : []), ...items.map(spelling.write)]];
          const lines = items.map((each) => {
            const { at, cells = [at as Point], direction, value } = itemOf(kind, each);
            return [
              ...cells.map(POINT.write),
              ...(direction ? [direction] : []),
              ...(value === undefined ? [] : [spelling.write(value)]),
            ];
          });
          return [[String(lines.length)], ...lines];
        }),
        ...(regionsFirst ? [] : labels),
        ...(boxes && clues.regions ? [["regions"], ...written(clues.regions as number[][], REGION)] : []),
        ...(list
          ? [[`${(clues[list.key] as ListItem[]).length}`], ...(clues[list.key] as ListItem[]).map(listLine)]
          : []),
        ...Object.entries(settings).flatMap(([key, [usual]]) =>
          clues[key] === usual ? [] : [[`${key}=${clues[key]}`]],
        ),
      ];
    },
  };
}

function isUnlikely({ definition, where }: Rules, { grid, clues: placed }: Setup): boolean {
  const clues = placed.map(({ clue }) => clue);
  return authored(`${where}, its unlikely`, () => definition.unlikely?.(grid, clues) ?? false);
}

export function textGridOf(rules: Rules): TextGrid<Clues> {
  const { stock } = rules.definition;
  const grid = rules.kinds.some(({ letters }) => letters) ? letteredGridOf(rules) : plainGridOf(rules);
  return {
    ...(stock ? withStock(grid, stock.key) : grid),
    isUnlikely: (clues, size) => isUnlikely(rules, rules.read({ size, clues })),
  };
}
