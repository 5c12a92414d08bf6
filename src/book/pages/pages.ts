// Pages as lists of things to print. Nothing is drawn until all are laid out, so a page can refer to a later one.
import { ENGLISH, type Parts, type Phrase, type Words } from "../../language/words.js";
import type { Drawing } from "../../render/shapes.js";
import { oneLine } from "../../util/text.js";
import { readsBackwards } from "./direction.js";
import type { Palette } from "./paint.js";
import type { Picture } from "./picture.js";
import { LEAST_LINE, type Extent } from "./press.js";
import type { Styles } from "./styles.js";
import { FIRST_REFERENCE, REFERENCES, type TextStyle, type Typesetter } from "./typesetter.js";

/** Measured in points from the top left of the room between a page's margins. */
export type Item = { x: number; y: number } &
  /** One line. `y` is its baseline, and `x` its left, middle or right, as its style says. */
  (
    | { kind: "text"; text: string; style: TextStyle; backwards?: boolean }
    | { kind: "rule"; width: number; weight: number; pen?: "grey" | "dotted" }
    | { kind: "drawing"; cell: number; draw(): Drawing; palette?: Palette }
    | ({ kind: "panel"; colour: string; radius?: number } & Extent)
    /** It covers its frame, and what is left over is cut off. */
    | ({ kind: "picture"; picture: Picture } & Extent)
    /** Its items are measured from its point, and turned clockwise about it. */
    | { kind: "turned"; degrees: number; items: Item[] }
  );

export interface Page {
  items: Item[];
  bookmarks: { title: string; nested: boolean }[];
  /** The part of the book that it lies in. */
  section: string;
  /** An `opening` page has a number but no running head, and a `bare` one has neither. */
  kind: "usual" | "opening" | "bare";
}

export interface Column {
  x: number;
  width: number;
}

/** In font sizes. */
const LONGEST_LINE = 36;

export function baselineOf({ size, leading }: TextStyle): number {
  return leading / 2 + 0.3 * size;
}

export class Pages implements Extent {
  readonly width: number;
  readonly height: number;
  readonly words: Words;
  readonly list: Page[] = [];
  /** How far the last page is filled. */
  y = 0;
  section = "";
  /** The boards so far, for warnings: the side of a cell, and the size of the smallest type. */
  readonly boards: { name: string; cell: number; type: number; toSolve: boolean }[] = [];
  readonly warnings: string[] = [];
  /** Loose pages have no right-hand side. */
  private readonly isBound: boolean;
  private readonly references = new Map<string, string>();
  private readonly numbers = new Map<string, number>();

  constructor(
    room: Extent,
    readonly type: Typesetter,
    readonly styles: Styles,
    { words = ENGLISH, isBound = false } = {},
  ) {
    [this.words, this.isBound] = [words, isBound];
    ({ width: this.width, height: this.height } = room);
  }

  get whole(): Column {
    return { x: 0, width: this.width };
  }

  /** For running text: no wider than the eye can follow back. */
  get measure(): Column {
    const width = Math.min(this.width, LONGEST_LINE * this.styles.body.size);
    return { x: (this.width - width) / 2, width };
  }

  say(phrase: Phrase, parts?: Parts): string {
    return oneLine(this.words.say(phrase, parts));
  }

  add(kind: Page["kind"] = "usual"): void {
    this.list.push({ items: [], bookmarks: [], section: this.section, kind });
    this.y = 0;
  }

  /** Starts a right-hand page, after a blank one if need be. */
  addRight(kind: Page["kind"]): void {
    if (this.isBound && this.list.length % 2 === 1) this.add("bare");
    this.add(kind);
  }

  /** Starts a page unless this one has so much room left, or is empty. */
  need(height: number): void {
    if (this.y > 0 && this.y + height > this.height + 0.01) this.add();
  }

  /** A scratch copy of the rest of this page, on which to try whether something fits. */
  trial(): Pages {
    const trial = new Pages(this, this.type, this.styles, { words: this.words });
    trial.add();
    trial.y = this.y;
    return trial;
  }

  put(item: Item): void {
    this.list.at(-1)!.items.push(item);
  }

  /** What `write` puts is measured from a point, and turned about it. */
  turned(x: number, y: number, degrees: number, write: () => void): void {
    const { items } = this.list.at(-1)!;
    const first = items.length;
    write();
    items.push({ kind: "turned", x, y, degrees, items: items.splice(first) });
  }

  bookmark(title: string, nested = false): void {
    this.list.at(-1)!.bookmarks.push({ title, nested });
  }

  /** Text that stands for the number of the page on which `name` is, or will be, marked. */
  pageOf(name: string): string {
    if (!this.references.has(name)) {
      this.references.set(name, String.fromCodePoint(FIRST_REFERENCE + this.references.size));
    }
    return this.references.get(name)!;
  }

  mark(name: string): void {
    this.numbers.set(this.pageOf(name), this.list.length);
  }

  resolved(text: string): string {
    return text.replace(REFERENCES, (reference) => String(this.numbers.get(reference)));
  }

  rule(y: number, { x, width }: Column = this.whole, weight = LEAST_LINE, pen?: "grey" | "dotted"): void {
    this.put({ kind: "rule", x, y, width, weight, pen });
  }

  heightOf(text: string, style: TextStyle, width = this.width, most?: number): number {
    return this.type.wrap(text, style, width, most).length * style.leading;
  }

  /** Text from `top` down, in at most `most` lines. Returns where it ends. */
  write(text: string, style: TextStyle, top: number, column = this.whole, most?: number): number {
    const even = style.align === "center" && most === undefined;
    const lines = this.type.wrap(
      text,
      style,
      even ? this.type.balanced(text, style, column.width) : column.width,
      most,
    );
    lines.forEach((line, index) => this.line(line, style, top + index * style.leading, column, readsBackwards(text)));
    return top + lines.length * style.leading;
  }

  /** Running text, which goes on to further pages but leaves no single line behind or ahead. */
  paragraph(text: string, style: TextStyle, column = this.whole): void {
    const lines = this.type.wrap(text, style, column.width);
    const backwards = readsBackwards(text);
    const aligned: TextStyle = backwards && !style.align ? { ...style, align: "right" } : style;
    lines.forEach((line, index) => {
      const left = lines.length - index;
      this.need(style.leading * (index === 0 && left === 3 ? 3 : index === 0 || left === 2 ? Math.min(2, left) : 1));
      this.line(line, aligned, this.y, column, backwards);
      this.y += style.leading;
    });
    this.y += 0.45 * style.leading;
  }

  line(text: string, style: TextStyle, top: number, { x, width }: Column, backwards?: boolean): void {
    const along = { left: 0, center: 0.5, right: 1 }[style.align ?? "left"];
    this.put({ kind: "text", x: x + along * width, y: top + baselineOf(style), text, style, backwards });
  }
}
