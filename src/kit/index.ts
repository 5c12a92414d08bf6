// `puzzlemill/kit`: all that the author of a genre needs. docs/kit.md is its reference.
export { draw } from "../board/draw.js";
export type { Figure } from "../board/figures.js";
export type { Tone } from "../board/tones.js";
export type { Direction, Point, Size } from "../board/types.js";
export type { Board, Cell, Variable } from "./board.js";
export {
  combination,
  connected,
  count,
  distinct,
  either,
  group,
  is,
  matching,
  pair,
  pieces,
  placements,
  polyominoes,
  product,
  runs,
  sequence,
  sight,
  sum,
  table,
  when,
} from "./constraints.js";
export type { Amount, Automaton, Constraint, Constraints } from "./constraints.js";
export {
  chain,
  clue,
  defineGenre,
  digits,
  given,
  loop,
  path,
  places,
  range,
  shading,
  symbols,
  waypoints,
} from "./definition.js";
export type {
  Clue,
  ClueKind,
  Definition,
  Figures,
  Made,
  Making,
  Marked,
  Rule,
  Scene,
  Site,
  Sitting,
  Technique,
  Variant,
} from "./definition.js";
export { sudokuRule } from "./sudoku-rule.js";
export type { SudokuRule } from "./sudoku-rule.js";
export { link } from "./links.js";
export { shapesIn } from "./polyominoes.js";
export type { Polyomino, Shapes } from "./polyominoes.js";
export type { Cut, Order, Plan } from "./reshaping.js";
export type { Random } from "../util/random.js";
export type { Links } from "./links.js";
