import { answerOf, levelOf, notUnique } from "../analyse/proof.js";
import type { Step } from "../analyse/types.js";
import { idOf } from "../formats/public-id.js";
import type { InputPuzzle } from "../formats/validate.js";
import type { Level } from "../genre/genre.js";
import { answerText, formsOf, partsOf } from "./answer.js";
import { boardParagraphs, boardTextOf } from "./board-text.js";
import { promptOf } from "./prompt.js";

/** One row of a data set. */
export interface DatasetEntry {
  id: string;
  genre: string;
  level: Level;
  score: number;
  /** The bare puzzle as JSON text, so that rows of all genres have one schema. */
  puzzle: string;
  /** The rules, the board and the form of the answer, in plain text. */
  prompt: string;
  /** The solution, in that form. */
  answer: string;
  /** The path of a PNG file. */
  picture?: string;
  /** The prompt that leaves the clues to that picture. */
  picturePrompt?: string;
  /** As `explain` gives them. */
  steps?: Step[];
}

export interface EntryOptions {
  timeout: number;
  maxMemory?: number;
  steps?: boolean;
  /** Where the puzzle's picture will be, and the paragraph that stands for it. */
  picture?: { path: string; paragraph: string };
}

/** Throws an `UnmetError` unless the puzzle is unique. */
export async function entryOf(
  puzzle: InputPuzzle,
  { timeout, maxMemory, steps: hasSteps = true, picture }: EntryOptions,
): Promise<{ entry: DatasetEntry; solution: unknown }> {
  const steps = hasSteps ? await stepsOf(puzzle, timeout, maxMemory) : undefined;
  // Steps prove it unique.
  const proof = { timeout, maxMemory, trust: hasSteps };
  const solution = await answerOf(puzzle, proof);
  const { level, score } = puzzle.difficulty ?? (await levelOf(puzzle, proof, solution));
  const boardText = boardTextOf(puzzle);
  const forms = formsOf(puzzle, boardText);
  const parts = partsOf(puzzle, forms, solution);
  const { genre, size, clues } = puzzle;
  const entry = {
    id: idOf(puzzle),
    genre,
    level,
    score,
    puzzle: JSON.stringify({ genre, size, clues }),
    prompt: promptOf(puzzle, boardParagraphs(boardText), forms, parts),
    answer: answerText(forms, parts),
    ...(picture && { picture: picture.path, picturePrompt: promptOf(puzzle, [picture.paragraph], forms, parts) }),
    ...(steps && { steps }),
  };
  return { entry, solution };
}

async function stepsOf(puzzle: InputPuzzle, timeout: number, maxMemory?: number): Promise<Step[]> {
  const explanation = await (await import("../analyse/explain.js")).explainPuzzle(puzzle, { timeout, maxMemory });
  if (explanation.status !== "unique") throw notUnique(explanation.status, timeout);
  return explanation.steps;
}
