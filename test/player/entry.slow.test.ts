import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { generate } from "../../dist/index.js";
import { inBrowser, record, seat, writeSite } from "../site/support.js";
import { trap } from "../support/puzzles.js";

const battle = record(trap("star-battle.1"));
const sixteen = record(await generate({ genre: "sudoku", size: 16, difficulty: "easy", seed: "entry" }));
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

inBrowser("stars and long numbers", ({ folder, open }) => {
  const play = async (puzzle, options) => seat(await open(`site/puzzles/${puzzle.id}.html`, options), puzzle);
  beforeAll(() => writeSite([battle, sixteen], join(folder, "site")));

  test("a drag dots a row around its star, and taps by finger solve the puzzle", async () => {
    const { page, board, drag, pixels, status } = await play(battle, PHONE);
    const touch = async (place) => page.touchscreen.tap(...(await pixels(place))[0]);
    const counts = () =>
      Promise.all(
        ["circle", "path"].map((shape, star) =>
          board.locator(`${shape}[fill="var(--board-${star ? "answer" : "note"})"]`).count(),
        ),
      );
    const [first, ...rest] = battle.solution.stars.map((stars, row) => [row, stars.indexOf(1)]);
    await touch(first);
    await drag([0, 0], [0, 4]);
    expect(await counts()).toEqual([4, 1]);
    await drag([0, 1], [0, 4]);
    expect(await counts()).toEqual([1, 1]);
    for (const place of rest) await touch(place);
    expect(await status()).toContain("Solved");
  });

  test("a 16x16 sudoku takes numbers from the keys and from a keypad that fits a phone", async () => {
    const { page, board, button, tap } = await play(sixteen, PHONE);
    const written = (colour) => board.locator(`text[fill="var(--board-${colour})"]`).allTextContents();
    const [one, two, three] = sixteen.clues.cells.flatMap((cells, row) =>
      cells.flatMap((given, col) => (given ? [] : [[row, col]])),
    );
    // However long the machine takes over them, the digits come in quick succession.
    await page.evaluate(() => void (performance.now = () => 0));
    await tap(one);
    await page.keyboard.type("14");
    await tap(two);
    await button("16").tap();
    await tap(three);
    await button("Centre").tap();
    for (const key of ["1", "2", "10", "15", "16"]) await button(key).tap();
    expect([await written("answer"), await written("note")]).toEqual([
      ["14", "16"],
      ["1", "2", "10", "15", "16"],
    ]);
    expect((await button("16").boundingBox()).width).toBeGreaterThanOrEqual(40);
  });
});
