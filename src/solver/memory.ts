const SLAB = 16_000;
let slab = new ArrayBuffer(0);
let used = SLAB;

/**
 * Zeroed integers. Generation builds thousands of small models a second, and a buffer of its own for each array costs
 * more than filling it, so small arrays are cut from a shared one. No part is ever handed out twice.
 */
export function ints(length: number): Int32Array {
  if (length > SLAB / 2) return new Int32Array(length);
  if (used + length > SLAB || slab.byteLength === 0) {
    slab = new ArrayBuffer(4 * SLAB);
    used = 0;
  }
  used += length;
  return new Int32Array(slab, 4 * (used - length), length);
}

/** A copy with room for at least `length` integers. */
export function grown(data: Int32Array, length: number): Int32Array {
  const larger = ints(2 * length);
  larger.set(data);
  return larger;
}

/** A stack of integers that keeps its memory when it shrinks. */
export class IntStack {
  data = ints(256);
  length = 0;

  push(value: number): void {
    if (this.length === this.data.length) this.data = grown(this.data, this.length);
    this.data[this.length++] = value;
  }

  pop(): number {
    return this.data[--this.length];
  }
}
