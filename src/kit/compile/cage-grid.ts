// Cages as plain text: a grid of their clues, as in "12*", and then a grid of their labels, with "-" outside them.
import { boardOf } from "../../board/board.js";
import type { Size } from "../../board/types.js";
import { written, type Rows } from "../../codecs/tables/rows.js";
import { LABEL, readAreas } from "../../codecs/tables/text-grid.js";
import { nameOf } from "../../genre/faults.js";
import { areaNumbers } from "../../rules/regions/rooms.js";
import { flatten, gridOf } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import type { CagePlace } from "./cages.js";
import type { Item } from "./sites.js";

/** What people type for the signs that keyboards lack. */
const TYPED: Record<string, string> = { x: "×", X: "×", "·": "×", ":": "÷", "–": "−" };

export function readCageGrids(rows: Rows, size: Size, { operations }: CagePlace): Item[] {
  const read = (text: string): Item | null | undefined => {
    if (text === "-" || text === ".") return null;
    const [, value, sign] = /^(-?\d{1,15})(\D*)$/.exec(text) ?? [];
    if (value === undefined) return undefined;
    const operation = Object.entries(operations ?? {}).find(
      (names) => names.includes(sign) || names[1] === TYPED[sign],
    )?.[0];
    if (operation === undefined && sign !== "") return undefined;
    return { ...(operations && { operation: operation ?? null }), value: Number(value) };
  };
  const clues = flatten(rows.grid(size, { read }));
  return readAreas(rows, size).flatMap(({ label, cells }): Item[] => {
    const [first, second] = cells.filter((cell) => clues[cell] !== null);
    const refuse = (fault: string): never => {
      throw new FormatFault(fault);
    };
    if (label === "-") return first === undefined ? [] : refuse(`the clue at ${nameOf(size, first)} is in no cage`);
    if (first === undefined) refuse(`the cage at ${nameOf(size, cells[0])} has no clue`);
    if (second !== undefined) refuse(`the clues at ${nameOf(size, first)} and ${nameOf(size, second)} are in one cage`);
    return [{ cells: cells.map((cell) => boardOf(size).point(cell)), ...clues[first] }];
  });
}

/** The cages, and their cells, are in reading order. */
export function writeCageGrids(cages: readonly Item[], size: Size): string[][] {
  const areas = cages.map(({ cells = [] }) => cells.map((point) => boardOf(size).at(...point)));
  const texts = new Map(cages.map(({ operation, value }, index) => [areas[index][0], `${value}${operation ?? ""}`]));
  const labels = areaNumbers(size, areas).map((row) => row.map((label) => label ?? null));
  return [...gridOf(size, (cell) => texts.get(cell) ?? "-"), ...written(labels, LABEL)];
}
