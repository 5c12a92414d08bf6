// Rules in words, some of which matter only to a puzzle with a certain kind of clue.
import type { Grid } from "../board/types.js";
import type { Genre } from "./genre.js";

type Needs<Clues> = (clues: Clues) => boolean;

/** How a rule names digits that go as far as the board is wide. A worksheet puts the number instead. */
export const UP_TO_WIDTH = "from 1 up to the width of the grid";

/** A genre's `rules` and `needsRule`. A rule that comes with a test is left out for puzzles that fail it. */
export function ruleBook<Clues>(
  ...items: (string | [text: string, needed: Needs<Clues>])[]
): Pick<Genre<Clues>, "rules" | "needsRule"> {
  const tests = new Map(items.filter((item) => typeof item !== "string"));
  return {
    rules: items.map((item) => (typeof item === "string" ? item : item[0])),
    needsRule: ({ clues }, rule) => tests.get(rule)?.(clues) ?? true,
  };
}

/** The key of one of a genre's rules in a file of words. Such files are stored, so it never changes. */
export function ruleKey({ rules, ruleKeys }: Genre, rule: string): string {
  const index = rules.indexOf(rule);
  return ruleKeys?.[index] ?? String(index + 1);
}

export const UNKNOWN_RULE: [string, Needs<{ cells: Grid<unknown> }>] = [
  "A ? stands for a number that is not told.",
  withClue("?"),
];

/** Whether any cell holds one of these clues. */
export function withClue(...kinds: (string | number)[]): Needs<{ cells: Grid<unknown> }> {
  return ({ cells }) => cells.some((row) => kinds.some((kind) => row.includes(kind)));
}
