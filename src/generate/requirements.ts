// Reads the options that steer the search, and refuses at once what can be seen to be hopeless.
import { boardOf, orbitsOf } from "../board/board.js";
import { sizeName, type Size } from "../board/types.js";
import {
  outside,
  STYLES,
  WHAT_IFS,
  type Requirements,
  type Range,
  type Capabilities,
  type Style,
} from "../genre/capabilities.js";
import { LEVELS, type Genre, type GenreOptions } from "../genre/genre.js";
import { oneOf, shown, textOf, wholeNumber } from "../util/arguments.js";
import { countOf } from "../util/arrays.js";
import { InputError, UnmetError } from "../util/errors.js";
import type { Pattern } from "./pattern.js";

/** The keys of a request that steer the search. Each becomes part of the id. */
export interface RequirementKeys {
  /** "crafted" puzzles are designed like a setter's. The default is "plain". */
  style?: Style;
  /** Where the clues stand: a row a string, `#` for a clue and `.` for none. An empty string starts the next layer. */
  pattern?: readonly string[];
  /** The answer: a row a string, `#` for a shaded cell and `.` for a blank one. In Node also the name of a PNG or a text file. */
  picture?: readonly string[] | string;
  /** How many clues: 30, "28-32" or [28, 32]. */
  clues?: number | string | readonly [number, number];
  /** The score's range: "6.5-7" or [6.5, 7]. Without a `difficulty`, any level may come out. */
  score?: number | string | readonly [number, number];
  /** Ids that must be among the record's techniques. */
  technique?: string | readonly string[];
  /** The most what-ifs on the solving path; 0 for named techniques alone. */
  maxWhatIfs?: number;
}

const MOST_CLUES = 9999;
const MOST_WHAT_IFS = 9999;
const HIGHEST_SCORE = 999;

/** Undefined for a plain request without wishes, which the plain generator makes. */
export function readRequirements(
  genre: Genre,
  request: RequirementKeys,
  pattern: Pattern | undefined,
  picture: Pattern | undefined,
): Requirements | undefined {
  const style = oneOf("style", request.style ?? "plain", STYLES);
  const names = [request.technique ?? []].flat();
  const { clues, score, maxWhatIfs } = request;
  const hasWishes = names.length > 0 || (pattern ?? clues ?? score ?? maxWhatIfs) !== undefined;
  const { id, capabilities } = genre;
  if (picture && !capabilities.takesPicture) throw new InputError(`${id} does not take --picture.`);
  if (picture && hasWishes) throw new InputError("A picture settles the puzzle, so it takes no wish but a difficulty.");
  // A picture is its own design, whatever the style.
  if (picture) return { style: "plain", picture: picture.cells, techniques: [] };
  if (style === "plain" && !hasWishes) return;
  if (pattern && !capabilities.takesPattern) {
    throw new InputError(`${id} does not take --pattern: its clues cannot stand on just any cells.`);
  }
  if (clues !== undefined && !capabilities.takesClues) {
    throw new InputError(`${id} does not take --clues: its rules fix how many it has.`);
  }
  const known = LEVELS.flatMap((level) => capabilities.techniques[level]);
  return {
    style,
    pattern: pattern?.cells,
    clues: clues === undefined ? undefined : readRange("--clues", "30 or 28-32", clues, /^\d+$/, 1, MOST_CLUES),
    score:
      score === undefined ? undefined : readRange("--score", "6.5-7.25", score, /^\d+(\.\d\d?)?$/, 100, HIGHEST_SCORE),
    techniques: [...new Set(names.map((name) => oneOf(`${id} technique`, name, known)))].sort(),
    maxWhatIfs: maxWhatIfs === undefined ? undefined : wholeNumber("number of what-ifs", maxWhatIfs, 0, MOST_WHAT_IFS),
  };
}

/** One number or two, each of this `form` and then multiplied by `scale`. */
function readRange(flag: string, example: string, value: unknown, form: RegExp, scale: number, most: number): Range {
  const ends = (Array.isArray(value) ? value : textOf(value).split(/[-–]/)).map((end) => textOf(end).trim());
  const [least, greatest = least] = ends.map(Number);
  if (
    ends.length < 1 ||
    ends.length > 2 ||
    !ends.every((end) => form.test(end)) ||
    least > greatest ||
    greatest > most
  ) {
    throw new InputError(
      `${flag} takes a number or a rising range, such as ${example}, up to ${most}; not ${shown(value)}.`,
    );
  }
  return [Math.round(scale * least), Math.round(scale * greatest)];
}

/** The easiest level, from 0, that has all of these techniques. */
export function levelOfTechniques({ techniques }: Capabilities, ids: readonly string[]): number {
  return Math.max(0, ...ids.map((id) => LEVELS.findIndex((level) => techniques[level].includes(id))));
}

/** Throws if no puzzle can meet the requirements. `level` is from 0, or -1 for any. */
export function checkRequirements(
  genre: Genre,
  requirements: Requirements,
  size: Size,
  options: GenreOptions,
  level: number,
): void {
  const { capabilities } = genre;
  const { pattern } = requirements;
  const counted = pattern ? { ...requirements, clues: [pattern.length, pattern.length] as const } : requirements;
  const reason =
    layoutRefusal(requirements, size) ??
    symmetryRefusal(requirements, size, capabilities) ??
    levelRefusal(capabilities, requirements, level) ??
    capabilities.refuse?.(counted, size, options);
  if (reason) throw new UnmetError(`No ${sizeName(size)} ${genre.id} can be made as asked: ${reason}.`);
}

function layoutRefusal({ pattern, clues }: Requirements, size: Size): string | null {
  const { length } = boardOf(size).cells;
  if (pattern && clues && outside(pattern.length, clues) > 0) {
    return `the pattern has ${pattern.length} clues, which --clues does not allow; leave --clues out`;
  }
  if (clues && clues[1] === 0) return "it needs some clues";
  return clues && clues[0] > length ? `the board has only ${length} cells for its clues` : null;
}

function symmetryRefusal(
  { pattern, clues, symmetry }: Requirements,
  size: Size,
  { frame = 0 }: Capabilities,
): string | null {
  if (!symmetry) return null;
  const board = boardOf(size);
  const inside = boardOf({ ...size, width: size.width - frame, height: size.height - frame });
  const orbits = orbitsOf(inside, symmetry).map((orbit) =>
    orbit.map((cell) => board.at(inside.row(cell) + frame, inside.col(cell) + frame, inside.layer(cell))),
  );
  if (pattern && orbits.some(([cell, partner = cell]) => pattern.includes(cell) !== pattern.includes(partner))) {
    return `the pattern lacks the symmetry "${symmetry}"; leave --symmetry out`;
  }
  if (!clues || clues[0] !== clues[1] || orbits.some((orbit) => orbit.length === 1)) return null;
  const onFrame = board.cells.length - inside.cells.length;
  if ((clues[0] - onFrame) % 2 !== 1) return null;
  return onFrame === 0
    ? `the symmetry "${symmetry}" puts clues in pairs on this board, so their number is even`
    : `the symmetry "${symmetry}" puts clues in pairs on this board, beside the ${onFrame} of its frame`;
}

function levelRefusal(
  capabilities: Capabilities,
  { techniques, maxWhatIfs, score }: Requirements,
  level: number,
): string | null {
  const needed = levelOfTechniques(capabilities, techniques);
  if (level >= 0 && needed > level) {
    const hardest = techniques.find((id) => capabilities.techniques[LEVELS[needed]].includes(id));
    return `${hardest} makes a puzzle ${LEVELS[needed]}; ask for that difficulty, or for none`;
  }
  const whatIfs = countOf(techniques, (id) => WHAT_IFS.includes(id));
  if (whatIfs > (maxWhatIfs ?? Infinity)) return `the techniques ask for more what-ifs than --max-what-ifs allows`;
  if (maxWhatIfs === 0 && level > 0 && capabilities.techniques[LEVELS[level]].every((id) => WHAT_IFS.includes(id))) {
    return `only what-ifs make it ${LEVELS[level]}; allow some, or ask for another difficulty`;
  }
  // Each level adds 4 to the square of the score before any move is made.
  const lowest = Math.max(level, needed);
  return score && score[1] * score[1] <= 40_000 * lowest + 10_000
    ? `no ${lowest > 0 ? `${LEVELS[lowest]} ` : ""}puzzle scores so low; ask for a higher score`
    : null;
}
