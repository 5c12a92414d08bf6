// A cover's colours, and its pictures, which are made of the book's own puzzles.
import { formatHex, interpolate, oklch, wcagContrast } from "culori";
import { sizeName } from "../../board/types.js";
import { hashOf } from "../../formats/id.js";
import type { Puzzle } from "../../genre/genre.js";
import { genreOf } from "../../genres/index.js";
import { inkOn, standingOut } from "../../render/brand.js";
import { drawBoard } from "../../render/drawing.js";
import { HUE_COLOURS } from "../../render/shapes.js";
import { range } from "../../util/arrays.js";
import { Random } from "../../util/random.js";
import { boardFrom, fit, legibleCell, place, puzzleBoard, type Board } from "./board.js";
import type { BookPuzzle } from "./manuscript.js";
import type { Pages } from "./pages.js";
import type { Palette } from "./paint.js";
import { INCH, type Box } from "./press.js";

/** As "#rrggbb". */
export interface Inks {
  ground: string;
  /** These two can be read on the ground and on its `pattern`. */
  text: string;
  accent: string;
  onAccent: string;
  pattern: string;
  shadow: string;
  boards: Palette;
}

/** Deep enough for gold to stand out, and dull enough for a press to reach. */
const GROUNDS = ["#17356b", "#0b5560", "#8e1f2f", "#48286e", "#17553a"];
const [GOLD, NAVY, WHITE, BLACK] = ["#ffc933", "#14264d", "#ffffff", "#000000"];
/** What WCAG asks of text. */
const READABLE = 4.5;
/** How much of its solution the front's puzzle shows: enough to look under way, too little to spoil it. */
const BEGUN = 0.35;
const MOST_SHOWN = 6;
/** Of a card's side. */
const RIM = 0.055;

function mixed(from: string, to: string, share: number): string {
  return formatHex(interpolate([from, to])(share));
}

/** Without a colour, the title chooses one. */
export function inksOf(colour: string | undefined, title: string): Inks {
  const ground = colour ?? GROUNDS[parseInt(hashOf(title).slice(0, 6), 16) % GROUNDS.length];
  const text = inkOn(ground);
  const accent = [GOLD, NAVY].find((each) => wcagContrast(each, ground) >= READABLE) ?? text;
  // The pattern moves away from the text, unless there is so much contrast that it has nowhere to go.
  const isStark = wcagContrast(ground, text) > 16;
  const pattern = isStark
    ? mixed(ground, text, 0.08)
    : text === WHITE
      ? mixed(ground, BLACK, 0.2)
      : mixed(ground, WHITE, 0.25);
  const hue = (oklch(ground)?.c ?? 0) > 0.03 ? ground : GROUNDS[0];
  const pen = standingOut(hue, WHITE, 6);
  const boards: Palette = {
    ...Object.fromEntries([...HUE_COLOURS].map(([name, [light]]) => [name, light])),
    answer: "#d1301f",
    shade: pen,
    blocked: mixed(pen, WHITE, 0.75),
    paleShade: mixed(pen, WHITE, 0.7),
    light: mixed(GOLD, WHITE, 0.55),
    pattern: undefined,
  };
  return {
    ground,
    text,
    accent,
    onAccent: accent === GOLD ? NAVY : ground,
    pattern,
    shadow: mixed(ground, BLACK, 0.45),
    boards,
  };
}

/** Squares like those of a shading puzzle, which grow denser towards the foot. */
export function writeGround(pages: Pages, inks: Inks, box: Box, side: number): void {
  const random = new Random(inks.ground);
  const rows = Math.ceil(box.height / side);
  for (const row of range(rows)) {
    for (const col of range(Math.ceil(box.width / side))) {
      if (!random.chance(Math.round(20 + (55 * row) / rows))) continue;
      const square = { x: box.x + col * side + 1.5, y: box.y + row * side + 1.5, width: side - 3, height: side - 3 };
      pages.put({ kind: "panel", ...square, colour: inks.pattern, radius: 3 });
    }
  }
}

/** One puzzle of each kind and then further ones, with the boards that show best at a small size first. */
function showpieces(pages: Pages, puzzles: readonly BookPuzzle[]): BookPuzzle[] {
  const awkwardness = (puzzle: Puzzle): number => {
    const [{ width, height }] = puzzleBoard(puzzle, pages.words).forms;
    return Math.max(0, width - 10, height - 10) + Math.max(0, 8 - width) + Math.abs(width - height);
  };
  const turns = new Map<string, number>();
  const turnOf = (key: string): number => turns.set(key, (turns.get(key) ?? 0) + 1).get(key)!;
  return puzzles
    .filter(({ genre, size }) => turnOf(`${genre} ${sizeName(size)}`) <= MOST_SHOWN)
    .map((puzzle) => ({ puzzle, rank: awkwardness(puzzle) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ puzzle }) => ({ puzzle, turn: turnOf(puzzle.genre) }))
    .sort((one, other) => one.turn - other.turn)
    .map(({ puzzle }) => puzzle);
}

function begunBoard(pages: Pages, puzzle: BookPuzzle): Board {
  const { width, height } = puzzle.size;
  const marks = genreOf(puzzle.genre)
    .toMarks(puzzle, puzzle.solution)
    .filter(({ at: [row, col] }) => (row + col + 1) / (width + height) < Math.sqrt(BEGUN / 2));
  return boardFrom(puzzle, (view) => drawBoard(puzzle, { ...view, marks }), pages.words);
}

function isLegible(pages: Pages, board: Board, side: number): boolean {
  const inner = (1 - 2 * RIM) * side;
  return fit(board, { width: inner, height: inner }, Infinity).cell >= legibleCell(board, pages);
}

/** A board on a square white card, about its centre. */
function writeCard(
  pages: Pages,
  inks: Inks,
  board: Board,
  { x, y, side, degrees }: Record<"x" | "y" | "side" | "degrees", number>,
): void {
  const inner = (1 - 2 * RIM) * side;
  const fitted = { ...fit(board, { width: inner, height: inner }, Infinity), palette: inks.boards };
  const card = { kind: "panel", width: side, height: side, radius: 0.025 * side } as const;
  pages.turned(x, y, degrees, () => {
    pages.put({
      ...card,
      x: -0.515 * side,
      y: -0.51 * side,
      width: 1.04 * side,
      height: 1.045 * side,
      colour: inks.shadow,
    });
    pages.put({ ...card, x: -side / 2, y: -side / 2, colour: WHITE });
    place(pages, fitted, -fitted.width / 2, -fitted.height / 2, "the cover");
  });
}

/** A puzzle in front of two others, all within the box. If it `isBegun`, it shows a part of its answer. */
export function writeFan(pages: Pages, inks: Inks, puzzles: readonly BookPuzzle[], box: Box, isBegun: boolean): void {
  const frontBoard = (puzzle: BookPuzzle): Board =>
    isBegun ? begunBoard(pages, puzzle) : puzzleBoard(puzzle, pages.words);
  const pieces = showpieces(pages, puzzles);
  const reach = (side: number, degrees: number): number =>
    0.52 * side * (Math.cos((degrees * Math.PI) / 180) + Math.abs(Math.sin((degrees * Math.PI) / 180)));
  const side = Math.min(0.68 * box.width, 0.78 * box.height);
  const small = 0.74 * side;
  const first = pieces.find((puzzle) => isLegible(pages, frontBoard(puzzle), side)) ?? pieces[0];
  const others = pieces
    .filter((puzzle) => puzzle !== first)
    .slice(0, 6)
    .map((puzzle) => puzzleBoard(puzzle, pages.words));
  const behind = others.filter((board) => isLegible(pages, board, small)).slice(0, 2);
  const height = Math.min(box.height, 1.5 * side);
  const top = box.y + (box.height - height) / 2;
  behind.forEach((board, index) => {
    const degrees = index === 0 ? -10 : 9;
    const x = index === 0 ? box.x + reach(small, degrees) : box.x + box.width - reach(small, degrees);
    writeCard(pages, inks, board, { x, y: top + reach(small, degrees), side: small, degrees });
  });
  const y = behind.length > 0 ? top + height - reach(side, 3) : box.y + box.height / 2;
  writeCard(pages, inks, frontBoard(first), { x: box.x + 0.47 * box.width, y, side, degrees: -3 });
}

/** As many puzzles side by side as stay legible, if the box has room for any. */
export function writeSamples(pages: Pages, inks: Inks, puzzles: readonly BookPuzzle[], box: Box): void {
  const pieces = showpieces(pages, puzzles).slice(0, 12);
  // The front has the first three.
  const boards = [...pieces.slice(3), ...pieces.slice(0, 3)].map((puzzle) => puzzleBoard(puzzle, pages.words));
  for (const count of [3, 2, 1]) {
    const side = Math.min(box.height / 1.08, box.width / (1.1 * count - 0.06), 0.55 * box.width);
    const shown = side < INCH ? [] : boards.filter((board) => isLegible(pages, board, side)).slice(0, count);
    if (shown.length < count || (count === 3 && box.height > 1.6 * side && boards.length > 1)) continue;
    return shown.forEach((board, index) => {
      const x = box.x + box.width / 2 + 1.1 * side * (index - (count - 1) / 2);
      writeCard(pages, inks, board, { x, y: box.y + box.height / 2, side, degrees: 0 });
    });
  }
}
