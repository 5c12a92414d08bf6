// Cages over a solution. A move cuts a few of them anew, or gives one another clue.
import type { Need } from "../../genre/crafting.js";
import type { Job } from "../../genre/generator.js";
import type { Group } from "../../search/symmetries.js";
import { flatten, times } from "../../util/arrays.js";
import type { ClueKind, Places } from "../clues.js";
import { cageSite } from "../compile/cages.js";
import type { Values } from "../compile/check.js";
import type { Grid } from "../compile/grid.js";
import { cluesAt } from "../compile/reading.js";
import type { Placed, Rules } from "../compile/rules.js";
import { authored } from "../compile/statements.js";
import type { Order } from "../making.js";
import { cutOf, orderOf } from "./cuts.js";
import type { Reshaper } from "./reshape.js";
import type { Setter, Sketch } from "./setter.js";
import { tiled, type Area, type Family } from "./tiling.js";
import { rivalsAmong, tradesIn, type Trade } from "./trades.js";

interface Caged {
  values: Values;
  trades: readonly Trade[];
  families: readonly Family[];
}

/** Cuts that are tried for one without flaws. */
const TRIES = 12;

export class Cages implements Reshaper<Caged> {
  private readonly grid: Grid;
  private readonly order: Order;
  private readonly kind: ClueKind;
  private readonly place: Places & { kind: "cage" };
  private readonly sizes: readonly number[];
  private readonly clues = new WeakMap<Area, Placed>();

  constructor(
    private readonly rules: Rules,
    private readonly job: Job,
    private readonly setter: Setter,
    private readonly group: Group,
  ) {
    this.grid = rules.gridFor(job.size, { walls: [], settings: rules.settingsOf(rules.variantOf(job.options)) });
    this.order = orderOf(job);
    [this.kind] = setter.kinds;
    this.place = this.kind.at as Cages["place"];
    const [least, most] = this.place.cells;
    this.sizes =
      authored(`${rules.where}, make.cageSizes`, () => rules.definition.make?.cageSizes?.(this.grid, this.order)) ??
      times(most, (index) => Number(index + 1 >= least));
  }

  fresh(): Caged | null {
    const values = this.setter.solutions.on(this.grid);
    if (!values) return null;
    return this.unrivalled(this.recut({ values, trades: tradesIn(this.grid, values), families: [] }, this.sizes));
  }

  moved(caged: Caged, open: readonly number[], way: Need["way"]): Caged | null {
    return this.unrivalled(this.changed(caged, open, way));
  }

  /** Changes the cages where a second solution is plain to see. After so many tries that is left to the deducer. */
  private unrivalled(first: Caged | null): Caged | null {
    let caged = first;
    for (let tries = 0; caged && tries < TRIES; tries++) {
      const [rival] = rivalsAmong(this.rules, this.sketchOf(caged), caged.values, caged.trades);
      if (!rival) break;
      caged = this.changed(caged, rival, "other") ?? caged;
    }
    return caged;
  }

  private changed(caged: Caged, open: readonly number[], way: Need["way"]): Caged | null {
    const { values, families } = caged;
    const { random, board } = this.job;
    const familyAt = (cell: number): Family =>
      families.find((family) => family.some((area) => area.includes(cell))) as Family;
    const cell = random.pick(open.length > 0 ? open : board.cells);
    const gone = [familyAt(cell)];
    if (random.chance(25)) {
      const copies = gone[0].map((area) => [...area]);
      const isNew =
        copies.every((area) => this.label(area, values)) &&
        copies.some((area, at) => this.clues.get(area) !== this.clues.get(gone[0][at]));
      if (isNew) return { ...caged, families: families.map((family) => (family === gone[0] ? copies : family)) };
    }
    for (let more = random.between(2, 4); more > 0; more--)
      gone.push(familyAt(random.pick(board.adjacent[random.pick(random.pick(gone)[0])])));
    // Small cages say the most.
    const { length } = this.sizes;
    const sizes = this.sizes.map((weight, at) => weight * { easier: length - at, harder: at + 1, other: 1 }[way]);
    return this.recut({ ...caged, families: families.filter((family) => !gone.includes(family)) }, sizes);
  }

  sketchOf({ values, families }: Caged): Sketch {
    return { grid: this.grid, values, clues: flatten(families).map((area) => this.clues.get(area) as Placed) };
  }

  private recut({ values, trades, families: kept }: Caged, sizes: readonly number[]): Caged | null {
    const { rules, job, grid, group } = this;
    const fits = (area: Area): boolean => this.label(area, values);
    for (let tries = 0; tries < TRIES; tries++) {
      const families = tiled({ board: job.board, group, random: job.random, sizes, fits }, kept);
      if (!families) return null;
      const cut = cutOf(grid, this.order, flatten(families), values);
      if (!authored(`${rules.where}, make.flaws`, () => rules.definition.make?.flaws?.(cut)))
        return { values, trades, families };
    }
    return null;
  }

  /** Gives an area a clue, if one fits. */
  private label(area: Area, values: Values): boolean {
    const { rules, grid, kind, order } = this;
    const { random } = this.job;
    const { cage } = rules.definition.make ?? {};
    const siteWith = (operation?: string | null): Placed["site"] =>
      cageSite(
        grid,
        area.map((cell) => grid.squares[cell]),
        operation,
      );
    let placed: Placed | undefined;
    if (cage) {
      const own = authored(`${rules.where}, make.cage`, () =>
        cage(
          area.map((cell) => values[cell]),
          random,
          order,
        ),
      );
      placed = own ? rules.place(grid, kind, siteWith(own.operation), own.value) : undefined;
    } else {
      const operations = this.place.operations ? Object.keys(this.place.operations) : [undefined];
      placed = random.pick(operations.flatMap((operation) => cluesAt(rules, grid, kind, siteWith(operation), values)));
    }
    if (placed) this.clues.set(area, placed);
    return placed !== undefined;
  }
}
