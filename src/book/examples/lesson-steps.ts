// A lesson's steps as marks on its puzzle.
import { isCentre } from "../../board/figures.js";
import { middleOf, placeKey, spotKey, type Mark } from "../../board/marks.js";
import type { Place } from "../../board/types.js";
import type { Puzzle } from "../../genre/genre.js";
import { genreOf } from "../../genres/index.js";
import type { Words } from "../../language/words.js";
import { range } from "../../util/arrays.js";
import type { ShownStep } from "../pages/step-picture.js";
import { tabOf } from "../pages/tabs.js";
import type { Lesson, Places } from "./lessons.js";

const BETWEEN_CELLS = ["line", "fence", "border"];

function placesIn(places: Places = ""): Place[] {
  return (places.match(/\S+/g) ?? []).flatMap((block) => {
    const [from, to = from] = block.split(/(?<=\d)-/).map((place) => place.split(",").map(Number));
    return range(to[0] - from[0] + 1).flatMap((down) =>
      range(to[1] - from[1] + 1).map((across) => from.with(0, from[0] + down).with(1, from[1] + across) as Place),
    );
  });
}

/** The solution's marks of a kind at a place or, if it has none there, the marks that say so. */
function marksAt(solution: readonly Mark[], kind: string, at: Place): Mark[] {
  const [row, col] = at;
  const isAround = BETWEEN_CELLS.includes(kind) && isCentre(at);
  const places = isAround
    ? [-0.5, 0.5].flatMap((by): Place[] => [
        [row + by, col],
        [row, col + by],
      ])
    : [at];
  const keys = places.map(placeKey);
  const found = solution.filter(
    (mark) => mark.kind === kind && [mark.at, mark.to ?? middleOf(mark)].some((end) => keys.includes(placeKey(end))),
  );
  return found.length > 0 || kind === "border" ? found : places.map((place) => ({ kind, at: place, value: false }));
}

export function lessonSteps({ steps }: Lesson, puzzle: Puzzle & { solution: unknown }, words: Words): ShownStep[] {
  const genre = genreOf(puzzle.genre);
  const solution = genre.toMarks(puzzle, puzzle.solution);
  const known = new Set(genre.givens?.(puzzle).map(spotKey));
  const written: Mark[] = [];
  const write = (kinds: Record<string, Places> = {}): Mark[] => {
    const marks = Object.entries(kinds)
      .flatMap(([kind, places]) => placesIn(places).flatMap((at) => marksAt(solution, kind, at)))
      .filter((mark) => !known.has(spotKey(mark)) && known.add(spotKey(mark)));
    written.push(...marks);
    return marks;
  };
  return steps.map(({ says, after, letters, hatch, finds }) => ({
    text: words.say(says, Object.fromEntries([..."abcd"].map((name, index) => [name, tabOf(index)]))),
    isLater: write(after).length > 0,
    before: [...written],
    marks: write(finds),
    highlight: placesIn(hatch),
    letters: placesIn(letters),
  }));
}
