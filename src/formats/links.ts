import type { Puzzle } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import { ENGLISH, type Words } from "../language/words.js";
import { FormatFault, UnmetError } from "../util/errors.js";
import { listed } from "../util/text.js";
import { captionOf, hasFog, type Credits } from "./caption.js";
import { makeFpuzzles } from "./fpuzzles/write.js";
import { makePenpa } from "./penpa/url.js";
import { hasPuzzlink, makePuzzlink } from "./puzzlink/url.js";
import { makeSudokupad } from "./sudokupad/write.js";
import type { InputPuzzle } from "./validate.js";

export const LINK_FORMATS = ["puzzlink", "penpa", "sudokupad", "fpuzzles"] as const;
export type LinkFormat = (typeof LINK_FORMATS)[number];

export interface Link {
  format: LinkFormat;
  /** The site's name as people write it. */
  site: string;
  url: string;
  /** What of the puzzle the link loses, as a sentence in English. */
  loss?: string;
}

interface Site {
  name: string;
  /** Whether the link carries the answer. puzz.link checks the rules instead. */
  needsSolution: boolean;
  /** Set if it is where puzzles are set rather than played. */
  isEditor?: boolean;
  holds(genre: string): boolean;
  url(puzzle: InputPuzzle, credits: Credits, words: Words): string;
  loss(puzzle: Puzzle): string | undefined;
}

const SITES: Record<LinkFormat, Site> = {
  puzzlink: { name: "puzz.link", needsSolution: false, holds: hasPuzzlink, url: makePuzzlink, loss: () => undefined },
  penpa: {
    name: "Penpa+",
    needsSolution: true,
    holds: () => true,
    url: (puzzle, credits, words) => makePenpa(puzzle, puzzle.solution, captionOf(puzzle, credits, words), words),
    loss: (puzzle) =>
      hasFog(puzzle)
        ? "Penpa+ links carry no fog, so every clue shows from the start. SudokuPad keeps it."
        : genreOf(puzzle.genre).formats?.penpa?.loss,
  },
  sudokupad: {
    name: "SudokuPad",
    needsSolution: true,
    holds: (genre) => genreOf(genre).formats?.sudokupad !== undefined,
    url: (puzzle, credits, words) => makeSudokupad(puzzle, puzzle.solution, captionOf(puzzle, credits, words), words),
    loss: ({ genre, clues }) => genreOf(genre).formats?.sudokupad?.loss?.(clues),
  },
  fpuzzles: {
    name: "f-puzzles",
    needsSolution: true,
    isEditor: true,
    holds: (genre) => genreOf(genre).formats?.fpuzzles !== undefined,
    url(puzzle, credits, words) {
      try {
        return makeFpuzzles(puzzle, puzzle.solution, captionOf(puzzle, credits, words));
      } catch (error) {
        if (!(error instanceof FormatFault)) throw error;
        throw new UnmetError(`f-puzzles cannot hold this puzzle: ${error.message}. Export it to sudokupad or penpa.`);
      }
    },
    loss: () => undefined,
  },
};

export function needsSolution(format: LinkFormat): boolean {
  return SITES[format].needsSolution;
}

/** Null if a site can hold a genre, or else a message that names the formats that can. */
export function refusalOf(genre: string, format: LinkFormat): string | null {
  if (SITES[format].holds(genre)) return null;
  const others = [...LINK_FORMATS.filter((other) => SITES[other].holds(genre)), "svg", "png", "pdf", "json"];
  return `${SITES[format].name} cannot hold ${genre}. Export it to ${listed(others)}.`;
}

/** If `needsSolution(format)`, the puzzle must come with its one solution, which is trusted. */
export function makeLink(puzzle: InputPuzzle, format: LinkFormat, credits: Credits = {}, words = ENGLISH): Link {
  const refusal = refusalOf(puzzle.genre, format);
  if (refusal !== null) throw new UnmetError(refusal);
  const site = SITES[format];
  if (site.needsSolution && puzzle.solution === undefined) {
    throw new UnmetError(`A ${site.name} link needs the puzzle's solution.`);
  }
  const loss = site.loss(puzzle);
  return { format, site: site.name, url: site.url(puzzle, credits, words), ...(loss && { loss }) };
}

/** Every link at which a puzzle can be played. Without its solution, that is puzz.link's at most. */
export function linksOf(puzzle: InputPuzzle, credits?: Credits, words?: Words): Link[] {
  return LINK_FORMATS.filter((format) => !SITES[format].isEditor).flatMap((format) => {
    try {
      return [makeLink(puzzle, format, credits, words)];
    } catch (error) {
      if (error instanceof UnmetError) return [];
      throw error;
    }
  });
}
