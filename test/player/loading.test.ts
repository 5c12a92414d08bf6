// What the player's build leaves out, and how the player fetches a puzzle.
import { afterEach, expect, test, vi } from "vitest";
import { matchIn, saidBy } from "../../scripts/lib/for-playing.js";
import { fetchData, Unfetched } from "../../src/player/source.js";

afterEach(() => vi.unstubAllGlobals());

test("a part keeps the phrases that it names or may spell, and those without a dot", () => {
  const words = Object.fromEntries(["row", "why.cut", "why.cut.more", "side.up", "fails.few"].map((key) => [key, ""]));
  expect(Object.keys(saidBy('s("why.cut"),s(`side.${e}`)', words))).toEqual(["row", "why.cut", "side.up"]);
});

test("a pattern that stops matching fails the build", () => {
  expect(() => matchIn("const LIST = []", /BUILT_IN/, "genres/index")).toThrow("/BUILT_IN/ in genres/index");
});

test("a body that breaks off may be tried again, unlike one that is not JSON", async () => {
  const faultOf = (body) => {
    vi.stubGlobal("fetch", async () => new Response(body));
    return fetchData("a.json").catch((error) => error);
  };
  const broken = new ReadableStream({ pull: (stream) => stream.error(new TypeError("terminated")) });
  expect(await faultOf(broken)).toBeInstanceOf(Unfetched);
  const foreign = await faultOf("<html>");
  expect([foreign instanceof Unfetched, foreign.message]).toEqual([false, "a.json is not JSON."]);
});
