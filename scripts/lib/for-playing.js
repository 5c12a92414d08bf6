// What the player's bundle leaves out, to keep every genre under 100 kB. See ../build-player.js.
import { build } from "esbuild";
import assert from "node:assert";
import { existsSync, readFileSync } from "node:fs";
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
/** The genres that only lend it a kind of clue. Their own definitions, with which their files end, are cut off. */
const LENDERS = ["genres/futoshiki", "genres/skyscrapers"];
/** The files of which the slim copy consists. Each loses what only other genres use. None is in the player itself. */
const COPIED = /^(kit\/|rules\/|board\/(draw|path|untangle)$|genre\/schema$|genres\/variants\/)/;

/** The file with the table of the kit's phrases. In the bundle the table is a free variable, which each part declares. */
const WORDS_FILE = "kit/words/index";
export const KIT_WORDS = "KIT_WORDS";

const EMPTY_REGISTRY = `export const GENRES = [], registerGenre = (genre) => GENRES.push(genre);
  export const findGenre = (name) => GENRES.find(({ id }) => id === name), genreOf = findGenre;`;

/** The match of a pattern that the build relies on. */
export function matchIn(text, pattern, where) {
  return pattern.exec(text) ?? assert.fail(`The player's build expects ${pattern} in ${where}.`);
}

/** A source with the same exports, and nothing behind them but their stand-ins. */
function hollowed(source, standIns, name) {
  const names = [...source.matchAll(/^export (?!type |interface ).*/gm)].map(
    ([line]) => matchIn(line, /^export (?:function\*?|const|class) (\w+)/, name)[1],
  );
  for (const each of Object.keys(standIns)) assert(names.includes(each), `${name} has no ${each} to stand in for.`);
  return names.map((each) => `export const ${each} = ${standIns[each] ?? "undefined"};`).join("\n");
}

/** Plugins for esbuild, around those of every page. The part of the `largest` genre imports the slim copy. */
export function forPlaying(root, plugins, largest) {
  const fileOf = (name) => join(root, "src", `${name}.ts`);
  const nameOf = (file) =>
    relative(join(root, "src"), file)
      .replaceAll("\\", "/")
      .replace(/\.[jt]s$/, "");
  const filterFor = (...names) => new RegExp(`[\\\\/]src.(${names.join("|").replaceAll("/", ".")})\\.ts$`);
  const notForSlim = { ...NOT_FOR_PLAY, ...NOT_FOR_SUDOKU };
  for (const name of Object.keys(notForSlim)) assert(existsSync(fileOf(name)), `There is no ${name} to leave out.`);

  const load = (name, hollow) => {
    let contents = readFileSync(fileOf(name), "utf8");
    if (hollow[name]) contents = hollowed(contents, hollow[name], name);
    if (LENDERS.includes(name))
      contents = contents.slice(0, matchIn(contents, /^export const \w+ = defineGenre\(/m, name).index);
    if (name === WORDS_FILE)
      contents = contents.replace(matchIn(contents, /(?<=^export const WORDS = )[^]*?;$/m, name)[0], `${KIT_WORDS};`);
    return { contents, loader: "ts", resolveDir: dirname(fileOf(name)) };
  };
  const standIns = (bundle) => {
    bundle.onLoad({ filter: filterFor("genres/index") }, () => ({ contents: EMPTY_REGISTRY }));
    // The other genres get their examples where they are registered.
    bundle.onLoad({ filter: /[\\/]examples\.json$/ }, ({ path }) => ({
      contents: JSON.stringify({ [largest]: { ...JSON.parse(readFileSync(path, "utf8"))[largest], id: "example" } }),
      loader: "json",
    }));
  };
  const slimCopy = (bundle) => {
    const toCopy = ({ path, resolveDir }) => {
      const name = nameOf(join(resolveDir, path));
      // It keeps its folders and its extension, which the filters of other plugins go by.
      return COPIED.test(name) || LENDERS.includes(name) ? { path: `src/${name}.ts`, namespace: "slim" } : undefined;
    };
    const filter = /^\..*\.js$/;
    bundle.onResolve({ filter, namespace: "part" }, (args) => (args.importer === largest ? toCopy(args) : undefined));
    bundle.onResolve({ filter, namespace: "slim" }, toCopy);
    bundle.onLoad({ filter: /./, namespace: "slim" }, ({ path }) => load(nameOf(join(root, path)), notForSlim));
    bundle.onLoad({ filter: filterFor(WORDS_FILE, ...Object.keys(NOT_FOR_PLAY)) }, ({ path }) =>
      load(nameOf(path), NOT_FOR_PLAY),
    );
  };
  return [{ name: "stand-ins", setup: standIns }, ...plugins, { name: "slim-copy", setup: slimCopy }];
}

/** The kit's phrases, by their keys. */
export async function kitWords(root) {
  const entryPoints = [join(root, "src", `${WORDS_FILE}.ts`)];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: "esm", write: false });
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).WORDS;
}

/** The phrases that some code may ask for: by a whole key, or by a template that begins as the key does. */
export function saidBy(code, words) {
  const named = new Set(code.match(/(?<=["'`])\w+\.[\w.-]+(?=["'`])/g));
  const beginnings = code.match(/(?<=`)\w+\.[\w.-]*(?=\$\{)/g) ?? [];
  const isSaid = (key) => !key.includes(".") || named.has(key) || beginnings.some((start) => key.startsWith(start));
  return Object.fromEntries(Object.entries(words).filter(([key]) => isSaid(key)));
}
