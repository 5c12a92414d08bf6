// What the built-in genres are declared with. Plugins get the part of it that public.ts offers, and no member that is
// tagged as internal: those are left out of the published types, and compile/keys.ts refuses them.
export { draw } from "../board/draw.js";
export type { Figure } from "../board/figures.js";
export type { Tone } from "../board/tones.js";
export type { Direction, Point, Size } from "../board/types.js";
export type { Random } from "../util/random.js";
export { chain, digits, loop, path, shading, symbols } from "./answers.js";
export { cramped, flip, has, lastOf, lonely, noBits, sizeOf, turned, type Bits } from "./bits.js";
export type { Board, Cell, Variable } from "./board.js";
export { clue, given, places, range, waypoints } from "./clues.js";
export type { Clue, ClueKind, Figures, Site, Technique } from "./clues.js";
export { connected, group, matching, pieces, polyominoes } from "./constraints/areas.js";
export type { Amount, Automaton, Constraint, Constraints } from "./constraints/data.js";
export { spaced, unlike } from "./constraints/lines.js";
export { count, distinct, either, is, pair, when } from "./constraints/logic.js";
export { combination, placements, product, runs, sequence, sight, sum, table } from "./constraints/sequences.js";
export { defineGenre } from "./definition.js";
export type { Definition, Marked, Rule, Variant } from "./definition.js";
export { keepJoined } from "./joining.js";
export { link } from "./links.js";
export type { Links } from "./links.js";
export type { Level } from "../genre/genre.js";
export type { Cut, Deduced, Made, Making, Order, Plan, Scene, Sitting, Stall } from "./making.js";
export { shapesIn } from "./polyominoes.js";
export type { Polyomino, Shapes } from "./polyominoes.js";
export { sudokuRule } from "./sudoku-rule.js";
export type { SudokuRule } from "./sudoku-rule.js";
