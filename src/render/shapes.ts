// The four shapes that SVG, PNG, PDF and the web player draw. Lengths are in cells; x runs right and y down.
import { HUE_LOOKS, HUES, type Hue } from "../board/tones.js";

/** Greys only, so that a picture prints as it looks. The web player gives the same names colours of its own. */
const GREYS = {
  paper: "#ffffff",
  ink: "#000000",
  grid: "#8c8c8c",
  /** The solver's digits, loops and borders. */
  answer: "#262626",
  /** The solver's crosses, dots and pencil marks. */
  note: "#666666",
  shade: "#505050",
  paleShade: "#d2d2d2",
  /** A cell that the solver knows to be unshaded. */
  unshaded: "#f2f2f2",
  blocked: "#e2e2e2",
  light: "#ececec",
  /** Lines across the cells that a printed step rests on. */
  hatch: "#b0b0b0",
  fog: "#a8a8a8",
  /** The hatching of a hue. */
  pattern: "#8c8c8c",
  /** What a hint supposes: its lines and digits, its shading, and the light of its bulbs. */
  trial: "#666666",
  trialShade: "#c4c4c4",
  trialGround: "#ececec",
} as const;
type HueColour = Hue | `${Hue}${"Pale" | "Wash" | "Band" | "Trim" | "Tint"}`;
export type Colour = keyof typeof GREYS | HueColour | "deepShade";

/** A colour that lies a share of the way from one to another. */
function between(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [one, other] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16));
    return Math.round(one + share * (other - one));
  });
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** The board's own colour on a dark screen. */
const DIMMED = "#c9cdd5";

/**
 * Each hue's colours, on a light screen, on a dark one, and in print. Pale lines must show on a wash, and digits on a
 * trim.
 */
export const HUE_COLOURS = new Map<Colour, readonly [light: string, dark: string, print: string]>(
  HUES.flatMap((hue) => {
    const { strong, pale } = HUE_LOOKS[hue];
    return [
      [hue, strong],
      [`${hue}Pale`, pale],
      [`${hue}Tint`, [pale[0], pale[1], GREYS.paper]],
      [`${hue}Wash`, [between(pale[0], GREYS.paper, 0.55), between(pale[1], DIMMED, 0.55), "#efefef"]],
      [`${hue}Band`, [pale[0], pale[1], "#e0e0e0"]],
      [`${hue}Trim`, [between(strong[0], pale[0], 0.3), between(strong[1], pale[1], 0.3), "#8c8c8c"]],
    ];
  }),
);

// Pale shading, where grey lines and shapes must show on it.
HUE_COLOURS.set("deepShade", ["#9db7e2", "#7f98c4", "#adadad"]);

export const PRINT_COLOURS = {
  ...GREYS,
  ...Object.fromEntries([...HUE_COLOURS].map(([name, [, , grey]]) => [name, grey])),
} as Record<Colour, string>;

const WITH_HUES = {
  ...PRINT_COLOURS,
  ...Object.fromEntries([...HUE_COLOURS].map(([name, [light]]) => [name, light])),
} as Record<Colour, string>;

/** For a picture file. In colour it keeps its patterns, since it cannot know its reader. */
export function coloursOf({ inColour }: Drawing): Record<Colour, string> {
  return inColour ? WITH_HUES : PRINT_COLOURS;
}

export type XY = readonly [x: number, y: number];

export interface Stroke {
  colour: Colour;
  width: number;
  /** The lengths of a dash and a gap. Every line starts with a whole dash. */
  dash?: readonly [dash: number, gap: number];
  /** Flat ("butt") unless given. Joins are round with round caps, and mitred otherwise. */
  cap?: "round" | "square";
}

/** The fill goes under the stroke. Either may be missing. */
export interface Paint {
  fill?: Colour;
  stroke?: Stroke;
}

export type Shape =
  | ({ type: "rect"; x: number; y: number; width: number; height: number } & Paint)
  | ({ type: "circle"; x: number; y: number; radius: number } & Paint)
  /** Separate open lines through their points. A fill closes each of them. */
  | ({ type: "path"; lines: readonly (readonly XY[])[] } & Paint)
  /** Set in DejaVu Sans. `y` is the baseline, `x` the middle or the start, and `size` the font size. */
  | {
      type: "text";
      x: number;
      y: number;
      text: string;
      size: number;
      anchor: "middle" | "start";
      fill: Colour;
      bold?: boolean;
      /** Set where it has no room to grow for print. */
      fixed?: boolean;
      /** Set where it stands on a line, from which a rim of paper sets it off. */
      halo?: boolean;
    };

/** Shapes to paint in order, on paper of this size. The margin is included. */
export interface Drawing {
  width: number;
  height: number;
  shapes: Shape[];
  /** Whether a picture file gives it the hues of a screen, rather than the greys of print. */
  inColour?: boolean;
}

/** Stroke widths are even numbers of pixels at 64 to a cell, which keeps bitmaps sharp. */
export const THIN = 2 / 64;
export const MEDIUM = 4 / 64;
export const THICK = 6 / 64;
export const HEAVY = 8 / 64;

/** The width of the stroke that makes a text's halo. */
export const HALO = 4 / 64;

export const DIGIT_HEIGHT = 0.73;
export const DIGIT_WIDTH = 0.68;

/** Digits or capitals centred on a point, made smaller if they would be wider than `room`. */
export function label(
  [x, y]: XY,
  text: string,
  size: number,
  fill: Colour,
  room = 0.84,
  bold = false,
): Shape & { type: "text" } {
  const fitted = Math.min(size, room / (DIGIT_WIDTH * text.length));
  return { type: "text", x, y: y + (DIGIT_HEIGHT * fitted) / 2, text, size: fitted, anchor: "middle", fill, bold };
}

/** A label at no more than a font size, about the same centre. Other shapes stay as they are. */
export function atMostSize(shape: Shape, size: number): Shape {
  if (shape.type !== "text" || shape.size <= size) return shape;
  return { ...shape, size, y: shape.y - (DIGIT_HEIGHT * (shape.size - size)) / 2 };
}

export function square([x, y]: XY, side: number, paint: Paint): Shape {
  return { type: "rect", x: x - side / 2, y: y - side / 2, width: side, height: side, ...paint };
}

export function disc([x, y]: XY, radius: number, paint: Paint): Shape {
  return { type: "circle", x, y, radius, ...paint };
}

/** Nothing if there are no lines. */
export function strokes(lines: readonly (readonly XY[])[], stroke: Stroke): Shape[] {
  return lines.length === 0 ? [] : [{ type: "path", lines, stroke }];
}
