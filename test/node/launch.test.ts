import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ROOT, workspace } from "../support/command.js";
import { slowTest } from "../support/effort.js";
import { installInto } from "../support/install.js";

const { launch, path } = workspace();
const DIST = join(ROOT, "dist");
const PROGRAM = readdirSync(DIST).find((name) => /^program-.*\.js$/.test(name));
const CACHE = `${PROGRAM}.${process.version}-${process.arch}.cache`;

/** Starts a copy of the command in which one file has been changed. */
async function start(name, change = {}, flags = []) {
  const dist = join(installInto(path(name)), "dist");
  for (const file of ["launch.js", PROGRAM, CACHE]) cpSync(join(DIST, file), join(dist, file));
  for (const file in change) writeFileSync(join(dist, file), change[file](readFileSync(join(dist, file))));
  const code = `
    import { program, script } from "${pathToFileURL(join(dist, "launch.js"))}";
    console.error(script.cachedDataRejected === false ? "cached" : "compiled");
    process.argv.push(..."puzzlemill generate hitori --size 5 --seed a --out - --quiet".split(" "));
    await program.command();`;
  return launch(process.execPath, [...flags, "--input-type=module", "--eval", code]).done;
}

const MADE = { code: 0, stdout: expect.stringContaining("hitori.r1.5x5.medium.a.0") };

test("the command starts from the build's bytecode", async () => {
  expect(await start("whole")).toMatchObject({ ...MADE, stderr: "cached\n" });
});

test("the bytecode names no folder of the machine that built it", () => {
  const cache = readFileSync(join(DIST, CACHE));
  expect(cache.includes(`puzzlemill/dist/${PROGRAM}`)).toBe(true);
  expect(cache.includes(DIST)).toBe(false);
});

const after = (code) => ["--import", `data:text/javascript,${encodeURIComponent(code)}`];

slowTest("bytecode that is damaged, of another text, or for another system or other flags is never run", async () => {
  const results = [
    await start("damaged", { [CACHE]: (bytes) => bytes.fill(0, 500_000, 500_100) }),
    await start("empty", { [CACHE]: () => "" }),
    await start("edited", { [PROGRAM]: (bytes) => String(bytes).replace("Name a command.", "Name a COMMAND.") }),
    await start("flags", {}, ["--no-opt"]),
    await start("system", {}, after('Object.defineProperty(process, "platform", { value: "freebsd" })')),
    await start("build", {}, after('Object.defineProperty(process, "config", { value: {} })')),
  ];
  for (const result of results) expect(result).toMatchObject({ ...MADE, stderr: "compiled\n" });
});

test("every module that the command's script requires can be required", () => {
  const file = join(DIST, PROGRAM);
  const required = [...readFileSync(file, "utf8").matchAll(/__require\("([^"]+)"\)/g)].map((match) => match[1]);
  expect(required).toContain("fflate");
  for (const each of required) createRequire(file)(each);
});
