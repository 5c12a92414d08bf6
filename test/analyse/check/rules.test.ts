import { describe, expect, test } from "vitest";
import { checkBoard } from "../../../src/analyse/check.js";
import { GENRES } from "../../../src/genres/index.js";
import { cellPuzzle, grid, points, puzzle, rect } from "../../support/puzzles.js";
import { marksOf } from "./support.js";

const empty = (side) => Array(side).fill(".".repeat(side)).join("/");
const arrow = (at, direction, count) => ({ at, direction, count });
const block = (across = null, down = null) => ({ across, down });
const SCATTERED = [
  ["s11 s12", "r2c2 and r2c3 share an edge", [1, 2]],
  ["s01 s10", "cut r1c1 off from", [0, 0]],
];
const LOOP = [
  ["l30-31-32 l31-21", "branches at r4c2", [3, 1]],
  ["l20-21-31-30-20 l03-04", "leaves out the line at r1c4", [0, 3.5]],
  ["l40-41 !l40-30", "dead end at r5c1", [4, 0]],
];
const SUDOKU = [
  ["d30=2 d33=2", "two 2s in row 4, at r4c1 and r4c4", [3, 3]],
  ["d03=2 d33=2", "two 2s in column 4", [0, 3]],
  ["d22=2 d33=2", "two 2s in the box at r3c3", [2, 2]],
  ["d33=2 d33=3", "r4c4 holds both 2 and 3", [3, 3]],
  ["d33=5", "r4c4 holds 5, but numbers run from 1 to 4", [3, 3]],
  ["!d33=1 !d33=2 !d33=3 !d33=4", "r4c4 has every number ruled out", [3, 3]],
  ["!d30-31-32-33=2", "No cell of row 4 is left for its 2", [3, 0]],
];
const stillLife = (clues) => cellPuzzle("still-life-sudoku", empty(4), clues);
const amalgam = (circles, clones = [rect(0, 6, 1, 1), rect(6, 0, 1, 1)]) =>
  puzzle("amalgam", "7x7", { innerSize: 4, circles, clones });

/** Boards, and for each: marks that break one rule, part of the sentence, and a place that must be highlighted. */
const BOARDS = [
  [
    cellPuzzle("logic-of-life", "..../.O../..../...?"),
    [
      ["s00 s02 s20 s22", "The O at r2c2 must be alive after the step, but it has at least 4", [1, 1]],
      ["!s33 !s22", "The ? at r4c4 must change", [3, 3]],
      ...SCATTERED,
    ],
  ],
  [
    cellPuzzle("logic-of-life", "..../.X../..../...."),
    [
      [
        "s00 s02 s22 !s01-10-11-12-20-21",
        "The X at r2c2 must be dead after the step, but it is unshaded and has 3",
        [1, 1],
      ],
    ],
  ],
  [
    cellPuzzle("hitori", "1.1./..../1.../...."),
    [
      ["!s00 !s02", "The 1s at r1c1 and r1c3 are both unshaded in one row", [0, 2]],
      ["!s00 !s20", "in one column", [2, 0]],
      ...SCATTERED,
    ],
  ],
  // Nothing more can be shaded here, so no dots are needed.
  [cellPuzzle("hitori", "1./1."), [["s01", "r1c1 and r2c1 are both unshaded", [1, 0]]]],
  [
    puzzle("yajisan-kazusan", "5x4", { arrows: [arrow([3, 0], "right", 1)] }),
    [
      ["!s30 s32 s34", "arrow at r4c1 needs 1 shaded cell in its direction, but has 2", [3, 4]],
      ["!s30-31-32-33-34", "is left with none", [3, 0]],
      ...SCATTERED,
    ],
  ],
  [
    puzzle("heyawake", "5x4", {
      rooms: [rect(0, 0, 4, 3, { count: null }), rect(0, 3, 4, 1, { count: 1 }), rect(0, 4, 4, 1, { count: null })],
    }),
    [
      ["s03 s23", "room at r1c4 needs 1 shaded cell, but has 2", [2, 3]],
      ["!s03-13-23-33", "is left with none", [0, 3]],
      ["!s11-12-13-14", "run from r2c3 to r2c5 crosses two room borders", [1, 3]],
      ...SCATTERED,
    ],
  ],
  [
    cellPuzzle("slitherlink", "..../.1../..3./...."),
    [
      ["f21-11-12-22", "The 1 at r2c2 needs 1 line round it, but has 3", [1, 1]],
      ["!f23-33-32", "The 3 at r3c3 needs 3 lines round it, but can have only 2", [2, 2]],
      ["f00-01-11-10-00", "The 1 at r2c2 needs 1 line round it, but the closed loop gives it 0", [1, 1]],
      ["f00-01-02 f01-11", "branches at the top right corner of r1c1", [-0.5, 0.5]],
      ["f30-31-32 f21-31-41", "crosses itself at the bottom right corner of r3c1", [2.5, 0.5]],
      ["f00-01-11-10-00 f43-44", "only one loop", [3.5, 3]],
      ["f00-01 !f00-10", "dead end at the top left corner of r1c1", [-0.5, -0.5]],
      ["f00-01 f03-04 !f01-02 !f11-12 !f21-22 !f31-32 !f41-42", "cannot be joined into one loop", [-0.5, 3]],
    ],
  ],
  [
    cellPuzzle("masyu", "...../...../..w../...../....."),
    [
      ["l21-22-12", "turns on the white pearl at r3c3", [2, 2]],
      ["l20-21-22-23-24", "turns on neither side of", [2, 2]],
      ["!l21-22-12", "cannot go straight through", [2, 2]],
      ["l00-01-11-10-00", "closed, but misses the white pearl", [2, 2]],
      ...LOOP,
    ],
  ],
  [
    cellPuzzle("masyu", "...../...../..b../...../....."),
    [
      ["l21-22-23", "goes straight through the black pearl", [2, 2]],
      ["l22-23-13", "turns right next to", [2, 2]],
      ["l22-23 !l23-24", "no room to turn", [2, 2]],
    ],
  ],
  [
    puzzle("yajilin", "5x5", { arrows: [arrow([1, 0], "right", 1)] }),
    [
      ["s32 s33", "r4c3 and r4c4 share an edge", [3, 3]],
      ["s10", "shading on the clue cell r2c1", [1, 0]],
      ["l10-11", "runs into the clue cell r2c1", [1, 0]],
      ["s22 l22-23", "runs into the shaded cell r3c3", [2, 2]],
      ["s12 s14", "needs 1 shaded cell in its direction, but has 2", [1, 0]],
      ["l11-12-13-14", "is left with none", [1, 0]],
      ["!s00", "r1c1 is unshaded, but the loop cannot pass", [0, 0]],
      ["l33-34-44-43-33", "closed loop misses r1c1 and r1c2", [0, 1]],
      ...LOOP,
    ],
  ],
  [
    puzzle("mid-loop", "5x5", {
      circles: [
        [1, 2],
        [2.5, 4],
      ],
    }),
    [
      ["l11-12-02", "turns on the circle at r2c3", [1, 2]],
      ["l01-11-12-13-14", "circle at r2c3 cannot be halfway", [1, 2]],
      ["l24-34-44 l24-23", "circle between r3c5 and r4c5 cannot be halfway", [2.5, 4]],
      ["!l24-34", "cannot pass through the circle between", [2.5, 4]],
      ["l30-31-41-40-30", "closed, but misses the circle at r2c3", [1, 2]],
      ...LOOP,
    ],
  ],
  [
    cellPuzzle("fillomino", "3.../..../..2./...."),
    [
      ["d01-02-03=3", "region of the 3 at r1c1 already has 4 cells", [0, 3]],
      ["b01-00-10", "region of the 3 at r1c1 is walled in with only 1 cell", [0, 0]],
      ["d01-10=4", "region of the 3 at r1c1 is walled in", [0, 0]],
      ["d23=2 b22-23", "border between r3c3 and r3c4 has 2s on both sides", [2, 2.5]],
      ["b12-22-21 b13-23 b22-32-31 b23-33", "has 2s on both sides", [2.5, 2]],
      ["d12-13-02-03=4 b02-03", "border between r1c3 and r1c4 cuts through a region", [0, 2.5]],
      ["d02=4 !b00-01-02", "The 3 at r1c1 and the 4 at r1c3 are linked", [0, 1]],
      ["!b00-01 !d01=3", "includes r1c2, where 3 is ruled out", [0, 1]],
      ["d00=4", "r1c1 is given as 3, but holds 4", [0, 0]],
    ],
  ],
  [
    puzzle("polycubeous", "2x2x2", { layers: [grid("2./.#"), grid("../..")] }),
    [
      ["d001-011=2", "2 at L1r1c1 already has 3 cubes", [0, 1, 1]],
      ["b010-000-100 d001=3", "2 at L1r1c1 is walled in with only 1 cube", [0, 0, 0]],
      ["d001=2 b000-001", "has 2s on both sides", [0, 0, 0.5]],
      ["d110=1", "L1r2c2 takes no number", [1, 1, 0]],
    ],
  ],
  [
    cellPuzzle("boxing-match", "cs.c/...c/c..c/...."),
    [
      ["b10-00-01", "area at r1c1 holds 1 shape", [0, 0]],
      ["b00-10 b11-01-02", "holds a square, but is not a square", [0, 1]],
      ["b01-02 b11-12-22 b13-23", "holds two circles, but is a square", [1, 2]],
      ["b20-10-11-01-02", "is not a rectangle", [1, 0]],
      ["!b03-13-23", "linked cells at r1c4 holds 3 shapes", [2, 3]],
    ],
  ],
  [
    cellPuzzle("shikaku", "4.../..../..3./...9"),
    [
      ["b00-10 b11-01-02", "area at r1c1 has 2 cells, but its number is 4", [0, 1]],
      ["b02-03-13", "holds no number", [0, 3]],
      ["b20-10-11-01 b12-02-03", "is not a rectangle", [1, 0]],
      ["b01-02 b12-11-21 b10-20 b00-01", "border between r1c1 and r1c2 cuts through a rectangle", [0, 0.5]],
      ["!b22-23-33", "holds 2 numbers", [3, 3]],
      ["!b21-22-12", "has 4 cells, but its number is 3", [1, 1]],
      ["!b01-02-12 b01-11", "cuts through the rectangle of the linked cells", [0.5, 1]],
    ],
  ],
  [
    puzzle("nuri-uzu", "5x5", {
      circles: [
        [1, 1],
        [1, 3],
        [4, 0.5],
      ],
    }),
    [
      ["s41", "under the circle between r5c1 and r5c2 is shaded", [4, 1]],
      ["s33-34-43-44", "block at r4c4 is all shaded", [4, 4]],
      ["!s33-34-43-44", "block at r4c4 is all unshaded", [4, 4]],
      ["!s12", "circles at r2c2 and at r2c4 are in one unshaded area", [1, 2]],
      ["!s01 s21", "opposite r1c2 is the shaded r3c2", [2, 1]],
      ["!s30", "opposite r4c1 is no cell of the grid", [3, 0]],
      ["!s44 s34-43", "area at r5c5 is walled in without a circle", [4, 4]],
    ],
  ],
  [
    cellPuzzle("akari", "..../.1../..../..#."),
    [
      ["o00 o03", "bulbs at r1c1 and r1c4 light each other", [0, 3]],
      ["o32", "bulb at r4c3 is on a wall", [3, 2]],
      ["o01 o10", "The 1 at r2c2 needs 1 bulb beside it, but has 2", [1, 1]],
      ["!o01-10-12-21", "is left with none", [1, 1]],
      ["!o03-13-23-33", "could light r4c4", [3, 3]],
    ],
  ],
  [cellPuzzle("akari", "1../.../..."), [["o11 o02 o20", "needs 1 bulb beside it, but is left with none", [0, 0]]]],
  [
    cellPuzzle("sudoku", "1.../..../..../...."),
    [
      ["d03=1", "two 1s in row 1", [0, 0]],
      ["d00=2", "r1c1 is given as 1, but holds 2", [0, 0]],
      ["!d00=1", "r1c1 is given as 1, but that is ruled out", [0, 0]],
      ["d22=3 !d22=3", "r3c3 is 3, and also rules that out", [2, 2]],
      ...SUDOKU,
    ],
  ],
  [
    cellPuzzle("killer-sudoku", empty(4), {
      cages: [
        { cells: points("00 01"), sum: 6 },
        { cells: points("11 12 22"), sum: null },
      ],
    }),
    [
      ["d00=1 d01=2", "The 6 cage at r1c1 adds up to 3", [0, 1]],
      ["d00=1", "has 1 so far, and its 1 empty cell would make at most 5", [0, 1]],
      ["d11-22=1", "two 1s in the cage at r2c2", [2, 2]],
      ...SUDOKU,
    ],
  ],
  [
    puzzle("kakuro", "4x3", {
      cells: [
        [block(), block(null, 8), block(), block()],
        [block(9), null, null, null],
        [block(), null, null, null],
      ],
    }),
    [
      ["d11=1 d21=2", "The 8 down from r2c2 adds up to 3", [2, 1]],
      ["d13=8", "The 9 across from r2c2 has 8 so far, and its 2 empty cells would make at least 11", [1, 3]],
      ["d21-23=5", "two 5s in the run across from r3c2", [2, 3]],
      ["d10=1", "r2c1 takes no number", [1, 0]],
      ["d23=10", "numbers run from 1 to 9", [2, 3]],
    ],
  ],
  [
    stillLife({}),
    [
      ["s11 s00-01-02-10", "shaded cell r1c2 has at least 4 shaded cells around it, but needs 2 or 3", [0, 1]],
      ["s00 !s01-10", "shaded cell r1c1 has at most 1 shaded cell", [0, 0]],
      ["!s00 s01-10-11", "unshaded cell r1c1 has 3 shaded cells around it", [0, 0]],
      ...SUDOKU,
    ],
  ],
  [
    stillLife({ circles: points("00"), squares: points("33") }),
    [
      ["d00=1 s00-01", "circle at r1c1 holds 1, but counts 2 to 4", [0, 0]],
      ["d00=4 s01 !s10", "counts 2 to 3 in its own state", [0, 0]],
      ["d33=3 s23 !s32-22", "counts 1 (if unshaded) or 2 (if shaded) in the other state", [3, 3]],
      ["d33=3 s33-22", "square at r4c4 holds 3, but counts 0 to 2", [3, 3]],
    ],
  ],
  [
    stillLife({ doubleArrows: [points("10 11 12")], palindromes: [points("21 31 22 13")] }),
    [
      ["d10=1 d11=4 d12=2", "double arrow from r2c1 adds up to 4, but its ends to 3", [1, 1]],
      ["d10=4", "adds up to at most 4, but its ends to at least 5", [1, 1]],
      ["d10=1 s10-00", "circle at r2c1 holds 1", [1, 0]],
      ["d21=1 d13=2", "same digit at r3c2 and r2c4", [1, 3]],
      ["d13=1 !s13-02 s22-23", "r2c4 can be correct neither as a circle nor as a square", [1, 3]],
    ],
  ],
  [
    amalgam([
      [1, 1],
      [5, 3.5],
    ]),
    [
      ["N00 N01", "nuri-uzu grid is placed twice", [0, 1]],
      ["M44", "mid-loop grid at r5c5 reaches off the board", [4, 4]],
      ["N30", "nuri-uzu grid cuts the circle between r6c4 and r6c5", [5, 3.5]],
      ["N00 s55", "shading at r6c6, outside the nuri-uzu grid", [5, 5]],
      ["M00 l03-04", "a line at r1c5, outside the mid-loop grid", [0, 4]],
      ["s00 s40", "too far apart for the nuri-uzu grid", [4, 0]],
      ["s11", "under the circle at r2c2 is shaded", [1, 1]],
      ["s22-23-32-33", "all shaded", [3, 3]],
      ["N00 !s01 s21", "not symmetric", [0, 1]],
      ["l10-11-01", "turns on the circle at r2c2", [1, 1]],
      ["M00 l22-23-33-32-22", "closed, but misses the circle at r2c2", [1, 1]],
      ["s33 l32-33-23", "turns on the shaded cell r4c4", [3, 3]],
      ["s06 !s60", "clones differ in shading at r1c7 and r7c1", [6, 0]],
      ["l06-16", "clones differ in loop exits", [6, 0]],
      ["l30-31-32 l31-21", "branches at r4c2", [3, 1]],
    ],
  ],
  [
    puzzle("amalgam", "4x4", { ...amalgam([], [rect(0, 0, 1, 1), rect(3, 3, 1, 1)]).clues, innerSize: 2 }),
    [["N00 M22", "share no cell", [2, 2]]],
  ],
  [
    puzzle("star-battle", "4x4", { stars: 1, regions: grid("0001/0001/0022/3333") }),
    [
      ["*12 *23", "stars at r2c3 and r3c4 touch", [2, 3]],
      ["*00 *03", "Row 1 needs 1 star, but has 2, at r1c1 and r1c4", [0, 3]],
      ["*00 *30", "Column 1 needs 1 star, but has 2", [3, 0]],
      ["*02 *20", "region at r1c1 needs 1 star, but has 2", [2, 0]],
      ["!*03-13", "region at r1c4 needs 1 star, but is left with none", [1, 3]],
    ],
  ],
  [
    cellPuzzle("nurikabe", "2.3../...../...../....."),
    [
      ["s00", "The 2 at r1c1 is shaded", [0, 0]],
      ["s20-21-30-31", "block at r3c1 is all shaded", [3, 1]],
      ["!s01", "The 2 at r1c1 and the 3 at r1c3 are on one island", [0, 1]],
      ["!s10-20", "island of the 2 at r1c1 already has 3 cells", [2, 0]],
      ["s01-10", "The 2 at r1c1 is walled in with only 1 cell", [0, 0]],
      ["!s34 s24-33", "island at r4c5 is walled in without a number", [3, 4]],
      ["s01-34 !s11", "cut the shaded cell r1c2 off from r4c5", [0, 1]],
    ],
  ],
  [
    cellPuzzle("hashi", "1.2.1/...../3...2/...../2.3.."),
    [
      ["h00-02=1 h00-02=2", "The 1 at r1c1 needs 1 bridge, but has 2", [0, 0]],
      ["!h40-42=1", "The 3 at r5c3 needs 3 bridges, but can have only 2", [4, 2]],
      ["h02-42=1 h20-24=1", "between r1c3 and r5c3 crosses the one between r3c1 and r3c5", [2, 4]],
      ["h00-02=1 h02-04=1", "all islands must be connected", [0, 2]],
      ["h00-04=1", "from r1c1 to r1c5 does not run straight from one island to the next", [0, 4]],
      ["h20-40=3", "More than two bridges", [4, 0]],
      ["!h20-24=1 h20-24=2", "has no first", [2, 0]],
    ],
  ],
  [
    cellPuzzle("hidato", "1.../..#./..../...9", { diagonal: true }),
    [
      ["d01=2 d10=2", "The number 2 comes twice, at r1c2 and r2c1", [1, 0]],
      ["d01=9", "The number 9 comes twice", [3, 3]],
      ["d02=2", "The 1 at r1c1 does not touch the 2 at r1c3", [0, 2]],
      ["d03=3", "The 1 at r1c1 is too far from the 3 at r1c4", [0, 3]],
      ["d01=16", "r1c2 cannot take this mark", [0, 1]],
    ],
  ],
  [cellPuzzle("hidato", "1../.../...", { diagonal: false }), [["d11=2", "does not touch the 2 at r2c2", [1, 1]]]],
  [
    cellPuzzle("number-path", "1.3./..../.2../4...", { walls: [points("03 13")] }),
    [
      ["l00-01-02", "The line runs from 1 to 3, but 2 must come first", [0, 1]],
      ["l01-00-10", "The line passes through 1, which must be an end", [0, 0]],
      ["l03-13", "The wall between r1c4 and r2c4", [0.5, 3]],
      ["l00-10-20-21-11-01-02-12-22-32-31-30", "The line ends at 4, but has not visited r1c4", [3, 3]],
      ["l11-12-13 l12-22", "The line branches at r2c3", [1, 2]],
      ["l22-23-33-32-22", "closes into a loop", [3, 3]],
      ["l23-33 !l32-33", "dead end at r4c4", [3, 3]],
      ["!l23-33-32", "cannot get to r4c4", [3, 3]],
    ],
  ],
  [
    puzzle("queens", "5x5", { regions: grid("00011/00211/32214/33444/30444") }),
    [
      ["q00 q03", "Row 1 must have 1 queen, but has 2", [0, 3]],
      ["q00 q41", "The purple region at r1c1 must have 1 queen, but has 2", [4, 1]],
      ["q11 q22", "queens never touch", [2, 2]],
      ["!q12 !q21 !q22", "The blue region at r2c3 must have 1 queen, but can have only 0", [1, 2]],
    ],
  ],
  [
    puzzle("calcudoku", "4x4", { cages: [{ cells: points("00 01 10"), operation: "*", value: 12 }] }),
    [
      ["d20=2 d23=2", "Row 3 holds 2 twice", [2, 3]],
      ["d02=2 d32=2", "Column 3 holds 2 twice", [3, 2]],
      ["d00=4 d01=2", "The 12× cage at r1c1 cannot be met", [0, 1]],
      ["d33=5", "r4c4 cannot take this mark", [3, 3]],
    ],
  ],
  [
    cellPuzzle("suguru", "..../..../...4", { regions: grid("0011/0221/2221") }),
    [
      ["d00=2 d10=2", "The region of r1c1 holds 2 twice", [1, 0]],
      ["d01=2 d12=2", "equal numbers never touch", [1, 2]],
      ["d00=4", "r1c1 cannot take this mark", [0, 0]],
      ["d12=4", "equal numbers never touch", [2, 3]],
    ],
  ],
  [
    puzzle("lits", "6x4", { regions: grid("000111/000111/222333/222333") }),
    [
      ["s00 s01 s02 s10 s11", "No shape fits in the region of r1c1", [0, 0]],
      ["s00 s01 s02 s10 s03 s04 s05 s15", "The L at r1c1 shares an edge with the L at r1c4", [0, 3]],
      ["s12 s13 s22 s23", "no 2x2 block may be all shaded", [1, 2]],
      ["s00 s35 !s03 !s12 !s20 !s21", "is cut off", [0, 0]],
    ],
  ],
  [
    cellPuzzle("futoshiki", "..../..../..../...4", { greater: [points("00 01")] }),
    [
      ["d10=2 d13=2", "Row 2 holds 2 twice, at r2c1 and r2c4", [1, 3]],
      ["d03=4", "Column 4 holds 4 twice", [0, 3]],
      ["d00=2 d01=3", "The sign between r1c1 and r1c2 cannot be met", [0, 0.5]],
      ["d00=1", "The sign between r1c1 and r1c2 cannot be met", [0, 0.5]],
    ],
  ],
  [
    cellPuzzle("variant-sudoku", empty(4), {
      constraints: [
        { type: "thermo", cells: points("00 01 02") },
        { type: "cage", cells: points("30 31"), value: 5 },
        { type: "anti-knight" },
      ],
    }),
    [
      ["d22=2 d33=2", "Box 4 holds 2 twice, at r3c3 and r4c4", [3, 3]],
      ["d00=2 d02=3", "he thermometer from r1c1 to r1c3", [0, 2]],
      ["d30=1 d31=3", "The 5 cage at r4c1", [3, 1]],
      ["d11=4 d23=4", "cells a knight's move apart must differ", [2, 3]],
    ],
  ],
  [
    cellPuzzle("skyscrapers", empty(4), {
      top: grid("3...")[0],
      bottom: grid("....")[0],
      left: grid("....")[0],
      right: grid("...1")[0],
    }),
    [
      ["d11=2 d13=2", "Row 2 holds 2 twice", [1, 3]],
      ["d01=4 d21=4", "Column 2 holds 4 twice", [2, 1]],
      ["d10=4", "The 3 above column 1 cannot be met", [-1, 0]],
      ["d32=4 d33=2", "The 1 right of row 4 cannot be met", [3, 4]],
    ],
  ],
  [
    cellPuzzle("binairo", empty(6), { distinct: true, same: [points("50 51")], different: [points("45 55")] }),
    [
      ["d00-01-02=1", "three in a row are alike", [0, 2]],
      ["d00-10-30-40=0", "Column 1 must have at most 3 cells with 0, but has 4", [4, 0]],
      [
        "d00-02-04-10-12-14=0 d01-03-05-11-13-15=1",
        "rows 1 and 2 must not end up the same: see the cells from r1c1 to r2c6",
        [1, 5],
      ],
      ["d50=0 d51=1", "The = sign between r6c1 and r6c2", [5, 0.5]],
      ["d45-55=0", "The × sign between r5c6 and r6c6", [4.5, 5]],
    ],
  ],
  [
    puzzle("nonogram", "4x3", { rows: [[2, 1], [], [3]], columns: [[1, 1], [1, 1], [1], [1]] }),
    [
      ["s00 s01 s02", "Row 1 must have runs of 2 and 1", [0, -1]],
      ["s13", "Row 2 must stay empty", [1, -1]],
      ["!s21", "Row 3 must have one run of 3", [2, -1]],
      ["s03 s23", "Column 4 must have one run of 1", [-1, 3]],
    ],
  ],
  [
    puzzle("tents", "5x4", { trees: points("01 21 33"), rows: grid("1...")[0], columns: grid("....0")[0] }),
    [
      ["t11 t22", "ents never touch", [2, 2]],
      ["t13", "r2c4", [1, 3]],
      ["t20 t22", "r3c1 and r3c3", [2, 2]],
      ["!t23 !t32 !t34", "r4c4", [3, 3]],
      ["t34", "olumn 5", [-1, 4]],
    ],
  ],
  [
    puzzle("battleships", "5x4", {
      fleet: [3, 1],
      rows: grid("...1")[0],
      columns: grid(".....")[0],
      cells: grid("<..../...../...../.....", { "<": "left" }),
    }),
    [
      ["s23 s34", "water at their corners", [3, 4]],
      ["s01 s02 s03", "ship", [0, 3]],
      ["s30 s32", "ow 4", [3, -1]],
      ["!s01", "r1c1", [0, 0]],
    ],
  ],
];

describe.each(GENRES)("$id", ({ id, validate }) => {
  const cases = BOARDS.filter(([{ genre }]) => genre === id).flatMap(([board, slips]) =>
    slips.map(([marks, text, place]) => ({ board, marks, text, place })),
  );

  test("has boards that break nothing as they stand", () => {
    expect(cases.length).toBeGreaterThan(3);
    for (const { board } of cases) expect([validate(board), checkBoard(board, []).text]).toEqual([null, undefined]);
  });

  test.each(cases)("$marks: $text", ({ board, marks, text, place }) => {
    expect(checkBoard(board, marksOf(marks))).toEqual({
      status: "broken",
      text: expect.stringContaining(text),
      highlight: expect.arrayContaining([place]),
    });
  });
});
