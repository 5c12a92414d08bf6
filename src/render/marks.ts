// How a solver's marks look. It is the same in every genre.

import { middleOf, placeKey, spotKey, type Mark, type MarkKind, type Spot } from "../board/marks.js";
import type { Tone } from "../board/tones.js";
import type { Place } from "../board/types.js";
import type { Domain } from "../genre/domain.js";
import type { Genre } from "../genre/genre.js";
import { times } from "../util/arrays.js";
import { isBetweenLayers } from "./figures.js";
import type { BoardGeometry } from "./geometry.js";
import { glyphShapes } from "./glyphs.js";
import type { Seat } from "./notes.js";
import {
  DIGIT_WIDTH,
  disc,
  HEAVY,
  label,
  MEDIUM,
  strokes,
  THICK,
  THIN,
  type Shape,
  type Stroke,
  type XY,
} from "./shapes.js";
import { strong } from "./tones.js";

/** A line through points that are given by how far they lie to the right of a centre, and below it. */
function about([x, y]: XY, ...offsets: XY[]): XY[] {
  return offsets.map(([right, down]) => [x + right, y + down]);
}

function cross(centre: XY): XY[][] {
  return [-0.09, 0.09].map((slope) => about(centre, [-0.09, -slope], [0.09, slope]));
}

const LOOP_PEN: Stroke = { colour: "answer", width: HEAVY, cap: "round" };
const BAND_WIDTH = 32 / 64;
const NOTE_PEN: Stroke = { colour: "note", width: 3 / 64, cap: "round" };

/** A cell's places for digits that are struck out: so many in a row and in a column, `scale` times as far apart as usual. */
export interface Slots {
  across: number;
  scale: number;
  drop: number;
  /** The font size, and the width that a number may take. */
  size: number;
  room: number;
  /** How far from the centre pencil marks may go. */
  reach: number;
}

export const SLOTS = {
  nine: { across: 3, scale: 1, drop: 0, size: 0.29, room: 0.3, reach: 0.43 },
  /** Clear of a cage's line and number. */
  caged: { across: 3, scale: 0.62, drop: 0.12, size: 0.22, room: 0.3, reach: 0.38 },
  /** Within a cell that is a smaller square. */
  boxed: { across: 3, scale: 0.72, drop: 0, size: 0.22, room: 0.2, reach: 0.33 },
  /** Clear of marks on the cell's sides and corners. */
  hemmed: { across: 3, scale: 0.68, drop: 0, size: 0.24, room: 0.2, reach: 0.35 },
  sixteen: { across: 4, scale: 0.8, drop: 0, size: 0.22, room: 0.22, reach: 0.45 },
} satisfies Record<string, Slots>;

/**
 * Small digits keep their places, as on a telephone, so that a missing one shows. A number with no place of its own
 * takes one from the end that the cell's `others` leave free.
 */
function slotOf(digit: number, others: readonly number[], count: number): number {
  const free = times(count, (index) => count - 1 - index).filter((slot) => !others.includes(slot + 1));
  const rank = new Set(others.filter((other) => other > digit)).size;
  return (digit > count ? free[rank] : undefined) ?? (digit + count - 1) % count;
}

/** The seat of a struck digit, among `all` those on the board. */
function slotSeat(domain: Domain, spot: Spot, { across, scale, drop, size, room }: Slots, all: readonly Spot[]): Seat {
  const count = across * across;
  const rank = ({ digit = 0 }: Spot): number => digit - domain.least + 1;
  const others = rank(spot) > count ? all.filter((other) => placeKey(other.at) === placeKey(spot.at)) : [];
  const slot = slotOf(rank(spot), others.map(rank), count);
  const [col, row] = [slot % across, Math.floor(slot / across)].map((index) => index - (across - 1) / 2);
  const fitting = room / (DIGIT_WIDTH * domain.label(spot.digit ?? 0).length);
  return [0.28 * scale * col, drop + 0.29 * scale * row, Math.min(size, fitting)];
}

/** What lies between a cube and the one below: a bar for a border, a small triangle for "same region". */
function layerLink(geometry: BoardGeometry, { at, value }: Mark): Shape[] {
  const centre = geometry.xy([at[0] + 0.36, at[1] + 0.3, at[2] ?? 0]);
  if (value) return strokes([about(centre, [-0.11, 0], [0.11, 0])], { colour: "answer", width: MEDIUM });
  return [{ type: "path", lines: [about(centre, [-0.1, -0.08], [0.1, -0.08], [0, 0.08])], fill: "note" }];
}

/** A grid's corner with a cross in it, in the cell where that grid does not start. Each kind has its half of the cell. */
function noCorner(geometry: BoardGeometry, { at }: Mark, style: number, tone: Tone): Shape[] {
  const centre = geometry.xy([at[0] - 0.2 + 0.44 * style, at[1] - 0.2 + 0.44 * style]);
  const corner = about(centre, [-0.18, 0.14], [-0.18, -0.18], [0.14, -0.18]);
  return strokes([corner, ...cross(centre)], { ...NOTE_PEN, colour: strong(tone) });
}

/** How far each line of a double bridge lies from the middle. */
const APART = 0.12;

/** Bridges run from centre to centre, under the clues at their ends. "No second bridge" is a short bar across the way. */
function bridgeShapes(geometry: BoardGeometry, marks: readonly Mark[]): Shape[] {
  const bridges = marks.filter(({ kind }) => kind === "bridge");
  const values = new Map(bridges.map((mark) => [spotKey(mark), mark.value]));
  const [lines, bars]: XY[][][] = [[], []];
  for (const mark of bridges) {
    const { at, to = at, digit, value } = mark;
    const aside = ([x, y]: XY, by: number): XY => (at[0] === to[0] ? [x, y + by] : [x + by, y]);
    const line = (by: number): XY[] => [at, to].map((end) => aside(geometry.xy(end), by));
    const other = values.get(spotKey({ ...mark, digit: digit === 1 ? 2 : 1 }));
    if (value && digit === 2) lines.push(line(-APART), line(APART));
    else if (value && !other) lines.push(line(0));
    else if (!value && digit === 2 && other !== false)
      bars.push([-0.16, 0.16].map((by) => aside(geometry.xy(middleOf(mark)), by)));
  }
  return [...strokes(lines, { colour: "answer", width: MEDIUM }), ...strokes(bars, NOTE_PEN)];
}

interface Surroundings {
  genre: Pick<Genre, "symbols" | "placements">;
  domain: Domain;
  /** The `placeKey` of each cell with a printed clue. */
  clued: ReadonlySet<string>;
  /** And of each with a given digit. */
  given: ReadonlySet<string>;
  slotsAt(at: Place): Slots;
  /** Where a small digit stands, if its cell has pencil marks. */
  seatOf?(spot: Spot): Seat | undefined;
  inPlay?: boolean;
  /** Set if regions have labels, which digits must keep clear of. All then sit a little lower, and in one line. */
  underLabels?: boolean;
  /** As in `Picture`. */
  band?: Tone;
}

/** Everything but shading, which goes under the grid. */
export function markShapes(
  geometry: BoardGeometry,
  marks: readonly Mark[],
  pencil: readonly Spot[],
  { genre, domain, clued, given, slotsAt, seatOf, inPlay, band, underLabels }: Surroundings,
): Shape[] {
  const { symbols = [], placements = [] } = genre;
  const select = (value: boolean, ...kinds: MarkKind[]): Mark[] =>
    marks.filter((mark) => mark.value === value && kinds.includes(mark.kind) && !isBetweenLayers(mark.at));
  const lines = (value: boolean, kind: MarkKind, lineAt: (at: Place) => XY[], pen: Stroke): Shape[] =>
    strokes(
      select(value, kind).map(({ at }) => lineAt(at)),
      pen,
    );
  const digits = select(true, "digit").filter(({ at }) => !given.has(placeKey(at)));
  const written = new Set([...given, ...digits.map(({ at }) => placeKey(at))]);
  const isOpen = ({ at }: Spot): boolean => !written.has(placeKey(at));
  // Between two written digits a link says nothing new.
  const links = marks.filter(
    ({ at }) =>
      isBetweenLayers(at) &&
      (inPlay || [-0.5, 0.5].some((half) => !written.has(placeKey([at[0], at[1], (at[2] ?? 0) + half])))),
  );
  const struck = select(false, "digit").filter(isOpen);
  const smallDigit = (spot: Spot, isStruck: boolean): Shape[] => {
    const [right, down, size] = seatOf?.(spot) ?? slotSeat(domain, spot, slotsAt(spot.at), struck);
    const [centre] = about(geometry.xy(spot.at), [right, down]);
    const strike = isStruck ? [about(centre, [-0.11, 0.09], [0.11, -0.09])] : [];
    return [
      label(centre, domain.label(spot.digit ?? 0), size, "note"),
      ...strokes(strike, { colour: "note", width: THIN }),
    ];
  };
  const surelyEmpty = ({ at }: Mark): Shape => {
    const aside =
      clued.has(placeKey(at)) || written.has(placeKey(at)) || pencil.some((spot) => placeKey(spot.at) === placeKey(at));
    return disc(geometry.xy(aside ? [at[0] + 0.35, at[1] - 0.35] : at), 0.075, { fill: "note" });
  };
  return [
    ...strokes(
      select(false, "line", "fence", "bridge").flatMap((mark) =>
        mark.digit === 2 ? [] : cross(geometry.xy(middleOf(mark))),
      ),
      NOTE_PEN,
    ),
    ...lines(false, "border", (at) => shortened(geometry.step(at)), NOTE_PEN),
    ...select(false, "shaded", ...symbols.flatMap(({ kind, crossesFirst }) => (crossesFirst ? [] : kind))).map(
      surelyEmpty,
    ),
    ...strokes(
      symbols
        .flatMap(({ kind, crossesFirst }) => (crossesFirst ? select(false, kind) : []))
        .flatMap(({ at }) => cross(geometry.xy(at))),
      { ...NOTE_PEN, colour: "ink" },
    ),
    ...lines(true, "border", (at) => geometry.side(at), { colour: "answer", width: THICK, cap: "square" }),
    ...lines(true, "fence", (at) => geometry.side(at), LOOP_PEN),
    ...lines(
      true,
      "line",
      (at) => geometry.step(at),
      band ? { colour: strong(band), width: BAND_WIDTH, cap: "round" } : LOOP_PEN,
    ),
    ...placements.flatMap(({ kind, tone }, style) =>
      select(true, kind).length > 0 ? [] : select(false, kind).flatMap((mark) => noCorner(geometry, mark, style, tone)),
    ),
    ...bridgeShapes(geometry, marks),
    ...links.flatMap((mark) => layerLink(geometry, mark)),
    ...symbols.flatMap(({ kind, glyph }) =>
      select(true, kind).flatMap(({ at }) => glyphShapes(glyph, geometry.xy(at))),
    ),
    ...digits.flatMap(({ at, digit = 0 }) =>
      glyphShapes(
        domain.label(digit),
        geometry.xy(underLabels ? [at[0] + 0.11, at[1]] : at),
        underLabels ? 0.54 : 0.58,
      ),
    ),
    ...struck.flatMap((spot) => smallDigit(spot, true)),
    ...pencil.filter(isOpen).flatMap((spot) => smallDigit(spot, false)),
  ];
}

/** The middle two fifths of a line. */
function shortened([[fromX, fromY], [toX, toY]]: XY[]): XY[] {
  return [0.3, 0.7].map((share) => [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share]);
}
