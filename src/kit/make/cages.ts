// Cages over a solution. A move cuts a few of them anew, or gives one another clue.
import type { Need } from "../../genre/crafting.js";
import type { Job } from "../../genre/generator.js";
import type { Group } from "../../search/symmetries.js";
import { flatten, recent, remembered, times } from "../../util/arrays.js";
import type { ClueKind, Site, Value } from "../clues.js";
import { cageSite, type CagePlace } from "../compile/cages.js";
import type { Values } from "../compile/check.js";
import type { Grid } from "../compile/grid.js";
import { cluesAt } from "../compile/reading.js";
import type { Placed, Rules } from "../compile/rules.js";
import { authored } from "../compile/statements.js";
import type { Order } from "../making.js";
import { cutOf, orderOf } from "./cuts.js";
import { jotterFor } from "./jotter.js";
import { fitting, notesOn, WORD, type Note } from "./notes.js";
import type { Reshaper } from "./reshape.js";
import type { Setter, Sketch } from "./setter.js";
import { tiled, type Area, type Family } from "./tiling.js";
import { tradesIn, type Trade } from "./trades.js";

/** A solution, with its trades. */
interface Square {
  values: Values;
  trades: readonly Trade[];
  /** The values after each trade. */
  traded: readonly Values[];
  /** By cell, the trades that change it, as bits. */
  tradesAt: readonly number[];
}

export interface Caged {
  square: Square;
  families: readonly Family[];
}

/** An area's clue. A search throws most away at once, so all else is worked out only when it is asked for. */
interface Label {
  operation?: string | null;
  value?: Value;
  placed?: Placed;
  notes?: Note[] | null;
  /** The trades that it rules out, as bits. */
  spoils?: number;
}

export function hasCages({ kinds, definition }: Rules): boolean {
  return kinds.length === 1 && kinds[0].at.kind === "cage" && !definition.regions && !definition.walls;
}

/** Cuts that are tried for one without flaws, and changes for one without a rival. */
const TRIES = 12;

/** Stands for notes on cells beyond their cage, which elsewhere might lie off the board. */
const REACHES_OUT: Note[] = [];
/** By a cage's clue and its cells, where it lies in the top left corner. */
const cornerNotes = remembered<Grid, ReturnType<typeof recent<string, Note[] | null>>>(() => recent(20_000));

export class Cages implements Reshaper<Caged> {
  private readonly grid: Grid;
  private readonly order: Order;
  private readonly kind: ClueKind;
  private readonly place: CagePlace;
  private readonly sizes: Record<Need["way"], readonly number[]>;
  private readonly labels = new Map<Area, Label>();

  constructor(
    private readonly rules: Rules,
    private readonly job: Job,
    private readonly setter: Setter,
    private readonly group: Group,
  ) {
    this.grid = setter.plainGrid;
    this.order = orderOf(job);
    [this.kind] = setter.kinds;
    this.place = this.kind.at as CagePlace;
    const [least, most] = this.place.cells;
    const sizes =
      authored(`${rules.where}, make.cageSizes`, () => rules.definition.make?.cageSizes?.(this.grid, this.order)) ??
      times(most, (index) => Number(index + 1 >= least));
    // Small cages say the most.
    this.sizes = {
      easier: sizes.map((weight, at) => weight * (sizes.length - at)),
      harder: sizes.map((weight, at) => weight * (at + 1)),
      other: sizes,
    };
  }

  fresh(): Caged | null {
    const { grid, rules } = this;
    const values = this.setter.solutions.on(grid);
    if (!values) return null;
    const trades = jotterFor(rules, grid) ? tradesIn(grid, values).slice(0, WORD) : [];
    const tradesAt = values.map(() => 0);
    const traded = trades.map((trade, which) => {
      const other = [...values];
      trade.forEach((cell, at) => {
        other[cell] = values[trade[at ^ 1]];
        tradesAt[cell] |= 1 << which;
      });
      return other;
    });
    return this.unrivalled(this.recut({ values, trades, traded, tradesAt }, [], "other"));
  }

  moved(caged: Caged, open: readonly number[], way: Need["way"]): Caged | null {
    return this.unrivalled(this.changed(caged, open, way));
  }

  sketchOf({ square: { values }, families }: Caged): Sketch {
    const clues = flatten(families).map((area) => {
      const label = this.labelOf(area);
      return (label.placed ??= this.clueOn(area, label));
    });
    return { grid: this.grid, values, clues };
  }

  /**
   * What each cage would say if it says the same wherever it lies. That is nearly always so, and spares asking the
   * genre about each of the many that a search tries. They hold in the solution, but are only a guess.
   */
  likelyNotes(area: Area, values: Values): Note[] | null {
    const label = this.labelOf(area);
    if (label.notes !== undefined) return label.notes;
    const { width } = this.grid;
    const shift = area[0] - (area[0] % width) + area.reduce((least, cell) => Math.min(least, cell % width), width);
    const corner = area.map((cell) => cell - shift);
    const notes = cornerNotes(this.grid)(`${label.operation} ${label.value} ${String.fromCharCode(...corner)}`, () => {
      const own = notesOn(this.clueOn(corner, label));
      return own?.some((note) => !note.isWithin(corner)) ? REACHES_OUT : own;
    });
    if (!notes) return (label.notes = null);
    const shifted = notes.map((note) => note.shifted(shift));
    if (notes !== REACHES_OUT && shifted.every((note) => note.fits(values, width))) return (label.notes = shifted);
    const own = notesOn(this.clueOn(area, label));
    return (label.notes = own && fitting(own, values, width));
  }

  private labelOf(area: Area): Label {
    return this.labels.get(area) as Label;
  }

  private siteOf(area: Area, operation: Label["operation"]): Site {
    const cells = area.map((cell) => this.grid.squares[cell]);
    return cageSite(this.grid, cells, operation);
  }

  private clueOn(area: Area, { operation, value }: Label): Placed {
    return this.rules.place(this.grid, this.kind, this.siteOf(area, operation), value);
  }

  /** Changes the cages where a second solution is plain to see. After so many tries that is left to a solver. */
  private unrivalled(first: Caged | null): Caged | null {
    let caged = first;
    for (let tries = 0; caged && tries < TRIES; tries++) {
      const { square, families } = caged;
      let rivals = (1 << square.trades.length) - 1;
      for (const family of rivals ? families : []) for (const area of family) rivals &= ~this.spoiledBy(area, square);
      if (rivals === 0) break;
      caged = this.changed(caged, square.trades[31 - Math.clz32(rivals)], "other") ?? caged;
    }
    return caged;
  }

  private spoiledBy(area: Area, { values, traded, tradesAt }: Square): number {
    const label = this.labelOf(area);
    if (label.spoils !== undefined) return label.spoils;
    const notes = this.likelyNotes(area, values);
    let spoils = area.reduce((bits, cell) => bits | tradesAt[cell], 0);
    traded.forEach((other, which) => {
      if ((spoils >> which) & 1 && notes?.every((note) => note.fits(other, this.grid.width))) spoils ^= 1 << which;
    });
    return (label.spoils = spoils);
  }

  private changed({ square, families }: Caged, open: readonly number[], way: Need["way"]): Caged | null {
    const { random, board } = this.job;
    const familyAt = (cell: number): Family =>
      families.find((family) => family.some((area) => area.includes(cell))) as Family;
    const own = familyAt(random.pick(open.length > 0 ? open : board.cells));
    if (random.chance(35)) {
      const copies = own.map((area) => [...area]);
      const differs = (area: Area, at: number): boolean => {
        const [now, before] = [this.labelOf(area), this.labelOf(own[at])];
        return now.operation !== before.operation || String(now.value) !== String(before.value);
      };
      if (copies.every((area) => this.label(area, square.values)) && copies.some(differs))
        return { square, families: families.with(families.indexOf(own), copies) };
    }
    const gone = [own];
    for (let tries = 0, wanted = random.between(2, 3); tries < TRIES && gone.length < wanted; tries++) {
      const near = familyAt(random.pick(board.adjacent[random.pick(random.pick(gone)[0])]));
      if (!gone.includes(near)) gone.push(near);
    }
    const kept = families.filter((family) => !gone.includes(family));
    return this.recut(square, kept, way);
  }

  private recut(square: Square, kept: readonly Family[], way: Need["way"]): Caged | null {
    const { rules, job, grid, group } = this;
    const { flaws } = rules.definition.make ?? {};
    const fits = (area: Area): boolean => this.label(area, square.values);
    for (let tries = 0; tries < TRIES; tries++) {
      const families = tiled({ board: job.board, group, random: job.random, sizes: this.sizes[way], fits }, kept);
      if (!families) return null;
      const cut = flaws && cutOf(grid, this.order, flatten(families), square.values);
      if (!cut || !authored(`${rules.where}, make.flaws`, () => flaws(cut))) return { square, families };
    }
    return null;
  }

  /** Gives an area a clue, if one fits. */
  private label(area: Area, values: Values): boolean {
    const { rules, grid, kind, order } = this;
    const { random } = this.job;
    const { cage } = rules.definition.make ?? {};
    let own: Label | null | undefined;
    if (cage) {
      const held = area.map((cell) => values[cell]);
      own = authored(`${rules.where}, make.cage`, () => cage(held, random, order));
    } else {
      const operations = this.place.operations ? Object.keys(this.place.operations) : [undefined];
      const clues = operations.flatMap((each) => cluesAt(rules, grid, kind, this.siteOf(area, each), values));
      own = random.pick(clues)?.clue;
    }
    if (own)
      this.labels.set(area, {
        operation: own.operation,
        value: own.value,
        placed: undefined,
        notes: undefined,
        spoils: undefined,
      });
    return !!own;
  }
}
