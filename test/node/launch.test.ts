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
  expect(cached).toMatchObject({ code: 0, stderr: "cached\n", stdout: expect.stringContaining('"genre":"hitori"') });
  expect(compiled).toEqual({ ...cached, stderr: "compiled\n" });
});
