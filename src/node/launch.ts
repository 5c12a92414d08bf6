/**
 * Starts the command, or a pool's thread. Both are one script, which the build leaves beside V8's bytecode for it: Node
 * takes three times as long to load the same code as modules, and would do so again in every thread.
 * See scripts/build-program.js.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";
import { attempt } from "../util/errors.js";

/** The script's name, which the build fills in. */
declare const PROGRAM: string;

/** In bytes. V8 copies bytecode that is not aligned. */
const HEADER = 8;

interface Program {
  command(): Promise<unknown>;
  worker(): Promise<typeof import("../worker.js")>;
}

const filename = fileURLToPath(new URL(PROGRAM, import.meta.url));

/** Another Node finds no cache, and compiles the script. So does this one if V8 refuses the cache. */
const cacheFile = `${filename}.${process.version}-${process.arch}.cache`;
const source = readFileSync(filename);

// Stack traces name the script as its cache does, so the name must hold wherever the package is installed.
export const script = new Script(source.toString(), {
  filename: `puzzlemill/dist/${PROGRAM}`,
  cachedData: attempt(readCache),
});

/**
 * A cache begins with this. V8 would run one that is damaged, or of another text of the same length, or from the same
 * version built for another system or in another way.
 */
function checksumOf(bytecode: Buffer): number {
  const node = JSON.stringify([process.platform, process.versions, process.config]);
  return crc32(bytecode, crc32(source, crc32(node)));
}

function readCache(): Buffer | undefined {
  const bytes = readFileSync(cacheFile);
  return bytes.readUInt32LE() === checksumOf(bytes.subarray(HEADER)) ? bytes.subarray(HEADER) : undefined;
}

/** Saves all that V8 has compiled so far. Only the build does. */
export function writeCache(): void {
  const bytecode = script.createCachedData();
  const header = Buffer.alloc(HEADER);
  header.writeUInt32LE(checksumOf(bytecode));
  writeFileSync(cacheFile, Buffer.concat([header, bytecode]));
}

// A script from a cache cannot import by itself.
export const program: Program = script.runInThisContext()(
  createRequire(filename),
  import.meta,
  (name: string) => import(name),
);
