import { spotKey, type Mark, type Spot } from "../board/marks.js";

/** A move may carry a memo: what its maker needs, besides the marks, to take it back. */
export type Change = [removed: Mark[], added: Mark[], memo?: unknown];

interface SavedMarks {
  entries: Mark[];
  done: Change[];
  undone: Change[];
}

type State = [current: Map<string, Mark>, committed: Map<string, Mark>, done: Change[], undone: Change[]];

/** How many moves can still be undone after a reload. */
const SAVED_MOVES = 100;

function keyOf(spot: Spot & { pencil?: boolean }): string {
  return spotKey(spot) + (spot.pencil ? "?" : "");
}

/** What a player has written, with its history. Edits show at once, and `commit` makes one move of them. */
export class MarkHistory {
  private current = new Map<string, Mark>();
  private committed = new Map<string, Mark>();
  private done: Change[] = [];
  private undone: Change[] = [];
  private listed?: readonly Mark[];
  /** Whether a bookmark has been gone back to since the last commit. */
  private isRewound = false;

  /** Starts empty unless `saved` is what `save` once returned. */
  constructor(saved?: unknown) {
    if (!isSavedMarks(saved)) return;
    this.apply([[], saved.entries]);
    this.done = saved.done;
    this.undone = saved.undone;
  }

  /** The very same list until something is edited. */
  get entries(): readonly Mark[] {
    return (this.listed ??= [...this.current.values()]);
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  get(spot: Omit<Mark, "value">): boolean | undefined {
    return this.current.get(keyOf(spot))?.value;
  }

  set(spot: Omit<Mark, "value">, value: boolean | undefined): void {
    if (value === this.get(spot)) return;
    this.listed = undefined;
    if (value === undefined) this.current.delete(keyOf(spot));
    else this.current.set(keyOf(spot), { ...spot, value });
  }

  erase(test: (entry: Mark) => boolean): void {
    for (const entry of this.entries.filter(test)) this.set(entry, undefined);
  }

  /** Whether anything had changed. */
  commit(memo?: unknown): boolean {
    const missingFrom = (other: Map<string, Mark>, entries: Map<string, Mark>): Mark[] =>
      [...entries].filter(([key, { value }]) => other.get(key)?.value !== value).map(([, entry]) => entry);
    const change: Change = [missingFrom(this.current, this.committed), missingFrom(this.committed, this.current)];
    const { isRewound } = this;
    this.isRewound = false;
    if (change.flat().length === 0) return isRewound;
    if (memo !== undefined) change.push(memo);
    this.done.push(change);
    this.undone = [];
    this.committed = new Map(this.current);
    return true;
  }

  rollBack(): void {
    this.current = new Map(this.committed);
    this.listed = undefined;
  }

  /** Gives a way back to this moment, as if the moves since had never been made. */
  bookmark(): () => void {
    const copy = ([current, committed, done, undone]: State): State => [
      new Map(current),
      new Map(committed),
      [...done],
      [...undone],
    ];
    const state = copy([this.current, this.committed, this.done, this.undone]);
    return () => {
      [this.current, this.committed, this.done, this.undone] = copy(state);
      [this.listed, this.isRewound] = [undefined, true];
    };
  }

  /** The move that was taken back, if there was one. */
  undo(): Change | undefined {
    const change = this.done.pop();
    if (!change) return;
    this.undone.push(change);
    this.apply([change[1], change[0]]);
    return change;
  }

  redo(): Change | undefined {
    const change = this.undone.pop();
    if (!change) return;
    this.done.push(change);
    this.apply(change);
    return change;
  }

  /** Without their history the marks are far smaller, and a browser has room for only a few megabytes. */
  save(withHistory: boolean): SavedMarks {
    const recent = (changes: Change[]): Change[] => (withHistory ? changes.slice(-SAVED_MOVES) : []);
    return { entries: [...this.committed.values()], done: recent(this.done), undone: recent(this.undone) };
  }

  private apply([removed, added]: Change): void {
    for (const entry of removed) this.committed.delete(keyOf(entry));
    for (const entry of added) this.committed.set(keyOf(entry), entry);
    this.rollBack();
  }
}

function isSavedMarks(saved: unknown): saved is SavedMarks {
  const all = (list: unknown, test: (item: never) => boolean): boolean =>
    Array.isArray(list) && (list as never[]).every(test);
  const isMark = (entry?: Mark): boolean =>
    !!entry &&
    typeof entry.kind === "string" &&
    typeof entry.value === "boolean" &&
    all(entry.at, Number.isFinite) &&
    (entry.to === undefined || all(entry.to, Number.isFinite)) &&
    entry.at.length >= 2;
  const isChange = (change: Change): boolean =>
    Array.isArray(change) && all(change[0], isMark) && all(change[1], isMark);
  const { entries, done, undone } = (saved ?? {}) as Partial<SavedMarks>;
  return all(entries, isMark) && all(done, isChange) && all(undone, isChange);
}
