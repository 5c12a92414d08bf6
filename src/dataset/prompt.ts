import type { Size } from "../board/types.js";
import { captionOf, titleOf } from "../formats/caption.js";
import { plural } from "../genre/faults.js";
import type { Puzzle } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import { titled } from "./answer.js";
import { EXAMPLE } from "./final-answer.js";
import type { Form } from "./forms/form.js";

/**
 * All that a solver needs, with `board` for the paragraphs that give the clues. `parts` is the answer, and serves only
 * to keep the illustrations away from it.
 */
export function promptOf(
  puzzle: Puzzle,
  board: readonly string[],
  forms: readonly Form[],
  parts: readonly string[],
): string {
  const tagged = "End your reply with the answer, between <answer> and </answer>.";
  return [
    `Solve this ${titleOf(puzzle)} puzzle. It has exactly one solution.`,
    ["Rules:", ...rulesOf(puzzle).map((rule, index) => `${index + 1}. ${rule}`)].join("\n"),
    coordinates(puzzle.size),
    ...board,
    forms.length === 1
      ? tagged
      : `${tagged} It has ${forms.length} parts, all within one pair of tags: begin each on a new line, with its title and a colon.`,
    ...forms.map((form, index) => {
      const [meaning, text] = illustration(form, puzzle.size, parts[index]);
      const shown = forms.length === 1 ? text : titled(form, text);
      const example = shown.includes("\n") ? `${meaning}:\n${shown}` : `${meaning} "${shown}".`;
      return `${forms.length === 1 ? "" : `Part ${index + 1}, "${form.title}". `}${form.ask}\n${EXAMPLE} ${example}`;
    }),
  ].join("\n\n");
}

function rulesOf(puzzle: Puzzle): string[] {
  return [...captionOf(puzzle).rules, ...(genreOf(puzzle.genre).finePrint ?? [])];
}

function coordinates({ width, height, depth }: Size): string {
  const sides = `${plural(height, "row")} and ${plural(width, "column")}`;
  const counting = "Rows count from 1 at the top, and columns from 1 at the left";
  return depth === undefined
    ? `The board has ${sides}. ${counting}: r2c3 is the cell in row 2, column 3. Unless a rule says otherwise, cells are connected through shared edges, not through corners.`
    : `The solid has ${plural(depth, "layer")}, each of ${sides}. Layers count from 1 at the top. ${counting}: L1r2c3 is the cube in layer 1, row 2, column 3.`;
}

/** A grid as wide as the board could be taken for an answer. */
function illustration(form: Form, size: Size, answer: string): [meaning: string, text: string] {
  const examples = [3, 4, 5].filter((width) => width !== size.width).map(form.example);
  return examples.find(([, text]) => !answer.split("\n").includes(text)) ?? examples[0];
}
