// Regions that are told apart by their colours.
import { draw } from "../../board/draw.js";
import type { Figure } from "../../board/figures.js";
import { areasOf } from "../../board/flood.js";
import type { Hue } from "../../board/tones.js";
import type { Grid } from "./grid.js";

/** Regions take them in turn, so those that look most alike stand far apart. */
const COLOURS: readonly Hue[] = [
  "purple",
  "orange",
  "blue",
  "green",
  "red",
  "yellow",
  "grey",
  "pink",
  "teal",
  "brown",
  "lime",
];

export function colourOf(region: number): Hue {
  return COLOURS[region % COLOURS.length];
}

/** For each region that is in pieces, those pieces. */
export function splitRegions({ graph, regionOf, regions }: Grid): number[][][] {
  const pieces = regions.map((): number[][] => []);
  for (const area of areasOf(
    graph,
    (cell) => regionOf[cell] >= 0,
    (cell, other) => regionOf[cell] === regionOf[other],
  ))
    pieces[regionOf[area[0]]].push(area);
  return pieces.filter(({ length }) => length > 1);
}

/** Bold borders show a region without its colour, unless it is in pieces. Then each has the same letter in a corner. */
export function regionFigures(grid: Grid, isColoured: boolean): Figure[] {
  const fills = (isColoured ? grid.regions : []).map((cells, region) =>
    draw.fill(
      cells.map(({ at }) => at),
      { tone: colourOf(region), name: null, tint: true },
    ),
  );
  const letters = splitRegions(grid).flatMap((pieces, rank) => {
    const letter = String.fromCharCode(65 + (rank % 26)) + (Math.floor(rank / 26) || "");
    return pieces.map(([cell]) =>
      draw.text(grid.squares[cell].at, letter, { corner: "up-left", size: 0.27, name: null }),
    );
  });
  return [...fills, ...letters];
}
