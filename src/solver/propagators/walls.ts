import { recent } from "../../grid/arrays.js";
import type { Board } from "../../grid/board.js";
import { FALSE, not, type Lit } from "../literal.js";
import { NO_REASONS, type Connected, type Knowledge, type Propagator } from "../vocabulary.js";

const cachedContacts = recent<Board, number[][]>(16);

/** What each cell touches at its corners. The frame is one more node, listed once for each separate stretch of it. */
function contactsOf(board: Board): number[][] {
  const frame = board.cells.length;
  const contacts = board.cells.map((cell) => {
    const corners = board.around[cell].filter((other) => !board.adjacent[cell].includes(other));
    if (corners.length === 4) return corners;
    const inCorridor = corners.length === 0 && board.adjacent[cell].length === 2;
    return inCorridor ? [frame, frame] : [...corners, frame];
  });
  return contacts;
}

/**
 * Connectivity among scattered blocked cells. Blocked cells that touch at corners form walls, and the free cells fall
 * apart exactly when a wall closes on itself or touches the frame twice. So it is enough to know which wall each
 * blocked cell belongs to, and the closing wall is the smallest possible reason.
 */
export class WallsPropagator implements Propagator {
  readonly watches: readonly Lit[];
  private readonly contacts: number[][];
  private readonly frame: number;
  /** Union-find without path compression, so that it can be undone; -1 for a cell that is not blocked. */
  private readonly parent: number[] = [];
  private readonly weight: number[] = [];
  /** Each wall's cells as a ring. */
  private readonly next: number[] = [];
  /** The roots that were joined to another, with a -1 before those of each cell. */
  private readonly joined: number[] = [];

  constructor(
    private readonly connected: Connected,
    private readonly board: Board,
    private readonly knowledge: Knowledge,
  ) {
    this.watches = connected.members.map(not);
    this.contacts = cachedContacts(board, () => contactsOf(board));
    this.frame = board.cells.length;
    for (let node = 0; node <= this.frame; node++) {
      this.parent.push(node === this.frame ? node : -1);
      this.weight.push(node === this.frame ? node : 1);
      this.next.push(node);
    }
  }

  settle(): void {
    // Only on a board one cell wide can a cell cut it before any other is blocked.
    if (this.board.width === 1 || this.board.height === 1) this.board.cells.forEach((cell) => this.test(cell));
  }

  notice(cell: number): void {
    const { parent, weight } = this;
    this.joined.push(-1);
    if (this.test(cell, FALSE)) return;
    parent[cell] = cell;
    for (const other of this.contacts[cell]) {
      if (parent[other] < 0) continue;
      const own = this.root(cell);
      const theirs = this.root(other);
      if (weight[own] > weight[theirs]) this.join(theirs, own);
      else this.join(own, theirs);
    }
  }

  forget(cell: number): void {
    for (let small = this.joined.pop() ?? -1; small >= 0; small = this.joined.pop() ?? -1) {
      const large = this.parent[small];
      this.parent[small] = small;
      this.weight[large] -= this.weight[small];
      this.splice(small, large);
    }
    this.parent[cell] = -1;
  }

  /** A cell that could close the joined wall touches both parts, so only those beside the smaller need testing. */
  private join(small: number, large: number): void {
    this.parent[small] = large;
    this.weight[large] += this.weight[small];
    this.joined.push(small);
    let member = small;
    do {
      for (const other of this.contacts[member]) if (this.parent[other] < 0) this.test(other);
      member = this.next[member];
    } while (member !== small);
    this.splice(small, large);
  }

  /** Joins two rings, or parts them again. */
  private splice(a: number, b: number): void {
    const after = this.next[a];
    this.next[a] = this.next[b];
    this.next[b] = after;
  }

  private root(node: number): number {
    const { parent } = this;
    while (parent[node] !== node) node = parent[node];
    return node;
  }

  /** Draws the conclusion if blocking this cell would close a wall. */
  private test(cell: number, conclusion = this.connected.members[cell]): boolean {
    const { knowledge, parent } = this;
    if (knowledge.holds(conclusion)) return false;
    const contacts = this.contacts[cell];
    for (let i = 1; i < contacts.length; i++) {
      if (parent[contacts[i]] < 0) continue;
      const wall = this.root(contacts[i]);
      for (let j = 0; j < i; j++) {
        if (parent[contacts[j]] < 0 || this.root(contacts[j]) !== wall) continue;
        const reasons = knowledge.explaining ? this.wallBetween(contacts[j], contacts[i]) : NO_REASONS;
        if (knowledge.explaining && conclusion === FALSE) reasons.push(this.watches[cell]);
        knowledge.imply(conclusion, this.connected.rule, this.connected.anchor, reasons);
        return true;
      }
    }
    return false;
  }

  /** Walls are trees, so there is one way between two of their cells. It is sought from both ends as far as the frame. */
  private wallBetween(from: number, to: number): Lit[] {
    const way: Lit[] = [];
    if (this.walk(from, to, way)) return way;
    this.walk(from, this.frame, way);
    this.walk(to, this.frame, way);
    return way;
  }

  /** Adds the way between two nodes, unless it leads through the frame. */
  private walk(from: number, to: number, way: Lit[]): boolean {
    const queue = [from];
    const cameFrom = [-1];
    for (let at = 0; at < queue.length; at++) {
      const node = queue[at];
      if (node === to) {
        for (let step = at; step >= 0; step = cameFrom[step]) {
          if (queue[step] !== this.frame) way.push(this.watches[queue[step]]);
        }
        return true;
      }
      if (node === this.frame) continue;
      for (const other of this.contacts[node]) {
        if (this.parent[other] < 0 || (at > 0 && other === queue[cameFrom[at]])) continue;
        queue.push(other);
        cameFrom.push(at);
      }
    }
    return false;
  }
}
