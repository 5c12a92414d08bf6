import { Resvg } from "@resvg/resvg-js";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Inline } from "../../src/node/runner.js";
import { readTheme } from "../../src/node/theme.js";
import { previewPng } from "../../src/render/preview.js";
import { builder } from "../daily/support.js";
import { servers } from "../server/support.js";
import { cellPuzzle } from "../support/puzzles.js";
import { brandIn, LOGO, TEXT } from "./brand.js";
import { inBrowser, makeSite, record, seat } from "./support.js";

const PUZZLE = record({ ...cellPuzzle("akari", ".1"), solution: { bulbs: [[1, 0]] } });
const SCHEDULE = { start: "2020-01-06", series: [{ name: "a", genre: "akari", size: 5, difficulty: "easy" }] };

async function expectTheme(page) {
  const logo = page.locator(".brand img");
  await logo.evaluate((image) => image.decode());
  expect(await logo.evaluate(({ naturalWidth, naturalHeight }) => naturalWidth / naturalHeight)).toBeCloseTo(3, 1);
  expect(await page.locator("#imprint").innerText()).toBe("© Eulenverlag München");
  expect(await page.locator("footer .links a").allInnerTexts()).toEqual([TEXT, "Shop", "Mail"]);
  expect([await page.locator("meta[name=owner]").count(), await page.locator("#live").count()]).toEqual([1, 0]);
  const found = await page.evaluate(() => ({
    card: getComputedStyle(document.body).getPropertyValue("--card"),
    overflow: document.documentElement.scrollWidth - innerWidth,
  }));
  expect(found).toEqual({ card: "rgb(255, 250, 240)", overflow: 0 });
}

const coloursOf = (locator) =>
  locator.evaluate((node) => [getComputedStyle(node).backgroundColor, getComputedStyle(node).color]);
const BLACK_ON_ACCENT = ["rgb(255, 136, 0)", expect.stringMatching(/\b0,? 0,? 0\)/)];
const PHONE = { viewport: { width: 360, height: 720 } };

function pixelsOf(png) {
  const image = `<image href="data:image/png;base64,${png.toString("base64")}"/>`;
  return new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">${image}</svg>`).render().pixels;
}

test("a preview breaks a long heading in two, and so shows its end", async () => {
  const drawn = (heading) => previewPng(PUZZLE, { site: "", heading, lines: [] }, { accent: "#000000" });
  const [one, other] = [await drawn("Auswahl der Redaktion 1"), await drawn("Auswahl der Redaktion 2")];
  const hasInk = (png, y) =>
    pixelsOf(png)
      .subarray(4 * 1200 * y, 4 * (1200 * y + 600))
      .some((part, at) => at % 4 === 0 && part > 0);
  expect([one.equals(other), hasInk(one, 235), hasInk(await drawn("Sudoku"), 235)]).toEqual([false, true, false]);
});

inBrowser("a theme", ({ folder, open, write, windowFor }) => {
  const start = servers();
  const theme = brandIn(folder);

  test("is on an ordinary site's pages and in its player, after a build that names none too", async () => {
    write("theme.json", JSON.stringify(theme));
    for (const options of [["--theme", join(folder, "theme.json")], []])
      expect(makeSite([PUZZLE], join(folder, "site"), ...options).status).toBe(0);
    await expectTheme(await open("site/index.html", PHONE));
    const page = await open("site/puzzles/akari.test.html", PHONE);
    await expectTheme(page);
    const person = await seat(page, PUZZLE);
    expect(await coloursOf(person.button("Hint"))).toEqual(BLACK_ON_ACCENT);
    await person.tap([0, 0]);
    expect(await person.status()).toContain(TEXT);
  });

  test.each(["svg", "png"])("with a logo in %s is on a daily site's pages and previews", async (type) => {
    write("brand/logo.png", new Resvg(LOGO).render().asPng());
    const site = builder(folder, new Inline());
    await site.build(type, "2020-01-06", { schedule: SCHEDULE, pictures: true });
    const schedule = { ...SCHEDULE, theme: { ...theme, logo: `brand/logo.${type}` } };
    expect((await site.build(type, "2020-01-06", { schedule, pictures: true })).warnings).toEqual([]);
    for (const name of ["index", "calendar/a", "daily/a/2020-01-06"])
      await expectTheme(await open(`${type}/${name}.html`));
    expect(await coloursOf((await open(`${type}/index.html`)).locator(".action"))).toEqual(BLACK_ON_ACCENT);

    const pixels = pixelsOf(readFileSync(join(folder, type, "daily/a/2020-01-06.png")));
    const at = (x, y) => pixels.toString("hex", 4 * (1200 * y + x), 4 * (1200 * y + x) + 3);
    expect([at(5, 5), at(120, 96)]).toEqual(["ff8800", "00c800"]);
  });

  test("with many links leaves the site's name whole, and a logo keeps its size without our styles", async () => {
    const links = Array(8).fill({ title: "Datenschutzerklärung", url: "a.html" });
    write("brand/large.svg", LOGO.replace("viewBox", 'width="1200" height="400" viewBox'));
    const schedule = {
      ...SCHEDULE,
      title: "Knobelei des Tages",
      language: "de",
      theme: { logo: "brand/large.svg", links },
    };
    await builder(folder, new Inline()).build("links", "2020-01-06", { schedule });
    const page = await open("links/index.html");
    for (const width of [1280, 900, 375]) {
      await page.setViewportSize({ width, height: 720 });
      const cut = await page
        .locator(".brand span")
        .evaluate((name) => [name.scrollWidth - name.clientWidth, name.scrollHeight - name.clientHeight]);
      expect([cut, (await page.locator("body > header").boundingBox()).height <= 60], `${width}`).toEqual([
        [0, 0],
        true,
      ]);
    }
    await page.evaluate(() => document.querySelectorAll("link[rel=stylesheet]").forEach((link) => link.remove()));
    expect(await page.locator(".brand img").boundingBox()).toMatchObject({ width: 120, height: 40 });
  });

  test("is in endless play", async () => {
    const server = await start({ theme: await readTheme(theme, folder, "theme") });
    const page = await windowFor(server, PHONE);
    await page.goto(server.url);
    await expectTheme(page);
    await page.goto(`${server.url}?genre=akari&size=5x5&level=easy`);
    expect(await page.locator("puzzlemill-puzzle").getAttribute("solved-message")).toBe(TEXT);
  });
});
