import { boardOf, OFF } from "../../board/board.js";
import { cellName, middleOf, type Mark } from "../../board/marks.js";
import type { Place } from "../../board/types.js";
import type { Domain } from "../../genre/domain.js";
import type { Genre, Puzzle } from "../../genre/genre.js";
import { placementOf, cellAt } from "../../genre/marks.js";
import { genreOf } from "../../genres/index.js";
import { describeMark, domainOf, countsRegions } from "../../genres/marks.js";
import { isPositive, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Meaning } from "../../solver/model/vocabulary.js";
import { listed } from "../../util/text.js";
import type { Part } from "../types.js";
import { merged } from "./sentences.js";

/** What a model's literals mean to a person: their words, their marks and their places. */
export class Facts {
  private readonly words: Record<Lit, string> = {};
  private readonly genre: Genre;
  private readonly domain: Domain;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly model: Model,
  ) {
    this.genre = genreOf(puzzle.genre);
    this.domain = domainOf(puzzle);
  }

  /** Empty if it means nothing to a person. */
  say(lit: Lit): string {
    return (this.words[lit] ??=
      this.read(lit, (meaning, index, value) => meaning.says?.(index, value)) ??
      this.marksOf([lit])
        .map((mark) => describeMark(this.puzzle, mark))
        .join(""));
  }

  /** Several as one clause, in reading order. */
  sayAll(lits: readonly Lit[], most?: number): string {
    return merged(
      inOrder(lits).map((lit) => this.say(lit)),
      most,
    );
  }

  /** The same, but where most of a cell's digits are ruled out, those that are left are named instead. */
  sayLeft(lits: readonly Lit[]): string {
    const marks = this.marksOf(lits);
    const words = inOrder(lits).map((lit) => {
      const cell = this.marksOf([lit]).find(({ kind }) => kind === "digit")?.at ?? [-1, -1];
      const left = this.digitsLeft(cell, marks);
      const isShorter = left.length > 0 && 2 * left.length < this.digitsAt(cell).length;
      return isShorter ? `${cellName(cell)} can only be ${listed(left.map(this.domain.label))}` : this.say(lit);
    });
    return merged(words);
  }

  /** Whether some grounds leave one digit in a cell that their conclusion is not about. */
  settlesOther(given: readonly Lit[], lits: readonly Lit[]): boolean {
    const [marks, own] = [this.marksOf(given), this.placesOf(lits).map(String)];
    return marks.some(({ at }) => !own.includes(String(at)) && this.digitsLeft(at, marks).length === 1);
  }

  marksOf(lits: readonly Lit[]): Mark[] {
    return lits.flatMap(
      (lit) =>
        this.read(lit, (meaning, index, value) => {
          if (!value && meaning.otherwise) return [{ ...meaning.otherwise(index), value: true }];
          const spot = meaning.spot?.(index);
          return spot ? [{ ...spot, value }] : meaning.marks?.(index, value);
        }) ?? [],
    );
  }

  /** Those of its marks that a board can show. None says that a bridge stays single. */
  visibleOf(lits: readonly Lit[]): Mark[] {
    return this.marksOf(lits).filter(({ kind, value, digit }) => value || kind !== "bridge" || digit !== 2);
  }

  /** Those that are worth a step of their own. Nobody seeks out each place where a grid does not start. */
  drawnOf(lits: readonly Lit[]): Mark[] {
    return this.visibleOf(lits).filter(({ kind, value }) => value || !placementOf(this.genre, kind));
  }

  placesOf(lits: readonly Lit[]): Place[] {
    return lits.flatMap(
      (lit) =>
        this.read(lit, (meaning, index) => meaning.at?.(index, isPositive(lit))) ?? this.marksOf([lit]).map(middleOf),
    );
  }

  /** Whether it is a part of the answer, which every solver writes down, rather than a cross, a dot or a note. */
  isEntry(lit: Lit): boolean {
    return this.model.isMove(lit) && this.marksOf([lit]).some(({ value }) => value);
  }

  isMove(lit: Lit): boolean {
    return this.model.isMove(lit);
  }

  sidesOf(lits: readonly Lit[]): Part["sides"] {
    const sided = [...new Set(lits)].filter((lit) => this.read(lit, ({ isSide }) => isSide));
    const [inside, outside] = [0, 1].map((sign) => this.placesOf(sided.filter((lit) => (lit & 1) === sign)));
    return sided.length > 0 ? { inside, outside } : undefined;
  }

  /** What a cell chooses from, where that is a fixed set. */
  private digitsAt(at: Place): readonly number[] {
    const cell = cellAt(boardOf(this.puzzle.size), at);
    return cell === OFF || !this.genre.markKinds.includes("digit") || countsRegions(this.genre)
      ? []
      : this.domain.at(cell);
  }

  private digitsLeft(cell: Place, marks: readonly Mark[]): number[] {
    const struck = marks.filter(({ kind, value, at }) => kind === "digit" && !value && `${at}` === `${cell}`);
    return this.digitsAt(cell).filter((digit) => !struck.some((mark) => mark.digit === digit));
  }

  private read<T>(lit: Lit, ask: (meaning: Meaning, index: number, value: boolean) => T): T | undefined {
    const block = this.model.blockOf(lit);
    return block && ask(block.meaning, (lit - block.first) >> 1, isPositive(lit));
  }
}

function inOrder(lits: readonly Lit[]): Lit[] {
  return lits.toSorted((a, b) => a - b);
}
