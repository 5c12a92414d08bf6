// A still life under the digits, and the digits that count in it. The solvers get still life sudoku's own model of these.
import { clue, draw, places, sequence, shading, type ClueKind } from "../../kit/index.js";
import { say } from "../../kit/words/index.js";
import { digitsFor, isStable, LIFE_RULES } from "../../rules/life/counts.js";

export const stillLife = clue({
  id: "still-life",
  rule: LIFE_RULES.stable,
  at: places.board(),
  fixed: true,
  brings: shading(),
  hasOwnModel: true,
  // A state is twice the number of shaded cells around, and one more if the cell itself is shaded.
  means: (_, { cells }) =>
    cells.map((cell) =>
      sequence(
        [cell, ...cell.around].map(({ shaded }) => shaded),
        {
          start: 0,
          next: (state, isShaded, index) => state + isShaded * (index === 0 ? 1 : 2),
          accepts: (state) => isStable(state % 2 === 1, state >> 1),
          key: "still life",
        },
        say("variant.life", { cell: cell.name }),
      ),
    ),
});

function counter(form: "circle" | "square"): ClueKind {
  const words = { name: `counting ${form}`, key: `Cells with a counting ${form}` };
  return clue({
    id: `life-${form}`,
    // Other rules have circles and squares too.
    rule: LIFE_RULES[form].replace(`a ${form}`, `a thin black ${form} (a counting ${form})`),
    noun: form,
    at: places.cell(),
    needs: ["still-life"],
    hasOwnModel: true,
    // A state is as for the still life, until the digit is read.
    means: ({ cell, name }, board) =>
      sequence(
        [cell.shaded, ...cell.around.map(({ shaded }) => shaded), cell],
        {
          start: 0,
          next(state, value, index) {
            if (index <= cell.around.length) return state + value * (index === 0 ? 1 : 2);
            return digitsFor(form, board, cell.around.length, state % 2 === 1, state >> 1).includes(value) ? 0 : null;
          },
          key: `life ${form}`,
        },
        say(`variant.life.${form}`, { who: name }),
      ),
    // An arrow's circle is larger, and grey.
    draw: ({ at }) =>
      form === "circle"
        ? draw.ring(at, { size: 0.68, ...words })
        : draw.square(at, { tone: null, size: 0.76, ...words }),
  });
}

export const lifeCircle = counter("circle");
export const lifeSquare = counter("square");
