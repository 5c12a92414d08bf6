// What a genre's name tells the compiler. Compiled by ../types.slow.test.ts, and never run.
import {
  generate,
  generateMany,
  reproduce,
  solve,
  type CluesOf,
  type CollectionRequest,
  type GenreId,
  type OptionsOf,
  type PuzzleRecord,
  type PuzzleRequest,
  type RecordOf,
} from "puzzlemill";
import * as browser from "puzzlemill/browser";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
/** Compiles only if the value has exactly this type, which `any` has not. */
declare function is<Expected>(): <Actual>(
  value: Actual,
  ...same: Same<Actual, Expected> extends true ? [] : [never]
) => void;
declare const text: string;
declare const index: number;

// @ts-expect-error the check itself can fail
is<number>()(JSON.parse(text));

const sudoku = await generate({ genre: "sudoku", size: 9, revision: "latest", timeout: 5 });
is<"sudoku">()(sudoku.genre);
is<(number | null)[][]>()(sudoku.clues.cells);
is<number[][]>()(sudoku.solution.numbers);
// @ts-expect-error a sudoku has no loop
void sudoku.solution.loop;

is<number>()((await generate({ genre: "heyawake" })).clues.rooms[0].row);
is<"akari">()((await generate({ genre: "Light Up" })).genre);
is<RecordOf<"mid-loop">>()(await generate({ genre: "MID_LOOP" }));
is<PuzzleRecord>()(await generate({ genre: text }));
is<PuzzleRecord>()(await generate({ genre: "no such genre" }));
is<PuzzleRecord>()(await generate(JSON.parse(text)));
is<PuzzleRecord>()(await generate({ genre: JSON.parse(text) }));

const either = await generate({ genre: index ? "sudoku" : "masyu" });
if (either.genre === "sudoku") is<number[][]>()(either.solution.numbers);
else is<RecordOf<"masyu">>()(either);

for await (const record of generateMany({ genre: "amalgam", innerSize: 6, count: 2 }))
  is<RecordOf<"amalgam">>()(record);
is<RecordOf<"sudoku">>()(await reproduce("sudoku.r1.9x9.easy.demo.0"));
is<RecordOf<"sudoku">>()(await reproduce(`sudoku.r1.9x9.easy.${text}.${index}`, { solver: "builtin" }));
is<PuzzleRecord>()(await reproduce(text));
is<PuzzleRecord>()(await reproduce(`${text}.r1.9x9.easy.demo.0`));
is<number[][] | undefined>()((await solve(sudoku)).solution?.numbers);
is<number[][] | undefined>()((await solve({ genre: "sudoku", size: sudoku.size, clues: {} })).other?.numbers);
is<unknown>()((await solve({ genre: text, size: sudoku.size, clues: {} })).solution);

is<RecordOf<"polycubeous">>()(await browser.generate({ genre: "polycubeous", shape: "dome" }));
is<RecordOf<"sudoku">>()(await browser.reproduce("sudoku.r1.9x9.easy.demo.0"));
is<number[][] | undefined>()((await browser.solve(sudoku)).solution?.numbers);

// Options, in both places.
const life = "still-life-sudoku";
is<RecordOf<typeof life>>()(await generate({ genre: life, variant: "palindromes", fog: true }));
is<RecordOf<typeof life>>()(await generate({ genre: life, options: { variant: text, fog: true } }));
const options: OptionsOf<typeof life> = { variant: "palindromes" };
is<RecordOf<typeof life>>()(await generate({ genre: life, options, fog: false }));
is<PuzzleRecord>()(await generate({ genre: text, innerSize: 6, shape: text }));
const general: PuzzleRequest = { genre: "amalgam", innerSize: 6 };
const particular: CollectionRequest<"amalgam"> = { genre: "amalgam", innerSize: 6, count: 1 };
is<PuzzleRecord>()(await generate(general));
is<AsyncGenerator<RecordOf<"amalgam">, void>>()(generateMany(particular));
// @ts-expect-error not one of the choices
await generate({ genre: life, variant: "thermometers" });
// @ts-expect-error a flag is a boolean
await generate({ genre: life, fog: "yes" });
// @ts-expect-error another genre's option
await generate({ genre: "sudoku", innerSize: 6 });
// @ts-expect-error no genre's option
await generate({ genre: text, innerSise: 6 });
// @ts-expect-error a collection needs a count
generateMany({ genre: "sudoku" });

// A genre that is declared with the kit, and the alias of one of its variants.
const tango = await generate({ genre: "Tango", size: 8 });
is<RecordOf<"binairo">>()(tango);
is<(0 | 1)[][]>()(tango.solution.numbers);
is<boolean>()((await generate({ genre: "takuzu", variant: "signs" })).clues.distinct);
is<(number | null)[]>()((await generate({ genre: "towers" })).clues.top);
is<number>()((await generate({ genre: "futoshiki" })).clues.greater[0][1][0]);
is<number[][]>()((await generate({ genre: "picross", picture: ["#####", "#...#"] })).clues.rows);
is<number[]>()((await generate({ genre: "bimaru" })).clues.fleet);
// @ts-expect-error not one of the choices
await generate({ genre: "binairo", variant: "tango" });
// @ts-expect-error it has no variants
await generate({ genre: "futoshiki", variant: "signs" });

// No genre has lost its types on the way, as one would whose options were not kept as they are written.
type Vague<Id extends GenreId> = Id extends unknown
  ? unknown extends CluesOf<Id> | RecordOf<Id>["solution"]
    ? Id
    : string extends keyof OptionsOf<Id> | OptionsOf<Id>[keyof OptionsOf<Id>]
      ? Id
      : never
  : never;
// A list may be given as text with commas.
is<("calcudoku" | "variant-sudoku")[]>()([] as Vague<GenreId>[]);
is<"operations"[]>()([] as (keyof OptionsOf<"calcudoku">)[]);
is<("rules" | "fog" | "givens")[]>()([] as (keyof OptionsOf<"variant-sudoku">)[]);

// A user's own declarations can spell any genre's types.
declare const records: { [Id in GenreId]: RecordOf<Id> };
export const parts = Object.values(records).map(({ clues, solution }) => ({ clues, solution }));
