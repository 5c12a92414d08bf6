import { cpSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { inBrowser, seat } from "../site/support.js";
import { ROOT, until, workspace } from "../support/command.js";
import { mosaic, oddPair, put } from "./support.js";

const { folder: home, path, run, start } = workspace();
const PLUGIN = `--plugin ${path("mosaic.js")}`;

async function hintToTheEnd(page) {
  const { button, status } = await seat(page, {});
  do {
    await button("Hint").click();
    await button("Apply").waitFor();
    expect(await status()).toMatch(/r\dc\d/);
    await button("Apply").click();
  } while ((await status()) === "");
  expect(await status()).toMatch(/^Solved in .*, with (1 hint|\d+ hints)\.$/);
}

inBrowser("a genre from outside", ({ folder, open, write, windowFor, otherOrigin }) => {
  const site = join(folder, "sub", "site");
  beforeAll(async () => {
    put(path("package.json"), '{ "type": "commonjs" }');
    put(path("parts/block.js"), "export const block = (cell) => [cell, ...cell.around];");
    put(path("parts/one.cjs"), "module.exports = 1;");
    const top = 'import { block } from "./parts/block.js"; import one from "./parts/one.cjs";';
    put(path("mosaic.js"), mosaic({ top, means: "count(block(cell), one, value)" }));
    expect(await run(`generate x-mosaic --seed a --count 2 --out a.json ${PLUGIN}`)).toMatchObject({ code: 0 });
    expect(await run(`site a.json --out ${site} ${PLUGIN}`)).toMatchObject({ code: 0 });
  });

  test("leaves no path in a site", () => {
    const files = readdirSync(site, { recursive: true }).filter((name) => name.includes("."));
    const secrets = [basename(home), ROOT, "mosaic.js", "block.js", "one.cjs", "dist/kit", ".r1."];
    const leaks = files.flatMap((name) => secrets.filter((text) => readFileSync(join(site, name)).includes(text)));
    expect([files.length > 5, leaks]).toEqual([true, []]);
  });

  test("has cards, an example and hints to the end, in a site below a path", async () => {
    const page = await open("sub/site/index.html", {});
    await page.locator(".card .preview svg").first().waitFor();
    await page.locator(".card").first().click();
    await page.getByText("Its solution").waitFor();
    await hintToTheEnd(page);
  });

  test("may be a sudoku rule, which a site tells and gives hints for", async () => {
    const plugin = `--plugin ${put(path("odd.js"), oddPair())}`;
    const request = "variant-sudoku --rules x-odd-pair,thermo --size 4 --difficulty easy --seed a";
    expect(await run(`generate ${request} --out odd.json ${plugin}`)).toMatchObject({ code: 0 });
    expect(await run(`site odd.json --out ${join(folder, "odd")} ${plugin}`)).toMatchObject({ code: 0 });
    const page = await open("odd/index.html", {});
    await page.locator(".card").first().click();
    await page.getByText("The digits beside a mark have an odd sum.").waitFor();
    await hintToTheEnd(page);
  });

  test("plays in a page of another origin, by one script", async () => {
    const [record] = JSON.parse(readFileSync(path("a.json"), "utf8")).puzzles;
    write(
      "embed.html",
      `<meta charset="utf-8"><script src="${otherOrigin()}sub/site/assets/puzzlemill.js"></script>
      <puzzlemill-puzzle><script type="application/json">${JSON.stringify(record)}</script></puzzlemill-puzzle>`,
    );
    const page = await open("embed.html", {});
    await hintToTheEnd(page);
    expect(await page.getByText("Its solution").count()).toBe(1);
  });

  test("is in endless play, beside one that has no example", async () => {
    put(
      path("fussy.js"),
      mosaic({ id: "x-fussy", more: "sizes: { from: 4, to: 4, usual: 4 }, make: { good: () => false }," }),
    );
    const server = start(`serve --port 0 --workers 1 --timeout 100 ${PLUGIN} --plugin fussy.js`);
    await until(() => server.output.stdout.includes("\n") || server.child.exitCode !== null);
    const url = server.output.stdout.trim();
    const page = await windowFor({ url });
    await page.goto(url);
    const pictures = (id) => page.locator(`.card[data-genre="${id}"] svg`).count();
    expect([await pictures("x-mosaic"), await pictures("x-fussy")]).toEqual([1, 0]);
    await page.locator('.card[data-genre="x-mosaic"]').click();
    await page.getByText("Its solution").waitFor();
    await hintToTheEnd(page);
    server.child.kill();
  });

  test("loads in the browser library", async () => {
    cpSync(join(ROOT, "dist", "browser"), join(folder, "browser"), { recursive: true });
    cpSync(join(ROOT, "dist", "kit.js"), join(folder, "kit.js"));
    write("mosaic.js", mosaic());
    write("mapped.html", '<script type="importmap">{ "imports": { "puzzlemill/kit": "./kit.js" } }</script>');
    const use = `import("./browser/index.js").then(async ({ loadPlugin, generate }) => {
      await loadPlugin("mosaic.js");
      return [await loadPlugin("./mosaic.js"), await generate({ genre: "x-mosaic", seed: "a" })];
    }).catch(({ message }) => message)`;
    const [record] = JSON.parse(readFileSync(path("a.json"), "utf8")).puzzles;
    expect(await (await open("mapped.html", {})).evaluate(use)).toEqual([["x-mosaic"], record]);
    expect(await (await open("blank.html", {})).evaluate(use)).toContain("import map");
  });
});
