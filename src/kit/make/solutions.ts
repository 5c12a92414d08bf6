// Random solutions that keep a genre's rules, before there are any clues.
import { kingMovesApart } from "../../board/board.js";
import type { Job } from "../../genre/generator.js";
import { LoopState } from "../../rules/loop/state.js";
import { TRUE, type Lit } from "../../solver/literal.js";
import { releaseModel, takeModel } from "../../solver/model/pool.js";
import { flatten } from "../../util/arrays.js";
import { derive, type Solution } from "../compile/answer.js";
import { chainOf } from "../compile/chain.js";
import type { Values } from "../compile/check.js";
import { slotsOf, type Grid, type Slot } from "../compile/grid.js";
import { allHold, type Clues, type Placed, type Rules } from "../compile/rules.js";
import { authored } from "../compile/statements.js";
import { state } from "../model/constraints.js";
import { answerSlots, stateBlank } from "../model/model.js";
import { Writer } from "../model/writer.js";
import { jotterFor } from "./jotter.js";
import { wound } from "./winding.js";

/** Guessing fills most boards at the first or second go. */
const GUESSES = 20;

export class Solutions {
  constructor(
    private readonly rules: Rules,
    private readonly job: Job<Clues, Solution>,
  ) {}

  /** At random. Null if there is none. */
  on(grid: Grid): Values | null {
    const ready = this.wound(grid) ?? this.guessed(grid);
    if (ready) return ready;
    const wishes = this.wishesFor(grid);
    return this.asDrafted(grid, wishes) ?? this.solved(grid, wishes);
  }

  /** As like the old values as a changed layout allows. */
  mended(grid: Grid, old: Values, site: Slot): Values | null {
    return this.solved(grid, this.wishesNear(grid, old, site, false));
  }

  /** One that differs near a variable or, if a clue is `wanted`, as little as that needs. */
  other(grid: Grid, old: Values, site: Slot, wanted?: Placed): Values | null {
    return (
      (wanted ? null : this.wound(grid, old)) ?? this.solved(grid, this.wishesNear(grid, old, site, !wanted), wanted)
    );
  }

  /** Null where the answer is none that can be wound, or if the rules refuse it. */
  private wound(grid: Grid, old?: Values): Values | null {
    const { draft, turns = 100 } = this.rules.definition.make ?? {};
    const values = draft && !old ? null : wound(grid, turns, this.job.random, old);
    return values && allHold(this.rules.always(grid), values) ? values : null;
  }

  /** Null where there is no jotter, or if it keeps guessing wrong. */
  private guessed(grid: Grid): Values | null {
    const jotter = !this.rules.definition.make?.draft && jotterFor(this.rules, grid);
    for (let tries = 0; jotter && tries < GUESSES; tries++) {
      const values = jotter.guessed(this.job.random);
      if (values) return values;
    }
    return null;
  }

  /** The first of each wish, if that is a genre's draft and keeps the rules. Lines and chains have rules of their own. */
  private asDrafted(grid: Grid, wishes: [Slot, number[]][]): Values | null {
    if (!this.rules.definition.make?.draft || grid.track || chainOf(grid).chain) return null;
    const values = grid.slots.map((slot) => slot.values[0]);
    for (const [{ id }, order] of wishes) values[id] = order[0];
    return allHold(this.rules.always(grid), values) ? values : null;
  }

  /** For each answer variable in turn, its values in the order in which they are wished for. */
  private wishesFor(grid: Grid): [Slot, number[]][] {
    const { random } = this.job;
    const { density = 40, draft } = this.rules.definition.make ?? {};
    const drafted = draft && authored(`${this.rules.where}, make.draft`, () => [...draft(grid, random)]);
    const own = new Map(drafted?.map((value, index) => [slotsOf(grid.cells)[index], value]));
    const { track } = grid;
    const loop = track && !grid.layers.has("end") && new LoopState(track.board);
    if (loop) {
      loop.grow([100, 35, 10], random);
      loop.disturb(3 * grid.squares.length, [70, 40, 25], random);
    }
    const first = (slot: Slot): number => {
      if (slot.role === "digit") return own.get(slot) ?? random.pick(slot.values);
      return own.get(slot) ?? Number(slot.role === "line" && loop ? loop.isOn(slot.index) : random.chance(density));
    };
    const wishes = random.shuffle([...answerSlots(grid)]).map((slot) => this.wish(slot, first(slot)));
    // Marks come before blanks, so that a rule which forbids some leaves room for the others.
    const isBlank = ([slot, [value]]: [Slot, number[]]): number => Number(slot.role !== "digit" && value === 0);
    return wishes.sort((a, b) => isBlank(a) - isBlank(b));
  }

  /** The old values, from the farthest to the nearest. With `differs`, another value at the site comes before them. */
  private wishesNear(grid: Grid, values: Values, site: Slot, differs: boolean): [Slot, number[]][] {
    const { random } = this.job;
    const slots = random
      .shuffle([...answerSlots(grid)])
      .sort((a, b) => kingMovesApart(b.at, site.at) - kingMovesApart(a.at, site.at));
    const wishes = slots.map((slot) =>
      this.wish(
        slot,
        kingMovesApart(slot.at, site.at) <= 1 && random.chance(30) ? random.pick(slot.values) : values[slot.id],
      ),
    );
    return differs
      ? [this.wish(site, random.pick(site.values.filter((value) => value !== values[site.id]))), ...wishes]
      : wishes;
  }

  private wish(slot: Slot, value: number): [Slot, number[]] {
    const others = this.job.random.shuffle(slot.values.filter((other) => other !== value));
    return [slot, slot.values.includes(value) ? [value, ...others] : others];
  }

  /** The solution that grants each wish in turn if any can; null if there is none. */
  private solved(grid: Grid, wishes: [Slot, number[]][], wanted?: Placed): Values | null {
    const model = takeModel(`${this.rules.where} solutions ${grid.width} ${grid.height}`, { reader: "sat" });
    const { literals } = model.once(stateBlank, this.rules, grid);
    const writer = new Writer(model, literals);
    for (const statement of wanted?.statements ?? []) state(writer, { statement, conditions: [TRUE] });
    const lits = flatten(
      wishes.map(([slot, order]) => order.map((value): Lit => literals[slot.id][value - slot.values[0]])),
    );
    const granted = this.job.oracle(model).solveLexicographic(lits);
    releaseModel(model);
    if (!granted) return null;
    const holds = new Set([TRUE, ...granted]);
    // What follows from the lines was not asked for, so it starts at its first value.
    const valueOf = ({ id, values }: Slot): number =>
      values[literals[id].findIndex((lit) => holds.has(lit))] ?? values[0];
    return derive(grid, grid.slots.map(valueOf));
  }
}
