// The board that a definition's rules see, for one size, layout and set of settings.
import { boardOf, OFF, type Board as Graph } from "../../board/board.js";
import { areasOf } from "../../board/flood.js";
import { STEPS, type Point, type Size } from "../../board/types.js";
import { pointsFor } from "../../genre/marks.js";
import { OUTSIDE } from "../../genre/plugins.js";
import { BOX_HEIGHTS } from "../../rules/digits/houses.js";
import { recent, times } from "../../util/arrays.js";
import { listed } from "../../util/text.js";
import type { Answer } from "../answers.js";
import type { Board, Cell, Variable } from "../board.js";
import type { ClueKind } from "../clues.js";
import { need } from "../constraints/arguments.js";
import type { Definition, Variant } from "../definition.js";
import { say } from "../words/index.js";
import { frozen, noNumber, Square } from "./cell.js";
import { colourOf } from "./colours.js";
import { Meter } from "./meter.js";

/** What is fixed before the solution is chosen. Lists are by cell, in reading order. */
export interface Layout {
  regions?: readonly number[];
  walls: readonly number[];
  settings: Board["settings"];
  /** The parts of the answer that the puzzle's kinds of clue bring. */
  brought?: readonly Answer[];
  /** Those of its variant. */
  labels?: readonly string[];
  /** Left out for the usual one. */
  stock?: readonly number[];
}

export type Role = "digit" | "shaded" | "symbol" | "line" | "visited" | "inside" | "turn" | "straight" | "end";

/** A variable as the kit knows it. Every `Variable` that an author can get hold of is one. */
export interface Slot extends Variable {
  /** Its index in `Grid.slots`, and in a list of values. */
  readonly id: number;
  readonly role: Role;
  /** The number of its cell or, for a line, of its edge. */
  readonly index: number;
}

export function slotsOf(variables: readonly Variable[]): readonly Slot[] {
  return variables as readonly Slot[];
}

export function answersOf({ answer }: Pick<Definition, "answer">): readonly Answer[] {
  return [answer].flat();
}

export function broughtBy(kinds: readonly ClueKind[]): Answer[] {
  return kinds.flatMap(({ brings }) => brings ?? []);
}

export function usualSize({ sizes }: Definition, variant?: Variant): Size {
  const side = variant?.usual ?? sizes.usual;
  return { width: side, height: side };
}

/** Whether a board is larger than any that its genre makes, so that it can only have come from outside. */
export function isOversize({ sizes }: Definition, { width, height }: Size): boolean {
  return Math.max(width, height) > sizes.to;
}

function rolesOf(answer: Answer): Role[] {
  if (answer.kind === "path") return ["visited", "turn", "straight", "end"];
  if (answer.kind !== "loop") return [answer.kind];
  return answer.along === "sides" ? ["inside"] : ["visited", "turn", "straight"];
}

export class Grid implements Board {
  readonly width: number;
  readonly height: number;
  readonly graph: Graph;
  readonly isOversize: boolean;
  readonly hasBoxes: boolean;
  readonly meter = new Meter();
  readonly settings: Board["settings"];
  readonly stock: readonly number[];
  readonly answers: readonly Answer[];
  /** Every cell by its number, walls too. */
  readonly squares: readonly Square[];
  readonly cells: readonly Square[];
  readonly walls: readonly Square[];
  readonly rows: readonly (readonly Square[])[];
  readonly columns: readonly (readonly Square[])[];
  readonly lines: readonly (readonly Square[])[];
  readonly regionOf: number[] = [];
  readonly slots: Slot[];
  /** For each role that the answer has, a variable for each cell, or for each edge of `track`. */
  readonly layers = new Map<Role, readonly Slot[]>();
  /** What a loop or a path runs on, and how far its points lie up and left of the cells' centres. */
  readonly track?: { board: Graph; shift: number; mark: "line" | "fence" };
  /** What the lists that were handed out are called. */
  readonly names = new WeakMap<readonly Variable[], string>();
  /** Those of them that are boxes. A picture outlines any that a rule is stated on. */
  readonly boxLists = new WeakSet<readonly Variable[]>();
  private readonly ownRegions?: readonly (readonly Square[])[];
  private readonly digitsUpTo = recent<number, readonly number[]>(Infinity);
  private readonly windowsOf = recent<number, Square[][]>(8);
  private readonly either: readonly number[];
  private noLine?: Slot;
  /** Freezes a cell, or a list of cells or values, if code from outside can see it. Ours goes without, as frozen lists are slow. */
  readonly shared: <List>(list: List) => List;

  constructor(
    definition: Definition,
    readonly size: Size,
    readonly layout: Layout,
  ) {
    ({ width: this.width, height: this.height } = size);
    const isLent = [definition, ...(definition.clues ?? [])].some(({ id }) => id.startsWith(OUTSIDE));
    this.shared = isLent ? frozen : (list) => list;
    const never = this.shared([0]);
    this.either = this.shared([0, 1]);
    this.isOversize = isOversize(definition, size);
    this.hasBoxes = definition.boxes ?? false;
    const graph = (this.graph = boardOf(size));
    this.settings = frozen({ ...layout.settings });
    this.stock = frozen([...(layout.stock ?? [])]);
    this.answers = [...answersOf(definition), ...(layout.brought ?? [])];
    const [main, ...others] = this.answers.flatMap(rolesOf);
    const walls = new Set(layout.walls);
    this.squares = graph.cells.map((cell) => new Square(this, cell, main, walls.has(cell)));
    const floor = (cells: readonly number[]): Square[] =>
      this.shared(cells.filter((cell) => !walls.has(cell)).map((cell) => this.squares[cell]));
    for (const square of this.squares) {
      square.adjacent = floor(graph.adjacent[square.index]);
      square.around = floor(graph.around[square.index]);
    }
    this.cells = this.named(floor(graph.cells), say("board"));
    this.walls = this.squares.filter(({ isWall }) => isWall);
    this.lines = graph.lines.map((line, index) =>
      this.named(
        floor(line),
        index < size.height ? say("row", { n: index + 1 }) : say("column", { n: index - size.height + 1 }),
      ),
    );
    this.rows = this.lines.slice(0, size.height);
    this.columns = this.lines.slice(size.height);
    this.ownRegions = layout.regions
      ? this.regionsFrom(layout.regions, definition.regions?.coloured)
      : definition.boxes
        ? this.usualBoxes()
        : undefined;
    [this.walls, this.lines, this.rows, this.columns, this.ownRegions].forEach(this.shared);

    this.slots = [...this.squares];
    this.layers.set(main, this.squares);
    for (const square of this.squares) square.values = square.isWall ? never : this.valuesOf(main, square);
    for (const role of others) {
      const add = (square: Square): Slot =>
        this.add(role, square.index, square.at, square.name, square.isWall ? never : this.valuesOf(role, square));
      this.layers.set(role, this.squares.map(add));
    }
    if (this.layers.has("inside") || this.layers.has("visited")) {
      const mark = this.layers.has("inside") ? "fence" : "line";
      this.track = { ...pointsFor(mark, size), mark };
      this.addLines(this.track);
    }
    // A note that an author left on a cell would be there for the next puzzle.
    [this, ...this.slots].forEach(this.shared);
  }

  get regions(): readonly (readonly Square[])[] {
    if (!this.ownRegions) throw new TypeError("the board has regions only if the genre has `regions`");
    return this.ownRegions;
  }

  get isJigsaw(): boolean {
    return this.layout.regions !== undefined;
  }

  get runs(): readonly (readonly Square[])[] {
    return (["right", "down"] as const).flatMap((direction) => {
      const [rows, cols] = STEPS[direction];
      const starts = this.cells.filter((cell) => !cell.offset(-rows, -cols));
      return starts.map((first) => {
        const run = [first, ...first.ray(direction)];
        return this.named(run, say("stretch", { first: first.name, last: run[run.length - 1].name }));
      });
    });
  }

  get pairs(): (readonly [Square, Square])[] {
    return this.cells.flatMap((cell) =>
      cell.adjacent.filter(({ id }) => id > cell.id).map((other) => [cell, other] as const),
    );
  }

  get borders(): (readonly [Square, Square])[] {
    return this.pairs.filter(([one, other]) => one.region !== other.region);
  }

  get rim(): Square[] {
    return this.cells.filter(({ index }) => this.graph.adjacent[index].length < 4);
  }

  at(row: number, col: number): Square | undefined {
    const square = this.squares[this.graph.at(row, col)] as Square | undefined;
    return square?.isWall ? undefined : square;
  }

  blocks(rows: number, cols: number): Square[][] {
    for (const side of [rows, cols])
      need("a block", "two whole sides from 1", side, Number.isInteger(side) && side > 0);
    return this.cells.map((cell) => this.rectangle(cell.at, rows, cols)).filter(({ length }) => length === rows * cols);
  }

  windows(length: number): Square[][] {
    return this.windowsOf(length, () =>
      this.shared([...this.blocks(1, length), ...this.blocks(length, 1)].map(this.shared)),
    );
  }

  readonly areas = (passes: (cell: Cell) => boolean): Square[][] =>
    areasOf(this.graph, (cell) => !this.squares[cell].isWall && passes(this.squares[cell])).map((area) =>
      area.map((cell) => this.squares[cell]),
    );

  boxes(rows: number, cols: number): Square[][] {
    if (this.height % rows !== 0 || this.width % cols !== 0) {
      throw new RangeError(
        `boxes of ${rows} by ${cols} do not fill a board that is ${this.width} wide and ${this.height} high`,
      );
    }
    const corners = this.squares.filter(({ row, col }) => row % rows === 0 && col % cols === 0);
    const boxes = corners.map(({ at }, index) =>
      this.named(this.rectangle(at, rows, cols), say("box", { n: index + 1 })),
    );
    for (const box of boxes) this.boxLists.add(box);
    return boxes;
  }

  nameOf(variables: readonly Variable[]): string {
    const own = this.names.get(variables);
    if (own !== undefined) return own;
    const found = new Set<string>();
    for (const { at } of variables) for (const square of this.squaresAt(at)) if (square) found.add(square.name);
    const names = [...found];
    const parts = { cell: names[0], cells: listed(names, "and"), first: names[0], last: names[names.length - 1] };
    const phrase = names.length > 4 ? "cells.many" : names.length > 1 ? "cells" : names.length > 0 ? "cell" : "board";
    return say(phrase, parts);
  }

  named<List extends readonly Variable[]>(cells: List, name: string): List {
    this.names.set(cells, name);
    return cells;
  }

  /** The two cells that a place lies between, or twice the one that it lies in. */
  squaresAt([row, col]: Point): (Square | undefined)[] {
    return [Math.floor, Math.ceil].map((round) => this.squares[this.graph.at(round(row), round(col))]);
  }

  layer(role: Role): readonly Slot[] {
    const layer = this.layers.get(role);
    if (!layer) throw new TypeError(`the genre's answer has no "${role}"`);
    return layer;
  }

  /** The line on a place between two cells. Where none can run, it is a variable that is always 0. */
  lineAt([row, col]: Point): Slot {
    const lines = this.layer("line");
    const { board, shift } = this.track as NonNullable<Grid["track"]>;
    const [from, to] = [Math.floor, Math.ceil].map((round) => board.at(round(row + shift), round(col + shift)));
    return lines[board.edgeBetween(from, to)] ?? this.noLine;
  }

  /** The variables of its own role in the cells next to a variable's. A wall has none, as it is nobody's. */
  neighboursOf({ role, index }: Slot, diagonal = false): Slot[] {
    if (role === "line") throw new TypeError("areas are made of cells, not of lines");
    if (this.squares[index].isWall) return [];
    return this.squares[index][diagonal ? "around" : "adjacent"].map((other) => this.layer(role)[other.index]);
  }

  /** What a digit is shown as. */
  label(value: number): string {
    const digits = this.answers.find((answer) => answer.kind === "digit");
    const labels = this.layout.labels ?? digits?.labels;
    return labels?.[value - (digits?.from ?? 0)] ?? String(value);
  }

  private rectangle([row, col]: Point, rows: number, cols: number): Square[] {
    const cells: Square[] = [];
    for (let index = 0; index < rows * cols; index++) {
      const cell = this.at(row + Math.floor(index / cols), col + (index % cols));
      if (cell) cells.push(cell);
    }
    return cells;
  }

  private usualBoxes(): Square[][] {
    const rows = BOX_HEIGHTS[this.width] ?? 1;
    const boxes = this.boxes(rows, this.width / rows);
    boxes.forEach((box, number) => this.shared(box).forEach(({ index }) => (this.regionOf[index] = number)));
    return boxes;
  }

  /** They come in the order of their first cells, whatever their labels. */
  private regionsFrom(labels: readonly number[], isColoured = false): Square[][] {
    const order = [...new Set(this.cells.map(({ index }) => labels[index]))];
    const regions = order.map((): Square[] => []);
    const numbers = new Map(order.map((label, number) => [label, number]));
    for (const cell of this.cells)
      regions[(this.regionOf[cell.index] = numbers.get(labels[cell.index]) ?? OFF)].push(cell);
    return regions.map((cells, region) =>
      this.named(
        this.shared(cells),
        say(isColoured ? "region.coloured" : "region", { cell: cells[0].name, tone: colourOf(region) }),
      ),
    );
  }

  private valuesOf(role: Role, cell: Square): readonly number[] {
    const digits = this.answers.find((answer) => answer.kind === "digit");
    if (role === "visited" && this.answers.some((answer) => answer.kind === "path" && answer.everyCell))
      return this.shared([1]);
    if (role !== "digit" || !digits) return this.either;
    const to = typeof digits.to === "function" ? digits.to(this, cell) : (digits.to ?? this.width);
    if (!Number.isInteger(to) || to < digits.from)
      throw new RangeError(`digits cannot run from ${digits.from} to ${to}`);
    return this.digitsUpTo(to, () => this.shared(times(to - digits.from + 1, (index) => digits.from + index)));
  }

  private add(role: Role, index: number, at: Point, name: string, values: readonly number[]): Slot {
    const slot = {
      id: this.slots.length,
      role,
      index,
      at: frozen(at),
      name,
      values,
      meter: this.meter,
      toString: () => name,
      valueOf: noNumber,
    };
    this.slots.push(slot);
    return slot;
  }

  private addLines({ board, shift, mark }: NonNullable<Grid["track"]>): void {
    const lines = board.edges.map((ends, edge) => {
      const [row, col] = board.edgePlace(edge).map((part) => part - shift);
      const [first, last] = this.squaresAt([row, col]);
      const side = Number.isInteger(row) ? (first ? "right" : "left") : first ? "down" : "up";
      const name =
        first && last
          ? say("between", { first: first.name, last: last.name })
          : say(`side.${side}`, { cell: (first ?? last)!.name });
      const isBarred = mark === "line" && ends.some((cell) => this.squares[cell].isWall);
      return this.add("line", edge, [row, col], name, isBarred ? this.shared([0]) : this.either);
    });
    this.layers.set("line", lines);
    this.noLine = this.add("line", OFF, [OFF, OFF], "", this.shared([0]));
  }
}
