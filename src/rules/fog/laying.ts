// Lays a fog over a finished puzzle, by following a player through it.
import type { Board } from "../../board/board.js";
import type { CraftJob } from "../../genre/crafting.js";
import type { Draft, Job } from "../../genre/generator.js";
import type { Fog } from "../../genre/genre.js";
import type { GenreModel } from "../../genre/model.js";
import type { Deducer, Powers } from "../../solver/deducer/deducer.js";
import { powersAt } from "../../solver/deducer/lookahead.js";
import type { Lit } from "../../solver/literal.js";
import { Model } from "../../solver/model/model.js";
import { countOf, flatten } from "../../util/arrays.js";
import { SOME_FOG, type FoggedClues, type Hidable } from "./fog.js";
import { rightDigits, type FogParts, type Numbered } from "./model.js";

type FogModel<Clues, Solution> = GenreModel<Clues, Solution, FogParts<Solution>>;

/** How many places are tried as the start. */
const STARTS = 4;

/** What a player at the job's level can deduce from the cells that are lit. */
export class Player<Clues extends FoggedClues = FoggedClues, Solution extends Numbered = Numbered> {
  readonly clues: readonly Hidable[];
  private readonly deducer: Deducer;
  private readonly powers: Powers;
  private readonly targets: Lit[];
  /** Each cell's true digit. */
  private readonly right: Lit[];

  constructor(
    genreModel: FogModel<Clues, Solution>,
    { clues, solution }: Draft<Clues, Solution>,
    { size, level, deducer }: Job,
    whatIfs = true,
  ) {
    const puzzle = { genre: "", size, clues: { ...clues, fog: SOME_FOG } };
    const model = new Model({ reader: "deducer", switchable: true });
    const parts = genreModel.rules(model, puzzle);
    genreModel.techniques?.(model, puzzle, parts);
    this.clues = parts.hidable;
    this.deducer = deducer(model);
    this.powers = { ...powersAt(genreModel.lookahead, level), ...(whatIfs ? {} : { whatIf: null }) };
    this.targets = parts.targets?.(solution) ?? parts.encode(solution);
    this.right = rightDigits(parts.digits, solution);
  }

  forget(): void {
    this.deducer.reset();
    this.read([]);
  }

  knows(cell: number): boolean {
    return this.deducer.trail.isTrue(this.right[cell]);
  }

  /** Deduces all that follows with these clues too, or stops once `enough`. */
  read(clues: readonly Hidable[], enough = (): boolean => false): boolean {
    for (const { key } of clues) this.deducer.assume(this.deducer.model.clue(key));
    return this.deducer.close(this.powers, this.targets, enough);
  }

  /** Few and early ones of these clues that give the digit of one of these cells; null if all of them do not. */
  needsFor(cells: readonly number[], clues: readonly Hidable[]): Hidable[] | null {
    const start = this.deducer.trail.size;
    const found = (): boolean => cells.some((cell) => this.knows(cell));
    const needed: Hidable[] = [];
    // The clue that tips the balance is needed, and none after it is.
    for (let rest = clues; ;) {
      const isEnough = this.read(needed, found);
      const last = isEnough ? -1 : rest.findIndex((clue) => this.read([clue], found));
      this.deducer.undo(start);
      if (last < 0) return isEnough ? needed : null;
      needed.push(rest[last]);
      rest = rest.slice(0, last);
    }
  }
}

function distance(board: Board, one: number, other: number): number {
  const [down, across] = [board.row(one) - board.row(other), board.col(one) - board.col(other)];
  return down * down + across * across;
}

/** Some cells to light, and the one among the lit whose digit then follows and lights the next stage. */
interface Stage {
  cells: number[];
  trigger: number;
}

/**
 * Follows the player from a starting place, lighting near the latest digit what the next one needs. With a `window`,
 * just that is lit at first.
 */
function fogFrom(start: number, player: Player, blank: number[], board: Board, window?: number[]): Fog | null {
  const lit = new Set<number>();
  const isSeen = ({ cells }: Hidable): boolean => cells.every((cell) => lit.has(cell));
  const light = (cells: readonly number[]): number[] => cells.filter((cell) => !lit.has(cell) && lit.add(cell));
  const nearest = (cells: number[], to: number): number =>
    cells.reduce((best, cell) => (distance(board, cell, to) < distance(board, best, to) ? cell : best));
  const stages: Stage[] = [];
  player.forget();
  for (let focus = start, unknown = blank; unknown.length > 0 && lit.size < board.cells.length;) {
    const cells = light(stages.length > 0 ? board.around[focus] : (window ?? []));
    player.read(player.clues.filter(isSeen));
    if (window && stages.length === 0 && !blank.some((cell) => lit.has(cell) && player.knows(cell))) return null;
    const reach = ({ cells }: Hidable): number =>
      Math.min(...cells.map((cell) => distance(board, cell, focus))) + 2 * cells.length;
    const hidden = player.clues.filter((clue) => !isSeen(clue)).sort((a, b) => reach(a) - reach(b));
    const needed = player.needsFor(unknown, hidden);
    if (!needed) {
      // Only a search goes further, and it may need any clue.
      for (const cell of cells) lit.delete(cell);
      break;
    }
    cells.push(...light(needed.flatMap((clue) => clue.cells)));
    player.read(player.clues.filter(isSeen));
    const latest = unknown.filter((cell) => player.knows(cell));
    unknown = unknown.filter((cell) => !player.knows(cell));
    const inSight = latest.filter((cell) => lit.has(cell));
    focus = nearest(inSight.length > 0 ? inSight : latest, focus);
    stages.push({ cells: [...cells, ...light([focus])], trigger: focus });
    if (stages.length === 1 && 2 * lit.size > board.cells.length) return null;
  }
  if (stages.length === 0) return null;

  const reveals = new Map(stages.map(({ trigger }, index) => [trigger, stages[index + 1]?.cells ?? []]));
  // The rest goes to the nearest trigger, but not to the last of several, which may be the player's last move.
  const triggers = stages.slice(0, Math.max(1, stages.length - 1)).map(({ trigger }) => trigger);
  for (const cell of board.cells.filter((cell) => !lit.has(cell))) {
    const trigger = nearest(triggers, cell);
    reveals.set(trigger, [...(reveals.get(trigger) ?? []), cell]);
  }
  const points = (cells: number[]): Fog["lit"] => cells.sort((a, b) => a - b).map((cell) => board.point(cell));
  return {
    lit: points(stages[0].cells),
    reveals: [...reveals]
      .filter(([, cells]) => cells.length > 0)
      .sort(([a], [b]) => a - b)
      .map(([trigger, cells]) => ({ at: board.point(trigger), cells: points(cells) })),
  };
}

/** How a fog is laid to order. */
export interface FogPlan {
  /** The shapes to try as the part that is lit at first. Without them, it is whatever the first digit needs. */
  windows?: number[][];
  /** Whether a step may need what-ifs. If not, all the fog has lifted before the first of them. */
  whatIfs?: boolean;
}

/** The draft under a fog that lifts in several steps, each within the job's level; null if none is found. */
export function withFog<Clues extends FoggedClues, Solution extends Numbered>(
  genreModel: FogModel<Clues, Solution>,
  draft: Draft<Clues, Solution>,
  job: Job,
  { windows, whatIfs }: FogPlan = {},
): Draft<Clues, Solution> | null {
  const { board, random, minimal } = job;
  const player = new Player(genreModel, draft, job, whatIfs);
  const givens = flatten(draft.clues.cells);
  const blank = board.cells.filter((cell) => givens[cell] === null);
  for (let tries = 0; tries < (windows?.length ?? STARTS); tries++) {
    const fog = fogFrom(random.pick(player.clues).cells[0], player, blank, board, windows?.[tries]);
    if (!fog) continue;
    const lit = new Set(fog.lit.map((at) => board.at(...at)));
    const hiddenClues = countOf(player.clues, ({ cells }) => cells.some((cell) => !lit.has(cell)));
    // A minimal puzzle soon needs a search, and so all its clues.
    if (minimal ? hiddenClues > 0 : 3 * hiddenClues >= player.clues.length && fog.reveals.length >= 3)
      return { ...draft, clues: { ...draft.clues, fog } };
  }
  return null;
}

const WINDOWS_TRIED = 10;

/**
 * Shapes for the part of a crafted puzzle that is lit at first, the smaller ones before the larger: a square or a
 * diamond in the middle, a cross, a band, a sash, the corners, or the rim.
 */
function fogWindows({ board, random }: Job): number[][] {
  const last = board.width - 1;
  // Each gives a cell's remoteness from its offsets from the middle, which are in half cells.
  const measures: ((down: number, across: number) => number)[] = [
    (down, across) => Math.max(Math.abs(down), Math.abs(across)),
    (down, across) => Math.abs(down) + Math.abs(across),
    (down, across) => Math.min(Math.abs(down), Math.abs(across)),
    (down, across) => Math.abs(Math.abs(down) - Math.abs(across)),
    (down) => Math.abs(down),
    (_, across) => Math.abs(across),
    (down, across) => Math.abs(down - across),
    (down, across) => Math.abs(down + across),
  ];
  const windows = measures.flatMap((measure) => {
    const remoteness = board.cells.map((cell) => measure(2 * board.row(cell) - last, 2 * board.col(cell) - last));
    return [...new Set(remoteness)].flatMap((edge) => [
      board.cells.filter((cell) => remoteness[cell] <= edge),
      board.cells.filter((cell) => remoteness[cell] >= edge),
    ]);
  });
  const fair = windows.filter(({ length }) => 4 * length >= board.cells.length && 2 * length <= board.cells.length);
  return random
    .shuffle(fair)
    .slice(0, WINDOWS_TRIED)
    .sort((one, other) => one.length - other.length);
}

/** The plan for a puzzle to order. */
export function fogToOrder(job: CraftJob): FogPlan {
  // A fog that lights no more than a what-if needs would force one at nearly every step.
  const whatIfs = job.level > 1 && job.requirements.maxWhatIfs === undefined;
  return { whatIfs, windows: job.crafted ? fogWindows(job) : undefined };
}
