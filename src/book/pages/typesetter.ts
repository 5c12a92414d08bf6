import { loadOptional } from "../../optional.js";
import { InputError } from "../../util/errors.js";
import { fromTheLeft, hasBackwards, readsBackwards } from "./direction.js";
import type { Face, Faces, Role } from "./faces.js";
import { letterOf } from "./tabs.js";

const { LineBreaker } = await loadOptional("linebreak");

export type Align = "left" | "center" | "right";

export interface TextStyle {
  role: Role;
  size: number;
  /** From one baseline to the next. */
  leading: number;
  align?: Align;
  /** As "#rrggbb"; black if left out. */
  colour?: string;
}

/** A stretch of a line in one face and one direction. */
export interface Run {
  face: Face;
  text: string;
  width: number;
  /** Set if the text is one letter, which stands on a tab. */
  isTab?: boolean;
}

/** A page number that is not yet known is one character of the last private plane, which counts as three digits. */
export const FIRST_REFERENCE = 0x100000;
export const REFERENCES = /[\u{100000}-\u{10ffff}]/gu;

const CLUSTERS = /\P{M}[\p{M}\u200c\u200d]*|\p{M}+/gu;
const UNSEEN = /\p{Default_Ignorable_Code_Point}/u;
/** In font sizes, with a little air. */
const TAB_WIDTH = 1.08;
const MOST_NAMED = 20;

/** The pieces between which a line may break, each with the space that follows it. */
function wordsOf(text: string): string[] {
  return Array.from(new LineBreaker(text), ({ substring }) => substring);
}

/** Measures and breaks text, taking each character from the first face that has it. */
export class Typesetter {
  private readonly borrowed = new Map<Face, Set<string>>();
  private readonly advances = new Map<Face, Map<string, number>>();
  /** In font sizes, by role and text. Choosing a layout measures the same words again and again. */
  private readonly widths = new Map<string, number>();

  constructor(private readonly faces: Faces) {}

  /** A line from the left. `backwards` is the direction of its paragraph. */
  runs(line: string, { role, size }: TextStyle, backwards = readsBackwards(line)): Run[] {
    const pieces: Omit<Run, "width">[] = [];
    for (const cluster of line.replace(REFERENCES, "888").match(CLUSTERS) ?? []) {
      const letter = letterOf(cluster);
      if (letter) {
        pieces.push({ face: this.faces.given[0](), text: letter, isTab: true });
        continue;
      }
      const last = pieces.at(-1)?.isTab ? undefined : pieces.at(-1);
      const face = cluster === " " && last && has(last.face, " ") ? last.face : this.faceFor(cluster, role);
      if (last?.face === face) last.text += cluster;
      else pieces.push({ face, text: cluster });
    }
    const ordered = backwards || hasBackwards(line) ? fromTheLeft(pieces, backwards) : pieces;
    return ordered.map(({ face, text, isTab }) => ({
      ...{ face, text, isTab },
      width: size * (isTab ? TAB_WIDTH : (face.scale ?? 1) * this.advance(face, text)),
    }));
  }

  width(line: string, style: TextStyle): number {
    const key = `${style.role} ${line}`;
    let known = this.widths.get(key);
    if (known === undefined) {
      known = this.runs(line, { ...style, size: 1 }).reduce((sum, { width }) => sum + width, 0);
      this.widths.set(key, known);
    }
    return known * style.size;
  }

  /** A text's lines. A word wider than a line is broken, and what exceeds `most` lines becomes an ellipsis. */
  wrap(text: string, style: TextStyle, width: number, most = Infinity): string[] {
    const lines = [""];
    let used = 0;
    const add = (piece: string): void => {
      if (used > 0 && used + this.width(piece.trimEnd(), style) > width + 0.01) {
        lines.push("");
        used = 0;
      }
      lines[lines.length - 1] += piece;
      used += this.width(piece.replace("\n", ""), style);
    };
    for (const word of wordsOf(text)) {
      if (lines.length > most) break;
      if (this.width(word.trimEnd(), style) <= width + 0.01) add(word);
      else word.match(CLUSTERS)?.forEach(add);
      if (word.endsWith("\n")) used = Infinity;
    }
    const kept = lines.slice(0, most).map((line) => line.trim());
    if (lines.length <= most) return kept;
    const clusters = kept[most - 1].match(CLUSTERS) ?? [];
    while (clusters.length > 0 && this.width(`${clusters.join("")}…`, style) > width) clusters.pop();
    return kept.with(most - 1, `${clusters.join("").trimEnd()}…`);
  }

  /** The narrowest measure that takes no more lines, so that centred lines come out even. */
  balanced(text: string, style: TextStyle, width: number): number {
    const { length } = this.wrap(text, style, width);
    const least = Math.max(width / 2, ...wordsOf(text).map((word) => this.width(word.trimEnd(), style)));
    let measure = width;
    while (length > 1 && 0.96 * measure > least && this.wrap(text, style, 0.96 * measure).length === length) {
      measure *= 0.96;
    }
    return measure;
  }

  /** Whether every word fits a line. */
  keepsWords(text: string, style: TextStyle, width: number): boolean {
    return wordsOf(text).every((word) => this.width(word.trimEnd(), style) <= width);
  }

  /** What has been set in another font than the user's. */
  warnings(): string[] {
    return [...this.borrowed].map(([{ name }, chars]) => `${name} lacks ${named(chars)}; another font stands in.`);
  }

  private faceFor(cluster: string, role: Role): Face {
    const first = this.faces[role][0]();
    if (has(first, cluster)) return first;
    const other = [...this.faces[role], ...Object.values(this.faces).flat()].find((load) => has(load(), cluster))?.();
    if (!other) throw unprintable([cluster]);
    if (first.own) this.borrowed.set(first, (this.borrowed.get(first) ?? new Set<string>()).add(cluster));
    return other;
  }

  /** In font sizes. PDFKit lays out a word at a time, too. */
  private advance(face: Face, text: string): number {
    const known = this.advances.get(face) ?? new Map<string, number>();
    this.advances.set(face, known);
    let sum = 0;
    for (const word of text.split(/(?<= )/)) {
      if (!known.has(word)) known.set(word, face.font.layout(word).advanceWidth / face.font.unitsPerEm);
      sum += known.get(word)!;
    }
    return sum;
  }
}

/** Refuses a text with characters that no face has, before any work is spent on it. They would print as empty boxes. */
export function checkCharacters(faces: Faces, text: string): void {
  const all = Object.values(faces).flat();
  const missing = [...new Set(text.match(CLUSTERS))].filter((cluster) => !all.some((load) => has(load(), cluster)));
  if (missing.length > 0) throw unprintable(missing);
}

function unprintable(clusters: string[]): InputError {
  return new InputError(
    `The fonts lack ${named(clusters)}. Leave that out, or name a "font" that has it in a book's file.`,
  );
}

function named(clusters: Iterable<string>): string {
  const all = [...clusters];
  return all.slice(0, MOST_NAMED).join(" ") + (all.length > MOST_NAMED ? ` and ${all.length - MOST_NAMED} more` : "");
}

function has({ font }: Face, cluster: string): boolean {
  return [...cluster].every((char) => font.hasGlyphForCodePoint(char.codePointAt(0)!) || UNSEEN.test(char));
}
