// Rules that bind the whole board, and the further houses.
import { clue, distinct, pair, places, type Board, type ClueKind } from "../../kit/index.js";
import { say, type Phrase } from "../../kit/words/index.js";
import { remembered } from "../../util/arrays.js";
import { LOOKS } from "./looks.js";

/** Cells that lie one of these steps apart differ. Those that share a line or a box do so anyway. */
function apart(board: Board, steps: readonly [number, number][], says: string): ReturnType<typeof pair>[] {
  return board.cells.flatMap((cell) =>
    steps
      .flatMap((step) => cell.offset(...step) ?? [])
      .filter((other) => other.region !== cell.region)
      .map((other) => pair(cell, other, (a, b) => a !== b, { says })),
  );
}

export const antiKnight = clue({
  id: "anti-knight",
  rule: "Cells that are a knight's move apart, as in chess, hold different digits.",
  at: places.board(),
  standing: true,
  // prettier-ignore
  means: (_, board) => apart(board, [[1, -2], [1, 2], [2, -1], [2, 1]], say("variant.knight")),
});

export const antiKing = clue({
  id: "anti-king",
  rule: "Cells that touch, even at a corner, hold different digits.",
  at: places.board(),
  standing: true,
  // prettier-ignore
  means: (_, board) => apart(board, [[1, -1], [1, 1]], say("variant.king")),
});

export const disjointGroups = clue({
  id: "disjoint-groups",
  rule: "Cells at the same place in their boxes hold different digits.",
  at: places.board(),
  standing: true,
  fault: (_, board) => (board.isJigsaw ? 'it needs the usual boxes, so it cannot go with "regions"' : null),
  means: (_, board) =>
    board.regions[0].map(({ name }, place) => {
      const group = board.regions.map((box) => box[place]);
      return distinct(board.named(group, say("house.group", { cell: name })));
    }),
});

/** Every two adjacent cells pass a test, unless a clue of the excepted kinds stands between them. */
function negative(id: string, rule: string, excepts: string[], test: (a: number, b: number) => boolean): ClueKind {
  const says = say(`variant.${id}` as Phrase);
  const claimsOn = remembered((board: Board) => board.pairs.map(([one, other]) => pair(one, other, test, { says })));
  return clue({
    id,
    rule,
    at: places.board(),
    excepts,
    together(_, board, excepted) {
      const marked = new Set(excepted.map(({ cells }) => cells.join()));
      return claimsOn(board).filter(({ on }) => !marked.has(on.join()));
    },
  });
}

export const nonConsecutive = negative(
  "non-consecutive",
  "Cells that share a side never hold consecutive digits, unless there is a dot between them.",
  ["white-dot", "black-dot"],
  (a, b) => Math.abs(a - b) !== 1,
);

export const noDoubles = negative(
  "no-doubles",
  "Of two cells that share a side, neither holds twice the other's digit, unless there is a dot between them.",
  ["white-dot", "black-dot"],
  (a, b) => a !== 2 * b && b !== 2 * a,
);

export const allXv = negative(
  "all-xv",
  "Cells that share a side never add up to 5 or 10, unless there is an X or a V between them.",
  ["x", "v"],
  (a, b) => a + b !== 5 && a + b !== 10,
);

export const diagonal = clue({
  id: "diagonal",
  rule: "No digit comes twice on a marked diagonal.",
  noun: "diagonal",
  at: places.diagonal({ long: true }),
  standing: true,
  means: ({ cell, cells }, board) =>
    distinct(board.named(cells, say(`house.${cell.col === 0 ? "falling" : "rising"}`))),
  ...LOOKS.diagonal,
});

export const extraRegion = clue({
  id: "extra-region",
  rule: "No digit comes twice in an outlined, tinted region (an extra region).",
  noun: "extra region",
  at: places.area({ cells: [4, 9], connected: false }),
  standing: true,
  means: ({ cells }) => distinct(cells),
  ...LOOKS.extraRegion,
});
