// What may be asked of a genre: its sizes, symmetries and variants, and the wishes that it takes.
import type { Capabilities } from "../../genre/capabilities.js";
import type { SupportedParameters } from "../../genre/genre.js";
import { ANY_SYMMETRY, sizeRange } from "../../genre/parameters.js";
import type { Definition } from "../definition.js";
import { usualSize } from "./grid.js";
import { shapeFault } from "./layout.js";
import { whileKindsStay } from "./list.js";
import { isFixed } from "./reading.js";
import type { Rules } from "./rules.js";
import { techniquesOf } from "./sample.js";

export function presetsOf({ variants = {} }: Definition): [alias: string, { variant: string }][] {
  return Object.entries(variants).flatMap(([variant, { aliases = [] }]) =>
    aliases.map((alias): [string, { variant: string }] => [alias, { variant }]),
  );
}

export function supportedBy(rules: Rules): SupportedParameters {
  const { sizes, variants, options: own = [], refuse } = rules.definition;
  const range = sizeRange(sizes.from, sizes.to, sizes.usual);
  const shape = [sizes.square ? "square" : [], sizes.even ? "with even sides" : []].flat();
  const named = presetsOf(rules.definition).map(([alias, { variant }]) => `${alias} stands for ${variant}`);
  const takesSymmetry = rules.kinds.some(
    (kind) => kind.at.kind === "cage" || (!isFixed(kind) && kind.at.kind !== "line" && kind.at.kind !== "region"),
  );
  return {
    ...range,
    sizes: [range.sizes, ...shape].join(", "),
    symmetries: takesSymmetry || rules.definition.make?.compose ? ANY_SYMMETRY : ["none"],
    options: variants
      ? [
          ...own,
          {
            name: "variant",
            description: ["Which kind of puzzle", ...named].join("; "),
            type: "choice",
            choices: Object.keys(variants),
          },
        ]
      : own,
    defaultSize: (options) => usualSize(rules.definition, rules.variantOf(options)),
    refuse: (size, options) =>
      range.refuse(size, options) ?? shapeFault(sizes, size) ?? refuse?.(options, size) ?? null,
    tooSmallForMedium: ({ width, height }) => width * height <= 16,
  };
}

export function capabilitiesOf(rules: Rules): Capabilities {
  const techniques = whileKindsStay(techniquesOf);
  const takesPattern = (kinds: Rules["kinds"]): boolean =>
    kinds.length > 0 &&
    !rules.definition.walls?.share &&
    kinds.every((kind) => kind.at.kind === "cell" && !isFixed(kind) && !kind.isRanked);
  return {
    get techniques() {
      return techniques(rules);
    },
    takesPattern: rules.variants.some((variant) => takesPattern(rules.kindsOf(variant))),
    takesClues: rules.kinds.some((kind) => !isFixed(kind) && !kind.spare),
    takesPicture: rules.definition.make?.takesPicture,
    refuse: ({ pattern }, _, options) =>
      pattern && !takesPattern(rules.kindsOf(rules.variantOf(options)))
        ? "this variant has clues that stand in no cell, so it takes no pattern"
        : null,
  };
}
