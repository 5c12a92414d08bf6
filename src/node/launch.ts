/**
 * Starts the command, or a pool's thread. Both are one script, which the build leaves beside V8's bytecode for it: Node
 * takes three times as long to load the same code as modules, and would do so again in every thread.
 * See scripts/build-program.js.
 */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import { attempt } from "../util/errors.js";

/** The script's name, with a hash of its text: V8 tells a cache of another text only by its length. */
declare const PROGRAM: string;

interface Program {
  command(): Promise<unknown>;
  worker(): Promise<typeof import("../worker.js")>;
}

const filename = fileURLToPath(new URL(PROGRAM, import.meta.url));

/** Another Node finds no cache, and compiles the script. */
export const cacheFile = `${filename}.${process.version}-${process.arch}.cache`;

export const script = new Script(readFileSync(filename, "utf8"), {
  filename,
  cachedData: attempt(() => readFileSync(cacheFile)),
});

// A script from a cache cannot import by itself.
export const program: Program = script.runInThisContext()(
  createRequire(filename),
  import.meta,
  (name: string) => import(name),
);
