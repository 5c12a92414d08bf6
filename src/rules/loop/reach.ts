import type { Board } from "../../board/board.js";
import { edgesOfLoop } from "../../board/loop.js";
import type { Loop } from "../../board/types.js";
import type { Powers } from "../../solver/deducer/deducer.js";
import { not } from "../../solver/literal.js";
import type { Tier } from "../../solver/model/vocabulary.js";
import { countOf, recent } from "../../util/arrays.js";
import { KEPT_BOARDS, LoopSifter, type AnyClues } from "./sifter.js";

/** How far the rules up to one tier get on one board, with what-ifs of the lowest tier. */
class LoopReach {
  private readonly sifter: LoopSifter;
  /** How many switches are on, and the rounds of the what-ifs if all of those have been taken. */
  private switched = 0;
  private exhausted = -1;

  constructor(
    private readonly board: Board,
    anyClues: AnyClues,
    tier: Tier,
  ) {
    this.sifter = new LoopSifter(board, anyClues, tier);
  }

  open(keys: readonly number[], loop: Loop, rounds: number, whatIfs: number): number[] {
    const { sifter } = this;
    const clues = keys.map((key) => sifter.switchOf(key));
    // More clues take no conclusion away, so a draft that only adds to the last one goes on from there.
    const goesOn =
      whatIfs === Infinity &&
      this.exhausted === rounds &&
      countOf(clues, (lit) => sifter.isTrue(lit)) === this.switched;
    if (goesOn && clues.length === this.switched) return sifter.openEdges();
    if (!goesOn) sifter.undo();
    this.exhausted = -1;
    for (const lit of clues) sifter.imply(lit);
    sifter.propagate();
    if (rounds > 0 && whatIfs > 0) this.takeWhatIfs(loop, rounds, whatIfs);
    if (sifter.failed) throw new Error("A loop puzzle's draft contradicts its solution.");
    this.switched = clues.length;
    if (whatIfs === Infinity) this.exhausted = rounds;
    return sifter.openEdges();
  }

  /** Where they are counted, each is the first in the order of the edges. Otherwise the order makes no difference. */
  private takeWhatIfs(loop: Loop, rounds: number, whatIfs: number): void {
    const { sifter } = this;
    const targets = sifter.lines.map(not);
    for (const edge of edgesOfLoop(this.board, loop)) targets[edge] = sifter.lines[edge];
    for (let at = 0, untried = targets.length; untried > 0; untried--) {
      const target = targets[at];
      if (++at === targets.length) at = 0;
      if (!sifter.isOpen(target) || !sifter.refutes(not(target), rounds)) continue;
      sifter.imply(target);
      if (!sifter.propagate() || --whatIfs === 0) return;
      if (whatIfs < Infinity) at = 0;
      untried = targets.length + 1;
    }
  }
}

/** The edges that stay open under the clues with these keys, or undefined if the what-ifs need a higher tier. */
type OpenEdges = (
  board: Board,
  keys: readonly number[],
  loop: Loop,
  powers: Powers,
  whatIfs: number,
) => number[] | undefined;

/** A loop genre's way to `CraftShortcuts.unreached`, from its rules and techniques for any clues. */
export function loopReach(anyClues: AnyClues): OpenEdges {
  const byTier = recent<Board, LoopReach[]>(KEPT_BOARDS);
  return (board, keys, loop, { tier, whatIf }, whatIfs) => {
    if (whatIf && whatIf.tier > 0) return undefined;
    const reach = (byTier(board, () => [])[tier] ??= new LoopReach(board, anyClues, tier));
    return reach.open(keys, loop, whatIf?.rounds ?? 0, whatIfs);
  };
}
