import { OFF } from "../../board/board.js";
import type { GenreModel } from "../../genre/model.js";
import { pairAnchor } from "../../rules/cell-clues.js";
import { FALSE, not } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule, Tier } from "../../solver/model/vocabulary.js";
import { countOf } from "../../util/arrays.js";
import { argumentsFor, type Arguments } from "./arguments.js";
import { Chart, CONTESTED, Ground, perSurvey } from "./chart.js";
import type { NurikabeClues, NurikabeSolution } from "./puzzle.js";
import { dutiesOf, keepRoom, meetDuties, outOfReach, suitorsOf } from "./reach.js";
import { rules, type NurikabeParts } from "./rules.js";
import { compareShapes } from "./shapes.js";

/** How many cells an island may still lack for a solver to go through its shapes, at medium and at hard. */
const [LAST_CELLS, MOST_LACKING] = [2, 7];

/** What shows at the edge of a patch. */
function shores(chart: Chart, why: Arguments, seaSize: number): void {
  const { knowledge, ground, claims, patch, parts } = chart;
  const { board, numbers, untold, shaded, homes } = parts;
  // Beside a "?" the sea's size is open, but it has all the cells that are known to be sea.
  if (untold.size > 0) seaSize = countOf(board.cells, (cell) => ground[cell] === Ground.Sea);
  const landOf = (...patches: number[]): number[] =>
    knowledge.explaining ? patches.flatMap((each) => chart.cellsOf(each)).map((cell) => not(shaded[cell])) : [];
  const leave = (first: number, rule: Rule): void => {
    if (chart.exits[first] > 1) return;
    const way = chart.exits[first] === 0 ? FALSE : shaded[chart.exit[first]] ^ Number(ground[first] === Ground.Land);
    knowledge.imply(
      way,
      rule,
      first,
      chart.factsAround(() => chart.cellsOf(first)),
    );
  };

  for (const home of homes) {
    if (patch[home] !== home)
      return knowledge.imply(FALSE, why.between, pairAnchor(board, patch[home], home), landOf(patch[home]));
  }
  for (const first of chart.patches) {
    if (ground[first] === Ground.Sea) {
      if (chart.size[first] < seaSize) leave(first, why.seaExit);
    } else if (numbers[first] === 0) leave(first, why.strayExit);
    else if (untold.has(first)) continue;
    else if (chart.lacks(first) > 0) leave(first, why.islandExit);
    else if (chart.lacks(first) < 0) knowledge.imply(FALSE, why.complete, first, landOf(first));
    else if (chart.exits[first] > 0) {
      const reasons = landOf(first);
      for (const cell of chart.cellsOf(first))
        for (const other of board.adjacent[cell])
          if (ground[other] === Ground.Open) knowledge.imply(shaded[other], why.complete, first, reasons);
    }
  }
  for (let cell = claims.indexOf(CONTESTED); cell >= 0; cell = claims.indexOf(CONTESTED, cell + 1)) {
    const beside = board.adjacent[cell].filter((other) => ground[other] === Ground.Land && claims[other] !== OFF);
    const [one, other] = new Set(beside.map((each) => claims[each]));
    knowledge.imply(shaded[cell], why.between, pairAnchor(board, one, other), landOf(one, other));
  }
}

export function techniques(model: Model, _: unknown, parts: NurikabeParts): void {
  const { shaded, numbers, untold, homes } = parts;
  const sized = homes.filter((home) => !untold.has(home));
  const why = argumentsFor(parts);
  const seaSize = numbers.reduce((rest, number) => rest - number, numbers.length);
  const watches = [...shaded, ...shaded.map(not)];
  let shared: Chart | undefined;
  const add = (tier: Tier, inWhatIfs: boolean, look: (chart: Chart) => void, waits = false): void =>
    model.technique({
      tier,
      inWhatIfs,
      start(knowledge) {
        const chart = (shared = shared?.knowledge === knowledge ? shared : new Chart(parts, knowledge));
        return {
          watches,
          settle() {
            if ((waits && !knowledge.idle) || homes.some((home) => !knowledge.holds(not(shaded[home])))) return;
            chart.update();
            look(chart);
          },
        };
      },
    });
  const suitors = perSurvey(suitorsOf);
  const duties = perSurvey((chart) => dutiesOf(chart, suitors(chart)));

  add(0, true, (chart) => shores(chart, why, seaSize));
  add(0, false, (chart) => outOfReach(chart, suitors(chart), why), true);
  const spread = (chart: Chart): void => {
    for (const home of sized) if (chart.lacks(home) > 0) keepRoom(chart, home, why);
    meetDuties(chart, duties(chart), why);
  };
  add(1, false, (chart) => {
    spread(chart);
    for (const home of sized)
      if (chart.lacks(home) > 0 && chart.lacks(home) <= LAST_CELLS) compareShapes(chart, home, why.lastCells);
  });
  // What-ifs have a copy of their own, which never waits, as that would upset their count of rounds.
  add(2, true, (chart) => {
    outOfReach(chart, suitors(chart), why);
    spread(chart);
  });
  add(2, false, (chart) => {
    for (const home of sized) {
      if (chart.lacks(home) === 0 || chart.lacks(home) > MOST_LACKING) continue;
      const own = duties(chart).filter((duty) => duty.home === home);
      compareShapes(
        chart,
        home,
        why.shapes,
        ({ has, beside }) =>
          own.every(({ cells }) => cells.some((cell) => has[cell] === 1)) && !chart.splits(has, beside),
      );
    }
  });
}

export const model: GenreModel<NurikabeClues, NurikabeSolution, NurikabeParts> = {
  rules,
  techniques,
  lookahead: { medium: null, hard: { rounds: 4, tier: 2 } },
};
