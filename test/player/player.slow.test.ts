// The player in Chromium. Its parts share one browser and one site.
import { GENRES } from "../../src/genres/index.js";
import { times } from "../../src/util/arrays.js";
import { inBrowser, record } from "../site/support.js";
import { foggy, puzzle, samplesOf } from "../support/puzzles.js";
import { element } from "./element.js";
import { keys } from "./keys.js";
import { messages } from "./messages.js";
import { puzzles } from "./moves.js";
import { parts } from "./parts.js";
import { phone } from "./phone.js";
import { printing } from "./printing.js";
import { progress } from "./progress.js";
import { setting } from "./setting.js";
import { stage } from "./stage.js";

const samples = GENRES.map(({ id }) => record(samplesOf(id).at(-1), "sample"));

const numbers = times(16, (row) => times(16, (col) => ((4 * row + Math.floor(row / 4) + col) % 16) + 1));
const cells = numbers.map((digits, row) => digits.with(row, null));
const sixteen = record({ ...puzzle("sudoku", "16x16", { cells }), solution: { numbers } }, "sixteen");

/** The last row is given, under the fog. */
const fog = foggy();
fog.clues.cells = fog.clues.cells.with(5, fog.solution.numbers[5]);

inBrowser("the player", (browser) => {
  const site = setting(browser, [...Object.values(puzzles), ...samples, sixteen, record(fog, "fog")]);
  progress(site);
  keys(site);
  messages(site);
  element(site);
  parts({ ...browser, ...site }, samples);
  phone(site, [sixteen, ...samples.filter(({ genre }) => genre === "kakuro" || genre === "killer-sudoku")]);
  stage(site, [...samples, sixteen]);
  printing(site, [...samples, sixteen, record(fog, "fog")], fog);
});
