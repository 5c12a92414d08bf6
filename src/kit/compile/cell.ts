// A cell as a definition's rules see it.
import { cellName } from "../../board/marks.js";
import { DIRECTIONS, STEPS, type Direction, type Point } from "../../board/types.js";
import type { Cell, Variable } from "../board.js";
import type { Grid, Role, Slot } from "./grid.js";
import type { Meter } from "./meter.js";

/** A board serves many puzzles, so whatever an author could change of it would make one depend on those before. */
export function frozen<T>(shared: T): T {
  return Object.freeze(shared);
}

/** `one + other < 2` would just be false, and the rule that it stands for would be passed over. */
export function noNumber(this: Variable): never {
  throw new TypeError(`${this.name} is no number yet: state its value with a constraint such as pair, count or table`);
}

export class Square implements Cell, Slot {
  readonly id: number;
  readonly row: number;
  readonly col: number;
  readonly at: Point;
  readonly name: string;
  values: readonly number[] = [];
  adjacent: readonly Square[] = [];
  around: readonly Square[] = [];

  constructor(
    readonly grid: Grid,
    readonly index: number,
    readonly role: Role,
    readonly isWall: boolean,
  ) {
    this.id = index;
    this.at = frozen(grid.graph.point(index));
    [this.row, this.col] = this.at;
    this.name = cellName(this.at);
  }

  offset(rows: number, cols: number): Square | undefined {
    return this.grid.at(this.row + rows, this.col + cols);
  }

  ray(direction: Direction): Square[] {
    const step = stepOf(direction);
    const cells: Square[] = [];
    for (let cell = this.offset(...step); cell; cell = cell.offset(...step)) cells.push(cell);
    return cells;
  }

  line(direction: Direction): Slot {
    const [rows, cols] = stepOf(direction);
    return this.grid.lineAt([this.row + rows / 2, this.col + cols / 2]);
  }

  arm(direction: Direction): Slot[] {
    return [this, ...this.ray(direction)].slice(0, -1).map((cell) => cell.line(direction));
  }

  get meter(): Meter {
    return this.grid.meter;
  }

  get rays(): Square[][] {
    return DIRECTIONS.map((direction) => this.ray(direction));
  }

  get lines(): Slot[] {
    return DIRECTIONS.map((direction) => this.line(direction));
  }

  get region(): readonly Square[] {
    return this.grid.regions[this.grid.regionOf[this.index]] ?? [];
  }

  get digit(): Slot {
    return this.grid.layer("digit")[this.index];
  }

  get shaded(): Slot {
    return this.grid.layer("shaded")[this.index];
  }

  get symbol(): Slot {
    return this.grid.layer("symbol")[this.index];
  }

  get visited(): Slot {
    return this.grid.layer("visited")[this.index];
  }

  get turn(): Slot {
    return this.grid.layer("turn")[this.index];
  }

  get straight(): Slot {
    return this.grid.layer("straight")[this.index];
  }

  get end(): Slot {
    return this.grid.layer("end")[this.index];
  }

  toString(): string {
    return this.name;
  }

  valueOf(): never {
    return noNumber.call(this);
  }
}

function stepOf(direction: Direction): Point {
  if (!Object.hasOwn(STEPS, direction)) throw new TypeError(`a direction is one of ${DIRECTIONS.join(", ")}`);
  return STEPS[direction];
}
