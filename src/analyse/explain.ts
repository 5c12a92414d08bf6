import type { Puzzle } from "../genre/genre.js";
import { plainestFirst } from "./explanation/agenda.js";
import { firstHelping, type Link } from "./explanation/argument.js";
import { Explainer } from "./explanation/explainer.js";
import { stepOf } from "./explanation/steps.js";
import { search, unlessTimedOut } from "./solve.js";
import { toolkitFor } from "./toolkit.js";
import type { Explanation, SolverOptions } from "./types.js";

export async function explainPuzzle(
  puzzle: Puzzle,
  { timeout, maxMemory }: Pick<SolverOptions, "timeout" | "maxMemory"> = {},
): Promise<Explanation> {
  const toolkit = await toolkitFor(puzzle, { timeout, maxMemory });
  return unlessTimedOut<Explanation>(
    () => {
      const { status, solution } = search(toolkit, puzzle);
      if (status !== "unique") return { status };
      const explainer = new Explainer(toolkit, puzzle, solution);
      return { status, steps: Array.from(argumentsOf(explainer), (links) => stepOf(links, explainer.facts)) };
    },
    () => ({ status: "timeout" }),
  );
}

/** The links of each step in turn. They must be put into words before the next are asked for. */
export function* argumentsOf(explainer: Explainer): Generator<Link[]> {
  const { arguer, facts } = explainer;
  for (const use of plainestFirst(explainer)) {
    for (let isTold = false; !isTold;) {
      const whole = arguer.argue(use);
      const links = firstHelping(whole, arguer, facts);
      arguer.learn(links);
      isTold = links === whole;
      yield links;
    }
  }
}
