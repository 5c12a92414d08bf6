// A spreadsheet program's own file, as the text that it would save for each sheet.
import { read, utils, type CellObject } from "@e965/xlsx";
import { attempt, InputError } from "../util/errors.js";
import { quoted } from "../util/text.js";

const [LARGEST_FILE, MOST_CELLS] = [50_000_000, 20_000_000];

/** The sheets that are not hidden, each from its cell A1 on and with tabs between its cells. */
export async function* sheetsOf(
  bytes: AsyncIterable<Uint8Array>,
  name: string,
): AsyncGenerator<{ name: string; text: string }> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of bytes) {
    chunks.push(chunk);
    if ((length += chunk.length) > LARGEST_FILE)
      throw new InputError(`${name} is over ${LARGEST_FILE} bytes: too large for a workbook. Save it as CSV.`);
  }
  const options = { sheetStubs: true, cellDates: true, dateNF: "yyyy-mm-dd" };
  const book = attempt(() => read(Buffer.concat(chunks), options));
  if (book === undefined)
    throw new InputError(`${name} cannot be opened as a workbook. It is damaged, locked, or a zip archive to unpack.`);
  for (const [index, title] of book.SheetNames.entries()) {
    if (book.Workbook?.Sheets?.[index]?.Hidden) continue;
    const sheet = book.Sheets[title] ?? {};
    const where = `${name}, sheet ${quoted(title)}`;
    const end = { r: 0, c: 0 };
    for (const [address, cell] of Object.entries<CellObject>(sheet)) {
      if (address.startsWith("!") || (cell.t === "z" && !cell.f)) continue;
      // A formula that no program has worked out would pass for a blank.
      if (cell.t === "z") sheet[address] = { t: "s", v: `=${cell.f}` };
      const { r, c } = utils.decode_cell(address);
      [end.r, end.c] = [Math.max(end.r, r), Math.max(end.c, c)];
    }
    if ((end.r + 1) * (end.c + 1) > MOST_CELLS) throw new InputError(`${where} has over ${MOST_CELLS} cells.`);
    // Fewer than four columns would not show where a row is empty.
    sheet["!ref"] = utils.encode_range({ s: { r: 0, c: 0 }, e: { r: end.r, c: Math.max(end.c, 3) } });
    yield { name: where, text: utils.sheet_to_csv(sheet, { FS: "\t", rawNumbers: true }) };
  }
}
