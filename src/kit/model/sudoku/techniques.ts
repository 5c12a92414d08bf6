// What solvers of sudoku find across its clues and houses. Each technique goes by constraints, and knows no kind of clue.
import { cageTechniques } from "../../../rules/sums/cage-techniques.js";
import { addScans } from "../../../rules/sums/candidates.js";
import { FortyFive } from "../../../rules/sums/forty-five.js";
import type { NamedSum } from "../../../rules/sums/group-model.js";
import { distinctSum, type Sum } from "../../../rules/sums/sum.js";
import { TRUE } from "../../../solver/literal.js";
import { remembered } from "../../../util/arrays.js";
import type { Grid } from "../../compile/grid.js";
import { whoOf } from "../../compile/statements.js";
import type { Stated, Writer } from "../writer.js";
import { coversClue, type SudokuBoard } from "./board.js";
import { leftoverScan } from "./leftovers.js";
import { pointFrom } from "./pointing.js";
import { seeingScans, tiesOf, type Tie } from "./seeing.js";
import { addingOf, isNamedCage } from "./sums.js";

/** Killer sudoku's techniques, for cages and for whatever else is like one, such as an X. */
function stateCages({ model }: Writer, board: SudokuBoard, stated: readonly Stated[]): void {
  const { houses, digits } = board;
  const cages: NamedSum[] = [];
  const others: Sum[] = [];
  for (const each of houses.side <= 9 ? stated : []) {
    const adding = coversClue(each) && each.statement.source.tier === undefined && addingOf(board, each);
    if (!adding || adding.equation.cells.length === 0 || adding.equation.signs.some((sign) => sign !== 1)) continue;
    const [{ cells, total }, guards] = [adding.equation, each.conditions];
    const group = { cells, sum: total, name: () => whoOf(each.statement) };
    if (isNamedCage(adding, each)) cages.push({ ...distinctSum(cells, total, houses.side), guards, group });
    else others.push({ cells, total, guards, mayRepeat: true });
  }
  // The rule of 45 counts each cell once.
  const taken = new Set<number>();
  const apart = [...cages, ...others].filter(
    ({ cells }) => cells.every((cell) => !taken.has(cell)) && cells.every((cell) => taken.add(cell)),
  );
  const noun = stated.every((each) => !addingOf(board, each) || each.placed?.kind.at.kind === "area")
    ? "cages"
    : "sums";
  if (apart.length > 0) cageTechniques(model, digits, houses, cages, new FortyFive(houses, apart, noun));
}

const tiesOn = remembered(({ always }: SudokuBoard): Tie[] =>
  always.flatMap((statement) => tiesOf({ statement, conditions: [TRUE] })),
);

export function sudokuTechniques(writer: Writer, grid: Grid, stated: readonly Stated[]): void {
  const board = writer.sudoku as SudokuBoard;
  const { model } = writer;
  stateCages(writer, board, stated);
  for (const each of stated) if (each.placed) pointFrom(writer, each);
  writer.finish();

  const all = [...tiesOn(board), ...stated.flatMap(tiesOf)];
  const guards = [...new Set([TRUE, ...all.map(({ guard }) => guard)])];
  // Among rows, columns and boxes alone, locked candidates find as much.
  if (all.length > 0 || grid.isJigsaw || board.houses.list.length > 3 * grid.width)
    addScans(model, board.digits, { tier: 1, inWhatIfs: false, guards, scans: () => seeingScans(board, grid, all) });
  for (const tier of grid.isJigsaw ? ([1, 2] as const) : [])
    addScans(model, board.digits, { tier, inWhatIfs: false, scans: () => [leftoverScan(board, grid, tier)] });
}
