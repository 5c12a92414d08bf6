// An Excel workbook, as the text that Excel would save for each sheet.
import { stringify } from "csv-stringify/sync";
import { gridOf } from "../util/arrays.js";
import { InputError } from "../util/errors.js";
import { quoted } from "../util/text.js";

const [LARGEST_FILE, MOST_CELLS] = [10_000_000, 20_000_000];

/** An error keeps its name, and a formula that no program has worked out its text, so that neither passes for a blank. */
function textOf({ v: value, f: formula }: { v?: unknown; f?: unknown }): string {
  if (value === undefined || value === null) return formula === undefined ? "" : `=${String(formula)}`;
  // Excel has kept only 15 digits of such a number, and this is how it shows that.
  return typeof value === "number" && value >= 1e15 ? value.toExponential() : String(value);
}

function placeOf(address: string): { row: number; col: number } {
  const [, letters, row] = /^([A-Z]*)(\d*)/.exec(address)!;
  return { row: Number(row) - 1, col: [...letters].reduce((col, char) => 26 * col + parseInt(char, 36) - 9, 0) - 1 };
}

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
  const file = Buffer.concat(chunks);
  // The command would `require` a package that is imported at the top, and the CommonJS build of this one is broken.
  const { convertBinary } = await import("@borgar/xlsx-convert");
  const { sheets } = await convertBinary(file, name, { cellFormulas: true }).catch(() => {
    const cause = file.subarray(0, 100).includes("opendocument")
      ? "an OpenDocument file (.ods): save it as .xlsx"
      : "damaged, or a zip archive to unpack";
    throw new InputError(`${name} cannot be opened as a workbook. It is ${cause}.`);
  });
  for (const sheet of sheets.filter(({ hidden }) => !hidden)) {
    const where = `${name}, sheet ${quoted(sheet.name)}`;
    const cells = Object.entries(sheet.cells ?? {})
      .map(([address, cell]) => ({ ...placeOf(address), text: textOf(cell) }))
      .filter(({ row, col, text }) => row >= 0 && col >= 0 && text !== "");
    // Fewer than four columns would not show where a row is empty.
    const width = cells.reduce((most, { col }) => Math.max(most, col + 1), 4);
    const height = cells.reduce((most, { row }) => Math.max(most, row + 1), 0);
    if (width * height > MOST_CELLS) throw new InputError(`${where} has over ${MOST_CELLS} cells.`);
    const table = gridOf({ width, height }, () => "");
    for (const { row, col, text } of cells) table[row][col] = text;
    yield { name: where, text: stringify(table, { delimiter: "\t" }) };
  }
}
