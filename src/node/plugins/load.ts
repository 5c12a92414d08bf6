// Loads plugins under Node. Only `--plugin` and `loadPlugin` lead here, and the threads of those who used them.
import { spawnSync } from "node:child_process";
import { readFileSync, realpathSync, statSync } from "node:fs";
import nodeModule from "node:module";
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { MessageChannel, receiveMessageOnPort, type MessagePort } from "node:worker_threads";
import { messageOf } from "../../analyse/outcome.js";
import { placeIn, PLUGIN_QUERY, PLUGINS, type Plugin } from "../../genre/plugins.js";
import { addPlugin } from "../../genres/add-plugin.js";
import { InputError, UnmetError } from "../../util/errors.js";
import { digestOf } from "../files.js";
import { findWorkerFile } from "../pool.js";
import * as hooks from "./hooks.js";

let loadedFiles: MessagePort | undefined;
/** Each try has URLs of its own, since Node remembers a module that failed. */
let tries = 0;
let last: Promise<unknown> = Promise.resolve();

/** A file of dist/. */
export function ownFile(name: string): string {
  const worker = findWorkerFile();
  if (worker) return join(dirname(worker), name);
  throw new UnmetError("Plugins need the files of puzzlemill's package: install it, and leave it out of any bundle.");
}

/** `source` is a path or a file's URL. A file that is loaded already, or a copy of it, is passed over. */
export function loadPlugin(source: string | URL): Promise<Plugin> {
  const loading = last.then(() => load(urlOf(source), String(source)));
  last = loading.catch(() => {});
  return loading;
}

/** Loads what another thread has loaded. It must be the same still, or one id could give two puzzles. */
export async function loadSame(plugins: readonly Plugin[]): Promise<void> {
  for (const { url, name, hash } of plugins) {
    const own = await load(url, name).catch(() => undefined);
    if (own?.hash !== hash) throw new UnmetError(`${name} has changed since it was loaded. Start again.`);
  }
}

function urlOf(source: string | URL): string {
  const name = String(source);
  if (/^(https?|data|blob):/i.test(name)) throw new InputError(`${name}: under Node a plugin must be a file.`);
  try {
    const path = realpathSync(/^file:/i.test(name) ? fileURLToPath(source) : name);
    if (statSync(path).isFile()) return pathToFileURL(path).href;
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new InputError(`Cannot load the plugin ${name}: ${isMissing ? "there is no such file" : messageOf(error)}.`);
  }
  throw new InputError(`Cannot load the plugin ${name}: it is not a file.`);
}

async function load(url: string, name: string): Promise<Plugin> {
  const known = PLUGINS.find((plugin) => plugin.url === url);
  if (known) return known;
  const port = (loadedFiles ??= addHooks());
  const query = PLUGIN_QUERY + ++tries;
  const files = (): string[] => {
    const urls: string[] = [];
    for (let next; (next = receiveMessageOnPort(port));) urls.push(next.message);
    return urls.filter((each) => each.endsWith(query)).map((each) => fileURLToPath(each));
  };
  const exports: { default?: unknown } = await unlessStalled(import(url + query)).catch((error) => {
    const place = placeIn(error) ?? (error instanceof SyntaxError ? syntaxErrorIn(files()) : undefined);
    const cause = messageOf(error).replaceAll(query, "").split("\n")[0].replace(/\.$/, "");
    throw new InputError(`${name}: ${cause}${place ? ` (${place})` : ""}.`);
  });
  const hash = hashOf(files());
  const copy = PLUGINS.find((plugin) => plugin.hash === hash);
  if (copy) return copy;
  const plugin = { url, name, hash, ids: addPlugin(exports.default, name) };
  PLUGINS.push(plugin);
  return plugin;
}

/** Node would end the process without a word if a module awaited something that nothing is left to bring. */
function unlessStalled<T>(loading: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const onIdle = (): void => reject(new Error("it awaits something that never comes"));
    process.once("beforeExit", onIdle);
    void loading.then(resolve, reject).finally(() => process.off("beforeExit", onIdle));
  });
}

function addHooks(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  const data = { kit: pathToFileURL(ownFile("kit.js")).href, port: port2 };
  // Node 20 lacks the first way, and later versions warn of the second.
  if ("registerHooks" in nodeModule && typeof nodeModule.registerHooks === "function") {
    hooks.initialize(data);
    nodeModule.registerHooks({ resolve: hooks.resolve, load: hooks.load });
  } else {
    nodeModule.register(pathToFileURL(ownFile("plugin-hooks.js")), { data, transferList: [port2] });
  }
  return port1;
}

/** Line ends do not count, since a checkout on another system may have changed them. */
function hashOf(files: readonly string[]): string {
  const texts = files.map((file) => readFileSync(file, "utf8").replace(/^\uFEFF|\r(?=\n)/g, ""));
  return digestOf(JSON.stringify(texts.sort()));
}

/** Node tells where a module's syntax is wrong only when it dies of it. */
function syntaxErrorIn(files: readonly string[]): string | undefined {
  for (const file of files.filter((each) => !/\.(json|m?ts)$/.test(each))) {
    const options = { input: readFileSync(file), encoding: "utf8" } as const;
    const { stderr } = spawnSync(process.execPath, ["--check", "--input-type=module"], options);
    const line = /^\[stdin\]:(\d+)/m.exec(stderr ?? "")?.[1];
    if (line) return `${basename(file)}, line ${line}`;
  }
}
