// What can be told of a genre without a puzzle, by trying its definition on a board of the usual size.
import { boardOf } from "../../board/board.js";
import type { Level } from "../../genre/genre.js";
import type { Tier } from "../../solver/model/vocabulary.js";
import { InputError } from "../../util/errors.js";
import { Random } from "../../util/random.js";
import type { ClueKind, Site, Value } from "../clues.js";
import type { Constraint } from "../constraints/data.js";
import type { Variant } from "../definition.js";
import { chainOf } from "./chain.js";
import { peerGroupsAmong, starsAmong } from "./families.js";
import { broughtBy, usualSize, type Grid } from "./grid.js";
import { housesAmong } from "./houses.js";
import { sitesOf } from "./reading.js";
import type { Placed, Rules, Setup } from "./rules.js";
import { RUN_STEPS } from "./runs.js";
import { hasValue } from "./sites.js";
import { authored, hasCandidates, hasShapes, isKind, stepId, type Statement } from "./statements.js";

/** Its regions are rows or pieces of them, and its first cell is a wall. */
function sampleGrid(rules: Rules, variant?: Variant): Grid {
  const size = usualSize(rules.definition, variant);
  const board = boardOf(size);
  const { regions, walls } = rules.definition;
  const longest = typeof regions?.most === "function" ? regions.most(size) : (regions?.most ?? 1);
  return rules.gridFor(size, {
    regions:
      regions && board.cells.map((cell) => (regions.count ? board.row(cell) : cell - (board.col(cell) % longest))),
    walls: walls ? [0] : [],
    settings: rules.settingsOf(variant),
    brought: broughtBy(rules.kinds),
  });
}

/** A clue of each value, or of the first few, at a few sites. */
function sampleClues(rules: Rules, grid: Grid, kind: ClueKind): Placed[] {
  const sites = sitesOf(rules, grid, kind, new Random("sample"));
  // In sudoku a kind may rely on a row having every digit.
  const held = ({ cells }: Site): number[] =>
    cells.map(({ values }, index) => values[rules.definition.boxes ? index % values.length : values.length - 1]);
  return [...new Set([0, sites.length >> 1, sites.length - 1])].flatMap((index) => {
    const site = sites[index];
    if (!site) return [];
    const read = (): Value => kind.read?.(held(site), site) as Value;
    const values = kind.read
      ? [authored(rules.sourceOf(kind).where, read)]
      : (rules.valuesAt(grid, kind, site) ?? [undefined]);
    return values.slice(0, 12).map((value) => rules.place(grid, kind, site, value));
  });
}

export function samplesOf(rules: Rules): Setup[] {
  return rules.variants.map((variant) => {
    const grid = sampleGrid(rules, variant);
    const kinds = rules.definition.list ? rules.kinds : rules.kindsOf(variant);
    return { grid, clues: kinds.flatMap((kind) => sampleClues(rules, grid, kind)) };
  });
}

export type ValueType = "integer" | "string" | "array";

/** Empty for a kind without values. Words may stand beside numbers or lists, but in text those two look alike. */
export function valueTypesOf(rules: Rules, kind: ClueKind): ValueType[] {
  if (!hasValue(kind)) return [];
  const listed = (grid: Grid): readonly (Value | undefined)[] =>
    kind.read
      ? sampleClues(rules, grid, kind).map(({ value }) => value)
      : sitesOf(rules, grid, kind, new Random("sample")).flatMap((site) => rules.valuesAt(grid, kind, site) ?? []);
  const values = Array.isArray(kind.values) ? kind.values : listed(sampleGrid(rules));
  const types = new Set(
    values.map((value) => (Array.isArray(value) ? "array" : typeof value === "string" ? "string" : "integer")),
  );
  if (types.has("array") && types.has("integer"))
    throw new InputError(`${rules.sourceOf(kind).where}: its values mix numbers and lists. Write 3 as [3].`);
  return types.size > 0 ? [...types] : ["integer"];
}

const HOUSE_STEPS = [
  ["naked-pair", "hidden-pair"],
  ["naked-triple", "hidden-triple", "x-wing", "xy-wing", "swordfish"],
];

const PEER_STEPS = [
  ["forbidden-neighbour", "naked-pair"],
  ["naked-triple", "naked-quad"],
];
const STAR_STEPS = [
  ["region-in-line", "line-in-region", "small-shape"],
  ["exclusion", "undercounting", "overcounting"],
  ["wide-count", "scattered-count", "fish"],
];
const PIECE_STEPS = { "common-cells": 0, "out-of-reach": 0, "way-out": 1, neighbours: 2 };
// prettier-ignore
const SUDOKU_STEPS = [
  ["claimed-digit", "combinations", "last-cell", "partner-digit", "single-innie", "single-outie", "sole-combination"],
  [
    "combination-elimination", "innies", "leftovers", "multi-house-innies", "multi-house-outies", "outies", "pointing",
    "pointing-cage", "required-digit", "rule-of-45", "sees-every-digit", "sees-every-place", "sum-limits",
  ],
  [
    "confined-digit", "conflicting-combinations", "innie-outie-difference", "killer-pair", "large-innies",
    "large-leftovers", "large-outies", "permutations", "pointing-sum", "rule-of-45-cases",
  ],
];
const CHAIN_STEPS = [
  ["only-way", "distance", "enclosed-cell", "dead-end"],
  ["way-out", "detour", "only-number"],
  ["corner", "pair", "lonely-cell"],
];

/** The ids that model/ gives the steps of a constraint, each with its tier. */
function stepsOf(statement: Statement, constraint: Constraint = statement.constraint): [string, Tier][] {
  const { source } = statement;
  const own = (...tiers: Tier[]): [string, Tier][] => tiers.map((tier) => [stepId(source, tier), tier]);
  if (source.tier !== undefined) return [[source.id, source.tier]];
  if (source.clue?.isGiven || (source.clue?.isObvious && constraint.kind === "is")) return [];
  switch (constraint.kind) {
    case "distinct":
      return hasCandidates(constraint)
        ? [["hidden-single", 0]]
        : [
            ["no-repeat", 0],
            ["hidden-single", 0],
          ];
    case "order":
      return [
        ["order", 0],
        ["no-early-end", 0],
        ["fork", 1],
        ["next-number", 1],
      ];
    case "count":
      return own(0);
    case "pair":
      return hasCandidates(constraint) ? own(0, 1) : own(0);
    case "matching":
      return ["no-partner", "last-place"].map((id) => [id, 0]);
    case "pieces":
      return [...own(0, 1, 2), ["too-long", 0], ["nothing-fits", 1], ["goes-on", 1]];
    case "sequence":
      if (constraint.isCombination && hasCandidates(constraint)) return [...own(0, 1, 2), ["pointing", 1]];
      if (constraint.runs) return RUN_STEPS.map(([id, tier]) => [id, tier]);
      return !hasCandidates(constraint)
        ? own(0)
        : constraint.sum && !statement.grid.hasBoxes
          ? own(0, 1)
          : own(0, 1, 2);
    case "polyominoes":
      return Object.entries(constraint.twins ? PIECE_STEPS : { ...PIECE_STEPS, twins: 0, "twins-ahead": 1 }) as [
        string,
        Tier,
      ][];
    case "group":
      return own(0, 1);
    case "either":
      return [...own(0), ...constraint.options.flat().flatMap((each) => stepsOf(statement, each))];
    case "when":
      return constraint.then.flatMap((each) => stepsOf(statement, each));
    default:
      return own(0);
  }
}

/** Those of the board itself. */
function boardSteps(rules: Rules, setup: Setup): [string, Tier][] {
  const at = (tier: Tier, ids: readonly string[]): [string, Tier][] => ids.map((id) => [id, tier]);
  const { grid } = setup;
  const { regions } = rules.definition;
  const isPath = grid.layers.has("end");
  const always = rules.always(grid);
  const { houses } = housesAmong(always);
  const hasHouses = houses !== undefined;
  // A row and a column share only one cell.
  const mayCross =
    regions || rules.definition.boxes || houses?.list.some(({ kind }) => kind !== "row" && kind !== "column");
  const [hasPeers, stars] = [peerGroupsAmong(always).length > 0, starsAmong(always)];
  const hasPieces = always.some((each) => isKind(each, "polyominoes"));
  const counts = rules.statementsOf(setup).filter((each) => isKind(each, "count") && !stars.has(each));
  const { chain } = chainOf(grid);
  const hasTurns = !isPath || rules.statementsOf(setup).some(({ constraint }) => hasShapes(constraint));
  const hasEnds = rules.kinds.some(({ isRanked }) => isRanked);
  return [
    ...CHAIN_STEPS.flatMap((ids, tier) => (chain ? at(tier as Tier, ids) : [])),
    ...at(0, !chain && grid.layers.get("digit")?.some(({ values }) => values.length > 2) ? ["naked-single"] : []),
    ...SUDOKU_STEPS.flatMap((ids, tier) => (rules.definition.boxes ? at(tier as Tier, ids) : [])),
    ...at(1, hasHouses && mayCross ? ["locked-candidates"] : []),
    ...HOUSE_STEPS.flatMap((ids, index) => (hasHouses ? at((index + 1) as Tier, ids) : [])),
    // The sample's regions may be houses, where those of other boards are not.
    ...PEER_STEPS.flatMap((ids, index) =>
      hasPeers || (hasHouses && regions && !regions.count) ? at((index + 1) as Tier, ids) : [],
    ),
    ...at(1, hasPieces ? counts.map(({ source }) => stepId(source, 1)) : []),
    ...STAR_STEPS.flatMap((ids, tier) => (stars.size > 0 ? at(tier as Tier, ids) : [])),
    ...at(
      1,
      counts.some(({ constraint }) => !hasPieces || (constraint as Constraint<"count">).least > 0) ? ["overlap"] : [],
    ),
    ...at(
      1,
      (!hasHouses || grid.layout.regions) &&
        !hasPeers &&
        always.some(({ constraint }) => constraint.kind === "distinct")
        ? ["overlap"]
        : [],
    ),
    ...at(0, grid.layers.has("visited") && hasTurns ? ["line-shape"] : []),
    ...(isPath
      ? [
          ...at(0, ["corner", "dead-end", "no-branch", "no-early-loop", ...(hasEnds ? [] : ["two-ends"])]),
          ...at(1, ["cut-off"]),
        ]
      : []),
    ...(grid.track && !isPath
      ? [...at(0, ["loop-continues", "no-early-loop"]), ...at(grid.track.shift ? 1 : 2, ["inside-outside"])]
      : []),
  ];
}

/** Every technique that a record can name, by the easiest level that has it. */
export function techniquesOf(rules: Rules): Record<Level, string[]> {
  const { definition, kinds } = rules;
  const declared = [
    definition.techniques,
    ...kinds.flatMap(({ techniques, jointly }) => [techniques, jointly]),
  ].flatMap((techniques = []) =>
    techniques.map(({ id, level }): [string, Tier] => [id, level === "easy" ? 0 : level === "medium" ? 1 : 2]),
  );
  const steps = samplesOf(rules).flatMap((setup) => [
    ...boardSteps(rules, setup),
    ...rules
      .statementsOf({ ...setup, clues: setup.clues.filter(({ kind }) => !kind.hasOwnModel) })
      .flatMap((each) => stepsOf(each)),
  ]);
  const tiers = new Map(
    [
      ...declared,
      ...steps,
      ...kinds.flatMap(({ id, isGiven, isRanked, obvious, hasOwnModel }): [string, Tier][] =>
        isGiven || isRanked || obvious || hasOwnModel ? [] : [[id, 0]],
      ),
    ].sort((a, b) => b[1] - a[1]),
  );
  const at = (tier: Tier): string[] => [...tiers.keys()].filter((id) => tiers.get(id) === tier).sort();
  const { medium = 2, hard = 4 } = definition.make?.whatIfs ?? {};
  return {
    easy: at(0),
    medium: [...at(1), ...(medium > 0 ? ["short-what-if"] : [])],
    hard: [...at(2), ...(Math.max(medium, hard) > 0 ? ["what-if"] : [])],
    expert: ["long-what-if"],
  };
}
