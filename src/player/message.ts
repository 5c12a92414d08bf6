// What the player is told, and what the board shows meanwhile.
import { gridsLeft } from "../analyse/check.js";
import type { Hint, Part } from "../analyse/types.js";
import { middleOf, spotKey, type Mark } from "../board/marks.js";
import type { Place } from "../board/types.js";
import type { Genre } from "../genre/genre.js";
import { markKindsOf } from "../genre/marks.js";
import type { Told } from "../language/words.js";
import { clockTime } from "./dom.js";
import type { Game } from "./game.js";
import { words } from "./language.js";

/** Some words, and what on the board they are about. */
export interface Scene extends Told {
  targets?: Place[];
  reasons?: Place[];
  /** What the argument has found so far, and what it only supposes. */
  found?: Mark[];
  trial?: Mark[];
  sides?: Part["sides"];
}

export interface Message {
  tone: "plain" | "hint" | "mistake" | "solved";
  /** The message itself, and then the parts of its argument. */
  scenes: Scene[];
  /** Smaller words under the text. */
  note?: string;
  action?: { label: string; edit(game: Game): void };
}

export function plainMessage(text: string): Message {
  return { tone: "plain", scenes: [{ text }] };
}

/** Marks add up from part to part. Those of a what-if are taken back at the first part after it, and a case's at once. */
export function scenesOf(parts: readonly Part[]): Scene[] {
  const [found, trial] = [new Map<string, Mark>(), new Map<string, Mark>()];
  return parts.map(({ text, marks, highlight, sides, trial: isTrial, way }) => {
    if (!isTrial) trial.clear();
    const own = way ? new Map(trial) : isTrial ? trial : found;
    for (const mark of marks) if (!found.has(spotKey(mark))) own.set(spotKey(mark), mark);
    const targets = marks.filter(({ value }) => value || !way).map(middleOf);
    const supposed = way ? own : trial;
    return { text, targets, reasons: highlight, found: [...found.values()], trial: [...supposed.values()], sides };
  });
}

/** A hint's words are about its last part. What it found on the way is drawn, so that only that part is pointed at. */
function outcomeOf(marks: readonly Mark[], last?: Part): Partial<Scene> {
  const concluded = new Set(last?.marks.map(spotKey));
  const isConcluded = (mark: Mark): boolean => concluded.has(spotKey(mark));
  if (!marks.some(isConcluded)) return {};
  const found = marks.filter((mark) => !isConcluded(mark));
  return { targets: marks.filter(isConcluded).map(middleOf), found, sides: last?.sides };
}

export function hintMessage(hint: Hint, genre: Genre): Message {
  const told = words.hint(hint.text, genre);
  if (hint.status !== "step" && hint.status !== "mistake") return { tone: "plain", scenes: [told] };
  const { marks, highlight } = hint;
  const whole = { ...told, targets: marks.map(middleOf), reasons: highlight };
  if (hint.status === "step") {
    const parts = scenesOf(hint.parts ?? []).map((scene) => ({ ...scene, ...words.hint(scene.text, genre) }));
    const scenes = [
      {
        ...whole,
        ...outcomeOf(
          marks,
          hint.parts?.findLast(({ way }) => !way),
        ),
      },
      ...parts,
    ];
    return { tone: "hint", scenes, action: { label: words.say("player.apply"), edit: (game) => game.accept(marks) } };
  }
  const edit = (game: Game): void => marks.forEach((mark) => game.history.set(mark, undefined));
  return { tone: "mistake", scenes: [whole], action: { label: words.say("player.erase"), edit } };
}

export function checkMessage(game: Game): Message {
  const check = game.check();
  if (check.status !== "broken") {
    const grids = gridsLeft(game.puzzle, game.marks).map(({ name }) =>
      words.capitalised(words.term(name.toLowerCase())),
    );
    return plainMessage(
      words.say(grids.length > 0 ? "check.grids" : "check.fine", { n: grids.length, grids: words.list(grids) }),
    );
  }
  return { tone: "mistake", scenes: [{ ...words.violation(check.text, game.genre), targets: check.highlight }] };
}

/** For a board that is not solved though every number is in, unless more than numbers may yet be missing. */
export function fullMessage(game: Game): Message | undefined {
  const kinds = markKindsOf(game.genre, game.puzzle);
  if (!kinds.includes("digit") || !game.isFull) return undefined;
  const isWrong = kinds.length === 1 || game.check().status === "broken";
  return isWrong ? { tone: "mistake", scenes: [{ text: words.say("check.full") }] } : undefined;
}

export function solvedMessage(
  { genre, puzzle, marks }: Game,
  seconds: number,
  hints: number,
  praise?: string | null,
): Message {
  const text = words.say(hints === 0 ? "player.solved" : "player.solved-with-hints", {
    time: clockTime(seconds),
    n: hints,
  });
  const answer = genre.solutionCode && genre.fromMarks(puzzle, marks);
  const key = answer ? genre.solutionCode?.(answer) : undefined;
  return {
    tone: "solved",
    scenes: [{ text: praise ? `${text} ${praise}` : text }],
    note: key && words.say("player.code", { code: key.code, meaning: words.term(key.meaning) }),
  };
}
