import { answerOf, solvedAndRated, type Proof } from "../../analyse/proof.js";
import { captionOf, hasFog, type Credits } from "../../formats/caption.js";
import { FRAMINGS, type Format, type TextFormat } from "../../formats/framing.js";
import type { InputItem } from "../../formats/input.js";
import { makeLink, needsSolution, refusalOf, type LinkFormat } from "../../formats/links.js";
import type { Written } from "../../formats/text/write.js";
import { parsePuzzle, STORED } from "../../formats/validate.js";
import { wordsFor, type LanguageOptions } from "../../language/table.js";
import { defineTasks } from "../../node/runner.js";
import type { SitePuzzle } from "../../site/pages.js";

/** One puzzle's output and what it lost on the way, or why its whole genre has none. */
export type Exported<T> = { output: T; loss?: string } | { refusal: string };

export type Publishing = Proof & Credits & LanguageOptions;

export interface PictureOptions {
  solution?: boolean;
  colour?: boolean;
}

interface Pictures {
  id?: string;
  genre: string;
  /** The puzzle, then perhaps its solution: SVG text, or PNG in base 64. */
  images: string[];
}

async function link(
  { value, where }: InputItem,
  settings: Publishing & { format: LinkFormat },
): Promise<Exported<string>> {
  const puzzle = parsePuzzle(value, where);
  const refusal = refusalOf(puzzle.genre, settings.format);
  if (refusal !== null) return { refusal };
  const solution = needsSolution(settings.format) ? await answerOf(puzzle, settings) : undefined;
  const { url, loss } = makeLink({ ...puzzle, solution }, settings.format, settings, wordsFor(settings));
  return { output: url, loss };
}

/** A collection's entry. The owner's own keys follow ours; a malformed id, solution or difficulty is dropped. */
function convert({ value, where }: InputItem, { format }: { format: Format }): Exported<string> {
  const puzzle = parsePuzzle(value, where);
  const given = value as Record<string, unknown>;
  const dropped = STORED.find((key) => (given[key] ?? null) !== null && puzzle[key] === undefined);
  const ours = new Set([...Object.keys(puzzle), ...STORED]);
  const entry = { ...puzzle, ...Object.fromEntries(Object.entries(given).filter(([key]) => !ours.has(key))) };
  return { output: FRAMINGS[format].entry(entry), loss: dropped && `A malformed "${dropped}" was left out.` };
}

async function pictures(
  { value, where }: InputItem,
  settings: Publishing & { format: "svg" | "png" } & PictureOptions,
): Promise<Exported<Pictures>> {
  const puzzle = parsePuzzle(value, where);
  const views = settings.solution ? [undefined, await answerOf(puzzle, settings)] : [undefined];
  const { drawPuzzle } = await import("../../render/drawing.js");
  const words = wordsFor(settings);
  const images = [];
  for (const solution of views) {
    const drawing = { ...drawPuzzle(puzzle, solution, { words }), inColour: settings.colour };
    images.push(
      settings.format === "svg"
        ? (await import("../../render/svg.js")).toSvg(drawing, captionOf(puzzle, settings, words).title)
        : (await (await import("../../render/png.js")).toPng(drawing)).toString("base64"),
    );
  }
  const loss = hasFog(puzzle) ? "A picture cannot lift fog, so every clue shows from the start." : undefined;
  return { output: { id: puzzle.id, genre: puzzle.genre, images }, loss };
}

/** The puzzle with the answer and the level that a site shows. */
async function playable({ value, where }: InputItem, proof: Proof): Promise<Exported<SitePuzzle>> {
  return { output: await solvedAndRated(parsePuzzle(value, where), proof) };
}

async function text({ value, where }: InputItem, settings: Proof & { format: TextFormat }): Promise<Exported<Written>> {
  const { format } = settings;
  const { textLossOf, textRefusalOf, writeText } = await import("../../formats/text/write.js");
  const puzzle = parsePuzzle(value, where);
  const refusal = textRefusalOf(puzzle.genre, format);
  if (refusal !== null) return { refusal };
  const output = writeText(format === "csv" ? await solvedAndRated(puzzle, settings) : puzzle, format);
  return { output, loss: textLossOf(puzzle.genre, format) };
}

export const exportTasks = defineTasks("export", { link, convert, text, pictures, playable });
