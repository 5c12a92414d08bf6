// What a rule or a clue can say. A constraint is plain data: compile/ judges it, and model/ states it for the solvers.
// The functions beside this file make them. The last argument of each, `says`, is a clause for hints and for Check
// that tells what must hold.
import type { Point } from "../../board/types.js";
import type { Cell, Variable } from "../board.js";
import type { Shapes } from "../polyominoes.js";

/** Exactly so many, or a range with both ends included. */
export type Amount = number | { least?: number; most?: number };

/** Reads variables' values in turn. A state is a number, text, or a list or object of those; null is a dead end. */
export interface Automaton<State = unknown> {
  start: State;
  next(state: State, value: number, index: number): State | null;
  /** Whether the last state will do. By default any does. */
  accepts?(state: State): boolean;
  /** For hints: what would go wrong, where each variable has only these values left and no way through them is accepted. */
  outcome?(left: readonly (readonly number[])[]): string | undefined;
  /** @internal For speed: a name that only automata have which do just the same on as many cells. */
  key?: string;
}

export interface Range {
  least: number;
  most: number;
}

/** The values, each times its weight, add up to exactly so much. */
export interface Linear {
  weights: readonly number[];
  total: number;
}

export interface Runs {
  value: number;
  lengths: readonly number[];
}

export interface Unlike {
  one: readonly Variable[];
  other: readonly Variable[];
  value?: number;
}

export interface Spaced {
  line: readonly Variable[];
  value: number;
  least: number;
  beside: readonly (readonly Variable[])[];
}

/** One of those that `matching` gives a cell each. A clue with other `cells` will do. */
export interface Owner {
  /** Such as "the tree at r2c2". */
  name: string;
  at: Point;
  /** The cells that it could have. */
  cells: readonly Variable[];
}

/** There are so many pieces of so many cells, each of which is one of the shapes. */
export interface PieceKind {
  size: number;
  amount: number;
  shapes: readonly (readonly Variable[])[];
}

export type Shape =
  | { kind: "is"; test(value: number): boolean }
  | { kind: "pair"; test(one: number, other: number): boolean }
  | { kind: "distinct" }
  | { kind: "order" }
  | ({ kind: "count"; value: number } & Range)
  | {
      kind: "sequence";
      automaton: Automaton;
      isCombination?: boolean;
      sum?: Range;
      linear?: Linear;
      runs?: Runs;
      unlike?: Unlike;
      spaced?: Spaced;
      sight?: Range & { value: number };
    }
  | { kind: "connected"; value: number; diagonal: boolean; to?: readonly Variable[] }
  | ({ kind: "group"; value: number; avoid: readonly Variable[] } & Range)
  | { kind: "polyominoes"; value: number; areas: readonly (readonly Cell[])[]; shapes: Shapes; twins: boolean }
  // `places` has the index in `on` of each cell of each owner in turn.
  | { kind: "matching"; value: number; owners: readonly Owner[]; places: readonly number[]; noun: string }
  | { kind: "pieces"; value: number; kinds: readonly PieceKind[]; noun: string; diagonal: boolean }
  | { kind: "either"; options: Constraint[][] }
  | { kind: "when"; value: number; then: Constraint[] };

export type Constraint<Kind extends Shape["kind"] = Shape["kind"]> = Extract<Shape, { kind: Kind }> & {
  on: readonly Variable[];
  says?: string;
};

/** Lists may nest, and whatever is false, null or undefined in them is passed over. */
export type Constraints = Constraint | false | null | undefined | readonly Constraints[];

export type Variables = Variable | readonly Variable[];
