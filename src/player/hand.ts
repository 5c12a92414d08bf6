import { boardOf } from "../board/board.js";
import { distinctPlaces, middleOf, type MarkKind, type Spot } from "../board/marks.js";
import type { Place } from "../board/types.js";
import { markKindsOf, placementOf, symbolOf } from "../genre/marks.js";
import { clearBridges, cycleBridges, endsAlong, pressBridge } from "./bridging.js";
import { Counting } from "./counting.js";
import { Frame, removeRectangle } from "./framing.js";
import type { Game } from "./game.js";
import { isMode, MODES, type Mode } from "./notes.js";
import { beyond, clamp, isSame } from "./places.js";
import { Stroke } from "./stroke.js";
import { cyclesDigits, isEdgeTool, runsOnCorners, toolsOf, type Tool } from "./tools.js";
import { Typing } from "./typing.js";

/** The player's tool and cursor, and the edits that pointer, keyboard and keypad have in common. */
export class Hand {
  readonly tools: readonly Tool[];
  /** A cell's centre, or a corner if the tool runs on corners. */
  cursor: Place;
  /** Whether plain taps and drags write the "surely not" mark, as the right button does. */
  opposite = false;
  /** Set where numbers count up from cell to cell. */
  readonly counting?: Counting;
  /** The end of a bridge that was tapped, and waits for the other. */
  island?: Place;
  private held: Tool;
  /** The rectangle that the keys are stretching, for as long as the cursor is the very one that they left. */
  private framed?: { framing: Frame; cursor: Place };
  /** The cells that were selected with a cursor. Whatever sets another cursor so selects its cell alone. */
  private readonly selections = new WeakMap<Place, Place[]>();
  /** The cursor as it was when the tool was taken up. */
  private tookUpAt?: Place;
  private readonly typing: Typing;

  constructor(readonly game: Game) {
    this.tools = toolsOf(game.genre, game.domain, markKindsOf(game.genre, game.puzzle));
    this.held = this.tools[0];
    this.typing = new Typing(game);
    const board = boardOf(game.puzzle.size);
    const isStart = (at: Place): boolean => (this.tool === "digit" ? game.isOpen(at) : game.isCell(at));
    const first = board.place(board.cells.find((cell) => isStart(board.place(cell))) ?? 0);
    const chain = game.genre.chain?.(game.puzzle);
    this.counting = chain && new Counting(game, chain.diagonal);
    this.cursor = game.start ?? (chain && game.placeOf(1)) ?? this.snap(beyond(first, [-0.25, -0.25]));
  }

  get tool(): Tool {
    return this.held;
  }

  set tool(tool: Tool) {
    const { selected } = this;
    this.held = tool;
    this.opposite = false;
    this.tookUpAt = this.cursor = this.snap(this.cursor);
    if (this.selects && selected.length > 1) this.selections.set(this.cursor, selected);
  }

  /** Whether the tool is one of the modes for digits, in which keys write in every selected cell. */
  get selects(): boolean {
    return isMode(this.tool) && this.tools.includes("pencil");
  }

  /** What a digit's key writes. */
  get mode(): Mode {
    return isMode(this.tool) ? this.tool : "digit";
  }

  /** The mode, until the cursor moves on from where it was chosen. */
  get newMode(): Mode | undefined {
    return this.selects && this.tookUpAt === this.cursor ? this.mode : undefined;
  }

  turnMode(by: number): void {
    this.tool = MODES.at((MODES.indexOf(this.mode) + by) % MODES.length) as Mode;
  }

  get selected(): Place[] {
    return this.selections.get(this.cursor) ?? [this.cursor];
  }

  /** The cursor goes to the last of them. Blocks are passed over. */
  select(cells: readonly Place[]): void {
    const open = distinctPlaces(cells.filter((at) => this.game.isOpen(at)));
    this.cursor = [...(cells.at(-1) ?? this.cursor)];
    if (open.length > 0) this.selections.set(this.cursor, open);
  }

  /** Moves the cursor a step, and adds its cell to the selection. */
  extend(step: Place): void {
    this.select([...this.selected, this.snap(beyond(this.cursor, step))]);
  }

  /** The nearest point on the board that the tool stops at. */
  snap([row, col, ...layer]: Place, onCorners = runsOnCorners(this.tool)): Place {
    const { width, height } = this.game.puzzle.size;
    const shift = onCorners ? 0.5 : 0;
    const nearest = (value: number, length: number): number =>
      clamp(0, Math.round(value + shift), length - 1 + 2 * shift) - shift;
    return [nearest(row, height), nearest(col, width), ...layer] as Place;
  }

  /** What a tap makes of a spot: blank, yes, no and blank again, unless its crosses come first. The opposite mark only goes on and off. */
  next(spot: Spot, opposite: boolean): boolean | undefined {
    const value = this.game.history.get(spot);
    if (opposite) return value === false ? undefined : false;
    const first = !symbolOf(this.game.genre, spot.kind)?.crossesFirst;
    return value === undefined ? first : value === first ? !first : undefined;
  }

  /** What a stroke that begins on a spot writes along its way. */
  toggled(spot: Spot, opposite: boolean): boolean | undefined {
    return this.game.history.get(spot) === !opposite ? undefined : !opposite;
  }

  /** The space bar, or a tap on a cell's centre. Where there is a loop and shading, the loop tool shades by tapping. */
  press(opposite: boolean): void {
    const { tool, game, cursor: at } = this;
    if (placementOf(game.genre, tool)) return this.toggleGrid(tool);
    if (tool === "bridge") return void (this.island = pressBridge(this, opposite));
    if (tool === "rectangle") return void removeRectangle(game, at);
    if (this.counts) return this.counting?.tap(at, this.mode);
    if (this.cyclesDigits) return this.cycleDigit(opposite);
    if (tool === "border") return this.pressFloor(this.snap(beyond(at, [0.5, 0.5]), false), opposite);
    const kind = symbolOf(game.genre, tool) ? tool : "shaded";
    if (this.tools.includes(kind)) game.write({ kind, at }, this.next({ kind, at }, opposite));
  }

  /** Whether the line is drawn from its tip, and not step by step. */
  get strokes(): boolean {
    return this.tool === "line" && this.game.start !== undefined && !this.opposite;
  }

  get counts(): boolean {
    return this.counting !== undefined && this.selects && this.tool !== "colourNote";
  }

  get isStraight(): boolean {
    const { play, markKinds } = this.game.genre;
    return play?.straight === true && this.tool === markKinds[0];
  }

  get cyclesDigits(): boolean {
    return this.tool === "digit" && cyclesDigits(this.game.genre, this.game.domain);
  }

  private cycleDigit(backwards: boolean): void {
    const { game, cursor } = this;
    const round = [undefined, ...game.domain.all.filter((digit) => game.takes(cursor, digit))];
    const next = round.indexOf(game.numberAt(cursor)) + (backwards ? -1 : 1);
    game.writeNumber(cursor, round.at(next % round.length));
  }

  /** In a solid, the border between a cube and the one below it has no side to tap, so the cube's middle stands for it. */
  pressFloor([row, col, layer]: Place, opposite: boolean): void {
    if (layer === undefined) return;
    const spot: Spot = { kind: "border", at: [row, col, layer + 0.5] };
    this.game.write(spot, this.next(spot, opposite));
  }

  /** Puts an inner grid at the cursor, or takes it away if it is just there. */
  private toggleGrid(kind: MarkKind): void {
    const { game, cursor } = this;
    if (isSame(game.gridAt(kind), cursor)) game.removeGrid(kind);
    else game.placeGrid(kind, cursor);
  }

  /** Moves the cursor a step, drawing on the way if asked. Sideways it runs on into a solid's next layer. */
  step(step: Place, drawing: boolean): void {
    // A stroke is the usual thing to do, so there the plain arrows draw, and Shift only looks around.
    if (this.strokes && !drawing) return this.withStroke((stroke) => stroke.runTo(beyond(stroke.tip, step)));
    if (drawing && this.selects && !(this.counts && this.tool === "digit")) return this.extend(step);
    const to = this.snap(beyond(this.cursor, step));
    if (isSame(to, this.cursor)) {
      const [, cols] = step;
      if (this.selected.length > 1) this.cursor = to;
      if (!drawing && this.changeLayer(cols)) this.cursor = this.snap(this.cursor.with(1, -cols * Infinity) as Place);
      return;
    }
    // The cursor stays, so that the same key again makes the bridge double.
    if (drawing && this.tool === "bridge")
      return cycleBridges(this.game, endsAlong(this.game, this.cursor, step), this.opposite);
    if (drawing && this.tool === "rectangle") {
      const framing =
        this.framed?.cursor === this.cursor ? this.framed.framing : new Frame(this.game, this.cursor, this.opposite);
      framing.stretchTo(to);
      this.framed = { framing, cursor: to };
    }
    if (drawing && (this.isStraight || this.tool === "shaded")) {
      const { game, tool: kind } = this;
      const value = game.history.get({ kind, at: this.cursor }) ?? !this.opposite;
      for (const at of [this.cursor, to]) game.write({ kind, at }, game.history.get({ kind, at }) ?? value);
    }
    if (drawing && this.tool === "digit") this.counting?.drag(this.cursor, to);
    if (drawing && isEdgeTool(this.tool) && !this.strokes) {
      const spot = { kind: this.tool, at: middleOf({ at: this.cursor, to }) };
      this.game.write(spot, this.toggled(spot, this.opposite));
    }
    this.cursor = to;
  }

  private withStroke(edit: (stroke: Stroke) => void): void {
    edit(new Stroke(this.game));
    this.cursor = new Stroke(this.game).tip;
  }

  /** Whether there was such a layer. */
  changeLayer(by: number): boolean {
    const [row, col, layer = 0] = this.cursor;
    if (by === 0 || layer + by < 0 || layer + by >= (this.game.puzzle.size.depth ?? 1)) return false;
    this.cursor = [row, col, layer + by];
    return true;
  }

  private get writesNumbers(): boolean {
    return this.tools.includes("digit") && !runsOnCorners(this.tool);
  }

  /** One digit of a number. Where there are no notes, Shift changes nothing. */
  type(digit: number, mode = this.mode): void {
    if (this.writesNumbers) this.typing.type(this.selected, digit, this.tools.includes(mode) ? mode : "digit");
    const number = this.game.numberAt(this.cursor);
    if (number !== undefined) this.counting?.from(number);
  }

  /** A whole value. As a colour, it is the one on that value's key. */
  enter(value: number, mode = this.mode): void {
    const number = mode === "colourNote" ? value - this.game.domain.least + 1 : value;
    if (this.writesNumbers) this.typing.enter(this.selected, number, this.tools.includes(mode) ? mode : "digit");
  }

  /** Makes the next number one digit longer. Returns whether this board has any use for that. */
  lengthen(): boolean {
    if (!this.writesNumbers || this.game.domain.most < 10) return false;
    this.typing.lengthen(this.selected);
    return true;
  }

  get awaitsDigits(): boolean {
    return this.typing.awaitsDigits(this.selected);
  }

  wantsZero(mode: Mode): boolean {
    return this.typing.wantsZero(this.selected, mode);
  }

  /** The keypad's Erase, on which a double tap counts once. */
  erase(): void {
    if (this.selects) this.clearDigits(() => this.typing.enter(this.selected, undefined, this.mode));
    else this.clear();
  }

  private clearDigits(clear: () => void): void {
    if (this.counting) this.counting.erase(this.cursor, clear);
    else clear();
  }

  /** Writes or notes the number on offer in the cursor's free cell. */
  takeOffer(): void {
    const tap = (): void => this.counting?.tap(this.cursor, this.mode);
    if (this.tool === "digit") this.typing.offer(this.cursor, tap);
    else tap();
  }

  /** Takes away what the tool has written at the cursor. */
  clear(): void {
    const { tool, game, cursor } = this;
    this.typing.reset();
    if (this.strokes) return this.withStroke((stroke) => stroke.backUp());
    if (isMode(tool)) return this.clearDigits(() => game.notes.clear(this.selected, tool));
    if (tool === "bridge") return clearBridges(game, cursor);
    if (tool === "rectangle" && removeRectangle(game, cursor)) return;
    if (placementOf(game.genre, tool)) return game.removeGrid(tool);
    const isNear = (at: Place): boolean =>
      at.reduce((sum, value, axis) => sum + Math.abs(value - cursor[axis]), 0) <= 0.5;
    game.history.erase(({ kind, at }) => kind === (tool === "rectangle" ? "border" : tool) && isNear(at));
  }
}
