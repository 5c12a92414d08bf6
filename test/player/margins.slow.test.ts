import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inBrowser } from "../site/support.js";
import { OUTSIDER } from "../support/outsider.js";

/** A script in which sudoku draws the outside figures too. */
async function bundled(code) {
  const contents = `
    import { genreOf } from "./src/genres/index.js";
    import { withOutsideFigures } from "./test/support/outsider.js";
    genreOf("sudoku").draw = withOutsideFigures(genreOf("sudoku").draw);
    ${code}`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    ...{ bundle: true, write: false, loader: { ".css": "text" }, external: ["*/model.js", "*/generator.js"] },
  });
  return outputFiles[0].text;
}

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

inBrowser("a board with outside clues", ({ open, write }) => {
  test("takes a digit in the cell under the pointer, zoomed or not, and no click on a clue", async () => {
    write("player.js", await bundled('import("./src/player/element.js");'));
    write("outsider.json", JSON.stringify(OUTSIDER));
    write(
      "player.html",
      '<meta charset="utf-8"><script src="player.js"></script><puzzlemill-puzzle src="outsider.json">',
    );
    const page = await open("player.html", { hasTouch: true });
    const board = page.getByRole("application");
    const drawing = board.locator("svg");
    const [above, beside] = [drawing.getByText("12").last(), drawing.getByText("11")];
    const writeWhereTheyMeet = async (digit) => {
      const [[x], [, y]] = [await middle(above), await middle(beside)];
      await page.mouse.click(x, y);
      await page.mouse.click(...(await middle(above)));
      await page.keyboard.press(digit);
      const written = board.locator('text[fill="var(--board-answer)"]');
      expect(await written.allTextContents()).toEqual([digit]);
      const [writtenX, writtenY] = await middle(written);
      expect(Math.hypot(writtenX - x, writtenY - y)).toBeLessThan(20);
    };
    await writeWhereTheyMeet("6");

    const [x, y] = await middle(board);
    const touch = await page.context().newCDPSession(page);
    const fingers = (type, ...offsets) =>
      touch.send("Input.dispatchTouchEvent", { type, touchPoints: offsets.map((by, id) => ({ id, x: x + by, y })) });
    await fingers("touchStart", -60, 60);
    await fingers("touchMove", -80, 80);
    await fingers("touchEnd");
    await expect.poll(() => board.getAttribute("class")).toContain("zoomed");
    await writeWhereTheyMeet("4");
  });

  test("fits its card in the index", async () => {
    const item = { name: "outsider", genre: "sudoku", number: 1, size: "6x6", level: "easy", state: "new" };
    const show = `document.querySelector("div").append(puzzleCard(${JSON.stringify(item)}))`;
    write("cards.js", await bundled(`import("./src/site/catalogue/cards.js").then(({ puzzleCard }) => ${show});`));
    const style = `<style>${readFileSync("dist/site/site.css", "utf8")}</style>`;
    write(
      "cards.html",
      `<meta charset="utf-8">${style}<div style="display: grid; width: 200px"></div><script src="cards.js"></script>`,
    );
    const page = await open("blank.html", {});
    await page.route("**/outsider.json", (route) => route.fulfill({ json: OUTSIDER }));
    await page.goto(page.url().replace("blank", "cards"));
    const frame = await page.locator(".preview").boundingBox();
    for (const clue of ["1", "3", "11", "4"]) {
      const [x, y] = await middle(page.locator("text").getByText(clue, { exact: true }).first());
      expect(
        [x - frame.x, frame.x + frame.width - x, y - frame.y, frame.y + frame.height - y].every((gap) => gap > 5),
      ).toBe(true);
    }
  });
});
