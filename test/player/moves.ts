// A small puzzle of each genre, and how a person solves one.
import { GENRES, genreOf } from "../../src/genres/index.js";
import { domainOf } from "../../src/genres/marks.js";
import { toolsOf, toolText } from "../../src/player/tools.js";
import { record } from "../site/support.js";
import { solved } from "../support/puzzles.js";

const area = ({ size }) => size.width * size.height * (size.depth ?? 1);
const smallest = (genre) =>
  solved
    .filter((puzzle) => puzzle.genre === genre && genreOf(genre).toMarks(puzzle, puzzle.solution).length > 1)
    .sort((a, b) => area(a) - area(b))[0];
export const puzzles = Object.fromEntries(GENRES.map(({ id }) => [id, record(smallest(id))]));

/** The moves of a solution, as functions. Regions are answered in digits where there are any. */
export function movesOf(player, puzzle) {
  const genre = genreOf(puzzle.genre);
  const given = ([row, col, layer]) =>
    ((puzzle.clues.layers?.[layer] ?? puzzle.clues.cells)?.[row][col] ?? null) !== null;
  const marks = genre
    .toMarks(puzzle, puzzle.solution)
    .filter(({ kind, at }) => (kind === "digit" ? !given(at) : kind !== "border" || genre.markKinds.length === 1));
  let tool = toolsOf(genre)[0];
  return marks.map(({ kind, at, to, digit }) => async () => {
    if (kind !== tool) await player.button(toolText(genre, (tool = kind)).label).click();
    if (to) return player.drag(at, to);
    if (genre.symbols?.some(({ crossesFirst }) => crossesFirst)) await player.tap(at);
    if (at.every(Number.isInteger)) await player.tap(at);
    else {
      const along = Number.isInteger(at[0]) === (kind === "line") ? 1 : 0;
      await player.drag(at.with(along, at[along] - 0.5), at.with(along, at[along] + 0.5));
    }
    // Of two digits, a tap has written the first.
    const { all = [] } = kind === "digit" ? domainOf(puzzle) : {};
    if (digit && (all.length !== 2 || digit !== all[0])) await player.page.keyboard.type(String(digit));
  });
}

export async function finish(player, puzzle) {
  for (const move of movesOf(player, puzzle)) await move();
}
