// How the kinds of clue look that do not draw themselves: no two alike, and each explained by the rules.
import type { Corner } from "../../board/figures.js";
import { HUES, type Tone } from "../../board/tones.js";
import { capitalised, withArticle } from "../../util/text.js";
import type { Answer } from "../answers.js";
import type { ClueKind } from "../clues.js";
import { say, sayFor } from "../words/index.js";
import { answersOf } from "./grid.js";
import { whileKindsStay } from "./list.js";
import type { Rules } from "./rules.js";
import { hasValue } from "./sites.js";

export interface Look {
  /** Of its shape or its line. A bare text has none. */
  tone?: Tone;
  form?: "circle" | "square";
  /** Where its value stands, if the middle of the cell is not free. */
  corner?: Corner;
  /** Set where the rules must tell it from another kind. */
  name?: string;
}

const shape = (tone: Tone, form: "circle" | "square"): Look => ({ tone, form, name: say(`look.${form}`, { tone }) });
const holding = (look: Look): Look => ({ ...look, name: say("look.holding", { look: withArticle(look.name ?? "") }) });
const BARE: Look = { name: say("look.bare") };
const WHITE = [shape("white", "circle"), shape("white", "square")];
const TINTED = HUES.flatMap((hue) => [shape(hue, "square"), shape(hue, "circle")]);
const CORNERS = ["up-left", "down-right", "up-right", "down-left"] as const;

/** The kinds of one family take its looks in turn. */
const FAMILIES = {
  cellMark: [WHITE[0], TINTED[0], WHITE[1], ...TINTED.slice(1)],
  cellValue: [BARE, ...[...WHITE, ...TINTED].map(holding)],
  sideMark: [shape("black", "circle"), ...WHITE, shape("black", "square"), ...TINTED],
  sideValue: [...WHITE.map(holding), BARE],
  label: CORNERS.map((corner): Look => ({ corner, name: say(`look.${corner}`) })),
  line: HUES.map((tone): Look => ({ tone, name: say("look.line", { tone }) })),
} satisfies Record<string, Look[]>;

/** Values such as "black" and "white" are shown by circles of those tones. */
export function isToned({ values, at }: ClueKind): boolean {
  const isSpot = at.kind === "cell" || at.kind === "edge" || at.kind === "corner";
  return isSpot && Array.isArray(values) && values.every((value) => ["white", "black", "grey"].includes(value));
}

export function isChevron(kind: ClueKind): boolean {
  return kind.at.kind === "edge" && kind.at.directed && !hasValue(kind);
}

function familyOf(kind: ClueKind, answers: readonly Answer[]): keyof typeof FAMILIES | undefined {
  if (kind.draw || kind.isGiven || isToned(kind) || isChevron(kind)) return undefined;
  const takesDigits = answers.some((answer) => answer.kind === "digit");
  switch (kind.at.kind) {
    case "cell":
    case "wall":
      if (!hasValue(kind)) return "cellMark";
      return kind.at.kind === "wall" ? undefined : takesDigits ? "label" : "cellValue";
    case "edge":
    case "corner":
      return hasValue(kind) ? "sideValue" : "sideMark";
    case "region":
      return "label";
    case "line":
      return "line";
    default:
      return undefined;
  }
}

/** What a given that is no digit is drawn as, and what it says. */
export function givenLook(answer: Answer, value: number): { sign: string; name: string; cell: string } {
  const role =
    answer.kind === "shaded" || answer.kind === "symbol"
      ? answer.kind
      : answer.kind === "loop" && answer.along === "sides"
        ? "inside"
        : "visited";
  const symbol = answer.kind === "symbol" ? answer.symbol : undefined;
  const noun = symbol?.noun ?? "";
  const cell = withArticle(sayFor(1, `thing.${role}.${value === 1 ? 1 : 0}`, { noun, aNoun: withArticle(noun) }));
  if (value === 1) return { sign: symbol?.glyph ?? "●", name: symbol?.noun ?? say("look.black-dot"), cell };
  if (role === "symbol" || role === "visited") return { sign: "×", name: say("look.cross"), cell };
  return { sign: "○", name: say("look.white-dot"), cell };
}

export const looksOf = whileKindsStay(({ kinds, definition }: Rules): Map<ClueKind, Look> => {
  const answers = answersOf(definition);
  const hasWhiteDots =
    kinds.some((kind) => kind.isGiven) && answers[0].kind !== "digit" && givenLook(answers[0], 0).sign === "○";
  const looks = new Map<ClueKind, Look>();
  for (const [family, all] of Object.entries(FAMILIES)) {
    const members = kinds.filter((kind) => familyOf(kind, answers) === family);
    // Sudoku's own rules have the first of these looks.
    const taken = definition.list ? { line: 6, cellMark: 5, sideMark: 2, sideValue: 1 }[family] : undefined;
    const free = all.slice(taken ?? (family === "cellMark" && hasWhiteDots ? 1 : 0));
    members.forEach((kind, rank) => {
      const look = free[rank % free.length];
      looks.set(
        kind,
        members.length > 1 || definition.list || (!kind.rule && !hasValue(kind)) ? look : { ...look, name: undefined },
      );
    });
  }
  return looks;
});

/** Shading is pale where something else must show on it. */
export function hasPaleShading({ definition }: Rules): boolean {
  const answers = answersOf(definition);
  // Borders are lost on dark shading, and they may be all the clues that there are.
  const hasOnlyBorders = answers[0].kind === "shaded" && !!definition.regions && !definition.clues?.length;
  return hasOnlyBorders || answers.length > 1;
}

/** A wall never looks like a shaded cell. */
export function wallTone(rules: Rules): Tone {
  return answersOf(rules.definition)[0].kind === "shaded" && !hasPaleShading(rules) ? "pale" : "black";
}

/** Sentences for the rules that explain the walls, if there are any. */
export function wallLegend(rules: Rules): string[] {
  const { walls } = rules.definition;
  return walls && !walls.within ? [say(wallTone(rules) === "pale" ? "legend.walls.grey" : "legend.walls.black")] : [];
}

/** And those that explain a look which the author did not choose. */
export function legendOf(rules: Rules, kind: ClueKind): string[] {
  const [answer] = answersOf(rules.definition);
  if (kind.isGiven && !kind.draw && !kind.rule && answer.kind !== "digit") {
    const looks = (answer.kind === "symbol" ? [0] : [1, 0]).map((value) => givenLook(answer, value));
    return [
      looks.map(({ name, cell }) => capitalised(say("legend.given", { look: withArticle(name), cell }))).join(" "),
    ];
  }
  const name = looksOf(rules).get(kind)?.name;
  return name ? [capitalised(say("legend.stands", { look: withArticle(name), meaning: kind.noun ?? kind.id }))] : [];
}
