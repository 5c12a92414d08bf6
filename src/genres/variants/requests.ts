// What may be asked of variant sudoku: its rules, sizes and other names.
import type { Size } from "../../board/types.js";
import type { Capabilities } from "../../genre/capabilities.js";
import {
  LEVELS,
  type GenreOptions,
  type Level,
  type OptionSpec,
  type Puzzle,
  type SupportedParameters,
} from "../../genre/genre.js";
import { ANY_SYMMETRY, squareSizes } from "../../genre/parameters.js";
import { OUTSIDE } from "../../genre/plugins.js";
import type { ClueKind } from "../../kit/clues.js";
import { stepId } from "../../kit/compile/statements.js";
import { FOG_OPTION } from "../../rules/fog/fog.js";
import { USUAL_SIDES } from "../sudoku/puzzle.js";
import { KINDS, type VariantSudokuClues } from "./definition.js";

const JIGSAW_SIDES = [5, 6, 7, 8, 9];

const RULES = {
  name: "rules",
  description: "The rules to mix",
  type: "list",
  /** Plugins add to them. */
  get choices(): string[] {
    return [...KINDS.flatMap(({ id, isGiven }) => (isGiven || id === "still-life" ? [] : id)), "jigsaw", "windoku"];
  },
  usual: ["thermo"],
  shorthands: {
    killer: ["cage"],
    kropki: ["black-dot", "white-dot"],
    "full-kropki": ["black-dot", "white-dot", "no-doubles", "non-consecutive"],
    xv: ["v", "x"],
    "full-xv": ["v", "x", "all-xv"],
    "still-life": ["life-circle", "life-square"],
  },
} as const satisfies OptionSpec;

const GIVENS = {
  name: "givens",
  description: "At most so many given digits, in place of the level's own limit",
  type: "integer",
  min: 0,
  max: 81,
  default: ({ width, height }: Size) => width * height,
} as const satisfies OptionSpec;

export function rulesIn(options: GenreOptions): string[] {
  return String(options.rules).split(",");
}

export function optionsOf(puzzles: readonly Puzzle<VariantSudokuClues>[]): GenreOptions {
  const types = puzzles.flatMap(({ clues }) => [
    ...clues.constraints.map(({ type }) => type),
    ...(clues.regions ? ["jigsaw"] : []),
  ]);
  return { rules: RULES.choices.filter((choice) => types.includes(choice)).join() };
}

/** The most givens, if the request says. */
export function givensIn(options: GenreOptions, size: Size): number | undefined {
  return options.givens === GIVENS.default(size) ? undefined : Number(options.givens);
}

function refuse(size: Size, options: GenreOptions): string | null {
  const has = (rule: string): boolean => rulesIn(options).includes(rule);
  if (has("jigsaw") && has("disjoint-groups")) return "disjoint-groups needs the usual boxes, which a jigsaw lacks";
  const fault = squareSizes(has("jigsaw") ? JIGSAW_SIDES : USUAL_SIDES, 9).refuse(size, options);
  if (fault) return has("jigsaw") ? `with jigsaw, ${fault}` : `${fault}, or 5x5 to 9x9 with jigsaw`;
  if (has("x") && size.width < 6) return "no two different digits add up to the 10 of an X";
  if (has("life-circle") && !has("life-square") && size.width < 5)
    return "with digits up to 4, too few cells can take a life-circle to show the shading: add life-square";
  if (has("windoku") && size.width !== 9) return "a windoku is 9x9";
  return has("entropic") && size.width % 3 !== 0
    ? "entropic lines need digits that fall into thirds, as at 6x6 or 9x9"
    : null;
}

export const supported = {
  ...squareSizes(USUAL_SIDES, 9),
  sizes: "4x4, 6x6, 9x9; with jigsaw 5x5 to 9x9",
  symmetries: ANY_SYMMETRY,
  options: [RULES, FOG_OPTION, GIVENS],
  refuse,
  tooSmallForMedium: ({ width }) => width <= 4,
  barren: (size, options) =>
    givensIn(options, size) === undefined
      ? "These rules may say too little for the level's limit on givens, which --givens raises, or too much for the level or for each of them to be needed."
      : "These rules may need more givens than --givens allows, or say too much for the level.",
} as const satisfies SupportedParameters;

/** The names that records give to a rule's own ways of reasoning, each with its level. */
export function techniquesOfRule(kind: ClueKind): { id: string; level: Level }[] {
  const steps = ([0, 1, 2] as const).map((tier) => ({ id: stepId({ ...kind, where: "" }, tier), level: LEVELS[tier] }));
  return [...steps, ...(kind.techniques ?? [])];
}

/** The rules that have a technique of this name. Unless it is marked as from outside, a plugin's may be a general one. */
function ownersOf(technique: string): string[] {
  const owners = KINDS.filter((kind) => !kind.isGiven && !kind.hasOwnModel)
    .filter((kind) => techniquesOfRule(kind).some(({ id }) => id === technique))
    .map(({ id }) => id);
  return owners.every((id) => id.startsWith(OUTSIDE) && !technique.startsWith(id)) ? [] : owners;
}

function neededBy(rule: string): readonly string[] {
  return KINDS.find(({ id }) => id === rule)?.needs ?? [];
}

/** The kit knows neither the still life's techniques nor that a pattern is for the givens. */
export function capabilitiesBeyond(kit: Capabilities): Capabilities {
  return {
    get techniques() {
      const { easy, medium, ...harder } = kit.techniques;
      return {
        easy: [...easy, "circle-count", "square-count", "still-life"],
        medium: [...medium, "stable-shapes"],
        ...harder,
      };
    },
    takesPattern: true,
    takesClues: true,
    refuse({ pattern, techniques }, size, options) {
      const mix = rulesIn(options).flatMap((rule) => (rule === "windoku" ? "extra-region" : [rule, ...neededBy(rule)]));
      for (const id of techniques) {
        const owners = ownersOf(id);
        if (owners.length > 0 && !owners.some((owner) => mix.includes(owner)))
          return `${id} needs --rules ${owners[0]}`;
      }
      const most = givensIn(options, size) ?? size.width * size.height - 1;
      return pattern && pattern.length > most
        ? `the pattern has ${pattern.length} givens, and at most ${most} are allowed`
        : null;
    },
  };
}

// prettier-ignore
const NAMED = [
  "anti-king", "anti-knight", "arrow", "between", "cage", "clone", "diagonal", "disjoint-groups", "double-arrow",
  "entropic", "extra-region", "jigsaw", "kropki", "little-killer", "non-consecutive", "palindrome", "quad",
  "region-sum", "renban", "sandwich", "skyscraper", "thermo", "whisper", "xsum", "xv", "zipper",
] as const;

const OTHER_NAMES = {
  windoku: "windoku",
  "sudoku-x": "diagonal",
  kropki: "kropki",
  "greater-than-sudoku": "greater",
  "odd-even-sudoku": "even,odd",
  "life-sudoku": "still-life",
};

type Alias = `${(typeof NAMED)[number]}-sudoku` | keyof typeof OTHER_NAMES;

export const presets = Object.fromEntries(
  [...NAMED.map((rules) => [`${rules}-sudoku`, rules]), ...Object.entries(OTHER_NAMES)].map(([name, rules]) => [
    name,
    { rules },
  ]),
);

export const aliases = Object.keys(presets) as Alias[];
