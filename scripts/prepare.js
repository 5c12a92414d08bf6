// Builds dist/ and its type declarations, unless no source has changed since it last did. npm runs this on install and
// pack, but also before every `npx puzzlemill` in a checkout, where it has to cost next to nothing.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const STAMP = "dist/.prepared";

const sources = [
  ...readdirSync(".").filter((name) => /^(package|tsconfig).*\.json$/.test(name)),
  ...["src", "scripts"].flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name))),
];
const state = sources
  .map((path) => `${path} ${statSync(path, { throwIfNoEntry: false })?.mtimeMs}`)
  .sort()
  .join("\n");

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== state) {
  const run = (...args) => execFileSync(process.execPath, args, { stdio: "inherit" });
  run("scripts/build.js");
  rmSync("dist/types", { recursive: true, force: true, maxRetries: 3 });
  run(createRequire(import.meta.url).resolve("typescript/bin/tsc"), "-p", "tsconfig.build.json");
  writeFileSync(STAMP, state);
}
