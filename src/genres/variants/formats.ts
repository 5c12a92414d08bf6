// Variant sudoku in other programs. SudokuPad's looks are those that its own importer of f-puzzles gives each rule.
import { BAND, type Figure } from "../../board/figures.js";
import { HUE_LOOKS, isHue } from "../../board/tones.js";
import { boxLabels, disjointGroups, type SudokuBoard } from "../../codecs/sudoku-board.js";
import type { GenreFormats, PadLook, PenpaLook } from "../../genre/formats.js";
import { squareSize } from "../../genre/parameters.js";
import { attempt } from "../../util/errors.js";
import { solo } from "../sudoku/solo.js";
import { rules, type VariantSudokuClues } from "./definition.js";

/** For each type, in place of the look that follows from each kind of figure. */
type Looks<Look> = Partial<Record<string, Partial<Record<Figure["kind"], Look>>>>;

const GREY = "#CFCFCF";
const stroke = (color: string, thickness: number): PadLook => ({ color, thickness });
const shape = (side: number, more: PadLook): PadLook => ({ width: side, height: side, rounded: true, ...more });
const solid = (side: number, rounded = true): PadLook =>
  shape(side, { rounded, backgroundColor: GREY, borderColor: GREY });
const text = (fontSize: number, more?: PadLook): PadLook => ({ width: 0.25, height: 0.25, fontSize, ...more });
const onDot = (color: string): PadLook => text(15, { color, stroke: "none" });

/** Its circles have no fill, which would hide a player's colours. */
const PAD_LOOKS: Looks<PadLook | null> = {
  diagonal: { line: stroke("#34BBE6", 2) },
  thermo: { line: stroke(GREY, 21), shape: solid(0.85) },
  palindrome: { line: stroke(GREY, 16) },
  arrow: {
    line: { ...stroke("#a1a1a1", 5), headLength: 0.3 },
    shape: shape(0.83, { borderColor: "#a1a1a1", borderSize: 5 }),
  },
  between: { line: stroke(GREY, 2), shape: shape(0.8, { borderColor: GREY, borderSize: 2 }) },
  renban: { line: stroke("#F067F0", 8) },
  whisper: { line: stroke("#67F067", 6) },
  "region-sum": { line: stroke("#2ECBFF", 5) },
  entropic: { line: stroke("#FFCCAA", 5) },
  zipper: { line: stroke("#CDB1EC", 10) },
  "white-dot": { shape: shape(0.3, { backgroundColor: "#FFFFFF", borderColor: "#000000" }), text: onDot("#000000") },
  "black-dot": { shape: shape(0.3, { backgroundColor: "#000000", borderColor: "#000000" }), text: onDot("#FFFFFF") },
  odd: { shape: solid(0.7) },
  even: { shape: solid(0.7, false) },
  quad: { shape: shape(0.7, { backgroundColor: "#FFFFFF", borderColor: "#000000" }), text: text(14) },
};

const GLOBALS: Partial<Record<string, string>> = {
  "anti-knight": "antiknight",
  "anti-king": "antiking",
  "disjoint-groups": "disjoint",
  "non-consecutive": "nonconsecutive",
  "no-doubles": "antiratio",
  "all-xv": "antixv",
};

const isPill = ({ name }: Figure): boolean => name === "pill";

function padLook(figure: Figure): PadLook | null | undefined {
  const type = figure.clue?.id ?? "";
  if (type === "cage" && figure.kind === "outline")
    return { unique: true, ...(figure.label && { sum: Number(figure.label) }) };
  // Its cage is grey already.
  if (type === "extra-region" && figure.kind === "fill" && figure.tone === "grey") return null;
  return isPill(figure) ? undefined : PAD_LOOKS[type]?.[figure.kind];
}

/** With these SudokuPad marks a player's repeats. */
function undrawn({ cells: { length: side }, constraints }: VariantSudokuClues): { global: string[]; cages: object[] } {
  const cages = constraints.flatMap(({ type, cells }): object[] => {
    if (type === "extra-region") return [{ cells, style: "extraregion", unique: true }];
    if (type !== "disjoint-groups") return [];
    const groups = disjointGroups(boxLabels(side));
    return groups.map((cells) => ({ cells, type: "disjoint", style: "", hidden: true, unique: true }));
  });
  return { global: [...new Set(constraints.flatMap(({ type }) => GLOBALS[type] ?? []))], cages };
}

const PENPA_LOOKS: Looks<PenpaLook> = {
  thermo: { line: { list: "thermo" }, shape: {} },
  arrow: { line: { list: "arrows" }, shape: {} },
  "double-arrow": {
    line: { list: "direction", colour: HUE_LOOKS.brown.strong[0] },
    shape: { symbol: [13, "circle_L"] },
  },
  between: { line: { stroke: 5 }, shape: { symbol: [13, "circle_L"] } },
  "life-circle": { shape: { symbol: [13, "circle_M"] } },
  odd: { shape: { symbol: [5, "circle_M"] } },
  even: { shape: { symbol: [5, "square_M"] } },
  quad: { shape: { symbol: [1, "circle_L"] } },
};

function penpaLook(figure: Figure): PenpaLook | undefined {
  if (isPill(figure)) return { list: "squareframe", colour: "#a1a1a155" };
  // Penpa's own arrow has a circle.
  if (figure.detail?.startsWith("pill")) return { list: "direction" };
  const own = PENPA_LOOKS[figure.clue?.id ?? ""]?.[figure.kind];
  if (own || figure.kind !== "line" || figure.width < BAND || !isHue(figure.tone)) return own;
  // They are see-through, since Penpa cannot lay two side by side.
  return { list: "nobulbthermo", colour: `${HUE_LOOKS[figure.tone].strong[0]}66` };
}

const board = (clues: VariantSudokuClues): SudokuBoard => clues;

/** In their one order. A board that is no puzzle stays as it is, for the check that names its fault. */
function read(clues: SudokuBoard): VariantSudokuClues {
  return { ...clues, ...attempt(() => rules.tidied({ size: squareSize(clues.cells.length), clues })) };
}

export const formats: GenreFormats<VariantSudokuClues> = {
  sealed: true,
  sudokupad: {
    read,
    look: padLook,
    undrawn,
    loss: ({ constraints }) =>
      constraints.some(({ type }) => type === "still-life")
        ? "SudokuPad checks a still-life sudoku's digits, but not its shading."
        : undefined,
  },
  fpuzzles: { board },
  penpa: { marksRepeats: { when: ({ regions }) => !regions }, look: penpaLook },
  tatham: solo("variant", read, board),
};
