import { stepsApart, type Board } from "../../board/board.js";
import { turnsAt } from "../../board/loop.js";
import { cellName } from "../../board/marks.js";
import { pathFromEdges } from "../../board/path.js";
import type { Point } from "../../board/types.js";
import type { Fault } from "../../genre/faults.js";
import { edgesAt, loopFromMarks, placesMarked } from "../../genre/marks.js";
import { EMPTY, type BoardText } from "../board-text.js";
import { finalRoute, inLine } from "./find-routes.js";
import { ringOf, strayFault, type Form, type Reading } from "./form.js";

/** A route that follows the rim, or sweeps the board row by row, would otherwise seem to know something. */
function looksOf({ board, symbols }: BoardText): Form["looks"] {
  return new Map(
    board.edges.map(([cell, other], edge) => {
      const rings = [cell, other].map((end) => ringOf(board, end)).sort();
      const isClued = symbols[cell] !== EMPTY || symbols[other] !== EMPTY;
      return [String(edge), [`${other - cell} ${isClued}`, `${rings}`]];
    }),
  );
}

/** A loop through the cells' centres, as a route. */
export function loopForm(boardText: BoardText): Form {
  const { board } = boardText;
  return {
    title: "Loop",
    ask: "List the cells in which the loop turns, in order along it, and end with the first of them again. Start at any turn and go either way. You may list the cells between the turns too.",
    example: (width) => [
      `a loop round the rectangle from r1c1 to r2c${width} would be`,
      `r1c1 r1c${width} r2c${width} r2c1 r1c1`,
    ],
    write(marks) {
      const loop = loopFromMarks("line", board.size, marks) ?? [];
      const turns = loop.filter((_, index) => turnsAt(loop, index));
      return [...turns, turns[0]].map(cellName).join(" ");
    },
    find(text) {
      const route = finalRoute(text, true, board.cells.length);
      return route && readLoop(board, route);
    },
    looks: looksOf(boardText),
  };
}

/** A line with two ends. */
export function pathForm(boardText: BoardText): Form {
  const { board } = boardText;
  return {
    title: "Path",
    ask: "List one end of the line, then the cells in which it turns, in order along it, and then its other end. You may list the cells between the turns too.",
    example: (width) => [
      `a line from r1c1 along row 1 to r1c${width} and then down to r3c${width} would be`,
      `r1c1 r1c${width} r3c${width}`,
    ],
    write(marks) {
      const edges = edgesAt(board, placesMarked(marks, "line"));
      const path = pathFromEdges(board, (edge) => edges.has(edge), boardText.start) ?? [];
      return path
        .filter((_, index) => index % (path.length - 1) === 0 || turnsAt(path, index))
        .map(cellName)
        .join(" ");
    },
    find(text) {
      const route = finalRoute(text, false, board.cells.length);
      return route && walk(board, route, "line");
    },
    looks: looksOf(boardText),
  };
}

function readLoop(board: Board, listed: Point[]): Reading {
  const isClosed = stepsApart(listed[0], listed[listed.length - 1]) === 0;
  // Where every cell is listed, the step back to the first goes without saying.
  const isFull =
    listed.length > 3 && listed.every((at, index) => stepsApart(at, listed[(index + 1) % listed.length]) === 1);
  const route = isFull ? [...listed, listed[0]] : listed;
  const reading = walk(board, route, "loop");
  if (!isClosed && !isFull) reading.fault ??= `the loop does not come back to ${cellName(route[0])}`;
  if (reading.marks.length < 4) reading.fault ??= "the loop is too short to close";
  return reading;
}

function walk(board: Board, route: Point[], noun: "loop" | "line"): Reading {
  const edges = new Set<number>();
  const entered = new Set(noun === "line" ? [board.at(...route[0])] : []);
  let fault: Fault = null;
  // No route has more legs than the board has cells, and one that does has shown its fault by then.
  route.slice(1, 2 * board.cells.length + 2).forEach((to, index) => {
    const from = route[index];
    const broken =
      strayFault(board, [from, to]) ??
      (inLine(from, to)
        ? null
        : `the ${noun}'s step from ${cellName(from)} to ${cellName(to)} is not along a row or a column`);
    fault ??= broken;
    if (broken !== null) return;
    for (let cell = board.at(...from); cell !== board.at(...to);) {
      const next = board.offset(cell, Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1]));
      if (entered.has(next)) fault ??= `the ${noun} visits ${cellName(board.point(next))} twice`;
      entered.add(next);
      edges.add(board.edgeBetween(cell, next));
      cell = next;
    }
  });
  return {
    marks: [...edges].map((edge) => ({ kind: "line", at: board.edgePlace(edge), value: true })),
    claims: new Map([...edges].map((edge) => [String(edge), 1])),
    fault,
  };
}
