// A setter's drawings and colours may stand for any rule. So each must show no more than a rule that the link states.
import type { SudokuRule } from "../../codecs/sudoku-board.js";
import { quoted } from "../../util/text.js";
import { NOTES, notesIn, unread } from "../sudokupad/board.js";
import { KEYS, namesOf, type Entry } from "./keys.js";

export const DRAWINGS = ["line", "circle", "rectangle", "text", "cage"] as const;
export type Lists = Partial<Record<string, Entry[]>>;

const WHITE = /^#f{3}(f{3})?$/i;

const spelt = (cells: readonly string[] = []): string => String(cells).toUpperCase();
const asSet = (cells: readonly string[] = []): string => spelt([...new Set(cells)].sort());

/** f-puzzles draws these all in one grey, so setters colour or outline them. */
function greyAreas(constraints: readonly SudokuRule[]): string[][] {
  return constraints.flatMap(({ type, cells }) => {
    const names = namesOf(cells);
    if (type === "clone") return [names.slice(0, names.length / 2), names.slice(names.length / 2)];
    return type === "extra-region" ? [names] : [];
  });
}

export function refuseOtherDrawings(lists: Lists, constraints: readonly SudokuRule[]): void {
  const copied = Object.entries(KEYS).flatMap(([key, { copy }]) =>
    copy ? (lists[key] ?? []).map((entry) => ({ ...entry, copy })) : [],
  );
  const paths = new Set(
    copied.flatMap(({ lines = [] }) => lines.flatMap((path) => [path, path.toReversed()])).map(spelt),
  );
  const areas = greyAreas(constraints).map(asSet);
  const isCopy = ({ cells, fromConstraint }: Entry): boolean =>
    copied.some(
      ({ copy, cell, lines = [] }) => copy.name === fromConstraint && [cell, ...lines.flat()].includes(spelt(cells)),
    );
  const isShown: Record<(typeof DRAWINGS)[number], (entry: Entry) => boolean> = {
    line: ({ lines = [] }) => lines.every((path) => path.length < 2 || paths.has(spelt(path))),
    circle: isCopy,
    rectangle: isCopy,
    text: isCopy,
    cage: ({ cells, value }) => (value ? notesIn([{ value }], ...NOTES).length > 0 : areas.includes(asSet(cells))),
  };
  for (const key of DRAWINGS) {
    const other = lists[key]?.find((entry) => !isShown[key](entry));
    if (!other) continue;
    const [label, [at] = []] = [other.fromConstraint ?? other.value, other.cells ?? other.lines?.[0]];
    throw unread(`a drawn "${key}"${label ? ` marked ${quoted(label)}` : ""}${at ? ` at ${at}` : ""}`);
  }
}

/** A colour must cover whole grey areas, or else all the cells of one type of rule. `colours` are by cell name. */
export function refuseOtherColours(
  colours: Map<string, string>,
  constraints: readonly SudokuRule[],
  lists: Lists,
): void {
  const ofType = (wanted: string): string[] =>
    constraints.flatMap(({ type, cells }) => (type === wanted ? namesOf(cells) : []));
  const extremes = [lists.maximum, lists.minimum].map((list = []) => list.flatMap(({ cell }) => cell ?? []));
  const wholes = [...[...new Set(constraints.map(({ type }) => type))].map(ofType), ...extremes].map(asSet);
  const areas = greyAreas(constraints);
  for (const colour of new Set(colours.values())) {
    const cells = [...colours.keys()].filter((cell) => colours.get(cell) === colour);
    const covered = areas.filter((area) => area.every((cell) => cells.includes(cell))).flat();
    if (WHITE.test(colour) || [asSet(covered), ...wholes].includes(asSet(cells))) continue;
    throw unread(`a colour ("c") at ${cells.find((cell) => !covered.includes(cell))}`);
  }
}
