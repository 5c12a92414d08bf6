// A shape in each area: a variable for each way to lay one, and how a solver strikes those out.
import type { Point } from "../../board/types.js";
import { isPositive, not, type Lit } from "../../solver/literal.js";
import type { Knowledge } from "../../solver/model/vocabulary.js";
import { flatten } from "../../util/arrays.js";
import { listed } from "../../util/text.js";
import type { Cell } from "../board.js";
import { claimOf, isKind, type Statement, type StatementOf } from "../compile/statements.js";
import { everyTurnOf, shapesIn, type Polyomino } from "../polyominoes.js";
import { say, type Parts, type Phrase } from "../words/index.js";
import type { Count } from "./overlaps.js";
import type { Conclude, Stated, Step, Writer } from "./writer.js";

type Area = readonly Cell[];

interface Way extends Polyomino {
  lit: Lit;
  area: Area;
}

/** One constraint's ways. */
export interface Pieces {
  stated: Stated<StatementOf<"polyominoes">>;
  byArea: Map<Area, Way[]>;
  byCell: Map<Cell, Way[]>;
  areaOf: Map<Cell, Area>;
}

/** Bytes for a way that is tried. */
const WAY = 240;

const about = ({ grid }: Statement, area: Area): Parts => ({ who: grid.nameOf(area) });
const pointsOf = (_: Statement, cells: Area): Point[] => cells.map(({ at }) => [...at]);
/** Words that tell only why a cell or a way is out. A clause can also find its last way, which is told by what would fail. */
const whyOut =
  (phrase: Phrase): Step<Area>["why"] =>
  (one, area, { lit }) =>
    isPositive(lit) ? undefined : say(phrase, about(one, area));
const FITS: Step<Area> = { tier: 0, cost: 0, fails: (one, area) => say("fails.piece", about(one, area)), at: pointsOf };
const COMMON: Step<Area> = {
  ...FITS,
  id: "common-cells",
  cost: 1.2,
  why: (one, area) => say("why.piece.common", about(one, area)),
};
const BEYOND: Step<Area> = {
  ...FITS,
  id: "out-of-reach",
  cost: 1.1,
  why: whyOut("why.piece.beyond"),
};
const TWINS: Step<Area> = {
  id: "twins",
  tier: 0,
  cost: 2,
  fails: () => say("fails.twins"),
  why: (_, __, { since }) => since(say("claim.twins"), "and"),
  at: pointsOf,
};
const TWINS_AHEAD: Step<Area> = {
  ...TWINS,
  id: "twins-ahead",
  tier: 1,
  cost: 4,
  why: whyOut("why.piece.twin"),
};
const COUNT_AT_ONCE: Step = { tier: 0, cost: 2, why: (statement, _, { since }) => since(claimOf(statement), "and") };
const COUNT_AHEAD: Step = { ...COUNT_AT_ONCE, tier: 1, cost: 3 };
const WAY_OUT: Step<Area> = {
  id: "way-out",
  tier: 1,
  cost: 3.5,
  why: (statement, area, { since }) => since(say("why.piece.out", about(statement, area)), "and"),
  at: pointsOf,
};
const NEIGHBOURS: Step<Area> = {
  ...FITS,
  id: "neighbours",
  tier: 2,
  cost: 6,
  why: whyOut("why.piece.clash"),
};

/** The cells of other areas that share an edge with a way. */
function besides({ areaOf }: Pieces, { cells, area }: Way): Cell[] {
  const found: Cell[] = [];
  for (const { adjacent } of cells)
    for (const next of adjacent) if ((areaOf.get(next) ?? area) !== area && !found.includes(next)) found.push(next);
  return found;
}

function twinsOf(pieces: Pieces, way: Way): Way[] {
  const twins = new Set<Way>();
  for (const cell of besides(pieces, way))
    for (const other of pieces.byCell.get(cell) as Way[]) if (other.name === way.name) twins.add(other);
  return [...twins];
}

const litsOf = (ways: readonly Way[]): Lit[] => ways.map(({ lit }) => lit);

/**
 * A way covers its cells. It goes without saying that an empty cell ends its ways, but the cells of a sure way must be
 * told, so one clause cannot serve for both.
 */
function watchCover(writer: Writer, stated: Stated, area: Area, held: readonly Lit[], within: readonly Lit[][]): void {
  const uses = [writer.use(FITS, stated, area), writer.use(COMMON, stated, area)];
  const look = (knowledge: Knowledge, conclude: Conclude, isInForce: boolean): void => {
    if (!isInForce) return;
    held.forEach((cell, index) => {
      if (knowledge.holds(cell)) return;
      const isEmpty = knowledge.holds(not(cell));
      for (const way of within[index]) {
        if (isEmpty && !knowledge.holds(not(way))) conclude(not(way), () => [not(cell)], 0);
        else if (!isEmpty && knowledge.holds(way)) conclude(cell, () => [way], 1);
      }
    });
  };
  writer.watch({ stated, lits: [...held.map(not), ...new Set(flatten(within))], uses, look });
}

export function statePolyominoes(writer: Writer, stated: Pieces["stated"]): void {
  const { areas, shapes, value, twins } = stated.statement.constraint;
  const pieces: Pieces = { stated, byArea: new Map(), byCell: new Map(), areaOf: new Map() };
  for (const area of areas) {
    writer.model.reserve(WAY * area.length * everyTurnOf(shapes).length);
    writer.model.deadline?.check();
    const found = shapesIn(area, shapes);
    const says = (index: number, is: boolean): string =>
      say(is ? "fact.piece.1" : "fact.piece.0", {
        shape: found[index].name,
        cells: listed(found[index].cells.map(String), "and"),
      });
    const lits = writer.model.variables(found.length, {
      says,
      at: (index) => pointsOf(stated.statement, found[index].cells),
    });
    const ways = found.map(({ name, cells }, index): Way => ({ name, cells, area, lit: lits[index] }));
    pieces.byArea.set(area, ways);
    for (const cell of area) {
      pieces.byCell.set(cell, []);
      pieces.areaOf.set(cell, area);
    }
    for (const way of ways) for (const cell of way.cells) pieces.byCell.get(cell)?.push(way);

    const held = area.map((cell) => writer.litOf(cell, value));
    const within = area.map((cell) => litsOf(pieces.byCell.get(cell) as Way[]));
    const model = writer.under(BEYOND, stated, area);
    held.forEach((lit, index) => model.anyOf([not(lit), ...within[index]]));
    writer.under(FITS, stated, area).anyOf(lits);
    if (model.reader === "sat") {
      held.forEach((lit, index) => within[index].forEach((way) => model.implies(way, lit)));
      model.atMost(1, lits);
    } else {
      watchCover(writer, stated, area, held, within);
      area.forEach((cell, index) => {
        const without = litsOf(ways.filter(({ cells }) => !cells.includes(cell)));
        writer.under(COMMON, stated, area).anyOf([held[index], ...without]);
        writer.under(FITS, stated, area).when(held[index]).atMost(0, without);
      });
    }
  }
  for (const way of twins ? [] : flatten([...pieces.byArea.values()])) {
    const others = twinsOf(pieces, way);
    if (others.length > 0) writer.under(TWINS, stated, way.cells).when(way.lit).atMost(0, litsOf(others));
  }
  writer.pieces.push(pieces);
}

/** For each way, the counts that bound it from above: how much room it leaves in each, and their variables elsewhere. */
function boundsOf(writer: Writer, pieces: Pieces, counts: readonly Count[]): (way: Way) => [Count, number, Lit[]][] {
  const { value } = pieces.stated.statement.constraint;
  const holding = new Map<Lit, Count[]>();
  for (const count of counts)
    if (count.most < count.lits.size)
      for (const lit of count.lits) holding.set(lit, [...(holding.get(lit) ?? []), count]);
  const areaOf = new Map([...pieces.areaOf].map(([cell, area]) => [writer.litOf(cell, value), area]));
  return ({ cells, area }) => {
    const rooms = new Map<Count, number>();
    for (const cell of cells)
      for (const count of holding.get(writer.litOf(cell, value)) ?? [])
        rooms.set(count, (rooms.get(count) ?? count.most) - 1);
    const bounds: [Count, number, Lit[]][] = [];
    for (const [count, room] of rooms) {
      const rest: Lit[] = [];
      for (const lit of count.lits) if (areaOf.get(lit) !== area) rest.push(lit);
      if (rest.length > room) bounds.push([count, room, rest]);
    }
    return bounds;
  };
}

/** A way is out if it would overfill a count. That is easy to see where one cell elsewhere decides it. */
export function stateWaysCounted(writer: Writer, pieces: Pieces, counts: readonly Count[]): void {
  const bounds = boundsOf(writer, pieces, counts);
  for (const way of flatten([...pieces.byArea.values()]))
    for (const [{ stated }, room, rest] of bounds(way))
      writer
        .under(room === 0 ? COUNT_AT_ONCE : COUNT_AHEAD, { ...pieces.stated, statement: stated.statement }, undefined)
        .when(way.lit)
        .atMost(room, rest);
}

/** A way is out if it would be cut off, or touch a cell that only its twins can cover. */
export function stateWaysAhead(writer: Writer, pieces: Pieces, always: readonly Statement[]): void {
  const { stated, byArea, byCell, areaOf } = pieces;
  const { grid, constraint } = stated.statement;
  const joining = always
    .filter((each) => isKind(each, "connected"))
    .find(
      ({ constraint: { on, value, to, diagonal } }) =>
        on === grid.cells && value === constraint.value && !to && !diagonal,
    );
  const mustLeave = joining && byArea.size > 1 && areaOf.size === grid.cells.length;
  for (const way of flatten([...byArea.values()])) {
    const next = besides(pieces, way);
    const held = next.map((cell) => writer.litOf(cell, constraint.value));
    if (mustLeave) writer.under(WAY_OUT, { ...stated, statement: joining }, way.area).anyOf([not(way.lit), ...held]);
    next.forEach((cell, index) => {
      const covering = byCell.get(cell) as Way[];
      const unlike = covering.filter(({ name }) => name !== way.name);
      if (!constraint.twins && unlike.length < covering.length)
        writer
          .under(TWINS_AHEAD, stated, areaOf.get(cell) as Area)
          .anyOf([not(way.lit), not(held[index]), ...litsOf(unlike)]);
    });
  }
}

/** A way is out if it clashes with every way that a neighbouring area has left. */
export function stateNeighbours(writer: Writer, pieces: Pieces, counts: readonly Count[]): void {
  const { stated, byArea, byCell } = pieces;
  const { value, twins } = stated.statement.constraint;
  const bounds = boundsOf(writer, pieces, counts);
  const covering = new Map([...byCell].map(([cell, ways]) => [writer.litOf(cell, value), ways]));
  for (const way of flatten([...byArea.values()])) {
    const clashing = new Set(twins ? [] : twinsOf(pieces, way));
    for (const [, room, rest] of bounds(way)) {
      const shares = new Map<Way, number>();
      for (const lit of rest)
        for (const other of covering.get(lit) ?? []) shares.set(other, (shares.get(other) ?? 0) + 1);
      for (const [other, share] of shares) if (share > room) clashing.add(other);
    }
    for (const area of new Set([...clashing].map((other) => other.area))) {
      const left = (byArea.get(area) as Way[]).filter((other) => !clashing.has(other));
      writer.under(NEIGHBOURS, stated, area).anyOf([not(way.lit), ...litsOf(left)]);
    }
  }
}
