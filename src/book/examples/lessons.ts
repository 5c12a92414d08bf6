// Worked examples for a reader who has never seen the genre: three steps each, chosen to show its own rules at work.
// A step says only where to look. What it finds there is read off the solution, so no step can print a wrong mark.
import type { Puzzle } from "../../genre/genre.js";
import type { Phrase } from "../../language/words.js";

/** Places as "row,col" from 0, with halves for edges, or blocks such as "0,0-1,1", with spaces between them. */
export type Places = string;

interface LessonStep {
  says: Phrase;
  /** What the solver has filled in since the step before, by kind of mark. */
  after?: Record<string, Places>;
  /** The cells that the words call {a}, {b} and so on. */
  letters?: Places;
  hatch?: Places;
  /** For a kind of mark that lies between cells, a cell stands for all of them around it. */
  finds: Record<string, Places>;
}

export interface Lesson {
  genre: string;
  /** By default the genre's own example. */
  puzzle?: Omit<Puzzle, "genre">;
  steps: LessonStep[];
}

function sized(side: number, clues: object): Lesson["puzzle"] {
  return { size: { width: side, height: side }, clues };
}

function digits(rows: string): (number | null)[][] {
  return rows.split(" ").map((row) => [...row].map((digit) => (digit === "." ? null : Number(digit))));
}

function numbers(rows: string): (number | null)[][] {
  return rows.split(" / ").map((row) => row.split(" ").map((number) => (number === "." ? null : Number(number))));
}

function lines(text: string): number[][][] {
  return text.split(" ").map((line) => line.split(">").map((place) => place.split(",").map(Number)));
}

function cages(...texts: string[]): object[] {
  return texts.map((text) => {
    const [clue, cells] = text.split(" ");
    return { cells: lines(cells)[0], operation: /\D/.exec(clue)?.[0] ?? null, value: parseInt(clue) };
  });
}

function sums(across: number | null = null, down: number | null = null): object {
  return { across, down };
}

export const LESSONS: readonly Lesson[] = [
  {
    genre: "logic-of-life",
    steps: [
      { says: "lesson.logic-of-life.1", letters: "0,0", hatch: "0,1 1,0 1,1", finds: { shaded: "0,0" } },
      { says: "lesson.logic-of-life.2", letters: "0,1 1,0", finds: { shaded: "0,1 1,0" } },
      {
        says: "lesson.logic-of-life.3",
        after: { shaded: "2,0 2,1 3,0-4,1 3,2 4,2 4,3 4,4 3,4" },
        letters: "3,1 2,2",
        hatch: "2,0 4,2",
        finds: { shaded: "2,2" },
      },
    ],
  },
  {
    genre: "hitori",
    steps: [
      { says: "lesson.hitori.1", letters: "1,1 3,1 2,1", hatch: "1,1 3,1", finds: { shaded: "2,1" } },
      { says: "lesson.hitori.2", letters: "2,1 2,0 4,1", hatch: "2,1", finds: { shaded: "2,0 4,1" } },
      { says: "lesson.hitori.3", letters: "3,1 1,1 3,2", hatch: "3,1", finds: { shaded: "3,1 1,1 3,2" } },
    ],
  },
  {
    genre: "yajisan-kazusan",
    steps: [
      { says: "lesson.yajisan-kazusan.1", letters: "0,2", hatch: "0,0 0,1", finds: { shaded: "0,2" } },
      { says: "lesson.yajisan-kazusan.2", letters: "0,1 0,3 1,2", finds: { shaded: "0,1 0,3 1,2" } },
      { says: "lesson.yajisan-kazusan.3", letters: "0,3", hatch: "0,3", finds: { shaded: "1,3-4,3" } },
    ],
  },
  {
    genre: "heyawake",
    steps: [
      { says: "lesson.heyawake.1", letters: "0,2 0,4", finds: { shaded: "0,2 0,4" } },
      { says: "lesson.heyawake.2", letters: "1,3 0,3", finds: { shaded: "0,1 0,3 1,2-1,4" } },
      { says: "lesson.heyawake.3", letters: "1,1", hatch: "1,2 1,3", finds: { shaded: "1,1" } },
    ],
  },
  {
    genre: "slitherlink",
    steps: [
      { says: "lesson.slitherlink.1", letters: "1,3", finds: { fence: "1,3" } },
      { says: "lesson.slitherlink.2", letters: "0,0 4,4", finds: { fence: "-0.5,0 0,-0.5 4.5,4 4,4.5" } },
      { says: "lesson.slitherlink.3", letters: "2,2", hatch: "1,3", finds: { fence: "1.5,2 2,2.5" } },
    ],
  },
  {
    genre: "masyu",
    steps: [
      { says: "lesson.masyu.1", letters: "1,1 1,3", finds: { line: "1,1.5 1,2.5 1.5,1 2.5,1 1.5,3 2.5,3" } },
      { says: "lesson.masyu.2", letters: "3,0 4,3", finds: { line: "2.5,0 3.5,0 4,2.5 4,3.5" } },
      { says: "lesson.masyu.3", letters: "4,0 4,4", finds: { line: "4,0.5 3.5,4" } },
    ],
  },
  {
    genre: "yajilin",
    steps: [
      { says: "lesson.yajilin.1", letters: "3,3 4,3", hatch: "2,3", finds: { shaded: "3,3 4,3" } },
      { says: "lesson.yajilin.2", letters: "3,3", hatch: "2,3 3,2", finds: { line: "3,3.5 3.5,3" } },
      { says: "lesson.yajilin.3", letters: "4,4", hatch: "0,4", finds: { shaded: "4,4" } },
    ],
  },
  {
    genre: "mid-loop",
    steps: [
      { says: "lesson.mid-loop.1", finds: { line: "0.5,0 2.5,0 2,1.5" } },
      { says: "lesson.mid-loop.2", letters: "0,0 1,0", finds: { line: "0,0.5 1,0.5 1.5,0" } },
      { says: "lesson.mid-loop.3", letters: "2,0 3,0", finds: { line: "2,0.5 3,0.5 3.5,0" } },
    ],
  },
  {
    genre: "fillomino",
    steps: [
      { says: "lesson.fillomino.1", letters: "4,4 3,4", finds: { digit: "3,4", border: "2.5,4 3,3.5 4,3.5" } },
      { says: "lesson.fillomino.2", letters: "1,3 0,3", finds: { digit: "0,3" } },
      { says: "lesson.fillomino.3", letters: "2,4 2,3", hatch: "0,4 1,4", finds: { digit: "2,4" } },
    ],
  },
  {
    genre: "polycubeous",
    steps: [
      { says: "lesson.polycubeous.1", letters: "2,2,0 2,2,1 2,1,0", finds: { digit: "2,1,0" } },
      { says: "lesson.polycubeous.2", letters: "0,2,1 1,2,1", hatch: "0,2,0 0,1,1", finds: { digit: "1,2,1" } },
      {
        says: "lesson.polycubeous.3",
        after: { digit: "1,1,0 0,0,0 1,0,0 1,0,1 1,1,1" },
        letters: "0,1,0",
        hatch: "0,0,1 0,1,1",
        finds: { digit: "0,1,0" },
      },
    ],
  },
  {
    genre: "boxing-match",
    steps: [
      { says: "lesson.boxing-match.1", letters: "1,4", hatch: "1,3-2,4", finds: { border: "1,3-2,4" } },
      { says: "lesson.boxing-match.2", letters: "4,4", hatch: "3,2-4,4", finds: { border: "3,2-4,4" } },
      { says: "lesson.boxing-match.3", letters: "4,0", hatch: "2,0-4,1", finds: { border: "2,0-4,1" } },
    ],
  },
  {
    genre: "nuri-uzu",
    steps: [
      { says: "lesson.nuri-uzu.1", letters: "3,0 4,1", hatch: "4,0", finds: { shaded: "3,0 4,1" } },
      { says: "lesson.nuri-uzu.2", letters: "1,1 3,3", hatch: "0,1 4,3", finds: { shaded: "1,1 3,3" } },
      {
        says: "lesson.nuri-uzu.3",
        after: { shaded: "2,1 3,1 3,2" },
        letters: "4,2 4,4",
        hatch: "4,3",
        finds: { shaded: "4,2 4,4" },
      },
    ],
  },
  {
    genre: "akari",
    steps: [
      { says: "lesson.akari.1", letters: "3,1", finds: { bulb: "2,1 3,0 4,1" } },
      { says: "lesson.akari.2", letters: "2,3 2,4", finds: { bulb: "1,4 3,4" } },
      { says: "lesson.akari.3", letters: "1,3 0,3 1,0", finds: { bulb: "0,3" } },
    ],
  },
  {
    genre: "sudoku",
    steps: [
      { says: "lesson.sudoku.1", letters: "0,1", hatch: "0,0-1,1", finds: { digit: "0,1" } },
      { says: "lesson.sudoku.2", letters: "2,0 2,1", hatch: "2,0-2,3", finds: { digit: "2,0 2,1" } },
      { says: "lesson.sudoku.3", letters: "0,3 1,3", hatch: "0,3-3,3", finds: { digit: "0,3 1,3" } },
    ],
  },
  {
    genre: "still-life-sudoku",
    steps: [
      { says: "lesson.still-life-sudoku.1", letters: "1,5 2,4", finds: { digit: "2,4" } },
      {
        says: "lesson.still-life-sudoku.2",
        after: { digit: "0,5 3,4", shaded: "0,5" },
        letters: "0,5",
        hatch: "0,4-1,5",
        finds: { shaded: "0,4 1,4 1,5" },
      },
      {
        says: "lesson.still-life-sudoku.3",
        after: { shaded: "0,0-1,1 1,2" },
        letters: "0,1 0,2",
        finds: { shaded: "0,2" },
      },
    ],
  },
  {
    genre: "amalgam",
    steps: [
      { says: "lesson.amalgam.1", letters: "4,2 2,4", finds: { nuriUzuAt: "4,2", midLoopAt: "2,4" } },
      { says: "lesson.amalgam.2", letters: "4,2 4,3 5,2", finds: { shaded: "4,3 5,2" } },
      { says: "lesson.amalgam.3", letters: "2,4 3,4", finds: { line: "2.5,4 2,4.5 3,4.5" } },
    ],
  },
  {
    genre: "shikaku",
    steps: [
      { says: "lesson.shikaku.1", letters: "4,0", hatch: "2,0-4,1", finds: { border: "2,0-4,1" } },
      { says: "lesson.shikaku.2", letters: "3,3", hatch: "0,2-3,3", finds: { border: "0,2-3,3" } },
      { says: "lesson.shikaku.3", letters: "0,4", hatch: "0,4-4,4", finds: { border: "0,4-4,4" } },
    ],
  },
  {
    genre: "hashi",
    puzzle: sized(5, { cells: digits("2.4.1 ..... 3.8.4 ..... 3.6.3") }),
    steps: [
      { says: "lesson.hashi.1", letters: "2,2", finds: { bridge: "2,2" } },
      { says: "lesson.hashi.2", letters: "4,2", finds: { bridge: "4,2" } },
      { says: "lesson.hashi.3", letters: "4,0 4,4", finds: { bridge: "4,0 4,4" } },
    ],
  },
  {
    genre: "killer-sudoku",
    steps: [
      { says: "lesson.killer-sudoku.1", letters: "1,1", hatch: "0,0 0,1 1,0", finds: { digit: "1,1" } },
      { says: "lesson.killer-sudoku.2", letters: "1,3 2,3", hatch: "1,3 2,3", finds: { digit: "1,3 2,3" } },
      { says: "lesson.killer-sudoku.3", letters: "3,2 3,3", hatch: "3,2 3,3", finds: { digit: "3,2 3,3" } },
    ],
  },
  {
    genre: "kakuro",
    puzzle: sized(4, {
      cells: [
        [sums(), sums(null, 4), sums(null, 14), sums()],
        [sums(3), null, null, sums(null, 17)],
        [sums(16), null, null, null],
        [sums(), sums(16), null, null],
      ],
    }),
    steps: [
      { says: "lesson.kakuro.1", letters: "1,1", hatch: "1,2 2,1", finds: { digit: "1,1" } },
      { says: "lesson.kakuro.2", letters: "1,2 2,1", finds: { digit: "1,2 2,1" } },
      { says: "lesson.kakuro.3", letters: "3,3", hatch: "3,2 2,3", finds: { digit: "3,3" } },
    ],
  },
  {
    genre: "star-battle",
    steps: [
      { says: "lesson.star-battle.1", letters: "1,1 1,2", hatch: "0,1 0,2", finds: { star: "0,0 0,3 0,4 1,1 1,2" } },
      { says: "lesson.star-battle.2", letters: "2,1", hatch: "1,0 2,0", finds: { star: "3,0 4,0 2,1" } },
      { says: "lesson.star-battle.3", letters: "3,1", hatch: "1,1-3,1 3,0 4,0", finds: { star: "3,1" } },
    ],
  },
  {
    genre: "nurikabe",
    steps: [
      { says: "lesson.nurikabe.1", letters: "0,2 1,1", hatch: "0,1 1,2", finds: { shaded: "0,2 1,1" } },
      { says: "lesson.nurikabe.2", letters: "0,1", hatch: "0,1", finds: { shaded: "0,0-2,0 2,1 3,0" } },
      { says: "lesson.nurikabe.3", letters: "0,2 0,3", finds: { shaded: "0,3" } },
    ],
  },
  {
    genre: "futoshiki",
    puzzle: sized(4, {
      cells: digits(".... .... .2.. ...4"),
      greater: lines("0,0>0,1 0,1>0,2 0,2>0,3 1,3>1,2 2,1>2,0"),
    }),
    steps: [
      { says: "lesson.futoshiki.1", letters: "2,0", hatch: "2,1", finds: { digit: "2,0" } },
      { says: "lesson.futoshiki.2", letters: "0,0 0,3", hatch: "0,0-0,3", finds: { digit: "0,0-0,3" } },
      { says: "lesson.futoshiki.3", letters: "2,2 2,3", hatch: "2,0-2,3", finds: { digit: "2,2 2,3" } },
    ],
  },
  {
    genre: "skyscrapers",
    puzzle: sized(4, {
      cells: digits(".... .... .... ...."),
      top: [null, 2, null, null],
      bottom: [null, null, 1, null],
      left: [4, 1, null, null],
      right: [null, null, null, 2],
    }),
    steps: [
      { says: "lesson.skyscrapers.1", letters: "0,0 0,3", hatch: "0,0-0,3", finds: { digit: "0,0-0,3" } },
      { says: "lesson.skyscrapers.2", letters: "1,0", hatch: "1,0-1,3", finds: { digit: "1,0" } },
      { says: "lesson.skyscrapers.3", letters: "1,1", hatch: "0,1-3,1", finds: { digit: "1,1" } },
    ],
  },
  {
    genre: "binairo",
    puzzle: sized(6, { cells: digits(".11.0. ....00 0..... .01... .....0 ...0.0"), distinct: true }),
    steps: [
      { says: "lesson.binairo.1", letters: "0,0 0,3", hatch: "0,1 0,2", finds: { digit: "0,0 0,3" } },
      { says: "lesson.binairo.2", letters: "1,0", hatch: "0,0 2,0", finds: { digit: "1,0" } },
      { says: "lesson.binairo.3", letters: "2,5 3,5", hatch: "0,5-5,5", finds: { digit: "0,5 2,5 3,5" } },
    ],
  },
  {
    genre: "binairo",
    puzzle: sized(6, {
      cells: digits("...... 01.... ...... ....10 ....1. .1...1"),
      same: lines("0,3>0,4 1,2>2,2 3,2>3,3 3,2>4,2 4,3>4,4"),
      different: lines("0,2>1,2"),
      distinct: false,
    }),
    steps: [
      { says: "lesson.binairo.signs.1", letters: "4,3", hatch: "4,4", finds: { digit: "4,3" } },
      { says: "lesson.binairo.signs.2", letters: "4,2 4,5", hatch: "4,3 4,4", finds: { digit: "4,2 4,5" } },
      {
        says: "lesson.binairo.signs.3",
        after: { digit: "3,2 3,3 2,2 1,2" },
        letters: "0,2",
        hatch: "1,2",
        finds: { digit: "0,2" },
      },
    ],
  },
  {
    genre: "still-life-sudoku",
    puzzle: sized(6, {
      cells: digits("..3... .5..23 1....5 ....1. ...... 5....4"),
      circles: lines("1,0 2,3 2,4 3,2 4,5 5,1 5,5").flat(),
      squares: lines("1,2 3,3 4,2").flat(),
      doubleArrows: [],
      palindromes: [],
    }),
    steps: [
      {
        says: "lesson.still-life-sudoku.2",
        after: { shaded: "5,5" },
        letters: "5,5",
        hatch: "4,4-5,5",
        finds: { shaded: "4,4 4,5 5,4" },
      },
      {
        says: "lesson.still-life-sudoku.plain.2",
        after: { digit: "1,2", shaded: "0,1-1,3 2,1 2,2" },
        letters: "1,2 2,3",
        finds: { shaded: "2,3" },
      },
      {
        says: "lesson.still-life-sudoku.3",
        after: { shaded: "0,4-1,5 2,4" },
        letters: "1,5 2,5",
        finds: { shaded: "2,5" },
      },
    ],
  },
  {
    genre: "variant-sudoku",
    puzzle: sized(4, {
      cells: digits(".4.. ...4 .... ...."),
      constraints: lines("0,0>1,0>2,0>3,0 0,2>0,3>1,3 3,1>2,1>2,2").map((cells) => ({ type: "thermo", cells })),
    }),
    steps: [
      { says: "lesson.variant-sudoku.thermo.1", letters: "0,0 3,0", finds: { digit: "0,0-3,0" } },
      { says: "lesson.variant-sudoku.thermo.2", letters: "0,2 0,3", finds: { digit: "0,2 0,3" } },
      { says: "lesson.variant-sudoku.thermo.3", letters: "1,1", hatch: "0,0-1,1", finds: { digit: "1,1" } },
    ],
  },
  {
    genre: "hidato",
    puzzle: sized(5, {
      cells: numbers("18 21 20 . . / . . . 25 . / . 15 . 12 . / 1 3 6 . . / . 4 . . 8"),
      diagonal: true,
    }),
    steps: [
      { says: "lesson.hidato.1", letters: "4,2", hatch: "4,1 3,2", finds: { digit: "4,2" } },
      { says: "lesson.hidato.2", letters: "1,1", hatch: "0,0 0,2", finds: { digit: "1,1" } },
      { says: "lesson.hidato.3", letters: "1,0 2,0", hatch: "0,0 2,1", finds: { digit: "1,0 2,0" } },
    ],
  },
  {
    genre: "hidato",
    puzzle: sized(5, {
      cells: numbers(". . . 12 . / . 17 . . 10 / . . . 6 . / . . . 3 . / 21 . 25 . 1"),
      diagonal: false,
    }),
    steps: [
      { says: "lesson.hidato.orthogonal.1", letters: "0,4", hatch: "0,3 1,4", finds: { digit: "0,4" } },
      { says: "lesson.hidato.orthogonal.2", letters: "4,3", hatch: "4,2 3,3 4,4", finds: { digit: "4,3" } },
      { says: "lesson.hidato.orthogonal.3", letters: "3,4 2,4", hatch: "3,3", finds: { digit: "3,4 2,4" } },
    ],
  },
  {
    genre: "number-path",
    puzzle: sized(5, { cells: digits("...5. 3.67. ..... ..41. ...2."), walls: [] }),
    steps: [
      { says: "lesson.number-path.1", letters: "0,0 0,4", finds: { line: "0,0 0,4 4,0 4,4" } },
      { says: "lesson.number-path.2", hatch: "0,3 1,3 3,2 3,3", finds: { line: "3,2.5 0.5,3" } },
      { says: "lesson.number-path.3", letters: "0,3 0,2", finds: { line: "0,2.5" } },
    ],
  },
  {
    genre: "queens",
    puzzle: sized(5, { regions: digits("00112 01112 00003 44003 44333") }),
    steps: [
      { says: "lesson.queens.1", letters: "0,3 1,3", hatch: "0,4 1,4", finds: { queen: "2,4-4,4 0,3 1,3" } },
      { says: "lesson.queens.2", letters: "3,2 3,3", hatch: "4,2 4,3", finds: { queen: "4,0 4,1 3,2 3,3" } },
      {
        says: "lesson.queens.3",
        after: { queen: "2,0-2,2" },
        letters: "2,3",
        hatch: "2,0-2,4",
        finds: { queen: "2,3" },
      },
    ],
  },
  {
    genre: "calcudoku",
    puzzle: sized(4, {
      cages: cages(
        "3/ 0,0>0,1",
        "2 0,2",
        "12* 0,3>1,3",
        "6* 1,0>2,0",
        "6+ 1,1>1,2>2,1",
        "2/ 2,2>2,3",
        "2/ 3,0>3,1",
        "3/ 3,2>3,3",
      ),
    }),
    steps: [
      { says: "lesson.calcudoku.1", letters: "0,2", finds: { digit: "0,2" } },
      { says: "lesson.calcudoku.2", letters: "0,3 1,3", hatch: "0,0 0,1", finds: { digit: "0,3 1,3" } },
      { says: "lesson.calcudoku.3", letters: "3,2 3,3", hatch: "1,3", finds: { digit: "3,2 3,3" } },
    ],
  },
  {
    genre: "suguru",
    puzzle: sized(5, {
      regions: digits("00011 20011 22331 22433 44443"),
      cells: digits("31.3. ....2 2.... 15... 42..3"),
    }),
    steps: [
      { says: "lesson.suguru.1", letters: "1,0 2,1", hatch: "1,0-3,0 2,1 3,1", finds: { digit: "1,0 2,1" } },
      { says: "lesson.suguru.2", letters: "1,1", hatch: "0,0-2,0 0,1", finds: { digit: "1,1" } },
      { says: "lesson.suguru.3", letters: "4,3", hatch: "4,0-4,3 3,2", finds: { digit: "4,3" } },
    ],
  },
  {
    genre: "lits",
    puzzle: sized(6, { regions: digits("000011 023311 223111 233311 224333 444333") }),
    steps: [
      { says: "lesson.lits.1", letters: "5,0", finds: { shaded: "4,2 5,0-5,2" } },
      { says: "lesson.lits.2", letters: "4,1", finds: { shaded: "4,1" } },
      { says: "lesson.lits.3", letters: "0,3 1,0", finds: { shaded: "0,0-0,2" } },
    ],
  },
  {
    genre: "nonogram",
    puzzle: sized(5, { rows: [[1, 1], [5], [5], [3], [1]], columns: [[2], [4], [4], [4], [2]] }),
    steps: [
      { says: "lesson.nonogram.1", letters: "1,0 2,0", finds: { shaded: "1,0-2,4" } },
      { says: "lesson.nonogram.2", letters: "0,0 0,4", finds: { shaded: "0,0 3,0 4,0 0,4 3,4 4,4" } },
      { says: "lesson.nonogram.3", letters: "0,1 0,3", finds: { shaded: "0,1-0,3" } },
    ],
  },
  {
    genre: "tents",
    puzzle: sized(6, {
      trees: lines("0,4 1,1 1,2 3,2 3,4 3,5 5,2").flat(),
      rows: [1, 2, 1, 1, 1, 1],
      columns: [1, 2, 0, 1, 1, 2],
    }),
    steps: [
      { says: "lesson.tents.1", letters: "0,2", finds: { tent: "0,2 2,2 4,2" } },
      { says: "lesson.tents.2", letters: "1,2 1,3", finds: { tent: "1,3 0,3 1,4 2,3 2,4" } },
      { says: "lesson.tents.3", letters: "0,4 0,5", finds: { tent: "0,5" } },
    ],
  },
  {
    genre: "battleships",
    puzzle: sized(6, {
      fleet: [3, 2, 2, 1, 1, 1],
      rows: [2, 2, 2, 1, 2, 1],
      columns: [5, 0, 1, 2, 0, 2],
      cells: digits("...... ...... ...... ...1.. ...... ......").map((row) => row.map((piece) => piece && "bottom")),
    }),
    steps: [
      { says: "lesson.battleships.1", letters: "3,3 2,3", finds: { shaded: "2,3" } },
      { says: "lesson.battleships.2", letters: "1,3", finds: { shaded: "0,3 1,3 5,3 1,2-4,2 1,4-4,4 4,3" } },
      { says: "lesson.battleships.3", letters: "3,0", finds: { shaded: "0,0-5,0" } },
    ],
  },
];
