// The publisher's own pictures: PNG and JPEG files, made ready for a PDF without transparency.
import type { Pixels } from "../../generate/picture-rows.js";
import { decodePng, isPng } from "../../node/picture.js";
import { loadOptional } from "../../optional.js";
import { InputError } from "../../util/errors.js";
import type { Pages } from "./pages.js";
import { INCH, LEAST_DPI, type Box, type Extent } from "./press.js";

const { default: PDFDocument } = await loadOptional("pdfkit");

/** Its width and height are in pixels, the right way up. A JPEG is embedded as it is. */
export type Picture = Extent & { name: string } & ({ jpeg: Buffer } | { rgb: Uint8Array });

const JPEG_START = "\xff\xd8\xff";
/** From this orientation on, a camera has stored the picture on its side. */
const TURNED = 5;
const LEAST_SIDE = 1.2 * INCH;

/** `name` is what messages call it. A bad file fails here, before any puzzle is made. */
export async function pictureOf(name: string, bytes: Buffer): Promise<Picture> {
  const refusal = (cause: string): InputError => new InputError(`Cannot use the picture ${name}: ${cause}.`);
  if (isPng(bytes)) {
    const pixels = await decodePng(bytes, name);
    return { name, width: pixels.width, height: pixels.height, rgb: onWhite(pixels) };
  }
  if (bytes.toString("latin1", 0, JPEG_START.length) !== JPEG_START) throw refusal("it is not a PNG or JPEG file");
  const size = jpegSize(bytes);
  if (!size) throw refusal("it is damaged");
  return { name, ...size, jpeg: bytes };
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

/** Three bytes a pixel. */
function onWhite({ width, height, data }: Pixels): Uint8Array {
  const rgb = new Uint8Array(3 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const opacity = data[4 * pixel + 3] / 255;
    for (let part = 0; part < 3; part++)
      rgb[3 * pixel + part] = 255 - Math.round(opacity * (255 - data[4 * pixel + part]));
  }
  return rgb;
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
export function putPicture(pages: Pages, picture: Picture, frame: Box): void {
  pages.put({ kind: "picture", picture, ...frame });
  const dpi = Math.round(INCH / coveringScale(picture, frame));
  if (dpi >= LEAST_DPI) return;
  const [width, height] = [frame.width, frame.height].map((side) => Math.ceil((side * LEAST_DPI) / INCH - 0.001));
  pages.warnings.push(
    `${picture.name} prints at ${dpi} dpi, but KDP asks for ${LEAST_DPI}. It needs ${width}x${height} pixels.`,
  );
}
