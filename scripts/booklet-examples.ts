// Writes src/genres/<genre>/example.json, the solved puzzle that booklets print beside the rules.
// A genre that is declared in one file has its example in src/genres/examples.json.
//   npm run examples          makes every example again from its id, and an easy 5x5 or 6x6 for a genre that has none
//   npm run examples -- ID…   makes these puzzles the examples of their genres
// Either way, a genre that docs/example-plan.json lacks gets a line there.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const folder = new URL("../src/genres/", import.meta.url);
const fileOf = (genre: string): URL => new URL(`${genre}/example.json`, folder);

// A genre imports its example, so the file must exist before anything is loaded.
for (const entry of readdirSync(folder, { withFileTypes: true })) {
  if (entry.isDirectory() && existsSync(new URL(`${entry.name}/puzzle.ts`, folder)) && !existsSync(fileOf(entry.name)))
    writeFileSync(fileOf(entry.name), "{}\n");
}
const { reproduce } = await import("../src/api/browser.js");
const { resolveRequest } = await import("../src/generate/request.js");
const { GENRES } = await import("../src/genres/index.js");

const named = process.argv.slice(2);
const stored = GENRES.map(({ id, example, supported }) => {
  if (example?.genre === id) return example.id;
  const side = supported.refuse({ width: 5, height: 5 }, resolveRequest({ genre: id }).options) === null ? 5 : 6;
  return `${id}.r1.${side}x${side}.easy.example.0`;
});
const sharedFile = new URL("examples.json", folder);
const shared = JSON.parse(readFileSync(sharedFile, "utf8"));
for (const id of named.length > 0 ? named : stored) {
  const { genre, size, clues, solution } = await reproduce(id);
  const example = { id, genre, size, clues, solution };
  if (existsSync(fileOf(genre))) writeFileSync(fileOf(genre), `${JSON.stringify(example)}\n`);
  else shared[genre] = example;
}
const lines = Object.entries(shared).map(([genre, example]) => `  "${genre}": ${JSON.stringify(example)}`);
writeFileSync(sharedFile, `{\n${lines.join(",\n")}\n}\n`);

const planFile = new URL("../docs/example-plan.json", import.meta.url);
const plan = readFileSync(planFile, "utf8");
const added = GENRES.filter(({ id }) => !plan.includes(`"genre": "${id}"`)).map(
  ({ id }) => `,\n    { "genre": "${id}", "levels": ["easy", "medium"], "count": 3 }`,
);
writeFileSync(planFile, plan.replace(/(?=\n {2}\]\n)/, added.join("")));
