import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** The folders of src, lowest first. A folder imports only from its own row and the rows before it. */
const layers = [
  ["grid"],
  ["solver"],
  ["genres"],
  ["generate"],
  ["formats", "render"],
  ["library"],
  ["pipeline"],
  ["site", "cli"],
];
/** These also run in a browser. */
const portable = ["grid", "solver", "genres", "generate", "library"];

const importRules = layers.flatMap((row, height) =>
  row.map((folder) => {
    const above = layers.slice(height + 1).flat();
    const patterns = [];
    if (above.length > 0) {
      patterns.push({ regex: `^(\\.\\./)+(${above.join("|")})/`, message: `src/${folder} may not import upwards.` });
    }
    if (portable.includes(folder)) patterns.push({ regex: "^node:", message: `src/${folder} runs in browsers too.` });
    return { files: [`src/${folder}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
  }),
);

export default defineConfig(
  { ignores: ["dist"] },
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
  importRules,
  {
    // An id must give the same puzzle everywhere, and these differ between runs, machines or JavaScript engines.
    files: portable.map((folder) => `src/${folder}/**`),
    rules: {
      "no-restricted-properties": [
        "error",
        ...["random", "exp", "log", "log2", "log10", "pow", "hypot"].map((property) => ({ object: "Math", property })),
        { property: "localeCompare" },
      ],
    },
  },
);
