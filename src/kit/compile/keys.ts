// The keys that each part of a definition may have, and what each must hold.
import { closest } from "fastest-levenshtein";
import { HUES } from "../../board/tones.js";
import { isObject, listed, quoted } from "../../util/text.js";
import { ONLY_IN_GENRES } from "../sudoku-rule.js";

type Test = [what: string, passes: (value: unknown) => boolean];
/** A key that ends in "?" may be left out. */
type Keys = Record<string, Test>;

export const isWord = (value: unknown): boolean =>
  typeof value === "string" && /^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(value);
const isValue = (value: unknown): boolean =>
  Number.isInteger(value) ||
  (typeof value === "string"
    ? /^[^\s,]+$/.test(value) && !/^[-.]$/.test(value)
    : Array.isArray(value) && value.every(Number.isInteger));
const TEXT: Test = ["text", (value) => typeof value === "string"];
export const ID: Test = ["small letters, digits and hyphens", isWord];
const FUNCTION: Test = ["a function", (value) => typeof value === "function"];
const LIST: Test = ["a list", Array.isArray];
const OBJECT: Test = ["an object", isObject];
const FLAG: Test = ["true or false", (value) => typeof value === "boolean"];
const whole = (least: number, most: number): Test => [
  `a whole number from ${least} to ${most}`,
  (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
];
const among = (...choices: unknown[]): Test => [
  listed(choices.map((choice) => JSON.stringify(choice))),
  (value) => choices.includes(value),
];
const BY_SIZE: Test = ["a number or a function", (value) => Number.isInteger(value) || typeof value === "function"];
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
    "aliases?": LIST,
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
    "options?": LIST,
    "refuse?": FUNCTION,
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
  play: { "straight?": FLAG, "blank?": among("crosses", "grass", "water"), "drawn?": LIST },
  stock: { key: ID, usual: FUNCTION },
  sizes: { from: whole(2, 50), to: whole(2, 50), usual: whole(2, 50), "square?": FLAG, "even?": FLAG },
  regions: { least: BY_SIZE, most: BY_SIZE, "count?": BY_SIZE, "coloured?": FLAG, "split?": FLAG },
  walls: { share: whole(0, 60), "within?": TEXT },
  variant: { "aliases?": LIST, "settings?": OBJECT, "clues?": LIST, "labels?": LIST, "usual?": whole(2, 50) },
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
    "optional?": FLAG,
    "techniques?": LIST,
    at: ["one of `places`, called, such as places.cell()", (value) => isObject(value) && "kind" in value],
    "values?": [
      "a function, or a list of whole numbers, of words or of lists of numbers",
      (value) => typeof value === "function" || (Array.isArray(value) && value.length > 0 && value.every(isValue)),
    ],
    "read?": FUNCTION,
    "means?": FUNCTION,
    "together?": FUNCTION,
    "worded?": FUNCTION,
    "sample?": FUNCTION,
    "gives?": FUNCTION,
    "fault?": FUNCTION,
    "everywhere?": FLAG,
    "spare?": FLAG,
    "letters?": ["a letter, or an object of them", (value) => typeof value === "string" || isObject(value)],
    "draw?": FUNCTION,
  },
  technique: { id: ID, level: among("easy", "medium", "hard"), means: FUNCTION },
  make: {
    "density?": whole(1, 99),
    "draft?": FUNCTION,
    "cut?": FUNCTION,
    "rivals?": FUNCTION,
    "stalls?": FUNCTION,
    "resistance?": OBJECT,
    "flaws?": FUNCTION,
    "showpieces?": FUNCTION,
    "cageSizes?": FUNCTION,
    "cage?": FUNCTION,
    "mostGivens?": FUNCTION,
    "stripFirst?": ["a list or a function", (value) => LIST[1](value) || FUNCTION[1](value)],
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
  links: { "puzzlink?": OBJECT, "tatham?": OBJECT, "penpa?": OBJECT },
  "links.puzzlink": { names: LIST, body: BODY },
  "links.tatham": { game: ID, "sides?": LIST, "flags?": OBJECT, "ignores?": ID, "refuses?": OBJECT, body: BODY },
} satisfies Record<string, Keys>;

export function checkKeys(value: unknown, keys: Keys): void {
  if (!isObject(value)) throw new TypeError(`it must be an object, not ${quoted(value)}`);
  const names = Object.keys(keys).map((key) => key.replace("?", ""));
  const stray = Object.keys(value).find((key) => !names.includes(key));
  if (stray !== undefined)
    throw new TypeError(`it has the unknown key ${quoted(stray)}. Did you mean "${closest(stray, names)}"?`);
  Object.entries(keys).forEach(([key, [what, passes]], index) => {
    const held = value[names[index]];
    if (held === undefined ? !key.endsWith("?") : !passes(held)) {
      throw new TypeError(`its "${names[index]}" ${held === undefined ? "is missing: it " : ""}must be ${what}`);
    }
  });
}

/** Those of a genre's kinds of clue that a rule for sudoku has too, and its own. */
export const SUDOKU_RULE: Keys = {
  ...Object.fromEntries(
    Object.entries(SHAPES.clue).filter(([key]) => ![...ONLY_IN_GENRES, "rule"].includes(key.replace("?", ""))),
  ),
  rule: TEXT,
  "usual?": ["a whole number, null or a function", (value) => value === null || BY_SIZE[1](value)],
  "digits?": FLAG,
  "standing?": FLAG,
  "excepts?": LIST,
  "needs?": LIST,
};
