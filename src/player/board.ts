import { middleOf, placeKey } from "../board/marks.js";
import type { Place } from "../board/types.js";
import { titleOf } from "../formats/caption.js";
import { drawBoard, geometryOf, type View } from "../render/drawing.js";
import type { BoardGeometry } from "../render/geometry.js";
import type { XY } from "../render/shapes.js";
import { element } from "./dom.js";
import type { Hand } from "./hand.js";
import { words } from "./language.js";
import type { Message, Scene } from "./message.js";
import { isMode } from "./notes.js";
import { boxes, cursorMarkup, rulers, sidesMarkup } from "./overlay.js";
import { isPageZoomed } from "./pinning.js";
import { Pointers } from "./pointers.js";
import { screenSvg } from "./screen.js";
import { sizeLabel } from "./storage.js";
import { tintsMarkup } from "./tints.js";
import { Zoom } from "./zoom.js";

/** A solid's layers wrap rather than let a cell get narrower than this many pixels. */
const SMALLEST_CELL = 30;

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
  private geometry: BoardGeometry;
  private layersPerRow?: number;
  private markup = "";
  private height = 1;
  private solved = false;

  /** `onEdit` is told of every step of a gesture, and whether it completed a move. */
  constructor(
    private readonly hand: Hand,
    signal: AbortSignal,
    onEdit: (finished: boolean) => void,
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
        onPinch: (from, to) => isPageZoomed() || this.zoom.follow(from, to, this.geometry.width),
      },
      signal,
    );
  }

  fitLayers(pixels: number): void {
    const { puzzle } = this.hand.game;
    const { size } = puzzle;
    const layers = size.depth ?? 1;
    const most = Math.max(1, Math.floor(pixels / SMALLEST_CELL / (size.width + 0.5)));
    this.layersPerRow = Math.ceil(layers / Math.ceil(layers / most));
    this.geometry = geometryOf(puzzle, this.layersPerRow);
  }

  /** Pans a zoomed board to some places. */
  reveal(places: readonly Place[]): void {
    const { geometry, height } = this;
    const around = ([x, y]: XY): XY[] => [-1, 1].map((by) => [(x + by) / geometry.width, (y + by) / height]);
    this.zoom.reveal(places.flatMap((place) => around(geometry.xy(place))));
  }

  /** A solved board is shown whole and without notes, and takes no more moves. */
  render(showing: Showing): void {
    const { game, tool } = this.hand;
    if (showing.solved && !this.solved) this.zoom.reset();
    this.solved = showing.solved;
    const drawing = drawBoard(game.puzzle, { ...this.viewOf(showing), words });
    const markup = screenSvg(drawing, showing.printing ? "" : this.overlayOf(showing));
    if (markup !== this.markup) this.node.innerHTML = this.markup = markup;
    this.height = drawing.height;
    this.node.style.setProperty("--columns", String(drawing.width));
    this.node.style.setProperty("--rows", String(drawing.height));
    // Typing needs a cursor; otherwise only someone at the keyboard does.
    this.node.classList.toggle("typing", isMode(tool));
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
      scene?.targets ? rulers(geometry) : "",
    ].join("");
  }

  private pointOf({ clientX, clientY }: PointerEvent): XY {
    const { left, top, width } = (this.node.firstElementChild ?? this.node).getBoundingClientRect();
    const cell = width / this.geometry.width;
    return [(clientX - left) / cell, (clientY - top) / cell];
  }
}
