import { loadOptional } from "../optional.js";
import { LOGO_MEDIA, type Logo } from "./brand.js";
import { dejaVuFile } from "./fonts.js";
import { CELL } from "./markup.js";
import type { Drawing } from "./shapes.js";
import { toSvg } from "./svg.js";

const { renderAsync } = await loadOptional("@resvg/resvg-js");

/** Cells shrink to keep a picture's longer side within this many pixels. */
const LONGEST_SIDE = 4096;

/** A PNG file's bytes. At the default 64 pixels to a cell, and at its multiples, lines fall on whole pixels. */
export async function toPng(drawing: Drawing, cellPixels = CELL): Promise<Buffer> {
  const pixels = Math.min(cellPixels, LONGEST_SIDE / Math.max(drawing.width, drawing.height));
  return svgToPng(toSvg(drawing), pixels / CELL);
}

/** The SVG's letters must be outlines. */
export async function svgToPng(svg: string, zoom = 1): Promise<Buffer> {
  const image = await renderAsync(svg, { fitTo: { mode: "zoom", value: zoom }, font: { loadSystemFonts: false } });
  return image.asPng();
}

/** A logo of any kind as a PNG file's bytes, so many pixels wide. Text in an SVG is set in DejaVu Sans. */
export async function logoPng({ type, width, height, base64 }: Logo, pixels: number): Promise<Buffer> {
  const size = `width="${width}" height="${height}"`;
  const image = `<image ${size} href="data:${LOGO_MEDIA[type]};base64,${base64}"/>`;
  const svg =
    type === "svg" ? Buffer.from(base64, "base64") : `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`;
  const font = {
    loadSystemFonts: false,
    fontFiles: ["Sans", "Sans-Bold"].map(dejaVuFile),
    defaultFontFamily: "DejaVu Sans",
  };
  return (
    await renderAsync(svg, { fitTo: { mode: "width", value: Math.ceil(pixels) }, font, logLevel: "off" })
  ).asPng();
}
