import { spotKey, type Mark } from "../board/marks.js";
import type { Game } from "./game.js";
import { MarkHistory, type Change } from "./mark-history.js";
import { fingerprint, load, shelved, storageKey, store } from "./storage.js";

/** What a hint found that no mark can show, with the spots of its marks. */
interface Lesson {
  spots: string[];
  findings: string[];
}

/** What is counted between the start, or a restart, and the solve. */
interface Totals {
  seconds: number;
  hints: number;
  /** The hints that have been counted, so that asking again costs nothing. */
  seen: string[];
  lessons: Lesson[];
  /** Whether the puzzle has been solved. The counts then stand, whatever is undone. */
  finished: boolean;
}

/** As it is stored. Progress of the first release has no `seen` and no `finished`, and that of the second no `lessons`. */
type Progress = Partial<Totals> & { sheet?: unknown };

function totalsOf(saved: unknown): Totals {
  const { seconds, hints, seen, lessons, finished } = (saved ?? {}) as Progress;
  const count = (value: unknown): number => Math.max(0, Number(value) || 0);
  const listOf = <T>(list?: T[]): T[] => (Array.isArray(list) ? list : []);
  return {
    seconds: count(seconds),
    hints: count(hints),
    seen: listOf(seen),
    lessons: listOf(lessons).map((lesson) => ({ spots: listOf(lesson?.spots), findings: listOf(lesson?.findings) })),
    finished: !!finished,
  };
}

/** Solved puzzles give up their Undo when the browser has no more room for the one in play. */
function dropOldMoves(): void {
  for (const key of shelved("solved")) {
    const saved = load("progress", key) as Progress | null;
    if (saved) store("progress", key, { ...saved, sheet: new MarkHistory(saved.sheet).save(false) });
  }
}

/** Every attempt in this page. A browser tells only other tabs of what is stored. */
const open = new Set<Attempt>();

/** A solver's attempt at a puzzle: its moves, time and hints, kept in storage and shared by every copy that is open. */
export class Attempt {
  totals = totalsOf(null);
  private readonly key: string;
  /** What was in storage when this copy last read or wrote it. */
  private stored = "";

  /** `onMoved` is told when another copy has changed the board. */
  constructor(
    private readonly game: Game,
    signal: AbortSignal,
    private readonly onMoved: () => void,
  ) {
    this.key = fingerprint(game.puzzle);
    this.adopt(this.read());
    open.add(this);
    signal.addEventListener("abort", () => {
      this.saveTime();
      open.delete(this);
    });
    const catchUp = (): void => this.follow(this.read());
    document.addEventListener("visibilitychange", () => document.hidden && this.saveTime(), { signal });
    window.addEventListener("pagehide", () => this.saveTime(), { signal });
    window.addEventListener("pageshow", ({ persisted }) => persisted && catchUp(), { signal });
    window.addEventListener("storage", ({ key }) => key === storageKey("progress", this.key) && catchUp(), { signal });
  }

  /** Restarting is a move like any other. It remembers the totals, so that a slip can be undone whole. */
  restart(): void {
    this.game.history.erase(() => true);
    if (this.game.history.commit(this.totals)) this.totals = totalsOf(null);
  }

  travel(direction: "undo" | "redo"): void {
    const change: Change | undefined = this.game.history[direction]();
    if (change?.[2]) [this.totals, change[2]] = [totalsOf(change[2]), this.totals];
  }

  /** The findings of the hints that the player has acted on. Until then, asking again gives the whole argument again. */
  get shown(): string[] {
    const marked = new Set(this.game.marks.map(spotKey));
    return this.totals.lessons.flatMap(({ spots, findings }) =>
      spots.some((spot) => marked.has(spot)) ? findings : [],
    );
  }

  countHint({ status, marks, findings }: { status: string; marks: readonly Mark[]; findings?: string[] }): void {
    const { totals } = this;
    const spots = marks.map(spotKey);
    if (findings)
      totals.lessons = [...totals.lessons.filter((old) => `${old.spots}` !== `${spots}`), { spots, findings }];
    const key = `${status} ${spots[0] ?? ""}`;
    if (totals.finished || totals.seen.includes(key)) return;
    totals.seen.push(key);
    totals.hints++;
  }

  /** Notes that the board is solved, and tells whether that is news. */
  finish(): boolean {
    if (this.totals.finished) return false;
    Object.assign(this.totals, { finished: true, seen: [], lessons: [] });
    if (!store("solved", this.key, true)) {
      dropOldMoves();
      store("solved", this.key, true);
    }
    return true;
  }

  /** Whether the browser kept it. */
  save(): boolean {
    const { history } = this.game;
    const isNew = history.entries.length === 0 && !history.canUndo && !history.canRedo && this.totals.hints === 0;
    store("clock", this.key, isNew ? Math.max(this.totals.seconds, this.timeLooked()) || null : null);
    if (isNew) return true;
    const progress = (withHistory: boolean): Progress => ({ sheet: history.save(withHistory), ...this.totals });
    const write = (withHistory: boolean): boolean => store("progress", this.key, progress(withHistory));
    let isKept = write(true);
    if (!isKept) {
      dropOldMoves();
      isKept = write(true) || write(false);
    }
    this.read();
    for (const other of open) {
      if (other === this || other.key !== this.key) continue;
      other.stored = this.stored;
      other.follow(structuredClone(progress(true)));
    }
    return isKept;
  }

  /** A tab that slept through another's moves must not put its old board over them. */
  private saveTime(): void {
    if (JSON.stringify(load("progress", this.key)) === this.stored) this.save();
  }

  /** The time that was kept from before the first move. */
  private timeLooked(): number {
    return totalsOf({ seconds: load("clock", this.key) }).seconds;
  }

  private read(): unknown {
    const saved = load("progress", this.key);
    this.stored = JSON.stringify(saved);
    return saved;
  }

  private adopt(saved: unknown): void {
    this.game.history = new MarkHistory((saved as Progress | null)?.sheet);
    this.totals = totalsOf(saved ?? { seconds: this.timeLooked() });
    if (this.game.history.entries.length > 0 && this.game.isSolved) this.finish();
  }

  private follow(saved: unknown): void {
    const board = (): string => JSON.stringify(this.game.history.entries);
    const before = board();
    this.adopt(saved);
    if (board() !== before) this.onMoved();
  }
}
