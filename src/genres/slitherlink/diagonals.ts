import { OFF, type Board } from "../../board/board.js";
import { type Place } from "../../board/types.js";
import { cellWords } from "../../rules/cell-clues.js";
import { being, isPositive, not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import { type Meaning, type Rule } from "../../solver/model/vocabulary.js";
import { latticeOf } from "./lattice.js";
import { alongSides, type Numbers } from "./rules.js";

const CORNER_NAMES = ["top left", "top right", "bottom right", "bottom left"];

/**
 * What is known of a 2's corner passes to its opposite corner, and so along a diagonal of 2s to whatever lies at the
 * end: that the corner has exactly one of its two sides (it is odd), both or neither, or at most one. An anchor
 * is `4 * cell + corner`.
 */
export function diagonalChains(model: Model, board: Board, numbers: Numbers, line: (edge: number) => Lit): void {
  const { corners, points } = latticeOf(board);
  const { name, at } = cellWords(board);
  const twos = board.cells.filter((cell) => numbers[cell] === 2);
  const { pointPlace } = alongSides(points);
  const clue = (cell: number): string => `the ${numbers[cell]} at ${name(cell)}`;
  const cornerOf = (anchor: number): string => `its ${CORNER_NAMES[anchor & 3]} corner`;
  const placesOf = (anchor: number): Place[] => [
    ...at(anchor >> 2),
    pointPlace(corners[anchor >> 2][anchor & 3].point),
  ];
  const having = (yes: string, no: string): Meaning => ({
    says: (index, value) => `${clue(twos[index >> 2])} has ${value ? yes : no} at ${cornerOf(index)}`,
    at: (index) => placesOf(4 * twos[index >> 2] + (index & 3)),
  });
  const odd = model.variables(4 * twos.length, having("exactly one line", "both its lines or neither"));
  const notBoth = model.variables(4 * twos.length, having("at most one line", "both its lines"));
  const isNotBoth = (lit: Lit): boolean => notBoth.includes(lit & ~1);
  const meeting: Rule = {
    id: "diagonal-chain",
    tier: 2,
    cost: 3.5,
    fails: (anchor) => `${clue(anchor >> 2)} would have a branch or a dead end of the loop at ${cornerOf(anchor)}`,
    why(anchor, { lit, from, since }) {
      const { near, outer } = corners[anchor >> 2][anchor & 3];
      const among = (edges: readonly number[]): boolean =>
        [lit, ...from].some((fact) => edges.some((edge) => edge !== OFF && line(edge) >> 1 === fact >> 1));
      if (among(near) && ![lit, ...from].some(isNotBoth)) return since("these are its two sides at that corner", "and");
      const corner = `the ${CORNER_NAMES[anchor & 3]} corner of ${name(anchor >> 2)}`;
      if (![lit, ...from].some(isNotBoth)) return since(`two lines or none meet at ${corner}`, "and");
      if (!isNotBoth(lit) && among(outer) && from.some((fact) => isNotBoth(fact) && isPositive(fact)))
        return since(`the 2 has a line at ${corner}, where only two lines can meet`);
      if (!isNotBoth(lit) || !isPositive(lit))
        return since(`a 2 has two lines in all, and two lines or none meet at ${corner}`, "and");
      return among(outer) && from.every((fact) => isPositive(fact) && !isNotBoth(fact))
        ? since("it arrives at that corner from outside, so only one more line can meet it there", "and")
        : since("the 2 that touches it there has a line at that corner, and only one more can meet it");
    },
    at: placesOf,
  };
  const counting: Rule = {
    ...meeting,
    fails: (anchor) => `${clue(anchor >> 2)} would get the wrong number of lines`,
    why(anchor, { lit, from, since }) {
      const [cell, { near, far }] = [anchor >> 2, corners[anchor >> 2][anchor & 3]];
      if (odd.includes(lit) && from.some((fact) => odd.includes(not(fact))))
        return since("its two lines meet at that corner or the opposite one, and the other corners have one each");
      if (numbers[cell] === 3 && isNotBoth(lit) && isPositive(lit))
        return `${clue(cell)}, which touches it there, has a line at every corner, and only two lines can meet`;
      const has = (edges: readonly number[], value: boolean): boolean =>
        edges.some((edge) => [lit, ...from.map(not)].includes(being(line(edge), value)));
      const finds = (edges: readonly number[]): boolean => edges.some((edge) => line(edge) >> 1 === lit >> 1);
      if (numbers[cell] === 2)
        return since(`${clue(cell)} has two lines in all, which that corner and the opposite one share`, "and");
      if (numbers[cell] === 1) {
        if (finds(far)) return since(`that line must go on along ${clue(cell)}, which then has its one line`);
        if (finds(near)) return since(`a line of ${clue(cell)} that reached that corner could not go on`);
        return has(near, false)
          ? since(`the one line of ${clue(cell)} can only go on along the 2`)
          : since(`${clue(cell)} has its line elsewhere, and a single line of the 2 could not go on there`);
      }
      if (finds(far))
        return since(
          `the 2 has a line where it touches ${clue(cell)}, which can then have only one there, and needs both its far sides`,
        );
      if (finds(near))
        return since(
          `a single line of ${clue(cell)} could not go on at that corner, and a 3 cannot lack both its sides there`,
        );
      return has(near, true)
        ? since(`${clue(cell)} needs its other side at that corner, and that line can only go on along the 2`)
        : since(`${clue(cell)} needs both its sides where it touches a 2, and no line of that 2 can meet them`);
    },
  };

  const stateTwo = (cell: number, index: number): void => {
    const printed = model.clue(cell);
    corners[cell].forEach(({ near, far, outer, across }, corner) => {
      const [own, opposite] = [4 * index + corner, 4 * index + (corner ^ 2)];
      const [c, d, x, y] = [line(far[0]), line(far[1]), line(outer[0]), line(outer[1])];
      model
        .under(meeting, 4 * cell + corner)
        .when(printed)
        .xor(odd[own], x, y)
        .xor(odd[own], line(near[0]), line(near[1]));
      model.implies(x, notBoth[own]).implies(y, notBoth[own]).clause(not(notBoth[opposite]), not(x), not(y));
      model
        .under(counting, 4 * cell + corner)
        .when(printed)
        .implies(odd[own], odd[opposite]);
      model.clause(odd[own], odd[4 * index + ((corner + 1) & 3)]).clause(not(notBoth[own]), c, d);

      const number = across === OFF ? null : numbers[across];
      if (number === null || number % 4 === 0) return;
      const facing = corners[across][corner ^ 2];
      // Each of these gives this corner a side, which leaves the corner facing it at most one.
      const hasSide = [notBoth[opposite], not(c), not(d)];
      model
        .under(number === 2 ? meeting : counting, 4 * across + (corner ^ 2))
        .when(printed)
        .when(model.clue(across));
      if (number === 2) {
        const theirs = 4 * twos.indexOf(across) + (corner ^ 2);
        model.implies(odd[own], odd[theirs]);
        for (const cause of hasSide) model.implies(cause, notBoth[theirs]);
      } else if (number === 1) {
        for (const edge of facing.far) model.implies(odd[own], not(line(edge)));
        for (const edge of facing.near) model.clause(odd[own], not(line(edge)));
      } else {
        model.clause(notBoth[own]);
        for (const edge of facing.far) for (const cause of [odd[own], ...hasSide]) model.implies(cause, line(edge));
        for (const edge of facing.near) model.clause(odd[own], line(edge));
      }
    });
  };
  model.defer(meeting.tier, () => twos.forEach(stateTwo));
}
