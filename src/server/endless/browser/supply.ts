// Gets puzzles from the API, one ahead of the player.
import type { Level, PuzzleRecord } from "../../../genre/genre.js";

export interface Choice {
  genre: string;
  size: string;
  level: Level;
  /** Options of a genre that has them, as an address spells them. */
  rules?: string;
  fog?: string;
  givens?: string;
}

/** Milliseconds for a crafted puzzle before a plain one will do: while a player waits, and while one is busy. */
const CRAFTING = { waiting: 2500, ahead: 8000 };
const [TRIES, LONGEST_PAUSE] = [6, 15_000];
/** Only against a dead connection: the server ends a request far sooner. */
const LONGEST_REQUEST = 120_000;

/** The status is 0 if no answer came. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly retryAfter = 1,
  ) {
    super(`The status is ${status}.`);
  }

  /** Whether it is the puzzle that was refused. Otherwise the server, or a proxy before it, is at fault. */
  get isAboutPuzzle(): boolean {
    return [400, 404, 422].includes(this.status);
  }

  get passes(): boolean {
    return this.status === 0 || this.status === 429 || this.status > 500;
  }
}

async function ask(path: string, signal: AbortSignal, body?: object): Promise<PuzzleRecord> {
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const limited = AbortSignal.any([signal, AbortSignal.timeout(LONGEST_REQUEST)]);
  const response = await fetch(`api/${path}`, { ...post, signal: limited }).catch(() => null);
  const data = await response?.json().catch(() => null);
  if (response?.ok && data) return data;
  if (!response || response.ok) throw new Refusal(0);
  throw new Refusal(response.status, Number(response.headers.get("retry-after")) || 1);
}

export class Supply {
  private ahead?: { key: string; puzzle: Promise<PuzzleRecord>; hurry: AbortController; drop: AbortController };

  /** `onDelay` hears of each refusal after which a request is tried again. */
  constructor(private readonly onDelay: (refusal: Refusal) => void) {}

  byId(id: string, signal: AbortSignal): Promise<PuzzleRecord> {
    return this.patiently(() => ask(`puzzles/${encodeURIComponent(id)}`, signal), signal);
  }

  /** The puzzle that was fetched ahead if it fits, or else a new one. */
  async take(choice: Choice, craftsQuickly: boolean, signal: AbortSignal): Promise<PuzzleRecord> {
    const { ahead } = this;
    this.ahead = undefined;
    if (ahead?.key === keyOf(choice)) {
      setTimeout(() => ahead.hurry.abort(), craftsQuickly ? CRAFTING.waiting : 0);
      signal.addEventListener("abort", () => ahead.drop.abort());
      const puzzle = await ahead.puzzle.catch(() => null);
      if (puzzle) return puzzle;
    }
    ahead?.drop.abort();
    const crafted = craftsQuickly && (await this.crafted(choice, [signal, AbortSignal.timeout(CRAFTING.waiting)]));
    return crafted || this.patiently(() => ask("generate", signal, requestOf(choice)), signal);
  }

  /** It asks only once for each style, so that a busy server is left to those who are waiting. */
  fetchAhead(choice: Choice): void {
    if (this.ahead?.key === keyOf(choice)) return;
    this.ahead?.drop.abort();
    const [hurry, drop] = [new AbortController(), new AbortController()];
    const puzzle = this.crafted(choice, [hurry.signal, drop.signal, AbortSignal.timeout(CRAFTING.ahead)]).then(
      (crafted) => crafted ?? ask("generate", drop.signal, requestOf(choice)),
    );
    puzzle.catch(() => {});
    this.ahead = { key: keyOf(choice), puzzle, hurry, drop };
  }

  private crafted(choice: Choice, signals: AbortSignal[]): Promise<PuzzleRecord | null> {
    return ask("generate", AbortSignal.any(signals), { ...requestOf(choice), style: "crafted" }).catch(() => null);
  }

  private async patiently(attempt: () => Promise<PuzzleRecord>, signal: AbortSignal): Promise<PuzzleRecord> {
    for (let tries = 1; ; tries++) {
      try {
        return await attempt();
      } catch (error) {
        if (signal.aborted || tries === TRIES || !(error instanceof Refusal && error.passes)) throw error;
        this.onDelay(error);
        // Unevenly, so that players who were refused together do not come back together.
        const pause = Math.min(1000 * error.retryAfter * (tries + Math.random() / 2), LONGEST_PAUSE);
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  }
}

function keyOf(choice: Choice): string {
  return JSON.stringify(requestOf(choice));
}

function requestOf({ genre, size, level, rules, fog, givens }: Choice): object {
  return { genre, size, difficulty: level, rules, givens, fog: fog && true };
}
