import type { Board } from "../../board/board.js";
import type { Mark, Spot } from "../../board/marks.js";
import type { Place } from "../../board/types.js";
import type { Lit } from "../literal.js";
import type { Arena } from "../memory.js";

/** The easiest level that may use a rule: 0 easy, 1 medium, 2 hard. The SAT solvers ignore it. */
export type Tier = 0 | 1 | 2;

/** Which way a count went wrong. */
export type Side = "few" | "many";

/** What a rule found at one place, and from what. */
export interface Use {
  lit: Lit;
  from: readonly Lit[];
  side: Side;
  /** Puts what it rests on before a text, where that is short enough: "r1c1 is 5, so …". */
  since(text: string, link?: "so" | "and"): string;
  /** Other facts in words. */
  say(lits: readonly Lit[]): string;
}

/** A rule or technique. Its `anchor` is a number of the genre's choosing, usually a cell, that says where it applies. */
export interface Rule {
  /** The technique's name in records and explanations, such as "locked-candidates". Rules may share one. */
  id: string;
  tier: Tier;
  /**
   * The effort of one use, where the plainest step is 1; by default 1, 3 or 6 for the tiers. It affects only scores.
   * What follows at cost 0, such as a given digit, goes without saying and is no move.
   */
  cost?: number;
  /** Added to `cost` for each fact that a use rests on, for arguments that can span the board. */
  costPerFact?: number;
  /** As solvers call it, if that is not its id with spaces. */
  name?: string;
  /** Completes "otherwise …", such as "the 2 at r3c5 would have too few lines". It also ends what-ifs. */
  fails(anchor: number, side: Side): string;
  /** The argument for what it finds, where `fails` alone would only assert it. It follows the finding and a colon. */
  why?(anchor: number, use: Use): string | undefined;
  /** The few cases that `why` goes through, to be drawn one by one. Each gives every place that is still open a value. */
  ways?(anchor: number, use: Pick<Use, "lit" | "from">): Lit[][];
  /** Whether the argument needs a fact, where a use lists more than it needs. Scores count that list, so it stays. */
  needs?(anchor: number, fact: Lit): boolean;
  /** The same as `why` for a run of uses, which are then told as one. */
  each?(lit: Lit): string;
  /** Whether a finding that comes straight from a player's entries goes without saying. By default its cost decides. */
  atAGlance?(lit: Lit): boolean;
  /** The clues or cells to highlight. */
  at?(anchor: number): Place[];
}

/** What a run of variables means to a person. Variables without a meaning are left out of explanations. */
export interface Meaning {
  /** The mark that a player would write. */
  spot?(index: number): Spot;
  /** For a cell with two values: the mark that a player would write where the variable is false. */
  otherwise?(index: number): Spot;
  /** Instead of a spot, for a fact that takes several marks to write, such as a whole rectangle. */
  marks?(index: number, value: boolean): Mark[];
  /** The fact in words, where there is no such mark or its usual wording does not fit. */
  says?(index: number, value: boolean): string;
  /** Where to point at it, if it has no marks. */
  at?(index: number, value: boolean): Place[];
  /** Set if it says that its place is inside the loop. */
  isSide?: boolean;
  /**
   * Which values count as a move, that is, a step of the solving path. Other facts are told only as part of the move
   * that needs them. The default is "both" with a spot and "none" without.
   */
  moves?: "both" | "true" | "none";
}

/** The chosen edges of a board form no more than one cycle. It relies on clauses that give each point 0 or 2 of them. */
export interface SingleLoop {
  kind: "singleLoop";
  rule: Rule;
  board: Board;
  edges: readonly Lit[];
}

/** The members, if there are any, form one connected area. */
export interface Connected {
  kind: "connected";
  rule: Rule;
  anchor: number;
  members: readonly Lit[];
  adjacent: readonly (readonly number[])[];
  /** Set if the graph is this flat board and other clauses keep non-members apart, which allows a faster method. */
  scatteredOn?: Board;
}

/**
 * A division of a graph into regions. Each cell has one variable for each of `sizes`, and a last one for "any other
 * size". Such a variable's place in `numbers` is its slot: `cell * (sizes.length + 1) + choice`.
 */
export interface Division {
  graph: Pick<Board, "edges" | "adjacent" | "edgesAt">;
  /** By edge. */
  borders: readonly Lit[];
  /** Ascending, from 1. */
  sizes: readonly number[];
  /** The smallest size that is not in `sizes`. */
  leastOther: number;
  numbers: readonly Lit[];
}

/**
 * Borders lie exactly between regions, each cell's number is its region's size, and regions of one size do not touch.
 * A model for a SAT solver must also say that each cell has exactly one number.
 */
export interface RegionSizes extends Division {
  kind: "regionSizes";
  /** It gives the tier. */
  rule: Rule;
  /** The anchors of `apart` and `noTouch` are edges, and those of the others are slots. */
  rules: {
    oneNumber: Rule;
    lastNumber: Rule;
    /** Cells that are joined lie in one region, and share its number. */
    joined: Rule;
    /** A border lies between different numbers. */
    apart: Rule;
    /** None lies between equal numbers from `sizes`. */
    noTouch: Rule;
    /** Two regions of the same "other" size do not touch. */
    twins: Rule;
    /** A region that has reached its size ends there. */
    complete: Rule;
    /** A number may not join more cells than it allows. */
    overflow: Rule;
    /** A region that must grow takes the only cell that it can. */
    onlyExit: Rule;
    /** A region that is walled in has its size as its number. */
    enclosed: Rule;
  };
}

/** A number needs that many connected cells that can take it. This follows from `RegionSizes`, but shows sooner. */
export interface RegionRoom extends Division {
  kind: "regionRoom";
  /** Its anchor is a cell's first slot. */
  rule: Rule;
  /**
   * Set for a SAT solver, to give regions the cells that they cannot do without. The propagator then waits until
   * nothing else follows, which is faster, but would upset the deducer's count of rounds.
   */
  bottleneck: Rule | null;
}

/** A constraint too large to write as clauses. Each kind has a propagator, and cuts for logic-solver. */
export type GraphConstraint = SingleLoop | Connected | RegionSizes | RegionRoom;

/** What a propagator gives as its reasons when nobody will read them. It must stay empty. */
export const NO_REASONS: Lit[] = [];

/** What a propagator may know and say. */
export interface Knowledge {
  /** The cheapest source of arrays that live no longer than the propagator. */
  readonly arena: Arena;
  /** Whether anyone will read the reasons given to `imply`. If not, they need not be worked out. */
  readonly explaining: boolean;
  /** Whether the current round has found nothing so far. A dear technique that is not used in what-ifs may wait for it. */
  readonly idle: boolean;
  /** Set by a propagator with a `reach` when a new fact anywhere at all could make it conclude more than it did. */
  dependsOnAll: boolean;
  /** Whether a literal is known. Those found in the current round are not yet, which keeps rounds synchronous. */
  holds(lit: Lit): boolean;
  /** States that `lit` follows from `reasons`, which all hold. Implying `FALSE` states a contradiction. */
  imply(lit: Lit, rule: Rule, anchor: number, reasons: readonly Lit[]): void;
}

/**
 * Reasoning written as code. It must be sound, and monotone: knowing more never makes it conclude less (what is
 * already known, or follows from the clauses in the same round, aside). Otherwise a level would depend on step order.
 */
export interface Propagator {
  watches: ArrayLike<Lit>;
  /** `watches[index]` has become known. */
  notice?(index: number): void;
  /** Takes back the latest `notice`. */
  forget?(index: number): void;
  /** Called at the start, and after any round in which a watch became known. */
  settle?(): void;
  /**
   * Calls `touch` with each literal from which it may conclude more, now that it has noticed `watches[index]`.
   * This is only for speed: it spares retrying what-ifs that involve none of them.
   */
  reach?(index: number, touch: (lit: Lit) => void): void;
}

/** A technique that would take too many clauses. Only the deducer runs it. */
export interface CodedTechnique {
  tier: Tier;
  /** Whether it also runs inside what-ifs. */
  inWhatIfs: boolean;
  start(knowledge: Knowledge): Propagator;
}
