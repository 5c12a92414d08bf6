import lzString from "lz-string";
import { describe, expect, it } from "vitest";
import { formatCollection } from "../../src/formats/framing.js";
import { readBytes } from "../../src/formats/input.js";
import { formatRecord } from "../../src/formats/json.js";
import { InputError, parsePuzzles, verify } from "../../src/index.js";
import { bare } from "../support/puzzles.js";
import { caseOf, CASES, readText, SLITHERLINK } from "./samples.js";

const textOf = (kind) => caseOf(kind).text.trimEnd();
const firstOf = (kind) => caseOf(kind).expected[0];
const [LINE, SOLVED] = textOf("csv").split("\n")[1].split(",");
const SUDOKU = firstOf("csv");
const ROWS = LINE.match(/.{9}/g);
const WITH_SOLUTION = { ...SUDOKU, solution: { numbers: SOLVED.match(/.{9}/g).map((row) => [...row].map(Number)) } };
const SMALL = {
  genre: "sudoku",
  size: { width: 4, height: 4 },
  clues: {
    cells: [
      [1, 2, 3, 4],
      [null, null, 1, 2],
      [2, null, null, null],
      [4, 3, null, 1],
    ],
  },
};
const LINK = "https://puzz.link/p?slither/3/3/21757c";
const packed = (value) => lzString.compressToBase64(JSON.stringify(value));
const fGrid = SMALL.clues.cells.map((row) => row.map((value) => (value ? { value, given: true } : { value: 3 })));
const fpuzzles = (more) => `https://f-puzzles.com/?load=${packed({ size: 4, grid: fGrid, ...more })}`;
const pad = JSON.parse(lzString.decompressFromBase64(textOf("sudokupad").split("/scl")[1]));
const sudokupad = (more) => `https://sudokupad.app/scl${packed({ ...pad, ...more })}`;
const saved = [...LINE].map((digit) => (digit === "0" ? "7|1,2,|1|" : `${digit}|-|0|`)).join("");

describe("the cases", () => {
  it.each(CASES)("reads $kind however it is saved and chunked", async ({ text, expected, genre }) => {
    const savings = [
      text,
      text.trimEnd(),
      text.replaceAll("\n", "\r\n"),
      text.replaceAll("\n", "\r"),
      Buffer.from(`\ufeff${text}`, "utf16le"),
      Buffer.from(text, "utf16le"),
      Buffer.from(text, "utf16le").swap16(),
    ];
    for (const [index, saving] of savings.entries()) {
      expect((await readText(saving, index % 2 ? 65536 : 7, { genre })).map(bare)).toEqual(expected);
    }
  });

  it("reads them all from one file", async () => {
    const named = CASES.filter(({ genre, kind }) => genre === undefined && kind !== "csv");
    const joined = [caseOf("csv"), ...named];
    expect((await readText(joined.map(({ text }) => text).join("\n"))).map(bare)).toEqual(
      joined.flatMap(({ expected }) => expected),
    );
  });
});

describe("other spellings", () => {
  const drawn = (rule, row) =>
    [
      rule,
      ...ROWS.flatMap((text, index) => [
        row(text.replaceAll("0", ".").match(/.../g)),
        ...(index % 3 === 2 ? [rule] : []),
      ]),
    ].join("\n");
  it.each([
    ["a hash before and a rating after", `0000183b305c ${LINE}  1.2`],
    ["a hash of digits", `123456789012 ${LINE}`],
    ["a count above", `1000\n${LINE}`],
    ["a link in a note", `${LINE} from ${LINK}`],
    ["a number and a colon before", `12:${LINE}`],
    ["another blank throughout", LINE.replaceAll("0", "-")],
    ["a cell to a column", [...LINE].join()],
    ["[Puzzle], and a player's state", `[Puzzle]\n${ROWS.join("\n")}\n[State]\n${SOLVED.match(/.{9}/g).join("\n")}`],
    ["a frame of stars", drawn("*-----------*", (parts) => `|${parts.join("|")}|`)],
    ["a frame of stars alone", drawn("*".repeat(13), (parts) => `*${parts.join("*")}*`)],
    ["exclamation marks for bars", drawn("---!---!---", (parts) => parts.join("!"))],
    ["[Puzzle] and [Solution]", `[Puzzle]\n${ROWS.join("\n")}\n[Solution]\n${SOLVED.match(/.{9}/g).join("\n")}`],
    ["a frame with corners", drawn("+---+---+---+", (parts) => `|${parts.join("|")}|`)],
    [
      "en dashes",
      drawn("–––––––|–––––––|–––––––", (parts) => ` ${parts.map((part) => [...part].join(" ")).join(" | ")}`),
    ],
    ["spaces between boxes, and blank lines between bands", drawn("", (parts) => parts.join(" "))],
    ["another site's link", `https://sudokuexchange.com/play/?s=${LINE}&d=3`],
    ["a link without its scheme", `sudokuwiki.org/sudoku.htm?bd=${LINE}`],
    ["a JSON string", JSON.stringify([LINE])],
    [
      "a saved OpenSudoku game",
      `<opensudoku version="2"><!-- <game data="1"/> --><folder name="a > b"><game note='"' data="version: 1&#10;${saved}"/></folder></opensudoku>`,
    ],
    ["a bare ampersand in XML", `<opensudoku><name>Q & A&nbsp;</name><game data="${LINE}"/></opensudoku>`],
    ["a character reference", `<opensudoku><game data="&#${LINE.charCodeAt(0)};${LINE.slice(1)}"/></opensudoku>`],
    [
      "a line feed in its data",
      `<?xml version="1.0"?>\n<opensudoku version="2"><folder><game data="version: 1\n${saved}"></game></folder></opensudoku>`,
    ],
  ])("reads %s", async (_, text) => expect(await readText(text, 5)).toEqual([SUDOKU]));

  it.each([
    "1234..122...43.1",
    "1234\n0012\n2000\n4301",
    "12 34\n.. 12\n2. ..\n43 .1",
    "2:1_2_3_4b1_2_2c4_3a1",
    "2x2db:1_2_3_4b1_2_2c4_3a1",
    "pzprv3\nsudoku\n4\n1 2 3 4\n- . 1 2\n2 . . .\n4 3 . 1",
    fpuzzles({ title: "A", thermometer: [], antiknight: false }),
    `https://sudokupad.app/fpuzzles${encodeURIComponent(packed({ size: 4, grid: fGrid }))}`,
  ])("reads the small board %j", async (text) => expect(await readText(text)).toEqual([SMALL]));

  it("does not take a row that begins with a player's bulb for a comment", async () => {
    const [{ clues }] = await readText("pzprv3\nlightup\n2\n2\n# 1 \n- + \n# a comment");
    expect(clues.cells.flat()).toEqual([null, 1, "#", null]);
  });

  it("reads f-puzzles' cages as a killer", async () => {
    const [puzzle] = await readText(
      fpuzzles({ killercage: [{ cells: ["R2C2", "R2C1"], value: "7" }, { cells: ["R3C3"] }] }),
    );
    const cages = [
      {
        cells: [
          [1, 0],
          [1, 1],
        ],
        sum: 7,
      },
      { cells: [[2, 2]], sum: null },
    ];
    expect(puzzle).toEqual({ ...SMALL, genre: "killer-sudoku", clues: { ...SMALL.clues, cages } });
  });

  it.each([
    ["no header", `${LINE},${SOLVED}`],
    ["semicolons and quotes", `"a";"b"\n"${LINE}";"${SOLVED}"`],
    [
      "a title, an empty row and other columns",
      `My puzzles, 2024\n,,\nid,solution,rating,puzzle\n7,${LINE},"1,5",${SOLVED},`,
    ],
    ["the solution first", `solutions\tquizzes\n${SOLVED}\t${LINE}`],
    ["a note of two lines", `q,s,note\n${LINE},${SOLVED},"one\ntwo"`],
    ["a note of two lines first", `note,q,s\n"for Monday\nprint large",${LINE},${SOLVED}`],
    ["a note of two lines between", `q;note;s\n${LINE};"a ""hard""\r\n\r\n# one";${SOLVED}`],
    ["a note that holds a link", `q,s,note\n${LINE},${SOLVED},"from\n${LINK}\nby me"`],
    ["our header and a note of two lines", `genre,note,puzzle,solution\nsudoku,"one,\ntwo",${LINE},${SOLVED}`],
    ["our header, empty cells and tabs", `id\tgenre\tsize\tpuzzle\tsolution\n\tsudoku\t\t${LINE}\t${SOLVED}`],
    ["our header and spaces around quotes", `"genre" , "puzzle" , "solution"\n"sudoku" , "${LINE}" , "${SOLVED}"`],
    ["our header and an inch mark", `genre,note,puzzle,solution\nsudoku,5" wide,${LINE},${SOLVED}`],
    ["a title with a stray quote", `"My puzzles\n${LINE},${SOLVED}`],
    ["a code fence", `\`\`\`csv\n${LINE},${SOLVED}\n\`\`\``],
    ["number formats", `${LINE}.0,"${SOLVED.match(/.../g).join()}"`],
    ["wide digits", `${LINE};${SOLVED.replaceAll("9", "９")}`],
    ["headers like ours", `genre,puzzle,answer\nsudoku,${LINE},${SOLVED}`],
    ["a number under puzzle", `puzzle,genre,grid,solution\n1,sudoku,${LINE},${SOLVED}`],
    ["columns that begin like ours", `no,type,size,q,s\n1,sudoku,9x9,${LINE},${SOLVED}`],
    ["a link and a name first", `https://example.org/a?b=1,a name,${LINE},${SOLVED}`],
    ["a link to the puzzle", `${LINE},https://sudokuwiki.org/sudoku.htm?bd=${LINE},${SOLVED}`],
    ["a large number between", `${LINE},1.5E+10,${SOLVED}`],
    ["numbered rows", `no,q,s\n#1,${LINE},${SOLVED}`],
    ["cells guarded for a spreadsheet", `sep=,\nq,s\n="${LINE}",'${SOLVED}`],
  ])("keeps the solution of a table with %s", async (_, text) => expect(await readText(text)).toEqual([WITH_SOLUTION]));

  it("loses no row to a stray quote", async () => {
    const text = `${LINE},"good\n${LINE},fair\n${LINE},bad"\n${LINE},"open\n${LINK}`;
    expect(await readText(text)).toEqual([SUDOKU, SUDOKU, SUDOKU, SUDOKU, bare(SLITHERLINK)]);
  });

  it("does not take the next row's quotes for the end of a stray one", async () => {
    const errors = [];
    const text = 'genre,puzzle,note\nmasyu,1 3/w - b,"open\nmasyu,1 3/b - w,"a, b"';
    const puzzles = await readText(text, 5, { onUnreadable: ({ message }) => errors.push(message) });
    expect(puzzles).toMatchObject([{ clues: { cells: [["black", null, "white"]] } }]);
    expect(errors).toEqual([expect.stringMatching(/line 2.*cut off inside quotes/)]);
  });

  it("lets verify fail a solution that a spreadsheet has rounded", async () => {
    const { value } = (await readBytes([Buffer.from(`${LINE},9.57E+80`)], "a").next()).value;
    expect(await verify(value, { solver: "builtin" })).toMatchObject({ status: "failed" });
  });

  it.each([
    [
      "tatham-loopy",
      (text) => `https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/loopy.html#${text.replace(":", "dh%3A")}`,
    ],
    [
      "tatham-singles",
      (text) => `https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/singles.html#${text.replace("5x5", "5")}`,
    ],
    ["tatham-filling", (text) => text.replace("1a36", "1036")],
    ["tatham-lightup", (text) => text.replace(":", "b20s4d0:")],
    ["tatham-pearl", (text) => text],
  ])("reads the first of %s without a genre", async (kind, respell) => {
    expect(await readText(respell(textOf(kind).split("\n")[0]))).toEqual([firstOf(kind)]);
  });

  it.each([
    ["tatham-save", (text) => `${text}\nMOVE    :4:L0,0`],
    ["pzprv3-akari", (text) => text.replace(". . . . 4 .", "# + + + 4 #")],
    ["pzprv3-yajilin", (text) => text.replace("yajirin", "yajilin")],
    [
      "pzprv3-slitherlink",
      (text) =>
        text
          .replace(".1", "")
          .replaceAll(
            "\n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 0",
            "\n0 0 0 0 0 0 0",
          ),
    ],
    [
      "pzprv3-hitori",
      (text) =>
        `${text.replaceAll(". .", "# +")}\ninfo:{\n "metadata": {"comment": "}"},\n "history": {"datas": [\n["CC,1,1"]\n]}\n}`,
    ],
    ["sudokupad", (text) => text.replace("/scl", "/scf?puzzleid=scl")],
    ["text-grid", (text) => text.replaceAll(" ", "\t")],
  ])("reads %s with a player's marks, or as another version writes it", async (kind, respell) => {
    expect(await readText(respell(textOf(kind)))).toEqual([firstOf(kind)]);
  });

  it("reads heyawake's rooms from borders, and from labels", async () => {
    const rooms = [
      {
        cells: [
          [0, 0],
          [1, 0],
          [1, 1],
        ],
        count: 1,
      },
      {
        cells: [
          [0, 1],
          [0, 2],
          [1, 2],
        ],
        count: null,
      },
    ];
    const puzzle = { genre: "heyawake", size: { width: 3, height: 2 }, clues: { rooms } };
    expect(await readText("pzprv3.1\nheyawake\n2\n3\n1 0 \n0 1 \n0 1 0 \n1 . . \n. . . \n. . . \n. . . \n")).toEqual([
      puzzle,
    ]);
    expect(await readText("2 3\n- - -\n- 1 -\n\na b b\na a b")).toEqual([puzzle]);
  });

  it.each([
    ["masyu", "1 3\nw - b", { cells: [["white", null, "black"]] }],
    [
      "yajilin",
      "1 3\n2e x -",
      {
        arrows: [
          { at: [0, 0], direction: "right", count: 2 },
          { at: [0, 1], direction: null, count: null },
        ],
      },
    ],
    [
      "kakuro",
      "2 2\n- 3,\n,4 0",
      {
        cells: [
          [
            { across: null, down: null },
            { across: null, down: 3 },
          ],
          [{ across: 4, down: null }, null],
        ],
      },
    ],
  ])("reads a text grid that only %s fits", async (genre, text, clues) => {
    // These scraps have no solution, so the guess is named and refused.
    await expect(readText(text)).rejects.toThrow(`It fits ${genre}, but as that it has no solution`);
    expect(await readText(`# genre: ${genre}\n${text}`)).toMatchObject([{ genre, clues }]);
  });

  it.each([`1234123412341234 ${LINK}`, `${LINK}/https://example.org/setter`])("reads the link in %s", async (text) => {
    expect(await readText(text)).toEqual([bare(SLITHERLINK)]);
  });

  it("reads every link of a line", async () => {
    expect(await readText(`Two: ${LINK} and "${LINK}",${LINK}`)).toEqual([1, 2, 3].map(() => bare(SLITHERLINK)));
  });
});

describe("what cannot be read", () => {
  it.each([
    ["https://swaroopg92.github.io/penpa-edit/#m=solve&p=XVLR", "is a Penpa+ link"],
    ["https://tinyurl.com/2abc", "is a short link"],
    ["https://sudokupad.app/a1b2c3d4e5", "is a short link"],
    ["https://f-puzzles.com/?id=yabcdefg", "is a short link"],
    ["https://example.org/puzzles?id=3", "holds no puzzle"],
    [`https://www.sudokuwiki.org/SudokuX.aspx?bd=${LINE}`, "variant"],
    [LINK + LINK, "runs into another"],
    ["7x7#12345", "Tatham random seed"],
    ["https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/loopy.html#7x7t0%23123", "Tatham random seed"],
    ["https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html#4:a", 'game "mines"'],
    ["4x4t1:a12", "another grid"],
    ["6j:zj,bcab", "region walls do not fit"],
    ["6jk:zj,bcab", "givens, regions, walls and sums"],
    ["5x5x:zj", "at most 16"],
    ["3x3m3:1a1f", "two bridges"],
    ["5x5t0:3a22", "only 4 of the board's 25 cells"],
    [textOf("tatham-singles"), "fits fillomino and hitori. Choose with --genre"],
    ["2 2\n1n -\n- -", "fits yajilin and yajisan-kazusan"],
    ["300 300\n- -", "past the limit"],
    [textOf("text-grid").slice(0, -14), "cut off"],
    [`${textOf("text-grid")}\n- - - - - - -`, "As akari: line 7 is a row too many"],
    [fpuzzles({ lockout: [{}], nabner: [{}] }), '"lockout" and "nabner"'],
    [fpuzzles({ grid: fGrid.with(0, fGrid[0].with(0, { region: 1 })) }), "region 0"],
    [fpuzzles({}).slice(0, -40), "cut off or damaged"],
    [sudokupad({ arrows: [{}] }), '"arrows"'],
    [sudokupad({ lines: [{ wayPoints: [], color: "#0f0" }] }), "lines on its board"],
    [sudokupad({ metadata: { norowcol: true } }), '"norowcol"'],
    [sudokupad({ regions: [] }), "do not hold each cell once"],
    [`v:\n${textOf("pzprv3-akari")}`, "variant"],
    ["pzprv3\ntapa\n1\n1\n. ", 'for "tapa"'],
    ["pzprv3\nmashu\n1\n2\nf\n. . ", "visits every cell"],
    ["pzprv3\nhashikake\n1\n2\n- . ", '"?" for a number'],
    [textOf("pzprv3-sudoku").replace(". 1 . . . . . . . \n", ""), "8 rows after its clues"],
    ['<?xml version="1.0"?>\n<puzzle type="x"/>', 'XML with the root "puzzle"'],
    ["<!DOCTYPE html>\n<html>", "a web page"],
    [textOf("opensudoku").slice(0, -13), "XML is cut off"],
    [`<opensudoku><game data="${LINE}/><game data="${LINE}"/></opensudoku>`, "not valid XML"],
    [`genre,puzzle\nsudoku,"${LINE}`, "cut off inside quotes"],
    [`${LINE.slice(1)},${SOLVED}`, "has 80 characters"],
    [`q,s\n9.00402E+80,${SOLVED}`, "spreadsheet has rounded"],
    [`q,s\n,${SOLVED}`, "no puzzle"],
    [`..3.2\n${LINE}`, 'found "..3.2"'],
    [`${"ab".repeat(40)}\n${LINE}`, 'found "abab'],
    [LINE.replace("4", "x"), '"x" as character 4'],
    [`${LINE}\nsome words\n${LINE}`, 'found "some words"'],
    [`${ROWS.slice(1).join("\n")}\n\n${ROWS.join("\n")}`, "only 8 of its 9 rows"],
    [ROWS.with(4, "1234").join("\n"), "only 4 of its 9 rows"],
    [ROWS.with(4, "00q000000").join("\n"), "line 5"],
  ])("names %j", async (text, words) => {
    const error = await readText(text).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^in\.json, puzzle \d \(line \d+\): /);
    expect(error.message).toContain(words);
  });

  it("holds a text to the genre that was given, unless it names its own", async () => {
    await expect(parsePuzzles(textOf("text-grid"), { genre: "masyu" })).rejects.toThrow(
      /as masyu: line 2 has "0".*fits akari/,
    );
    await expect(parsePuzzles(LINE, { genre: "hitori" })).rejects.toThrow("given as hitori");
    expect(await parsePuzzles(`${LINK}\n${textOf("pzprv3-akari")}`, { genre: "hitori" })).toEqual([
      bare(SLITHERLINK),
      firstOf("pzprv3-akari"),
    ]);
  });
});

describe("going on after a fault", () => {
  const json = JSON.stringify(bare(SLITHERLINK));
  const pretty = formatRecord(bare(SLITHERLINK));
  it.each([
    ["links", [LINK, "https://puzz.link/p?tapa/3/3/a", LINK]],
    ["lines", [LINE, LINE.slice(3), LINE]],
    ["words", [LINE, "What?", LINE]],
    ["drawn boards", [ROWS, ROWS.with(2, "00q0000"), ROWS].flat()],
    ["grids", [textOf("text-grid"), textOf("text-grid").replace("x -", "x"), textOf("text-grid")]],
    ["pzprv3 files", [textOf("pzprv3-masyu"), textOf("pzprv3-masyu").replace("1", "7"), textOf("pzprv3-masyu")]],
    ["games", ["<opensudoku>", ...[LINE, "1", LINE].map((data) => `<game data="${data}"/>`), "</opensudoku>"]],
    ["JSON lines, one cut in a list", [json, json.slice(0, -9), json]],
    ["JSON lines, one cut in a string", [json, json.slice(0, 12), json]],
    ["JSON lines, one without its last brace", [json, json.slice(0, -1), LINK]],
    ["records", [pretty, pretty.replace('"size":', '"size"'), pretty]],
    [
      "a collection",
      [formatCollection([1, 2, 3].map((id) => ({ id: `${id}`, ...bare(SLITHERLINK) }))).replace('"2",', '"2"')],
    ],
  ])("loses only the bad one of three %s", async (_, lines) => {
    for (const chunk of [5, 65536]) {
      const errors = [];
      const puzzles = await readText(lines.join("\n"), chunk, { onUnreadable: (error) => errors.push(error.message) });
      expect(errors).toEqual([expect.stringContaining("in.json, puzzle 2 ")]);
      expect(puzzles.map(bare)).toEqual([bare(puzzles[0]), bare(puzzles[0])]);
    }
  });
});

it.each([
  ["lines", "", `${LINE}\n`],
  ["a table", "q,s\n", `${LINE},${SOLVED}\n`],
  ["drawn boards", "", `Grid\n${ROWS.join("\n")}\n`],
  ["XML on one line", "<opensudoku>", `<game data="${LINE}"/>`],
  ["grids", "", `${textOf("text-grid")}\n`],
])("hands on %s before the input ends", async (_, head, each) => {
  let pulled = 0;
  async function* endless() {
    yield Buffer.from(head);
    for (; ; pulled++) yield Buffer.from(each);
  }
  const items = readBytes(endless(), "endless");
  for (let seen = 0; seen < 50; seen++) expect((await items.next()).value.value).toHaveProperty("clues");
  expect(pulled).toBeLessThanOrEqual(50);
});
