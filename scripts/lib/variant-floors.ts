// What makes a generated 9x9 variant sudoku good, tested on its JSON and through the public functions alone.
import type { explain, rate, RecordOf } from "../../src/index.js";

type Variant = RecordOf<"variant-sudoku">;
type Constraint = Variant["clues"]["constraints"][number];
type Point = readonly number[];

const words = (text: string): string[] => text.split(" ");

export const LINES = words("thermo arrow double-arrow between palindrome zipper whisper renban region-sum entropic");
const EDGES = words("white-dot black-dot x v greater");
const OUTSIDE = words("sandwich xsum skyscraper little-killer");
const WEAK = words("odd even palindrome clone entropic between extra-region x v black-dot");
const EXCUSES: Record<string, string[] | undefined> = {
  "non-consecutive": ["white-dot", "black-dot"],
  "no-doubles": ["white-dot", "black-dot"],
  "all-xv": ["x", "v"],
};
const STANDS_FOR: Record<string, string[] | undefined> = {
  killer: ["cage"],
  kropki: words("white-dot black-dot"),
  "full-kropki": words("white-dot black-dot non-consecutive no-doubles"),
  xv: words("x v"),
  "full-xv": words("x v all-xv"),
  "still-life": words("still-life life-circle life-square"),
  windoku: ["extra-region"],
  jigsaw: [],
};
export const WHOLE_BOARD = words(
  "anti-knight anti-king disjoint-groups non-consecutive no-doubles all-xv diagonal windoku",
);
/** Each name that `--rules` takes, but for those that only come with a still life. */
export const RULES = [
  ...WHOLE_BOARD,
  ...LINES,
  ...EDGES,
  ...OUTSIDE,
  ...words("jigsaw extra-region killer kropki full-kropki xv full-xv clone odd even quad still-life"),
];

export function typesOf(rules: readonly string[]): string[] {
  return [...new Set(rules.flatMap((rule) => STANDS_FOR[rule] ?? rule))].sort();
}

export function givensOf({ clues }: Variant): number {
  return clues.cells.flat().filter((digit) => digit !== null).length;
}

const middle = (...points: Point[]): string =>
  [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length).join();

/** The spots of the picture that a constraint is drawn on. */
function spotsOf({ type, cells = [] }: Constraint): string[] {
  if (LINES.includes(type)) return [...cells.map(String), ...cells.slice(1).map((cell, at) => middle(cell, cells[at]))];
  if (OUTSIDE.includes(type)) return [[0, 1].map((axis) => 2 * cells[0][axis] - cells[1][axis]).join()];
  if (EDGES.includes(type) || type === "quad") return [middle(...cells)];
  return type === "diagonal" ? [] : cells.map((cell) => `${type === "extra-region" ? "tint " : ""}${cell}`);
}

/** The floors that show on the board. */
export function layoutFaults(record: Variant, rules: readonly string[]): string[] {
  const { constraints, regions } = record.clues;
  const level = Math.min(words("easy medium hard expert").indexOf(record.difficulty.level), 2);
  const drawn = typesOf(rules.filter((rule) => !WHOLE_BOARD.includes(rule))).filter((type) => !EXCUSES[type]);
  const isWeak = drawn.every((type) => WEAK.includes(type)) && drawn.filter((type) => EDGES.includes(type)).length < 2;
  const [least, most] =
    drawn.length === 0 ? [level === 0 ? 26 : 0, 81] : [0, (isWeak ? [30, 24, 20] : [24, 14, 8])[level]];
  const [givens, types] = [givensOf(record), [...new Set(constraints.map(({ type }) => type))].sort()];
  const spots = constraints.flatMap(spotsOf);
  const faults = [
    (givens < least || givens > most) && `${givens} givens`,
    `${types}` !== `${typesOf(rules)}` && `the types ${types}`,
    rules.includes("jigsaw") !== (regions !== undefined) && "the wrong regions",
    new Set(spots).size < spots.length && "marks that collide",
    ...types
      .filter((type) => LINES.includes(type))
      .flatMap((type) => {
        const lengths = constraints.filter((each) => each.type === type).map(({ cells = [] }) => cells.length);
        const mean = lengths.reduce((sum, length) => sum + length) / lengths.length;
        return [
          lengths.length < (rules.length > 1 ? 2 : 3) && `few of ${type}`,
          mean < (type === "arrow" ? 3 : 4) && `short ${type}`,
        ];
      }),
  ];
  return faults.filter((fault) => fault !== false);
}

/** Which parts keep one half turn or mirror, under the motion that suits most. Marks that a rule demands cannot. */
export function symmetricParts({ clues, size }: Variant): ("clues" | "givens")[] {
  const last = size.width - 1;
  const demanded = clues.constraints.flatMap(({ type }) => EXCUSES[type] ?? []);
  const cells = clues.cells.flatMap((digits, row) => digits.map((_, col) => [row, col]));
  const areas = [...new Set(clues.regions?.flat())].map((label) =>
    cells.filter(([row, col]) => clues.regions?.[row][col] === label),
  );
  const parts = {
    clues: [
      ...clues.constraints.filter(({ type }) => !demanded.includes(type)),
      ...areas.map((own) => ({ type: "", cells: own })),
    ],
    givens: [{ type: "", cells: cells.filter(([row, col]) => clues.cells[row][col] !== null) }],
  };
  const motions = [([row, col]: Point) => [last - row, last - col], ([row, col]: Point) => [row, last - col]];
  const spelt = (part: keyof typeof parts, move: (point: Point) => Point): string =>
    `${parts[part].map(({ type, cells: own = [] }) => `${type} ${own.map(move).map(String).sort()}`).sort()}`;
  return motions
    .map((move) => (["clues", "givens"] as const).filter((part) => spelt(part, move) === spelt(part, (point) => point)))
    .sort(
      (one, other) => Number(other.includes("clues")) - Number(one.includes("clues")) || other.length - one.length,
    )[0];
}

/** The floors that show in solving: each rule is needed, and a medium puzzle is so early and more than once. */
export async function solvingFaults(
  record: Variant,
  library: { rate: typeof rate; explain: typeof explain },
): Promise<string[]> {
  const { genre, size, difficulty } = record;
  const levels = words("easy medium hard expert");
  const faults: string[] = [];
  for (const type of new Set(record.clues.constraints.map((each) => each.type))) {
    if (type === "still-life") continue;
    const constraints = record.clues.constraints.filter(
      (each) => each.type !== type && !EXCUSES[each.type]?.includes(type),
    );
    const { level } = await library.rate({ genre, size, clues: { ...record.clues, constraints, fog: undefined } });
    if (level !== null && levels.indexOf(level) <= levels.indexOf(difficulty.level)) faults.push(`no need of ${type}`);
  }
  const explained = difficulty.level === "medium" ? await library.explain(record) : undefined;
  if (explained?.status !== "unique") return faults;
  const { steps } = explained;
  const places = steps.flatMap(({ level }, at) => (level === "medium" && steps[at - 1]?.level !== "medium" ? at : []));
  if (places.length < 2) faults.push("one medium place");
  if (2 * places[0] >= steps.length) faults.push("a late medium place");
  return steps.filter(({ technique }) => technique.includes("what-if")).length > 1 ? [...faults, "what-ifs"] : faults;
}
