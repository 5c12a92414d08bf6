// Constraints on how the cells of one value lie together.
import type { Cell, Variable } from "../board.js";
import type { Shapes } from "../polyominoes.js";
import { made, need, rangeOf, variablesOf } from "./arguments.js";
import type { Amount, Constraint, Owner, PieceKind, Variables } from "./data.js";

/**
 * In each of the areas, which share no cells, those that have this value form one of the shapes. Without `twins`, two
 * of one shape never share an edge.
 */
export function polyominoes(
  areas: readonly (readonly Cell[])[],
  value: number,
  shapes: Shapes,
  { twins = true, says }: { twins?: boolean; says?: string } = {},
): Constraint {
  need("polyominoes", "a list of areas", areas, Array.isArray(areas) && areas.every(Array.isArray));
  const cells: readonly Cell[] = areas.flat();
  need(
    "polyominoes",
    "areas of cells, none of them twice",
    areas,
    new Set(cells).size === cells.length && cells.every((cell) => cell?.adjacent),
  );
  const drawings = typeof shapes === "object" && shapes !== null ? Object.values(shapes) : [];
  need(
    "polyominoes",
    'shapes such as { L: "###/#.." }',
    shapes,
    drawings.length > 0 && drawings.every((rows) => /^[./]*#[#./]*$/.test(rows)),
  );
  return made("polyominoes", cells, says, { kind: "polyominoes", value, areas, shapes, twins });
}

/**
 * Those of the cells that have this value, if there are any, form one area. With `to` they may form several, of which
 * each holds one of those cells. With `diagonal`, cells that touch at a corner are joined too.
 */
export function connected(
  cells: readonly Variable[],
  value: number,
  { to, diagonal = false, says }: { to?: readonly Variable[]; diagonal?: boolean; says?: string } = {},
): Constraint {
  return made("connected", cells, says, { kind: "connected", value, diagonal, to: to && variablesOf("connected", to) });
}

/**
 * The areas of this value that hold any of the seeds have so many cells in all, and none of those to `avoid`. A seed
 * with another value is in no area.
 */
export function group(
  seeds: Variables,
  value: number,
  size: Amount,
  { avoid = [], says }: { avoid?: readonly Variable[]; says?: string } = {},
): Constraint {
  return made("group", seeds, says, {
    kind: "group",
    value,
    avoid: variablesOf("group", avoid),
    ...rangeOf("group", size),
  });
}

/**
 * The owners can be paired off with those of the cells that have this value, each with one that it could have. Which
 * has which is no part of the answer. `noun` is what hints call an owner.
 */
export function matching(
  cells: readonly Variable[],
  value: number,
  owners: readonly Owner[],
  { noun = "clue", says }: { noun?: string; says?: string } = {},
): Constraint {
  const isOwner = (owner: Owner): boolean => typeof owner?.name === "string" && Array.isArray(owner.at);
  need("matching", "a list of { name, at, cells }", owners, Array.isArray(owners) && owners.every(isOwner));
  const placeOf = new Map<Variable, number>();
  for (const cell of variablesOf("matching", cells)) if (!placeOf.has(cell)) placeOf.set(cell, placeOf.size);
  const on = [...placeOf.keys()];
  // An owner keeps only those of its cells that are among these, and each once.
  const lastOwner = on.map(() => -1);
  const places: number[] = [];
  const within = owners.map(({ name, at, cells: offered }, owner) => {
    const first = places.length;
    for (const cell of variablesOf("matching", offered)) {
      const place = placeOf.get(cell);
      if (place === undefined || lastOwner[place] === owner) continue;
      lastOwner[place] = owner;
      places.push(place);
    }
    return { name, at, cells: places.slice(first).map((place) => on[place]) };
  });
  return made("matching", on, says, { kind: "matching", value, places, owners: within, noun });
}

/**
 * Each area of this value among the cells is a shape of some kind, and each kind has its amount of them. With
 * `diagonal`, cells that touch at a corner are in one area. `noun` is what hints call a piece.
 */
export function pieces(
  cells: readonly Variable[],
  value: number,
  kinds: readonly PieceKind[],
  { noun = "piece", diagonal = false, says }: { noun?: string; diagonal?: boolean; says?: string } = {},
): Constraint {
  const isKind = (kind: PieceKind): boolean => Number.isInteger(kind?.amount) && Array.isArray(kind.shapes);
  need("pieces", "a list of { size, amount, shapes }", kinds, Array.isArray(kinds) && kinds.every(isKind));
  for (const { shapes } of kinds)
    for (const shape of shapes) variablesOf("pieces", shape)[0]?.meter.note(4 * shape.length);
  return made("pieces", [...new Set(cells)], says, { kind: "pieces", value, kinds, noun, diagonal });
}
