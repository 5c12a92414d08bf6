// Variant sudoku is declared on the kit. Here it gets what a declaration cannot say.
import { OUTSIDE } from "../../genre/plugins.js";
import type { ClueKind } from "../../kit/clues.js";
import { ruleBookOf } from "../../kit/compile/rule-book.js";
import { declared, KINDS, rules } from "./definition.js";
import { formats } from "./formats.js";
import { aliases, capabilitiesBeyond, optionsOf, presets, supported } from "./requests.js";
import { titleOf } from "./title.js";

const own = {
  aliases,
  presets,
  supported,
  title: titleOf,
  optionsOf,
  formats: { ...declared.formats, ...formats },
  capabilities: capabilitiesBeyond(declared.capabilities),
  model: async () => (await import("./model.js")).model,
  generator: async () => (await import("./make/generator.js")).generator,
  crafting: async () => (await import("./make/generator.js")).crafting,
};

export const variantSudoku = Object.assign(declared, own) as Omit<typeof declared, "aliases" | "supported"> &
  Pick<typeof own, "aliases" | "supported">;

/** Adds a plugin's rule. Those from outside stand in the order of their ids, whatever the order of their loading. */
export function addSudokuRule(kind: ClueKind): void {
  const later = KINDS.findIndex(({ id }) => id.startsWith(OUTSIDE) && id > kind.id);
  KINDS.splice(later < 0 ? KINDS.length : later, 0, kind);
  Object.assign(variantSudoku, ruleBookOf(rules));
}
