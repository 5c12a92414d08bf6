import type { CommonMarkKind, MarkKind } from "../board/marks.js";
import { standInKeys } from "../formats/caption.js";
import type { Domain } from "../genre/domain.js";
import type { CellSymbol, Genre, Placement } from "../genre/genre.js";
import { placementOf, symbolOf } from "../genre/marks.js";
import { countsRegions } from "../genres/marks.js";
import type { Parts, Phrase } from "../language/words.js";
import { words } from "./language.js";
import { MODES, type NoteMode } from "./notes.js";

/** A tool for each kind of mark and of note, and one that draws the borders of a whole rectangle. */
export type Tool = MarkKind | NoteMode | "rectangle";

interface ToolText {
  label: string;
  /** How it is used by taps and drags, and what a mouse and a keyboard add to that. */
  help: string;
  desk: string;
  /** What the "surely not" mark is called, if the tool has one. */
  opposite?: string;
}

/** The name of a pair of phrases, "tool.NAME.help" and "tool.NAME.desk". */
type Usage = { [Key in Phrase]: Key extends `tool.${infer Name}.desk` ? Name : never }[Phrase];
type Wording = readonly [label: Phrase, usage: Usage, opposite?: Phrase];

function usageOf(usage: Usage, parts?: Parts): Pick<ToolText, "help" | "desk"> {
  return { help: words.say(`tool.${usage}.help`, parts), desk: words.say(`tool.${usage}.desk`) };
}

function textOf([label, usage, opposite]: Wording, parts?: Parts): ToolText {
  return { label: words.say(label), ...usageOf(usage, parts), opposite: opposite && words.say(opposite) };
}

function place({ name }: Placement): ToolText {
  const grid = words.term(name.toLowerCase());
  return { label: words.capitalised(grid), ...usageOf("grid", { grid }) };
}

function put({ noun, crossesFirst }: CellSymbol): ToolText {
  return {
    label: words.capitalised(words.term(noun)),
    ...usageOf(crossesFirst ? "crossed" : "symbol", { thing: words.thing(noun), noun: words.term(noun) }),
    opposite: words.say(crossesFirst ? "tool.crosses" : "tool.dots"),
  };
}

/** Each tool's label, its help, and what its "surely not" mark is called. */
const COMMON_TOOLS: Record<CommonMarkKind | NoteMode | "rectangle", Wording> = {
  shaded: ["tool.shade", "shade", "tool.dots"],
  line: ["tool.loop", "line", "tool.crosses"],
  fence: ["tool.loop", "fence", "tool.crosses"],
  border: ["tool.border", "border", "tool.links"],
  rectangle: ["tool.rectangle", "rectangle", "tool.links"],
  bridge: ["tool.bridge", "bridge", "tool.no-more"],
  digit: ["tool.number", "number"],
  cornerNote: ["tool.corner", "corner"],
  pencil: ["tool.pencil", "pencil"],
  colourNote: ["tool.colour", "colour"],
};

/** Where there are only two values, a tap goes through them, and there is no need of a keypad or a pencil. */
export function cyclesDigits(genre: Genre, domain?: Domain): boolean {
  return genre.markKinds.includes("digit") && !countsRegions(genre) && !genre.chain && domain?.all.length === 2;
}

function valueText(genre: Genre, domain: Domain): ToolText {
  const keys = standInKeys(domain, words);
  const [first, second] = domain.all.slice(0, 2).map(domain.label);
  const text = cyclesDigits(genre, domain)
    ? textOf(["tool.fill", "fill"], { first, second })
    : textOf([domain.labels ? "tool.fill" : "tool.number", "number"]);
  return keys ? { ...text, desk: `${text.desk} ${words.say("tool.fill.keys", { keys })}` } : text;
}

/** The main tool of a genre that has its own "surely not" mark, or whose drags are straight. */
function ownText({ play: { blank, straight } = {}, shading }: Genre, usual: ToolText): ToolText {
  const { help, desk } = blank ? usageOf(blank) : usual;
  const more = straight && usageOf("straight");
  return {
    label: shading ? words.capitalised(words.term(shading.noun)) : usual.label,
    opposite: blank ? words.say(`tool.${blank}`) : usual.opposite,
    help: more ? `${help} ${more.help}` : help,
    desk: more ? `${desk} ${more.desk}` : desk,
  };
}

export function toolText(genre: Genre, tool: Tool, domain?: Domain): ToolText {
  if (genre.chain && tool === "digit") return textOf(["tool.number", "chain"]);
  if (genre.chain && (tool === "pencil" || tool === "cornerNote"))
    return { ...textOf(COMMON_TOOLS[tool as NoteMode]), help: words.say("tool.chain.pencil") };
  if (tool === "line" && genre.pathStart) return textOf(["tool.line", "stroke", "tool.crosses"]);
  if (tool === "digit" && domain) return valueText(genre, domain);
  if (tool === "line" && genre.drawsPath) return textOf(["tool.line", "line", "tool.crosses"]);
  const [symbol, placement] = [symbolOf(genre, tool), placementOf(genre, tool)];
  if (placement) return place(placement);
  const usual = symbol ? put(symbol) : textOf(COMMON_TOOLS[tool as keyof typeof COMMON_TOOLS]);
  return tool === genre.markKinds[0] ? ownText(genre, usual) : usual;
}

/** The line under the board. Where a finger is the pointer, it has no word of a mouse or of keys. */
export function tipOf({ help, desk }: ToolText, byTouch = matchMedia("(pointer: coarse)").matches): string {
  return byTouch ? help : `${help} ${desk}`;
}

export function toolsOf(genre: Genre, domain?: Domain, markKinds = genre.markKinds): Tool[] {
  // Where borders are all that is written, they make rectangles.
  if (markKinds.join() === "border") return ["rectangle", "border"];
  return markKinds.flatMap((kind): Tool[] => (kind === "digit" && !cyclesDigits(genre, domain) ? [...MODES] : [kind]));
}

export function isEdgeTool(tool: Tool): tool is "line" | "fence" | "border" {
  return tool === "line" || tool === "fence" || tool === "border";
}

/** Whether the tool moves on the corners of cells instead of their centres. */
export function runsOnCorners(tool: Tool): boolean {
  return tool === "fence" || tool === "border";
}
