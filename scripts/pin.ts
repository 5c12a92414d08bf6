// Adds ids to test/pins: `npm run pin -- [--commit COMMIT] GENRE-OR-ID...`. It never changes a line that is there.
// The ids of test/pins/plugin.js are pinned in the same way.
// With --traces it adds none. Either way it replays those genres' pins, and renews their traces if all agree.
import { appendFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { addPlugin } from "../src/genres/add-plugin.js";
import type { GenreInfo, PuzzleRequest, Size } from "../src/index.js";
import { Random } from "../src/util/random.js";
import { allPinsOf, fileOf, listOf, outcomeOf, pinsOf, PLUGIN } from "../test/pins/list.js";
import { modelTrace, pinTrace, storedTraces, TRACES_FILE } from "../test/pins/traces.js";
import { libraryOf } from "./lib/builds.js";
import { cellsOf, idOf, optionSetsOf, sizesOf, TARGETS } from "./lib/requests.js";

/** Of a genre's spread, ids that take more seconds than this are left out, to keep CI short. */
const LONGEST = 2;

/** How many random mixes a list option gets. */
const MIXES = 24;

type Request = Omit<PuzzleRequest, "genre">;

/** Every level, style, symmetry and option; the smallest sizes, where indices are barren; and odd, oblong and large ones. */
function spreadOf(genre: GenreInfo): Request[] {
  const sizes = sizesOf(genre);
  const usual = cellsOf(genre.defaultSize);
  const nearest = (cells: number, fits: (size: Size) => boolean): Size =>
    (sizes.some(fits) ? sizes.filter(fits) : [...sizes]).sort(
      (a, b) => Math.abs(cellsOf(a) - cells) - Math.abs(cellsOf(b) - cells),
    )[0];
  const isOdd = ({ width, height }: Size): boolean => width % 2 === 1 && width > height && width <= height + 2;
  const optionSets = optionSetsOf({ ...genre, options: genre.options.filter(({ type }) => type !== "list") });
  return [
    ...optionSets.flatMap((options) => [
      { options },
      ...genre.symmetries.map((symmetry) => ({ options, symmetry, size: nearest(usual / 2, isOdd) })),
    ]),
    ...genre.symmetries.map((symmetry) => ({ symmetry })),
    { size: sizes[0] },
    { size: sizes[0], seed: "Another seed" },
    { size: nearest(usual, ({ width, height }) => height >= 2 * width) },
    { size: nearest(1.5 * usual, ({ width, height }) => width === height) },
    { size: nearest(2.2 * usual, isOdd) },
    { size: sizes[sizes.length - 1] },
    ...optionSets.map((options) => ({ options, style: "crafted" as const, size: nearest(usual / 2, isOdd) })),
    { style: "crafted" },
    { style: "crafted", size: nearest(1.2 * usual, isOdd), symmetry: genre.symmetries.at(-1), difficulty: "easy" },
    { maxWhatIfs: 1, size: nearest(usual / 2, isOdd), difficulty: "medium" },
    ...listsOf(genre, optionSets),
  ];
}

/** A list has too many choices for every level of each. So each comes plain and crafted, and then in some mixes. */
function listsOf(genre: GenreInfo, optionSets: ReturnType<typeof optionSetsOf>): Request[] {
  const random = new Random("pin");
  const level = (): Request => random.pick(TARGETS.slice(0, 4));
  return genre.options.flatMap((option) => {
    if (option.type !== "list") return [];
    const mix = (): string => `${random.shuffle([...option.choices]).slice(0, 2 + random.below(2))}`;
    const request = (list: string, more: Request): Request => ({
      ...level(),
      ...more,
      options: { ...more.options, [option.name]: list },
    });
    return [
      ...option.choices.flatMap((each) => [request(each, {}), request(each, { style: "crafted" })]),
      ...Array.from({ length: MIXES }, () => request(mix(), { options: random.pick(optionSets) })),
    ];
  });
}

/** The test genres are many, and are there only for the kit's parts that they use. */
const FEW: Request[] = [{}, { style: "crafted", difficulty: "medium" }];

function idsOf(genre: GenreInfo): string[] {
  const isTestGenre = listOf(genre.id) === PLUGIN && !plugin.EXAMPLES.some(({ id }) => id === genre.id);
  return (isTestGenre ? FEW : spreadOf(genre)).flatMap((request) =>
    (request.difficulty ? [{}] : TARGETS).flatMap(
      (target) => idOf({ genre: genre.id, seed: "pin", ...request, ...target }) ?? [],
    ),
  );
}

const { values, positionals } = parseArgs({
  options: { commit: { type: "string" }, traces: { type: "boolean" } },
  allowPositionals: true,
});
const ours = await libraryOf();
const library = values.commit === undefined ? ours : await libraryOf(values.commit);
// It imports the kit from dist/, which is built by now.
const plugin = await import("../test/pins/plugin.js");
const lists = new Set(positionals.map(listOf));
if (lists.has(PLUGIN)) {
  addPlugin(plugin.default, PLUGIN);
  for (const each of new Set([ours, library]))
    await each.loadPlugin(new URL("../test/pins/plugin.js", import.meta.url));
}

/** Those that need no replay, since the working tree has just made them. */
const fresh = new Set<string>();
for (const name of values.traces ? [] : positionals) {
  const genre = library.genres().find(({ id }) => id === name.split(".")[0]);
  if (!genre) throw new Error(`${name} is no genre and no id.`);
  const isSpread = name === genre.id;
  for (const id of new Set(isSpread ? idsOf(genre) : [name])) {
    if (pinsOf(listOf(id)).some((pin) => pin.id === id)) continue;
    try {
      const hash = await outcomeOf(library.reproduce(id, isSpread ? { timeout: LONGEST } : {}));
      appendFileSync(fileOf(listOf(id)), `${id} ${hash}\n`);
      if (library === ours) fresh.add(id);
    } catch (error) {
      if (!isSpread || !(error instanceof library.UnmetError)) throw error;
      console.error(`Left out ${id}: ${error.message}`);
    }
  }
}

for (const list of lists) {
  const pins = list === PLUGIN ? pinsOf(list) : allPinsOf(list);
  for (const { id, hash } of pins.filter((pin) => !fresh.has(pin.id)))
    if ((await outcomeOf(ours.reproduce(id))) !== hash) throw new Error(`${id} has changed. Mend the code.`);
  if (list === PLUGIN) continue;
  const traces = [];
  for (const { id } of pins) traces.push(await pinTrace(id));
  const own = { model: await modelTrace(list), pins: traces.join(" ") };
  writeFileSync(TRACES_FILE, `${JSON.stringify({ ...storedTraces(), [list]: own }, null, 2)}\n`);
}
