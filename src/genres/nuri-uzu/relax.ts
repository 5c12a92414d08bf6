import type { Board } from "../../grid/board.js";
import type { Random } from "../../grid/random.js";
import { bearsLoss } from "../shared/heavy/metropolis.js";

/** Something that can be changed a little at a time. */
export interface Pliable {
  /** Tries a random change. If it returns true, `keep` or `undo` follows. */
  nudge(): boolean;
  keep(): void;
  undo(): void;
  /** How far it is from obeying its rules. */
  faults(): number;
  worth(): number;
}

/** What one fault weighs against worth: enough to drive faults out, and little enough to pass through one. */
const FAULT = 16;

/** Metropolis' method, for between `least` and `most` nudges. Returns true as soon as no fault is left. */
export function relax(subject: Pliable, { least, most }: { least: number; most: number }, random: Random): boolean {
  let faults = subject.faults();
  let value = subject.worth() - FAULT * faults;
  for (let step = 0; step < most && (faults > 0 || step < least); step++) {
    if (!subject.nudge()) continue;
    const newFaults = subject.faults();
    const newValue = subject.worth() - FAULT * newFaults;
    if (bearsLoss(value - newValue, random)) {
      subject.keep();
      faults = newFaults;
      value = newValue;
    } else subject.undo();
  }
  return faults === 0;
}

/** The cells within so many rows and columns of one. */
export function cellsNear(board: Board, cell: number, radius: number): number[] {
  const [row, col] = board.point(cell);
  return board.cells.filter(
    (other) => Math.max(Math.abs(board.row(other) - row), Math.abs(board.col(other) - col)) <= radius,
  );
}
