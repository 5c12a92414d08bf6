// Declared genres in the player, solved as a person would.
import { build } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { genreOf } from "../../src/genres/index.js";
import { geometryOf } from "../../src/render/drawing.js";
import { inBrowser } from "../site/support.js";
import { stored, STORED } from "./stored.js";

const PLAYER = `
  import { registerGenre } from "./src/genres/index.js";
  import { compileGenre } from "./src/kit/compile/genre.js";
  import * as oddities from "./test/kit/oddities.js";
  import * as zoo from "./test/kit/zoo.js";
  for (const definition of Object.values({ ...zoo, ...oddities })) {
    const example = ${JSON.stringify(STORED)}.find(({ genre }) => genre === definition.id);
    registerGenre(compileGenre()(definition, { example }));
  }
  import("./src/player/element.js");`;

inBrowser("a declared genre", ({ open, write }) => {
  beforeAll(async () => {
    const { outputFiles } = await build({
      stdin: { contents: PLAYER, resolveDir: process.cwd() },
      ...{ bundle: true, write: false, loader: { ".css": "text" }, external: ["*/model.js", "*/generator.js"] },
    });
    write("player.js", outputFiles[0].text);
  });

  async function play(name) {
    const puzzle = stored(name);
    const genre = genreOf(puzzle.genre);
    write(`${name}.json`, JSON.stringify(puzzle));
    write(
      `${name}.html`,
      `<meta charset="utf-8"><script src="player.js"></script><puzzlemill-puzzle src="${name}.json">`,
    );
    const page = await open(`${name}.html`);
    const board = page.getByRole("application");
    await board.waitFor();
    const geometry = geometryOf(puzzle);
    const pixel = async (at) => {
      const { x, y, width } = await board.locator("svg").boundingBox();
      return geometry.xy(at).map((length, axis) => [x, y][axis] + (length * width) / geometry.width);
    };
    const givens = genre.givens(puzzle).map(({ at }) => `${at}`);
    return {
      puzzle,
      page,
      pixel,
      marks: genre.toMarks(puzzle, puzzle.solution).filter(({ at }) => !givens.includes(`${at}`)),
      tap: async (at, options) => page.mouse.click(...(await pixel(at)), options),
      button: (label) => page.getByRole("button", { name: label, exact: true }),
      help: () => page.locator("details").last().textContent(),
      isSolved: async () => (await page.getByRole("status").innerText()).startsWith("Solved"),
    };
  }

  test("with a path is drawn by dragging and by Shift and arrows", async () => {
    const { puzzle, page, pixel, help, isSolved } = await play("trail");
    expect(await help()).not.toMatch(/loop/i);
    const { path } = puzzle.solution;
    await page.mouse.move(...(await pixel(path[0])));
    await page.mouse.down();
    for (const at of path.slice(1, -4)) await page.mouse.move(...(await pixel(at)));
    await page.mouse.up();
    expect(await isSolved()).toBe(false);
    for (let step = path.length - 4; step < path.length; step++) {
      const [down, right] = path[step].map((part, axis) => part - path[step - 1][axis]);
      await page.keyboard.press(`Shift+Arrow${down ? (down > 0 ? "Down" : "Up") : right > 0 ? "Right" : "Left"}`);
    }
    expect(await isSolved()).toBe(true);
  });

  test("with two values goes through them by taps and Space, and takes their numbers", async () => {
    const { page, marks, tap, help, isSolved } = await play("sky");
    expect(await help()).toContain("Type 0 for ☀ and 1 for ☾");
    expect(await page.getByRole("group", { name: "Keypad" }).count()).toBe(0);
    for (const [index, { at, digit }] of marks.entries()) {
      expect(await isSolved()).toBe(false);
      // The first tap leaves the wrong value wherever a key is to mend it.
      const isRight = index % 3 === 0;
      await tap(at, { button: (digit === 0) === isRight ? "left" : "right" });
      if (index % 3 === 1) await page.keyboard.press(`${digit}`);
      for (let presses = index % 3 === 2 ? 2 - digit : 0; presses > 0; presses--) await page.keyboard.press("Space");
    }
    expect(await isSolved()).toBe(true);
  });

  test("with labels takes them from the keypad and the keys, which are then no shortcuts", async () => {
    const { page, marks, tap, button, help, isSolved } = await play("abc");
    expect(await help()).toMatch(
      /own letter writes it, Space changes the mode, T changes the tool, H asks for a hint, Enter applies a hint/,
    );
    expect([await button("Check").getAttribute("title"), await button("Hint").getAttribute("title")]).toEqual([
      null,
      "Key H",
    ]);
    for (const [index, { at, digit }] of marks.entries()) {
      await tap(at);
      await (index % 2 ? button(" ABCX"[digit]).click() : page.keyboard.press(" abcx"[digit]));
    }
    expect(await isSolved()).toBe(true);
  });

  test("with a range for each cell offers only that on the keypad", async () => {
    const { puzzle, page, tap } = await play("suguru");
    const regions = puzzle.clues.regions.flat();
    await tap([4, 0]);
    const digits = await page.getByRole("group", { name: "Keypad" }).locator("button:enabled:not(.icon)").count();
    expect(digits).toBe(regions.filter((region) => region === regions[20]).length);
    expect(digits).toBeLessThan(genreOf(puzzle.genre).domain(puzzle).most);
  });

  test("with a symbol puts it by tap and Space, and never on a cell that is given", async () => {
    const { page, marks, tap, button, isSolved } = await play("geese");
    expect(await button("Goose").getAttribute("aria-pressed")).toBe("true");
    await tap([1, 0]);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Space");
    for (const { at } of marks.filter(({ at }) => `${at}` !== "1,1")) await tap(at);
    expect(await isSolved()).toBe(true);
  });
});
