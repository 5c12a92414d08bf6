import {
  clue,
  count,
  defineGenre,
  digits,
  draw,
  given,
  lastOf,
  link,
  pair,
  places,
  range,
  sequence,
  sizeOf,
  unlike,
  type Board,
  type Cell,
  type Constraints,
  type Deduced,
  type Level,
  type Point,
  type Random,
} from "../kit/index.js";

export interface BinairoClues {
  cells: (0 | 1 | null)[][];
  /** Whether no two rows may be equal, nor two columns. */
  distinct: boolean;
  same?: [Point, Point][];
  different?: [Point, Point][];
}

type Line = readonly Cell[];

const BOTH = [0, 1];

/** For every two rows, and every two columns: they differ or, at some place, only the earlier has the `value`. */
function noTwins({ rows, columns }: Board, value?: number): Constraints {
  return Object.entries({ rows, columns }).map(([word, lines]) =>
    lines.map((one, later) =>
      range(0, later - 1).map((earlier) =>
        unlike(lines[earlier], one, {
          value,
          says: `${word} ${earlier + 1} and ${later + 1} must not end up the same`,
        }),
      ),
    ),
  );
}

/** Some cells of a line hold both digits, which leaves one fewer of each for the others. */
function mixed(line: Line, cells: Line, why: string, board: Board): Constraints {
  const rest = line.filter((cell) => !cells.includes(cell));
  return BOTH.map((digit) =>
    count(rest, digit, { most: line.length / 2 - 1 }, `the last ${board.label(digit)} of ${board.nameOf(line)} ${why}`),
  );
}

/** A board that keeps the rules, if one is soon found. It is filled in order, with the digits that its lines lack. */
function filled({ cells, lines, width, height, settings }: Board, random: Random): number[] {
  for (let tries = 0; tries < 30; tries++) {
    const digits: number[] = [];
    const lacks = lines.map(({ length }) => [length / 2, length / 2]);
    let steps = 3 * cells.length;
    /** After this digit, the others that a line lacks must still have enough of it to part them. */
    const fits = (lack: number[], digit: number): boolean => lack[digit] > 0 && lack[1 - digit] <= 2 * lack[digit];
    const fill = (at: number): boolean => {
      if (at === cells.length) return true;
      const { row, col } = cells[at];
      const [across, down] = [lacks[row], lacks[height + col]];
      let digit = Number(random.below(across[0] * down[0] + across[1] * down[1]) < across[1] * down[1]);
      for (let left = 2; left > 0 && steps > 0; left--, digit ^= 1) {
        if (col > 1 && digits[at - 1] === digit && digits[at - 2] === digit) continue;
        if (row > 1 && digits[at - width] === digit && digits[at - 2 * width] === digit) continue;
        if (!fits(across, digit) || !fits(down, digit)) continue;
        digits[at] = digit;
        for (const lack of [across, down]) lack[digit]--;
        if (fill(at + 1)) return true;
        for (const lack of [across, down]) lack[digit]++;
        steps--;
      }
      return false;
    };
    if (!fill(0)) continue;
    const spelt = lines.map((line, at) =>
      line.reduce((bits, { index }) => 2 * bits + digits[index], at < height ? 2 : 3),
    );
    // Pairs are a little commoner where it begins, so that is either corner.
    if (!settings.distinct || new Set(spelt).size === lines.length)
      return random.chance(50) ? digits : digits.reverse();
  }
  return cells.map(() => random.below(2));
}

/** The places of a line that easy or medium decides, from those that are known to hold one digit. */
function decidedBy(own: number, length: number, isMedium: boolean): number {
  const lacks = length / 2 - sizeOf(own);
  if (lacks === 0) return ~0;
  const beside = ((own << 1) & (own << 2)) | ((own >> 1) & (own >> 2)) | ((own << 1) & (own >> 1));
  if (lacks > 1 || !isMedium) return beside;
  // The last digit goes in every three places in a row that have none.
  const starts = ~(own | (own >> 1) | (own >> 2)) & ((1 << (length - 2)) - 1);
  return starts === 0 ? beside : beside | ~((7 * (starts & -starts)) & (7 << lastOf(starts)));
}

/** The rules, `last-digit` and `twin-lines` on bits. Each is sound, so it need only say which places it decides. */
function deduced(board: Board, solution: readonly number[], level: Level): Deduced | null {
  const { cells, lines, height, settings } = board;
  if (level !== "easy" && level !== "medium") return null;
  const isMedium = level === "medium";
  const ones = lines.map((line) => line.reduce((bits, { index }, at) => bits | (solution[index] << at), 0));
  // Only lines that differ in just two places can come down to their last chance to differ.
  const twins: { one: number; other: number }[] = [];
  for (let one = 0; isMedium && settings.distinct && one < lines.length; one++)
    for (let other = one < height ? 0 : height; other < one; other++)
      if (sizeOf(ones[one] ^ ones[other]) === 2) twins.push({ one, other }, { one: other, other: one });
  /** `known` has the places of each line that are. */
  const learn = (known: number[], line: number, places: number): void => {
    let news = places & ~known[line] & ((1 << lines[line].length) - 1);
    for (known[line] |= news; news !== 0; news &= news - 1) {
      if (line < height) known[height + lastOf(news & -news)] |= 1 << line;
      else known[lastOf(news & -news)] |= 1 << (line - height);
    }
  };
  /** Looks at the lines that have changed since they were `seen`. Returns whether there were any. */
  const sweep = (known: number[], seen: number[]): boolean => {
    let hasChanged = false;
    for (let line = 0; line < lines.length; line++) {
      if (known[line] === seen[line]) continue;
      const own = (seen[line] = known[line]);
      const { length } = lines[line];
      hasChanged = true;
      if (own === (1 << length) - 1) continue;
      learn(
        known,
        line,
        decidedBy(own & ones[line], length, isMedium) | decidedBy(own & ~ones[line], length, isMedium),
      );
    }
    for (let at = 0; hasChanged && at < twins.length; at++) {
      const { one, other } = twins[at];
      const chances = ~((known[one] & ~ones[one]) | (known[other] & ones[other])) & ((1 << lines[one].length) - 1);
      if (chances & (chances - 1)) continue;
      learn(known, one, chances);
      learn(known, other, chances);
    }
    return hasChanged;
  };
  const from = (before: number[]): Deduced => ({
    isOpen: (cell) => ((before[cells[cell].row] >> cells[cell].col) & 1) === 0,
    with(given) {
      if (given.length === 0) return this;
      const known = before.slice();
      for (const cell of given) learn(known, cells[cell].row, 1 << cells[cell].col);
      for (const seen = before.slice(); sweep(known, seen););
      return from(known);
    },
  });
  return from(lines.map(() => 0));
}

const same = clue({
  id: "same",
  optional: true,
  rule: "Cells with an = between them are the same.",
  noun: "= sign",
  at: places.edge(),
  means: ({ cells: [one, other] }) => pair(one, other, (a, b) => a === b, "is the same as"),
  draw: ({ at }) => draw.text(at, "=", { name: "sign" }),
  techniques: [
    {
      id: "equal-pair",
      level: "medium",
      means: ({ cells: [one, other], name }) =>
        [
          [one, other],
          [other, one],
        ].map(([near, far]) => {
          const next = near.offset(near.row - far.row, near.col - far.col);
          return next && count([next, near], 1, 1, `${name} makes a pair, which ${next.name} must not match`);
        }),
    },
  ],
});

const different = clue({
  id: "different",
  optional: true,
  rule: "Cells with a × between them are opposites.",
  noun: "× sign",
  at: places.edge(),
  means: ({ cells: [one, other] }) => pair(one, other, (a, b) => a !== b, "is the opposite of"),
  draw: ({ at }) => draw.text(at, "×", { name: "sign" }),
  techniques: [
    {
      id: "one-of-each",
      level: "medium",
      means: ({ cell, cells, direction, name }, board) =>
        mixed(direction === "right" ? board.rows[cell.row] : board.columns[cell.col], cells, `goes to ${name}`, board),
    },
  ],
});

export const binairo = defineGenre({
  id: "binairo",
  name: "Binairo",
  aliases: ["takuzu", "unruly"],
  sizes: { from: 6, to: 20, usual: 10, even: true },
  answer: digits({ from: 0, to: 1 }),
  settings: { distinct: [true, false] },
  variants: {
    classic: { settings: { distinct: true }, clues: ["cells"] },
    signs: { settings: { distinct: false }, usual: 6, labels: ["☀", "☾"], aliases: ["tango"] },
  },
  refuse: ({ variant }, { width, height }) =>
    variant === "classic" && Math.min(width, height) === 6 && Math.max(width, height) > 14
      ? "only 14 different lines of 6 cells keep the rules, so the other side is at most 14"
      : null,
  always: [
    {
      id: "no-three",
      rule: "No three in a row are alike, across or down.",
      means: (board) =>
        board.windows(3).map((cells) => count(cells, 1, { least: 1, most: 2 }, "no three in a row are alike")),
    },
    {
      id: "counting",
      rule: "Each row and each column has as many of one as of the other.",
      means: (board) => board.lines.map((line) => BOTH.map((digit) => count(line, digit, { most: line.length / 2 }))),
    },
    {
      id: "distinct-lines",
      rule: "No two rows are the same, and no two columns.",
      only: ({ distinct }) => distinct === true,
      means: (board) => noTwins(board),
    },
  ],
  clues: [given(), same, different],
  techniques: [
    {
      id: "last-digit",
      level: "medium",
      means: (board) =>
        board.lines.map((line) =>
          range(0, line.length - 3).map((start) => {
            const why = `must go in ${line[start].name} to ${line[start + 2].name}, or those would be three alike`;
            return mixed(line, line.slice(start, start + 3), why, board);
          }),
        ),
    },
    {
      // Lines with equal counts that differ at all differ both ways round.
      id: "twin-lines",
      level: "medium",
      means: (board) => board.settings.distinct === true && BOTH.map((digit) => noTwins(board, digit)),
    },
    {
      id: "whole-line",
      level: "hard",
      means: (board) =>
        board.lines.map((line) =>
          sequence(
            line,
            {
              start: { ones: 0, last: "" },
              next: ({ ones, last }, digit) =>
                last === `${digit}${digit}` ? null : { ones: ones + digit, last: `${last}${digit}`.slice(-2) },
              accepts: ({ ones }) => 2 * ones === line.length,
              key: "binairo line",
            },
            `${board.nameOf(line)} must fit in ${line.length / 2} of each without three alike`,
          ),
        ),
    },
  ],
  links: { tatham: { game: "unruly", sides: [6, Infinity], flags: { u: "distinct" }, body: [link.gaps("cells")] } },
  make: {
    draft: filled,
    deduced,
    stripFirst: [],
    designs: { half: 4, mirror: 1 },
    scores: [2.4, 4.5, 6.8, 10],
    keep: { easy: 10 },
    whatIfs: { medium: 0, hard: 3 },
    good({ clues, board }) {
      const givens = clues("cells").map(({ cell }) => cell);
      const signs = [clues("same"), clues("different")];
      // A sign beside a given is only another given. Few large boards are without one.
      const idle = signs.flat().flatMap(({ cells }) => cells.filter((cell) => givens.includes(cell)));
      const hasSigns = signs.every(({ length }) => length > 0) && signs.flat().length >= 4;
      const isLively = hasSigns && (idle.length <= 1 || board.cells.length > 36);
      return givens.length <= 0.35 * board.cells.length && (board.settings.distinct === true || isLively);
    },
  },
});
