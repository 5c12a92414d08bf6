import type { Font } from "fontkit";
import { readFileSync } from "node:fs";
import { loadOptional } from "../../optional.js";
import { dejaVuFile } from "../../render/fonts.js";
import { InputError } from "../../util/errors.js";

const { create } = await loadOptional("fontkit");

/** A font's file, which messages call `name`. */
export interface Face {
  name: string;
  bytes: Buffer;
  font: Font;
  /** Which font of a collection. */
  member?: string;
  /** Set on the user's. */
  own?: boolean;
  /** A face with small letters is set larger, since the type sizes were chosen for DejaVu's. */
  scale?: number;
}

/** `poster` is for a cover's title. `digit` and `given` are for boards, whose shapes are made to DejaVu Sans's measure. */
export type Role = "text" | "italic" | "heading" | "title" | "poster" | "label" | "strong" | "digit" | "given";

/** For each role, the faces to take a character from, in order, before those of other roles. They are read on first use. */
export type Faces = Record<Role, (() => Face)[]>;

export interface OwnFaces {
  font?: Face;
  boldFont?: Face;
  titleFont?: Face;
}

const dejaVus = new Map<string, Face>();

function dejaVu(style: string): () => Face {
  return () => {
    if (!dejaVus.has(style)) {
      const bytes = readFileSync(dejaVuFile(style));
      dejaVus.set(style, { name: `DejaVu${style}`, bytes, font: create(bytes) as Font });
    }
    return dejaVus.get(style)!;
  };
}

/** `plain` is one sans-serif family throughout, as large print and handouts want. */
export function facesOf(plain: boolean, { font, boldFont = font, titleFont = boldFont }: OwnFaces = {}): Faces {
  const [sans, bold] = [dejaVu("Sans"), dejaVu("Sans-Bold")];
  const chain = (own: Face | undefined, usual: string, last: () => Face): (() => Face)[] => [
    ...(own ? [() => own] : []),
    ...(plain ? [] : [dejaVu(usual)]),
    last,
    sans,
  ];
  return {
    text: chain(font, "SerifCondensed", sans),
    italic: chain(font, "SerifCondensed-Italic", sans),
    heading: chain(boldFont, "SerifCondensed-Bold", bold),
    title: chain(titleFont, "SerifCondensed-Bold", bold),
    poster: chain(titleFont, "SansCondensed-Bold", bold),
    label: chain(font, "SansCondensed", sans),
    strong: chain(boldFont, "SansCondensed-Bold", bold),
    digit: [sans],
    given: [bold],
  };
}

function scaleOf(font: Font): number {
  const letter = "x".charCodeAt(0);
  if (!font.hasGlyphForCodePoint(letter)) return 1;
  return Math.min(1.2, Math.max(1, (0.48 * font.unitsPerEm) / font.glyphForCodePoint(letter).bbox.maxY));
}

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** The user's font, tried on the `text` that it is to set, so that a bad one fails before any puzzle is made. */
export function ownFace(name: string, bytes: Buffer, text: string): Face {
  const refusal = (cause: string): InputError => new InputError(`Cannot use the font ${name}: ${cause}.`);
  const signature = bytes.toString("latin1", 0, 4);
  if (signature === "wOF2") throw refusal("WOFF2 cannot be embedded; use its .ttf or .otf");
  if (!["\0\x01\0\0", "true", "OTTO", "ttcf", "wOFF"].includes(signature)) {
    throw refusal("it is not a TrueType or OpenType file");
  }
  try {
    const opened = create(bytes);
    const font = "fonts" in opened ? opened.fonts[0] : opened;
    if (!("glyf" in font || "CFF " in font)) throw refusal("it has no outlines of a kind that a PDF can hold");
    if (font["OS/2"]?.fsType.noEmbedding) throw refusal("its licence forbids embedding it");
    const subset = font.createSubset();
    for (const word of `${ASCII} ${text}`.split(/\s+/)) {
      for (const glyph of font.layout(word).glyphs) subset.includeGlyph(glyph);
    }
    subset.encode();
    if (!(font.unitsPerEm > 0 && "post" in font)) throw refusal("it is damaged");
    return {
      name,
      bytes,
      font,
      member: font === opened ? undefined : (font.postscriptName ?? undefined),
      own: true,
      scale: scaleOf(font),
    };
  } catch (error) {
    throw error instanceof InputError ? error : refusal("it is damaged");
  }
}
