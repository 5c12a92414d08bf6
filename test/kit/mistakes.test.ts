import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compileGenre } from "../../src/kit/compile/genre.js";
import { SHAPES, SUDOKU_RULE } from "../../src/kit/compile/keys.js";
import { compileOutside } from "../../src/kit/compile/outside.js";
import {
  connected,
  count,
  digits,
  draw,
  group,
  is,
  loop,
  pair,
  places,
  sequence,
  shading,
  sight,
  sum,
  symbols,
  table,
} from "../../src/kit/public.js";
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
  [withRule((board) => connected(board.cells, 1, { diagonals: true })), /3 of connected: .*"diagonals". It takes to,/],
  [withRule((board) => group(board.cells[0], 1, 3, board.rim)), /argument 4 of group: it must be an object/],
  [withRule((board) => sum(board.pairs[0], 1, { weights: [1, 0.5] })), /"weights" must be a list, each a whole/],
  [withRule((board) => sequence(board.rim, { start: 0, next: () => 0, accept: () => false })), /key "accept"/],
  [withRule((board) => sequence(board.rim, { start: 0, next: () => 0, key: "renban" })), /unknown key "key"/],
  [withRule(({ rim }, seen = []) => rim.map((cell) => seen.push(cell) && count(seen, 1, 1))), /change only a copy/],
  [withRule((board) => board.pairs.map((two) => void count(two, 1, 1))), /rule "mine": .*may lack its `return`/],
  [withClue({ means: ({ cell }) => cell.around.map((near) => void is(near, 0)) }), /clue "dots": .*lack its `return`/],
  [withClue({ read: ([value]) => value / 2 }), /clue "dots": a value must be a whole number, .*not 0.5/],
  [withClue({ values: () => ["two words"] }), /clue "dots": a value must be/],
  [
    withClue({ draw: ({ cell }) => draw.disc(cell) }),
    /clue "dots", its drawing: draw.disc needs points, .* the cell r1c1/,
  ],
  [withClue({ draw: ({ at }) => draw.disc(at, { tone: "#f00" }) }), /its drawing: its "tone" must be "black"/],
  [withClue({ draw: ({ at }) => draw.disc(at, { colour: "red" }) }), /its drawing: it has the unknown key "colour"/],
  [withClue({ sample: ({ cells }) => draw.line(cells) }), /its drawing: its "points" must be a list, each a point/],
  [withRule((board) => board.blocks(2).map((block) => count(block, 1, 1))), /a block needs two whole sides/],
  [withRule(({ cells }) => cells.map((cell) => is(Object.assign(cell, { seen: true }), 0))), /change only a copy/],
  [withClue({ id: "regions" }), /"regions" means something else/],
  [withClue({ id: "fog" }), /"fog" means something else/],
  [withClue({ letters: "o" }), /unknown key "letters"/],
  [{ options: [] }, /unknown key "options"/],
  [{ settings: { mode: ["two words"] } }, /the setting "mode" needs a list of whole numbers/],
  [{ variants: {} }, /"variants" must have at least one/],
  [{ variants: { large: { usual: 12 } } }, /variant "large": "usual" must be one of the sizes/],
  [{ regions: { least: 5, most: 3 } }, /regions: "least" is above "most"/],
  [{ stock: { key: "fleet", usual: () => [0] } }, /its stock must be whole numbers from 1/],
  [{ stock: { key: "fleet", usual: () => 3 } }, /x-own: /],
  [{ make: { stripFirst: ["dot"] } }, /make: there is no kind of clue "dot"/],
  [{ make: { designs: { half: 0 } } }, /make: one of its "designs" must be above 0/],
  [{ answer: symbols({ noun: "bridge", glyph: "=" }) }, /"bridge" is another kind of mark/],
  [{ answer: digits({ labels: ["A", "A"] }) }, /two of its digits have the label "A"/],
  [{ answer: digits({ to: 3, labels: ["A", "B"] }) }, /from 1 to 3 need a label each/],
])("a mistake names the file and the part: %#", (change, message) => {
  const compile = () => compileOutside({ ...base, ...change }, "own.js");
  expect(compile).toThrow(InputError);
  expect(compile).toThrow(/^own\.js: x-own/);
  expect(compile).toThrow(message);
});

test.each([
  [() => digits(0, 3), "argument 1 of digits: it must be an object"],
  [() => digits({ labels: ["10"] }), '"labels" must be a list, each one character'],
  [() => loop({ along: "edges" }), '"along" must be "cells" or "sides"'],
  [() => shading({ noun: "ship" }), '"blank" is missing'],
  [() => symbols(), "symbols needs { noun, glyph }"],
  [() => places.edge({ direction: true }), 'unknown key "direction". It takes directed'],
  [() => places.line({ cells: 3 }), '"cells" must be [least, most], from 2'],
])("a mistake in the options of an answer or a place is refused at once: %#", (make, message) => {
  expect(make).toThrow(message);
});

test("the kit offers just what its manual shows", async () => {
  const manual = readFileSync("docs/kit.md", "utf8");
  const kit = await import("../../src/kit/public.js");
  const keys = Object.entries(SHAPES).flatMap(([part, keys]) =>
    part === "figure" || part === "keep" ? [] : Object.keys(keys),
  );
  const names = [kit, kit.draw, kit.link, kit.places].flatMap(Object.keys).concat(keys, Object.keys(SUDOKU_RULE));
  const code = manual.match(/```[^]*?```|`[^`]+`/g).join(" ");
  const untold = names.filter((name) => !new RegExp(`\\b${name.replace("?", "")}\\b`).test(code));
  // `given` and `waypoints` set these.
  expect(untold).toEqual(["isGiven?", "isRanked?"]);
});

test("clues that stand everywhere are never stripped, which would leave a null that their schema refuses", () => {
  const takesClues = (more) => compileGenre()({ ...base, ...withClue(more) }).capabilities.takesClues;
  expect([takesClues({}), takesClues({ everywhere: true })]).toEqual([true, false]);
});

test("the definition that they start from has none", () => {
  expect(compileOutside(base, "own.js").rules).toEqual(["Shade some cells.", "A white circle stands for “dots”."]);
});
