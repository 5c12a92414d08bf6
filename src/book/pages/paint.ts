// Shapes as a PDF's own operators, in points and as a rule in black ink alone, with nothing too fine or too pale for a press.
import { setText } from "../../render/fonts.js";
import {
  HALO,
  PRINT_COLOURS,
  THICK,
  THIN,
  type Colour,
  type Drawing,
  type Shape,
  type Stroke,
  type XY,
} from "../../render/shapes.js";
import { LEAST_INK, LEAST_LINE } from "./press.js";

type TextShape = Shape & { type: "text" };

export interface Canvas {
  operators(text: string): void;
  /** Sets a shape's text at a place and a size in points. */
  text(shape: TextShape): void;
}

/** How far a quarter circle's control points lie from its ends, in radii. */
const ARC = 0.5523;
const USUAL_CELL = 22;

function number(value: number): string {
  return String(Math.round(100 * value) / 100);
}

/** The inks of a drawing in colour, as "#rrggbb". What it leaves out is grey. */
export type Palette = Partial<Record<Colour, string>>;

/** The operator that chooses a colour for fills. In capitals, it chooses it for lines. */
export function fillWith(hex: string): string {
  const parts = [1, 3, 5].map((at) => (parseInt(hex.slice(at, at + 2), 16) / 255).toFixed(3));
  return new Set(parts).size === 1 ? `${parts[0]} g` : `${parts.join(" ")} rg`;
}

function grey(colour: Colour): string {
  const light = parseInt(PRINT_COLOURS[colour].slice(1, 3), 16) / 255;
  return number(light === 1 ? 1 : Math.min(light, 1 - LEAST_INK));
}

/**
 * On a small board the thin lines are widened for the press, and the others with them, so that they still differ. On
 * a large one the grid's lines grow more slowly than its cells.
 */
function weightOf({ width }: Stroke, cell: number): number {
  return Math.max(
    width * (width <= THICK ? Math.min(cell, Math.sqrt(cell * USUAL_CELL)) : cell),
    LEAST_LINE * Math.max(1, width / THIN) ** 0.7,
  );
}

/** Paints a drawing with its top left corner at a point. */
export function paint(canvas: Canvas, { shapes }: Drawing, cell: number, [left, top]: XY, palette: Palette = {}): void {
  const ink = (colour: Colour): string => (palette[colour] ? fillWith(palette[colour]) : `${grey(colour)} g`);
  const point = ([x, y]: XY): string => `${number(left + x * cell)} ${number(top + y * cell)}`;
  let chosen = "";
  canvas.operators("q");
  for (const shape of shapes.flatMap(withHalo).map(cheapened)) {
    const stroke = shape.type === "text" ? undefined : shape.stroke;
    const wanted = [
      shape.fill && ink(shape.fill),
      stroke && `${ink(stroke.colour).toUpperCase()} ${pen(stroke, cell)}`,
    ].join(" ");
    if (wanted !== chosen) canvas.operators((chosen = wanted));
    if (shape.type === "text") {
      canvas.text({ ...shape, x: left + shape.x * cell, y: top + shape.y * cell, size: shape.size * cell });
    } else canvas.operators(`${outline(shape, point, cell)} ${shape.fill && stroke ? "B" : shape.fill ? "f" : "S"}`);
  }
  canvas.operators("Q");
}

function pen(stroke: Stroke, cell: number): string {
  const cap = { butt: "0 J 0 j", round: "1 J 1 j", square: "2 J 0 j" }[stroke.cap ?? "butt"];
  const dash = (stroke.dash ?? []).map((length) => (length * cell).toFixed(3)).join(" ");
  return `${number(weightOf(stroke, cell))} w ${cap} [${dash}] 0 d`;
}

function outline(shape: Exclude<Shape, TextShape>, point: (at: XY) => string, cell: number): string {
  if (shape.type === "path") {
    return shape.lines.map((line) => line.map((at, index) => `${point(at)} ${index ? "l" : "m"}`).join(" ")).join("\n");
  }
  const { x, y } = shape;
  if (shape.type === "rect") return `${point([x, y])} ${number(shape.width * cell)} ${number(shape.height * cell)} re`;
  const on = (across: number, down: number): string => point([x + across * shape.radius, y + down * shape.radius]);
  // prettier-ignore
  const arcs = [[1, 0], [0, 1], [-1, 0], [0, -1]].map(
    ([a, b]) => `${on(a - ARC * b, b + ARC * a)} ${on(ARC * a - b, ARC * b + a)} ${on(-b, a)} c`,
  );
  return `${on(1, 0)} m ${arcs.join(" ")} h`;
}

/**
 * A halo is a line, since a second text would be copied and searched as well. It is so broad that it may go straight
 * from the end of each of a letter's curves to the next.
 */
function withHalo(shape: Shape): Shape[] {
  if (shape.type !== "text" || !shape.halo) return [shape];
  const { glyphs, width, em } = setText(shape.text, shape.bold ?? false);
  const scale = shape.size / em;
  const lines: XY[][] = [];
  for (const { glyph, x } of glyphs) {
    const left = x - (shape.anchor === "middle" ? width / 2 : 0);
    for (const { command, args } of glyph.path.commands) {
      if (command === "moveTo") lines.push([]);
      const [line, [along, up]] = [lines[lines.length - 1], args.slice(-2)];
      line.push(command === "closePath" ? line[0] : [shape.x + scale * (left + along), shape.y - scale * up]);
    }
  }
  return [{ type: "path", lines, stroke: { colour: "paper", width: HALO, cap: "round" } }, shape];
}

/** A plain disc as a very short line with round ends. As four curves each, a dotted grid would be most of a booklet. */
function cheapened(shape: Shape): Shape {
  if (shape.type !== "circle" || shape.stroke || !shape.fill) return shape;
  const { x, y, radius, fill } = shape;
  // Viewers snap a level line to whole pixels, which would squash the dot.
  const line = [0, 0.002].map((along): XY => [x + along, y + along]);
  return { type: "path", lines: [line], stroke: { colour: fill, width: 2 * radius, cap: "round" } };
}
