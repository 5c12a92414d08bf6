// Fingers, and a small screen. Touches go through the DevTools protocol, so these need Chromium.
import { describe, expect, test } from "vitest";
import { times } from "../../src/util/arrays.js";
import { seat } from "../site/support.js";
import { puzzle } from "../support/puzzles.js";
import { puzzles } from "./moves.js";
import { inline, PHONE } from "./setting.js";

const LONG = `${"The candidates of r10c12 leave no room here. ".repeat(7).slice(0, 295)}END.`;
const part = { text: LONG, marks: [], highlight: [] };
const hintWith = (parts) => `() => (${JSON.stringify({ status: "step", ...part, parts })})`;

/** Its loop goes round r13c13. */
const wide = puzzle("slitherlink", "25x25", {
  cells: times(25, (row) => times(25, (col) => (row === 12 && col === 12 ? 4 : null))),
});

async function fingers(page) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  return { screen, touch };
}

/** Whether all of an element is on the screen, with none of its content cut off. */
const isWhole = (locator) =>
  locator.evaluate((node) => {
    const { top, left, bottom, right } = node.getBoundingClientRect();
    const { offsetTop, offsetLeft, width, height } = visualViewport;
    const margins = [top - offsetTop, left - offsetLeft, offsetTop + height - bottom, offsetLeft + width - right];
    return bottom > top && Math.min(...margins) > -1 && node.scrollHeight <= node.clientHeight + 1;
  });

export function phone({ embed, play, giveHints }, tall) {
  describe("on a phone", () => {
    test.each(tall)("$genre shows a whole hint and Check's message, and its board holds still", async (record) => {
      const { page, board, button } = await play(record, PHONE);
      const status = page.getByRole("status");
      const place = () => board.evaluate((node) => [node.getBoundingClientRect().toJSON(), document.body.offsetHeight]);
      const before = await place();
      await giveHints(page, hintWith([part, part]));
      await button("Hint").tap();
      await button("Apply").waitFor();
      const shown = [status, status.locator("p"), button("Apply"), button("Next part")];
      expect([await place(), await Promise.all(shown.map(isWhole))]).toEqual([before, shown.map(() => true)]);
      // Most of the board must still show above the longest hint.
      expect((await status.boundingBox()).y).toBeGreaterThan(before[0].top + 0.75 * before[0].height);
      await button("Check").tap();
      expect([await place(), await isWhole(status)]).toEqual([before, true]);
      await button("Close").tap();
      expect(await place()).toEqual(before);
    });

    test("a late second finger takes back what the first drew, and zooms with the buttons in view", async () => {
      const page = await embed(inline(wide), PHONE);
      const { board, button, pixels, picture, status } = await seat(page, wide);
      const { touch } = await fingers(page);
      const bare = await picture();
      const [from, to, second] = await pixels([11.5, 13.5], [11.5, 10.5], [12.5, 14.5]);
      for (const landing of [[200, 600], second]) {
        await touch("touchStart", from);
        await touch("touchMove", to);
        await expect.poll(picture).not.toBe(bare);
        await touch("touchStart", to, landing);
        if (landing === second)
          for (const by of [20, 40, 60]) await touch("touchMove", [to[0] - by, to[1]], [second[0] + by, second[1]]);
        await touch("touchEnd");
        await expect.poll(picture).toBe(bare);
      }
      expect([await button("Undo").isDisabled(), await page.evaluate(() => localStorage.length)]).toEqual([true, 0]);
      const zoom = () =>
        board.evaluate(
          (node) => node.firstChild.getBoundingClientRect().width / parseFloat(getComputedStyle(node).width),
        );
      expect(await zoom()).toBeGreaterThan(2);
      expect([await isWhole(button("Hint")), await isWhole(button("Crosses"))]).toEqual([true, true]);

      const [[left]] = await pixels([12, 12]);
      await touch("touchStart", [100, 200], [160, 200]);
      for (const by of [20, 40]) await touch("touchMove", [100 + by, 200], [160 + by, 200]);
      await touch("touchEnd");
      await expect.poll(async () => (await pixels([12, 12]))[0][0] - left).toBeGreaterThan(30);
      expect(await picture()).toBe(bare);

      const [first, ...rest] = await pixels([11.5, 11.5], [11.5, 12.5], [12.5, 12.5], [12.5, 11.5]);
      await touch("touchStart", first);
      for (const point of [...rest, first]) await touch("touchMove", point);
      await touch("touchEnd");
      await expect.poll(status).toContain("Solved");
      expect([await isWhole(page.getByRole("status")), await zoom()]).toEqual([true, expect.closeTo(1)]);
    });

    test("when the whole page is zoomed, the buttons and the message follow", async () => {
      const page = await embed(`<div style="height: 100px"></div>${inline(wide)}`, PHONE);
      const { button } = await seat(page, wide);
      const { screen } = await fingers(page);
      await screen.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2.5 });
      await page.keyboard.press("c");
      const shown = [button("Undo"), button("Hint"), button("Crosses"), page.getByRole("status")];
      await expect.poll(() => Promise.all(shown.map(isWhole))).toEqual(shown.map(() => true));
      expect(await page.evaluate(() => visualViewport.scale)).toBe(2.5);
    });

    test("a placed grid is removed by a tap on its corner, or by a button", async () => {
      const { page, button, pixels, picture } = await play(puzzles.amalgam, PHONE);
      const bare = await picture();
      const tapCorner = async () => page.touchscreen.tap(...(await pixels([1, 1]))[0]);
      await button("Mid-loop").tap();
      for (const remove of [tapCorner, () => button("Remove").tap()]) {
        await tapCorner();
        await expect.poll(picture).not.toBe(bare);
        await remove();
        await expect.poll(picture).toBe(bare);
      }
    });
  });
}
