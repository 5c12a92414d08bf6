import { expect, test } from "vitest";
import { resolveRequest } from "../../src/generate/request.js";
import { inFamilies } from "../../src/genres/families.js";
import { GENRES } from "../../src/genres/index.js";
import { menuOf } from "../../src/server/endless/menu.js";

const sizesOf = (menu, genre) => menu.find((entry) => entry.genre === genre)?.offers.map(({ size }) => size);

test("every genre is on offer, with all levels at its usual size, and takes each offer in both styles", () => {
  const menu = menuOf(2500);
  expect(menu.map(({ genre }) => genre).sort()).toEqual(GENRES.map(({ id }) => id).sort());
  for (const { genre, usualSize, offers } of menu.flatMap((entry) => [entry, ...entry.variants])) {
    expect(offers.find(({ size }) => size === usualSize).levels).toHaveLength(4);
    for (const { size, levels } of offers) {
      for (const difficulty of levels) {
        for (const style of ["plain", "crafted"])
          expect(resolveRequest({ genre, size, difficulty, style }).target).toBe(difficulty);
      }
    }
  }
  expect(sizesOf(menu, "sudoku")).toEqual(["4x4", "6x6", "9x9", "12x12", "16x16"]);
  expect(sizesOf(menu, "nurikabe")).toEqual(["5x5", "7x7", "10x10", "15x15"]);
});

test("the favourites come first, each family together, and no built-in genre is left for the last", () => {
  const menu = menuOf(2500);
  const families = menu.map(({ family }) => family).filter((family, at, all) => family !== all[at - 1]);
  expect(menu[0].genre).toBe("sudoku");
  expect(families).toEqual(["favourites", "numbers", "placing", "lines", "shading", "rare"]);
  expect(inFamilies([{ id: "x-own" }, { id: "amalgam" }]).map(({ family }) => family)).toEqual(["rare", "more"]);
});

test("a variant with a name of its own is on offer, at its own sizes", () => {
  const variants = menuOf(2500).flatMap((entry) => entry.variants);
  expect(variants.map(({ genre, name, usualSize }) => [genre, name, usualSize])).toEqual([
    ["tango", "Binairo (signs)", "6x6"],
    ["numbrix", "Hidato (orthogonal)", "8x8"],
  ]);
});

test("nothing past the server's limit on boards is offered", () => {
  expect(sizesOf(menuOf(81), "sudoku")).toEqual(["4x4", "6x6", "9x9"]);
  expect(sizesOf(menuOf(81), "amalgam")).toBeUndefined();
});
