// The English of what pages, books and links all say. ../translations/phrases.json has the other languages.

export const COMMON = {
  "level.easy": "easy",
  "level.medium": "medium",
  "level.hard": "hard",
  "level.expert": "expert",

  quote: "“{text}”",
  sentence: "{text}.",
  cell: "r{row}c{col}",
  cube: "L{layer}r{row}c{col}",

  "rules.title": "Rules",
  // What stands for {range} in a rule.
  "range.width": "from 1 up to the width of the grid",
  "range.to": "from 1 to {n}",
  "rule.quoted": "the rule is “{rule}”",
  "rule.fog": "Fog hides part of the board. Correct digits lift it, and no guess is needed.",

  // In place of a sentence that exists only in English.
  "hint.look": "Look at the highlighted cells.",
  "hint.clash": "That leads to a contradiction at the highlighted cells.",
  "check.broken": "A rule is broken at the highlighted cells.",

  "caption.title": "{genre} {size}",
  "caption.rated": "{genre} {size}, {level}",

  // What a link to another site adds to the rules, and what it loses.
  "keys.stand-in": "{key} for {label}",
  "link.keys": "Here, type {keys}.",
  "link.letter": "Here, type {letter} in a cell to put {thing} in it.",
  "link.shade": "Here, shade a cell to put {thing} in it.",
  "link.letters":
    "The letters A to {letter} stand for 10 to {n}. Enter them with the letter tool, which is in the settings.",

  // Over each layer of a solid, and of one that is a single cell wide.
  "board.layer": "Layer {n}",
  "board.narrow-layer": "L{n}",
} as const;
