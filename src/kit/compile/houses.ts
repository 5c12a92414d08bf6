import { Houses, type House } from "../../rules/digits/houses.js";
import { recent, remembered } from "../../util/arrays.js";
import { slotsOf, type Grid } from "./grid.js";
import { keepsApart } from "./peer-groups.js";
import type { Placed, Rules, Setup } from "./rules.js";
import { whoOf, type Statement } from "./statements.js";

/** Sudoku's techniques keep a cell's digits in so many bits. */
const MOST_DIGITS = 16;
/** And a house's number in seven. */
const MOST_HOUSES = 127;

/** The groups that hold each digit once, where sudoku's techniques apply: on a square board of the digits 1 to n. */
export const housesAmong = remembered((always: readonly Statement[]): { houses?: Houses } => {
  // Fish count the rows and the columns, so one that is stated twice must come once.
  const groups = always.filter(({ grid, constraint: { kind, on } }, index) => {
    return (
      kind === "distinct" &&
      new Set(on).size === grid.width &&
      on.length === grid.width &&
      slotsOf(on).every(({ role }) => role === "digit") &&
      always.findIndex(({ constraint }) => constraint.kind === kind && constraint.on === on) === index
    );
  });
  if (groups.length === 0 || !hasPlainDigits(groups[0].grid)) return {};
  const { graph, rows, columns, boxLists, regionOf } = groups[0].grid;
  const regions = regionOf.length > 0 ? groups[0].grid.regions : [];
  const list = groups.slice(0, MOST_HOUSES).map((statement): House => {
    const { on } = statement.constraint;
    const isAmong = (lists: readonly unknown[]): boolean => lists.includes(on);
    const area = boxLists.has(on) ? "box" : isAmong(regions) ? "region" : "window";
    const kind = isAmong(rows) ? "row" : isAmong(columns) ? "column" : area;
    return { kind, cells: slotsOf(on).map(({ index }) => index), name: whoOf(statement) };
  });
  return { houses: new Houses(graph, list, always.flatMap(keptApart)) };
});

/** The pairs of cells that a statement lets hold no digit twice, unless it is a house. */
function keptApart({ grid, constraint }: Statement): number[][] {
  const on = slotsOf(constraint.on);
  const isApart = keepsApart(constraint) && (constraint.kind === "pair" || on.length < grid.width);
  if (!isApart || on.some(({ role }) => role !== "digit")) return [];
  return on.flatMap((one, place) =>
    on.slice(place + 1).flatMap((other) => (other === one ? [] : [[one.index, other.index]])),
  );
}

const standingOn = remembered<Grid, (key: string, make: () => Statement[]) => Statement[]>(() => recent(8));

/** Whether a clue is a part of the board. Fog hides whatever is drawn, so under fog that is a clue like any other. */
export function stands({ fog }: Setup, { kind, site }: Placed): boolean {
  return kind.standing === true && !(fog && site.cells.length > 0);
}

/** What holds on a board with its `standing` clues. Puzzles that share those get the very same list, so a model can keep it. */
export function standingIn(rules: Rules, setup: Setup): Statement[] {
  const { grid, clues } = setup;
  const standing = clues.filter((placed) => stands(setup, placed));
  if (standing.length === 0) return rules.always(grid);
  const key = standing.map(({ kind, site, value }) => `${kind.id} ${site.cells} ${value}`).join(";");
  return standingOn(grid)(key, () => [...rules.always(grid), ...standing.flatMap(({ statements }) => statements)]);
}

function hasPlainDigits(grid: Grid): boolean {
  const { width, height } = grid;
  const isPlain = (values: readonly number[]): boolean => values[0] === 1 && values.length === width;
  return (
    width === height &&
    width > 2 &&
    width <= MOST_DIGITS &&
    grid.label(1) === "1" &&
    grid.layer("digit").every(({ values }) => isPlain(values))
  );
}
