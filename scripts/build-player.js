// Bundles the player as one script and a part for each genre, which src/player/parts.ts fetches. esbuild splits only
// modules, and those load neither from a disk nor from another origin without CORS, so its chunks become plain scripts.
import { build, transform } from "esbuild";
import assert from "node:assert";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { forPlaying, KIT_WORDS, kitWords, matchIn, saidBy } from "./lib/for-playing.js";

/** This, with all that it imports, is a part of its own, since many genres need it. */
const KIT = "src/kit/compile/genre.ts";
/** The largest genre has a slim copy of the kit to itself. */
const LARGEST = "variant-sudoku";

/** By id, the source of a module that registers that genre alone. Each is a line of the list in genres/index.ts. */
function genreModules(folder) {
  const index = readFileSync(join(folder, "index.ts"), "utf8");
  const examples = JSON.parse(readFileSync(join(folder, "examples.json"), "utf8"));
  const importOf = (name) => matchIn(index, new RegExp(`^import \\{ ${name}\\b.*$`, "m"), "genres/index")[0];
  const lines = matchIn(index, /BUILT_IN = \[\n([^]*?),\n\]/, "genres/index")[1].split(/,\n/);
  return lines.map((line) => {
    const declared = /\(\)\((\w+),/.exec(line)?.[1];
    const name = declared ?? line.trim();
    const id = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const example = JSON.stringify({ ...examples[id], id: "example" });
    const source = [
      // What every part imports lies in one chunk, whichever of its files each of them uses.
      'import "../player/element.js";',
      'import { registerGenre } from "./index.js";',
      importOf(name),
      declared ? importOf("compileGenre") : "",
      `registerGenre(${declared ? `compileGenre()(${name}, { example: ${example} })` : name});`,
    ];
    return [id, source.join("\n")];
  });
}

/** Makes each module an entry point, as `part:NAME`. */
function partsFrom(folder, modules) {
  const forPlugins = 'export * from "./index.js"; export { addSudokuRule } from "./variants/genre.js";';
  return {
    name: "parts",
    setup(bundle) {
      bundle.onResolve({ filter: /^part:/ }, ({ path }) => ({ path: path.slice(5), namespace: "part" }));
      bundle.onResolve({ filter: /\/genres\/index\.js$/ }, ({ importer }) =>
        importer.endsWith(join("player", "plugins.ts")) ? { path: "registry", namespace: "part" } : undefined,
      );
      bundle.onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
        contents: modules[path] ?? forPlugins,
        loader: "ts",
        resolveDir: folder,
      }));
    },
  };
}

/** The files that a chunk needs. What it would load on demand, a page never asks for. */
function importsOf({ imports }) {
  return imports.flatMap(({ kind, path }) => (kind === "import-statement" ? basename(path) : []));
}

/** Imports from another chunk become copies, so a variable that changes must be read only within its own. */
function checkCopies(root, { inputs, outputs }) {
  const sources = Object.keys(inputs).filter((input) => /^src\/.*\.ts$/.test(input));
  for (const source of sources.filter((each) => /^export let /m.test(readFileSync(join(root, each), "utf8")))) {
    for (const chunk of Object.values(outputs).filter((each) => !(source in each.inputs))) {
      const reader = Object.keys(chunk.inputs).find((input) =>
        inputs[input].imports.some(({ path }) => path === source),
      );
      assert(!reader, `${source} exports a variable, which ${reader} would read from another chunk.`);
    }
  }
}

/**
 * A minified chunk as a statement that runs it once, and keeps its exports in `CHUNKS`. What the patterns find must be
 * just what esbuild says that the chunk imports and exports.
 */
function statementOf(code, chunk, number, numberOf) {
  const found = { imports: [], exports: [] };
  const pairs = (list) => (list ? list.split(",").map((each) => each.split(" as ")) : []);
  const body = code
    .replace(/import(?:\{([^}]*)\}from)?"\.\/([\w-]+\.js)";/g, (_, list, file) => {
      found.imports.push(file);
      const names = pairs(list).map(([theirs, ours = theirs]) => `${theirs}:${ours}`);
      return list ? `const{${names}}=CHUNKS[${numberOf(file)}];` : "";
    })
    .replace(/(?:export\{([^}]*)\};)?\n$/, (_, list) => {
      found.exports = pairs(list)
        .map((names) => names.at(-1))
        .sort();
      return `;return{${pairs(list).map(([ours, theirs = ours]) => `${theirs}:${ours}`)}}`;
    });
  const stated = { imports: importsOf(chunk), exports: chunk.exports.toSorted() };
  assert.deepStrictEqual(
    found,
    stated,
    "A chunk of the player imports or exports in a way that its build cannot read.",
  );
  return `CHUNKS[${number}]??=(()=>{${body}})();`;
}

/** esbuild writes it in ASCII, which a page of any encoding reads. */
async function declarationOf(words) {
  return (await transform(`const ${KIT_WORDS} = ${JSON.stringify(words)};`, { minify: true })).code.trim();
}

/** As esbuild's result. `options` are those of any page's script. */
export async function buildPlayer({ banner, plugins, ...options }) {
  const { absWorkingDir: root, outdir } = options;
  const folder = join(root, "src", "genres");
  const genres = Object.fromEntries(genreModules(folder));
  // Plugins may need all of the kit, and add rules to the largest genre. See `assetText` in src/site/files.ts.
  const modules = { ...genres, plugins: `${genres[LARGEST]} import "../player/plugins.js";` };
  const entries = Object.keys(modules).map((name) => [name, `part:${name}`]);
  const { metafile, outputFiles } = await build({
    ...options,
    entryPoints: { player: "src/player/element.ts", ...Object.fromEntries(entries) },
    format: "esm",
    splitting: true,
    // No tsconfig.json is looked for above what a plugin loads.
    tsconfigRaw: readFileSync(join(root, "tsconfig.json"), "utf8"),
    plugins: [partsFrom(folder, modules), ...forPlaying(root, plugins, LARGEST)],
  });
  checkCopies(root, metafile);
  const chunks = new Map(Object.entries(metafile.outputs).map(([path, chunk]) => [basename(path), chunk]));
  const texts = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  const numberOf = (file) => [...chunks.keys()].indexOf(file);
  /** A chunk, after all that it imports. */
  const needs = (file) => [...new Set(importsOf(chunks.get(file)).flatMap(needs)), file];
  const statements = new Map(
    [...chunks].map(([file, chunk]) => [file, statementOf(texts.get(file), chunk, numberOf(file), numberOf)]),
  );
  const codeOf = (files, loaded = []) =>
    files.flatMap((file) => (loaded.includes(file) ? [] : statements.get(file))).join("");

  const player = needs("player.js");
  const kit = needs([...chunks].find(([, { inputs }]) => KIT in inputs)[0]);
  const partsOf = {};
  const codes = {};
  for (const id of Object.keys(genres)) {
    const own = needs(`${id}.js`);
    const isOnKit = own.includes(kit.at(-1));
    codes[id] = codeOf(own, [...player, ...(isOnKit ? kit : [])]);
    partsOf[id] = isOnKit ? ["kit", id] : [id];
  }
  codes.kit = codeOf(kit, player);

  const all = [...texts.values()].join();
  const words = await kitWords(root);
  // A chunk runs from whichever part brings it first, so only the slim copy can do with its own phrases alone.
  const [forSlim, forAll] = await Promise.all([codes[LARGEST], all].map((code) => declarationOf(saidBy(code, words))));
  const withWords = (code, table) => (code.includes(KIT_WORDS) ? table + code : code);
  assert(!codeOf(player).includes(KIT_WORDS), "The player's own script must not hold the kit.");

  const stamp = createHash("sha256").update(all).update(forAll).digest("hex").slice(0, 8);
  const script = (file, code) => ({ path: join(outdir, file), text: `${banner.js}\n${code}\n` });
  const part = (name, code, file = `part-${name}.js`) =>
    script(file, `(self.puzzlemillParts??={})["${stamp} ${name}"]=CHUNKS=>{"use strict";${code}};`);
  const split = JSON.stringify({ stamp, partsOf, withPlugins: LARGEST });
  return {
    metafile,
    outputFiles: [
      ...Object.entries(codes).map(([name, code]) => part(name, withWords(code, name === LARGEST ? forSlim : forAll))),
      part(LARGEST, withWords(codeOf(needs("plugins.js"), player), forAll), "for-plugins.js"),
      script("puzzlemill.js", `((SPLIT,CHUNKS)=>{"use strict";${codeOf(player)}})(${split},[]);`),
    ],
  };
}
