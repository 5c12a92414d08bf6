// The help with digits that a solver may switch off. It holds for every puzzle, and the browser remembers it.
import { load, store, storageKey } from "./storage.js";

export const settings = {
  /** A digit that is written leaves the pencil marks of its peers. */
  tidy: true,
  /** The cursor's houses, and the digits that equal its own, are tinted. */
  highlight: true,
  clashes: true,
};
export type Setting = keyof typeof settings;

const NAME = "player";
const changes = new EventTarget();

function read(): void {
  const saved = (load("settings", NAME) ?? {}) as Record<string, unknown>;
  for (const name of Object.keys(settings) as Setting[])
    if (typeof saved[name] === "boolean") settings[name] = saved[name];
}

export function choose(name: Setting, isOn: boolean): void {
  settings[name] = isOn;
  store("settings", NAME, settings);
  changes.dispatchEvent(new Event("change"));
}

/** Reads the settings, and tells of each change to them in this page or another. */
export function watchSettings(signal: AbortSignal, onChange: () => void): void {
  const catchUp = (): void => (read(), onChange());
  read();
  changes.addEventListener("change", onChange, { signal });
  window.addEventListener("storage", ({ key }) => key === storageKey("settings", NAME) && catchUp(), { signal });
  window.addEventListener("pageshow", ({ persisted }) => persisted && catchUp(), { signal });
}
