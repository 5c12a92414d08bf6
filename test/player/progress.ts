// Undo, counts and saved progress.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { seat } from "../site/support.js";
import { finish, movesOf, puzzles } from "./moves.js";
import { inline } from "./setting.js";

/** A puzzle, and all that the first release stored after a hint, a digit, two pencil marks and an Undo. */
const released = JSON.parse(readFileSync(new URL("../fixtures/released-progress.json", import.meta.url), "utf8"));

export function progress({ embed, play }) {
  const { akari, hitori } = puzzles;

  describe("progress", () => {
    test("a solve is announced once, and survives Undo, a reload and an undone restart", async () => {
      const page = await embed(
        `<script>addEventListener("solved", () => (sessionStorage.events = +(sessionStorage.events ?? 0) + 1))</script>${inline(akari)}`,
      );
      await page.evaluate(() => sessionStorage.clear());
      const events = () => page.evaluate(() => sessionStorage.events);
      const player = await seat(page, akari);
      const { button, status } = player;
      const askForHint = async () => {
        await button("Hint").click();
        await button("Apply").waitFor();
      };
      await askForHint();
      await askForHint();
      await page.reload();
      await askForHint();
      await expect.poll(() => page.getByRole("timer").innerText()).not.toBe("0:00");
      await finish(player, akari);
      const solved = await status();
      expect(solved).toMatch(/^Solved in (?!0:00).*, with 1 hint\.$/);

      await page.reload();
      await button("Undo").click();
      expect(await status()).toBe("");
      await button("Redo").click();
      expect(await status()).toBe(solved);
      await button("Restart").click();
      await page.reload();
      await button("Undo").click();
      expect([await status(), await events()]).toEqual([solved, "1"]);

      await button("Redo").click();
      await finish(player, akari);
      expect([await status(), await events()]).toEqual([expect.stringMatching(/^Solved in \d+:\d\d\.$/), "2"]);
    });

    test("what the first release saved opens whole", async () => {
      const page = await embed("");
      await page.evaluate(({ key, value }) => localStorage.setItem(key, value), released);
      await embed(inline(released.puzzle));
      const { button, written, tap, status } = await seat(page, released.puzzle);
      expect([await written("answer"), await written("note")]).toEqual([["1"], ["2"]]);
      await button("Redo").click();
      expect(await written("note")).toEqual(["2", "3"]);
      await tap([0, 1]);
      await button("2").click();
      expect(await status()).toMatch(/^Solved in 1:0\d:\d\d, with 1 hint\.$/);
    });

    test("two copies of one puzzle keep each other's moves", async () => {
      const page = await embed(`<div style="display: flex">${inline(hitori)}${inline(hitori)}</div>`);
      const [one, other] = await Promise.all(
        [0, 1].map((nth) => seat(page, hitori, page.locator("puzzlemill-puzzle").nth(nth))),
      );
      await one.tap([0, 0]);
      await other.tap([2, 2]);
      expect([await one.count("shade"), await other.count("shade")]).toEqual([2, 2]);
      await page.reload();
      await other.board.waitFor();
      expect(await one.count("shade")).toBe(2);
    });

    test("a tab that missed another's moves does not save over them", async () => {
      const { page, tap } = await play(hitori);
      await tap([0, 0]);
      const kept = await page.evaluate(() => {
        const [key] = Object.keys(localStorage);
        localStorage[key] = '{"seconds":99}';
        dispatchEvent(new Event("pagehide"));
        return localStorage[key];
      });
      expect(kept).toBe('{"seconds":99}');
    });

    test("when storage is full, solved puzzles give up their Undo for the one in play", async () => {
      const first = await play(puzzles.slitherlink);
      for (const move of movesOf(first, puzzles.slitherlink)) await move();
      const { page, tap, count, board } = await play(hitori);
      await page.evaluate(() => {
        for (let size = 2 ** 22, key = 0; size >= 1;) {
          try {
            localStorage.setItem(String(key++), "x".repeat(size));
          } catch {
            size /= 2;
          }
        }
      });
      await tap([0, 0]);
      await page.reload();
      await board.waitFor();
      expect(await count("shade")).toBe(1);
      expect(await (await play(puzzles.slitherlink)).status()).toContain("Solved");
    });
  });
}
