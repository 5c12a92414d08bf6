import lzString from "lz-string";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { check, explain, hint, parsePuzzles, toLink, toSvg, words } from "../../src/api/browser.js";
import { readSchedule } from "../../src/daily/schedule.js";
import { captionOf } from "../../src/formats/caption.js";
import { genreOf, GENRES } from "../../src/genres/index.js";
import { placeholdersIn } from "../../src/language/entry.js";
import { missingKeys, missingWarning, SHIPPED, wordsFor } from "../../src/language/table.js";
import { PHRASES } from "../../src/language/words.js";
import { assetText } from "../../src/site/files.js";
import { puzzlePage } from "../../src/site/pages.js";
import { record, scratchFolder } from "../site/support.js";
import { bare, firstOf, foggy } from "../support/puzzles.js";
import { pseudoLanguage, tableOf, TRANSLATED } from "./support.js";

const folder = scratchFolder();
const [sudoku, akari] = ["sudoku", "akari"].map((id) => record(genreOf(id).example));

describe.each(TRANSLATED)("%s", (language) => {
  test("has every key", () => {
    expect(missingKeys(wordsFor({ language }))).toEqual([]);
  });

  test("has the placeholders of the English, and no phrase that is gone", () => {
    const names = (entry) => [...placeholdersIn(entry ?? "")].sort().join();
    const pairs = [
      ...Object.entries(SHIPPED.phrases).map(([key, own]) => [key, PHRASES[key], own]),
      ...[SHIPPED.genres, ...Object.values(SHIPPED.sentences)]
        .flatMap(Object.entries)
        .map(([key, own]) => [key, key, own]),
    ];
    expect(pairs.length).toBeGreaterThan(900);
    const differing = pairs.filter(([, english, own]) => !english || names(english) !== names(own[language]));
    expect(differing.map(([key]) => key)).toEqual([]);
  });

  test("is printed in the form that `words` takes", async () => {
    const table = await words({ language });
    expect(await words({ language: "nl", words: table })).toEqual(table);
    expect(missingKeys(wordsFor({ language: "nl", words: table }))).toEqual([]);
  });
});

test("dates, numbers, lists, plurals and quotation marks are the language's own", () => {
  const told = (language) => {
    const own = wordsFor({ language });
    return [
      own.date("2027-03-02", "day"),
      ...[0, 12_000].map((n) => own.say("site.puzzles", { n })),
      own.list(["A", "B", "C"], "or"),
      own.say("quote", { text: "A" }),
    ].map((text) => text.replace(/\s/g, " "));
  };
  expect(told("en")).toEqual(["Tuesday 2 March 2027", "0 puzzles", "12,000 puzzles", "A, B or C", "“A”"]);
  expect(told("de")).toEqual(["Dienstag, 2. März 2027", "0 Rätsel", "12.000 Rätsel", "A, B oder C", "„A“"]);
  expect(told("fr")).toEqual(["mardi 2 mars 2027", "0 grille", "12 000 grilles", "A, B ou C", "« A »"]);
  expect(told("es")).toEqual(["martes, 2 de marzo de 2027", "0 pasatiempos", "12.000 pasatiempos", "A, B o C", "«A»"]);
  expect(wordsFor({ language: "de-AT" }).date("2027-01-04", "month")).toBe("Jänner 2027");
  const forms = { one: "{n} łamigłówka", few: "{n} łamigłówki", other: "{n} łamigłówek" };
  const polish = wordsFor({ language: "pl", words: { phrases: { "site.puzzles": forms } } });
  expect([1, 3, 5].map((n) => polish.say("site.puzzles", { n }))).toEqual([
    "1 łamigłówka",
    "3 łamigłówki",
    "5 łamigłówek",
  ]);
});

describe("an owner's words", () => {
  const pageIn = (options) =>
    puzzlePage({ title: "T", words: wordsFor(options) }, { puzzle: sudoku, name: "a", number: 1, next: "b" });

  test("replace any part, leave the rest, and stay text", () => {
    const odd = `</script><b id="x">$& "Tom"`;
    const own = {
      phrases: { "site.next": odd, "rules.example": odd, "puzzle.neighbours": odd, "level.easy": odd },
      genres: { sudoku: { name: odd, rules: { 1: `${odd} {range}` } } },
    };
    const page = pageIn({ language: "de", words: own });
    expect(page).not.toContain('<b id="x">');
    expect(page.split("$&#38;").length - 1).toBe(7);
    expect(page).toContain(" von 1 bis 4</li>");
    expect(page).toContain("<h2>Regeln</h2>");
    expect(pageIn({ language: "de" })).toContain(">Weiter<");
  });

  test("replace one rule, also where a puzzle has its own wording of it", async () => {
    const genre = genreOf("variant-sudoku");
    const { size, clues } = genre.example;
    const constraints = [
      {
        type: "whisper",
        cells: [
          [0, 0],
          [0, 1],
        ],
      },
    ];
    const puzzle = { genre: genre.id, size, clues: { ...clues, constraints } };
    const own = (rules) => ({ genres: { [genre.id]: { rules } } });
    const rulesIn = (language, rules?) =>
      captionOf(puzzle, {}, wordsFor({ language, words: rules && own(rules) })).rules;
    const one = { whisper: "Mine." };
    expect(rulesIn("de").at(-1)).toMatch(/um mindestens 3\.$/);
    for (const language of ["en", "de"]) {
      expect(rulesIn(language, one)).toEqual(rulesIn(language).with(-1, "Mine."));
      expect(rulesIn(language, (await words({ language })).genres[genre.id].rules)).toEqual(rulesIn(language));
    }
    expect(rulesIn("nl", one)).toEqual(rulesIn("en").with(-1, "Mine."));
    expect(await words({ words: own(one) })).not.toHaveProperty("replaced");
  });

  test("reword English sentences, and translate those that nobody has", async () => {
    const own = { sentences: { fact: { "{cell} is {value}": "{cell} gets {value}" } } };
    expect((await hint(sudoku, [], { words: own })).text).toMatch(/^r\dc\d gets \d/);
    const english = "The owl at r1c2 hoots at 3 mice.";
    const extra = { "the owl": "die Eule", "{who} hoots at {n} mice": "{who} ruft {n} Mäuse" };
    expect(wordsFor({ language: "de" }).sentence(english)).toBeUndefined();
    expect(wordsFor({ language: "de", words: { extra } }).sentence(english)).toBe("Die Eule in r1c2 ruft 3 Mäuse.");
  });

  test("bring another language, with its direction, and what it lacks is named", () => {
    const options = { language: "he", words: { phrases: { "level.easy": "קל" } } };
    expect(pageIn(options)).toMatch(/<html lang="he" dir="rtl">[^]*קל[^]*<h2>Rules<\/h2>/);
    expect(missingKeys(wordsFor(options))).toEqual(
      expect.arrayContaining(['phrases["rules.title"]', "genres.sudoku.rules.1"]),
    );
    expect(missingWarning(wordsFor(options))).toMatch(
      /^The words in he lack phrases\["level.medium"\], .* and \d+ more/,
    );
  });

  test.each([
    [{ language: "nl" }, /no words in the language "nl"/],
    [{ language: "de_DE" }, /BCP 47 tag .* not "de_DE"/],
    [{ words: [] }, /^words: it must be an object\.$/],
    [{ words: { phrase: {} } }, /phrase is an unknown key\. Did you mean "phrases"\?$/],
    [
      { words: { phrases: { "player.chek": "A" } } },
      /phrases\["player.chek"\] is an unknown key\. Did you mean "player.check"\?/,
    ],
    [
      { words: { phrases: { "player.solved": "{tim}" } } },
      /player.solved"\] has the unknown placeholder \{tim\}: it takes \{time\}/,
    ],
    [{ words: { phrases: { "player.check": 3 } } }, /player.check"\] must be text/],
    [{ words: { phrases: { "site.puzzles": { one: "A" } } } }, /needs the form "other"/],
    [{ words: { genres: { sodoku: {} } } }, /genres.sodoku is an unknown key\. Did you mean "sudoku"/],
    [{ words: { genres: { akari: { rules: ["A"] } } } }, /genres.akari.rules must be an object/],
    [{ words: { genres: { akari: { rules: { 4: "A" } } } } }, /genres.akari.rules.4 is an unknown key/],
    [{ words: { genres: { "variant-sudoku": { rules: { termo: "A" } } } } }, /Did you mean "thermo"/],
    [{ words: { genres: { akari: { name: { other: "A" } } } } }, /genres.akari.name must be text/],
    [{ words: { sentences: { who: { "row {n}": "{m}" } } } }, /who\["row \{n\}"\] has the unknown placeholder \{m\}/],
    [{ words: { extra: { "the {n} owls": "{count}" } } }, /unknown placeholder \{count\}/],
  ])("%j is refused", (options, message) => {
    expect(() => wordsFor(options)).toThrow(message);
  });

  test.each([null, { rules: "A" }])("may say %j of a plugin's genre that is not loaded", (own) => {
    expect(wordsFor({ language: "de", words: { genres: { "x-owls": own } } }).level("easy")).toBe("leicht");
  });

  test("may have a plugin's sudoku rule that is not loaded", () => {
    const own = { rules: { "x-owls": "Eulen.", "x-owls.look": "Grau.", thermo: "Warm." }, variants: { "x-owls": "A" } };
    const genre = genreOf("variant-sudoku");
    const german = wordsFor({ language: "de", words: { genres: { [genre.id]: own } } });
    const changed = genre.rules.filter(
      (rule) => german.rule(genre, rule) !== wordsFor({ language: "de" }).rule(genre, rule),
    );
    expect(changed).toEqual([expect.stringMatching(/thermometer/i)]);
  });

  test("have a key for each rule, and no other rule has it", () => {
    for (const genre of GENRES)
      expect(Object.keys(tableOf("en").genres[genre.id].rules), genre.id).toHaveLength(new Set(genre.rules).size);
  });

  test("are found beside a schedule, unless a command chooses another language", async () => {
    const series = [{ name: "a", genre: "akari" }];
    writeFileSync(join(folder, "own.json"), JSON.stringify({ phrases: { "site.title": "Knobelei" } }));
    writeFileSync(
      join(folder, "s.json"),
      JSON.stringify({ start: "2027-01-04", language: "de", words: "own.json", series }),
    );
    const read = (given?) => readSchedule(join(folder, "s.json"), "an-unguessable-seed-for-tests", given);
    expect(await read()).toMatchObject({
      title: "Knobelei",
      inputs: expect.arrayContaining([join(folder, "own.json")]),
    });
    expect((await read({ language: "fr" })).title).toBe("Jeux de logique");
  });
});

test("calls in several languages at once do not mix", async () => {
  const puzzle = firstOf("futoshiki");
  const languages = ["de", "en", "fr", "es", "en"];
  const texts = await Promise.all(languages.map(async (language) => (await hint(puzzle, [], { language })).text));
  expect(new Set(texts).size).toBe(4);
  expect([texts[1], texts[4]]).toEqual(Array(2).fill((await hint(puzzle)).text));
});

test("the library tells what exists only in English", async () => {
  const [{ steps: english }, { steps }] = [await explain(akari), await explain(akari, { language: "de" })];
  const folded = steps.findIndex((step) => step.english);
  expect(steps[folded]).toEqual({
    ...english[folded],
    text: expect.stringMatching(/enth.lt.* Lampen?\.$/),
    english: english[folded].text,
  });
  const marks = [0, 1].map((digit) => ({ kind: "digit", at: [0, 0], digit: 7 + digit, value: true }));
  expect(await check(sudoku, marks, { language: "es" })).toMatchObject({
    text: expect.stringMatching(/^La casilla r1c1 /),
  });
});

test.each(["sudokupad", "penpa"])("a %s link has no word from outside the table, and reads back", async (site) => {
  for (const puzzle of [foggy(), ...["variant-sudoku", "killer-sudoku", "binairo"].map((id) => genreOf(id).example)]) {
    if (site === "sudokupad" && puzzle.genre === "binairo") continue;
    const url = await toLink(puzzle, site, { ...pseudoLanguage(), trust: true });
    if (site === "sudokupad") expect((await parsePuzzles(url))[0]).toMatchObject(bare(puzzle));
    const { title, rules } =
      site === "penpa" ? penpaWords(url) : JSON.parse(lzString.decompressFromBase64(url.split("/scl")[1])).metadata;
    expect(rules.length).toBeGreaterThan(50);
    expect(`${title} ${rules}`).not.toMatch(/[a-z]{2}/i);
  }
});

function penpaWords(url) {
  const fields = String(inflateRawSync(Buffer.from(/&p=([^&]*)/.exec(url)[1], "base64")))
    .split("\n")[0]
    .split(",");
  return { title: fields[15].replace("Title: ", "").replace(/%2./g, " "), rules: fields[18].replace(/%2./g, " ") };
}

test("a picture's title and the words on its board are translated", async () => {
  const texts = async (id) =>
    (await toSvg(genreOf(id).example, { language: "de" })).match(/(?<=>)[^<]*\p{L}{2}[^<]*/gu);
  expect(await texts("star-battle")).toEqual([expect.stringMatching(/^Sternenschlacht /), "1 Stern"]);
  expect(await texts("polycubeous")).toContain("Ebene 2");
});

test("a site's scripts hold no language but its own", async () => {
  const german = wordsFor({ language: "de" });
  const samples = (language) =>
    ["tool.bridge.help", "check.fine"].map((key) => tableOf(language).phrases[key].match(/[ -~]{14}/)[0]);
  const held = (script) => TRANSLATED.filter((language) => samples(language).some((text) => script.includes(text)));
  expect(held(await assetText("words.js", german))).toEqual(["de"]);
  for (const name of ["puzzlemill.js", "hints.js", "catalogue.js", "daily.js", "endless.js"])
    expect(held(await assetText(name, german))).toEqual([]);
});
