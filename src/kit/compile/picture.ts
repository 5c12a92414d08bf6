// A puzzle's picture: its regions, its walls, and each clue as its kind draws it or in the usual way for its place.
import { draw } from "../../board/draw.js";
import { detailOf, nameOfFigure } from "../../board/figure-words.js";
import { WAYS, type Corner, type Figure, type Picture } from "../../board/figures.js";
import type { Mark } from "../../board/marks.js";
import type { Tone } from "../../board/tones.js";
import { untangled } from "../../board/untangle.js";
import type { PenpaStyle } from "../../genre/formats.js";
import { remembered } from "../../util/arrays.js";
import type { Variable } from "../board.js";
import type { Clue, ClueKind, Figures } from "../clues.js";
import type { Marked } from "../definition.js";
import { say, type Phrase } from "../words/index.js";
import { givensOf } from "./answer.js";
import { cageFigure } from "./cages.js";
import { chainFigures, chainOf } from "./chain.js";
import { regionFigures } from "./colours.js";
import { answersOf, usualSize, type Grid } from "./grid.js";
import { givenLook, hasPaleShading, isChevron, isToned, looksOf, wallTone, type Look } from "./looks.js";
import { doneOf, markedOf } from "./marked.js";
import type { Placed, Rules, Setup } from "./rules.js";
import { authored, type Statement } from "./statements.js";

const SIDE_BEHIND = { down: "top", up: "bottom", right: "left", left: "right" } as const;
/** For a figure that only helps the eye. */
const UNTOLD = { name: null, sign: "" };

function givenFigures(grid: Grid, { site: { at }, value }: Placed): Figure[] {
  const [answer] = grid.answers;
  // Bold type sets a given digit apart. A picture needs a tint for that.
  const tint = draw.fill([at], { tone: "pale", ...UNTOLD });
  if (answer.kind === "digit") {
    const label = grid.label(value as number);
    return [...(/[\p{L}\d]/u.test(label) ? [] : [tint]), draw.text(at, label)];
  }
  const { sign, name, cell } = givenLook(answer, value as number);
  const words = { name, detail: "", letter: sign, key: say("key.given", { sign, cell }) };
  if (sign === "×") return [draw.text(at, sign, words)];
  if (answer.kind === "symbol") return [tint, draw.text(at, sign, { ...words, size: 0.75 })];
  return [draw.disc(at, { ...words, tone: value === 1 ? "black" : "white", size: 0.4 })];
}

function usualFigures(grid: Grid, placed: Placed, { tone, form, corner, name: look }: Look = {}): Figure[] {
  const { kind, site, value } = placed;
  const { at, cell, points, direction } = site;
  const texts = value === undefined ? [] : [value].flat();
  const text = value === undefined ? "" : texts.join(" ") || "0";
  const name = look ?? kind.noun;
  const heading = (phrase: Phrase): string => say(phrase, { name: name ?? say("key.clue") });
  const label = (options: object = {}): Figure[] => (text === "" ? [] : [draw.text(at, text, { name, ...options })]);
  const shape = (size: number): Figure[] =>
    form
      ? [draw.disc(at, { form, tone, size: form === "square" ? 0.9 * size : size, name: text === "" ? name : null })]
      : [];
  const takesDigits = grid.layers.has("digit");
  const inCorner = (corner?: Corner): object => ({ corner, size: corner && takesDigits ? 0.27 : undefined });
  if (kind.isGiven) return givenFigures(grid, placed);
  if (isChevron(kind)) return [draw.chevron(points[0], points[1])];
  if (isToned(kind)) return [(kind.at.kind === "cell" ? draw.disc : draw.dot)(at, { tone: value as Tone })];
  switch (kind.at.kind) {
    case "board":
      return [];
    case "cage":
      return [cageFigure(kind, site, value)];
    case "area":
      return [draw.cage(points, { label: text, name, detail: text || undefined })];
    case "twins":
      return [draw.fill(points, { tone, name })];
    case "diagonal":
      if (kind.at.long) return [draw.line(points, { tone, name })];
      return [
        draw.text(at, text, {
          name,
          arrow: `${cell.row > at[0] ? "down" : "up"}-${cell.col > at[1] ? "right" : "left"}`,
        }),
      ];
    case "outside": {
      const index = direction === "left" || direction === "right" ? cell.row : cell.col;
      const inReadingOrder = direction === "up" || direction === "left" ? texts.toReversed() : texts;
      return draw.outside(grid.size, SIDE_BEHIND[direction], index, texts.length > 0 ? inReadingOrder : [0], {
        name,
        key: heading(Array.isArray(value) ? "key.outside.list" : "key.outside"),
        ...(Array.isArray(value) && {
          size: 0.58,
          width: direction === "up" || direction === "down" ? undefined : 0.66,
        }),
      });
    }
    case "region":
      return label({ ...inCorner(corner), key: heading("key.region") });
    case "arrow":
      return takesDigits && !cell.isWall
        ? [
            draw.text(at, text + WAYS[direction].arrow, {
              name,
              ...inCorner("up-left"),
              detail: `${text} ${direction}`.trim(),
            }),
          ]
        : [draw.text(at, text, { name, arrow: direction })];
    case "line": {
      const { directed } = kind.at;
      const key = directed ? say("key.directed", { name: name ?? say("key.line") }) : undefined;
      return [
        draw.line(points, { tone, weight: "thick", name, key, detail: text || undefined }),
        ...(directed ? [draw.disc(at, { tone, size: 0.72, name: null })] : []),
        ...label({ ...inCorner("down-left"), name: null }),
      ];
    }
    case "edge":
    case "corner": {
      if (text === "") return shape(0.3);
      // The order of the cells shows in an arrow.
      if (kind.at.kind === "edge" && kind.at.directed)
        return [
          draw.text(at, text + WAYS[direction].arrow, {
            name,
            size: 0.3,
            detail: `${text}, ${say("key.from", { cell: cell.name })}`,
          }),
        ];
      return text.length > 2 ? label({ size: 0.24 }) : [...shape(0.48), ...label({ size: 0.32, width: 0.38 })];
    }
    default:
      if (text === "") return shape(takesDigits ? 0.8 : 0.64);
      return [...shape(0.8), ...label({ ...inCorner(corner), ...(form && { size: 0.5, width: 0.62 }) })];
  }
}

/** Whatever an author's figures look like, their words tell the clue's value and its direction. */
function withWords(grid: Grid, { kind, site, value }: Placed, figures: Figure[]): Figure[] {
  const first = Math.max(
    0,
    figures.findIndex((figure) => nameOfFigure(figure) !== null),
  );
  if (figures.length === 0 || figures.some(({ letter, key }) => letter ?? key)) return figures;
  const figure = { ...figures[first], name: nameOfFigure(figures[first]) ?? kind.noun ?? kind.id };
  if (kind.isGiven) {
    const [answer] = grid.answers;
    const { sign, cell } = givenLook(answer, Number(value === 1));
    const letter = answer.kind === "digit" ? grid.label(value as number) : sign;
    if (figure.kind === "text" && figure.text === letter) return figures;
    return figures.with(first, {
      ...figure,
      letter,
      key: answer.kind === "digit" ? undefined : say("key.given", { sign, cell }),
    });
  }
  const told = figures.flatMap((each) => (each.name === null ? [] : [nameOfFigure(each), detailOf(each)])).join(" ");
  const facts = [
    [value ?? []].flat().join(" "),
    kind.at.kind === "arrow" ? site.direction : "",
    kind.at.kind === "edge" && kind.at.directed && !told.includes(site.cell.name)
      ? say("key.from", { cell: site.cell.name })
      : "",
  ].filter((fact) => fact !== "" && !` ${told} `.includes(` ${fact} `));
  if (facts.length === 0 && figures[first].name !== null) return figures;
  return figures.with(first, { ...figure, detail: [detailOf(figure) ?? [], ...facts].flat().join(", ") });
}

/** The regions or, failing those, the boxes that a rule is stated on. */
export function outlinedAreas(rules: Rules, grid: Grid): readonly (readonly Variable[])[] {
  if (rules.definition.regions || rules.definition.boxes) return grid.regions;
  if (!grid.isOversize) return boxesIn(rules.always(grid));
  // Stating the rules of a huge board takes long, so a usual one tells whether that could be of use.
  const usual = rules.gridFor(usualSize(rules.definition), { walls: [], settings: grid.settings });
  return boxesIn(rules.always(usual)).length > 0 ? boxesIn(rules.always(grid)) : [];
}

const boxesIn = remembered((always: readonly Statement[]): (readonly Variable[])[] => [
  ...new Set(always.flatMap(({ grid, constraint: { on } }) => (grid.boxLists.has(on) ? [on] : []))),
]);

/** Where signs between digits are the only clues, each cell is a square of its own, and the signs stand in the gaps. */
function isSpacedOut({ definition, kinds }: Rules): boolean {
  const { grid, regions, walls } = definition;
  const signs = kinds.filter(({ isGiven }) => !isGiven);
  const hasOnlySigns = signs.length > 0 && signs.every((kind) => isChevron(kind) && !kind.draw);
  return hasOnlySigns && !(grid ?? regions ?? walls) && answersOf(definition).every(({ kind }) => kind === "digit");
}

/** Penpa+ has its own grid in place of those squares, and its own symbols for some signs. */
export function penpaStyleOf(rules: Rules): PenpaStyle | undefined {
  const symbols = rules.definition.links?.penpa;
  if (symbols)
    return { look: ({ sign }) => (sign === "" ? {} : symbols[sign ?? ""] && { symbol: [...symbols[sign ?? ""]] }) };
  return isSpacedOut(rules) ? { grid: "solid", look: ({ layer }) => (layer === "ground" ? {} : undefined) } : undefined;
}

export function drawn(figures: Figures | undefined): Figure[] {
  if (Array.isArray(figures)) return figures.flatMap(drawn);
  if (figures === false) return [];
  if (!(figures as Figure)?.layer) throw new TypeError("it must give what `draw` makes, or a list of that");
  return [figures as Figure];
}

/** The numbers outside that a player is done with fade. */
function faded(figures: Figure[], placed: Placed, marked: Marked): Figure[] {
  if (placed.kind.draw || placed.kind.at.kind !== "outside") return figures;
  const done = doneOf(placed, marked);
  if (placed.site.direction === "up" || placed.site.direction === "left") done.reverse();
  return figures.map((figure, index) => (done[index] ? { ...figure, tone: "faint" } : figure));
}

const cluesByKind = remembered(({ clues }: Setup) => {
  const lists = new Map<ClueKind, Clue[]>(clues.map(({ kind }) => [kind, []]));
  for (const { kind, clue } of clues) lists.get(kind)?.push(clue);
  return lists;
});

/** One of a puzzle's clues. */
export function figuresOf(rules: Rules, setup: Setup, placed: Placed): Figure[] {
  const [{ grid }, { kind, clue }] = [setup, placed];
  if (!kind.draw) return usualFigures(grid, placed, looksOf(rules).get(kind));
  return authored(`${rules.sourceOf(kind).where}, its drawing`, () =>
    withWords(grid, placed, drawn(kind.draw?.(clue, grid, cluesByKind(setup).get(kind) ?? []))),
  );
}

/** Where kinds mix freely, their clues may meet, and links look each up by its kind. */
function clueFigures(rules: Rules, setup: Setup, marked: Marked): Figure[] {
  if (!rules.definition.list)
    return setup.clues.flatMap((placed) => faded(figuresOf(rules, setup, placed), placed, marked));
  const figures = setup.clues.flatMap((placed, index) =>
    figuresOf(rules, setup, placed).map((figure) => ({ ...figure, clue: { id: placed.kind.id, index } })),
  );
  return untangled(setup.grid.size, figures);
}

/** Lists of numbers outside stand so far apart, in cells. */
const LIST_PITCH = 0.75;

export function pictureOf(rules: Rules, setup: Setup, marks: readonly Mark[] = [], inPlay = false): Picture {
  const [{ definition }, { grid, clues }] = [rules, setup];
  const marked = markedOf(setup, marks, inPlay);
  const { chain } = chainOf(grid);
  const areas = outlinedAreas(rules, grid);
  const squares = areas.length === 0 && isSpacedOut(rules) ? grid.cells.map(({ at }) => draw.box(at)) : [];
  const usualGrid = grid.track ? (grid.track.mark === "fence" ? "dots" : "dashed") : "solid";
  return {
    grid: definition.grid ?? (squares.length > 0 ? "none" : usualGrid),
    paleShading: hasPaleShading(rules) || grid.answers.length > 1 || undefined,
    ...(definition.band && { band: definition.band }),
    shows: definition.play?.drawn?.map(Boolean),
    pitch: clues.some(({ kind, value }) => kind.at.kind === "outside" && Array.isArray(value)) ? LIST_PITCH : undefined,
    figures: [
      ...squares,
      ...(definition.regions ? regionFigures(grid, definition.regions.coloured ?? false) : []),
      ...draw.regions(
        areas.map((cells) => ({ cells: cells.map(({ at }) => at) })),
        grid.isJigsaw ? "region" : "box",
      ),
      ...grid.walls.map(({ at }) =>
        definition.walls?.within
          ? draw.gap(at, { key: say("key.gap") })
          : draw.block(at, { name: say("look.wall"), tone: wallTone(rules) }),
      ),
      ...(chain && marks.length > 0 ? chainFigures(chain, givensOf(setup), marks) : []),
      ...authored(`${rules.where}, its drawing`, () => (definition.draw ? drawn(definition.draw(grid, marked)) : [])),
      ...clueFigures(rules, setup, marked),
    ],
  };
}
