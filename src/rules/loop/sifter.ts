import { OFF, type Board } from "../../board/board.js";
import { FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import { Model } from "../../solver/model/model.js";
import type { Knowledge, Tier } from "../../solver/model/vocabulary.js";
import { SingleLoopPropagator } from "../../solver/propagation/single-loop.js";
import { ClauseGroups, Entry } from "./clause-groups.js";
import { compassOf, WAYS } from "./compass.js";
import { ONE_LOOP } from "./model.js";

/** States every clue there could be, each under a switch, in clauses of at most five other literals. */
export type AnyClues = (model: Model, board: Board, lines: readonly Lit[]) => void;

/** The sifters of a large board hold megabytes, so a genre keeps those of only so many boards between requests. */
export const KEPT_BOARDS = 2;

/** The sum over an entry's literals tells whether at most one is open and none is true. */
const enum Read {
  False = 1,
  True = 8,
}

/** What is known at a point is a bit for each way that the loop takes, and above those four, one for each that it does not. */
const FOLLOWS_AT_POINT = new Uint8Array(256).map((_, known) => {
  const open = WAYS.filter((way) => !((known >> way) & 17));
  const lines = WAYS.filter((way) => (known >> way) & 1).length;
  const bits = open.reduce((all: number, way) => all | (1 << way), 0);
  if (lines === 2 || (lines === 0 && open.length === 1)) return bits << 4;
  return lines === 1 && open.length === 1 ? bits : 0;
});

/**
 * The deducer's propagation for a loop puzzle whose clues change all the time, on a board at least two points wide and
 * high. It finds the same facts in the same rounds as under `singleLoop` and the clues' clauses, but keeps no reasons, and
 * nothing is stated or wired for a draft: a clue's clauses come and go with its switch.
 */
export class LoopSifter implements Knowledge {
  readonly lines: readonly Lit[];
  /** The true literals, oldest first. */
  readonly lits: Int32Array;
  size = 1;
  failed = false;

  readonly arena;
  readonly explaining = false;
  readonly idle = false;
  dependsOnAll = false;

  private readonly switches: ReadonlyMap<number, Lit>;
  private readonly isSet: Uint8Array;
  /** By literal, from those up to `head`. That a switch is off counts as true, so no clause waits for it. */
  private readonly read: Uint8Array;
  private readonly unread: Uint8Array;
  private head = 0;
  private readonly start: number;
  private readonly groups: ClauseGroups;
  /** The (first entry, end of entries) of the parts in force, for each list from its floor up to its top. */
  private readonly inForce: Int32Array;
  private readonly floors: Int32Array;
  private readonly tops: Int32Array;
  private readonly atPoint: Uint8Array;
  /** The literal for each bit of each point, and for each literal of a line its two places among those. */
  private readonly exits: Int32Array;
  private readonly ends: Int32Array;
  /** How many edges are not read to be empty. */
  private possible: number;
  private readonly paths: SingleLoopPropagator;

  constructor(board: Board, anyClues: AnyClues, highest: Tier) {
    const model = new Model({ reader: "deducer", switchable: true });
    const lines = (this.lines = model.variables(board.edges.length));
    anyClues(model, board, lines);
    const count = 2 * model.variableCount;
    this.switches = model.switches;
    this.arena = model.arena;
    this.lits = new Int32Array(model.variableCount);
    this.isSet = new Uint8Array(count);
    this.isSet[TRUE] = 1;
    this.unread = new Uint8Array(count);
    for (const lit of model.switches.values()) this.unread[not(lit)] = Read.True;
    this.read = this.unread.slice();

    this.groups = new ClauseGroups(model, highest);
    let room = 0;
    this.floors = this.groups.room.map((parts) => (room += 2 * parts) - 2 * parts);
    this.tops = this.floors.slice();
    this.inForce = new Int32Array(room);

    this.atPoint = new Uint8Array(board.cells.length);
    this.exits = new Int32Array(8 * board.cells.length);
    this.ends = new Int32Array(4 * lines.length + 4);
    for (const point of board.cells) {
      for (const way of WAYS) {
        const edge = compassOf(board).edge(point, way);
        if (edge === OFF) this.atPoint[point] |= 16 << way;
        else this.join(lines[edge], 8 * point + way, way >> 1);
      }
    }
    this.possible = lines.length;
    this.paths = new SingleLoopPropagator({ kind: "singleLoop", rule: ONE_LOOP, board, edges: lines }, this);
    this.propagate();
    this.start = this.size;
  }

  switchOf(key: number): Lit {
    const lit = this.switches.get(key);
    if (lit === undefined) throw new RangeError(`No clue has the key ${key}.`);
    return lit;
  }

  isTrue(lit: Lit): boolean {
    return this.isSet[lit] === 1;
  }

  isOpen(lit: Lit): boolean {
    return this.isSet[lit] === this.isSet[not(lit)];
  }

  holds(lit: Lit): boolean {
    return this.read[lit] === Read.True;
  }

  /** The lines have the first variables. */
  isLine(lit: Lit): boolean {
    return lit > FALSE && lit >> 1 <= this.lines.length;
  }

  openEdges(): number[] {
    const open: number[] = [];
    for (let edge = 0; edge < this.lines.length; edge++) if (this.isOpen(this.lines[edge])) open.push(edge);
    return open;
  }

  /** How many points the loop is known to miss. */
  missedPoints(): number {
    let missed = 0;
    for (let point = 0; point < this.atPoint.length; point++) if (this.atPoint[point] >> 4 === 15) missed++;
    return missed;
  }

  imply(lit: Lit): void {
    const { isSet } = this;
    if (isSet[lit] === 1) return;
    if (isSet[lit ^ 1] === 1) this.failed = true;
    else isSet[(this.lits[this.size++] = lit)] = 1;
  }

  /** Concludes all that the rules allow. Returns false on a contradiction. */
  propagate(): boolean {
    while (this.head < this.size && !this.failed) this.round(2);
    return !this.failed;
  }

  /** Whether a supposition fails within so many rounds of the lowest tier. It leaves everything as it was. */
  refutes(lit: Lit, rounds: number): boolean {
    const { size } = this;
    this.imply(lit);
    for (; rounds > 0 && this.head < this.size && !this.failed; rounds--) this.round(1);
    const { failed } = this;
    this.undo(size);
    return failed;
  }

  /** Goes back to a size at which nothing was left to conclude: by default, to the empty board. */
  undo(size = this.start): void {
    const { lits, isSet, read, unread, atPoint, ends, tops } = this;
    const { parts, firstPart } = this.groups;
    for (let at = this.size - 1; at >= size; at--) {
      const lit = lits[at];
      isSet[lit] = 0;
      if (at >= this.head) continue;
      read[lit] = 0;
      read[lit ^ 1] = unread[lit ^ 1];
      if (this.isLine(lit)) {
        for (let end = 2 * lit; end < 2 * lit + 2; end++) atPoint[ends[end] >> 3] ^= 1 << (ends[end] & 7);
        if (lit & 1) this.possible++;
        else this.paths.forget((lit >> 1) - 1);
      } else for (let part = firstPart[lit]; part < firstPart[lit + 1]; part += 3) tops[parts[part]] -= 2;
    }
    this.size = this.head = size;
    this.failed = false;
  }

  private join(line: Lit, exit: number, end: number): void {
    this.exits[(this.ends[2 * line + end] = exit)] = line;
    this.exits[(this.ends[2 * not(line) + end] = exit + 4)] = not(line);
  }

  /** Reads what the last round has found, with so many of each literal's two lists. */
  private round(lists: number): void {
    const { lits, read, inForce, floors, tops } = this;
    for (const end = this.size; this.head < end && !this.failed;) {
      const lit = lits[this.head++];
      read[lit] = Read.True;
      read[lit ^ 1] = Read.False;
      for (let list = 2 * lit; list < 2 * lit + lists; list++)
        for (let at = floors[list], top = tops[list]; at < top; at += 2) this.check(inForce[at], inForce[at + 1]);
      if (this.isLine(lit)) this.follow(lit);
      else this.switchOn(lit);
    }
  }

  /** Applies the rules of the loop itself. */
  private follow(lit: Lit): void {
    const { atPoint, ends, exits } = this;
    for (let end = 2 * lit; end < 2 * lit + 2; end++) {
      const point = ends[end] >> 3;
      for (let bits = FOLLOWS_AT_POINT[(atPoint[point] ^= 1 << (ends[end] & 7))]; bits !== 0; bits &= bits - 1)
        this.imply(exits[8 * point + 31 - Math.clz32(bits & -bits)]);
    }
    if ((lit & 1) === 0) this.paths.notice((lit >> 1) - 1);
    else if (--this.possible === 1) this.implyLastLine();
  }

  private implyLastLine(): void {
    for (const line of this.lines) if (this.read[line] !== Read.False) this.imply(line);
  }

  private switchOn(lit: Lit): void {
    const { inForce, tops, read } = this;
    const { parts, firstPart } = this.groups;
    for (let part = firstPart[lit], stop = firstPart[lit + 1]; part < stop; part += 3) {
      const list = parts[part];
      inForce[tops[list]] = parts[part + 1];
      inForce[tops[list] + 1] = parts[part + 2];
      tops[list] += 2;
      if (read[list >> 1] === Read.True) this.check(parts[part + 1], parts[part + 2]);
    }
  }

  private check(from: number, to: number): void {
    const { read } = this;
    const { entries } = this.groups;
    for (let at = from; at < to; at += Entry.Length) {
      const sum = read[entries[at]] + read[entries[at + 1]] + read[entries[at + 2]] + read[entries[at + 3]];
      if ((sum - 3 * Read.False) >>> 1 !== 0) continue;
      // If all are false, implying the last is the contradiction.
      let open = at;
      while (open < at + 3 && read[entries[open]] !== 0) open++;
      this.imply(entries[open]);
    }
  }
}
