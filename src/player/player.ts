import { middleOf } from "../board/marks.js";
import type { Place } from "../board/types.js";
import { Attempt } from "./attempt.js";
import { BoardView } from "./board.js";
import { iconButton, ToolPanel } from "./controls.js";
import { button, clockTime, element } from "./dom.js";
import { Game, type Playable } from "./game.js";
import { Hand } from "./hand.js";
import { helpPanel, rulesPanel, settingsPanel } from "./help.js";
import { Hints } from "./hints.js";
import { listenForKeys } from "./keyboard.js";
import { commandOf, pressKey, type Command } from "./keys.js";
import { words } from "./language.js";
import { checkMessage, fullMessage, hintMessage, plainMessage, solvedMessage, type Message } from "./message.js";
import { MessageBox } from "./message-box.js";
import { cursorWords } from "./speech.js";
import { Stage } from "./stage.js";
import { tipOf, toolText } from "./tools.js";
import { watchPrinting, watchSize, watchTime, watchView } from "./watching.js";

export interface Result {
  id?: string;
  genre: string;
  seconds: number;
  hints: number;
}

/** One puzzle in play: it joins the board, the controls, the messages and the saved attempt. */
export class Player {
  readonly node: HTMLElement;
  private readonly game: Game;
  private readonly hand: Hand;
  private readonly attempt: Attempt;
  private readonly board: BoardView;
  private readonly panel: ToolPanel;
  private readonly stage: Stage;
  private readonly rules?: HTMLDetailsElement;
  private readonly hints = new Hints();
  private readonly closing = new AbortController();
  private readonly box = new MessageBox((command) => this.run(command));
  private readonly clock = element("span", { class: "clock", role: "timer", "aria-label": words.say("player.time") });
  private readonly tip = element("p", { class: "tip" });
  private readonly spoken = element("div", { class: "unseen", "aria-live": "polite" });
  private readonly buttons = {
    undo: iconButton("player.undo", () => this.run("undo")),
    redo: iconButton("player.redo", () => this.run("redo")),
    restart: iconButton("player.restart", () => this.restart()),
    check: button([words.say("player.check")], () => this.run("check")),
    hint: button([words.say("player.hint")], () => this.run("hint"), { class: "primary" }),
  };
  private readonly bar = element("div", { class: "bar" }, this.clock, ...Object.values(this.buttons));
  private solved = false;
  /** While the page is printed: whether the rules were open before. */
  private printing?: { rulesOpen: boolean };

  constructor(
    puzzle: Playable,
    /** What the page asks for. `praise` is its own words for a solved puzzle. */
    private readonly page: { showRules: boolean; praise(): string | null },
    private readonly onSolved: (result: Result) => void,
  ) {
    const { signal } = this.closing;
    this.game = new Game(puzzle);
    this.hand = new Hand(this.game);
    for (const [key, node] of Object.entries({ C: this.buttons.check, H: this.buttons.hint })) {
      if (this.game.lettered(key) !== undefined) continue;
      node.setAttribute("aria-keyshortcuts", key);
      node.title = words.say("player.key", { key });
    }
    this.rules = page.showRules ? rulesPanel(this.game) : undefined;
    this.attempt = new Attempt(this.game, signal, () => this.tellIfSolved());
    this.board = new BoardView(
      this.hand,
      signal,
      (finished) => (finished ? this.finishTouch() : this.renderDrag()),
      () => this.stage.render(),
    );
    this.panel = new ToolPanel(this.hand, (edit) => this.act(edit) && this.follow(this.hand.selected));
    this.stage = new Stage(this.board, {
      bar: this.bar,
      panel: this.panel.node,
      message: this.box.node,
      tip: this.tip,
    });
    this.node = element(
      "div",
      { class: "player" },
      this.stage.node,
      this.spoken,
      this.rules ?? "",
      settingsPanel(this.hand, signal, () => this.renderBoard()),
      helpPanel(this.hand),
    );
    this.tellIfSolved();
    this.listen(signal);
  }

  /** Fits the board and the controls to the page. Call it once the player is in one. */
  arrange(): void {
    if (!this.printing && this.stage.arrange()) this.render();
  }

  close(): void {
    this.closing.abort();
    this.hints.stop();
  }

  private listen(signal: AbortSignal): void {
    listenForKeys({ node: this.node, board: this.board.node, onKey: (event) => this.onKey(event) }, signal);
    watchView(signal, () => this.stage.render());
    watchPrinting(signal, (printing) => this.setPrinting(printing));
    watchSize(this.stage.gauge, signal, () => this.arrange());
    watchTime(signal, (seconds) => {
      const { totals } = this.attempt;
      if (!totals.finished) this.clock.textContent = clockTime((totals.seconds += seconds));
    });
  }

  /** Whether the key was used. */
  private onKey(event: KeyboardEvent): boolean {
    const command = commandOf(this.hand, event);
    if (command && this.run(command)) return true;
    if (this.solved || !pressKey(this.hand, event)) return false;
    this.board.node.classList.add("keyboard");
    this.board.node.focus({ preventScroll: true });
    this.act(() => {});
    this.follow([this.hand.cursor]);
    return true;
  }

  /** Whether there was anything to do. */
  private run(command: Command): boolean {
    const { message } = this.box;
    if (command === "undo" || command === "redo") {
      const places = this.placesChangedBy(() => this.attempt.travel(command));
      this.changed();
      this.follow(places);
    } else if (this.solved) return false;
    else if (command === "check") this.answer(checkMessage(this.game));
    else if (command === "hint") void this.askForHint();
    else if (command === "close" && message) this.tell(undefined);
    else if (command === "apply" && message?.action) this.act(() => message.action?.edit(this.game));
    else if ((command === "next" || command === "back") && this.box.step(command === "next" ? 1 : -1)) this.showScene();
    else return false;
    return true;
  }

  /** Whether the board has changed. */
  private act(edit: () => void): boolean {
    edit();
    const isMove = this.game.history.commit();
    if (isMove) this.changed();
    else this.render();
    this.spoken.textContent = cursorWords(this.hand);
    return isMove;
  }

  /** A digit takes notes with it all over the board, so those count only if nothing else has changed. */
  private placesChangedBy(edit: () => void): Place[] {
    const before = new Set(this.game.history.entries);
    edit();
    const after = new Set(this.game.history.entries);
    const changed = [...before, ...after].filter((mark) => before.has(mark) !== after.has(mark));
    const written = changed.filter(({ kind, pencil }) => !pencil && this.game.genre.markKinds.includes(kind));
    return (written.length > 0 ? written : changed).flatMap((mark) =>
      mark.to ? [mark.at, mark.to] : [middleOf(mark)],
    );
  }

  /** Keeps the places of a move in view, and if there is room, what is said of it. */
  private follow(places: readonly Place[]): void {
    if (this.solved) return;
    this.stage.revealMessage();
    this.stage.reveal(places);
  }

  /** Someone who is writing needs the keypad, which a message may be covering. */
  private makeWay(): void {
    if (this.hand.tools.includes("pencil")) this.box.node.classList.add("aside");
  }

  private finishTouch(): void {
    this.makeWay();
    if (this.act(() => {})) this.stage.revealMessage();
  }

  private restart(): void {
    this.attempt.restart();
    this.changed();
  }

  private changed(): void {
    this.tellIfSolved();
    const isNews = this.solved && this.attempt.finish();
    if (!this.attempt.save() && !this.solved) this.tell(plainMessage(words.say("player.unsaved")));
    if (!isNews) return;
    const { id, genre } = this.game.puzzle;
    const { seconds, hints } = this.attempt.totals;
    this.onSolved({ id, genre, seconds: Math.floor(seconds), hints });
  }

  private tellIfSolved(): void {
    const { seconds, hints } = this.attempt.totals;
    this.solved = this.game.isSolved;
    if (this.solved) this.tell(solvedMessage(this.game, seconds, hints, this.page.praise()));
    else {
      this.tell(this.hand.awaitsDigits ? undefined : fullMessage(this.game));
      this.makeWay();
    }
  }

  private async askForHint(): Promise<void> {
    const { game, attempt } = this;
    this.tell(plainMessage(words.say("hint.looking")));
    try {
      const hint = await this.hints.next(game.asShown, [...game.marks, ...game.pencil], attempt.shown);
      if (hint === null) return;
      if ("marks" in hint) attempt.countHint(hint);
      attempt.save();
      this.answer(hintMessage(hint, game.genre));
    } catch {
      this.tell(plainMessage(words.say(location.protocol === "file:" ? "hint.no-server" : "hint.offline")));
    }
  }

  /** Any new message, or none, also ends the wait for a hint. */
  private tell(message: Message | undefined): void {
    this.hints.cancel();
    if (this.box.node.matches(":focus-within")) this.board.node.focus({ preventScroll: true });
    this.box.show(message);
    this.board.settle();
    this.render();
  }

  /** A message that was asked for, unlike one that another copy of the puzzle has caused, may scroll the page. */
  private answer(message: Message): void {
    this.tell(message);
    this.showScene();
  }

  /** Unless it is zoomed, the board makes room for all parts of a hint at once, and so holds still from one to the next. */
  private showScene(): void {
    const { message, scene } = this.box;
    const scenes = this.board.isZoomed && scene ? [scene] : (message?.scenes ?? []);
    this.render();
    this.stage.reveal(scenes.flatMap(({ targets = [], reasons = [] }) => [...targets, ...reasons]));
  }

  private setPrinting(printing: boolean): void {
    const { rules } = this;
    if (printing === (this.printing !== undefined)) return;
    const wasOpen = rules?.open ?? false;
    if (rules) rules.open = this.printing?.rulesOpen ?? true;
    this.printing = printing ? { rulesOpen: wasOpen } : undefined;
    this.renderBoard();
  }

  private renderBoard(): void {
    const { message, scene } = this.box;
    this.board.render({ solved: this.solved, printing: this.printing !== undefined, tone: message?.tone, scene });
  }

  /** The number on offer keeps up with a drag. */
  private renderDrag(): void {
    this.renderBoard();
    if (this.hand.counting) this.panel.render(this.solved);
  }

  private render(): void {
    const { history } = this.game;
    const focused = this.node.querySelector<HTMLButtonElement>("button:focus");
    this.renderBoard();
    this.panel.render(this.solved);
    this.tip.textContent = tipOf(toolText(this.game.genre, this.hand.tool, this.game.domain));
    this.clock.textContent = clockTime(this.attempt.totals.seconds);
    this.buttons.undo.disabled = !history.canUndo;
    this.buttons.redo.disabled = !history.canRedo;
    this.buttons.restart.disabled = history.entries.length === 0;
    this.buttons.check.disabled = this.buttons.hint.disabled = this.solved;
    // A button that is switched off or hidden drops the focus, and a keyboard user's place with it.
    if (focused && (focused.disabled || focused.offsetParent === null)) this.board.node.focus({ preventScroll: true });
    this.stage.render();
  }
}
