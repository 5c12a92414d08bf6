// Real PDFs, read back by Poppler.
import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { HAS_POPPLER } from "../book/pdf.js";
import { seat } from "../site/support.js";
import { inline } from "./setting.js";

/** Firefox's margins, which are wider than Chromium's. */
const margin = { top: "0.5in", right: "0.5in", bottom: "0.5in", left: "0.5in" };

/** The text of each sheet. */
async function print(page, format) {
  const input = await page.pdf({ format, margin });
  return spawnSync("pdftotext", ["-", "-"], { input, encoding: "utf8" }).stdout.split("\f").slice(0, -1);
}

export function printing({ embed, play }, records, fog) {
  describe.skipIf(!HAS_POPPLER)("printing", () => {
    test.each(records)("$id takes one sheet of A4 or Letter, with its rules and no controls", async (record) => {
      const { page } = await play(record);
      for (const format of ["A4", "Letter"]) {
        const sheets = await print(page, format);
        expect(sheets, format).toEqual([expect.stringContaining("Rules")]);
        expect(sheets[0]).not.toMatch(/Hint|Check|Penpa/);
      }
    });

    test("lifts the fog on paper, and only there", async () => {
      const page = await embed(inline(fog));
      const { count, written } = await seat(page, fog);
      const givens = fog.clues.cells.flat().filter(Boolean);
      const before = await count("fog");
      expect((await written("ink")).length).toBeLessThan(givens.length);
      const [sheet, ...more] = await print(page, "Letter");
      const [board] = sheet.split("Write a digit");
      // The givens all differ. One with a halo is in the file twice: as its outline, and filled.
      expect([[...new Set(board.match(/\d/g))].map(Number).sort(), more]).toEqual([givens.sort(), []]);
      expect(sheet).toMatch(/^(?!.*Fog hides).*Also shade/s);
      await expect.poll(() => count("fog")).toBe(before);
    });
  });
}
