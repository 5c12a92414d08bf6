// What `new-genre` writes: three small genres and a sudoku rule, which work as they are.

export interface Template {
  /** The genre that it is until it is edited. */
  like: string;
  /** Set if it is a rule for variant sudoku. */
  isRule?: boolean;
  imports: string;
  body: string;
}

export const TEMPLATES = {
  digits: {
    like: "Kropki",
    imports: "defineGenre, digits, distinct, draw, given, pair, places",
    body: `  // The sides of the boards that can be made. Without "square", width and height may differ.
  sizes: { from: 4, to: 9, usual: 6, square: true },

  // What the solver writes: 1 up to the board's width. Or digits({ from: 0, to: 3 }), digits({ labels: ["A", "B"] }).
  answer: digits(),

  // What holds on every board. "rule" is for the player, and "means" says the same to the machine.
  always: [
    {
      id: "no-repeats",
      rule: "No digit comes twice in a row or a column.",
      // board.lines are the rows and columns. There are also board.pairs, board.blocks(2, 2) and board.boxes(2, 3).
      means: (board) => board.lines.map((line) => distinct(line)),
    },
  ],

  // The kinds of clue. The generator finds all that fit a solution, and takes away those that a level can do without.
  clues: [
    // Digits that are printed. They let any puzzle be finished, so keep them while you try out other clues.
    given(),
    {
      id: "white",
      noun: "white dot",
      rule: "Digits joined by a white dot differ by 1. Not every dot is shown.",
      // Where it stands. Or places.cell(), places.corner(), places.outside(), places.line().
      at: places.edge(),
      // Any test of two digits will do. Hints put the words between the cells' names. For more cells: sum, table.
      means: ({ cells }) => pair(cells[0], cells[1], (a, b) => Math.abs(a - b) === 1, "differs by 1 from"),
      // How it looks. Leave this out for the usual look of a clue in its place.
      draw: ({ at }) => draw.dot(at, { tone: "white" }),
    },
    {
      id: "black",
      noun: "black dot",
      rule: "Of digits joined by a black dot, one is twice the other.",
      at: places.edge(),
      means: ({ cells }) => pair(cells[0], cells[1], (a, b) => a === 2 * b || b === 2 * a, "is twice or half"),
      draw: ({ at }) => draw.dot(at, { tone: "black" }),
    },
  ],`,
  },
  shading: {
    like: "Creek",
    imports: "connected, count, defineGenre, places, range, shading",
    body: `  // The sides of the boards that can be made. Add "square: true" if width and height must be equal.
  sizes: { from: 4, to: 12, usual: 7 },

  // What the solver does. In a rule, a shaded cell has the value 1 and an unshaded one 0.
  answer: shading(),

  // What holds on every board. "rule" is for the player, and "means" says the same to the machine.
  always: [
    {
      id: "one-area",
      rule: "The unshaded cells form one area.",
      means: (board) => connected(board.cells, 0),
    },
    // To try another rule, take the slashes from these lines. There are also board.pairs and board.lines.
    // {
    //   id: "no-pools",
    //   rule: "No 2x2 block is all shaded.",
    //   means: (board) => board.blocks(2, 2).map((block) => count(block, 1, { most: 3 })),
    // },
  ],

  // The kinds of clue. The generator finds all that fit a solution, and takes away those that a level can do without.
  clues: [
    {
      id: "numbers",
      rule: "A number counts the shaded cells that touch it.",
      // Where it stands. Or places.cell(), places.edge(), places.arrow(), places.outside().
      at: places.corner(),
      // What may be printed there: a list, or a function that gives one.
      values: range(0, 4),
      // So many of its cells have the value 1. For a clue in a cell, try count(cell.around, 1, value), or import sight
      // for what it sees, as in sight(cell.rays, 0, value), or group for the size of an area: group(cell, 0, value).
      means: ({ cells, value }) => count(cells, 1, value),
    },
  ],

  // How many cells in a hundred a solution would like to shade. The rules overrule it where they must.
  make: { density: 40 },`,
  },
  loop: {
    like: "Linesweeper",
    imports: "count, defineGenre, is, loop, places, range",
    body: `  // The sides of the boards that can be made. Add "square: true" if width and height must be equal.
  sizes: { from: 4, to: 12, usual: 7 },

  // What the solver draws: one loop through the cells' centres. Or loop({ along: "sides" }), or path().
  // In a rule, a cell has the value 1 if the loop visits it. So have cell.turn, cell.straight and cell.line("up").
  answer: loop(),

  // What holds on every board, besides there being one loop. Such as:
  //   { id: "every-line", rule: "The loop visits every row and column.",
  //     means: (board) => board.lines.map((line) => count(line, 1, { least: 1 })) },
  always: [],

  // The kinds of clue. The generator finds all that fit a solution, and takes away those that a level can do without.
  clues: [
    {
      // "rule" is for the player, and "means" says the same to the machine.
      id: "numbers",
      rule: "The loop avoids a number, and visits that many of the eight cells around it.",
      // Where it stands. Or places.corner(), places.edge(), places.arrow(), places.outside().
      at: places.cell(),
      // What may be printed there.
      values: range(0, 8),
      // All of a list must hold. To count corners instead, try cell.around.map((each) => each.turn).
      means: ({ cell, value }) => [is(cell, 0), count(cell.around, 1, value)],
    },
    {
      // A clue without "values" is a plain mark, here a circle. Add "draw" for a look of your own.
      id: "circles",
      noun: "circle",
      rule: "The loop goes straight through every circle.",
      at: places.cell(),
      means: ({ cell }) => is(cell.straight, 1),
    },
  ],`,
  },
  "sudoku-rule": {
    like: "a slow thermometer",
    isRule: true,
    imports: "draw, pair, places, sudokuRule",
    body: `  // For the player. "means" says the same to the machine.
  rule: "Along a slow thermometer, digits rise or stay the same, from its bulb.",

  // Where it stands, and how long generated lines are. Or places.cell(), places.edge(), places.corner(),
  // places.area(), places.outside(), places.diagonal(), or places.board() for a rule such as anti-knight.
  at: places.line({ cells: [4, 7], directed: true }),

  // A clue with a number also says which number fits the digits of its cells, and gets it as "value":
  //   read: (digits) => digits[0] + digits[1],

  // Any test of two digits will do. Hints put the words between the cells' names. For more cells: distinct, sum,
  // count, table, sequence. The houses and the other rules are known, so say only what is new.
  means: ({ cells }) => cells.slice(1).map((cell, step) => pair(cells[step], cell, (a, b) => a <= b, "is at most")),

  // Optional: what its solvers know by name. It must follow from the rule, which test-genre checks.
  techniques: [
    {
      id: "bulb-to-tip",
      level: "medium",
      means: ({ cells }) => pair(cells[0], cells.at(-1), (a, b) => a <= b, "is a bulb, so it is at most its tip"),
    },
  ],

  // How it looks. Leave this out for a look that no other rule has.
  draw: ({ at, points }) => [
    draw.line(points, { tone: "teal", weight: "thick", name: "slow thermometer" }),
    draw.disc(at, { tone: "teal", size: 0.8, name: null }),
  ],`,
  },
} satisfies Record<string, Template>;

export function moduleText({ like, isRule, imports, body }: Template, id: string, name: string): string {
  const head = isRule
    ? `export default sudokuRule({
  // The id is for --rules and for a constraint's "type", and begins with "x-". The noun is for hints.
  id: "${id}",
  noun: "slow thermometer",`
    : `export default defineGenre({
  // The id is for commands and files, and begins with "x-". The name is for players.
  id: "${id}",
  name: "${name}",`;
  return `// A ${isRule ? "sudoku rule" : "genre"} for puzzlemill, which starts as ${like}. Check each change with: puzzlemill test-genre FILE
// The same id must always give the same puzzle, so use no Math.random, no Date, and nothing that an earlier call left.
import { ${imports} } from "puzzlemill/kit";

${head}

${body}
});
`;
}
