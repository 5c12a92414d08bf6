// Setters often give a rule in words alone. So a link is refused if its rules speak of something that its board lacks.
import type { SudokuRule } from "../../codecs/sudoku-board.js";
import { FormatFault } from "../../util/errors.js";
import { quoted } from "../../util/text.js";

const DOTS = "white-dot black-dot";
const NEGATIVE = "non-consecutive no-doubles all-xv";
const GREY = "odd even clone extra-region greater";
const SUMS = "arrow double-arrow little-killer sandwich xsum region-sum zipper";
const NEIGHBOURS = `${DOTS} ${NEGATIVE} x v greater whisper entropic anti-king quad`;

/** Words, and the types of rule of which any accounts for them. "whisper=" is a whisper with a value. */
// prettier-ignore
const ACCOUNTS: readonly [words: string, types: string][] = [
  ["(anti-?)?knights?", "anti-knight"],
  ["(anti-?)?kings?", "anti-king"],
  ["anti-?(?!knight|king|clockwise)\\w+", `${NEGATIVE} disjoint-groups`],
  ["non-?consecutive", "non-consecutive"],
  ["consecutive", "white-dot non-consecutive renban"],
  ["(?<!(not|no|necessarily)\\W{1,3})all (possible )?(\\w+ ){0,3}(dots|[xv]'?s) (are|have been) (given|shown|marked)", NEGATIVE],
  ["diagonal\\w*", "diagonal little-killer anti-king"],
  ["thermo\\w*", "thermo"],
  ["arrows?", "arrow double-arrow little-killer greater"],
  ["sandwich\\w*", "sandwich"],
  ["x-sums?", "xsum"],
  ["skyscrapers?", "skyscraper"],
  ["kropki", `${DOTS} non-consecutive no-doubles`],
  ["whispers?", "whisper"],
  ["dutch", "whisper="],
  ["renban", "renban"],
  ["zipper", "zipper"],
  ["entrop(y|ic)", "entropic"],
  ["palindrom\\w+", "palindrome"],
  ["clone[sd]?", "clone"],
  ["disjoint", "disjoint-groups extra-region"],
  ["shad(e|ed|ing)", GREY],
  ["odd|even(?! (if|at|when|though)\\b)|parity", "odd even zipper"],
  ["adjacent|orthogonal\\w*", NEIGHBOURS],
  ["(may|can) repeat", `${SUMS} between palindrome whisper entropic quad clone`],
  ["modular|lockout|nabner|index(ing|ers?)|magic square|doublers?|chaos|wrogn|liars?|schr(ö|oe?)dinger|toroidal", ""],
];

export function refuseUnshownRules(rules: string, constraints: readonly SudokuRule[]): void {
  const shown = new Set(constraints.flatMap(({ type, value }) => (value === undefined ? type : [type, `${type}=`])));
  for (const [words, types] of ACCOUNTS) {
    const found = new RegExp(`\\b(${words})\\b`, "i").exec(rules)?.[0];
    if (found === undefined || types.split(" ").some((type) => shown.has(type))) continue;
    throw new FormatFault(
      `the link's rules speak of ${quoted(found)}, which its board does not show, so it is a variant that cannot be read`,
    );
  }
}
