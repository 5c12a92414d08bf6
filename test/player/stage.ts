// The layout on four screens, and that what matters is in view and under the right finger.
import { describe, expect, test } from "vitest";
import { geometryOf } from "../../src/render/drawing.js";
import { times } from "../../src/util/arrays.js";
import { seat } from "../site/support.js";
import { puzzle } from "../support/puzzles.js";
import { layoutFaults, SCREENS } from "./screens.js";
import { inline } from "./setting.js";

const LONG = "The candidates of r9c9 leave no room here. ".repeat(7);
const hintAt = (highlight, at, text = LONG) =>
  `() => (${JSON.stringify({ status: "step", text, marks: [{ kind: "digit", at, digit: 1, value: true }], highlight })})`;

const grid = (side, cell) => times(side, (row) => times(side, (col) => cell(row, col)));
const empty = puzzle("sudoku", "9x9", { cells: grid(9, () => null) });
const bridges = puzzle("hashi", "25x25", { cells: grid(25, (row, col) => (row % 24 || col % 24 ? null : 2)) });

/** Touches at stated times, in seconds, so that their pace does not depend on the machine's. */
async function fingers(page) {
  const screen = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const touch = (type, ...points) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      timestamp: (timestamp += 0.016),
    });
  const frame = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return {
    async tap(point, pause = 1) {
      timestamp += pause;
      await touch("touchStart", point);
      await touch("touchEnd");
      await frame();
    },
    /** Two fingers, as their middle and half the distance between them. */
    async glide(...grips) {
      timestamp += 1;
      for (const [index, [x, y, half]] of grips.entries())
        await touch(index ? "touchMove" : "touchStart", [x - half, y], [x + half, y]);
      await touch("touchEnd");
      await frame();
    },
  };
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** How many of some things in the board there are, and how many are not wholly in its frame with nothing on top. */
const hiddenAmong = (board, selector) =>
  board.evaluate((node, selector) => {
    const all = [...node.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    const shows = (x, y) => node.getRootNode().elementFromPoint(x, y) === node;
    const isSeen = ({ left, top, right, bottom }) => shows(left + 2, top + 2) && shows(right - 2, bottom - 2);
    return { all: all.length, hidden: all.filter((box) => !isSeen(box)).length };
  }, selector);

export function stage({ embed, play, giveHints }, samples) {
  const sample = (genre) => samples.find((each) => each.genre === genre);
  /** A puzzle in a site's page, with its header. */
  async function onPage(data, screen) {
    const { page } = await play(sample("sudoku"), SCREENS[screen]);
    await page
      .locator("puzzlemill-puzzle")
      .evaluate(
        (host, data) =>
          new Promise(
            (done) => ((host.puzzle = data), host.addEventListener("puzzlemill-internal-shown", () => done())),
          ),
        data,
      );
    return { ...(await seat(page, data)), ...(await fingers(page)) };
  }
  async function zoomIn({ board, glide }) {
    const [x, y] = await middleOf(board);
    await glide([x, y, 20], [x, y, 60], [x, y, 150]);
    expect(await board.getAttribute("class")).toContain("zoomed");
  }

  describe("the stage", () => {
    test.each(Object.keys(SCREENS))(
      "on a %s fits every genre with all its controls, and uses the space",
      async (screen) => {
        const { page } = await play(sample("killer-sudoku"), SCREENS[screen]);
        const host = page.locator("puzzlemill-puzzle");
        const least = { laptop: 540, phone: 365, "small phone": 335, "phone held sideways": 315 }[screen];
        expect((await page.getByRole("application").boundingBox()).width).toBeGreaterThan(least);
        await page.evaluate(`self.layoutFaults = ${layoutFaults}`);
        const faults = await host.evaluate(async (host, samples) => {
          const found = [];
          for (const puzzle of samples) {
            await new Promise(
              (done) => ((host.puzzle = puzzle), host.addEventListener("puzzlemill-internal-shown", done)),
            );
            found.push(...self.layoutFaults(host).map((fault) => `${puzzle.id}: ${fault}`));
          }
          return found;
        }, samples);
        expect(faults).toEqual([]);
      },
    );

    test("follows a phone that is turned", async () => {
      const { page } = await play(sample("killer-sudoku"), SCREENS.phone);
      await page.setViewportSize(SCREENS["phone held sideways"].viewport);
      await expect.poll(() => page.locator("puzzlemill-puzzle").evaluate(layoutFaults)).toEqual([]);
    });

    test.each(Object.keys(SCREENS))(
      "on a %s keeps a hint's places and their numbers clear of its words",
      async (screen) => {
        const player = await onPage(empty, screen);
        const { page, board, button } = player;
        await giveHints(
          page,
          hintAt(
            times(9, (row) => [row, 8]),
            [8, 0],
            LONG + LONG.slice(0, 130),
          ),
        );
        for (const prepare of [
          () => {},
          () => page.evaluate(() => scrollTo(0, 200)),
          ...(screen === "laptop" ? [] : [() => zoomIn(player)]),
        ]) {
          await prepare();
          await button("Hint").dispatchEvent("click");
          await button("Apply").waitFor();
          expect(await hiddenAmong(board, ".reason, .target, .ruler")).toEqual({ all: 10 + 18, hidden: 0 });
          await button("Close").dispatchEvent("click");
          await page.evaluate(() => scrollTo(0, 0));
        }
        expect(await board.getAttribute("class")).not.toContain("zoomed");
      },
    );

    test("shows the places that Check names on a zoomed board", async () => {
      const player = await onPage(empty, "small phone");
      await player.board.focus();
      for (const key of [...times(8, () => "ArrowDown"), "5", "ArrowRight", "5"]) await player.page.keyboard.press(key);
      await zoomIn(player);
      await player.page.keyboard.press("c");
      expect(await hiddenAmong(player.board, ".target")).toEqual({ all: 2, hidden: 0 });
    });

    test.each(["nonogram", "skyscrapers"])(
      "shows the clues outside a row of %s that a hint is about",
      async (genre) => {
        const data = sample(genre);
        const player = await onPage(data, "small phone");
        const { width, height } = data.size;
        await giveHints(
          player.page,
          `() => (${JSON.stringify({ status: "step", text: LONG, marks: [], highlight: times(width, (col) => [height - 1, col]) })})`,
        );
        await zoomIn(player);
        await player.button("Hint").dispatchEvent("click");
        await player.button("Apply").waitFor();
        const [frame, picture] = [await player.board.boundingBox(), await player.board.locator("> svg").boundingBox()];
        expect(geometryOf(data).margins.left).toBeGreaterThan(0);
        expect(picture.x).toBeGreaterThan(frame.x);
        expect(await hiddenAmong(player.board, ".reason")).toEqual({ all: width, hidden: 0 });
      },
    );

    test("gives the second tap of a double tap to no control that was under the first", async () => {
      const { page, button, pixels, written, tap } = await onPage(empty, "small phone");
      await giveHints(page, hintAt([], [0, 1], "So it is."));
      await tap((await pixels([0, 0]))[0]);
      await tap(await middleOf(button("7")));
      await tap(await middleOf(button("Hint")));
      await button("Apply").waitFor();
      const erase = await middleOf(page.locator(".keypad").getByRole("button", { name: "Erase" }));
      const apply = await button("Apply").boundingBox();
      const point = [Math.min(erase[0], apply.x + apply.width - 3), erase[1]];
      for (const pause of [1, 0.15, 0.15]) await tap(point, pause);
      expect((await written("answer")).sort()).toEqual(["1", "7"]);
      // The same tap later is meant.
      await tap(point);
      await expect.poll(() => written("answer")).toEqual(["1"]);
    });

    test("gives none to a button of the page either", async () => {
      const page = await embed(inline(empty), SCREENS.phone);
      const { button } = await seat(page, empty);
      const { tap } = await fingers(page);
      await page.evaluate(() => {
        const cover = Object.assign(document.createElement("button"), { onclick: () => (self.taps += 1) });
        cover.style = "position: fixed; inset: 0; width: 100%; height: 100%";
        self.taps = 0;
        addEventListener("click", () => document.body.append(cover), { once: true });
      });
      const point = await middleOf(button("Check"));
      for (const pause of [1, 0.15, 1]) await tap(point, pause);
      await expect.poll(() => page.evaluate(() => self.taps)).toBe(1);
    });

    test("pans briskly to the last row and column, with their numbers in the frame", async () => {
      const player = await onPage(bridges, "phone");
      const { board, glide, tap, button, page } = player;
      await zoomIn(player);
      const before = await board.locator("> svg").boundingBox();
      for (let stroke = 0; stroke < 5; stroke++) await glide([320, 420, 40], [190, 330, 40], [60, 240, 40]);
      const [frame, picture] = [await board.boundingBox(), await board.locator("> svg").boundingBox()];
      expect(picture.width).toBeCloseTo(before.width, 0);
      expect(picture.x + picture.width).toBeLessThan(frame.x + frame.width);
      expect(picture.y + picture.height).toBeLessThan(frame.y + frame.height);
      for (const ruler of [".column", ".row"])
        expect((await board.locator(ruler).allTextContents()).slice(-2)).toEqual(["24", "25"]);
      expect((await hiddenAmong(board, ".ruler")).hidden).toBe(0);
      // A fling would swallow this.
      await tap(await middleOf(button("Check")), 0.05);
      await page.getByRole("button", { name: "Close" }).waitFor();
      expect(
        await board
          .locator(".ruler")
          .first()
          .evaluate((node) => getComputedStyle(node).fontSize),
      ).toBe("11px");
    });

    test("follows the keypad, Undo and the arrows to cells that are out of view", async () => {
      const player = await onPage(empty, "phone");
      const { page, board, button, glide, tap, pixels } = player;
      const ANSWER = 'text[fill="var(--board-answer)"]';
      const lookAway = async () => {
        await glide([320, 420, 40], [60, 420, 40]);
        await glide([320, 420, 40], [60, 420, 40]);
        expect((await hiddenAmong(board, ".cursor")).hidden).toBe(1);
      };
      await tap((await pixels([4, 0]))[0]);
      await zoomIn(player);
      const moves = [
        [".cursor", async () => tap(await middleOf(button("4")))],
        [".cursor", async () => tap(await middleOf(button("Undo")))],
        [ANSWER, async () => tap(await middleOf(button("Redo")))],
        [".cursor", () => page.keyboard.press("ArrowDown")],
        [".cursor", () => page.evaluate(() => scrollTo(0, 500)).then(() => page.keyboard.press("ArrowUp"))],
      ];
      for (const [place, move] of moves) {
        await lookAway();
        await move();
        await expect.poll(() => hiddenAmong(board, place)).toEqual({ all: 1, hidden: 0 });
      }
    });
  });
}
