// What threads do for the commands that answer puzzle by puzzle.
import { answerOf } from "../analyse/proof.js";
import type { Explanation, Rating, SolverOptions } from "../analyse/types.js";
import { cellsAt } from "../board/figures.js";
import { cellName } from "../board/marks.js";
import { sizeName, type Place } from "../board/types.js";
import { titleOf } from "../formats/caption.js";
import type { InputItem } from "../formats/input.js";
import { parsePuzzle, puzzleName, type InputPuzzle } from "../formats/validate.js";
import type { CompleteOptions, Completion } from "../generate/complete/complete.js";
import { plural } from "../genre/faults.js";
import { defineTasks } from "../node/runner.js";
import { drawInTerminal } from "../render/terminal.js";

export async function show(
  { value, where }: InputItem,
  { solution, timeout }: { solution: boolean; timeout: number },
): Promise<string> {
  const puzzle = parsePuzzle(value, where);
  const heading = [titleOf(puzzle), sizeName(puzzle.size), puzzle.difficulty?.level].filter(Boolean);
  return `${heading.join(", ")}\n${draw(puzzle, solution ? await answerOf(puzzle, { timeout, trust: true }) : undefined)}`;
}

/** The status, then each solution that was found, drawn. */
async function solveAndShow({ value, where }: InputItem, options: SolverOptions): Promise<string> {
  const puzzle = parsePuzzle(value, where);
  const { solvePuzzle } = await import("../analyse/solve.js");
  const { status, solution, other } = await solvePuzzle(puzzle, options);
  return [status, ...[solution, other].filter(Boolean).map((each) => draw(puzzle, each))].join("\n");
}

function draw(puzzle: InputPuzzle, solution: unknown): string {
  return drawInTerminal(puzzle, solution).trimEnd();
}

async function complete({ value, where }: InputItem, options: CompleteOptions): Promise<Completion> {
  const { completePuzzle } = await import("../generate/complete/complete.js");
  return completePuzzle(parsePuzzle(value, where), puzzleName(value, where), options);
}

/** What became of a draft, in words and boards. */
async function completeAndShow(item: InputItem, options: CompleteOptions): Promise<string> {
  const draft = parsePuzzle(item.value, item.where);
  const result = await complete(item, options);
  const ambiguity = (places: Place[]): string[] =>
    places.length === 0
      ? []
      : ["Two solutions of the draft differ at each ?:", drawInTerminal(draft, undefined, { doubted: places })];
  switch (result.status) {
    case "completed": {
      const { puzzle, added, differed } = result;
      const { level, score } = puzzle.difficulty;
      return [
        `completed with ${plural(added.length, "more clue")}; ${level}, score ${score}`,
        ...ambiguity(differed),
        `Added at ${names(added)}:`,
        drawInTerminal(puzzle, undefined, { marked: added }),
      ].join("\n");
    }
    case "none":
      if (result.conflict.length === 0) return "none: the board has no solution even without any of its clues";
      return `none: these clues cannot all hold: ${names(result.conflict)}\n${drawInTerminal(draft, undefined, { marked: result.conflict })}`;
    case "multiple":
      return ["multiple: no clues were found that leave one solution", ...ambiguity(result.differed)].join("\n");
    case "unique":
      return `unique as it is\n${drawInTerminal(draft, result.solution)}`;
    case "timeout":
      return "timeout";
  }
}

function names(places: readonly Place[]): string {
  return places.map((at) => cellsAt(at).map(cellName).join("/")).join(", ");
}

async function rate({ value, where }: InputItem, options: { timeout: number }): Promise<Rating> {
  return (await import("../analyse/rate.js")).ratePuzzle(parsePuzzle(value, where), options);
}

async function explain({ value, where }: InputItem, options: { timeout: number }): Promise<Explanation> {
  return (await import("../analyse/explain.js")).explainPuzzle(parsePuzzle(value, where), options);
}

export const commandTasks = defineTasks("commands", { show, solveAndShow, complete, completeAndShow, rate, explain });
