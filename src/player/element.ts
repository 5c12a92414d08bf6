// <puzzlemill-puzzle>: the whole player, for any page.
import { captionOf, hasFog, titleOf } from "../formats/caption.js";
import { InputError } from "../util/errors.js";
import boardStyle from "./board.css";
import digitStyle from "./digits.css";
import { button, element } from "./dom.js";
import { guardDoubleTaps } from "./double-taps.js";
import { englishFold, fetchWords, words } from "./language.js";
import messageStyle from "./message.css";
import style from "./player.css";
import { Player } from "./player.js";
import { rulesMarkup } from "./screen.js";
import { fetchData, playable, Unfetched, Unplayable } from "./source.js";
import stageStyle from "./stage.css";
import theme from "./theme.css";

const TAG = "puzzlemill-puzzle";
const fetchingWords = fetchWords();

/** The detail of an event that is not public. Endless play, which has no genres, writes about the puzzle with it. */
export type Describe = () => { name: string; title: string; rulesMarkup: string };

class PuzzleElement extends HTMLElement {
  static readonly observedAttributes = ["src", "index", "no-rules"];
  private readonly frame = element("div", { class: "frame" });
  private player?: Player;
  private given?: unknown;
  /** Whether the next word of `src` only reports what the element had before this script arrived. */
  private srcIsOld = this.hasAttribute("src");
  /** Counts loads, so that a slow one cannot replace a later one. */
  private loads = 0;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(theme + style + boardStyle + digitStyle + messageStyle + stageStyle);
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.frame);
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

  /** Of `src` and `puzzle`, the one that was set last counts. */
  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    if (name === "src") {
      if (value !== null && !this.srcIsOld) this.given = undefined;
      this.srcIsOld = false;
    }
    void this.load();
  }

  disconnectedCallback(): void {
    void this.load();
  }

  private async load(): Promise<void> {
    const load = ++this.loads;
    this.player?.close();
    this.player = undefined;
    if (fetchingWords) await fetchingWords;
    Object.assign(this.frame, { lang: words.language, dir: words.direction });
    this.notify("status", words.say("player.loading"));
    // This lets several attributes change together, and the parser reach the element's own content.
    await (document.readyState === "loading"
      ? new Promise((done) => document.addEventListener("DOMContentLoaded", done))
      : null);
    if (load !== this.loads || !this.isConnected) return;
    try {
      const data = await this.read();
      if (load !== this.loads) return;
      if (data === undefined) return this.notify("status", words.say("player.none"));
      const puzzle = await playable(data, this.getAttribute("index"));
      if (load !== this.loads) return;
      const page = { showRules: !this.hasAttribute("no-rules"), praise: () => this.getAttribute("solved-message") };
      this.player = new Player(puzzle, page, (detail) =>
        this.dispatchEvent(new CustomEvent("solved", { detail, bubbles: true, composed: true })),
      );
      this.frame.replaceChildren(this.player.node);
      this.player.arrange();
      const detail: Describe = () => ({
        name: titleOf(puzzle, words),
        title: captionOf(puzzle, {}, words).title,
        rulesMarkup: rulesMarkup(puzzle, hasFog(puzzle), words),
      });
      this.dispatchEvent(new CustomEvent("puzzlemill-internal-shown", { detail }));
    } catch (error) {
      if (load !== this.loads) return;
      const isTold = error instanceof InputError || error instanceof SyntaxError;
      const cause = isTold ? error.message : words.say("error.form");
      const isForeign = isTold && !(error instanceof Unplayable) && !words.isEnglish;
      const retry = error instanceof Unfetched ? [button([words.say("player.retry")], () => void this.load())] : [];
      this.notify("alert", `${words.say("error.unshown")} `, isForeign ? englishFold(cause) : cause, ...retry);
    }
  }

  /** While one puzzle gives way to the next the height stays, so that the page does not jump. */
  private notify(role: "status" | "alert", ...content: (Node | string)[]): void {
    const notice = element("p", { class: "player notice", role }, ...content);
    if (role === "status" && this.frame.offsetHeight > 0) notice.style.minHeight = `${this.frame.offsetHeight}px`;
    this.frame.replaceChildren(notice);
  }

  /** Undefined if the page has given nothing so far. */
  private async read(): Promise<unknown> {
    if (this.given !== undefined && this.given !== null) return this.given;
    const src = this.getAttribute("src");
    if (src !== null) return fetchData(src);
    const inline = this.querySelector("script")?.textContent;
    return inline === undefined ? undefined : JSON.parse(inline);
  }
}

if (!customElements.get(TAG)) {
  guardDoubleTaps(TAG);
  customElements.define(TAG, PuzzleElement);
}
