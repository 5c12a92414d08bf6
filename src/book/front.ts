// All of a book that is not its puzzles: its texts, and the fonts and pictures that its file names.
import type { Words } from "../language/words.js";
import { readSmallBytes } from "../node/small-file.js";
import type { Theme } from "../node/theme.js";
import { hexOf, type Logo } from "../render/brand.js";
import { InputError } from "../util/errors.js";
import { oneLine, quoted } from "../util/text.js";
import { facesOf, ownFace, type OwnFaces } from "./pages/faces.js";
import type { Front } from "./pages/manuscript.js";
import { pictureOf, type Picture } from "./pages/picture.js";
import { parseTrim } from "./pages/press.js";
import { paragraphsOf, typeset } from "./pages/punctuation.js";
import { checkCharacters } from "./pages/typesetter.js";
import type { BookRequest } from "./types.js";

const LARGEST_FILE = 200_000_000;
/** Of a logo's longer side: over 300 dpi wherever it is printed. */
const LOGO_PIXELS = 900;

/** `locate` gives a path's file, which is then known to be an input. */
export async function frontOf(
  book: BookRequest,
  locate: (path: string) => string,
  words: Words,
  theme?: Theme,
): Promise<Front> {
  const { worksheet = false, largePrint = false, bookmarks = false, chapterPages = true, paperColour = "white" } = book;
  const misplaced = (["hints", "dedication", "isbn", "cover", "backMatter"] as const).find(
    (key) => worksheet && book[key],
  );
  if (misplaced) throw new InputError(`A worksheet has no "${misplaced}".`);
  const line = (text?: string): string | undefined => text && typeset(text, words);
  const paragraphs = (text: Parameters<typeof paragraphsOf>[0]): string[] => paragraphsOf(text, words);
  const picture = async (path?: string): Promise<Picture | undefined> => {
    const file = path && locate(path);
    return file ? pictureOf(oneLine(file), await readSmallBytes(file, "a picture", LARGEST_FILE)) : undefined;
  };

  const [title = "", subtitle, author, publisher] = [book.title, book.subtitle, book.author, book.publisher].map(line);
  const [dedication, introduction] = [paragraphs(book.dedication), paragraphs(book.introduction)];
  const copyright = paragraphs(copyrightOf({ ...book, author, publisher }, words));
  const backMatter: Front["backMatter"] = [];
  for (const [index, item] of (book.backMatter ?? []).entries()) {
    if (!line(item.title)) throw new InputError(`backMatter[${index}] has a blank title.`);
    backMatter.push({ title: line(item.title)!, text: paragraphs(item.text), picture: await picture(item.picture) });
  }
  const colour = book.cover?.colour === undefined ? theme?.accent : hexOf(book.cover.colour);
  if (colour === null)
    throw new InputError(`cover.colour must be a colour such as "#1d3f72", not ${quoted(book.cover?.colour)}.`);
  const cover = {
    colour,
    blurb: book.cover?.blurb === undefined ? undefined : paragraphs(book.cover.blurb),
    picture: await picture(book.cover?.picture),
  };

  const text = [
    ...[title, subtitle, author, publisher, copyright, dedication, introduction, cover.blurb],
    ...book.chapters.flatMap((chapter) => [line(chapter.title), paragraphs(chapter.introduction)]),
    ...backMatter.flatMap((item) => [item.title, item.text]),
    line(words.say("book.promise.logic")),
  ]
    .flat()
    .join(" ");
  const faces: OwnFaces = {};
  for (const key of ["font", "boldFont", "titleFont"] as const) {
    const path = book[key] && locate(book[key]);
    if (path) faces[key] = ownFace(oneLine(path), await readSmallBytes(path, "a font", LARGEST_FILE), text);
  }
  checkCharacters(facesOf(worksheet || largePrint, faces), text);
  return {
    kind: worksheet ? "worksheet" : "paperback",
    ...{ title, subtitle, author, publisher, copyright, dedication, introduction, backMatter, cover },
    ...{ words, largePrint, faces, bookmarks, chapterPages, paperColour, answersPerPage: book.answersPerPage },
    logo: theme?.logo && (await logoOf(theme.logo)),
    trim: parseTrim(book.trim ?? (worksheet ? "A4" : largePrint ? "8.5x11" : "6x9")),
    answers: book.answers ?? (worksheet ? "separate" : "back"),
  };
}

function copyrightOf({ worksheet, copyright, year, author, publisher, isbn }: BookRequest, words: Words): string[] {
  if (worksheet) return [copyright ?? (year ? `© ${year}` : [])].flat();
  const holder = [year, author || publisher].filter(Boolean).join(" ");
  return [
    copyright ?? [holder && words.say("book.copyright", { holder }), words.say("book.reserved")],
    publisher ? words.say("book.publisher", { publisher }) : "",
    isbn ? words.say("book.isbn", { isbn: isbn.trim().replace(/^isbn:? */i, "") }) : "",
  ].flat();
}

async function logoOf(logo: Logo): Promise<Picture> {
  const { logoPng } = await import("../render/png.js");
  const name = "theme.logo";
  if (logo.type !== "svg") return pictureOf(name, Buffer.from(logo.base64, "base64"));
  const png = await logoPng(logo, LOGO_PIXELS * Math.min(1, logo.width / logo.height)).catch(() => {
    throw new InputError(`Cannot use the picture ${name}: it is damaged.`);
  });
  return pictureOf(name, png);
}
