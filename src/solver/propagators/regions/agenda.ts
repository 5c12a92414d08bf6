import { ints } from "../../memory.js";

/** Numbers below a bound that wait to be looked at, each at most once. */
export class Agenda {
  private readonly items: Int32Array;
  private readonly waiting: Uint8Array;
  private count = 0;

  constructor(bound: number) {
    this.items = ints(bound);
    this.waiting = new Uint8Array(bound);
  }

  add(item: number): void {
    if (this.waiting[item]) return;
    this.waiting[item] = 1;
    this.items[this.count++] = item;
  }

  /** The latest, or -1 if none is left. */
  take(): number {
    if (this.count === 0) return -1;
    const item = this.items[--this.count];
    this.waiting[item] = 0;
    return item;
  }
}
