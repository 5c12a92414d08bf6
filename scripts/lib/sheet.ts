import type { Drawing, Paint, Shape, XY } from "../../src/render/shapes.js";

function scaledPaint({ stroke }: Paint, scale: number): Paint {
  if (!stroke) return {};
  const dash = stroke.dash && ([stroke.dash[0] * scale, stroke.dash[1] * scale] as const);
  return { stroke: { ...stroke, width: stroke.width * scale, dash } };
}

/** A drawing's shapes, scaled to fit a square and centred in it, for a sheet of several pictures. */
export function fitted({ width, height, shapes }: Drawing, [left, top]: XY, side: number): Shape[] {
  const scale = side / Math.max(width, height);
  const move = ([x, y]: XY): XY => [
    left + (x - width / 2) * scale + side / 2,
    top + (y - height / 2) * scale + side / 2,
  ];
  return shapes.map((shape): Shape => {
    if (shape.type === "path")
      return { ...shape, ...scaledPaint(shape, scale), lines: shape.lines.map((line) => line.map(move)) };
    const [x, y] = move([shape.x, shape.y]);
    if (shape.type === "text") return { ...shape, x, y, size: shape.size * scale };
    if (shape.type === "circle") return { ...shape, ...scaledPaint(shape, scale), x, y, radius: shape.radius * scale };
    return { ...shape, ...scaledPaint(shape, scale), x, y, width: shape.width * scale, height: shape.height * scale };
  });
}
