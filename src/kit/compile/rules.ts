// A definition applied to boards: from a puzzle's JSON to the statements that it makes, and back.
import type { Size } from "../../board/types.js";
import { LEVELS, type Fog, type GenreOptions, type Puzzle } from "../../genre/genre.js";
import type { Tier } from "../../solver/model/vocabulary.js";
import { gridOf, recent, remembered } from "../../util/arrays.js";
import { copyOfJson, isSameJson } from "../../util/json.js";
import type { Clue, ClueKind, Site, Technique, Value } from "../clues.js";
import type { Constraints } from "../constraints/data.js";
import { is } from "../constraints/logic.js";
import type { Definition, Variant } from "../definition.js";
import { say } from "../words/index.js";
import { labelOf } from "./cages.js";
import { frozen } from "./cell.js";
import { holds, type Values } from "./check.js";
import { broughtBy, Grid, isOversize, type Layout } from "./grid.js";
import { layoutOf } from "./layout.js";
import { readList, usualValue, writeList, type ListItem } from "./list.js";
import { gathered } from "./meter.js";
import { countIn, fieldsOf, HOLE, readField, withLine, writeField, type Entry, type Field } from "./sites.js";
import { authored, blamed, statementsOf, type Source, type Statement } from "./statements.js";
import { renumbered } from "./waypoints.js";

export type Clues = Record<string, unknown>;

/** A clue on a board. What it says is worked out once, and kept. */
export class Placed {
  /** As its kind's functions get it. */
  readonly clue: Clue;
  private stated?: Statement[];
  private derived?: Statement[];
  private both?: Statement[];

  constructor(
    private readonly rules: Rules,
    private readonly grid: Grid,
    readonly kind: ClueKind,
    readonly site: Site,
    readonly value: Value | undefined,
  ) {
    const { cell, cells, direction } = site;
    const shown = kind.isGiven ? grid.label(value as number) : labelOf(kind, site, value);
    // A sum names its clue, but a line's own number does not.
    const isValued = kind.noun && rules.definition.list && shown && !kind.usual;
    const noun = isValued ? say("clue.valued", { value: shown, noun: kind.noun as string }) : kind.noun;
    const parts = {
      what: noun ?? (/^\p{L}{2}/u.test(shown) ? say("clue.word", { value: shown }) : shown || say("clue.noun")),
      cell: cell.name,
      last: cells.at(-1)?.name ?? "",
      row: cell.row + 1,
      col: cell.col + 1,
    };
    const name = say(`clue.${kind.at.kind === "outside" ? direction : kind.at.kind}`, parts);
    this.clue = withLine(Object.assign({}, site, { value: value as Value, name }));
  }

  get statements(): Statement[] {
    const { grid, kind, clue } = this;
    if (this.stated) return this.stated;
    const { source, given } = this;
    const own = statementsOf(grid, source, () => (kind.means ? kind.means(clue, grid) : []));
    if (!kind.gives || given === undefined) return (this.stated = own);
    const asGiven = this.sourceAs(true, undefined);
    return (this.stated = [...statementsOf(grid, asGiven, () => is(clue.cell, given)), ...own]);
  }

  /** The value that it gives its cell, if any. */
  get given(): number | undefined {
    const { kind, clue } = this;
    if (kind.isGiven) return this.value as number;
    return kind.gives && authored(this.rules.sourceOf(kind).where, () => kind.gives?.(clue));
  }

  get techniques(): Statement[] {
    return (this.derived ??= this.rules.applied(this.grid, this.kind.techniques, this.clue, this.source.clue));
  }

  /** Its statements, and then its techniques. */
  get taught(): Statement[] {
    return (this.both ??= [...this.statements, ...this.techniques]);
  }

  private get source(): Source {
    const { kind } = this;
    if (kind.at.kind === "board" || (kind.at.kind === "diagonal" && kind.at.long)) return this.rules.sourceOf(kind);
    return this.sourceAs(kind.isGiven ?? false, kind.obvious);
  }

  private sourceAs(isGiven: boolean, isObvious: boolean | undefined): Source {
    const { name, at } = this.clue;
    return Object.assign({}, this.rules.sourceOf(this.kind), { clue: { name, at, isGiven, isObvious } });
  }
}

/** A puzzle, as the kit holds it. A clue's index is its key in a model. */
export interface Setup {
  grid: Grid;
  clues: readonly Placed[];
  fog?: Fog;
}

/** The first that does not hold. */
export function brokenAmong(statements: readonly Statement[], values: Values): Statement | undefined {
  for (const statement of statements) {
    try {
      if (!holds(statement.grid, statement.constraint, values)) return statement;
    } catch (error) {
      throw blamed(statement.source.where, error);
    }
  }
  return undefined;
}

export function allHold(statements: readonly Statement[], values: Values): boolean {
  return brokenAmong(statements, values) === undefined;
}

/** What some clues were last found to say between them. */
type Said = Setup & { statements: Statement[] };

function areSame(some: readonly Placed[], others: readonly Placed[]): boolean {
  return some.length === others.length && some.every((each, at) => each === others[at]);
}

export class Rules {
  readonly kinds: readonly ClueKind[];
  readonly fields: readonly Field[];
  /** The genre, and its file if it is from outside, for messages to its author. */
  readonly where: string;
  private readonly grids = recent<string, Grid>(12);
  private readonly oversizeGrids = recent<string, Grid>(1);
  private readonly lastTogether = new Map<ClueKind, Said>();
  private lastJointly?: Said;
  private lastRead?: { copy: unknown; setup: Setup };
  private readonly listed = new WeakMap<Site, { kind: ClueKind; list: readonly Value[] }>();
  private readonly placed = remembered<Site, Map<unknown, Placed>>(() => new Map());

  constructor(
    readonly definition: Definition,
    file?: string,
  ) {
    this.where = `${file === undefined ? "" : `${file}: `}${definition.id}`;
    this.kinds = definition.clues ?? [];
    this.fields = this.kinds.filter(({ isGiven }) => isGiven || !definition.list).flatMap(fieldsOf);
  }

  gridFor({ width, height }: Size, given: Layout): Grid {
    const stock = given.stock ?? this.definition.stock?.usual({ width, height });
    const layout = stock ? Object.assign({}, given, { stock: stock.toSorted((a, b) => b - a) }) : given;
    // A sudoku rule from outside joins the kinds later, and needs a board whose lists are frozen.
    const key = `${this.kinds.length} ${width} ${height} ${layout.regions} ${layout.walls} ${layout.stock} ${JSON.stringify([layout.settings, layout.brought ?? [], layout.labels])}`;
    const grids = isOversize(this.definition, { width, height }) ? this.oversizeGrids : this.grids;
    return grids(key, () => {
      // This may be the end of the board that was last read.
      this.lastRead = undefined;
      return authored(`${this.where}, its answer`, () => new Grid(this.definition, { width, height }, layout));
    });
  }

  /** The kinds of clue of the variant that has these settings or, if none has, all of them. */
  kindsUnder(settings: Layout["settings"]): readonly ClueKind[] {
    const fits = ({ settings: own }: Variant): boolean =>
      !!own && Object.entries(own).every(([key, value]) => settings[key] === value);
    return this.kindsOf(this.variants.find(fits));
  }

  /** The labels of the variant that a puzzle's clues are of, if it has its own. */
  labelsIn(clues: Clues): readonly string[] | undefined {
    const [first, ...others] = this.variants;
    const isTelling = (field: Field): boolean =>
      !this.kindsOf(first).includes(field.kind) && countIn(field, clues[field.key]) > 0;
    const fits = ({ labels, settings = {} }: Variant): boolean =>
      !!labels && Object.entries(settings).every(([key, value]) => clues[key] === value) && this.fields.some(isTelling);
    return others.find(fits)?.labels;
  }

  /** Every variant or, in a genre without any, one that changes nothing. */
  get variants(): Variant[] {
    return Object.values(this.definition.variants ?? { only: {} });
  }

  kindsOf(variant: Variant | undefined): readonly ClueKind[] {
    // What is in a list is chosen for each puzzle.
    const ids: readonly string[] | undefined = variant?.clues ?? (this.definition.list ? [] : undefined);
    return this.kinds.filter(({ id, isGiven }) => (isGiven && !variant?.clues) || (ids?.includes(id) ?? true));
  }

  /** The variant that a request's options choose. */
  variantOf(options: GenreOptions): Variant | undefined {
    return this.definition.variants?.[String(options.variant)];
  }

  /** Its settings, in the order in which they are declared. */
  settingsOf(variant: Variant | undefined): Layout["settings"] {
    return Object.fromEntries(
      Object.entries(this.definition.settings ?? {}).map(([key, [first]]) => [key, variant?.settings?.[key] ?? first]),
    );
  }

  /** What holds on a board whatever its clues. */
  readonly always = remembered((grid: Grid): Statement[] =>
    gathered(this.definition.always ?? [], (rule) =>
      statementsOf(grid, this.sourceOf(rule), () => ((rule.only?.(grid.settings) ?? true) ? rule.means(grid) : [])),
    ),
  );

  readonly techniques = remembered((grid: Grid): Statement[] => this.applied(grid, this.definition.techniques, grid));

  /** What the clues of each kind say together. */
  together({ grid, clues }: Setup, kinds = this.kinds): Statement[] {
    return gathered(kinds, (kind) => {
      if (!kind.together) return [];
      const read = clues.filter((placed) => placed.kind.id === kind.id || kind.excepts?.includes(placed.kind.id));
      // A list may hold the rules of any plugin that is loaded, which must not bind the puzzles without them.
      if (this.definition.list && !read.some((placed) => placed.kind === kind)) return [];
      // One puzzle is stated, checked and proved in turn.
      const last = this.lastTogether.get(kind);
      if (last?.grid === grid && areSame(last.clues, read)) return last.statements;
      const of = (ids: readonly string[] = []): Clue[] =>
        read.filter((placed) => ids.includes(placed.kind.id)).map(({ clue }) => clue);
      const means = (): Constraints => kind.together?.(of([kind.id]), grid, of(kind.excepts));
      const statements = statementsOf(grid, this.sourceOf(kind), means);
      if (!grid.isOversize) this.lastTogether.set(kind, { grid, clues: read, statements });
      return statements;
    });
  }

  /** The techniques that draw on all the clues of a kind. */
  jointly({ grid, clues }: Setup): Statement[] {
    // One draft is gauged twice and then rated.
    const last = this.lastJointly;
    if (last?.grid === grid && areSame(last.clues, clues)) return last.statements;
    const cluesOf = (kind: ClueKind): Clue[] => clues.filter((placed) => placed.kind === kind).map(({ clue }) => clue);
    const statements = gathered(this.kinds, (kind) =>
      kind.jointly ? this.applied(grid, kind.jointly, cluesOf(kind)) : [],
    );
    if (!grid.isOversize) this.lastJointly = { grid, clues: [...clues], statements };
    return statements;
  }

  statementsOf(setup: Setup): Statement[] {
    const own = gathered(setup.clues, ({ statements }) => statements);
    return this.always(setup.grid).concat(own, this.together(setup));
  }

  readonly sourceOf = remembered((part: Pick<ClueKind, "id" | "rule" | "called">): Source => {
    const { id, rule, called } = part;
    return { id, rule, called, where: `${this.where}, ${"at" in part ? "clue" : "rule"} "${id}"` };
  });

  applied<From>(
    grid: Grid,
    techniques: readonly Technique<From>[] = [],
    from: From,
    clue?: Source["clue"],
  ): Statement[] {
    return gathered(techniques, ({ id, level, means }) => {
      const source = { id, where: `${this.where}, technique "${id}"`, tier: LEVELS.indexOf(level) as Tier, clue };
      return statementsOf(grid, source, () => means(from, grid));
    });
  }

  place(grid: Grid, kind: ClueKind, site: Site, value = usualValue(kind, grid)): Placed {
    const [known, key] = [this.placed(site), typeof value === "object" ? value.join() : value];
    let placed = known.get(key);
    // Two kinds of cage have the same site on the same cells.
    if (placed?.kind === kind) return placed;
    // A kind that reads its values has no end of them, and a large board has room for those of one puzzle.
    if (known.size > (grid.isOversize ? 0 : 200)) known.clear();
    known.set(
      key,
      (placed = new Placed(this, grid, kind, site, typeof value === "object" ? frozen([...value]) : value)),
    );
    return placed;
  }

  /** The values that a clue may have at a site; undefined if they are not listed. */
  valuesAt(grid: Grid, kind: ClueKind, site: Site): readonly Value[] | undefined {
    const { values } = kind;
    if (typeof values !== "function") return values;
    const known = this.listed.get(site);
    if (known?.kind === kind) return known.list;
    return authored(this.sourceOf(kind).where, () => {
      const list = values(site, grid);
      if (!Array.isArray(list)) throw new TypeError("its `values` must give a list");
      this.listed.set(site, { kind, list });
      return list;
    });
  }

  /** Throws a `FormatFault` for what the schema cannot see. */
  read({ size, clues }: Pick<Puzzle, "size" | "clues">): Setup {
    // One puzzle is read many times in a row. Its owner may have changed it since, so it is held against a copy.
    const asked = [this.kinds.length, size.width, size.height, clues];
    if (this.lastRead && isSameJson(this.lastRead.copy, asked)) return this.lastRead.setup;
    const setup = this.readAfresh(size, clues as Clues);
    if (!setup.fog) this.lastRead = { copy: copyOfJson(asked), setup };
    return setup;
  }

  private readAfresh(size: Size, clues: Clues): Setup {
    const stock = this.definition.stock && (clues[this.definition.stock.key] as number[] | undefined);
    const key = this.definition.list?.key;
    const items = key ? (clues[key] as ListItem[] | undefined) : undefined;
    const brought = broughtBy(this.kinds.filter(({ id, brings }) => brings && items?.some(({ type }) => type === id)));
    const layout = layoutOf(this.definition, size, clues);
    const grid = this.gridFor(size, Object.assign(layout, { brought, stock, labels: this.labelsIn(clues) }));
    const placed: Placed[] = [];
    for (const field of this.fields) {
      const own = clues[field.key] as unknown[][] | undefined;
      const isHoled = field.key === this.definition.walls?.within;
      const floor = isHoled ? own?.map((row) => row.map((item) => (item === HOLE ? null : item))) : own;
      const entries = floor === undefined ? [] : readField(grid, field, floor);
      for (const entry of entries) placed.push(this.place(grid, field.kind, entry[0], entry[1]));
    }
    if (!key) return { grid, clues: placed };
    return { grid, clues: placed.concat(readList(this, grid, key, items)), fog: clues.fog as Fog | undefined };
  }

  /** Only the keys of `kinds` are written. Waypoints close ranks. */
  write(setup: Setup, kinds = this.kinds): Clues {
    return this.writeAsItIs({ grid: setup.grid, clues: renumbered(this, setup), fog: setup.fog }, kinds);
  }

  /** A puzzle's clues but those with these keys in its model. */
  without(puzzle: Pick<Puzzle, "size" | "clues">, gone: ReadonlySet<number>, kinds = this.kinds): Clues {
    const { grid, clues } = this.read(puzzle);
    return this.write({ grid, clues: clues.filter((_, key) => !gone.has(key)) }, kinds);
  }

  private writeAsItIs({ grid, clues, fog }: Setup, kinds: readonly ClueKind[]): Clues {
    const { definition } = this;
    const json: Clues = definition.stock ? { [definition.stock.key]: [...grid.stock] } : {};
    if (grid.isJigsaw) json.regions = gridOf(grid.size, (cell) => grid.regionOf[cell] ?? null);
    const holed = definition.walls?.within;
    if (definition.walls && !holed) json.walls = grid.walls.map(({ at }) => [...at]);
    for (const field of this.fields.filter(({ kind }) => kinds.includes(kind))) {
      const entries = clues.filter(({ kind }) => kind === field.kind).map(({ site, value }): Entry => [site, value]);
      json[field.key] = writeField(grid, field, entries);
    }
    if (holed) for (const { row, col } of grid.walls) (json[holed] as unknown[][])[row][col] = HOLE;
    if (definition.list) json[definition.list.key] = writeList(grid, clues);
    return Object.assign(json, grid.settings, fog && { fog });
  }

  /** The clues with the keys that a generated puzzle with their settings has, and any other that holds a clue. */
  tidied(puzzle: Pick<Puzzle, "size" | "clues">): Clues {
    const setup = this.read(puzzle);
    const usual = this.kindsUnder(setup.grid.settings).filter(({ spare }) => !spare);
    return this.writeAsItIs(setup, [...usual, ...setup.clues.map(({ kind }) => kind)]);
  }
}
