// Remakes generated/samples/, a crafted puzzle of each level for every genre or those named: npm run samples [genre…]
import { writeFileSync } from "node:fs";
import { generate } from "../src/api/browser.js";
import { formatCollection } from "../src/formats/framing.js";
import { LEVELS } from "../src/genre/genre.js";
import { genreOf, GENRES } from "../src/genres/index.js";
import { sampleFileOf } from "../test/pins/list.js";

const named = process.argv.slice(2);
for (const { id: genre } of named.length > 0 ? named.map(genreOf) : GENRES) {
  const records = [];
  for (const difficulty of LEVELS)
    records.push(await generate({ genre, difficulty, style: "crafted", seed: "sample" }));
  writeFileSync(sampleFileOf(genre), formatCollection(records));
  console.log(genre);
}
