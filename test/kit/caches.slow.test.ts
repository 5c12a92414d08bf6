// The kit's caches forget when they are full, which depends on all that the process did before. No puzzle may.
import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, workspace } from "../support/command.js";

const ENTRY = `import { addPlugin } from "./src/genres/add-plugin.js";
  import * as zoo from "./test/kit/zoo.js";
  import * as oddities from "./test/kit/oddities.js";
  addPlugin(Object.values({ ...zoo, ...oddities }), "zoo.js");
  export { generate } from "./src/api/browser.js";
  export { memory } from "./src/util/arrays.js";`;

/** While `memory.isPoor`, every third look-up finds its cache empty. */
function forgetful(bundle) {
  bundle.onLoad({ filter: /util.arrays\.ts$/ }, ({ path }) => ({
    loader: "ts",
    contents: readFileSync(path, "utf8")
      .replace("return (key, make) => {", "$& if (memory.isPoor && ++memory.lookUps % 3 === 0) known.clear();")
      .concat("export const memory = { isPoor: false, lookUps: 0 };"),
  }));
}

const outfile = workspace().path("forgetful.cjs");
await build({
  stdin: { contents: ENTRY, resolveDir: ROOT },
  alias: { "puzzlemill/kit": join(ROOT, "src/kit/public.ts") },
  plugins: [{ name: "forgetful", setup: forgetful }],
  bundle: true,
  platform: "node",
  outfile,
  logLevel: "error",
});
const { generate, memory } = createRequire(import.meta.url)(outfile);

// prettier-ignore
const SIZES = {
  "x-akari": 5, "x-aqre": 4, "x-inshi": 4, "x-suguru": 4, "x-thermo": 4, "x-mixture": 4, "x-snake": 4,
  battleships: 6, binairo: 6, calcudoku: 4, "number-path": 5, queens: 6, skyscrapers: 4, tents: 6, "variant-sudoku": 4,
};

test.each(Object.entries(SIZES))("%s gives the same puzzles when its caches forget", async (genre, size) => {
  for (const style of ["plain", "crafted"]) {
    const request = { genre, size, style, difficulty: "easy", seed: "h" };
    Object.assign(memory, { isPoor: false, lookUps: 0 });
    const usual = await generate(request);
    memory.isPoor = true;
    expect(await generate(request)).toEqual(usual);
    expect(memory.lookUps).toBeGreaterThan(2);
  }
});
