import { boardOf } from "../../board/board.js";
import { spelt } from "../../board/figure-words.js";
import { BAND, courseOf, headOf, isCentre, moved, regionsIn, WAYS, type Figure } from "../../board/figures.js";
import { cellName } from "../../board/marks.js";
import { sidesAround } from "../../board/region.js";
import { HUE_LOOKS, isHue, type Tone } from "../../board/tones.js";
import type { Place, Point } from "../../board/types.js";
import type { PadLook } from "../../genre/formats.js";
import type { Fog, Puzzle } from "../../genre/genre.js";
import { cellAt, withDigits } from "../../genre/marks.js";
import { genreOf } from "../../genres/index.js";
import { hasLongDigits } from "../../genres/marks.js";
import { ENGLISH, type Words } from "../../language/words.js";
import { gridOf } from "../../util/arrays.js";
import { hasFog, type Caption } from "../caption.js";
import { splitId } from "../id.js";
import { shortHash } from "../packing.js";
import { SEAL, sealOf } from "../seal.js";
import { packed } from "./board.js";

/** Thicknesses and font sizes are in pixels, so many to a cell. */
const CELL = 64;
const WHITE = "#FFFFFF";

/** One of the link's lists, where an item lies, and how it looks. */
type Item = [list: "lines" | "arrows" | "underlays" | "overlays" | "cages", place: object, look: PadLook];

export function makeSudokupad(
  puzzle: Puzzle & { id?: string },
  solution: unknown,
  caption: Caption,
  words = ENGLISH,
): string {
  const genre = genreOf(puzzle.genre);
  const board = boardOf(puzzle.size);
  const picture = genre.draw(puzzle, []);
  const givens = new Map(
    genre
      .givens?.(puzzle)
      .flatMap(({ at, digit }) => (digit === undefined ? [] : [[cellAt(board, at), digit] as const])),
  );
  const style = genre.formats?.sudokupad;
  const { global = [], cages = [] } = style?.undrawn?.(puzzle.clues) ?? {};
  const lists: Partial<Record<Item[0], object[]>> = { lines: [], overlays: [], ...(cages.length > 0 && { cages }) };
  for (const figure of picture.figures) {
    if (figure.kind === "text" && !figure.corner && figure.text === String(givens.get(cellAt(board, figure.at))))
      continue;
    const own = style?.look?.(figure);
    if (own === null) continue;
    for (const [list, place, look] of itemsOf(figure)) (lists[list] ??= []).push({ ...place, ...(own ?? look) });
  }
  const blank = board.cells.map(() => null);
  const fog = genre.fog?.(puzzle);
  const data = {
    id: progressKey(puzzle),
    metadata: {
      title: caption.title,
      author: caption.author,
      rules: padRules(puzzle, caption, words).join("\n"),
      solution: withDigits(puzzle.size, blank, genre.toMarks(puzzle, solution))
        .map((digit) => digit?.toString(36))
        .join(""),
      // Unless it is told, SudokuPad looks for these two in the wording of the rules.
      antiking: global.includes("antiking"),
      antiknight: global.includes("antiknight"),
    },
    cells: gridOf(puzzle.size, (cell) => (givens.has(cell) ? { value: valueOf(givens.get(cell)!) } : {})),
    regions: regionsIn(picture).map(({ cells }) => cells),
    ...lists,
    ...(global.length > 0 && { global }),
    ...(fog && fogOf(fog)),
  };
  // Rules in another language lack the words by which a link is known.
  const isSealed = genre.formats?.sealed || style?.rule?.test(data.metadata.rules) === false;
  const seal = isSealed && { [SEAL]: sealOf(puzzle, shownIn(data)) };
  return `https://sudokupad.app/scl${packed({ ...data, ...seal })}`;
}

/** A caption's rules, and what holds on this site alone: paper and the others neither lift fog nor need letters. */
export function padRules(puzzle: Puzzle, { rules }: Caption, words: Words): string[] {
  const { width } = puzzle.size;
  return [
    ...rules,
    ...(hasFog(puzzle) ? [words.say("rule.fog")] : []),
    ...(hasLongDigits(puzzle) ? [words.say("link.letters", { letter: valueOf(width), n: width })] : []),
  ];
}

/** All of a link that bears on its puzzle. */
export function shownIn(link: Record<string, unknown>): object {
  const metadata = { ...(link.metadata as object), title: 0, author: 0, solution: 0, msgcorrect: 0 };
  return { ...link, id: 0, [SEAL]: 0, metadata };
}

/** A cell holds one character, so letters stand for 10 and up. They are shown as capitals, and checked in lower case. */
function valueOf(digit: number): number | string {
  return digit < 10 ? digit : digit.toString(36).toUpperCase();
}

/** Browsers save progress under this. A generated id names one puzzle; any other may be shared or missing. */
function progressKey({ id, genre, clues }: Puzzle & { id?: string }): string {
  if (id !== undefined && splitId(id) !== null) return id;
  return `${id ?? genre}.${shortHash(JSON.stringify(clues))}`;
}

function centre([row, col]: Place): Point {
  return [row, col].map((value) => Number((value + 0.5).toFixed(3))) as Point;
}

function colourOf(tone: Tone | null, shade: "strong" | "pale"): string {
  if (isHue(tone)) return HUE_LOOKS[tone][shade][0];
  return tone === "white" ? WHITE : tone === "black" || tone === null ? "#000000" : "#CFCFCF";
}

function textItem(at: Place, text: string, size: number, tone: Tone | null = "black"): Item {
  const box = { width: 0.25, height: 0.25, fontSize: Math.round(size * CELL), color: colourOf(tone, "strong") };
  return ["overlays", { center: centre(at), text }, box];
}

function itemsOf(figure: Figure): Item[] {
  const { tone, rim } = figure;
  const lineItem = (points: readonly Place[], width: number, colour: Tone | null = tone): Item => [
    "lines",
    { wayPoints: points.map(centre) },
    { color: colourOf(colour, width < BAND ? "strong" : "pale"), thickness: Math.round(width * CELL) },
  ];
  const side = ([row, col]: Place, width: number): Item =>
    lineItem(
      [-0.5, 0.5].map((end) => (Number.isInteger(col) ? [row, col + end] : [row + end, col])),
      width,
    );
  const paint = {
    ...(tone !== null && { backgroundColor: colourOf(tone, "pale") }),
    ...(rim && { borderColor: colourOf(rim, "strong"), thickness: 2 }),
  };
  switch (figure.kind) {
    case "text": {
      const { at, corner, shift = [0, 0], size = isCentre(at) && !figure.arrow ? 0.5 : 0.35 } = figure;
      const step = figure.arrow && WAYS[figure.arrow].step;
      if (step && !step.includes(0)) {
        const wayPoints = [0.3, 0.48].map((by) => centre(moved(at, step, by)));
        return [textItem(at, figure.text, 28 / CELL), ["arrows", { wayPoints }, { color: "#000000", thickness: 2 }]];
      }
      if (corner) return [textItem(moved(at, WAYS[corner].step, 0.27), spelt(figure), 0.27, tone)];
      const [list, place, look] = textItem(moved(at, shift), spelt(figure), size, tone);
      return [[list, place, isCentre(at) || figure.bare ? look : { ...look, backgroundColor: WHITE }]];
    }
    case "glyph":
      if (tone !== null) return [textItem(figure.at, figure.sign, 0.6, tone)];
      return [
        lineItem(
          figure.points.map((point) => moved(moved(figure.at, figure.shift), point)),
          3 / CELL,
          rim,
        ),
      ];
    case "fill":
      return figure.cells.map((at) => ["underlays", { center: centre(at) }, { width: 1, height: 1, ...paint }]);
    case "shape": {
      const look = { width: figure.size, height: figure.size, rounded: figure.form === "circle", ...paint };
      // A fill over a cell would hide the player's digit.
      return [
        [
          tone === null || figure.layer === "top" ? "overlays" : "underlays",
          { center: centre(moved(figure.at, figure.shift)) },
          look,
        ],
      ];
    }
    case "line": {
      const [, place, look] = lineItem(courseOf(figure), figure.width);
      const back = { wayPoints: courseOf(figure).slice(0, 2).reverse().map(centre) };
      if (figure.head)
        return (figure.head === "both" ? [place, back] : [place]).map((way) => [
          "arrows",
          way,
          { ...look, headLength: 0.3 },
        ]);
      return [...(rim ? [lineItem(courseOf(figure), figure.width + 4 / CELL, rim)] : []), ["lines", place, look]];
    }
    case "edge":
      return [side(figure.at, figure.width)];
    case "outline": {
      const { cells, style, label = "" } = figure;
      if (style === "cage") return [["cages", { cells, value: label }, { unique: false }]];
      return [
        ...(style === "region" ? [] : sidesAround(cells).map((at) => side(at, (style === "inset" ? 3 : 4) / CELL))),
        ...(label ? [textItem(moved(headOf(cells), [-0.3, -0.2]), label, 0.25)] : []),
      ];
    }
  }
}

/** `triggereffect` stays even when empty: without it, every right digit would light the cells around it. */
function fogOf({ lit, reveals }: Fog): object {
  return {
    foglight: lit,
    triggereffect: reveals
      .filter(({ cells }) => cells.length > 0)
      .map(({ at, cells }) => ({
        trigger: { type: "cellvalue", cell: cellName(at) },
        effect: { type: "foglight", cells: cells.map(cellName).join("") },
      })),
  };
}
