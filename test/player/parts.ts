// How a genre's part reaches a page, and what happens when it does not.
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { genreOf } from "../../src/genres/index.js";
import { MIXES } from "../genres/variant-mixes.js";
import { seat } from "../site/support.js";
import { finish, puzzles } from "./moves.js";
import { inline } from "./setting.js";

const scriptsOf = (page) =>
  page.evaluate(() => [...document.scripts].flatMap(({ src }) => /[\w-]+\.js/.exec(src) ?? []).sort());
const boardsOf = (page, count) =>
  page
    .getByRole("application")
    .nth(count - 1)
    .waitFor();

export function parts({ embed, folder, open, otherOrigin, windowFor, write }, samples) {
  const { futoshiki, sudoku } = puzzles;

  describe("a genre's part", () => {
    test("is all that a page fetches besides the script, and once for two players", async () => {
      const page = await embed([sudoku, sudoku, futoshiki].map((puzzle) => inline(puzzle)).join(""));
      await boardsOf(page, 3);
      expect(await scriptsOf(page)).toEqual(["part-futoshiki.js", "part-kit.js", "part-sudoku.js", "puzzlemill.js"]);
    });

    test("draws, words and checks every genre as the two files of the package do, copied alone", async () => {
      mkdirSync(join(folder, "two"));
      for (const name of ["puzzlemill.js", "hints.js"]) copyFileSync(`dist/site/${name}`, join(folder, "two", name));
      const all = [...samples, ...Object.values(MIXES)];
      const played = async (assets) => {
        const page = await embed(
          `<div hidden>${all.map((puzzle) => inline(puzzle)).join("")}</div>`,
          undefined,
          assets,
        );
        const boards = page.locator(".board");
        await boards.nth(all.length - 1).waitFor({ state: "attached" });
        const shown = await boards.evaluateAll((nodes) =>
          nodes.map((node) => {
            for (const key of "1 ArrowRight 3 ArrowDown Space ArrowRight 2".split(" "))
              node.dispatchEvent(
                new KeyboardEvent("keydown", { key: key.replace("Space", " "), bubbles: true, cancelable: true }),
              );
            node.getRootNode().querySelector(".bar > :nth-last-child(2)").click();
            return [".board", ".status", ".rules"].map((part) => node.getRootNode().querySelector(part).innerHTML);
          }),
        );
        await page.evaluate(() => (document.body.replaceChildren(), localStorage.clear()));
        return { shown, isWhole: (await scriptsOf(page)).includes("hints.js") };
      };
      const [split, whole] = [await played("site/assets"), await played("two")];
      expect([split.isWhole, whole.isWhole, split.shown.some(([, status]) => status === "")]).toEqual([
        false,
        true,
        false,
      ]);
      expect(split.shown).toEqual(whole.shown);
      const player = await seat(await embed(inline(futoshiki), undefined, "two"), futoshiki);
      await finish(player, futoshiki);
      expect(await player.status()).toContain("Solved");
    });

    test("of another build is not run", async () => {
      const page = await open("blank.html", {});
      const other = readFileSync("dist/site/part-akari.js", "utf8").replace(/"\w+ akari"/, '"00000000 sudoku"');
      await page.route("**/part-*", (route) => route.fulfill({ contentType: "text/javascript", body: other }));
      await page.goto(new URL(`site/puzzles/${sudoku.id}.html`, page.url()).href);
      await page.getByRole("application", { name: "Sudoku" }).waitFor();
    });

    test("is not needed for an alias, and an unknown genre is named", async () => {
      const alias = genreOf("calcudoku").aliases[0];
      const page = await embed(inline({ ...puzzles.calcudoku, genre: alias }) + inline({ ...sudoku, genre: "sudoko" }));
      await page.getByRole("application", { name: "Calcudoku" }).waitFor();
      expect(await page.getByRole("alert").innerText()).toContain('Unknown genre "sudoko". Did you mean sudoku?');
    });

    test.each(["fails", "never comes"])("that %s gives a message, and another try", async (fate) => {
      const page = await open("blank.html", {});
      await page.clock.install();
      const asked = [];
      await page.route(/part-kit|hints\.js/, (route) => (fate === "fails" ? route.abort() : asked.push(route)));
      await page.goto(new URL(`site/puzzles/${futoshiki.id}.html`, page.url()).href, { waitUntil: "commit" });
      for (const count of fate === "fails" ? [] : [1, 2]) {
        await expect.poll(() => asked.length).toBe(count);
        await page.clock.fastForward(20_000);
      }
      expect(await page.getByRole("alert").innerText()).toContain("A part of the player could not be fetched.");
      await page.unrouteAll({ behavior: "ignoreErrors" });
      await page.getByRole("button", { name: "Try again" }).click();
      await page.getByRole("application", { name: "Futoshiki" }).waitFor();
    });

    test("comes from a disk, and from another origin under a strict policy", async () => {
      const disk = await windowFor({ url: pathToFileURL(folder).href });
      await disk.goto(pathToFileURL(join(folder, `site/puzzles/${futoshiki.id}.html`)).href);
      await boardsOf(disk, 1);
      write(
        "strict.html",
        `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-abc'">
        <script nonce="abc" src="${otherOrigin()}site/assets/puzzlemill.js"></script>${inline(futoshiki)}`,
      );
      const strict = await open("strict.html");
      await boardsOf(strict, 1);
      for (const page of [disk, strict]) expect(await scriptsOf(page)).not.toContain("hints.js");
    });
  });
}
