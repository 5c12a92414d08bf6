// Bundles what runs in a browser: the site's assets (dist/site/) and the library (dist/browser/). See build.js.
import { build, transform } from "esbuild";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildPlayer } from "./build-player.js";

/** Starts every asset, for whoever finds one on a server. */
export const BANNER = "Part of a puzzlemill site.";

/** All that it loads on demand is a model, a generator or crafting. */
const GENRE_FILE = /[\\/](genres[\\/][^\\/]+|kit[\\/]compile)[\\/]genre\.ts$/;

/** Leaves code out of a bundle that can import it but never does. */
function without(filter, importers = /./) {
  return {
    name: "without",
    setup(bundle) {
      bundle.onResolve({ filter }, ({ path, kind, importer }) =>
        kind === "dynamic-import" && importers.test(importer) ? { path, namespace: "without" } : undefined,
      );
      bundle.onLoad({ filter: /./, namespace: "without" }, () => ({ contents: "" }));
    },
  };
}

/**
 * The site neither reads nor writes other programs' formats, and checks nothing against a schema. Its examples lose
 * their ids, so that a search of a site for real ids finds none.
 */
const withoutPublishing = {
  name: "without-publishing",
  setup(bundle) {
    const filter = /[\\/]genres[\\/][^\\/]+[\\/]formats\.ts$/;
    bundle.onLoad({ filter }, () => ({ contents: "export const formats = {};" }));
    bundle.onLoad({ filter: /[\\/]kit[\\/]compile[\\/](links|forms|sample)\.ts$/ }, () => ({
      contents: "export const linksOf = () => ({}), textGridOf = () => {}, schemaOf = null, techniquesOf = null;",
    }));
    bundle.onLoad({ filter: /[\\/]@sinclair[\\/]typebox[\\/]/ }, () => ({
      contents: "export const Type = new Proxy({}, { get: () => () => ({}) });",
    }));
    bundle.onLoad({ filter: /[\\/]examples?\.json$/ }, ({ path }) => ({
      contents: JSON.stringify(JSON.parse(readFileSync(path, "utf8")), (key, value) =>
        key === "id" ? "example" : value,
      ),
      loader: "json",
    }));
  },
};

/** Leaves out the English of some files of src/language/phrases, each of which exports its name in capitals. */
function withoutPhrases(...names) {
  return {
    name: "without-phrases",
    setup(bundle) {
      const filter = new RegExp(`[\\\\/]phrases[\\\\/](${names.join("|")})\\.ts$`);
      bundle.onLoad({ filter }, ({ path }) => ({
        contents: `export const ${basename(path, ".ts").toUpperCase()} = {};`,
      }));
    },
  };
}

/** The player has its style sheets as text. */
const styleAsText = {
  name: "style-as-text",
  setup(bundle) {
    bundle.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: (await transform(readFileSync(path, "utf8"), { loader: "css", minify: true })).code,
      loader: "text",
    }));
  },
};

/** The results of esbuild, not yet written. */
export async function buildForBrowsers(root, dist) {
  const common = {
    absWorkingDir: root,
    bundle: true,
    minify: true,
    target: "es2023",
    legalComments: "none",
    metafile: true,
    write: false,
    logLevel: "warning",
  };
  // Plain scripts, unlike modules, load from another origin without CORS, and from a disk.
  const banner = { js: `/* ${BANNER} */`, css: `/* ${BANNER} */` };
  const forSite = { ...common, banner, outdir: join(dist, "site") };
  const site = (entryPoints, options) => build({ ...forSite, entryPoints, ...options });
  const inPage = (...unsaid) => [styleAsText, withoutPublishing, without(/./, GENRE_FILE), withoutPhrases(...unsaid)];
  const [player, catalogue, pages, hints, library] = await Promise.all([
    buildPlayer({ ...forSite, plugins: inPage("book", "pages") }),
    site({ catalogue: "src/site/catalogue/main.ts" }, { plugins: inPage("book") }),
    site(
      {
        neighbours: "src/site/catalogue/neighbours.ts",
        daily: "src/daily/browser/main.ts",
        endless: "src/server/endless/browser/main.ts",
      },
      { plugins: inPage("book", "player") },
    ),
    site(
      {
        hints: "src/player/hint-worker.ts",
        site: "src/site/site.css",
        daily: "src/daily/daily.css",
        endless: "src/server/endless/endless.css",
      },
      { plugins: [withoutPublishing, without(/logic-solver|(generator|crafting)\.js$/)] },
    ),
    build({
      ...common,
      entryPoints: { index: "src/api/browser.ts" },
      outdir: join(dist, "browser"),
      format: "esm",
      splitting: true,
      // The same code, with a Buffer of its own.
      alias: { "csv-parse/sync": "csv-parse/browser/esm/sync", "csv-stringify/sync": "csv-stringify/browser/esm/sync" },
      // logic-solver asks for these only when it finds itself in Node.
      external: ["fs", "path"],
    }),
  ]);
  return { site: [player, catalogue, pages, hints], library };
}
