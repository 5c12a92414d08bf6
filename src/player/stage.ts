// Where the board and its controls stand, and what of the board can be seen between them.
import type { Place } from "../board/types.js";
import { rimFor, type BoardView } from "./board.js";
import { element } from "./dom.js";
import { pinControls } from "./pinning.js";
import { clamp } from "./places.js";
import { RULER } from "./rulers.js";
import type { Box } from "./zoom.js";

/** In pixels. A board that fits no other way runs past the screen, unless fingers can zoom it. */
const CELL = { least: 20, leastForFingers: 9, ample: 48, most: 76 };
/** The narrowest column of controls beside the board, with its gap. See stage.css. */
const SIDE = 252;
/** About what the controls and a message take, above and under the board. */
const STACKED = 250;
/** What stands above the player shares the screen with it, up to this part of its height. */
const HEADER = 0.3;

type Controls = Record<"bar" | "panel" | "message" | "tip", HTMLElement>;

export class Stage {
  readonly node: HTMLElement;
  /** As wide as the stage, and a tenth as high as the screen is with the browser's bars out. */
  readonly gauge = element("div", { class: "gauge" });
  /** It is put on what must be scrolled into view. */
  private readonly marker = element("div", { class: "marker" });
  private isBeside = false;
  private arrangedFor = "";

  constructor(
    private readonly board: BoardView,
    private readonly controls: Controls,
  ) {
    const { bar, panel, message, tip } = controls;
    const side = element("div", { class: "side-by" }, panel, message, tip);
    this.node = element("div", { class: "stage" }, bar, board.node, side, this.gauge, this.marker);
  }

  /** Makes the board as large as fits the screen with its controls, beside it or under it. False if nothing is new. */
  arrange(): boolean {
    const { node, board, controls } = this;
    const { width, height: tenth, top } = this.gauge.getBoundingClientRect();
    if (width === 0 || this.arrangedFor === `${width} ${tenth}`) return false;
    this.arrangedFor = `${width} ${tenth}`;
    const above = top + scrollY;
    const height = 10 * tenth - (above < HEADER * 10 * tenth ? above : 0);
    const least = matchMedia("(pointer: coarse)").matches ? CELL.leastForFingers : CELL.least;
    const cellIn = (across: number, down: number): number => {
      const [columns, rows] = board.shapeIn(across);
      const within = (rim: number): number =>
        Math.min((across - rim - 4) / columns, clamp(least, (down - 2 * rim - 12) / rows, CELL.most));
      return within(rimFor(within(rimFor(0))));
    };
    const beside = width > 2 * SIDE ? cellIn(width - SIDE, height) : 0;
    this.isBeside = node.classList.toggle("beside", beside >= Math.min(CELL.ample, cellIn(width, height - STACKED)));
    if (this.isBeside) board.resize(width - SIDE, beside);
    else board.resize(width, cellIn(width, height - controls.bar.offsetHeight - controls.panel.offsetHeight));
    return true;
  }

  /** For what follows the screen, whenever it or the board has moved. */
  render(): void {
    const { bar, panel, message } = this.controls;
    pinControls({ board: this.board.node, top: bar, bottom: [panel, message], areBeside: this.isBeside });
    this.node.style.setProperty("--bar", `${bar.offsetHeight}px`);
    this.board.renderRulers(this.view());
  }

  /** Pans the board and scrolls the page to some places. Where a message leaves too little room, the picture gives way. */
  reveal(places: readonly Place[]): void {
    if (places.length === 0) return;
    const { bar, message } = this.controls;
    const isCovered = !this.isBeside && message.matches(":not(:empty, .aside)");
    const [[left, top], [right, bottom]] = this.board.panTo(places);
    const own = this.node.getBoundingClientRect();
    const over = this.isBeside ? 0 : bar.getBoundingClientRect().height;
    const under = isCovered ? message.getBoundingClientRect().height + 6 : 0;
    this.marker.style.cssText =
      `left: ${left - own.left}px; top: ${top - own.top}px; width: ${right - left}px; height: ${bottom - top}px;` +
      `scroll-margin: ${over + RULER}px 0 ${under}px`;
    bringIntoView(this.marker);
    this.marker.style.cssText = "";
    this.render();
    const [[x, y], end] = this.view();
    if (message.matches(":empty, .aside") || end[0] < x + 4 * RULER || end[1] < y + 4 * RULER) return;
    this.board.squeeze(places, [[x + RULER, y + RULER], end]);
    this.render();
  }

  /** A message that keeps off the keypad may lie under the screen's edge. */
  revealMessage(): void {
    if (this.controls.message.matches(".aside:not(:empty)")) bringIntoView(this.controls.message);
  }

  /** The part of the board that is on the screen, and under no control. */
  private view(): Box {
    const { bar, panel, message } = this.controls;
    const board = this.board.node.getBoundingClientRect();
    const { offsetLeft = 0, offsetTop = 0, width = innerWidth, height = innerHeight } = window.visualViewport ?? {};
    const low: [number, number] = [Math.max(board.left, offsetLeft), Math.max(board.top, offsetTop)];
    const high: [number, number] = [
      Math.min(board.right, offsetLeft + width),
      Math.min(board.bottom, offsetTop + height),
    ];
    for (const node of [bar, panel, message]) {
      const cover = node.getBoundingClientRect();
      if (cover.height === 0 || cover.left >= high[0] || cover.right <= low[0]) continue;
      if (this.isBeside) high[0] = cover.left;
      else if (node === bar) low[1] = Math.max(low[1], cover.bottom);
      else high[1] = Math.min(high[1], cover.top);
    }
    return [low, high];
  }
}

function bringIntoView(node: HTMLElement): void {
  node.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
}
