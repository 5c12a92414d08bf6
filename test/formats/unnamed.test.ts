import { describe, expect, it } from "vitest";
import { GENRES } from "../../src/genres/index.js";
import { formatPuzzles, parsePuzzles } from "../../src/index.js";

const genreIn = (rows: string, genre?: string): Promise<string> =>
  parsePuzzles(rows.replaceAll("/", "\n"), { genre }).then(
    ([puzzle]) => puzzle.genre,
    // A guess without a solution is refused, by its name.
    ({ message }) => /It fits (\S+), but as that it has no solution/.exec(message)?.[1] ?? message,
  );

const ROOMS = "2 3/1 - -/- - 2/1 2 2/1 2 2";

describe("a text grid that names no genre", () => {
  it.each([
    ["heyawake", "a suguru of rectangles", ROOMS],
    ["heyawake", "a calcudoku without signs", "3 3/1 2 -/- - -/- - -/1 2 2/1 2 2/1 2 2"],
    ["akari", "a hidato that stops early", "3 4/- 1 - -/- - x -/- - - 2"],
    ["akari", "queens of four colours", "4 4/- 0 - -/- - x -/- - - 2/- - - -"],
    ["masyu", "a LITS of three regions", "3 4/w w w w/- - - -/b b b b"],
    ["suguru", "nothing else", "2 3/1 2 -/- - -/1 1 1/2 2 2"],
  ])("is %s, and not %s", async (genre, _, rows) => expect(await genreIn(rows)).toBe(genre));

  it("is refused where two readings are likely, even if one has no solution", async () => {
    expect(await genreIn("2 4/1 - - -/- - - 2/1 1 1 2/1 2 2 2")).toContain("fits heyawake and suguru");
    expect(await genreIn("2 4/1 - - -/- 1 - -/1 1 1 2/1 2 2 2")).toContain("fits heyawake and suguru");
    expect(await genreIn("2 2/1 x/- 3")).toContain("fits akari and hidato");
  });

  it("is still read as an unlikely puzzle on request", async () => {
    expect(await genreIn(ROOMS, "suguru")).toBe("suguru");
  });

  it("never takes empty cells for a region", async () => {
    expect(await genreIn("2 4/1 1 1 1/- - - -", "lits")).toContain('line 3 has "-"');
  });

  it.each(GENRES.map(({ id, example }) => [id, example]))("is never misread if it is %s", async (id, example) => {
    const outcome = await parsePuzzles(await formatPuzzles([example], "text")).then(
      ([puzzle]) => puzzle.genre,
      (error) => error.message,
    );
    expect(outcome).toMatch(new RegExp(`^${id}$|fits .*\\b${id}\\b.*--genre`));
  });
});
