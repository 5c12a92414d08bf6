// How each type of rule is drawn, and told to a reader who cannot see it. Lines have their customary colours, and each
// a pattern of its own. The kit moves clues apart where they meet.
import { stepsApart } from "../../board/board.js";
import { headOf, moved, WAYS, type Figure, type Way } from "../../board/figures.js";
import { cellName } from "../../board/marks.js";
import { nearestTo } from "../../board/region.js";
import type { Hue, Trim } from "../../board/tones.js";
import type { Figures } from "../../kit/clues.js";
import { draw, type Point } from "../../kit/index.js";
import { cageFigures } from "../../rules/sums/cages.js";
import { times } from "../../util/arrays.js";

/** All of a clue that its look depends on. */
interface Shown<Value> {
  at: Point;
  points: Point[];
  value: Value;
}

type Drawing<Value> = (clue: Shown<Value>, board: { width: number }, all: readonly Shown<Value>[]) => Figures;

interface Look<Value> {
  draw: Drawing<Value>;
  sample(board: { width: number }): Figures;
}

function row(length: number, from = 0): Point[] {
  return times(length, (col) => [0, from + col]);
}

function look<Value = unknown>(draw: Drawing<Value>, example: Partial<Shown<Value>> = {}): Look<Value> {
  const clue = { at: [0, 0], points: row(3), ...example } as Shown<Value>;
  return { draw, sample: (board) => draw(clue, board, [clue]) };
}

const UNTOLD = { name: null };
const RING = 0.82;
const ON_EDGE = { at: [0, 0.5] as Point };

const endsOf = (points: Point[]): Point[] => [points[0], points[points.length - 1]];
const endToEnd = (plural: string): string => `${plural}, each with its cells from end to end`;

function band(points: Point[], name: string, tone: Hue, trim: Trim, words?: object): Figure {
  return draw.line(points, {
    tone,
    trim,
    weight: 0.22,
    name,
    key: endToEnd(`${name[0].toUpperCase()}${name.slice(1)}s`),
    ...words,
  });
}

function ring(at: Point, rim: Hue, rimWidth: number): Figure {
  return draw.ring(at, { size: RING, rim, rimWidth, ...UNTOLD });
}

function dot(name: string, tone: "white" | "black", usual: number, word: string): Look<number> {
  return look<number>(
    ({ at, value }) => {
      const words = { name, detail: `${word} ${value}`, key: `Each ${name}` };
      if (value === usual) return draw.dot(at, { tone, size: 0.26, ...words });
      const ink = tone === "white" ? "black" : "white";
      const sign = `${tone === "white" ? "○" : "●"}${value}`;
      return [
        draw.dot(at, { tone, size: 0.36, ...words }),
        draw.text(at, value, { size: 0.26, width: 0.3, tone: ink, bare: true, sign, ...UNTOLD }),
      ];
    },
    { ...ON_EDGE, value: usual },
  );
}

function parity(name: string, form: "circle" | "square", size: number): Look<unknown> {
  const key = `Cells with a grey ${form}, which are ${name}`;
  return look(({ at }) =>
    draw.disc(at, { form, size, tone: "grey", rim: "grey", rimWidth: 1 / 64, name: `${name} cell`, key }),
  );
}

/** A number beside a row or a column, bare or in a shape. */
function outside(name: string, value: number, form?: "circle" | "square"): Look<number> {
  const key = `Each ${name}, with the cells of its line from its side`;
  return look<number>(
    ({ at, points, value }) => [
      form ? draw.ring(at, { form, size: form === "circle" ? 0.76 : 0.66, layer: "top", ...UNTOLD }) : false,
      draw.text(at, value, { size: form ? 0.42 : 0.5, width: form ? 0.56 : 0.8, name, key, about: points }),
    ],
    { at: [0, -1], value },
  );
}

function isJoined(cells: readonly Point[]): boolean {
  const reached = new Set([cells[0]]);
  for (const at of reached) for (const other of cells) if (stepsApart(at, other) <= 1) reached.add(other);
  return reached.size === cells.length;
}

const AREA_HUES: readonly Hue[] = [
  "yellow",
  "teal",
  "red",
  "lime",
  "purple",
  "brown",
  "blue",
  "pink",
  "green",
  "orange",
];

function tinted(cells: Point[], tone: Hue, words: object): Figure[] {
  return [
    draw.fill(cells, { tone, wash: true, ...words }),
    draw.outline({ cells }, { style: "inset", tone, sign: "", ...UNTOLD }),
  ];
}

function tag(at: Point, text: string): Figure {
  return draw.text(at, text, { corner: "up-right", size: 0.22, shift: [0.03, -0.05], ...UNTOLD });
}

/** A to Z, then AA and so on. */
const letterFor = (rank: number): string => String.fromCharCode(65 + (rank % 26)).repeat(1 + Math.floor(rank / 26));

function halvesOf({ points }: Shown<unknown>): Point[][] {
  return [points.slice(0, points.length / 2), points.slice(points.length / 2)];
}

/** Whether the second half is the first, only moved, so that the eye can pair their cells. */
function isSlid(clone: Shown<unknown>): boolean {
  const [one, other] = halvesOf(clone);
  return isJoined(one) && new Set(one.map((at, index) => String(moved(at, other[index], -1)))).size === 1;
}

/** Clones of one shape have one letter. Where the shapes alone would not pair the cells, each pair has a number too. */
const clone: Drawing<unknown> = (own, _, all) => {
  const families: (readonly Shown<unknown>[])[] = [];
  const shares = (one: Shown<unknown>, other: Shown<unknown>): boolean =>
    isSlid(one) && isSlid(other) && halvesOf(one).some((half) => halvesOf(other).map(String).includes(String(half)));
  for (const first of all) {
    if (families.flat().includes(first)) continue;
    const family = new Set([first]);
    for (const member of family) for (const other of all) if (shares(member, other)) family.add(other);
    families.push([...family]);
  }
  const rank = families.findIndex((family) => family.includes(own));
  const drawn = families[rank].slice(0, families[rank].indexOf(own)).flatMap(halvesOf).map(String);
  const [tone, letter] = [AREA_HUES[rank % AREA_HUES.length], letterFor(rank)];
  const [one, other] = halvesOf(own);
  const words = {
    name: "clone",
    detail: `${letter}, ${one.map((at, index) => `${cellName(at)} = ${cellName(other[index])}`).join(", ")}`,
    key: "Clones, each with its letter, its pairs of equal cells and all its cells",
  };
  return [
    draw.fill(own.points, { tone, wash: true, ...words }),
    [one, other].map((half) => {
      if (drawn.includes(String(half))) return false;
      const tags = isSlid(own) ? tag(headOf(half), letter) : half.map((at, index) => tag(at, `${letter}${index + 1}`));
      return [tinted(half, tone, {})[1], tags];
    }),
  ];
};

export const LOOKS = {
  diagonal: look(
    ({ points }) => {
      const short = [-Math.SQRT1_2, -Math.SQRT1_2] as const;
      return draw.line(points, {
        tone: "blue",
        trim: "dash-edged",
        weight: "thin",
        short,
        name: "diagonal",
        key: endToEnd("Marked diagonals"),
      });
    },
    { points: times(2, (step) => [step, step]) },
  ),

  // Regions that are whole and apart need only their outline. Any others have a colour and a letter each.
  extraRegion: look(({ points }, _, all) => {
    const words = { name: "extra region", key: "Tinted regions, each with its cells" };
    const cells = all.flatMap((each) => each.points.map(String));
    if (new Set(cells).size === cells.length && all.every((each) => isJoined(each.points)))
      return tinted(points, "grey", words);
    const rank = all.findIndex((each) => each.points === points);
    const [fill, outline] = tinted(points, AREA_HUES.at(-1 - (rank % AREA_HUES.length))!, words);
    const letter = letterFor(rank).toLowerCase();
    return [fill, outline, (isJoined(points) ? [headOf(points)] : points).map((at) => tag(at, letter))];
  }),

  cage: look<number | undefined>(({ points, value }) => cageFigures([{ cells: points, sum: value ?? null }]), {
    value: 9,
  }),

  thermo: look(({ points }) => [
    band(points, "thermometer", "grey", "plain", {
      weight: 0.3,
      forks: true,
      key: "Thermometers, each with its cells from the bulb on",
    }),
    draw.disc(points[0], { tone: "grey", size: 0.8, ...UNTOLD }),
  ]),

  arrow: look<number>(
    ({ points, value }) => {
      const [head, shaft] = [points.slice(0, value), points.slice(value)];
      const reach = value > 1 ? 0.39 : RING / 2;
      const isInOrder = head.every((at, index) => index === 0 || headOf([head[index - 1], at]) !== at);
      return [
        draw.line([nearestTo(shaft[0], head), ...shaft], {
          tone: "grey",
          trim: "plain",
          weight: 3 / 64,
          head: true,
          forks: true,
          short: [reach, 0.2],
          name: "arrow",
          detail: `${value > 1 ? "pill" : "circle"} ${head.map(cellName).join(" ")}`,
          about: shaft,
          key: "Arrows, each with its circle or its pill, and then the cells along it",
        }),
        value === 1
          ? ring(head[0], "grey", 3 / 64)
          : draw.line(head, {
              tone: "white",
              rim: "grey",
              weight: 0.7,
              name: "pill",
              sign: "=",
              key: "Pills, each with its cells in the order in which its number is read",
            }),
        // A pill is read from the left or from the top, unless it says otherwise.
        !isInOrder && head.slice(0, -1).map((at, index) => tag(at, `×${10 ** (value - 1 - index)}`)),
      ];
    },
    { value: 1 },
  ),

  doubleArrow: look(
    ({ points }) => [
      band(points, "double arrow", "brown", "hollow", { weight: 0.09, head: "both", short: [RING / 2, RING / 2] }),
      endsOf(points).map((at) => ring(at, "brown", 3 / 64)),
    ],
    { points: row(4) },
  ),

  between: look(({ points }) => [
    band(points, "between line", "grey", "plain", { weight: 0.15, short: [0.47, 0.47] }),
    endsOf(points).map((at) => ring(at, "grey", 2 / 64)),
  ]),

  palindrome: look(({ points }) => band(points, "palindrome", "grey", "dashed-core")),
  zipper: look(({ points }) => band(points, "zipper", "purple", "teeth")),
  renban: look(({ points }) => band(points, "renban", "pink", "beads")),
  regionSum: look(({ points }) => band(points, "region sum line", "blue", "dash-edged", { weight: 0.18 })),
  entropic: look(({ points }) => band(points, "entropic line", "orange", "core")),

  whisper: look<number | undefined>(({ points, value }, { width }) => {
    const key = "Whispers, each with its least difference and its cells from end to end";
    const middle = moved(points[0], moved(points[1], points[0], -1) as Point, 0.5);
    return [
      band(points, "whisper", "green", "edged", { weight: 0.18, detail: `at least ${value}`, key }),
      value !== undefined && value !== Math.ceil(width / 2) && draw.text(middle, value, { size: 0.3, ...UNTOLD }),
    ];
  }),

  whiteDot: dot("white dot", "white", 1, "difference"),
  blackDot: dot("black dot", "black", 2, "ratio"),
  letter: (sign: string) =>
    look(({ at }) => draw.text(at, sign, { size: 0.36, name: sign, detail: "", key: `Each ${sign}` }), ON_EDGE),
  odd: parity("odd", "circle", 0.72),
  even: parity("even", "square", 0.68),

  quad: look<readonly number[]>(
    ({ at, value }) => {
      const half = value.length > 2 ? 2 : value.length;
      const lines = [value.slice(0, half), value.slice(half)].filter(({ length }) => length > 0);
      const words = { name: "quad", detail: value.join(" "), key: "Circles on corners, each with its digits" };
      return [
        draw.dot(at, { tone: "white", size: 0.64, rimWidth: 2 / 64, ...words }),
        lines.map((digits, index) =>
          draw.text(at, digits.join(" "), {
            size: lines.length > 1 ? 0.23 : 0.28,
            width: 0.56,
            shift: [0.23 * (index - (lines.length - 1) / 2), 0],
            bare: true,
            sign: value.join(),
            ...UNTOLD,
          }),
        ),
      ];
    },
    { at: [0.5, 0.5], value: [1, 2, 4] },
  ),

  clone: look(clone, { points: [...row(1), ...row(1, 2)] }),

  littleKiller: look<number>(
    ({ at, points, value }) => {
      const arrow = (Object.keys(WAYS) as Way[]).find((way) => String(moved(at, WAYS[way].step)) === String(points[0]));
      const key = "Little killers, each with its sum and the cells of its diagonal";
      return draw.text(at, value, { arrow, name: "little killer", detail: `sum ${value}`, about: points, key });
    },
    { at: [-1, -1], points: row(1), value: 12 },
  ),
  sandwich: outside("sandwich clue", 5),
  xsum: outside("X-sum", 10, "circle"),
  skyscraper: outside("skyscraper clue", 3, "square"),
};
