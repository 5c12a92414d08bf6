// Builds dist/ without type checking: `npm run build`.
import { build } from "esbuild";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildProgram, cacheProgram } from "./build-program.js";
import { BANNER, buildForBrowsers } from "./build-site.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** These load often and consist of many small modules, which Node reads far more slowly than one file. */
const BUNDLED = [
  "@noble/hashes",
  "@sinclair/typebox",
  "ajv",
  "csv-parse",
  "csv-stringify",
  "culori",
  "fastest-levenshtein",
  "seedrandom",
  "strip-json-comments",
  "yargs",
];

const forBrowsers = buildForBrowsers(root, dist);
// Each is one file with no imports. Pages load the kit too, and the hooks run in a thread of Node's own.
const forPlugins = build({
  absWorkingDir: root,
  entryPoints: { kit: "src/kit/public.ts", "plugin-hooks": "src/node/plugins/hooks.ts" },
  outdir: dist,
  bundle: true,
  format: "esm",
  target: "es2023",
  write: false,
  logLevel: "warning",
});
const FOR_NODE = {
  absWorkingDir: root,
  bundle: true,
  // This writes constants such as `FALSE` into the inner loops. Names stay, so stack traces can still be read.
  minifySyntax: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  external: Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }).filter(
    (name) => !BUNDLED.includes(name),
  ),
  alias: { "string-width": "./scripts/lib/plain-width.js" },
  metafile: true,
  write: false,
  logLevel: "warning",
};
const forImport = build({
  ...FOR_NODE,
  entryPoints: { index: "src/index.ts" },
  outdir: dist,
  // Every chunk lies directly in dist/, so a path from `import.meta.url` means the same in all of them.
  chunkNames: "[name]-[hash]",
  splitting: true,
});
const forNode = await Promise.all([forImport, buildProgram(dist, FOR_NODE)]);

const { site, library } = await forBrowsers;
const outputFiles = [await forPlugins, ...site, library, ...forNode].flatMap((result) => result.outputFiles);

// Files are swapped in whole and stale ones removed last, since npx rebuilds while other runs are reading them.
const isEntry = (path) => /[\\/](cli|index|launch|worker)\.js$/.test(path);
for (const { path, text } of outputFiles.toSorted((a, b) => isEntry(a.path) - isEntry(b.path)))
  replace(path, path === join(dist, "index.js") ? withImportsHidden(text) : text);
chmodSync(join(dist, "cli.js"), 0o755);
cacheProgram(dist);
replace(join(dist, "THIRD-PARTY-LICENSES.txt"), licences(forNode));
replace(
  join(dist, "site", "LICENSES.txt"),
  `${BANNER} Its scripts hold code from these packages.\n\n${licences(site)}`,
);
replace(join(dist, "browser", "LICENSES.txt"), licences([library]));
for (const name of readdirSync(dist, { recursive: true })) {
  // A cache goes with its script.
  const path = join(dist, name.replace(/(?<=\.js)\..*\.cache$/, ""));
  const isPiece = /(-[A-Z0-9]{8}|\bpart-[\w-]+)\.js$/.test(path);
  if (isPiece && !outputFiles.some((file) => file.path === path)) rmSync(join(dist, name), { force: true });
}

/** A user's bundler follows no computed import. See `unlessBundled` in src/api/files.ts. */
function withImportsHidden(text) {
  return text.replace(/unlessBundled\(import\(("[^"]+")\)/g, "unlessBundled(import(String($1))");
}

function replace(path, text) {
  if (existsSync(path) && readFileSync(path, "utf8") === text) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}

/** The licence of every package that has code in some builds. */
function licences(builds) {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...folders].map((folder) => {
    const read = (file) => readFileSync(join(root, folder, file), "utf8");
    const { name, version } = JSON.parse(read("package.json"));
    const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each));
    // seedrandom has no licence file; its notice ends its README.
    const notice = file ? read(file) : /Copyright[^]*/.exec(read("README.md"))[0];
    return `${name} ${version}\n\n${notice.trim()}\n`;
  });
  return notices.sort().join(`\n${"-".repeat(80)}\n\n`);
}
