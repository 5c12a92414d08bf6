// Definitions that no setter would write: every constraint, nested, on any variables, over every shape of answer.
import * as kit from "../../src/kit/index.js";
import { times } from "../../src/util/arrays.js";
import { Random } from "../../src/util/random.js";

const THIN = [
  [1, 1],
  [1, 4],
  [5, 1],
];
const SMALL = [...THIN, [2, 2], [3, 2], [3, 2], [2, 3]];
const LARGER = [...SMALL, [3, 3], [3, 3], [3, 3]];
const LINED = [...LARGER, [4, 3], [4, 3], [3, 4]];
const TURNS = ["visited", "turn", "straight"];

/** Each with the boards that brute force can do, and the variables that a cell has besides itself. */
const ANSWERS = [
  [kit.shading(), LARGER, []],
  [kit.symbols({ noun: "owl", glyph: "o" }), LARGER, []],
  [kit.digits({ from: 0, to: 1 }), LARGER, []],
  [kit.digits({ to: 3 }), SMALL, []],
  [kit.digits({ from: 1, to: (_, { row, col }) => 1 + ((row + col + 1) % 4) }), SMALL, []],
  [kit.loop(), LINED, [...TURNS, "lines"]],
  [kit.loop({ along: "sides" }), LARGER, ["lines"]],
  [kit.path(), LARGER, [...TURNS, "end", "lines"]],
  [kit.path({ everyCell: true }), LINED, [...TURNS, "end", "lines"]],
  [kit.chain(), LARGER, []],
  [kit.chain({ diagonal: true }), SMALL, []],
  [[kit.loop(), kit.shading()], SMALL, [...TURNS, "shaded", "lines"]],
  [[kit.shading(), kit.digits({ from: 0, to: 2 })], [...THIN.slice(0, 2), [2, 2]], ["digit"]],
];

/** Constraints that are the same whenever the seed and the board are. */
function constraintsOn(board, parts, seed, depth) {
  const random = new Random(seed);
  const cell = () => random.pick(board.walls.length > 0 && random.chance(15) ? board.walls : board.cells);
  const layer = (names) => {
    const name = random.pick([undefined, ...names]);
    return (own) => (name === "lines" ? random.pick(own.lines) : name ? own[name] : own);
  };
  const areaLayer = () => layer(parts.filter((name) => name !== "lines"));
  const one = () => layer(parts)(cell());
  const some = (most, of = random.chance(70) ? layer(parts) : (own) => layer(parts)(own)) =>
    random.chance(25) ? random.pick(board.lines).map(of) : times(random.between(0, most), () => of(cell()));
  const value = (on) =>
    on.length > 0 && random.chance(92) ? random.pick(random.pick(on).values) : random.between(-1, 4);
  const amount = (most) => {
    const end = () => random.between(random.chance(8) ? -1 : 0, most);
    return random.pick([end(), { least: end() }, { most: end() }, { least: random.below(3), most: end() }]);
  };
  const test = () => {
    const salt = random.below(1e6);
    return (...values) => new Random(`${salt} ${values}`).chance(70);
  };
  const nested = (left) => times(random.between(0, 2), () => make(left - 1));
  const plain = [
    (on = one()) => kit.is(on, random.chance(50) ? value([on]) : test()),
    () => kit.pair(one(), one(), test()),
    () => kit.distinct(some(3)),
    (on = some(3)) => kit.product(on, random.between(0, 6)),
    (homes = board.cells.map(() => random.below(3))) =>
      kit.polyominoes(
        times(random.between(1, 2), (home) => board.cells.filter((_, at) => homes[at] === home)),
        value(board.cells),
        Object.fromEntries(random.shuffle(Object.entries({ O: "#", I: "##", V: "##/#.", D: ".#/#." })).slice(0, 3)),
        { twins: random.chance(40) },
      ),
    (on = some(6)) => kit.count(on, value(on), amount(on.length)),
    (on = some(6)) => kit.count(on, value(on), amount(3)),
    () => kit.table(some(3).slice(0, 4), test()),
    (on = some(4)) => kit.sum(on, amount(5), random.chance(50) ? {} : { weights: on.map(() => random.between(-2, 2)) }),
    (on = some(4)) =>
      kit.placements(
        on,
        value(on),
        times(random.below(5), () => on.filter(() => random.chance(50))),
      ),
    (on = some(6)) =>
      kit.runs(
        on,
        value(on),
        times(random.below(3), () => random.between(1, 2)),
      ),
    (on = some(6)) =>
      kit.matching(
        on,
        value(on),
        times(random.below(4), () => ({ name: "an owner", at: cell().at, cells: on.filter(() => random.chance(50)) })),
      ),
    (of = areaLayer(), on = board.cells.map(of)) =>
      kit.pieces(
        on,
        value(on),
        [1, 2].map((size) => ({
          size,
          amount: random.below(3),
          shapes: board.windows(size).map((shape) => shape.map(of)),
        })),
        { diagonal: random.chance(50) },
      ),
    (rays = times(random.below(3), () => some(3))) => kit.sight(rays, value(rays.flat()), amount(3)),
    (passes = test()) =>
      kit.sequence(some(5), {
        start: { last: [] },
        next: ({ last }, held, index) => (passes(last, held, index) || held === 1 ? { last: [held] } : null),
        accepts: random.chance(50) ? ({ last }) => passes(last) : undefined,
      }),
    (of = areaLayer(), on = random.chance(50) ? [...board.cells, ...board.walls].map(of) : some(7, of)) =>
      kit.connected(on, value(on), { diagonal: random.chance(30), to: random.chance(40) ? some(2, of) : undefined }),
    (of = areaLayer(), on = random.chance(60) ? [of(cell())] : some(2, of)) =>
      kit.group(on, value(on), amount(4), { avoid: random.chance(30) ? some(2, of) : [] }),
  ];
  const make = (left) => {
    if (left === 0 || random.chance(50)) return random.pick(plain)();
    if (random.chance(50)) return kit.either(times(random.between(0, 3), () => nested(left)));
    const on = one();
    return kit.when(on, value([on]), nested(left));
  };
  return times(random.between(1, 2), () => make(depth));
}

/** A definition, and a width and height to try it at. */
export function randomGenre(seed) {
  const random = new Random(seed);
  const [answer, sizes, parts] = random.pick(ANSWERS);
  const size = random.pick(sizes);
  const means = (board, name, depth) => constraintsOn(board, parts, `${seed} ${name}`, depth);
  const places = [kit.places.cell(), kit.places.edge(), kit.places.corner(), kit.places.outside("top")];
  const definition = {
    id: `x-random-${seed}`,
    name: "Random",
    sizes: { from: 2, to: 5, usual: 3 },
    answer,
    walls: random.chance(35) ? { share: 20 } : undefined,
    always: random.chance(40) ? [{ id: "rule", rule: "A rule.", means: (board) => means(board, "rule", 3) }] : [],
    clues: [
      ...(random.chance(40) ? [kit.given()] : []),
      ...random
        .shuffle(places)
        .slice(0, 2)
        .map((at, index) => ({
          id: `kind-${index}`,
          at,
          values: [1, 2, 3],
          means: ({ name }, board) => means(board, name, 3 * index),
        })),
    ],
  };
  return { definition, size };
}
