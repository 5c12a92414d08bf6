/** Finds routes in a plain text. Like any list, one runs on across blank lines, remarks and headings. */
import { stepsApart } from "../../board/board.js";
import type { Point } from "../../board/types.js";
import { BRINGS_IN, RETRACTION, SUPPOSED, VERDICT, WORD } from "../words.js";
import { CELL, finalOf, pointOf, WHOLE, withoutRemarks, withPlainCells } from "./form.js";

const LINK_WORDS =
  /\b(?:to|then|and|back|finally|up|down|left|right|north|south|east|west|go(?:es)?|turns?|at|via|through|across)\b/gi;
const LEAD = new RegExp(String.raw`(?:[:=]|${BRINGS_IN})[^\p{L}]{0,12}$`, "iu");

/** Cells on one line, with nothing but arrows, commas and the like between them. */
interface Stretch {
  cells: string[];
  /** What stands between it and the stretch before. */
  gap: string;
  /** Set if a sentence speaks of these cells. */
  isProse: boolean;
  /** Set if it speaks against them. */
  isSupposed: boolean;
}

interface Route {
  points: Point[];
  isProse: boolean;
  isClosed: boolean;
  /** Set if it follows words that take back the route before it. */
  replaces?: boolean;
  /** From cell to cell, along those of its legs that are straight. */
  steps: number;
  /** Whether most legs are. A list of clues' cells has few such. */
  isStraight: boolean;
}

export function inLine(one: Point, other: Point): boolean {
  return one[0] === other[0] || one[1] === other[1];
}

function areNeighbours(one = "", other = ""): boolean {
  return stepsApart(pointOf(one), pointOf(other)) === 1;
}

/** Whether a route passes a cell after its start, at a turn or between two. */
function crosses(cells: string[], cell: string): boolean {
  const [points, at] = [cells.map(pointOf), pointOf(cell)];
  const isOn = (from: Point, to: Point): boolean => stepsApart(from, at) + stepsApart(at, to) === stepsApart(from, to);
  return cell !== cells[0] && points.slice(1).some((to, leg) => inLine(points[leg], to) && isOn(points[leg], to));
}

/** A closed loop that stands by itself is an answer. Otherwise only its length tells one from a remark on a few cells. */
export function finalRoute(text: string, isLoop: boolean, cellCount: number): Point[] | undefined {
  const routes = routesOf(stretchesIn(text), isLoop).filter(({ points }) => points.length > (isLoop ? 2 : 1));
  const longest = routes.reduce((most, { steps, isStraight }) => Math.max(most, isStraight ? steps : 0), 0);
  const isWhole = ({ points, isProse, isClosed, isStraight, steps, replaces }: Route): boolean =>
    (replaces && points.length > 3) ||
    (isLoop && isClosed && !isProse) ||
    (isStraight && steps > Math.min(longest, cellCount) * (isProse || isLoop ? WHOLE : 0.5));
  return finalOf(routes, isWhole, ({ points }) => points.length)?.points;
}

function routeOf(cells: string[], isProse: boolean): Route {
  const points = cells.map(pointOf);
  const legs = points.slice(1).flatMap((to, index) => (inLine(points[index], to) ? stepsApart(points[index], to) : []));
  const steps = legs.reduce((sum, leg) => sum + leg, 0);
  const isStraight = legs.length >= WHOLE * (points.length - 3);
  return { points, isProse, isClosed: cells[0] === cells.at(-1), steps, isStraight };
}

/** Joins stretches. A loop ends where it comes back to a cell that began a line, and a route that goes back begins anew. */
function routesOf(stretches: Stretch[], isLoop: boolean): Route[] {
  const routes: Route[] = [];
  let open: string[] = [];
  let [isRetracted, replaces] = [false, false];
  /** Each cell of the open route, and its place there if it began a stretch. */
  const passed = new Map<string, number | null>();
  const end = (from = 0): void => {
    if (open.length > 0) routes.push({ ...routeOf(open.slice(from), false), replaces });
    open = [];
    passed.clear();
  };
  /** Remarks within a route, which are routes of their own only if it does not go on after them. */
  let asides: Route[] = [];
  const flush = (): void => {
    end();
    for (const aside of asides) routes.push(aside);
  };
  for (const { cells, gap, isProse, isSupposed } of stretches) {
    if (isProse) {
      isRetracted ||= RETRACTION.test(gap);
      if (!isSupposed) asides.push(routeOf(cells, true));
      continue;
    }
    const [first, last] = [cells[0], open.at(-1)];
    const isClosing = isLoop && cells.length === 1 && typeof passed.get(first) === "number";
    const isAnew = first === open[0] || WORD.test(gap) || cells.length > WHOLE * open.length;
    const goesBack = passed.has(first) && first !== last && !isClosing && isAnew;
    // A mention of a few cells is no beginning, and a loop that lists every cell may end beside its first.
    const isOver =
      open.length < 4 ||
      ([open[1], last].every((cell) => areNeighbours(open[0], cell)) && areNeighbours(open.at(-2), last));
    // What a longer line runs over was no beginning of it. A loop sheds such cells when it closes.
    const runsOver =
      !isLoop && last !== undefined && cells.length > open.length && WORD.test(gap) && crosses(cells, open[0]);
    const isApart = last !== undefined && isOver && WORD.test(gap) && !inLine(pointOf(last), pointOf(first));
    isRetracted ||= RETRACTION.test(gap);
    if (last === undefined || goesBack || runsOver || isApart || isRetracted) {
      flush();
      replaces = isRetracted;
    }
    [asides, isRetracted] = [[], false];
    for (const [place, cell] of cells.entries()) {
      if (cell !== open.at(-1)) open.push(cell);
      if (typeof passed.get(cell) !== "number") passed.set(cell, place === 0 ? open.length - 1 : null);
    }
    const start = passed.get(open[open.length - 1]);
    if (isLoop && typeof start === "number" && open.length - start > 3) end(start);
  }
  flush();
  return routes;
}

function stretchesIn(reply: string): Stretch[] {
  const text = withPlainCells(reply).split("\n").map(withoutRemarks).join("\n");
  const runs: { cells: string[]; start: number; end: number }[] = [];
  for (const { 0: cell, index } of text.matchAll(new RegExp(CELL, "g"))) {
    const last = runs.at(-1);
    const gap = text.slice(last?.end, index);
    // A full stop ends a sentence, unless it follows the number of a list's item.
    if (!last || gap.length > 40 || /\p{L}|\n|(?<!\d)[.!?] /u.test(gap.replace(LINK_WORDS, "")))
      runs.push({ cells: [], start: index, end: index });
    runs[runs.length - 1].cells.push(cell);
    runs[runs.length - 1].end = index + cell.length;
  }
  return runs.map(({ cells, start, end }, place) => {
    const gap = text.slice(runs[place - 1]?.end, start);
    const lead = gap.slice(gap.lastIndexOf("\n") + 1).slice(-80);
    const tail = text.slice(end, Math.min(end + 40, runs[place + 1]?.start ?? Infinity)).split("\n")[0];
    const isLed =
      WORD.test(lead.replace(LINK_WORDS, "").replace(/\b(?:start|begin)\w*(?: from)?/i, "")) && !LEAD.test(lead);
    const isSupposed = SUPPOSED.test(tail);
    const isSpokenOf =
      /^ \p{L}/u.test(tail) && (cells.length === 1 ? WORD.test(tail.replace(LINK_WORDS, "")) : VERDICT.test(tail));
    // A sentence may run into the first of a route's lines.
    const runsOn = cells.length > 1 && /^[^\p{L}.]{1,8}$/u.test(text.slice(end, runs[place + 1]?.start ?? end));
    return { cells, gap, isSupposed, isProse: isSupposed || isSpokenOf || (isLed && !runsOn) };
  });
}
