// The keys that each part of a definition may have, and what each must hold.
import { closest } from "fastest-levenshtein";
import { HUES } from "../../board/tones.js";
import { isObject } from "../../util/text.js";
import { among, each, FLAG, FUNCTION, keysFault, LIST, OBJECT, orFunction, TEXT, WHOLE, whole } from "../expected.js";
import type { Keys, Test } from "../expected.js";
import { ONLY_IN_GENRES } from "../sudoku-rule.js";

export const ID: Test = [
  "small letters, digits and hyphens",
  (value) => typeof value === "string" && /^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(value),
];
/** A text grid must be able to spell it. */
export const VALUE: Test = [
  "a whole number, a word or a list of whole numbers",
  (value) => (typeof value === "string" ? /^(?![-.]$)[^\s,]+$/.test(value) : [value].flat().every(Number.isInteger)),
];
const BY_SIZE = orFunction(whole(1, 2500));
const NUMBER: Test = ["a number", Number.isFinite];
const POINT: Test = [
  "a point, such as a cell's `at`",
  (value) => Array.isArray(value) && value.length === 2 && value.every(Number.isFinite),
];
const TONE = among("black", "white", "answer", ...HUES, null);
const BODY: Test = [
  "a list of what `link` makes, or { read, write }",
  (value) =>
    Array.isArray(value)
      ? value.length > 0 && value.every((block) => Array.isArray(block?.keys))
      : isObject(value) && [value.read, value.write].every(FUNCTION[1]),
];
const isAnswer = (value: unknown): boolean =>
  isObject(value) && ["digit", "shaded", "symbol", "loop", "path"].includes(String(value.kind));

export const SHAPES = {
  genre: {
    id: ID,
    name: TEXT,
    "aliases?": each(ID),
    "kit?": ["1 in this version of puzzlemill", (value) => value === 1],
    sizes: OBJECT,
    answer: [
      "digits(), shading(), symbols(), chain(), loop() or path(), or a list of them",
      (value) => [value].flat().every(isAnswer) && [value].flat().length > 0,
    ],
    "task?": TEXT,
    "regions?": OBJECT,
    "walls?": OBJECT,
    "settings?": OBJECT,
    "variants?": OBJECT,
    "always?": LIST,
    "clues?": LIST,
    "techniques?": LIST,
    "make?": OBJECT,
    "grid?": among("solid", "dashed", "dots", "none"),
    "band?": among("black", ...HUES),
    "draw?": FUNCTION,
    "links?": OBJECT,
    "play?": OBJECT,
    "stock?": OBJECT,
    "notes?": FUNCTION,
    "unlikely?": FUNCTION,
  },
  play: { "straight?": FLAG, "blank?": among("crosses", "grass", "water"), "drawn?": each(among(0, 1)) },
  stock: { key: ID, usual: FUNCTION },
  sizes: { from: whole(2, 50), to: whole(2, 50), usual: whole(2, 50), "square?": FLAG, "even?": FLAG },
  regions: { least: BY_SIZE, most: BY_SIZE, "count?": BY_SIZE, "coloured?": FLAG, "split?": FLAG },
  walls: { share: whole(0, 60), "within?": TEXT },
  variant: { "aliases?": each(ID), "settings?": OBJECT, "clues?": LIST, "usual?": whole(2, 50) },
  rule: { id: ID, rule: TEXT, means: FUNCTION, "only?": FUNCTION, "worded?": FUNCTION, "called?": OBJECT },
  clue: {
    id: ID,
    "rule?": TEXT,
    "noun?": TEXT,
    "called?": OBJECT,
    "isGiven?": FLAG,
    "isRanked?": FLAG,
    "obvious?": FLAG,
    "fixed?": FLAG,
    "jointly?": LIST,
    "techniques?": LIST,
    at: ["one of `places`, called, such as places.cell()", (value) => isObject(value) && "kind" in value],
    "values?": orFunction([
      "a list of whole numbers, of words or of lists of numbers",
      (value) => Array.isArray(value) && value.length > 0 && value.every(VALUE[1]),
    ]),
    "read?": FUNCTION,
    "means?": FUNCTION,
    "together?": FUNCTION,
    "worded?": FUNCTION,
    "sample?": FUNCTION,
    "gives?": FUNCTION,
    "fault?": FUNCTION,
    "spare?": FLAG,
    "draw?": FUNCTION,
  },
  technique: { id: ID, level: among("easy", "medium", "hard"), means: FUNCTION },
  make: {
    "density?": whole(1, 99),
    "draft?": FUNCTION,
    "cut?": FUNCTION,
    "rivals?": FUNCTION,
    "flaws?": FUNCTION,
    "showpieces?": FUNCTION,
    "cageSizes?": FUNCTION,
    "cage?": FUNCTION,
    "mostGivens?": FUNCTION,
    "stripFirst?": orFunction(LIST),
    "stays?": FUNCTION,
    "turns?": whole(1, 100),
    "compose?": FUNCTION,
    "takesPicture?": FLAG,
    "keep?": OBJECT,
    "good?": FUNCTION,
    "scores?": [
      "four rising numbers",
      (value) =>
        Array.isArray(value) && value.length === 4 && value.every((score, level) => score > (value[level - 1] ?? 0)),
    ],
    "hardPlaces?": whole(1, 9),
    "designs?": OBJECT,
    "whatIfs?": OBJECT,
  },
  keep: { "easy?": whole(0, 100), "medium?": whole(0, 100), "hard?": whole(0, 100), "expert?": whole(0, 100) },
  designs: Object.fromEntries(
    ["none", "half", "mirror", "mirrors", "quarter", "diagonals", "all"].map((group) => [`${group}?`, whole(0, 1000)]),
  ),
  called: { "medium?": ID, "hard?": ID },
  whatIfs: { "medium?": whole(0, 99), "hard?": whole(0, 99), "cost?": whole(1, 20) },
  links: { "puzzlink?": OBJECT, "tatham?": OBJECT },
  "links.puzzlink": { names: ["a list of names", (value) => each(TEXT)[1](value) && String(value) !== ""], body: BODY },
  "links.tatham": {
    game: ID,
    "sides?": each(["a number", (value) => typeof value === "number"]),
    "flags?": OBJECT,
    "ignores?": ID,
    "refuses?": OBJECT,
    body: BODY,
  },
  figure: {
    "tone?": TONE,
    "rim?": TONE,
    layer: among("ground", "under", "over", "top"),
    "size?": NUMBER,
    "corner?": among("up-left", "up-right", "down-left", "down-right"),
    "head?": FLAG,
    "label?": ["text", (value) => typeof value === "string"],
    "name?": ["text or null", (value) => value === null || TEXT[1](value)],
    // Those that `draw` sets.
    "at?": POINT,
    "points?": each(POINT),
    "cells?": each(POINT),
    ...Object.fromEntries(
      ["kind", "text", "form", "width", "style", "sign", "detail"].map((key): [string, Test] => [
        `${key}?`,
        ["", () => true],
      ]),
    ),
  },
} satisfies Record<string, Keys>;

export function checkKeys(value: unknown, keys: Keys): void {
  const fault = keysFault(value, keys, closest);
  if (fault) throw new TypeError(fault);
}

/** Those of a genre's kinds of clue that a rule for sudoku has too, and its own. */
export const SUDOKU_RULE: Keys = {
  ...Object.fromEntries(
    Object.entries(SHAPES.clue).filter(([key]) => ![...ONLY_IN_GENRES, "rule"].includes(key.replace("?", ""))),
  ),
  rule: TEXT,
  "usual?": orFunction(["a whole number or null", (value) => value === null || WHOLE[1](value)]),
  "digits?": FLAG,
  "standing?": FLAG,
  "excepts?": LIST,
  "needs?": LIST,
};
