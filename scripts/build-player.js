// Bundles the player as one script and a part for each genre, which src/player/parts.ts fetches. esbuild splits only
// modules, and those load neither from a disk nor from another origin without CORS, so its chunks become plain scripts.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";

const PLAYER = "src/player/element.ts";
/** This, with all that it imports, is a part of its own, since many genres need it. */
const KIT = "src/kit/compile/genre.ts";
/** Plugins need the kit and may add rules to this genre, so they come in its part. */
const WITH_PLUGINS = "variant-sudoku";

/** By id, the source of a module that registers that genre alone. Each is a line of the list in genres/index.ts. */
function genreModules(folder, examples) {
  const index = readFileSync(join(folder, "index.ts"), "utf8");
  const lines = /BUILT_IN = \[\n([^]*?),\n\]/.exec(index)[1].split(/,\n/);
  const importOf = (name) => new RegExp(`^import \\{ ${name}\\b.*$`, "m").exec(index)[0];
  return new Map(
    lines.map((line) => {
      const declared = /\(\)\((\w+),/.exec(line)?.[1];
      const name = declared ?? line.trim();
      const id = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
      const example = JSON.stringify(examples[id]);
      const source = [
        // What every part imports lies in one chunk, whichever of its files each of them uses.
        'import "../player/element.js";',
        'import { registerGenre } from "./index.js";',
        importOf(name),
        declared ? importOf("compileGenre") : "",
        id === WITH_PLUGINS ? 'import "../player/plugins.js";' : "",
        `registerGenre(${declared ? `compileGenre()(${name}, { example: ${example} })` : name});`,
      ];
      return [id, source.join("\n")];
    }),
  );
}

/** In place of files that serve only to find, order, make or compare puzzles. The registry starts empty. */
const STAND_INS = {
  "genres/index.ts": `export const GENRES = [];
    export const registerGenre = (genre) => GENRES.push(genre);
    export const findGenre = (name) => GENRES.find(({ id }) => id === name), genreOf = findGenre;`,
  "genres/variants/requests.ts":
    "export const aliases = [], presets = {}, supported = {}, optionsOf = null, capabilitiesBeyond = () => {};",
  "kit/compile/requests.ts": "export const presetsOf = () => [], supportedBy = () => {}, capabilitiesOf = () => {};",
  "kit/compile/features.ts": "export const addFeatures = null;",
};

/** The kit's phrases that only its models say, by their first word. */
const HINT_PHRASE = /^ {2}"(why|fails|fact|clash|chain|run|pieces|sudoku)\.[^"]+":\s+".*",$/gm;

function forPlaying(folder, modules, examples) {
  const forPlugins = 'export * from "./index.js"; export { addSudokuRule } from "./variants/genre.js";';
  return {
    name: "for-playing",
    setup(bundle) {
      const replace = (file, contents, loader = "ts") =>
        bundle.onLoad({ filter: new RegExp(`${file.replaceAll("/", "[\\\\/]")}$`) }, ({ path }) => ({
          contents: contents(path),
          loader,
        }));
      for (const [file, contents] of Object.entries(STAND_INS)) replace(`/${file}`, () => contents);
      replace("/kit/words/\\w+.ts", (path) => readFileSync(path, "utf8").replace(HINT_PHRASE, ""));
      // The others have their examples from the list of genres.
      replace("/examples.json", () => JSON.stringify({ [WITH_PLUGINS]: examples[WITH_PLUGINS] }), "json");
      bundle.onResolve({ filter: /^genre:/ }, ({ path }) => ({ path: path.slice(6), namespace: "genre" }));
      bundle.onResolve({ filter: /\/genres\/index\.js$/ }, ({ importer }) =>
        importer.endsWith(join("player", "plugins.ts")) ? { path: "plugins", namespace: "genre" } : undefined,
      );
      bundle.onLoad({ filter: /./, namespace: "genre" }, ({ path }) => ({
        contents: modules.get(path) ?? forPlugins,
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
  const examples = JSON.parse(readFileSync(join(folder, "examples.json"), "utf8"));
  for (const example of Object.values(examples)) example.id = "example";
  const modules = genreModules(folder, examples);
  const { metafile, outputFiles } = await build({
    ...options,
    entryPoints: { player: PLAYER, ...Object.fromEntries([...modules.keys()].map((id) => [id, `genre:${id}`])) },
    format: "esm",
    splitting: true,
    plugins: [forPlaying(folder, modules, examples), ...plugins],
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
  const codes = { kit: codeOf(kit, player) };
  const partsOf = {};
  for (const id of modules.keys()) {
    const own = needs(`${id}.js`);
    // The largest part holds the kit itself, since one file packs smaller than two.
    const isOnKit = own.includes(kit.at(-1)) && id !== WITH_PLUGINS;
    codes[id] = codeOf(own, [...player, ...(isOnKit ? kit : [])]);
    partsOf[id] = isOnKit ? ["kit", id] : [id];
  }
  const stamp = createHash("sha256")
    .update([...texts.values()].join())
    .digest("hex")
    .slice(0, 8);
  const script = (name, code) => ({ path: join(outdir, name), text: `${banner.js}\n${code}\n` });
  const split = JSON.stringify({ stamp, partsOf, withPlugins: WITH_PLUGINS });
  return {
    metafile,
    outputFiles: [
      ...Object.entries(codes).map(([name, code]) =>
        script(`part-${name}.js`, `(self.puzzlemillParts??={})["${stamp} ${name}"]=CHUNKS=>{"use strict";${code}};`),
      ),
      script("puzzlemill.js", `((SPLIT,CHUNKS)=>{"use strict";${codeOf(player)}})(${split},[]);`),
    ],
  };
}
