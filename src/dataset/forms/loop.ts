import type { Board } from "../../board/board.js";
import { turnsAt } from "../../board/loop.js";
import { cellName } from "../../board/marks.js";
import { pathFromEdges } from "../../board/path.js";
import type { Point } from "../../board/types.js";
import type { Fault } from "../../genre/faults.js";
import { edgesAt, loopFromMarks, placesMarked } from "../../genre/marks.js";
import { EMPTY, type BoardText } from "../board-text.js";
import { alike, CELL, pointOf, strayFault, withPlainCells, type Form, type Reading } from "./form.js";

/** What may stand between two cells of a route: spaces, punctuation, arrows, a list's numbers and "to". */
const LINK = /^[^\p{L}]{0,40}$|^,? (?:to|then|(?:and |then )?back to) $/u;

/** Steps across and down are kept apart, or a route that sweeps the board row by row would seem to know something. */
function questionsOf({ board, symbols }: BoardText): string[][] {
  return alike(
    board.edges.map(([cell, other]) => String([other - cell, symbols[cell] === EMPTY && symbols[other] === EMPTY])),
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
    find: (reply) => routesIn(withPlainCells(reply)).map((route) => readLoop(board, route.map(pointOf))),
    questions: questionsOf(boardText),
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
    find(reply) {
      const routes = runsIn(withPlainCells(reply))
        .flatMap(pathsIn)
        .filter(({ length }) => length > 1);
      const longest = routes.reduce((most, { length }) => Math.max(most, length), 0);
      // Nothing closes a path, so only its length tells it from a remark about a few cells.
      return routes.map((route) => ({
        ...walk(board, route.map(pointOf), "line"),
        complete: route.length >= Math.min(longest, Math.max(3, longest / 2)),
      }));
    },
    questions: questionsOf(boardText),
  };
}

/**
 * A line or a sentence that begins with a cell which was passed already begins another attempt. A lone cell before a
 * full stop is the end of a remark.
 */
function pathsIn(run: Run): string[][] {
  const paths: string[][] = [[]];
  const passed = new Set<string>();
  for (const { name, beginsLine, afterStop } of run) {
    if ((beginsLine && passed.has(name)) || (afterStop && passed.size === 1)) {
      paths.push([]);
      passed.clear();
    }
    paths[paths.length - 1].push(name);
    passed.add(name);
  }
  return paths;
}

/** Cells with nothing but links between them. */
type Run = { name: string; beginsLine: boolean; afterStop: boolean }[];

function runsIn(reply: string): Run[] {
  const runs: Run[] = [];
  let end = 0;
  for (const { 0: name, index } of reply.matchAll(new RegExp(CELL, "g"))) {
    const gap = reply.slice(end, index);
    if (runs.length === 0 || !LINK.test(gap)) runs.push([]);
    const run = runs[runs.length - 1];
    run.push({ name, beginsLine: run.length === 0 || /\n|^[.:] /.test(gap), afterStop: /^[.:!?]\s/.test(gap) });
    end = index + name.length;
  }
  return runs;
}

/** A run that begins a line or a sentence and comes back to its first cell is a route by itself. */
function routesIn(reply: string): string[][] {
  return runsIn(reply).flatMap((run) => {
    const names = run.map(({ name }) => name);
    const returns: (number | undefined)[] = [];
    const next = new Map<string, number>();
    for (let index = names.length - 1; index >= 0; index--) {
      returns[index] = next.get(names[index]);
      next.set(names[index], index);
    }
    const closed: string[][] = [];
    for (let start = 0; start < run.length; start++) {
      const back = returns[start];
      // Cells that follow on the same line belong to the route, which then goes on past its start.
      if (!run[start].beginsLine || back === undefined || back < start + 3 || run[back + 1]?.beginsLine === false)
        continue;
      closed.push(names.slice(start, back + 1));
      start = back;
    }
    return closed.length > 0 ? closed : names.length >= 3 ? [names] : [];
  });
}

function readLoop(board: Board, listed: Point[]): Reading {
  const distance = (one: Point, other: Point): number => Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);
  const isClosed = distance(listed[0], listed[listed.length - 1]) === 0;
  // Where every cell is listed, the step back to the first goes without saying.
  const isFull =
    listed.length > 3 && listed.every((at, index) => distance(at, listed[(index + 1) % listed.length]) === 1);
  const route = isFull ? [...listed, listed[0]] : listed;
  const complete = isClosed || isFull;
  const reading = walk(board, route, "loop");
  if (!complete) reading.fault ??= `the loop does not come back to ${cellName(route[0])}`;
  if (reading.marks.length < 4) reading.fault ??= "the loop is too short to close";
  return { ...reading, complete };
}

function walk(board: Board, route: Point[], noun: "loop" | "line"): Omit<Reading, "complete"> {
  const edges = new Set<number>();
  const entered = new Set(noun === "line" ? [board.at(...route[0])] : []);
  let fault: Fault = null;
  route.slice(1).forEach((to, index) => {
    const from = route[index];
    const isStraight = from[0] === to[0] || from[1] === to[1];
    const broken =
      strayFault(board, [from, to]) ??
      (isStraight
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
