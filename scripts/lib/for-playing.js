// What the player's bundle leaves out, to keep every genre under 100 kB. See ../build-player.js.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

/** Files that serve only to find, order, make or compare puzzles, with what stands in for the exports that are called. */
const NOT_FOR_PLAY = {
  "genres/variants/requests": { capabilitiesBeyond: "() => {}" },
  "kit/compile/requests": { presetsOf: "() => []", supportedBy: "() => {}", capabilitiesOf: "() => {}" },
  "kit/compile/features": {},
};

/** In the same way, what no sudoku needs of the kit: lines, chains, and things to place. */
const NOT_FOR_SUDOKU = {
  "kit/compile/chain": { chainOf: "() => ({})" },
  "kit/compile/waypoints": { startOf: "() => {}", waypointFault: "() => null", renumbered: "(_, { clues }) => clues" },
  "kit/compile/judge-placing": {},
  "kit/compile/matching": {},
  "kit/compile/runs": {},
  "kit/polyominoes": {},
  "rules/loop/check": {},
  "rules/loop/judge": {},
};
/** The files of which the slim copy consists. */
const COPIED = /\/src\/(kit\/|rules\/loop\/|board\/untangle|genres\/(variants\/|futoshiki|skyscrapers))/;

const EMPTY_REGISTRY = `export const GENRES = [], registerGenre = (genre) => GENRES.push(genre);
  export const findGenre = (name) => GENRES.find(({ id }) => id === name), genreOf = findGenre;`;

const slashed = (path) => path.replaceAll("\\", "/");

/** A file's source, or one with the same exports and nothing behind them if it is among `hollow`. */
function sourceOf(path, hollow) {
  const source = readFileSync(path, "utf8");
  const standIns = hollow[/.*\/src\/(.*)\.ts$/.exec(slashed(path))[1]];
  if (!standIns) return source;
  const names = [...source.matchAll(/^export (?:function|const|class) (\w+)/gm)].map(([, name]) => name);
  return names.map((name) => `export const ${name} = ${standIns[name] ?? "undefined"};`).join("\n");
}

/** Plugins for esbuild, around those of every page. The part of the `largest` genre imports the slim copy. */
export function forPlaying(root, plugins, largest) {
  const standIns = (bundle) => {
    bundle.onLoad({ filter: /[\\/]genres[\\/]index\.ts$/ }, () => ({ contents: EMPTY_REGISTRY }));
    // The other genres get their examples where they are registered.
    bundle.onLoad({ filter: /[\\/]examples\.json$/ }, ({ path }) => ({
      contents: JSON.stringify({ [largest]: { ...JSON.parse(readFileSync(path, "utf8"))[largest], id: "example" } }),
      loader: "json",
    }));
  };
  const slimCopy = (bundle) => {
    const toCopy = ({ path, resolveDir }) => {
      const file = join(resolveDir, path.replace(/js$/, "ts"));
      return COPIED.test(slashed(file)) ? { path: relative(root, file), namespace: "slim" } : undefined;
    };
    const filter = /^\..*\.js$/;
    bundle.onResolve({ filter, namespace: "part" }, (args) => (args.importer === largest ? toCopy(args) : undefined));
    bundle.onResolve({ filter, namespace: "slim" }, toCopy);
    const load = (path, hollow) => ({ contents: sourceOf(path, hollow), loader: "ts", resolveDir: dirname(path) });
    bundle.onLoad({ filter: /./, namespace: "slim" }, ({ path }) =>
      load(join(root, path), { ...NOT_FOR_PLAY, ...NOT_FOR_SUDOKU }),
    );
    const unplayed = new RegExp(`(${Object.keys(NOT_FOR_PLAY).join("|").replaceAll("/", ".")})\\.ts$`);
    bundle.onLoad({ filter: unplayed }, ({ path }) => load(path, NOT_FOR_PLAY));
  };
  return [{ name: "stand-ins", setup: standIns }, ...plugins, { name: "slim-copy", setup: slimCopy }];
}

/** Minified code without those of the kit's phrases that neither it nor `others` name, whole or by their first words. */
export function withoutUnsaid(root, code, others = "") {
  const folder = join(root, "src", "kit", "words");
  const tables = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  const phrases = new Set(tables.join().match(/(?<=^ {2}")\w+\.[^"]+(?=":)/gm));
  const all = code + others;
  const named = all.match(/(?<=")\w+\.[\w.-]+(?=")/g);
  const beginnings = all.match(/(?<=`)\w+\.[\w.-]*(?=\$\{)/g) ?? [];
  const isUnsaid = (key) =>
    phrases.has(key) &&
    named.indexOf(key) === named.lastIndexOf(key) &&
    !beginnings.some((beginning) => key.startsWith(beginning));
  return code.replace(/(?<=[{,])"(\w+\.[\w.-]+)":"[^"\\]*",/g, (entry, key) => (isUnsaid(key) ? "" : entry));
}
