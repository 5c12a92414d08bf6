// What the solver of a genre writes.
import type { CellSymbol } from "../genre/genre.js";
import type { Board, Cell } from "./board.js";

/** One part of an answer. */
export type Answer =
  | {
      kind: "digit";
      from: number;
      to?: number | ((board: Board, cell: Cell) => number);
      /** What each digit is shown as, from the smallest. */
      labels?: readonly string[];
      /** Set by `chain`. */
      chain?: { diagonal: boolean | ((settings: Board["settings"]) => boolean) };
    }
  | { kind: "shaded"; noun?: string; blank?: string }
  | { kind: "symbol"; symbol: CellSymbol }
  | { kind: "loop"; along: "cells" | "sides" }
  | { kind: "path"; everyCell: boolean };

/** A digit in every cell: by default from 1 to the board's width. The solution's key is `numbers`. */
export function digits({
  from = 1,
  to,
  labels,
}: Partial<Omit<Answer & { kind: "digit" }, "kind" | "chain">> = {}): Answer {
  return { kind: "digit", from, to: to ?? (labels && from + labels.length - 1), labels };
}

/** The numbers from 1, one in every cell, each beside the one before: by a side or, with `diagonal`, a corner too. */
export function chain({ diagonal = false }: Partial<(Answer & { kind: "digit" })["chain"]> = {}): Answer {
  return { kind: "digit", from: 1, to: ({ cells }) => cells.length, chain: { diagonal } };
}

/** Some cells are shaded. The solution's key is `shaded`. Hints may call them parts of a `noun`, and the rest `blank`. */
export function shading(names?: { noun: string; blank: string }): Answer {
  return { kind: "shaded", ...names };
}

/** Some cells hold a thing, such as a tent. The solution's key is its plural. */
export function symbols(symbol: Pick<CellSymbol, "noun" | "glyph"> & Partial<CellSymbol>): Answer {
  if (!symbol?.noun) throw new TypeError("symbols needs { noun, glyph }");
  const { noun } = symbol;
  return { kind: "symbol", symbol: { kind: noun, letter: noun[0].toUpperCase(), ...symbol } };
}

/** One closed loop, through the cells' centres or along their sides. The solution's key is `loop`. */
export function loop({ along = "cells" }: { along?: "cells" | "sides" } = {}): Answer {
  return { kind: "loop", along };
}

/** One line with two ends through the cells' centres. The solution's key is `path`. */
export function path({ everyCell = false } = {}): Answer {
  return { kind: "path", everyCell };
}
