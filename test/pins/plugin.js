// The kit is frozen for other people's ids too, so plugin.txt pins these: genres that use all its parts, and a sudoku rule.
import { places, sudokuRule, sum } from "puzzlemill/kit";
import mosaic from "../../examples/mosaic.js";
import seesaw from "../../examples/seesaw.js";
import * as oddities from "../kit/oddities.js";
import * as zoo from "../kit/zoo.js";

export const EXAMPLES = [mosaic, seesaw];

const ends = sudokuRule({
  id: "x-ends",
  noun: "ten line",
  rule: "The two ends of a line add up to 10.",
  at: places.line({ cells: [3, 5] }),
  means: ({ cells }) => sum([cells[0], cells[cells.length - 1]], 10),
});

export default [...EXAMPLES, ...Object.values(zoo), ...Object.values(oddities), ends];
