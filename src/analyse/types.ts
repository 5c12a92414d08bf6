import type { Mark } from "../board/marks.js";
import type { Place } from "../board/types.js";
import type { Level } from "../genre/genre.js";
import type { Told } from "../language/words.js";

export const SOLVERS = ["builtin", "logic-solver"] as const;
export type SolverName = (typeof SOLVERS)[number];

export interface SolverOptions {
  solver?: SolverName;
  /** Seconds for one puzzle. logic-solver looks at it only between searches; ending its worker stops one. */
  timeout?: number;
  /** Megabytes for one puzzle; 512 if left out. */
  maxMemory?: number;
}

export interface VerifyOptions extends SolverOptions {
  /** Also demand a solution, a true rating, no repeats, and that a generated id gives this record. */
  strict?: boolean;
}

export type Status = "unique" | "multiple" | "none" | "timeout";

export interface SolveResult<Solution = unknown> {
  status: Status;
  solution?: Solution;
  /** A second solution, when there are several. */
  other?: Solution;
}

export type Rating =
  | { level: Level; score: number; techniques: string[] }
  | { level: null; score: null; status: Exclude<Status, "unique"> };

export type Verdict = { status: "passed" } | { status: "failed" | "undecided"; reason: string };

/** One link of a longer argument. */
export interface Part extends Told {
  /** What this part finds. */
  marks: Mark[];
  /** The clues and cells that it rests on. */
  highlight: Place[];
  /** Set if the marks hold only within a what-if, and are to be taken back at its end. */
  trial?: true;
  /** Set, with `trial`, if it draws one of the cases that the part before goes through. Its marks hold for it alone. */
  way?: true;
  /** The cells that it knows to lie inside and outside the loop. */
  sides?: { inside: Place[]; outside: Place[] };
}

/** One step of a solving path. */
export interface Step extends Told {
  /** What follows, and then why: in English, in under 300 characters. */
  text: string;
  technique: string;
  level: Level;
  /** What the step establishes. */
  marks: Mark[];
  /** The clues and cells that the argument rests on. */
  highlight: Place[];
  /** The argument link by link, where it has more than one. */
  parts?: Part[];
}

/** What a player's marks come to under the written rules. */
export type Check = ({ status: "broken"; highlight: Place[] } & Told) | { status: "unfinished" | "solved" };

export type Explanation = { status: "unique"; steps: Step[] } | { status: Exclude<Status, "unique"> };

export type Hint =
  /** `findings` are what it establishes that no mark can show, in English: a later hint takes them as `shown`. */
  | ({ status: "step"; findings?: string[] } & Step)
  | { status: "mistake"; text: string; marks: Mark[]; highlight: Place[] }
  | { status: "solved" | Exclude<Status, "unique">; text: string };
