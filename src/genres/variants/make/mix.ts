// A request's rules as the generator sees them: how much of each kind to draw, and the floors of a good puzzle.
import type { Job } from "../../../genre/generator.js";
import type { ClueKind } from "../../../kit/clues.js";
import type { Placed } from "../../../kit/compile/rules.js";
import { countOf } from "../../../util/arrays.js";
import { InputError } from "../../../util/errors.js";
import { KINDS } from "../definition.js";
import { lifeCircle, lifeSquare } from "../life.js";
import { givensIn, rulesIn } from "../requests.js";

/** How setters use a kind of clue on a 9x9. One from a plugin gets the usual habits of its place. */
interface Habit {
  /** How much to draw of it alone at hard: cells for a line or an area, and otherwise clues. */
  amount?: number;
  /** The least mean length of its lines, if not 4. */
  length?: number;
  /** The sizes to draw from, in place of its place's range. */
  sizes?: readonly number[];
  /** Which of its cells have a ring or a bulb, beside which a dot has no room. */
  rings?: "first" | "ends";
  /** It says too little for the usual limit on givens. */
  weak?: boolean;
  /** It says the same from either end, so its row or diagonal has room for one. */
  eitherEnd?: boolean;
}

const HABITS: Record<string, Habit | undefined> = {
  arrow: { amount: 54, rings: "first", length: 3, sizes: [3, 3, 4, 4, 4, 5] },
  between: { amount: 52, rings: "ends", weak: true, sizes: [4, 5, 5, 6, 7] },
  "black-dot": { amount: 24, weak: true },
  cage: { amount: 62, sizes: [2, 2, 3, 3, 3, 4, 4] },
  clone: { amount: 32, weak: true, sizes: [3, 4, 4, 5] },
  "double-arrow": { amount: 62, rings: "ends", sizes: [3, 4, 5, 6, 6, 7] },
  entropic: { amount: 48, weak: true, sizes: [4, 5, 6, 7, 8] },
  even: { amount: 22, weak: true },
  "extra-region": { amount: 36, weak: true },
  greater: { amount: 100 },
  "life-circle": { amount: 40 },
  "life-square": { amount: 40 },
  "little-killer": { amount: 22, eitherEnd: true },
  odd: { amount: 26, weak: true },
  palindrome: { amount: 42, weak: true, sizes: [4, 5, 5, 6, 7] },
  quad: { amount: 22 },
  "region-sum": { amount: 64, sizes: [4, 4, 5, 5, 6, 7] },
  renban: { amount: 64, sizes: [4, 4, 4, 5] },
  sandwich: { amount: 18, eitherEnd: true },
  thermo: { amount: 54, rings: "first", sizes: [4, 4, 5, 5, 6, 7] },
  v: { amount: 14, weak: true },
  whisper: { amount: 58, sizes: [4, 5, 6, 7, 8] },
  x: { amount: 26, weak: true },
  zipper: { amount: 58, sizes: [4, 5, 5, 5, 7, 7] },
};

const USUAL_AMOUNTS: Record<string, number> = { edge: 40, cell: 24, corner: 20, outside: 30, diagonal: 20 };
/** Of these, two say enough together. */
const PAIRED = ["x", "v", "black-dot"];

/** The most givens on a 9x9 at easy, at medium and from hard. */
const MOST_GIVENS = { usual: [24, 14, 8], weak: [30, 24, 20] };
const FEWEST_EASY_GIVENS = 26;

export function habitOf({ id }: ClueKind): Habit {
  return HABITS[id] ?? {};
}

/** Whether it is a rule for the whole board, and has no place to choose. */
export function isWholeBoard({ at }: ClueKind): boolean {
  return at.kind === "board" || (at.kind === "diagonal" && at.long);
}

/** Whether it is measured by its cells. */
export function spreads({ at }: ClueKind): boolean {
  return at.kind === "line" || at.kind === "area" || at.kind === "twins";
}

export function kindNamed(id: string): ClueKind {
  const kind = KINDS.find((each) => each.id === id);
  if (!kind) throw new InputError(`A rule needs the type "${id}", which is unknown.`);
  return kind;
}

export class Mix {
  readonly side: number;
  readonly isJigsaw: boolean;
  readonly isWindoku: boolean;
  /** By id, with those that they need. */
  readonly kinds: readonly ClueKind[];
  /** Those of them whose places are the generator's to choose. */
  readonly drawn: readonly ClueKind[];
  /** Those of them that count in a still life. */
  readonly counters: readonly ClueKind[];
  /** The limit of `--givens`. */
  readonly asked: number | undefined;

  constructor({ options, size }: Pick<Job, "options" | "size">) {
    const names = rulesIn(options);
    this.side = size.width;
    this.isJigsaw = names.includes("jigsaw");
    this.isWindoku = names.includes("windoku");
    this.asked = givensIn(options, size);
    const ids = new Set(names.filter((name) => name !== "jigsaw" && name !== "windoku"));
    for (const id of ids) kindNamed(id).needs?.forEach((other) => ids.add(other));
    this.drawn = [...ids]
      .sort()
      .map(kindNamed)
      .filter((kind) => !isWholeBoard(kind));
    this.counters = this.drawn.filter((kind) => kind === lifeCircle || kind === lifeSquare);
    if (this.isWindoku) ids.add("extra-region");
    this.kinds = [...ids].sort().map(kindNamed);
  }

  /** A count for a 9x9, on this board. */
  scaled(count: number): number {
    return Math.ceil((count * this.side * this.side) / 81);
  }

  /** How many givens a good puzzle of a level has. */
  givensAt(level: number): [least: number, most: number] {
    const { drawn, asked = Infinity } = this;
    if (drawn.length === 0) {
      const least = level === 0 ? this.scaled(FEWEST_EASY_GIVENS) : 0;
      return [least <= asked ? least : 0, Infinity];
    }
    const isWeak = drawn.every((kind) => habitOf(kind).weak) && countOf(drawn, ({ id }) => PAIRED.includes(id)) < 2;
    return [0, this.scaled(MOST_GIVENS[isWeak ? "weak" : "usual"][Math.min(level, 2)])];
  }

  /** The fewest clues of a kind in a good puzzle. */
  fewest(kind: ClueKind): number {
    const isAlone = this.kinds.length === 1 && !this.isJigsaw;
    if (kind.at.kind === "twins") return 1;
    if (kind.at.kind === "line") return this.side < 9 ? (this.side < 6 || !isAlone ? 1 : 2) : isAlone ? 3 : 2;
    return this.scaled(kind.standing ? 2 : this.drawn.length === 1 ? 5 : 3);
  }

  /** The sizes that its lines or areas may have. */
  sizesOf(kind: ClueKind): readonly number[] {
    const { side } = this;
    if (kind.standing) return [side];
    const [least, most] = "cells" in kind.at ? kind.at.cells : [1, 1];
    const first = kind.at.kind === "line" ? Math.min(Math.max(least, 4), most) : least;
    const sizes = habitOf(kind).sizes ?? Array.from({ length: most - first + 1 }, (_, step) => first + step);
    const shorter = side >= 8 ? 0 : side >= 6 ? 1 : 2;
    return sizes.map((size) => Math.max(size - shorter, Math.min(least, 3), habitOf(kind).sizes ? 0 : least));
  }

  /** How much of a kind to draw. Kinds that want the same places share them, and each other kind does a part of the work. */
  amountOf(kind: ClueKind): number {
    const placeOf = (each: ClueKind): string =>
      each.standing ? each.id : spreads(each) ? "cell" : each.at.kind === "diagonal" ? "outside" : each.at.kind;
    const rivals = countOf(this.drawn, (other) => placeOf(other) === placeOf(kind));
    const alone = habitOf(kind).amount ?? USUAL_AMOUNTS[kind.at.kind] ?? 56;
    const share = spreads(kind) || alone >= 40 ? (rivals > 1 ? 1.1 / rivals : 1) : 2 / (1 + rivals);
    const amount = alone * share * (rivals < this.drawn.length ? 0.85 : 1);
    return placeOf(kind) === "outside" ? (amount * this.side) / 9 : this.scaled(amount);
  }

  /** Whether there are enough clues of each kind, and its lines are long enough. */
  hasEnough(clues: readonly Placed[]): boolean {
    return this.drawn.every((kind) => {
      const own = clues.filter((placed) => placed.kind === kind);
      const { length = Math.min(4, Math.max(...this.sizesOf(kind))) } = habitOf(kind);
      const isLong =
        kind.at.kind !== "line" || this.side < 9 || own.flatMap(({ site }) => site.cells).length >= length * own.length;
      return isLong && own.length >= this.fewest(kind);
    });
  }
}
