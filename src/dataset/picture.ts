/** A puzzle as a picture for a prompt: its rows and columns are named, and a key shows the clue that each rule is about. */
import { captionOf } from "../formats/caption.js";
import type { Puzzle } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import { drawPuzzle, geometryOf } from "../render/drawing.js";
import { sampleDrawing } from "../render/sample.js";
import { label, type Drawing, type Shape, type XY } from "../render/shapes.js";
import { range } from "../util/arrays.js";
import { withArticle } from "../util/text.js";

/** The room for the labels, and their font size, in cells. */
const GUTTER = 0.75;
const LABEL_SIZE = 0.32;
/** The room for "Rule 12" before its sample. */
const KEY_LABEL = 1.6;

/** The picture, and the paragraph that stands for it in a prompt. */
export function picturedOf(puzzle: Puzzle): { drawing: Drawing; paragraph: string } {
  const board = labelled(puzzle);
  const shapes = [...board.shapes];
  const keys = samplesOf(puzzle);
  const width = keys.reduce((most, [, sample]) => Math.max(most, KEY_LABEL + sample.width), board.width);
  let [x, y, height] = [0, board.height, board.height];
  for (const [number, sample] of keys) {
    if (x + KEY_LABEL + sample.width > width) [x, y] = [0, height];
    shapes.push(
      label([x + 0.1 + KEY_LABEL / 2, y + sample.height / 2], `Rule ${number}`, LABEL_SIZE, "ink", KEY_LABEL),
    );
    shapes.push(...moved(sample.shapes, [x + KEY_LABEL, y]));
    x += KEY_LABEL + sample.width;
    height = Math.max(height, y + sample.height);
  }
  const paragraph = [
    "The picture shows the board with all its clues.",
    "The labels r1, r2, … at its left and c1, c2, … above it name the rows and the columns, and are no clues.",
    ...solidsOf(puzzle),
    ...(keys.length > 0
      ? ["Below the board, a key shows what the clue of each rule looks like. The key is no part of the puzzle."]
      : []),
  ].join(" ");
  return { drawing: { width, height, shapes, inColour: true }, paragraph };
}

/** Rules and forms speak of walls, blocks and gaps, and leave their look to the picture. */
function solidsOf(puzzle: Puzzle): Set<string> {
  const { figures } = genreOf(puzzle.genre).draw(puzzle, []);
  return new Set(
    figures.flatMap(({ makes, tone, name }) =>
      makes && name ? `A ${tone === "black" ? "black" : "grey"} cell is ${withArticle(name)}.` : [],
    ),
  );
}

/** Each rule's number in the prompt, with the sample of its clue. */
function samplesOf(puzzle: Puzzle): [number: number, sample: Drawing][] {
  return captionOf(puzzle).rules.flatMap((rule, index) => {
    const sample = sampleDrawing(genreOf(puzzle.genre), [puzzle], rule);
    return sample ? [[index + 1, sample]] : [];
  });
}

/** The labels stand beyond any clues outside the board. A solid's layers stand in one row, so that they share those of the rows. */
function labelled(puzzle: Puzzle): Drawing {
  const { width, height, depth = 1 } = puzzle.size;
  const drawing = drawPuzzle(puzzle, undefined, { layersPerRow: depth });
  const geometry = geometryOf(puzzle, depth);
  const name = (at: XY, text: string): Shape => label(at, text, LABEL_SIZE, "note");
  const labels = [
    ...range(height).map((row) => name([0.6 * GUTTER, GUTTER + geometry.xy([row, 0])[1]], `r${row + 1}`)),
    ...range(depth).flatMap((layer) =>
      range(width).map((col) => name([GUTTER + geometry.xy([0, col, layer])[0], 0.7 * GUTTER], `c${col + 1}`)),
    ),
  ];
  const shapes = [...moved(drawing.shapes, [GUTTER, GUTTER]), ...labels];
  return { width: drawing.width + GUTTER, height: drawing.height + GUTTER, shapes };
}

function moved(shapes: readonly Shape[], [right, down]: XY): Shape[] {
  return shapes.map((shape) =>
    shape.type === "path"
      ? { ...shape, lines: shape.lines.map((line) => line.map(([x, y]): XY => [x + right, y + down])) }
      : { ...shape, x: shape.x + right, y: shape.y + down },
  );
}
