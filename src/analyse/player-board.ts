import { spotKey, type Mark } from "../board/marks.js";
import type { Place } from "../board/types.js";
import type { Genre, Puzzle } from "../genre/genre.js";

const cellKey = ({ at }: Pick<Mark, "at">): string => at.join();

/** A player's marks beside the solution: what a hint may judge, build on, and leave unsaid. */
export class PlayerBoard {
  /** All but those in pencil. */
  readonly inked: Mark[];
  /** Those of them that a hint may judge and build on: under fog, either would give away what is hidden. */
  readonly seen: Mark[];
  /** The marks that are given, and not under fog. */
  readonly givens: Mark[];
  readonly truths: Mark[];
  readonly pencilled: Mark[];
  /** The cells in sight that still lack their digit. */
  readonly openCells: Place[];
  private readonly trueSpots: Set<string>;
  private readonly written: Map<string, boolean>;

  constructor(
    genre: Genre,
    readonly puzzle: Puzzle,
    solution: unknown,
    marks: readonly Mark[],
  ) {
    this.truths = genre.toMarks(puzzle, solution);
    this.trueSpots = new Set(this.truths.map(spotKey));
    this.inked = marks.filter(({ pencil }) => !pencil);
    const right = this.inked.filter((mark) => mark.value && !this.isWrong(mark));
    const hidden = new Set(genre.fogged?.(puzzle, right).map((at) => cellKey({ at })));
    const isLit = (mark: Mark): boolean => !hidden.has(cellKey(mark));
    this.seen = this.inked.filter(isLit);
    this.givens = genre.givens?.(puzzle).filter(isLit) ?? [];
    this.written = new Map([...this.inked, ...this.givens].map((mark) => [spotKey(mark), mark.value]));

    this.pencilled = marks.filter(({ kind, pencil, value }) => kind === "digit" && pencil && value);
    this.openCells = this.truths.flatMap((mark) =>
      mark.kind === "digit" && isLit(mark) && !this.shows(mark) ? [mark.at] : [],
    );
  }

  isWrong(mark: Mark): boolean {
    return mark.value !== this.trueSpots.has(spotKey(mark));
  }

  /** Whether the board says this already, in ink. */
  shows(mark: Mark): boolean {
    return this.written.get(spotKey(mark)) === mark.value;
  }

  /** The player's mark, if any, that says the opposite. */
  clashWith(mark: Mark): Mark | undefined {
    return this.inked.find((own) => {
      if (spotKey(own) === spotKey(mark)) return own.value !== mark.value;
      return [own, mark].every(({ kind, value }) => kind === "digit" && value) && cellKey(own) === cellKey(mark);
    });
  }
}
