// Judges `matching` and `pieces` on a half-done board.
import { firstFault } from "../../genre/faults.js";
import { listed } from "../../util/text.js";
import type { Variable } from "../board.js";
import type { Constraint, Owner } from "../constraints/data.js";
import { say } from "../words/index.js";
import { areasAmong } from "./check.js";
import { slotsOf, type Grid, type Slot } from "./grid.js";
import { crowdAmong } from "./matching.js";
import { berthsOf, pieceName, type Berth } from "./pieces.js";
import { thingOf } from "./statements.js";

/** What to point at, and what to say. */
export type Found = [places: readonly Pick<Slot, "at">[], text: string] | null;
const at = (...found: NonNullable<Found>): Found => found;

type Test = (slot: Slot) => boolean;

/** If the sure cells can all have owners, and the owners possible cells, both can at once (Mendelsohn and Dulmage). */
export function unpaired(
  grid: Grid,
  { on, value, owners, noun }: Constraint<"matching">,
  must: Test,
  can: Test,
): Found {
  const ownersOf = new Map<Variable, Owner[]>(on.map((cell) => [cell, []]));
  for (const owner of owners) for (const cell of owner.cells) ownersOf.get(cell)?.push(owner);
  const nouns = { noun, thing: thingOf(grid, on, value, 1), things: thingOf(grid, on, value) };
  const cells = crowdAmong(slotsOf(on).filter(must), (cell) => ownersOf.get(cell) ?? []);
  if (cells) {
    const where = listed(
      cells.who.toSorted((a, b) => a.id - b.id).map(({ name }) => name),
      "and",
    );
    return at(
      cells.who,
      say(cells.who.length > 1 ? "broken.unowned.many" : "broken.unowned", { ...nouns, cells: where }),
    );
  }
  const crowd = crowdAmong(owners, (owner) => slotsOf(owner.cells).filter(can));
  if (!crowd) return null;
  const who = listed(
    owners.filter((owner) => crowd.who.includes(owner)).map(({ name }) => name),
    "and",
  );
  return at(crowd.who, say(crowd.who.length > 1 ? "broken.owners" : "broken.owner", { ...nouns, who }));
}

export function misplaced(grid: Grid, constraint: Constraint<"pieces">, must: Test, can: Test): Found {
  const { on, kinds, noun, diagonal } = constraint;
  const { all, through } = berthsOf(grid, constraint);
  const isOpen = ({ cells, border }: Berth): boolean => cells.every(can) && !border.some(must);
  const found = kinds.map((): Slot[][] => []);
  for (const area of areasAmong(grid, on, must, diagonal)) {
    const berths = (through.get(area[0]) ?? []).map((index) => all[index]).filter(isOpen);
    if (berths.length === 0) return at(area, say("broken.no-piece", { noun, cell: area[0].name }));
    if (berths.every(({ cells }) => cells.length === area.length))
      for (const { kind } of berths) found[kind].push(area);
  }
  return firstFault(kinds, ({ amount }, kind) => {
    const parts = { n: amount, name: pieceName(constraint, kind, amount) };
    if (found[kind].length > amount)
      return at(found[kind].flat(), say("broken.pieces.many", { ...parts, n2: found[kind].length }));
    const open = all.filter((berth) => berth.kind === kind && isOpen(berth));
    if (open.length >= amount) return null;
    return at(open.length > 0 ? open.flatMap(({ cells }) => cells) : on, say("broken.pieces.few", parts));
  });
}
