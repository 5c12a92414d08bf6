// Each primitive as the nearest thing that Penpa has. Its colours are few, so some tones become dashes.
import { BAND, isCentre, moved, placesOf, regionsIn, WAYS, type Figure, type Picture } from "../../board/figures.js";
import type { Mark, MarkKind } from "../../board/marks.js";
import { isHue, type Tone } from "../../board/tones.js";
import type { Place, Point } from "../../board/types.js";
import type { PenpaLook, PenpaStyle } from "../../genre/formats.js";
import { INK, type PenpaLayers } from "./layers.js";

/** A cell given in 1, 3, 4 or 8 never counts as shaded. */
// prettier-ignore
const SURFACES: Partial<Record<Tone, number>> = {
  black: 4, slate: 3, faint: 8, pale: 99, glow: 7,
  grey: 99, blue: 5, orange: 10, green: 2, pink: 9, purple: 11, yellow: 7, red: 6, brown: 12, lime: 13, teal: 3,
};
// prettier-ignore
const STROKES: Partial<Record<Tone, number>> = {
  black: 2, blue: 9, orange: 14, green: 3, pink: 13, purple: 6, yellow: 17, red: 8, brown: 12, lime: 4, teal: 30,
};
const GREY_STROKE = 5;
const NUMBER = { usual: "1", arrow: "2", small: "5", medium: "6" } as const;

function symbolOf({ form, size, tone, rim }: Figure<"shape">): PenpaLook["symbol"] {
  const fill = tone === null ? 13 : tone === "white" ? 1 : tone === "black" ? 2 : rim ? 5 : 3;
  // A black dot looks larger than a white one.
  const small = size < 0.3 || tone === "black" ? "SS" : "S";
  return [fill, `${form}_${size > 0.6 ? "L" : size > 0.45 ? "M" : small}`];
}

function lookOf(figure: Figure, isDark: (at: Place) => boolean): PenpaLook {
  const tone = figure.tone ?? "white";
  const inkAt = (at: Place): number =>
    tone === "white" && figure.kind === "text"
      ? INK.white
      : !isCentre(at)
        ? INK.onPaper
        : isDark(at)
          ? INK.white
          : INK.black;
  switch (figure.kind) {
    case "text": {
      const { at, text, arrow, size = isCentre(at) ? 1 : 0.4 } = figure;
      // Penpa numbers its arrows up, left, right, down, and then the slanting ones.
      const way =
        arrow && ["up", "left", "right", "down", "up-left", "up-right", "down-left", "down-right"].indexOf(arrow);
      if (way !== undefined) return { number: [`${text}_${way}`, inkAt(at), NUMBER.arrow] };
      return { number: [text, inkAt(at), size < 0.35 ? NUMBER.small : size < 0.5 ? NUMBER.medium : NUMBER.usual] };
    }
    case "glyph":
      return { number: [figure.sign, inkAt(figure.at), isCentre(figure.at) ? NUMBER.usual : NUMBER.medium] };
    case "fill":
      return { surface: SURFACES[tone] };
    case "shape":
      return { symbol: symbolOf(figure) };
    case "line":
      if (figure.head) return { list: "arrows" };
      if (figure.width >= BAND && (tone === "grey" || !isHue(tone))) return { list: "nobulbthermo" };
  }
  return { stroke: STROKES[tone] ?? GREY_STROKE };
}

/** A straight line that runs on past its ends goes from corner to corner. */
function toCorners({ points, short = [0, 0] }: Figure<"line">): readonly Place[] {
  if (short[0] >= 0) return points;
  const step: Point = [points[1][0] - points[0][0], points[1][1] - points[0][1]];
  return [moved(points[0], step, -0.5), ...points.map((at) => moved(at, step, 0.5))];
}

function put(layers: PenpaLayers, figure: Figure, { surface, symbol, number, stroke, list, colour }: PenpaLook): void {
  const places = placesOf(figure);
  for (const at of places) {
    if (surface) layers.drawing.surface[layers.id(at)] = surface;
    if (symbol) layers.symbol(at, symbol);
    if (!number) continue;
    if (figure.kind === "text" && figure.corner) layers.cornerText(at, WAYS[figure.corner].step, number[0], number[1]);
    else layers.text(at, number);
  }
  if (list) layers.whole(list, places, colour);
  if (list && figure.kind === "line" && figure.head === "both") layers.whole(list, places.toReversed(), colour);
  if (!stroke) return;
  if (figure.kind === "line") layers.path(toCorners(figure), stroke);
  if (figure.kind === "edge") layers.drawing.lineE[layers.side(figure.at)] = stroke;
  if (figure.kind !== "outline") return;
  if (figure.style === "cage" || figure.style === "inset") layers.cage(figure.cells, figure.style === "cage");
  else if (figure.style !== "region") layers.outline([figure], stroke);
  if (figure.label) layers.label(figure.cells, figure.label);
}

/** So that it makes no difference whether a solver shades them too. */
export function shadeGivens(layers: PenpaLayers, givens: readonly Mark[], kinds: readonly MarkKind[]): void {
  const isShade = (kind: MarkKind): boolean => (kinds.includes("shaded") ? kind === "shaded" : kind !== "digit");
  for (const { kind, at, value } of givens)
    if (value && isShade(kind)) layers.drawing.surface[layers.id(at)] = SURFACES.faint!;
}

/** Copies the picture of an unsolved puzzle to the layers. A gap is left out of the link's list of cells instead. */
export function drawClues(layers: PenpaLayers, picture: Picture, style: PenpaStyle, clues: unknown): void {
  const isDark = (at: Place): boolean =>
    layers.drawing.surface[layers.id(at)] === SURFACES.black || layers.drawing.symbol[layers.id(at)]?.[0] === 2;
  layers.outline(regionsIn(picture), STROKES.black!);
  // A text's ink depends on what lies under it, and a step holds only one line, the widest.
  const rank = (figure: Figure): number => (figure.kind === "text" ? 9 : figure.kind === "line" ? figure.width : 0);
  for (const figure of picture.figures.toSorted((one, other) => rank(one) - rank(other))) {
    if (figure.makes !== "gap") put(layers, figure, style.look?.(figure, clues) ?? lookOf(figure, isDark));
  }
}
