import type { Place } from "../board/types.js";
import type { XY } from "../render/shapes.js";
import { beginGesture, type Gesture } from "./gestures.js";
import type { Hand } from "./hand.js";
import { isPageZoomed } from "./pinning.js";
import type { Grip } from "./zoom.js";

/** Pointer events can lie far apart. The way between two is walked in steps of this part of a cell. */
const STRIDE = 0.1;

export interface Surface {
  node: HTMLElement;
  takesMoves(): boolean;
  /** Where in the drawing a point of the screen is. */
  pointOf(event: PointerEvent): XY;
  placeAt(point: XY): Place | null;
  /** Told of every step of a gesture, and whether it was the last. */
  onEdit(finished: boolean): void;
  /** `first` is the same object for as long as the two fingers stay down. */
  onPinch(first: Grip, now: Grip): void;
}

/** Turns pointer events into gestures: one finger writes, and two zoom and pan. */
export class Pointers {
  private active?: { gesture: Gesture; pointer: number; last: XY; cursor: Place };
  /** The first two fingers of a touch that began on the board. */
  private readonly fingers = new Map<number, XY>();
  private firstGrip?: Grip;
  /** Set while two fingers have moved, and the picture has not followed yet. */
  private nextFrame?: number;

  constructor(
    private readonly hand: Hand,
    private readonly surface: Surface,
    signal: AbortSignal,
  ) {
    // A second finger may land beside the board, and a first may leave it.
    const options = { signal, capture: true };
    window.addEventListener("pointerdown", (event) => this.addFinger(event), options);
    window.addEventListener("pointermove", (event) => this.move(event), options);
    window.addEventListener("pointerup", (event) => this.lift(event, true), options);
    // The browser has taken the touch for itself, so it was never meant as a move.
    window.addEventListener("pointercancel", (event) => this.lift(event, false), options);
    surface.node.addEventListener("pointerdown", (event) => this.begin(event));
    // Chromium takes a quick stroke for a fling, whatever `touch-action` says, and spends the next tap on stopping it.
    surface.node.addEventListener("touchmove", (event) => this.isUsingTouch && event.preventDefault(), {
      passive: false,
    });
    surface.node.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  private get isUsingTouch(): boolean {
    return this.active !== undefined || (this.fingers.size === 2 && !isPageZoomed());
  }

  private begin(event: PointerEvent): void {
    const { hand, surface } = this;
    if (event.pointerType === "touch") {
      if (!event.isPrimary) return;
      this.fingers.set(event.pointerId, [event.clientX, event.clientY]);
    }
    const last = surface.pointOf(event);
    const place = surface.placeAt(last);
    if (!surface.takesMoves() || this.active || !place || event.button === 1 || event.button > 2) return;
    surface.node.setPointerCapture(event.pointerId);
    surface.node.focus({ preventScroll: true });
    const { cursor } = hand;
    const { button, ctrlKey, metaKey, shiftKey } = event;
    const gesture = beginGesture(hand, place, button === 2 || ctrlKey, ctrlKey || metaKey || shiftKey);
    this.active = { gesture, pointer: event.pointerId, last, cursor };
    surface.onEdit(false);
  }

  /** However late a second finger lands, the first was part of a pinch, and all that it has drawn is taken back. */
  private addFinger(event: PointerEvent): void {
    if (event.pointerType !== "touch") return;
    if (event.isPrimary) this.fingers.clear();
    if (this.fingers.size !== 1) return;
    this.fingers.set(event.pointerId, [event.clientX, event.clientY]);
    this.firstGrip = this.grip();
    this.end(false);
  }

  private grip(): Grip | undefined {
    if (this.fingers.size !== 2) return;
    const [[x, y], [otherX, otherY]] = this.fingers.values();
    return { middle: [(x + otherX) / 2, (y + otherY) / 2], span: Math.max(1, Math.hypot(x - otherX, y - otherY)) };
  }

  private pinch(): void {
    if (this.nextFrame === undefined) return;
    cancelAnimationFrame(this.nextFrame);
    this.nextFrame = undefined;
    const [first, now] = [this.firstGrip, this.grip()];
    if (first && now && !isPageZoomed()) this.surface.onPinch(first, now);
  }

  private move(event: PointerEvent): void {
    if (this.fingers.has(event.pointerId)) {
      this.fingers.set(event.pointerId, [event.clientX, event.clientY]);
      // Each finger has an event of its own, and between the two a pan looks like a pinch.
      if (this.fingers.size === 2) this.nextFrame ??= requestAnimationFrame(() => this.pinch());
    }
    if (event.pointerId !== this.active?.pointer) return;
    // A quick finger turns corners between two frames. Only secure pages are told of those.
    const between = event.getCoalescedEvents?.() ?? [];
    for (const each of [...between, event]) this.walk(this.active, this.surface.pointOf(each));
    this.surface.onEdit(false);
  }

  private walk(active: NonNullable<Pointers["active"]>, [x, y]: XY): void {
    const { gesture, last } = active;
    active.last = [x, y];
    const steps = Math.ceil(Math.hypot(x - last[0], y - last[1]) / STRIDE);
    for (let step = 1; step <= steps; step++) {
      const place = this.surface.placeAt([
        last[0] + ((x - last[0]) * step) / steps,
        last[1] + ((y - last[1]) * step) / steps,
      ]);
      if (place) gesture.move(place);
    }
  }

  private lift({ pointerId }: PointerEvent, completed: boolean): void {
    this.pinch();
    this.fingers.delete(pointerId);
    if (pointerId === this.active?.pointer) this.end(completed);
  }

  private end(completed: boolean): void {
    const { active, hand } = this;
    if (!active) return;
    this.active = undefined;
    if (completed) active.gesture.end?.();
    else {
      hand.game.history.rollBack();
      hand.cursor = active.cursor;
    }
    this.surface.onEdit(completed);
  }
}
