import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { COMPILED } from "./test/support/build.js";

/** It has a run to itself, since it keeps every core busy. */
const REPLAY = "test/pins/replay.test.ts";
/** The longest of the quick files. */
const TRACES = "test/pins/traces.test.ts";
/** These register genres, so each has a process to itself. The others share one, which loads and warms the solver once. */
const ALONE = ["test/generate/{late-genres,revisions}.test.ts", "test/{kit,plugins}/**/*.test.ts"];
const SLOW = "test/**/*.slow.test.ts";

/** The longest file starts first, so that it is not left to run alone at the end. */
class TracesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => (moduleId.endsWith(TRACES) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

/** The slow run fuzzes with a seed from the commit: each commit meets new cases, and its failure can be repeated. */
function fuzzSeed(): number {
  const commit = spawnSync("git", ["rev-parse", "HEAD"], { encoding: "utf8" }).stdout?.slice(0, 7) || "1";
  const seed = Number(process.env.FUZZ_SEED ?? parseInt(commit, 16));
  console.log(`FUZZ_SEED=${seed}`);
  return seed;
}

export default defineConfig(({ mode }) => {
  const globalSetup = "test/support/build.ts";
  if (mode === "pins") return { test: { globalSetup, include: [REPLAY], testTimeout: 900_000 } };
  const isSlow = mode === "slow";
  const provide = isSlow ? { seed: fuzzSeed() } : {};
  const project = (name: string, include: string[], exclude: string[], isolate: boolean) => ({
    mode,
    resolve: {
      alias: [{ find: /^(\.\.\/)+src\//, replacement: fileURLToPath(new URL(`${COMPILED}/`, import.meta.url)) }],
    },
    test: {
      name,
      include,
      exclude: [...exclude, REPLAY, ...(isSlow ? [] : [SLOW])],
      isolate,
      // The solver makes much short-lived garbage.
      execArgv: ["--max-semi-space-size=64", "--min-semi-space-size=32"],
      setupFiles: isolate ? [] : ["test/support/tidy.ts"],
      provide,
      server: { deps: { external: [/\/dist\//, new RegExp(`/${COMPILED}/`)] } },
      testTimeout: 120_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 30_000 } },
    },
  });
  // Slow files that start browsers and servers are kept apart as well.
  const alone = [...ALONE, "test/*.slow.test.ts", "test/!(analyse|dataset|formats|genres)/**/*.slow.test.ts"];
  return {
    test: {
      globalSetup,
      maxWorkers: "100%",
      sequence: { sequencer: TracesFirst },
      projects: [project("shared", ["test/**/*.test.ts"], alone, false), project("solo", alone, [], true)],
    },
  };
});
