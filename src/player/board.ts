import { middleOf, placeKey } from "../board/marks.js";
import type { Place } from "../board/types.js";
import { titleOf } from "../formats/caption.js";
import { drawBoard, geometryOf, type View } from "../render/drawing.js";
import { MARGIN, type BoardGeometry } from "../render/geometry.js";
import type { XY } from "../render/shapes.js";
import { element } from "./dom.js";
import type { Hand } from "./hand.js";
import { words } from "./language.js";
import type { Message, Scene } from "./message.js";
import { isMode } from "./notes.js";
import { boxes, cursorMarkup, sidesMarkup } from "./overlay.js";
import { Pointers } from "./pointers.js";
import { RULER, rulers } from "./rulers.js";
import { screenSvg } from "./screen.js";
import { sizeLabel } from "./storage.js";
import { tintsMarkup } from "./tints.js";
import { along, Zoom, type Box } from "./zoom.js";

/** A solid's layers wrap rather than let a cell get narrower than this many pixels. */
const SMALLEST_CELL = 30;

/** The pixels of paper that the picture needs around it, besides its own margin, for the rows' and columns' numbers. */
export function rimFor(cell: number): number {
  return Math.max(4, Math.ceil(RULER + 1 - MARGIN * cell));
}

interface Showing {
  solved: boolean;
  printing: boolean;
  tone?: Message["tone"];
  scene?: Scene;
}

/** The board on the screen. */
export class BoardView {
  readonly node = element("div", { class: "board", tabindex: "0", role: "application", part: "board", dir: "ltr" });
  private readonly zoom = new Zoom(this.node);
  private readonly rulers = element("div", { "aria-hidden": "true" });
  /** Whether a message names cells. */
  private isNamed = false;
  private geometry: BoardGeometry;
  private layersPerRow?: number;
  /** All that the picture on the screen was drawn from. */
  private drawnFrom: unknown[] = [];
  private markup = "";
  private overlay = "";
  /** The height of the words under the board, in cells. */
  private footer = 0;
  private solved = false;

  /** `onEdit` is told of every step of a gesture, and whether it completed a move. */
  constructor(
    private readonly hand: Hand,
    signal: AbortSignal,
    onEdit: (finished: boolean) => void,
    onPan: () => void,
  ) {
    const { node } = this;
    const { puzzle } = hand.game;
    this.geometry = geometryOf(puzzle);
    node.ariaLabel = words.say("player.board", { genre: titleOf(puzzle, words), size: sizeLabel(puzzle.size) });
    node.addEventListener("pointerdown", () => node.classList.remove("keyboard"));
    node.addEventListener("keyup", ({ key }) => key === "Tab" && node.classList.add("keyboard"));
    new Pointers(
      hand,
      {
        node,
        onEdit,
        takesMoves: () => !this.solved,
        pointOf: (event) => this.pointOf(event),
        placeAt: (point) => this.geometry.placeAt(point),
        onPinch: (first, now) => {
          this.zoom.follow(first, now, this.geometry.width);
          onPan();
        },
      },
      signal,
    );
  }

  get isZoomed(): boolean {
    return this.zoom.scale > 1;
  }

  /** The drawing's width and height, in cells, where it has so many pixels across. */
  shapeIn(pixels: number): XY {
    return this.shapeOf(geometryOf(this.hand.game.puzzle, this.layersIn(pixels)));
  }

  /** Takes effect with the next `render`. */
  resize(pixels: number, cell: number): void {
    this.layersPerRow = this.layersIn(pixels);
    this.geometry = geometryOf(this.hand.game.puzzle, this.layersPerRow);
    this.node.style.setProperty("--cell", `${cell}px`);
    this.node.style.setProperty("--rim", `${rimFor(cell)}px`);
  }

  /** Zooms and pans so that some places lie in the frame, and tells where on the screen they then are. */
  panTo(places: readonly Place[]): Box {
    const box = this.boxOf(places);
    const { left, top, right, bottom } = this.node.getBoundingClientRect();
    const low: XY = [left + RULER, top + RULER];
    if (this.isZoomed) this.zoom.fit(box, [low, [right, bottom]]);
    // So little zoom only cuts off the edges.
    this.zoom.settle(this.zoom.scale < 1.15 ? 1 : undefined);
    return [this.zoom.pixelAt(box[0]), this.zoom.pixelAt(box[1])];
  }

  /** Moves the picture, and shrinks it if it must, so that some places lie in a part of the screen, until `settle`. */
  squeeze(places: readonly Place[], room: Box): void {
    this.zoom.fit(this.boxOf(places), room);
  }

  settle(): void {
    this.zoom.settle();
  }

  /** Numbers the rows and columns if a message names them or the board is zoomed, within a part of the screen. */
  renderRulers(view: Box): void {
    if (!this.isNamed && !this.isZoomed) return this.rulers.replaceChildren();
    const { geometry, zoom } = this;
    const corner = this.node.getBoundingClientRect();
    const inFrame = ([x, y]: XY): XY => [x - corner.x, y - corner.y];
    const origin = inFrame(zoom.pixelAt([0, 0]));
    const cell = (inFrame(zoom.pixelAt([1, 0]))[0] - origin[0]) / geometry.width;
    const pixelAt = (point: XY): XY => along((axis) => origin[axis] + cell * point[axis]);
    this.rulers.replaceChildren(...rulers(geometry, pixelAt, [inFrame(view[0]), inFrame(view[1])]));
  }

  /** A solved board is shown whole and without notes, and takes no more moves. */
  render(showing: Showing): void {
    const { game, tool } = this.hand;
    if (showing.solved && !this.solved) this.zoom.settle(1);
    this.solved = showing.solved;
    // Most renders only move the cursor, and a picture full of notes is dear to lay out.
    const from = [game.history.entries, showing.solved, showing.printing, showing.scene, this.layersPerRow];
    if (from.some((each, index) => each !== this.drawnFrom[index])) this.draw(showing);
    this.drawnFrom = from;
    const overlay = showing.printing ? "" : this.overlayOf(showing);
    if (overlay !== this.overlay) (this.node.querySelector(".overlay") as Element).innerHTML = this.overlay = overlay;
    this.isNamed = showing.scene?.targets !== undefined;
    // Typing needs a cursor; otherwise only someone at the keyboard does.
    this.node.classList.toggle("typing", isMode(tool));
  }

  private draw(showing: Showing): void {
    const drawing = drawBoard(this.hand.game.puzzle, { ...this.viewOf(showing), words });
    if (!showing.printing) this.footer = drawing.height - this.geometry.height;
    const markup = screenSvg(drawing, '<g class="overlay"></g>');
    if (markup === this.markup) return;
    this.node.innerHTML = this.markup = markup;
    this.node.append(this.rulers);
    this.overlay = "";
    this.node.style.setProperty("--columns", String(drawing.width));
    this.node.style.setProperty("--rows", String(drawing.height));
  }

  private shapeOf({ width, height }: BoardGeometry): XY {
    return [width, height + this.footer];
  }

  private layersIn(pixels: number): number {
    const { width, depth = 1 } = this.hand.game.puzzle.size;
    const most = Math.max(1, Math.floor(pixels / SMALLEST_CELL / (width + 0.5)));
    return Math.ceil(depth / Math.ceil(depth / most));
  }

  /** In shares of the picture. A whole row or column, and a place outside, take in the clues beyond them. */
  private boxOf(places: readonly Place[]): Box {
    const { geometry } = this;
    const { size, margins } = geometry;
    const spans = this.shapeOf(geometry).map((length, axis) => {
      const indices = places.map((at) => at[1 - axis]);
      const middles = places.map((at) => geometry.xy(at)[axis]);
      const [first, last, count] = [Math.min(...indices), Math.max(...indices), [size.width, size.height][axis]];
      const isWhole = first <= 0 && last >= count - 1;
      const [before, after] = axis === 0 ? [margins.left, margins.right] : [margins.top, margins.bottom];
      const low = before && (isWhole || first <= -1) ? 0 : Math.min(...middles) - 0.5;
      const high = after && (isWhole || last >= count) ? length : Math.max(...middles) + 0.5;
      return [Math.max(MARGIN, low) / length, Math.min(high / length, 1)];
    });
    return [along((axis) => spans[axis][0]), along((axis) => spans[axis][1])];
  }

  /** Paper cannot lift fog, and has its own width for a solid's layers. */
  private viewOf({ solved, printing, scene }: Showing): View {
    const { marks, notes, fogged } = this.hand.game;
    const pencil = [...notes.of("pencil"), ...notes.of("cornerNote")];
    const layersPerRow = printing ? undefined : this.layersPerRow;
    if (solved) return { layersPerRow, marks: marks.filter(({ value }) => value) };
    if (printing) return { marks, pencil };
    return {
      layersPerRow,
      marks: [...marks, ...(scene?.found ?? [])],
      trial: scene?.trial,
      pencil,
      fogged,
      inPlay: true,
    };
  }

  private overlayOf({ solved, tone, scene }: Showing): string {
    const { geometry } = this;
    const source = this.hand.counting?.source;
    const { island } = this.hand;
    const { reasons = [], trial = [], sides } = scene ?? {};
    // The tint would change the trial colour, and hide those of inside and outside.
    const supposed = new Set(trial.map((mark) => placeKey(middleOf(mark))));
    const tinted = sides ? [] : reasons.filter((at) => !supposed.has(placeKey(at)));
    const sided = new Set([...(sides?.inside ?? []), ...(sides?.outside ?? [])].map(placeKey));
    const outlined = reasons.filter((at) => !sided.has(placeKey(at)));
    return [
      solved ? "" : tintsMarkup(geometry, this.hand, scene?.targets !== undefined),
      sidesMarkup(geometry, sides),
      boxes(geometry, tinted, "reason"),
      boxes(geometry, outlined, "reason-edge"),
      // Under the targets, since a mistake is most often in the cell that was just filled.
      solved ? "" : cursorMarkup(geometry, this.hand.cursor),
      solved || !island ? "" : boxes(geometry, [island], "island"),
      solved || !source ? "" : boxes(geometry, [source], "source"),
      boxes(geometry, scene?.targets ?? [], `target ${tone}`),
    ].join("");
  }

  private pointOf({ clientX, clientY }: PointerEvent): XY {
    const { left, top, width } = (this.node.firstElementChild ?? this.node).getBoundingClientRect();
    const cell = width / this.geometry.width;
    return [(clientX - left) / cell, (clientY - top) / cell];
  }
}
