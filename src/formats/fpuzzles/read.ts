import { Type, type Static, type TSchema } from "@sinclair/typebox";
import { boardOf, type Board } from "../../board/board.js";
import { isOnBoard } from "../../board/figures.js";
import { areasOf } from "../../board/flood.js";
import type { Grid, Point } from "../../board/types.js";
import { boxLabels, diagonalOf, disjointGroups, regionsFrom, type SudokuRule } from "../../codecs/sudoku-board.js";
import type { Puzzle } from "../../genre/genre.js";
import { squareSize } from "../../genre/parameters.js";
import { gridSchema } from "../../genre/schema.js";
import { times } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { quoted } from "../../util/text.js";
import {
  checker,
  givenOf,
  harmless,
  notesIn,
  readingsOf,
  sideOf,
  spreadingFog,
  unpacked,
  unread,
} from "../sudokupad/board.js";
import { withClaims } from "../sudokupad/claims.js";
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

const { Array: List, Object: Keys, Optional } = Type;
const COLOURS = ["outlineC", "fontC", "baseC"];
const listOf = (fields: readonly string[], looks = COLOURS): TSchema =>
  Optional(List(Keys({ ...Type.Pick(entrySchema, [...fields]).properties, ...harmless(...looks) })));
const drawings = listOf(
  ["cells", "lines", "value", "fromConstraint"],
  [...COLOURS, "width", "height", "size", "angle", "isNewConstraint", "fromRangskSolver"],
);
const cellSchema = Keys({
  value: Optional(Type.Union([Type.Integer(), Type.String()])),
  given: Optional(Type.Boolean()),
  region: Optional(Type.Union([Type.Integer(), Type.Null()], { keepsNull: true })),
  c: Optional(Type.Unknown()),
  cArray: Optional(Type.Unknown()),
  centerPencilMarks: Optional(List(Type.Unknown())),
  // A player's marks.
  ...harmless("cornerPencilMarks", "candidates", "highlight"),
});
const schema = Keys({
  size: Type.Integer(),
  grid: gridSchema(cellSchema),
  ruleset: Optional(Type.String()),
  solution: Optional(Type.Union([Type.String(), List(Type.Unknown())])),
  negative: Optional(List(Type.String())),
  fogofwar: Optional(cellsSchema),
  foglight: Optional(cellsSchema),
  ...harmless("title", "author", "successMessage", "highlightConflicts", "disabledlogic", "truecandidatesoptions"),
  ...(Object.fromEntries([
    ...[...Object.keys(SWITCHES), "diagonal+", "diagonal-"].map((key) => [key, Optional(Type.Boolean())]),
    ...Object.entries(KEYS).map(([key, { fields }]) => [key, listOf(fields)]),
    ...["maximum", "minimum"].map((key) => [key, listOf(["cell"])]),
    ...DRAWINGS.map((key) => [key, drawings]),
  ]) as object),
});
type File = Static<typeof schema> & Record<string, unknown>;
const checked = checker("f-puzzles", schema);

export function readFpuzzles(data: string): Puzzle {
  const file = checked(unpacked("f-puzzles", data)) as File;
  const { size, grid, ruleset = "" } = file;
  if (size !== sideOf(grid)) throw new FormatFault(`the link has the size ${size}, but ${grid.length} rows`);
  const board = boardOf(squareSize(size));
  const cells = grid.map((row) => row.map(({ value = "", given }) => (given && value !== "" ? givenOf(value) : null)));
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
  const words = [ruleset, ...notesIn(cages, "rules")].join("\n");
  const whole = { cells, ...(regions && { regions }), constraints, ...(lit && { fog: spreadingFog(cells, lit) }) };
  // These are mostly a player's, but SudokuPad shows them from the start, so some setters give clues by them.
  const isMarked = grid.flat().some(({ given, centerPencilMarks }) => !given && centerPencilMarks?.length);
  const doubt = isMarked ? 'that its "centerPencilMarks" are clues' : "";
  return withClaims(readingsOf(whole, words), [file.solution, ...notesIn(cages, "solution")], words, doubt);
}

/** A cell names its region only where that is not its box. */
function labelsOf({ size, grid }: File): Grid<number> {
  const boxes = boxLabels(size, boxRows(size));
  return grid.map((cells, row) =>
    cells.map(({ region }, col) => {
      if (region !== null) return region ?? boxes[row][col];
      throw unread(`no "region" for ${namesOf([[row, col]])}`);
    }),
  );
}

function rulesIn(file: File, board: Board): SudokuRule[] {
  const { size, negative = [] } = file;
  const entries = (key: string): Entry[] => (file as Lists)[key] ?? [];
  const marked = (key: string): Point[] => pointsAt(entries(key).flatMap(({ cell }) => cell ?? []));
  const other = negative.find((word) => word !== "foglight" && !Object.hasOwn(NEGATIVES, word));
  if (other !== undefined) throw unread(quoted(`negative ${other}`));
  return [
    ...Object.entries(SWITCHES).flatMap(([key, type]) => (file[key] ? { type } : [])),
    ...Object.entries(NEGATIVES).flatMap(([word, type]) => (negative.includes(word) ? { type } : [])),
    ...["diagonal-", "diagonal+"].flatMap((key) => (file[key] ? diagonalOf(size, key === "diagonal-") : [])),
    ...Object.entries(KEYS).flatMap(([key, { read }]) => entries(key).flatMap((entry) => read(entry, size))),
    ...signsOf(board, { maximum: marked("maximum"), minimum: marked("minimum") }),
  ];
}

/** Two rules reach further there than ours do, and are then the same as extra regions. */
function respelt(rule: SudokuRule, board: Board, regions: Grid<number> | undefined): SudokuRule[] {
  const { type, cells = [], value } = rule;
  if (type === "disjoint-groups" && regions)
    return disjointGroups(regions).map((group) => ({ type: "extra-region", cells: group }));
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
