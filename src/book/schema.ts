import { Type, type TSchema } from "@sinclair/typebox";
import { LONGEST_TITLE, requestKeys } from "../collections/schema.js";
import { themeSchema } from "../node/theme.js";
import { PAPERS } from "./pages/press.js";

/** A book's puzzles are all held at once, since the rules come before them and the answers after. */
export const MOST_IN_A_BOOK = 10_000;
const MOST_CHAPTERS = 500;
const MOST_TO_A_PAGE = 20;
const LONGEST_TEXT = 100_000;

function optional(schema: object, description: string): TSchema {
  return Type.Optional(Type.Unsafe({ ...schema, description }));
}

// As in a plan, there are no keys but these: a misspelt one would quietly print the wrong book.
export function bookSchema(): TSchema {
  const line = Type.String({ maxLength: LONGEST_TITLE });
  const paragraph = Type.String({ maxLength: LONGEST_TEXT });
  const text = Type.Union([paragraph, Type.Array(paragraph, { maxItems: 1000 })]);
  const path = Type.String({ minLength: 1 });
  const paths = Type.Union([path, Type.Array(path, { minItems: 1 })]);
  const flag = Type.Boolean();
  const seed = Type.Union([Type.String(), Type.Number()]);
  const toAPage = Type.Integer({ minimum: 1, maximum: MOST_TO_A_PAGE });
  const unit = Type.Optional(Type.Unsafe({ type: "string", enum: ["in", "mm", "cm", "pt"] }));
  const sides = Type.Object({ width: Type.Number(), height: Type.Number(), unit }, { additionalProperties: false });
  const forEachChapter = {
    perPage: optional(toAPage, "Puzzles to a page. If left out, as many as have comfortable cells."),
    cellSize: optional(Type.Number({ minimum: 3, maximum: 40 }), "The least comfortable cell, in millimetres."),
    keepOrder: optional(flag, "Print the puzzles in their own order, not by rising score."),
  };
  const count = Type.Integer({ minimum: 1, maximum: MOST_IN_A_BOOK });
  const closed = { additionalProperties: false };
  const cover = Type.Object(
    {
      picture: optional(path, "A PNG or JPEG file that covers the front. Without it, the book's puzzles do."),
      colour: optional(Type.String(), 'A CSS colour, such as "#1d3f72". By default the theme\'s accent.'),
      blurb: optional(text, "Paragraphs for the back."),
    },
    closed,
  );
  const item = Type.Object(
    { title: line, text: Type.Optional(text), picture: optional(path, "A PNG or JPEG file.") },
    closed,
  );
  const chapter = Type.Object(
    {
      title: optional(line, "By default, its genre."),
      introduction: optional(text, "Paragraphs for its opening page."),
      input: optional(paths, "Files of puzzles, relative to the book's file. Without it, the chapter is a request."),
      puzzles: optional(Type.Array(Type.Object({}), { minItems: 1 }), "The puzzles themselves, instead of an input."),
      count: optional(count, "How many puzzles to make, or to take from the start of the input."),
      ...requestKeys(),
      seed: optional(seed, "Instead of the book's."),
      ...forEachChapter,
    },
    closed,
  );
  return Type.Object(
    {
      $schema: Type.Optional(Type.String()),
      title: Type.String({ minLength: 1, maxLength: LONGEST_TITLE }),
      subtitle: optional(line, "By default, how many puzzles there are and how hard."),
      author: Type.Optional(line),
      publisher: Type.Optional(line),
      year: optional(Type.Integer({ minimum: 1, maximum: 9999 }), "For the copyright notice."),
      isbn: optional(line, "For the copyright page."),
      copyright: optional(text, "Paragraphs instead of the usual notice."),
      dedication: optional(text, "A page of its own."),
      introduction: optional(text, "Paragraphs: a list, or one text with line breaks."),
      trim: optional(
        Type.Union([Type.String(), sides]),
        'The page: "6x9" or other inches, "148x210mm", "A4", "A5" or "letter". ' +
          "By default 6x9, 8.5x11 for large print, and A4 for a worksheet.",
      ),
      paperColour: optional(
        { type: "string", enum: Object.keys(PAPERS) },
        "Decides the spine's width; white by default.",
      ),
      cover: optional(cover, "For the file that --cover names."),
      backMatter: optional(Type.Array(item, { maxItems: 100 }), "Your own pages, after the answers."),
      chapterPages: optional(flag, "With false, a chapter's title stands above its first puzzle."),
      language: optional(Type.String(), 'en, de, es or fr; any other BCP 47 tag with "words".'),
      words: optional(path, 'A JSON file that replaces any of what "puzzlemill words" prints.'),
      theme: optional(themeSchema(), "Its logo is printed, and its accent is the cover's usual colour."),
      largePrint: optional(flag, "No type under 16 pt."),
      worksheet: optional(flag, "One page to hand out, instead of a book."),
      answers: optional(
        { type: "string", enum: ["back", "separate", "none"] },
        "At the back, in a file of their own, or left out. By default at the back, and separate for a worksheet.",
      ),
      answersPerPage: optional(toAPage, "If left out, as many as stay legible."),
      hints: optional(flag, "Add a section with each puzzle's key step."),
      ids: optional(flag, "Print each puzzle's public id."),
      bookmarks: optional(flag, "Give the PDF bookmarks and metadata, which KDP advises against."),
      font: optional(path, "A TrueType or OpenType file for all text outside the boards."),
      boldFont: optional(path, "For headings and numbers; by default the font."),
      titleFont: optional(path, "For the titles of the book and its chapters; by default the bold font."),
      seed: optional(seed, "Decides the puzzles of every request. Needed unless each has its own."),
      exclude: optional(paths, "Files whose puzzles the book leaves out, such as an earlier volume's."),
      count: optional(count, "Like every key of a request here, the default for each chapter that makes puzzles."),
      ...requestKeys(),
      ...forEachChapter,
      chapters: Type.Array(chapter, { minItems: 1, maxItems: MOST_CHAPTERS }),
    },
    { title: "A book for puzzlemill book", additionalProperties: false },
  );
}
