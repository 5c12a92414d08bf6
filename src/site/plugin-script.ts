// How pages get the plugins of this process: as the start of each script that knows genres. So a page needs no import
// map and no further address, and an embedded player is still one tag.
import type { BuildFailure } from "esbuild";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { exampleOf } from "../generate/example.js";
import type { Plugin } from "../genre/plugins.js";
import { findGenre } from "../genres/index.js";
import { ownFile } from "../node/plugins/load.js";
import { loadOptional } from "../optional.js";
import { remembered } from "../util/arrays.js";
import { InputError } from "../util/errors.js";

/** Minifying drops the comments and the keys in which esbuild names its files. */
async function bundle({ url, name }: Plugin): Promise<string> {
  const { build } = await loadOptional("esbuild");
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(url)],
    alias: { "puzzlemill/kit": ownFile("kit.js") },
    bundle: true,
    minify: true,
    target: "es2023",
    globalName: "plugin",
    // Node heeded neither a tsconfig.json nor a package's "sideEffects".
    tsconfigRaw: {},
    ignoreAnnotations: true,
    legalComments: "inline",
    write: false,
    logLevel: "silent",
  }).catch((error: BuildFailure) => {
    if (!error.errors?.length) throw error;
    const [{ text, location }] = error.errors;
    const place = location ? ` (${basename(location.file)}, line ${location.line})` : "";
    throw new InputError(`${name} cannot run in a page: ${text}${place}.`);
  });
  return outputFiles[0].text;
}

/** An expression for a `PagePlugin`. It is made once, so that a server's pages keep to what its threads have loaded. */
const expressionOf = remembered(async (plugin: Plugin): Promise<string> => {
  const code = await bundle(plugin);
  const examples = [];
  for (const genre of plugin.ids.flatMap((id) => findGenre(id) ?? [])) {
    const example = await exampleOf(genre);
    // A search of a site for real ids should find none.
    if (example) examples.push({ ...example, id: "example" });
  }
  return `{exported:(()=>{${code}return plugin.default})(),examples:${JSON.stringify(examples)}}`;
});

export async function withPlugins(script: string, plugins: readonly Plugin[]): Promise<string> {
  const expressions = [];
  for (const plugin of plugins) expressions.push(await expressionOf(plugin));
  const [banner] = script.split("\n", 1);
  return `${banner}\n((PAGE_PLUGINS)=>{${script.slice(banner.length)}})([${expressions}]);\n`;
}
