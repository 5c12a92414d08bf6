/**
 * Every speed figure in the manual, from the built package. Run it on an idle machine.
 *
 *     npm run bench [-- peer | startup | genres | growth | solvers ...]
 */
import { cpus } from "node:os";
import { genresSection, growthSection, solversSection } from "./bench/genres.js";
import { peerSection, startupSection } from "./bench/processes.js";

const SECTIONS: Record<string, () => void | Promise<void>> = {
  peer: peerSection,
  startup: startupSection,
  genres: genresSection,
  growth: growthSection,
  solvers: solversSection,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`There is no section "${unknown}". The sections are ${Object.keys(SECTIONS).join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.version} on ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : Object.keys(SECTIONS)) {
  console.log(`\n## ${name}\n`);
  await SECTIONS[name]();
}
