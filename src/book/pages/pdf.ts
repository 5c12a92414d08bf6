import { zlibSync } from "fflate";
import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import { loadOptional } from "../../optional.js";
import { DIGIT_HEIGHT } from "../../render/shapes.js";
import { hasBackwards } from "./direction.js";
import type { Face } from "./faces.js";
import type { Item, Pages } from "./pages.js";
import { fillWith, paint, type Canvas } from "./paint.js";
import { coveringScale, type Picture } from "./picture.js";
import type { Box, Extent } from "./press.js";
import type { TextStyle } from "./typesetter.js";

const { default: PDFDocument } = await loadOptional("pdfkit");

/** What surrounds the pages' contents. Pages are numbered from 1. */
export interface Margins {
  paper: Extent;
  top: number;
  left(page: number): number;
  /** Its running head and its number. */
  furniture(page: number): Item[];
}

interface Metadata {
  title: string;
  author?: string;
  /** A BCP 47 tag, which every file has. */
  language: string;
  /** Without them the file has no title or author either, and names no program. */
  bookmarks: boolean;
}

/** PDFKit would deflate with Node's zlib, whose bytes differ from one build of Node to another. */
class Document extends PDFDocument {
  override ref(data: object): PDFKit.PDFKitReference {
    const reference = super.ref(data) as PDFKit.PDFKitReference & { buffer: Uint8Array[] };
    const finalize = reference.finalize.bind(reference);
    reference.finalize = (): void => {
      if (reference.buffer.length > 0 && !("Filter" in reference.data)) {
        reference.buffer = [zlibSync(Buffer.concat(reference.buffer))];
        Object.assign(reference.data, { Filter: "FlateDecode" });
      }
      finalize();
    };
    return reference;
  }
}

const EPOCH = new Date(0);

/** The same pages give the same bytes. */
export async function toPdf(pages: Pages, margins: Margins, metadata: Metadata, signal?: AbortSignal): Promise<Buffer> {
  const doc = new Document({
    size: [margins.paper.width, margins.paper.height],
    margin: 0,
    lang: metadata.language,
    compress: false,
    autoFirstPage: false,
    // Given a default font, PDFKit would parse that file again at every use of it under another name.
    font: "",
    info: { CreationDate: EPOCH },
  });
  doc.info = metadata.bookmarks
    ? { Title: metadata.title, ...(metadata.author && { Author: metadata.author }), Creator: "puzzlemill" }
    : {};
  // PDFKit insists on a date. A fixed one that is never written keeps the bytes the same from run to run.
  Object.defineProperty(doc.info, "CreationDate", { value: EPOCH });
  const bytes = buffer(doc);
  const printer = new Printer(doc, pages);
  let parent = doc.outline;
  for (const [index, { items, bookmarks }] of pages.list.entries()) {
    doc.addPage();
    for (const { title, nested } of metadata.bookmarks ? bookmarks : []) {
      if (nested) parent.addItem(title);
      else parent = doc.outline.addItem(title);
    }
    for (const item of [...margins.furniture(index + 1), ...items]) {
      printer.print({ ...item, x: item.x + margins.left(index + 1), y: item.y + margins.top });
    }
    // Pausing between pages lets the finished ones drain, and Ctrl-C be heard.
    await setImmediate();
    signal?.throwIfAborted();
  }
  doc.end();
  return sealed(await bytes);
}

const PENS = { plain: "0 G", grey: "0.6 G", dotted: "0 G 1 J [0.01 4] 0 d" };

class Printer implements Canvas {
  private readonly names = new Map<Face, string>();

  constructor(
    private readonly doc: PDFKit.PDFDocument,
    private readonly pages: Pages,
  ) {}

  print(item: Item): void {
    const { doc } = this;
    const { x, y } = item;
    switch (item.kind) {
      case "drawing":
        return paint(this, item.draw(), item.cell, [x, y], item.palette);
      case "text":
        return this.inked(item.style.colour, () =>
          this.line(this.pages.resolved(item.text), item.style, x, y, item.backwards),
        );
      case "panel":
        return this.inked(item.colour, () => {
          const { width, height, radius } = item;
          (radius ? doc.roundedRect(x, y, width, height, radius) : doc.rect(x, y, width, height)).fill();
        });
      case "picture":
        return this.picture(item.picture, item);
      case "turned":
        doc.save().translate(x, y).rotate(item.degrees);
        item.items.forEach((each) => this.print(each));
        return void doc.restore();
      case "rule": {
        const [from, to, level] = [x, x + item.width, y].map((value) => value.toFixed(2));
        this.operators(`q ${PENS[item.pen ?? "plain"]} ${item.weight} w ${from} ${level} m ${to} ${level} l S Q`);
      }
    }
  }

  private inked(colour: string | undefined, draw: () => void): void {
    if (colour) this.operators(`q ${fillWith(colour)}`);
    draw();
    if (colour) this.operators("Q");
  }

  private picture(picture: Picture, frame: Box): void {
    const { doc } = this;
    const scale = coveringScale(picture, frame);
    const [width, height] = [scale * picture.width, scale * picture.height];
    const [x, y] = [frame.x + (frame.width - width) / 2, frame.y + (frame.height - height) / 2];
    doc.save().rect(frame.x, frame.y, frame.width, frame.height).clip();
    if ("jpeg" in picture) doc.image(picture.jpeg, x, y, { width, height });
    else {
      const form = { Width: picture.width, Height: picture.height, BitsPerComponent: 8, ColorSpace: "DeviceRGB" };
      const pixels = doc.ref({ Type: "XObject", Subtype: "Image", ...form });
      pixels.end(picture.rgb);
      doc.page.xobjects[`P${pixels.id}`] = pixels;
      doc.transform(width, 0, 0, -height, x, y + height).addContent(`/P${pixels.id} Do`);
    }
    doc.restore();
  }

  operators(text: string): void {
    this.doc.addContent(text);
  }

  text({ x, y, text, size, anchor, bold }: Parameters<Canvas["text"]>[0]): void {
    const align = anchor === "middle" ? "center" : "left";
    this.line(text, { role: bold ? "given" : "digit", size, leading: size, align }, x, y);
  }

  private line(line: string, style: TextStyle, at: number, y: number, backwards?: boolean): void {
    const runs = this.pages.type.runs(line, style, backwards);
    const total = runs.reduce((sum, { width }) => sum + width, 0);
    let x = at - { left: 0, center: total / 2, right: total }[style.align ?? "left"];
    for (const { face, text, width, isTab } of runs) {
      if (isTab) {
        this.tab(text, style.size, x + width / 2, y);
        x += width;
        continue;
      }
      // Given features, PDFKit lays out all the words at once, and so in the right order from the right.
      const features = hasBackwards(text) ? [] : undefined;
      this.doc
        .font(this.nameOf(face), style.size * (face.scale ?? 1))
        .text(text, x, y, { lineBreak: false, baseline: "alphabetic", features });
      x += width;
    }
  }

  /** In a line whose type has this size. */
  private tab(letter: string, size: number, x: number, y: number): void {
    const [side, middle] = [0.98 * size, y - (DIGIT_HEIGHT * size) / 2];
    const small = Math.max(this.pages.styles.leastType, 0.8 * size);
    this.print({ kind: "panel", x: x - side / 2, y: middle - side / 2, width: side, height: side, colour: "#000000" });
    const style = { role: "given", size: small, leading: small, align: "center", colour: "#ffffff" } as const;
    this.print({ kind: "text", x, y: middle + (DIGIT_HEIGHT * small) / 2, text: letter, style });
  }

  /** The document parses the bytes afresh, since a parsed font remembers what it has set, and that shows in a PDF. */
  private nameOf(face: Face): string {
    if (!this.names.has(face)) {
      this.names.set(face, `face${this.names.size}`);
      this.doc.registerFont(this.names.get(face)!, face.bytes, face.member);
    }
    return this.names.get(face)!;
  }
}

const ID = "/ID [<";
const DIGITS = 32;
/** How version 1 signed its files, as PDFKit writes a creator. */
const FIRST_SIGNATURE = "obj\n(puzzlemill)\n";

/** The file with its identifier, which follows all that has an offset, set to a digest of what comes before. */
function sealed(pdf: Buffer): Buffer {
  const at = pdf.lastIndexOf(ID);
  const digest = createHash("sha256").update(pdf.subarray(0, at)).digest("hex").slice(0, DIGITS);
  const copy = Buffer.from(pdf);
  copy.write(`${ID}${digest}> <${digest}>]`, at, "latin1");
  return copy;
}

/**
 * Tells a PDF that we wrote, and that nobody has changed since, from any other. It needs no metadata: the identifier
 * in a PDF's trailer is meant to be a digest of the file, and ours is a digest that we can work out again.
 */
export function isOurPdf(file: Buffer): boolean {
  // A viewer saves its reader's notes by adding to the file, with a second end.
  if (!file.includes(ID) || file.indexOf("%%EOF") !== file.lastIndexOf("%%EOF")) return false;
  return sealed(file).equals(file) || file.includes(FIRST_SIGNATURE);
}
