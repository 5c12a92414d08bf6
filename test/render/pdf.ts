import { execFileSync, spawnSync } from "node:child_process";

export const HAS_POPPLER = spawnSync("pdftotext", ["-v"]).error === undefined;
if (!HAS_POPPLER) console.warn("SKIPPED: the tests that open a booklet need pdftotext and pdftoppm (poppler-utils).");

/** Each page's text as Poppler reads it, on one line. */
export function pagesOf(pdf: Buffer) {
  const text = execFileSync("pdftotext", ["-raw", "-enc", "UTF-8", "-", "-"], { input: pdf, encoding: "utf8" });
  return text
    .split("\f")
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, " ").trim());
}
