// Each primitive as shapes.

import { BAND, courseOf, headOf, isCentre, isOnBoard, moved, WAYS, type Figure, type Way } from "../board/figures.js";
import { rectOf, sidesAround } from "../board/region.js";
import { isHue } from "../board/tones.js";
import type { Place, Point } from "../board/types.js";
import { cageOutline } from "./cage-outline.js";
import type { BoardGeometry } from "./geometry.js";
import { CELL_GLYPHS, SIDE_GLYPHS } from "./glyphs.js";
import {
  DIGIT_WIDTH,
  disc,
  label,
  MEDIUM,
  square,
  strokes,
  THICK,
  THIN,
  type Colour,
  type Shape,
  type XY,
} from "./shapes.js";
import { hatching, pale, penOf, strong, tonedLine } from "./tones.js";

/** The usual font sizes of an outline's label and of a text in a corner, and how large print may make them. */
export const LABEL_SIZES = { outline: 0.27, corner: 0.34 };
const LARGEST_LABEL = 0.44;
/** From a cell's centre to its cage's line. Pieces of 0.8 and 0.2 then hold whole numbers of dashes. */
const CAGE_REACH = 0.4;
/** And to an inset outline. Each further one in a cell lies so much deeper. */
const [INSET_REACH, DEEPER] = [0.44, 0.06];
const RIM = 3 / 64;

export interface Setting {
  geometry: BoardGeometry;
  /** Whether black would not show at a place. */
  isDark(at: Place): boolean;
  /** Whether a given digit stands there. It is told from the solver's by its weight. */
  isGiven(at: Place): boolean;
  /** Whether there are no lines for a sign to be set off from. */
  isGridless?: boolean;
  /** For print: the font size that labels grow to if they can. */
  leastText: number;
}

export function figureShapes(figure: Figure, setting: Setting): Shape[] {
  const { geometry } = setting;
  const { tone, rim } = figure;
  const fill = tone === null ? undefined : pale(tone);
  const stroke = rim && { colour: strong(rim), width: tone === null || figure.kind === "fill" ? THIN : RIM };
  switch (figure.kind) {
    case "text":
      return textShapes(figure, setting);
    case "fill": {
      const centres = figure.cells.map((at) => geometry.xy(at));
      if (figure.tint && isHue(tone)) return centres.map((centre) => square(centre, 1, { fill: `${tone}Tint` }));
      if (figure.wash && isHue(tone)) return centres.map((centre) => square(centre, 1, { fill: `${tone}Wash` }));
      return [...centres.map((centre) => square(centre, 1, { fill, stroke })), ...hatching(centres, tone ?? "white")];
    }
    case "shape": {
      const centre = geometry.xy(moved(figure.at, figure.shift));
      const paint = { fill, stroke: stroke && { ...stroke, width: figure.rimWidth ?? stroke.width } };
      return [figure.form === "circle" ? disc(centre, figure.size / 2, paint) : square(centre, figure.size, paint)];
    }
    case "glyph": {
      const [x, y] = geometry.xy(moved(figure.at, figure.shift));
      const line = figure.points.map(([down, right]): XY => [x + right, y + down]);
      if (fill)
        return [{ type: "path", lines: [[...line, line[0]]], fill, stroke: stroke && { ...stroke, cap: "round" } }];
      return [
        ...(setting.isGridless ? [] : clearing(figure, geometry)),
        ...strokes([line], penOf(rim ?? "black", MEDIUM, "round")),
      ];
    }
    case "line": {
      const line = courseOf(figure).map((at) => geometry.xy(at));
      const heads = (figure.head === "both" ? [line, line.toReversed()] : figure.head ? [line] : []).map(arrowHead);
      const pen =
        figure.width < BAND
          ? { colour: strong(tone ?? "black"), width: Math.min(figure.width, MEDIUM) }
          : { colour: pale(tone ?? "black"), width: figure.width };
      return [...tonedLine(line, figure), ...strokes(heads, { ...pen, cap: "round" })];
    }
    case "edge":
      return isBetweenLayers(figure.at)
        ? []
        : strokes([geometry.side(figure.at)], penOf(tone ?? "black", figure.width, "square"));
    case "outline":
      return outlineShapes(figure, setting);
  }
}

export function isBetweenLayers([, , layer = 0]: Place): boolean {
  return !Number.isInteger(layer);
}

/** Paper under what stands on a line of the grid. */
function backing({ at, shift }: Figure<"text" | "glyph">, radius: number, geometry: BoardGeometry): Shape[] {
  if (isCentre(at) || !isOnBoard(at, geometry.size)) return [];
  return [disc(geometry.xy(moved(at, shift)), radius, { fill: "paper" })];
}

/** A gap in the grid for a sign, which is wider along the side of a cell than across it. */
function clearing(figure: Figure<"text" | "glyph">, geometry: BoardGeometry): Shape[] {
  const { at, shift } = figure;
  const paper = backing(figure, 0.15, geometry);
  if (paper.length === 0 || Number.isInteger(at[0]) === Number.isInteger(at[1])) return paper;
  const [x, y] = geometry.xy(at);
  const [down, right] = shift ?? [0, 0];
  const share = shift ? 0.4 : 0.54;
  const side = geometry
    .side(at)
    .map(([endX, endY]): XY => [x + right + share * (endX - x), y + down + share * (endY - y)]);
  return [...paper, ...strokes([side], { colour: "paper", width: 7 / 64 })];
}

function arrowHead(line: readonly XY[]): XY[] {
  const [[fromX, fromY], [x, y]] = line.slice(-2);
  const back = Math.atan2(fromY - y, fromX - x);
  const barb = (turn: number): XY => [x + 0.28 * Math.cos(back + turn), y + 0.28 * Math.sin(back + turn)];
  return [barb(-0.6), [x, y], barb(0.6)];
}

function textShapes(figure: Figure<"text">, { geometry, isDark, isGiven, leastText }: Setting): Shape[] {
  const { at, text, corner, arrow, width, shift: [down, right] = [0, 0] } = figure;
  const tone = figure.tone ?? "black";
  const colour = tone === "black" && isDark(at) ? "paper" : strong(tone);
  const [x, y] = geometry.xy([at[0] + down, at[1] + right, at[2] ?? 0]);
  if (arrow) return arrowText([x, y], arrow, text, colour);
  if (corner) {
    const size = Math.min(LARGEST_LABEL, Math.max(LABEL_SIZES.corner, leastText));
    const [more, [rows, cols]] = [size - LABEL_SIZES.corner, WAYS[corner].step];
    if (figure.size === undefined && text.length < 3)
      return [
        { ...label([x + cols * (0.2 - 0.1 * more), y + rows * (0.24 + 0.5 * more)], text, size, colour), fixed: true },
      ];
    // A word, or a label beside a digit, keeps close to the cell's sides.
    const small = (figure.size ?? LABEL_SIZES.outline) + more;
    const aside = Math.max(0, 0.44 - (DIGIT_WIDTH * small * text.length) / 2);
    return [{ ...label([x + cols * aside, y + rows * (0.43 - 0.4 * small)], text, small, colour), fixed: true }];
  }
  const size = figure.size ?? (isCentre(at) ? 0.64 : 0.4);
  const drawn = (isCentre(at) ? CELL_GLYPHS : SIDE_GLYPHS).get(text);
  if (drawn) return [...clearing(figure, geometry), ...drawn([x, y], colour)];
  const set = label([x, y], text, size, colour, width, isGiven(at));
  const paper = figure.bare ? [] : backing(figure, size / 2, geometry);
  if (text.length < 3 || paper.length === 0) return [...paper, set];
  const reach = (DIGIT_WIDTH * set.size * (text.length - 2)) / 2;
  const under = [-reach, reach].map((by): XY => [x + by, y]);
  return [...strokes([under], { colour: "paper", width: 1.2 * size, cap: "round" }), set];
}

/** A number with its arrow above it, to its right if the arrow is upright, or in the corner that a slanting one points at. */
function arrowText([x, y]: XY, way: Way, text: string, colour: Colour): Shape[] {
  const [rows, cols] = WAYS[way].step;
  const isSlanting = rows !== 0 && cols !== 0;
  const [middleX, middleY] = isSlanting
    ? [x + 0.27 * cols, y + 0.27 * rows]
    : cols === 0
      ? [x + 0.27, y]
      : [x, y - 0.27];
  const [dx, dy] = [cols, rows].map((step) => (isSlanting ? 0.55 : 1) * step);
  const point = (along: number, across = 0): XY => [
    middleX + dx * along - dy * across,
    middleY + dy * along + dx * across,
  ];
  const number = isSlanting
    ? label([x - 0.12 * cols, y - 0.14 * rows], text, 0.5, colour, 0.68)
    : cols === 0
      ? label([x - 0.12, y], text, 0.58, colour, 0.6)
      : label([x, y + 0.14], text, 0.58, colour);
  return [
    number,
    ...strokes([[point(isSlanting ? -0.2 : -0.32), point(0.12)]], { colour, width: isSlanting ? RIM : MEDIUM }),
    { type: "path", lines: [[point(0.35), point(0.08, 0.12), point(0.08, -0.12)]], fill: colour },
  ];
}

/** The rim of some cells, `reach` from their centres. */
function insetLines(geometry: BoardGeometry, cells: readonly Point[], reach: number): XY[][] {
  return cageOutline(cells).map((piece) =>
    piece.map(({ cell, lower, right }) => {
      const [x, y] = geometry.xy(cell);
      return [x + (right ? reach : -reach), y + (lower ? reach : -reach)];
    }),
  );
}

function outlineShapes(figure: Figure<"outline">, { geometry, leastText }: Setting): Shape[] {
  const { cells, style, label: text = "", depth = 0 } = figure;
  const reach = CAGE_REACH - depth * DEEPER;
  const tone = figure.tone ?? "black";
  const size = Math.min(LARGEST_LABEL, Math.max(LABEL_SIZES.outline, leastText));
  const more = size - LABEL_SIZES.outline;
  const [left, top] = geometry.xy(headOf(cells)).map((middle) => middle - reach);
  const aside = figure.shift?.[1] ?? 0;
  const [x, y] = style === "cage" ? [left + aside - 0.03, top + 0.2 + 0.6 * more] : [left, top + 0.22 + 0.7 * more];
  const words: Shape[] = text ? [{ type: "text", x, y, text, size, anchor: "start", fill: "ink", fixed: true }] : [];
  if (style === "cage") {
    // The line leaves a gap for the label, since paper under it would hide the player's highlights.
    const lines = insetLines(geometry, cells, reach).map(([start, end]): XY[] => {
      if (text === "" || start[0] !== left || start[1] !== top) return [start, end];
      const past = Math.min(end[0], left + aside + (0.2 + 0.6 * more) * text.length);
      return [end[1] === top ? [past, top] : [left, top + 0.3 + 0.7 * more], end];
    });
    return [...strokes(lines, { colour: strong(tone), width: 1.5 / 64, dash: [0.06, 0.04] }), ...words];
  }
  if (style === "inset") {
    const lines = insetLines(geometry, cells, INSET_REACH - depth * DEEPER);
    return [...strokes(lines, { colour: strong(tone), width: 1.5 / 64, cap: "square" }), ...words];
  }
  if (style === "double") {
    const lines = [29 / 64, 24 / 64].flatMap((reach) => insetLines(geometry, cells, reach));
    return [...strokes(lines, penOf(tone, THIN, "square")), ...words];
  }
  const rect = rectOf(figure);
  if (!rect) {
    const sides = sidesAround(cells).map((at) => geometry.side(at));
    return [...strokes(sides, penOf(tone, THICK, "square")), ...words];
  }
  const [cornerX, cornerY] = geometry.xy([rect.row - 0.5, rect.col - 0.5]);
  const { width, height } = rect;
  return [{ type: "rect", x: cornerX, y: cornerY, width, height, stroke: penOf(tone, THICK) }, ...words];
}
