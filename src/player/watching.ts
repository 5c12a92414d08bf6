// What a player must hear of from its surroundings. Each watch ends with its signal.

const TICK = 250;

/** Tells of the seconds that pass while the page is in sight. */
export function watchTime(signal: AbortSignal, onTick: (seconds: number) => void): void {
  let last = Date.now();
  const ticker = setInterval(() => {
    // A long gap means that the machine slept.
    const elapsed = Math.max(0, Math.min((Date.now() - last) / 1000, 2));
    last = Date.now();
    if (!document.hidden) onTick(elapsed);
  }, TICK);
  signal.addEventListener("abort", () => clearInterval(ticker));
}

export function watchSize(node: HTMLElement, signal: AbortSignal, onResize: () => void): void {
  const resizes = new ResizeObserver(onResize);
  resizes.observe(node);
  signal.addEventListener("abort", () => resizes.disconnect());
}

/** Tells when the page is scrolled or zoomed. */
export function watchView(signal: AbortSignal, onChange: () => void): void {
  for (const type of ["resize", "scroll"]) window.visualViewport?.addEventListener(type, onChange, { signal });
  window.addEventListener("scroll", onChange, { signal, capture: true });
}

/** Browsers differ in which of the two signs they give, so either may come twice. */
export function watchPrinting(signal: AbortSignal, onChange: (printing: boolean) => void): void {
  const media = matchMedia("print");
  media.addEventListener("change", () => onChange(media.matches), { signal });
  window.addEventListener("beforeprint", () => onChange(true), { signal });
  window.addEventListener("afterprint", () => onChange(media.matches), { signal });
  if (media.matches) onChange(true);
}
