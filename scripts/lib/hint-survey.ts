// Plays a puzzle by hints, as someone does who applies each, and measures how hard they are to read.
import { nextHint } from "../../src/analyse/hint.js";
import type { Hint } from "../../src/analyse/types.js";
import { spotKey, type Mark } from "../../src/board/marks.js";
import type { Puzzle } from "../../src/genre/genre.js";

export type StepHint = Extract<Hint, { status: "step" }>;

/** Cells joined by signs, a list of cases in brackets, or an appeal to more cases than anyone would go through. */
const RAW = /c\d+[+/&|]r\d|\(none\b|\b\d{2,} (ways|cases|fillings|arrangements|placements|combinations)\b/;

/** `takesNotes` is true in the player, and left out by the library. */
export async function playByHints(puzzle: Puzzle, takesNotes?: boolean, most = Infinity): Promise<StepHint[]> {
  const [marks, hints, shown] = [new Map<string, Mark>(), [] as StepHint[], [] as string[]];
  while (hints.length < most) {
    const hint = await nextHint(puzzle, [...marks.values()], { shown, takesNotes });
    if (hint.status === "solved") break;
    if (hint.status !== "step") throw new Error(hint.text);
    const before = marks.size;
    for (const mark of hint.marks) marks.set(spotKey(mark), mark);
    shown.push(...(hint.findings ?? []));
    if (marks.size === before) throw new Error(`This hint gives nothing new: ${hint.text}`);
    hints.push(hint);
  }
  return hints;
}

export function textsOf(hint: StepHint): string[] {
  return [hint, ...(hint.parts ?? [])].map(({ text }) => text);
}

export interface Survey {
  /** The hints, those with the most parts first. */
  longest: StepHint[];
  /** Each argument that an earlier hint had made already, once for each time that it is made again. */
  repeats: string[];
  raw: string[];
}

export function surveyOf(hints: readonly StepHint[]): Survey {
  const argued = hints.flatMap(({ text, parts }) => {
    const sure = parts?.filter(({ trial }) => !trial).map((part) => part.text) ?? [text];
    return [
      ...new Set(sure.filter((each) => !each.startsWith("Earlier hints")).map((each) => each.split(/: | \(/)[0])),
    ];
  });
  return {
    longest: hints.toSorted((a, b) => (b.parts?.length ?? 1) - (a.parts?.length ?? 1)),
    repeats: argued.filter((finding, index) => argued.indexOf(finding) < index),
    raw: [...new Set(hints.flatMap(textsOf))].filter((text) => RAW.test(text)),
  };
}
