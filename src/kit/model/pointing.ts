// A digit that every way to fill a cage puts into one line is out for the rest of that line.
import { not, type Lit } from "../../solver/literal.js";
import type { Knowledge } from "../../solver/model/vocabulary.js";
import type { Variable } from "../board.js";
import { claimOf, whoOf } from "../compile/statements.js";
import { say } from "../words/index.js";
import { valuesAmong } from "./constraints.js";
import type { Diagram } from "./diagram.js";
import type { Conclude, Stated, Step, Writer } from "./writer.js";

/** A group of variables that must differ, and the places of those that a sequence shares with it. */
export interface Shared {
  group: readonly Variable[];
  places: number[];
}

const POINTING: Step<[group: readonly Variable[], value: number]> = {
  id: "pointing",
  tier: 1,
  cost: 4.5,
  fails: (statement) => say("fails.clue", { who: whoOf(statement) }),
  why: (statement, [group, value]) =>
    say("why.pointing", {
      claim: claimOf(statement),
      label: statement.grid.label(value),
      who: statement.grid.nameOf(group),
    }),
};

/** `lits` are those of the diagram's choices. */
export function statePointing(
  writer: Writer,
  stated: Stated,
  diagram: Diagram,
  lits: readonly Lit[],
  shared: readonly Shared[],
): void {
  const { on } = stated.statement.constraint;
  const claims = shared.flatMap(({ group, places }) =>
    valuesAmong(places.map((place) => on[place])).map((value) => ({
      use: writer.use(POINTING, stated, [group, value]),
      choices: places.flatMap((place) =>
        on[place].values.includes(value) ? diagram.starts[place] + value - on[place].values[0] : [],
      ),
      rest: group.flatMap((cell) => (on.includes(cell) ? [] : not(writer.litOf(cell, value)))),
    })),
  );
  const [left, without] = [new Uint8Array(lits.length), new Uint8Array(lits.length)];
  const look = (knowledge: Knowledge, conclude: Conclude, isInForce: boolean): void => {
    if (!isInForce) return;
    for (let choice = 0; choice < lits.length; choice++) left[choice] = Number(!knowledge.holds(not(lits[choice])));
    claims.forEach(({ choices, rest }, which) => {
      if (rest.every((lit) => knowledge.holds(lit))) return;
      without.set(left);
      for (const choice of choices) without[choice] = 0;
      if (diagram.count(without, 0) > 0) return;
      const reasons = (): Lit[] =>
        diagram.blame(without, () => false).flatMap((choice) => (choices.includes(choice) ? [] : not(lits[choice])));
      for (const lit of rest) if (!knowledge.holds(lit)) conclude(lit, reasons, which);
    });
  };
  if (claims.length > 0) writer.watch({ stated, lits: lits.map(not), uses: claims.map(({ use }) => use), look });
}
