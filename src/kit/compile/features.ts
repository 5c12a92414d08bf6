// What tells one puzzle from another, for finding duplicates.
import { STEPS, type Point } from "../../board/types.js";
import type { AddFeature } from "../../genre/clue-fields.js";
import { splitRegions } from "./colours.js";
import { addListedFeatures } from "./list.js";
import { outlinedAreas } from "./picture.js";
import type { Rules, Setup } from "./rules.js";

/** Each cell is tied to the middle of its area, which turns with it. */
function addArea(label: string, points: readonly Point[], add: AddFeature): void {
  const middle = [0, 1].map((axis) => {
    const places = points.map((point) => point[axis]).sort((one, other) => one - other);
    return (places[0] + places[places.length - 1]) / 2;
  }) as Point;
  for (const point of points) add(`${label} ${points.length}`, point, middle);
}

/** The values of a clue in a cell that turn with the board. */
const FACING = new Map<unknown, Point>(Object.entries({ ...STEPS, top: STEPS.up, bottom: STEPS.down }));

/** A turn takes a clue from one key to another, as from `top` to `left`, so the features are those of the whole. */
export function addFeatures(rules: Rules, { grid, clues }: Setup, add: AddFeature): void {
  for (const { at } of grid.walls) add("wall", at);
  const areaOf = new Map(outlinedAreas(rules, grid).flatMap((area) => area.map((cell) => [cell, area])));
  for (const [one, other] of areaOf.size > 0 ? grid.pairs : [])
    if (areaOf.get(one) !== areaOf.get(other)) add("border", [(one.row + other.row) / 2, (one.col + other.col) / 2]);
  for (const pieces of rules.definition.regions?.split ? splitRegions(grid) : [])
    addArea(
      "split",
      pieces.flat().map((cell) => grid.squares[cell].at),
      add,
    );
  for (const setting of Object.entries(grid.settings)) add(setting.join("="));
  if (rules.definition.stock) add(`stock ${grid.stock}`);
  for (const placed of clues) {
    const { kind, site, value } = placed;
    const { at, points, direction } = site;
    const label = `${kind.id} ${value}`;
    if (rules.definition.list) addListedFeatures(placed, add);
    else if (kind.at.kind === "cage") addArea(`${label} ${site.operation}`, points, add);
    else if (kind.at.kind === "cell" && FACING.has(value)) {
      const [rows, cols] = FACING.get(value) as Point;
      add(`${kind.id} facing`, at, [at[0] + rows, at[1] + cols]);
    } else if (kind.at.kind === "region") points.forEach((point) => add(label, point));
    else if (kind.at.kind === "outside" && kind.at.sides.includes(direction === "right" ? "rows" : "columns")) {
      // It belongs to the whole line, so it is what a mirror would put at the other end, too.
      add(label, at);
      add(
        `${kind.id} ${Array.isArray(value) ? value.toReversed() : (value ?? "")}`,
        direction === "right" ? [at[0], grid.width] : [grid.height, at[1]],
      );
    } else if (kind.at.kind === "arrow") add(label, at, [at[0] + STEPS[direction][0], at[1] + STEPS[direction][1]]);
    else if (kind.at.kind !== "edge" && kind.at.kind !== "line") add(label, at);
    else for (const way of kind.at.directed ? [points] : [points, points.toReversed()]) add(label, ...way);
  }
}
