// The second tap of a double tap is meant for what the first one hit. If that has gone or moved, and another control
// lies under the finger by now, the tap is dropped. One of the two may be the page's own, such as "Play another".

const CONTROLS = "a, button, label, select, summary, .board";
/** Milliseconds and pixels within which two taps are one double tap. */
const [QUICK, NEAR] = [450, 32];

interface Tap {
  time: number;
  x: number;
  y: number;
  isOurs: boolean;
  /** What it hit, or the whole message if it hit one, with the controls that were there then. */
  area?: DOMRect;
  controls: Element[];
}

function hit(event: Event, selector: string): Element | undefined {
  return event.composedPath().find((node): node is Element => node instanceof Element && node.matches(selector));
}

function tapOf(event: PointerEvent, tag: string): Tap {
  const surface = hit(event, ".status") ?? hit(event, CONTROLS);
  return {
    time: event.timeStamp,
    x: event.clientX,
    y: event.clientY,
    isOurs: hit(event, tag) !== undefined,
    area: surface?.getBoundingClientRect(),
    controls: surface ? [surface, ...surface.querySelectorAll(CONTROLS)] : [],
  };
}

function repeats({ area, ...first }: Tap, { time, x, y, isOurs }: Tap): boolean {
  const isWithin = area !== undefined && x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;
  const isNear = Math.hypot(x - first.x, y - first.y) < NEAR;
  return (isOurs || first.isOurs) && isWithin && isNear && time - first.time < QUICK;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** For all players of a page, which are elements with this tag. */
export function guardDoubleTaps(tag: string): void {
  let last: Tap | undefined;
  let isDropped = false;
  const onDown = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const [tap, control] = [tapOf(event, tag), hit(event, CONTROLS)];
    isDropped = !!last && !!control && repeats(last, tap) && !last.controls.includes(control);
    // A third tap is no more meant for it than the second.
    last = isDropped && last ? { ...last, time: tap.time } : tap;
    if (isDropped) drop(event);
  };
  const onClick = (event: MouseEvent): void => {
    // The board acts before the click, which then goes to whatever that has brought up. A key's click has no detail.
    const isStray = last?.isOurs && last.controls[0]?.matches(".board") && !hit(event, ".board");
    if (event.detail > 0 && (isDropped || isStray)) drop(event);
  };
  window.addEventListener("pointerdown", onDown, true);
  window.addEventListener("click", onClick, true);
}
