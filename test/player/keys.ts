// Whose the keys are.
import { describe, expect, test } from "vitest";
import { seat } from "../site/support.js";
import { cellPuzzle } from "../support/puzzles.js";
import { puzzles } from "./moves.js";
import { inline } from "./setting.js";

export function keys({ embed, play }) {
  const empty = cellPuzzle("sudoku", "..../..../..../....");

  describe("keys", () => {
    test("ask for a hint and apply it before anything has the focus", async () => {
      const { page, button, written, status } = await play(puzzles.sudoku);
      await page.keyboard.press("c");
      expect(await status()).toContain("not finished");
      for (const key of ["a", "Enter"]) {
        const before = (await written("answer")).length;
        await page.keyboard.press("h");
        await button("Apply").waitFor();
        await page.keyboard.press(key);
        expect((await written("answer")).length).toBeGreaterThan(before);
      }
    });

    test("stay with a field of the page, and otherwise go to the board that was last used", async () => {
      const other = cellPuzzle("sudoku", "..../..../..../...1");
      const page = await embed(`<input><div style="display: flex">${inline(empty)}${inline(other)}</div>`);
      const [first, second] = await Promise.all(
        [0, 1].map((nth) => seat(page, empty, page.locator("puzzlemill-puzzle").nth(nth))),
      );
      const digits = async () => [await first.written("answer"), await second.written("answer")];
      await page.keyboard.press("2");
      await page.locator("input:not([type])").press("3");
      expect([await page.locator("input:not([type])").inputValue(), ...(await digits())]).toEqual(["3", ["2"], []]);
      await second.tap([0, 0]);
      await second.board.blur();
      await page.keyboard.press("4");
      expect(await digits()).toEqual([["2"], ["4"]]);
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("Shift+Digit3");
      await page.keyboard.press("Shift+Digit1");
      expect(await page.locator("[aria-live]").nth(1).textContent()).toBe("r1c2, corner marks 1 3");
    });

    test("let a reader scroll past a board", async () => {
      const page = await embed(
        `<div style="height: 1500px"></div>${inline(puzzles.hitori)}<div style="height: 3000px"></div>`,
      );
      const { board, count } = await seat(page, puzzles.hitori);
      await page.keyboard.press("ArrowDown");
      await board.scrollIntoViewIfNeeded();
      await page.keyboard.press("Space");
      expect(await count("shade")).toBe(0);
    });

    test("correct a region's number, and write a long one after 10+", async () => {
      const regions = cellPuzzle("fillomino", "3..../...../...../...../.....");
      const { page, tap, button, written } = await seat(await embed(inline(regions)), regions);
      await tap([2, 2]);
      await page.keyboard.type("23");
      expect(await written("answer")).toEqual(["3"]);
      for (const key of ["10+", "2", "3"]) await button(key).click();
      expect(await written("answer")).toEqual(["23"]);
    });
  });
}
