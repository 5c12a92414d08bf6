// The kinds of mark of all genres together, and how they are put into words.

import { cellsAt } from "../board/figures.js";
import { cellName, COMMON_MARK_KINDS, type Mark, type MarkKind } from "../board/marks.js";
import type { Place } from "../board/types.js";
import { upTo, type Domain } from "../genre/domain.js";
import type { Genre, Puzzle } from "../genre/genre.js";
import { placementOf, symbolOf } from "../genre/marks.js";
import { remembered } from "../util/arrays.js";
import { withArticle } from "../util/text.js";
import { GENRES, genreOf } from "./index.js";

export function allMarkKinds(): MarkKind[] {
  return [...new Set([...COMMON_MARK_KINDS, ...GENRES.flatMap(({ markKinds }) => markKinds)])];
}

export const domainOf = remembered(
  (puzzle: Puzzle): Domain => genreOf(puzzle.genre).domain?.(puzzle) ?? upTo(puzzle.size.width),
);

/** Whether numbers are sizes of regions, and so no fixed set to choose from. */
export function countsRegions({ markKinds }: Genre): boolean {
  return markKinds.includes("digit") && markKinds.includes("border");
}

/** Whether a player chooses among a fixed set of digits that runs past 9. */
export function hasLongDigits(puzzle: Puzzle): boolean {
  const genre = genreOf(puzzle.genre);
  return genre.markKinds.includes("digit") && !countsRegions(genre) && domainOf(puzzle).most > 9;
}

function sideName([row, col]: Place): string {
  if (Number.isInteger(col)) return row < 0 ? `above ${cellName([0, col])}` : `below ${cellName([row - 0.5, col])}`;
  return col < 0 ? `left of ${cellName([row, 0])}` : `right of ${cellName([row, col - 0.5])}`;
}

/** A mark as a clause of a sentence, such as "r3c4 is shaded". */
export function describeMark(puzzle: Puzzle, { kind, at, to = at, digit = 0, value }: Mark): string {
  switch (kind) {
    case "shaded": {
      const { shading } = genreOf(puzzle.genre);
      if (shading) return `${cellName(at)} is ${value ? `part of ${withArticle(shading.noun)}` : shading.blank}`;
      return `${cellName(at)} is ${value ? "shaded" : "unshaded"}`;
    }
    case "digit":
      return `${cellName(at)} is ${value ? "" : "not "}${domainOf(puzzle).label(digit)}`;
    case "line":
      return `${value ? "a" : "no"} line joins ${cellsAt(at).map(cellName).join(" and ")}`;
    case "fence":
      return `${value ? "a" : "no"} line runs ${sideName(at)}`;
    case "bridge":
      return `${value ? "a" : "no"} ${digit === 2 ? "second " : ""}bridge joins ${cellName(at)} and ${cellName(to)}`;
    case "border": {
      // One between two layers lies at half a layer.
      const [row, col, layer = 0] = at;
      const cubes = [Math.floor(layer), Math.ceil(layer)].map((each): Place => [row, col, each]);
      const cells = Number.isInteger(layer) ? cellsAt(at) : cubes;
      return `${value ? "a" : "no"} border separates ${cells.map(cellName).join(" and ")}`;
    }
  }
  const genre = genreOf(puzzle.genre);
  const grid = placementOf(genre, kind)?.name.toLowerCase();
  if (grid) return `the ${grid} grid ${value ? "has" : "does not have"} its top left cell at ${cellName(at)}`;
  const noun = symbolOf(genre, kind)?.noun ?? kind;
  return `${cellName(at)} has ${value ? withArticle(noun) : `no ${noun}`}`;
}
