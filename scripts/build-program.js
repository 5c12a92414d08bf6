// The command and the pool's threads, as one script with a cache of its bytecode. src/node/launch.ts runs it.
import { build } from "esbuild";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const LAUNCH = 'import { program } from "./launch.js";';
const ENTRIES = {
  "cli.js": `#!/usr/bin/env node\n${LAUNCH}\nawait program.command();\n`,
  "worker.js": `${LAUNCH}\nexport default async (batch) => (await program.worker()).default(batch);\n`,
};

/** A script has no `import` statements, so the modules that stay outside it are required when they are first needed. */
const requiring = (external) => ({
  name: "requiring",
  setup(builder) {
    builder.onResolve({ filter: /^[^./]/ }, ({ path, kind, namespace }) => {
      if (kind === "dynamic-import" || namespace === "required") return { path, external: true };
      return isBuiltin(path) || external.includes(path) ? { path, namespace: "required" } : undefined;
    });
    builder.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
      contents: `module.exports = require("${path}");`,
    }));
  },
});

/** `options` are esbuild's for all code that Node runs. */
export async function buildProgram(dist, options) {
  const { outputFiles, metafile } = await build({
    ...options,
    stdin: {
      contents: 'program = { command: () => import("./src/cli/main.ts"), worker: () => import("./src/worker.ts") };',
      resolveDir: options.absWorkingDir,
    },
    define: { "import.meta": "programMeta" },
    plugins: [requiring(options.external)],
  });
  const body = outputFiles[0].text.replace(/(?<![\w$.])import\(/g, "importFromProgram(");
  const text = `(function (require, programMeta, importFromProgram) {"use strict"; let program; ${body}\nreturn program;})\n`;
  const name = `program-${createHash("sha256").update(text).digest("hex").slice(0, 8).toUpperCase()}.js`;
  const launcher = await build({
    ...options,
    entryPoints: ["src/node/launch.ts"],
    define: { PROGRAM: JSON.stringify(name) },
  });
  const files = Object.entries({ [name]: text, "launch.js": launcher.outputFiles[0].text, ...ENTRIES });
  return { metafile, outputFiles: files.map(([file, text]) => ({ path: join(dist, file), text })) };
}

/**
 * V8 compiles a function when it is first called, so the cache is taken after a small run, however that ends. That run
 * may not tune V8, since a cache holds only under the flags that it was taken with.
 */
export function cacheProgram(dist) {
  const code = `
    import v8 from "node:v8";
    import { program, script, writeCache } from ${JSON.stringify(pathToFileURL(join(dist, "launch.js")))};
    if (script.cachedDataRejected === false) process.exit();
    v8.setFlagsFromString = () => {};
    process.on("exit", writeCache);
    process.argv.push(..."puzzlemill generate sudoku --difficulty hard --seed cache --out -".split(" "));
    await program.command();`;
  spawnSync(process.execPath, ["--input-type=module", "--eval", code], { stdio: "ignore", timeout: 60_000 });
}
