// Drawings on a screen: colours come from the style sheet or from their hue, and letters from the page's font.
import { captionOf, rulesFor, titleOf } from "../formats/caption.js";
import type { Genre, Puzzle } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import type { Phrase, Words } from "../language/words.js";
import { drawPuzzle } from "../render/drawing.js";
import { escapeMarkup, shapeMarkup, textMarkup, units, type MarkupStyle } from "../render/markup.js";
import { sampleDrawing } from "../render/sample.js";
import { HUE_COLOURS, type Colour, type Drawing } from "../render/shapes.js";

function colour(name: Colour): string {
  const hue = HUE_COLOURS.get(name);
  return `var(--board-${name}${hue ? `, light-dark(${hue[0]}, ${hue[1]})` : ""})`;
}

const SCREEN: MarkupStyle = { colour, text: (shape) => textMarkup(shape, colour(shape.fill)) };

/** An `<svg>` element, with more markup on top of the drawing. */
export function screenSvg({ width, height, shapes }: Drawing, overlay = ""): string {
  const body = shapes.map((shape) => shapeMarkup(shape, SCREEN)).join("");
  return `<svg viewBox="0 0 ${units(width)} ${units(height)}" direction="ltr" aria-hidden="true">${body}${overlay}</svg>`;
}

/** The example's two pictures stand one above the other rather than let a cell get narrower than this many pixels. */
const SMALLEST_CELL = 18;

function exampleMarkup(example: NonNullable<Genre["example"]>, words: Words): string {
  const [bare, solved] = [undefined, example.solution].map((solution) => drawPuzzle(example, solution, { words }));
  const figure = (drawing: Drawing, caption: Phrase): string =>
    `<figure>${screenSvg(drawing)}<figcaption>${escapeMarkup(words.say(caption))}</figcaption></figure>`;
  return (
    `<div class="example" style="--least: ${Math.ceil(bare.width * SMALLEST_CELL)}px">` +
    `${figure(bare, "rules.example")}${figure(solved, "rules.solution")}</div>`
  );
}

function sampleMarkup(sample: Drawing | undefined): string {
  return sample ? `<span class="sample" style="--columns: ${sample.width}">${screenSvg(sample)}</span>` : "";
}

function cellNames({ size }: Puzzle, words: Words): string {
  return size.depth === undefined
    ? words.say("rules.cells", { cell: words.cell([2, 4]) })
    : words.say("rules.cubes", { cube: words.cell([2, 4, 1]) });
}

/** HTML for this puzzle's rules, its genre's solved example, and how cells are named: for pages and the player alike. */
export function rulesMarkup(puzzle: Puzzle, withFog: boolean, words: Words): string {
  const genre = genreOf(puzzle.genre);
  const samples = rulesFor(genre, [puzzle]).map((rule) => sampleDrawing(genre, [puzzle], rule));
  return [
    "<ul>",
    ...captionOf(puzzle, {}, words).rules.map(
      (rule, index) => `<li>${sampleMarkup(samples[index])}${escapeMarkup(rule)}</li>`,
    ),
    withFog ? `<li class="fog-rule">${escapeMarkup(words.say("rule.fog"))}</li>` : "",
    "</ul>",
    // An example of another mix of rules would mislead.
    genre.example && titleOf(genre.example) === titleOf(puzzle) ? exampleMarkup(genre.example, words) : "",
    `<p class="cell-names">${escapeMarkup(cellNames(puzzle, words))}</p>`,
  ].join("");
}
