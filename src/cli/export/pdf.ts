// What `book` and `export --to pdf` share.
import { extname } from "node:path";
import { checkTimeout } from "../../analyse/options.js";
import type { Outline } from "../../book/outline.js";
import { isStandardOutput, isStream } from "../../node/files.js";
import { InputError } from "../../util/errors.js";
import type { Source } from "../each-puzzle.js";
import { poolOf, readOptionsOf } from "../options.js";
import { counted, note } from "../output.js";
import { withProgress } from "../progress.js";
import { sinkOf } from "./run.js";

interface PdfArguments extends Omit<Source, "input"> {
  out: string;
  trust?: boolean;
  timeout?: string;
}

export function checkPdfName(out: string): void {
  if (!isStream(out) && extname(out).toLowerCase() !== ".pdf") {
    throw new InputError(`The output "${out}" must be a file that ends in .pdf, or - for standard output.`);
  }
  if (isStandardOutput(out) && process.stdout.isTTY)
    throw new InputError("A terminal cannot show a PDF: give --out a file.");
}

export async function exportPdf(
  outline: Outline,
  args: PdfArguments,
  others: { answers?: string; cover?: string } = {},
): Promise<void> {
  const timeout = args.timeout === undefined ? undefined : checkTimeout(args.timeout);
  const settings = { timeout, trust: args.trust, hideIds: args["hide-ids"], reading: readOptionsOf(args) };
  const { makeBook } = await import("../../book/make-book.js");
  const outputs = (["pdf", "answers", "cover"] as const).flatMap((part) => {
    const name = part === "pdf" ? args.out : others[part];
    return name === undefined ? [] : { part, name, sink: sinkOf(name, outline.files) };
  });

  const pool = poolOf(args);
  const counts = outline.chapters.map(({ count }) => count ?? NaN);
  const total = counts.reduce((sum, count) => sum + count) || undefined;
  const book = await withProgress(pool, args.quiet, ({ update }) =>
    makeBook(outline, pool, {
      ...settings,
      cover: others.cover !== undefined,
      onProgress: (done) => update(done, total),
    }),
  );
  // No file takes its place until all are whole.
  for (const { part, sink } of outputs) await sink.write(book[part]!);
  for (const { sink } of outputs) sink.finish();
  book.warnings.forEach((warning) => note(`Warning: ${warning}`));
  if (args.quiet || isStandardOutput(args.out)) return;
  const more = outputs.slice(1).map(({ part, name }) => `, and the ${part} to ${name}`);
  note(`Wrote ${counted(book.puzzles, "puzzle")} on ${counted(book.pages, "page")} to ${args.out}${more.join("")}.`);
}
