import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Inline } from "../../src/node/runner.js";
import { readTheme } from "../../src/node/theme.js";
import { inkOn, standingOut } from "../../src/render/brand.js";
import { Random } from "../../src/util/random.js";
import { filesIn } from "../daily/files.js";
import { builder } from "../daily/support.js";
import { workspace } from "../support/command.js";
import { brandIn, LOGO } from "./brand.js";

const { folder, path, read } = workspace();
const site = builder(folder, new Inline());
const THEME = brandIn(folder);
const build = (name, date, theme, options = {}) =>
  site.build(name, `2027-01-0${date}`, {
    schedule: { start: "2027-01-04", theme, series: [{ name: "a", genre: "akari", size: 5, difficulty: "easy" }] },
    ...options,
  });
const pagesIn = (name) => Object.entries(filesIn(path(name))).filter(([file]) => file.endsWith(".html"));
const edits = ({ warnings }) => warnings.filter((text) => text.includes("was edited"));

test("a theme reaches every page, old days too, stays until another is given, and goes with {}", async () => {
  await build("kept", 4, undefined);
  await build("kept", 5, THEME);
  const themed = filesIn(path("kept"));
  await build("kept", 5, undefined);
  expect(filesIn(path("kept"))).toEqual(themed);
  await build("kept", 6, undefined);
  expect(pagesIn("kept")).toHaveLength(5);
  for (const [file] of pagesIn("kept")) {
    const [page, root] = [read(`kept/${file}`), "../".repeat(file.split("/").length - 1)];
    for (const part of [
      `"${root}assets/theme-logo.svg"`,
      `"${root}assets/theme.css"`,
      `name="owner" content="${root}"`,
    ])
      expect(page).toContain(part);
    expect(page).toContain("© Eulenverlag München");
    expect(page).toContain(`href="${root}imprint.html?a=1&#38;b=2"`);
    expect(page).not.toMatch(/icon\.svg|<b id/);
  }
  expect(read("kept/assets/theme-logo.svg")).toBe(LOGO);
  await build("kept", 6, {});
  expect(Object.keys(filesIn(path("kept"))).filter((file) => file.includes("theme"))).toEqual(["assets/theme.json"]);
  await build("kept", 7, undefined);
  expect(pagesIn("kept").filter(([, page]) => /theme|Eule|ff8800/.test(page))).toEqual([]);
});

test("an edit to the theme's copy is used and never erased, unless by --force, which says so", async () => {
  await build("edited", 4, THEME);
  appendFileSync(path("edited/assets/theme.css"), "/* mine */");
  await build("edited", 5, undefined);
  expect(edits(await build("edited", 6, THEME))).toEqual([expect.stringMatching(/theme\.css was edited, so it stays/)]);
  await build("edited", 6, {});
  expect(read("edited/assets/theme.css")).toContain("mine");
  expect(edits(await build("edited", 6, THEME, { force: true }))).toEqual([expect.stringContaining("--force has")]);
  expect(read("edited/assets/theme.css")).not.toContain("mine");
});

test("a replaced icon does not stop the nightly build, and deleting it brings ours back", async () => {
  await build("icon", 4, undefined);
  const ours = read("icon/assets/icon.svg");
  writeFileSync(path("icon/assets/icon.svg"), LOGO);
  const result = await build("icon", 5, undefined);
  expect([result.made, edits(result).length, read("icon/assets/icon.svg")]).toEqual([1, 1, LOGO]);
  rmSync(path("icon/assets/icon.svg"));
  expect([edits(await build("icon", 5, undefined)), read("icon/assets/icon.svg")]).toEqual([[], ours]);
});

describe("a theme is refused by its key", () => {
  const link = (url) => ({ links: [{ title: "x", url }] });
  test.each([
    ...["javascript:alert(1)", " JaVa\nScript:x", "\x01javascript:x", "data:text/html,x", "ftp://example.org", ""].map(
      (url) => [link(url), /links\[0\]\.url must be an http, https, mailto or relative address/],
    ),
    [link("www.example.org"), /Begin it with https/],
    [{ accent: "red;}</style><script>" }, /theme\.accent must be a colour/],
    [{ accent: "#ff000080" }, /theme\.accent must be a colour/],
    [{ colour: "red" }, /unknown key "colour"/],
    [{ logo: "brand/own.css" }, /theme\.logo.*own\.css is not a PNG/],
    [{ footer: "<p>Ours</p>" }, /theme\.footer names a file.*no such file/],
    [[], /a theme is an object/],
  ])("%j", async (theme, words) => {
    await expect(readTheme(theme, folder, "t.json")).rejects.toThrow(words);
  });
});

test.each(["Tomato", "#FF6347", "rgb(255 99 71)", " rgb(255, 99, 71) "])("the accent may be %j", async (accent) => {
  expect((await readTheme({ accent }, folder, "t.json")).accent).toBe("#ff6347");
});

test("text can be read in and on any accent, which stays as it is where it can", () => {
  // WCAG 2's definition.
  const luminance = (hex) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, part) => {
      const value = parseInt(hex.substr(1 + 2 * part, 2), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const contrast = (one, other) => Math.exp(Math.abs(Math.log(luminance(one) / luminance(other))));
  const random = new Random("accents");
  for (let round = 0; round < 60; round++) {
    const accent = `#${random
      .below(1 << 24)
      .toString(16)
      .padStart(6, "0")}`;
    expect(contrast(inkOn(accent), accent)).toBeGreaterThan(4.5);
    for (const ground of ["#f6f4ef", "#1f232b"]) {
      expect(contrast(standingOut(accent, ground), ground)).toBeGreaterThan(4.499);
      expect(standingOut(accent, ground) === accent).toBe(contrast(accent, ground) >= 4.5);
    }
  }
});
