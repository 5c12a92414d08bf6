// Number-path and hidato, solved by a finger on a phone. SHOTS names a folder for pictures of that.
import { expect, test } from "vitest";
import { inBrowser, record } from "../site/support.js";
import { samplesOf } from "../support/puzzles.js";
import { PHONE, setting } from "./setting.js";

const [zip, hidato] = ["number-path", "hidato"].map((id) => record(samplesOf(id)[1], "sample"));

inBrowser("on a phone", (browser) => {
  const { play } = setting(browser, [zip, hidato]);
  async function sit(puzzle) {
    const player = await play(puzzle, { ...PHONE, viewport: { width: 390, height: 720 } });
    const screen = await player.page.context().newCDPSession(player.page);
    const touch = (type, ...points) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    async function swipe(...places) {
      const [first, ...rest] = await player.pixels(...places);
      await touch("touchStart", first);
      for (const point of rest) await touch("touchMove", point);
      await touch("touchEnd");
    }
    const folder = process.env.SHOTS;
    const shoot = (name) => folder && player.page.screenshot({ path: `${folder}/${puzzle.genre}-${name}.png` });
    return { ...player, touch, swipe, shoot };
  }

  test("number-path is drawn by a finger that is seen only at the turns, and backs up", async () => {
    const { swipe, shoot, status, picture } = await sit(zip);
    const { path } = zip.solution;
    const turns = (cells) =>
      cells.filter((_, at) => cells[at + 1]?.every((value, axis) => value !== cells[at - 1]?.[axis]) ?? true);
    await swipe(...turns(path.slice(0, 20)));
    const half = await picture();
    await shoot("half");
    await swipe(...path.slice(19, 24), ...path.slice(19, 23).reverse());
    expect(await picture()).toBe(half);
    await swipe(...turns(path.slice(19)));
    expect(await status()).toMatch(/Solved/);
    await shoot("solved");
  });

  test("hidato's offer keeps up with a finger that is still down", async () => {
    const { touch, pixels, page } = await sit(hidato);
    const [numbers, givens] = [hidato.solution.numbers.flat(), hidato.clues.cells.flat()];
    const [first, second] = numbers.filter((number) => !givens.includes(number)).sort((a, b) => a - b);
    const [index, { width }] = [numbers.indexOf(first), hidato.size];
    await touch("touchStart", ...(await pixels([Math.floor(index / width), index % width])));
    await expect.poll(() => page.locator(".offer").textContent()).toBe(`${second} ↑`);
  });

  test("hidato is solved by taps and then a drag, with four keys", async () => {
    const { swipe, shoot, status, page } = await sit(hidato);
    const { numbers } = hidato.solution;
    const cells = numbers.flatMap((row, r) => row.map((_, c) => [r, c]));
    const chain = cells.sort((a, b) => numbers[a[0]][a[1]] - numbers[b[0]][b[1]]);
    expect(await page.getByRole("group", { name: "Keypad" }).getByRole("button").count()).toBe(4);
    for (const [row, col] of chain.slice(0, 30)) if (hidato.clues.cells[row][col] === null) await swipe([row, col]);
    await shoot("half");
    await swipe(...chain.slice(29));
    expect(await status()).toMatch(/Solved/);
    await shoot("solved");
  });
});
