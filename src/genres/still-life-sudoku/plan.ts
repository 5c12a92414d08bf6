// The idea of a puzzle made to order: its symmetry, its lines, and where it would like which marks.

import type { CraftJob } from "../../genre/crafting.js";
import { scaled } from "../../rules/cell-clues.js";
import type { Counter } from "../../rules/life/counts.js";
import { repeated, stamped } from "../../search/motifs.js";
import type { Orbits } from "../../search/places.js";
import { orbitsUnder, type Group } from "../../search/symmetries.js";
import type { Laid } from "./line-shapes.js";

/** Cells that the symmetry takes to one another. They all have a mark, or none has. */
export interface Orbit {
  cells: readonly number[];
  /** The ways to mark them, with a counter for each cell. A palindrome's counter stands for either mark. */
  ways: readonly (readonly Counter[])[];
  /**
   * The marks should form a figure, from which others may stray. Beads are the circles along a double arrow. On a
   * palindrome stand only marks that are needed.
   */
  standing: "bead" | "figure" | "stray" | "on-line";
}

export interface Plan {
  lines: readonly (readonly number[])[];
  /** The orbits that may have marks. */
  orbits: readonly Orbit[];
  /** The symmetry of the shading, which may have none. */
  shadedAlike: Orbits;
  /** About how many marks. */
  marks: number;
}

/** The symmetry takes a circle to a circle, or to a square, or to either. */
const THEMES = ["alike", "opposite", "mixed"] as const;
type Theme = (typeof THEMES)[number];

function waysOf(cells: readonly number[], theme: Theme): Counter[][] {
  if (theme === "mixed") return [cells.map(() => "palindrome")];
  const marks: Counter[] = ["circle", "square"];
  return [0, 1].map((first) => cells.map((_, at) => marks[(first + (theme === "alike" ? 0 : at)) % 2]));
}

export function planOf(job: CraftJob, group: Group, shadedAlike: Orbits, { lines, beads }: Laid): Plan {
  const { board, crafted, ease, level, options, random } = job;
  const all = orbitsUnder(board, group);
  const onLines = lines.flat();
  const hasArrows = options.variant === "double-arrows";
  const between = hasArrows ? lines.flatMap((line) => line.slice(1, -1)) : [];
  const counts = board.width === 6 ? random.between(14, 18) + Number(level === 0) : random.between(28, 34);
  const marks = counts + (ease >> 1) + (crafted ? 0 : scaled(8, board, 81)) - (onLines.length - between.length);
  const canvas = {
    board,
    orbits: all,
    count: marks - beads.length,
    barred: (cell: number) => onLines.includes(cell),
  };
  const motifs = { dot: 1, pair: 4, slant: 4, bar: 2, diagonal: 4, corner: 3, vee: 3, hook: 1, cup: 1, diamond: 2 };
  const figure = !crafted ? [] : random.chance(25) ? repeated(canvas, random) : stamped(canvas, motifs, random);
  const theme = crafted
    ? THEMES[random.weighted(Math.max(...all.map(({ length }) => length)) > 2 ? [0, 0, 1] : [6, 3, 1])]
    : "mixed";
  const orbits = [...new Set(all)].flatMap((cells): Orbit[] => {
    if (beads.includes(cells[0])) return [{ cells, ways: [cells.map(() => "circle")], standing: "bead" }];
    const ways = waysOf(cells, theme);
    if (onLines.includes(cells[0]))
      return hasArrows ? [] : [{ cells, ways: waysOf(cells, "mixed"), standing: "on-line" }];
    return [{ cells, ways, standing: figure[cells[0]] ? "figure" : "stray" }];
  });
  return { lines, orbits, shadedAlike, marks };
}
