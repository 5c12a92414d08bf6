import { boardOf, OFF, type Board } from "../../board/board.js";
import { cellEditing, gridAccess } from "../../genre/editing.js";
import type { Puzzle } from "../../genre/genre.js";
import type { GenreModel } from "../../genre/model.js";
import { cellWords } from "../../rules/cell-clues.js";
import { compassOf, leaving, WAYS } from "../../rules/loop/compass.js";
import { betweenCentres, insideOutside } from "../../rules/loop/inside-outside.js";
import type { LoopParts } from "../../rules/loop/model.js";
import { FALSE, not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule, Tier } from "../../solver/model/vocabulary.js";
import { flatten } from "../../util/arrays.js";
import type { MasyuClues, MasyuSolution } from "./puzzle.js";
import { rules, type Colour, type Pearls } from "./rules.js";

/** Pearls that together forbid something. All are seen from the first, looking one way. */
interface Pattern {
  id: string;
  tier: Tier;
  cost: number;
  /** Each pearl's colour, and its steps from the first: ahead, and to the right. */
  pearls: [colour: Colour, ahead: number, aside: number][];
  /** Lines that cannot all be drawn, each given by how far ahead of the first pearl it starts. */
  forbids: number[];
  fails(...names: string[]): string;
}

const PATTERNS: Pattern[] = [
  {
    id: "adjacent-blacks",
    tier: 0,
    cost: 1,
    pearls: [
      ["black", 0, 0],
      ["black", 1, 0],
    ],
    forbids: [0],
    fails: (one, other) => `the loop would run straight on through the black pearls at ${one} and ${other}`,
  },
  {
    id: "three-whites",
    tier: 0,
    cost: 1.2,
    pearls: [
      ["white", 0, 0],
      ["white", 1, 0],
      ["white", -1, 0],
    ],
    forbids: [0],
    fails: (middle) => `the loop would run along three white pearls, with no turn beside the one at ${middle}`,
  },
  {
    id: "white-pair",
    tier: 1,
    cost: 2.5,
    pearls: [
      ["white", 0, 0],
      ["white", -1, 0],
    ],
    forbids: [0, 1],
    fails: (near, far) =>
      `the loop would run on through the white pearl at ${far}, with no turn beside the one at ${near}`,
  },
  {
    id: "black-facing-whites",
    tier: 1,
    cost: 2.5,
    pearls: [
      ["black", 0, 0],
      ["white", 2, 0],
      ["white", 3, 0],
    ],
    forbids: [0],
    fails: (black, near, far) =>
      `the line from ${black} would run through both white pearls at ${near} and ${far}, with no turn beside the first`,
  },
  {
    id: "black-between-whites",
    tier: 1,
    cost: 3,
    pearls: [
      ["black", 0, 0],
      ["white", 1, -1],
      ["white", 1, 1],
    ],
    forbids: [0],
    fails: (black, left, right) =>
      `the white pearls at ${left} and ${right} would both run alongside the line from ${black}, leaving it no way to turn`,
  },
];

type Line = (cell: number, way: number) => Lit;
/** That a cell has a pearl of this colour: its clue, or `FALSE`. */
type Printed = (cell: number, colour: Colour) => Lit;

function techniques(model: Model, { size, clues }: Puzzle<MasyuClues>, { lines }: LoopParts): void {
  const board = boardOf(size);
  const pearls = flatten(clues.cells);
  const line = leaving(board, lines);
  const clued = board.cells.filter((cell) => pearls[cell] !== null);
  lookAhead(model, board, pearls, line);
  applyPatterns(model, board, clued, (cell, colour) => (pearls[cell] === colour ? model.clue(cell) : FALSE), line);
  model.once(insideOutside, board, lines, 2, betweenCentres(board));
}

/** What a pearl needs of the lines that cross its path in the next cell. */
export function lookAhead(model: Model, board: Board, pearls: Pearls, line: Line, firstKey = 0): void {
  const compass = compassOf(board);
  const { name, at } = cellWords(board);
  const blocked: Rule = {
    id: "blocked-leg",
    tier: 0,
    cost: 0.8,
    fails: (cell) => `the loop would turn in a cell next to the black pearl at ${name(cell)}`,
    why: (cell, { since }) => since(`a line from the black pearl at ${name(cell)} cannot turn in the next cell`, "and"),
    at,
  };
  const noTurn: Rule = {
    id: "no-room-to-turn",
    tier: 1,
    cost: 3,
    fails: (cell) => `the loop would have no room to turn beside the white pearl at ${name(cell)}`,
    at,
  };
  const crossing = (cell: number, way: number, side: number): Lit => line(compass.next(cell, way), (way + side) & 3);
  for (let cell = 0; cell < pearls.length; cell++) {
    if (pearls[cell] === null) continue;
    const black = pearls[cell] === "black";
    model.under(black ? blocked : noTurn, cell).when(model.clue(firstKey + cell));
    for (const way of WAYS) {
      const unused = not(line(cell, way));
      const right = crossing(cell, way, 1);
      const left = crossing(cell, way, 3);
      if (black) {
        model.clause(unused, not(right)).clause(unused, not(left));
        continue;
      }
      // If the loop cannot turn ahead it must turn behind, where a line may run straight on or there may be no room.
      const back = way ^ 2;
      model.clause(unused, right, left, not(line(compass.next(cell, back), back)));
      model.anyOf([unused, right, left, crossing(cell, back, 1), crossing(cell, back, 3)]);
    }
  }
}

/** Looks for each pattern from each of these cells. The anchor is `4 * cell + way`. */
export function applyPatterns(
  model: Model,
  board: Board,
  cells: readonly number[],
  printed: Printed,
  line: Line,
): void {
  const compass = compassOf(board);
  const { name } = cellWords(board);
  const walk = (cell: number, way: number, steps: number): number => {
    for (let left = Math.abs(steps); left > 0; left--) cell = compass.next(cell, steps < 0 ? way ^ 2 : way);
    return cell;
  };
  const cellOf = (anchor: number, pearl: Pattern["pearls"][number]): number =>
    walk(walk(anchor >> 2, anchor & 3, pearl[1]), (anchor + 1) & 3, pearl[2]);
  const matches = (anchor: number, { pearls }: Pattern): boolean => {
    // The first pearl has been looked at.
    for (let at = 1; at < pearls.length; at++) {
      const cell = cellOf(anchor, pearls[at]);
      if (cell === OFF || printed(cell, pearls[at][0]) === FALSE) return false;
    }
    return true;
  };
  for (const pattern of PATTERNS) {
    const rule: Rule = {
      id: pattern.id,
      tier: pattern.tier,
      cost: pattern.cost,
      fails: (anchor) => pattern.fails(...pattern.pearls.map((pearl) => name(cellOf(anchor, pearl)))),
      at: (anchor) => pattern.pearls.map((pearl) => board.point(cellOf(anchor, pearl))),
    };
    for (const cell of cells) {
      if (printed(cell, pattern.pearls[0][0]) === FALSE) continue;
      for (const way of WAYS) {
        const anchor = 4 * cell + way;
        if (!matches(anchor, pattern)) continue;
        model.under(rule, anchor);
        for (const pearl of pattern.pearls) model.when(printed(cellOf(anchor, pearl), pearl[0]));
        model.anyOf(pattern.forbids.map((ahead) => not(line(walk(cell, way, ahead), way))));
      }
    }
  }
}

export const model: GenreModel<MasyuClues, MasyuSolution, LoopParts> = {
  rules,
  techniques,
  lookahead: { medium: { rounds: 2, tier: 0 }, hard: { rounds: 5, tier: 0 } },
  editing: cellEditing(gridAccess<MasyuClues>(), null, () => ["white", "black"] as const),
};
