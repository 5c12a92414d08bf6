// Statements in the form in which a `Jotter` reads them. A set of digits is a number, with bit 0 for the digit 1.
import { lowest } from "../../rules/sums/sum.js";
import { flatten, range, remembered } from "../../util/arrays.js";
import type { Values } from "../compile/check.js";
import { slotsOf } from "../compile/grid.js";
import type { Placed } from "../compile/rules.js";
import { authored, isKind, type Statement, type StatementOf } from "../compile/statements.js";
import { partnersOf } from "../model/constraints.js";
import { diagramOf, type Diagram } from "../model/diagram.js";
import { mustDiffer, sharedGroups } from "../model/pointing.js";
import { waysAtMedium } from "../model/sequences.js";

/** The bits that are used of a number, which keeps it a small integer. */
export const WORD = 30;
/** Going through more ways than these is slower than the deducer is with their diagram. */
const MOST_WAYS = 8000;
const MOST_STEPS = 20 * MOST_WAYS;

/** The ways to fill the cells of a sequence. */
class Ways {
  /** How many batches of 32 they make. */
  readonly batches: number;
  /** The bits of their cells are looked up in pieces of this width, so many of which lie in the first number. */
  private readonly width: number;
  private readonly lowPieces: number;
  private readonly pieces: number;
  /** By batch, piece and set of that piece's bits: the ways that have no other bit there. */
  private readonly within: Int32Array;

  constructor(
    /**
     * Three numbers for each: the digits of as many cells as fit in a word, those of the others, and the digits that it
     * puts into each group. Each cell and each group takes as many bits as the board has digits.
     */
    readonly list: Int32Array,
    /** For each cell, the digits that any way gives it. */
    readonly possible: readonly number[],
    side: number,
  ) {
    // A table for all of a cell's digits would take too much room on a large board.
    const width = (this.width = side <= 6 ? side : 3);
    const inLow = Math.min(possible.length, Math.floor(WORD / side));
    this.lowPieces = Math.ceil((inLow * side) / width);
    const pieces = (this.pieces = this.lowPieces + Math.ceil(((possible.length - inLow) * side) / width));
    this.batches = Math.ceil(list.length / 96);
    const within = (this.within = new Int32Array((this.batches * pieces) << width));
    for (let way = 0; 3 * way < list.length; way++)
      for (let piece = 0; piece < pieces; piece++)
        within[this.entryOf(way >> 5, piece, list[3 * way], list[3 * way + 1])] |= 1 << way;
    // A set takes in those with one bit fewer.
    for (let bit = 1; bit < 1 << width; bit *= 2)
      for (let at = bit; at < within.length; at = (at + 1) | bit) within[at] |= within[at ^ bit];
  }

  /** The ways of a batch that keep to some digits, as bits. */
  keeping(batch: number, low: number, high: number): number {
    let left = ~0;
    for (let piece = 0; piece < this.pieces && left !== 0; piece++)
      left &= this.within[this.entryOf(batch, piece, low, high)];
    return left;
  }

  private entryOf(batch: number, piece: number, low: number, high: number): number {
    const { width, lowPieces } = this;
    const bits = piece < lowPieces ? low >> (piece * width) : high >> ((piece - lowPieces) * width);
    return ((batch * this.pieces + piece) << width) | (bits & ((1 << width) - 1));
  }
}

const NONE: never[] = [];

/** One of: digits that a cell keeps to, an arc from one cell of a pair to the other, and a sequence. */
export class Note {
  /** For an arc: its other cell, and for each set of digits in its own cell, those that the other may have. */
  target = -1;
  partners: Int32Array | null = null;
  /** For a sequence. */
  ways: Ways | null = null;
  /** The most that medium goes through. */
  fewWays = Infinity;
  /** The places of the cells in each group of `ways`. */
  groups: readonly (readonly number[])[] = NONE;
  /** After `keepTo`: how many ways are left, the digits that any gives its cells, and those that all put in its groups. */
  count = 0;
  low = -1;
  high = -1;
  common = 0;

  constructor(
    readonly tier: number,
    /** A technique says all that it can at its own tier. */
    readonly isTechnique: boolean,
    readonly cells: readonly number[],
    /** For each cell, the digits that it may have whatever the others hold. */
    readonly possible: readonly number[],
  ) {}

  /** The same of the cells so far on in reading order. */
  shifted(by: number): Note {
    const cells = this.cells.map((cell) => cell + by);
    const note = new Note(this.tier, this.isTechnique, cells, this.possible);
    note.target = this.target + by;
    note.partners = this.partners;
    note.ways = this.ways;
    note.fewWays = this.fewWays;
    note.groups = this.groups;
    return note;
  }

  isWithin(area: readonly number[]): boolean {
    return this.cells.every((cell) => area.includes(cell)) && (!this.partners || area.includes(this.target));
  }

  /** Goes through the ways that keep to some digits, which are packed as a way's are. */
  keepTo(ownLow: number, ownHigh: number): void {
    // Most looks come after the last has struck out what no way has, and the ways are then the same.
    if (ownLow === this.low && ownHigh === this.high) return;
    const ways = this.ways as Ways;
    const { list } = ways;
    let count = 0;
    let low = 0;
    let high = 0;
    let common = ~0;
    for (let batch = 0; batch < ways.batches; batch++) {
      for (let rest = ways.keeping(batch, ownLow, ownHigh); rest !== 0; rest &= rest - 1) {
        const at = 3 * (32 * batch + lowest(rest));
        count++;
        low |= list[at];
        high |= list[at + 1];
        common &= list[at + 2];
      }
    }
    this.count = count;
    this.low = low;
    this.high = high;
    this.common = common;
  }

  /** Whether a solution on a board of this side keeps it. */
  fits(values: Values, side: number): boolean {
    const { cells, possible, partners, ways } = this;
    const perWord = (WORD / side) | 0;
    let low = 0;
    let high = 0;
    for (let place = 0; place < cells.length; place++) {
      const digit = 1 << (values[cells[place]] - 1);
      if (!(possible[place] & digit)) return false;
      if (place < perWord) low |= digit << (place * side);
      else high |= digit << ((place - perWord) * side);
    }
    if (partners) return ((partners[low] >> (values[this.target] - 1)) & 1) === 1;
    for (let batch = 0; ways && batch < ways.batches; batch++) if (ways.keeping(batch, low, high) !== 0) return true;
    return !ways;
  }
}

/** Those that hold in a solution. Only a guess or an author's mistake gives others, and the deducer meets a mistake. */
export function fitting(notes: readonly Note[], values: Values, side: number): Note[] {
  return notes.filter((note) => note.fits(values, side));
}

function noteOf({ source: { tier } }: Statement, cells: number[], possible: readonly number[]): Note {
  return new Note(tier ?? 0, tier !== undefined, cells, possible);
}

const setOf = (digits: readonly number[]): number => digits.reduce((set, digit) => set | (1 << (digit - 1)), 0);

/** What a clue says, with its techniques. */
export const notesOn = remembered(({ statements, techniques }: Placed) => notesFor(statements, techniques));

/** What the techniques say that draw on all the clues. */
export const jointNotes = remembered((techniques: readonly Statement[]) => notesFor([], techniques) as Note[]);

/** Null if one of the `rules` cannot be read. A technique that cannot is left out, which only makes a jotter weaker. */
export function notesFor(rules: readonly Statement[], techniques: readonly Statement[]): Note[] | null {
  const own = rules.map(notesOf);
  if (own.includes(null)) return null;
  return flatten((own as Note[][]).concat(techniques.map((statement) => notesOf(statement) ?? [])));
}

/** Null if it is of another kind, or too large. */
function notesOf(statement: Statement): Note[] | null {
  return authored(statement.source.where, () => {
    const cells: number[] = [];
    for (const { id } of slotsOf(statement.constraint.on)) cells.push(id);
    if (isKind(statement, "is")) {
      const { on, test } = statement.constraint;
      return [noteOf(statement, cells, [setOf(on[0].values.filter((digit) => test(digit)))])];
    }
    if (isKind(statement, "pair")) return [arcOf(statement, cells, 0), arcOf(statement, cells, 1)];
    return isKind(statement, "sequence") && !statement.constraint.runs ? sequenceOf(statement, cells) : null;
  });
}

function arcOf(statement: StatementOf<"pair">, cells: number[], side: number): Note {
  const own = partnersOf(statement.constraint)[side].map(setOf);
  const partners = new Int32Array(1 << own.length);
  for (let set = 1; set < partners.length; set++) partners[set] = partners[set & (set - 1)] | own[lowest(set)];
  const note = noteOf(statement, [cells[side]], [setOf(own.flatMap((set, at) => (set ? at + 1 : [])))]);
  note.target = cells[1 - side];
  note.partners = partners;
  return note;
}

function sequenceOf(statement: StatementOf<"sequence">, cells: number[]): Note[] | null {
  const { constraint, grid } = statement;
  const perWord = Math.floor(WORD / grid.width);
  const diagram = cells.length > 0 && cells.length <= 2 * perWord && diagramOf(constraint);
  if (!diagram) return null;
  // As in the model, no way repeats a digit in a line, and a combination draws on its digits there.
  const shared = constraint.isCombination ? sharedGroups(statement) : [];
  const groups =
    shared.length === 0 && mustDiffer(statement) ? [range(cells.length)] : shared.map(({ places }) => places);
  const known = waysIn(diagram);
  const key = groups.join(" ");
  if (!known.has(key)) known.set(key, listed(diagram, groups, grid.width));
  const ways = known.get(key);
  if (!ways) return null;
  const note = noteOf(statement, cells, ways.possible);
  note.ways = ways;
  note.fewWays = waysAtMedium(constraint);
  if (shared.length > 0) note.groups = groups.slice(0, perWord);
  return [note];
}

/** By the groups of its variables that must differ. */
const waysIn = remembered<Diagram, Map<string, Ways | null>>(() => new Map());

function listed(diagram: Diagram, groups: readonly (readonly number[])[], side: number): Ways | null {
  const { from, to, choice, owner, starts } = diagram;
  const perWord = Math.floor(WORD / side);
  const list: number[] = [];
  const [held, possible] = [diagram.domains.map(() => 0), diagram.domains.map(() => 0)];
  const rivals = held.map((_, place) =>
    range(place).filter((other) => groups.some((group) => group.includes(place) && group.includes(other))),
  );
  const firsts = new Int32Array(diagram.nodes);
  for (let edge = from.length - 1; edge >= 0; edge--) firsts[from[edge]] = edge;
  let steps = 0;
  const groupsAt = held.map((_, place) =>
    groups.reduce((bits, group, at) => (at < perWord && group.includes(place) ? bits | (1 << (at * side)) : bits), 0),
  );
  const note = (): void => {
    let low = 0;
    let high = 0;
    let common = 0;
    for (let place = 0; place < held.length; place++) {
      possible[place] |= held[place];
      if (place < perWord) low |= held[place] << (place * side);
      else high |= held[place] << ((place - perWord) * side);
      common |= held[place] * groupsAt[place];
    }
    list.push(low, high, common);
  };
  const walk = (node: number): void => {
    if (node === 1) return note();
    const place = owner[choice[firsts[node]]];
    let taken = 0;
    for (let at = 0; at < rivals[place].length; at++) taken |= held[rivals[place][at]];
    for (let edge = firsts[node]; from[edge] === node && ++steps <= MOST_STEPS; edge++) {
      held[place] = 1 << (choice[edge] - starts[place]);
      if (!(held[place] & taken)) walk(to[edge]);
    }
  };
  if (from.length > 0) walk(0);
  return steps > MOST_STEPS || list.length > 3 * MOST_WAYS ? null : new Ways(new Int32Array(list), possible, side);
}
