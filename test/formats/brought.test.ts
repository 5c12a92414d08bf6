import { strToU8, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { formatPuzzles, InputError, solve } from "../../src/index.js";
import { bare, fixture } from "../support/puzzles.js";
import { readText } from "./samples.js";

const bytesOf = (name) => readFileSync(new URL(`../fixtures/brought/${name}`, import.meta.url));
const textOf = (name) => bytesOf(name).toString();
const expectedOf = (name) => fixture(`brought/${name.split(".")[0]}.expected`);
const read = async (content, options = {}) => (await readText(content, 65536, options)).map(bare);

const rowsOf = (line) => line.match(new RegExp(`.{${Math.sqrt(line.length)}}`, "g"));
const cellsOf = (line, blank = "") => rowsOf(line).map((row) => [...row].map((char) => (char === "." ? blank : char)));
const sudoku = (line) => ({
  genre: "sudoku",
  size: { width: Math.sqrt(line.length), height: Math.sqrt(line.length) },
  clues: { cells: cellsOf(line).map((row) => row.map((cell) => Number(cell) || null)) },
});
const joined = (table, between = ",") => table.map((row) => `${row.join(between)}\n`).join("");
const turned = (line) =>
  cellsOf(line, ".")[0]
    .flatMap((_, col) => rowsOf(line).map((row) => row[col]))
    .join("");

const [LINE, SOLVED, OTHER, OTHER_SOLVED] = textOf("qqwing-solution.txt").split("\n");
const TABLE = cellsOf(LINE);
/** Each has one solution. They have no digit in the first row, in the last, and in a middle one. */
const [TOPLESS, BOTTOMLESS, HOLLOW] = [0, 8, 4].map((row) =>
  rowsOf(SOLVED)
    .map((digits, index) => (index === row ? "........." : digits))
    .join(""),
);
const SHIFTY = ".7..93..........9.4.1....65..8.64......8.....7..1.94....653..8.3....79...........";
const SIX = "1....6..61...1..6..6..1.6....1..16..";
/** It has many solutions. */
const OPEN = LINE.slice(0, 40).padEnd(81, ".");
/** Its first row is 1 to 9. */
const COUNTING = (SOLVED.slice(0, 9) + LINE.slice(9)).replace(/\d/g, (digit) => String(SOLVED.indexOf(digit) + 1));
const SCATTERED = (
  SOLVED.slice(0, 9)
    .replace(/(.)(.)/g, ".$2")
    .slice(0, 8) +
  "." +
  SOLVED.slice(9)
).replace(/\d/g, (digit) => String([1, 3, 5, 7, 0, 2, 4, 6, 8].indexOf(SOLVED.indexOf(digit)) + 1));
const [FROM_ZERO, FROM_ONE, LETTERS] = ["012345678", "123456789", "ABCDEFGHI"].map((labels) => [...labels]);
const labelled = (table, top, side = top) => [["", ...top], ...table.map((row, index) => [side[index], ...row])];
const offset = (table) => [Array(10).fill(""), ...table.map((row) => ["", ...row])];

/** The least that Excel opens. A cell that begins with a space or ">" is its XML. "Hidden" names a hidden sheet. */
function workbook(sheets) {
  const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const each = (list, write) => list.map(write).join("");
  const relations = (type, targets) =>
    `<Relationships>${each(targets, (target, at) => `<Relationship Id="r${at}" Type="${OFFICE}/${type}" Target="${target}"/>`)}</Relationships>`;
  const content = (cell) =>
    /^[ >]/.test(cell) ? cell : /^\d\d?$/.test(cell) ? `><v>${cell}</v>` : ` t="inlineStr"><is><t>${cell}</t></is>`;
  const row = (cells, y) =>
    `<row r="${y + 1}">${each(cells, (cell, x) => cell && `<c r="${String.fromCharCode(65 + x)}${y + 1}"${content(cell)}</c>`)}</row>`;
  const names = Object.keys(sheets);
  const sheet = (name, at) =>
    `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}" state="${name === "Hidden" ? "hidden" : "visible"}"/>`;
  const files = [
    ["_rels/.rels", relations("officeDocument", ["xl/workbook.xml"])],
    ["xl/workbook.xml", `<workbook xmlns:r="${OFFICE}"><sheets>${each(names, sheet)}</sheets></workbook>`],
    [
      "xl/_rels/workbook.xml.rels",
      relations(
        "worksheet",
        names.map((name) => `${name}.xml`),
      ),
    ],
    ...names.map((name) => [
      `xl/${name}.xml`,
      `<worksheet><sheetData>${each(sheets[name], row)}</sheetData></worksheet>`,
    ]),
  ];
  return Buffer.from(zipSync(Object.fromEntries(files.map(([path, text]) => [path, strToU8(text)])), { level: 0 }));
}

describe("the files that people brought", () => {
  it.each([
    ...["blank-dashes.txt", "blank-question-marks.csv", "blank-spaces-drawn.txt", "csv-two-line-note.csv"],
    ...["grid-no-size.txt", "hodoku-placed.txt", "json-rows.json", "json-strings.jsonl", "labelled-lines.txt"],
    ...["qqwing-solution.txt", "qqwing-stats.txt", "queens-letters.txt", "queens-split-colour.txt"],
    ...["sheet-column-numbers.csv", "sheet-commas.csv", "sheet-semicolons.csv", "sheet-tabs.tsv"],
  ])("reads %s however it is saved and chunked", async (name) => {
    const text = textOf(name);
    const savings = [text, text.trimEnd(), text.replaceAll("\n", "\r\n"), Buffer.from(`\ufeff${text}`, "utf16le")];
    for (const [index, saving] of savings.entries())
      expect((await readText(saving, index % 2 ? 65536 : 7)).map(bare)).toEqual(expectedOf(name));
  });

  it("reads a workbook", async () => {
    expect(await readText(bytesOf("sheet-workbook.xlsx"), 3)).toEqual(expectedOf("sheet-workbook"));
  });

  it("reads a first puzzle whose blanks are x", async () => {
    expect(await read(textOf("x-blanks.txt"))).toEqual([1, 2].map(() => sudoku("4...31....42...3")));
  });

  it("reads both columns of puzzles", async () => {
    const text = textOf("two-columns.csv");
    expect(await readText(text)).toEqual(text.split("\n")[1].split(",").map(sudoku));
  });

  it("refuses the puzzles under a misspelt genre, and only those", async () => {
    const [text, errors] = [textOf("genre-typo.txt"), []];
    const mended = text.slice(text.indexOf("# genre: nuri")).replace("genre: nurikabi", "Genre: Nurikabe");
    const puzzles = await read(`${text}\n${mended}`, { onUnreadable: ({ message }) => errors.push(message) });
    expect(puzzles.map(({ genre }) => genre)).toEqual(["shikaku", "nurikabe"]);
    expect(errors).toEqual([
      expect.stringMatching(/puzzle 2 \(line 15\): line 14 .*"nurikabi". Did you mean nurikabe\?$/),
    ]);
  });

  const tall = textOf("six-tall-boxes.txt");
  const inGrid = rowsOf(tall.replace(/[^\d.]/g, ""))
    .map((row) => `┃${row.replace(/(.)(.)/g, "$1│$2┃").replaceAll(".", " ")}`)
    .map((row, index) => `${index % 3 ? "┠─┼─╂─┼─╂─┼─┨" : "┣━┿━╋━┿━╋━┿━┫"}\n${row}\n`)
    .join("");
  it.each([
    ["bars and a rule", tall],
    ["bars", tall.replace(/-.*\n/, "")],
    ["bars, beside letters", tall.replace(/-.*\n/, "").replace(/^(?=.)/gm, (_, at) => `${LETTERS[at / 16]} | `)],
    ["a blank line", tall.replace(/-.*/, "").replaceAll("| ", "")],
    ["thick lines in a grid", inGrid],
    ["a rule", tall.replaceAll("| ", "")],
    ["spaces", tall.replace(/-.*/, "").replaceAll(" ", "").replaceAll("|", " ")],
  ])("solves a 6x6 whose tall boxes are drawn with %s", async (_, text) => {
    const { status, solution } = await solve((await read(text))[0]);
    expect(status).toBe("unique");
    expect(textOf("six-tall-boxes.expected.txt")).toContain(
      `(${solution.numbers.map((row) => row.join("")).join("/")})`,
    );
  });
});

describe("a board in a spreadsheet", () => {
  const spaced = (list, gap) => [...list.slice(0, 3), gap, ...list.slice(3, 6), gap, ...list.slice(6)];
  const tables = [
    ...Object.entries({ LINE, TOPLESS, BOTTOMLESS, HOLLOW, COUNTING }).flatMap(([name, line]) => [
      [name, line, cellsOf(line)],
      [`${name}, turned`, turned(line), cellsOf(turned(line))],
      [`${name} under numbers`, line, [FROM_ONE, ...cellsOf(line)]],
      [`${name} from pandas`, line, labelled(cellsOf(line), FROM_ZERO)],
    ]),
    ["with letters and numbers", LINE, labelled(TABLE, LETTERS, FROM_ONE)],
    ["with named columns", LINE, [FROM_ONE.map((label) => `col${label}`), ...TABLE]],
    ["under a title", LINE, [["Monday", ...Array(8).fill("")], Array(9).fill(""), ...TABLE]],
    ["away from the corner", LINE, offset(TABLE)],
    [
      "with gaps between its boxes",
      LINE,
      spaced(
        TABLE.map((row) => spaced(row, "")),
        Array(11).fill(""),
      ),
    ],
    ["with an empty column after it", LINE, TABLE.map((row) => [...row, ""])],
    ["with fractions", LINE, TABLE.map((row) => row.map((cell) => cell && `${cell}.0`))],
    ["above its solution", LINE, [...TABLE, Array(9).fill(""), ...cellsOf(SOLVED)]],
    ["of 4x4", "4...31....42...3", cellsOf("4...31....42...3")],
  ];
  it.each(tables)("%s", async (_, line, table) => {
    for (const content of [...[",", ";", "\t", ", "].map((each) => joined(table, each)), workbook({ One: table })])
      expect(await read(content), String(content).slice(0, 30)).toEqual([sudoku(line)]);
  });

  it.each([
    [zipSync({ mimetype: strToU8("application/vnd.oasis.opendocument.spreadsheet") }, { level: 0 }), "(.ods): save it"],
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), "(.xls): save it"],
    [zipSync({ "a.txt": strToU8(LINE) }), "a zip archive to unpack"],
    [bytesOf("sheet-workbook.xlsx").subarray(0, 900), "damaged"],
  ])("names a file that is no workbook: %#", (bytes, cause) => expect(read(bytes)).rejects.toThrow(cause));

  it.each([
    ["its empty last row left out", BOTTOMLESS, cellsOf(BOTTOMLESS).slice(0, 8)],
    ["its empty last column left out", turned(BOTTOMLESS), cellsOf(turned(BOTTOMLESS)).map((row) => row.slice(0, 8))],
    ["an empty row above, and its last left out", BOTTOMLESS, offset(cellsOf(BOTTOMLESS).slice(0, 8))],
    ["the same, with no repeat if read a row too high", SHIFTY, offset(cellsOf(SHIFTY).slice(0, 8))],
    ["an empty row too many", LINE, TABLE.toSpliced(4, 0, Array(9).fill(""))],
    ["a source below it", LINE, [...TABLE, ["Source: The Times", "", "", ""]]],
    ["1 to 4 scattered over its first row", SCATTERED, cellsOf(SCATTERED)],
    ["1 to 4 scattered over its first column", turned(SCATTERED), cellsOf(turned(SCATTERED))],
  ])("may have %s", async (_, line, table) => {
    for (const content of [joined(table), workbook({ One: table })])
      expect(await read(content)).toEqual([sudoku(line)]);
  });

  it("may have an empty second row, above another such", async () => {
    const line = SOLVED.slice(0, 9) + ".".repeat(9) + SOLVED.slice(18);
    expect(await read(joined([...cellsOf(line), Array(9).fill(""), ...cellsOf(line)]))).toEqual(
      [line, line].map(sudoku),
    );
  });

  it("says so when it takes a missing row for an empty one", async () => {
    const told = [];
    await read(joined(cellsOf(BOTTOMLESS).slice(0, 8)), { onGuess: (message) => told.push(message) });
    expect(told).toEqual([expect.stringContaining("empty or missing row")]);
  });

  it("has tall boxes if its digits fit no others", async () => {
    const text = textOf("six-tall-boxes.txt");
    expect(await read(joined(cellsOf(text.replace(/[^\d.]/g, ""))))).toEqual(await read(text));
  });

  it.each([[[]], [[Array(9).fill("")]], [[["Puzzle 2"]]]])("may have another below it, after %j", async (between) => {
    const table = [...TABLE, ...between, ...cellsOf(OTHER)];
    for (const content of [joined(table), joined(table, "\t"), workbook({ One: table })])
      expect(await read(content)).toEqual([LINE, OTHER].map(sudoku));
  });

  it("comes from every sheet but hidden ones and those of notes", async () => {
    const sheets = {
      Notes: [["By me"], ["Version", "2"]],
      One: TABLE,
      Two: [["puzzle"], [OTHER]],
      Empty: [],
      Hidden: TABLE,
    };
    expect(await read(workbook(sheets))).toEqual([LINE, OTHER].map(sudoku));
  });

  it.each([
    [
      { Monday: TABLE.with(2, TABLE[2].with(0, ' t="e"><v>#N/A</v>')) },
      /sheet "Monday", puzzle 1 .*line 3 has "#N\/A"/,
    ],
    [{ One: [[`><v>${Number(OTHER.replaceAll(".", "0"))}</v>`]] }, /rounded/],
    [{ One: [["><v>4000310000420000</v>"]] }, /rounded/],
    [{ One: cellsOf(LINE).slice(0, 8) }, /empty or missing row.*more than one solution/],
    [{ One: TABLE.with(2, TABLE[2].with(0, "><f>1+2</f>")) }, /line 3 has "=1\+2"/],
    [{ One: [["Just words"]] }, /holds no puzzles/],
  ])("is refused where it is damaged: %#", (sheets, cause) => expect(read(workbook(sheets))).rejects.toThrow(cause));

  it("may be of another genre", async () => {
    const [nurikabe] = expectedOf("grid-no-size");
    const table = nurikabe.clues.cells.map((row) => row.map((cell) => String(cell ?? "")));
    const forms = [table, [["7", "7"], ...table], [["7", "7", "", "", "", "", ""], ...table]];
    for (const form of [...forms, labelled(table, FROM_ZERO.slice(0, 7))]) {
      for (const content of [joined(form), joined(form, "\t")])
        expect(await read(content, { genre: "nurikabe" }), content).toEqual([nurikabe]);
    }
    expect(await read(workbook({ One: forms[1] }), { genre: "nurikabe" })).toEqual([nurikabe]);
    const letters = textOf("queens-letters.txt").split("\n").slice(1, 8);
    expect(await read(joined(letters.map((row) => [...row])))).toEqual(expectedOf("queens-letters"));
  });
});

describe("their relatives", () => {
  const drawn = (line, blank, between = " ") => joined(cellsOf(line, blank), between);
  const boxed = (line, blank) =>
    joined(
      cellsOf(line, blank).map((row) => [
        "|",
        ...row
          .join("")
          .match(/.../g)
          .flatMap((box) => [...box, "|"]),
      ]),
      " ",
    );
  const numbers = cellsOf(LINE).map((row) => row.map(Number));
  it.each([
    ...[..."-_*?xXo·"].flatMap((blank) => [LINE.replaceAll(".", blank), drawn(LINE, blank), drawn(LINE, blank, "")]),
    boxed(LINE, " "),
    joined(TABLE, "|"),
    `${[...LINE].map((_, index) => index)}\n${[...LINE.replaceAll(".", "0"), ...SOLVED]}`,
    `Monday\n# genre: sudoku\n9 9\n${drawn(LINE, "-")}\n9 9\n${drawn(SOLVED)}`,
    boxed(LINE, "-"),
    `1 2 3 4 5 6 7 8 9\n${drawn(LINE, ".")}`,
    `  A B C D E F G H I\n${joined(labelled(cellsOf(LINE, "."), FROM_ONE).slice(1), " ")}`,
    joined(
      labelled(TABLE, FROM_ONE, LETTERS)
        .toSpliced(1, 0, Array(10).fill("---"))
        .map((row) => ["", ...row, ""]),
      " | ",
    ),
    `${[...LINE].map((char) => (char === "." ? "" : char))}`,
    `${drawn(LINE, ".")}\nSolution:\n${drawn(SOLVED)}\n1. Round: 1 - Mark given (Row: 1 - Column: 3 - Value: 4)\n`,
    `${LINE}\nThe solution to the puzzle is unique.\nTime: 5.6 milliseconds\n1 puzzle generated in 0.2 seconds.`,
    JSON.stringify(numbers.flat()),
    JSON.stringify([numbers]),
    JSON.stringify(rowsOf(LINE)),
    JSON.stringify(cellsOf(LINE, ".")),
    JSON.stringify(sudoku(LINE).clues.cells),
    JSON.stringify({ puzzles: [{ board: numbers, difficulty: "easy" }] }, null, 2),
    JSON.stringify({ Question: drawn(LINE, "0"), answer: SOLVED }),
  ])("reads %j", async (text) => expect(await read(text)).toEqual([sudoku(LINE)]));

  it.each([TOPLESS, HOLLOW, BOTTOMLESS])("tells a row of blanks from a rule in %s", async (nearlyFull) => {
    const line = nearlyFull.replace("7", ".");
    for (const text of [drawn(line, "-"), drawn(line, "-", ""), boxed(line, " "), boxed(line, "-")])
      expect(await read(text), text).toEqual([sudoku(line)]);
  });

  it.each([
    `${LINE}\n${OTHER}\n${SOLVED}\n${OTHER_SOLVED}`,
    `${LINE},${SOLVED},${OTHER},${OTHER_SOLVED}`,
    `1.\n${LINE}\n2.\n${OTHER}`,
    `Sudoku #1 (easy)\n${LINE}\nSudoku #2 (hard)\n${OTHER}`,
    `For beginners\n${LINE}\n\nFor the others\n${OTHER}`,
  ])("reads two puzzles in %j", async (text) => expect(await read(text)).toEqual([LINE, OTHER].map(sudoku)));

  it("keeps the solution of a data set's row, and one that is damaged is still no puzzle", async () => {
    const solution = { numbers: sudoku(SOLVED).clues.cells };
    expect(await readText(JSON.stringify({ puzzle: numbers, solution: SOLVED }))).toEqual([
      { ...sudoku(LINE), solution },
    ]);
    for (const damaged of [SOLVED.slice(1), SOLVED.replace("4", "0"), SOLVED.slice(0, 15).padEnd(81, "0")])
      expect(await read(`${LINE},${damaged}`)).toEqual([sudoku(LINE)]);
  });

  it("keeps the id and the solution of a data set's row whose title needs a search", async () => {
    const row = { id: 7, title: "Killer week", puzzle: LINE, solution: OTHER_SOLVED };
    expect(await readText(JSON.stringify(row))).toEqual([
      { id: "7", ...sudoku(LINE), solution: { numbers: sudoku(OTHER_SOLVED).clues.cells } },
    ]);
  });

  it.each(["// a", "# genre: akari", "# genre: x", "Total"])("reads back our CSV's row with the id %j", async (id) => {
    const puzzles = [id, "next"].map((each) => ({ id: each, ...sudoku(LINE) }));
    expect(await readText(await formatPuzzles(puzzles, "csv"))).toMatchObject(puzzles);
  });

  const grid = textOf("grid-no-size.txt").replace(/#.*\n/, "");
  it.each(["# Genre: Nurikabe", "#GENRE=nurikabe", "genre: nurikabe", "# gnere: nurikabe", "# genre nurikabe,,,"])(
    "takes the genre from %j",
    async (line) => expect(await read(`# genre: shikaku\n${line}\n7 7\n${grid}`)).toEqual(expectedOf("grid-no-size")),
  );

  it.each([
    ["a title that is a genre's name, over one solution", `Killer\n${LINE}`, [LINE]],
    ["a title that names no rule, over many", `Sudoku for my king\n${OPEN}`, [OPEN]],
    ["a full board that solves nothing above it", `${LINE}\n${OTHER_SOLVED}`, [LINE, OTHER_SOLVED]],
    ["a solution with a slip", `${LINE}\n${SOLVED.replace(/\d/, "9")}`, [LINE]],
    ["a row of totals", `no,puzzle\n1,${LINE}\nTotal,${"7".repeat(81)}`, [LINE]],
    ["a board that lacks one bar", boxed(LINE, ".").replace(" | ", " "), [LINE]],
    ["a list whose columns have letters", `a,b,c,d\n1,2,3,${LINE}`, [LINE]],
    ["a list whose columns have numbers", `,0,1,2,3\n0,${LINE},1,2,3`, [LINE]],
    ["a title that says what kind of book it is", `Genre: Logic\n${LINE}`, [LINE]],
    ["a comment with a genre's name", `# type: killer\n${LINE}`, [LINE]],
    ["a 6x6 under Markdown's rule", joined(cellsOf(SIX, ".").toSpliced(1, 0, Array(6).fill("---")), " | "), [SIX]],
    [
      "a 6x6 with one rule across its wide boxes",
      rowsOf(SIX)
        .toSpliced(3, 0, "---+---")
        .join("\n")
        .replace(/^([\d.]{3})/gm, "$1|"),
      [SIX],
    ],
    ["a link under an unknown genre", `# genre: logic\nhttps://sudokuwiki.org/sudoku.htm?bd=${LINE}`, [LINE]],
  ])("reads %s", async (_, text, lines) => expect(await read(text)).toEqual(lines.map(sudoku)));

  it("lets no title overrule the genre that was given", async () => {
    expect(await read(`Shikaku\n7 7\n${grid}`, { genre: "nurikabe" })).toEqual(expectedOf("grid-no-size"));
  });

  it("refuses a full board when its puzzle may be too far above", async () => {
    const text = `1...31....42...3\n${"4...31....42...3\n".repeat(2000)}1234341221434321`;
    await expect(read(text)).rejects.toThrow("solves none of the last 1000 puzzles");
  });

  it("reads grids without their size one after another, and across a blank line", async () => {
    const text = `${grid}\n${grid.replace("\n2", "\n\n2")}\n${grid.replaceAll(" ", "")}`;
    expect(await read(text, { genre: "nurikabe" })).toEqual([1, 2, 3].flatMap(() => expectedOf("grid-no-size")));
  });

  it.each([
    [textOf("hodoku-placed.txt").replace(":::", ":512 613::"), 'deleted candidates ("512 613")'],
    [`${SOLVED}\n${LINE}`, "its solution stands above it"],
    [`Killer Sudoku\n${OPEN}`, 'called "Killer", and as a 9x9 sudoku it has more than one solution'],
    [`My diagonal sudokus\n1.\n${LINE}\n2.\n${OPEN}`, 'called "diagonal"'],
    [`Sudoku X\n${drawn(OPEN, ".")}`, 'called "Sudoku X"'],
    [`puzzle,kind\n${OPEN},jigsaw`, 'called "jigsaw"'],
    [JSON.stringify({ puzzle: OPEN, type: "anti-knight" }), 'called "anti-knight"'],
    [JSON.stringify({ puzzle: OPEN, killer: [[0, 1]] }), 'called "killer"'],
    [JSON.stringify({ puzzle: OPEN, is_anti_king: true }), 'called "anti king"'],
    ["Killer\n9...31....42...3", "r1c1"],
    ["quizzes,solutions", 'no puzzle under the header "quizzes,solutions"'],
    [`1,,2,,3\n${LINE}`, 'found "1,,2,,3"'],
    [joined([...cellsOf(BOTTOMLESS), TABLE[0]]), "empty or missing row"],
    [joined(cellsOf(LINE, "0").slice(0, 8)), "only 8 of its 9 rows"],
    [
      `# genre: nurikabe\n7,7\n${grid.replaceAll(" ", ",").replaceAll(".", "").trim().replace(/\n.*$/, "")}`,
      "empty or lost",
    ],
    [joined(TABLE.with(2, TABLE[2].with(0, "#VALUE!"))), 'line 3 has "#VALUE!"'],
    [joined(TABLE.toSpliced(2, 0, ["Print large"])), 'before line 3 ("Print large")'],
    [`${LINE},${OTHER.slice(1)}`, "has 80 characters"],
    [`${LINE},${SOLVED.slice(0, 20)}${LINE.slice(20)}`, "half a solution"],
    [`4xxx31xxxx42xx3\n${LINE}`, 'found "4xxx'],
    [`Puzzle 1\n${LINE}\nPuzzle 2`, 'found "Puzzle 2"'],
    [joined(TABLE.slice(1)), "empty or missing row"],
    [joined([FROM_ONE, ...TABLE.slice(1)]), "empty or missing row"],
    [joined([...TABLE, TABLE[0]]), "10 rows and 9 columns"],
    [joined(TABLE.with(3, TABLE[3].slice(1))), "line 4"],
    [joined(TABLE.with(0, TABLE[0].with(2, "n/a"))), 'line 1 has "n/a"'],
    [`${drawn(LINE, ".")}${drawn(LINE, ".").slice(0, 18)}`, "10 rows"],
    ["1 | . . .\n. . | 2 .\n. . . | 3\n. | 4 . .", "bars do not draw the boxes"],
    [grid, "Choose with --genre"],
    [`# genre: nurikabe\n${grid.slice(0, 70)}`, "does not give its size, and as a 7x5 nurikabe"],
    [JSON.stringify(numbers.with(2, numbers[2].slice(1))), "row 3 has 8 cells"],
    [JSON.stringify({ puzzle: LINE, cages: [[0, 1]] }), '"cages"'],
  ])("refuses %j", async (text, cause) => {
    const error = await read(text).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^in\.json, puzzle \d \(line \d+\): /);
    expect(error.message).toContain(cause);
  });
});
