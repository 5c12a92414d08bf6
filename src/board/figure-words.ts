// A figure for a reader who cannot see it: in a prompt, in the terminal's legend, and to a screen reader.

import { BAND, cellsAt, isCentre, isOnBoard, placesOf, WAYS, type Figure } from "./figures.js";
import { cellName, rectName } from "./marks.js";
import { rectOf } from "./region.js";
import type { Place, Size } from "./types.js";

function lookOf(figure: Figure): string {
  switch (figure.kind) {
    case "text":
      return figure.tone === "black" ? "clue" : `${figure.tone} clue`;
    case "fill":
      return `${figure.tone} area`;
    case "shape":
      return `${figure.tone ?? "open"} ${figure.form}`;
    case "glyph":
      return `sign ${figure.sign}`;
    case "line":
      return `${figure.width < BAND ? "thin" : "thick"} ${figure.tone} ${figure.head ? "arrow" : "line"}`;
    case "edge":
      return `${figure.tone} border`;
    case "outline":
      return figure.style === "region" || figure.style === "cage"
        ? figure.style
        : `${figure.tone} ${figure.style} outline`;
  }
}

/** Null for a part that another figure tells. */
export function nameOfFigure(figure: Figure): string | null {
  return figure.name === undefined ? lookOf(figure) : figure.name;
}

export function detailOf(figure: Figure): string | undefined {
  if (figure.detail !== undefined) return figure.detail;
  if (figure.kind === "text") return [figure.text, figure.arrow ?? []].flat().join(" ");
  return figure.kind === "outline" ? figure.label : undefined;
}

/** A text and its arrow, as characters. */
export function spelt({ text, arrow }: Figure<"text">): string {
  return arrow ? text + WAYS[arrow].arrow : text;
}

/** "at r2c3", "between r2c3 and r2c4", "above r1c3". */
function placeWords(size: Size, at: Place): string {
  if (isOnBoard(at, size)) {
    const cells = cellsAt(at).map(cellName);
    if (cells.length === 1) return `at ${cells[0]}`;
    return cells.length === 2 ? `between ${cells.join(" and ")}` : `on the corner of ${cells.join(", ")}`;
  }
  const within = (value: number, length: number): number => Math.max(0, Math.min(value, length - 1));
  const nearest = [within(at[0], size.height), within(at[1], size.width), ...at.slice(2)] as Place;
  const sides = [
    ["above", "below"],
    ["left of", "right of"],
  ].flatMap(([before, after], axis) => {
    const beyond = at[axis] - nearest[axis];
    const far = Math.abs(beyond) > 1 ? `${Math.abs(beyond)} cells ` : "";
    return beyond === 0 ? [] : far + (beyond < 0 ? before : after);
  });
  return `${sides.join(" and ")} ${cellsAt(nearest).map(cellName).join(" and ")}`;
}

/** Where a figure lies, or which cells it speaks of. Empty if fog hides that. */
export function whereWords(size: Size, figure: Figure): string {
  const names = (places: readonly Place[]): string =>
    places.map((at) => (isCentre(at) && isOnBoard(at, size) ? cellName(at) : placeWords(size, at))).join(", ");
  if ("at" in figure) return placeWords(size, figure.at) + (figure.about ? `, for ${names(figure.about)}` : "");
  if (figure.about) return names(figure.about);
  const rect = figure.kind === "outline" && figure.style !== "cage" && figure.style !== "inset" && rectOf(figure);
  return rect ? `from ${rectName(rect, " to ")}` : names(placesOf(figure));
}
