// The main flows in a stock Firefox.
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { serve } from "../../scripts/lib/browser.js";
import { BoardGeometry } from "../../src/render/geometry.js";
import { executablePath, launchFirefox } from "../site/firefox.js";
import { describeWith, scratchFolder, writeSite } from "../site/support.js";
import { finish, puzzles } from "./moves.js";

describeWith("Firefox", executablePath, "the player in Firefox", () => {
  const { akari, slitherlink, hashi, shikaku, fillomino, sudoku, hitori } = puzzles;
  const killer = puzzles["killer-sudoku"];
  const played = [akari, slitherlink, hashi, shikaku, fillomino];
  const folder = scratchFolder();
  const faults = [];
  let browser, server, page;

  beforeAll(async () => {
    await writeSite([...played, sudoku, killer, hitori], join(folder, "site"));
    server = await serve(folder);
    browser = await launchFirefox();
    [page] = await browser.pages();
    await page.setViewport({ width: 1200, height: 900 });
    page.on("pageerror", (error) => faults.push(error.message));
  });
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(async () => {
    server?.close();
    await browser?.close();
  });

  /** Runs a function on the element's shadow root. */
  const inside = (look, ...values) =>
    page.evaluate(`(${look})(document.querySelector("puzzlemill-puzzle").shadowRoot, ...${JSON.stringify(values)})`);
  const shown = (selector) =>
    expect.poll(() => inside((root, selector) => !!root.querySelector(selector), selector)).toBe(true);
  const status = () => inside((root) => root.querySelector("[role=status] p")?.textContent ?? "");
  const boardBox = () => inside((root) => root.querySelector(".board").getBoundingClientRect().toJSON());
  async function click(name) {
    const { x, y } = await inside(
      (root, name) =>
        [...root.querySelectorAll("button")]
          .find((node) => (node.ariaLabel ?? node.textContent) === name)
          .getBoundingClientRect()
          .toJSON(),
      name,
    );
    await page.mouse.click(x + 12, y + 12);
  }

  async function play(puzzle) {
    await page.goto(`${server.url}site/puzzles/${puzzle.id}.html`);
    await shown(".board svg");
    const geometry = new BoardGeometry(puzzle.size);
    const { x, y, width } = await boardBox();
    const pixel = (place) =>
      geometry.xy(place).map((length, axis) => Math.round([x, y][axis] + (length * width) / geometry.width));
    return {
      page,
      button: (name) => ({ click: () => click(name) }),
      tap: (place) => page.mouse.click(...pixel(place)),
      async drag(from, to) {
        await page.mouse.move(...pixel(from));
        await page.mouse.down();
        await page.mouse.move(...pixel(to));
        await page.mouse.up();
      },
    };
  }

  test.each(played)("$genre is solved, reloaded, restarted and brought back", async (puzzle) => {
    await finish(await play(puzzle), puzzle);
    const solved = await status();
    expect(solved).toContain("Solved");
    await play(puzzle);
    await click("Restart");
    expect(await status()).toBe("");
    await click("Undo");
    expect(await status()).toBe(solved);
  });

  test("hints are asked for and applied by key to the end, and the board holds still", async () => {
    await play(sudoku);
    const before = await boardBox();
    while (!(await status()).startsWith("Solved")) {
      await page.keyboard.press("h");
      await shown(".status.hint");
      expect(await boardBox()).toEqual(before);
      await page.keyboard.press("a");
    }
    expect(await status()).toMatch(/with \d+ hints/);
  });

  test("cells are selected, noted in and coloured, and a digit tidies the notes and clashes", async () => {
    const player = await play(killer);
    const counts = (...selectors) =>
      inside((root, all) => all.map((selector) => root.querySelectorAll(`.board ${selector}`).length), selectors);
    const NOTES = 'text[fill="var(--board-note)"]';
    async function holding(keys, act) {
      for (const key of keys) await page.keyboard.down(key);
      await act();
      for (const key of keys) await page.keyboard.up(key);
    }
    await player.drag([1, 0], [1, 2]);
    await holding(["Shift"], () => player.tap([3, 3]));
    await holding(["Control"], () => page.keyboard.press("1"));
    await page.keyboard.type(" 1  5 ");
    expect(await counts(".selected", NOTES, ".colour")).toEqual([4, 8, 4]);
    await player.tap([1, 0]);
    await page.keyboard.press("1");
    expect(await counts(NOTES, ".clash", ".house")).toEqual([2, 2, 4]);
    await holding(["Shift"], () => page.keyboard.press("ArrowRight"));
    await page.keyboard.press("3");
    expect(await counts(".clash")).toEqual([2]);
    await page.keyboard.press("0");
    expect(await counts(".clash")).toEqual([0]);
    await finish(player, killer);
    expect(await status()).toContain("Solved");
  });

  test("Check is calm, and then marks a broken rule", async () => {
    const { tap } = await play(hitori);
    const verdicts = [];
    for (const col of [0, 1]) {
      await tap([0, col]);
      await click("Check");
      verdicts.push(
        await inside((root) => [root.querySelector(".status").className, root.querySelectorAll(".target").length]),
      );
    }
    expect(verdicts).toEqual([
      ["status plain", 0],
      ["status mistake", 2],
    ]);
  });

  test("the element has a width in a flex row, and black labels on a light accent", async () => {
    await play(hitori);
    const found = await inside((root) => {
      root.host.parentElement.style = "display: flex; flex-wrap: wrap; --puzzlemill-accent: #ffee00";
      const pen = document.createElement("canvas").getContext("2d");
      pen.fillStyle = "red";
      pen.fillStyle = getComputedStyle(root.querySelector(".primary")).color;
      pen.fillRect(0, 0, 1, 1);
      return [root.host.offsetWidth, [...pen.getImageData(0, 0, 1, 1).data]];
    });
    expect(found).toEqual([560, [0, 0, 0, 255]]);
  });
});
