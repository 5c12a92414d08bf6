import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSchedule } from "../../src/daily/schedule.js";
import { Secret } from "../../src/daily/secret.js";
import { updateSite } from "../../src/daily/update.js";

export const SEED = "an-unguessable-seed-for-tests";

/** It starts on a Monday. Wednesday is a day off for the second series. */
export const SCHEDULE = {
  title: "Daily Logic",
  url: "https://example.org/puzzles",
  start: "2027-01-04",
  timeZone: "Europe/London",
  series: [
    {
      name: "digits",
      genre: "sudoku",
      size: 6,
      week: [{ difficulty: "easy" }, {}, {}, {}, {}, { size: 4 }, {}],
      difficulty: "easy",
    },
    {
      name: "lights",
      title: "Light up",
      genre: "akari",
      size: 6,
      difficulty: "easy",
      week: [{}, { difficulty: "medium" }, null, {}, {}, {}, {}],
    },
  ],
};

// Stretching is slow on purpose, so each seed is stretched once.
const [stretch, secrets] = [Secret.of, new Map()];
Secret.of = (seed) => secrets.get(seed) ?? secrets.set(seed, stretch(seed)).get(seed);

/** Builds sites under `folder`. Pictures take most of the time, so they fail unless they are asked for. */
export function builder(folder, runner) {
  function read(schedule, seed = SEED) {
    writeFileSync(join(folder, "schedule.json"), typeof schedule === "string" ? schedule : JSON.stringify(schedule));
    return readSchedule(join(folder, "schedule.json"), seed);
  }
  async function build(
    name,
    today,
    { schedule = SCHEDULE, seed = SEED, pictures = false, via = runner, ...rest } = {},
  ) {
    const done = { makeDay: [], keyOfInput: [], proveDay: [], previewDay: [], readDay: [] };
    async function run(task, items) {
      const result =
        task.name === "previewDay" && !pictures
          ? { outcomes: items.map(() => ({ failure: { kind: "unmet", message: "No pictures." } })), time: 1 }
          : await via.run(task, items);
      done[task.name].push(...items.slice(0, result.outcomes.length));
      return result;
    }
    const watched = { slots: via.slots, batchTime: via.batchTime, run };
    return {
      ...(await updateSite(await read(schedule, seed), join(folder, name), {
        runner: watched,
        today,
        allowFuture: true,
        ...rest,
      })),
      done,
    };
  }
  return { read, build };
}
