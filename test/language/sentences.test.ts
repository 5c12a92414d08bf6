// The patterns against the English that is really made, since nothing else ties the two together.
import { expect, test } from "vitest";
import { genreOf, GENRES } from "../../src/genres/index.js";
import { describeMark } from "../../src/genres/marks.js";
import { rulesBehind } from "../../src/kit/compile/genre.js";
import { WORDS } from "../../src/kit/words/index.js";
import { filled } from "../../src/language/entry.js";
import { KINDS } from "../../src/language/sentences.js";
import { wordsFor } from "../../src/language/table.js";
import { Words } from "../../src/language/words.js";
import { IS_SLOW, rounds } from "../support/effort.js";
import { samplesOf } from "../support/puzzles.js";
import { piecesOf, stepsOf, violationsOf } from "./english.js";
import { tableOf, TRANSLATED } from "./support.js";

const german = wordsFor({ language: "de" });

test.each([
  [
    "The loop cannot go straight through the white pearl at r2c3.",
    "Der Rundweg kann nicht geradeaus durch die weiße Perle in r2c3 laufen.",
    "El circuito no puede atravesar en recto la perla blanca de r2c3.",
    "La boucle ne peut pas traverser tout droit la perle blanche en r2c3.",
  ],
  [
    "The edge of the mid-loop grid cuts the circle between r1c1 and r1c2.",
    "Der Rand vom Mid-Loop-Gitter schneidet den Kreis zwischen r1c1 und r1c2.",
    "El borde de la cuadrícula de mid-loop corta el círculo entre r1c1 y r1c2.",
    "Le bord de la grille de mid-loop coupe le cercle entre r1c1 et r1c2.",
  ],
  [
    "The region of the 3 at r1c2 is walled in with only 1 cell.",
    "Das Gebiet mit der 3 in r1c2 ist eingeschlossen und hat nur 1 Feld.",
    "La región del 3 de r1c2 no puede crecer y solo tiene 1 casilla.",
    "La région du 3 en r1c2 ne peut plus s’étendre et ne compte que 1 case.",
  ],
  [
    "r1c1, r1c2 and 3 more have no star: otherwise row 1 would have too many stars.",
    "r1c1, r1c2 und 3 weitere enthalten keinen Stern: Sonst hätte Zeile 1 zu viele Sterne.",
    "r1c1, r1c2 y 3 más no llevan estrella: si no, la fila 1 tendría estrellas de más.",
    "r1c1, r1c2 et 3 autres ne contiennent pas d’étoile\u00a0: sinon, la ligne 1 aurait trop d’étoiles.",
  ],
])("cases, plurals and contractions: %s", (english, ...expected) => {
  expect(TRANSLATED.map((language) => wordsFor({ language }).sentence(english))).toEqual(expected);
});

test("a sentence with one unknown word is not translated, and a hint then keeps its conclusion", () => {
  const akari = genreOf("akari");
  const english = "r1c1 has a bulb (owl rule): the 3 at r2c2 would hoot.";
  expect(german.sentence(english)).toBeUndefined();
  expect(german.hint(english, akari)).toEqual({ text: "r1c1 enthält eine Lampe.", english });
  expect(german.hint("But now the owl hoots.", akari).text).toBe(german.say("hint.clash"));
  expect(german.violation("The owl hoots.", akari)).toEqual({
    text: german.say("check.broken"),
    english: "The owl hoots.",
  });
});

test.each([
  ["de", "No line runs above r1c5.", "Keine Linie läuft oberhalb von r1c5."],
  ["de", "r4c4 is the bottom end of a ship.", "r4c4 ist das untere Ende eines Schiffs."],
  ["es", "r1c6 is not 1, 5 or 6.", "r1c6 no es 1, 5 ni 6."],
  // A pattern for places takes no number.
  ["de", "The cell r1c1 must be 3.", undefined],
  // There are 2 ** 60 ways to cut this list, and none can be read.
  ["de", `r1c1 is ${"1, ".repeat(60)}owl and 3.`, undefined],
])("%s: %s", (language, english, expected) => {
  expect(wordsFor({ language }).sentence(english)).toBe(expected);
});

test("a hint may lose what it builds on, but no argument unless the English is kept", () => {
  const [akari, start] = [genreOf("akari"), "r1c1 has a bulb: the 3 at r2c2 requires it."];
  const text = "r1c1 enthält eine Lampe: Die 3 in r2c2 verlangt es.";
  expect(german.hint(`${start} First, the owl hoots.`, akari)).toEqual({ text });
  expect(german.hint(`${start} Else the owl hoots.`, akari).english).toBe(`${start} Else the owl hoots.`);
});

test("a border between two layers is told by its cubes", () => {
  const puzzle = { genre: "polycubeous", ...genreOf("polycubeous").example };
  const english = describeMark(puzzle, { kind: "border", at: [2, 1, 0.5], value: true });
  expect(german.part(english, "fact")).toBe("eine Grenze trennt L1r3c2 und L2r3c2");
});

test("an argument from a rule quotes the owner's own wording of it", () => {
  const rules = { 1: "Eins. Zwei.", 2: "Kein Licht auf Lampen.", 3: "Drei." };
  const own = wordsFor({ language: "de", words: { genres: { akari: { rules } } } });
  expect(own.sentence("This breaks the rule that no bulb may light another: see row 2.", genreOf("akari"))).toBe(
    "Fehler in Zeile 2: Die Regel lautet „Kein Licht auf Lampen“.",
  );
});

/** These are for authors, prompts and the rules' list, and reach a reader only as a genre's rule. */
const UNREAD = /^(refused|task|rule|legend|key)\./;
const PARTS = ["3", "r1c1", "row 3", "stars", "2 stars", "row 3 must have 2 stars", "white", "star", "a star"];
/** Some patterns are only for the nouns of the genres that use them, since articles go by gender. */
const NOUNS = {
  noun: ["ship", "tree"],
  thing: ["tent"],
  aThing: ["a tent"],
  things: ["tents"],
  piece: ["a ship of 3"],
  pieces: ["the ship of 3"],
  name: ["ships of 3"],
  limits: ["r1c1 is 3"],
  which: ["free cell"],
  clash: ["close a loop"],
  failure: ["it would see at least 3"],
};

test("every phrase of the kit has a pattern", () => {
  const isKnown = (text) => german.sentence(text) ?? KINDS.find((kind) => german.part(text, kind));
  // Parts that suit a name are remembered, so that few are tried.
  const suited = new Map(Object.entries(NOUNS));
  const fits = (text) => {
    const name = /\{(\w+)\}/.exec(text)?.[1];
    if (name === undefined) return [text, `the ${text}`, `${text} stars`, `the ${text} of row 3`].some(isKnown);
    return [...new Set([...(suited.get(name) ?? []), ...PARTS])].some((part) => {
      const isFit = fits(filled(text, (each) => (each === name ? part : undefined)));
      if (isFit) suited.set(name, [part, ...(suited.get(name) ?? [])]);
      return isFit;
    });
  };
  const phrases = Object.entries(WORDS).filter(([key]) => !UNREAD.test(key));
  expect(phrases.filter(([, text]) => !text.split("|").every(fits)).map(([key]) => key)).toEqual([]);
});

/** English that goes through the patterns, as it does once an owner has reworded one. */
const readBack = new Words("en", tableOf("en"));

test.each(GENRES.map(({ id }) => id))("%s: Check, hints and the screen reader's words are translated", async (id) => {
  const genre = genreOf(id);
  const isWhole = rulesBehind.has(genre) || ["sudoku", "killer-sudoku", "kakuro"].includes(id);
  const samples = IS_SLOW ? samplesOf(id).filter(({ size }) => size.width <= 10) : [];
  const levels = new Map(samples.map((puzzle) => [["easy", "medium"].includes(puzzle.difficulty.level), puzzle]));
  for (const puzzle of [{ genre: id, ...genre.example }, ...levels.values()]) {
    const violations = violationsOf(puzzle, rounds(3, 40));
    expect(violations.filter((text) => german.violation(text, genre).english)).toEqual([]);
    const isKnown = ([text, kind]) =>
      kind ? (german.part(text, kind) ?? german.part(text, "term")) : german.sentence(text);
    expect(piecesOf(puzzle).filter((piece) => !isKnown(piece))).toEqual([]);

    const steps = IS_SLOW || (isWhole && puzzle.size.width <= 5) ? (await stepsOf(puzzle)).slice(0, rounds(4, 30)) : [];
    // Where the arguments are not translated, the conclusion is.
    const falls = ({ text, english }) => english && (isWhole || text === german.say("hint.look"));
    expect(steps.filter((text) => falls(german.hint(text, genre)))).toEqual([]);
    if (IS_SLOW) for (const text of [...violations, ...steps]) expect(readBack.sentence(text)).toBe(text);
  }
});
