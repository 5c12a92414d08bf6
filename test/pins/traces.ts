// Cheap stand-ins for replaying every pin: hashes of what a model states, and of the first work on a pinned id.
// They may change while every record stays, as when a hook is renamed: `npm run pin -- --traces GENRE` renews them.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { loaded, toolkitFor, Toolkit } from "../../src/analyse/toolkit.js";
import { rate } from "../../src/api/browser.js";
import { boardOf } from "../../src/board/board.js";
import { Studies } from "../../src/generate/craft/studies.js";
import { makePuzzle } from "../../src/generate/make.js";
import { parseId } from "../../src/generate/recipe.js";
import { ALL_TIERS } from "../../src/solver/model/constraint-store.js";
import { Field, Model } from "../../src/solver/model/model.js";
import { TimeoutError } from "../../src/util/errors.js";
import { Random } from "../../src/util/random.js";
import { solved } from "../support/puzzles.js";
import { hashOf, samplesOf } from "./list.js";

export const TRACES_FILE = new URL("traces.json", import.meta.url);

export function storedTraces(): Record<string, { model: string; pins: string }> {
  return JSON.parse(readFileSync(TRACES_FILE, "utf8"));
}

/** Numbers things by their first appearance, since the numbers of variables and anchors are free to change. */
function numbering() {
  const seen = new Map();
  return (thing) => seen.get(thing) ?? seen.set(thing, seen.size).size - 1;
}

function statementsOf(model: Model) {
  const [variable, place] = [numbering(), numbering()];
  const literal = (lit) => (lit < 2 ? lit : 2 + 2 * variable(lit >> 1) + (lit & 1));
  const rule = ({ id, tier, cost, costPerFact }) => `${id} ${tier} ${cost} ${costPerFact}`;
  const stated = [];
  for (const { from, to } of model.spansOf(ALL_TIERS)) {
    for (let at = from; at < to; at += Field.Literals + model.data[at + Field.Length]) {
      const [length, bound, escapes, index, anchor] = model.data.subarray(at, at + Field.Literals);
      const lits = [...model.data.subarray(at + Field.Literals, at + Field.Literals + length)].map(literal);
      const source = rule(model.rules[index]);
      stated.push(`${source} ${place(source + anchor)} ${bound} ${escapes} ${lits}`);
    }
  }
  return [
    stated,
    model.graphs.map((graph) => [graph.kind, rule(graph.rule), Object.values(graph.rules ?? {}).map(rule)]),
    model.coded.map(({ tier, inWhatIfs }) => [tier, inWhatIfs]),
    model.blocks.map(({ count, moves }) => [count, moves]),
  ];
}

/** The constraints, tiers and costs for a genre's stored puzzles. Ratings show the techniques that are written as code. */
export async function modelTrace(genre: string): Promise<string> {
  const { genreModel } = await toolkitFor(genre);
  const trace: unknown[] = [genreModel.lookahead];
  for (const puzzle of [...samplesOf(genre), ...solved.filter((puzzle) => puzzle.genre === genre)]) {
    const model = new Model({ reader: "deducer" });
    const parts = genreModel.rules(model, puzzle);
    genreModel.techniques?.(model, puzzle, parts);
    trace.push(hashOf(statementsOf(model)), await rate({ genre, size: puzzle.size, clues: puzzle.clues }));
  }
  return hashOf(trace);
}

/** The work that a trace follows, in draws of the random source. Other work is priced by the cell. */
const WORK = 24_000;
const [HOOK, STUDY, STRIPPING] = [2, 50, 400];
/** These reason between two draws, so a draw stands for more work. */
const DRAW = { "boxing-match": 8, kakuro: 24, "killer-sudoku": 8, "still-life-sudoku": 4, "variant-sudoku": 8 };
/** Like any time limit, it passes through the hooks of a kit genre. */
const ENOUGH = new TimeoutError("The trace is complete.");

/**
 * Starts on an id, and hashes the bound of each random draw and all that the generator's hooks give, up to a fixed
 * amount of work. A small puzzle is finished by then, and its record counts too.
 */
export async function pinTrace(id: string): Promise<string> {
  const recipe = parseId(id);
  const cells = boardOf(recipe.size).cells.length;
  const hash = createHash("sha256");
  const undo = [];
  let [work, bounds] = [0, 0];
  const spend = (amount) => {
    if ((work += amount) > WORK) throw ENOUGH;
  };
  const wrap = (owner, name, around) => {
    const original = owner[name];
    owner[name] = around(original);
    undo.push(() => (owner[name] = original));
  };
  const note = (name, result) => {
    const { clues, solution } = result?.first ?? result ?? {};
    hash.update(`${name} ${bounds} ${JSON.stringify(clues ? [clues, solution, result.whatIfs] : result)}`);
  };
  const watch = (hooks) => {
    for (const name of Object.keys(hooks).filter((name) => typeof hooks[name] === "function")) {
      // These may be called more or less often for speed.
      if (name === "without" || name === "isAmbiguous") continue;
      wrap(hooks, name, (hook) => (...args) => {
        const result = hook.apply(hooks, args);
        note(name, result);
        if (name === "design" && result) watch(result);
        spend(cells * (name === "groups" ? STRIPPING : HOOK));
        return result;
      });
    }
  };

  const { genre } = await toolkitFor({ genre: recipe.genre, id });
  const [generator, crafting] = [await loaded(genre.generator), await loaded(genre.crafting)];
  note("settings", [generator.rejectWorse, crafting.whatIfs]);
  // Work is priced by the study, so a trace goes the long way. test/genres/shortcuts.test.ts guards the short one.
  wrap(generator, "shortcuts", () => undefined);
  for (const hooks of [generator, generator.strip ?? {}, crafting]) watch(hooks);
  wrap(
    Random.prototype,
    "below",
    (below) =>
      function (bound) {
        spend(DRAW[recipe.genre] ?? 1);
        bounds = (Math.imul(bounds, 31) + bound) | 0;
        return below.call(this, bound);
      },
  );
  // A study costs the same whether or not it is remembered.
  let isPaid = false;
  wrap(
    Studies.prototype,
    "of",
    (of) =>
      function (draft, use) {
        spend(cells * STUDY);
        return of.call(this, draft, (recall) =>
          use((...asked) => {
            isPaid = true;
            const answer = recall(...asked);
            isPaid = false;
            return answer;
          }),
        );
      },
  );
  wrap(
    Toolkit.prototype,
    "deducer",
    (deducer) =>
      function (...args) {
        if (!isPaid) spend(cells * STUDY);
        return deducer.apply(this, args);
      },
  );
  try {
    hash.update(JSON.stringify(await makePuzzle(recipe)));
  } catch (error) {
    if (error !== ENOUGH) throw error;
  } finally {
    undo.reverse().forEach((restore) => restore());
  }
  return hash.update(String(bounds)).digest("hex").slice(0, 6);
}
