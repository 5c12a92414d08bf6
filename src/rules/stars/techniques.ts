// The techniques for stars, by level.
import { not } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Tier } from "../../solver/model/vocabulary.js";
import { flatten, times } from "../../util/arrays.js";
import type { Scan, StarParts, Technique } from "./argument.js";
import { bandsOf, BandCount } from "./bands.js";
import { countBand, type View } from "./counting.js";
import { crowd, watchUnits, type Unit } from "./crowding.js";
import { groundOf } from "./room.js";
import { countScattered, type Family } from "./scattered.js";

const SMALL_SHAPE: Technique = { id: "small-shape", tier: 0, cost: 2 };
const SCATTERED: Technique = { id: "scattered-count", tier: 2, cost: 7 };
const FISH: Technique = { id: "fish", tier: 2, cost: 9 };

/** A genre's own part. Its scans run when the usual ones of that level find nothing, and return whether they did. */
interface MoreScans {
  /** How many places of a unit are taken in at a glance. More have to be covered with 2x2 blocks. */
  few: number;
  /** How many lines medium counts at once. More are hard. */
  widest: number;
  medium?(view: View): boolean;
  hard?(view: View): boolean;
}

function scatteredScans(parts: StarParts): Scan[] {
  const { board, regions, words } = parts;
  const family = (units: readonly (readonly number[])[], name: Family["name"]): Family => {
    const unitOf = board.cells.map(() => 0);
    units.forEach((cells, unit) => cells.forEach((cell) => (unitOf[cell] = unit)));
    return { units, unitOf, name };
  };
  const [rows, cols] = times(2, (axis) =>
    family(board.lines.slice(axis * board.width, (axis + 1) * board.width), (lines) => words.lines(axis, lines)),
  );
  const areas = family(regions, (some) => words.regions(some.map((region) => regions[region])));
  const bothWays =
    (one: Family, other: Family, technique: Technique): Scan =>
    (knowledge) =>
      countScattered(knowledge, parts, one, other, technique) ||
      countScattered(knowledge, parts, other, one, technique);
  return [bothWays(areas, rows, SCATTERED), bothWays(areas, cols, SCATTERED), bothWays(rows, cols, FISH)];
}

/** `lineUnits` are what `watchLines` gave, which a model may keep from puzzle to puzzle. */
export function starTechniques(model: Model, parts: StarParts, lineUnits: readonly Unit[], more: MoreScans): void {
  const { board, quota, stars, words } = parts;
  const grounds = parts.regions.map((cells) => groundOf(board, cells));
  const regions = parts.regions.map((cells, at): Unit => ({
    ground: grounds[at],
    need: quota,
    name: () => words.regions([cells]),
  }));
  const units = [...regions, ...lineUnits];
  watchUnits(model, parts, regions);

  const [, lines = [], ...wider] = bandsOf(board);
  const [bands, wide] = [wider.slice(0, more.widest - 1), wider.slice(more.widest - 1)].map(flatten);
  const watches = [...stars, ...stars.map(not)];
  const scan = (tier: Tier, look: (view: View) => unknown, inWhatIfs = false): void =>
    model.technique({
      tier,
      inWhatIfs,
      start(knowledge) {
        const view = { knowledge, parts, grounds, counts: new BandCount(parts, knowledge.arena) };
        return {
          watches,
          settle() {
            // What is cheaper goes first, but a what-if's rounds wait for nothing.
            if (!inWhatIfs && !knowledge.idle) return;
            view.counts.update(knowledge);
            look(view);
          },
        };
      },
    });

  scan(0, (view) => {
    for (const line of lines) countBand(view, line);
    for (const unit of units) crowd(view.knowledge, parts, unit, SMALL_SHAPE, more.few);
  });
  scan(1, (view) => bands.some((band) => countBand(view, band)) || more.medium?.(view));
  let scattered: Scan[] | undefined;
  scan(
    2,
    (view) =>
      wide.some((band) => countBand(view, band, true)) ||
      (scattered ??= scatteredScans(parts)).some((each) => each(view.knowledge)) ||
      more.hard?.(view),
  );
  // This is for long what-ifs. Elsewhere it finds nothing, since the tiers below have done the same.
  const all = [...lines, ...bands, ...wide];
  scan(2, (view) => all.forEach((band) => countBand(view, band)), true);
}
