// Reads clues off a solution.
import { flatten, remembered } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import type { ClueKind, Site, Value } from "../clues.js";
import { someCages } from "./cages.js";
import type { Values } from "./check.js";
import { slotsOf, type Grid } from "./grid.js";
import { listedSites } from "./listed-sites.js";
import { allHold, type Placed, type Rules, type Setup } from "./rules.js";
import { someLines } from "./sites.js";
import { authored } from "./statements.js";
import { courseOf, endsIn, waypointsFitting } from "./waypoints.js";

/** How many lines are tried for each cell of the board. */
const LINES_TRIED = 12;

/** Whether its clues are never stripped. */
export function isFixed(kind: ClueKind): boolean {
  return (
    kind.fixed === true ||
    kind.everywhere === true ||
    kind.at.kind === "cage" ||
    kind.standing === true ||
    (kind.together !== undefined && !kind.isRanked)
  );
}

/** Which of a puzzle's clues are never stripped. Without one that another kind `excepts`, it would claim more. */
export function fixedAmong(clues: readonly Placed[]): (placed: Placed) => boolean {
  const excepted = new Set(flatten(clues.map(({ kind }) => kind.excepts ?? [])));
  const ends = endsIn(clues);
  return (placed) => isFixed(placed.kind) || excepted.has(placed.kind.id) || ends.includes(placed);
}

export function sitesOf(rules: Rules, grid: Grid, kind: ClueKind, random: Random): Site[] {
  if (rules.definition.list && !kind.isGiven) return listedSites(grid, kind, LINES_TRIED * grid.cells.length, random);
  if (kind.at.kind === "cage") return someCages(grid, kind.at, grid.cells.length, random);
  if (kind.at.kind === "line") return someLines(grid, kind.at.cells, LINES_TRIED * grid.cells.length, random);
  const sites: Site[] = [];
  for (const field of rules.fields)
    for (const row of field.kind === kind ? field.sites(grid) : [])
      for (const site of row) if (site && (kind.at.kind !== "arrow" || site.cells.length > 0)) sites.push(site);
  return sites;
}

const spotOf = remembered(({ at }: Site) => `${at}`);

/** The room that a clue takes in the picture, which no other may share. */
export function roomOf({ kind, site }: Pick<Placed, "kind" | "site">): string[] {
  return kind.at.kind === "line" || kind.at.kind === "cage"
    ? site.points.map((point) => `${kind.at.kind} ${point}`)
    : [kind.at.kind === "region" ? `region${spotOf(site)}` : spotOf(site)];
}

function readOff(rules: Rules, kind: ClueKind, site: Site, values: Values): Value[] {
  const held = slotsOf(site.cells).map(({ id }) => values[id]);
  return kind.isGiven ? held : [authored(rules.sourceOf(kind).where, () => kind.read?.(held, site) as Value)];
}

/** The clues of a kind at a site whose own constraints the values keep, or the first so many. */
export function cluesAt(
  rules: Rules,
  grid: Grid,
  kind: ClueKind,
  site: Site,
  values: Values,
  most = Infinity,
): Placed[] {
  if (kind.isRanked) {
    const step = courseOf(grid, values).indexOf(grid.graph.at(...site.at));
    return step < 0 ? [] : [rules.place(grid, kind, site, step + 1)];
  }
  const options =
    kind.isGiven || kind.read ? readOff(rules, kind, site, values) : (rules.valuesAt(grid, kind, site) ?? [undefined]);
  const found: Placed[] = [];
  for (let at = 0; at < options.length && found.length < most; at++) {
    const placed = rules.place(grid, kind, site, options[at]);
    if (kind.isGiven || allHold(placed.statements, values)) found.push(placed);
  }
  return found;
}

/** Every clue of some kinds that could be added to a puzzle with this solution. They may be in each other's way. */
export function fitting(
  rules: Rules,
  { grid, clues }: Setup,
  kinds: readonly ClueKind[],
  values: Values,
  random: Random,
): Placed[] {
  const taken = new Set(flatten(clues.map(roomOf)));
  const ofKinds = kinds.map((kind) => {
    const sites = sitesOf(rules, grid, kind, random).filter(
      (site) => !roomOf({ kind, site }).some((room) => taken.has(room)),
    );
    if (kind.isRanked) return waypointsFitting(rules, { grid, clues }, kind, sites, values, random);
    return flatten(sites.map((site) => cluesAt(rules, grid, kind, site, values)));
  });
  return flatten(ofKinds);
}
