import { boardOf, OFF, type Board } from "../../board/board.js";
import { cellName } from "../../board/marks.js";
import type { Place, Point } from "../../board/types.js";
import { FALSE, isPositive, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule, Tier } from "../../solver/model/vocabulary.js";
import { remembered } from "../../util/arrays.js";
import { facesBeside } from "./state.js";

interface FaceWords {
  name(face: number): string;
  at(face: number): Place[];
}

const COLOURING =
  "coming from the board's edge, which is outside, the side changes at each line and stays the same where there is none";

/**
 * Each square between four points is inside the loop or outside, and a line runs exactly where the two meet. If
 * `lines` are the same for every puzzle, call it through `Model.once`.
 */
export function insideOutside(model: Model, points: Board, lines: readonly Lit[], tier: Tier, words: FaceWords): Lit[] {
  const faces = boardOf({ width: points.width - 1, height: points.height - 1 });
  const inside = model.variables(faces.cells.length, {
    says: (face, value) => `${words.name(face)} is ${value ? "inside" : "outside"} the loop`,
    at: words.at,
    isSide: true,
  });
  const beside = facesBeside(points);
  const rule: Rule = {
    id: "inside-outside",
    tier,
    cost: 3,
    name: "inside and outside",
    fails(edge) {
      const [one, other] = beside[edge];
      const neighbour = other === OFF ? "the outside of the board" : words.name(other);
      return `${words.name(one)} would be on the wrong side of the loop from ${neighbour}`;
    },
    why(edge, { lit, since }) {
      if (lit >> 1 !== lines[edge] >> 1) return since(COLOURING, "and");
      const rule = isPositive(lit)
        ? "the loop runs wherever inside meets outside"
        : "the loop never runs between two places on one side of it";
      return since(beside[edge].includes(OFF) ? `all beyond the board is outside; ${rule}` : rule, "and");
    },
    each: (lit) =>
      lit >= inside[0] && lit < inside[0] + 2 * inside.length
        ? COLOURING
        : "the loop runs exactly where inside meets outside",
    at: (edge) => beside[edge].flatMap((face) => (face === OFF ? [] : words.at(face))),
  };
  const side = (face: number): Lit => (face === OFF ? FALSE : inside[face]);
  model.defer(tier, () =>
    beside.forEach((faces, edge) => model.under(rule, edge).xor(lines[edge], side(faces[0]), side(faces[1]))),
  );
  return inside;
}

/** For a loop through cell centres, whose faces lie around the corners where four cells meet. */
export const betweenCentres = remembered((board: Board): FaceWords => {
  const topLeft = (face: number): Point => [Math.floor(face / (board.width - 1)), face % (board.width - 1)];
  return {
    name: (face) => `the bottom right corner of ${cellName(topLeft(face))}`,
    at: (face) => [topLeft(face).map((value) => value + 0.5) as Point],
  };
});
