import { expect, it } from "vitest";
import { readOutline } from "../../src/book/make-book.js";
import { seriesId } from "../../src/generate/recipe.js";

const idsOf = async (book) =>
  (await readOutline({ title: "T", seed: "s", ...book })).chapters.map(
    ({ series, count }) => series && `${count} ${seriesId(series)}`,
  );

// Each chapter must make what it would with the keys that apply to it written out.
it.each([
  [
    { genre: "sudoku", count: 2, difficulty: "hard", style: "crafted" },
    {},
    { genre: "sudoku", difficulty: "hard", style: "crafted" },
  ],
  [{ difficulty: "hard", size: 7 }, { genre: "akari", difficulty: "easy" }, { size: 7 }],
  [{ difficulty: "hard", style: "crafted" }, { genre: "akari", minimal: true }, {}],
  [{ difficulty: "hard" }, { genre: "sudoku", score: "3-4" }, {}],
  [{ minimal: true }, { genre: "sudoku", style: "crafted" }, {}],
  [{ stars: 2 }, { genre: "star-battle", size: 10 }, { stars: 2 }],
  [{ options: { stars: 2 } }, { genre: "star-battle", size: 10, stars: 1 }, {}],
  [{ stars: 2 }, { genre: "star-battle", size: 10, options: { stars: 1 } }, {}],
])("gives %j to the chapter %j", async (top, chapter, taken) => {
  const count = top.count ?? 1;
  expect(await idsOf({ count, ...top, chapters: [chapter] })).toEqual(
    await idsOf({ chapters: [{ count, ...chapter, ...taken }] }),
  );
});

it("keeps a default from a genre that has no use for it, and from an input", async () => {
  const [sudoku, stillLife, input] = [
    { genre: "sudoku", count: 1 },
    { genre: "still-life-sudoku", count: 1 },
    { input: "a.json" },
  ];
  const [variant, technique] = ["palindromes", "x-wing"];
  const akari = { genre: "akari", count: 1 };
  expect(await idsOf({ variant, difficulty: "easy", chapters: [sudoku, stillLife, input] })).toEqual(
    await idsOf({
      chapters: [{ ...sudoku, difficulty: "easy" }, { ...stillLife, variant, difficulty: "easy" }, input],
    }),
  );
  expect(await idsOf({ technique, chapters: [sudoku, akari] })).toEqual(
    await idsOf({ chapters: [{ ...sudoku, technique }, akari] }),
  );
});
