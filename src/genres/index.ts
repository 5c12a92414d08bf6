import type { Point } from "../board/types.js";
import { Registry } from "../genre/registry.js";
import { compileGenre } from "../kit/compile/genre.js";
import { akari } from "./akari/genre.js";
import { amalgam } from "./amalgam/genre.js";
import { battleships, type BattleshipsClues } from "./battleships.js";
import { binairo, type BinairoClues } from "./binairo.js";
import { boxingMatch } from "./boxing-match/genre.js";
import { calcudoku, type CalcudokuClues } from "./calcudoku.js";
import examples from "./examples.json" with { type: "json" };
import { fillomino } from "./fillomino/genre.js";
import { futoshiki, type FutoshikiClues } from "./futoshiki.js";
import { hashi } from "./hashi/genre.js";
import { heyawake } from "./heyawake/genre.js";
import { hidato, type HidatoClues } from "./hidato.js";
import { hitori } from "./hitori/genre.js";
import { kakuro } from "./kakuro/genre.js";
import { killerSudoku } from "./killer-sudoku/genre.js";
import { lits, type LitsClues } from "./lits.js";
import { logicOfLife } from "./logic-of-life/genre.js";
import { masyu } from "./masyu/genre.js";
import { midLoop } from "./mid-loop/genre.js";
import { nonogram, type NonogramClues } from "./nonogram.js";
import { numberPath, type NumberPathClues } from "./number-path.js";
import { nuriUzu } from "./nuri-uzu/genre.js";
import { nurikabe } from "./nurikabe/genre.js";
import { polycubeous } from "./polycubeous/genre.js";
import { queens, type QueensClues } from "./queens.js";
import { shikaku } from "./shikaku/genre.js";
import { skyscrapers, type SkyscrapersClues } from "./skyscrapers.js";
import { slitherlink } from "./slitherlink/genre.js";
import { starBattle } from "./star-battle/genre.js";
import { stillLifeSudoku } from "./still-life-sudoku/genre.js";
import { sudoku } from "./sudoku/genre.js";
import { suguru, type SuguruClues } from "./suguru.js";
import { tents, type TentsClues } from "./tents.js";
import { variantSudoku } from "./variants/genre.js";
import { yajilin } from "./yajilin/genre.js";
import { yajisanKazusan } from "./yajisan-kazusan/genre.js";

type Numbers<Digit = number> = { numbers: Digit[][] };
type Filled<Key extends string> = Record<Key, (0 | 1)[][]>;

const BUILT_IN = [
  logicOfLife,
  hitori,
  yajisanKazusan,
  heyawake,
  slitherlink,
  masyu,
  yajilin,
  midLoop,
  fillomino,
  polycubeous,
  boxingMatch,
  nuriUzu,
  akari,
  sudoku,
  stillLifeSudoku,
  amalgam,
  shikaku,
  hashi,
  killerSudoku,
  kakuro,
  starBattle,
  nurikabe,
  compileGenre<FutoshikiClues, Numbers>()(futoshiki, { example: examples.futoshiki }),
  compileGenre<SkyscrapersClues, Numbers>()(skyscrapers, { example: examples.skyscrapers }),
  compileGenre<BinairoClues, Numbers<0 | 1>>()(binairo, { example: examples.binairo }),
  variantSudoku,
  compileGenre<HidatoClues, Numbers<number | null>>()(hidato, { example: examples.hidato }),
  compileGenre<NumberPathClues, { path: Point[] }>()(numberPath, { example: examples["number-path"] }),
  compileGenre<NonogramClues, Filled<"shaded">>()(nonogram, { example: examples.nonogram }),
  compileGenre<TentsClues, Filled<"tents">>()(tents, { example: examples.tents }),
  compileGenre<BattleshipsClues, Filled<"shaded">>()(battleships, { example: examples.battleships }),
  compileGenre<QueensClues, Filled<"queens">>()(queens, { example: examples.queens }),
  compileGenre<CalcudokuClues, Numbers>()(calcudoku, { example: examples.calcudoku }),
  compileGenre<SuguruClues, Numbers>()(suguru, { example: examples.suguru }),
  compileGenre<LitsClues, Filled<"shaded">>()(lits, { example: examples.lits }),
] as const;

/** Any one built-in genre, with its own names, options, clues and solution. The library's types are read off this. */
export type RegisteredGenre = (typeof BUILT_IN)[number];
export { addSudokuRule } from "./variants/genre.js";
export type { Spelling } from "../genre/registry.js";

export const { genres: GENRES, register: registerGenre, find: findGenre, get: genreOf } = new Registry(BUILT_IN);
