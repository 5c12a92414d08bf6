import type { Toolkit } from "../analyse/toolkit.js";
import type { Puzzle } from "../genre/genre.js";
import { switchesOf } from "../search/strip-to-level.js";
import { not, type Lit } from "../solver/literal.js";
import type { Sat } from "../solver/sat/sat.js";

/** Gives `use` a solver that looks for a second solution, and the switches of each group of clues. */
function withOtherSolutions<T>(
  toolkit: Toolkit,
  puzzle: Puzzle,
  solution: unknown,
  groups: number[][],
  use: (sat: Sat, grouped: Lit[][]) => T,
): T {
  return toolkit.withSat(puzzle, true, ({ sat, model, encoding }) => {
    const { grouped, fixed } = switchesOf(model, groups);
    sat.require(encoding.encode(solution).map(not));
    for (const lit of fixed) sat.require([lit]);
    return use(sat, grouped);
  });
}

/** Takes each group away in turn if the solution stays unique without it. Returns which groups went. */
export function stripToMinimal(toolkit: Toolkit, puzzle: Puzzle, solution: unknown, groups: number[][]): boolean[] {
  return withOtherSolutions(toolkit, puzzle, solution, groups, (sat, grouped) => {
    const untried = grouped.flat().reverse();
    return grouped.map((group) => {
      untried.length -= group.length;
      const goes = !sat.solve(untried);
      for (const lit of group) sat.require([goes ? not(lit) : lit]);
      return goes;
    });
  });
}

/** Gives `use` a test for "the groups that are not gone leave a second solution". Those beyond its list stay. */
export function withAmbiguityTest<T>(
  toolkit: Toolkit,
  puzzle: Puzzle,
  solution: unknown,
  groups: number[][],
  use: (isAmbiguous: (gone: boolean[]) => boolean) => T,
): T {
  return withOtherSolutions(toolkit, puzzle, solution, groups, (sat, grouped) =>
    use((gone) => sat.solve(grouped.flatMap((lits, group) => (gone[group] ? lits.map(not) : lits)))),
  );
}
