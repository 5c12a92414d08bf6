// Where a player's pencil marks stand: the candidates run on in the middle of a cell, and corner marks line its rim.
import { placeKey, type Spot } from "../board/marks.js";
import type { Place } from "../board/types.js";
import type { Domain } from "../genre/domain.js";
import { groupedBy, times } from "../util/arrays.js";

/** How far a small digit lies to the right of its cell's centre, and below it, and its font size. */
export type Seat = readonly [right: number, down: number, size: number];

export interface Room {
  /** How far from the centre the cell is clear. */
  reach: number;
  /** Whether a label takes up its top left corner. */
  isLabelled: boolean;
}

/** A digit's width, and the gap between numbers where some are long, in units of the font size. */
const [ADVANCE, GAP] = [0.62, 0.4];
const [LARGEST, ENOUGH, CORNER_SIZE] = [0.32, 0.25, 0.25];

/** In the fewest rows that let them be large enough. */
function runOf(labels: readonly string[], gap: number, { reach, isLabelled }: Room, hasCorners: boolean): Seat[] {
  const widths = labels.map(({ length }) => ADVANCE * length + gap);
  const sum = (lengths: readonly number[]): number => lengths.reduce((total, length) => total + length, 0);
  const height = hasCorners ? 2 * reach - 1.6 * CORNER_SIZE : isLabelled ? reach + 0.15 : 2 * reach;
  const layouts = times(Math.min(labels.length, 5), (last) => {
    const rows = times(last + 1, (): number[] => []);
    widths.forEach((width, at) =>
      rows[Math.floor((rows.length * (sum(widths.slice(0, at)) + 0.49 * width)) / sum(widths))].push(width),
    );
    const size = Math.min(LARGEST, (2 * reach) / (Math.max(...rows.map(sum)) - gap), height / (0.9 * rows.length));
    const drop = isLabelled && !hasCorners ? (last > 0 ? 0.11 : 0.05) : 0;
    return rows.flatMap((row, line) =>
      row.map((width, at): Seat => {
        const along = sum(row.slice(0, at)) + (width - sum(row)) / 2;
        return [size * along, drop + 0.9 * size * (line - last / 2), size];
      }),
    );
  });
  const worth = ([[, , size]]: Seat[]): number => Math.min(size, ENOUGH);
  return layouts.reduce((best, layout) => (worth(layout) > worth(best) ? layout : best));
}

/** Along the top and then the bottom, so that the first four have the corners. */
function rimOf(labels: readonly string[], { reach, isLabelled }: Room): Seat[] {
  const above = isLabelled ? 1 : Math.max(2, Math.ceil(labels.length / 2));
  const width = ADVANCE * Math.max(...labels.map(({ length }) => length));
  const size = Math.min(CORNER_SIZE, (2 * reach) / (Math.max(above, labels.length - above) * (width + 0.15)));
  return labels.map((_, at) => {
    const [place, count] = at < above ? [at, above] : [at - above, Math.max(2, labels.length - above)];
    const along = count === 1 ? 1 : (2 * place) / (count - 1) - 1;
    return [along * (reach - (size * width) / 2 - 0.02), (at < above ? -1 : 1) * (reach - 0.45 * size), size];
  });
}

/**
 * Seats the small digits of each cell that has `pencil` marks. Those that are `struck` out there join the run, so that
 * none lies on another. Any other cell has no seats.
 */
export function seating(
  pencil: readonly Spot[],
  struck: readonly Spot[],
  domain: Domain,
  roomAt: (at: Place) => Room,
): (spot: Spot) => Seat | undefined {
  const cells = groupedBy([...pencil, ...struck], ({ at }) => placeKey(at));
  const noted = new Set(pencil.map(({ at }) => placeKey(at)));
  // Where 23 is a number, it must not look like a 2 and a 3.
  const gap = domain.label(domain.most).length > 1 ? GAP : 0;
  const seats = new Map<string, Seat>();
  for (const key of noted) {
    const spots = cells.get(key) ?? [];
    const room = roomAt(spots[0].at);
    const hasCorners = spots.some(({ kind }) => kind !== "digit");
    // Nor may a struck 1 before an 8 look like 18.
    const hasStruck = spots.some((spot) => struck.includes(spot));
    for (const [kind, own] of groupedBy(spots, ({ kind }) => kind)) {
      const digits = [...new Set(own.map(({ digit = 0 }) => digit))].sort((one, other) => one - other);
      const labels = digits.map(domain.label);
      const placed = kind === "digit" ? runOf(labels, hasStruck ? GAP : gap, room, hasCorners) : rimOf(labels, room);
      digits.forEach((digit, at) => seats.set(`${key} ${kind} ${digit}`, placed[at]));
    }
  }
  return ({ at, kind, digit }) => seats.get(`${placeKey(at)} ${kind} ${digit}`);
}
