// A definition's `links` as codes for puzz.link and for Tatham's games. The site's scripts are built without this file.
import { sizeName, STEPS, type Point, type Size } from "../../board/types.js";
import { NUMBERS, readPlaces } from "../../codecs/puzzlink/codes.js";
import type { Dialect } from "../../codecs/puzzlink/dialect.js";
import { DOTS, readAreaBorders, writeAreas, type Pzprv3 } from "../../codecs/tables/pzprv3.js";
import { numbersAnd } from "../../codecs/tables/rows.js";
import { runs, type TathamGame } from "../../codecs/tatham.js";
import type { GenreFormats } from "../../genre/formats.js";
import { flatten, times } from "../../util/arrays.js";
import { attempt, FormatFault } from "../../util/errors.js";
import type { Block, Links } from "../links.js";
import { answersOf } from "./grid.js";
import { counted, LONGEST_GAP, meaningless, PUZZLINK_BLOCKS, regionsWithin, TATHAM_BLOCKS } from "./link-blocks.js";
import type { Clues, Rules } from "./rules.js";

type Places = (number | null)[];

/** A spelling of so many places. */
interface Code {
  read(text: string, count: number): Places;
  write(places: Places): string;
}

const RUNS = runs(numbersAnd<null>(), true);

const CODES: Record<string, Code> = {
  runs: {
    read: (text, count) => RUNS.read(text, { width: count, height: 1 }).cells[0],
    write: (places) => RUNS.write({ cells: [places] }, { width: places.length, height: 1 }),
  },
  list: {
    read: (text, count) =>
      counted(text.split("/"), count).map((item) =>
        item === "" ? null : /^\d{1,9}$/.test(item) ? Number(item) : meaningless(item),
      ),
    write: (places) => places.join("/"),
  },
  // The last gap is closed by a 0 beyond the board.
  gaps: {
    read(text, count) {
      const places = [...text].flatMap((letter): Places => {
        const gap = /[a-z]/i.test(letter) ? parseInt(letter, 36) - 10 : meaningless(letter);
        return [...times(gap, () => null), ...(gap < LONGEST_GAP ? [Number(letter < "a")] : [])];
      });
      return counted(places.slice(0, -1), count);
    },
    write(places) {
      let [text, gap] = ["", 0];
      for (const value of [...places, 0]) {
        if (value === null) gap++;
        else {
          const letters = "z".repeat(Math.floor(gap / LONGEST_GAP)) + ((gap % LONGEST_GAP) + 10).toString(36);
          [text, gap] = [text + (value === 0 ? letters : letters.toUpperCase()), 0];
        }
      }
      return text;
    },
  },
};

CODES.openGaps = {
  read: (text, count) => attempt(() => CODES.gaps.read(`${text}a`, count)) ?? CODES.gaps.read(text, count),
  write: (places) => CODES.gaps.write(places).replace(/a$/, ""),
};

const WAYS = new Map(Object.entries({ U: STEPS.up, R: STEPS.right, D: STEPS.down, L: STEPS.left }));

function readPairs(text: string, [cells, pairs]: Block["keys"], { width, height }: Size): Clues {
  const found: Point[][] = [];
  const numbers = counted(text.replace(/,$/, "").split(","), width * height).map((item, cell) => {
    const [, number, ways] = /^(\d{1,9})([URDL]{0,4})$/.exec(item) ?? meaningless(item);
    const [row, col] = [Math.floor(cell / width), cell % width];
    for (const [way, [rows, cols]] of WAYS)
      if (ways.includes(way))
        found.push([
          [row, col],
          [row + rows, col + cols],
        ]);
    return Number(number) || null;
  });
  return { [cells]: times(height, () => numbers.splice(0, width)), [pairs]: found };
}

function writePairs(clues: Clues, [cells, pairs]: Block["keys"]): string {
  const known = new Set((clues[pairs] as Point[][]).map(String));
  const itemAt = (number: number | null, row: number, col: number): string => {
    const ways = [...WAYS].filter(([, [rows, cols]]) => known.has(`${[row, col, row + rows, col + cols]}`));
    return `${number ?? 0}${ways.map(([way]) => way).join("")},`;
  };
  return (clues[cells] as Places[]).flatMap((line, row) => line.map((each, col) => itemAt(each, row, col))).join("");
}

function placesOf(clues: Clues, { keys }: Block): Places {
  return keys.flatMap((key) => (clues[key] as Places[]).flat());
}

/** Up to the last block that has a clue, and at least the first. */
function needed(blocks: readonly Block[], clues: Clues): Block[] {
  const last = blocks.findLastIndex(
    (block) =>
      block.code in PUZZLINK_BLOCKS ||
      block.code in TATHAM_BLOCKS ||
      placesOf(clues, block).some((place) => place !== null),
  );
  return blocks.slice(0, Math.max(last, 0) + 1);
}

/** One genre's clues, between a link's blocks and JSON. */
class Speller {
  constructor(readonly rules: Rules) {}

  /** The keys of a block, filled from as many places as they have. */
  filled({ keys }: Block, size: Size, read: (count: number) => Places): Clues {
    const { rules } = this;
    const grid = rules.gridFor(size, { walls: [], settings: rules.settingsOf(undefined) });
    const fields = keys.flatMap((key) => rules.fields.filter((field) => field.key === key));
    const places = read(fields.flatMap((field) => flatten(field.sites(grid))).length);
    return Object.fromEntries(
      fields.map((field) => {
        const rows = field.sites(grid).map(({ length }) => places.splice(0, length));
        return [field.key, field.shape === "grid" ? rows : rows[0]];
      }),
    );
  }

  /** With the keys that a generated puzzle would have. */
  tidied(clues: object, size: Size): Clues {
    return this.rules.tidied({ size, clues: { ...this.rules.settingsOf(undefined), ...clues } });
  }

  /** With every key, or refused if it has something that the blocks and the `flagged` settings cannot spell. */
  whole(json: Clues, size: Size, blocks: readonly Block[], who: string, flagged: string[] = []): Clues {
    const { rules } = this;
    const clues = rules.write(rules.read({ size, clues: json }));
    const usual = rules.settingsOf(undefined);
    const spelt = [...blocks.flatMap(({ keys }) => keys), ...flagged];
    const isBlank = (key: string): boolean =>
      key in usual ? clues[key] === usual[key] : (clues[key] as unknown[]).flat().every((item) => item === null);
    const lost = Object.keys(clues).find((key) => !spelt.includes(key) && !isBlank(key));
    if (lost === undefined) return clues;
    throw new FormatFault(`${who} has no code for the clues under "${lost}"`);
  }
}

/** Runs a function of an `OwnCode`. */
function refusing<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new FormatFault((error instanceof Error ? error.message : String(error)).replace(/\.$/, ""));
  }
}

/** What spreadsheets and people add to a link whose last blocks are left out. */
const NO_BLOCK = /^(\.0$|[/@_])/;

/** For a genre that is all regions and shading. */
function pzprv3Of(speller: Speller): Pzprv3<Clues> {
  return {
    read: (rows, size, version) => regionsWithin(size, readAreaBorders(rows, size, version)),
    write: (json, size) => writeAreas(speller.tidied(json, size).regions as number[][]),
    marks: [DOTS],
  };
}

function dialectOf(speller: Speller, { names, body }: NonNullable<Links["puzzlink"]>): Dialect<Clues> {
  return {
    names,
    read(text, size) {
      const parts =
        "read" in body
          ? [refusing(() => body.read(text.rest, size))]
          : body.map((block, index) =>
              index > 0 && block.code !== "ships" && NO_BLOCK.test(text.rest)
                ? {}
                : (PUZZLINK_BLOCKS[block.code]?.read(text, block.keys, size, speller.rules) ??
                  speller.filled(block, size, (count) => readPlaces(NUMBERS, text, count))),
            );
      return speller.tidied(Object.assign({}, ...parts), size);
    },
    write(json, size) {
      if ("read" in body) return refusing(() => body.write(json as never, size));
      const clues = speller.whole(json, size, body, "puzz.link");
      return needed(body, clues)
        .map(
          (block) =>
            PUZZLINK_BLOCKS[block.code]?.write(clues, block.keys, size, speller.rules) ??
            NUMBERS.write(placesOf(clues, block)),
        )
        .join("");
    },
  };
}

function gameOf(speller: Speller, tatham: NonNullable<Links["tatham"]>, isSquare: boolean): TathamGame<Clues> {
  const { game, body, flags = {}, ignores = "", refuses = {}, sides: [least, most] = [1, Infinity] } = tatham;
  // A closing "d" and a letter is the grade, which only steers the game's generator.
  const lettersOf = (params: string): string[] => [
    ...params.replace(new RegExp(`^\\d+(x\\d+)?|(d\\w)?[${ignores}]*$`, "g"), ""),
  ];
  const readBlocks = (blocks: readonly Block[], description: string, size: Size): Clues[] => {
    const texts = description.split(",");
    if (blocks.slice(texts.length).some(({ code }) => code in TATHAM_BLOCKS))
      throw new FormatFault("the id is cut off");
    return blocks.slice(0, texts.length).map((block, index) => {
      const text = index < blocks.length - 1 ? texts[index] : texts.slice(index).join();
      if (block.code === "pairs") return readPairs(text, block.keys, size);
      const own = TATHAM_BLOCKS[block.code];
      if (own) return own.read(text, block.keys, size, speller.rules);
      return speller.filled(block, size, (count) => CODES[block.code].read(text, count));
    });
  };
  return {
    names: [game],
    size(params) {
      const [, width, height] = /^(\d+)(?:x(\d+))?/.exec(params) ?? [];
      const letters = lettersOf(params);
      if ((isSquare && height) || !letters.every((letter) => letter in flags || letter in refuses)) return null;
      const mode = letters.find((letter) => letter in refuses);
      if (mode) throw new FormatFault(`it is in the game's ${refuses[mode]} mode, which is another puzzle`);
      return { width: Number(width), height: Number(height ?? width) };
    },
    params(size, clues) {
      const sides = [size.width, size.height];
      if (sides.some((side) => side < least || side > most))
        throw new FormatFault(
          `a ${sizeName(size)} board is too ${Math.min(...sides) < least ? "small" : "large"} for it`,
        );
      const letters = Object.keys(flags).filter((letter) => clues[flags[letter]]);
      return `${isSquare ? size.width : sizeName(size)}${letters.join("")}`;
    },
    read(description, size, params) {
      const settings = Object.entries(flags).map(([letter, key]) => ({ [key]: lettersOf(params).includes(letter) }));
      const parts =
        "read" in body ? [refusing(() => body.read(description, size))] : readBlocks(body, description, size);
      return speller.tidied(Object.assign({}, ...parts, ...settings), size);
    },
    write(json, size) {
      if ("read" in body) return refusing(() => body.write(json as never, size));
      const clues = speller.whole(json, size, body, "it", Object.values(flags));
      return needed(body, clues)
        .map((block) =>
          block.code === "pairs"
            ? writePairs(clues, block.keys)
            : (TATHAM_BLOCKS[block.code]?.write(clues, block.keys, size, speller.rules) ??
              CODES[block.code].write(placesOf(clues, block))),
        )
        .join();
    },
  };
}

export function linksOf(rules: Rules): GenreFormats<Clues> {
  const { links: { puzzlink, tatham } = {}, sizes } = rules.definition;
  const speller = new Speller(rules);
  const isAllRegions =
    Array.isArray(puzzlink?.body) && rules.kinds.length === 0 && answersOf(rules.definition)[0].kind === "shaded";
  return {
    ...(puzzlink && { puzzlink: dialectOf(speller, puzzlink) }),
    ...(isAllRegions && { pzprv3: pzprv3Of(speller) }),
    ...(tatham && { tatham: gameOf(speller, tatham, sizes.square ?? false) }),
  };
}
