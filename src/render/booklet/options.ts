// Apart from the rest, so that the command line can offer these without loading PDFKit.

/** Width and height in points. */
export const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;
export type Paper = keyof typeof PAPERS;

export const PER_PAGE = [1, 2, 4, 6] as const;
export type PerPage = (typeof PER_PAGE)[number];

/** A booklet's puzzles are all held at once, since the rules come before them and the answers after. */
export const MAX_BOOKLET_PUZZLES = 10_000;

export interface BookletOptions {
  title?: string;
  author?: string;
  paper?: Paper;
  perPage?: PerPage;
}
