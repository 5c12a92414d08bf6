// Star battle's reasoning, for a board with one symbol in every row, column and region.
import { conclude, type Sky, type StarWords, type Technique, type Told } from "../../rules/stars/argument.js";
import { watchLines } from "../../rules/stars/crowding.js";
import { possible } from "../../rules/stars/room.js";
import { starTechniques } from "../../rules/stars/techniques.js";
import { localTechnique } from "../../rules/techniques.js";
import { not, TRUE, type Lit } from "../../solver/literal.js";
import type { Knowledge } from "../../solver/model/vocabulary.js";
import { listed } from "../../util/text.js";
import type { Cell } from "../board.js";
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

/** It takes more to see than a symbol that touches every place. */
const EMPTYING: Technique = { id: "exclusion", tier: 1, cost: 3.5 };

function rulesOut(one: Cell, other: Cell): boolean {
  const [rows, cols] = [Math.abs(one.row - other.row), Math.abs(one.col - other.col)];
  return one !== other && (rows === 0 || cols === 0 || (rows === 1 && cols === 1) || one.region === other.region);
}

/** A lone symbol also rules out its row, its column and its region, and with these it may leave a unit no place. */
function watchEmptying({ model }: Writer, grid: Grid, sky: Sky): void {
  const units = [...grid.regions, ...grid.lines].map((unit) => ({ unit, cells: unit.map(({ index }) => index) }));
  type Unit = (typeof units)[number];
  const watches = ({ cells }: Unit): Lit[] => [TRUE, ...cells.map((cell) => not(sky.stars[cell]))];
  const look = ({ unit, cells }: Unit, knowledge: Knowledge): void => {
    const places = possible(knowledge, sky, cells);
    if (places.length < 2) return;
    const found: Lit[] = [];
    for (const cell of grid.cells) {
      const empty = not(sky.stars[cell.index]);
      if (!knowledge.holds(empty) && places.every((place) => rulesOut(cell, grid.cells[place]))) found.push(empty);
    }
    conclude(knowledge, sky, found, EMPTYING, () => ({
      tell: () => sky.words.crowded(grid.nameOf(unit), 1),
      shown: cells,
      gaps: cells,
    }));
  };
  model.technique(localTechnique(1, units, watches, look));
}

export function stateStars(writer: Writer, grid: Grid): void {
  const stars = grid.cells.map((cell) => writer.litOf(cell, 1));
  const sky: Sky = { board: grid.graph, quota: 1, stars, words: wordsOn(grid) };
  const regions = grid.regions.map((cells) => cells.map(({ index }) => index));
  watchEmptying(writer, grid, sky);
  starTechniques(writer.model, { ...sky, regions }, watchLines(writer.model, sky), { few: 3, widest: 2 });
}
