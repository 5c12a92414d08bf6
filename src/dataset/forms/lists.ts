/** The forms that are a list of pairs of cells. */
import { areasOf } from "../../board/flood.js";
import { bridgeSpot, cellName, rectName } from "../../board/marks.js";
import type { Point, Rect } from "../../board/types.js";
import type { Fault } from "../../genre/faults.js";
import { borderMarks, edgesAt, placesMarked } from "../../genre/marks.js";
import { times } from "../../util/arrays.js";
import { EMPTY, type BoardText } from "../board-text.js";
import { finalList, type Item } from "./find-lists.js";
import { strayFault, type Form, type Reading } from "./form.js";

const NO_BRIDGES = "none";

export function rectanglesForm({ board }: BoardText): Form {
  const spanning = ([top, left]: Point, [bottom, right]: Point): Rect => ({
    row: Math.min(top, bottom),
    col: Math.min(left, right),
    height: Math.abs(bottom - top) + 1,
    width: Math.abs(right - left) + 1,
  });
  const read = (items: Item[]): Reading => {
    const owners = new Map<number, string>();
    const claims = new Map<string, number>();
    let fault: Fault = null;
    // A reply may list large rectangles without end.
    let budget = 4 * board.cells.length;
    for (const { from, to } of items) {
      const stray = strayFault(board, [from, to]);
      const name = rectName(spanning(from, to), "-");
      // A remark may name a rectangle again.
      if (claims.has(name)) continue;
      fault ??= stray;
      claims.set(name, 1);
      for (const cell of stray || budget < 0 ? [] : board.cellsIn(spanning(from, to))) {
        if (owners.has(cell)) fault ??= `the rectangles ${owners.get(cell)} and ${name} overlap`;
        owners.set(cell, name);
        budget--;
      }
    }
    if (owners.size < board.cells.length)
      fault ??= `${cellName(board.point(board.cells.findIndex((cell) => !owners.has(cell))))} is in no rectangle`;
    const marks = fault ? [] : borderMarks(board.size, (cell, other) => owners.get(cell) !== owners.get(other));
    return { marks, claims, fault };
  };
  const keyOf = ({ from, to }: Item): string => `${Math.min(from[0], to[0])} ${Math.min(from[1], to[1])}`;
  const shareOf = ({ from, to }: Item): number => {
    const { width, height } = spanning(from, to);
    return strayFault(board, [from, to]) ? 0 : (width * height) / board.cells.length;
  };
  return {
    title: "Rectangles",
    ask: "List all the rectangles, one on each line, in any order. Write each as its top left cell, a hyphen and its bottom right cell. For a single cell, name it twice.",
    example: (width) => [
      `a rectangle of 2 rows and ${width} columns whose top left cell is r2c1 would be`,
      `r2c1-r3c${width}`,
    ],
    write(marks) {
      const borders = edgesAt(board, placesMarked(marks, "border"));
      const joined = (cell: number, other: number): boolean => !borders.has(board.edgeBetween(cell, other));
      const last = (area: number[]): number => area.reduce((most, cell) => Math.max(most, cell));
      return areasOf(board, () => true, joined)
        .map((area) => rectName(spanning(board.point(area[0]), board.point(last(area))), "-"))
        .join("\n");
    },
    find(text) {
      const items = finalList(text, { isCounted: false, keyOf, shareOf });
      return items && read(items);
    },
    looks: new Map(),
  };
}

export function bridgesForm({ board, symbols }: BoardText): Form {
  const nameOf = (from: number, to: number): string => `${cellName(board.point(from))}-${cellName(board.point(to))}`;
  const islands = board.cells.filter((cell) => symbols[cell] !== EMPTY);
  const spans = new Set(
    islands.flatMap((island) =>
      (["right", "down"] as const).flatMap((way) => {
        const other = board.ray(island, way).find((cell) => symbols[cell] !== EMPTY);
        return other === undefined ? [] : nameOf(island, other);
      }),
    ),
  );
  const read = (items: Item[]): Reading => {
    const reading: Reading = { marks: [], claims: new Map(), fault: null };
    for (const { from, to, count } of items) {
      if (count === undefined) reading.fault ??= `${cellName(from)}-${cellName(to)} lacks its number of bridges`;
      const stray = strayFault(board, [from, to]);
      reading.fault ??= stray;
      if (stray || count === undefined) continue;
      const [first, last] = [board.at(...from), board.at(...to)].sort((one, other) => one - other);
      const name = nameOf(first, last);
      if (count === 0 && !reading.claims.has(name)) continue;
      if (!spans.has(name))
        reading.fault ??= `${name} does not join two islands in a row or a column with none between them`;
      if (count > 2) reading.fault ??= `${name} has ${count} bridges, but at most 2 may join two islands`;
      // A list that goes island by island names each pair twice.
      if (reading.claims.get(name) === count) continue;
      if (reading.claims.has(name)) reading.fault ??= `${name} is listed twice, with different numbers`;
      reading.claims.set(name, count);
      const spot = (index: number): ReturnType<typeof bridgeSpot> =>
        bridgeSpot(board.point(first), board.point(last), index + 1);
      reading.marks.push(...times(Math.min(count, 2), (index) => ({ ...spot(index), value: true })));
    }
    return reading;
  };
  const ends = islands.reduce((sum, island) => sum + (Number(symbols[island]) || 0), 0);
  const keyOf = ({ from, to }: Item): string => String([from, to].map(String).sort());
  const shareOf = ({ count = 0 }: Item): number => (2 * Math.min(count, 2)) / (ends || 1);
  return {
    title: "Bridges",
    ask:
      "List each pair of islands that is joined, one pair on each line, in any order. Write the two islands' cells with a hyphen between them, then a colon and the number of bridges, 1 or 2." +
      (islands.length === 0 ? ` If there is no pair, write "${NO_BRIDGES}".` : ""),
    example: (width) => [`two bridges between islands at r1c1 and r1c${width} would be`, `r1c1-r1c${width}: 2`],
    write(marks) {
      const counts = new Map<string, number>();
      for (const { at, to = at } of marks) {
        const name = `${cellName(at)}-${cellName(to)}`;
        counts.set(name, (counts.get(name) ?? 0) + 1);
      }
      return [...counts].map(([name, count]) => `${name}: ${count}`).join("\n") || NO_BRIDGES;
    },
    find(text) {
      const items = finalList(text, { isCounted: true, keyOf, shareOf });
      if (items) return read(items);
      return islands.length === 0 && text.toLowerCase().includes(NO_BRIDGES) ? read([]) : undefined;
    },
    looks: new Map([...spans].map((span) => [span, []])),
  };
}
