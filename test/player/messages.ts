// Check, hints, rules and the solve.
import { describe, expect, test } from "vitest";
import { seat } from "../site/support.js";
import { cellPuzzle, firstOf, foggy } from "../support/puzzles.js";
import { finish, puzzles } from "./moves.js";
import { inline } from "./setting.js";

const fence = (at, value = true) => ({ kind: "fence", at, value });
const ARGUMENT = {
  status: "step",
  text: "The whole.",
  marks: [fence([-0.5, 0], false)],
  highlight: [],
  parts: [
    { text: "Suppose.", marks: [fence([-0.5, 0])], highlight: [], trial: true },
    {
      text: "Then. ".repeat(40).trim(),
      marks: [fence([0, -0.5])],
      highlight: [
        [1, 1],
        [1, 2],
      ],
      trial: true,
    },
    {
      text: "So not.",
      marks: [fence([-0.5, 0], false)],
      // What is inside or outside gets no outline.
      highlight: [
        [0, 0],
        [2, 2],
      ],
      sides: {
        inside: [[1, 1]],
        outside: [
          [0, 0],
          [0, 1],
        ],
      },
    },
  ],
};

export function messages({ embed, play, playWithHints }) {
  const empty = cellPuzzle("sudoku", "..../..../..../....");

  describe("messages", () => {
    test("Check is calm about an unfinished board, and marks a broken rule", async () => {
      const { page, tap, button, board } = await seat(await embed(inline(empty)), empty);
      const verdicts = [];
      for (const col of [0, 3]) {
        await tap([0, col]);
        await page.keyboard.press("2");
        await button("Check").click();
        verdicts.push([
          await page.getByRole("status").getAttribute("class"),
          await board.locator(".target.mistake").count(),
        ]);
      }
      expect(verdicts).toEqual([
        ["status plain", 0],
        ["status mistake", 2],
      ]);
      expect(await board.locator(".cursor ~ .target").count(), "marks above the cursor").toBe(2);
    });

    test("a hint steps through its parts, by button and by key, and writes none of them down", async () => {
      const { page, button, board, picture } = await playWithHints(
        puzzles.slitherlink,
        `() => (${JSON.stringify(ARGUMENT)})`,
      );
      const bare = await picture();
      const scene = () =>
        board.evaluate((node) => {
          const count = (selector) => node.querySelectorAll(selector).length;
          const lines = node.querySelector('[stroke="var(--board-trial)"][stroke-dasharray]')?.getAttribute("d") ?? "";
          const words = node.getRootNode().querySelector("[role=status] p").textContent;
          return [words, lines.split("M").length - 1, ...[".reason-edge", ".side.inside", ".side.outside"].map(count)];
        });
      await button("Hint").click();
      await button("Apply").waitFor();
      expect(await scene()).toEqual(["The whole. inside outside", 0, 0, 1, 2]);
      const place = await button("Next part").boundingBox();
      await button("Next part").click();
      expect(await scene()).toEqual(["Suppose. supposed", 1, 0, 0, 0]);
      await page.keyboard.press("n");
      expect(await scene()).toEqual([`${ARGUMENT.parts[1].text} supposed`, 2, 2, 0, 0]);
      expect(await button("Next part").boundingBox()).toEqual(place);
      await page.keyboard.type("nn");
      expect(await scene()).toEqual(["So not. inside outside", 0, 1, 1, 2]);
      await page.keyboard.press("b");
      await button("Previous part").click();
      expect((await scene())[0]).toBe("Suppose. supposed");
      await page.keyboard.press("Escape");
      expect([await picture(), await button("Undo").isDisabled()]).toEqual([bare, true]);
    });

    test("crossed-out digits are kept and undone, and go back with the pencil marks, which a hint can erase", async () => {
      const { page, button, written, status } = await playWithHints(
        empty,
        `({ marks }) => marks.length === 0
          ? { status: "step", text: "Not 4.", marks: [{ kind: "digit", at: [0, 0], digit: 4, value: false }], highlight: [] }
          : { status: "mistake", text: marks.map((mark) => [mark.digit, mark.value, mark.pencil]).join(" "), marks: marks.slice(1), highlight: [] }`,
      );
      await button("Hint").click();
      await button("Apply").click();
      await page.reload();
      await button("Undo").click();
      expect(await written("note")).toEqual([]);
      await button("Redo").click();
      await page.keyboard.press("Control+Digit2");
      await page.keyboard.press("Shift+Digit3");
      await button("Hint").click();
      const erase = page.getByRole("status").getByRole("button", { name: "Erase" });
      await erase.waitFor();
      expect([await written("note"), await status()]).toEqual([
        ["4", "2", "3"],
        expect.stringMatching(/^4,false, 2,true,true$/m),
      ]);
      await erase.click();
      expect(await written("note")).toEqual(["4", "3"]);
    });

    test("rules have an example, the names of cells, and the fog's rule where there is fog", async () => {
      const unfogged = { ...foggy(), solution: undefined };
      const page = await embed([foggy(), unfogged, firstOf("polycubeous")].map((puzzle) => inline(puzzle)).join(""));
      await page.getByRole("application").nth(2).waitFor();
      const rules = await page.locator(".rules").allTextContents();
      expect(rules.map((text) => [text.includes("Fog hides"), /\w*r3c5/.exec(text)[0]])).toEqual([
        [true, "r3c5"],
        [false, "r3c5"],
        [false, "L2r3c5"],
      ]);
      await page.getByText("Rules", { exact: true }).first().click();
      const answers = page.locator(".example").first().locator('figure:last-child text[fill="var(--board-answer)"]');
      expect(await answers.first().isVisible()).toBe(true);
      await play(puzzles.masyu);
      expect(await page.locator("aside .example svg:visible").count()).toBe(2);
    });

    test("a solved amalgam shows its solution code", async () => {
      const player = await play(puzzles.amalgam);
      await finish(player, puzzles.amalgam);
      expect(await player.status()).toContain(`Solution code: ${puzzles.amalgam.solution.code} `);
    });
  });
}
