// The files that lie beside the player's script.
import { element } from "./dom.js";

/** A page that loads the script as a module does not tell it which one it is. */
const own = globalThis.document && (document.currentScript ?? document.querySelector('script[src*="puzzlemill.js"]'));

export function assetUrl(name: string): URL {
  return new URL(name, (own as HTMLScriptElement | null)?.src || location.href);
}

const running = new Map<string, Promise<void>>();

/** Ends when the script has run or failed, or after some milliseconds. Those who ask meanwhile share the request. */
export function runScript({ href }: URL, patience: number): Promise<void> {
  const run =
    running.get(href) ??
    new Promise<void>((resolve) => {
      const script = element("script", { src: href, nonce: own?.nonce || undefined });
      script.onload = script.onerror = () => resolve();
      document.head.append(script);
      setTimeout(resolve, patience);
    }).finally(() => running.delete(href));
  running.set(href, run);
  return run;
}
