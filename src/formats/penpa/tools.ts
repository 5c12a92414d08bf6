import type { MarkKind } from "../../board/marks.js";
import type { Puzzle } from "../../genre/genre.js";
import { markKindsOf } from "../../genre/marks.js";
import { genreOf } from "../../genres/index.js";
import { hasLongDigits } from "../../genres/marks.js";

interface Tool {
  /** The one in hand when the link opens. */
  mode: string;
  /** Those that Tab goes through. */
  tabs: readonly string[];
}

const SHADE: Tool = { mode: '"surface"~["",8]', tabs: ["Surface"] };
/**
 * A link sets the colour of the tool in hand alone, and Penpa's own shade is nearly black. So where shaded cells hold
 * something, this tool is the one in hand, in the lightest grey that counts as shaded.
 */
const LIGHT_SHADE = '"surface"~["",3]';
const NUMBER: Tool = { mode: '"number"~["1",2]', tabs: ["Surface", "Edge Normal", "Number Normal"] };
const DIGIT: Tool = { mode: '"sudoku"~["1",9]', tabs: ["Surface", "Sudoku Normal"] };

function composite(name: string): Tool {
  return { mode: `"combi"~["${name}",3]`, tabs: ["Surface", "Composite"] };
}

/** A genre gets the first tool whose kinds of mark it has all of. */
const TOOLS: readonly [kinds: MarkKind[], tool: Tool][] = [
  [["digit", "border"], NUMBER],
  [["digit", "shaded"], { mode: LIGHT_SHADE, tabs: DIGIT.tabs }],
  [["line", "shaded"], { mode: LIGHT_SHADE, tabs: ["Surface", "Line Normal", "Line Helper"] }],
  [["digit", "line"], { ...DIGIT, tabs: [...DIGIT.tabs, "Line Normal"] }],
  [["digit", "fence"], { ...DIGIT, tabs: [...DIGIT.tabs, "Edge Normal"] }],
  [["digit"], DIGIT],
  [["line"], composite("linex")],
  [["fence"], composite("edgex")],
  [["border"], composite("edgesub")],
  [["bridge"], composite("hashi")],
];

export function toolOf(puzzle: Puzzle): Tool {
  const { formats, symbols } = genreOf(puzzle.genre);
  const markKinds = markKindsOf(genreOf(puzzle.genre), puzzle);
  // The usual tool for digits takes one character a cell.
  if (hasLongDigits(puzzle)) return NUMBER;
  const mode = formats?.penpa?.composite ?? symbols?.[0]?.penpa?.composite;
  if (mode !== undefined) return composite(mode);
  if (symbols?.length && markKinds.includes("shaded")) return { mode: LIGHT_SHADE, tabs: DIGIT.tabs };
  return TOOLS.find(([kinds]) => kinds.every((kind) => markKinds.includes(kind)))?.[1] ?? SHADE;
}
