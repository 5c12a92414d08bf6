import { escapeMarkup, shapeMarkup, textMarkup, units, type MarkupStyle } from "./markup.js";
import { coloursOf, type Drawing } from "./shapes.js";

/** A stand-alone SVG file. `definitions` is asked once all texts are drawn. */
export function svgFile(
  drawing: Drawing,
  title: string | undefined,
  text: MarkupStyle["text"],
  definitions = (): string => "",
): string {
  const { width, height, shapes } = drawing;
  const colours = coloursOf(drawing);
  const style: MarkupStyle = { colour: (name) => colours[name], text };
  const body = shapes.map((shape) => shapeMarkup(shape, style));
  const [wide, high] = [Math.ceil(units(width)), Math.ceil(units(height))];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${wide}" height="${high}" viewBox="0 0 ${wide} ${high}" role="img">`,
    ...(title === undefined ? [] : [`<title>${escapeMarkup(title)}</title>`]),
    `<defs>${definitions()}</defs>`,
    `<rect width="${wide}" height="${high}" fill="${colours.paper}"/>`,
    ...body,
    "</svg>\n",
  ].join("\n");
}

/** A file that leaves its letters to the viewer's fonts, for where ours cannot be loaded. */
export function toPlainSvg(drawing: Drawing, title?: string): string {
  return svgFile(drawing, title, (shape) =>
    textMarkup(shape, coloursOf(drawing)[shape.fill], ' font-family="DejaVu Sans, Verdana, sans-serif"'),
  );
}
