import { captionOf } from "../../formats/caption.js";
import { button, clockTime, element } from "../dom.js";
import { fingerprint, sizeLabel } from "../feed.js";
import { load, storageKey, store } from "../storage.js";
import { BoardView } from "./board.js";
import { helpPanel, iconButton, rulesPanel, ToolPanel } from "./controls.js";
import { Game, type Playable } from "./game.js";
import { Hand } from "./hand.js";
import { Hints } from "./hints.js";
import { pressKey } from "./keys.js";
import { checkMessage, cursorWords, hintMessage, type Message } from "./message.js";
import { Sheet } from "./sheet.js";

export interface Result {
  id?: string;
  genre: string;
  seconds: number;
  hints: number;
}

interface Progress {
  sheet: unknown;
  seconds: number;
  hints: number;
}

const TICK = 250;

/** One puzzle in play, with its controls, its clock and its saved progress. */
export class Player {
  readonly node: HTMLElement;
  private readonly game: Game;
  private readonly hand: Hand;
  private readonly key: string;
  private readonly board: BoardView;
  private readonly panel: ToolPanel;
  private readonly hints = new Hints();
  private readonly closing = new AbortController();
  private readonly clock = element("span", { class: "clock", role: "timer", "aria-label": "Time" });
  private readonly status = element("div", { class: "status", role: "status" });
  private readonly spoken = element("div", { class: "unseen", "aria-live": "polite" });
  private readonly buttons = {
    undo: iconButton("Undo", () => this.travel("undo")),
    redo: iconButton("Redo", () => this.travel("redo")),
    restart: iconButton("Restart", () => this.restart()),
    check: button(["Check"], () => this.tell(checkMessage(this.game))),
    hint: button(["Hint"], () => void this.askForHint(), { class: "primary" }),
  };
  private message?: Message;
  private solved = false;
  private seconds = 0;
  private hintsTaken = 0;

  constructor(
    puzzle: Playable,
    showRules: boolean,
    private readonly onSolved: (result: Result) => void,
  ) {
    this.game = new Game(puzzle);
    this.hand = new Hand(this.game);
    this.key = fingerprint(puzzle);
    this.board = new BoardView(this.hand, (finished) =>
      finished ? this.finishMove() : this.board.render(false, this.message),
    );
    this.board.node.ariaLabel = `${this.game.genre.name} board, ${sizeLabel(puzzle.size)}. The arrow keys move the cursor.`;
    this.panel = new ToolPanel(this.hand, (edit) => this.act(edit));
    this.node = element(
      "div",
      { class: "player" },
      element("div", { class: "bar" }, this.clock, ...Object.values(this.buttons)),
      this.board.node,
      this.panel.node,
      this.status,
      this.spoken,
      ...(showRules ? [rulesPanel(captionOf(puzzle).rules)] : []),
      helpPanel(this.hand),
    );
    this.restore();
    this.listen();
  }

  close(): void {
    this.save();
    this.closing.abort();
    this.hints.stop();
  }

  private listen(): void {
    const { signal } = this.closing;
    this.node.addEventListener("keydown", (event) => this.onKey(event) && event.preventDefault());
    this.board.node.addEventListener("keyup", ({ key }) => key === "Tab" && this.board.node.classList.add("keyboard"));
    document.addEventListener("visibilitychange", () => document.hidden && this.save(), { signal });
    window.addEventListener("pagehide", () => this.save(), { signal });
    // The same puzzle may be open in another tab, whose moves this one must not overwrite.
    window.addEventListener("storage", ({ key }) => key === storageKey("progress", this.key) && this.restore(), {
      signal,
    });
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.restore(), { signal });

    const resizes = new ResizeObserver(([{ contentRect }]) => {
      this.board.fitLayers(contentRect.width);
      requestAnimationFrame(() => this.board.render(this.solved, this.message));
    });
    resizes.observe(this.node);
    let last = Date.now();
    const ticker = setInterval(() => {
      // A long gap means that the machine slept.
      const elapsed = Math.max(0, Math.min((Date.now() - last) / 1000, 2));
      last = Date.now();
      if (this.solved || document.hidden) return;
      this.seconds += elapsed;
      this.clock.textContent = clockTime(this.seconds);
    }, TICK);
    signal.addEventListener("abort", () => {
      clearInterval(ticker);
      resizes.disconnect();
    });
  }

  /** Whether the key was used. */
  private onKey(event: KeyboardEvent): boolean {
    const key = event.key.toLowerCase();
    if (event.altKey || (event.target as Element).closest("details")) return false;
    if (event.ctrlKey || event.metaKey) {
      if (key === "z" || key === "y") this.travel(key === "y" || event.shiftKey ? "redo" : "undo");
      return key === "z" || key === "y";
    }
    // After a click on a tool the keys still go to the board, but Space and Enter belong to the button.
    if (this.solved || (event.target !== this.board.node && (key === " " || key === "enter"))) return false;
    if (key === "h") void this.askForHint();
    else if (pressKey(this.hand, event)) {
      this.board.node.classList.add("keyboard");
      this.board.node.focus({ preventScroll: true });
      this.finishMove();
      this.spoken.textContent = cursorWords(this.hand);
    } else return false;
    return true;
  }

  private act(edit: () => void): void {
    edit();
    this.finishMove();
  }

  private finishMove(): void {
    if (this.game.sheet.commit()) this.changed();
    else this.render();
  }

  private travel(direction: "undo" | "redo"): void {
    this.game.sheet[direction]();
    this.changed();
  }

  /** Restarting is a move like any other, so a slip can be undone. */
  private restart(): void {
    this.game.sheet.erase(() => true);
    this.game.sheet.commit();
    this.seconds = this.hintsTaken = 0;
    this.changed();
  }

  private changed(): void {
    const wasSolved = this.solved;
    this.judge();
    this.save();
    if (!this.solved || wasSolved) return;
    const { id, genre } = this.game.puzzle;
    store("solved", this.key, true);
    this.onSolved({ id, genre, seconds: Math.floor(this.seconds), hints: this.hintsTaken });
  }

  private judge(): void {
    this.hints.cancel();
    this.solved = this.game.fault === null;
    const help = this.hintsTaken === 0 ? "" : `, with ${this.hintsTaken} ${this.hintsTaken === 1 ? "hint" : "hints"}`;
    this.tell(this.solved ? { tone: "solved", text: `Solved in ${clockTime(this.seconds)}${help}.` } : undefined);
  }

  private async askForHint(): Promise<void> {
    this.tell({ tone: "plain", text: "Looking for the next step…" });
    try {
      const hint = await this.hints.next(this.game.puzzle, this.game.marks);
      if (hint === null) return;
      if ("marks" in hint) this.hintsTaken++;
      this.tell(hintMessage(hint));
    } catch {
      const advice = location.protocol === "file:" ? "Hints need a web server." : "Check the connection and try again.";
      this.tell({ tone: "plain", text: `No hint could be fetched. ${advice}` });
    }
  }

  private tell(message?: Message): void {
    this.message = message;
    const action = message?.action;
    const follow = (): void => {
      this.act(() => action?.edit(this.game));
      this.board.node.focus({ preventScroll: true });
    };
    this.status.className = `status ${message?.tone ?? ""}`;
    this.status.replaceChildren(
      ...(message ? [element("p", {}, message.text)] : []),
      ...(action ? [button([action.label], follow)] : []),
    );
    this.render();
    if (message?.targets) this.status.scrollIntoView({ block: "nearest" });
  }

  private render(): void {
    const { sheet } = this.game;
    const focused = this.node.querySelector<HTMLButtonElement>("button:focus");
    this.board.render(this.solved, this.message);
    this.panel.render(this.solved);
    this.clock.textContent = clockTime(this.seconds);
    this.buttons.undo.disabled = !sheet.canUndo;
    this.buttons.redo.disabled = !sheet.canRedo;
    this.buttons.restart.disabled = sheet.entries.length === 0;
    this.buttons.check.disabled = this.buttons.hint.disabled = this.solved;
    // A button that is switched off or hidden drops the focus, and with it every shortcut.
    if (focused && (focused.disabled || focused.offsetParent === null)) this.board.node.focus({ preventScroll: true });
  }

  private save(): void {
    const { sheet } = this.game;
    if (sheet.entries.length === 0 && !sheet.canUndo && !sheet.canRedo) return;
    const progress = (withHistory: boolean): Progress => ({
      sheet: sheet.save(withHistory),
      seconds: this.seconds,
      hints: this.hintsTaken,
    });
    if (store("progress", this.key, progress(!this.solved)) || store("progress", this.key, progress(false))) return;
    if (!this.message) this.tell({ tone: "plain", text: "This browser is not keeping your progress." });
  }

  private restore(): void {
    const { sheet, seconds, hints } = (load("progress", this.key) ?? {}) as Partial<Progress>;
    this.game.sheet = new Sheet(sheet);
    this.seconds = Number(seconds) || 0;
    this.hintsTaken = Number(hints) || 0;
    this.judge();
  }
}
