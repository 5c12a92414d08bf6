import { boardOf } from "../../board/board.js";
import { boxLabels, isFalling } from "../../codecs/sudoku-board.js";
import type { Puzzle } from "../../genre/genre.js";
import { withDigits } from "../../genre/marks.js";
import { genreOf } from "../../genres/index.js";
import { FormatFault } from "../../util/errors.js";
import { listed, quoted } from "../../util/text.js";
import type { Caption } from "../caption.js";
import { packed } from "../sudokupad/board.js";
import { extremesOf } from "./extremes.js";
import { boxRows, KEYS, namesOf, NEGATIVES, refuseMismatch, SWITCHES, type Entry, type Key } from "./keys.js";

const INK = "#000000";

/** The drawings of an entry that f-puzzles itself would not show, each under its key. */
function copiesOf({ cell, lines = [], value }: Entry, copy: NonNullable<Key["copy"]>): [string, object][] {
  const fromConstraint = copy.name;
  const text = (at: string | undefined, value: Entry["value"], size: number): [string, object] => [
    "text",
    { cells: [at], value, fontC: INK, size, fromConstraint },
  ];
  if ("sign" in copy) return [text(cell, copy.sign, 1.2), text(cell, value, 0.7)];
  const { colour: outlineC, width, ends } = copy;
  const [path] = lines;
  const circle = { baseC: "#FFFFFF", outlineC, fontC: INK, width: 0.85, height: 0.85, fromConstraint };
  return [
    ["line", { lines, outlineC, width, fromConstraint }],
    ...(ends ? [path[0], path.at(-1)] : []).map((at): [string, object] => ["circle", { cells: [at], ...circle }]),
    ...(value === undefined ? [] : [text(path[0], value, 0.3)]),
  ];
}

/** Throws a `FormatFault` that names what f-puzzles has no key for. */
export function makeFpuzzles(puzzle: Puzzle, solution: unknown, { title, author, rules }: Caption): string {
  const genre = genreOf(puzzle.genre);
  const { cells, regions, constraints, fog } = genre.formats!.fpuzzles!.board(puzzle.clues);
  const board = boardOf(puzzle.size);
  const size = board.width;
  const ofTypes = (...types: string[]): typeof constraints => constraints.filter(({ type }) => types.includes(type));
  const known = [
    "diagonal",
    "greater",
    ...[SWITCHES, NEGATIVES].flatMap(Object.values),
    ...Object.values(KEYS).flatMap(({ types }) => types),
  ];
  const others = [...new Set([...constraints.map(({ type }) => type), ...(fog ? ["fog"] : [])])].filter(
    (type) => !known.includes(type),
  );
  if (others.length > 0) throw new FormatFault(`it has no ${listed(others.map((type) => quoted(type)))}`);
  refuseMismatch(constraints, size);

  const lists: Record<string, unknown[]> = {};
  const add = (key: string, item: unknown): number => (lists[key] ??= []).push(item);
  for (const [key, { types, write, copy }] of Object.entries(KEYS)) {
    for (const entry of ofTypes(...types).map(write)) {
      add(key, entry);
      for (const drawing of copy ? copiesOf(entry, copy) : []) add(...drawing);
    }
  }
  for (const [key, marked] of Object.entries(extremesOf(board, ofTypes("greater"))))
    for (const cell of namesOf(marked)) add(key, { cell });
  for (const [word, type] of Object.entries(NEGATIVES)) if (ofTypes(type).length > 0) add("negative", word);
  const switches = [
    ...Object.entries(SWITCHES).flatMap(([key, type]) => ofTypes(type).map(() => key)),
    ...ofTypes("diagonal").map((rule) => (isFalling(rule) ? "diagonal-" : "diagonal+")),
  ];
  const boxes = boxLabels(size, boxRows(size));
  const order = [...new Set(regions?.flat())];
  const grid = cells.map((digits, row) =>
    digits.map((value, col) => {
      const region = regions ? order.indexOf(regions[row][col]) : boxes[row][col];
      return { ...(value !== null && { value, given: true }), ...(region !== boxes[row][col] && { region }) };
    }),
  );
  return `https://www.f-puzzles.com/?load=${packed({
    size,
    title,
    author,
    ruleset: rules.join("\n"),
    grid,
    ...Object.fromEntries(switches.map((key) => [key, true])),
    ...lists,
    solution: withDigits(puzzle.size, cells.flat(), genre.toMarks(puzzle, solution)),
  })}`;
}
