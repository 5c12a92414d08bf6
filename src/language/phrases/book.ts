// The English of the words of books and worksheets. ../translations/book.json has the other languages.
import { LESSON_WORDS } from "./lessons.js";

export const BOOK = {
  // The parts of a book.
  "book.contents": "Contents",
  "book.introduction": "Introduction",
  "book.howToPlay": "How to Play",
  "book.howToPlay.genre": "How to Play: {genre}",
  "book.rules": "Rules",
  "book.chapter": "Chapter {n}",
  "book.puzzles": "Puzzles",
  "book.mixed": "Logic Puzzles",
  "book.hints": "Hints",
  "book.answers": "Answers",
  "book.answers.title": "{title}: Answers",
  "book.notes": "Notes",
  "book.name": "Name",
  "book.date": "Date",
  "book.labelled": "{label}: {text}",
  "book.quote.inner": "‘{text}’",

  // The copyright page.
  "book.copyright": "Copyright © {holder}",
  "book.reserved":
    "All rights reserved. No part of this book may be reproduced without permission, except that its owner may copy a puzzle to solve it again.",
  "book.publisher": "Published by {publisher}",
  "book.isbn": "ISBN {isbn}",

  // Some puzzles, in a few words.
  "book.levels": "{least} to {most}",
  "book.summary.genre": { one: "{n} {genre} puzzle, {levels}", other: "{n} {genre} puzzles, {levels}" },
  "book.summary.mixed": "{n} logic puzzles, {levels}",
  "book.which.one": "Puzzle {first}",
  "book.which.run": "Puzzles {first}–{last}",
  "book.which.some": "{n} puzzles, from number {first}",
  "book.promise.logic": "Every puzzle has exactly one solution and needs no guessing.",
  "book.promise.unique": "Every puzzle has exactly one solution.",
  "book.promise.trial": "The hardest may take trial and error.",
  "book.promise.suppose": "If you are stuck, suppose a move and see whether it breaks a rule.",
  "book.answersAtBack": "The answers are at the back.",

  // References.
  "book.see.rules": "Rules on page {page}",
  "book.see.example": "Example on page {page}",
  "book.see.puzzle": "Puzzle on page {page}",
  "book.see.hint": "Hint on page {page}",
  "book.see.answer": "Answer on page {page}",
  "book.see.rulesFrom": "Rules from page {page}",
  "book.see.page": "page {page}",

  // Worked examples and hints. A {range} is such as "from 1 to 4".
  "book.rules.solved": "Rules, and a solved example",
  "book.rules.example": "In the example: {text}",
  "book.range.size": "In the {size} puzzles, the numbers run {range}.",
  "book.range.example": "In this example, the numbers run {range}.",
  "book.step.first": "Example: step 1",
  "book.step.next": "Step {n}",
  "book.step.later": "A few steps later",
  "book.step.then": "Next step",
  "book.step.midway": "Example: partly solved",
  "book.solution": "Solution",
  "book.key.hatching": "Hatching shows what a step rests on.",
  "book.key.unshaded": "A dot marks a cell that stays unshaded.",
  "book.key.dot": "A dot marks a cell that stays empty.",
  "book.key.cross": "A cross marks a place without a line.",
  "book.key.lines": "A row or a column goes by a letter in it.",
  "book.key.boxes": "Boxes are numbered in reading order.",
  "book.hints.about": "Each hint is a puzzle’s hardest step, on the board as it stands by then.",
  "book.step.leads": "From there: {text}",
  "book.step.hatched": "The hatched cells show why.",
  "book.step.opposite": "Try the opposite, and a rule soon breaks at the hatched cells.",
  "book.step.marked": "The picture marks what comes next. {text}",
  "book.step.shown": "The picture marks what comes next.",

  // The cover.
  "book.cover.count": { one: "puzzle", other: "puzzles" },
  "book.cover.largePrint": "Large print",
  "book.cover.kinds": "{n} kinds of puzzle",
  "book.cover.blurb": "Sharpen a pencil, settle in, and let logic do the rest.",
  "book.cover.unique": "Exactly one solution to each",
  "book.cover.rules": "Rules with worked examples",
  "book.cover.hints": "Hints for when you are stuck",
  "book.cover.answers": "All answers included",

  ...LESSON_WORDS,
} as const;
