// Star battle's reasoning, for a board with one symbol in every row, column and region.
import type { Sky, StarWords, Told } from "../../rules/stars/argument.js";
import { watchLines } from "../../rules/stars/crowding.js";
import { starTechniques } from "../../rules/stars/techniques.js";
import { listed } from "../../util/text.js";
import type { Grid } from "../compile/grid.js";
import { thingOf } from "../compile/statements.js";
import { say, sayFor, type Parts } from "../words/index.js";
import type { Writer } from "./writer.js";

function wordsOn(grid: Grid): StarWords {
  const things = (): Parts => ({ thing: thingOf(grid, grid.cells, 1, 1), things: thingOf(grid, grid.cells, 1) });
  const told = (phrase: "confined" | "drained", count: number, parts: Parts): Told => ({
    fails: say(`fails.${phrase}`, { ...things(), ...parts }),
    why: sayFor(count, `why.${phrase}`, { ...things(), ...parts }),
  });
  return {
    lines(axis, lines) {
      const numbers = listed(
        lines.map((line) => `${line + 1}`),
        "and",
      );
      return lines.length > 1
        ? say(axis === 0 ? "rows" : "columns", { numbers })
        : say(axis === 0 ? "row" : "column", { n: numbers });
    },
    regions: (regions) =>
      listed(
        regions.map(([cell]) => grid.nameOf(grid.squares[cell].region)),
        "and",
      ) || say("regions.none"),
    confined: (own, other, count) => told("confined", count, { own, other }),
    drained: (lines, regions, count) => told("drained", count, { own: lines, other: regions }),
    crowded: (who) => ({
      fails: say("fails.crowded", { ...things(), who }),
      why: (isStar) => say(isStar ? "why.last-place" : "why.crowded", { ...things(), who }),
    }),
  };
}

export function stateStars(writer: Writer, grid: Grid): void {
  const stars = grid.cells.map((cell) => writer.litOf(cell, 1));
  const sky: Sky = { board: grid.graph, quota: 1, stars, words: wordsOn(grid) };
  const regions = grid.regions.map((cells) => cells.map(({ index }) => index));
  starTechniques(writer.model, { ...sky, regions }, watchLines(writer.model, sky), { few: 3, widest: 2 });
}
