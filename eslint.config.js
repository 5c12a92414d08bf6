import js from "@eslint/js";
import perfectionist from "eslint-plugin-perfectionist";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** The folders of src, lowest first. A folder imports only from its own row and the rows before it. */
const layers = [
  ["util"],
  ["board"],
  ["solver"],
  ["genre", "rules", "search", "codecs"],
  ["kit"],
  ["genres"],
  ["language"],
  ["formats", "render"],
  ["analyse"],
  ["generate"],
  ["dataset"],
  ["node"],
  ["collections"],
  ["book"],
  ["api"],
  ["player"],
  ["site"],
  ["daily"],
  ["server"],
  ["cli"],
];
/** These also run in a browser. */
const portable = [...layers.slice(0, 7).flat(), "analyse", "generate", "dataset", "api"];
/** The two files of a data set that need Node. They count as part of src/node. */
const datasetInNode = ["src/dataset/replies.ts", "src/dataset/tasks.ts"];

const importRules = layers.flatMap((row, height) =>
  row.map((folder) => {
    const above = layers.slice(height + 1).flat();
    const patterns = [];
    if (above.length > 0) {
      patterns.push({ regex: `^(\\.\\./)+(${above.join("|")})/`, message: `src/${folder} may not import upwards.` });
    }
    if (folder !== "genres") {
      patterns.push({ regex: "/genres/[^/]+/", message: "Ask the registry, and put what differs on the Genre." });
    }
    if (folder === "node") patterns.push({ regex: "^(\\.\\./)+dataset/", message: "src/node knows no feature." });
    if (portable.includes(folder)) patterns.push({ regex: "^node:", message: `src/${folder} runs in browsers too.` });
    // The first rule does not see `import()`. A selector's pattern cannot hold a slash.
    const onDemand = patterns.map(({ regex, message }) => ({
      selector: `ImportExpression[source.value=/${regex.replaceAll("/", "\\x2f")}/]`,
      message,
    }));
    return {
      files: [`src/${folder}/**`, ...(folder === "node" ? datasetInNode : [])],
      rules: { "no-restricted-imports": ["error", { patterns }], "no-restricted-syntax": ["error", ...onDemand] },
    };
  }),
);

/** The functions of `Math` that the language defines to the last bit. */
const EXACT = ["abs", "ceil", "clz32", "floor", "fround", "imul", "max", "min", "round", "sign", "sqrt", "trunc"];
const inexact = Object.getOwnPropertyNames(Math).filter(
  (name) => typeof Math[name] === "function" && !EXACT.includes(name),
);

/** Packages by name, then the farthest folders first. */
const IMPORT_ORDER = "@.-/0123456789abcdefghijklmnopqrstuvwxyz:";

export default defineConfig(
  // The last are folders that released versions built, with their minified scripts cut short.
  { ignores: ["dist", ".compiled", "test/fixtures/released"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: {
      globals: { process: "readonly", console: "readonly", URL: "readonly", performance: "readonly" },
    },
  },
  {
    files: ["src/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    plugins: { perfectionist },
    rules: {
      "perfectionist/sort-imports": [
        "error",
        { groups: [["builtin", "external"], "unknown"], newlinesBetween: 0, type: "custom", alphabet: IMPORT_ORDER },
      ],
    },
  },
  importRules,
  {
    // A genre in one file is short, and is declared with the kit alone.
    files: ["src/genres/*.ts"],
    ignores: ["src/genres/{index,add-plugin,marks}.ts"],
    rules: {
      "max-lines": ["error", 300],
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^(?!\\.\\./kit/index\\.js$)", message: "Import only from ../kit/index.js." }] },
      ],
      "no-restricted-syntax": ["error", "ImportExpression"],
    },
  },
  {
    // An id must give the same puzzle everywhere, and these differ between runs, machines or JavaScript engines.
    files: portable.map((folder) => `src/${folder}/**`),
    rules: {
      "no-restricted-properties": [
        "error",
        ...inexact.map((property) => ({ object: "Math", property })),
        { object: "Intl", property: "Collator" },
        { property: "localeCompare" },
      ],
    },
  },
);
