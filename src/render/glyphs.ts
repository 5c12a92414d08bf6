// The characters that look better drawn than set in type.
import { times } from "../util/arrays.js";
import { disc, label, MEDIUM, strokes, type Colour, type Shape, type XY } from "./shapes.js";

type Drawn = (centre: XY, colour: Colour) => Shape[];

function around([x, y]: XY, reach: number, angle: number): XY {
  return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
}

function sun(centre: XY, colour: Colour, scale = 1, fill: Colour = "paper"): Shape[] {
  const rays = times(8, (ray) => [0.3, 0.39].map((reach) => around(centre, scale * reach, (ray * Math.PI) / 4)));
  return [
    disc(centre, scale * 0.2, { fill, stroke: { colour, width: MEDIUM } }),
    ...strokes(rays, { colour, width: 3 / 64, cap: "round" }),
  ];
}

/** A disc less another of its size. It is solid, so that it differs from a sun at a glance. */
function moon([x, y]: XY, fill: Colour): Shape[] {
  const [radius, apart, towards] = [0.31, 0.27, -Math.PI / 6];
  const horn = Math.acos(apart / 2 / radius);
  const arc = (centre: XY, from: number, to: number): XY[] =>
    times(17, (step) => around(centre, radius, towards + from + ((to - from) * step) / 16));
  const middle: XY = [x + 0.03, y];
  const bite = arc(around(middle, apart, towards), Math.PI + horn, Math.PI - horn);
  return [{ type: "path", lines: [[...arc(middle, horn, 2 * Math.PI - horn), ...bite]], fill }];
}

/** Five points, one of them up. It sits a little low, so that it looks centred. */
function star([x, y]: XY, fill: Colour): Shape[] {
  const corners = times(10, (corner): XY => {
    const [reach, angle] = [corner % 2 ? 0.16 : 0.38, (corner * Math.PI) / 5];
    return [x + reach * Math.sin(angle), y + 0.03 - reach * Math.cos(angle)];
  });
  return [{ type: "path", lines: [corners], fill }];
}

/** Three points with a pearl each, on a band. It is black on any colour. */
function crown([x, y]: XY, colour: Colour): Shape[] {
  const fill = colour === "answer" ? "ink" : colour;
  const through = (...points: XY[]): XY[] => points.map(([right, down]) => [x + right, y + down]);
  const tips: XY[] = [
    [-0.3, -0.15],
    [0, -0.26],
    [0.3, -0.15],
  ];
  const body = through(
    [-0.23, 0.16],
    tips[0],
    [-0.13, 0.01],
    tips[1],
    [0.13, 0.01],
    tips[2],
    [0.23, 0.16],
    [-0.23, 0.16],
  );
  const band = through([-0.23, 0.205], [0.23, 0.205], [0.23, 0.28], [-0.23, 0.28], [-0.23, 0.205]);
  return [{ type: "path", lines: [body, band], fill }, ...through(...tips).map((tip) => disc(tip, 0.05, { fill }))];
}

/** Two strokes, mirror images of each other, by how far below the centre the first begins and ends. */
function twoStrokes(from: number, to: number): Drawn {
  return ([x, y], colour) =>
    strokes(
      [1, -1].map((side) => [from, to].map((down, end): XY => [x + (end ? 0.11 : -0.11), y + side * down])),
      { colour, width: 3.5 / 64, cap: "round" },
    );
}

/** A sun and a moon keep their colours whoever wrote them. In print the one is light and the other dark. */
export const CELL_GLYPHS = new Map<string, Drawn>([
  ["☼", (centre) => sun(centre, "ink")],
  ["☀", (centre) => sun(centre, "brown", 0.84, "orangePale")],
  ["☾", (centre) => moon(centre, "blue")],
  ["★", star],
  ["♛", crown],
]);

/** Those for the side of a cell, where type would be too thin to stand out from the grid. */
export const SIDE_GLYPHS = new Map<string, Drawn>([
  ["=", twoStrokes(0.06, 0.06)],
  ["×", twoStrokes(-0.11, 0.11)],
]);

/** What a solver has put in a cell. */
export function glyphShapes(glyph: string, centre: XY, size = 0.75): Shape[] {
  return CELL_GLYPHS.get(glyph)?.(centre, "answer") ?? [label(centre, glyph, size, "answer")];
}
