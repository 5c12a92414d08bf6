// Sets the puzzles of a genre that composes its own solutions. It never asks a solver for one, so it is quick.
import type { Job } from "../../genre/generator.js";
import { LEVELS } from "../../genre/genre.js";
import { OUTSIDE } from "../../genre/plugins.js";
import { localSearch } from "../../search/local-search.js";
import { orbitsUnder, type Group } from "../../search/symmetries.js";
import { remembered } from "../../util/arrays.js";
import type { Cell } from "../board.js";
import type { Solution } from "../compile/answer.js";
import type { Grid, Slot } from "../compile/grid.js";
import { cluesAt, roomOf, sitesOf } from "../compile/reading.js";
import { brokenAmong, type Clues, type Placed, type Rules } from "../compile/rules.js";
import { authored } from "../compile/statements.js";
import type { Scene, Sitting } from "../making.js";
import { LineGauge } from "./line-gauge.js";
import { Setter, type KitDraft, type Sketch } from "./setter.js";

/** So many calls of a genre's own functions may come to nothing, for a new scene and for a change. */
const [FRESH_TRIES, CHANGE_TRIES] = [2000, 60];
/** So many changes in a row may leave a scene as far from its level as it was. */
const PATIENCE = 150;

const imagesOn = remembered<Grid, Partial<Record<Group, Cell[][]>>>(() => ({}));
const gaugeOn = remembered((grid: Grid) => new LineGauge(grid));

export class Composer extends Setter {
  /** By the values of a sketch, and by the solution of a draft. */
  private readonly scenes = new WeakMap<object, Scene>();
  private readonly grid: Grid;
  private readonly sitting: Sitting;

  constructor(rules: Rules, job: Job<Clues, Solution>, group: Group) {
    super(rules, job, group);
    this.grid = rules.gridFor(job.size, { walls: [], settings: rules.settingsOf(rules.variantOf(job.options)) });
    const { grid } = this;
    const images = (imagesOn(grid)[group] ??= orbitsUnder(job.board, group).map((orbit) =>
      grid.shared(orbit.map((cell) => grid.squares[cell])),
    ));
    this.sitting = {
      random: job.random,
      level: LEVELS[job.level],
      images: (cell) => images[this.indexOf(cell)],
      byLines: (values) => gaugeOn(grid).solve(values),
    };
  }

  override draftOf(sketch: Sketch): KitDraft {
    const draft = super.draftOf(sketch);
    this.scenes.set(draft.solution, this.scenes.get(sketch.values) as Scene);
    return draft;
  }

  override sketchOf(draft: KitDraft): Sketch {
    const sketch = super.sketchOf(draft);
    this.scenes.set(sketch.values, this.scenes.get(draft.solution) as Scene);
    return sketch;
  }

  override fresh(): Sketch | null {
    const { rules, grid, sitting } = this;
    return authored(`${rules.where}, make.compose`, () => {
      for (let tries = 0; tries < FRESH_TRIES; tries++) {
        const first = rules.definition.make?.compose?.(grid, sitting);
        if (!first) continue;
        const scene = this.fitted(first);
        if (!scene) {
          tries += FRESH_TRIES / 20;
          continue;
        }
        const sketch = this.sketchFor(scene);
        // This only finds the words for an author's mistake, as every puzzle is checked in the end.
        const broken =
          rules.definition.id.startsWith(OUTSIDE) && brokenAmong(rules.statementsOf(sketch), sketch.values);
        if (broken) throw new TypeError(`its scene breaks "${broken.source.id}"`);
        return sketch;
      }
      return null;
    });
  }

  /** Up to medium, a scene that claims to fit and keeps all its clues need only be rated, which also shows it unique. */
  proposals(): KitDraft[] {
    const sketch = this.keepsAll && this.job.level <= 1 && this.fresh();
    return sketch && this.scenes.get(sketch.values)?.misfit === 0 && this.isGood(sketch) ? [this.draftOf(sketch)] : [];
  }

  override changed({ values }: Sketch, site: Slot): Sketch | null {
    const scene = this.scenes.get(values) as Scene;
    const isSame = ({ filled, clues }: Scene): boolean =>
      !clues && filled.length === scene.filled.length && filled.every((cell) => values[this.indexOf(cell)] === 1);
    return authored(`${this.rules.where}, a scene of make.compose`, () => {
      for (let tries = 0; tries < CHANGE_TRIES; tries++) {
        const next = scene.changed(this.grid.squares[site.index]);
        if (next && !next.misfit && !isSame(next)) return this.sketchFor(next);
      }
      return null;
    });
  }

  /** A symmetry is that of the scene, so clues outside the board keep to none. */
  override orbitOf(placed: Pick<Placed, "kind" | "site">): string[] {
    return placed.kind.at.kind === "outside" ? roomOf(placed) : super.orbitOf(placed);
  }

  /** The puzzle whose answer has a 1 in these cells, by their numbers. */
  withFilled(cells: readonly number[]): KitDraft {
    return this.draftOf(this.sketchFor({ filled: cells.map((cell) => this.grid.squares[cell]), changed: () => null }));
  }

  private fitted(first: Scene): Scene | null {
    return localSearch(first, {
      patience: PATIENCE,
      mutate: (scene) => scene.changed(this.job.random.pick(this.grid.cells)),
      cost: ({ misfit = 0 }) => misfit,
      isGoal: ({ misfit = 0 }) => misfit <= 0,
    });
  }

  private indexOf({ row, col }: Cell): number {
    return row * this.grid.width + col;
  }

  /** Of the values that fit a place, a clue has the first. */
  private sketchFor(scene: Scene): Sketch {
    const { rules, grid, job } = this;
    const values = grid.slots.map(() => 0);
    for (const cell of scene.filled) values[this.indexOf(cell)] = 1;
    const clues: Placed[] = [];
    for (const kind of this.kinds) {
      const chosen = scene.clues?.[kind.id] && new Set(scene.clues[kind.id]);
      for (const site of sitesOf(rules, grid, kind, job.random))
        if (chosen?.has(site.cell) !== false) clues.push(...cluesAt(rules, grid, kind, site, values, 1));
    }
    this.scenes.set(values, scene);
    return { grid, values, clues };
  }
}

export function setterFor(rules: Rules, job: Job<Clues, Solution>, group: Group, cutGroup = group): Setter {
  return new (rules.definition.make?.compose ? Composer : Setter)(rules, job, group, cutGroup);
}
