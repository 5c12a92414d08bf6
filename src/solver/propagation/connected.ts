import { not, type Lit } from "../literal.js";
import { NO_REASONS, type Connected, type Knowledge, type Propagator } from "../model/vocabulary.js";

/**
 * Connectivity on any graph, by one depth-first search from a known member: what it cannot reach is no member, and a
 * node that alone joins known members is one. Reasons name only the non-members around the part that is cut off.
 */
export class ConnectedPropagator implements Propagator {
  readonly watches: readonly Lit[];
  /** When the search reached each node, from 1; 0 if it did not. */
  private readonly reached: Int32Array;
  /** The earliest node that each subtree touches. */
  private readonly low: Int32Array;
  /** A known member in each subtree, or -1. */
  private readonly witness: Int32Array;
  private readonly tried: Int32Array;
  private readonly stack: Int32Array;
  /** The number of the last `fence` that met each node. */
  private readonly met: Int32Array;
  private fences = 0;

  constructor(
    private readonly connected: Connected,
    private readonly knowledge: Knowledge,
  ) {
    const { members } = connected;
    this.watches = [...members, ...members.map(not)];
    this.reached = knowledge.arena.ints(members.length);
    this.low = knowledge.arena.ints(members.length);
    this.witness = knowledge.arena.ints(members.length);
    this.tried = knowledge.arena.ints(members.length);
    this.stack = knowledge.arena.ints(members.length);
    this.met = knowledge.arena.ints(members.length);
  }

  settle(): void {
    const { knowledge } = this;
    const { members, rule, anchor } = this.connected;
    let root = 0;
    while (root < members.length && !knowledge.holds(members[root])) root++;
    if (root === members.length) return;
    this.search(root);
    let reasons: Lit[] | undefined;
    for (let node = 0; node < members.length; node++) {
      if (this.reached[node] > 0 || knowledge.holds(not(members[node]))) continue;
      reasons ??= this.fence(root, -1);
      const own = this.fence(node, -1, root);
      knowledge.imply(not(members[node]), rule, anchor, own.length < reasons.length ? own : reasons);
      // That was a contradiction, after which nothing is heard.
      if (knowledge.holds(members[node])) return;
    }
  }

  private search(root: number): void {
    const { knowledge, reached, low, witness, tried, stack } = this;
    const { members, adjacent, rule, anchor } = this.connected;
    reached.fill(0);
    let clock = 0;
    let depth = 0;
    for (let entering = root; ;) {
      if (entering >= 0) {
        stack[depth++] = entering;
        reached[entering] = low[entering] = ++clock;
        witness[entering] = knowledge.holds(members[entering]) ? entering : -1;
        tried[entering] = 0;
        entering = -1;
      }
      const node = stack[depth - 1];
      if (tried[node] < adjacent[node].length) {
        const other = adjacent[node][tried[node]++];
        if (reached[other] > 0) low[node] = Math.min(low[node], reached[other]);
        else if (!knowledge.holds(not(members[other]))) entering = other;
        continue;
      }
      if (--depth === 0) return;
      const parent = stack[depth - 1];
      low[parent] = Math.min(low[parent], low[node]);
      if (witness[node] < 0) continue;
      witness[parent] = witness[node];
      if (low[node] < reached[parent] || knowledge.holds(members[parent])) continue;
      const reasons = this.fence(witness[node], parent);
      knowledge.imply(members[parent], rule, anchor, knowledge.explaining ? [...reasons, members[root]] : reasons);
    }
  }

  /** That `member` is one, and the non-members around all that `start` can reach without passing `gate`. */
  private fence(start: number, gate: number, member = start): Lit[] {
    if (!this.knowledge.explaining) return NO_REASONS;
    const { members, adjacent } = this.connected;
    const reasons = [members[member]];
    const { met } = this;
    const fence = (met[start] = ++this.fences);
    if (gate >= 0) met[gate] = fence;
    const queue = [start];
    for (const node of queue) {
      for (const other of adjacent[node]) {
        if (met[other] === fence) continue;
        met[other] = fence;
        if (this.knowledge.holds(not(members[other]))) reasons.push(not(members[other]));
        else queue.push(other);
      }
    }
    return reasons;
  }
}
