import type { Arena } from "../../memory.js";

/** The variables that are free to branch on, as a heap with the one most involved in recent conflicts on top. */
export class ActivityOrder {
  private readonly activity: Float64Array;
  private readonly heap: Int32Array;
  /** Each variable's place in the heap, or -1. */
  private readonly place: Int32Array;
  private size: number;
  private step = 1;

  constructor(
    variables: number,
    arena: Arena,
    /** What each conflict leaves of the weight of those before it. */
    private readonly memory: number,
  ) {
    this.activity = new Float64Array(variables);
    this.heap = arena.ints(variables);
    for (let variable = 0; variable < variables; variable++) this.heap[variable] = variable;
    this.place = arena.ints(variables);
    this.place.set(this.heap);
    this.size = variables;
  }

  bump(variable: number): void {
    if ((this.activity[variable] += this.step) > 1e100) {
      for (let other = 0; other < this.activity.length; other++) this.activity[other] *= 1e-100;
      this.step *= 1e-100;
    }
    if (this.place[variable] >= 0) this.raise(variable, this.place[variable]);
  }

  decay(): void {
    this.step /= this.memory;
  }

  restore(variable: number): void {
    if (this.place[variable] < 0) this.raise(variable, this.size++);
  }

  /** Removes and returns the most active variable, or -1 if none is left. */
  pop(): number {
    if (this.size === 0) return -1;
    const { heap, activity } = this;
    const top = heap[0];
    const last = heap[--this.size];
    let at = 0;
    for (let child = 1; child < this.size; child = 2 * at + 1) {
      if (child + 1 < this.size && activity[heap[child + 1]] > activity[heap[child]]) child++;
      if (activity[heap[child]] <= activity[last]) break;
      this.put(heap[child], at);
      at = child;
    }
    this.put(last, at);
    this.place[top] = -1;
    return top;
  }

  private raise(variable: number, at: number): void {
    const { heap, activity } = this;
    for (let above = (at - 1) >> 1; at > 0 && activity[heap[above]] < activity[variable]; above = (at - 1) >> 1) {
      this.put(heap[above], at);
      at = above;
    }
    this.put(variable, at);
  }

  private put(variable: number, at: number): void {
    this.heap[at] = variable;
    this.place[variable] = at;
  }
}
