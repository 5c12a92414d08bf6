// Requirements as the words of an id, in this order: crafted, pattern-…, picture-…, clues-28-32, score-650-725, technique-…, what-ifs-0.
import { cellCount, type Size } from "../board/types.js";
import type { Requirements, Range } from "../genre/capabilities.js";
import { patternRows } from "./pattern.js";
import type { RequirementKeys } from "./requirements.js";
import { bitsOfBase32, toBase32 } from "./seed.js";

function spellRange(name: string, range: Range | undefined): string[] {
  return range ? [`${name}-${range[0] === range[1] ? range[0] : range.join("-")}`] : [];
}

export function spellRequirements(
  { style, pattern, picture, clues, score, techniques, maxWhatIfs }: Requirements,
  size: Size,
): string[] {
  const bits = Array<number>(cellCount(size)).fill(0);
  for (const cell of pattern ?? picture ?? []) bits[cell] = 1;
  return [
    ...(style === "plain" ? [] : [style]),
    ...((pattern ?? picture) ? [`${pattern ? "pattern" : "picture"}-${toBase32(bits.join(""))}`] : []),
    ...spellRange("clues", clues),
    ...spellRange("score", score),
    ...techniques.map((id) => `technique-${id}`),
    ...(maxWhatIfs === undefined ? [] : [`what-ifs-${maxWhatIfs}`]),
  ];
}

/** The request that the words of requirements spell, and the other words. */
export function readRequirementWords(
  words: readonly string[],
  size: Size,
): { request: RequirementKeys; rest: string[] } {
  const technique: string[] = [];
  const request: RequirementKeys = { technique };
  const rest = words.filter((word) => {
    const [, name, value] = /^(pattern|picture|clues|score|technique|what-ifs)-(.+)$/.exec(word) ?? [];
    if (word === "crafted") request.style = word;
    else if (name === "clues") request.clues = value;
    else if (name === "score") request.score = value.replace(/\d+/g, (hundredths) => String(Number(hundredths) / 100));
    else if (name === "technique") technique.push(value);
    else if (name === "what-ifs") request.maxWhatIfs = Number(value);
    else if ((name === "pattern" || name === "picture") && value.length === Math.ceil(cellCount(size) / 5)) {
      const bits = [...bitsOfBase32(value).slice(0, cellCount(size))];
      request[name] = patternRows({ size, cells: bits.flatMap((bit, cell) => (bit === "1" ? cell : [])) });
    } else return true;
    return false;
  });
  return { request, rest };
}
