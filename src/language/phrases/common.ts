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
} as const;
