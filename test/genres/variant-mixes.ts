// Boards with every type of rule, and with clues that get in each other's way. They need not have a solution.
import { gridOf, times } from "../../src/util/arrays.js";

/** Each rule is its type, its cells as row and column from 1 in base 36, and perhaps "=" and a value or digits. */
export function variantOf(side: number, rules: string, more = {}) {
  const size = { width: side, height: side };
  const constraints = rules.split(/;\s*/).map((rule) => {
    const [words, value] = rule.split("=");
    const [type, ...names] = words.trim().split(/\s+/);
    const cells = names.map((name) => [...name].map((place) => parseInt(place, 36) - 1));
    const own = type === "quad" ? { digits: [...value].map((digit) => parseInt(digit, 36)) } : { value: Number(value) };
    return { type, ...(cells.length > 0 && { cells }), ...(value !== undefined && own) };
  });
  return { genre: "variant-sudoku", size, clues: { cells: gridOf(size, () => null), constraints, ...more } };
}

const run = (count, name) =>
  times(count, (index) => name((index + 1).toString(36), (count - index).toString(36))).join(" ");
const block = (row, col) => times(9, (cell) => `${row + Math.floor(cell / 3)}${col + (cell % 3)}`).join(" ");

export const MIXES = {
  lines: variantOf(
    9,
    `thermo 11 12 13 24; arrow 15 16 17 28; double-arrow 31 32 33 44; between 35 36 37 48; palindrome 51 52 53 64;
    zipper 55 56 57 68 69; whisper 71 72 73 84; renban 75 76 77 88; region-sum 91 92 93 94; entropic 95 96 97 98 89`,
  ),
  overlaps: variantOf(
    9,
    `thermo 11 12 13 14 15; thermo 11 12 13 23 33; thermo 11 21 31; whisper 13 14 15 16 26=4; renban 17 27 37 38;
    renban 38 39 29; palindrome 41 42 43 44 54; zipper 42 43 44 54 64; entropic 43 44 45 46; arrow 55 66 77; arrow 55 56 57;
    diagonal ${run(9, (up) => up + up)}; arrow 91 92 82 73=2; arrow 91 92 93 94=2; arrow 79 78 68 58=2; odd 14; even 27;
    region-sum 84 85 86 87; between 96 86 76 75; renban 61 62 52; renban 63 62 72; whisper 88 98 99 89 88`,
  ),
  marks: variantOf(
    9,
    `white-dot 11 12; black-dot 12 13; white-dot 13 14=3; black-dot 14 15=3; x 21 22; v 22 23; greater 23 24; greater 35 25;
    white-dot 31 32; black-dot 31 32; x 33 43; greater 33 43; quad 17 18 27 28=1234; quad 36 37 46 47=12; quad 38 39 48 49=113;
    odd 51; even 52; cage 61 62 71=12; cage 61 71 81=15; cage 54 55 65; cage 47 48=11; between 52 53 63; clone 77 78 87 84 85 94; clone 57 58 69 59; odd 77;
    anti-knight; anti-king; disjoint-groups; all-xv; non-consecutive`,
  ),
  outside: variantOf(
    9,
    `sandwich ${run(9, (up) => `1${up}`)}=0; xsum ${run(9, (up) => `1${up}`)}=23; skyscraper ${run(9, (up) => `3${up}`)}=4;
    sandwich ${run(9, (up) => `${up}4`)}=35; little-killer 13 22 31=15; little-killer 15 26 37 48 59=27; xsum ${run(9, (_, down) => `${down}5`)}=45;
    little-killer ${run(9, (_, down) => down + down)}=40; little-killer 91=4; no-doubles;
    ${[block(2, 2), block(2, 6), block(6, 2), block(6, 6)].map((cells) => `extra-region ${cells}`).join(";")}; thermo 23 33 43 53; even 27`,
  ),
  jigsaw: variantOf(
    6,
    `diagonal ${run(6, (up) => up + up)}; diagonal ${run(6, (up, down) => up + down)}; extra-region 12 13 23 33;
    extra-region 33 34 44; extra-region 51 62 55 46; arrow 14 15 16 26 36=3`,
    { regions: ["000111", "002111", "022233", "422333", "444453", "455555"].map((row) => [...row].map(Number)) },
  ),
  large: variantOf(
    16,
    `thermo 11 22 33 44 55 66; whisper 1a 2a 3b 4c; quad 88 89 98 99=abcg; cage a1 a2 b1 b2=58; renban c5 c6 c7 d8; arrow ee ef dg cg=2;
    sandwich ${run(16, (up) => `6${up}`)}=105; xsum ${run(16, (up) => `${up}6`)}=136; black-dot g1 g2; zipper 9c 9d 9e ae be`,
  ),
};
