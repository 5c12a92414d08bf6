import { Type, type Static } from "@sinclair/typebox";
import { boardOf, type Board } from "../../board/board.js";
import { isOnBoard } from "../../board/figures.js";
import { areasOf } from "../../board/flood.js";
import type { Grid, Point } from "../../board/types.js";
import { boxLabels, diagonalOf, regionsFrom, type SudokuRule } from "../../codecs/sudoku-board.js";
import type { Puzzle } from "../../genre/genre.js";
import { squareSize } from "../../genre/parameters.js";
import { gridSchema } from "../../genre/schema.js";
import { times } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { checker, puzzleOf, refuseOtherKeys, sideOf, spreadingFog, unpacked } from "../sudokupad/board.js";
import { DRAWINGS, refuseOtherColours, refuseOtherDrawings, type Lists } from "./drawings.js";
import { signsOf } from "./extremes.js";
import {
  boxRows,
  cellsSchema,
  entrySchema,
  KEYS,
  namesOf,
  NEGATIVES,
  pointsAt,
  refuseMismatch,
  SWITCHES,
  type Entry,
} from "./keys.js";

const { Array: List, Optional } = Type;
const cellSchema = Type.Object({
  value: Optional(Type.Union([Type.Integer(), Type.String(), Type.Null()])),
  given: Optional(Type.Boolean()),
  region: Optional(Type.Union([Type.Integer(), Type.Null()])),
  c: Optional(Type.Unknown()),
  cArray: Optional(Type.Unknown()),
});
const schema = Type.Object({
  size: Type.Integer(),
  grid: gridSchema(cellSchema),
  ruleset: Optional(Type.String()),
  negative: Optional(List(Type.String())),
  fogofwar: Optional(cellsSchema),
  foglight: Optional(cellsSchema),
  ...(Object.fromEntries(
    [...Object.keys(KEYS), ...DRAWINGS, "maximum", "minimum"].map((key) => [key, Optional(List(entrySchema))]),
  ) as object),
});
type File = Static<typeof schema> & Record<string, unknown>;

const checked = checker("f-puzzles", schema, [
  ...[...Object.keys(SWITCHES), "diagonal+", "diagonal-"],
  ...["title", "author", "solution", "successMessage", "highlightConflicts", "disabledlogic", "truecandidatesoptions"],
]);
const PLAYERS_MARKS = ["centerPencilMarks", "cornerPencilMarks", "candidates", "highlight"];
/** What an entry may have that adds no rule. */
const HARMLESS = ["outlineC", "fontC", "baseC", "unique", "sum"];

export function readFpuzzles(data: string): Puzzle {
  const file = checked(unpacked("f-puzzles", data)) as File;
  const { size, grid, ruleset = "" } = file;
  if (size !== sideOf(grid)) throw new FormatFault(`the link has the size ${size}, but ${grid.length} rows`);
  for (const each of grid.flat()) refuseOtherKeys(each, [...Object.keys(cellSchema.properties), ...PLAYERS_MARKS]);
  const board = boardOf(squareSize(size));
  const cells = grid.map((row) => row.map(({ value, given }) => (given && value ? Number(value) : null)));
  const { regions } = regionsFrom(labelsOf(file));
  const lists = file as Lists;
  const constraints = rulesIn(file, board).flatMap((rule) => respelt(rule, board, regions));

  refuseMismatch(constraints, size);
  const cages = (lists.cage ?? []).filter(({ value }) => value !== "FOW" && value !== "FOGLIGHT");
  refuseOtherDrawings({ ...lists, cage: cages }, constraints);
  const colours = grid.flat().flatMap(({ c, cArray }, cell) => {
    const colour = [...new Set([c, cArray].flat())].filter(Boolean).join();
    return colour === "" ? [] : [[namesOf([board.point(cell)])[0], colour] as const];
  });
  refuseOtherColours(new Map(colours), constraints, lists);

  const lit = litIn(file, board);
  const notes = cages.flatMap(({ value }) => (/^rules:/.test(`${value}`) ? `${value}` : []));
  return puzzleOf(
    { cells, ...(regions && { regions }), constraints, ...(lit && { fog: spreadingFog(cells, lit) }) },
    [ruleset, ...notes].join("\n"),
  );
}

/** A cell names its region only where that is not its box. */
function labelsOf({ size, grid }: File): Grid<number> {
  const boxes = boxLabels(size, boxRows(size));
  return grid.map((cells, row) =>
    cells.map(({ region }, col) => {
      if (region !== null) return region ?? boxes[row][col];
      throw new FormatFault(
        `the link has no "region" for ${namesOf([[row, col]])}, so it is a variant that cannot be read`,
      );
    }),
  );
}

function rulesIn(file: File, board: Board): SudokuRule[] {
  const { size, negative = [] } = file;
  const entries = (key: string, fields: readonly string[]): Entry[] => {
    const list = (file as Lists)[key] ?? [];
    for (const entry of list) refuseOtherKeys(entry, [...fields, ...HARMLESS]);
    return list;
  };
  const marked = (key: string): Point[] => pointsAt(entries(key, ["cell"]).flatMap(({ cell }) => cell ?? []));
  refuseOtherKeys(
    Object.fromEntries(negative.map((word) => [`negative ${word}`, true])),
    [...Object.keys(NEGATIVES), "foglight"].map((word) => `negative ${word}`),
  );
  return [
    ...Object.entries(SWITCHES).flatMap(([key, type]) => (file[key] ? { type } : [])),
    ...Object.entries(NEGATIVES).flatMap(([word, type]) => (negative.includes(word) ? { type } : [])),
    ...["diagonal-", "diagonal+"].flatMap((key) => (file[key] ? diagonalOf(size, key === "diagonal-") : [])),
    ...Object.entries(KEYS).flatMap(([key, { fields, read }]) =>
      entries(key, fields).flatMap((entry) => read(entry, size)),
    ),
    ...signsOf(board, { maximum: marked("maximum"), minimum: marked("minimum") }),
  ];
}

/** Two rules reach further there than ours do, and are then the same as extra regions. */
function respelt(rule: SudokuRule, board: Board, regions: Grid<number> | undefined): SudokuRule[] {
  const { type, cells = [], value } = rule;
  if (type === "disjoint-groups" && regions) {
    const members = times(board.width, (region) => board.cells.filter((cell) => regions.flat()[cell] === region));
    return times(board.width, (rank) => ({
      type: "extra-region",
      cells: board.cells.flatMap((cell) => (members.some((own) => own[rank] === cell) ? [board.point(cell)] : [])),
    }));
  }
  if (type !== "cage" || value !== undefined) return [rule];
  const own = cells.map((at) => board.at(...at));
  return areasOf(board, (cell) => own.includes(cell)).length > 1 ? [{ type: "extra-region", cells }] : [rule];
}

/** Undefined without fog. A lamp lights the cells around it too. Older files keep both kinds in drawn cages. */
function litIn(file: File, board: Board): Point[] | undefined {
  const { fogofwar = [], foglight = [], negative = [] } = file;
  const caged = (word: string): string[] =>
    ((file as Lists).cage ?? []).flatMap(({ value, cells = [] }) => (value === word ? cells : []));
  const lamps = pointsAt([...fogofwar, ...caged("FOW")]);
  const lit = [
    ...pointsAt([...foglight, ...caged("FOGLIGHT")]),
    ...lamps.flatMap(([row, col]) =>
      times(9, (index): Point => [row - 1 + Math.floor(index / 3), col - 1 + (index % 3)]),
    ),
  ];
  return lit.length > 0 || negative.includes("foglight") ? lit.filter((at) => isOnBoard(at, board.size)) : undefined;
}
