import { cellName, middleOf, spotKey, type Mark } from "../board/marks.js";
import type { Puzzle } from "../genre/genre.js";
import { describeMark } from "../genres/marks.js";
import type { Deducer } from "../solver/deducer/deducer.js";
import { being, type Lit } from "../solver/literal.js";
import type { Model } from "../solver/model/model.js";
import { recent } from "../util/arrays.js";
import { sentence } from "../util/text.js";
import { firstHelping, isDeduction, PLAIN, type Link } from "./explanation/argument.js";
import { Explainer } from "./explanation/explainer.js";
import type { Facts } from "./explanation/facts.js";
import { stepOf } from "./explanation/steps.js";
import { PencilLists } from "./pencil-lists.js";
import { PlayerBoard } from "./player-board.js";
import { costOf } from "./score.js";
import { search, unlessTimedOut } from "./solve.js";
import { toolkitFor, type Toolkit } from "./toolkit.js";
import type { Hint, SolveResult, SolverOptions } from "./types.js";

const NO_HINT = {
  multiple: "This puzzle has more than one solution.",
  none: "This puzzle has no solution.",
  timeout: "No hint was found in time.",
};

/**
 * A hint looks through what-ifs for an entry, so as to tell only those that lead to one, until they have had this many
 * consequences: a second or so.
 */
const FURTHEST_SIGHT = 800_000;
/** Having found an entry, it goes on for so many rounds of the easiest rules, which may give a plainer one. */
const FURTHER_ROUNDS = 4;

export interface HintOptions extends Pick<SolverOptions, "timeout" | "maxMemory"> {
  /**
   * Whether a hint may end in a cross, a dot or a crossed-out digit. Whoever writes none would get that hint for ever,
   * so by default it may only once the marks have some.
   */
  takesNotes?: boolean;
  /** The `findings` of earlier hints, which are then recalled rather than argued. One that does not follow is ignored. */
  shown?: readonly string[];
}

/** A player asks for many hints on one puzzle. */
const searched = recent<string, SolveResult>(4);

/** The first wrong mark on a player's board or, if there is none, the easiest thing that follows from it. */
export async function nextHint(
  puzzle: Puzzle,
  marks: readonly Mark[],
  {
    timeout,
    maxMemory,
    shown = [],
    takesNotes = marks.some(({ value, pencil }) => !value || pencil),
  }: HintOptions = {},
): Promise<Hint> {
  const toolkit = await toolkitFor(puzzle, { timeout, maxMemory });
  return unlessTimedOut<Hint>(
    () => {
      const { status, solution } = searched(JSON.stringify([puzzle.genre, puzzle.size, puzzle.clues]), () =>
        search(toolkit, puzzle),
      );
      return status === "unique"
        ? hintFor(toolkit, puzzle, solution, marks, takesNotes, new Set(shown))
        : { status, text: NO_HINT[status] };
    },
    () => ({ status: "timeout", text: NO_HINT.timeout }),
  );
}

function hintFor(
  toolkit: Toolkit,
  puzzle: Puzzle,
  solution: unknown,
  marks: readonly Mark[],
  takesNotes: boolean,
  shown: ReadonlySet<string>,
): Hint {
  const { genre } = toolkit;
  const board = new PlayerBoard(genre, puzzle, solution, marks);
  const wrong = board.seen.find((mark) => board.isWrong(mark));
  if (wrong) return mistake(board, wrong);
  const spelt = genre.fromMarks(puzzle, board.inked);
  if (spelt !== null && genre.check(puzzle, spelt) === null) return { status: "solved", text: "The puzzle is solved." };

  const shows = (mark: Mark): boolean => board.shows(mark) || lists.shows(mark);
  const isRecalled = (lit: Lit): boolean => shown.size > 0 && shown.has(facts.say(lit)) && isUnmarked(lit);
  const isUnmarked = (lit: Lit): boolean => facts.visibleOf([lit]).length === 0 && facts.say(lit) !== "";
  const isWritten = (lit: Lit): boolean => {
    const own = facts.visibleOf([lit]);
    return own.length > 0 ? own.every(shows) : isRecalled(lit);
  };
  const explainer = new Explainer(toolkit, puzzle, solution, isWritten);
  const { facts, deducer } = explainer;
  const lists = new PencilLists(board, deducer.trail);
  const known = literalsOf(deducer.model, [...board.seen, ...board.givens]);
  const links = nextArgument(explainer, lists, known, isWritten, takesNotes);
  const list = lists.firstWrong();
  if (list) return wrongList(list);
  if (!links) return lastEntry(board);

  const step = stepOf(links, facts, [...new Set(links.flatMap(({ taken }) => taken))].filter(isRecalled));
  // What was found on the way is kept, or the next hint would argue it again. A cell that is filled needs no notes.
  const earlier = links.slice(0, -1).flatMap(({ lits }) => lits);
  const filled = new Set(step.marks.flatMap(({ kind, value, at }) => (kind === "digit" && value ? `${at}` : [])));
  const kept = facts.visibleOf(earlier).filter(({ kind, at }) => kind !== "digit" || !filled.has(`${at}`));
  const found = [...step.marks, ...kept].filter((mark) => !shows(mark));
  const clash = found.map((mark) => board.clashWith(mark)).find(Boolean);
  if (clash) return mistake(board, clash);
  const findings = earlier.filter(isUnmarked).map((lit) => facts.say(lit));
  return { status: "step", ...step, marks: found, ...(findings.length > 0 && { findings }) };
}

/** The shortest argument for a new entry or, for a player who takes notes, as much of it as makes one step. */
function nextArgument(
  explainer: Explainer,
  lists: PencilLists,
  known: readonly Lit[],
  isWritten: (lit: Lit) => boolean,
  takesNotes: boolean,
): Link[] | null {
  const { arguer, facts, deducer } = explainer;
  const isNewEntry = (lit: Lit): boolean => facts.isEntry(lit) && !isWritten(lit);
  const argumentsFor = (goals: readonly Lit[]): Link[][] => {
    arguer.simplify(goals);
    return arguer.usesOf(goals).map((use) => arguer.argue(use));
  };
  const shortest = (all: Link[][]): Link[] =>
    all.reduce((best, other) => (lengthOf(other, facts) < lengthOf(best, facts) ? other : best));
  const notes: Lit[] = [];
  // A what-if that the reader has been shown costs no words.
  for (const { moves, isSupposed } of explainer.waves(known, (lit) => isNewEntry(lit) || isWritten(lit))) {
    let goals = moves.filter(isNewEntry);
    if (isSupposed && goals.length === 0 && facts.drawnOf(moves).length > 0) notes.push(moves[0]);
    // Pencil marks may prove to be a full list only later, and then show an earlier note already.
    if (goals.length === 0 && takesNotes && deducer.supposed > FURTHEST_SIGHT)
      goals = notes.filter((lit) => !isWritten(lit)).slice(0, 1);
    if (goals.length === 0) continue;
    lists.horizon = deducer.trail.size;
    let whole = shortest(argumentsFor(goals));
    if (!isSupposed && lengthOf(whole, facts) > 1 + PLAIN) {
      const isFirstEntry = (links: Link[]): boolean => !links.slice(0, -1).some(({ lits }) => lits.some(isNewEntry));
      whole = shortest([whole, ...argumentsFor(furtherFacts(deducer).filter(isNewEntry)).filter(isFirstEntry)]);
    }
    return takesNotes ? firstHelping(whole, arguer, facts) : whole;
  }
  return null;
}

/** Those that follow next by the easiest rules, and do not go without saying. */
function furtherFacts(deducer: Deducer): Lit[] {
  const { trail } = deducer;
  const start = trail.size;
  for (let round = 0; round < FURTHER_ROUNDS; round++) deducer.round(0, 0);
  return [...trail.lits.subarray(start, trail.size)].filter((lit) => trail.ruleOf(lit).cost !== 0);
}

function wrongList(marks: Mark[]): Hint {
  const [{ at }] = marks;
  return {
    status: "mistake",
    text: `The pencil marks in ${cellName(at)} leave out its digit.`,
    marks,
    highlight: [at],
  };
}

function mistake(board: PlayerBoard, mark: Mark): Hint {
  const text = `Your board says that ${describeMark(board.puzzle, mark)}, which is wrong.`;
  return { status: "mistake", text, marks: [mark], highlight: [middleOf(mark)] };
}

/** The deducer has finished, yet a mark is missing: it is one that the others settle, such as a large region's size. */
function lastEntry(board: PlayerBoard): Hint {
  const missing = board.truths.filter((mark) => !board.shows(mark));
  const [first] = missing;
  const wrong = board.inked.find((mark) => board.isWrong(mark));
  if (wrong) return mistake(board, wrong);
  return {
    status: "step",
    text: sentence(
      `${describeMark(board.puzzle, first)}: all else is settled, and this is what the marks around it leave`,
    ),
    technique: "fill-in",
    level: "easy",
    marks: [first],
    highlight: missing.filter(({ kind, digit }) => kind === first.kind && digit === first.digit).map(middleOf),
  };
}

function lengthOf(links: readonly Link[], facts: Facts): number {
  const { given, lits } = links[links.length - 1];
  // Whoever sees that a cell has one digit left writes that first.
  const skipped = facts.settlesOther(given, lits) ? 10 : 0;
  return links.reduce((sum, link) => sum + 1 + (isDeduction(link) ? costOf(link.reason.rule) : 20), skipped);
}

function literalsOf(model: Model, marks: readonly Mark[]): Lit[] {
  const values = new Map(marks.map((mark) => [spotKey(mark), mark.value]));
  const lits: Lit[] = [];
  for (const { first, count, meaning } of model.blocks) {
    for (let index = 0; meaning.spot && values.size > 0 && index < count; index++) {
      const value = values.get(spotKey(meaning.spot(index)));
      const opposite = meaning.otherwise && values.get(spotKey(meaning.otherwise(index)));
      if ((value ?? opposite) !== undefined) lits.push(being(first + 2 * index, value ?? !opposite));
    }
  }
  return lits;
}
