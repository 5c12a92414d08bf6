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
type Account = readonly [words: string, types: string];

const allGiven = (marks: string): string =>
  `(?<!(not|no|necessarily)\\W{1,3})all (possible )?(\\w+ ){0,3}${marks} (are|have been) (given|shown|marked)`;

// prettier-ignore
const ACCOUNTS: readonly Account[] = [
  ["(anti-?)?knights?", "anti-knight"],
  ["(anti-?)?kings?", "anti-king"],
  ["anti-?diagonals?", "diagonal"],
  ["anti-?(?!knight|king|diagonal|clockwise)\\w+", `${NEGATIVE} disjoint-groups`],
  ["non-?consecutive", "non-consecutive"],
  ["consecutive(?! (cells|squares))", "white-dot non-consecutive renban"],
  ["consecutive (cells|squares)", `${NEIGHBOURS} renban`],
  ["diagonal\\w*", "diagonal little-killer anti-king"],
  ["thermo\\w*", "thermo"],
  ["arrows?", "arrow double-arrow little-killer greater"],
  ["sandwich(?!ed)\\w*", "sandwich"],
  ["sandwiched", "sandwich between"],
  ["kropki", `${DOTS} non-consecutive no-doubles`],
  ["whispers?", "whisper"],
  ["renban", "renban"],
  ["palindromes?", "palindrome"],
  ["disjoint", "disjoint-groups extra-region"],
  ["shad(e|ed|ing)", GREY],
  ["odd|even|parity", "odd even zipper"],
  ["adjacent|orthogonal\\w*", NEIGHBOURS],
  ["(may|can) repeat", `${SUMS} between palindrome whisper entropic quad clone`],
];

/** Beside a plain or a killer sudoku these are as likely to be chat, such as "from the Dutch final". */
// prettier-ignore
const AMONG_VARIANTS: readonly Account[] = [
  [allGiven("dots"), "non-consecutive no-doubles"],
  [allGiven("[xv]['’]?s"), "all-xv"],
  ["x-sums?", "xsum"],
  ["skyscrapers?", "skyscraper"],
  ["dutch whispers?", "whisper="],
  ["zipper", "zipper"],
  ["entrop(y|ic)", "entropic"],
  ["palindromic", "palindrome"],
  ["clone[sd]?", "clone palindrome"],
  ["modular|lockout|flat ?mates?|nabner|index(ing|ers?)|magic squares?|doublers?|chaos construction|wrogn|liars?|schr(ö|oe?)dinger|toroidal", ""],
];

/** Phrases in which those words only describe a line or a cage, or say what a rule does not ask. */
const HARMLESS = new RegExp(
  `\\b(${[
    "(not necessarily|need not be|(not|\\w+n['’]t) (have|need) to be) (consecutive|adjacent)",
    "adjacent(?= (cells|digits|numbers) (on|along) (\\w+ ){0,2}thermo)",
    "(moves?|runs?|go(es)?|travels?|steps?|connect(s|ed)?) (orthogonally (or|and) )?diagonally( (or|and) orthogonally)?",
    "(three|3) consecutive",
    "orthogonally connected",
    "shaded(?= (lines?|paths?|thermo\\w*|bulbs?|arrows?|diagonals?)\\b)",
    "even (if|at|when|where|though|across)",
    "(odd|even)[ -](length|number of cells)",
    "length is (odd|even)",
  ].join("|")})\\b`,
  "gi",
);

export function refuseUnshownRules(rules: string, constraints: readonly SudokuRule[], isVariant: boolean): void {
  const shown = new Set(constraints.flatMap(({ type, value }) => (value === undefined ? type : [type, `${type}=`])));
  // With nothing on the board for it to describe, such a phrase may be a rule after all.
  const telling = isVariant ? rules.replace(HARMLESS, "") : rules;
  for (const [words, types] of isVariant ? [...ACCOUNTS, ...AMONG_VARIANTS] : ACCOUNTS) {
    const found = new RegExp(`\\b(${words})\\b`, "i").exec(telling)?.[0];
    if (found === undefined || types.split(" ").some((type) => shown.has(type))) continue;
    throw new FormatFault(
      `the link's rules speak of ${quoted(found)}, which its board does not show, so it is a variant that cannot be read`,
    );
  }
}
