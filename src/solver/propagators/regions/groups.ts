import { ints } from "../../memory.js";
import type { Division } from "../../vocabulary.js";

/** The cells that known joins connect: union-find without path compression, so that joins can be taken back. */
export class Groups {
  /** By root. */
  readonly size: Int32Array;
  /** Each group's cells, as a ring. */
  readonly next: Int32Array;
  /** For each cell but a root, the edge that merged it away. Those of a group form a spanning tree. */
  readonly via: Int32Array;
  private readonly parent: Int32Array;
  /** By edge, the root that it merged away, or -1. */
  private readonly merged: Int32Array;

  constructor(private readonly graph: Division["graph"]) {
    const count = graph.adjacent.length;
    this.size = ints(count).fill(1);
    this.next = ints(count);
    for (let cell = 0; cell < count; cell++) this.next[cell] = cell;
    this.parent = ints(count);
    this.parent.set(this.next);
    this.via = ints(count);
    this.merged = ints(graph.edges.length);
  }

  rootOf(cell: number): number {
    const { parent } = this;
    while (parent[cell] !== cell) cell = parent[cell];
    return cell;
  }

  isRoot(cell: number): boolean {
    return this.parent[cell] === cell;
  }

  join(edge: number): void {
    const one = this.rootOf(this.graph.edges[edge][0]);
    const other = this.rootOf(this.graph.edges[edge][1]);
    this.merged[edge] = -1;
    if (one === other) return;
    const root = this.size[one] < this.size[other] ? other : one;
    const child = one + other - root;
    this.merged[edge] = child;
    this.via[child] = edge;
    this.parent[child] = root;
    this.size[root] += this.size[child];
    this.splice(root, child);
  }

  /** Takes back the latest join. */
  part(edge: number): void {
    const child = this.merged[edge];
    if (child < 0) return;
    const root = this.parent[child];
    this.parent[child] = child;
    this.size[root] -= this.size[child];
    this.splice(root, child);
  }

  /** Makes one ring of two, or the same two of the one. */
  private splice(one: number, other: number): void {
    const { next } = this;
    const after = next[one];
    next[one] = next[other];
    next[other] = after;
  }
}
