import type { TimeOptions } from "../analyse/options.js";
import type { InputPuzzle } from "../formats/validate.js";
import { firstFault } from "../genre/faults.js";
import type { Puzzle } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import { sentence } from "../util/text.js";
import { answerText, formsOf, partsOf } from "./answer.js";
import { boardTextOf } from "./board-text.js";
import { finalText } from "./final-answer.js";
import type { Form, Reading } from "./forms/form.js";
import { progressOf } from "./progress.js";

export interface Grade {
  correct: boolean;
  /** From 0 to 1, and 1 only if the answer is correct. */
  progress: number;
  /** Why it is not correct: the first rule that it breaks, or what it lacks. */
  reason?: string;
}

type Readings = (Reading | undefined)[];

/** Grades the replies to one puzzle. The plain checker decides, so no verdict depends on a solver or on time. */
export class Grader {
  private readonly forms: Form[];
  private truth?: Promise<Readings | undefined>;

  /** A solution is needed only to measure a wrong answer. It is sought within `limits`, and without them not at all. */
  constructor(
    private readonly puzzle: InputPuzzle,
    private readonly limits?: TimeOptions,
  ) {
    this.forms = formsOf(puzzle, boardTextOf(puzzle));
  }

  async grade(reply: string | null): Promise<Grade> {
    if (reply === null || reply.trim() === "") return { correct: false, progress: 0, reason: "There is no answer." };
    const readings = this.read(reply);
    const judged = this.judge(readings);
    if ("solution" in judged) return { correct: true, progress: 1 };
    const truth = readings.some((reading) => reading?.claims.size) ? await (this.truth ??= this.solve()) : undefined;
    return {
      correct: false,
      progress: truth ? progressOf(this.forms, readings, truth) : 0,
      reason: sentence(judged.fault),
    };
  }

  /** The solution that a reply gives, if it is correct. */
  solutionIn(reply: string): unknown {
    const judged = this.judge(this.read(reply));
    return "solution" in judged ? judged.solution : undefined;
  }

  private read(reply: string): Readings {
    const { forms } = this;
    const text = finalText(reply, forms.length > 1);
    const titlesBeside = (own: Form): string[] => forms.flatMap((form) => (form === own ? [] : form.title));
    return forms.map((form) => form.find(text, titlesBeside(form)));
  }

  private judge(readings: Readings): { solution: unknown } | { fault: string } {
    if (readings.every((reading) => !reading))
      return { fault: "the reply holds no answer in the form that was asked for" };
    const malformed = firstFault(readings, (reading, index) =>
      reading ? reading.fault : `the answer has no part "${this.forms[index].title}"`,
    );
    if (malformed !== null) return { fault: malformed };
    const genre = genreOf(this.puzzle.genre);
    const marks = readings.flatMap((reading) => reading?.marks ?? []);
    const solution = genre.fromMarks(this.puzzle, marks);
    const fault = solution === null ? "the answer is unfinished" : genre.check(this.puzzle, solution);
    return fault === null ? { solution } : { fault };
  }

  private async solve(): Promise<Readings | undefined> {
    const { puzzle, forms, limits } = this;
    const solution = storedSolution(puzzle) ?? (limits && (await someSolution(puzzle, limits)));
    return solution === undefined ? undefined : this.read(answerText(forms, partsOf(puzzle, forms, solution)));
  }
}

function storedSolution(puzzle: InputPuzzle): unknown {
  const { solution } = puzzle;
  return solution !== undefined && genreOf(puzzle.genre).check(puzzle, solution) === null ? solution : undefined;
}

async function someSolution(puzzle: Puzzle, limits: TimeOptions): Promise<unknown> {
  return (await (await import("../analyse/solve.js")).solvePuzzle(puzzle, limits)).solution;
}
