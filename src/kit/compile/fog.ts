// A genre of digits under fog, which hides its clues one by one. Only the rules for the whole board are known at once.
import { cellsAt, placesOf, type Figure } from "../../board/figures.js";
import { cellName } from "../../board/marks.js";
import type { Place, Point } from "../../board/types.js";
import type { TextGrid } from "../../codecs/tables/text-grid.js";
import { firstFault } from "../../genre/faults.js";
import type { Genre } from "../../genre/genre.js";
import { fogFault, fogField, FOGGED, hiddenCells, isSeen, type FoggedClues } from "../../rules/fog/fog.js";
import { FormatFault } from "../../util/errors.js";
import { leftBy, type Solution } from "./answer.js";
import { slotsOf } from "./grid.js";
import { judge } from "./judge.js";
import { peerGroupsOf } from "./peer-groups.js";
import type { Clues, Placed, Rules, Setup } from "./rules.js";
import type { Statement } from "./statements.js";

/** The cells that must be lit for a clue to be read. One outside waits for all that it speaks of. */
export function cellsOfClue({ site }: Placed): number[] {
  return slotsOf(site.cells).map(({ index }) => index);
}

/**
 * The same for what a kind says of all its clues together. That rests on where there are none, which a negative rule
 * needs to know only of the cells that it speaks of, and any other of the whole board.
 */
export function cellsOfJoint(rules: Rules, { grid, source, constraint }: Statement): readonly number[] {
  const isLocal = rules.kinds.some(({ id, excepts }) => id === source.id && excepts);
  return isLocal ? slotsOf(constraint.on).map(({ index }) => index) : grid.graph.cells;
}

/** The puzzle without the clues that are hidden, and all that is known to hold. */
function inSight(rules: Rules, setup: Setup, fogged: readonly Place[]): { seen: Setup; statements: Statement[] } {
  const hidden = hiddenCells(setup.grid.size, fogged);
  const clues = setup.clues.filter((placed) => isSeen({ cells: cellsOfClue(placed) }, hidden));
  const joint = rules.together(setup).filter((each) => isSeen({ cells: cellsOfJoint(rules, each) }, hidden));
  const statements = [...rules.always(setup.grid), ...clues.flatMap((placed) => placed.statements), ...joint];
  return { seen: { ...setup, clues }, statements };
}

/** A mark that does not lie within its cells would stand on the fog, or beside it. */
function hiddenWith({ clues }: Setup, figure: Figure): Figure {
  const placed = figure.clue && clues[figure.clue.index];
  const spreads = ["line", "area", "twins"].includes(placed?.kind.at.kind ?? "") || placesOf(figure).length > 1;
  if (!placed) return figure;
  if (!spreads) return { ...figure, litBy: placed.site.points };
  return "at" in figure ? { ...figure, litBy: cellsAt(figure.at) as Point[] } : figure;
}

/** After the clues, a line such as "fog r1c1 r1c2" for what is lit, and one such as "fog r1c1: r2c1" for each reveal. */
function withFogLines(textGrid: TextGrid<Clues>): TextGrid<Clues> {
  const pointOf = (text: string): Point => {
    const [, row, col] = /^r(\d{1,4})c(\d{1,4}):?$/i.exec(text) ?? [];
    if (!row) throw new FormatFault("a line of fog has only cells, such as r1c2");
    return [Number(row) - 1, Number(col) - 1];
  };
  return {
    ...textGrid,
    read(rows, size, setting) {
      const clues = textGrid.read(rows, size, setting);
      const lines: Point[][] = [];
      for (let line = rows.peek(); line?.[0] === "fog"; line = rows.peek())
        lines.push(
          rows
            .row(line.length, { read: (text) => text })
            .slice(1)
            .map(pointOf),
        );
      const [lit, ...reveals] = lines;
      if (reveals.some(({ length }) => length === 0))
        throw new FormatFault("a line of fog lacks the cell that lifts it");
      return lit ? { ...clues, fog: { lit, reveals: reveals.map(([at, ...cells]) => ({ at, cells })) } } : clues;
    },
    write(clues, size) {
      const { fog } = clues as Partial<FoggedClues>;
      const lines = fog
        ? [fog.lit.map(cellName), ...fog.reveals.map(({ at, cells }) => [`${cellName(at)}:`, ...cells.map(cellName)])]
        : [];
      return [...textGrid.write(clues, size), ...lines.map((line) => ["fog", ...line])];
    },
  };
}

/** What fog changes of a compiled genre. */
export function fogParts(rules: Rules, genre: Genre<Clues, Solution>): Partial<Genre<Clues & FoggedClues, Solution>> {
  const { validate, features, draw, clueFields, formats } = genre;
  return {
    ...FOGGED,
    clueFields: { ...clueFields, fog: { count: fogField.count } } as Genre<Clues & FoggedClues>["clueFields"],
    formats: { ...formats, textGrid: formats?.textGrid && withFogLines(formats.textGrid) } as Genre<
      Clues & FoggedClues
    >["formats"],
    validate: (puzzle) => validate(puzzle) ?? fogFault(puzzle),
    features(puzzle, add) {
      features?.(puzzle, add);
      if (puzzle.clues.fog) fogField.describe?.(puzzle.clues.fog, add);
    },
    judge(puzzle, marks, fogged) {
      const { seen, statements } = inSight(rules, rules.read(puzzle), fogged);
      const left = leftBy(seen, marks);
      return "text" in left ? left : firstFault(statements, (statement) => judge(statement, left));
    },
    houses(puzzle, fogged) {
      const { seen, statements } = inSight(rules, rules.read(puzzle), fogged);
      return peerGroupsOf(seen.grid, statements);
    },
    draw(puzzle, ...rest) {
      const picture = draw(puzzle, ...rest);
      if (!puzzle.clues.fog) return picture;
      const setup = rules.read(puzzle);
      return { ...picture, figures: picture.figures.map((figure) => hiddenWith(setup, figure)) };
    },
  };
}
