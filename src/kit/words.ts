// Every sentence that the kit has for a solver, apart from its logic. A name in braces is filled in by `say`.
import { SUDOKU_WORDS } from "./sudoku-words.js";

const WORDS = {
  ...SUDOKU_WORDS,

  // The first sentence of the rules.
  "task.digit.label": "Fill every cell with {labels}.",
  "task.digit.range": "Fill every cell with a number from {from} to {to}.",
  "task.digit.width": "Fill every cell with a number {range}.",
  "task.digit.any": "Fill every cell with a number.",
  "task.shaded": "Shade some cells.",
  "task.symbol": "Put {things} in some cells.",
  "task.loop.cells":
    "Draw one closed loop through cell centres, in horizontal and vertical steps. It never visits a cell twice.",
  "task.loop.sides": "Draw one closed loop along the cells' sides. It never touches or crosses itself.",
  "task.path":
    "Draw one line with two ends through cell centres, in horizontal and vertical steps. It never visits a cell twice.",

  // The looks of clues, and the sentences of the rules that explain them.
  "look.circle": "{tone} circle",
  "look.square": "{tone} square",
  "look.line": "{tone} line",
  "look.holding": "clue in {look}",
  "look.bare": "bare clue",
  "look.up-left": "clue in a cell's top left corner",
  "look.up-right": "clue in a cell's top right corner",
  "look.down-left": "clue in a cell's bottom left corner",
  "look.down-right": "clue in a cell's bottom right corner",
  "look.cross": "cross",
  "look.black-dot": "black dot",
  "look.white-dot": "white dot",
  "look.wall": "wall",
  "legend.walls.grey": "The grey cells are walls, which stay empty.",
  "legend.walls.black": "The black cells are walls, which stay empty.",
  "legend.stands": "{look} stands for “{meaning}”.",
  "legend.given": "{look} marks {cell}.",

  // What a prompt or a screen reader says of them.
  "key.clue": "clue",
  "key.line": "line",
  "key.given": "{sign} is {cell}.",
  "key.outside": "Each {name} outside the board",
  "key.outside.list": "Each {name} outside the board, with its numbers from left to right or from top to bottom",
  "key.region": "Each {name}, which is for the whole region of its cell",
  "key.directed": "Each {name}, with its cells in order from its bulb",
  "key.from": "from {cell}",

  // Names of places and of clues.
  row: "row {n}",
  column: "column {n}",
  box: "box {n}",
  region: "the region of {cell}",
  stretch: "the stretch from {first} to {last}",
  cell: "the cell {cell}",
  cells: "the cells {cells}",
  "cells.many": "the cells from {first} to {last}",
  "cells.group": "the group {cells}",
  board: "the board",
  between: "between {first} and {last}",
  "side.up": "above {cell}",
  "side.down": "below {cell}",
  "side.left": "left of {cell}",
  "side.right": "right of {cell}",
  "corner.top.left": "the top left corner of {cell}",
  "corner.top.right": "the top right corner of {cell}",
  "corner.bottom.left": "the bottom left corner of {cell}",
  "corner.bottom.right": "the bottom right corner of {cell}",
  "clue.word": "{value} clue",
  "clue.noun": "mark",
  "clue.cell": "the {what} at {cell}",
  "clue.wall": "the {what} at {cell}",
  "clue.arrow": "the arrow at {cell}",
  "clue.corner": "the {what} at a corner of {cell}",
  "clue.region": "the {what} in the region of {cell}",
  "clue.edge": "the {what} between {cell} and {last}",
  "clue.line": "the {what} from {cell} to {last}",
  "clue.down": "the {what} above column {col}",
  "clue.up": "the {what} below column {col}",
  "clue.right": "the {what} left of row {row}",
  "clue.left": "the {what} right of row {row}",

  // What is counted: one, and several.
  "thing.digit": "cell with {label}|cells with {label}",
  "thing.shaded.0": "unshaded cell|unshaded cells",
  "thing.shaded.1": "shaded cell|shaded cells",
  "thing.symbol.0": "cell without {aNoun}|cells without {aNoun}",
  "thing.symbol.1": "{noun}|{nouns}",
  "thing.visited.0": "cell off the line|cells off the line",
  "thing.visited.1": "cell on the line|cells on the line",
  "thing.inside.0": "cell outside the loop|cells outside the loop",
  "thing.inside.1": "cell inside the loop|cells inside the loop",
  "thing.line.0": "place without a line|places without a line",
  "thing.line.1": "line|lines",
  "thing.turn.0": "cell without a turn|cells without a turn",
  "thing.turn.1": "turn|turns",
  "thing.straight.0": "cell where the line does not go straight|cells where the line does not go straight",
  "thing.straight.1": "cell where the line goes straight|cells where the line goes straight",
  "thing.end.0": "cell that is no end|cells that are no ends",
  "thing.end.1": "end|ends",
  "things.within": "{things} in {who}",
  "amount.none": "no",
  "amount.exactly": "{n}",
  "amount.least": "at least {n}",
  "amount.most": "at most {n}",
  "amount.range": "{least} to {most}",

  // Facts that no mark shows.
  "fact.visited.0": "{cell} is off the line",
  "fact.visited.1": "{cell} is on the line",
  "fact.turn.0": "the line does not turn at {cell}",
  "fact.turn.1": "the line turns at {cell}",
  "fact.straight.0": "the line does not go straight through {cell}",
  "fact.straight.1": "the line goes straight through {cell}",
  "fact.end.0": "{cell} is no end",
  "fact.end.1": "{cell} is an end",

  // What a constraint says.
  "claim.clue": "{who} must be met",
  "claim.count": "{who} must have {things}",
  "claim.distinct": "nothing comes twice in {who}",
  "claim.sum": "{who} must add up to {amount}",
  "claim.sight": "{who} must see {things}",
  "claim.connected": "all {things} must be connected",
  "claim.own-group": "the group of {cell} must have {things}",
  "claim.group": "{who} needs a group of {things}",

  // How it would be broken, after "otherwise".
  "fails.rule": "{who} would break the rule that {claim}",
  "fails.clue": "{who} could not be met",
  "fails.few": "{who} would have too few {things}",
  "fails.many": "{who} would have too many {things}",
  "fails.repeat": "{who} would hold {label} twice",
  "fails.missing": "{who} would have no place for its {label}",
  "fails.two-digits": "{cell} would be filled twice",
  "fails.no-digit": "nothing would fit {cell}",
  "fails.given": "the given at {cell} would be lost",
  "fails.cut": "some {things} would be cut off",
  "fails.overlap": "{one} and {other} could not both be met",
  "fails.shape": "the line could not pass {cell} so",
  "fails.ends": "the line would not have exactly two ends",
  "fails.pieces": "the line would be in pieces",
  "fails.ring": "the line would close into a loop",

  // Why something follows.
  "why.clue": "{who} requires it",
  "why.naked": "everything else is ruled out there",
  "why.hidden": "it is the only place left for the {label} of {who}",
  "why.few": "{who} needs {things}, and has no other places left for that",
  "why.many": "{who} already has {things}, and can take no more",
  "why.overlap.rest":
    "the cells that {one} shares with {other} cannot give it enough {things}, so it needs all its others",
  "why.overlap.full":
    "{one} needs so many {things} in the cells that it shares with {other} that the latter can have no more elsewhere",
  "why.ways": "{claim}, which leaves only {ways} for {cells}",
  "why.no-way": "{claim}, and this would not allow it",
  "why.cut": "{claim}, and this is the only way left",
  "why.apart": "{claim}, and from here there is no way to the others",
  "why.group.full": "{claim}, and this would make it too large",
  "why.group.avoid": "this would join two groups that must stay apart",
  "why.group.exit": "{claim}, and has no other way to grow",
  "why.group.room": "{claim}, and without this cell it has too little room",
  "why.shape": "nothing else is left for {cell}",
  "why.ring": "it would close the line into a loop",

  // What Check says.
  "broken.rule": "This breaks the rule that {claim}: see {who}.",
  "broken.claim": "{claim}, which cannot be met now.",
  "broken.clue": "{who} cannot be met now.",
  "broken.many": "{claim}, but has {n}.",
  "broken.few": "{claim}, but can have only {n}.",
  "broken.repeat": "{who} holds {label} twice, at {first} and {last}.",
  "broken.cut": "{claim}, but {cell} is cut off.",
  "broken.mark": "The cell {cell} cannot take this mark.",
  "broken.twice": "The cell {cell} holds both {first} and {last}.",
  "broken.empty": "The cell {cell} is left with nothing that it could be.",
  "broken.wall": "The wall at {cell} takes no marks.",
  "broken.branch": "The line branches at {cell}.",
  "broken.ring": "The line closes into a loop at {cell}, but it must have two ends.",
  "broken.pieces": "The lines at {first} and {last} cannot be joined into one.",

  // Why a puzzle or a solution is refused.
  "refused.square": "the board must be square",
  "refused.even": "width and height must be even",
  "refused.twice": "{who} is in the same place as {other}",
  "refused.value": "{who} is out of place: there a clue can be {values}",
  "refused.any-value": "{who} is out of place: there a clue can be nothing",
  "refused.path": "the path must go from cell to adjacent cell, on the board",
  "refused.visit": "the path visits a cell twice",
  "refused.line": "no line can run {place}",
  "refused.held": "{cell} cannot hold {value}",
  "refused.blank": "{cell} cannot hold that",
} as const;

export type Phrase = keyof typeof WORDS;
export type Parts = Record<string, string | number>;

export function say(phrase: Phrase, parts: Parts = {}): string {
  return WORDS[phrase].replace(/\{(\w+)\}/g, (_, name: string) => String(parts[name]));
}

/** The singular or the plural of a phrase that has both. */
export function sayFor(count: number, phrase: Phrase, parts?: Parts): string {
  return say(phrase, parts).split("|")[count === 1 ? 0 : 1];
}
