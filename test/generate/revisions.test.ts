import { expect, test } from "vitest";
import { isAsRated } from "../../src/analyse/as-rated.js";
import { explain, generate, rate, reproduce } from "../../src/api/browser.js";
import { verifyClaims } from "../../src/generate/verify-claims.js";
import { defineGenre } from "../../src/genre/genre.js";
import { akari } from "../../src/genres/akari/genre.js";
import { registerGenre } from "../../src/genres/index.js";

// Akari, whose first revision here lacks all named techniques. The second gains them, and has a generator of its own.
const { easy, medium } = akari.capabilities.techniques;
const without = (ids) => ids.filter((id) => !["diagonal-to-clue", "shared-cells"].includes(id));
const good = ({ clues }) => clues.cells[0][0] === null;
registerGenre(
  defineGenre()({
    ...akari,
    id: "lamps",
    aliases: [],
    model: async () => ({ ...(await akari.model()), techniques: undefined }),
    capabilities: {
      ...akari.capabilities,
      techniques: { ...akari.capabilities.techniques, easy: without(easy), medium: without(medium) },
    },
    revisions: [
      {
        model: akari.model,
        capabilities: akari.capabilities,
        crafting: akari.crafting,
        generator: async () => ({ ...(await akari.generator()), good }),
      },
    ],
  }),
);

const request = { genre: "lamps", size: 7, difficulty: "easy", seed: "s" } as const;
const [first, second] = [await generate(request), await generate({ ...request, revision: 2 })];

test("a request without a revision stays with the first", async () => {
  expect(first.id).toBe("lamps.r1.7x7.easy.s.0");
  expect(first.difficulty.techniques).not.toContain("diagonal-to-clue");
  expect(await generate({ ...request, revision: 1 })).toEqual(first);
  expect(await reproduce(first.id)).toEqual(first);
});

test("the second revision has its own model and generator, by number, as the latest and by id", async () => {
  expect(second.id).toBe("lamps.r2.7x7.easy.s.0");
  expect(second.difficulty.techniques).toContain("diagonal-to-clue");
  expect([good(first), good(second)]).toEqual([false, true]);
  for (const revision of ["2", "latest"]) expect(await generate({ ...request, revision })).toEqual(second);
  expect(await reproduce(second.id)).toEqual(second);
});

test("a puzzle is rated and explained by the revision in its id, and without one by the first", async () => {
  expect(await rate(second)).toEqual(second.difficulty);
  const ordered = await generate({ ...request, revision: 2, technique: ["diagonal-to-clue"] });
  const told = async (puzzle) => (await explain(puzzle)).steps.map(({ technique }) => technique);
  expect(await told(ordered)).toContain("diagonal-to-clue");
  expect(await told({ ...ordered, id: ordered.id.replace("r2", "r1") })).not.toContain("diagonal-to-clue");
  const bare = await rate({ ...second, id: undefined });
  expect(bare.techniques).not.toContain("diagonal-to-clue");
  for (const id of ["mine", first.id, second.id.replace("lamps", "akari")])
    expect(await rate({ ...second, id })).toEqual(bare);
});

test("a strict check and a resumed run hold a record to its own revision", async () => {
  for (const record of [first, second]) {
    expect(await verifyClaims(record, { timeout: 100 })).toEqual({ status: "passed" });
    expect(await isAsRated(record, {})).toBe(true);
  }
  expect(await isAsRated({ ...second, id: first.id }, {})).toBe(false);
  const reasonFor = async (id) => (await verifyClaims({ ...second, id }, { timeout: 100 })).reason;
  expect(await reasonFor(first.id)).toContain("its stored rating");
  expect(await reasonFor(second.id.replace("r2", "r3"))).toContain("upgrade puzzlemill");
});

test("a technique can be ordered only from a revision that has it", async () => {
  const order = { ...request, technique: ["diagonal-to-clue"] };
  await expect(generate(order)).rejects.toThrow("diagonal-to-clue");
  expect((await generate({ ...order, revision: 2 })).difficulty.techniques).toContain("diagonal-to-clue");
});

test("a revision that does not exist is refused", async () => {
  await expect(generate({ ...request, revision: 3 })).rejects.toThrow(/revision 3 of lamps.*latest is 2/);
  await expect(reproduce("lamps.r3.7x7.easy.s.0")).rejects.toThrow(/revision 3/);
  for (const revision of [0, 1.5, "new"]) await expect(generate({ ...request, revision })).rejects.toThrow(/revision/);
});
