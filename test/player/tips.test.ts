import { expect, test } from "vitest";
import { GENRES } from "../../src/genres/index.js";
import { Game } from "../../src/player/game.js";
import { Hand } from "../../src/player/hand.js";
import { tipOf, toolText } from "../../src/player/tools.js";
import { firstOf } from "../support/puzzles.js";

test("only where there is a mouse does a tip speak of it, or of keys", () => {
  const DESK = /mouse|keyboard|shift|ctrl|space|delete|arrows|\btype/i;
  for (const genre of GENRES) {
    const { tools, game } = new Hand(new Game(firstOf(genre.id)));
    for (const text of tools.map((tool) => toolText(genre, tool, game.domain))) {
      expect(tipOf(text, true)).not.toMatch(DESK);
      expect(tipOf(text, false)).toMatch(DESK);
    }
  }
});
