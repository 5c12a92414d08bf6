/**
 * The speed figures in the manual, from the built package. Run it with nothing else running.
 *
 *     npm run bench [-- SECTION...] [--genre ID]...
 *
 * `--seconds` is how long `genres`, `growth` and `solvers` warm up for each row. They measure in proportion.
 * `--minutes` is how long `serve` runs.
 * `--count` is how many puzzles `crafted`, `large-crafted`, `wishes` and `against` make for each figure.
 * `--build` is the folder of another built copy, for `against`, and `--seed` picks that section's puzzles.
 */
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { GENRES } from "../src/genres/index.js";
import { againstSection } from "./bench/against.js";
import { bookSection } from "./bench/book.js";
import { craftedSection, largeCraftedSection, wishesSection } from "./bench/crafted.js";
import { dailySection } from "./bench/daily.js";
import { candidatesSection, genresSection, growthSection, solversSection } from "./bench/genres.js";
import { peerSection } from "./bench/peer.js";
import { startupSection, tailsSection, verifySection } from "./bench/processes.js";
import { serveSection } from "./bench/serve.js";

const SECTIONS: Record<string, (genres: string[], warmUp: number, count: number) => void | Promise<void>> = {
  peer: peerSection,
  startup: startupSection,
  genres: genresSection,
  growth: growthSection,
  crafted: craftedSection,
  "large-crafted": largeCraftedSection,
  wishes: wishesSection,
  against: (genres, _, count) => againstSection(genres, count, values.seed, values.build),
  candidates: candidatesSection,
  book: bookSection,
  tails: tailsSection,
  verify: verifySection,
  solvers: solversSection,
  serve: () => serveSection(Number(values.minutes)),
  daily: dailySection,
};

function refuseUnknown(kind: string, asked: string[], known: string[]): void {
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  console.error(`There is no ${kind} "${unknown}". The ${kind}s are ${known.join(", ")}.`);
  process.exit(2);
}

const all = GENRES.map(({ id }) => id);
const { values, positionals } = parseArgs({
  options: {
    genre: { type: "string", multiple: true, default: all },
    seconds: { type: "string", default: "4" },
    minutes: { type: "string", default: "1" },
    count: { type: "string", default: "9" },
    build: { type: "string" },
    seed: { type: "string", default: "bench" },
  },
  allowPositionals: true,
});
refuseUnknown("section", positionals, Object.keys(SECTIONS));
refuseUnknown("genre", values.genre, all);
console.log(`Node ${process.version} on ${cpus()[0].model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) {
  console.log(`\n## ${name}\n`);
  await SECTIONS[name](values.genre, 1000 * Number(values.seconds), Number(values.count));
}
