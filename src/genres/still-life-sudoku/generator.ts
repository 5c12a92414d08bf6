import { kingMovesApart } from "../../board/board.js";
import type { Job, PuzzleGenerator } from "../../genre/generator.js";
import { Player, withFog } from "../../rules/fog/laying.js";
import { countOf, flatten } from "../../util/arrays.js";
import { clueList, isLine, without } from "./clue-list.js";
import { drafted, fewestLines, type StillLifeDraft } from "./draft.js";
import { model } from "./model.js";
import type { StillLifeSudokuClues, StillLifeSudokuSolution } from "./puzzle.js";

/** The keys of a few marks and givens from which a medium player gets a first digit; none if there are no such. */
function openingOf(draft: StillLifeDraft, job: Job): number[] {
  const player = new Player(model, draft, { ...job, level: 1 });
  const inCells = job.random.shuffle(clueList(job.board, draft.clues).filter((clue) => !isLine(clue)));
  const withheld = inCells.filter(({ kind }) => kind === "given").slice(2 * job.board.width);
  const offered = inCells.filter((clue) => !withheld.includes(clue));
  const sought = withheld.map(({ cells }) => cells[0]);
  player.forget();
  return player.needsFor(sought, offered)?.map(({ key }) => key) ?? [];
}

export const generator: PuzzleGenerator<StillLifeSudokuClues, StillLifeSudokuSolution> = {
  draft: (job) => drafted(job, job.board.cells),

  // Every digit is still given, so what is open is shading, whose variables come first.
  repair(draft, open, job) {
    const { board, random } = job;
    const centre = random.pick(open);
    const reach = (cell: number): number => kingMovesApart(board.point(cell), board.point(centre));
    const loose = board.cells.filter((cell) => reach(cell) <= 1 || (reach(cell) === 2 && open.includes(cell)));
    const changed = drafted(job, loose, draft);
    return changed && job.undecided(changed, job.level).length <= open.length ? changed : draft;
  },

  // Stripping starts from a new order each time, which is variation enough.
  mutate: (draft) => draft,

  strip: {
    // Givens go first, so that marks and lines carry the puzzle.
    groups(draft, job) {
      const { board, random, level, minimal, options } = job;
      const all = random.shuffle(clueList(board, draft.clues));
      const givens = all.filter(({ kind }) => kind === "given");
      const marks = all.filter(({ kind }) => kind === "circle" || kind === "square");
      // An easy puzzle keeps a few clues that it could do without, so that there is usually more than one way on.
      const spare = level === 0 ? board.width / 3 : 0;
      // With next to no givens, each proof that a 9x9 is still unique takes far too long. So a few are tried late.
      const late = minimal && board.width === 9 ? givens.splice(0, 9) : [];
      const lines = minimal ? all.filter(isLine) : [];
      const order = [...givens.slice(spare), ...marks.slice(spare), ...late, ...lines];
      // Fog needs a way in, which few minimal puzzles have by chance. Clues that are tried last nearly always stay.
      const opening = minimal && options.fog ? openingOf(draft, job) : [];
      const keys = order.map(({ key }) => key).filter((key) => !opening.includes(key));
      return [...keys, ...opening].map((key) => [key]);
    },
    without: (clues, gone, { board }) => without(board, clues, gone),
  },

  // The shading met its part of the floor when it was drafted.
  good: ({ clues }, job) =>
    4 * countOf(flatten(clues.cells), (digit) => digit !== null) <= job.board.cells.length &&
    countOf(clueList(job.board, clues), isLine) >= fewestLines(job),

  finish: (draft, job) => (job.options.fog ? withFog(model, draft, job) : draft),

  budget: ({ size }) => ({ repairs: size.width === 6 ? 10 : 40, mutations: 2 }),
};
