// What a genre shows, in seven primitives. Pictures, the terminal, links, prompts and the player all work from these
// alone. `draw.ts` makes them, and `figure-words.ts` tells them to a reader who cannot see them.

import { HUE_LOOKS, isHue, type Tone, type Trim } from "./tones.js";
import type { Direction, Place, Point, Size } from "./types.js";

/** From the bottom: under the solver's shading, under the grid, under the solver's lines, and over everything. */
export type Layer = "ground" | "under" | "over" | "top";

export type Corner = `${"up" | "down"}-${"left" | "right"}`;
export type Way = Direction | Corner;

// prettier-ignore
export const WAYS: Record<Way, { step: Point; arrow: string }> = {
  up: { step: [-1, 0], arrow: "↑" }, "up-left": { step: [-1, -1], arrow: "↖" },
  left: { step: [0, -1], arrow: "←" }, "up-right": { step: [-1, 1], arrow: "↗" },
  right: { step: [0, 1], arrow: "→" }, "down-left": { step: [1, -1], arrow: "↙" },
  down: { step: [1, 0], arrow: "↓" }, "down-right": { step: [1, 1], arrow: "↘" },
};

/** All are optional: a figure without words is told by its look, as "thick green line". */
interface FigureWords {
  /** What it is, such as "thermometer". Null for a part of a clue that another figure tells. */
  name?: string | null;
  /** What this one says, such as "sum 12". */
  detail?: string;
  /** The cells that it speaks of, if it does not lie on them. */
  about?: readonly Point[];
  /** Stands for it in a prompt's grid. Without one it is told in a list. */
  letter?: string;
  /** For a prompt: the sentence that explains its letter, or the heading of its list. */
  key?: string;
  /** Stands for it in the terminal, in place of what its look suggests. "" leaves it out. */
  sign?: string;
}

interface Common extends FigureWords {
  layer: Layer;
  /** Null leaves a shape or a glyph hollow. */
  tone: Tone | null;
  /** The tone of a line around it. */
  rim?: Tone;
  /** Its cells take no marks, or are no part of the board. */
  makes?: "block" | "gap";
  /** Fog on any of these cells hides all of it. */
  litBy?: readonly Point[];
  /** The kind of clue that it shows, and which of the puzzle's clues. The kit sets it. */
  clue?: { id: string; index: number };
  /** How far from its place a text, a shape, a glyph or a label is drawn. */
  shift?: Point;
}

/** Lengths are in cells. A place may be on an edge, on a corner, or outside the board. */
type Primitive =
  /** `size` is the font's, and `width` the most that it may take. A `corner` makes it a small label there. */
  | {
      kind: "text";
      at: Place;
      text: string;
      size?: number;
      width?: number;
      /** Set if it stands on a shape, and needs no paper under it. */
      bare?: boolean;
      corner?: Corner;
      arrow?: Way;
    }
  /** A `tint` is for screens alone: something else tells its cells apart, so it prints white. A `wash` is light enough for lines. */
  | { kind: "fill"; cells: readonly Place[]; tint?: boolean; wash?: boolean }
  | { kind: "shape"; at: Place; form: "circle" | "square"; size: number; rimWidth?: number }
  /** Any other shape, by its points about `at`. Where only text will do, it is its `sign`. */
  | { kind: "glyph"; at: Place; points: readonly Point[]; sign: string }
  | {
      kind: "line";
      points: readonly Place[];
      width: number;
      /** How far it stops before its first and its last point. */
      short?: readonly [number, number];
      /** Makes it an arrow. */
      head?: boolean | "both";
      /** In place of its tone's pattern. */
      trim?: Trim;
      /** Set if lines of its kind that begin alike are one that branches. */
      forks?: boolean;
      /** How far from each point it is drawn, to keep clear of other lines. */
      nudges?: readonly Point[];
    }
  /** The side of a cell whose middle is `at`. */
  | { kind: "edge"; at: Place; width: number }
  /** Regions are bold, never overlap, and show through fog. A cage is dotted. The `label` is in the first cell. */
  | {
      kind: "outline";
      cells: readonly Point[];
      style: "region" | "bold" | "double" | "cage" | "inset";
      label?: string;
      /** How many other cages, or insets, it lies within. */
      depth?: number;
    };

export type Figure<Kind extends Primitive["kind"] = Primitive["kind"]> = Common & Extract<Primitive, { kind: Kind }>;

export interface Picture {
  /** Dashed lines go under loops and regions; dots are the points of a loop along cell sides. */
  grid: "solid" | "dashed" | "dots" | "none";
  /** Shading is dark, unless lines or shapes must show on it. */
  paleShading?: boolean;
  /** Set if the solver's line is a broad band of this tone. */
  band?: Tone;
  /** The values of marks on cells that the figures show, in place of the usual shading, symbols and dots. */
  shows?: readonly boolean[];
  /** How far apart the places above the board and to its left are drawn, if less than a cell. */
  pitch?: number;
  /** What the solver must be told besides, such as the size of the inner grids. */
  caption?: string;
  /** Follows the caption: a sample of each tone's line, and what it stands for. */
  samples?: { tone: Tone; name: string }[];
  /** Within a layer, a later one covers an earlier one. */
  figures: Figure[];
}

/** A few cells with one clue on them, to stand beside its rule. */
export interface Sample {
  size: Size;
  figures: Figure[];
}

/** From this width on, a line is a pale band on which digits show. */
export const BAND = 0.15;

export function trimOf({ trim, tone }: Figure<"line">): Trim {
  return trim ?? (isHue(tone) ? HUE_LOOKS[tone].trim : undefined) ?? "plain";
}

export function placesOf(figure: Figure): readonly Place[] {
  return "at" in figure ? [figure.at] : figure.kind === "line" ? figure.points : figure.cells;
}

export function regionsIn({ figures }: Picture): Figure<"outline">[] {
  return figures.filter((figure) => figure.kind === "outline").filter(({ style }) => style === "region");
}

/** The cells that are blocks, or gaps. */
export function cellsMade({ figures }: Picture, what: "block" | "gap"): Place[] {
  return figures.flatMap((figure) => (figure.makes === what ? placesOf(figure) : []));
}

export function isCentre(at: Place): boolean {
  return at.every(Number.isInteger);
}

export function isOnBoard([row, col]: Place, { width, height }: Size): boolean {
  return row >= 0 && col >= 0 && row <= height - 1 && col <= width - 1;
}

/** The one, two or four cells that touch a place, in reading order. They may lie outside the board. */
export function cellsAt([row, col, ...layer]: Place): Place[] {
  const near = (value: number): number[] => [...new Set([Math.floor(value), Math.ceil(value)])];
  return near(row).flatMap((r) => near(col).map((c) => [r, c, ...layer] as Place));
}

/** The cell that carries an outline's label: the first in reading order. */
export function headOf(cells: readonly Point[]): Point {
  return cells.reduce((head, cell) => ((cell[0] - head[0] || cell[1] - head[1]) < 0 ? cell : head));
}

export function moved([row, col, ...layer]: Place, [down, right]: Point = [0, 0], times = 1): Place {
  return [row + times * down, col + times * right, ...layer] as Place;
}

/** A line's points, nudged, and with its ends drawn back as far as it is `short`. */
export function courseOf({ points: places, nudges, short = [0, 0] }: Figure<"line">): Place[] {
  const points = nudges ? places.map((at, index) => moved(at, nudges[index])) : places;
  return points.map((point, index) => {
    const last = index === points.length - 1;
    const [next, by] = index === 0 ? [points[1], short[0]] : [points[index - 1], last ? short[1] : 0];
    if (by === 0 || next === undefined) return point;
    const [rows, cols] = [next[0] - point[0], next[1] - point[1]];
    const share = by / Math.sqrt(rows * rows + cols * cols);
    return [point[0] + rows * share, point[1] + cols * share, ...point.slice(2)] as Place;
  });
}

/** Where a clue stands that looks along a line of cells from outside, and its step. A lone cell is a corner's diagonal. */
export function lookingIn([[row, col], next]: readonly Point[]): { at: Point; step: Point } {
  const step: Point = next ? [next[0] - row, next[1] - col] : (row === 0) === (col === 0) ? [-1, 1] : [-1, -1];
  return { at: [row - step[0], col - step[1]], step };
}

/** The room for outside clues, in whole cells. */
export type Margins = Record<"top" | "bottom" | "left" | "right", number>;

export function marginsOf({ width, height }: Size, figures: readonly Figure[]): Margins {
  const places = figures.flatMap(placesOf);
  const most = (beyond: (at: Place) => number): number =>
    places.reduce((margin, at) => Math.max(margin, Math.ceil(beyond(at) - 0.5)), 0);
  return {
    top: most(([row]) => -row),
    bottom: most(([row]) => row - height + 1),
    left: most(([, col]) => -col),
    right: most(([, col]) => col - width + 1),
  };
}

/**
 * What fog leaves of a figure. One that is wholly under it goes. One that is partly under it sinks beneath it, and
 * loses the words that would tell the rest. Its label stays only if that cell is lit.
 */
export function throughFog(figure: Figure, isFogged: (cell: Place) => boolean): Figure[] {
  if (figure.litBy?.some(isFogged)) return [];
  const cells = placesOf(figure).flatMap(cellsAt);
  if (!cells.some(isFogged)) return [figure];
  const isLabelLit = figure.kind === "outline" && !isFogged(headOf(figure.cells));
  const told = isLabelLit ? figure : { ...figure, label: undefined, detail: undefined };
  if (figure.kind === "outline" && figure.style === "region") return [told];
  if (cells.every(isFogged)) return [];
  // Half of a dot or a letter on an edge could not be read.
  if ("at" in figure) return [figure];
  return [{ ...told, layer: figure.layer === "ground" ? "ground" : "under", about: [] }];
}
