import { describe, expect, test } from "vitest";
import { complete, rate, solve } from "../../dist/index.js";
import { LEVELS } from "../../src/genre/genre.js";
import { Random } from "../../src/util/random.js";
import { CASES, made } from "./contract.js";

const EDITABLE = [];
const FIXED = [];
for (const genreCase of CASES) {
  const { editing } = await genreCase.genre.model();
  (editing ? EDITABLE : FIXED).push({ ...genreCase, editing });
}

describe.each(EDITABLE)("$id", ({ id, genre, quick, small, editing }) => {
  const withOnly = (puzzle, clues) => ({ genre: id, size: puzzle.size, clues: editing.withOnly(puzzle, clues) });
  // A clue of the kit refers to its whole board. A ranked one is renumbered when another comes before it.
  const plain = (key, part) =>
    key === "placed" ? [part.kind.id, part.site.points, !part.kind.isRanked && part.value] : part;
  const spelt = (puzzle) => editing.list(puzzle).map((clue) => JSON.stringify(clue, plain));

  /** A generated puzzle, and the same without up to a third of its clues. */
  async function halfMade(difficulty) {
    const record = await made({ genre: id, ...quick, difficulty });
    const all = editing.list(record);
    let kept = all;
    for (const clue of new Random(id).shuffle([...all])) {
      const fewer = kept.filter((other) => other !== clue);
      if (3 * kept.length > 2 * all.length && (await solve(withOnly(record, fewer))).status !== "none") kept = fewer;
    }
    let [draft, removed] = [withOnly(record, kept), all.length - kept.length];
    // Where the clues that may go say little, a small board stands in.
    for (let round = 0; (await solve(draft)).status !== "multiple" && ["nonogram", "tents"].includes(id); round++) {
      draft = { genre: id, ...small(new Random(`${id} ${round}`)) };
      removed = Math.max(draft.size.width, draft.size.height);
    }
    return { record, draft, removed };
  }

  test("a finished puzzle is left as it is", async () => {
    const { record } = await halfMade("easy");
    expect(await complete(record)).toEqual({ status: "unique", solution: record.solution });
  });

  test.each([undefined, "easy"])("a draft keeps its clues and gains few, at level %s", async (difficulty) => {
    const { draft, removed } = await halfMade(difficulty ?? "medium");
    const { status, puzzle, added } = await complete(draft, { difficulty });
    expect(status).toBe("completed");
    expect(spelt(puzzle)).toEqual(expect.arrayContaining(spelt(draft)));
    expect(spelt(puzzle).length).toBe(spelt(draft).length + added.length);
    expect(await solve(puzzle, { solver: "logic-solver" })).toEqual({ status: "unique", solution: puzzle.solution });
    expect(await rate(puzzle)).toEqual({ ...puzzle.difficulty, level: difficulty ?? expect.toBeOneOf([...LEVELS]) });
    // A waypoint tells only its place in the order, and so less than another clue.
    if (!difficulty) expect(added.length).toBeLessThanOrEqual(removed + (id === "number-path" ? 2 : 1));
  });

  test("a conflict has no solution, and no clue to spare", async () => {
    let conflicts = 0;
    for (let round = 0; round < 40 && conflicts < 4; round++) {
      const draft = { genre: id, ...small(new Random(`${id} ${round}`)) };
      if ((await solve(draft)).status !== "none") continue;
      conflicts++;
      const { status, conflict } = await complete(draft);
      expect(status).toBe("none");
      const isSolvable = async (places) => {
        const clues = editing.list(draft).filter(({ at }) => places.some((place) => place.join() === at.join()));
        expect(genre.validate(withOnly(draft, clues))).toBeNull();
        return (await solve(withOnly(draft, clues))).status !== "none";
      };
      expect(await isSolvable(conflict)).toBe(false);
      // A place names every clue that stands there, so only a draft with one a place shows that none is spare.
      if (new Set(editing.list(draft).map(({ at }) => at.join())).size < editing.list(draft).length) continue;
      for (const place of conflict) expect(await isSolvable(conflict.filter((other) => other !== place))).toBe(true);
    }
    expect(conflicts).toBeGreaterThan(0);
  });
});

test.each(FIXED)("$id, which has no clue to add, is refused by name", async ({ id, genre }) => {
  await expect(complete(genre.example)).rejects.toThrow(`${id} cannot be completed`);
});
