// The screens that the layout is made for, and what is wrong with it on one.

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

export const SCREENS = {
  laptop: { viewport: { width: 1366, height: 650 } },
  phone: phone(390, 720),
  "small phone": phone(375, 553),
  "phone held sideways": phone(720, 390),
};

/** In the page, of the player's element. The board must use either the screen's height or the width that it has. */
export function layoutFaults(host) {
  const root = host.shadowRoot;
  const [board, bar, panel] = [".board", ".bar", ".panel"].map((part) =>
    root.querySelector(part).getBoundingClientRect(),
  );
  const isWide = innerWidth > innerHeight;
  const faults = [...root.querySelectorAll(".board, .stage button:not([hidden])")].flatMap((node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const isOff = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    const isCut = node.matches("button") && (node.scrollWidth > node.clientWidth + 1 || right - left < 28);
    return isOff || isCut ? (node.ariaLabel ?? node.textContent) : [];
  });
  const spareHeight = innerHeight - (isWide ? board : panel).bottom;
  const spareWidth = host.offsetWidth - board.width - (isWide ? 252 : 0);
  const isLargest = getComputedStyle(root.querySelector(".board")).getPropertyValue("--cell") === "76px";
  if (spareHeight > 24 && spareWidth > 40 && !isLargest) faults.push(`${spareWidth} by ${spareHeight} pixels unused`);
  const isClear = isWide ? Math.min(bar.left, panel.left) >= board.right : panel.top >= board.bottom;
  return isClear ? faults : [...faults, "controls out of place"];
}
