// A definition's rules for the solvers, its techniques for the deducer, and its clues one by one for `complete`.
import type { Place } from "../../board/types.js";
import type { Editing } from "../../genre/editing.js";
import type { Encoding, GenreModel } from "../../genre/model.js";
import { houseTechniques } from "../../rules/digits/techniques.js";
import { betweenCentres, insideOutside } from "../../rules/loop/inside-outside.js";
import { being, FALSE, TRUE, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import { flatten, remembered } from "../../util/arrays.js";
import { Random } from "../../util/random.js";
import type { Variable } from "../board.js";
import type { ClueKind } from "../clues.js";
import { givensOf, solutionOf, valuesOf, writtenSlots, type Solution } from "../compile/answer.js";
import { chainOf } from "../compile/chain.js";
import type { Values } from "../compile/check.js";
import { peerGroupsAmong, starsAmong } from "../compile/families.js";
import type { Grid, Slot } from "../compile/grid.js";
import { housesAmong, standingIn, stands } from "../compile/houses.js";
import { gathered } from "../compile/meter.js";
import { fitting, fixedAmong, isFixed } from "../compile/reading.js";
import type { Clues, Placed, Rules, Setup } from "../compile/rules.js";
import { hasShapes, type Statement } from "../compile/statements.js";
import { startOf } from "../compile/waypoints.js";
import { narrowedBy, type Narrowing } from "./chain.js";
import { state } from "./constraints.js";
import { guardsFor, type Guards } from "./guards.js";
import { countsOf, mayOverlap, stateOverlaps, type Count } from "./overlaps.js";
import { statePeers } from "./peers.js";
import { stateOverfull, type Option } from "./pieces.js";
import { knowDistinct } from "./pointing.js";
import { stateNeighbours, stateWaysAhead, stateWaysCounted, type Pieces } from "./polyominoes.js";
import { stateStars } from "./stars.js";
import { sudokuBoardOf, type SudokuBoard } from "./sudoku/board.js";
import { leftBySums } from "./sudoku/search.js";
import { sudokuTechniques } from "./sudoku/techniques.js";
import { stateVariables } from "./variables.js";
import { Writer, type Literals, type Stated } from "./writer.js";

/** What a model holds of a board before it has any clues. */
export interface Blank {
  literals: Literals;
  counts: Count[];
  pieces: readonly Pieces[];
  sudoku?: SudokuBoard;
  berths: Option[];
}

export interface Parts extends Encoding<Solution>, Guards {
  setup: Setup;
  blank: Blank;
  /** The clues' statements. */
  stated: Stated[];
}

/** The variables that a solver has to find. */
export const answerSlots = remembered((grid: Grid): Slot[] =>
  grid.answers.flatMap((answer) => writtenSlots(grid, answer)).filter(({ values }) => values.length > 1),
);

/** The variable behind each literal that `encode` gives. */
export const slotsEncoded = remembered((grid: Grid): Slot[] =>
  answerSlots(grid).flatMap((slot) => (slot.values.length === 2 ? slot : slot.values.map(() => slot))),
);

const unconditional = (statement: Statement): Stated => ({ statement, conditions: [TRUE] });

/** Of two constraints that find the same, the later is credited. So techniques come last, and lend their names. */
export function stateBlank(
  model: Model,
  rules: Rules,
  grid: Grid,
  may?: Narrowing,
  shapes = true,
  always = rules.always(grid),
): Blank {
  const literals = stateVariables(model, grid, may, shapes);
  const sudoku = rules.definition.boxes ? sudokuBoardOf(grid, always, literals) : undefined;
  const writer = new Writer(model, literals, sudoku);
  model.isDense ||= sudoku !== undefined;
  const isDeducer = model.reader === "deducer";
  knowDistinct(grid, rules.always(grid));
  for (const statement of always) state(writer, unconditional(statement));
  if (!isDeducer) return { literals, counts: [], pieces: [], berths: [], sudoku };

  const { houses } = housesAmong(always);
  const [peers, stars] = [peerGroupsAmong(always), starsAmong(always)];
  // Those that have techniques of their own need no general ones.
  const covered = new Set([...peers, ...stars]);
  const own = always.filter(
    (each) =>
      !sudoku &&
      !covered.has(each) &&
      (!houses || each.constraint.kind !== "distinct" || each.constraint.on.length < grid.width),
  );
  const counts = own.flatMap((statement) => countsOf(writer, unconditional(statement)));
  const taught = rules.techniques(grid).filter(({ source }) => source.tier === 1);
  stateOverlaps(
    writer,
    counts,
    [],
    taught.flatMap((statement) => countsOf(writer, unconditional(statement))),
  );
  for (const pieces of writer.pieces) stateWaysCounted(writer, pieces, counts);
  if (peers.length > 0) statePeers(writer, peers.map(unconditional));
  if (stars.size > 0) stateStars(writer, grid);
  for (const statement of rules.techniques(grid)) state(writer, unconditional(statement));
  writer.finish();
  if (houses) houseTechniques(model, null, { digits: grid.layer("digit").map(({ id }) => [...literals[id]]), houses });
  if (grid.track?.mark === "line" && !grid.layers.has("end") && grid.width > 1 && grid.height > 1) {
    const lines = grid.layer("line").map(({ id }) => literals[id][1] ?? FALSE);
    insideOutside(model, grid.graph, lines, 2, betweenCentres(grid.graph));
  }
  return { literals, counts, pieces: writer.pieces, berths: writer.berths.flat(), sudoku };
}

function speaksOfShapes(rules: Rules, setup: Setup): boolean {
  const taught = gathered(setup.clues, ({ techniques }) => techniques);
  const all = rules.statementsOf(setup).concat(rules.techniques(setup.grid), taught, rules.jointly(setup));
  return all.some(({ constraint }) => hasShapes(constraint));
}

function valuesFrom(grid: Grid, literals: Literals, holds: (lit: Lit) => boolean): number[] {
  return grid.slots.map(({ id, values }) => values[values.length === 1 ? 0 : literals[id].findIndex(holds)]);
}

function encode(grid: Grid, literals: Literals, values: Values): Lit[] {
  const lits: Lit[] = [];
  for (const slot of answerSlots(grid)) {
    const [own, held] = [literals[slot.id], values[slot.id] - slot.values[0]];
    if (own.length === 2) lits.push(own[held]);
    else own.forEach((lit, index) => lits.push(being(lit, index === held)));
  }
  return lits;
}

function entries(grid: Grid, literals: Literals, values: Values): Lit[] {
  return answerSlots(grid).map((slot) => literals[slot.id][values[slot.id] - slot.values[0]]);
}

export function modelOf(rules: Rules): GenreModel<Clues, Solution, Parts> {
  const { medium = 2, hard = 4, cost } = rules.definition.make?.whatIfs ?? {};
  return {
    rules(model, puzzle) {
      model.renewsPropagators = true;
      const setup = rules.read(puzzle);
      const { grid } = setup;
      const { chain } = chainOf(grid);
      const blank =
        chain && model.reader === "sat" && !model.switchable
          ? stateBlank(model, rules, grid, narrowedBy(chain, givensOf(setup)))
          : model.once(
              stateBlank,
              rules,
              grid,
              undefined,
              !grid.layers.has("end") || speaksOfShapes(rules, setup),
              standingIn(rules, setup),
            );
      const { literals } = blank;
      const own = (placed: Placed): readonly Statement[] => {
        const isSilent = stands(setup, placed) || placed.kind.hasOwnModel;
        if (model.reader === "deducer") return isSilent ? placed.techniques : placed.taught;
        return isSilent ? [] : placed.statements;
      };
      // Too many are refused before all are held.
      gathered(setup.clues, own);
      const joint = [...rules.together(setup), ...(model.reader === "deducer" ? rules.jointly(setup) : [])];
      const guarding = guardsFor(model, rules, puzzle, setup, joint, literals);
      const switches = new Map<Variable, Lit>();
      const stated: Stated[] = [];
      setup.clues.forEach((placed, key) => {
        const conditions = [guarding.guards[key]];
        if (placed.kind.isRanked) switches.set(placed.site.cell, conditions[0]);
        for (const statement of own(placed)) stated.push({ statement, conditions, switches: undefined, placed });
      });
      joint.forEach((statement, at) => {
        const conditions = [guarding.guards[setup.clues.length + at]];
        stated.push({ statement, conditions, switches, placed: undefined });
      });
      const writer = new Writer(model, literals, blank.sudoku);
      for (const each of stated) state(writer, each);
      if (blank.sudoku && model.reader === "sat")
        for (const each of leftBySums(blank.sudoku, stated)) state(writer, each);
      writer.finish();
      return {
        guards: guarding.guards,
        hidable: guarding.hidable,
        digits: guarding.digits,
        setup,
        blank,
        stated,
        encode: (solution) => encode(grid, literals, valuesOf(grid, solution) as Values),
        // Ruling one of dozens of numbers out of a cell seldom leads on, so a what-if must find a number.
        targets: chain && ((solution) => entries(grid, literals, valuesOf(grid, solution) as Values)),
        decode: (holds) => solutionOf(grid, valuesFrom(grid, literals, holds), startOf(setup)) as Solution,
      };
    },
    techniques(model, _, { setup, blank, stated }) {
      if (blank.sudoku) return sudokuTechniques(new Writer(model, blank.literals, blank.sudoku), setup.grid, stated);
      if (blank.berths.length > 0) {
        const writer = new Writer(model, blank.literals);
        stateOverfull(writer, blank.berths, [...blank.counts, ...stated.flatMap((each) => countsOf(writer, each))]);
      }
      model.defer(1, () => {
        const writer = new Writer(model, blank.literals);
        const plain = stated.filter(({ statement }) => statement.source.tier === undefined);
        if (blank.counts.length > 0 || mayOverlap(plain))
          stateOverlaps(writer, flatten(plain.map((each) => countsOf(writer, each))), blank.counts);
        for (const pieces of blank.pieces) stateWaysAhead(writer, pieces, rules.always(setup.grid));
      });
      for (const pieces of blank.pieces)
        model.defer(2, () => stateNeighbours(new Writer(model, blank.literals), pieces, blank.counts));
    },
    lookahead: {
      roundCost: cost,
      medium: medium > 0 ? { rounds: medium, tier: 0 } : null,
      hard: Math.max(medium, hard) > 0 ? { rounds: Math.max(medium, hard), tier: 1 } : null,
    },
    editing: rules.kinds.some((kind) => !isFixed(kind)) ? editingOf(rules) : undefined,
  };
}

type Listed = { at: Place; placed: Placed };

function editingOf(rules: Rules): Editing<Clues, Solution, Listed> {
  const listed = (clues: readonly Placed[], among = clues): Listed[] => {
    const staysPut = fixedAmong(among);
    return clues.filter((placed) => !staysPut(placed)).map((placed) => ({ at: [...placed.site.at], placed }));
  };
  // Waypoints are renumbered as they are written, but a new one must fit in among the numbers that they had.
  const asListed = new WeakMap<Clues, Setup>();
  return {
    list: (puzzle) => listed(rules.read(puzzle).clues),
    withOnly(puzzle, clues) {
      const { grid, clues: own } = rules.read(puzzle);
      const kept = [...own.filter(fixedAmong(own)), ...clues.map(({ placed }) => placed)];
      const kinds = rules.kinds.filter(
        (kind) =>
          rules.fields.some((field) => field.kind === kind && field.key in puzzle.clues) ||
          kept.some((placed) => placed.kind === kind),
      );
      const json = rules.write({ grid, clues: kept }, kinds);
      asListed.set(json, { grid, clues: kept });
      return json;
    },
    candidates(puzzle, solution) {
      const setup = asListed.get(puzzle.clues) ?? rules.read(puzzle);
      // What is in a list is the setter's to draw, and a given may stand on any of it.
      const isOffered = (kind: ClueKind): boolean => (rules.definition.list ? kind.isGiven === true : !isFixed(kind));
      const kinds = rules.kindsUnder(setup.grid.settings).filter(isOffered);
      const inTheWay = setup.clues.filter(({ kind }) => !rules.definition.list || kind.isGiven);
      return listed(
        fitting(
          rules,
          { ...setup, clues: inTheWay },
          kinds,
          valuesOf(setup.grid, solution) as Values,
          new Random(JSON.stringify(solution)),
        ),
        setup.clues,
      );
    },
  };
}
