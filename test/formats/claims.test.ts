import lzString from "lz-string";
import { readFileSync } from "node:fs";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { parsePuzzles } from "../../src/api/formats.js";
import { readBytes, readInputs } from "../../src/formats/input.js";
import { makeLink } from "../../src/formats/links.js";
import { genreOf } from "../../src/genres/index.js";
import { LANGUAGES, wordsFor } from "../../src/language/table.js";
import { variantOf } from "../genres/variant-mixes.js";
import { bare, grid } from "../support/puzzles.js";
import { all } from "./samples.js";

const SOLVED = "1234341223414123";
const [UNIQUE, OPEN] = ["12.43.12.3414.23", "1..............."];
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const packed = (value) => lzString.compressToBase64(JSON.stringify(value));
const cellsOf = (line, cell) =>
  grid(line.match(/.{4}/g).join("/")).map((row) => row.map((digit) => (digit ? cell(digit) : {})));
const points = (text) => text.split(" ").map(([row, col]) => [row - 1, col - 1]);
const regions = ["11 12 21 22", "13 14 23 24", "31 32 41 42", "33 34 43 44"].map(points);
const pad = (more, line = OPEN) =>
  `https://sudokupad.app/scl${packed({ cells: cellsOf(line, (value) => ({ value })), regions, ...more })}`;
const fpuzzles = (more, line = OPEN) =>
  `https://f-puzzles.com/?load=${packed({ size: 4, grid: cellsOf(line, (value) => ({ value, given: true })), ...more })}`;
const read = async (link, options?) => (await parsePuzzles(link, options))[0];
const cage = (more, cells = "11 12") => ({ cages: [{ cells: points(cells), unique: true, ...more }] });
const note = (value) => ({ cages: [{ value }] });

describe("a SudokuPad link", () => {
  const trigger = { type: "cellvalue", cell: "r1c2" };
  const effect = { type: "foglight", cells: "r1c3" };

  it.each([
    ['"norowcol" in metadata', { metadata: { norowcol: true } }],
    ['"bgimage" in metadata', { metadata: { bgimage: "a.png" } }],
    ['"bgimage"', { bgimage: "a.png" }],
    ['"centremarks" in cells[0][0]', { cells: cellsOf(OPEN, () => ({ centremarks: [1, 2] })) }],
    ['"1?"', { cells: cellsOf(OPEN, () => ({ value: "1?" })) }],
    ['"other" in settings', { settings: { other: 1 } }],
    ['"style" is "box"', cage({ style: "box" })],
    ['"hidden" in cages[0]', cage({ hidden: true })],
    ['"sum" of 3', cage({ sum: 3 })],
    ['"sum" of 3', cage({ sum: 3, value: "4" })],
    ['without "unique"', cage({ unique: undefined }, "12 13 23")],
    ['without "unique"', cage({ unique: false }, "12 13 23")],
    ['"antixv" in "global"', { global: ["antiknight", "antixv"] }],
    ['"underlays"', { underlays: [{ class: "board-position" }, { center: [0.5, 0.5], backgroundColor: "#ccc" }] }],
    ['"norowcol: true"', note("norowcol: true")],
    ['"antiknight: perhaps"', note("antiknight: perhaps")],
    ['"foglight: r1c1-r2c2"', note("foglight: r1c1-r2c2")],
    ['"text" in overlays[0]', { overlays: [{ center: [0.5, 0.5], text: "3" }] }],
    ['"cellvalue"', { foglight: [], triggereffect: [{ trigger: { ...trigger, type: "other" }, effect }] }],
    ['without "foglight"', { triggereffect: [{ trigger, effect }] }],
  ])("is refused by name for %s", (words, more) => expect(read(pad(more))).rejects.toThrow(words));

  it.each([
    ["anti-knight", note("antiknight: true")],
    ["anti-king", note("antiking: true")],
    ["anti-knight", { global: ["antiknight"], metadata: { antiknight: true } }],
    ["anti-king", { global: ["antiking"] }],
    ["extra-region 12 33", cage({ style: "extraregion" }, "12 33")],
  ])("is read with %s", async (rules, more) => {
    expect((await read(pad(more))).clues.constraints).toEqual(variantOf(4, rules).clues.constraints);
  });

  it.each(["11 12 13", "11 21 31", "11 12 22"])("needs no `unique` on the cage %s", async (cells) => {
    expect(await read(pad(cage({ unique: false, value: 6 }, cells)))).toEqual(
      await read(pad(cage({ value: 6 }, cells))),
    );
  });

  it("is read as the converter from Penpa+ writes it", async () => {
    const link = pad({
      ...{ id: "penpa0a1b", cellSize: 64, settings: {} },
      cells: cellsOf(UNIQUE, (value) => ({ value: `${value}`, given: true })),
      underlays: [{ backgroundColor: "#FFFFFF00", center: [2, 2], width: 4, height: 4, class: "board-position" }],
      cages: ["title: Mine", "rules: Normal rules apply.", `solution: ${SOLVED}`].map((value) => ({ value })),
    });
    expect(await read(link)).toEqual(await read(pad({}, UNIQUE)));
  });

  it("has the fog that a cage without cells gives", async () => {
    const puzzle = await read(pad(note("foglight: r1c1r1c2")));
    expect([puzzle.clues.fog.lit, puzzle]).toEqual([points("11 12"), await read(pad({ foglight: points("11 12") }))]);
  });

  it("needs no `unique` on a cage within a house, and may have keys that are not in use", async () => {
    const more = { ...cage({ unique: undefined, value: "3", sum: 3 }), metadata: { norowcol: false, bgimage: "" } };
    expect((await read(pad(more))).clues.cages).toEqual([{ cells: points("11 12"), sum: 3 }]);
  });
});

describe.each([
  ["SudokuPad", (rules, solution, line) => pad({ metadata: { rules, solution } }, line)],
  [
    "an older SudokuPad",
    (rules, solution, line) => pad({ cages: [{ value: `rules: ${rules}` }, { value: `solution: ${solution}` }] }, line),
  ],
  ["f-puzzles", (ruleset, solution, line) => fpuzzles({ ruleset, solution: [...solution].map(Number) }, line)],
])("a link of %s", (_, linkOf) => {
  const [PROSE, WRONG] = ["Cells a knight's move apart differ.", "1234341223414132"];

  it("is read, whatever its prose, if its clues have one solution", async () => {
    expect((await read(linkOf(PROSE, SOLVED, UNIQUE))).genre).toBe("sudoku");
  });

  it("is otherwise refused with its prose, unless a genre of sudoku is given", async () => {
    const link = linkOf(PROSE, SOLVED, OPEN);
    for (const genre of [undefined, "akari"])
      await expect(read(link, { genre })).rejects.toThrow(/more than one solution.*"Cells a knight.*--genre sudoku/);
    await expect(read(linkOf(PROSE, "", "11.............."))).rejects.toThrow("no solution");
    expect(await read(link, { genre: "sudoku" })).toEqual(await read(linkOf("", "", OPEN)));
  });

  it("is refused, even then, if its solution breaks the rules or a given", async () => {
    await expect(read(linkOf("", WRONG, OPEN), { genre: "sudoku" })).rejects.toThrow(
      /own solution breaks.*two 3s in column 3/,
    );
    await expect(read(linkOf("", SOLVED, "2..............."))).rejects.toThrow("1 on the given at r1c1");
    await expect(read(linkOf("", "123", OPEN))).rejects.toThrow("has 3 digits");
  });
});

describe("a link's claims", () => {
  it("tell a killer from one whose cages show products", async () => {
    const link = (value, rules) => pad({ ...cage({ value }, "13 14"), metadata: { rules } }, UNIQUE);
    expect((await read(link("7", "No digit may repeat in a cage."))).genre).toBe("killer-sudoku");
    await expect(read(link("6", "Cages show the product."))).rejects.toThrow('"Cages show the product."');
  });

  it("include f-puzzles' centre marks, which are a player's only if the puzzle does without them", async () => {
    const link = (line) => {
      const cells = cellsOf(line, (value) => ({ value, given: true }));
      cells[0][2] = { centerPencilMarks: [2, 3] };
      return fpuzzles({ grid: cells });
    };
    expect(await read(link(UNIQUE))).toEqual(await read(fpuzzles({}, UNIQUE)));
    await expect(read(link(OPEN))).rejects.toThrow(/more than one solution.*"centerPencilMarks" are clues/);
    expect(await read(link(OPEN), { genre: "sudoku" })).toEqual(await read(fpuzzles({})));
  });

  it("are held to a time limit, also in an argument, and reading goes on", async () => {
    const messages = [];
    const options = { timeout: -1, onUnreadable: ({ message }) => messages.push(message) };
    expect(await all(readInputs([pad({ metadata: { rules: "Mine." } }, UNIQUE), pad({})], options))).toHaveLength(1);
    expect(messages).toEqual([expect.stringMatching(/could not be solved.*"Mine\."/)]);
  });

  it("include a Penpa+ link's answer and background", async () => {
    const puzzle = variantOf(4, "thermo 11 12");
    const link = (line) =>
      makeLink({ ...puzzle, solution: { numbers: grid(line.match(/.{4}/g).join("/")) } }, "penpa").url;
    expect(await read(link(SOLVED))).toEqual(puzzle);
    await expect(read(link("2134341212434321"))).rejects.toThrow("own solution breaks");
    const changed = link(SOLVED).replace(/(?<=&p=)[^&]+/, (data) =>
      deflateRawSync(`${inflateRawSync(Buffer.from(data, "base64"))}`.replace("\n", ",picture\n")).toString("base64"),
    );
    await expect(read(changed)).rejects.toThrow("was changed");
  });
});

describe("our own link to a draft with many solutions", () => {
  const blank = (id) => {
    const { example } = genreOf(id);
    const cells = example.clues.cells.map((row) => row.map(() => null));
    const { cages, constraints } = example.clues;
    const fewer = cages ? { cages: cages.slice(0, 1) } : constraints && { constraints: constraints.slice(0, 1) };
    return { ...example, clues: { ...example.clues, cells, ...fewer } };
  };

  it.each(LANGUAGES)("is read back in %s", async (language) => {
    for (const id of ["sudoku", "killer-sudoku", "variant-sudoku", "still-life-sudoku"]) {
      for (const site of genreOf(id).formats.fpuzzles ? ["sudokupad", "fpuzzles"] : ["sudokupad"])
        expect(await read(makeLink(blank(id), site, {}, wordsFor({ language })).url)).toEqual(bare(blank(id)));
    }
  });

  it("is read back if the second release wrote it", async () => {
    const lines = fixture("released/draft-links-2047dd7.jsonl").trim().split("\n");
    for (const { url, ...puzzle } of lines.map((line) => JSON.parse(line))) expect(await read(url)).toEqual(puzzle);
  });
});

describe("a bare id of Tatham's", () => {
  const IDS: Record<string, string> = JSON.parse(fixture("tatham-ids.json"));
  const OURS = {
    ...{ bridges: "hashi", filling: "fillomino", keen: "calcudoku", lightup: "akari", loopy: "slitherlink" },
    ...{ pattern: "nonogram", pearl: "masyu", rect: "shikaku", singles: "hitori", solo: "sudoku", tents: "tents" },
    ...{ towers: "skyscrapers", unequal: "futoshiki", unruly: "binairo" },
  };

  it.each(Object.entries(IDS))("for %s is refused, or read as its own genre and named", async (game, id) => {
    const told = [];
    const reading = all(readBytes([Buffer.from(id)], "ids", { onGuess: (message) => told.push(message) }));
    if (!(game in OURS)) await expect(reading).rejects.toMatchObject({ exitCode: 2 });
    else if (game === "singles") await expect(reading).rejects.toThrow("fits fillomino and hitori");
    else
      expect([await reading, told]).toMatchObject([
        [{ value: { genre: OURS[game] } }],
        [expect.stringContaining(`read as ${OURS[game]}`)],
      ]);
  });

  it("is not taken for a game whose generator would not have made it", async () => {
    await expect(read("5x5:b4a2035f42f342")).rejects.toThrow(/fits fillomino.*more than one solution/);
    await expect(read("3x3:85edc4619")).rejects.toThrow("fits no genre");
  });

  it("is judged on its own, whatever ids of its size came before", async () => {
    const [open, dead] = ["2x2:1o", "2x2:1_2d3i"];
    const messages = [];
    const read = await parsePuzzles([open, dead, open, dead].join("\n"), {
      onUnreadable: ({ message }) => messages.push(message),
    });
    expect([read.length, messages]).toEqual([
      2,
      [2, 4].map((line) => expect.stringMatching(`line ${line}.*no solution`)),
    ]);
  });

  it("is named to a caller of the library, who may set the time limit", async () => {
    const told = [];
    await read(IDS.rect, { onGuess: (message) => told.push(message), timeout: 30 });
    expect(told).toEqual([expect.stringContaining("read as shikaku")]);
    await expect(read(IDS.rect, { onGuess: true })).rejects.toThrow("onGuess must be a function");
    await expect(read(IDS.rect, { timeout: "soon" })).rejects.toThrow("soon");
  });

  it("is no guess once its genre or its game is named", async () => {
    await expect(read(IDS.range)).rejects.toThrow(/fits shikaku.*no solution.*--genre shikaku/);
    for (const puzzle of [await read(IDS.range, { genre: "shikaku" }), await read(`rect:${IDS.range}`)])
      expect(puzzle.genre).toBe("shikaku");
  });
});
