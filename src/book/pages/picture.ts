// The publisher's own pictures: PNG and JPEG files, made ready for a PDF without transparency.
import { loadOptional } from "../../optional.js";
import { InputError } from "../../util/errors.js";
import type { Pages } from "./pages.js";
import { INCH, LEAST_DPI, type Extent } from "./press.js";

const { default: PDFDocument } = await loadOptional("pdfkit");

/** Its width and height are in pixels, the right way up. A JPEG is embedded as it is. */
export type Picture = Extent & { name: string } & ({ jpeg: Buffer } | { rgb: Uint8Array });

const PNG_START = "\x89PNG\r\n\x1a\n";
const JPEG_START = "\xff\xd8\xff";
/** An A4 page at 600 dpi has 35 million. */
const MOST_PIXELS = 50_000_000;
/** From this orientation on, a camera has stored the picture on its side. */
const TURNED = 5;
const LEAST_SIDE = 1.2 * INCH;

/** `name` is what messages call it. A bad file fails here, before any puzzle is made. */
export async function pictureOf(name: string, bytes: Buffer): Promise<Picture> {
  const refusal = (cause: string): InputError => new InputError(`Cannot use the picture ${name}: ${cause}.`);
  const start = bytes.toString("latin1", 0, PNG_START.length);
  if (start.startsWith(JPEG_START)) {
    const size = jpegSize(bytes);
    if (!size) throw refusal("it is damaged");
    return { name, ...size, jpeg: bytes };
  }
  if (start !== PNG_START) throw refusal("it is not a PNG or JPEG file");
  if (!bytes.includes("IEND")) throw refusal("it is damaged");
  const [width, height] = bytes.length < 24 ? [0, 0] : [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  if (width * height > MOST_PIXELS) throw refusal(`it has over ${MOST_PIXELS / 1e6} million pixels`);
  const rgb = width * height > 0 ? await onWhite(bytes, { width, height }) : undefined;
  if (!rgb) throw refusal("it is damaged, or wholly transparent");
  return { name, width, height, rgb };
}

function jpegSize(bytes: Buffer): Extent | undefined {
  const [lastScan, end] = ["ffda", "ffd9"].map((marker) => bytes.lastIndexOf(marker, undefined, "hex"));
  if (lastScan < 0 || end < Math.min(lastScan, bytes.length / 2)) return undefined;
  const reader = new PDFDocument({ font: "", autoFirstPage: false }) as unknown as {
    openImage(bytes: Buffer): Extent & { orientation: number };
  };
  try {
    const { width, height, orientation } = reader.openImage(bytes);
    if (!(width * height > 0)) return undefined;
    return orientation < TURNED ? { width, height } : { width: height, height: width };
  } catch {
    return undefined;
  }
}

/** A PNG of any kind as three bytes a pixel. The renderer draws nothing of a file that it cannot read. */
async function onWhite(png: Buffer, { width, height }: Extent): Promise<Uint8Array | undefined> {
  const { renderAsync } = await loadOptional("@resvg/resvg-js");
  const size = `width="${width}" height="${height}"`;
  const image = `<image ${size} image-rendering="optimizeSpeed" href="data:image/png;base64,${png.toString("base64")}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`;
  const { pixels } = await renderAsync(svg, { font: { loadSystemFonts: false }, logLevel: "off" });
  const rgb = new Uint8Array(3 * width * height);
  let isSeen = false;
  for (let pixel = 0; pixel < width * height; pixel++) {
    // The colours come multiplied by their opacity.
    const opacity = pixels[4 * pixel + 3];
    isSeen ||= opacity > 0;
    for (let part = 0; part < 3; part++) rgb[3 * pixel + part] = pixels[4 * pixel + part] + 255 - opacity;
  }
  return isSeen ? rgb : undefined;
}

/** The points to a pixel at which a picture just covers a frame. */
export function coveringScale(picture: Extent, frame: Extent): number {
  return Math.max(frame.width / picture.width, frame.height / picture.height);
}

/** The largest size in a room at which a picture prints sharp. One of few pixels is still made large enough to see. */
export function sizeOf(picture: Extent, room: Extent): Extent {
  const least = LEAST_SIDE / Math.max(picture.width, picture.height);
  const scale = Math.min(room.width / picture.width, room.height / picture.height, Math.max(least, INCH / LEAST_DPI));
  return { width: scale * picture.width, height: scale * picture.height };
}

/** It covers the frame, and is reported if it would print blurred there. */
export function putPicture(pages: Pages, picture: Picture, frame: Extent & { x: number; y: number }): void {
  pages.put({ kind: "picture", picture, ...frame });
  const dpi = Math.round(INCH / coveringScale(picture, frame));
  if (dpi >= LEAST_DPI) return;
  const [width, height] = [frame.width, frame.height].map((side) => Math.ceil((side * LEAST_DPI) / INCH - 0.001));
  pages.warnings.push(
    `${picture.name} prints at ${dpi} dpi, but KDP asks for ${LEAST_DPI}. It needs ${width}x${height} pixels.`,
  );
}
