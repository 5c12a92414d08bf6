/** What the cases of fillomino and polycubeous share. Cells are in reading order, and "#" is a gap. */
import { expect } from "vitest";

function neighboursOf({ width, height, depth = 1 }, cell) {
  const [col, row, layer] = [cell % width, Math.floor(cell / width) % height, Math.floor(cell / (width * height))];
  return [
    [col > 0, -1],
    [col < width - 1, 1],
    [row > 0, -width],
    [row < height - 1, width],
    [layer > 0, -width * height],
    [layer < depth - 1, width * height],
  ].flatMap(([inside, step]) => (inside ? [cell + step] : []));
}

/** Every way to cut the cells into connected regions of which no two of a size touch, as each cell's region size. */
export function* allDivisions(size, clues, numbers = clues.map((clue) => (clue === "#" ? clue : null))) {
  const first = numbers.indexOf(null);
  if (first < 0) return yield numbers;
  const regions = new Map([[`${first}`, [first]]]);
  for (const region of regions.values()) {
    const around = region.flatMap((cell) => neighboursOf(size, cell)).filter((cell) => !region.includes(cell));
    for (const cell of around.filter((cell) => numbers[cell] === null)) {
      const larger = [...region, cell].sort((a, b) => a - b);
      regions.set(larger.join(), larger);
    }
    if (around.some((cell) => numbers[cell] === region.length)) continue;
    if (region.some((cell) => clues[cell] !== null && clues[cell] !== region.length)) continue;
    const filled = numbers.map((number, cell) => (region.includes(cell) ? region.length : number));
    yield* allDivisions(size, clues, filled);
  }
}

/** A few givens for a board: mostly right, sometimes of any size. */
export function randomClues(size, blank, random) {
  const anchor = random.below(blank.length);
  const seed = blank.map((clue, cell) => clue ?? (cell === anchor ? random.between(1, blank.length) : null));
  const numbers = random.pick([...allDivisions(size, seed), blank.map((clue) => clue ?? 2)]);
  const clue = (cell) => (random.chance(10) ? random.between(1, 13) : numbers[cell]);
  return blank.map((gap, cell) => gap ?? (cell === anchor || random.chance(25) ? clue(cell) : null));
}

export function regionsOf(size, numbers) {
  const regions = [];
  numbers.forEach((number, first) => {
    if (number === "#" || regions.some((region) => region.includes(first))) return;
    const region = new Set([first]);
    for (const cell of region) for (const o of neighboursOf(size, cell)) if (numbers[o] === number) region.add(o);
    regions.push([...region]);
  });
  return regions;
}

export function expectGoodRegions({ size, difficulty, id }, clues, numbers, leastSizes) {
  const count = (items, test) => items.filter(test).length;
  const cells = count(numbers, (number) => number !== "#");
  const givens = count(clues, (clue) => typeof clue === "number");
  expect(givens).toBeLessThanOrEqual(cells / 2);
  expect(count(clues, (clue) => clue === 1)).toBeLessThanOrEqual(givens / 5);
  expect(count(numbers, (number) => number === 1)).toBeLessThanOrEqual(cells / 5);
  const regions = regionsOf(size, numbers);
  expect(new Set(regions.map((region) => region.length)).size).toBeGreaterThanOrEqual(leastSizes);
  const hidden = regions.filter((region) => region.length > 2 && region.every((cell) => clues[cell] === null));
  if (difficulty.level === "easy") expect(hidden, id).toEqual([]);
}
