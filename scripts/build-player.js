// Bundles the player as one script and a part for each genre, which src/player/parts.ts fetches. esbuild splits only
// modules, and those load neither from a disk nor from another origin without CORS, so its chunks become plain scripts.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { forPlaying, withoutUnsaid } from "./lib/for-playing.js";

/** This, with all that it imports, is a part of its own, since many genres need it. */
const KIT = "src/kit/compile/genre.ts";
/** The largest genre has a slim copy of the kit to itself. */
const LARGEST = "variant-sudoku";

/** By id, the source of a module that registers that genre alone. Each is a line of the list in genres/index.ts. */
function genreModules(folder) {
  const index = readFileSync(join(folder, "index.ts"), "utf8");
  const examples = JSON.parse(readFileSync(join(folder, "examples.json"), "utf8"));
  const importOf = (name) => new RegExp(`^import \\{ ${name}\\b.*$`, "m").exec(index)[0];
  const lines = /BUILT_IN = \[\n([^]*?),\n\]/.exec(index)[1].split(/,\n/);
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

/**
 * A minified chunk as a statement that runs it once, and keeps its exports in `CHUNKS`. Imports become copies, so a
 * variable that changes cannot be read from another chunk.
 */
function statementOf(code, number, numberOf) {
  const names = (list, spell) => list.split(",").map((each) => spell(...each.split(" as ")));
  const imported = (theirs, ours = theirs) => `${theirs}:${ours}`;
  const exported = (ours, theirs = ours) => `${theirs}:${ours}`;
  const body = code
    .replace(/import(?:\{([^}]*)\}from)?"\.\/([\w-]+\.js)";/g, (_, list, file) =>
      list ? `const{${names(list, imported)}}=CHUNKS[${numberOf(file)}];` : "",
    )
    .replace(/(?:export\{([^}]*)\};)?\n$/, (_, list) => `;return{${list ? names(list, exported) : ""}}`);
  return `CHUNKS[${number}]??=(()=>{${body}})();`;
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
  const chunks = new Map(Object.entries(metafile.outputs).map(([path, chunk]) => [basename(path), chunk]));
  const texts = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  const numberOf = (file) => [...chunks.keys()].indexOf(file);
  /** A chunk, after all that it imports. */
  const needs = (file) => [...new Set(chunks.get(file).imports.flatMap(({ path }) => needs(basename(path)))), file];
  const codeOf = (files, loaded = []) =>
    files
      .filter((file) => !loaded.includes(file))
      .map((file) => statementOf(texts.get(file), numberOf(file), numberOf))
      .join("");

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
  const { [LARGEST]: largest, ...others } = codes;
  const withPlugins = codeOf(needs("plugins.js"), player);
  const onKit = [...Object.values(others), codeOf(needs("plugins.js"), kit)].join();
  codes[LARGEST] = withoutUnsaid(root, largest);
  codes.kit = withoutUnsaid(root, codeOf(kit, player), onKit);

  const all = [...texts.values()].join();
  const stamp = createHash("sha256").update(all).digest("hex").slice(0, 8);
  const script = (file, code) => ({ path: join(outdir, file), text: `${banner.js}\n${code}\n` });
  const part = (name, code, file = `part-${name}.js`) =>
    script(file, `(self.puzzlemillParts??={})["${stamp} ${name}"]=CHUNKS=>{"use strict";${code}};`);
  const split = JSON.stringify({ stamp, partsOf, withPlugins: LARGEST });
  return {
    metafile,
    outputFiles: [
      ...Object.entries(codes).map(([name, code]) => part(name, code)),
      part(LARGEST, withoutUnsaid(root, withPlugins, onKit), "for-plugins.js"),
      script("puzzlemill.js", `((SPLIT,CHUNKS)=>{"use strict";${codeOf(player)}})(${split},[]);`),
    ],
  };
}
