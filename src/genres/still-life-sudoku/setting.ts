// Finds shadings and digits under which a plan's lines, and as many of its marks as may be, are true.
import type { Job } from "../../genre/generator.js";
import { digitsUnder, type Counter } from "../../rules/life/counts.js";
import { Reading } from "../../rules/life/reading.js";
import { draftOf, goodShading, type StillLifeDraft } from "./draft.js";
import { counting, lineCondition } from "./line-shapes.js";
import { LinkedGrid, type Condition } from "./linked-grid.js";
import type { Orbit, Plan } from "./plan.js";

/** A solution, and the orbits that are marked in it, each with its way. */
export interface Setting {
  shading: readonly (0 | 1)[];
  numbers: readonly number[];
  marked: ReadonlyMap<Orbit, readonly Counter[]>;
}

export function markCount({ marked }: Pick<Setting, "marked">): number {
  return [...marked.values()].reduce((sum, way) => sum + way.length, 0);
}

function markCondition(
  { board }: Job,
  shading: readonly number[],
  { cells }: Orbit,
  way: readonly Counter[],
): Condition {
  return { limits: cells.map((cell, at) => counting(board, shading, cell, way[at])) };
}

/** A way to mark an orbit that is true as things are. */
export function trueWay({ board }: Job, { shading, numbers }: Setting, orbit: Orbit): readonly Counter[] | undefined {
  return orbit.ways.find((way) =>
    orbit.cells.every((cell, at) => digitsUnder(way[at], board, cell, shading).includes(numbers[cell])),
  );
}

/** What a place in the plan's figure is worth to a mark, in cells of the shading that it gives away. */
const FIGURE = 5;

/**
 * Fits digits to a shading. The digits have room for only so many marks. Those of `earlier` that still help stay;
 * then come those that give the shading away, then the rest of the plan's figure. Null if the lines or their beads do not fit.
 */
export function fitted(job: Job, plan: Plan, earlier: Setting): Setting | null {
  const { board, options, random } = job;
  const { shading } = earlier;
  const grid = new LinkedGrid(board, random, earlier.numbers);
  const conditions = plan.lines.map((line) => lineCondition(job, shading, line));
  if (!grid.tryToMeet(...conditions)) return null;
  const onLines = conditions.flatMap(({ limits }) => limits.map(([cell]) => cell));
  let reading = Reading.blank(board, shading).with(onLines, options.variant === "palindromes");
  const marked = new Map<Orbit, readonly Counter[]>();
  const mark = (orbit: Orbit, ways = random.shuffle([...orbit.ways])): boolean => {
    const way = ways.find((each) => grid.tryToMeet(markCondition(job, shading, orbit, each)));
    if (!way) return false;
    marked.set(orbit, way);
    reading = reading.with(orbit.cells);
    return true;
  };
  if (!plan.orbits.every((orbit) => orbit.standing !== "bead" || mark(orbit))) return null;
  for (const [orbit, way] of earlier.marked) {
    const helps = orbit.standing === "figure" || reading.with(orbit.cells).unknown < reading.unknown;
    if (helps && !marked.has(orbit)) mark(orbit, [way, ...orbit.ways.filter((other) => other !== way)]);
  }

  const untried = new Set(random.shuffle(plan.orbits.filter((orbit) => !marked.has(orbit))));
  const use = ({ cells, standing }: Orbit): number => {
    if (!cells.some((cell) => reading.isOpenAbout(cell))) return 0;
    const gain = reading.unknown - reading.with(cells).unknown;
    return standing === "on-line" ? gain >> 1 : 1 + gain + (standing === "figure" ? FIGURE : 0);
  };
  for (let added = true; added;) {
    const useful = [...untried].map((orbit) => ({ orbit, use: use(orbit) })).filter((each) => each.use > 0);
    added = useful.sort((one, other) => other.use - one.use).some(({ orbit }) => untried.delete(orbit) && mark(orbit));
  }
  for (const standing of ["figure", "stray"]) {
    for (const orbit of untried) if (orbit.standing === standing && markCount({ marked }) < plan.marks) mark(orbit);
  }
  return { shading, numbers: grid.numbers(), marked };
}

/** Draws the shading of some cells afresh, so that one of them changes if it can, and fits the digits again. */
export function reworked(job: Job, plan: Plan, setting: Setting, cells: readonly number[]): Setting | null {
  const { board, random } = job;
  const centre = random.pick(cells);
  const patch = random.chance(50)
    ? [...cells, ...board.around[centre]]
    : board.around[centre].flatMap((cell) => board.around[cell]);
  const loose = new Set(patch.flatMap((cell) => plan.shadedAlike[cell]));
  const kept = setting.shading.map((state, cell) => (loose.has(cell) ? null : state));
  for (const cell of plan.shadedAlike[centre]) kept[cell] = setting.shading[centre] ? 0 : 1;
  const shading = goodShading(kept, job, plan.shadedAlike, 2);
  if (!shading && random.chance(75)) return null;
  const marked = new Map([...setting.marked].filter(() => random.chance(shading ? 95 : 75)));
  return fitted(job, plan, { shading: shading ?? setting.shading, numbers: setting.numbers, marked });
}

export function drawn(job: Job, { lines }: Plan, setting: Setting, givens: readonly number[]): StillLifeDraft {
  const { shading, numbers, marked } = setting;
  const [circles, squares]: number[][] = [[], []];
  for (const [{ cells }, way] of marked) {
    cells.forEach((cell, at) => {
      const isCircle = way[at] !== "square" && digitsUnder("circle", job.board, cell, shading).includes(numbers[cell]);
      (isCircle ? circles : squares).push(cell);
    });
  }
  for (const cells of [circles, squares]) cells.sort((a, b) => a - b);
  return draftOf(job, { shading, numbers, givens, circles, squares, lines });
}
