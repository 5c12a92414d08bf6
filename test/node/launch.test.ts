import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ROOT, workspace } from "../support/command.js";

const { launch } = workspace();

const CODE = `
  import { program, script } from "${pathToFileURL(join(ROOT, "dist", "launch.js"))}";
  console.error(script.cachedDataRejected ? "compiled" : script.cachedDataRejected === false ? "cached" : "no cache");
  process.argv.push(..."puzzlemill generate hitori --size 5 --seed a --out - --quiet".split(" "));
  await program.command();`;

test("the command starts from the build's bytecode, and does the same where V8 refuses that", async () => {
  const run = (...flags) => launch(process.execPath, [...flags, "--input-type=module", "--eval", CODE]).done;
  const [cached, compiled] = await Promise.all([run(), run("--no-opt")]);
  expect(cached).toMatchObject({ code: 0, stderr: "cached\n", stdout: expect.stringContaining("hitori.r1.5x5") });
  expect(compiled).toEqual({ ...cached, stderr: "compiled\n" });
});

test("every module that the command's script requires can be required", () => {
  const name = readdirSync(join(ROOT, "dist")).find((each) => /^program-.*\.js$/.test(each));
  const file = join(ROOT, "dist", name);
  const required = [...readFileSync(file, "utf8").matchAll(/__require\("([^"]+)"\)/g)].map((match) => match[1]);
  expect(required).toContain("fflate");
  for (const each of required) createRequire(file)(each);
});
