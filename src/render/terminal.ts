import { detailOf, nameOfFigure, spelt, whereWords } from "../board/figure-words.js";
import { headOf, isCentre, marginsOf, placesOf, type Figure, type Picture } from "../board/figures.js";
import { stepsOf, type Mark } from "../board/marks.js";
import { sidesAround } from "../board/region.js";
import { isHue } from "../board/tones.js";
import type { Place } from "../board/types.js";
import type { Puzzle } from "../genre/genre.js";
import { symbolOf } from "../genre/marks.js";
import { genreOf } from "../genres/index.js";
import { domainOf } from "../genres/marks.js";
import { times } from "../util/arrays.js";
import { capitalised } from "../util/text.js";
import { sidesOf } from "./grid.js";
import { Lattice } from "./lattice.js";

/** A cage's walls are heavy, so that the light lines of a region show where they cross it. */
const OUTLINES = { region: "light", bold: "light", double: "double", cage: "heavy", inset: "double" } as const;

/** A sign at every half step of a line, but on the centres of cells. */
function trace(lattice: Lattice, points: readonly Place[], sign?: string): void {
  points.slice(1).forEach(([row, col], index) => {
    const [rows, cols] = [row - points[index][0], col - points[index][1]];
    const halves = Math.round(2 * Math.max(Math.abs(rows), Math.abs(cols)));
    for (let half = 1; half < halves; half++) {
      const at: Place = [row - (rows * half) / halves, col - (cols * half) / halves];
      if (!isCentre(at)) lattice.write(at, sign ?? (rows === 0 ? "~" : cols === 0 ? "┊" : rows * cols > 0 ? "╲" : "╱"));
    }
  });
}

function drawFigure(lattice: Lattice, figure: Figure): void {
  const { sign, tone } = figure;
  if (sign === "") return;
  if (figure.kind === "line") return trace(lattice, figure.points, sign);
  if (sign !== undefined) return placesOf(figure).forEach((at) => lattice.write(at, sign));
  if (figure.makes === "gap") return placesOf(figure).forEach((at) => lattice.fill(at, "░"));
  switch (figure.kind) {
    case "text":
      return figure.corner
        ? lattice.prefix(figure.at, raised(figure.text).replace(/\p{L}$/u, "$& "))
        : lattice.write(figure.at, spelt(figure));
    case "fill":
      // One shade cannot tell hues apart, so they are left to the legend.
      if (isHue(tone) && tone !== "grey") return;
      return figure.cells.forEach((at) => lattice.fill(at, tone === "black" ? "█" : "░"));
    case "shape": {
      const [open, solid, pair] = figure.form === "circle" ? ["○", "●", "()"] : ["□", "■", "[]"];
      const holdsText = isCentre(figure.at) && (tone === null || isHue(tone) || figure.size > 0.7);
      return holdsText ? lattice.bracket(figure.at, pair) : lattice.write(figure.at, tone === "black" ? solid : open);
    }
    case "edge":
      return lattice.side(figure.at, "light");
    case "outline":
      for (const at of sidesAround(figure.cells)) lattice.side(at, OUTLINES[figure.style]);
      if (figure.label) lattice.prefix(headOf(figure.cells), raised(figure.label));
  }
}

function raised(text: string): string {
  return text.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
}

function drawMark(lattice: Lattice, puzzle: Puzzle, mark: Mark, { paleShading }: Picture): void {
  const { kind, at, digit = 0 } = mark;
  const symbol = symbolOf(genreOf(puzzle.genre), kind);
  if (symbol) lattice.write(at, symbol.glyph);
  else if (kind === "shaded") lattice.fill(at, paleShading ? "░" : "█");
  else if (kind === "digit") lattice.write(at, domainOf(puzzle).label(digit));
  else if (kind === "line") lattice.step(at, "heavy");
  else if (kind === "bridge") for (const step of stepsOf(mark)) lattice.step(step, digit === 2 ? "double" : "light");
  else if (kind === "fence") lattice.side(at, "heavy");
  else if (kind === "border") lattice.side(at, "light");
}

/** In words, what a few characters cannot show beyond doubt. */
function legend({ size }: Puzzle, figure: Figure): string[] {
  const name = nameOfFigure(figure);
  const isLoose = figure.kind === "outline" && (figure.style === "bold" || figure.style === "double" || figure.depth);
  // A mark that shares its edge shares its character.
  const isShifted = figure.clue && figure.shift;
  if (!name || !(figure.kind === "line" || isLoose || isShifted || isHue(figure.tone) || figure.about)) return [];
  const title = [capitalised(name), detailOf(figure) ?? []].flat().join(" ");
  return [`${title}: ${whereWords(size, figure)}`];
}

/** Places to point out: clues in angle brackets, and question marks. */
export interface Pointers {
  marked?: readonly Place[];
  doubted?: readonly Place[];
}

/** The puzzle, with its solution if one is given, in Unicode box characters. There is no final line break. */
export function drawInTerminal(
  puzzle: Puzzle,
  solution?: unknown,
  { marked = [], doubted = [] }: Pointers = {},
): string {
  const genre = genreOf(puzzle.genre);
  const marks = solution === undefined ? [] : genre.toMarks(puzzle, solution);
  const picture = genre.draw(puzzle, marks);
  const frame = picture.grid === "dots" || picture.grid === "none" ? [] : sidesOf(puzzle.size, picture).outer;

  const layers = times(puzzle.size.depth ?? 1, (layer) => {
    const isHere = (at: Place): boolean => (at[2] ?? 0) === layer;
    const lattice = new Lattice(
      puzzle.size,
      picture.grid === "none" ? " " : "·",
      marginsOf(
        puzzle.size,
        picture.figures.filter(({ sign }) => sign !== ""),
      ),
    );
    for (const at of frame) if (isHere(at)) lattice.side(at, "light");
    for (const figure of picture.figures) if (placesOf(figure).some(isHere)) drawFigure(lattice, figure);
    for (const mark of marks) if (isHere(mark.at)) drawMark(lattice, puzzle, mark, picture);
    for (const at of marked) if (isHere(at)) lattice.point(at);
    for (const at of doubted) if (isHere(at)) lattice.doubt(at);
    return (puzzle.size.depth === undefined ? "" : `Layer ${layer + 1}\n`) + lattice.toString();
  });

  const fogged = genre.fogged?.(puzzle, []).length ?? 0;
  return [
    layers.join("\n\n"),
    ...(picture.caption === undefined ? (genre.notes?.(puzzle) ?? []) : [picture.caption]),
    ...picture.figures.flatMap((figure) => legend(puzzle, figure)),
    ...(fogged === 0 ? [] : [`Shown without its fog, which hides ${fogged} cells at the start.`]),
  ].join("\n");
}
