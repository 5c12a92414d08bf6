import type { CraftJob, Need } from "../../genre/crafting.js";
import type { Sketch } from "../../rules/loop/sketch.js";
import { Routed } from "./routed.js";

/** The rounds of mending for each arrow of a move, of a figure and of a pattern. */
const [MOVE_ROUNDS, FIGURE_ROUNDS, PATTERN_ROUNDS] = [4, 25, 80];

/** How the arrows of one design are placed and changed. */
export class Moves {
  /** The figures' arrows. Their images are figures of their own. */
  readonly figures: (readonly number[])[] = [];

  /** If `parallel`, a figure's arrows all point one way. */
  constructor(
    private readonly job: CraftJob,
    private readonly sketch: Sketch,
    private readonly parallel: boolean,
  ) {}

  /** A loop around the pattern, or around some figures and enough further arrows. */
  first(): Routed | null {
    const { job, sketch } = this;
    const { board, requirements, random } = job;
    let state = new Routed(board);
    state.grow([90, 30, 0], random);
    for (const cell of requirements.pattern ?? []) state.point([cell], random);
    state.anneal(state.faces.cells, 30 * board.cells.length, 1, random);
    if (!state.mend(PATTERN_ROUNDS * sketch.count[1], random)) return null;
    if (requirements.pattern) return state;
    const drawn = sketch.drawFigures((own, images) => {
      const next = state.clone();
      const figures = [own, images].filter(({ length }) => length > 0);
      for (const team of this.parallel ? figures : figures.flat().map((cell) => [cell])) next.point(team, random);
      if (!next.mend(FIGURE_ROUNDS * (own.length + images.length), random) || next.idleArrows() > 0) return false;
      this.figures.push(...figures);
      state = next;
      return true;
    });
    for (let tries = 3 * sketch.count[1]; tries > 0 && state.arrows().length < sketch.count[0]; tries--) {
      const next = state.clone();
      this.add(next, board.cells);
      if (next.mend(FIGURE_ROUNDS, random)) state = next;
    }
    return drawn ? state : null;
  }

  /** A state that differs near one of the undecided cells, or anywhere if there are none. Null if the try failed. */
  changed(from: Routed, undecided: readonly number[], way: Need["way"]): Routed | null {
    const { board, requirements, random } = this.job;
    const near = undecided.length > 0 ? undecided : board.cells;
    const state = from.clone();
    // Counts that change would undo what has been deduced from them.
    if (undecided.length > 0 && random.chance(70)) state.holdAllBut(near);
    const kind = random.weighted([25, 20, requirements.pattern ? 0 : 55]);
    if (kind === 0) state.stir(random.pick(near), random);
    else if (kind === 1) this.turn(state, random.pick(near));
    else this.shift(state, near, way);
    return state.mend(MOVE_ROUNDS * this.sketch.orbits[0].length, random) ? state : null;
  }

  /** Turns an arrow that is near a cell or in line with it. */
  private turn(state: Routed, cell: number): void {
    const { board, random } = this.job;
    const arrows = state.arrows();
    const inLine = arrows.filter((each) => board.row(each) === board.row(cell) || board.col(each) === board.col(cell));
    if (arrows.length === 0) return;
    const arrow = inLine.length > 0 && random.chance(50) ? random.pick(inLine) : this.sketch.pickNear(arrows, cell);
    state.point((this.parallel && this.figures.find((figure) => figure.includes(arrow))) || [arrow], random);
    if (random.chance(50)) state.stir(arrow, random);
  }

  /** Adds an arrow, takes one away, or does both. */
  private shift(state: Routed, near: readonly number[], way: Need["way"]): void {
    const { job, sketch } = this;
    const { random } = job;
    const [least, most] = sketch.count;
    const arrows = state.arrows();
    const adds = arrows.length < least || (arrows.length < most && random.chance(way === "harder" ? 10 : 40));
    const takes = !adds && arrows.length > least && random.chance(way === "easier" ? 15 : 40);
    const added = takes ? null : this.add(state, near);
    const free = arrows.filter((cell) => !sketch.figures[cell]);
    if (adds || free.length === 0) return;
    const gone = added !== null && random.chance(60) ? sketch.pickNear(free, added) : random.pick(free);
    for (const cell of sketch.orbits[gone]) state.take(cell);
  }

  /** An arrow goes most readily on a shaded cell, and looks best a figure's step from another. */
  private add(state: Routed, among: readonly number[]): number | null {
    const { job, sketch } = this;
    const arrows = state.arrows();
    const likings = job.board.cells.slice().fill(3);
    // Being kin is mutual, so it is enough to go out from the arrows.
    for (const arrow of arrows) for (const cell of job.board.adjacent[arrow]) likings[cell] = 1;
    for (const arrow of arrows) for (const cell of sketch.kin[arrow]) likings[cell] = 8;
    for (const arrow of arrows) likings[arrow] = 0;
    const odds: number[] = [];
    for (const cell of among) odds.push(!sketch.admits(cell) ? 0 : (state.isShaded(cell) ? 3 : 1) * likings[cell]);
    if (!odds.some((weight) => weight > 0)) return null;
    const cell = among[job.random.weighted(odds)];
    for (const each of sketch.orbits[cell]) state.point([each], job.random);
    return cell;
  }
}
