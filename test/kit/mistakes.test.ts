import { expect, test } from "vitest";
import { compileOutside } from "../../src/kit/compile/outside.js";
import {
  connected,
  count,
  digits,
  is,
  loop,
  pair,
  places,
  sequence,
  shading,
  sight,
  table,
} from "../../src/kit/index.js";
import { InputError } from "../../src/util/errors.js";

const dots = { id: "dots", at: places.cell(), means: ({ cell }) => is(cell, 0) };
const base = { id: "x-own", name: "Own", sizes: { from: 5, to: 9, usual: 6 }, answer: shading(), clues: [dots] };
const withRule = (means) => ({ always: [{ id: "mine", rule: "Mine.", means }] });
const withClue = (more) => ({ clues: [{ ...dots, ...more }] });

test.each([
  [{ clue: [] }, /x-own: it has the unknown key "clue". Did you mean "clues"/],
  [{ answer: shading }, /"answer" must be digits\(\), shading\(\)/],
  [{ answer: [loop(), loop()] }, /two parts of one kind/],
  [{ sizes: { from: 5, to: 9, usual: 12 } }, /sizes: "usual" must be one of the sizes/],
  [{ kit: 2 }, /"kit" must be 1 in this version/],
  [{ make: { designs: { mirrored: 1 } } }, /designs: it has the unknown key "mirrored". Did you mean "mirror"/],
  [withClue({ called: { easy: "dots" } }), /called "dots": it has the unknown key "easy"/],
  [{ clues: [] }, /needs "clues", "regions" or "walls"/],
  [{ clues: [dots, dots] }, /two of its parts are called "dots"/],
  [{ variants: { plain: { clues: ["dot"] } } }, /variant "plain": there is no kind of clue "dot"/],
  [{ always: [{ id: "mine", means: () => [] }] }, /rule "mine": its "rule" is missing/],
  [withRule(() => {}), /rule "mine": it gives nothing: return a constraint/],
  [withRule((board) => board.cells), /rule "mine": it gives the cell r1c1, which is no constraint/],
  [withRule((board) => board.pairs.map(([one, other]) => one + other < 2)), /rule "mine": r1c1 is no number yet/],
  [{ answer: loop(), ...withRule((board) => board.cells[0].turn > 0) }, /rule "mine": r1c1 is no number yet/],
  [withClue({ values: [3, [1, 2]] }), /clue "dots": its values mix numbers and lists/],
  [{ draw: () => {} }, /x-own, its drawing: it must give what `draw` makes/],
  [withRule((board) => count(board.rows, 1, 2)), /rule "mine": count needs cells, but got a list/],
  [withRule((board) => count(board.cells, 1)), /count needs a whole number or \{ least, most \}/],
  [withRule((board) => count(board.cells, 1, { max: 2 })), /count needs a whole number or \{ least, most \}/],
  [withRule((board) => connected(board.cells)), /connected needs a value such as 0 or 1/],
  [withRule((board) => board.regions.map((region) => count(region, 1, 1))), /only if the genre has `regions`/],
  [withRule((board) => table(board.cells, () => true)), /too many: use sequence/],
  [withRule((board) => table(board.rows[0], () => {})), /table needs its function to give true or false/],
  [withRule((board) => sequence(board.rows[0], { start: 0, next() {} })), /next to give a state or null/],
  [
    withRule((board) => sequence(board.rows[0], { start: [], next: (seen, value) => (seen.push(value), seen) })),
    /change only a copy/,
  ],
  [
    withRule((board) => sequence(board.rows[0], { start: 0, next: (_, value) => ({ seen: new Set([value]) }) })),
    /a list or plain object/,
  ],
  [withRule((board) => count(board.rows[0].reverse(), 1, 1)), /rule "mine": .*change only a copy/],
  [withRule((board) => count(board.cells.splice(3), 1, 1)), /change only a copy/],
  [withRule((board) => sight(board.cells[0].rays, "1", 1)), /sight needs a value such as 0 or 1/],
  [withClue({ means: ({ cells }) => is(cells.pop(), 1) }), /clue "dots": .*change only a copy/],
  [{ answer: digits({ to: 0 }) }, /its answer: digits cannot run from 1 to 0/],
  [withClue({ at: places.cell }), /clue "dots": its "at" must be one of `places`, called/],
  [withClue({ at: places.wall() }), /clue "dots": it stands on walls, so the genre needs "walls"/],
  [withClue({ values: [1.5] }), /clue "dots": its "values" must be/],
  [
    withClue({ means: ({ cell }) => pair(cell, cell.offset(0, 1), () => true) }),
    /clue "dots": pair needs cells, but got undefined/,
  ],
  [withClue({ means: ({ cell }) => is(cell.turn, 1) }), /clue "dots": the genre's answer has no "turn"/],
  [withClue({ draw: () => "o" }), /clue "dots", its drawing: it must give what `draw` makes/],
  [withClue({ techniques: [{ id: "t", level: "expert", means: () => [] }] }), /technique "t": its "level" must be/],
])("a mistake names the file and the part: %#", (change, message) => {
  const compile = () => compileOutside({ ...base, ...change }, "own.js");
  expect(compile).toThrow(InputError);
  expect(compile).toThrow(/^own\.js: x-own/);
  expect(compile).toThrow(message);
});

test("clues that stand everywhere are never stripped, which would leave a null that their schema refuses", () => {
  const takesClues = (more) => compileOutside({ ...base, ...withClue(more) }, "own.js").capabilities.takesClues;
  expect([takesClues({}), takesClues({ everywhere: true })]).toEqual([true, false]);
});

test("the definition that they start from has none", () => {
  expect(compileOutside(base, "own.js").rules).toEqual(["Shade some cells.", "A white circle stands for “dots”."]);
});
