// Rules that solvers know techniques for, as they show among a board's statements.
import { remembered } from "../../util/arrays.js";
import { slotsOf } from "./grid.js";
import { housesAmong } from "./houses.js";
import { hasCandidates, isKind, type Statement } from "./statements.js";

/** Subsets are looked for among so many cells at most. */
const LARGEST_GROUP = 12;
/** The techniques for stars keep sets of lines or regions as the bits of one number. */
const LARGEST_SKY = 30;

/** The small groups of digits that must differ, where there are several and sudoku's techniques do not apply. */
export const peerGroupsAmong = remembered((always: readonly Statement[]): Statement[] => {
  const groups = always.filter(
    ({ constraint: { kind, on } }) =>
      kind === "distinct" && on.length <= LARGEST_GROUP && new Set(on).size === on.length,
  );
  const applies =
    groups.length > 1 && groups.some(({ constraint }) => hasCandidates(constraint)) && !housesAmong(always).houses;
  return applies ? groups : [];
});

/** If every row, column and region has one symbol, and no 2x2 block has two: the statements that say so. */
export const starsAmong = remembered((always: readonly Statement[]): Set<Statement> => {
  const counts = always
    .filter((each) => isKind(each, "count"))
    .filter(({ constraint: { value, most } }) => value === 1 && most === 1);
  const grid = counts[0]?.grid;
  const side = grid?.width;
  if (!grid?.layout.regions || grid.answers[0].kind !== "symbol" || grid.walls.length > 0) return new Set();
  if (grid.height !== side || grid.regions.length !== side || side > LARGEST_SKY) return new Set();
  const units = new Set<unknown>([...grid.lines, ...grid.regions]);
  const corners = new Set<number>();
  const own = counts.filter(({ constraint: { on, least } }) => {
    if (least === 1 && units.delete(on)) return true;
    const ids = slotsOf(on).map(({ id }) => id);
    const isBlock =
      ids.length === 4 && ids[3] < side * side && [0, 1, side, side + 1].every((step, at) => ids[at] === ids[0] + step);
    return least <= 0 && isBlock && ids[1] % side > 0 && corners.add(ids[0]);
  });
  return new Set(units.size === 0 && corners.size === (side - 1) * (side - 1) ? own : []);
});
