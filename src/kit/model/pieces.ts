// So many pieces of each kind. A variable for each berth says that an area is exactly that, so pieces of one kind are
// never told apart. That a berth is ruled out has no words: a hint tells what rules it out.
import { FALSE, not, type Lit } from "../../solver/literal.js";
import type { Knowledge, Use } from "../../solver/model/vocabulary.js";
import { listed, withArticle } from "../../util/text.js";
import type { Slot } from "../compile/grid.js";
import { berthsOf, pieceName, spanName, type Berth } from "../compile/pieces.js";
import { claimOf, type Statement, type StatementOf } from "../compile/statements.js";
import type { Constraint } from "../constraints/data.js";
import { say, type Parts, type Phrase } from "../words/index.js";
import type { Count } from "./overlaps.js";
import type { Conclude, Stated, Step, Writer } from "./writer.js";

/** A berth in a model, with the literals that give its cells, and those around it, the pieces' value. */
export interface Option extends Berth {
  lit: Lit;
  inside: Lit[];
  outside: Lit[];
}

/** All those of one kind. */
interface Options {
  kind: number;
  amount: number;
  options: Option[];
}

const piecesIn = ({ constraint }: Statement): Constraint<"pieces"> => constraint as Constraint<"pieces">;

function aboutBerth(statement: Statement, { kind, cells }: Berth): Parts {
  const constraint = piecesIn(statement);
  return { noun: constraint.noun, piece: withArticle(pieceName(constraint, kind)), place: spanName(cells) };
}

function aboutKind(statement: Statement, { kind, amount }: Options): Parts {
  const name = pieceName(piecesIn(statement), kind, amount);
  return { pieces: say(amount === 1 ? "pieces.one" : "pieces.all", { n: amount, name }) };
}

const WHOLE: Step<Option> = {
  tier: 0,
  cost: 0.5,
  fails: (statement, option) => say("fails.berth", aboutBerth(statement, option)),
  why: (statement, option, { lit }) =>
    say(option.inside.includes(lit) ? "fact.piece" : "why.piece.apart", aboutBerth(statement, option)),
  at: (_, { cells }) => cells.map(({ at }) => [...at]),
};
const CLOSED: Step<Option> = {
  ...WHOLE,
  fails: (statement, option) => say("fails.piece.extra", aboutBerth(statement, option)),
  why: (statement, option, { lit, since }) =>
    lit === option.lit ? undefined : since(say("why.piece.extra", aboutBerth(statement, option))),
};
/** It only ever rules berths out. */
const ALL_FOUND: Step<Options> = {
  tier: 0,
  cost: 0,
  fails: (statement, { kind }) => say("fails.pieces.many", { name: pieceName(piecesIn(statement), kind, 2) }),
  at: () => [],
};

/** One or two cells, and the berths of which one must be used if the first has the value. */
interface Cover {
  cells: Slot[];
  lits: Lit[];
}

const fitting = (id: string, tier: 0 | 1, cost: number, phrase: Phrase): Step<Cover> => ({
  id,
  tier,
  cost,
  fails: (statement, { cells: [{ name }] }) => say("fails.no-piece", { noun: piecesIn(statement).noun, cell: name }),
  why(statement, { cells, lits }, { lit, since }) {
    const parts = { noun: piecesIn(statement).noun, cell: cells[0].name, last: cells[cells.length - 1].name };
    return since(say(lits.includes(lit) ? "why.piece.only" : phrase, parts));
  },
  at: (_, { cells }) => cells.map(({ at }) => [...at]),
});
const TOO_LONG = fitting("too-long", 0, 1, "why.piece.both");
const NO_FIT = fitting("nothing-fits", 1, 2.5, "why.piece.none");
const GOES_ON = fitting("goes-on", 1, 3, "why.piece.on");

const MOST_LISTED = 5;

function leftOf({ options }: Options, { from }: Use): Option[] {
  const gone = new Set(from);
  return options.filter(({ lit }) => !gone.has(not(lit)));
}

const FEW_PLACES: Step<Options> = {
  tier: 1,
  cost: 4,
  fails: (statement, own) => say("fails.pieces.few", aboutKind(statement, own)),
  why(statement, own, use) {
    const left = leftOf(own, use).map(({ cells }) => spanName(cells));
    const parts = { ...aboutKind(statement, own), places: listed(left, "and") };
    return say(
      left.length > MOST_LISTED ? "why.pieces.agree" : left.length > 1 ? "why.pieces.places" : "why.pieces.place",
      parts,
    );
  },
  at: () => [],
};
const ALL_PLACES: Step<Options> = { ...FEW_PLACES, tier: 2, cost: 7 };
/** A solver goes through the berths of a kind if only so many more are left than it has pieces. */
const [MOST_SPARE, MOST_SPARE_AT_HARD] = [4, 20];

/** Bytes for a berth, and for each cell in it or around it. */
const [BERTH, CELL] = [300, 40];

export function statePieces(writer: Writer, stated: Stated<StatementOf<"pieces">>): void {
  const { statement } = stated;
  const { grid, constraint } = statement;
  const { all, through } = berthsOf(grid, constraint);
  const isDeducer = writer.model.reader === "deducer";
  const litOf = (slot: Slot): Lit => writer.litOf(slot, constraint.value);
  const lits = writer.model.variables(all.length, {
    says: (index, isThere) => (isThere ? say("fact.piece", aboutBerth(statement, all[index])) : ""),
    at: (index, isThere) => (isThere ? all[index].cells.map(({ at }) => [...at]) : []),
  });
  const options = all.map((berth, index): Option => {
    writer.model.reserve(BERTH + CELL * (berth.cells.length + berth.border.length));
    const option = { ...berth, lit: lits[index], inside: berth.cells.map(litOf), outside: berth.border.map(litOf) };
    const needs = [...option.inside, ...option.outside.map(not)];
    const model = writer.under(WHOLE, stated, option);
    for (const lit of needs) model.implies(option.lit, lit);
    writer.under(CLOSED, stated, option).anyOf([option.lit, ...needs.map(not)]);
    return option;
  });
  writer.berths.push(options);
  for (const [slot, own] of through) {
    const cover = (step: Step<Cover>, cells: Slot[], unless: Lit, test: (berth: Berth) => boolean): void => {
      const some = own.flatMap((at) => (test(all[at]) ? lits[at] : []));
      writer.under(step, stated, { cells, lits: some }).anyOf([not(litOf(slot)), unless, ...some]);
    };
    cover(NO_FIT, [slot], FALSE, () => true);
    for (const other of isDeducer ? grid.neighboursOf(slot).filter((each) => through.has(each)) : []) {
      cover(GOES_ON, [slot, other], litOf(other), ({ cells }) => !cells.includes(other));
      if (slot.id < other.id) cover(TOO_LONG, [slot, other], not(litOf(other)), ({ cells }) => cells.includes(other));
    }
  }
  constraint.kinds.forEach(({ amount }, kind) => {
    const own = { kind, amount, options: options.filter((option) => option.kind === kind) };
    const ownLits = own.options.map(({ lit }) => lit);
    writer.under(ALL_FOUND, stated, own).atMost(amount, ownLits);
    if (!isDeducer) return void writer.under(FEW_PLACES, stated, own).atLeast(amount, ownLits);
    for (const step of [FEW_PLACES, ALL_PLACES]) {
      writer.watch({
        stated,
        lits: ownLits.map(not),
        uses: [writer.use(step, stated, own)],
        look: (knowledge, conclude, isInForce) =>
          agree(own, step === FEW_PLACES ? MOST_SPARE : MOST_SPARE_AT_HARD, knowledge, conclude, isInForce),
      });
    }
  });
}

/** Whatever more berths need than can be spared. */
function agree(
  { amount, options }: Options,
  most: number,
  knowledge: Knowledge,
  conclude: Conclude,
  isInForce: boolean,
): void {
  const left: Option[] = [];
  for (const option of options) if (!knowledge.holds(not(option.lit)) && left.push(option) > amount + most) return;
  const spare = left.length - amount;
  const reasons = (): Lit[] => options.map(({ lit }) => not(lit)).filter((lit) => knowledge.holds(lit));
  if (spare < 0) return conclude(FALSE, reasons);
  if (!isInForce) return;
  const needs = new Map<Lit, number>();
  for (const { inside, outside } of left)
    for (const lit of new Set([...inside, ...outside.map(not)])) needs.set(lit, (needs.get(lit) ?? 0) + 1);
  for (const [lit, count] of needs) if (count > spare && !knowledge.holds(lit)) conclude(lit, reasons);
}

const OVERFULL: Step = {
  tier: 0,
  cost: 0.5,
  why: (statement, _, { since }) => since(claimOf(statement), "and"),
  at: ({ source }) => (source.clue ? [[...source.clue.at]] : []),
};

/** A berth is out if it would give a count too many. */
export function stateOverfull(writer: Writer, options: readonly Option[], counts: readonly Count[]): void {
  const counting = new Map<Lit, Count[]>();
  for (const count of counts) for (const lit of count.lits) counting.set(lit, [...(counting.get(lit) ?? []), count]);
  for (const { lit, inside } of options) {
    if (inside.length < 2) continue;
    for (const { stated, lits, most } of counting.get(inside[0]) ?? []) {
      if (!lits.has(inside[1])) continue;
      const rest = [...lits].filter((each) => !inside.includes(each));
      const model = writer.under(OVERFULL, stated, undefined).when(lit);
      model.atMost(most - (lits.size - rest.length), rest);
    }
  }
}
