import { Type, type Static } from "@sinclair/typebox";
import { plural } from "../../genre/faults.js";
import { cluesSchema, gridSchema, rectSchema, sizeOrUnknownSchema } from "../../genre/schema.js";
import { tilingAnswer } from "../../rules/regions/check.js";
import { flatten } from "../../util/arrays.js";

export const schema = {
  clues: cluesSchema({ cells: gridSchema(sizeOrUnknownSchema) }),
  solution: Type.Object({ rectangles: Type.Array(rectSchema) }),
};
export type ShikakuClues = Static<typeof schema.clues>;
export type ShikakuSolution = Static<typeof schema.solution>;

export const answer = tilingAnswer<ShikakuClues>((clues) => {
  const numbers = flatten(clues.cells);
  const numbersIn = (cells: readonly number[]): (number | "?")[] => {
    const held: (number | "?")[] = [];
    for (const cell of cells) {
      const number = numbers[cell];
      if (number !== null) held.push(number);
    }
    return held;
  };
  return {
    overfull(cells) {
      const held = numbersIn(cells);
      if (held.length > 1) return `holds ${held.length} numbers`;
      return held[0] !== "?" && cells.length > held[0]
        ? `has ${cells.length} cells, but its number is ${held[0]}`
        : null;
    },
    misfit(area) {
      const held = numbersIn(area);
      const due = held.reduce((sum: number, number) => sum + (number === "?" ? 0 : number), 0);
      if (held.length === 0) return "holds no number";
      if (held.includes("?") ? due <= area.length : due === area.length) return null;
      return `has ${plural(area.length, "cell")}, but its ${held.length === 1 ? "number is" : "numbers add up to"} ${due}`;
    },
    isSingle: (area) => numbersIn(area).length === 1,
  };
});
