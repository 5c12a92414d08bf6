// The rule of 45: a house's digits add up to 45, so its cages give the sum of the cells that stick in or out.

import { areasOf } from "../../board/flood.js";
import type { Lit } from "../../solver/literal.js";
import { ints } from "../../solver/memory.js";
import type { Tier } from "../../solver/model/vocabulary.js";
import { insertInOrder, remembered, times } from "../../util/arrays.js";
import { listed } from "../../util/text.js";
import { cellWords } from "../cell-clues.js";
import type { Houses } from "../digits/houses.js";
import type { Scan } from "./candidates.js";
import { inSomeFilling, lastCell, type Sieve } from "./sieves.js";
import { sifting } from "./sifting.js";
import { digitsIn, type Sum } from "./sum.js";

/** Houses that do not overlap. */
interface Area {
  name: string;
  cells: number[];
  inside: Uint8Array;
  total: number;
}

interface Leftover extends Sum {
  kind: "innies" | "outies" | "difference";
  area: Area;
}

/** Nobody adds up more houses, or keeps track of more cells. */
const MOST_HOUSES = 4;
const MOST_CELLS = 6;

/** "row 1", "rows 1 and 2", or the names in full if they are not numbers. */
function jointName(kind: string, names: string[]): string {
  if (names.length === 1 || !names.every((name) => name.startsWith(`${kind} `))) return listed(names, "and");
  const numbers = names.map((name) => name.slice(kind.length + 1));
  return `${kind === "box" ? "boxes" : `${kind}s`} ${listed(numbers, "and")}`;
}

/** Single houses; and houses of one kind that touch, the fewest first. */
const areasOn = remembered(
  ({ board, side, list, cells: houses, of, name }: Houses): { single: Area[]; several(): Area[] } => {
    const areaOf = (own: number[]): Area => {
      const cells = own.flatMap((house) => houses[house]).sort((a, b) => a - b);
      return {
        name: jointName(list[own[0]].kind, own.map(name)),
        cells,
        inside: Uint8Array.from(board.cells, (cell) => Number(own.some((house) => of[cell].includes(house)))),
        total: (cells.length * (side + 1)) / 2,
      };
    };
    const several = (): Area[] =>
      [...new Set(list.map(({ kind }) => kind))]
        .map((kind) => list.flatMap((house, index) => (house.kind === kind ? index : [])))
        .filter((alike) => alike.length <= side)
        .flatMap((alike) => times(1 << alike.length, (bits) => digitsIn(bits).map((index) => alike[index])))
        .filter((own) => own.length > 1 && own.length <= Math.min(MOST_HOUSES, side - 1))
        .sort((one, other) => one.length - other.length)
        .map(areaOf)
        .filter(({ cells }) => new Set(cells).size === cells.length)
        .filter(({ inside }) => areasOf(board, (cell) => inside[cell] === 1).length === 1);
    let kept: Area[] | undefined;
    return { single: houses.map((_, house) => areaOf([house])), several: () => (kept ??= several()) };
  },
);

export class FortyFive {
  /** By cell: its cage's index, or -1 outside all cages with a sum. */
  private readonly cageOf: Int32Array;
  /** The lists of cells that have a sum already, as numbers. */
  private readonly known = new Set<number>();
  private readonly inOne: Leftover[];
  private inSeveral: Leftover[] | undefined;
  private differences: Leftover[] | undefined;

  constructor(
    private readonly houses: Houses,
    readonly cages: readonly Sum[],
    /** What a sentence calls them. */
    private readonly noun = "cages",
  ) {
    this.cageOf = ints(houses.of.length).fill(-1);
    for (let index = 0; index < cages.length; index++) for (const cell of cages[index].cells) this.cageOf[cell] = index;
    this.inOne = this.leftovers(areasOn(houses).single, false);
  }

  easy(): Scan[] {
    return [
      this.scan("single-innie", 0, 3, this.inOne, "innies", lastCell),
      this.scan("single-outie", 0, 3.5, this.inOne, "outies", lastCell),
    ];
  }

  medium(): Scan[] {
    return [
      this.scan("innies", 1, 5.5, this.inOne, "innies", this.listing(3)),
      this.scan("outies", 1, 6, this.inOne, "outies", this.listing(3)),
      this.scan("multi-house-innies", 1, 6.5, this.several(), "innies", this.listing(2)),
      this.scan("multi-house-outies", 1, 7, this.several(), "outies", this.listing(2)),
    ];
  }

  hard(): Scan[] {
    const all = [...this.inOne, ...this.several()];
    const { single, several } = areasOn(this.houses);
    this.differences ??= this.leftovers([...single, ...several()], true);
    return [
      this.scan("large-innies", 2, 10, all, "innies", this.listing(4)),
      this.scan("large-outies", 2, 10, all, "outies", this.listing(4)),
      this.scan("innie-outie-difference", 2, 11, this.differences, "difference", this.listing(3)),
    ];
  }

  private several(): Leftover[] {
    return (this.inSeveral ??= this.leftovers(areasOn(this.houses).several(), false));
  }

  private listing(mostOpen: number): Sieve {
    const { cageOf, cages, houses } = this;
    const sees = (a: number, b: number): boolean =>
      houses.sees(a, b) || (cageOf[a] >= 0 && cageOf[a] === cageOf[b] && !cages[cageOf[a]].mayRepeat);
    return inSomeFilling(sees, mostOpen);
  }

  /** The innies and outies of some areas, or else their differences. */
  private leftovers(areas: readonly Area[], areMixed: boolean): Leftover[] {
    const { cages, cageOf } = this;
    const found: Leftover[] = [];
    const within = ints(cages.length);
    for (const area of areas) {
      const loose: number[] = [];
      /** The cages that reach into it, in their order. */
      const met: number[] = [];
      for (let at = 0; at < area.cells.length; at++) {
        const index = cageOf[area.cells[at]];
        if (index < 0) loose.push(area.cells[at]);
        else if (within[index]++ === 0) insertInOrder(met, index);
      }
      // How many cells of cages each kind has. Most have too many.
      let innies = 0;
      let outies = 0;
      let fewest = 0;
      for (const index of met) {
        const outside = cages[index].cells.length - within[index];
        if (outside > 0) innies += within[index];
        outies += outside;
        fewest += Math.min(within[index], outside);
      }
      const most = MOST_CELLS - loose.length;
      if (!areMixed && innies <= most) this.addLeftover("innies", area, loose, met, within, found);
      if (!areMixed && outies <= most) this.addLeftover("outies", area, loose, met, within, found);
      if (areMixed && fewest <= most) this.addLeftover("difference", area, loose, met, within, found);
      for (const index of met) within[index] = 0;
    }
    return found;
  }

  /** Each cage on the rim counts by its cells `within` the area, or by its sum less those outside. */
  private addLeftover(
    kind: Leftover["kind"],
    area: Area,
    loose: readonly number[],
    met: readonly number[],
    within: Int32Array,
    found: Leftover[],
  ): void {
    const { cages, known } = this;
    const cells = loose.slice();
    const guards: Lit[] = [];
    let { total } = area;
    for (const index of met) {
      const cage = cages[index];
      const outside = cage.cells.length - within[index];
      const counted = outside === 0 || kind === "outies" || (kind === "difference" && outside < within[index]);
      if (counted) total -= cage.total;
      // One that is not counted still keeps two of its cells apart.
      if (cage.guards && (counted || within[index] > 1)) guards.push(...cage.guards);
      if (outside > 0) for (const cell of cage.cells) if (area.inside[cell] !== Number(counted)) cells.push(cell);
    }
    if (cells.length === 0) return;
    let inside = 0;
    let key = 0;
    for (const cell of cells) {
      inside += area.inside[cell];
      key = key * (area.inside.length + 1) + cell + 1;
    }
    if (kind !== (inside === 0 ? "outies" : inside === cells.length ? "innies" : "difference")) return;
    if (kind === "difference") key = -key;
    if (known.has(key)) return;
    known.add(key);
    const signs = kind === "difference" ? cells.map((cell) => 2 * area.inside[cell] - 1) : undefined;
    found.push({ kind, area, cells, guards, signs, total: kind === "outies" ? -total : total });
  }

  private scan(id: string, tier: Tier, cost: number, from: Leftover[], kind: Leftover["kind"], sieve: Sieve): Scan {
    const { name, at } = cellWords(this.houses.board);
    const sums = from.filter((sum) => sum.kind === kind);
    const balance = (index: number, verb: string): string => {
      const { area, cells, total } = sums[index];
      const [innies, outies] = [1, 0].map((side) =>
        cells
          .filter((cell) => area.inside[cell] === side)
          .map(name)
          .join(" + "),
      );
      const start = `${area.name} ${verb} add up to ${area.total}`;
      if (kind === "innies") return `${start}, of which the ${this.noun} inside leave ${total} for ${innies}`;
      if (kind === "outies")
        return `${start}, and the ${this.noun} there come to ${area.total + total}, leaving ${total} for ${outies} outside`;
      const gap = total === 0 ? "as much as" : `${Math.abs(total)} ${total > 0 ? "more" : "less"} than`;
      return `${start}, for which ${innies} inside must be ${gap} ${outies} outside`;
    };
    const places = (index: number): number[] => [...new Set([...sums[index].cells, ...sums[index].area.cells])];
    return sifting(sums, sieve, {
      id,
      tier,
      cost,
      name: `rule of 45, ${kind}`,
      fails: (index) => balance(index, "could not"),
      why: (index, { since }) => since(balance(index, "must"), "and"),
      at: (index) => places(index).flatMap(at),
    });
  }
}
