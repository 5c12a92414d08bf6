import { spotKey } from "../../../src/board/marks.js";
import { markKindsOf } from "../../../src/genre/marks.js";
import { GENRES, genreOf } from "../../../src/genres/index.js";
import { samplesOf, solved } from "../../support/puzzles.js";

/** Solved puzzles of every genre: the samples, the booklets' examples and the traps. */
export const RECORDS = [...GENRES.flatMap(({ id, example }) => [...samplesOf(id), example]), ...solved];

/** Every spot of a puzzle that a player could mark. */
export function spotsOf(puzzle) {
  const { genre, size, clues } = puzzle;
  const { width, height, depth } = size;
  const markKinds = markKindsOf(genreOf(genre), puzzle);
  const largestDigit = markKinds.includes("border") ? 12 : genre === "kakuro" ? 9 : width;
  const digits = genre === "binairo" ? [0, 1] : Array.from({ length: largestDigit }, (_, digit) => digit + 1);
  const cells = [];
  for (let layer = 0; layer < (depth ?? 1); layer++)
    for (let row = 0; row < height; row++)
      for (let col = 0; col < width; col++) cells.push(depth ? [row, col, layer] : [row, col]);
  const moved = (at, axis, by) => at.with(axis, at[axis] + by);
  const isSolid = ([row, col, layer]) => clues.layers?.[layer][row][col] !== "#";
  const hasNext = (at, axis) => at[axis] + 1 < [height, width, depth][axis] && isSolid(moved(at, axis, 1));
  return markKinds.flatMap((kind) =>
    cells.filter(isSolid).flatMap((at, index) => {
      const axes = [...at.keys()];
      if (kind === "digit") return digits.map((digit) => ({ kind, at, digit }));
      if (kind === "line" || kind === "border")
        return axes.filter((axis) => hasNext(at, axis)).map((axis) => ({ kind, at: moved(at, axis, 0.5) }));
      if (kind === "fence")
        return axes.flatMap((axis) =>
          (at[axis] ? [0.5] : [-0.5, 0.5]).map((by) => ({ kind, at: moved(at, axis, by) })),
        );
      if (kind !== "bridge") return [{ kind, at }];
      const isIsland = ([row, col]) => clues.cells[row][col] !== null;
      const ends = axes.map((axis) => cells.slice(index + 1).find((to) => to[axis] === at[axis] && isIsland(to)));
      return ends.flatMap((to) => (to && isIsland(at) ? [1, 2].map((digit) => ({ kind, at, to, digit })) : []));
    }),
  );
}

/** What a solution says of every spot, true or false. */
export function rightMarks(puzzle, solution, spots = spotsOf(puzzle)) {
  const truths = genreOf(puzzle.genre).toMarks(puzzle, solution);
  const keys = new Set(truths.map(spotKey));
  return [...truths, ...spots.filter((spot) => !keys.has(spotKey(spot))).map((spot) => ({ ...spot, value: false }))];
}

/** Some of the marks, with a share of its own for each kind and value: players leave out whole sorts of mark. */
export function someOf(marks, random) {
  const shares = new Map();
  return marks.filter(({ kind, value }) => {
    if (!shares.has(kind + value)) shares.set(kind + value, random.pick([0, 10, 50, 80, 95, 100]));
    return random.chance(shares.get(kind + value));
  });
}

const KINDS = {
  s: "shaded",
  o: "bulb",
  "*": "star",
  t: "tent",
  q: "queen",
  d: "digit",
  N: "nuriUzuAt",
  M: "midLoopAt",
};
const STEP_KINDS = { l: "line", f: "fence", b: "border" };

/**
 * Marks in short: `s01` shades r1c2 and `!s01` dots it, `d01=3` is a digit, `l00-01-11` a path of lines (`f` of fences
 * from corner to corner, `b` of borders between cells), and `h00-02=1` a bridge.
 */
export function marksOf(text) {
  return text.split(" ").flatMap((word) => {
    const [, not, sign, path, number] = /^(!?)(.)([\d-]+)=?(.*)$/.exec(word);
    const [value, digit, places] = [
      !not,
      number ? Number(number) : undefined,
      path.split("-").map((at) => [...at].map(Number)),
    ];
    if (sign === "h") return { kind: "bridge", at: places[0], to: places[1], digit, value };
    if (sign in KINDS) return places.map((at) => ({ kind: KINDS[sign], at, digit, value }));
    return places.slice(1).map((to, step) => {
      const at = to.map((part, axis) => (part + places[step][axis]) / 2 - (sign === "f" ? 0.5 : 0));
      return { kind: STEP_KINDS[sign], at, value };
    });
  });
}
