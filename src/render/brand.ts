// A publisher's logo and colour, and the colours that stay readable beside it.
import { clampChroma, formatHex, oklch, parse, wcagContrast, type Oklch } from "culori";

/** Plain data, so that it can go to a thread. */
export interface Logo {
  type: "svg" | "png" | "jpg";
  width: number;
  height: number;
  base64: string;
}

export interface Brand {
  logo?: Logo;
  /** As #rrggbb. */
  accent?: string;
}

export const USUAL_ACCENT = "#1f5fbf";
export const LOGO_MEDIA = { svg: "image/svg+xml", png: "image/png", jpg: "image/jpeg" };

/** Any opaque CSS colour as #rrggbb; null for anything else. */
export function hexOf(text: string): string | null {
  const colour = parse(text.trim().toLowerCase());
  return colour && (colour.alpha ?? 1) === 1 ? formatHex(colour) : null;
}

/** White or black, whichever stands out more on a ground. */
export function inkOn(ground: string): string {
  return wcagContrast(ground, "#ffffff") >= wcagContrast(ground, "#000000") ? "#ffffff" : "#000000";
}

/** A colour, made just so much darker or lighter that it has this contrast with a ground. WCAG asks 4.5 of text. */
export function standingOut(colour: string, ground: string, contrast = 4.5): string {
  const start = oklch(colour) as Oklch;
  const end = Number(inkOn(ground) === "#ffffff");
  for (let percent = 0; percent < 100; percent++) {
    const moved = { ...start, l: start.l + ((end - start.l) * percent) / 100 };
    const hex = percent === 0 ? colour : formatHex(clampChroma(moved, "oklch"));
    if (wcagContrast(hex, ground) >= contrast) return hex;
  }
  return inkOn(ground);
}
