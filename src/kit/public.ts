// `puzzlemill/kit`: just what docs/kit.md shows, which stays for ever. Most plugins are JavaScript, so here the
// arguments are checked that the compiler checks for the built-in genres.
import type { CellSymbol } from "../genre/genre.js";
import type { Answer } from "./answers.js";
import { need } from "./constraints/arguments.js";
import { among, each, FLAG, FUNCTION, keysFault, LIST, OBJECT, orFunction, TEXT, WHOLE, whole } from "./expected.js";
import type { Keys, Test } from "./expected.js";
import * as kit from "./index.js";

export {
  clue,
  defineGenre,
  either,
  given,
  is,
  pair,
  range,
  shapesIn,
  sight,
  sudokuRule,
  waypoints,
  when,
} from "./index.js";
export type { Direction, Figure, Figures, Point, Random, Size, Tone } from "./index.js";
export type { Board, Cell, Clue, ClueKind, Site, SudokuRule, Technique, Variable } from "./index.js";
export type { Amount, Automaton, Constraint, Constraints, Polyomino, Shapes } from "./index.js";
export type {
  Cut,
  Definition,
  Links,
  Made,
  Making,
  Marked,
  Order,
  Plan,
  Rule,
  Scene,
  Sitting,
  Variant,
} from "./index.js";

type Maker = (...args: never[]) => unknown;

/** `make`, which first checks its argument at `place`, from 0, if there is one. */
function withOptions<Make extends Maker>(name: string, make: Make, place: number, keys: Keys): Make {
  return ((...args) => {
    const fault = args[place] === undefined ? null : keysFault(args[place], keys);
    if (fault) throw new TypeError(`argument ${place + 1} of ${name}: ${fault}`);
    return make(...args);
  }) as Make;
}

/** A constraint keeps the very list of cells that it gets, and would say something else if that grew afterwards. */
function onCells<Make extends Maker>(make: Make): Make {
  return ((...args) => {
    if (Array.isArray(args[0])) Object.freeze(args[0]);
    return make(...args);
  }) as Make;
}

const SIGN: Test = ["one character", (value) => typeof value === "string" && [...value].length === 1];
const SAYS = { "says?": TEXT };
const AUTOMATON: Keys = {
  "start?": ["a state", () => true],
  "next?": FUNCTION,
  "accepts?": FUNCTION,
  "outcome?": FUNCTION,
};

function lengths(shortest: number): Test {
  const [, isLength] = whole(shortest, Infinity);
  return [
    `[least, most], from ${shortest}`,
    (value) => Array.isArray(value) && value.length === 2 && value.every(isLength) && value[0] <= value[1],
  ];
}

export const digits = withOptions("digits", kit.digits, 0, {
  "from?": whole(0, 99),
  "to?": orFunction(WHOLE),
  "labels?": each(SIGN),
});
export const chain = withOptions("chain", kit.chain, 0, { "diagonal?": orFunction(FLAG) });
export const shading = withOptions("shading", kit.shading, 0, { noun: TEXT, blank: TEXT });
export const symbols: (symbol: Pick<CellSymbol, "noun" | "glyph" | "plural" | "crossesFirst">) => Answer = withOptions(
  "symbols",
  kit.symbols,
  0,
  { noun: TEXT, glyph: SIGN, "plural?": TEXT, "crossesFirst?": FLAG },
);
export const loop = withOptions("loop", kit.loop, 0, { "along?": among("cells", "sides") });
export const path = withOptions("path", kit.path, 0, { "everyCell?": FLAG });

export const places: typeof kit.places = {
  ...kit.places,
  cage: withOptions("places.cage", kit.places.cage, 0, { "cells?": lengths(1), "operations?": OBJECT }),
  edge: withOptions("places.edge", kit.places.edge, 0, { "directed?": FLAG }),
  line: withOptions("places.line", kit.places.line, 0, { "cells?": lengths(2), "directed?": FLAG }),
  area: withOptions("places.area", kit.places.area, 0, { "cells?": lengths(1), "connected?": FLAG }),
  twins: withOptions("places.twins", kit.places.twins, 0, { "cells?": lengths(1) }),
  diagonal: withOptions("places.diagonal", kit.places.diagonal, 0, { "long?": FLAG }),
};

export const count = onCells(kit.count);
export const distinct = onCells(kit.distinct);
export const table = onCells(kit.table);
export const placements = onCells(kit.placements);
export const product = onCells(kit.product);
export const runs = onCells(kit.runs);
export const sum = withOptions("sum", onCells(kit.sum), 2, { "weights?": each(WHOLE), ...SAYS });
// An automaton's `key` names a diagram for the whole process, so with one a plugin could get, or spoil, another's.
export const sequence = withOptions("sequence", onCells(kit.sequence), 1, AUTOMATON);
export const combination = withOptions("combination", onCells(kit.combination), 1, AUTOMATON);
export const connected = withOptions("connected", onCells(kit.connected), 2, {
  "to?": LIST,
  "diagonal?": FLAG,
  ...SAYS,
});
export const group = withOptions("group", onCells(kit.group), 3, { "avoid?": LIST, ...SAYS });
export const polyominoes = withOptions("polyominoes", onCells(kit.polyominoes), 3, { "twins?": FLAG, ...SAYS });
export const matching = withOptions("matching", kit.matching, 3, { "noun?": TEXT, ...SAYS });
export const pieces = withOptions("pieces", kit.pieces, 3, { "noun?": TEXT, "diagonal?": FLAG, ...SAYS });

function onPoints<Name extends keyof typeof kit.draw>(name: Name): (typeof kit.draw)[Name] {
  return ((...args: never[]) => {
    need(`draw.${name}`, "points, such as a cell's `at`", args[0], Array.isArray(args[0]));
    return (kit.draw[name] as Maker)(...args);
  }) as (typeof kit.draw)[Name];
}

const FIGURES = ["text", "disc", "dot", "ring", "square", "line", "edge", "fill", "cage", "chevron", "glyph"] as const;
export const draw = Object.fromEntries(FIGURES.map((name) => [name, onPoints(name)])) as Pick<
  typeof kit.draw,
  (typeof FIGURES)[number]
>;

const { numbers, borders, runs: blanks, list } = kit.link;
export const link = { numbers, borders, runs: blanks, list };
