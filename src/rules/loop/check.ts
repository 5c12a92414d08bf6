import type { Static } from "@sinclair/typebox";
import { stepsApart } from "../../board/board.js";
import type { Loop, Size } from "../../board/types.js";
import { firstFault, isOnBoard, plural, pointText, type Fault } from "../../genre/faults.js";
import type { Puzzle } from "../../genre/genre.js";
import { loopFromMarks, loopMarks, pointsFor, type Answer } from "../../genre/marks.js";
import type { loopSolutionSchema } from "../../genre/schema.js";
import { asFault, type Violation } from "../../genre/violations.js";
import { DrawnLoop } from "./judge.js";

export type LoopSolution = Static<typeof loopSolutionSchema>;

export const LOOP_RULE =
  "Draw one closed loop through cell centres, in horizontal and vertical steps. It never visits a cell twice.";

/** An answer that is one loop, which keeps the rules of its clues. */
export function loopAnswer<Clues>(
  kind: "line" | "fence",
  cluesViolation: (loop: DrawnLoop, puzzle: Puzzle<Clues>) => Violation,
): Answer<Clues, LoopSolution> {
  return {
    markKinds: [kind],
    toMarks: ({ size }, { loop }) => loopMarks(kind, size, loop),
    fromMarks({ size }, marks) {
      const loop = loopFromMarks(kind, size, marks);
      return loop && { loop };
    },
    check: (puzzle, { loop }) =>
      loopFault(pointsFor(kind, puzzle.size).board.size, loop) ??
      asFault(cluesViolation(new DrawnLoop(kind, puzzle.size, loopMarks(kind, puzzle.size, loop)), puzzle)),
    judge(puzzle, marks) {
      const loop = new DrawnLoop(kind, puzzle.size, marks);
      return loop.violation() ?? cluesViolation(loop, puzzle);
    },
  };
}

/** One closed loop of unit steps on a grid of `points`, visiting none twice. It may start anywhere and run either way. */
export function loopFault(points: Size, loop: Loop): Fault {
  if (loop.length < 4) return `the loop has ${plural(loop.length, "point")}, too few to close`;
  const visited = new Uint8Array(points.width * points.height);
  return firstFault(loop, (point, index) => {
    const next = loop[(index + 1) % loop.length];
    if (!isOnBoard(point, points)) return `the loop leaves the board at ${pointText(point)}`;
    if (visited[point[0] * points.width + point[1]]++) return `the loop visits ${pointText(point)} twice`;
    return stepsApart(point, next) === 1
      ? null
      : `the loop's step from ${pointText(point)} to ${pointText(next)} is not a unit step`;
  });
}
