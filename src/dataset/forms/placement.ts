import { cellName } from "../../board/marks.js";
import type { Placement } from "../../genre/genre.js";
import { placesMarked } from "../../genre/marks.js";
import type { BoardText } from "../board-text.js";
import { CELL, pointOf, strayFault, withPlainCells, type Form } from "./form.js";

/** Where an inner grid lies. Its title is what a reply is searched for, so it is part of the form. */
export function placementForm({ board }: BoardText, { kind, name }: Placement): Form {
  const title = `${name} grid`;
  const words = name.replace(/[^a-z]+/gi, "[- ]?");
  // A name before a longer run of cells heads a route, and not a place.
  const pattern = new RegExp(
    String.raw`${words}(?:[ _]grid)?(?:[ *"]{0,3}[:=|\n]| (?:is )?at)[\s*"]{0,20}(${CELL})(?!(?:[^a-z\d\n]{1,6}${CELL}){2})`,
    "gi",
  );
  return {
    title,
    ask: "Give the grid's top left cell.",
    example: (width) => ["a grid that begins in the top row would be", `r1c${width}`],
    write: (marks) => placesMarked(marks, kind).map(cellName).join(),
    find(text) {
      const cell = [...withPlainCells(text).matchAll(pattern)].at(-1)?.[1];
      if (cell === undefined) return undefined;
      const at = pointOf(cell);
      return { marks: [{ kind, at, value: true }], claims: new Map([[cell, 1]]), fault: strayFault(board, [at]) };
    },
    looks: new Map(),
  };
}
