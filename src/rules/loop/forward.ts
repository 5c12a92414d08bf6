/**
 * A design that is set as a person sets a loop puzzle: some figures first, then one clue after another where the
 * solving stalls, each chosen for what it decides and for how it looks. A move takes a few clues back and goes on anew.
 */
import type { CraftJob, Design } from "../../genre/crafting.js";
import type { Draft } from "../../genre/generator.js";
import { times } from "../../util/arrays.js";
import { LoopCanvas, type Choice, type Setting, type Values } from "./canvas.js";
import type { LoopSolution } from "./check.js";
import { LoopState } from "./state.js";
import type { Route } from "./trial.js";

interface Kept<Clues> extends Draft<Clues, LoopSolution> {
  values: Values;
  route: Route;
}

const MOST_COMPARED = 24;
/** A clue that is chosen by its looks alone decides little, and so makes for a harder puzzle. */
const SUBTLE: Choice = { compared: 3, byGain: false };
/** The values that are drawn for a figure before its spot is given up. */
const FIGURE_TRIES = 3;

/** The figures, and clues for them until the puzzle is solved, has all that it may have, or takes no more. */
function firstCanvas<Clues>(job: CraftJob, setting: Setting<Clues>, ordered: number): LoopCanvas<Clues> | null {
  const { board, level, random } = job;
  const { sketch } = setting;
  // Every loop keeps as near to the one before as it can, so a long one at the start makes them all long.
  const start = new LoopState(board);
  start.grow([90, 30, 0], random);
  start.disturb(4 * board.cells.length, [80, 50, 10], random);
  const route = board.edges.map((_, edge) => Number(start.isOn(edge)));
  const canvas = new LoopCanvas(job, setting, new Uint8Array(sketch.sites.cells.length), route);
  canvas.load(false);
  const drawn = sketch.drawFigures((own, images) =>
    times(FIGURE_TRIES, () => setting.valuesFor(own, images)).some((clues) => canvas.place(clues)),
  );
  if (!drawn) return null;
  // Only an easy puzzle is the better for clues that it does not need.
  const [least, most] = sketch.count;
  canvas.extend(level === 0 ? least : ordered, most, { compared: MOST_COMPARED, byGain: true });
  return canvas.clued().length > 0 ? canvas : null;
}

export function forwardDesign<Clues>(job: CraftJob, setting: Setting<Clues>): Design<Kept<Clues>> | null {
  const { requirements, random } = job;
  const { pattern } = requirements;
  const { sketch } = setting;
  const ordered = pattern?.length ?? requirements.clues?.[0] ?? 1;
  const kept = (canvas: LoopCanvas<Clues>): Kept<Clues> => ({
    ...canvas.toDraft(),
    values: canvas.values,
    route: canvas.route,
  });
  const missingIn = (values: Values): number[] => pattern?.filter((site) => values[site] === 0) ?? [];
  const first = firstCanvas(job, setting, ordered);
  if (!first) return null;

  return {
    first: kept(first),
    flaws: ({ values }) => missingIn(values).length,

    move({ values, route }, { open, way }) {
      const canvas = new LoopCanvas(job, setting, values.slice(), route);
      const missing = missingIn(values);
      const stalled = open.length > 0;
      const centre = random.pick(
        missing.length > 0 ? missing : stalled ? setting.sitesAt(random.pick(open)) : sketch.sites.cells,
      );
      const [count, step] = [canvas.clued().length, sketch.orbits[centre].length];
      const hasRoom = count + step <= sketch.count[1];
      const taken = pattern
        ? random.between(2, 6)
        : random.weighted([stalled && hasRoom ? 4 : 0, stalled ? 5 : 8, 3, 1]);
      canvas.takeBack(taken, centre);

      const more = stalled ? taken === 0 || random.chance(50) : way === "easier" || random.chance(20);
      const fewer = way === "harder" && random.chance(40);
      const subtle = way === "harder" && random.chance(50);
      const choice = subtle ? SUBTLE : { compared: random.between(4, MOST_COMPARED), byGain: true };
      canvas.extend(ordered, count + (Number(more) - Number(fewer)) * step, choice);
      const same = canvas.values.every((value, site) => value === values[site]);
      return same || canvas.clued().length === 0 ? null : kept(canvas);
    },
  };
}
