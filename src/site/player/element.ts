// <puzzlemill-puzzle>: the whole player, for any page.
import { sizeLimitFault } from "../../formats/limits.js";
import { genreOf } from "../../genres/index.js";
import { InputError } from "../../grid/errors.js";
import { element } from "../dom.js";
import theme from "../theme.css";
import type { Playable } from "./game.js";
import style from "./player.css";
import { Player } from "./player.js";

const TAG = "puzzlemill-puzzle";
const FETCH_TIMEOUT = 30_000;

/** A record or a bare puzzle, or one from a collection. Ajv is left out, since it needs `eval`, which many pages forbid. */
function playable(data: unknown, index: number): Playable {
  const { puzzles } = (data ?? {}) as { puzzles?: unknown };
  const puzzle = (Array.isArray(puzzles) ? puzzles[index] : data) as Playable | undefined;
  const { width, height, depth = 1 } = puzzle?.size ?? {};
  if (
    typeof puzzle?.genre !== "string" ||
    !puzzle.clues ||
    ![width, height, depth].every((side) => Number.isInteger(side) && Number(side) > 0)
  ) {
    throw new InputError("It needs a genre, a size and clues.");
  }
  const genre = genreOf(puzzle.genre);
  const fault = sizeLimitFault(puzzle.size) ?? genre.validate(puzzle);
  if (fault !== null) throw new InputError(`${fault}.`);
  return { ...puzzle, genre: genre.id };
}

class PuzzleElement extends HTMLElement {
  static readonly observedAttributes = ["src", "index", "no-rules"];
  private readonly root = this.attachShadow({ mode: "open" });
  private player?: Player;
  private given?: unknown;
  /** Counts loads, so that a slow one cannot replace a later one. */
  private loads = 0;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(theme + style);
    this.root.adoptedStyleSheets = [sheet];
    // A page may have set the property before this script arrived.
    if (Object.hasOwn(this, "puzzle")) {
      this.given = this.puzzle;
      Reflect.deleteProperty(this, "puzzle");
    }
  }

  get puzzle(): unknown {
    return this.given;
  }

  set puzzle(data: unknown) {
    this.given = data;
    void this.load();
  }

  connectedCallback(): void {
    void this.load();
  }

  attributeChangedCallback(): void {
    void this.load();
  }

  disconnectedCallback(): void {
    void this.load();
  }

  private async load(): Promise<void> {
    const load = ++this.loads;
    this.player?.close();
    this.player = undefined;
    // This lets several attributes change together, and the parser reach the element's own content.
    await (document.readyState === "loading"
      ? new Promise((done) => document.addEventListener("DOMContentLoaded", done))
      : null);
    if (load !== this.loads || !this.isConnected) return;
    try {
      const data = await this.read();
      if (load !== this.loads) return;
      this.player = new Player(
        playable(data, Number(this.getAttribute("index"))),
        !this.hasAttribute("no-rules"),
        (detail) => this.dispatchEvent(new CustomEvent("solved", { detail, bubbles: true, composed: true })),
      );
      this.root.replaceChildren(this.player.node);
    } catch (error) {
      if (load !== this.loads) return;
      const cause =
        error instanceof InputError || error instanceof SyntaxError
          ? error.message
          : "Its clues are not in the genre's form.";
      this.root.replaceChildren(
        element("p", { class: "player", role: "alert" }, `This puzzle cannot be shown. ${cause}`),
      );
    }
  }

  private async read(): Promise<unknown> {
    if (this.given !== undefined) return this.given;
    const src = this.getAttribute("src");
    if (src === null) return JSON.parse(this.querySelector("script")?.textContent ?? "null");
    const response = await fetch(src, { signal: AbortSignal.timeout(FETCH_TIMEOUT) }).catch(() => null);
    if (!response?.ok) throw new InputError(`${src} could not be fetched${response ? ` (${response.status})` : ""}.`);
    return response.json();
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, PuzzleElement);
