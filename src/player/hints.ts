import type { Hint } from "../analyse/types.js";
import type { Mark } from "../board/marks.js";
import type { Puzzle } from "../genre/genre.js";
import { assetUrl } from "./assets.js";

export interface HintRequest {
  puzzle: Puzzle;
  marks: Mark[];
  shown: string[];
  /** Seconds. */
  timeout: number;
}

const TIMEOUT = 30;
/** Time for the worker's script to arrive, after which the worker is ended whatever it is doing. */
const GRACE = 30;

function startWorker(): Worker {
  const url = assetUrl("hints.js");
  if (url.origin === location.origin && url.protocol !== "file:") return new Worker(url);
  // A worker must come from the page's own origin, but may then load a script from another.
  const loader = new Blob([`importScripts(${JSON.stringify(url.href)})`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(loader));
}

/** Finds hints in a worker, which is fetched when the first is asked for. */
export class Hints {
  private worker?: Worker;
  private settle?: (hint: Hint | null) => void;

  /** Null if it was cancelled. Rejects if the worker cannot run. */
  async next(puzzle: Puzzle, marks: Mark[], shown: string[]): Promise<Hint | null> {
    this.cancel();
    const worker = (this.worker ??= startWorker());
    let timer: number | undefined;
    try {
      return await new Promise<Hint | null>((resolve, reject) => {
        const fail = (): void => {
          reject(new Error("The hint worker failed."));
          this.stop();
        };
        this.settle = (hint) => {
          this.settle = undefined;
          resolve(hint);
        };
        timer = window.setTimeout(fail, 1000 * (TIMEOUT + GRACE));
        worker.onerror = fail;
        worker.onmessage = ({ data }: MessageEvent<Hint | null>) => (data ? this.settle?.(data) : fail());
        worker.postMessage({ puzzle, marks, shown, timeout: TIMEOUT } satisfies HintRequest);
      });
    } finally {
      clearTimeout(timer);
    }
  }

  /** Drops the hint that is being looked for, if there is one. */
  cancel(): void {
    if (this.settle) this.stop();
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.settle?.(null);
  }
}
