// What a mix of rules is called.
import { boundsOf } from "../../board/region.js";
import type { Puzzle } from "../../genre/genre.js";
import { capitalised, listed } from "../../util/text.js";
import type { VariantConstraint, VariantSudokuClues } from "./definition.js";

/** In the order in which a title has them. Any other type is called by its id. */
// prettier-ignore
const NAMES: Record<string, string> = {
  "still-life": "Still Life", "life-circle": "Still Life", "life-square": "Still Life",
  "anti-knight": "Anti-Knight", "anti-king": "Anti-King", "disjoint-groups": "Disjoint", diagonal: "Diagonal",
  "extra-region": "Extra Region", cage: "Killer", thermo: "Thermo", arrow: "Arrow", "double-arrow": "Double Arrow",
  between: "Between Line", palindrome: "Palindrome", zipper: "Zipper", whisper: "Whisper", renban: "Renban",
  "region-sum": "Region Sum", entropic: "Entropic", "white-dot": "Kropki", "black-dot": "Kropki",
  "non-consecutive": "Non-Consecutive", "no-doubles": "No Doubles", x: "XV", v: "XV", "all-xv": "XV",
  greater: "Greater Than", clone: "Clone", odd: "Odd-Even", even: "Odd-Even", quad: "Quad",
  "little-killer": "Little Killer", sandwich: "Sandwich", xsum: "X-Sum", skyscraper: "Skyscraper",
};

const KROPKI = ["white-dot", "black-dot", "non-consecutive", "no-doubles"];

/** A title with more names than this would not be read. */
const MOST_NAMES = 4;

function isWindoku(constraints: readonly VariantConstraint[], side: number): boolean {
  const windows = constraints.flatMap(({ type, cells = [] }) =>
    type === "extra-region" ? [cells.length === 9 && Object.values(boundsOf(cells)).join("")] : [],
  );
  return side === 9 && String(windows.sort()) === "1133,1533,5133,5533";
}

function nameOf(type: string, has: (...types: string[]) => boolean): string {
  if (KROPKI.includes(type) && has("non-consecutive", "no-doubles")) return "Full Kropki";
  if (NAMES[type] === "XV" && has("all-xv")) return "Full XV";
  return Object.hasOwn(NAMES, type) ? NAMES[type] : type.replace(/^x-/, "").split("-").map(capitalised).join(" ");
}

/** Such as "Thermo and Arrow Sudoku". */
export function titleOf({ size, clues }: Puzzle<VariantSudokuClues>): string {
  const types = new Set(clues.constraints.map(({ type }) => type));
  const isWindowed = isWindoku(clues.constraints, size.width);
  if (isWindowed) types.delete("extra-region");
  const has = (...all: string[]): boolean => all.every((type) => types.has(type));
  const namesOf = (some: readonly string[]): string[] => [
    ...new Set(some.flatMap((type) => (has(type) ? nameOf(type, has) : []))),
  ];
  const inOrder = [...new Set([...Object.keys(NAMES), ...[...types].sort()])];
  const names = [...(clues.regions ? ["Jigsaw"] : []), ...namesOf(inOrder)];
  if (names.length <= MOST_NAMES) return `${listed(names, "and")} ${isWindowed ? "Windoku" : "Sudoku"}`.trim();
  // Where a page has several mixes, only the title tells which has a rule that no board shows.
  const unseen = inOrder.filter((id) => clues.constraints.some(({ type, cells }) => type === id && !cells?.length));
  return `${listed([...namesOf(unseen), "Variant"], "and")} Sudoku`;
}
