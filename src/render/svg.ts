import { InputError } from "../util/errors.js";
import { quoted } from "../util/text.js";
import { setText } from "./fonts.js";
import { escapeMarkup, haloMarkup, units, type TextShape } from "./markup.js";
import { coloursOf, HALO, type Colour, type Drawing } from "./shapes.js";
import { svgFile } from "./svg-file.js";

/** A text as uses of glyph outlines, which it adds to `outlines` by element id. */
function lettering(
  { x, y, text, size, anchor, fill, bold = false, halo }: TextShape,
  colours: Record<Colour, string>,
  outlines: Map<string, string>,
): string {
  const { glyphs, width, em } = setText(text, bold);
  if (glyphs.some(({ glyph }) => glyph.id === 0))
    throw new InputError(`Pictures are set in DejaVu Sans, which cannot show ${quoted(text)}. Choose another sign.`);
  const uses = glyphs.map(({ glyph, x: along }) => {
    // An id always means the same outline, so several pictures can be inlined in one page.
    const id = `dejavu${bold ? "-bold" : ""}-${glyph.id}`;
    if (!outlines.has(id)) outlines.set(id, `<path id="${id}" d="${glyph.path.toSVG()}"/>`);
    return `<use xlink:href="#${id}" x="${along}"/>`;
  });
  const scale = Number((units(size) / em).toFixed(6));
  const left = anchor === "middle" ? x - (width * size) / em / 2 : x;
  const transform = `matrix(${scale} 0 0 ${-scale} ${units(left)} ${units(y)})`;
  const rim = halo ? haloMarkup(colours.paper, Math.round(units(HALO) / scale)) : "";
  return `<g aria-label="${escapeMarkup(text)}" fill="${colours[fill]}"${rim} transform="${transform}">${uses.join("")}</g>`;
}

/** A stand-alone SVG file. Its letters are outlines, so it looks the same whatever fonts the viewer has. */
export function toSvg(drawing: Drawing, title?: string): string {
  const outlines = new Map<string, string>();
  return svgFile(
    drawing,
    title,
    (shape) => lettering(shape, coloursOf(drawing), outlines),
    () => [...outlines.values()].join(""),
  );
}
