// A line of runs for the deducer: each finding under the name that solvers give it, and with no more reasons than it needs.
import { FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import type { Knowledge, Use } from "../../solver/model/vocabulary.js";
import { remembered } from "../../util/arrays.js";
import { spanName } from "../compile/pieces.js";
import { RUN_STEPS } from "../compile/runs.js";
import type { Statement, StatementOf } from "../compile/statements.js";
import type { Runs } from "../constraints/data.js";
import { say } from "../words/index.js";
import { fills, Known, Move, RunLine } from "./run-line.js";
import type { Conclude, Stated, Step, Writer } from "./writer.js";

type Method = "plain" | "complete";

/** With the literal that fills each cell. */
interface Line {
  line: RunLine;
  lits: readonly Lit[];
}

/** On a longer line, every cell that is known counts as a reason. */
const LONGEST_SIFTED = 50;

function read({ line: { known }, lits }: Line, holds: (lit: Lit) => boolean): void {
  for (let at = 0; at < lits.length; at++)
    known[at] = holds(lits[at]) ? Known.Filled : holds(not(lits[at])) ? Known.Blank : Known.Open;
}

/** Its length, and which of that length it is if there are several. */
function runName(lengths: ArrayLike<number>, index: number): string | number {
  const [n, all] = [lengths[index], Array.from(lengths)];
  const rank = all.slice(0, index).filter((length) => length === n).length;
  if (all.indexOf(n) === all.lastIndexOf(n)) return n;
  return say(index === all.lastIndexOf(n) ? "run.last" : rank === 0 ? "run.first" : "run.nth", { n, n2: rank + 1 });
}

/** It works the finding out again from its reasons alone, so that the words hold for a reader who knows no more. */
function why(method: Method, statement: Statement, own: Line, { lit, from, since }: Use): string {
  const { grid, constraint } = statement;
  const { line, lits } = own;
  const { lengths, first, last, known } = line;
  read(own, (each) => each === TRUE || from.includes(each));
  line[method]();
  const at = Math.max(lits.indexOf(lit), lits.indexOf(not(lit)));
  const [move, run, who] = [line.moves[at] as Move, line.runs[at], grid.nameOf(constraint.on)];
  const span = (start: number, end: number): string => spanName(constraint.on.slice(start, end));
  const lying = (index: number): string =>
    say(first[index] === last[index] ? "run.at" : "run.within", {
      n: runName(lengths, index),
      who,
      place: span(first[index], last[index] + lengths[index]),
    });
  /** Where the cells on either side stop being such. */
  const around = (goesOn: (state: Known) => boolean): [start: number, end: number] => {
    let [start, end] = [at, at + 1];
    while (start > 0 && goesOn(known[start - 1])) start--;
    while (end < lits.length && goesOn(known[end])) end++;
    return [start, end];
  };
  if (move === Move.Glue) return since(say("why.run.glue", { who }));
  if (fills(move, run)) return since(lying(run));
  switch (move) {
    case Move.Finished:
      return say(lengths.length > 0 ? "why.run.finished" : "why.run.none", { who });
    case Move.Edge: {
      const ended = lengths.findIndex((length, index) => first[index] + length === at || last[index] === at + 1);
      return since(say("why.run.ends", { claim: lying(ended) }));
    }
    case Move.OutOfReach: {
      const near = [run - 1, run].filter((index) => index in lengths).map(lying);
      return since(say(near.length > 1 ? "why.run.between" : "why.run.beyond", { claim: near[0], claim2: near[1] }));
    }
    case Move.SmallGap:
      return say("why.run.gap", { who, place: span(...around((state) => state !== Known.Blank)) });
    case Move.Splitting: {
      const [start, end] = around((state) => state === Known.Filled);
      return say("why.run.split", { who, n: end - start });
    }
    default:
      return since(say("why.run.line", { who, runs: lengths.join(" ") }));
  }
}

/** By `Move`. */
const STEPS = RUN_STEPS.map(([id, tier, cost]): Step<Line> => ({
  id,
  tier,
  cost,
  why: (...use) => why(tier === 0 ? "plain" : "complete", ...use),
}));

const lineOf = remembered(
  ({ on, runs }: { on: readonly unknown[]; runs?: Runs }) => new RunLine(on.length, runs!.lengths),
);

export function stateRuns(writer: Writer, stated: Stated<StatementOf<"sequence">>, { value }: Runs): void {
  const { constraint } = stated.statement;
  const own = { line: lineOf(constraint), lits: constraint.on.map((cell) => writer.litOf(cell, value)) };
  const lits = [...own.lits, ...own.lits.map(not)];
  const watch = (method: Method, from: Move, to?: Move): void =>
    writer.watch({
      stated,
      lits,
      uses: STEPS.slice(from, to).map((step) => writer.use(step, stated, own)),
      look: (knowledge, conclude, isInForce) => look(own, method, from, knowledge, conclude, isInForce),
    });
  watch("plain", Move.Overlap, Move.SmallGap);
  watch("complete", Move.SmallGap);
}

function look(
  own: Line,
  method: Method,
  base: Move,
  knowledge: Knowledge,
  conclude: Conclude,
  isInForce: boolean,
): void {
  const { line, lits } = own;
  read(own, (lit) => knowledge.holds(lit));
  if (!line[method]()) {
    const which = method === "plain" ? Move.Overlap : Move.WholeLine;
    return conclude(FALSE, () => sifted(own, 0, () => !line[method]()), which - base);
  }
  if (!isInForce) return;
  const [moves, runs] = knowledge.explaining ? [line.moves.slice(), line.runs.slice()] : [line.moves, line.runs];
  for (let at = 0; at < lits.length; at++) {
    const [move, run] = [moves[at], runs[at]];
    if (move === Move.None) continue;
    // Cells that one run settles are one finding. Others are so only side by side.
    const cells: number[] = [];
    for (let next = at; next < lits.length; next++) {
      if (moves[next] === move && runs[next] === run) moves[next] = (cells.push(next), Move.None);
      else if (run < 0 && move !== Move.Finished) break;
    }
    const follows = (): boolean =>
      line[method]() && cells.every((cell) => line.moves[cell] === move && line.runs[cell] === run);
    let reasons: Lit[] | undefined;
    for (const cell of cells)
      conclude(
        fills(move, run) ? lits[cell] : not(lits[cell]),
        () => (reasons ??= sifted(own, at, follows)),
        move - base,
      );
  }
}

/** Of the cells that are known, some from which a finding still follows. Blank ones go first, and the far before the near. */
function sifted({ line: { known }, lits }: Line, near: number, follows: () => boolean): Lit[] {
  const before = known.slice();
  const cells = [...lits.keys()].filter((at) => known[at] !== Known.Open);
  cells.sort((a, b) => known[a] - known[b] || Math.abs(b - near) - Math.abs(a - near));
  const needed = cells.filter((at) => {
    if (lits[at] === TRUE || lits[at] === FALSE) return false;
    known[at] = Known.Open;
    if (lits.length <= LONGEST_SIFTED && follows()) return false;
    known[at] = before[at];
    return true;
  });
  known.set(before);
  return needed.map((at) => (known[at] === Known.Filled ? lits[at] : not(lits[at])));
}
