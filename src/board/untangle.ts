// Where clues of any kinds mix, they meet: lines share steps, marks an edge, and numbers a place outside. This moves
// them apart, and gives each kind of line a pattern of its own. No figure comes to speak of other cells.
import { BAND, headOf, isCentre, isOnBoard, moved, trimOf, WAYS, type Corner, type Figure } from "./figures.js";
import { HUE_LOOKS, isHue, TRIMS, type Trim } from "./tones.js";
import type { Place, Point, Size } from "./types.js";

type Line = Figure<"line">;

/** A line beside another is no wider than this, with so much air between them. */
const [LANE, AIR] = [0.17, 0.07];
/** How far a line keeps from the middle of a cell in which it ends or turns, if another comes there too. */
const [END, BEND] = [0.3, 0.17];
/** From this width on, a line is a shape around its cells. */
const WIDEST = 0.5;
/** Between the middles of two marks on one edge. */
const SPREAD = 0.4;
/** The size of a filled shape that fits in a circle, corners and all. */
const INNER = 0.5;
const CORNERS: readonly Corner[] = ["up-right", "down-right", "down-left", "up-left"];

export function untangled(size: Size, figures: readonly Figure[]): Figure[] {
  const apart = nested(withinRings(spread(size, inLanes(withOwnTrims(figures)))));
  return apart.sort((one, other) => breadthOf(other) - breadthOf(one));
}

/** The broadest go underneath. A shape with a rim lies on a thermometer, and under the lines that pass through it. */
function breadthOf(figure: Figure): number {
  if (figure.layer !== "under") return 0;
  if (figure.kind === "shape" && figure.tone !== null) return figure.rim ? 0.28 : figure.size;
  return figure.kind === "line" ? figure.width + (figure.forks ? 0.2 : 0) : 0;
}

/** All that is left of a line's look without its colour. */
function patternOf(line: Line): string {
  if (line.width >= BAND || line.trim === "hollow") return trimOf(line);
  const { dash } = line.trim ? TRIMS[line.trim] : isHue(line.tone) ? HUE_LOOKS[line.tone] : { dash: undefined };
  return `thin ${dash}`;
}

/** A line that names its trim keeps it. Any other gives way to the kinds before it. */
function withOwnTrims(figures: readonly Figure[]): Figure[] {
  const isLine = (figure: Figure): figure is Line => figure.kind === "line" && !!figure.clue && figure.width < WIDEST;
  const owners = new Map(
    figures.filter(isLine).flatMap((line) => (line.trim ? [[patternOf(line), line.clue?.id]] : [])),
  );
  return figures.map((figure) => {
    if (!isLine(figure) || figure.trim) return figure;
    const options = [figure, ...Object.keys(TRIMS).map((trim): Line => ({ ...figure, trim: trim as Trim }))];
    const free = options.find((line) => (owners.get(patternOf(line)) ?? line.clue?.id) === line.clue?.id) ?? figure;
    owners.set(patternOf(free), free.clue?.id);
    return free;
  });
}

function unit([row, col]: Place, [toRow, toCol]: Place): Point {
  const length = Math.sqrt((toRow - row) ** 2 + (toCol - col) ** 2) || 1;
  return [(toRow - row) / length, (toCol - col) / length];
}

const dot = (one: Point, other: Point): number => one[0] * other[0] + one[1] * other[1];

/** A step of a line lies so far along a direction at right angles to it. */
interface Lane {
  across: Point;
  by: number;
}

/** Where the lanes before and after a point meet. */
function meeting(lanes: readonly Lane[]): Point {
  const [one, other = one] = lanes;
  const turn = one.across[0] * other.across[1] - one.across[1] * other.across[0];
  if (Math.abs(turn) < 0.1) {
    const { across, by } = Math.abs(one.by) > Math.abs(other.by) ? one : other;
    return [by * across[0], by * across[1]];
  }
  return [
    (one.by * other.across[1] - other.by * one.across[1]) / turn,
    (other.by * one.across[0] - one.by * other.across[0]) / turn,
  ];
}

/** Lines that share a step run side by side. Those that only meet in a cell stop short of its middle, or cut the corner. */
function inLanes(figures: readonly Figure[]): Figure[] {
  const lines = figures.filter((figure) => figure.kind === "line").filter(({ width }) => width < WIDEST);
  // Branches are one strand for as long as they have run together.
  const strandOf = (line: Line, index: number): unknown =>
    line.forks ? `${line.clue?.id} ${line.points.slice(0, index + 1)}` : line;
  const stepOf = ({ points }: Line, index: number): Place[] =>
    points.slice(index - 1, index + 1).sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  // One that runs on past its ends is a mark on the board, and stays straight.
  const isFixed = ({ short = [0, 0] }: Line): boolean => short[0] < 0;
  const users = new Map<string, Map<unknown, Line>>();
  const use = (place: unknown, line: Line, index: number): void =>
    void users.set(String(place), (users.get(String(place)) ?? new Map()).set(strandOf(line, index), line));
  for (const line of lines) {
    line.points.forEach((at, index) => {
      if (!isFixed(line)) use(at, line, index);
      if (index > 0) use(stepOf(line, index), line, index);
    });
  }
  const written = new Set(
    figures.flatMap((figure) => (figure.kind === "text" && !figure.corner ? String(figure.at) : [])),
  );
  const room = ({ width }: Line): number => Math.min(width, LANE) + AIR;
  const laneOf = (line: Line, index: number): Lane => {
    const step = stepOf(line, index);
    const [down, right] = unit(step[0], step[1]);
    const strands = [...users.get(String(step))!];
    const rank = strands.findIndex(([strand]) => strand === strandOf(line, index));
    const middleOf = (at: number): number =>
      strands.slice(0, at).reduce((sum, [, other]) => sum + room(other), 0) +
      (strands[at] ? room(strands[at][1]) / 2 : 0);
    const fixed = strands.findIndex(([, other]) => isFixed(other));
    return {
      across: [-right, down],
      by: middleOf(rank) - (fixed < 0 ? middleOf(strands.length) / 2 : middleOf(fixed)),
    };
  };
  return figures.map((figure) => {
    if (figure.kind !== "line" || !lines.includes(figure) || isFixed(figure) || figure.points.length < 2) return figure;
    const { points, width, short = [0, 0] } = figure;
    const lanes = points.slice(1).map((_, index) => laneOf(figure, index + 1));
    const isBeside = (index: number): boolean =>
      lanes.slice(Math.max(0, index - 1), index + 1).some(({ by }) => Math.abs(by) > 0.01);
    const meets = (index: number): boolean => users.get(String(points[index]))!.size > 1 && !isBeside(index);
    const nudges = points.map((at, index): Point => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before || !after || !meets(index)) return meeting(lanes.slice(Math.max(0, index - 1), index + 1));
      const [back, on] = [unit(at, before), unit(at, after)];
      const inwards = dot(back, on) < -0.9 ? [0, 0] : unit([0, 0], [back[0] + on[0], back[1] + on[1]]);
      return [BEND * inwards[0], BEND * inwards[1]];
    });
    // A printed digit would hide an arrow's head.
    const isCovered = (index: number): boolean => index > 0 && !!figure.head && written.has(String(points[index]));
    const ends = [0, points.length - 1].map((index, end) =>
      (meets(index) && !(figure.forks && end === 0)) || isCovered(index) ? Math.max(short[end], END) : short[end],
    );
    const isNarrowed = points.some((_, index) => isBeside(index)) && !figure.forks;
    return { ...figure, nudges, short: [ends[0], ends[1]], width: isNarrowed ? Math.min(width, LANE) : width };
  });
}

/** Marks on one edge or corner stand in a row, a number outside goes further out, and a label takes another corner. */
function spread(size: Size, figures: readonly Figure[]): Figure[] {
  const isMark = (figure: Figure): figure is Figure & { at: Place } => "at" in figure && figure.clue !== undefined;
  const marks = figures.filter(isMark);
  const cluesAt = (at: Place): unknown[] => [
    ...new Set(marks.flatMap((mark) => (String(mark.at) === String(at) ? [mark.clue?.index] : []))),
  ];
  const owners = new Map<string, number | undefined>();
  /** Whether a clue has a place, which it takes if that is free. */
  const takes = (place: unknown, { clue }: Figure): boolean =>
    owners.has(String(place)) ? owners.get(String(place)) === clue?.index : !!owners.set(String(place), clue?.index);
  // A slanted arrow must stay on its diagonal, so it chooses first.
  const slanted = marks.filter((mark) => mark.kind === "text" && mark.arrow && !isOnBoard(mark.at, size));
  for (const mark of slanted) takes(mark.at, mark);
  return figures.map((figure) => {
    if (!isMark(figure)) return figure;
    const { at } = figure;
    if (!isOnBoard(at, size)) {
      const inwards: Point =
        figure.kind === "text" && figure.arrow
          ? WAYS[figure.arrow].step
          : [Number(at[0] < 0) - Number(at[0] >= size.height), Number(at[1] < 0) - Number(at[1] >= size.width)];
      let place = at;
      while (inwards.some(Boolean) && !takes(place, figure)) place = moved(place, inwards, -1);
      return { ...figure, at: place };
    }
    if (figure.kind === "text" && figure.corner)
      return {
        ...figure,
        corner: [figure.corner, ...CORNERS].find((corner) => takes([at, corner], figure)) ?? figure.corner,
      };
    const clues = isCentre(at) ? [] : cluesAt(at);
    if (clues.length < 2) return figure;
    const by = (clues.indexOf(figure.clue?.index) - (clues.length - 1) / 2) * Math.min(SPREAD, 0.9 / clues.length);
    return { ...figure, shift: moved(figure.shift ?? [0, 0], Number.isInteger(at[0]) ? [1, 0] : [0, 1], by) as Point };
  });
}

/** A filled shape with a rim shrinks to lie inside any other shape in its cell. */
function withinRings(figures: readonly Figure[]): Figure[] {
  const shapes = figures.filter((figure) => figure.kind === "shape").filter(({ at }) => isCentre(at));
  return figures.map((figure) => {
    if (figure.kind !== "shape" || figure.tone === null || !figure.rim || !isCentre(figure.at)) return figure;
    const isInside = shapes.some(({ at, clue }) => String(at) === String(figure.at) && clue?.id !== figure.clue?.id);
    return isInside ? { ...figure, size: Math.min(figure.size, INNER) } : figure;
  });
}

/** A cage that overlaps another lies within it. Its sum stands after any other in that corner, and after a mark there. */
function nested(figures: readonly Figure[]): Figure[] {
  const done: Figure<"outline">[] = [];
  return figures.map((figure) => {
    if (figure.kind !== "outline" || (figure.style !== "cage" && figure.style !== "inset")) return figure;
    const own = new Set(figure.cells.map(String));
    const met = done.filter(({ style, cells }) => style === figure.style && cells.some((at) => own.has(String(at))));
    const depth = [0, 1, 2].find((each) => met.every((other) => other.depth !== each)) ?? 3;
    const head = headOf(figure.cells);
    const isCrowded =
      met.some(({ cells, label }) => label && String(headOf(cells)) === String(head)) ||
      figures.some((mark) => mark.kind === "shape" && String(mark.at) === String(moved(head, [-0.5, -0.5])));
    done.push({ ...figure, depth, ...(isCrowded && { shift: [0, 0.3] }) });
    return done[done.length - 1];
  });
}
