// What a puzzle stands on before any clue is drawn: its regions, its whole-board rules, and a first solution of those.
import type { Board } from "../../../board/board.js";
import { areasOf } from "../../../board/flood.js";
import { sizeName } from "../../../board/types.js";
import type { Job } from "../../../genre/generator.js";
import type { ClueKind } from "../../../kit/clues.js";
import type { Values } from "../../../kit/compile/check.js";
import { broughtBy, slotsOf, type Grid } from "../../../kit/compile/grid.js";
import { listedClue } from "../../../kit/compile/list.js";
import { listedSites } from "../../../kit/compile/listed-sites.js";
import type { Placed } from "../../../kit/compile/rules.js";
import type { Statement } from "../../../kit/compile/statements.js";
import type { Constraint } from "../../../kit/constraints/data.js";
import { distinct, either, is } from "../../../kit/constraints/logic.js";
import { BOX_HEIGHTS } from "../../../rules/digits/houses.js";
import { someStillLife } from "../../../rules/life/shadings.js";
import { linesUnder, orbitsUnder, type Group } from "../../../search/symmetries.js";
import { countOf, remembered, times } from "../../../util/arrays.js";
import { UnmetError } from "../../../util/errors.js";
import type { Random } from "../../../util/random.js";
import { listed } from "../../../util/text.js";
import { rules } from "../definition.js";
import { Fitter, type Tally } from "./fitter.js";
import { isWholeBoard, kindNamed, type Mix } from "./mix.js";

/** The failures that the search may have: for a first solution, and after the borders or the shading have changed. */
const [FIRST_SOLUTION, AFTER_CHANGE] = [3_000_000, 1500];
const WINDOWS = [1, 5].flatMap((row) => [1, 5].map((col) => [row, col]));

export function constraintsOf(statements: readonly Statement[]): Constraint[] {
  return statements.map(({ constraint }) => constraint);
}

/** A board with the rules of a mix that need no choice of place. */
export class Ground {
  readonly clues: Placed[];
  /** For each edge by its place, what each negative rule says of it if it has no mark. */
  private readonly unmarked = new Map<string, [ClueKind, Constraint][]>();
  readonly constraints: Constraint[];

  constructor(
    readonly grid: Grid,
    private readonly mix: Mix,
    random: Random,
  ) {
    const windows = mix.isWindoku
      ? grid.blocks(3, 3).filter(([{ at }]) => WINDOWS.some((corner) => `${corner}` === `${at}`))
      : [];
    this.clues = [
      ...mix.kinds
        .filter(isWholeBoard)
        .flatMap((kind) => listedSites(grid, kind, 1, random).map(({ cells }) => listedClue(rules, grid, kind, cells))),
      ...windows.map((cells) => listedClue(rules, grid, kindNamed("extra-region"), cells)),
    ];
    this.constraints = constraintsOf([...rules.always(grid), ...this.clues.flatMap(({ statements }) => statements)]);
    for (const { kind } of this.clues) {
      for (const constraint of constraintsOf(rules.together({ grid, clues: this.clues }, [kind]))) {
        const [one, other] = constraint.on;
        const edge = other && `${[(one.at[0] + other.at[0]) / 2, (one.at[1] + other.at[1]) / 2]}`;
        if (!kind.excepts || constraint.on.length !== 2) this.constraints.push(constraint);
        else this.unmarked.set(edge, [...(this.unmarked.get(edge) ?? []), [kind, constraint]]);
      }
    }
    // An edge has room for one mark, so that mark must excuse all that its digits break.
    for (const edge of this.unmarked.keys()) {
      const marked = this.excusesAt(edge).map(({ kind, statements }) => [
        ...constraintsOf(statements),
        ...this.demandsAt(edge, kind),
      ]);
      this.constraints.push(either([this.demandsAt(edge), ...marked]));
    }
  }

  /** The edges of which a negative rule speaks. */
  get edges(): string[] {
    return [...this.unmarked.keys()];
  }

  /** What the negative rules demand of a room that is taken by this kind of clue, or by none. */
  demandsAt(room: string, taker?: ClueKind): Constraint[] {
    return (this.unmarked.get(room) ?? []).flatMap(([{ excepts }, constraint]) =>
      taker && excepts?.includes(taker.id) ? [] : constraint,
    );
  }

  /** Whether a negative rule has exceptions for a kind. */
  excuses({ id }: ClueKind): boolean {
    return this.mix.kinds.some(({ excepts }) => excepts?.includes(id));
  }

  /** The marks of the mix that could excuse an edge. */
  excusesAt(edge: string): Placed[] {
    const [[, { on }]] = this.unmarked.get(edge) as [ClueKind, Constraint][];
    const cells = slotsOf(on).map(({ index }) => this.grid.cells[index]);
    return this.mix.drawn.filter((kind) => this.excuses(kind)).map((kind) => listedClue(rules, this.grid, kind, cells));
  }
}

const sidesOf = remembered(({ edges }: Board) => edges.flatMap((edge) => [edge, [edge[1], edge[0]]]));

/** Each two adjacent cells of different regions, both ways round. */
function bordersOf(board: Board, regions: readonly number[]): (readonly number[])[] {
  const sides = sidesOf(board);
  const borders: (readonly number[])[] = [];
  for (let at = 0; at < sides.length; at++)
    if (regions[sides[at][0]] !== regions[sides[at][1]]) borders.push(sides[at]);
  return borders;
}

/** How often a swap is tried. */
const SWAPS = 30;

/** Regions in which two have swapped a cell, as have their images, or the same if every try would spoil one. */
function swapped(board: Board, group: Group, regions: number[], random: Random): number[] {
  const borders = bordersOf(board, regions);
  // Long thin arms are hard to follow.
  const longest = Math.max(borders.length / 2, (46 * board.edges.length) / 100);
  for (let tries = 0; tries < SWAPS; tries++) {
    const [one, joins] = random.pick(borders);
    const back = random.pick(
      borders.filter((pair) => regions[pair[0]] === regions[joins] && regions[pair[1]] === regions[one]),
    );
    // A cell must not move to join one that is moving away.
    if (back[0] === joins || back[1] === one) continue;
    const next = [...regions];
    for (const [cell, to, other, otherTo] of linesUnder(board, group, [one, joins, ...back]))
      [next[cell], next[other]] = [regions[to], regions[otherTo]];
    // The quickest test first: it leaves no cell cut off on its own.
    const isAlone = (cell: number): boolean => board.adjacent[cell].every((near) => next[near] !== next[cell]);
    if (board.adjacent[one].some(isAlone) || board.adjacent[back[0]].some(isAlone)) continue;
    if (countOf(board.edges, (edge) => next[edge[0]] !== next[edge[1]]) > longest) continue;
    const areas = areasOf(
      board,
      () => true,
      (cell, other) => next[cell] === next[other],
    );
    const keepsShape = (cells: readonly number[]): boolean =>
      linesUnder(board, group, cells).every((image) => image.every((cell) => next[cell] === next[image[0]]));
    if (areas.length === board.width && areas.every((area) => area.length === board.width && keepsShape(area)))
      return next;
  }
  return regions;
}

/** Regions that took more work than this to find are kept for the later layouts. */
const DEAR_REGIONS = 2_000_000;

interface Jigsaw {
  regions: number[];
  values: Values;
}

export class Grounds {
  /** The work of fitting after which no more is drawn: some four seconds, until a layout gives hope. */
  allowance = 25_000_000;
  private readonly tally: Tally = { work: 0 };
  private readonly on = remembered((grid: Grid) => new Ground(grid, this.mix, this.job.random));
  /** The solution that tight rules took long to find. Later searches start from it. */
  private dear?: Values;
  private readonly dearJigsaws = new Map<Group, Jigsaw>();

  constructor(
    private readonly mix: Mix,
    private readonly job: Job,
  ) {}

  get isSpent(): boolean {
    return this.tally.work >= this.allowance;
  }

  /** A ground with a solution, or null if this try came to nothing. */
  fresh(group: Group): { ground: Ground; fitter: Fitter } | null {
    const { mix, job } = this;
    const jigsaw = mix.isJigsaw ? (this.dearJigsaws.get(group) ?? this.jigsaw(group)) : undefined;
    if (jigsaw === null) return null;
    const ground = this.groundOf(jigsaw?.regions);
    const fitter = this.solved(ground, jigsaw?.values);
    if (!ground.grid.layers.has("shaded")) return { ground, fitter };
    // A still life gives way only as a whole, so it is settled now, and the digits are fitted to its marks.
    // If it turns as they do, a mark tells as much as its image. In a mirror the two would need one digit in one row.
    const orbits = orbitsUnder(job.board, group === "half" ? group : "none");
    const shading = someStillLife(job.board, job.random, Math.min(6, mix.side), undefined, orbits);
    const settled = shading?.map((state, cell) => is(ground.grid.cells[cell].shaded, state));
    return settled && fitter.adopt(settled, AFTER_CHANGE) ? { ground, fitter } : null;
  }

  private groundOf(regions?: readonly number[]): Ground {
    return this.on(
      rules.gridFor(this.job.size, { regions, walls: [], settings: {}, brought: broughtBy(this.mix.kinds) }),
    );
  }

  private solved({ grid, constraints }: Ground, hints?: Values): Fitter {
    const { job, mix } = this;
    const fresh = new Fitter(grid, job.random, this.tally, hints);
    if (fresh.adopt(constraints, this.dear && !hints ? FIRST_SOLUTION / 300 : FIRST_SOLUTION)) {
      // The first has a limit of its own.
      if (!this.dear && !hints) this.tally.work = 0;
      this.dear = fresh.values;
      return fresh;
    }
    const again = new Fitter(grid, job.random, this.tally, this.dear);
    if (this.dear && again.adopt(constraints, 1)) return again;
    const names = listed(
      [...mix.kinds.filter(isWholeBoard).map(({ id }) => id), ...(mix.isWindoku ? ["windoku"] : [])],
      "and",
    );
    const finding = fresh.isExhausted ? "No" : "A long search found no";
    throw new UnmetError(
      `${finding} ${sizeName(job.size)} sudoku ${fresh.isExhausted ? "" : "that "}keeps ${names}, even without clues. Leave a rule out, or try another size.`,
    );
  }

  /** Moves the borders of the boxes, or of the rows, in ever smaller steps where the rules are left without a solution. */
  private jigsaw(group: Group): Jigsaw | null {
    const { board, random } = this.job;
    const { work } = this.tally;
    const side = board.width;
    const rows = board.cells.map((cell) => board.row(cell));
    const latin = this.groundOf(rows);
    const fitted = (regions: readonly number[], failures: number, hints?: Values): Values | undefined => {
      const areas = times(side, (label) => distinct(latin.grid.cells.filter((_, cell) => regions[cell] === label)));
      const fitter = new Fitter(latin.grid, random, this.tally, hints);
      return fitter.adopt([...latin.constraints, ...areas], failures) ? fitter.values : undefined;
    };
    const height = BOX_HEIGHTS[side] ?? 1;
    let regions = board.cells.map(
      (cell) => height * Math.floor(board.row(cell) / height) + Math.floor((board.col(cell) * height) / side),
    );
    let values: Values | undefined;
    const isPlain = (label: number): boolean => {
      const cells = board.cells.filter((cell) => regions[cell] === label);
      return (
        new Set(cells.map((cell) => board.row(cell))).size * new Set(cells.map((cell) => board.col(cell))).size === side
      );
    };
    for (let tries = 0, moves = 0, stride = 4 * side; tries < 30 * side && !this.isSpent; tries++) {
      let next = regions;
      for (let made = 0; made < stride; made++) next = swapped(board, group, next, random);
      const found: Values | undefined = fitted(next, AFTER_CHANGE, values);
      if (found) [regions, values, moves] = [next, found, moves + stride];
      else stride = Math.ceil(stride / 2);
      // The start needs a solution of its own only once the first stride has failed.
      values ??= fitted(regions, 20 * AFTER_CHANGE);
      if (!values) [regions, values] = [rows, this.solved(latin).values as Values];
      if (moves >= 2 * side && countOf(times(side, isPlain), Boolean) <= 1) {
        const order = [...new Set(regions)];
        const jigsaw = { regions: regions.map((label) => order.indexOf(label)), values };
        if (this.tally.work - work > DEAR_REGIONS) this.dearJigsaws.set(group, jigsaw);
        return jigsaw;
      }
    }
    return null;
  }
}
