// When the whole page is zoomed, the controls follow the part of it that is on the screen, at their usual size.

export function isPageZoomed(): boolean {
  return (window.visualViewport?.scale ?? 1) > 1.02;
}

interface Parts {
  board: HTMLElement;
  top: HTMLElement;
  /** From the screen's edge inwards. */
  bottom: HTMLElement[];
  /** Whether they keep to the right, and not to the middle. */
  areBeside: boolean;
}

export function pinControls({ board, top, bottom, areBeside }: Parts): void {
  const view = window.visualViewport;
  const isZoomed = isPageZoomed();
  board.classList.toggle("in-zoomed-page", isZoomed);
  for (const node of [top, ...bottom]) node.style.removeProperty("transform");
  if (!view || !isZoomed) return;
  const { offsetLeft, offsetTop, width, height, scale } = view;
  const rect = board.getBoundingClientRect();
  const middle = offsetTop + height / 2;
  // Someone who has zoomed in on the rules wants to read them.
  const isOnBoard =
    rect.top < middle + height / 4 &&
    rect.bottom > middle - height / 4 &&
    rect.left < offsetLeft + width &&
    rect.right > offsetLeft;
  if (!isOnBoard) return;
  const pin = (node: HTMLElement, y: number): void => {
    const own = node.getBoundingClientRect();
    const x = offsetLeft + (width - own.width / scale) / (areBeside ? 1 : 2);
    node.style.transform = `translate(${x - own.left}px, ${y - own.top}px) scale(${1 / scale})`;
  };
  pin(top, offsetTop);
  let edge = offsetTop + height;
  for (const node of bottom) pin(node, (edge -= node.getBoundingClientRect().height / scale));
}
