// Shapes as SVG elements. It needs no font and no Node API, so the web player uses it too.
import { HALO, type Colour, type Paint, type Shape, type XY } from "./shapes.js";

/** SVG units to a cell. */
export const CELL = 64;

export type TextShape = Extract<Shape, { type: "text" }>;

export interface MarkupStyle {
  colour(name: Colour): string;
  text(shape: TextShape): string;
}

/** Makes any text safe between tags and inside quotes. Characters that XML forbids become U+FFFD. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A length in cells, as SVG units. */
export function units(length: number): number {
  return Math.round(length * CELL * 100) / 100;
}

function paintAttributes({ fill, stroke }: Paint, style: MarkupStyle): string {
  const filled = `fill="${fill ? style.colour(fill) : "none"}"`;
  if (!stroke) return filled;
  return [
    `${filled} stroke="${style.colour(stroke.colour)}" stroke-width="${units(stroke.width)}"`,
    stroke.dash ? ` stroke-dasharray="${stroke.dash.map(units).join(" ")}"` : "",
    stroke.cap ? ` stroke-linecap="${stroke.cap}"` : "",
    stroke.cap === "round" ? ` stroke-linejoin="round"` : "",
  ].join("");
}

function pathData(line: readonly XY[]): string {
  return `M${line.map(([x, y]) => `${units(x)} ${units(y)}`).join("L")}`;
}

/** Attributes, each after a space, that put a stroke under letters. */
export function haloMarkup(colour: string, width = units(HALO)): string {
  return ` stroke="${colour}" stroke-width="${width}" stroke-linejoin="round" paint-order="stroke"`;
}

export function shapeMarkup(shape: Shape, style: MarkupStyle): string {
  if (shape.type === "text")
    return shape.halo ? `<g${haloMarkup(style.colour("paper"))}>${style.text(shape)}</g>` : style.text(shape);
  const paint = paintAttributes(shape, style);
  if (shape.type === "path") return `<path d="${shape.lines.map(pathData).join("")}" ${paint}/>`;
  const [x, y] = [units(shape.x), units(shape.y)];
  if (shape.type === "circle") return `<circle cx="${x}" cy="${y}" r="${units(shape.radius)}" ${paint}/>`;
  return `<rect x="${x}" y="${y}" width="${units(shape.width)}" height="${units(shape.height)}" ${paint}/>`;
}

/** A text in the viewer's font. `more` are further attributes, each after a space. */
export function textMarkup({ x, y, text, size, anchor, bold }: TextShape, colour: string, more = ""): string {
  return (
    `<text x="${units(x)}" y="${units(y)}" font-size="${units(size)}" font-weight="${bold ? 700 : 500}" ` +
    `text-anchor="${anchor}" fill="${colour}"${more}>${escapeMarkup(text)}</text>`
  );
}
