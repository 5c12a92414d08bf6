import { boardOf } from "../../board/board.js";
import { cellsMade, marginsOf } from "../../board/figures.js";
import type { Puzzle } from "../../genre/genre.js";
import { genreOf } from "../../genres/index.js";
import { ENGLISH } from "../../language/words.js";
import { oneLine } from "../../util/text.js";
import type { Caption } from "../caption.js";
import { deflated } from "../packing.js";
import { SEAL, sealOf } from "../seal.js";
import { answerCheck, standInRules } from "./answer.js";
import { drawClues, shadeGivens } from "./clues.js";
import { emptyDrawing, PenpaLayers } from "./layers.js";
import { shownIn } from "./read.js";
import { toolOf } from "./tools.js";

const CELL_PIXELS = 38;
const GRIDS = { solid: ["1", "2", "1"], dashed: ["2", "2", "1"], dots: ["3", "1", "2"], none: ["3", "2", "2"] };

/** A link that opens the puzzle for solving and knows its answer. */
export function makePenpa(puzzle: Puzzle, solution: unknown, caption: Caption, words = ENGLISH): string {
  const genre = genreOf(puzzle.genre);
  const style = genre.formats?.penpa ?? {};
  const tool = toolOf(puzzle);
  const picture = genre.draw(puzzle, []);
  const margins = marginsOf(puzzle.size, picture.figures);
  const layers = new PenpaLayers(puzzle.size, margins);
  const { width, height } = layers.size;
  drawClues(layers, picture, style, puzzle.clues);
  shadeGivens(layers, genre.givens?.(puzzle) ?? [], genre.markKinds);
  const { all, either, answer } = answerCheck(layers, puzzle, genre.toMarks(puzzle, solution));
  const board = boardOf(puzzle.size);
  const gaps = new Set(cellsMade(picture, "gap").map((at) => layers.id(at)));
  const cells = board.cells
    .map((cell) => layers.id(board.place(cell)))
    .filter((id) => !gaps.has(id))
    .sort((one, other) => one - other);
  const middle = layers.id([(height - 1) / 2 - margins.top, (width - 1) / 2 - margins.left]);
  const head = [
    ...["square", width, height, CELL_PIXELS, 0, 1, 1, CELL_PIXELS * (width + 1), CELL_PIXELS * (height + 1)],
    ...[middle, middle, 0, 0, 0, 0],
    `Title: ${escapeName(caption.title)}`,
    `Author: ${escapeName(caption.author)}`,
    "",
    [...caption.rules, ...standInRules(puzzle, words)].map(escapeRule).join("%2D"),
    "OFF",
    Object.keys(either).length > 0,
  ];
  const hasColours = Object.keys(layers.colours).length > 0;
  const marksRepeats =
    typeof style.marksRepeats === "object" ? style.marksRepeats.when(puzzle.clues) : style.marksRepeats;
  const lines = [
    head.join(","),
    JSON.stringify([margins.top, margins.bottom, margins.left, margins.right]),
    `${JSON.stringify(GRIDS[style.grid ?? picture.grid])}~${tool.mode}`,
    JSON.stringify(layers.drawing),
    "",
    JSON.stringify(cells.map((id, index) => id - (cells[index - 1] ?? 0))),
    JSON.stringify(tool.tabs),
    JSON.stringify(all),
    // Settings that a solve link leaves alone, and the Penpa version that this layout is from.
    ...['"x"', '"x"', "[3,2,3]", "", '"x"'],
    ...(hasColours ? ["1", JSON.stringify({ ...emptyDrawing(), ...layers.colours }), ""] : ["0", "", ""]),
    JSON.stringify(either),
    // Without a tag Penpa guesses the genre from the title.
    JSON.stringify([marksRepeats ? "classic" : "noconflict"]),
    "",
  ];
  if (genre.formats?.sealed)
    lines[3] = JSON.stringify({ ...layers.drawing, [SEAL]: sealOf(puzzle, shownIn(lines, layers.drawing)) });
  // Penpa expands "z" and one more character into a word; "zZ" is the letter itself.
  const text = lines.join("\n").replaceAll("z", "zZ");
  return `https://swaroopg92.github.io/penpa-edit/#m=solve&p=${deflated(text)}${answer === null ? "" : `&a=${deflated(answer)}`}`;
}

/** Penpa shows these as HTML after undoing its own escapes, so text that looks like one of those is hidden from it. */
function escapeName(text: string): string {
  return oneLine(text)
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replace(/%(?=2[C-F])/gi, "&#37;")
    .replaceAll(",", "%2C");
}

function escapeRule(text: string): string {
  return escapeName(text).replaceAll("&", "%2E").replaceAll("=", "%2F");
}
