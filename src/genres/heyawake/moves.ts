// The small changes by which crafting works on a heyawake: a count more or fewer, a room shaded anew, rooms redrawn.
import type { Board } from "../../board/board.js";
import type { Rect } from "../../board/types.js";
import type { CraftJob, Need } from "../../genre/crafting.js";
import { ownersOf } from "../../rules/regions/check.js";
import type { Tiling } from "../../rules/regions/tiling.js";
import { Scattering, type Preference, type Shades } from "../../rules/shading/scattering.js";
import { siteIn } from "../../search/repair.js";
import { extremePreferences } from "./generator.js";
import { crossingsOf } from "./rules.js";

/** How often, in percent, a move only changes which rooms have counts. */
const RECOUNTS = 12;
/** By level, how often any other redraws rooms. */
const REDRAWS = [40, 55, 40, 55];
/** How often a room that has changed gets a count. */
const NEW_COUNTS = 40;
/** With no more cells open than these, keeping all the others would only swap one solution for another. */
const FEW_OPEN = 20;

export interface Plan {
  tiling: Tiling;
  scattering: Scattering;
  shades: Shades;
  /** The rooms that show their count. */
  counted: ReadonlySet<Rect>;
}

export function scatteringFor(board: Board, { rects }: Tiling): Scattering {
  return new Scattering(board, crossingsOf(board, ownersOf(board.size, rects)));
}

/** The cells of some rooms, and those up to two steps away. */
function surroundings(board: Board, rooms: readonly Rect[]): number[] {
  const near = board.cells.map(() => false);
  for (const { row, col, height, width } of rooms) {
    for (let line = Math.max(row - 2, 0); line < Math.min(row + height + 2, board.height); line++)
      for (let at = Math.max(col - 2, 0); at < Math.min(col + width + 2, board.width); at++)
        near[line * board.width + at] = true;
  }
  return board.cells.filter((cell) => near[cell]);
}

/** Shades the surroundings of some rooms anew, keeping what the deducer has found and granting `wishes` if it can. */
function reshaded(
  { scattering, shades }: Plan,
  rooms: readonly Rect[],
  wishes: readonly Preference[],
  open: readonly number[],
  job: CraftJob,
): Shades | null {
  const { board, random } = job;
  const cells = random.shuffle(surroundings(board, rooms));
  const preferences: Preference[] = [];
  if (open.length > FEW_OPEN && random.chance(70))
    for (const cell of cells) if (!open.includes(cell)) preferences.push([cell, shades[cell] === 1]);
  for (const wish of wishes) preferences.push(wish);
  for (const cell of cells) if (shades[cell] === 1) preferences.push([cell, true]);
  const share = random.pick([0, 30, 100]);
  for (const cell of cells) preferences.push([cell, random.chance(share)]);
  return scattering.reshaded(shades, preferences);
}

/** A change where the deducer stalls, or at one of the `flawed` cells. Null if this try came to nothing. */
export function moved(plan: Plan, { open, way }: Need, flawed: readonly number[], job: CraftJob): Plan | null {
  const { board, random } = job;
  const atFlaw = flawed.length > 0 && random.chance(open.length > 0 ? 30 : 70);
  const site = open.length > 0 && !atFlaw ? siteIn(open, job) : random.pick(atFlaw ? flawed : board.cells);
  const { scattering } = plan;
  const room = plan.tiling.rectAt(site);
  const counted = new Set(plan.counted);
  if (random.chance(way === "harder" ? 2 * RECOUNTS : RECOUNTS)) {
    if (open.length === 0 && counted.size > 0 && random.chance(way === "easier" ? 20 : 80))
      counted.delete(random.pick([...counted]));
    else if (counted.has(room)) return null;
    else counted.add(room);
    return { tiling: plan.tiling, scattering, shades: plan.shades, counted };
  }
  // A gentle move changes as little of the shading as it can, and a bold one fills or empties a room.
  const gentle = random.chance(open.length > 0 ? 10 : 50);
  if (!random.chance(REDRAWS[job.level])) {
    const wishes = gentle ? [[site, plan.shades[site] === 0] as const] : extremePreferences(room, job);
    const shades = reshaded(plan, [room], wishes, open, job);
    if (!shades || shades.every((shade, cell) => shade === plan.shades[cell])) return null;
    if (!gentle && random.chance(NEW_COUNTS)) counted.add(room);
    return { tiling: plan.tiling, scattering, shades, counted };
  }
  const tiling = plan.tiling.redrawn(room);
  if (!tiling || tiling.flaws() > 0) return null;
  const fresh = tiling.rects.filter((rect) => !plan.tiling.rects.includes(rect));
  for (const rect of counted) if (!tiling.rects.includes(rect)) counted.delete(rect);
  for (const rect of fresh) if (rect.height > 1 && rect.width > 1 && random.chance(NEW_COUNTS)) counted.add(rect);
  const redrawn = { tiling, scattering: scatteringFor(board, tiling), shades: plan.shades, counted };
  const shades = reshaded(redrawn, fresh, gentle ? [] : extremePreferences(random.pick(fresh), job), open, job);
  return shades && { ...redrawn, shades };
}
