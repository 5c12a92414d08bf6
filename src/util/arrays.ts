/** `make(0)` to `make(count - 1)`. Several times faster than `Array.from`, which shows in generation. */
export function times<T>(count: number, make: (index: number) => T): T[] {
  const items: T[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

/** It does without `times`, whose arrays V8 soon takes for ones of objects, and then reads more slowly. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < count; index++) numbers.push(index);
  return numbers;
}

export function countOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  let count = 0;
  for (let at = 0; at < items.length; at++) if (test(items[at])) count++;
  return count;
}

/** Adds a number to an ascending list. For short lists that come nearly in order, it is far quicker than `sort`. */
export function insertInOrder(numbers: number[], number: number): void {
  let at = numbers.push(number) - 1;
  for (; at > 0 && numbers[at - 1] > number; at--) numbers[at] = numbers[at - 1];
  numbers[at] = number;
}

/** The items by their keys, in the order in which those first come. */
export function groupedBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** A grid from a function of the cell's number in reading order. */
export function gridOf<T>({ width, height }: { width: number; height: number }, make: (cell: number) => T): T[][] {
  return times(height, (row) => times(width, (col) => make(row * width + col)));
}

/** A grid's cells in reading order. Several times faster than `flat`. */
export function flatten<T>(grid: readonly (readonly T[])[]): T[] {
  const items: T[] = [];
  for (const row of grid) for (let at = 0; at < row.length; at++) items.push(row[at]);
  return items;
}

/** Remembers `make`'s results for the last few keys. */
export function recent<K, V>(limit: number): (key: K, make: () => V) => V {
  const known = new Map<K, V>();
  return (key, make) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size >= limit) known.clear();
      known.set(key, (value = make()));
    }
    return value;
  };
}

/** `make`, with each result remembered for as long as its key exists. */
export function remembered<K extends object, V>(make: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = make(key)));
    return value;
  };
}
