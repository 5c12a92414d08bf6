// Why a puzzle is none of its genre's, or a solution none of its puzzle's.
import { cellName } from "../../board/marks.js";
import type { Point } from "../../board/types.js";
import { firstFault, flatFault, type Fault } from "../../genre/faults.js";
import type { Puzzle } from "../../genre/genre.js";
import { FormatFault } from "../../util/errors.js";
import { listed } from "../../util/text.js";
import { say } from "../words/index.js";
import { valuesOf, type Solution } from "./answer.js";
import { judge } from "./judge.js";
import { roomOf } from "./reading.js";
import { brokenAmong, type Rules, type Setup } from "./rules.js";
import { authored, whoOf } from "./statements.js";
import { startOf, waypointFault } from "./waypoints.js";

/** A puzzle is validated more than once in a row, and `read` gives the same setup only for the same text. */
const sound = new WeakSet<Setup>();

export function puzzleFault(rules: Rules, puzzle: Puzzle): Fault {
  const fault = flatFault(puzzle);
  if (fault) return fault;
  try {
    const setup = rules.read(puzzle);
    if (sound.has(setup)) return null;
    const { grid, clues } = setup;
    const taken = new Map(rules.kinds.map((kind) => [kind, new Map<string, string>()]));
    const found =
      waypointFault(rules, { grid, clues }) ??
      firstFault(clues, ({ kind, site, value, clue }) => {
        // One would hide the other. Lines may share cells, and in a list any may.
        const rooms = taken.get(kind) as Map<string, string>;
        for (const room of kind.at.kind === "line" || rules.definition.list ? [] : roomOf({ kind, site })) {
          if (rooms.has(room)) return say("refused.twice", { who: clue.name, other: rooms.get(room)! });
          rooms.set(room, clue.name);
        }
        const own =
          kind.fault && !rules.definition.list && authored(rules.sourceOf(kind).where, () => kind.fault?.(clue, grid));
        if (own) return `${clue.name}: ${own}`;
        const values = kind.isRanked ? undefined : rules.valuesAt(grid, kind, site);
        if (!values || values.includes(value as number)) return null;
        if (values.some((each) => typeof each === typeof value && String(each) === String(value))) return null;
        const isRun = values.length > 2 && values.every((each, index) => each === Number(values[0]) + index);
        const allowed = isRun
          ? say("amount.range", { least: `${values[0]}`, most: `${values.at(-1)}` })
          : listed(values.slice(0, 12).map(String));
        return say(allowed ? "refused.value" : "refused.any-value", { who: clue.name, values: allowed });
      });
    if (found === null) sound.add(setup);
    return found;
  } catch (error) {
    if (error instanceof FormatFault) return error.message;
    throw error;
  }
}

export function solutionFault(rules: Rules, puzzle: Puzzle, solution: Solution): Fault {
  const setup = rules.read(puzzle);
  const values = valuesOf(setup.grid, solution);
  if (typeof values === "string") return values;
  const broken = brokenAmong(rules.statementsOf(setup), values);
  const start = startOf(setup);
  if (!broken && start && `${(solution.path as Point[])[0]}` !== `${start}`)
    return say("refused.order.start", { cell: cellName(start) });
  if (!broken) return null;
  // The judge only finds the words.
  const text =
    judge(
      broken,
      values.map((value) => [value]),
    )?.text ?? say("broken.clue", { who: whoOf(broken) });
  return text[0].toLowerCase() + text.slice(1, -1);
}
