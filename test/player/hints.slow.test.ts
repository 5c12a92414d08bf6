// Real hints in Chromium: what they keep, and what they draw.
import { expect, test } from "vitest";
import { inBrowser, record } from "../site/support.js";
import { samplesOf } from "../support/puzzles.js";
import { setting } from "./setting.js";

const [shikaku, life, sudoku] = ["shikaku", "logic-of-life", "sudoku"].map((genre) =>
  record(
    samplesOf(genre).find(({ difficulty }) => difficulty.level === "hard"),
    "hard",
  ),
);

/** The texts of the next hint and of its parts. `look` is called at each. */
async function readHint({ page, button, status }, look?) {
  await button("Hint").click();
  await page.locator(".status.hint").waitFor();
  const texts = [];
  for (let left = Number(/in (\d+) parts/.exec(await status())?.[1] ?? 0); ; left--) {
    texts.push(await page.locator(".status > p").innerText());
    await look?.(texts.at(-1));
    if (left === 0) return texts;
    await button("Next part").click();
  }
}

inBrowser("hints", (browser) => {
  const site = setting(browser, [shikaku, life, sudoku]);

  test("a finding that no mark shows is argued until its hint is taken, and then recalled, after a reload too", async () => {
    const player = await site.play(shikaku);
    const argues = (texts) => texts.some((text) => text.startsWith("The rectangle r3c10–r8c10 is ruled out ("));
    let texts = await readHint(player);
    for (; !argues(texts); texts = await readHint(player)) await player.button("Apply").click();
    expect(await readHint(player)).toEqual(texts);
    await player.button("Apply").click();
    await player.page.reload();
    texts = await readHint(player);
    expect(argues(texts)).toBe(false);
    expect(texts[1]).toMatch(/^Earlier hints showed that .*r3c10–r8c10/);
  });

  test("a full list without the right digit is pointed out, and Erase takes the whole list", async () => {
    const player = await site.play(sudoku, { viewport: { width: 390, height: 720 } });
    const { page, button, status, tap, written } = player;
    const { cells } = sudoku.clues;
    const sees = ([row, col], y, x) =>
      y === row || x === col || (~~(y / 3) === ~~(row / 3) && ~~(x / 3) === ~~(col / 3));
    const wrongAt = (at) =>
      [1, 2, 3, 4, 5, 6, 7, 8, 9].filter(
        (digit) =>
          digit !== sudoku.solution.numbers[at[0]][at[1]] &&
          !cells.some((line, y) => line.some((given, x) => given === digit && sees(at, y, x))),
      );
    const at = cells
      .flatMap((line, y) => line.flatMap((given, x) => (given ? [] : [[y, x]])))
      .find((at) => wrongAt(at).length > 2);
    await tap(at);
    await button("Centre").click();
    for (const digit of wrongAt(at)) await button(`${digit}`).click();
    expect((await written("note")).join("")).toBe(wrongAt(at).join(""));
    await button("Hint").click();
    await page.locator(".status.mistake").waitFor();
    expect(await status()).toContain(`The pencil marks in r${at[0] + 1}c${at[1] + 1} leave out its digit.`);
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/pencil.png` });
    await page.keyboard.press("a");
    expect(await written("note")).toEqual([]);
    await readHint(player);
  });

  test("each case has a picture of its own", async () => {
    const player = await site.play(life);
    const pictures = [];
    const look = async (text) => void (/^(Either|Or) /.test(text) && pictures.push(await player.picture()));
    for (await readHint(player, look); pictures.length === 0; await readHint(player, look))
      await player.button("Apply").click();
    expect(pictures.length).toBeGreaterThan(1);
    expect(new Set(pictures).size).toBe(pictures.length);
    for (const picture of pictures) expect(picture).toContain("trial");
  });
});
