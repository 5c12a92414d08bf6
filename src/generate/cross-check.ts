// Sets brute force, both solvers, the checker, the judge and the techniques of a genre on the kit against each other.
import { boardOf } from "../board/board.js";
import type { Size } from "../board/types.js";
import type { Genre, Puzzle } from "../genre/genre.js";
import type { ClueKind } from "../kit/clues.js";
import type { Values } from "../kit/compile/check.js";
import type { Grid } from "../kit/compile/grid.js";
import { cluesAt, isFixed, roomOf, sitesOf } from "../kit/compile/reading.js";
import { allHold, type Placed, type Rules } from "../kit/compile/rules.js";
import { endsIn } from "../kit/compile/waypoints.js";
import { distinct } from "../kit/constraints/logic.js";
import type { Variant } from "../kit/definition.js";
import { everyAnswer } from "../kit/make/brute-force.js";
import { drawLayout } from "../kit/make/layouts.js";
import { InputError } from "../util/errors.js";
import { Random } from "../util/random.js";
import { faultIn, JUDGED, MOST_SOLUTIONS, type Case } from "./disagreements.js";

export interface CrossCheck {
  /** How many puzzles were compared, at each size that brute force could do. */
  compared: { size: Size; puzzles: number; solvable: number }[];
  /** The first, which is on the smallest board. */
  disagreement?: { puzzle: Puzzle; reason: string };
}

const SIZES = [
  [2, 2],
  [3, 2],
  [3, 3],
  [4, 3],
  [3, 4],
  [4, 4],
  [6, 4],
  [5, 5],
  [6, 6],
];
const MOST_SIZES = 4;

/** `sizes` are widths and heights, from the smallest. */
export async function crossCheck(
  genre: Genre,
  rules: Rules,
  rounds: number,
  timeout: number,
  sizes = SIZES,
): Promise<CrossCheck> {
  const compared: CrossCheck["compared"] = [];
  const { square, even } = rules.definition.sizes;
  for (const [width, height] of sizes) {
    if ((square && width !== height) || (even && (width % 2 || height % 2)) || compared.length === MOST_SIZES) continue;
    const [size, random] = [{ width, height }, new Random(`${genre.id} ${width} ${height}`)];
    const { variants } = rules;
    const known = new Map<Grid, Values[] | null>();
    const row = { size, puzzles: 0, solvable: 0 };
    for (let round = 0; round < rounds; round++) {
      const variant = variants[round % variants.length];
      const grid = gridAt(rules, size, variant, random);
      if (grid && !known.has(grid)) known.set(grid, everyAnswer(grid, rules.always(grid)));
      const answers = grid && known.get(grid);
      if (grid && !answers) return { compared };
      if (!grid || !answers) continue;
      const some = someCase(genre, rules, grid, variant, answers, random);
      const { puzzle, solutions } = some;
      const reason = await faultIn(genre, rules, grid, some, round, timeout, random);
      if (reason !== null) return { compared, disagreement: { puzzle, reason } };
      row.puzzles++;
      row.solvable += Number(solutions.length > 0);
    }
    if (row.solvable > 0) compared.push(row);
  }
  return { compared };
}

/** Every sudoku whose first rows are random givens, which leave brute force a few hundred grids. */
function someSudokus(rules: Rules, grid: Grid, random: Random): { givens: Placed[]; answers: Values[] } {
  const [given, digits] = [rules.kinds[0], random.shuffle([...grid.cells[0].values])];
  const sites = sitesOf(rules, grid, given, random).slice(0, grid.width > 4 ? 3 * grid.width : 0);
  const givens = sites.map((site) =>
    rules.place(grid, given, site, digits[(site.cell.col + [0, 3, 1][site.cell.row]) % grid.width]),
  );
  // Two cells at a time show a repeat before their house is full.
  const pairs = rules.always(grid).flatMap((statement) => {
    const { on } = statement.constraint;
    return on.flatMap((one, place) =>
      on.slice(0, place).map((other) => ({ ...statement, constraint: distinct([other, one]) })),
    );
  });
  return { givens, answers: everyAnswer(grid, [...givens.flatMap(({ statements }) => statements), ...pairs]) ?? [] };
}

/** The same for one rule of a genre with sudoku's boxes. Only puzzles that have it count. */
export async function crossCheckRule(
  genre: Genre,
  rules: Rules,
  id: string,
  rounds: number,
  timeout: number,
): Promise<CrossCheck> {
  const compared: CrossCheck["compared"] = [];
  const kind = rules.kinds.find((each) => each.id === id) as ClueKind;
  for (const side of [4, 6]) {
    const [size, random] = [{ width: side, height: side }, new Random(`${id} ${side}`)];
    const grid = rules.gridFor(size, { walls: [], settings: {} });
    const { givens, answers } = someSudokus(rules, grid, random);
    const row = { size, puzzles: 0, solvable: 0 };
    for (let round = 0; round < rounds; round++) {
      const aim = random.pick(answers);
      const sites = random.shuffle(sitesOf(rules, grid, kind, random));
      const clues = sites
        .flatMap((site) => cluesAt(rules, grid, kind, site, random.chance(8) ? random.pick(answers) : aim))
        .filter(({ clue }) => !kind.fault?.(clue, grid))
        .slice(0, random.between(1, side));
      if (clues.length === 0) continue;
      const statements = rules.statementsOf({ grid, clues }).slice(rules.always(grid).length);
      const [solutions, others] = [true, false].map((is) =>
        answers.filter((values) => allHold(statements, values) === is),
      );
      const puzzle = { genre: genre.id, size, clues: rules.write({ grid, clues: [...givens, ...clues] }) };
      const reason = await faultIn(
        genre,
        rules,
        grid,
        { puzzle, solutions, others: others.slice(0, JUDGED) },
        round,
        timeout,
        random,
      );
      if (reason !== null) return { compared, disagreement: { puzzle, reason } };
      row.puzzles++;
      row.solvable += Number(solutions.length > 0);
    }
    if (row.solvable > 0) compared.push(row);
  }
  return { compared };
}

/** Null where the definition does not reach down to so small a board. */
function gridAt(rules: Rules, size: Size, variant: Variant, random: Random): Grid | null {
  const board = boardOf(size);
  const layout = drawLayout(
    rules.definition,
    board,
    rules.settingsOf(variant),
    board.cells.map((cell) => [cell]),
    random,
  );
  try {
    const grid = layout && rules.gridFor(size, layout);
    if (grid) rules.always(grid);
    return grid;
  } catch (error) {
    if (error instanceof InputError && size.width < rules.definition.sizes.from) return null;
    throw error;
  }
}

/** Random clues, nearly all of which fit one answer, and the answers that do and do not keep them. */
function someCase(genre: Genre, rules: Rules, grid: Grid, variant: Variant, answers: Values[], random: Random): Case {
  const kinds = rules.kindsOf(variant);
  const sites = random.shuffle(
    kinds.flatMap((kind) =>
      sitesOf(rules, grid, kind, random)
        .slice(0, 60)
        .map((site) => ({ kind, site })),
    ),
  );
  const aim = random.pick(answers) as Values | undefined;
  const clues = endsIn(
    sites.flatMap(({ kind, site }) => (aim && kind.isRanked ? cluesAt(rules, grid, kind, site, aim) : [])),
  );
  const taken = new Set(clues.flatMap(roomOf));
  const most = random.pick([1, 4, MOST_SOLUTIONS]);
  let left = answers;
  const keeping = (): Values[] => {
    const together = rules.together({ grid, clues });
    return left.filter((values) => allHold(together, values));
  };
  for (const { kind, site } of aim ? sites : []) {
    if (clues.length > 0 && left.length <= most) break;
    const placed = random.pick(
      cluesAt(rules, grid, kind, site, random.chance(8) ? random.pick(answers) : (aim as Values)),
    ) as Placed | undefined;
    if (!placed || roomOf(placed).some((room) => taken.has(room))) continue;
    if (isFixed(kind) && clues.length > 0 && random.chance(30) && keeping().length > 0 && keeping().length <= most)
      break;
    clues.push(placed);
    roomOf(placed).forEach((room) => taken.add(room));
    left = left.filter((values) => allHold(placed.statements, values));
  }
  const solutions = keeping();
  const kept = new Set(solutions);
  const puzzle = { genre: genre.id, size: grid.size, clues: rules.write({ grid, clues }, kinds) };
  return { puzzle, solutions, others: random.shuffle(answers.filter((values) => !kept.has(values))).slice(0, JUDGED) };
}
