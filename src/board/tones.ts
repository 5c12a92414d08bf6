// A tone is a colour on a screen and a pattern in print, so that no clue rests on colour alone.

/** The same in every medium: black and white, three greys, the glow of a lit cell, and the solver's two inks. */
export type Neutral = "black" | "white" | "pale" | "slate" | "faint" | "glow" | "answer" | "note";

type Shades = readonly [light: string, dark: string, print: string];
export type Dash = readonly [dash: number, gap: number];

/**
 * The patterns of thick lines. Each is a second stroke of a share of the line's width: a core, rungs, or beyond 1 an
 * edging. A thin line takes the dashes alone.
 */
// prettier-ignore
const PATTERNS = {
  plain: { share: 0 },
  edged: { share: 1.4 },
  "dash-edged": { share: 1.4, dash: [0.2, 0.13] },
  core: { share: 0.2 },
  beads: { share: 0.45, dash: [0, 0.25] },
  teeth: { share: 1, dash: [0.035, 0.09] },
  "dashed-core": { share: 0.2, dash: [0.16, 0.12] },
  blocks: { share: 1, dash: [0.25, 0.25] },
  "dotted-core": { share: 0.35, dash: [0.05, 0.07] },
  fringed: { share: 1.6, dash: [0.05, 0.12] },
  rungs: { share: 1, dash: [0.06, 0.3] },
  "long-dashes": { share: 0.5, dash: [0.7, 0.3] },
  /** A stripe of paper, which makes two lines of a thin one. */
  hollow: { share: -0.4 },
} as const;

export type Trim = keyof typeof PATTERNS;
export const TRIMS: Record<Trim, { share: number; dash?: Dash }> = PATTERNS;

export interface HueLook {
  /** For thin lines and text. */
  strong: Shades;
  /** For cells, shapes and thick lines, on which digits must show. */
  pale: Shades;
  /** Of a thin line. */
  dash?: Dash;
  /** Of a thick one. */
  trim?: Trim;
  /** The ways in which a cell is hatched in print, and whether in dashes or dots. */
  hatch?: readonly [ways: string, dash?: Dash];
}

const INK = "#707070";
const WASH = "#e0e0e0";

/** No two fill a cell alike, and no two draw a thick line alike. The earlier ones differ most. */
// prettier-ignore
const LOOKS = {
  grey:   { strong: ["#767b85", "#5f646e", "#606060"], pale: ["#d4d6da", "#a9adb6", "#d6d6d6"] },
  blue:   { strong: ["#1e88d6", "#1668a8", INK], pale: ["#aed4fa", "#8db1d8", WASH], dash: [0.2, 0.13], trim: "dash-edged", hatch: ["-"] },
  orange: { strong: ["#e3a054", "#bf8240", "#969696"], pale: ["#ffcf9c", "#d8ac7e", WASH], trim: "core", hatch: ["\\"] },
  green:  { strong: ["#16805c", "#0e6848", "#000000"], pale: ["#a9e2ae", "#8abd93", WASH], trim: "edged", hatch: ["|"] },
  pink:   { strong: ["#d14fa6", "#a83684", INK], pale: ["#fbc4e6", "#d3a3c4", WASH], dash: [0, 0.25], trim: "beads", hatch: ["-", [0, 0.25]] },
  purple: { strong: ["#8a4fc0", "#6c379c", "#404040"], pale: ["#d8bfe8", "#b79ccc", "#adadad"] },
  yellow: { strong: ["#b89600", "#8f7400", INK], pale: ["#faf09a", "#d3ca80", WASH], dash: [0.05, 0.12], trim: "fringed", hatch: ["/\\"] },
  red:    { strong: ["#d63b3b", "#ad2626", INK], pale: ["#fba59d", "#d38782", WASH], dash: [0.05, 0.2], trim: "rungs", hatch: ["-|"] },
  brown:  { strong: ["#c2571a", "#a3430d", INK], pale: ["#d3b9a0", "#b09a86", WASH], dash: [0.35, 0.15], trim: "dashed-core", hatch: ["/"] },
  lime:   { strong: ["#6f9c12", "#557a08", "#a8a8a8"], pale: ["#d8f08e", "#b4c978", WASH], dash: [0.25, 0.25], trim: "blocks", hatch: ["|", [0.125, 0.375]] },
  teal:   { strong: ["#0f9aa0", "#0a777c", INK], pale: ["#9ce6e0", "#80c0be", WASH], dash: [0.07, 0.07], trim: "dotted-core", hatch: ["-", [0.125, 0.375]] },
} as const satisfies Record<string, HueLook>;

export type Hue = keyof typeof LOOKS;
export type Tone = Neutral | Hue;

export const HUE_LOOKS: Record<Hue, HueLook> = LOOKS;
export const HUES = Object.keys(LOOKS) as Hue[];

export function isHue(tone: Tone | null): tone is Hue {
  return tone !== null && Object.hasOwn(LOOKS, tone);
}
