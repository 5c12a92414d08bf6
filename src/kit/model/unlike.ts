// Lines of two values that must differ. A board has dozens of such pairs, and each cell is in many. So the deducer has
// no variables for them: it keeps what is known of each line in two words, and holds those against each other.
import { FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import { NO_REASONS, type Knowledge, type Propagator, type Rule, type Tier } from "../../solver/model/vocabulary.js";
import { remembered } from "../../util/arrays.js";
import type { Variable } from "../board.js";
import type { Unlike } from "../constraints/data.js";
import { byClaim, type Stated, type Step, type Writer } from "./writer.js";

const DIFFERS: Step = { tier: 0, cost: 1, why: byClaim };

/** A line's places must fit in a small integer. */
const LONGEST = 30;

/**
 * A side is a line with one of its two values, and `side ^ 1` the line with the other. At some place `one` holds and
 * `other` does not or, if `isMutual`, the other way round.
 */
interface Pair {
  one: number;
  other: number;
  isMutual: boolean;
  use: [Rule, anchor: number];
}

/** All the pairs of one tier. */
class Pairs {
  /** By side, its literal at each place. */
  readonly sides: Lit[][] = [];
  /** By line, the pairs that it is in. */
  readonly byLine: Pair[][] = [];
  /** Every literal of every side, with that side and its bit there. */
  readonly watches: Lit[] = [];
  readonly sideOf: number[] = [];
  readonly bitOf: number[] = [];
  private readonly lines = new Map<readonly Variable[], number>();

  /** The side of a line's lower value. */
  lowerSide(line: readonly Variable[], writer: Writer): number {
    if (!this.lines.has(line)) {
      this.lines.set(line, this.byLine.push([]) - 1);
      for (const which of [0, 1]) {
        const side = this.sides.push(line.map((variable) => writer.litsOf(variable)[which])) - 1;
        this.sides[side].forEach((lit, at) => {
          this.watches.push(lit);
          this.sideOf.push(side);
          this.bitOf.push(1 << at);
        });
      }
    }
    return 2 * (this.lines.get(line) as number);
  }
}

class Comparer implements Propagator {
  readonly watches: readonly Lit[];
  /** By side, the places where it is known to hold. */
  private readonly known: Int32Array;
  /** By line, 1 if it has gained a fact since it was last compared. */
  private readonly changed: Int32Array;

  constructor(
    private readonly pairs: Pairs,
    private readonly knowledge: Knowledge,
  ) {
    this.watches = pairs.watches;
    this.known = knowledge.arena.ints(pairs.sides.length);
    this.changed = knowledge.arena.ints(pairs.byLine.length);
  }

  notice(watch: number): void {
    const side = this.pairs.sideOf[watch];
    this.known[side] |= this.pairs.bitOf[watch];
    this.changed[side >> 1] = 1;
  }

  forget(watch: number): void {
    this.known[this.pairs.sideOf[watch]] &= ~this.pairs.bitOf[watch];
  }

  settle(): void {
    const { known, changed } = this;
    const { byLine, sides } = this.pairs;
    for (let line = 0; line < byLine.length; line++) {
      if (changed[line] === 0) continue;
      changed[line] = 0;
      const all = (1 << sides[2 * line].length) - 1;
      for (const pair of byLine[line]) {
        const { one, other } = pair;
        // The places where they can still differ, one way round and the other.
        const forth = all & ~(known[one ^ 1] | known[other]);
        if ((forth & (forth - 1)) !== 0) continue;
        const back = pair.isMutual ? all & ~(known[one] | known[other ^ 1]) : 0;
        if (back === 0) this.conclude(pair, one, other, forth);
        else if (forth === 0 && (back & (back - 1)) === 0) this.conclude(pair, other, one, back);
      }
    }
  }

  /** At most one `place` is left where one side can hold and the other not. */
  private conclude({ isMutual, use }: Pair, one: number, other: number, place: number): void {
    const { known, knowledge } = this;
    if ((place & known[one] & known[other ^ 1]) !== 0) return;
    const { sides } = this.pairs;
    const at = 31 - Math.clz32(place);
    /** What rules out the other places, for one way round. */
    const against = (first: number, second: number, but: number): Lit[] =>
      sides[second]
        .map((lit, each) => ((known[second] >> each) & 1 ? lit : sides[first ^ 1][each]))
        .filter((_, each) => each !== but);
    const reasons = knowledge.explaining
      ? [...new Set([...against(one, other, at), ...(isMutual ? against(other, one, -1) : [])])]
      : NO_REASONS;
    for (const lit of place === 0 ? [FALSE] : [sides[one][at], sides[other ^ 1][at]])
      knowledge.imply(lit, use[0], use[1], reasons);
  }
}

const pairsIn = remembered<Writer, Partial<Record<Tier, Pairs>>>(() => ({}));

/** False if it must be stated as any other sequence is. */
export function stateUnlike(writer: Writer, stated: Stated, { one, other, value }: Unlike): boolean {
  const low = one[0]?.values[0];
  const isBinary = stated.statement.constraint.on.every(({ values }) => values.length === 2 && values[0] === low);
  const which = (value ?? low) - low;
  if (!isBinary || one.length < 2 || (which !== 0 && which !== 1)) return false;
  const { model } = writer;
  if (model.reader === "sat" || one.length > LONGEST || stated.conditions.some((lit) => lit !== TRUE)) {
    // A variable for each place says that they differ there.
    const differs = model.variables(one.length);
    writer.under(DIFFERS, stated, undefined).anyOf(differs);
    differs.forEach((lit, at) => {
      const [first, second] = [writer.litsOf(one[at])[which], writer.litsOf(other[at])[which]];
      if (value === undefined) model.clause(not(lit), first, second).clause(not(lit), not(first), not(second));
      else model.implies(lit, first).implies(lit, not(second));
    });
    return true;
  }
  const use = writer.use(DIFFERS, stated, undefined);
  const { tier } = use[0];
  let pairs = pairsIn(writer)[tier];
  if (!pairs) {
    const own = (pairs = pairsIn(writer)[tier] = new Pairs());
    model.technique({ tier, inWhatIfs: true, start: (knowledge) => new Comparer(own, knowledge) });
  }
  const [first, second] = [pairs.lowerSide(one, writer), pairs.lowerSide(other, writer)];
  const pair = { one: first + which, other: second + which, isMutual: value === undefined, use };
  for (const side of [first, second]) pairs.byLine[side >> 1].push(pair);
  return true;
}
