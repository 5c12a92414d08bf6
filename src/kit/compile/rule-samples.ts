// A kind of clue alone on a few cells, to stand beside its rule.
import { cellsAt, isOnBoard, moved, placesOf, trimOf, type Figure, type Sample } from "../../board/figures.js";
import { boundsOf } from "../../board/region.js";
import type { Place, Point } from "../../board/types.js";
import { times } from "../../util/arrays.js";
import type { Cell } from "../board.js";
import type { ClueKind } from "../clues.js";
import { listedSite } from "./listed-sites.js";
import { drawn, figuresOf, pictureOf } from "./picture.js";
import type { Placed, Rules, Setup } from "./rules.js";

/** Anything larger would crowd its sentence. */
const LARGEST = { width: 5, height: 3 };

/** A line or an area is redrawn on a row of three cells, and twins on two of them. */
function shortened(rules: Rules, { grid }: Setup, placed: Placed): Placed {
  const { kind, value } = placed;
  const columns = { line: [0, 1, 2], area: [0, 1, 2], twins: [0, 2] }[kind.at.kind as string];
  const cells = columns?.flatMap((col): Cell | [] => grid.at(0, col) ?? []);
  return cells && cells.length === columns?.length
    ? rules.place(grid, kind, listedSite(grid, kind, cells), value)
    : placed;
}

function movedBy(figure: Figure, by: Point): Figure {
  const all = <At extends Place>(places: readonly At[]): At[] => places.map((at) => moved(at, by) as At);
  if ("at" in figure) return { ...figure, at: moved(figure.at, by) };
  return figure.kind === "line"
    ? { ...figure, points: all(figure.points) }
    : ({ ...figure, cells: all(figure.cells) } as Figure);
}

/**
 * The kind's own sample, or else one of the puzzle's clues. Under fog that must have no value, which it would give away.
 */
export function sampleOf(rules: Rules, setup: Setup, kind: ClueKind, hasFog: boolean): Sample | undefined {
  const { grid } = setup;
  const own = setup.clues.filter((placed) => placed.kind === kind && !(hasFog && placed.value !== undefined));
  // One beside a row is no higher than a line of text.
  const placed = own.find(({ site }) => site.direction === "right") ?? own[0];
  const example = (): Figure[] => {
    const short = shortened(rules, setup, placed);
    const line = pictureOf(rules, setup).figures.find(
      (figure) => figure.kind === "line" && figure.clue?.id === kind.id,
    );
    // It may have had to give up its tone's pattern to another kind of line.
    const trim = line?.kind === "line" && line.trim ? { trim: trimOf(line) } : {};
    return figuresOf(rules, { grid, clues: [short] }, short).map((figure) =>
      figure.kind === "line" ? { ...figure, ...trim } : figure,
    );
  };
  const figures = kind.sample
    ? drawn(kind.sample(grid))
    : placed && !(kind.isGiven && grid.answers[0].kind === "digit")
      ? example()
      : [];
  if (figures.length === 0) return undefined;
  const onBoard = (at: Place): Point =>
    isOnBoard(at, grid.size)
      ? (at as Point)
      : (times(2, (axis) => Math.max(0, Math.min(at[axis], [grid.height, grid.width][axis] - 1))) as Point);
  const { row, col, ...size } = boundsOf(figures.flatMap(placesOf).flatMap(cellsAt).map(onBoard));
  if (size.width > LARGEST.width || size.height > LARGEST.height) return undefined;
  return { size, figures: figures.map((figure) => movedBy(figure, [-row, -col])) };
}
