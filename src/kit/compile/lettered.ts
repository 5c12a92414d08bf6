// Text grids as the puzzlekit collection spells them, for a genre whose kinds of clue have `letters`: the clues of the
// columns, those of the rows, and one grid of letters.
import type { Point } from "../../board/types.js";
import { ANY_TEXT, NUMBER, words, written, type Rows } from "../../codecs/tables/rows.js";
import { NUMBER_OR_EMPTY, type TextGrid } from "../../codecs/tables/text-grid.js";
import { countOf, gridOf, times } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import type { ClueKind, Value } from "../clues.js";
import type { Clues, Rules } from "./rules.js";
import { valueTypesOf } from "./sample.js";

type Meaning = { kind: ClueKind; value?: Value } | null;

/** A list is a line of its own, and "0" if it is empty. */
function readList(rows: Rows, takesNull: boolean): number[] | null {
  if (takesNull && rows.peek()?.join() === "-") return rows.row(1, ANY_TEXT) && null;
  const numbers = rows.row(rows.peek()?.length || 1, NUMBER);
  return numbers.join() === "0" ? [] : numbers;
}

export function letteredGridOf(rules: Rules): TextGrid<Clues> {
  const sides = ["columns", "rows"].flatMap((key) => rules.fields.filter((field) => field.key === key));
  const lettered = rules.kinds.filter(({ letters }) => letters);
  const hasLists = (kind: ClueKind): boolean => valueTypesOf(rules, kind).includes("array");
  const spellings = lettered.flatMap((kind): [string, Meaning][] =>
    typeof kind.letters === "string"
      ? [[kind.letters, { kind }]]
      : Object.entries(kind.letters ?? {}).map(([value, letter]) => [
          letter,
          { kind, value: /^\d+$/.test(value) ? Number(value) : value },
        ]),
  );
  const item = words<Meaning>(["-", null], [".", null], ...spellings);
  const isSpare = lettered.every(({ spare }) => spare);
  return {
    read(rows, size) {
      const clues: Clues = {};
      for (const { key, kind } of sides) {
        const count = key === "columns" ? size.width : size.height;
        if (hasLists(kind)) clues[key] = times(count, () => readList(rows, !kind.everywhere));
        else {
          const skip = Number(rows.peek()?.[0] === `${key}:`);
          const read = (text: string): number | null | undefined =>
            text === `${key}:` ? null : NUMBER_OR_EMPTY.read(text);
          clues[key] = rows.row(skip + count, { read }).slice(skip);
        }
      }
      if (isSpare && rows.left === 0) return clues;
      const grid = rows.grid(size, { read: (text) => item.read(text) ?? item.read(text.toLowerCase()) });
      for (const kind of lettered) {
        clues[kind.id] =
          typeof kind.letters === "string"
            ? grid.flatMap((line, row) =>
                line.flatMap((each, col): Point[] => (each?.kind === kind ? [[row, col]] : [])),
              )
            : grid.map((line) => line.map((each) => (each?.kind === kind ? each.value : null)));
      }
      return clues;
    },
    write(json, size) {
      const setup = rules.read({ size, clues: json });
      const clues = rules.write(setup);
      const lines = sides.flatMap(({ key, kind }) => {
        const values = clues[key] as (number[] | number | null)[];
        if (hasLists(kind))
          return (values as (number[] | null)[]).map((list) => (list ? list.join(" ") || "0" : "-").split(" "));
        // Two or three bare numbers would look like the first line of the next puzzle.
        return [
          [...(values.length < 4 ? [`${key}:`] : []), ...(values as (number | null)[]).map(NUMBER_OR_EMPTY.write)],
        ];
      });
      const letters = new Map<number, string>();
      for (const { kind, site, value } of setup.clues.filter(({ kind }) => kind.letters)) {
        const [letter] = spellings.find(([, each]) => each?.kind === kind && each.value === value) ?? ["?"];
        letters.set(setup.grid.graph.at(...site.at), letter);
      }
      if (isSpare && letters.size === 0) return lines;
      return [
        ...lines,
        ...written(
          gridOf(size, (cell) => letters.get(cell) ?? "-"),
          ANY_TEXT,
        ),
      ];
    },
  };
}

/** The schema takes no more in a stock, and no larger number. */
export const [MOST_IN_STOCK, LARGEST_IN_STOCK] = [2000, 200];

/** A genre's `stock` follows the size on the first line: how many it has of 1, how many of 2, and so on. */
export function withStock({ read, write }: TextGrid<Clues>, key: string): TextGrid<Clues> {
  return {
    write,
    counts(clues) {
      const stock = clues[key] as number[];
      return times(Math.max(0, ...stock), (index) => countOf(stock, (each) => each === index + 1));
    },
    read(rows, size, setting, counts = []) {
      if (counts.reduce((sum, count) => sum + count, 0) > MOST_IN_STOCK)
        throw new FormatFault(`its first line gives the ${key} more than ${MOST_IN_STOCK} parts`);
      const stock = { [key]: counts.flatMap((count, index) => times(count, () => index + 1)).reverse() };
      return { ...stock, ...read(rows, size, setting), ...stock };
    },
  };
}
