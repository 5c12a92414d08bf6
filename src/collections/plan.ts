import { dirname, resolve } from "node:path";
import { schemaCheck } from "../formats/schema-check.js";
import { seriesStem } from "../generate/recipe.js";
import { refuseStrayOptions, resolveRequest } from "../generate/request.js";
import { withPictureRead } from "../node/picture.js";
import { readJsonFile, within } from "../node/small-file.js";
import { wholeNumber } from "../util/arguments.js";
import { InputError } from "../util/errors.js";
import { MAX_COUNT, readExcluded, type Order } from "./produce.js";
import { exclusionsOf } from "./repeats.js";
import { PLAN_SCHEMA, type Plan } from "./schema.js";

export type Planned = Pick<Order, "series" | "count" | "format" | "excluded"> & { file: string };

const MAX_PLAN_COLLECTIONS = 10_000;
/** In characters. */
const MAX_PLAN_LENGTH = 4_000_000;

const planFault = schemaCheck(() => PLAN_SCHEMA);

/** A plan's collections, in order. Every one is checked before any is made. */
export async function readPlan(path: string): Promise<Planned[]> {
  const plan = await readJsonFile(path, "a plan", MAX_PLAN_LENGTH, PLAN_SCHEMA);
  const fault = planFault(plan, "plan");
  if (fault !== null) throw new InputError(`${path}: ${fault}.`);
  const { seed, format = "jsonl", collections, exclude } = plan as Plan;
  const inputs = exclude?.map((input) => resolve(dirname(path), input));
  const excluded = await exclusionsOf(inputs, readExcluded);

  const planned = new Map<string, Planned>();
  for (const [position, { sizes = [undefined], levels = [undefined], count, ...entry }] of collections.entries()) {
    const where = `${path}: plan.collections[${position}]`;
    within(where, () => wholeNumber("count", count, 1, MAX_COUNT));
    for (const size of sizes) {
      const request = await withPictureRead({ seed, ...entry, size }, dirname(path), where);
      within(where, () => {
        for (const level of levels) {
          const series = resolveRequest({
            ...request,
            ...(level === "minimal" ? { minimal: true } : { difficulty: level }),
          });
          refuseStrayOptions(request, series);
          const file = `${seriesStem(series)}.${format}`;
          if (planned.has(file)) throw new InputError(`It asks for ${file} a second time.`);
          planned.set(file, { file, series, count, format, excluded });
        }
        if (planned.size > MAX_PLAN_COLLECTIONS)
          throw new InputError(`A plan may make ${MAX_PLAN_COLLECTIONS} collections at most.`);
      });
    }
  }
  return [...planned.values()];
}
