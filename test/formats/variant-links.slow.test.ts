import lzString from "lz-string";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { tathamCommand } from "../../scripts/lib/tatham.js";
import { solvePuzzle } from "../../src/analyse/solve.js";
import { captionOf } from "../../src/formats/caption.js";
import { makeLink } from "../../src/formats/links.js";
import { withoutProviso } from "../../src/formats/proviso.js";
import { makeSudokupad } from "../../src/formats/sudokupad/write.js";
import { readLink as readClaims, readOneLine } from "../../src/formats/text/address.js";
import { writeText } from "../../src/formats/text/write.js";
import { genreOf } from "../../src/genres/index.js";
import { rulesBehind } from "../../src/kit/compile/genre.js";
import { gridOf, times } from "../../src/util/arrays.js";
import { UnmetError } from "../../src/util/errors.js";
import { Random } from "../../src/util/random.js";
import { MIXES, variantOf } from "../genres/variant-mixes.js";
import { someConstraint, TYPES } from "../genres/variant-rules.js";
import { rounds } from "../support/effort.js";
import { mayUse } from "../support/programs.js";
import { bare } from "../support/puzzles.js";

/** The board alone. What its prose and its solution must bear out is in claims.test.ts. */
const readLink = (url) => withoutProviso(readClaims(url));
const tidied = (puzzle) => ({ ...puzzle, clues: rulesBehind.get(genreOf("variant-sudoku")).tidied(puzzle) });
const linkOf = (puzzle, format) => {
  const [numbers, shaded] = [null, 0].map((value) => gridOf(puzzle.size, () => value));
  return makeLink({ ...puzzle, solution: { numbers, shaded } }, format).url;
};
const packed = (value) => lzString.compressToBase64(JSON.stringify(value));
const opened = (url) => JSON.parse(lzString.decompressFromBase64(url.replace(/^.*?(\/scl|load=)/, "")));
const penpaLines = (url) => `${inflateRawSync(Buffer.from(/&p=([^&]+)/.exec(url)[1], "base64"))}`.split("\n");

const names = (text) => text.split(" ").map(([row, col]) => `R${row}C${col}`);
const gridWith = (size, cells = {}) => times(size, (row) => times(size, (col) => cells[`${row + 1}${col + 1}`] ?? {}));
const read = ({ size = 6, ...more }) =>
  readLink(`https://f-puzzles.com/?load=${packed({ size, grid: gridWith(size), ...more })}`);
const lines = (...paths) => [{ lines: paths.map(names) }];
const JIGSAW = { 12: { region: 1 }, 13: { region: 1 }, 23: { region: 0 } };

describe("reading f-puzzles", () => {
  // prettier-ignore
  it.each([
    [{ antiknight: true, antiking: true, disjointgroups: true }, "anti-knight; anti-king; disjoint-groups"],
    [{ nonconsecutive: true, negative: ["ratio", "xv"] }, "non-consecutive; no-doubles; all-xv"],
    [{ "diagonal+": true }, "diagonal 61 52 43 34 25 16"],
    [{ "diagonal-": true }, "diagonal 11 22 33 44 55 66"],
    [{ thermometer: lines("22 23 24", "22 23 33", "55") }, "thermo 22 23 24; thermo 22 23 33"],
    [{ betweenline: lines("11 12", "21 22 23") }, "between 21 22 23"],
    [{ whispers: [...lines("11 12"), { ...lines("21 22")[0], value: "2" }] }, "whisper 11 12; whisper 21 22=2"],
    [{ renban: lines("11 12 13"), line: lines("13 12 11") }, "renban 11 12 13"],
    [{ regionsumline: lines("13 14"), entropicline: lines("21 22"), zipperline: lines("31 32 33"), palindrome: lines("41 52") },
      "region-sum 13 14; entropic 21 22; zipper 31 32 33; palindrome 41 52"],
    [{ arrow: [{ cells: names("22"), lines: [names("22 23 24"), names("22 32")] }] }, "arrow 22 23 24; arrow 22 32"],
    [{ arrow: [{ cells: names("12 11"), lines: [names("12 13 14")] }] }, "arrow 12 11 13 14=2"],
    [{ difference: [{ cells: names("12 11") }, { cells: names("21 22"), value: "3" }] }, "white-dot 11 12; white-dot 21 22=3"],
    [{ ratio: [{ cells: names("11 21"), value: "" }, { cells: names("33 34"), value: "3" }] }, "black-dot 11 21; black-dot 33 34=3"],
    [{ xv: ["x", "V", ""].map((value, row) => ({ cells: names(`${row + 1}1 ${row + 1}2`), value })) }, "x 11 12; v 21 22"],
    [{ odd: [{ cell: "R1C2" }], even: [{ cell: "R2C1" }] }, "odd 12; even 21"],
    [{ maximum: [{ cell: "R1C1" }, { cell: "R1C2" }], minimum: [{ cell: "R2C1" }] },
      "greater 11 21; greater 12 22; greater 12 13; greater 22 21; greater 31 21"],
    [{ quadruple: [{ cells: names("22 11 12 21"), values: [3, 1, 3] }] }, "quad 11 12 21 22=133"],
    [{ clone: [{ cells: names("11 12 33"), cloneCells: names("45 44 33") }] }, "clone 11 12 45 44"],
    [{ littlekillersum: [{ cell: "R7C3", direction: "UR", value: "9", cells: names("11") }, { cell: "R0C0", direction: "DR" }] },
      "little-killer 64 55 46=9"],
    [{ sandwichsum: [{ cell: "R2C7", value: "0" }, { cell: "R0C1", value: "" }] }, "sandwich 26 25 24 23 22 21=0"],
    [{ xsum: [{ cell: "R0C2", value: "7" }], text: [{ cells: ["R0C2"], value: "7", fromConstraint: "X Sum" }] }, "xsum 12 22 32 42 52 62=7"],
    [{ killercage: [{ cells: names("11 12"), value: "0" }, { cells: names("12 13"), value: "5" }] }, "cage 11 12; cage 12 13=5"],
    [{ killercage: [{ cells: names("11 33") }] }, "extra-region 11 33"],
    [{ clone: [{ cells: ["R1C1"], cloneCells: ["R3C3"] }], grid: gridWith(6, { 11: { c: "#F00" }, 33: { c: "#F00" }, 66: { c: "#FFFFFF" } }),
      cage: [{ cells: ["R3C3"] }, { cells: ["R1C1"], value: "msgcorrect: Well done" }] }, "clone 11 33"],
    [{ thermometer: lines("11 12"), ruleset: "Thermometers rise. Not all dots are given." }, "thermo 11 12"],
  ])("%j is %s", (file, rules) => expect(read(file)).toEqual(tidied(variantOf(6, rules))));

  it.each([
    [{ fogofwar: ["R1C1"], foglight: ["R4C4"] }],
    [
      {
        cage: [
          { cells: ["R1C1"], value: "FOW" },
          { cells: ["R4C4"], value: "FOGLIGHT" },
        ],
      },
    ],
  ])("takes the fog of %j", (file) => {
    const { genre, clues } = read({ size: 4, grid: gridWith(4, { 11: { value: 1, given: true } }), ...file });
    expect([genre, clues.fog.lit.join(" "), clues.fog.reveals.length]).toEqual([
      "variant-sudoku",
      "0,0 0,1 1,0 1,1 3,3",
      15,
    ]);
    expect(clues.fog.reveals.at(-1)).toEqual({
      at: [3, 3],
      cells: [
        [2, 2],
        [2, 3],
        [3, 2],
        [3, 3],
      ],
    });
  });

  it("lets a right digit under their fog lift it, as it does there", () => {
    const puzzle = read({ size: 4, negative: ["foglight"] });
    const fogged = (...cells) =>
      genreOf(puzzle.genre).fogged(
        puzzle,
        cells.map((at) => ({ kind: "digit", at, digit: 1, value: true })),
      ).length;
    expect([fogged(), fogged([3, 3]), fogged([3, 3], [1, 1])]).toEqual([16, 12, 4]);
    expect(readLink(linkOf(puzzle, "sudokupad"))).toEqual(puzzle);
  });

  it("passes over a quad without digits, and a colour that is none", () => {
    const file = { quadruple: [{ cells: names("11 12 21 22"), values: [] }], grid: gridWith(6, { 11: { c: 0 } }) };
    expect(read(file).genre).toBe("sudoku");
  });

  it("takes boxes of every size, and spells disjoint groups in other regions as extra regions", () => {
    expect(read({ size: 8 }).clues).toEqual({ cells: times(8, () => Array(8).fill(null)), constraints: [] });
    expect(read({ size: 10 }).clues.regions[2].join("")).toBe("2222233333");
    const { clues } = read({ size: 4, grid: gridWith(4, JIGSAW), disjointgroups: true });
    expect(clues.regions.join(" ")).toBe("0,1,1,1 0,0,0,1 2,2,3,3 2,2,3,3");
    expect(clues.constraints[0]).toEqual(variantOf(4, "extra-region 11 12 31 33").clues.constraints[0]);
    expect(clues.constraints).toHaveLength(4);
  });

  // prettier-ignore
  it.each([
    [{ negative: ["difference"] }, '"negative difference"'],
    [{ negative: ["ratio"], ratio: [{ cells: names("11 12"), value: "3" }] }, 'negative "ratio"'],
    [{ size: 4, entropicline: lines("11 12") }, '"entropicline" at 4x4'],
    [{ renban: lines("11 12"), line: lines("11 12 13") }, 'drawn "line" at R1C1'],
    [{ line: [{ ...lines("11 12")[0], fromConstraint: "Nabner" }] }, '"Nabner"'],
    [{ cage: [{ cells: ["R1C1"], value: "DR5" }] }, '"DR5"'],
    [{ circle: [{ cells: ["R1C1"] }] }, 'drawn "circle"'],
    [{ text: [{ cells: ["R0C1"], value: "7", fromConstraint: "X Sum" }] }, 'drawn "text"'],
    [{ grid: gridWith(6, { 23: { c: "#F00" } }) }, 'colour ("c") at R2C3'],
    [{ grid: gridWith(6, { 23: { givenPencilMarks: [1, 2] } }) }, '"givenPencilMarks"'],
    [{ grid: gridWith(6, { 23: { region: null } }) }, 'no "region" for R2C3'],
    [{ arrow: [{ cells: ["R1C1"], lines: [] }] }, "does not leave its circle"],
    [{ arrow: [{ cells: names("11 12 13 14"), lines: [names("14 15")] }] }, "pill of 4"],
    [{ xv: [{ cells: names("11 12"), value: "XV" }] }, '"XV"'],
    [{ thermometer: [{ ...lines("11 12")[0], slow: true }] }, '"slow"'],
    [{ thermometer: lines("11 13") }, "jumps from r1c1 to r1c3"],
    [{ sandwichsum: [{ cell: "R2C2", value: "5" }] }, "does not look in"],
    [{ sandwichsum: [{ cell: "R0C2", value: "<5" }] }, '"<5"'],
    [{ minimum: [{ cell: "R9C9" }] }, "off its board"],
    [{ foglight: ["R6C6"], grid: gridWith(6, Object.fromEntries([11, 12, 21, 22].map((at, n) => [at, { value: n + 1, given: true }]))) }, "given at r1c1"],
    [{ littlekillersum: [{ cell: "R0C0", direction: "constructor", value: "9" }] }, "direction"],
    [{ killercage: [{ cells: names("11 12"), unique: false }] }, '"unique"'],
    [{ killercage: [{ cells: names("11 12"), sum: 3 }] }, '"sum"'],
    [{ thermometer: [{ ...lines("11 12")[0], sum: 3 }] }, '"sum" in thermometer[0]'],
    [{ renban: lines("11 12"), line: [{ ...lines("11 12")[0], dashed: true }] }, '"dashed" in line[0]'],
    [{ grid: gridWith(6, { 23: { value: 0, given: true } }) }, "the 0 at r2c3"],
    [{ size: 40 }, "from 1 to 16"],
  ])("refuses %j by name", (file, words) => expect(() => read(file)).toThrow(words));
});

describe("our own links", () => {
  const random = new Random("links");
  const mixOf = (types) => {
    const side = random.pick(types.includes("entropic") ? [6, 9, 12] : [4, 6, 8, 9, 16]);
    const size = { width: side, height: side };
    const cells = gridOf(size, () => (random.chance(10) ? random.between(1, side) : null));
    const constraints = types.map((type) => someConstraint(type, side, random));
    return tidied({ genre: "variant-sudoku", size, clues: { cells, constraints } });
  };
  const mixes = () => [
    ...TYPES.map((type) => mixOf([type])),
    ...times(rounds(6, 150), () => mixOf(random.shuffle([...TYPES]).slice(0, random.between(2, 6)))),
    ...Object.values(MIXES).map(tidied),
  ];

  it.each(["sudokupad", "penpa"])("on %s give every type and mix back", (format) => {
    for (const puzzle of mixes()) expect(readLink(linkOf(puzzle, format))).toEqual(puzzle);
  });

  it("on f-puzzles do too, unless they are refused by name", () => {
    const held = new Set();
    for (const puzzle of mixes()) {
      const types = puzzle.clues.constraints.map(({ type }) => type);
      let url;
      try {
        url = linkOf(puzzle, "fpuzzles");
      } catch (error) {
        expect(error).toBeInstanceOf(UnmetError);
        expect(types).toContain(/"(greater|no-doubles)"/.exec(error.message)?.[1]);
        continue;
      }
      const back = readLink(url);
      if (back.genre === "killer-sudoku") expect(types).toEqual(["cage"]);
      // A between line of two cells says nothing.
      else
        expect(back.clues.constraints ?? []).toEqual(
          puzzle.clues.constraints.filter(({ type, cells }) => type !== "between" || cells.length > 2),
        );
      expect([back.clues.cells, back.clues.regions]).toEqual([puzzle.clues.cells, puzzle.clues.regions]);
      types.forEach((type) => held.add(type));
    }
    expect(TYPES.filter((type) => !held.has(type))).toEqual(["greater"]);
  });

  it("carry fog on any mix, which f-puzzles and Solo refuse by name", () => {
    for (const mix of mixes().filter((_, index) => index % rounds(8, 1) === 0)) {
      const some = () => times(3, () => [random.below(4), random.below(4)]);
      const puzzle = {
        ...mix,
        clues: { ...mix.clues, fog: { lit: some(), reveals: [{ at: [0, 0], cells: some() }] } },
      };
      const url = linkOf(puzzle, "sudokupad");
      expect([readLink(url), readLink(linkOf(puzzle, "penpa"))]).toEqual([puzzle, puzzle]);
      expect(opened(url)).toMatchObject({
        foglight: puzzle.clues.fog.lit,
        triggereffect: [{ trigger: { cell: "r1c1" } }],
      });
      expect(() => linkOf(puzzle, "fpuzzles")).toThrow('"fog"');
      expect(() => writeText(puzzle, "tatham")).toThrow('"fog"');
    }
  });

  it("carry a still life, whose shading only Penpa+ checks", () => {
    const puzzle = variantOf(6, "arrow 11 12 13; life-circle 11; life-square 33; still-life");
    for (const format of ["sudokupad", "penpa"]) expect(readLink(linkOf(puzzle, format))).toEqual(puzzle);
    const checks = [puzzle, MIXES.lines].map((each) => penpaLines(linkOf(each, "penpa"))[7]);
    expect(checks).toEqual(['{"sol_surface":true,"sol_number":true}', '{"sol_number":true}']);
    expect(() => linkOf(puzzle, "fpuzzles")).toThrow('"still-life"');
  });

  it("spell signs on f-puzzles where they wall in a maximum or a minimum", () => {
    const puzzle = tidied(variantOf(6, "greater 11 21; greater 12 22; greater 12 13; greater 56 66; greater 65 66"));
    const url = linkOf(puzzle, "fpuzzles");
    expect(opened(url)).toMatchObject({ maximum: [{ cell: "R1C1" }, { cell: "R1C2" }], minimum: [{ cell: "R6C6" }] });
    expect(readLink(url)).toEqual(puzzle);
  });

  it.each(["sudoku", "killer-sudoku"])("on f-puzzles give %s back, with its answer", (id) => {
    const { example } = genreOf(id);
    const { url } = makeLink(example, "fpuzzles");
    expect([readLink(url), opened(url).solution]).toEqual([bare(example), example.solution.numbers.flat()]);
  });

  it("give a still life back whose rules are in another language", () => {
    const { example } = genreOf("still-life-sudoku");
    const url = makeSudokupad(example, example.solution, { ...captionOf(example), rules: ["Schwärzen Sie Felder."] });
    expect(readLink(url)).toEqual(bare(example));
  });

  it("hold none of the owner's keys", () => {
    const { clues } = MIXES.lines;
    const constraints = clues.constraints.map((each) => ({ ...each, note: "SECRET" }));
    const puzzle = { ...MIXES.lines, seed: "SECRET", clues: { ...clues, constraints, answer: "SECRET" } };
    const urls = ["sudokupad", "fpuzzles", "penpa"].map((format) => linkOf(puzzle, format));
    expect(JSON.stringify([opened(urls[0]), opened(urls[1]), penpaLines(urls[2])])).not.toContain("SECRET");
    expect([readLink(urls[0]), readLink(urls[2])]).toEqual([MIXES.lines, MIXES.lines]);
  });

  it("are refused once their drawing or their rules are changed, but not their title", () => {
    const pad = opened(linkOf(MIXES.lines, "sudokupad"));
    const changed = (more) => () => readLink(`https://sudokupad.app/scl${packed({ ...pad, ...more })}`);
    expect(changed({ metadata: { ...pad.metadata, title: "Mine" } })()).toEqual(MIXES.lines);
    for (const more of [{ lines: pad.lines.slice(1) }, { metadata: { ...pad.metadata, rules: "More." } }])
      expect(changed(more)).toThrow("was changed");
    const text = penpaLines(linkOf(MIXES.lines, "penpa")).join("\n").replace('"thermo":[[', '"thermo":[[40,');
    const url = `https://swaroopg92.github.io/penpa-edit/#m=solve&p=${deflateRawSync(text).toString("base64")}`;
    expect(() => readLink(url)).toThrow("was changed");
  });

  it("look on SudokuPad as its own imports do", () => {
    const { lines, arrows, underlays, metadata } = opened(linkOf(MIXES.lines, "sudokupad"));
    expect(lines.map(({ color, thickness }) => `${color} ${thickness}`)).toEqual(
      expect.arrayContaining(["#CFCFCF 21", "#CFCFCF 16", "#F067F0 8", "#67F067 6", "#2ECBFF 5", "#FFCCAA 5"]),
    );
    expect([arrows.length, underlays]).toMatchObject([3, [{ center: [0.5, 0.5], width: 0.85, rounded: true }]]);
    expect(metadata.rules).toContain("differ by at least 5.");
    expect(opened(linkOf(MIXES.marks, "sudokupad"))).toMatchObject({
      metadata: { antiking: true, antiknight: true },
      global: ["antiknight", "antiking", "disjoint", "antixv", "nonconsecutive"],
      cages: expect.arrayContaining([expect.objectContaining({ value: "12", sum: 12, unique: true })]),
    });
    expect(
      opened(linkOf(MIXES.jigsaw, "sudokupad")).lines.map(({ wayPoints }) => `${wayPoints[0]} ${wayPoints.at(-1)}`),
    ).toContain("0,0 6,6");
  });

  it("give each coloured line on Penpa+ a colour of its own, and keep every mark of a shared edge", () => {
    const lines = penpaLines(linkOf(MIXES.lines, "penpa"));
    const [drawing, colours] = [lines[3], lines[14]].map((line) => JSON.parse(line));
    expect([lines.length, lines[13], drawing.thermo, drawing.arrows]).toEqual([
      19,
      "1",
      [[28, 29, 30, 44]],
      [[32, 33, 34, 48]],
    ]);
    expect([drawing.nobulbthermo.length, new Set(colours.nobulbthermo).size]).toEqual([6, 6]);
    const { number, symbol } = JSON.parse(penpaLines(linkOf(MIXES.marks, "penpa"))[3]);
    expect(Object.values(number).map(([text]) => text)).toEqual(expect.arrayContaining(["∨ X", "1 2 3 4"]));
    expect(Object.keys(symbol).filter((id) => id.endsWith("E"))).toEqual(["81E", "561E"]);
    expect([lines[17], penpaLines(linkOf(MIXES.jigsaw, "penpa"))[17]]).toEqual(['["classic"]', '["noconflict"]']);
  });
});

describe("Solo", () => {
  it.each([
    ["thermo 11 12", '"thermo"'],
    ["diagonal 11 22 33 44", "only with the other one"],
    ["cage 11 12=3", "every cell in a cage"],
  ])("refuses %s by name", (rules, words) => expect(() => writeText(variantOf(4, rules), "tatham")).toThrow(words));

  const installed = mayUse("Tatham's Solo", existsSync(tathamCommand("sudoku", "", 1)[0]), "Install sgt-puzzles.");
  // Its puzzles have one solution only under the rules that it means.
  it.skipIf(!installed).each(["2x3x", "5j", "6jx", "2x2xk", "5jk", "4jxk", "2x4", "3x2"])(
    "%s goes both ways",
    async (params) => {
      const [program, ...options] = tathamCommand("variant-sudoku", params, 1);
      const id = execFileSync(program, options, { encoding: "utf8" });
      const puzzle = readOneLine(id, undefined);
      expect([puzzle.genre, (await solvePuzzle(puzzle, {})).status]).toEqual(["variant-sudoku", "unique"]);
      const { text } = writeText(puzzle, "tatham");
      // Upright boxes are a jigsaw's regions.
      if (params !== "3x2") expect(text).toBe(id);
      const printed = spawnSync(program, ["--print", "1x1", "--with-solutions"], { input: text, encoding: "utf8" });
      expect(printed).toMatchObject({ status: 0, stderr: "" });
    },
  );
});
