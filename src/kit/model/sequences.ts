// A sequence, and so a table, a sum or a line of sight: clauses for a search, and going through cases for the deducer.
import { FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import type { Knowledge } from "../../solver/model/vocabulary.js";
import { flatten, remembered, times } from "../../util/arrays.js";
import { tooLarge } from "../compile/meter.js";
import { hasCandidates, type StatementOf } from "../compile/statements.js";
import type { Constraint } from "../constraints/data.js";
import { diagramOf, type Diagram } from "./diagram.js";
import { mustDiffer, sharedGroups, statePointing } from "./pointing.js";
import { why, type Cases } from "./sequence-words.js";
import { withoutRepeats } from "./sudoku/cases.js";
import { stateSum } from "./sudoku/sums.js";
import type { Conclude, Stated, Step, Writer } from "./writer.js";

type Sequence = Stated<StatementOf<"sequence">>;

/** How far a level goes: whether it looks at candidates, with how many variables open, and through how many ways. */
interface Reach {
  candidates: boolean;
  open: number;
  ways: number;
}

export const AT_EASY: Reach = { candidates: false, open: 3, ways: 6 };
const AT_HARD: Reach = { candidates: true, open: Infinity, ways: Infinity };
/** Without candidates, each value's literal is the negation of the other's. */
const BY_ENTRIES: Reach = { candidates: false, open: Infinity, ways: Infinity };

/** The orders of one combination count as little more than one way, and a sum is seen from its bounds. */
export function waysAtMedium({ isCombination, sum }: Constraint<"sequence">): number {
  return isCombination ? 18 : sum ? Infinity : 6;
}

const AT_ONCE: Step<Cases> = { tier: 0, cost: 0.8, costPerFact: 0.1, why };
const ALONE: Step<Cases> = { tier: 0, cost: 1.5, why };
const BY_CASES: Step<Cases>[] = [
  { tier: 0, cost: 2, why },
  { tier: 1, cost: 4, why },
  { tier: 2, cost: 7, why },
];

/** Bytes for an edge of a diagram. */
const EDGE = 24;

/** For each variable, the values that some way gives it. */
const possibleIn = remembered((diagram: Diagram): number[][] => {
  const used = new Set(diagram.choice);
  return diagram.domains.map((values, variable) =>
    values.filter((_, index) => used.has(diagram.starts[variable] + index)),
  );
});

export function stateSequence(writer: Writer, given: Sequence): void {
  const stated = writer.sudoku ? stateSum(writer, writer.sudoku, given) : given;
  if (!stated) return;
  const { constraint, grid, source } = stated.statement;
  const lits = flatten(constraint.on.map((variable) => writer.litsOf(variable)));
  const whole = diagramOf(constraint);
  if (!whole && grid.isOversize) throw tooLarge();
  if (!whole) throw new RangeError("its sequence has too many states: keep in a state only what the rest depends on");
  writer.model.reserve(EDGE * whole.from.length);
  if (writer.model.reader === "sat")
    return encode(writer, stated, { diagram: mustDiffer(stated.statement) ? whole.trimmed : whole, lits });
  const shared = constraint.isCombination ? sharedGroups(stated.statement) : [];
  const narrowed = (): Diagram =>
    shared.length > 0 ? whole.distinctWithin(shared.map(({ places }) => places)) : whole;
  const inLines = (): Diagram => (mustDiffer(stated.statement) ? whole.distinct : narrowed());
  const cases = { diagram: writer.sudoku ? withoutRepeats(writer.sudoku, stated, whole) : inLines(), lits };
  if (cases.diagram !== whole) writer.model.reserve(EDGE * cases.diagram.from.length);
  const watch = (step: Step<Cases>, reach: Reach): void =>
    writer.watch({
      stated,
      lits: reach.candidates ? lits.concat(lits.map(not)) : lits,
      uses: [writer.use(step, stated, cases)],
      look: (knowledge, conclude, isInForce) => look(cases, knowledge, conclude, reach, isInForce),
    });
  if (!hasCandidates(constraint)) return watch(AT_ONCE, BY_ENTRIES);
  if (source.tier !== undefined) return watch(AT_ONCE, AT_HARD);
  possibleIn(cases.diagram).forEach((values, index) => writer.only(ALONE, stated, cases, constraint.on[index], values));
  watch(BY_CASES[0], AT_EASY);
  watch(BY_CASES[1], { candidates: true, open: Infinity, ways: waysAtMedium(constraint) });
  if (shared.length > 0) statePointing(writer, stated, cases.diagram, lits);
  if (!constraint.sum) watch(BY_CASES[2], AT_HARD);
}

let [allowed, entries] = [new Uint8Array(256), new Int32Array(256)];

/** Whatever holds in all the ways that are left, if there are at most so many or only one variable is open. */
function look(
  { diagram, lits }: Cases,
  knowledge: Knowledge,
  conclude: Conclude,
  reach: Reach,
  isInForce: boolean,
): void {
  const { starts, owner, supported } = diagram;
  const variables = starts.length - 1;
  if (allowed.length < lits.length) [allowed, entries] = [new Uint8Array(lits.length), new Int32Array(lits.length)];
  let open = 0;
  for (let variable = 0; variable < variables; variable++) {
    const first = starts[variable];
    const end = starts[variable + 1];
    let entry = first;
    while (entry < end && !knowledge.holds(lits[entry])) entry++;
    entries[variable] = entry < end ? entry : -1;
    if (entry === end) open++;
    for (let choice = first; choice < end; choice++)
      allowed[choice] = Number(
        entry < end ? choice === entry : !reach.candidates || !knowledge.holds(not(lits[choice])),
      );
  }
  if (open > reach.open) return;
  const most = !isInForce ? 0 : open > 1 ? reach.ways : Infinity;
  const ways = diagram.count(allowed, open === 0 ? 0 : most);
  if (ways === 0) return conclude(FALSE, () => reasonsFor(diagram, lits, allowed, -1));
  if (ways > most || open === 0) return;

  // A cell's last digit is left to be a naked single, so that no clue gets the credit for one.
  for (let choice = 0; choice < lits.length; choice++) {
    const variable = owner[choice];
    if (supported[choice] || entries[variable] >= 0 || knowledge.holds(not(lits[choice]))) continue;
    conclude(not(lits[choice]), () => {
      const supposed = allowed.slice(0, lits.length).fill(0, starts[variable], starts[variable + 1]);
      supposed[choice] = 1;
      return reasonsFor(diagram, lits, supposed, variable);
    });
  }
}

/** The facts that leave no way, but for what was supposed of one variable. */
function reasonsFor(diagram: Diagram, lits: readonly Lit[], allowed: Uint8Array, variable: number): Lit[] {
  const { owner } = diagram;
  const facts = diagram
    .blame(allowed, (each) => each === variable || entries[each] >= 0)
    .filter((choice) => owner[choice] !== variable)
    .map((choice) => (entries[owner[choice]] >= 0 ? lits[entries[owner[choice]]] : not(lits[choice])));
  return [...new Set(facts)].filter((lit) => lit !== TRUE);
}

const SEARCH: Step = { tier: 0, cost: 1 };

/**
 * A variable for each node says that the way passes it. All but the first kind of clause are there for speed. Here a
 * literal is twice its place among the nodes and then the choices, and one more for its negation.
 */
const clausesOf = remembered(({ from, to, choice, owner, starts, nodes }: Diagram): number[][] => {
  const clauses: number[][] = [];
  const [passes, takes] = [(node: number): number => 2 * node, (each: number): number => 2 * (nodes + each)];
  const [parents, sources] = [nodes, owner.length].map((length) => times(length, () => new Set<number>()));
  const used = new Set(choice);
  for (let first = 0, last = 0; first < from.length; first = last) {
    const [node, variable] = [passes(from[first]), owner[choice[first]]];
    const children = new Map<number, number>();
    for (; from[last] === from[first]; last++) {
      children.set(choice[last], passes(to[last]));
      parents[to[last]].add(node);
      sources[choice[last]].add(node);
    }
    // A choice that no way takes is ruled out once, with the root.
    for (let each = starts[variable]; each < starts[variable + 1]; each++)
      if (used.has(each)) clauses.push([not(node), not(takes(each)), children.get(each) ?? not(passes(1))]);
    clauses.push([not(node), ...new Set(children.values())]);
  }
  for (let node = 2; node < nodes; node++) clauses.push([not(passes(node)), ...parents[node]]);
  sources.forEach((own, each) => own.has(passes(0)) || clauses.push([not(passes(0)), not(takes(each)), ...own]));
  return clauses;
});

function encode(writer: Writer, stated: Sequence, { diagram, lits }: Cases): void {
  const all = writer.model.variables(diagram.nodes).with(1, TRUE).concat(lits);
  writer.under(SEARCH, stated, undefined).clause(diagram.hasWay ? all[0] : FALSE);
  const model = writer.under(
    SEARCH,
    { statement: stated.statement, conditions: [], switches: undefined, placed: undefined },
    undefined,
  );
  const litOf = (lit: number): Lit => all[lit >> 1] ^ (lit & 1);
  for (const clause of clausesOf(diagram)) {
    if (clause.length === 3) model.clause(litOf(clause[0]), litOf(clause[1]), litOf(clause[2]));
    else model.anyOf(clause.map(litOf));
  }
}
