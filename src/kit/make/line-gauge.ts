// Solves a picture's runs line by line, without a model. It is some twenty times as quick as the deducer, and agrees
// with it, so a composer can try many pictures for each one that it hands on.
import { recent } from "../../util/arrays.js";
import type { Grid } from "../compile/grid.js";
import type { LineSolve } from "../making.js";
import { Known, Move, RunLine } from "../model/run-line.js";

export class LineGauge {
  private readonly lines: number[][];
  private readonly solvers = recent<string, RunLine>(4000);

  constructor(private readonly grid: Grid) {
    this.lines = grid.lines.map((line) => line.map(({ index }) => index));
  }

  /** `values` has a 0 or a 1 for each cell. */
  solve(values: ArrayLike<number>): LineSolve {
    const { grid, lines } = this;
    const known = new Uint8Array(values.length).fill(Known.Open);
    const solvers = lines.map((cells) => this.solverFor(cells, values));
    /** For each line, a bit for each way of reasoning that has yet to see its latest cell. */
    const stale = new Uint8Array(lines.length).fill(3);
    const result = { open: values.length, stalls: [] as number[], effort: 0 };
    const round = (method: "plain" | "complete", bit: number): boolean => {
      const found: number[] = [];
      lines.forEach((cells, index) => {
        if (!(stale[index] & bit)) return;
        stale[index] &= ~bit;
        const line = solvers[index];
        let open = 0;
        for (let at = 0; at < cells.length; at++) open |= line.known[at] = known[cells[at]];
        if (!(open & Known.Open)) return;
        line[method]();
        for (let at = 0; at < cells.length; at++) if (line.moves[at] !== Move.None) found.push(cells[at]);
      });
      for (const cell of found) {
        if (known[cell] !== Known.Open) continue;
        known[cell] = values[cell];
        stale[grid.squares[cell].row] = stale[grid.height + grid.squares[cell].col] = 3;
        result.open--;
      }
      result.effort += result.open / values.length;
      return found.length > 0;
    };
    for (;;) {
      while (round("plain", 1));
      const { open } = result;
      if (open === 0 || !round("complete", 2)) return result;
      result.stalls.push(open);
    }
  }

  private solverFor(cells: readonly number[], values: ArrayLike<number>): RunLine {
    const lengths: number[] = [];
    for (let at = 0, run = 0; at < cells.length; at++) {
      run = values[cells[at]] ? run + 1 : 0;
      if (run > 0) lengths[lengths.length - Number(run > 1)] = run;
    }
    return this.solvers(`${cells.length} ${lengths}`, () => new RunLine(cells.length, lengths));
  }
}
