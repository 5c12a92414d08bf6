// A `Pencil` that also reads a genre's clues. It keeps no reasons and needs no model, so a clue is put in or taken out
// for next to nothing. It is sound, so what it solves is unique. It takes the deducer's steps but for some short
// what-ifs, and may thus think a puzzle harder than it is: the deducer rates whatever is made with it.
import type { Houses } from "../../rules/digits/houses.js";
import type { Pencil } from "../../rules/digits/pencil.js";
import { Worksheet } from "../../rules/digits/worksheet.js";
import { DIGIT_COUNTS, isSingle } from "../../rules/sums/sum.js";
import { EXPERT } from "../../solver/deducer/lookahead.js";
import { remembered, times } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import type { Values } from "../compile/check.js";
import type { Grid } from "../compile/grid.js";
import { housesAmong } from "../compile/houses.js";
import type { Rules } from "../compile/rules.js";
import { knowDistinct } from "../model/pointing.js";
import { AT_EASY } from "../model/sequences.js";
import { fitting, notesFor, WORD, type Note } from "./notes.js";
import { Supposer } from "./supposer.js";

/** An arc has an entry for each set of digits. */
const LARGEST_SIDE = 12;
const HARD = 2;

/** A point that it can go back to. */
interface Bookmark {
  left?: Int32Array;
  notes: number;
}

export class Jotter {
  /** The cells that were open, summed over each time that it had to turn to the sequences. */
  effort = 0;
  private level = 0;
  private solution: Values = [];
  /** The cell of the last what-if. */
  private cursor = 0;

  private readonly supposer: Supposer | null;
  private readonly sheet: Worksheet;
  private readonly pencil: Pencil;
  /** The pencil's marks as the notes last saw them. Here and in the notes, bit 0 is for the digit 1. */
  private readonly seen: Int32Array;
  private readonly all: number;
  private readonly notes: Note[] = [];
  /** By cell, the arcs that leave it and the sequences that it is in. */
  private readonly notesOn: Note[][];
  /** The sequences whose cells have changed. */
  private readonly due: Note[] = [];
  /** Set when a note has struck something out. */
  private isStale = false;

  constructor(
    private readonly houses: Houses,
    /** What holds besides, whatever the clues. */
    private readonly standing: readonly Note[],
    /** Of hard's what-ifs. */
    rounds: number,
  ) {
    this.sheet = new Worksheet(houses);
    this.pencil = this.sheet.pencil;
    this.seen = new Int32Array(houses.of.length);
    this.all = (1 << houses.side) - 1;
    this.notesOn = houses.of.map(() => []);
    this.supposer = rounds > 0 ? new Supposer(houses, this.notesOn, rounds) : null;
  }

  /** Starts on an empty board, which has this solution if one is known. */
  start(level: number, solution: Values = []): void {
    this.backTo({ notes: 0 });
    this.level = level;
    this.solution = solution;
    this.effort = this.cursor = 0;
    this.add(solution.length > 0 ? fitting(this.standing, solution, this.houses.side) : this.standing);
  }

  /** They must hold in the solution, since it would never get past a contradiction. */
  add(notes: readonly Note[]): void {
    for (const note of notes) {
      this.notes.push(note);
      if (note.ways || note.partners) for (const cell of note.cells) this.notesOn[cell].push(note);
      this.review(note);
    }
  }

  /** For after `close`. */
  bookmark(): Bookmark {
    return { left: this.pencil.saved(), notes: this.notes.length };
  }

  backTo({ left, notes }: Bookmark): void {
    const { pencil, seen } = this;
    while (this.notes.length > notes) {
      const note = this.notes.pop() as Note;
      if (note.ways || note.partners) for (const cell of note.cells) this.notesOn[cell].pop();
    }
    pencil.restore(left);
    for (let cell = 0; cell < seen.length; cell++) seen[cell] = pencil.left[cell] >> 1;
    this.due.length = 0;
  }

  /**
   * Concludes all that its level can, and returns whether that solves the board. It turns to triples, fish, wings and
   * what-ifs only while so many cells are `open`.
   */
  close(open = 1): boolean {
    for (;;) {
      this.follow();
      const own = this.countOpen();
      if (own === 0 || own < open || !this.takeDearStep()) return own === 0;
    }
  }

  /** Where `close` has stalled, takes one step of a higher level. Returns whether that found anything. */
  stepAt(level: number): boolean {
    const own = this.level;
    this.level = level;
    this.isStale = false;
    if (own < HARD) for (const note of this.notes) this.review(note);
    this.lookAtDue();
    if (!this.isStale) this.pencil.close(level > 0);
    const found = this.hasNews() || this.takeDearStep();
    this.level = own;
    return found;
  }

  countOpen(): number {
    let open = 0;
    for (let cell = 0; cell < this.seen.length; cell++) if (!isSingle(this.seen[cell])) open++;
    return open;
  }

  get open(): number[] {
    return this.houses.board.cells.filter((cell) => !isSingle(this.seen[cell]));
  }

  /** A solution of the empty board, by guessing. Null if a guess leads nowhere. */
  guessed(random: Random): Values | null {
    const { seen } = this;
    this.start(this.standing.length > 0 ? HARD : 0);
    for (let cell = 0; this.follow(); cell++) {
      while (cell < seen.length && isSingle(seen[cell])) cell++;
      if (cell === seen.length) return times(cell, (each) => 32 - Math.clz32(seen[each]));
      let rest = seen[cell];
      for (let passed = random.below(DIGIT_COUNTS[rest]); passed > 0; passed--) rest &= rest - 1;
      this.keep(cell, rest & -rest);
    }
    return null;
  }

  private keep(cell: number, digits: number): void {
    if (((this.pencil.left[cell] >> 1) & ~digits) === 0) return;
    this.pencil.keep(cell, digits << 1);
    this.isStale = true;
  }

  private hasNews(): boolean {
    for (let cell = 0; cell < this.seen.length; cell++)
      if (this.seen[cell] !== this.pencil.left[cell] >> 1) return true;
    return false;
  }

  /** Concludes all that single notes and the pencil can. Returns false on a contradiction. */
  private follow(): boolean {
    const { pencil, seen, notesOn } = this;
    const { left } = pencil;
    for (let withPairs = false; ;) {
      if (!pencil.close(withPairs)) return false;
      this.isStale = false;
      for (let cell = 0; cell < seen.length; cell++) {
        if (seen[cell] === left[cell] >> 1) continue;
        seen[cell] = left[cell] >> 1;
        const notes = notesOn[cell];
        for (let at = 0; at < notes.length; at++) this.notice(notes[at]);
      }
      if (!this.isStale) this.lookAtDue();
      if (!this.isStale && (withPairs || this.level === 0)) return true;
      withPairs = !this.isStale;
    }
  }

  /** What an arc goes by: at easy, only a digit that is written. */
  private viewOf(note: Note, cell: number): number {
    const own = this.seen[cell];
    return this.level > 0 || note.isTechnique || isSingle(own) ? own : this.all;
  }

  private review(note: Note): void {
    if (note.tier > this.level) return;
    for (let place = 0; place < note.cells.length; place++) this.keep(note.cells[place], note.possible[place]);
    this.notice(note);
  }

  private notice(note: Note): void {
    if (note.tier > this.level) return;
    if (note.partners) this.keep(note.target, note.partners[this.viewOf(note, note.cells[0])]);
    else if (note.ways && !this.due.includes(note)) this.due.push(note);
  }

  /** Each goes by the same marks, so their order does not matter. */
  private lookAtDue(): void {
    const { due } = this;
    if (due.length === 0) return;
    this.effort += this.countOpen();
    while (due.length > 0) this.look(due.pop() as Note);
  }

  /** Whatever holds in all the ways that a sequence has left, if the level goes through so many. */
  private look(note: Note): void {
    const { all } = this;
    const { side } = this.houses;
    const { cells, groups } = note;
    const level = note.isTechnique ? HARD : this.level;
    const perWord = (WORD / side) | 0;
    let low = 0;
    let high = 0;
    let open = 0;
    for (let place = 0; place < cells.length; place++) {
      const own = this.seen[cells[place]];
      const view = level > 0 || isSingle(own) ? own : all;
      if (place < perWord) low |= view << (place * side);
      else high |= view << ((place - perWord) * side);
      if (!isSingle(own)) open++;
    }
    if (level === 0 && open > AT_EASY.open) return;
    note.keepTo(low, high);
    const strikes = note.low !== low || note.high !== high;
    if (strikes && (level >= HARD || open <= 1 || note.count <= (level === 0 ? AT_EASY.ways : note.fewWays))) {
      for (let place = 0; place < cells.length; place++) {
        const digits = place < perWord ? note.low >> (place * side) : note.high >> ((place - perWord) * side);
        this.keep(cells[place], digits & all);
      }
    }
    for (let group = 0; level > 0 && open > 0 && group < groups.length; group++) {
      const used = (note.common >> (group * side)) & all;
      if (used !== 0) this.point(cells, groups[group], used);
    }
  }

  /** Digits that lie at some places among some cells are out for the rest of a house that has those. */
  private point(cells: readonly number[], places: readonly number[], digits: number): void {
    const { of } = this.houses;
    for (const house of of[cells[places[0]]]) {
      let inside = 1;
      while (inside < places.length && of[cells[places[inside]]].includes(house)) inside++;
      if (inside < places.length) continue;
      for (const cell of this.houses.cells[house])
        if (this.seen[cell] & digits && !cells.includes(cell)) this.keep(cell, ~digits);
    }
  }

  /** Returns whether it found anything. */
  private takeDearStep(): boolean {
    if (this.level < HARD) return false;
    this.sheet.close(HARD);
    return this.hasNews() || (this.level === EXPERT ? this.suppose() : this.supposeBriefly());
  }

  /** Hard's what-ifs, where a solver would look for one: at a clue's cell with two digits. Returns whether one failed. */
  private supposeBriefly(): boolean {
    const { seen, supposer } = this;
    this.isStale = false;
    for (let cell = 0; supposer && cell < seen.length; cell++) {
      if (DIGIT_COUNTS[seen[cell]] !== 2 || this.notesOn[cell].length === 0) continue;
      const digit = 1 << (this.solution[cell] - 1);
      if (supposer.refutes(seen, cell, seen[cell] ^ digit)) this.keep(cell, digit);
    }
    return this.isStale;
  }

  /** Strikes out the next candidate that fails if it is followed to the end. Returns whether there was one. */
  private suppose(): boolean {
    const { seen, effort } = this;
    const before = this.bookmark();
    for (let untried = seen.length; untried > 0; untried--) {
      const cell = (this.cursor = (this.cursor + 1) % seen.length);
      for (let rest = seen[cell] & ~(1 << (this.solution[cell] - 1)); rest !== 0; rest &= rest - 1) {
        this.keep(cell, rest & -rest);
        const fails = !this.follow();
        this.backTo(before);
        this.effort = effort;
        if (!fails) continue;
        this.keep(cell, ~(rest & -rest));
        return true;
      }
    }
    return false;
  }
}

const jottersOf = remembered((rules: Rules) =>
  remembered((grid: Grid): { jotter?: Jotter } => {
    const always = rules.always(grid);
    const { houses } = grid.answers.length === 1 && grid.walls.length === 0 ? housesAmong(always) : {};
    if (!houses || houses.side > LARGEST_SIDE) return {};
    knowDistinct(grid, always);
    const others = always.filter(
      ({ constraint: { kind, on } }) => kind !== "distinct" || new Set(on).size !== houses.side,
    );
    const standing = notesFor(others, rules.techniques(grid));
    // It has none of medium's what-ifs, so beside those it would take many a medium puzzle for a hard one.
    const { medium, hard = 0 } = rules.definition.make?.whatIfs ?? {};
    return standing ? { jotter: new Jotter(houses, standing, medium === 0 ? hard : 0) } : {};
  }),
);

/** The board's one jotter, if it has houses and no regions, and if a jotter can read all its rules. */
export function jotterFor(rules: Rules, grid: Grid): Jotter | undefined {
  const { boxes, answer, regions } = rules.definition;
  return boxes || regions || "chain" in answer ? undefined : jottersOf(rules)(grid).jotter;
}
