import type { CommonMarkKind, MarkKind } from "../board/marks.js";
import { standInKeys } from "../formats/caption.js";
import type { Domain } from "../genre/domain.js";
import type { CellSymbol, Genre, Placement } from "../genre/genre.js";
import { placementOf, symbolOf } from "../genre/marks.js";
import { countsRegions } from "../genres/marks.js";
import type { Parts, Phrase } from "../language/words.js";
import { words } from "./language.js";

/** A tool for each kind of mark, the pencil, and one that draws the borders of a whole rectangle. */
export type Tool = MarkKind | "pencil" | "rectangle";

interface ToolText {
  label: string;
  help: string;
  /** What the "surely not" mark is called, if the tool has one. */
  opposite?: string;
}

function textOf([label, help, opposite]: readonly Phrase[], parts?: Parts): ToolText {
  return { label: words.say(label), help: words.say(help, parts), opposite: opposite && words.say(opposite) };
}

function place({ name }: Placement): ToolText {
  const grid = words.term(name.toLowerCase());
  return { label: words.capitalised(grid), help: words.say("tool.grid.help", { grid }) };
}

function put({ noun, crossesFirst }: CellSymbol): ToolText {
  const help = words.say(crossesFirst ? "tool.crossed.help" : "tool.symbol.help", {
    thing: words.thing(noun),
    noun: words.term(noun),
  });
  return {
    label: words.capitalised(words.term(noun)),
    help,
    opposite: words.say(crossesFirst ? "tool.crosses" : "tool.dots"),
  };
}

/** Each tool's label, its help, and what its "surely not" mark is called. */
const COMMON_TOOLS: Record<CommonMarkKind | "pencil" | "rectangle", Phrase[]> = {
  shaded: ["tool.shade", "tool.shade.help", "tool.dots"],
  line: ["tool.loop", "tool.line.help", "tool.crosses"],
  fence: ["tool.loop", "tool.fence.help", "tool.crosses"],
  border: ["tool.border", "tool.border.help", "tool.links"],
  rectangle: ["tool.rectangle", "tool.rectangle.help", "tool.links"],
  bridge: ["tool.bridge", "tool.bridge.help", "tool.no-more"],
  digit: ["tool.number", "tool.number.help"],
  pencil: ["tool.pencil", "tool.pencil.help"],
};

/** Where there are only two values, a tap goes through them, and there is no need of a keypad or a pencil. */
export function cyclesDigits(genre: Genre, domain?: Domain): boolean {
  return genre.markKinds.includes("digit") && !countsRegions(genre) && !genre.chain && domain?.all.length === 2;
}

function valueText(genre: Genre, domain: Domain): ToolText {
  const keys = standInKeys(domain, words);
  const [first, second] = domain.all.slice(0, 2).map(domain.label);
  const { label, help } = cyclesDigits(genre, domain)
    ? textOf(["tool.fill", "tool.fill.help"], { first, second })
    : textOf([domain.labels ? "tool.fill" : "tool.number", "tool.number.help"]);
  return { label, help: keys ? `${help} ${words.say("tool.fill.keys", { keys })}` : help };
}

/** The main tool of a genre that has its own "surely not" mark, or whose drags are straight. */
function ownText({ play: { blank, straight } = {}, shading }: Genre, usual: ToolText): ToolText {
  const help = blank ? words.say(`tool.${blank}.help`) : usual.help;
  return {
    label: shading ? words.capitalised(words.term(shading.noun)) : usual.label,
    opposite: blank ? words.say(`tool.${blank}`) : usual.opposite,
    help: straight ? `${help} ${words.say("tool.straight.help")}` : help,
  };
}

export function toolText(genre: Genre, tool: Tool, domain?: Domain): ToolText {
  if (genre.chain && (tool === "digit" || tool === "pencil"))
    return textOf(tool === "digit" ? ["tool.number", "tool.chain.help"] : ["tool.pencil", "tool.chain.pencil"]);
  if (tool === "line" && genre.pathStart) return textOf(["tool.line", "tool.stroke.help", "tool.crosses"]);
  if (tool === "digit" && domain) return valueText(genre, domain);
  if (tool === "pencil" && domain?.labels) return textOf(["tool.pencil", "tool.pencil.labels"]);
  if (tool === "line" && genre.drawsPath) return textOf(COMMON_TOOLS.line.with(0, "tool.line"));
  const [symbol, placement] = [symbolOf(genre, tool), placementOf(genre, tool)];
  if (placement) return place(placement);
  const usual = symbol ? put(symbol) : textOf(COMMON_TOOLS[tool as keyof typeof COMMON_TOOLS]);
  return tool === genre.markKinds[0] ? ownText(genre, usual) : usual;
}

export function toolsOf(genre: Genre, domain?: Domain, markKinds = genre.markKinds): Tool[] {
  // Where borders are all that is written, they make rectangles.
  if (markKinds.join() === "border") return ["rectangle", "border"];
  return markKinds.flatMap((kind): Tool[] =>
    kind === "digit" && !cyclesDigits(genre, domain) ? [kind, "pencil"] : [kind],
  );
}

export function isEdgeTool(tool: Tool): tool is "line" | "fence" | "border" {
  return tool === "line" || tool === "fence" || tool === "border";
}

/** Whether the tool moves on the corners of cells instead of their centres. */
export function runsOnCorners(tool: Tool): boolean {
  return tool === "fence" || tool === "border";
}
